"""The marks that several plots share: points, groups, case labels and histograms."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from ..errors import ArmsError
from ..statistics.groups import level_name, number_groups
from .canvas import BLACK, BLUE, COLOURS, GREY

MARKERS = ["o", "^", "s", "D", "v", "P", "X", "*"]
DASHES: list[Any] = ["-", "--", "-.", ":"] * 2
MOST_LABELS = 5
MOST_ROWS = 40
CROWD = 2000  # From this many points on, they are drawn as a shaded cloud.


def brief(value: float) -> str:
    """A number for a label: four significant digits or all whole ones, and no rounding dust."""
    if abs(value) >= 1000:
        return f"{value:.0f}"
    return np.format_float_positional(round(float(value), 10) + 0.0, 4, fractional=False, trim="-")


def span(values: ArrayLike) -> str:
    return f"from {brief(np.min(values))} to {brief(np.max(values))}"


def shorten(label: object, most: int = 28) -> str:
    text = level_name(label)
    # The end stays, since that is often where names differ.
    return text if len(text) <= most else f"{text[: most - 5]}…{text[-4:]}"


def wrap(label: str, width: int = 24) -> str:
    return textwrap.fill(label, width, max_lines=3, placeholder="…")


def split(groups: pd.Series | None, most: int = len(MARKERS)) -> dict[Any, Any]:
    """Each group that occurs, in order, with the positions of its rows. None is one group."""
    if groups is None:
        return {"": slice(None)}
    levels, places = number_groups(groups)
    if len(levels) > most:
        raise ArmsError(
            f"'{groups.name}' has {len(levels)} different values, and this plot can "
            f"tell {most} groups apart. Choose a column with a few groups, or filter the rows."
        )
    return {level: np.flatnonzero(places == i) for i, level in enumerate(levels)}


def draw_points(axes: Axes, x: ArrayLike, y: ArrayLike, group: int | None = 0) -> None:
    """Points in a group's colour and shape, or grey for None. In a crowd, lone points stand out."""
    x, y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    colour = GREY if group is None else COLOURS[group]
    look: dict[str, Any] = {"color": colour, "marker": MARKERS[group or 0], "ls": "", "mew": 0}
    if len(x) < CROWD:
        axes.plot(x, y, ms=6 if len(x) < 200 else 4, alpha=0.75 if len(x) < 200 else 0.5, **look)
        return
    across, up = (((v - v.min()) / (np.ptp(v) or 1) * 59).astype(int) for v in (x, y))
    cell = across * 60 + up
    lone = np.bincount(cell)[cell] <= 2
    fade = max(0.02, 0.4 * (CROWD / len(x)) ** 0.5)
    axes.plot(x[~lone], y[~lone], ms=3, alpha=fade, **look)
    axes.plot(x[lone], y[lone], ms=3, alpha=0.6, **look)


def draw_line(axes: Axes, x: ArrayLike, y: ArrayLike, group: int | None = None) -> None:
    """A fitted line, in a group's colour and dashes, on a white edge that lifts it off a crowd."""
    axes.plot(x, y, color="white", lw=3.5, zorder=3)
    colour = BLACK if group is None else COLOURS[group]
    axes.plot(x, y, color=colour, ls=DASHES[group or 0], zorder=4)


def draw_legend(
    axes: Axes, title: object, levels: Sequence[object], lines: bool, points: bool = True
) -> None:
    """A key to the groups, beside the plot so that it hides nothing."""
    keys = [
        Line2D([], [], color=COLOURS[i], marker=MARKERS[i] * points, ls=DASHES[i] if lines else "")
        for i in range(len(levels))
    ]
    names = [shorten(level, 20) for level in levels]
    where: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1), "handlelength": 3}
    axes.legend(keys, names, title=shorten(title, 20), **where)


def label_cases(axes: Axes, x: ArrayLike, y: ArrayLike, labels: Sequence[object]) -> None:
    """Name the first few points, moving a name that would overlap an earlier one."""
    axes.autoscale_view()
    points = np.column_stack([x, y])[:MOST_LABELS]
    taken: list[np.ndarray] = []
    for point, label in zip(points, labels, strict=False):
        place = axes.transLimits.transform(point)
        side, spot = -1 if place[0] > 0.8 else 1, place
        while any((abs(spot - other) < (0.16, 0.06)).all() for other in taken):
            spot = spot + (0, -0.03 if place[1] > 0.5 else 0.03)
        taken.append(spot)
        axes.annotate(
            f"row {label}" if isinstance(label, int | np.integer) else shorten(label, 20),
            tuple(point),
            xytext=tuple(spot + (0.035 * side, 0)),
            textcoords="axes fraction",
            arrowprops={"arrowstyle": "-", "lw": 0.6, "shrinkA": 0, "relpos": (side < 0, 0.5)},
            ha="left" if side > 0 else "right",
            va="center",
            fontsize=9,
            color=BLACK,
            bbox={"fc": "white", "ec": "none", "alpha": 0.8, "pad": 0.5},
        )


def _round_edges(values: np.ndarray) -> np.ndarray:
    """Bars of a round width: any other width makes a comb of values that were rounded."""
    low, high = values.min(), values.max()
    count = int(np.clip(3 * len(values) ** (1 / 3), 6, 80))
    edges = np.array(MaxNLocator(count, steps=[1, 2, 5, 10]).tick_values(low, high))
    if low == high or (edges[1] - edges[0] <= 1 and (values == values.round()).all()):
        return np.arange(low - 0.5, high + 1)
    width = edges[1] - edges[0]
    # A value on an edge belongs to the bar on its right, whatever floating point makes of it.
    edges = np.append(edges, edges[-1] + width) - 1e-9 * width
    return edges[: np.searchsorted(edges, high, side="right") + 1]


def draw_histogram(axes: Axes, values: np.ndarray, bins: int | None = None) -> np.ndarray:
    """Draw the bars and return their edges."""
    edges = _round_edges(values) if bins is None else np.histogram_bin_edges(values, bins)
    counts, _ = np.histogram(values, edges)
    axes.bar(edges[:-1], counts, np.diff(edges), align="edge", color=BLUE, ec="white", lw=0.5)
    # A bar of one case beside bars of thousands has no height to see, so it gets a tick.
    faint = (counts > 0) & (counts < counts.max() / 100)
    centres = (edges[:-1] + edges[1:]) / 2
    axes.plot(centres[faint], counts[faint], "|", color=BLUE, ms=8)
    axes.locator_params(integer=True, min_n_ticks=3)
    axes.set_ylabel("Number of cases")
    return edges


def name_rows(axes: Axes, labels: Sequence[object], heading: str) -> None:
    """Label the rows of a horizontal chart, with the first at the top."""
    axes.set_yticks(range(len(labels)), [shorten(label) for label in labels])
    axes.set(ylim=(len(labels) - 0.5, -0.5), ylabel=heading)


def place_groups(axes: Axes, groups: pd.Series, room: int = 60) -> np.ndarray:
    """Put groups along an x-axis that has `room` for so many letters. Gives each row's place."""
    levels, places = number_groups(groups)
    names = [shorten(level, 16) for level in levels]
    crowded = len(names) * (max(map(len, names)) + 1) > room
    step = math.ceil(2 * len(names) / room)
    axes.set_xticks(range(0, len(names), step), names[::step], rotation=90 if crowded else 0)
    axes.set_xlim(-0.5, len(names) - 0.5)
    return places.astype(float)
