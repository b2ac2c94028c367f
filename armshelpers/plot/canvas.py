"""The one style of the course, and the figure that every plot and explorer draws on."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from io import BytesIO
from typing import Any

import matplotlib as mpl
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
BLUE, ORANGE, GREEN, RED = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PURPLE, SKY, GREY, BLACK = "#CC79A7", "#56B4E9", "#777777", "#222222"
COLOURS = [BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GREY, BLACK]

STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "font.size": 10,
    "legend.frameon": False,
    "lines.linewidth": 2,
    # A column called "price ($)" is not a formula.
    "text.parse_math": False,
}
mpl.rcParams.update(STYLE)

SCREEN_DPI = 100


class CourseFigure(Figure):
    """A matplotlib figure that shows itself in a notebook, with its alternative text."""

    alt = ""

    def legend_above(self, handles: Sequence[Artist] | None = None) -> None:
        """A key in one row above the plots, for `handles` or else for all that has a label."""
        handles = handles or [h for axes in self.axes for h in axes.get_legend_handles_labels()[0]]
        self.legend(handles=handles, loc="outside upper center", ncols=len(handles))

    def png(self) -> bytes:
        # savefig would go through the whole figure twice: for the layout, and for the picture.
        picture, dpi = BytesIO(), self.dpi
        self.dpi = 1.5 * SCREEN_DPI
        try:
            FigureCanvasAgg(self).print_png(picture, metadata={"Software": None})
        finally:
            self.dpi = dpi
        return picture.getvalue()

    def html(self, png: bytes | None = None) -> str:
        # JupyterLab gives a plain image output no alt attribute, so the picture goes in as HTML.
        return (
            f'<img alt="{escape(self.alt)}" width="{self.get_figwidth() * SCREEN_DPI:.0f}" '
            f'src="data:image/png;base64,{b64encode(png or self.png()).decode()}">'
        )

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        png = self.png()
        return {
            "text/html": self.html(png),
            "image/png": b64encode(png).decode(),
            "text/plain": f"Figure: {self.alt}",
        }


def new_figure(
    alt: str,
    rows: int = 1,
    columns: int = 1,
    size: tuple[float, float] = (6.8, 3.4),
    **subplots: Any,
) -> tuple[CourseFigure, Any]:
    """A figure and its axes, as from `pyplot.subplots`. `alt` says what the picture shows."""
    # White in every theme, so that the dark labels stay legible.
    figure = CourseFigure(figsize=size, dpi=SCREEN_DPI, layout="constrained", facecolor="white")
    FigureCanvasAgg(figure)
    figure.alt = alt
    return figure, figure.subplots(rows, columns, **subplots)
