"""Lets pandas parse a text file's plain numbers, or gives up if the result could differ.

The result is defined by `cut_table`, which leaves every cell to be read in Python.
"""

import io
import re
import warnings
from collections.abc import Iterable
from itertools import chain, filterfalse
from typing import Any

import numpy as np
import pandas as pd

from .cases import Cases, select_cases
from .cells import MISSING, TRUTHS
from .columns import extremes, is_text
from .delimited import DelimitedText
from .layout import Grid, Layout, Rows, name_grid
from .options import Options

_SAMPLE = 20  # rows that show which columns hold numbers
_LARGE = 4_000_000  # bytes; pandas reads such a file in pieces, and from a path on several cores
_NO_MARK = "\1"  # with no evidence of a decimal mark, a later 1.234 must not pass for a number
_PLAIN = re.compile(r"-?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)? *")
_PROOF = re.compile(r"-?(?![1-9]\d{0,2}[.,]\d{3}\b)\d+([.,])\d+ *")  # 7,5 and 0,435, not 1,234
_PANDAS_ROUNDS = pd.__version__.startswith("3.0.")  # it reads 0.000000000000000012 as 0


def read_regular(file: DelimitedText, top: Rows, layout: Layout, options: Options) -> Grid | None:
    """What `cut_table` gives, but with the columns of plain numbers parsed."""
    width, above = len(layout.names), layout.rows_above_data
    numbered = enumerate(top[above : above + _SAMPLE], above + 1)
    rows = [row for n, row in numbered if len(row) == width and n not in options.skip]
    sample = list(zip(*rows, strict=True))
    if not sample or not (cases := select_cases(file, layout, options)):
        return None
    gaps, as_text = _guess_types(sample, cases, layout, options)

    def proven_mark(numeric: Iterable[int]) -> str | None:
        cells = (cell for i in numeric for cell in sample[i] if cell not in gaps[i])
        return next((proof[1] for proof in map(_PROOF.fullmatch, cells) if proof), None)

    usual = "." if layout.delimiter == "," else _NO_MARK
    mark = options.decimal or (usual == _NO_MARK and proven_mark(gaps)) or usual
    if mark == layout.delimiter or (mark == "," and layout.is_qualtrics):  # 1,3: ticked options?
        return None
    try:
        columns = _read_csv(cases, layout, decimal=mark, na_values=gaps, dtype=as_text or None)
    except pd.errors.ParserError:  # a row with too many cells
        return None
    ranges = _sound_numbers(columns, cases)
    words = {i for i, column in enumerate(columns) if i not in gaps and is_text(column)}
    if spoiled := sorted({*range(width)} - {*ranges, *words, *as_text}):
        again = _read_csv(cases, layout, dtype=object, usecols=spoiled)
        for i, column in zip(spoiled, again, strict=True):
            columns[i] = column
    proven = {mark} & {proven_mark(i for i in gaps if i in ranges and columns[i].dtype.kind == "f")}
    if not (proven or options.decimal or mark == usual):
        return None
    grid = name_grid(cases.rows, columns, layout, options, ranges)
    return grid._replace(assumed={mark} - {_NO_MARK}, proven=proven)


def _guess_types(
    sample: Rows, cases: Cases, layout: Layout, options: Options
) -> tuple[dict[int, set[str]], dict[int, type]]:
    """What is missing in each column that starts with a number, and what pandas must not retype."""
    spelled = {"", " ", "NA", *MISSING.intersection(chain(*sample))}
    gaps, as_text = {}, []
    for i, cells in enumerate(sample):
        name = options.names.get(i + 1, layout.names[i]) or f"column{i + 1}"
        absent = spelled.union(options.missing_texts(name)) if options.missing else spelled
        first = next(filterfalse(absent.__contains__, cells), "")
        is_number = _PLAIN.fullmatch(first)
        if name in options.replace or first.lower() in TRUTHS or (is_number and i in cases.padded):
            as_text.append(i)
        elif is_number:
            gaps[i] = absent
    return gaps, dict.fromkeys(as_text, object)


def _sound_numbers(columns: list[Any], cases: Cases) -> dict[int, tuple[float, float]]:
    """The range of each column of numbers, unless it has inf or an id that would lose digits."""
    numeric = (i for i, c in enumerate(columns) if c.dtype.kind in "if" and i not in cases.padded)
    ranges = ((i, extremes(columns[i])) for i in numeric)
    return {i: (low, high) for i, (low, high) in ranges if low > -1e15 and high < 1e15}


def _read_csv(cases: Cases, layout: Layout, **arguments: Any) -> list[Any]:
    data, is_large = cases.data, len(cases.data) > _LARGE
    if _PANDAS_ROUNDS and 255 in np.packbits(np.frombuffer(data, np.uint8) - ord("0") < 10):
        arguments["float_precision"] = "round_trip"  # eight digits in a row, so maybe more
    rest = io.BytesIO(data)
    rest.seek(cases.start)
    # Not skiprows or skipinitialspace: either slows pandas down by a quarter.
    source, header = (cases.path, 0) if cases.path and is_large else (rest, None)
    with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
        table = pd.read_csv(
            source,
            sep=layout.delimiter,
            header=header,
            names=range(len(layout.names)),
            keep_default_na=False,
            compression=None,
            low_memory=is_large,
            **arguments,
        )
    return [column.values for _, column in table.items()]
