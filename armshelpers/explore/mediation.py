"""An explorer for mediation: a difference between two groups, split into its two paths."""

import numpy as np

from ..plot.canvas import BLACK, BLUE, GREEN, GREY, ORANGE, PURPLE, new_figure
from ..statistics.least_squares import factorize
from ..statistics.mediation import path_estimates
from .base import Explorer
from .controls import Slider
from .shapes import Segments

PER_GROUP = 30
PARTS = ["indirect", "direct", "total"]


def paths() -> Explorer:
    """Set the three paths of a made-up experiment, and see what they do to its two groups."""
    treated = np.repeat([0, 1], PER_GROUP)
    # Noise that is exactly unrelated to the groups, so that the data show the paths as set.
    draws = np.random.default_rng(4).normal(size=(2, len(treated)))
    noise = factorize(np.column_stack([treated, *draws])).q[:, 1:].T * [[4], [2.5]]
    figure, (left, right) = new_figure(
        "Left, outcome against mediator in a control group and a treated group, with parallel "
        "lines. The step between their means has an indirect part, along the control group's "
        "line, and a direct part, between the lines. Right, both parts and their total as bars.",
        columns=2,
        width_ratios=[2, 1],
        sharey=True,
    )
    left.set(xlim=(-3.5, 3.5), ylim=(-4.2, 4.2), xlabel="Mediator", ylabel="Outcome")
    right.set(xlim=(-0.6, 2.6), xlabel="Treated minus control")
    right.set_xticks(range(3), PARTS)
    right.axhline(0, color=GREY, linewidth=1)
    clouds = [
        left.plot([], [], marker, color=colour, markersize=4, alpha=0.5, label=label)[0]
        for marker, colour, label in [("o", BLUE, "Control"), ("^", ORANGE, "Treated")]
    ]
    lines = [Segments(left, BLUE, 1.2), Segments(left, ORANGE, 1.2, linestyle="--")]
    steps = [Segments(left, GREEN, 4), Segments(left, PURPLE, 4)]
    [means] = left.plot([], [], "D", color=BLACK, markersize=6, label="Group means")
    bars = [Segments(right, colour, 26) for colour in (GREEN, PURPLE, BLACK)]
    figure.legend_above()

    def redraw(a: float, b: float, direct: float) -> str:
        mediator = a * treated + noise[0]
        outcome = b * mediator + direct * treated + noise[1]
        found = path_estimates(treated, mediator, outcome)
        indirect, gap, total = (round(found[part], 2) + 0.0 for part in PARTS)  # never -0.00
        for group, (cloud, line) in enumerate(zip(clouds, lines, strict=True)):
            cloud.set_data(mediator[treated == group], outcome[treated == group])
            line.set_ends(-4, group * gap - 4 * b, 4, group * gap + 4 * b)
        steps[0].set_ends(0, 0, a, indirect)
        steps[1].set_ends(a, indirect, a, total)
        means.set_data([0, a], [0, total])
        for place, height in enumerate([indirect, gap, total]):
            bars[place].set_ends(place, 0, place, height)
        return (
            f"The indirect path is a × b = {indirect:.2f} and the direct path is {gap:.2f}. "
            f"Their total, the treated group's mean outcome minus the control group's, is "
            f"{total:.2f}."
        )

    return Explorer(
        figure,
        redraw,
        [*clouds, *lines, *steps, means, *bars],
        a=Slider("a: treatment → mediator", -2.0, 2.0, 1.5, 0.1),
        b=Slider("b: mediator → outcome", -1.0, 1.0, 0.8, 0.1),
        direct=Slider("Direct path", -1.0, 1.0, 1.0, 0.1),
    )
