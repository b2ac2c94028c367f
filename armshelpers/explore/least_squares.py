"""An explorer for fitting a line by hand, with the squared residuals drawn as squares."""

import numpy as np
from matplotlib.collections import PolyCollection

from ..datafiles.bundled import load
from ..plot.canvas import BLACK, BLUE, GREEN, ORANGE, new_figure
from ..statistics.least_squares import Floats, least_squares
from .base import Explorer
from .controls import Slider, Tick
from .shapes import Segments


def ten_sons() -> tuple[Floats, Floats]:
    """Fathers' and sons' heights from ten of Galton's families, few enough to follow by eye."""
    galton = load("galton")
    sons = galton[galton["sex"] == "male"].iloc[24::46]
    return sons["father"].to_numpy(), sons["height"].to_numpy()


def fit_the_line() -> Explorer:
    """Raise and tilt a line until the squares on its residuals are as small as they can be."""
    father, son = ten_sons()
    best, centre, ends = least_squares(father, son), father.mean(), np.array([60.0, 80.0])
    figure, (left, right) = new_figure(
        "Left, ten sons' heights against their fathers', with a line and a square on each "
        "residual. Right, a bar for the squares' total area, and the lowest total possible.",
        columns=2,
        size=(6.8, 3.8),
        width_ratios=[3, 1],
    )
    left.set(xlim=ends, ylim=(64, 79), xticks=range(60, 81, 2), aspect="equal")
    left.set(xlabel="Father's height (inches)", ylabel="Son's height (inches)")
    right.set(xlim=(-1, 1), ylim=(0, 2.7 * best.tss), xticks=[], xlabel="Your line")
    right.set_ylabel("Total area of the squares (SSE)")
    squares = PolyCollection([], facecolors=ORANGE, edgecolors=ORANGE, alpha=0.3)
    left.add_collection(squares)
    residuals, bar = Segments(left, ORANGE, 2), Segments(right, ORANGE, 40)
    [line] = left.plot([], [], color=BLUE, label="Your line")
    [answer] = left.plot(ends, best.predict(ends)[0], "--", color=GREEN)
    [points] = left.plot(father, son, "o", color=BLACK, markersize=5)
    floor = right.axhline(best.sse, linestyle="--", color=GREEN, label="Best possible")
    figure.legend_above([line, floor])

    def redraw(slope: float, lift: float, show: bool) -> str:
        intercept = son.mean() + lift - slope * centre
        predicted = intercept + slope * father
        misses = son - predicted
        # Each square opens away from the line.
        far = father - np.copysign(1, slope) * misses
        corners = [[father, father, far, far], [predicted, son, son, predicted]]
        squares.set_verts(list(np.transpose(corners)))
        residuals.set_ends(father, predicted, father, son)
        line.set_data(ends, intercept + slope * ends)
        bar.set_ends(0, 0, 0, misses @ misses)
        answer.set_visible(show)
        return (
            f"Your line has intercept {intercept:z.1f} and slope {slope:z.2f}. Its residuals add "
            f"up to {misses.sum():z.1f}, and their squares to {misses @ misses:.1f}. "
            f"The lowest possible sum of squares is {best.sse:.1f}."
        )

    return Explorer(
        figure,
        redraw,
        [squares, residuals, line, answer, points, bar, floor],
        slope=Slider("Slope", -0.5, 1.5, 0.0, 0.05),
        lift=Slider("Raise or lower (inches)", -2.0, 2.0, 1.5, 0.25),
        show=Tick("Show the best line"),
    )
