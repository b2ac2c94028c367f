"""An explorer for the width of the prior on a regression's slopes."""

import numpy as np

from ..datafiles.bundled import load
from ..display import format_number
from ..plot.canvas import BLACK, BLUE, GREEN, GREY, ORANGE, PURPLE, new_figure
from ..statistics.jzs import DEFAULT_R_SCALE, log_bayes_factor, shrinkage
from ..statistics.least_squares import least_squares
from .base import Explorer
from .controls import Steps
from .shapes import Area

WIDTHS = [0.001, 0.003, 0.01, 0.03, 0.1, 0.2, DEFAULT_R_SCALE, 0.5, 1, 2, 5, 10, 30, 100]
MODELS = {"age + education": (BLUE, "-"), "age": (ORANGE, "--"), "education": (PURPLE, ":")}


def prior_width() -> Explorer:
    """Narrow and widen the prior on the slopes, for the simulated life satisfaction data."""
    adults = load("life_satisfaction")
    fits = [least_squares(adults[name.split(" + ")], adults["satisfaction"]) for name in MODELS]
    n, age, effect = len(adults), fits[1], np.linspace(-2, 2, 401)
    r2, sizes = [fit.r2 for fit in fits], [fit.k for fit in fits]
    factors = np.exp(log_bayes_factor(r2, n, sizes, np.c_[WIDTHS]))
    figure, (left, right) = new_figure(
        "Left, the prior on a slope, with the observed slope of age marked. Right, three models' "
        "Bayes factors against the prior's width: each rises from 1 and then falls below it.",
        columns=2,
        size=(6.8, 3.6),
        width_ratios=[2, 3],
    )
    left.set(xlim=(-2, 2), ylim=(0, 1.7), ylabel="Prior density")
    left.set_xlabel("Slope (error SDs per SD of x)")
    observed = age.b[1] * adults["age"].std() / age.rmse
    left.axvline(observed, color=BLACK, linewidth=1)
    left.text(observed + 0.08, 1.65, "Age, as\nobserved", va="top")
    prior, [outline] = Area(left, GREEN), left.plot([], [], color=GREEN)
    for (name, (colour, dashes)), curve in zip(MODELS.items(), factors.T, strict=True):
        right.loglog(WIDTHS, curve, dashes, color=colour, label=name)
    right.axhline(1, color=GREY, linewidth=1)
    right.set(xlabel="Prior width (r scale)", ylabel="BF₁₀ against the null model")
    for axis, lowest in (right.xaxis, -3), (right.yaxis, -2):
        ticks = 10.0 ** np.arange(lowest, 3)
        axis.set_ticks(ticks, [f"{tick:g}" for tick in ticks])
    right.minorticks_off()
    right.legend(loc="lower left")
    [dots] = right.plot([], [], "o", color=BLACK, markersize=5)

    def redraw(width: float) -> str:
        cauchy = width / (np.pi * (width**2 + effect**2))
        prior.set_curve(effect, cauchy)
        outline.set_data(effect, cauchy)
        here = factors[WIDTHS.index(width)]
        dots.set_data([width] * len(here), here)
        mean = age.b[1] * shrinkage(age.r2, n, age.k, width)
        both, age_alone, education_alone = (format_number(each, 2) for each in here)
        return (
            f"With r scale {width:g}, BF₁₀ is {both} for age + education, {age_alone} for age and "
            f"{education_alone} for education. In the model with age alone, the slope's posterior "
            f"mean is {mean:.3f} points a year (least squares: {age.b[1]:.3f})."
        )

    return Explorer(
        figure,
        redraw,
        [prior, outline, dots],
        width=Steps("Prior width (r scale)", WIDTHS, DEFAULT_R_SCALE),
    )
