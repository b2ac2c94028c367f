"""Where the table is among a file's rows, and what its columns are called.

Rows and columns are numbered from 1, as a spreadsheet shows them.
"""

from collections.abc import Mapping, Sequence, Set
from itertools import compress, islice
from statistics import median_low
from typing import Any, NamedTuple, NoReturn

import numpy as np

from ..errors import ArmsError
from .cells import MISSING, as_number, as_text, as_texts
from .opening import MOST_CELLS, check_size
from .options import Options, listing

Rows = Sequence[Sequence[Any]]
Numbered = Mapping[int, Sequence[Any]]
TOP = 50  # the header is looked for in this many rows
_IMPORT_IDS = ('{"ImportId"', "{'ImportId'")
_QUALTRICS_COLUMNS = {"StartDate", "EndDate", "RecordedDate", "ResponseId", "Progress", "Finished"}


class Layout(NamedTuple):
    names: list[str]  # empty for a column without one
    rows_above_data: int
    is_qualtrics: bool
    delimiter: str  # empty in a workbook


class Grid(NamedTuple):
    """A table as plain arrays, which take a fraction of a DataFrame's time to handle."""

    rows: np.ndarray  # their numbers in the file
    columns: dict[str, Any]
    assumed: Set[str] = frozenset()  # the decimal mark of columns that are numbers already
    proven: Set[str] = frozenset()  # the same, if one of those numbers fits no other mark
    ranges: Mapping[str, tuple[float, float]] = {}  # of those columns, as they were read


def find_layout(rows: Rows, delimiter: str, options: Options) -> Layout:
    header, rows = options.header, rows[: TOP + (options.header or 0)]
    if header is None and 1 not in options.skip and _starts_with_names(rows):
        header, rows = 1, rows[:3]  # enough to recognize Qualtrics
    top = [as_texts(row) for row in rows]
    filled = {n: row for n, row in enumerate(top, 1) if any(row) and n not in options.skip}
    if not filled:
        raise ArmsError(f"There is no table in the first {TOP} rows. Check that it has data.")
    if options.header == 0:
        return Layout([""] * max(map(len, top)), 0, False, delimiter)
    header = header or _find_header(filled)
    if header not in filled:
        raise ArmsError(f"Row {header} has no column names. Give header= the row that has them.")
    if options.header is None and (above := [n for n in filled if n < header]):
        options.notes.append(
            f"The column names are in row {header}. Left out above them: "
            f"{listing(repr(next(filter(None, filled[n]))) for n in above)}."
        )
    names = top[header - 1]
    extra = _count_qualtrics_rows(names, top[header : header + 2])
    if extra:
        start = header + extra + 1
        options.notes.append(f"This is a Qualtrics export: its data start in row {start}.")
    return Layout([" ".join(name.split()) for name in names], header + extra, extra > 0, delimiter)


def _starts_with_names(rows: Rows) -> bool:
    """Whether the first row is a full one of words, so that the others need no closer look."""
    names = as_texts(rows[0]) if rows else []
    return (
        len(names) == max(map(len, rows), default=1) > 0
        and all(names)
        and not any(map(as_number, names))
    )


def _find_header(rows: dict[int, list[str]]) -> int:
    """The first row that is about as wide as the table, unless a wider row of words follows it."""
    places = {n: list(compress(range(len(row)), row)) for n, row in rows.items()}

    def numeric(n: int) -> set[int]:
        return {i for i in places[n] if as_number(rows[n][i])}

    usual = median_low(sorted(map(len, places.values()))[-5:])
    reach = median_low(filled[-1] for filled in places.values())
    wide = [n for n in rows if len(places[n]) > usual / 2 or places[n] == [reach] == [1]]
    data = next((n for n in wide if places[n][-1] >= reach and any(map(as_number, rows[n]))), None)
    above = [n for n in wide if data and n < data]
    if data and not above:
        following = next((n for n in wide if n > data), data)
        if numeric(data) >= numeric(following):
            ask_about_header(data, rows[data])
        return data
    if len(above) < 2:
        return wide[0]
    # A title with commas in it is wide too, but the names reach further and stand apart.
    first, last = above[0], above[-1]
    is_wider = set(places[last]) > set(places[first]) and not numeric(last)
    stands_apart = last - 1 not in rows or (len(above) == 2 and places[last][-1] <= reach)
    return last if is_wider and stands_apart else first


def ask_about_header(number: int, cells: list[str]) -> NoReturn:
    raise ArmsError(
        f"Row {number} ({listing(cells)}) looks like data, not column names. If the file has no "
        f"names, add header=0. If these are the names, add header={number}."
    )


def _count_qualtrics_rows(names: list[str], below: list[list[str]]) -> int:
    """Under its names Qualtrics puts the questions and, in text files, a row of import ids."""
    for count, row in enumerate(below, 1):
        if "ImportId" in "".join(row) and any(cell.startswith(_IMPORT_IDS) for cell in row):
            return count
    second = dict(zip(names, below[0] if below else [], strict=False))
    labels = [cell for name, cell in second.items() if name in _QUALTRICS_COLUMNS]
    in_words = all(cell and not any(map(str.isdigit, cell)) for cell in labels)
    return int((len(labels) >= 2 and in_words) or second.get("V1") == "ResponseID")


def cut_table(rows: Rows, layout: Layout, options: Options) -> Grid:
    """The cells under the header."""
    numbered = dict(islice(enumerate(rows, 1), layout.rows_above_data, None))
    body = filled_rows(numbered, len(rows), layout, options)
    if not body:
        raise ArmsError("There are column names but no data under them. Export the data again.")
    width = max(len(layout.names), *map(len, body.values()))
    check_size(width * len(body), MOST_CELLS, "cells")
    cells = np.array([[*row, *[""] * (width - len(row))] for row in body.values()], object)
    return name_grid(np.array(list(body)), list(cells.T), layout, options)


def filled_rows(rows: Numbered, last: int, layout: Layout, options: Options) -> Numbered:
    skipped = set(options.skip)
    if beyond := [n for n in skipped if not 1 <= n <= last]:
        raise ArmsError(f"There is no row {beyond[0]} to skip: they run from 1 to {last}.")
    body = {n: row for n, row in rows.items() if n not in skipped and any(map(as_text, row))}
    if layout.delimiter:
        _check_lengths(body, len(layout.names), options)
    return body


def name_grid(
    rows: np.ndarray,
    columns: list[Any],
    layout: Layout,
    options: Options,
    ranges: Mapping[int, tuple[float, float]] = {},
) -> Grid:
    """Leaves out the columns that have neither a name nor a value."""
    names = layout.names + [""] * (len(columns) - len(layout.names))
    used = {i + 1: name for i, name in enumerate(names) if name or any(map(as_text, columns[i]))}
    places = {name: n - 1 for name, n in zip(name_columns(used, options), used, strict=True)}
    known = {name: ranges[i] for name, i in places.items() if i in ranges}
    return Grid(rows, {name: columns[i] for name, i in places.items()}, ranges=known)


def _check_lengths(body: Numbered, width: int, options: Options) -> None:
    """A cell too many or too few may have moved the others into the wrong columns."""
    long = [n for n, row in body.items() if {*map(as_text, row[width:])} - MISSING]
    if long:
        raise ArmsError(
            f"Row {long[0]} ({listing(body[long[0]])}) has more cells than the {width} column "
            "names, so its values may be in the wrong columns. Add the name that is lacking, put "
            f"quotes around a cell that holds a comma, or leave it out with skip={long[:20]}."
        )
    if short := [n for n, row in body.items() if len(row) < width and n not in options.keep]:
        options.notes.append(
            f"Fewer cells than column names in row {listing(short)}: the last columns are "
            "missing there. Check that the other values are in the right columns."
        )


def name_columns(found: dict[int, str], options: Options) -> list[str]:
    """The columns' final names, given the file's names by column number."""
    if unknown := [n for n in options.names if n not in found]:
        raise ArmsError(f"There is no column {unknown[0]} to name: the last one is {max(found)}.")
    names = {n: str(options.names.get(n, name)) or f"column{n}" for n, name in found.items()}
    if len(set(names.values())) < len(names):
        first = {name: n for n, name in reversed(names.items())}
        repeats = {n: name for n, name in names.items() if first[name] != n}
        n, name = next(iter(repeats.items()))
        proposal = {**options.names, **{n: f"{name}_{n}" for n, name in repeats.items()}}
        raise ArmsError(
            f"Columns {first[name]} and {n} are both called '{name}'. Give repeated columns "
            f"names of their own, by number: names={proposal}."
        )
    return list(names.values())
