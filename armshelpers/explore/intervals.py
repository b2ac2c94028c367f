"""An explorer for how often confidence and credible intervals contain the true mean."""

import numpy as np

from ..plot.canvas import BLACK, BLUE, RED, new_figure
from ..statistics.long_run import repeated_intervals
from ..statistics.posterior import flat_prior, normal_prior
from .base import Explorer
from .controls import Menu, Slider, Steps
from .shapes import Segments

MU, SIGMA, STUDIES, ROUNDS = 107, 15, 100, 20
KINDS = {
    "Confidence interval": flat_prior(),
    "Credible, prior mean 100, SD 30": normal_prior(100, 30),
    "Credible, prior mean 105, SD 3": normal_prior(105, 3),
    "Credible, prior mean 120, SD 3": normal_prior(120, 3),
}


def coverage() -> Explorer:
    """Repeat a study of mean IQ 100 times, and count the intervals that contain the truth."""
    z = np.random.default_rng(19).standard_normal((ROUNDS, STUDIES))
    study = np.arange(1, STUDIES + 1)
    figure, axes = new_figure(
        "The intervals of 100 simulated studies stand side by side, across a line at the true "
        "mean of 107. Those that miss the line are thick and have a cross above them."
    )
    axes.set(xlim=(0, STUDIES + 1), ylim=(78, 138), xlabel="Simulated study", ylabel="Mean IQ")
    hits = Segments(axes, BLUE, 1.2, label="Contains μ")
    misses = Segments(axes, RED, 2.8)
    [crosses] = axes.plot([], [], "x", color=RED, markersize=5, label="Misses μ")
    truth = axes.axhline(MU, color=BLACK, linewidth=1, linestyle="--", label=f"True μ = {MU}")
    figure.legend_above([truth, hits, crosses])

    def redraw(kind: str, n: int, level: int, repeat: int) -> str:
        low, high, long_run = repeated_intervals(
            z[repeat - 1], KINDS[kind], MU, n, SIGMA, level / 100
        )
        hit = (low <= MU) & (high >= MU)
        hits.set_ends(study[hit], low[hit], study[hit], high[hit])
        misses.set_ends(study[~hit], low[~hit], study[~hit], high[~hit])
        crosses.set_data(study[~hit], np.full((~hit).sum(), 136))
        share = f"{long_run:.1%}".replace("100.0%", "over 99.9%")
        return (
            f"μ lies in {hit.sum()} of these {STUDIES} intervals, each {high[0] - low[0]:.1f} "
            f"points wide. In the long run, with μ = {MU}, it lies in "
            f"{'under 0.1%' if long_run < 0.001 else share} of them."
        )

    return Explorer(
        figure,
        redraw,
        [hits, misses, crosses, truth],
        kind=Menu("Interval", list(KINDS), "Confidence interval"),
        n=Steps("Sample size", [10, 20, 30, 50, 100, 200, 500, 1000], 30),
        level=Steps("Level (%)", [50, 80, 90, 95, 99], 95),
        repeat=Slider("Set of 100 studies", 1, ROUNDS, 1),
    )
