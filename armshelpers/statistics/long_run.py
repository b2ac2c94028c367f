"""What a way of working gives over many repetitions of a study."""

import numpy as np
from scipy.special import ndtr, ndtri, poch

from .apa import ALPHA
from .means import t_log_bf
from .posterior import Belief, update


def repeated_intervals(
    z: np.ndarray, prior: Belief, mu: float, n: int, sigma: float, level: float
) -> tuple[np.ndarray, np.ndarray, float]:
    """The intervals of samples whose means lie z SEs from mu, and the exact long-run coverage.

    The prior has no bounds. A flat one gives the confidence interval.
    """
    typical = update(prior, mu, n, sigma)
    margin = ndtri((1 + level) / 2) * typical.sd
    # The posterior mean follows the sample mean by the data's share of the weight, SD²/SE².
    spread = typical.sd**2 / typical.se
    centres, bias = typical.mean + spread * z, typical.mean - mu
    coverage = ndtr((margin - bias) / spread) - ndtr((-margin - bias) / spread)
    return centres - margin, centres + margin, float(coverage)


def predicted_t(t: np.ndarray, n1: int, n2: int, r_scale: float) -> tuple[np.ndarray, np.ndarray]:
    """The density of t under H0 and under H1, whose ratio is the Bayes factor."""
    df = n1 + n2 - 2
    null = poch(df / 2, 0.5) / np.sqrt(df * np.pi) * (1 + t**2 / df) ** (-(df + 1) / 2)
    return null, null * np.exp(t_log_bf(t, n1, n2, r_scale))


def running_z(batches: np.ndarray) -> np.ndarray:
    """The z of all data so far, from the z of each equally large batch along the first axis."""
    return (batches.cumsum(axis=0).T / np.sqrt(np.arange(1, len(batches) + 1))).T


def reported_p(z: np.ndarray) -> np.ndarray:
    """Each study's smallest two-sided p, at its first significant look or else at its last.

    `z` is arranged by look, then by test, then by study.
    """
    critical = ndtri(1 - ALPHA / 2)
    reported = np.zeros(z.shape[-1])
    for look in z:
        reported = np.where(reported > critical, reported, np.abs(look).max(axis=0))
    return 2 * ndtr(-reported)
