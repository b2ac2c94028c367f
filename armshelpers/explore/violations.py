"""A guessing game: which assumption does this simulated sample break?"""

import numpy as np
from scipy import special

from ..plot.canvas import BLACK, BLUE, new_figure
from ..plot.diagnostics import frame_residual_plot
from ..statistics.diagnostics import normal_scores, z_scores
from ..statistics.least_squares import LeastSquares, least_squares
from .base import Explorer
from .controls import Menu, Slider, Steps

NO_GUESS = "Choose…"
SIGNS = {
    "Nothing wrong": "an even band on the left, and dots near the line on the right",
    "A curve": "a band that bends into a U or an arch on the left",
    "A fan": "a band that is narrow at one end and wide at the other",
    "Skewed errors": "a level band with one sharp and one ragged edge, and a bowed Q-Q plot",
    "An outlier": "one dot far from all the others, in both plots",
}
# Neighbours differ, so a guess left over from the sample before gives no answer away.
ANSWERS = [list(SIGNS)[int(place)] for place in "123042031420134"]


def simulate(kind: str, n: int, seed: int) -> LeastSquares:
    """A straight line fitted to a sample with this kind of fault. Odd seeds mirror the fault."""
    x, error = np.random.default_rng(seed).normal(size=(n, 2)).T
    x = 2 * special.ndtr(x) - 1  # evenly spread from −1 to 1, so that both ends are well filled
    side = (-1) ** seed
    errors = {
        "Nothing wrong": error,
        "A curve": error + side * 5 * x**2,
        "A fan": error * (1.15 + side * x),
        # The 0.02 ends the tail before a lone dot in it could pass for an outlier.
        "Skewed errors": side * np.log(0.02 + special.ndtr(error)),
        "An outlier": np.append(side * 6.5, error[1:]),
    }
    return least_squares(x, 5 * x + errors[kind])


def name_that_violation() -> Explorer:
    """Read the residual plots of a simulated sample, and guess what is wrong with it."""
    figure, (left, right) = new_figure(
        "A simulated sample's standardized residuals, plotted against the standardized predicted "
        "values on the left, and as a Q-Q plot on the right.",
        columns=2,
        sharey=True,
        width_ratios=[3, 2],
    )
    left.set(xlim=(-2.4, 2.4), ylim=(-7, 7), title="Residual plot")
    right.set(xlim=(-3.2, 3.2), title="Q-Q plot", xlabel="Expected under a normal curve")
    frame_residual_plot(left)
    right.axline((0, 0), slope=1, color=BLACK, linewidth=1)
    [band], [quantiles] = (
        axes.plot([], [], "o", color=BLUE, markersize=4, markeredgewidth=0, alpha=0.7)
        for axes in (left, right)
    )

    def redraw(sample: int, guess: str, n: int) -> str:
        answer = ANSWERS[sample - 1]
        fit = simulate(answer, n, sample)
        band.set_data(z_scores(fit.predicted), fit.std_residuals)
        quantiles.set_data(normal_scores(n), np.sort(fit.std_residuals))
        if guess == NO_GUESS:
            return f"What, if anything, is wrong with sample {sample}? Look, then choose a guess."
        if guess == answer:
            return f"Right: sample {sample} has {guess.lower()}. The sign is {SIGNS[guess]}."
        return (
            f"Sample {sample} is not a case of “{guess.lower()}”, which shows as {SIGNS[guess]}. "
            "Look again, and choose another guess."
        )

    return Explorer(
        figure,
        redraw,
        [band, quantiles],
        sample=Slider("Sample number", 1, len(ANSWERS), 1),
        guess=Menu("Your guess", [NO_GUESS, *SIGNS], NO_GUESS),
        n=Steps("Sample size", [20, 50, 150, 300], 150),
    )
