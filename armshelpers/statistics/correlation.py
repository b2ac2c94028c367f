"""Pearson's correlation, and the partial and part correlations: correlations of residuals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import special

from ..display import CI_LABELS, Result, Table
from ..errors import ArmsError
from .arguments import explains_wrong_calls
from .columns import find_column
from .least_squares import least_squares
from .selection import left_out_notes, require_distinct, select_variables


@dataclass(frozen=True, repr=False, eq=False)
class Correlation(Result):
    """With controls, `r` is the partial correlation. `part` takes the controls out of x only."""

    x: str
    y: str
    controls: tuple[str, ...]
    n: int
    left_out: int
    r: float
    part: float
    t: float
    df: int
    p: float
    ci_low: float
    ci_high: float

    def tables(self) -> list[Table]:
        labels = {"n": "N", "r": "Partial r" if self.controls else "Pearson's r"}
        labels |= {"t": "t", "df": "df", "p": "p", **CI_LABELS}
        notes = left_out_notes(self.n, self.left_out)
        if self.controls:
            labels["part"] = "Part r"
            notes.append(
                f"The partial r takes {', '.join(self.controls)} out of both variables; the part "
                f"r, out of {self.x} only. The interval is for the partial r."
            )
        return [Table.of_attributes(f"Correlation: {self.x} and {self.y}", self, labels, notes)]


@explains_wrong_calls
def correlate(
    x: str, y: str, data: pd.DataFrame, controls: str | Sequence[str] = ()
) -> Correlation:
    """The correlation of two columns, if you wish with the `controls` held constant.

    Example: `arms.correlate("income", "prestige", jobs, controls=["education"])`
    """
    if not isinstance(controls, str | list | tuple | pd.Index):
        raise ArmsError(
            'Give the controls after the data, as a list of column names: controls=["age", "sex"].'
        )
    controls = [controls] if isinstance(controls, str) else list(controls)
    labels, columns = select_variables(data, [x, y], controls)
    held = list(range(2, len(labels)))
    for order in [*held, 1], [*held, 0]:
        require_distinct([labels[j] for j in order], columns[:, order], fewest=len(held) + 4)
    # With x entered last, its effect squared is the sum of squares that only x explains.
    fit = least_squares(columns[:, [*held, 0]], columns[:, 1])
    own = np.sign(fit.b[-1]) * abs(fit.effects[-1])
    r = float(own / np.hypot(own, np.sqrt(fit.sse)))
    reach = np.tanh(special.ndtri(0.975) / np.sqrt(fit.df - 1))
    return Correlation(
        x=labels[0],
        y=labels[1],
        controls=tuple(find_column(name, data) for name in controls),
        n=fit.n,
        left_out=len(data) - fit.n,
        r=r,
        part=float(own / np.sqrt(fit.tss)),
        t=float(fit.t[-1]),
        df=fit.df,
        p=float(fit.p[-1]),
        # Fisher's tanh(artanh(r) ± z·SE), in a form that also holds at r = ±1.
        ci_low=float((r - reach) / (1 - r * reach)),
        ci_high=float((r + reach) / (1 + r * reach)),
    )
