"""How numbers and results are shown: tidy tables in a notebook, text in a terminal."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any

from .errors import ArmsError, suggest

if TYPE_CHECKING:
    import pandas as pd

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def steady(value: float) -> float:
    """Drop the last digits, which differ between computers and could tip a half up or down."""
    return float(f"{value:.12g}")


def _power_of_ten(log10: float) -> str:
    exponent = math.floor(log10)
    mantissa = round(steady(10 ** (log10 - exponent)), 2)
    if mantissa >= 10:
        mantissa, exponent = 1.0, exponent + 1
    return f"{mantissa:.2f}×10{str(exponent).translate(SUPERSCRIPTS)}"


def format_number(value: float, decimals: int = 3) -> str:
    """Three decimals, as in JASP, but a small number keeps its digits and never shows as 0.000."""
    value = steady(value)
    size = abs(value)
    if math.isnan(value):
        return ""
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    if size == 0:
        return f"{0:.{decimals}f}"
    if size < 1e-5 or size >= 1e9:
        return ("-" if value < 0 else "") + _power_of_ten(math.log10(size))
    magnitude = math.floor(math.log10(float(f"{size:.2g}")))
    return f"{value:.{max(decimals, 1 - magnitude)}f}"


def format_count(value: float) -> str:
    """A count or degrees of freedom."""
    return "" if math.isnan(value) else f"{value:.0f}"


def format_p(p: float) -> str:
    """A p-value in APA style: .042, or < .001."""
    if math.isnan(p):
        return ""
    text = f"{steady(p):.3f}".removeprefix("0")
    return "< .001" if p < 0.001 else "> .999" if text == "1.000" else text


def format_probability(p: float) -> str:
    """A model's or a term's probability. One that is too small for a float is not shown as 0."""
    return "< 10⁻³⁰⁰" if p < 1e-300 else format_number(p)


def state_p(p: float) -> str:
    """A p-value for a sentence: p = .042, or p < .001."""
    text = format_p(p)
    return f"p {text}" if text.startswith(("<", ">")) else f"p = {text}"


def format_log_bf(log_bf: float, decimals: int = 3) -> str:
    """A Bayes factor, given its natural log: a huge one does not fit in a float."""
    if math.isfinite(log_bf) and abs(log_bf) >= math.log(1e5):
        return _power_of_ten(log_bf / math.log(10))
    return format_number(math.exp(log_bf), decimals)


def format_bf(bf: float) -> str:
    """A Bayes factor that is held as a float, and so may have overflowed or underflowed."""
    if bf == math.inf:
        return "> 10³⁰⁸"
    return format_probability(bf) if bf < 1e-300 else format_log_bf(math.log(bf))


# A statistic reads the same in a result's own tables and in its DataFrames.
FORMATS: dict[Any, Callable[[float], str]] = {
    "p": format_p,
    **dict.fromkeys(["n", "missing", "df", "df1", "df2"], format_count),
    **dict.fromkeys(["bf10", "bf_m", "bf_inclusion", "bf_step"], format_bf),
    **dict.fromkeys(["posterior", "posterior_inclusion"], format_probability),
}
_LOG_BFS = dict.fromkeys(["log_bf10", "log_bf_m", "log_bf_inclusion", "log_bf_step"], format_log_bf)

CI_LABELS = {"ci_low": "95% CI Lower", "ci_high": "95% CI Upper"}


def columns_of(frame: pd.DataFrame) -> dict[str, list[Any]]:
    """Each column as a list. All at once, since pandas is slow to hand out a single column."""
    return dict(zip(frame.columns.tolist(), frame.to_numpy(object).T.tolist(), strict=True))


@dataclass(frozen=True, eq=False)
class Table:
    """The columns of `frame` named in `labels`, under those labels.

    A column is formatted by its entry in `formats` or `FORMATS`, and otherwise by `format_number`.
    A log Bayes factor shows as the Bayes factor. The row labels show unless `index_label` is None.
    A table without row labels may hold a dict of lists, which is much quicker to make.
    """

    title: str
    frame: pd.DataFrame | dict[str, list[Any]]
    labels: Mapping[str, str]
    formats: Mapping[str, Callable[[Any], str]] = field(default_factory=dict)
    notes: Sequence[str] = ()
    index_label: str | None = ""

    @classmethod
    def of_attributes(
        cls, title: str, result: object, labels: Mapping[str, str], notes: Sequence[str] = ()
    ) -> Table:
        """One row, of the attributes of `result` that `labels` names."""
        row = {name: [getattr(result, name)] for name in labels}
        return cls(title, row, labels, notes=notes, index_label=None)

    def _columns(self) -> list[tuple[list[str], bool]]:
        """Each column as its heading and cells, and whether it holds words."""
        columns, formats = [], {**FORMATS, **_LOG_BFS, **self.formats}
        cells = self.frame
        if not isinstance(cells, dict):
            if self.index_label is not None:
                columns.append(([self.index_label, *map(str, cells.index.tolist())], True))
            cells = columns_of(cells)
        for name, label in self.labels.items():
            values = cells[name]
            words = all(isinstance(value, str) for value in values)
            show = self.formats.get(name, str) if words else formats.get(name, format_number)
            columns.append(([label, *map(show, values)], words))
        return columns

    def html(self) -> str:
        cells = [
            [
                f'<{tag} style="{_cell_style(text, words)}">{escape(text)}</{tag}>'
                for tag, text in zip(["th"] + ["td"] * (len(column) - 1), column, strict=True)
            ]
            for column, words in self._columns()
        ]
        head, *body = (f"<tr>{''.join(row)}</tr>" for row in zip(*cells, strict=True))
        notes = "".join(f'<p style="{_NOTE}">{escape(note)}</p>' for note in self.notes)
        return (
            f'<p style="margin:0.8em 0 0.2em"><b>{escape(self.title)}</b></p>'
            f'<table style="margin:0;table-layout:auto"><thead>{head}</thead>'
            f"<tbody>{''.join(body)}</tbody></table>{notes}"
        )

    def text(self) -> str:
        padded = [
            [(str.ljust if words else str.rjust)(text, max(map(len, column))) for text in column]
            for column, words in self._columns()
        ]
        rows = ("  ".join(row).rstrip() for row in zip(*padded, strict=True))
        return "\n".join([self.title, *rows, *self.notes])


def _cell_style(text: str, words: bool) -> str:
    if words and len(text) > 12:
        return "text-align:left;max-width:none"
    return f"text-align:{'left' if words else 'right'};white-space:nowrap"


_NOTE = "font-size:0.9em;margin:0.3em 0 0;max-width:55em"


def as_plain_text(html: str) -> str:
    """Keep Jupyter from reading the $ signs in a user's labels as mathematics."""
    return f'<div class="mathjax_ignore tex2jax_ignore">{html}</div>'


class NoSuchPart(ArmsError, AttributeError):
    """A result was asked for something that it does not have."""


class Result:
    """Shows itself as tables. Subclasses are `@dataclass(frozen=True, repr=False, eq=False)`."""

    def tables(self) -> list[Table]:
        raise NotImplementedError

    if not TYPE_CHECKING:  # or mypy would accept any attribute

        def __getattr__(self, name: str) -> Any:
            parts = [each for each in dir(self) if not each.startswith("_")]
            raise NoSuchPart(f"This result has no '{name}'. {suggest(name, parts)}")

    def _repr_html_(self) -> str:
        return as_plain_text("".join(table.html() for table in self.tables()))

    def __repr__(self) -> str:
        return "\n\n".join(table.text() for table in self.tables())
