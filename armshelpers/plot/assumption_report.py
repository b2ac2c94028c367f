"""A regression's assumptions: each verdict beside the plot that it rests on."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from html import escape

import pandas as pd

from ..display import Table, as_plain_text
from ..statistics import checks
from ..statistics.arguments import explains_wrong_calls
from ..statistics.regression import Regression, require_regression
from . import diagnostics
from .canvas import CourseFigure

MOST_LISTED = 10
_CASE_LABELS = {
    "predicted": "Predicted",
    "residual": "Residual",
    "std_residual": "Std. Residual",
    "leverage": "Leverage",
    "cooks_distance": "Cook's Distance",
}
_CAUTION = (
    "The numbers catch common patterns only, and one violation can set off several checks. "
    "Look at each plot before you decide."
)


@dataclass(frozen=True, repr=False, eq=False)
class Assumptions:
    """`table` has a row per assumption. `outliers` has the cases past either limit."""

    fit: Regression
    table: pd.DataFrame
    outliers: pd.DataFrame

    @cached_property
    def figures(self) -> dict[str, CourseFigure]:
        """The plot for each assumption that has one."""
        plots = {"Linearity": diagnostics.predictors}
        if not self.fit.perfect:
            plots["Outliers"] = diagnostics.influence
            plots["Homoscedasticity"] = diagnostics.residuals
            plots["Normality"] = diagnostics.normality
        figures = {name: plot(self.fit) for name, plot in plots.items()}
        if self.table.loc["Multicollinearity", "value"]:
            figures["Multicollinearity"] = diagnostics.vif_bars(self.fit)
        return figures

    def _sections(self) -> Iterator[tuple[str, str, list[str]]]:
        """Each assumption's name, heading and paragraphs."""
        for name, status, value, verdict, rule in self.table.itertuples():
            paragraphs = [f"{value} {verdict}".strip(), f"Rule of thumb: {rule}"]
            yield name, f"{name}: {status.lower()}", paragraphs

    def _outlier_table(self) -> Table:
        listed, notes = self.outliers.head(MOST_LISTED), []
        if (count := len(self.outliers)) > MOST_LISTED:
            notes = [f"The {MOST_LISTED} most influential of {count:,}. .outliers has them all."]
        return Table("Casewise Diagnostics", listed, _CASE_LABELS, notes=notes, index_label="Row")

    def _repr_html_(self) -> str:
        parts = [f"<p><b>Assumptions: {escape(self.fit.formula)}</b></p><p>{_CAUTION}</p>"]
        for name, heading, paragraphs in self._sections():
            parts.append(f'<p style="margin:1.4em 0 0.2em"><b>{heading}</b></p>')
            for text in paragraphs:
                parts.append(f'<p style="margin:0.3em 0;max-width:55em">{escape(text)}</p>')
            if name in self.figures:
                parts.append(self.figures[name].html())
            if name == "Outliers" and len(self.outliers):
                parts.append(self._outlier_table().html())
        return as_plain_text("".join(parts))

    def __repr__(self) -> str:
        lines = [f"Assumptions: {self.fit.formula}", _CAUTION]
        for name, heading, paragraphs in self._sections():
            lines += ["", heading, *paragraphs]
            if name == "Outliers" and len(self.outliers):
                lines.append(self._outlier_table().text())
        return "\n".join(lines)


@explains_wrong_calls
def assumptions(fit: Regression) -> Assumptions:
    """Check a regression's assumptions, each with its plot, rule of thumb and verdict.

    Example: `arms.assumptions(arms.regress("weight ~ height", arms.load("davis")))`
    """
    found = checks.run_checks(require_regression(fit))
    table = pd.DataFrame([asdict(check) for check in found.values()], index=list(found))
    return Assumptions(fit, table.assign(rule=checks.RULES), checks.flagged_cases(fit))
