"""Checks on what users pass to an analysis."""

import functools
import inspect
import math
import re
from collections.abc import Callable
from numbers import Real
from typing import Any, ParamSpec, TypeVar

import pandas as pd

from ..display import Result
from ..errors import ArmsError

P = ParamSpec("P")
T = TypeVar("T")

_KINDS = {
    pd.DataFrame: "a table",
    pd.Series: "a column's values",
    list: "a list",
    Result: "another kind of result",
    type(...): "still `...`",
}


def what_is(value: object) -> str:
    """A beginner's words for a wrong argument, to follow "it is"."""
    if callable(value):
        return "a function that was not called"
    kinds = (words for kind, words in _KINDS.items() if isinstance(value, kind))
    return next(kinds, None) or f"{value!r:.40}".splitlines()[0]


def explains_wrong_calls(function: Callable[P, T]) -> Callable[P, T]:
    """Answer a missing, extra or unknown argument with the example from the docstring."""
    signature = inspect.signature(function)

    @functools.wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            signature.bind(*args, **kwargs)
        except TypeError as error:
            example = re.findall(r"Example: `(.+?)`", function.__doc__ or "")
            raise ArmsError(
                f"{function.__name__} cannot be called like this: {error}. Its arguments are "
                f"{', '.join(signature.parameters)}. For example: {''.join(example)}"
            ) from None
        return function(*args, **kwargs)

    return checked


def require_number(
    name: str, value: Any, above: float = -math.inf, below: float = math.inf
) -> float:
    """`value` as a float, if it is one finite number strictly between the limits."""
    if isinstance(value, Real) and not isinstance(value, bool) and above < float(value) < below:
        return float(value)
    limits = {"above": above, "below": below}
    within = " and".join(f" {side} {at:g}" for side, at in limits.items() if math.isfinite(at))
    raise ArmsError(f"{name} must be one number{within}, but it is {what_is(value)}.")
