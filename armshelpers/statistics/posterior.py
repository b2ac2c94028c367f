"""Prior, likelihood and posterior for a mean, when the SD of the scores is known."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import log_ndtr, ndtri_exp

from ..display import Result, Table
from ..errors import ArmsError
from .arguments import explains_wrong_calls, require_number
from .selection import left_out_notes, select


def normal_density(x: ArrayLike, mean: ArrayLike, sd: float) -> np.ndarray:
    return np.exp(_log_bell(np.subtract(x, mean) / sd)) / sd


def _log_bell(z: ArrayLike) -> np.ndarray:
    return -0.5 * np.square(z) - 0.5 * math.log(2 * math.pi)


def _log_area(a: float, b: float) -> float:
    """The log of the standard normal's area from a to b, precise far out in either tail."""
    if a + b > 0:
        a, b = -b, -a
    return float(log_ndtr(b) + np.log1p(-np.exp(log_ndtr(a) - log_ndtr(b))))


@dataclass(frozen=True, repr=False)
class Belief:
    """A normal curve that is cut off outside its bounds. An infinite spread makes it flat."""

    centre: float = 0.0
    spread: float = math.inf
    low: float = -math.inf
    high: float = math.inf

    def __repr__(self) -> str:
        flat = math.isinf(self.spread)
        shape = "flat" if flat else f"normal with mean {self.centre:g} and SD {self.spread:g}"
        if math.isinf(self.low) and math.isinf(self.high):
            return shape
        return f"{shape} from {self.low:g} to {self.high:g}"

    def standardize(self, x: float) -> float:
        return (x - self.centre) / self.spread

    def density(self, x: ArrayLike) -> np.ndarray:
        """The height of the curve. A flat one without bounds is spread so thin that this is 0."""
        inside = np.greater_equal(x, self.low) & np.less_equal(x, self.high)
        if math.isinf(self.spread):
            return inside / (self.high - self.low)
        area = _log_area(self.standardize(self.low), self.standardize(self.high))
        log_height = _log_bell(np.subtract(x, self.centre) / self.spread) - area
        return np.exp(np.where(inside, log_height, -np.inf)) / self.spread


@explains_wrong_calls
def flat_prior(low: float = -math.inf, high: float = math.inf) -> Belief:
    """A prior that favours no value over another, within bounds if you give them.

    Example: `arms.flat_prior(low=40, high=180)`
    """
    _require_bounds(low=low, high=high)
    return Belief(low=low, high=high)


def _require_bounds(**bounds: float) -> None:
    for name, bound in bounds.items():
        if not (isinstance(bound, float) and math.isinf(bound)):
            require_number(name, bound)
    (first, low), (second, high) = bounds.items()
    if low >= high:
        raise ArmsError(f"{first}={low} must be less than {second}={high}. Are they swapped?")


@explains_wrong_calls
def normal_prior(mean: float, sd: float) -> Belief:
    """A bell-shaped prior: `mean` is your best guess, and `sd` how unsure you are of it.

    Example: `arms.normal_prior(mean=100, sd=10)`
    """
    return Belief(require_number("mean", mean), require_number("sd", sd, above=0))


@dataclass(frozen=True, repr=False, eq=False)
class Posterior(Result):
    """What to believe about a population mean. `curve` can be the prior for further data."""

    prior: Belief
    curve: Belief
    n: int
    sample_mean: float
    se: float
    mean: float
    mode: float
    sd: float
    ci_low: float
    ci_high: float
    left_out: int = 0

    def probability(self, above: float = -math.inf, below: float = math.inf) -> float:
        """The posterior probability that the mean is above one value, below another, or both."""
        _require_bounds(above=above, below=below)
        curve = self.curve
        low, high = max(above, curve.low), min(below, curve.high)
        if low >= high:
            return 0.0
        part = _log_area(curve.standardize(low), curve.standardize(high))
        return math.exp(part - _log_area(*map(curve.standardize, (curve.low, curve.high))))

    def tables(self) -> list[Table]:
        sample = {"n": "N", "sample_mean": "Sample mean", "se": "SE"}
        summary = {"mean": "Mean", "mode": "Mode", "sd": "SD"}
        summary |= {"ci_low": "95% credible: lower", "ci_high": "upper"}
        missing = left_out_notes(self.n, self.left_out)
        return [
            Table.of_attributes("Data", self, sample, missing),
            Table.of_attributes("Posterior", self, summary, [f"Prior: {self.prior}."]),
        ]


@explains_wrong_calls
def posterior_of_mean(
    column: str, data: pd.DataFrame, sigma: float, prior: Belief | None = None
) -> Posterior:
    """Update a prior (flat unless given) for a column's population mean. `sigma` is the scores' SD.

    Example: `arms.posterior_of_mean("iq", pupils, sigma=15, prior=arms.normal_prior(100, 10))`
    """
    if not isinstance(prior, Belief | None):
        raise ArmsError(
            "Make the prior with arms.normal_prior(mean, sd) or arms.flat_prior(), or give the "
            ".curve of an earlier posterior."
        )
    [scores], _ = select(data, [column])
    sigma = require_number("sigma", sigma, above=0)
    return update(prior or Belief(), scores.mean(), len(scores), sigma, len(data) - len(scores))


def update(prior: Belief, sample_mean: float, n: int, sigma: float, left_out: int = 0) -> Posterior:
    """The posterior, from the sample's summary alone."""
    se = sigma / math.sqrt(n)
    precision = prior.spread**-2 + se**-2
    centre = float(prior.centre * prior.spread**-2 + sample_mean * se**-2) / precision
    curve = Belief(centre, precision**-0.5, prior.low, prior.high)
    mean, sd, ci_low, ci_high = _summarize(curve)
    mode = float(min(max(centre, prior.low), prior.high))
    return Posterior(
        prior, curve, n, float(sample_mean), se, mean, mode, sd, ci_low, ci_high, left_out
    )


def _summarize(curve: Belief) -> tuple[float, float, float, float]:
    """The mean, SD and central 95% of a normal curve between its bounds."""
    a, b = curve.standardize(curve.low), curve.standardize(curve.high)
    # Work on the mirror image where that puts the bounds in the lower tail, which is precise.
    side = -1 if a + b > 0 else 1
    a, b = sorted([side * a, side * b])
    area = _log_area(a, b)
    at_a, at_b = (math.exp(_log_bell(z) - area) for z in (a, b))
    shift = at_a - at_b
    variance = 1 + (at_a and a * at_a) - (at_b and b * at_b) - shift**2
    ends = ndtri_exp(np.logaddexp(log_ndtr(a), np.log([0.025, 0.975]) + area))
    low, high = sorted((curve.centre + side * curve.spread * ends).tolist())
    mean = curve.centre + side * curve.spread * shift
    return mean, curve.spread * math.sqrt(max(variance, 0)), low, high
