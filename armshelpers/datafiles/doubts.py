"""Stops at what would give wrong results if it were taken for data, and says how to settle it."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NoReturn
from unicodedata import normalize

import numpy as np
import pandas as pd

from ..errors import ArmsError
from .cells import MISSING, as_number, as_text
from .columns import Column, extremes
from .layout import Grid, Layout, ask_about_header
from .options import Options, listing

_SUMMARY = re.compile(
    r"((grand |sub-?|eind)?tota(ls?|al)|sum|som|mean|average|avg|gemiddelde?|median|sd|std?\.? ?dev"
    r"|standard deviation|count)( ?\(.*\))?:?|(grand |sub)?total\W.{0,20}",
    re.IGNORECASE,
)
_TOTALS = {form(w) for w in ("total", "subtotal", "totaal") for form in (str, str.title, str.upper)}
_SHORT_LABELS = {"m", "n", "min", "max", "minimum", "maximum"}  # M is also male, and Max a name
_LAST_ROWS = 10
_MISSING_CODES = {-9, -77, -88, -98, -99, -999, -9999, 99, 999, 9999}
_SECOND_CODES = (-8, -888, 77, 88, 98, 777, 888, 998)  # suspect only beside one of the above
_MOST_GROUPS = 50  # a column with more distinct answers is free text


def check_header(grid: Grid, columns: list[Column], layout: Layout, options: Options) -> None:
    """Names that come back as answers were the first case, unless a word heads some numbers."""
    of_words = {column.name: column.cells for column in columns if not column.numbers}
    recurring = [
        name
        for name, cells in of_words.items()
        if len(cells) <= _MOST_GROUPS and name in cells
        if len({*cells} - MISSING) > 1  # the column of a tick box holds its own name or nothing
    ]
    is_doubtful = 2 * len(recurring) >= len(grid.columns) and options.header is None
    if is_doubtful and {*layout.names} <= {*of_words, *MISSING}:
        ask_about_header(layout.rows_above_data, layout.names)


def check_rows(grid: Grid, columns: list[Column], options: Options) -> None:
    """Rows of totals, units, repeated names and footnotes."""
    for rows, what in [
        (_summary_rows(columns), "a row of totals or averages"),
        (_footnotes(grid, columns), "a note under the table"),
        (_rows_of_words(grid, columns), "a row of units or names"),
    ]:
        if doubtful := sorted(set(rows) - set(options.keep)):
            _ask_about_rows(grid, doubtful, what, options)


def _ask_about_rows(grid: Grid, rows: list[int], what: str, options: Options) -> NoReturn:
    cells = [column[grid.rows.searchsorted(rows[0])] for column in grid.columns.values()]
    shown = listing(filter(None, (as_text(c) for c in cells if pd.notna(c))))
    raise ArmsError(
        f"Row {rows[0]} ({shown}) looks like {what}, not a case. Leave it out with "
        f"skip={options.skip + rows[:100]}. If it is a case, add keep={options.keep + rows[:100]}."
    )


def _numeric(grid: Grid) -> list[np.ndarray]:
    return [column for column in grid.columns.values() if column.dtype.kind in "if"]


def _summary_rows(columns: list[Column]) -> list[int]:
    """Rows with a label such as Total."""
    found: list[int] = []
    for column in columns:
        few = len(column.cells) <= _MOST_GROUPS
        last = column.codes[-_LAST_ROWS:].tolist()
        places = {*range(len(column.cells) * few), *column.strays, *last}
        places |= set(map(column.cells.index, _TOTALS.intersection(column.cells)))
        labels = {place for place in places if _SUMMARY.fullmatch(column.cells[place])}
        short = {place for place in places if column.cells[place].lower() in _SHORT_LABELS}
        for place in labels | short if column.numbers or len(labels | short) > 1 else labels:
            rows, counts = column.rows_with([place]).tolist(), np.bincount(column.codes)
            if "tota" in column.cells[place].lower():  # one as common as the others is a group
                is_summary = len(rows) < max(2, np.median(counts))
            else:  # "average" is also an answer
                is_summary = len(rows) == 1 and rows[0] in column.rows[-_LAST_ROWS:]
            found += rows if is_summary or (column.numbers and place in labels) else []
    return found


def _footnotes(grid: Grid, columns: list[Column]) -> list[int]:
    """Last rows that hold nothing but a sentence."""
    found: list[int] = []
    # A column of whole numbers has no gaps.
    if len(grid.columns) == 1 or any(c.dtype.kind == "i" for c in grid.columns.values()):
        return found
    for at in range(len(grid.rows))[-_LAST_ROWS:]:
        filled = list(islice((c for c in columns if c.cells[c.codes[at]] not in MISSING), 2))
        if len(filled) == 1 and all(np.isnan(c[at]) for c in _numeric(grid)):
            column, place = filled[0], filled[0].codes[at]
            text, rows = column.cells[place], column.rows_with([place]).tolist()
            if len(rows) == 1 and re.search(r"\D \S|\S \D|^[#*`]", text) and not as_number(text):
                found += rows
    return found


def _rows_of_words(grid: Grid, columns: list[Column]) -> list[int]:
    """Rows without a number where the other rows have numbers."""
    strays = Counter(row for c in columns if c.strays for row in c.rows_with(c.strays).tolist())
    suspects = {row for row, count in strays.items() if count > 1 or row == grid.rows[0]}
    first = {column.cells[column.codes[0]] for column in columns} - MISSING
    if first and not any(character.isalnum() for character in "".join(first)):
        suspects.add(int(grid.rows[0]))  # dashes for "no unit", or a ruled line
    if not suspects:
        return []
    has_number = [np.isin(column.codes, list(column.numbers)) for column in columns]
    has_number += [~np.isnan(column) for column in _numeric(grid)]
    return list(suspects.intersection(grid.rows[~np.any(has_number, axis=0)].tolist()))


def check_unlabelled_total(grid: Grid, options: Options) -> None:
    """Last rows with a gap where no other row has one, that start with the sums or means."""
    gaps = (c for c in grid.columns.values() if c.dtype.kind != "i" and pd.isna(c[-1]))
    start = max((int(pd.isna(column).argmax()) for column in gaps), default=0)
    if start < max(3, len(grid.rows) - _LAST_ROWS) or grid.rows[start] in options.keep:
        return
    fits, is_new = [], False
    for column in (column for column in _numeric(grid) if pd.notna(column[start])):
        above, value = pd.Series(column[:start]), column[start]
        shown = next((d for d in range(1, 9) if round(value, d) == value), 9)  # decimals
        fits.append(np.isclose(value, above.sum()) or abs(value - above.mean()) < 0.51 / 10**shown)
        is_new |= value not in column[:start]
    if is_new and all(fits):
        _ask_about_rows(grid, grid.rows[start:].tolist(), "a row of totals or averages", options)


def check_missing_codes(grid: Grid, options: Options) -> None:
    found = {
        name: codes
        for name, column in grid.columns.items()
        if column.dtype.kind in "if" and name not in options.keep
        if not _MISSING_CODES.isdisjoint(grid.ranges.get(name) or extremes(column))
        if (codes := _odd_codes(column))
    }
    if not found:
        return
    table = pd.DataFrame(grid.columns, grid.rows)
    name, codes = next(iter(found.items()))
    every = sorted({code for codes in found.values() for code in codes})
    proposal: object = {n: c for n in table if (c := options.missing_in(n) + found.get(n, []))}
    # One list for all columns is shorter, but would also erase participant 99.
    occurs_elsewhere = table.drop(columns=found).isin(every).any(axis=None)
    if isinstance(options.missing, list) and not occurs_elsewhere:
        proposal = options.missing + every
    raise ArmsError(
        f"Column '{name}' has {codes[0]} (row {(table[name] == codes[0]).idxmax()}), far from its "
        f"other values. If that is a code for a missing value, add missing={proposal}. "
        f"If it is a real value, add keep={[*options.keep, *found]}."
    )


def _odd_codes(values: np.ndarray) -> list[int]:
    """Usual codes that lie further from the other values than those lie from each other."""
    is_code = np.isin(values, [*_MISSING_CODES, *_SECOND_CODES])
    rest = values[~is_code & ~np.isnan(values)]
    codes = [int(code) for code in np.unique(values[is_code])]
    if not rest.size:
        return [code for code in codes if code < -9]
    low, high = rest.min(), rest.max()
    return [c for c in codes if c < -9 < 0 <= low or max(low - c, c - high) > max(high - low, 8)]


def check_spellings(columns: Iterable[Column], options: Options) -> None:
    """Male beside male would be two groups."""
    found = {c.name: new for c in columns if c.name not in options.keep if (new := _respellings(c))}
    if found:
        name, changes = next(iter(found.items()))
        rare, usual = next(iter(changes.items()))
        merged = {n: {**options.replace.get(n, {}), **found[n]} for n in found}
        raise ArmsError(
            f"Column '{name}' has both '{usual}' and '{rare}'. If they are the same, add "
            f"replace={ {**options.replace, **merged} }. "
            f"If not, add keep={[*options.keep, *found]}."
        )


def _respellings(column: Column) -> dict[str, str]:
    if column.numbers or len(column.cells) > _MOST_GROUPS:
        return {}
    gists = {
        word: " ".join(normalize("NFKC", word).casefold().strip(".\u200b").split())
        for word in column.cells
    }
    if len(set(gists.values())) == len(gists):
        return {}
    counts: Counter[str] = Counter()
    for cell, count in zip(column.cells, np.bincount(column.codes), strict=True):
        counts[cell] += count
    usual: dict[str, str] = {}
    spellings = {word: usual.setdefault(gists[word], word) for word, _ in counts.most_common()}
    return {word: same for word, same in spellings.items() if word != same}
