"""The arithmetic that a formula may hold, such as log(income) or center(age)^2."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from .least_squares import ROUNDING, Floats

FUNCTIONS: dict[str, Callable[..., Floats]] = {
    "log": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "abs": np.abs,
}
RESCALINGS = ("center", "scale")
_OPERATORS: dict[str, Callable[..., Floats]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": np.power,
}


@dataclass(frozen=True)
class Call:
    """A function or an operator, applied to its arguments."""

    name: str
    arguments: tuple["Expression", ...]


Expression = Call | str | float  # a string names a column
Centres = dict[Expression, tuple[float, float]]  # the mean and SD of what was centred or scaled


def variables_in(expression: Expression) -> tuple[str, ...]:
    """The columns of the data that an expression reads."""
    if isinstance(expression, Call):
        return tuple(name for each in expression.arguments for name in variables_in(each))
    return (expression,) if isinstance(expression, str) else ()


def powers_in(expression: Expression) -> Counter[Expression]:
    """The expression as a product of powers, whatever its units: center(x)^2 gives {x: 2}."""
    match expression:
        case float():
            return Counter()
        case Call("center" | "scale", (inner,)) | Call("+" | "-" | "/", (inner, float())):
            return powers_in(inner)
        case Call("*", (left, right)):
            return powers_in(left) + powers_in(right)
        case Call("^", (base, float(power))) if power >= 1 and power.is_integer():
            return Counter({each: count * int(power) for each, count in powers_in(base).items()})
    return Counter([expression])


def evaluate(expression: Expression, columns: Mapping[str, Floats], centres: Centres) -> Floats:
    """The values of an expression.

    A mean and SD are put in `centres` when first needed, so that new cases can reuse them.
    """
    if not isinstance(expression, Call):
        return columns[expression] if isinstance(expression, str) else np.array(expression)
    values = [evaluate(each, columns, centres) for each in expression.arguments]
    if expression.name not in RESCALINGS:
        return (FUNCTIONS | _OPERATORS)[expression.name](*values)
    if not np.isfinite(values[0]).all():
        return values[0]  # so that the error names the row at fault
    if expression not in centres:
        centres[expression] = values[0].mean(), values[0].std(ddof=1)
    mean, sd = centres[expression]
    if sd <= ROUNDING * abs(mean):
        return np.zeros_like(values[0])  # a constant, which rounding must not turn into a variable
    return (values[0] - mean) / (sd if expression.name == "scale" else 1)
