"""Comparing regressions of one outcome: nested, in steps, or not nested at all."""

from dataclasses import dataclass
from itertools import combinations, compress, pairwise

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..display import Result, Table, columns_of
from ..errors import ArmsError
from .apa import listed
from .arguments import explains_wrong_calls
from .design import Design
from .frames import Frame
from .jzs import DEFAULT_R_SCALE, log_bf_of_models
from .least_squares import LeastSquares, without_dust
from .regression import Regression, regress

_MODELS = {
    "n": "N",
    "r2": "R²",
    "adjusted_r2": "Adjusted R²",
    "aic": "AIC",
    "bic": "BIC",
    "log_bf10": "BF₁₀",
}
_STEPS = {
    "delta_r2": "R² Change",
    "f_change": "F Change",
    "df1": "df1",
    "df2": "df2",
    "p": "p",
    "partial_r2": "Partial R²",
    "log_bf_step": "BF for the step",
}
# Each criterion's name in a sentence, and whether higher (1) or lower (-1) is better.
_CRITERIA = {
    "adjusted_r2": ("adjusted R²", 1),
    "aic": ("AIC", -1),
    "bic": ("BIC", -1),
    "log_bf10": ("the Bayes factor", 1),
}


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Result):
    """Models side by side. `fits` are the models as fitted to the cases they share."""

    fits: tuple[Regression, ...]
    table: Frame
    notes: tuple[str, ...]  # on refitting, and on neighbours that get no F test

    @property
    def preferred(self) -> dict[str, list[str]]:
        """For each criterion, the model that it prefers, or several if they tie."""
        columns, models = columns_of(self.table), self.table.index.tolist()
        preferred = {}
        for column, (criterion, sign) in _CRITERIA.items():
            scores = sign * np.array(columns[column])
            preferred[criterion] = list(compress(models, scores >= scores.max() - 1e-9))
        return preferred

    @property
    def verdict(self) -> str:
        """A sentence on which model the criteria prefer."""
        backers: dict[str, list[str]] = {}
        for criterion, models in self.preferred.items():
            winner = models[0] if len(models) == 1 else f"{listed(models)} equally"
            backers.setdefault(winner, []).append(criterion)
        if len(backers) == 1:
            return f"Adjusted R², AIC, BIC and the Bayes factor all prefer {next(iter(backers))}."
        camps = (
            f"{listed(names)} {'prefer' if len(names) > 1 else 'prefers'} {model}"
            for model, names in backers.items()
        )
        return f"The criteria disagree: {'; '.join(camps)}."

    def tables(self) -> list[Table]:
        notes = ["Lower AIC and BIC are better. BF₁₀ is against the intercept-only model."]
        notes += [*self.notes, self.verdict]
        models = self.table.assign(formula=[fit.formula for fit in self.fits])
        tables = [Table("Model Comparison", models, {"formula": "Formula"} | _MODELS, notes=notes)]
        if len(tested := np.flatnonzero(self.table["df1"].notna())):
            names = [f"Model {row} to Model {row + 1}" for row in tested]
            tables.append(Table("Nested Steps", self.table.take(tested).set_axis(names), _STEPS))
        return tables


@explains_wrong_calls
def compare(*fits: Regression) -> Comparison:
    """Compare models of one outcome, on the cases that they share.

    Where a model is nested in the next, that step gets an F test and a Bayes factor.

    Example: `arms.compare(arms.regress("y ~ age", data), arms.regress("y ~ age + hours", data))`
    """
    if len(fits) == 1 and isinstance(fits[0], list | tuple):
        fits = tuple(fits[0])
    if len(fits) < 2 or not all(isinstance(fit, Regression) for fit in fits):
        raise ArmsError("compare needs two or more results of arms.regress: compare(fit1, fit2).")
    shared = _on_shared_cases(fits)
    solutions = [fit.solution for fit in shared]
    for fit in shared:
        fit.design.refuse_perfect(fit.solution, "no criterion can be calculated")
    unexplained = np.array([each.sse / each.tss for each in solutions])
    sizes = np.array([each.k for each in solutions])
    log_bf = log_bf_of_models(unexplained, shared[0].n, sizes, DEFAULT_R_SCALE)
    steps = np.full((len(fits), len(_STEPS)), np.nan)
    notes = []
    if any(fit.n != shared[0].n for fit in fits):
        notes.append(f"The models were refitted to the {shared[0].n} cases that they share.")
    for row, (above, below) in enumerate(pairwise(solutions), start=1):
        if reason := _why_no_test(above, below):
            notes.append(f"Models {row} and {row + 1} {reason}.")
        else:
            steps[row] = *_step(above, below), log_bf[row] - log_bf[row - 1]
    columns: dict[str, ArrayLike] = {
        name: log_bf if name == "log_bf10" else np.array([getattr(fit, name) for fit in shared])
        for name in _MODELS
    }
    columns |= dict(zip(_STEPS, steps.T, strict=True))
    with np.errstate(over="ignore"):
        columns["bf_step"] = np.exp(columns["log_bf_step"])
    table = Frame(columns, index=[f"Model {number + 1}" for number in range(len(fits))])
    return Comparison(shared, table, tuple(notes))


def _why_no_test(above: LeastSquares, below: LeastSquares) -> str:
    """Empty if `below` adds something to all that `above` has."""
    small, large = (above, below) if above.k <= below.k else (below, above)
    if not _lies_within(small, large):
        return "are not nested, so there is no F test"
    if above.k == below.k:
        return "make the same predictions, so there is no F test"
    return "are nested: put the smaller first to get the F test" if above.k > below.k else ""


def _step(small: LeastSquares, large: LeastSquares) -> tuple[float, ...]:
    gained = without_dust(small.residuals @ large.q, large.dust)
    ss, df = float(gained @ gained), large.k - small.k
    f, p = large.f_test(ss, df)
    return ss / large.tss, float(f), df, large.df, float(p), ss / small.sse


def _lies_within(small: LeastSquares, large: LeastSquares) -> bool:
    """Judged on the numbers, so that a sum score is nested in its items, and x in center(x)."""
    columns = small.r.T @ small.q.T  # centred, of unit length, and one to a row
    outside = columns - (columns @ large.q) @ large.q.T
    return bool((np.linalg.norm(outside, axis=1) < 1e-9).all())


def _on_shared_cases(fits: tuple[Regression, ...]) -> tuple[Regression, ...]:
    designs = [fit.design for fit in fits]
    if other := [d for d in designs if d.response.expression != designs[0].response.expression]:
        raise ArmsError(
            f"These models have different outcomes, '{designs[0].outcome}' and "
            f"'{other[0].outcome}', so their fit cannot be compared. Give them the same outcome."
        )
    tables = _shared_rows(designs)
    for first, second in combinations(tables, 2):
        for name in first.columns:
            if name in second and (first[name].to_numpy() != second[name].to_numpy()).any():
                raise _different_data(f"the values of '{name}' differ")
    return tuple(
        fit if table.index.equals(fit.design.data.index) else regress(fit.formula, table)
        for fit, table in zip(fits, tables, strict=True)
    )


def _shared_rows(designs: list[Design]) -> list[pd.DataFrame]:
    """Rows are matched by position if the tables had the same labels, and otherwise by label."""
    if all(each.source_index.equals(designs[0].source_index) for each in designs):
        shared = np.logical_and.reduce([each.kept for each in designs])
        tables = [each.data if shared.all() else each.data[shared[each.kept]] for each in designs]
    elif all(each.data.index.is_unique for each in designs):
        labels = designs[0].data.index
        for each in designs[1:]:
            labels = labels[labels.isin(each.data.index)]
        tables = [each.data.loc[labels] for each in designs]
    else:
        raise _different_data("their rows differ, and repeated row labels cannot be matched")
    if len(tables[0]) == 0:
        raise _different_data("they have no complete case in common")
    return tables


def _different_data(reason: str) -> ArmsError:
    return ArmsError(
        f"These models were fitted to different data: {reason}. "
        "Fit them all to the same table, and compare again."
    )
