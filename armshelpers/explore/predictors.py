"""Explorers for several predictors: holding one constant, and adding useless ones."""

from functools import cache

import numpy as np

from ..datafiles.bundled import load
from ..plot.canvas import BLACK, BLUE, GREY, ORANGE, new_figure
from ..statistics.least_squares import Floats, least_squares
from .base import Explorer
from .controls import Slider, Steps
from .shapes import Area

NEAR = 1000  # dollars
TRUE_R2 = 0.3
MOST_NOISE = 20
SIZES = [30, 50, 100, 300]
SAMPLES = 20


def holding_constant() -> Explorer:
    """Follow prestige along education, among occupations that earn about the same."""
    education, income, prestige = load("prestige")[["education", "income", "prestige"]].to_numpy().T
    alone = least_squares(education, prestige)
    both = least_squares(np.c_[education, income], prestige)
    years = np.array([6.0, 16.5])
    figure, (left, right) = new_figure(
        "Income and prestige against education, with the occupations near one income marked. The "
        "line at that income is flatter than the line that ignores income.",
        columns=2,
        size=(6.8, 3.6),
    )
    left.set(xlim=years, ylim=(0, 27), xlabel="Education (years)", ylabel="Income (1,000 dollars)")
    right.set(xlim=years, ylim=(10, 90), xlabel="Education (years)", ylabel="Prestige (points)")
    for axes, height in (left, income / 1000), (right, prestige):
        axes.plot(education, height, "o", color=GREY, alpha=0.4, markersize=4, markeredgewidth=0)
    right.plot(years, alone.predict(years)[0], "--", color=BLACK, label="Ignoring income")
    [line] = right.plot([], [], color=BLUE, label="At this income")
    band = Area(left, BLUE, 0.15)
    [chosen] = left.plot([], [], "D", color=BLUE, markersize=4, label="Near this income")
    [same] = right.plot([], [], "D", color=BLUE, markersize=4)
    figure.legend_above()

    def redraw(held: int) -> str:
        near = np.abs(income - held) <= NEAR
        band.set_curve(years, (held + NEAR) / 1000, (held - NEAR) / 1000)
        chosen.set_data(education[near], income[near] / 1000)
        same.set_data(education[near], prestige[near])
        intercept, slope = both.b[0] + both.b[2] * held, both.b[1]
        line.set_data(years, intercept + slope * years)
        return (
            f"At {held:,} dollars the model's line has intercept {intercept:z.1f} and slope "
            f"{slope:.2f}; ignoring income, the slope is {alone.b[1]:.2f}. The {near.sum()} marked "
            f"occupations average {education[near].mean():.1f} years of education."
        )

    return Explorer(
        figure,
        redraw,
        [band, chosen, same, line],
        held=Slider("Hold income at (dollars)", 2000, 12000, 4000, 500),
    )


@cache
def noisy_samples() -> tuple[Floats, Floats]:
    """Predictors and outcomes, by sample and case. Only the first predictor is real."""
    draws = np.random.RandomState(4).normal(size=(SAMPLES, max(SIZES), MOST_NOISE + 2))
    x, error = draws[..., 1:], draws[..., 0]
    return x, np.sqrt(TRUE_R2) * x[..., 0] + np.sqrt(1 - TRUE_R2) * error


def noise_predictors() -> Explorer:
    """Add columns of random numbers to a simulated regression, and watch both kinds of R²."""
    x, y = noisy_samples()
    figure, axes = new_figure(
        "R² and adjusted R² against the number of noise predictors, beside the true value."
    )
    axes.set(xlim=(-0.5, MOST_NOISE + 0.5), ylim=(-0.5, 1), xticks=range(0, MOST_NOISE + 1, 2))
    axes.set(xlabel="Noise predictors, beside one real predictor", ylabel="Share explained")
    axes.axhline(0, color=GREY, linewidth=0.5)
    [plain] = axes.plot([], [], "-o", color=ORANGE, markersize=4, label="R²")
    [adjusted] = axes.plot([], [], "-s", color=BLUE, markersize=4, label="Adjusted R²")
    axes.axhline(TRUE_R2, color=BLACK, linestyle="--", linewidth=1, label="Truth in the population")
    figure.legend_above()

    @cache
    def shares(noise: int, n: int, sample: int) -> tuple[float, float]:
        fit = least_squares(x[sample - 1, :n, : noise + 1], y[sample - 1, :n])
        return fit.r2, fit.adjusted_r2

    def redraw(noise: int, n: int, sample: int) -> str:
        counts = range(noise + 1)
        r2, adjusted_r2 = np.transpose([shares(count, n, sample) for count in counts])
        plain.set_data(counts, r2)
        adjusted.set_data(counts, adjusted_r2)
        return (
            f"With {n} simulated people and {noise} noise predictor{'s' * (noise != 1)}, R² is "
            f"{r2[-1]:.2f} and adjusted R² is {adjusted_r2[-1]:z.2f}. In the population the "
            f"predictors explain {TRUE_R2:.2f}, all of it by the real one."
        )

    return Explorer(
        figure,
        redraw,
        [plain, adjusted],
        noise=Slider("Noise predictors", 0, MOST_NOISE, 0),
        n=Steps("Sample size", SIZES, SIZES[0]),
        sample=Slider("Sample number", 1, SAMPLES, 1),
    )
