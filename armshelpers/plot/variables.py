"""Plots of the data themselves, before any model is fitted."""

import numpy as np
import pandas as pd

from ..errors import ArmsError
from ..statistics.arguments import explains_wrong_calls
from ..statistics.selection import select
from .canvas import BLUE, RED, CourseFigure, new_figure
from .marks import (
    brief,
    draw_histogram,
    draw_legend,
    draw_line,
    draw_points,
    label_cases,
    place_groups,
    span,
    split,
)

MOST_BINS = 500
MOST_BOXES = 30


@explains_wrong_calls
def histogram(
    x: str,
    data: pd.DataFrame,
    *,
    bins: int | None = None,
    title: str = "",
    xlabel: str | None = None,
) -> CourseFigure:
    """How many cases have each value of column `x`.

    Example: `arms.plot.histogram("height", galton)`
    """
    if bins is not None and not (isinstance(bins, int | np.integer) and 1 <= bins <= MOST_BINS):
        raise ArmsError(f"bins is the number of bars: give a whole number from 1 to {MOST_BINS}.")
    [column], _ = select(data, [x])
    figure, axes = new_figure(
        f"Histogram of {column.name} for {len(column):,} cases. "
        f"The values run {span(column)}, with median {brief(column.median())}."
    )
    draw_histogram(axes, column.to_numpy(), bins)
    axes.set(title=title, xlabel=xlabel or column.name)
    return figure


@explains_wrong_calls
def boxplot(
    y: str,
    data: pd.DataFrame,
    by: str | None = None,
    *,
    title: str = "",
    ylabel: str | None = None,
) -> CourseFigure:
    """The median and quartiles of column `y`, with a box for each group in column `by`.

    Cases more than 1.5 box lengths from the box are dots. The farthest carry their row labels.

    Example: `arms.plot.boxplot("height", galton, by="sex")`
    """
    [column], grouping = select(data, [y], by)
    groups = split(grouping, MOST_BOXES)
    parts = [column.iloc[rows] for rows in groups.values()]
    figure, axes = new_figure("", size=(3.6 if by is None else 6.8, 3.4))
    axes.boxplot(
        parts,
        positions=range(len(parts)),
        widths=0.4,
        showfliers=False,
        patch_artist=True,
        boxprops={"facecolor": f"{BLUE}33", "edgecolor": BLUE},
        medianprops={"color": RED, "linewidth": 2},
    )
    far = pd.concat(_beyond_whiskers(part).assign(box=i) for i, part in enumerate(parts))
    far = far.sort_values("gap", ascending=False, kind="stable")
    draw_points(axes, far["box"], far["value"])
    label_cases(axes, far["box"], far["value"], far.index)
    if grouping is None:
        axes.set_xticks([])
    else:
        place_groups(axes, grouping)
    xlabel = "All cases" if grouping is None else grouping.name
    axes.set(title=title, xlabel=xlabel, ylabel=ylabel or column.name)
    medians = ", ".join(
        brief(part.median()) + ("" if by is None else f" for {level}")
        for level, part in zip(groups, parts, strict=True)
    )
    figure.alt = (
        f"Boxplot of {column.name}{'' if by is None else f' by {xlabel}'}. The median is "
        f"{medians}. Cases beyond the whiskers: {len(far):,} of {len(column):,}."
    )
    return figure


def _beyond_whiskers(values: pd.Series) -> pd.DataFrame:
    low, high = values.quantile([0.25, 0.75])
    reach = 1.5 * (high - low)
    gap = np.maximum(low - reach - values.to_numpy(), values.to_numpy() - (high + reach))
    return pd.DataFrame({"value": values, "gap": gap})[gap > 0]


@explains_wrong_calls
def scatter(
    x: str,
    y: str,
    data: pd.DataFrame,
    by: str | None = None,
    line: bool = False,
    *,
    title: str = "",
    xlabel: str | None = None,
    ylabel: str | None = None,
) -> CourseFigure:
    """Column `y` against column `x`. `line=True` adds each group's own least squares line.

    Example: `arms.plot.scatter("father", "height", galton, by="sex", line=True)`
    """
    [across, up], grouping = select(data, [x, y], by)
    groups = split(grouping)
    figure, axes = new_figure("")
    slopes = []
    for i, (level, rows) in enumerate(groups.items()):
        xs, ys = across.to_numpy()[rows], up.to_numpy()[rows]
        draw_points(axes, xs, ys, i)
        if line and np.ptp(xs) > 0:
            slope = np.cov(xs, ys)[0, 1] / xs.var(ddof=1)
            ends = np.array([xs.min(), xs.max()])
            heights = ys.mean() + slope * (ends - xs.mean())
            draw_line(axes, ends, heights, None if by is None else i)
            slopes.append(brief(slope) + ("" if by is None else f" for {level}"))
    figure.alt = (
        f"Scatterplot of {up.name} ({span(up)}) against {across.name} ({span(across)}) "
        f"for {len(up):,} cases."
    )
    if grouping is not None:
        draw_legend(axes, grouping.name, list(groups), lines=line)
        figure.alt += f" The groups of {grouping.name} are {', '.join(map(str, groups))}."
    if slopes:
        figure.alt += f" The least squares line has slope {', '.join(slopes)}."
    axes.set(title=title, xlabel=xlabel or across.name, ylabel=ylabel or up.name)
    return figure
