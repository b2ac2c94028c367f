"""An explorer for what one case can do to a regression."""

import numpy as np

from ..plot.canvas import BLACK, BLUE, GREY, RED, new_figure
from ..statistics.checks import COOK_LIMIT, RESIDUAL_LIMIT
from ..statistics.least_squares import Floats, least_squares
from .base import Explorer
from .controls import Slider, Steps

INTERCEPT, SLOPE = 30, 2.5
SIZES = [8, 12, 20, 50, 100, 200]


def classmates(count: int) -> tuple[Floats, Floats]:
    """Simulated hours and scores. Whatever their number, they have the same mean and line."""
    rng = np.random.default_rng(4)
    hours = np.linspace(2, 10, count)
    noise = least_squares(hours, rng.normal(size=count))
    return hours, INTERCEPT + SLOPE * hours + 5 * noise.residuals / noise.rmse


def move_one_point() -> Explorer:
    """Move one simulated student, and watch the residual, the leverage and Cook's distance."""
    others, ends = {n: classmates(n - 1) for n in SIZES}, np.array([-1, 21])
    figure, axes = new_figure(
        "Test scores against hours of study for simulated students, one of whom can be moved. "
        "A solid line is fitted with that student, and a dashed line without."
    )
    axes.set(xlim=ends, ylim=(-4, 104), xticks=range(0, 21, 2))
    axes.set(xlabel="Hours of study", ylabel="Test score")
    [cloud] = axes.plot([], [], "o", color=BLUE, markersize=5, markeredgewidth=0, alpha=0.7)
    [without] = axes.plot(ends, INTERCEPT + SLOPE * ends, "--", color=GREY, label="Line without")
    [line] = axes.plot([], [], color=BLACK, label="Line with")
    [stem] = axes.plot([], [], ":", color=RED, label="Residual")
    [point] = axes.plot([], [], "D", color=RED, markersize=8, label="Your student")
    figure.legend_above([point, stem, line, without])

    def redraw(hours: float, score: float, n: int) -> str:
        x, y = others[n]
        fit = least_squares(np.append(x, hours), np.append(y, score))
        residual, cook = fit.std_residuals[-1], fit.cooks_distance[-1]
        cloud.set_data(x, y)
        line.set_data(ends, fit.b[0] + fit.b[1] * ends)
        stem.set_data([hours, hours], [fit.predicted[-1], score])
        point.set_data([hours], [score])
        return (
            f"The standardized residual is {residual:z.2f} "
            f"({'beyond' if abs(residual) > RESIDUAL_LIMIT else 'within'} ±3.3), the leverage "
            f"{fit.leverage[-1]:.3f} (the average is {fit.leverage.mean():.3f}) and Cook's "
            f"distance {cook:.2f} ({'above' if cook > COOK_LIMIT else 'not above'} 1). "
            f"The slope is {fit.b[1]:z.2f} with this student and {SLOPE:.2f} without."
        )

    return Explorer(
        figure,
        redraw,
        [cloud, line, stem, point],
        hours=Slider("Hours of study", 0, 20, 6),
        score=Slider("Test score", 0, 100, 55),
        n=Steps("Sample size", SIZES, 20),
    )
