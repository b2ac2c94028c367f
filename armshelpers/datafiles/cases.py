"""Which of a text file's rows are cases, found without splitting the ordinary ones into cells."""

import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .delimited import DelimitedText
from .layout import Layout, filled_rows
from .options import Options
from .scanning import Scan, count_plain_rows, scan


class Cases(NamedTuple):
    """The rows under the header that are neither empty nor skipped."""

    data: bytes
    start: int  # the line break in `data` after which they come
    path: Path | None  # a file that holds just these rows, under one line of names
    rows: np.ndarray  # their numbers in the file
    padded: set[int]  # the columns in which a number may have a leading zero


def select_cases(file: DelimitedText, layout: Layout, options: Options) -> Cases | None:
    """None if pandas would not split the rows as `DelimitedText.rows` does."""
    width, first = len(layout.names), layout.rows_above_data + 1
    data, start, path = _body(file, layout)
    if not options.skip and (count := count_plain_rows(data, start, layout.delimiter, width)):
        return Cases(data, start, path, np.arange(first, first + count), set())
    if not (found := scan(data, start, layout.delimiter)):
        data, start, path = _body(file.rewritten(), layout)
        found = scan(data, start, layout.delimiter)
    if not found:
        return None
    rows = np.arange(first, first + len(found.widths))
    return _without_idle_rows(Cases(data, start, path, rows, found.padded), found, layout, options)


def _body(file: DelimitedText, layout: Layout) -> tuple[bytes, int, Path | None]:
    above = layout.rows_above_data
    data = file.utf8 if file.utf8.endswith(b"\n") else file.utf8 + b"\n"
    data, start = (data, file.end_of_row(above)) if above else (b"\n" + data, 0)
    has_plain_header = above == 1 and data.find(b"\n") == start and b' "' not in data[:start]
    return data, start, file.path if has_plain_header else None


def _without_idle_rows(cases: Cases, found: Scan, layout: Layout, options: Options) -> Cases | None:
    starts, widths, may_be_empty, _ = found
    data, width = cases.data, len(layout.names)
    odd = (may_be_empty | (widths != width)).nonzero()[0]
    if not (len(odd) or options.skip):
        return cases
    lines = (data[starts[i] : starts[i + 1]].decode() for i in odd.tolist())
    cells = csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=True)
    odd_rows = dict(zip(cases.rows[odd].tolist(), cells, strict=True))
    idle = {*odd_rows, *options.skip} - {*filled_rows(odd_rows, cases.rows[-1], layout, options)}
    is_case = ~np.isin(cases.rows, list(idle))
    widths = widths[is_case]
    # pandas takes the first row's width for the table's, and fills up every short row in memory.
    if not 0 < len(widths) * width < len(data) or not widths[0] == widths.max() == width:
        return None
    if is_case.all():
        return cases
    runs = starts[np.diff(is_case, prepend=False, append=False)].reshape(-1, 2)
    data = b"".join([b"\n", *(data[start:end] for start, end in runs)])
    return Cases(data, 0, None, cases.rows[is_case], cases.padded)
