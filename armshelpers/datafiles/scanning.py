"""Finds in a text file's bytes what pandas does not report: odd rows, and ids such as 007.

The public functions look at the rows after the line break at `start`. The data end with one too.
"""

import csv
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

_BLOCK = 1 << 18  # bytes at a time: few enough to stay in the processor's cache
_QUOTE, _ZERO, _NEWLINE, _RETURN = b'"0\n\r'

CountBefore = Callable[[np.ndarray], np.ndarray]


class Scan(NamedTuple):
    starts: np.ndarray  # where each row starts, and where the last one ends
    widths: np.ndarray  # each row's number of cells
    may_be_empty: np.ndarray  # for each row
    padded: set[int]  # the columns in which a number may have a leading zero


def count_plain_rows(data: bytes, start: int, delimiter: str, width: int) -> int | None:
    """How many rows there are, if totals alone suggest that `scan` would find nothing.

    A short row could hide behind a long one, but pandas refuses a long row unless it comes first.
    """
    first_row = data[start : data.find(b"\n", start + 1)]
    if data.find(b'"', start) > 0 or first_row.count(ord(delimiter)) != width - 1:
        return None
    text, breaks, delimiters = np.frombuffer(data, np.uint8)[start:], 0, 0
    for _, block in _blocks(text):
        is_break, is_blank = block == _NEWLINE, _is_blank(block, delimiter)
        if (is_break[:-1] & is_blank[1:]).any() or _precedes_padding(block, is_blank).any():
            return None
        breaks += int(np.count_nonzero(is_break[:_BLOCK]))
        delimiters += int(np.count_nonzero(block[:_BLOCK] == ord(delimiter)))
    is_plain = delimiters == (breaks - 1) * (width - 1) and not _has_lone_return(data, text)
    return breaks - 1 if is_plain else None


def scan(data: bytes, start: int, delimiter: str) -> Scan | None:
    """Row by row, unless quotes or line endings are irregular."""
    text = np.frombuffer(data, np.uint8)[start:]
    breaks = _find(text, lambda block: block == _NEWLINE)
    delimiters_before = _counter(text, ord(delimiter))
    if data.find(b'"', start) > 0:
        quotes = _find(text, lambda block: block == _QUOTE)
        neighbours = text[quotes[::2] - 1].tobytes() + text[quotes[1::2] + 1].tobytes()
        if len(quotes) % 2 or neighbours.strip(f'"\r\n{delimiter}'.encode()):
            return None
        breaks = breaks[quotes.searchsorted(breaks) & 1 == 0]
        delimiters_before = _outside(quotes, delimiters_before)
    starts = breaks + 1
    if _has_lone_return(data, text) or np.diff(starts).max() > csv.field_size_limit():
        return None
    before_row, padded = delimiters_before(starts), set()
    zeros = _find(text, lambda block: _precedes_padding(block, _is_blank(block, delimiter))) + 1
    if len(zeros):
        columns = delimiters_before(zeros) - before_row[starts.searchsorted(zeros, "right") - 1]
        padded = set(np.flatnonzero(np.bincount(columns)).tolist())
    first = text[starts[:-1] + (text[starts[:-1]] == _QUOTE)]
    return Scan(starts + start, np.diff(before_row) + 1, _is_blank(first, delimiter), padded)


def _is_blank(text: np.ndarray, delimiter: str) -> np.ndarray:
    """Delimiters, quotes, white space, and all beyond ASCII, which as int8 is negative."""
    return (text.view(np.int8) <= _QUOTE) | (text == ord(delimiter))


def _precedes_padding(block: np.ndarray, is_blank: np.ndarray) -> np.ndarray:
    return is_blank[:-2] & (block[1:-1] == _ZERO) & (block[2:] - _ZERO < 10)


def _has_lone_return(data: bytes, text: np.ndarray) -> bool:
    """The line ending of old Macs."""
    blocks = _blocks(text) if b"\r" in data else ()
    return any(((block[:-1] == _RETURN) & (block[1:] != _NEWLINE)).any() for _, block in blocks)


def _blocks(text: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    """Each block's position and bytes, with two more so that a test can look ahead."""
    return ((at, text[at : at + _BLOCK + 2]) for at in range(0, len(text), _BLOCK))


def _find(text: np.ndarray, test: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
    return np.concatenate([test(block)[:_BLOCK].nonzero()[0] + at for at, block in _blocks(text)])


def _counter(text: np.ndarray, byte: int) -> CountBefore:
    """A function that counts how often the byte occurs before each of some positions.

    Listing every delimiter would take as long as reading the file. So each byte becomes one bit,
    and a running total is kept only per word of 64 bits.
    """
    bits = [np.packbits(block[:_BLOCK] == byte, bitorder="little") for _, block in _blocks(text)]
    words = np.frombuffer(
        np.concatenate([*bits, np.zeros(8, np.uint8)]), "<u8", len(text) // 64 + 1
    )
    totals = np.bitwise_count(words).cumsum(dtype=np.int64)

    def count(positions: np.ndarray) -> np.ndarray:
        word, bit = positions >> 6, (positions & 63).astype(np.uint8)
        return totals[word] - np.bitwise_count(words[word] >> bit)

    return count


def _outside(quotes: np.ndarray, count: CountBefore) -> CountBefore:
    """The same count, less what stands between a pair of quotes."""
    quoted = np.append(0, np.cumsum(count(quotes[1::2]) - count(quotes[::2])))

    def count_outside(positions: np.ndarray) -> np.ndarray:
        passed = quotes.searchsorted(positions)
        opening = np.where(passed & 1, quotes[passed - 1], positions)
        return count(opening) - quoted[passed // 2]

    return count_outside
