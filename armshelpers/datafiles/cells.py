"""What one cell holds: nothing, a number as people write it, or text."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

MISSING = {"", ".", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "<NA>", "\\N"}
# Spreadsheet errors, in English and Dutch.
MISSING |= {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"}
MISSING |= {"#N/B", "#DEEL/0!", "#WAARDE!", "#VERW!", "#GETAL!", "#NAAM?", "#LEEG!"}
# Among words these could be answers.
MISSING_AMONG_NUMBERS = {"-", "--", "–", "—", "?", "na", "n.a.", "missing", "nvt", "n.v.t."}
MISSING_AMONG_NUMBERS |= {word.lower() for word in MISSING}
TRUTHS = ("true", "false")

_SIMPLE = re.compile(r"-?\d+(?:([.,])(?:\d\d?|\d{4,}))?", re.ASCII)
_WRAPPED = re.compile(
    r"'?([-+−–]?)([€$£]?)\s?([-−]?)([\d.,][\d.,'’\s]*?)([eE][-+]?\d+)?\s?([%€$£]?)", re.ASCII
)
_DIGITS = {
    mark: re.compile(
        rf"(?:\d+|[1-9]\d{{0,2}}([{other}'’ ])\d{{3}}(?:\1\d{{3}})*)(?:[{mark}]\d*)?|[{mark}]\d+"
    )
    for mark, other in (".,", ",.")
}


class Number(NamedTuple):
    """Its value under each decimal mark that fits (1,234 has two), and any % or currency sign."""

    readings: dict[str, float]
    unit: str = ""
    is_stored: bool = False  # as a number, in a workbook


def as_number(cell: Any) -> Number | None:
    if not isinstance(cell, str):
        return Number({".": cell, ",": cell}, is_stored=True)
    if cell[:1].isalpha():
        return None
    if simple := _SIMPLE.fullmatch(cell):  # most cells, so worth a short cut
        return Number(dict.fromkeys(simple[1] or ".,", float(cell.replace(",", "."))))
    if len(cell) > 50 or not (found := _WRAPPED.fullmatch(" ".join(cell.split()))):
        return None
    sign, currency, late_sign, digits, exponent, unit = found.groups("")
    minus = "-" if (sign + late_sign).strip("+") else ""
    readings = {
        mark: float(minus + re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".") + exponent)
        for mark, pattern in _DIGITS.items()
        if pattern.fullmatch(digits)
    }
    return Number(readings, currency + unit) if readings else None


def as_texts(cells: Sequence[Any]) -> list[str]:
    try:
        return list(map(str.strip, cells))  # several times quicker, if no cell is a number
    except TypeError:
        return list(map(as_text, cells))


def as_text(cell: Any) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()
