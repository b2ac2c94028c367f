"""The Jeffreys-Zellner-Siow Bayes factor of a regression against the intercept-only model.

With k columns and g ~ InvGamma(1/2, n·r²/2),
BF = E[(1 + g)^((n − 1 − k)/2) · (1 + g(1 − R²))^(−(n − 1)/2)], by the trapezoid rule in log g.
"""

from collections.abc import Iterator
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import ArmsError
from .least_squares import Floats

DEFAULT_R_SCALE = 0.354
_BATCH = 2048  # models integrated at once


def log_bayes_factor(
    r2: ArrayLike, n: ArrayLike, k: ArrayLike, r_scale: ArrayLike = DEFAULT_R_SCALE
) -> Floats:
    """The natural log of BF10 for a model with k columns. All four arguments broadcast.

    >>> round(float(log_bayes_factor(0.5, n=5, k=1)), 4)
    0.067
    """
    r2, n, k, r_scale = np.broadcast_arrays(r2, n, k, r_scale)
    unexplained = 1 - r2.ravel().astype(float)
    result = np.empty(r2.size)
    for size, scale in set(zip(n.ravel().tolist(), r_scale.ravel().tolist(), strict=True)):
        rows = ((n == size) & (r_scale == scale)).ravel()
        result[rows] = log_bf_of_models(unexplained[rows], size, k.ravel()[rows], scale)
    return result.reshape(r2.shape)[()]


def log_bf_of_models(unexplained: Floats, n: int, k: NDArray[np.int_], r_scale: float) -> Floats:
    """As `log_bayes_factor`, from 1 − R², which keeps its digits when R² is nearly 1."""
    result = np.where(unexplained <= 0, np.inf, np.nan)
    for rows, log_bf, _, _ in integrate(unexplained, n, k, r_scale):
        result[rows] = log_bf
    return np.where(k == 0, 0.0, result)


def shrinkage(r2: float, n: int, k: int, r_scale: float) -> float:
    """In one model, the slopes' posterior means over their least squares values: E[g/(1 + g)]."""
    [(_, _, g, weights)] = integrate(np.array([1 - r2]), n, np.array([k]), r_scale)
    return float(weights[0] @ (g / (1 + g)))


def integrate(
    unexplained: Floats, n: int, k: NDArray[np.int_], r_scale: float
) -> Iterator[tuple[NDArray[np.intp], Floats, Floats, Floats]]:
    """For each batch of models: their rows, log BF, a grid of g, and the posterior on that grid."""
    if not isinstance(r_scale, Real) or not 1e-6 <= r_scale <= 1e6:
        raise ArmsError(
            f"r_scale is the width of the prior: a number between 0.000001 and 1000000, not "
            f"{r_scale!r}. JASP's default is {DEFAULT_R_SCALE}."
        )
    rate = n * r_scale**2 / 2
    for size in np.unique(k):
        group = np.flatnonzero((k == size) & (unexplained > 0))
        for start in range(0, len(group), _BATCH):
            rows = group[start : start + _BATCH]
            log_g, step = _grid(unexplained[rows].min(), n, size, rate)
            g = np.exp(log_g)
            log_prior = (np.log(rate / np.pi) - log_g) / 2 - rate / g
            height = np.log1p(np.outer(unexplained[rows], g)) * (-(n - 1) / 2)
            height += (n - 1 - size) / 2 * np.log1p(g) + log_prior
            peak = height.max(axis=1, keepdims=True)
            weights = np.exp(np.maximum(height - peak, -200))  # underflow is slow
            total = weights.sum(axis=1, keepdims=True)
            yield rows, (peak + np.log(total * step)).ravel(), g, weights / total


def _grid(unexplained: float, n: int, k: int, rate: float) -> tuple[Floats, float]:
    """The integrand is close to g^(−shape)·exp(−c/g), with c between `rate` and `largest`."""
    shape = (k + 1) / 2
    largest = rate + n / (2 * unexplained)
    step = 0.65 / np.sqrt(shape + 1)
    low, high = np.log(rate / (25 + 3 * shape)), np.log(largest / shape) + 1 + 20 / shape
    return np.arange(low, high, step), step
