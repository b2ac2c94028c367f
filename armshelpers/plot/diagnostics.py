"""Plots for judging a regression's assumptions."""

import math

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ..statistics import checks
from ..statistics.arguments import explains_wrong_calls
from ..statistics.columns import as_numbers
from ..statistics.descriptives import shape
from ..statistics.diagnostics import normal_scores, standardized_predicted, vif_among_unrelated
from ..statistics.posterior import normal_density
from ..statistics.regression import Regression, require_regression
from .canvas import BLACK, BLUE, GREY, RED, CourseFigure, new_figure
from .marks import (
    MOST_ROWS,
    brief,
    draw_histogram,
    draw_points,
    label_cases,
    name_rows,
    place_groups,
    shorten,
    span,
)

MOST_PANELS = 20
RESIDUAL = "Standardized residual"


@explains_wrong_calls
def predictors(fit: Regression, *, title: str = "") -> CourseFigure:
    """The outcome against each predictor, one scatterplot each.

    Example: `arms.plot.predictors(fit)`
    """
    design = require_regression(fit).design
    names = design.variables
    shown = names[:MOST_PANELS]
    columns = len(shown) if len(shown) <= 3 else min(4, math.ceil(math.sqrt(len(shown))))
    rows = math.ceil(len(shown) / columns)
    figure, grid = new_figure(
        f"Scatterplots of {design.outcome} against {', '.join(shown)}, for {fit.n:,} cases.",
        rows,
        columns,
        size=(6.8 if columns > 1 else 4.6, 0.9 + rows * (2.3 if columns < 3 else 1.7)),
        sharey=True,
        squeeze=False,
    )
    for axes, name in zip(grid.flat, shown, strict=False):
        if name in design.first_groups:
            x = place_groups(axes, design.data[name], room=66 // columns)
        else:
            x = as_numbers(design.data[name])
            axes.locator_params("x", nbins=3 if columns > 2 else 5)
        draw_points(axes, x, design.y)
        axes.set_xlabel(shorten(name, 72 // columns))
    for axes in grid.flat[len(shown) :]:
        axes.remove()
    figure.supylabel(design.outcome, fontsize="medium")
    more = f" (the first {len(shown)} of {len(names)} predictors)" * (len(shown) < len(names))
    if title or more:
        figure.suptitle((title + more).strip(), x=0.01, ha="left", fontsize=11)
    return figure


def _cases(fit: Regression) -> pd.DataFrame:
    require_regression(fit).design.refuse_perfect(fit.solution, "there are no residuals to plot")
    return fit.cases


def frame_residual_plot(axes: Axes) -> None:
    """A residual plot without its points: the labels, and lines at 0 and at the outlier limits."""
    axes.axhline(0, color=BLACK, lw=1)
    for limit in -checks.RESIDUAL_LIMIT, checks.RESIDUAL_LIMIT:
        axes.axhline(limit, color=GREY, lw=1, ls="--")
    axes.set(xlabel="Standardized predicted value", ylabel=RESIDUAL)


@explains_wrong_calls
def residuals(fit: Regression, *, title: str = "") -> CourseFigure:
    """Standardized residuals against standardized predicted values. Cases past ±3.3 are named.

    Example: `arms.plot.residuals(fit)`
    """
    cases = _cases(fit).assign(x=standardized_predicted(fit)).dropna(subset="std_residual")
    size = cases["std_residual"].abs().to_numpy()
    far = cases.iloc[np.argsort(-size)[: (size > checks.RESIDUAL_LIMIT).sum()]]
    figure, axes = new_figure(
        f"Standardized residuals ({span(cases['std_residual'])}) against standardized predicted "
        f"values for {len(cases):,} cases, with {len(far):,} beyond the dashed lines at ±3.3."
    )
    frame_residual_plot(axes)
    draw_points(axes, cases["x"], cases["std_residual"])
    label_cases(axes, far["x"], far["std_residual"], far.index)
    if hidden := fit.n - len(cases):
        note = f"(not shown: {hidden} with leverage 1 and no standardized residual)"
        axes.set_xlabel(f"{axes.get_xlabel()}\n{note}")
    axes.set_title(title)
    return figure


@explains_wrong_calls
def normality(fit: Regression, *, title: str = "") -> CourseFigure:
    """A histogram of the standardized residuals under a normal curve, and their Q-Q plot.

    Example: `arms.plot.normality(fit)`
    """
    values = np.sort(_cases(fit)["std_residual"].dropna().to_numpy())
    n = len(values)
    figure, (left, right) = new_figure(
        f"Histogram and Q-Q plot of {n:,} standardized residuals, {span(values)}, with skewness "
        f"{brief(round(shape(values)[0], 2))}.",
        columns=2,
    )
    edges = draw_histogram(left, values)
    z = np.linspace(-3.5, 3.5, 141)
    left.plot(z, n * (edges[1] - edges[0]) * normal_density(z, 0, 1), color=BLACK)
    left.set(title="Histogram and normal curve", xlabel=RESIDUAL)
    expected = normal_scores(n)
    right.plot(expected[[0, -1]], expected[[0, -1]], color=BLACK, lw=1)
    draw_points(right, expected, values)
    right.set(title="Q-Q plot", xlabel="Expected under a normal curve", ylabel=RESIDUAL)
    if title:
        figure.suptitle(title)
    return figure


@explains_wrong_calls
def influence(fit: Regression, *, title: str = "") -> CourseFigure:
    """Each case's Cook's distance. The largest carry their row labels.

    Example: `arms.plot.influence(fit)`
    """
    distance = _cases(fit)["cooks_distance"].to_numpy()
    labels, infinite = fit.design.data.index, np.isinf(distance)
    top = np.argsort(-distance.astype(np.float32), kind="stable")[:3]
    figure, axes = new_figure(
        f"Cook's distance for each of {fit.n:,} cases. The largest is "
        f"{'infinite' if infinite.any() else brief(distance[top[0]])}, in row {labels[top[0]]}. "
        f"Cases above 1: {(distance > checks.COOK_LIMIT).sum():,}."
    )
    ceiling = 1.3 * max(checks.COOK_LIMIT, distance[~infinite].max())
    height, place = np.where(infinite, ceiling, distance), np.arange(fit.n) + 1
    stems = np.argsort(-height)[:1000]
    axes.vlines(place[stems], 0, height[stems], color=BLUE, lw=0.8)
    draw_points(axes, place, height)
    if height.max() > checks.COOK_LIMIT / 5:
        axes.axhline(checks.COOK_LIMIT, color=RED, lw=1, ls="--")
        note = "The dashed line is the limit of 1"
    else:
        note = "All are far below the limit of 1"
    top = top[height[top] > height.max() / 10]
    names = [f"row {labels[i]}: ∞" if infinite[i] else labels[i] for i in top]
    label_cases(axes, place[top], height[top], names)
    axes.locator_params("x", integer=True)
    axes.set(
        title=title or note, xlabel="Cases, in the order of the data", ylabel="Cook's distance"
    )
    return figure


def vif_bars(fit: Regression) -> CourseFigure:
    """The VIFs that the multicollinearity check judges, against its two limits."""
    vifs = pd.Series(vif_among_unrelated(fit.design, fit.solution), list(fit.design.columns))
    shown = vifs.round(9).nlargest(MOST_ROWS)
    figure, axes = new_figure(
        f"Bars of the predictors' VIFs. The highest is {brief(shown.iloc[0])}, for "
        f"{shown.index[0]}. Lines mark the limits of 5 and 10.",
        size=(6.8, 1.1 + 0.28 * len(shown)),
    )
    axes.barh(range(len(shown)), shown, height=0.6, color=BLUE)
    for limit, colour, dashes in zip(checks.VIF_LIMITS, (GREY, RED), (":", "--"), strict=True):
        axes.axvline(limit, color=colour, lw=1.2, ls=dashes, zorder=3)
    name_rows(axes, shown.index, "Predictor")
    some = f"; the highest {len(shown)} of {len(vifs)}" * (len(shown) < len(vifs))
    axes.set_xlabel(f"VIF (lines at 5 and 10{some})")
    return figure
