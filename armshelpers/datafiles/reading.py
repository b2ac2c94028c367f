"""Opens a user's own data file."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..errors import ArmsError
from . import doubts, workbooks
from .cells import as_number
from .columns import Column, convert, is_text, parse, suits_assumed_mark
from .delimited import decode
from .layout import TOP, Grid, Layout, cut_table, find_layout
from .opening import MOST_CELLS, as_path, check_size, naming, read_bytes
from .options import Options, as_list
from .shortcut import read_regular


def read(
    path: str | Path,
    sheet: str | int | None = None,
    *,
    header: int | None = None,
    skip: Sequence[int] = (),
    keep: Sequence[int | str] = (),
    decimal: str | None = None,
    missing: Sequence[float | str] | Mapping[str, Sequence[float | str]] = (),
    replace: Mapping[str, Mapping[Any, Any]] | None = None,
    names: Mapping[int, str] | None = None,
    numbers: Sequence[str] | bool = (),
) -> pd.DataFrame:
    """Read a CSV, TSV, Excel or SPSS file as a table. The file is never changed.

    Start with the path alone: if something can be read in two ways, the message says which
    argument settles it. Rows, columns and sheets count from 1, as in a spreadsheet.

    sheet    the name or number of a workbook's sheet
    header   the row with the column names, or 0 if there is none
    skip     rows to leave out, such as totals
    keep     rows and columns that look odd but are right
    decimal  "," or ".": the decimal mark in numbers such as 1,234
    missing  codes for a missing value: [-99], or by column {"age": [99]}
    replace  corrections by column: {"gender": {"male": "Male"}}
    names    new names by column number: {4: "score_after"}
    numbers  columns to have as numbers instead of SPSS labels or ids; True for all

    >>> survey = arms.read("survey.csv", missing=[-99])
    """
    options = Options(
        header=header,
        skip=as_list(skip),
        keep=as_list(keep),
        decimal=decimal,
        missing=missing if isinstance(missing, Mapping) else as_list(missing),
        replace=replace or {},
        names=names or {},
        numbers=as_list(numbers),
    )
    file = as_path(path)
    with naming(file):
        grid = _read_table(file, sheet, options)
        doubts.check_missing_codes(grid, options)
    for note in dict.fromkeys(options.notes):
        print(note)
    # Without the copy, pandas warns of fragmentation when a column is added to a wide table.
    return pd.DataFrame(grid.columns, copy=len(grid.columns) > 50)


def _read_table(path: Path, sheet: str | int | None, options: Options) -> Grid:
    contents = read_bytes(path)
    if contents.startswith(b"$FL") or path.suffix.lower() in (".sav", ".zsav"):
        from .spss import read_spss  # pyreadstat is slow to import

        return _finish(read_spss(contents, options), options)
    if contents.startswith(workbooks.SIGNATURES):
        rows = workbooks.read_sheet(contents, sheet, options.notes)
        return _read_rows(rows, find_layout(rows, "", options), options)
    if sheet is not None:
        raise ArmsError("A text file has no sheets. Leave out sheet=.")
    file = decode(contents, path)
    if file.delimiter == " ":
        file = file.rewritten()
    top = list(islice(file.rows(), TOP + (options.header or 0)))
    layout = find_layout(top, file.delimiter, options)
    if grid := read_regular(file, top, layout, options):
        columns = _parse(grid, options)
        if suits_assumed_mark(grid, columns, layout, options):
            return _interpret(grid, columns, layout, options)
    cells = file.utf8.count(file.delimiter.encode()) + max(map(file.utf8.count, b"\r\n"))
    check_size(cells, MOST_CELLS, "cells")
    return _read_rows(list(file.rows()), layout, options)


def _read_rows(rows: list[list[Any]], layout: Layout, options: Options) -> Grid:
    grid = cut_table(rows, layout, options)
    for name, cells in grid.columns.items():  # a workbook's numbers need no parsing
        if name not in options.replace and set(map(type, cells[cells != ""])) == {float}:
            grid.columns[name] = np.where(cells == "", np.nan, cells).astype(float)
    return _interpret(grid, _parse(grid, options), layout, options)


def _parse(grid: Grid, options: Options) -> list[Column]:
    options.check_columns(list(grid.columns))
    unparsed = ((name, cells) for name, cells in grid.columns.items() if cells.dtype.kind == "O")
    return [parse(name, cells, grid.rows, options) for name, cells in unparsed]


def _interpret(grid: Grid, columns: list[Column], layout: Layout, options: Options) -> Grid:
    doubts.check_rows(grid, columns, options)
    doubts.check_header(grid, columns, layout, options)
    grid = _finish(grid._replace(columns=convert(grid, columns, layout, options)), options)
    doubts.check_unlabelled_total(grid, options)
    doubts.check_spellings((c for c in columns if is_text(grid.columns[c.name])), options)
    return grid


def _finish(grid: Grid, options: Options) -> Grid:
    """Apply numeric missing codes (-99 also matches -99,0), and store whole numbers as such."""
    for name in filter(grid.columns.__contains__, options.numbers):
        if is_text(column := grid.columns[name]) and len(words := column.dropna()):
            word = next((each for each in words if not as_number(each)), words[0])
            raise ArmsError(
                f"Column '{name}' holds text such as {word!r}, so numbers= cannot convert it. Give "
                f"each answer its number with replace={{{name!r}: {{{word!r}: ...}}}}."
            )
    for name, column in grid.columns.items():
        if options.missing and column.dtype.kind in "if" and (codes := options.missing_in(name)):
            is_code = np.isin(column, pd.to_numeric(codes, errors="coerce"))
            column = grid.columns[name] = np.where(is_code, np.nan, column)
        is_whole = column.dtype.kind == "f" and column[0].is_integer()
        if is_whole and ((column == np.rint(column)) & (abs(column) < 1e15)).all():
            grid.columns[name] = column.astype("int64")
        elif isinstance(column, np.ndarray):
            column.flags.writeable = True  # pandas hands its arrays out locked
    return grid._replace(ranges={}) if options.missing else grid
