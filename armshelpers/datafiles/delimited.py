"""Text files whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from charset_normalizer import from_bytes

from ..errors import ArmsError
from .opening import naming, read_bytes

_SEP_LINE = re.compile(r'"?sep=([,;\t|: ])"?[,;\t]*(\r\n?|\n)', re.IGNORECASE)
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE = 100_000  # characters; room for the three header rows of a long survey


class DelimitedText(NamedTuple):
    """A file's text, without any sep= line, and what it takes to write it back as it came."""

    utf8: bytes
    encoding: str
    delimiter: str
    path: Path | None = None  # the file, if pandas would find this very text in it

    def rows(self, exact: bool = False) -> Iterator[list[str]]:
        lines: list[str] = []

        def feed() -> Iterator[str]:
            for line in _lines(self.utf8):
                lines.append(line)
                yield line

        number = 0
        try:
            for row in _split(feed(), self.delimiter, skipinitialspace=not exact):
                if len(lines) > 1:  # a line break in an answer, or rows that a stray quote swallows
                    tidy = re.sub('" +', '"', "".join(lines))
                    list(_split(io.StringIO(tidy, newline=""), self.delimiter, strict=True))
                number += 1
                lines.clear()
                yield row
        except csv.Error:
            raise ArmsError(
                f'Row {number + 1} has a quotation mark (") that is not closed, or a cell of more '
                f"than {csv.field_size_limit():,} characters. Correct it in a text editor."
            ) from None

    def end_of_row(self, number: int) -> int:
        """The position of that row's last byte."""
        reader = _split(_lines(self.utf8), self.delimiter)
        list(islice(reader, number))
        return len("".join(islice(_lines(self.utf8), reader.line_num)).encode()) - 1

    def rewritten(self) -> "DelimitedText":
        """The same cells with regular quotes and line endings, and a tab for each run of spaces."""
        delimiter = self.delimiter.replace(" ", "\t")
        text = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="")
        csv.writer(text, delimiter=delimiter).writerows(self.rows())
        return DelimitedText(text.detach().getvalue(), self.encoding, delimiter)


def read_cells(path: Path) -> tuple[list[list[str]], str, str]:
    """A delimited file's cells exactly as written, with its encoding and its delimiter.

    Writing with that encoding puts back a byte-order mark if the file had one.

    >>> rows, encoding, delimiter = read_cells(Path("marks.csv"))
    """
    with naming(path):
        file = decode(read_bytes(path), path)
        rows = list(file.rows(exact=file.delimiter != " "))
    return rows, file.encoding, file.delimiter


def decode(contents: bytes, path: Path) -> DelimitedText:
    # A table of numbers and symbols looks like noise, so noise is allowed and hardly looked for.
    # Any bytes pass for cp1252, so it ranks last.
    matches = from_bytes(
        contents,
        cp_isolation=_ENCODINGS,
        threshold=10,
        steps=1,
        chunk_size=8,
        preemptive_behaviour=False,
    )
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    text = str(match)
    if match is None or "\0" in text or re.match(r'\s*(<[!?a-z]|\[?\s*\{\s*"|%PDF)', text):
        raise ArmsError("This is not a table that can be read. Save it as CSV UTF-8 or as .xlsx.")
    encoding = "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
    if declared := _SEP_LINE.match(text):
        text = text[declared.end() :]
    delimiter = declared[1] if declared else _find_delimiter(text[:_SAMPLE])
    utf8 = contents if encoding == "utf_8" and not declared else text.encode()
    is_intact = match.encoding == "utf_8" and not declared
    return DelimitedText(utf8, encoding, delimiter, path if is_intact else None)


def _lines(utf8: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(utf8), "utf-8", newline="")


def _split(lines: Iterator[str], delimiter: str, **dialect: Any) -> Any:
    return csv.reader(lines, delimiter=delimiter, **{"skipinitialspace": True, **dialect})


def _find_delimiter(sample: str) -> str:
    """The character that splits the most rows, and most evenly. Commas lose a tie: 1,5;2,5."""
    present = [delimiter for delimiter in "\t;,|" if delimiter in sample]
    if len(present) == 1 and re.match(f'(?:"[^"]*"|[^"\r\n])*?[{present[0]}]', sample):  # in row 1
        return present[0]
    utf8 = sample.encode()

    @cache
    def fit(delimiter: str) -> tuple[float, float]:
        rows = _split(_lines(utf8), delimiter) if delimiter in sample else []
        found = [len(row) for row in islice(filter(None, rows), 50)] or [1]
        split = Counter(width for width in found if width > 1)
        if found[0] == 1 and split.total() < 2:  # one mark in one answer
            return 0, 0
        return split.total() / len(found), max(split.values()) / len(found)

    best = max("\t;,|", key=fit)
    first, _, rest = sample.strip().partition("\n")
    if best == "," and "," not in first and re.fullmatch(r"(-?\d+(,\d+)?\s+|NA\s+)++", rest + "\n"):
        return ";"  # a single column with decimal commas
    if fit(best)[0] == 0 or (fit(best)[0] < 1 and best not in re.sub('"[^"]*"', "", sample)):
        return " " if fit(" ") > (1, 0.6) and re.search(r'[\d"] +-?[\d"]', rest) else ","
    return best
