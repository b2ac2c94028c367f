"""Whatever a student gives as an answer, reduced to a little JSON to store and compare."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result

Plain = dict[str, Any]
Answers = Mapping[str, Plain]

BLANK: Plain = {"kind": "blank"}
MOST_LISTED = 50
MOST_CHARACTERS = 10_000


def plain(value: object) -> Plain:
    """Describe an answer. Its "kind" says which other entries there are."""
    try:
        return _describe(value)
    except Exception:  # An answer can be any object at all, and none may cause a traceback.
        return {"kind": "other", "type": type(value).__name__}


def _describe(value: Any) -> Plain:
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if value is ... or (isinstance(value, str) and value.strip() in ("", "...")):
        return {"kind": "blank"}
    if isinstance(value, str):
        return {"kind": "text", "text": value[:MOST_CHARACTERS]}
    if _is_number(value):
        return {"kind": "number", "number": float(value)}
    if isinstance(value, pd.DataFrame):
        columns = {str(name): _digest(column) for name, column in value.items()}
        only = _items(value.iloc[0]) if value.shape == (1, 1) else None
        return {"kind": "table", "rows": len(value), "columns": columns, "items": only}
    if isinstance(value, list | tuple | set | frozenset | np.ndarray | pd.Series | pd.Index):
        return _describe_sequence(value)
    if isinstance(value, Result):
        described = {"type": type(value).__name__, "numbers": _shown_numbers(value)}
        return {"kind": "result", **described, "formula": getattr(value, "formula", None)}
    if isinstance(getattr(value, "alt", None), str):
        return {"kind": "figure", "alt": value.alt}
    return {"kind": "function" if callable(value) else "other", "type": type(value).__name__}


def _is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _items(values: Iterable[Any]) -> list[float | str | None]:
    return [
        float(item) if _is_number(item) else item[:100] if isinstance(item, str) else None
        for item in values
    ]


def _only_value(item: Any) -> Any:
    """A column of a table with one row stands for its value."""
    return item.item() if isinstance(item, pd.Series | np.ndarray) and item.size == 1 else item


def _describe_sequence(value: Any) -> Plain:
    if isinstance(value, np.ndarray):
        value = value.ravel()
    unpacked = isinstance(value, list | tuple | set | frozenset)
    column = pd.Series(list(map(_only_value, value)) if unpacked else value)
    listed = len(column) <= MOST_LISTED
    if listed and any(item is ... for item in column):
        return {"kind": "blank"}
    if listed and any(map(callable, column)):
        return {"kind": "function"}
    # Python reads 0,75 as a pair of whole numbers.
    pair = isinstance(value, tuple) and len(value) == 2 and all(type(v) is int for v in value)
    return {
        "kind": "sequence",
        "rows": len(column),
        "items": _items(column) if listed else None,
        "decimal_comma": f"{value[0]},{value[1]}" if pair and value[1] >= 0 else None,
        "digest": _digest(column),
    }


def _digest(column: pd.Series) -> Plain:
    """A few sums that stand in for a column of any length, and a hash of what is not a number."""
    column = column.astype(object).infer_objects()
    missing = column.isna().to_numpy()
    if column.dtype.kind in "biuf":
        numbers, rest = column.to_numpy(float, na_value=0), missing.tobytes()
    else:
        numbers = np.zeros(len(column))
        rest = "\n".join(map(str, column.mask(missing, "").tolist())).encode()
    position = np.arange(1, len(column) + 1)
    with np.errstate(all="ignore"):
        sums = [np.abs(numbers).sum(), numbers @ np.sin(position), numbers @ np.cos(position**1.5)]
    return {"sums": [float(each) for each in sums], "rest": hashlib.sha256(rest).hexdigest()[:12]}


def _shown_numbers(result: Result) -> list[list[float]]:
    """Each shown column, sorted, so that the order and spelling of predictors do not matter."""
    return [
        sorted(float(v) for v in table.frame[name] if _is_number(v) and math.isfinite(v))
        for table in result.tables()
        for name in table.labels
    ]


def same_column(given: Plain, expected: Plain) -> bool:
    tolerance = 1e-7 * expected["sums"][0]
    return given["rest"] == expected["rest"] and all(
        abs(a - b) <= tolerance for a, b in zip(given["sums"], expected["sums"], strict=True)
    )


def same_result(given: Plain, expected: Plain) -> bool:
    """Whether two columns, tables, fitted models or figures hold the same."""
    if any(given.get(part) != expected.get(part) for part in ("kind", "rows", "type", "alt")):
        return False
    if expected["kind"] == "sequence":
        return same_column(given["digest"], expected["digest"])
    if expected["kind"] == "table":
        return given["columns"].keys() == expected["columns"].keys() and all(
            same_column(given["columns"][name], digest)
            for name, digest in expected["columns"].items()
        )
    ours, theirs = given.get("numbers", []), expected.get("numbers", [])
    return [len(each) for each in ours] == [len(each) for each in theirs] and all(
        np.allclose(a, b, rtol=1e-6, atol=1e-9) for a, b in zip(ours, theirs, strict=True)
    )
