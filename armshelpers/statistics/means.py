"""Student's t test of one mean or of two, with its p-value and its Bayes factor."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from ..display import CI_LABELS, Result, Table
from ..errors import ArmsError
from .arguments import explains_wrong_calls, require_number
from .columns import find_column
from .groups import level_name, number_groups
from .jzs import log_bayes_factor
from .least_squares import Floats, is_constant, two_sided_p
from .selection import left_out_notes, select

CAUCHY_WIDTH = 0.707  # JASP's default for t tests


def t_log_bf(t: ArrayLike, n1: int, n2: int = 0, r_scale: ArrayLike = CAUCHY_WIDTH) -> np.ndarray:
    """Log BF10 for one sample, or two if n2 is given, with a Cauchy prior on the effect size."""
    df, size = (n1 + n2 - 2, n1 * n2 / (n1 + n2)) if n2 else (n1 - 1, n1)
    # The same integral as for a regression on one predictor with this t and these df.
    r2 = np.square(t) / (np.square(t) + df)
    return log_bayes_factor(r2, df + 2, 1, np.multiply(r_scale, math.sqrt(size / (df + 2))))


@dataclass(frozen=True, repr=False, eq=False)
class TTest(Result):
    """`estimate` is the mean, or the second group's mean minus the first's."""

    outcome: str
    groups: pd.DataFrame
    test_value: float
    r_scale: float
    left_out: int
    n: int
    estimate: float
    se: float
    ci_low: float
    ci_high: float
    t: float
    df: int
    p: float
    d: float
    log_bf10: float

    @property
    def bf10(self) -> float:
        return math.exp(self.log_bf10) if self.log_bf10 < 709 else math.inf

    def tables(self) -> list[Table]:
        names = self.groups.index.tolist()
        two = len(names) == 2
        what = f"the mean of {names[-1]} minus that of {names[0]}" if two else "the mean"
        labels = {
            "estimate": "Difference" if two else "Mean",
            "se": "SE",
            **CI_LABELS,
            "t": "t",
            "df": "df",
            "p": "p",
            "d": "Cohen's d",
            "log_bf10": "BF₁₀",
        }
        note = (
            f"H₀: {what} is {self.test_value:g}. Student's t test, two-sided. BF₁₀ uses a Cauchy "
            f"prior of width {self.r_scale:g} on the effect size."
        )
        title = f"{'Independent Samples' if two else 'One Sample'} T-Test: {self.outcome}"
        missing = left_out_notes(self.n, self.left_out)
        described = {"n": "N", "mean": "Mean", "sd": "SD"}
        return [
            Table.of_attributes(title, self, labels, [note]),
            Table("Descriptives", self.groups, described, notes=missing),
        ]


@explains_wrong_calls
def t_test(
    column: str,
    data: pd.DataFrame,
    by: str | None = None,
    test_value: float = 0,
    r_scale: float = CAUCHY_WIDTH,
) -> TTest:
    """Test a column's mean against `test_value`, or the difference between the two groups in `by`.

    For paired scores, make a column of their differences and test that.

    Example: `arms.t_test("height", galton, by="sex")`
    """
    samples = _samples(column, data, by)
    test_value = require_number("test_value", test_value)
    r_scale = require_number("r_scale", r_scale, above=0)
    sizes = [len(scores) for scores in samples.values()]
    means = [float(scores.mean()) for scores in samples.values()]
    sds = [float(scores.std(ddof=1)) for scores in samples.values()]
    n, df = sum(sizes), sum(sizes) - len(sizes)
    sd = math.sqrt(np.subtract(sizes, 1) @ np.square(sds) / df)
    estimate = means[1] - means[0] if by is not None else means[0]
    se = sd * math.sqrt(sum(1 / size for size in sizes))
    t, margin = (estimate - test_value) / se, se * float(stdtrit(df, 0.975))
    return TTest(
        outcome=find_column(column, data),
        groups=pd.DataFrame({"n": sizes, "mean": means, "sd": sds}, index=list(samples)),
        test_value=test_value,
        r_scale=r_scale,
        left_out=len(data) - n,
        n=n,
        estimate=estimate,
        se=se,
        ci_low=estimate - margin,
        ci_high=estimate + margin,
        t=t,
        df=df,
        p=float(two_sided_p(t, df)),
        d=(estimate - test_value) / sd,
        log_bf10=float(t_log_bf(t, sizes[0], n - sizes[0], r_scale)),
    )


def _samples(column: str, data: pd.DataFrame, by: str | None) -> dict[str, Floats]:
    """The scores under their column's name, or each group's scores under the group's name."""
    [outcome], groups = select(data, [column], by)
    scores = outcome.to_numpy()
    samples = {str(outcome.name): scores}
    if groups is not None:
        levels, places = number_groups(groups)
        if len(levels) != 2:
            raise ArmsError(
                f"A t test compares 2 groups, but '{by}' has {len(levels)}. Filter the "
                "rows, or use arms.regress for more groups."
            )
        names = [each if isinstance(each, str) else f"group {level_name(each)}" for each in levels]
        samples = {name: scores.compress(places == i) for i, name in enumerate(names)}
    if min(map(len, samples.values())) < 2 or all(map(is_constant, samples.values())):
        raise ArmsError(f"A t test needs at least 2 scores a group, and '{column}' must vary.")
    return samples
