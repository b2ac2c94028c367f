"""Turns columns of cells into numbers, dates, truth values or text."""

import re
from collections import Counter
from collections.abc import Iterable, Set
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np
import pandas as pd

from ..errors import ArmsError
from .cells import (
    MISSING,
    MISSING_AMONG_NUMBERS,
    TRUTHS,
    Number,
    as_number,
    as_text,
    as_texts,
)
from .dates import date_readings
from .layout import Grid, Layout
from .options import Options, listing

_SAMPLE = 200  # cells, spread over the column, that decide whether it is mostly numbers
_TEXT = pd.StringDtype(na_value=np.nan)
_LOSES_DIGITS = re.compile(r"0\d+|\d{16,}")  # leading zeros, or more than a float holds


class Column(NamedTuple):
    """A cell that occurs often is held, and parsed, once."""

    name: str
    rows: np.ndarray
    intact: Any  # the column as pandas read it, if no cell had to be changed
    codes: np.ndarray  # for each row, its place in `cells`
    cells: list[str]
    numbers: dict[int, Number]  # by place in `cells`; empty unless most cells are numbers
    strays: list[int]  # the places of any words among those numbers

    def rows_with(self, places: Iterable[int]) -> np.ndarray:
        return self.rows[np.isin(self.codes, list(places))]

    def quote(self, place: int) -> str:
        return f"'{self.cells[place]}' (row {self.rows_with([place])[0]})"


def is_text(column: Any) -> bool:
    return isinstance(column.dtype, pd.StringDtype)


def extremes(numbers: np.ndarray) -> tuple[float, float]:
    return np.fmin.reduce(numbers).item(), np.fmax.reduce(numbers).item()


def parse(name: str, given: Any, rows: np.ndarray, options: Options) -> Column:
    raw = np.asarray(given)
    step = 1 + len(raw) // _SAMPLE
    all_differ = step > 1 and len(set(raw[::step])) == len(raw[::step])  # ids, times, free text
    codes, distinct = (np.arange(len(raw)), raw) if all_differ else pd.factorize(raw)
    values = distinct.tolist()
    cells = as_texts(values)
    if not all(map(str.isascii, cells)):  # NFC gives é one spelling, however it was composed
        cells = [normalize("NFC", cell) for cell in cells]
    changes = {as_text(old): new for old, new in options.replace.get(name, {}).items()}
    changes |= dict.fromkeys(options.missing_texts(name))
    for place in [p for p, cell in enumerate(cells) if cell in changes] if changes else []:
        values[place] = "" if pd.isna(new := changes[cells[place]]) else new
        cells[place] = as_text(values[place])
    intact = given if is_text(given) and not changes and cells == values else None

    def read(places: Iterable[int]) -> dict[int, Number | None]:
        return {
            place: as_number(cells[place] if isinstance(values[place], str) else values[place])
            for place in places
            if cells[place].lower() not in MISSING_AMONG_NUMBERS
        }

    sample = codes[::step].tolist()
    votes = read(set(sample)) or read(range(len(cells)))
    if not any(votes.values()) or _is_mostly_words(votes, Counter(sample)):
        return Column(name, rows, intact, codes, cells, {}, [])
    found = votes | read(place for place in range(len(cells)) if place not in votes)
    numbers = {place: number for place, number in sorted(found.items()) if number}
    return Column(name, rows, intact, codes, cells, numbers, sorted(found.keys() - numbers.keys()))


def _is_mostly_words(votes: dict[int, Number | None], counts: Counter[int]) -> bool:
    return sum((counts[place] or 1) * (1 if n else -1) for place, n in votes.items()) < 0


def _decimal_marks(numbers: Iterable[Number | None]) -> set[str]:
    """The marks that some number proves to be decimal ones, as 7,5 and 0,435 do."""
    return {mark for n in numbers if n and len(n.readings) == 1 for mark in n.readings}


def suits_assumed_mark(grid: Grid, columns: list[Column], layout: Layout, options: Options) -> bool:
    """Whether the columns that pandas left alone neither dispute its mark nor need more proof."""
    numeric = (c for c in columns if c.numbers and not _reason_for_text(c, layout, options))
    return bool(options.decimal or not grid.assumed) or all(
        grid.assumed <= readings.keys() and (grid.proven or len(set(readings.values())) == 1)
        for column in numeric
        for readings, _, _ in column.numbers.values()
    )


def convert(grid: Grid, columns: list[Column], layout: Layout, options: Options) -> dict[str, Any]:
    reasons = {column.name: _reason_for_text(column, layout, options) for column in columns}
    numeric = {c.name: c for c in columns if c.numbers and reasons[c.name] is None}
    proven = _decimal_marks(n for column in numeric.values() for n in column.numbers.values())
    options.notes.extend(f"Column '{name}' is text: {why}" for name, why in reasons.items() if why)
    return grid.columns | {
        column.name: (
            _to_numbers(column, proven | grid.proven, layout.delimiter == ",", options)
            if column.name in numeric
            else _to_words(column, options)
        )
        for column in columns
    }


def _reason_for_text(column: Column, layout: Layout, options: Options) -> str | None:
    """Why a column of mostly numbers cannot be stored as numbers, and what to do about it."""
    name, cells = column.name, column.cells
    if not column.numbers:
        return None
    if column.strays:
        first = cells[column.strays[0]]
        return (
            f"among its numbers it has {listing(map(column.quote, column.strays[:4]), 4)}. "
            f"To get numbers, add missing={ {name: [first]} } or give the right value with "
            f"replace={{{name!r}: {{{first!r}: ...}}}}."
        )
    units = {number.unit: place for place, number in column.numbers.items()}
    if len(units) > 1:
        return f"it mixes units, as in {listing(map(column.quote, units.values()))}. Use one."
    if options.wants_numbers(name):
        return None
    remedy = f"To get numbers, add numbers={[name]}."
    written = {place: cells[place] for place, n in column.numbers.items() if not n.is_stored}
    if padded := [place for place, cell in written.items() if _LOSES_DIGITS.fullmatch(cell)]:
        return f"as a number, {column.quote(padded[0])} would lose digits. {remedy}"
    grouped = [place for place, cell in written.items() if cell.count(".") + cell.count(",") > 1]
    if grouped and len(_decimal_marks(column.numbers.values())) > 1:
        return (
            f"{column.quote(grouped[0])} does not fit its other numbers. Excel does this to a CSV "
            f"file from another country, so use the original file if you have it. {remedy}"
        )
    lists = {place: cell for place, cell in written.items() if "," in cell}
    may_be_lists = (layout.delimiter == "," or layout.is_qualtrics) and not options.decimal
    if (
        lists
        and may_be_lists
        and all(_is_list(cell, layout.is_qualtrics) for cell in lists.values())
    ):
        return f"{column.quote(min(lists))} may be a list of ticked options. {remedy}"
    return None


def _is_list(cell: str, in_any_order: bool) -> bool:
    pair = re.fullmatch(r"([1-9]\d?),([1-9]\d?)", cell)
    return bool(pair and (in_any_order or int(pair[1]) < int(pair[2])))


def _to_numbers(column: Column, proven: Set[str], commas: bool, options: Options) -> Any:
    own, values = _decimal_marks(column.numbers.values()), np.full(len(column.cells), np.nan)
    for place, (readings, _, _) in column.numbers.items():
        if len(set(readings.values())) == 1:
            values[place] = min(readings.values())
            continue
        # One mistyped 2.5 must not turn 6,604 into thousands in a file of decimal commas.
        evidence = own if own & set(column.cells[place]) else own | proven
        # A comma between cells says that 1.234 is a fraction, but nothing about a quoted "1,234".
        likely = evidence or ({"."} if commas and "." in column.cells[place] else set())
        if not options.decimal and len(likely) != 1:
            raise ArmsError(
                f"In column '{column.name}', {column.quote(place)} can be read in two ways. "
                f'Add decimal="," if it is {readings[","]:g}, '
                f'or decimal="." if it is {readings["."]:g}.'
            )
        values[place] = readings[options.decimal or min(likely)]
    if unit := next(iter(column.numbers.values())).unit:
        values /= 100 if unit == "%" else 1
        change = "45% is read as 0.45" if unit == "%" else f"the sign {unit} is left off"
        options.notes.append(f"In column '{column.name}', {change}.")
    return values[column.codes]


def _to_words(column: Column, options: Options) -> Any:
    absent = {""} if column.name in options.keep else MISSING
    words: list[Any] = column.cells
    if spelled := absent.intersection(words):
        words = [None if word in spelled else word for word in words]
    if not any(words):
        return np.full(len(column.codes), np.nan)
    dates = date_readings(words)
    if len(dates) == 1:
        return dates[0].array.take(column.codes)
    if dates:
        options.notes.append(
            f"Column '{column.name}' is text: nothing shows whether its dates start with the day "
            "or the month. pandas.to_datetime converts them, with dayfirst=True or False."
        )
    if all(word.lower() in TRUTHS for word in words if word):
        truths = pd.array([word and word.lower() == "true" for word in words], dtype="boolean")
        return (truths if spelled else truths.to_numpy(bool)).take(column.codes)
    if spelled - {""} and not column.numbers:
        options.notes.append(
            f"In column '{column.name}', {listing(map(repr, sorted(spelled - {''})))} is read as "
            f"missing. If it is an answer, add keep={[column.name]}."
        )
    if column.intact is not None and not spelled:
        return column.intact
    return pd.array(np.fromiter(words, object, len(words)), _TEXT, copy=False).take(column.codes)
