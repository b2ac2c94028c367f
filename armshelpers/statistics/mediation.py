"""Mediation with one mediator: two regressions, and a bootstrap of the paths between them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..display import CI_LABELS, Result, Table
from ..errors import ArmsError
from .arguments import explains_wrong_calls
from .bootstrap import resample_coefficients
from .columns import find_column, holds_groups
from .frames import Frame
from .least_squares import Floats, LeastSquares, least_squares, without_dust
from .selection import left_out_notes, require_distinct, select_variables

PATHS = ["a", "b", "direct", "indirect", "total"]
_LABELS = {"path": "Path", "estimate": "Estimate", "se": "Bootstrap SE", **CI_LABELS}


@dataclass(frozen=True, repr=False, eq=False)
class Mediation(Result):
    """`table` has the rows a, b, direct, indirect and total, in the variables' own units."""

    x: str
    mediator: str
    y: str
    n: int
    left_out: int
    draws: int  # those in which every path could be estimated
    draws_asked: int
    table: Frame

    def tables(self) -> list[Table]:
        routes = [
            f"{self.x} → {self.mediator}",
            f"{self.mediator} → {self.y}, holding {self.x} constant",
            f"{self.x} → {self.y}, holding {self.mediator} constant",
            "a × b",
            "direct + indirect",
        ]
        notes = [f"N = {self.n}. Percentile intervals from {self.draws:,} bootstrap resamples."]
        if lost := self.draws_asked - self.draws:
            notes.append(f"Another {lost:,} had too little variation to estimate every path.")
        notes += left_out_notes(self.n, self.left_out)
        notes.append("The arrows are your assumption: these numbers cannot show what causes what.")
        return [Table("Mediation", self.table.assign(path=routes), _LABELS, notes=notes)]


def path_estimates(x: ArrayLike, mediator: ArrayLike, y: ArrayLike) -> dict[str, float]:
    """The five paths from plain arrays of finite numbers, without the bootstrap.

    >>> round(path_estimates([0, 0, 1, 1], [1, 2, 3, 4], [1, 3, 4, 8])["indirect"], 3)
    6.0
    """
    first, second = _two_regressions(x, mediator, y)
    return dict(zip(PATHS, _paths(first.b, second.b).tolist(), strict=True))


def _two_regressions(
    x: ArrayLike, mediator: ArrayLike, y: ArrayLike
) -> tuple[LeastSquares, LeastSquares]:
    return least_squares(x, mediator), least_squares(np.column_stack([x, mediator]), y)


def _paths(first: Floats, second: Floats) -> Floats:
    """The paths from the two regressions' coefficients, for one sample or for a row of each."""
    a, direct, b = first[..., 1], second[..., 1], second[..., 2]
    total = without_dust(direct + a * b, 1e-12 * np.abs(direct))
    return np.stack([a, b, direct, a * b, total], axis=-1)


@explains_wrong_calls
def mediate(
    x: str, mediator: str, y: str, data: pd.DataFrame, *, draws: int = 5000, seed: int = 1
) -> Mediation:
    """Split the relation of `x` with `y` into a part through `mediator` and a direct part.

    Example: `arms.mediate("cond", "pmi", "reaction", arms.load("tal_or"))`
    """
    labels, columns = select_variables(data, [x, mediator, y])
    for name in mediator, y:
        if holds_groups(data[find_column(name, data)]):
            raise ArmsError(
                f"'{name}' holds groups, but the mediator and the outcome must be numbers. "
                "The order is: predictor, mediator, outcome, data."
            )
    require_distinct(labels, columns, fewest=5)
    fits = _two_regressions(*columns.T)
    # One seed gives both regressions the same resamples.
    resampled = _paths(*(resample_coefficients(fit, draws, seed) for fit in fits))
    usable = resampled[~np.isnan(resampled).any(axis=1)]
    low, high = without_dust(np.quantile(usable, [0.025, 0.975], axis=0), 1e-9 * usable.std(0))
    values = {"estimate": _paths(fits[0].b, fits[1].b), "se": usable.std(axis=0, ddof=1)}
    table = Frame(values | {"ci_low": low, "ci_high": high}, index=PATHS)
    (x, mediator, y), n = labels, len(columns)
    return Mediation(x, mediator, y, n, len(data) - n, len(usable), draws, table)
