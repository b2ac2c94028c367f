"""Least squares on plain arrays: one QR of the centred, scaled columns gives every statistic."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import linalg, special

from ..errors import ArmsError

Floats = NDArray[np.float64]

REDUNDANT = 1e-10  # a smaller diagonal of R: the earlier columns leave nothing of this one
ROUNDING = 1e-14  # what floating point may lose, as a share of the numbers that went in
NEGLIGIBLE = 1e-9  # an estimate this many standard errors from 0 is a rounded 0


class RedundantColumn(ArmsError):
    """Column number `column` is constant, or follows from the earlier columns `sources`."""

    def __init__(self, column: int, sources: list[int]) -> None:
        super().__init__(f"Predictor {column + 1} is constant or redundant. Leave it out.")
        self.column, self.sources = column, sources


@dataclass(frozen=True, eq=False)
class LeastSquares:
    """A fit with an intercept. In `b` and `se` the intercept comes first.

    What is 0 but for rounding is set to 0, so that results read the same on every computer.
    """

    y: Floats
    means: Floats  # of the columns
    lengths: Floats  # of the centred columns
    q: Floats
    r: Floats
    r_inverse: Floats
    effects: Floats  # Qᵀy: their squares are the sequential sums of squares
    b: Floats
    se: Floats
    residuals: Floats
    sse: float
    tss: float
    dust: float  # an effect below this is rounding error

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def k(self) -> int:
        return len(self.means)

    @property
    def df(self) -> int:
        return self.n - self.k - 1

    @property
    def ssr(self) -> float:
        return float(self.effects @ self.effects)

    @property
    def r2(self) -> float:
        return self.ssr / (self.ssr + self.sse) if self.tss else np.nan

    @property
    def adjusted_r2(self) -> float:
        return 1 - (1 - self.r2) * ((self.n - 1) / self.df)

    @property
    def rmse(self) -> float:
        return float(np.sqrt(self.sse / self.df))

    @property
    def t(self) -> Floats:
        return divide(self.b, self.se)

    @property
    def p(self) -> Floats:
        return two_sided_p(self.t, self.df)

    @property
    def critical_t(self) -> float:
        """How many standard errors a 95% interval reaches to either side."""
        return float(special.stdtrit(self.df, 0.975))

    @property
    def predicted(self) -> Floats:
        return without_dust(self.y - self.residuals, self.dust / np.sqrt(self.n))

    @cached_property
    def leverage(self) -> Floats:
        leverage = 1 / self.n + np.einsum("ij,ij->i", self.q, self.q)
        return np.where(leverage > 1 - 1e-12, 1.0, leverage)

    @cached_property
    def std_residuals(self) -> Floats:
        """Internally studentized. NaN at leverage 1 and in a perfect fit, where they are 0/0."""
        spread = self.rmse * np.sqrt(1 - self.leverage)
        return self.residuals / np.where(spread > 0, spread, np.nan)

    @cached_property
    def cooks_distance(self) -> Floats:
        odds = divide(self.leverage, 1 - self.leverage)
        return np.where(self.leverage == 1, np.inf, self.std_residuals**2 * odds / (self.k + 1))

    def predict(self, x: ArrayLike) -> tuple[Floats, Floats]:
        """The predicted mean at each row of `x`, and its standard error."""
        centred = _as_columns(x) - self.means
        spread = np.sqrt(1 / self.n + (((centred / self.lengths) @ self.r_inverse) ** 2).sum(1))
        predicted = self.y.mean() + centred @ self.b[1:]
        return without_dust(predicted, self.dust * spread), self.rmse * spread

    def f_test(self, ss: ArrayLike, df: ArrayLike) -> tuple[Floats, Floats]:
        """F and p for an extra sum of squares, against this model's residual."""
        f = divide(divide(ss, df), self.sse / self.df)
        return f, special.fdtrc(df, self.df, f)

    def extra_ss(self, tested: list[int], after: list[int]) -> float:
        """The sum of squares that the columns `tested` explain beyond the columns `after`."""
        q = np.linalg.qr(self.r[:, after + tested])[0]
        effects = without_dust(self.effects @ q[:, len(after) :], self.dust)
        return float(effects @ effects)


def least_squares(x: ArrayLike, y: ArrayLike) -> LeastSquares:
    """Fit y to an intercept and the columns of x, which may also be a single 1-D predictor.

    The values must be finite, and there must be at least two more rows than columns.

    >>> least_squares([1, 2, 3, 4], [3, 5, 6, 10]).b.round(2).tolist()
    [0.5, 2.2]
    """
    columns, y = _as_columns(x), np.array(y, dtype=float)
    n, k = columns.shape
    if n < k + 2:
        raise ArmsError(f"{k + 1} coefficients need at least {k + 2} cases, but there are {n}.")
    residuals = y.copy()
    mean_y = centre_in_place(residuals)
    tss = float(residuals @ residuals)
    means, lengths, q, r = factorize(columns)
    r_inverse = _solve(r, np.eye(k))
    effects = residuals @ q
    residuals -= q @ effects
    slopes = _solve(r, effects) / lengths

    sizes = np.hypot(lengths, np.sqrt(n) * means)
    rounding = ROUNDING * (np.sqrt(y @ y) + np.abs(slopes) @ sizes)
    sse = float(residuals @ residuals)
    if np.sqrt(sse) <= rounding:
        sse, residuals = 0.0, np.zeros(n)
    rmse = np.sqrt(sse / (n - k - 1))
    dust = max(rounding / np.sqrt(n), NEGLIGIBLE * rmse) if sse else rounding

    weights = np.vstack([(means / lengths) @ r_inverse, r_inverse / lengths[:, None]])
    spread = np.sqrt((weights**2).sum(axis=1) + (np.arange(k + 1) == 0) / n)
    b = without_dust(np.append(mean_y - means @ slopes, slopes), dust * spread)
    effects, residuals = without_dust(effects, dust), without_dust(residuals, dust / np.sqrt(n))
    return LeastSquares(
        y, means, lengths, q, r, r_inverse, effects, b, rmse * spread, residuals, sse, tss, dust
    )


class Factors(NamedTuple):
    """Columns as means + lengths · QR. The columns of `q` are centred and exactly uncorrelated."""

    means: Floats
    lengths: Floats
    q: Floats
    r: Floats


def factorize(x: ArrayLike) -> Factors:
    """The QR of the centred, unit-length columns. Raises `RedundantColumn` if one adds nothing."""
    centred = np.array(_as_columns(x), order="F")
    means = centre_in_place(centred)
    lengths = np.sqrt(np.einsum("ij,ij->j", centred, centred))
    if (constant := lengths <= ROUNDING * np.sqrt(len(centred)) * np.abs(means)).any():
        raise RedundantColumn(int(constant.argmax()), [])
    centred /= lengths
    q, r = linalg.qr(centred, mode="economic", overwrite_a=True, check_finite=False)
    if (redundant := np.abs(np.diag(r)) < REDUNDANT).any():
        j = int(redundant.argmax())
        shares = np.abs(_solve(r[:j, :j], r[:j, j]))
        raise RedundantColumn(j, np.flatnonzero(shares > 1e-6 * shares.max()).tolist())
    return Factors(means, lengths, q, r)


def is_constant(values: Floats) -> bool:
    """Whether the values differ by no more than rounding."""
    return bool(np.ptp(values) <= ROUNDING * abs(values[0]))


def two_sided_p(t: ArrayLike, df: ArrayLike) -> Floats:
    return 2 * special.stdtr(df, -np.abs(t))


def without_dust(values: Floats, dust: Floats | float) -> Floats:
    """The values, with those no larger than `dust` set to 0."""
    return np.where(np.abs(values) <= dust, 0.0, values)


def divide(top: ArrayLike, bottom: ArrayLike) -> Floats:
    """A division where x/0 is infinite and 0/0 is NaN, without a warning."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.true_divide(top, bottom)


def _as_columns(x: ArrayLike) -> Floats:
    values = np.asarray(x, dtype=float)
    return values[:, None] if values.ndim == 1 else values


def centre_in_place(values: Floats) -> Floats:
    """Subtract and return the means. A second pass removes what rounding left of a large one."""
    means = values.mean(axis=0)
    values -= means
    rest = values.mean(axis=0)
    values -= rest
    return means + rest


def _solve(r: Floats, right: Floats) -> Floats:
    return linalg.solve_triangular(r, right, check_finite=False)
