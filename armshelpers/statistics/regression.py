"""Linear regression, shown in JASP's three tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..display import CI_LABELS, Result, Table
from ..errors import ArmsError
from . import term_tests
from .arguments import explains_wrong_calls, what_is
from .bootstrap import resample_coefficients
from .columns import find_column, is_missing, plain, require_table
from .design import INTERCEPT, Design, build_design
from .frames import Frame
from .least_squares import LeastSquares, divide, without_dust
from .selection import left_out_notes

_SUMMARY = {"n": "N", "r": "R", "r2": "R²", "adjusted_r2": "Adjusted R²", "rmse": "RMSE"}
_ANOVA = {"ss": "Sum of Squares", "df": "df", "ms": "Mean Square", "f": "F", "p": "p"}
_COEFFICIENTS = {
    "b": "Unstandardized (B)",
    "se": "Standard Error",
    "beta": "Standardized (β)",
    "t": "t",
    "p": "p",
    **CI_LABELS,
}
_PERFECT = (
    "This is a perfect fit: every residual is 0, so the tests and intervals mean nothing. "
    "Was the outcome calculated from the predictors?"
)


@dataclass(frozen=True, repr=False, eq=False)
class Regression(Result):
    """A fitted regression. Each table is a new DataFrame, so changing it leaves the fit intact."""

    design: Design
    solution: LeastSquares
    n: int
    r: float
    r2: float
    adjusted_r2: float
    rmse: float
    f: float
    p: float
    aic: float
    bic: float

    @property
    def formula(self) -> str:
        return self.design.formula

    @property
    def perfect(self) -> bool:
        return self.solution.sse == 0

    @property
    def anova(self) -> Frame:
        fit, blank = self.solution, np.nan
        return Frame(
            {
                "ss": [fit.ssr, fit.sse, fit.tss],
                "df": [fit.k, fit.df, fit.n - 1],
                "ms": [divide(fit.ssr, fit.k), fit.sse / fit.df, blank],
                "f": [self.f, blank, blank],
                "p": [self.p, blank, blank],
            },
            index=["Regression", "Residual", "Total"],
        )

    @property
    def coefficients(self) -> Frame:
        fit = self.solution
        beta = np.append(np.nan, fit.b[1:] * fit.lengths / np.sqrt(fit.tss))
        margin = fit.critical_t * fit.se
        values = [fit.b, fit.se, beta, fit.t, fit.p, fit.b - margin, fit.b + margin]
        return Frame(np.column_stack(values), self._rows, list(_COEFFICIENTS))

    @property
    def collinearity(self) -> Frame:
        return term_tests.collinearity(self.design, self.solution)

    @property
    def cases(self) -> Frame:
        fit = self.solution
        values = {
            "predicted": fit.predicted,
            "residual": fit.residuals,
            "std_residual": fit.std_residuals,
            "leverage": fit.leverage,
            "cooks_distance": fit.cooks_distance,
        }
        return Frame(values, index=self.design.data.index.copy())

    @cached_property
    def _rows(self) -> list[str]:
        return [INTERCEPT, *self.design.labels]

    def sums_of_squares(self, type: int = 3) -> Frame:
        """An F test for each term. Type 1 is sequential; type 3 is the default, as in JASP.

        Example: `fit.sums_of_squares(1)`
        """
        return term_tests.sums_of_squares(self.design, self.solution, type)

    def predict(self, new: pd.DataFrame | Mapping[str, Any] | None = None, **values: Any) -> Frame:
        """Predictions, with 95% intervals for the mean (ci) and for a single new case (pi).

        Example: `fit.predict({"age": 40, "hours": [5, 10]})`, or `fit.predict(age=40, hours=5)`
        """
        cases = self._new_cases(new, values)
        complete = np.ones(len(cases), dtype=bool)
        for _, column in cases.items():
            complete &= ~is_missing(column)
        predicted, se = np.full((2, len(cases)), np.nan)
        if complete.any():
            x = self.design.matrix(cases[complete])
            predicted[complete], se[complete] = self.solution.predict(x)
        mean, case = self.solution.critical_t * np.array([se, np.hypot(se, self.rmse)])
        table = Frame(
            predicted[:, None] + np.column_stack([0 * se, -mean, mean, -case, case]),
            index=cases.index,
            columns=["predicted", "ci_low", "ci_high", "pi_low", "pi_high"],
        )
        if self.design.response.groups is False:
            table.attrs["note"] = f"The model predicts {self.design.outcome}."
        return table

    def _new_cases(self, new: object, values: dict[str, Any]) -> pd.DataFrame:
        needed = self.design.variables
        example = "fit.predict({" + ", ".join(f'"{name}": ...' for name in needed) + "})"
        if isinstance(new, pd.Series):
            new = new.to_frame().T
        elif new is None or isinstance(new, Mapping):
            new = _table_of({**(new or {}), **values})
        elif isinstance(new, list) and all(isinstance(each, Mapping) for each in new):
            new = pd.DataFrame(new)
        if not isinstance(new, pd.DataFrame):
            raise ArmsError(f"Give each predictor's value with its name: {example}")
        if any(cell is ... for cell in new.head(1).to_numpy(object).flat):
            raise ArmsError("A value is still `...`. Replace it with the predictor's value.")
        given = {plain(str(name)) for name in require_table(new).columns}
        if absent := [name for name in needed if plain(name) not in given]:
            raise ArmsError(f"A prediction needs a value for {', '.join(absent)}: {example}")
        if extra := [name for name in values if plain(name) not in map(plain, needed)]:
            raise ArmsError(f"{extra[0]} is not a predictor in this model. Leave it out: {example}")
        cases = new[[find_column(name, new) for name in needed]].set_axis(needed, axis="columns")
        return cases.assign(**{find_column(name, cases): each for name, each in values.items()})

    def bootstrap(self, draws: int = 5000, seed: int = 1) -> Frame:
        """Standard errors and 95% percentile intervals, from resampling the cases.

        Example: `fit.bootstrap()`
        """
        fit = self.solution
        resampled = resample_coefficients(fit, draws, seed)
        usable = resampled[~np.isnan(resampled[:, 0])]
        if len(usable) < draws / 2:
            raise ArmsError(
                "Most resamples cannot estimate every coefficient, because some groups or values "
                "occur in too few cases. Merge small groups, or use fewer predictors."
            )
        spread = [(usable - fit.b).std(axis=0, ddof=1), *np.quantile(usable, [0.025, 0.975], 0)]
        values = np.column_stack([fit.b, *without_dust(np.array(spread), 1e-9 * fit.se)])
        table = Frame(values, self._rows, ["b", "se", "ci_low", "ci_high"])
        table.attrs["note"] = f"95% percentile intervals from {len(usable):,} resamples."
        if len(usable) < draws:
            table.attrs["note"] += (
                f" Another {draws - len(usable):,} could not estimate every coefficient, "
                "because some groups or values are rare."
            )
        return table

    def tables(self) -> list[Table]:
        notes = left_out_notes(self.n, self.design.left_out) + [_PERFECT] * self.perfect
        return [
            Table.of_attributes(f"Model Summary: {self.formula}", self, _SUMMARY, notes),
            Table("ANOVA", self.anova, _ANOVA),
            Table(
                "Coefficients", self.coefficients, _COEFFICIENTS, notes=self.design.group_notes()
            ),
        ]


def require_regression(fit: object) -> Regression:
    """`fit` itself, if it is a least-squares fit with a predictor."""
    if not isinstance(fit, Regression):
        raise ArmsError(
            f"The model must be a result of arms.regress, but it is {what_is(fit)}. "
            'Fit the model first, as in fit = arms.regress("grade ~ hours", data), and pass fit.'
        )
    if not fit.design.terms:
        raise ArmsError("This model has no predictors. Put at least one after the ~.")
    return fit


def _table_of(values: dict[str, Any]) -> pd.DataFrame:
    """Single values are repeated to the length of any lists."""
    single = all(np.ndim(each) == 0 for each in values.values())
    try:
        return pd.DataFrame(values, index=[0] if single else None)
    except (ValueError, TypeError):
        raise ArmsError("Give each predictor one value, or lists of the same length.") from None


@explains_wrong_calls
def regress(formula: str, data: pd.DataFrame) -> Regression:
    """Fit a linear regression by least squares. Rows with a missing value are left out.

    In the formula, `a + b` adds predictors, `a * b` adds their interaction too, `x^2` is a square,
    and `center(x)`, `scale(x)` and `log(x)` transform. Text becomes dummies, as does `C(x)`;
    `C(x, reference='control')` chooses the reference group.

    Example: `arms.regress("height ~ mother + father + sex", arms.load("galton"))`
    """
    design = build_design(formula, data)
    fit = design.solve()
    f, p = fit.f_test(fit.ssr, fit.k)
    deviance = fit.n * (np.log(2 * np.pi * fit.sse / fit.n) + 1) if fit.sse else -np.inf
    parameters = fit.k + 2  # the intercept and σ count too
    return Regression(
        design,
        fit,
        n=fit.n,
        r=fit.r2**0.5,
        r2=fit.r2,
        adjusted_r2=float(without_dust(np.array(fit.adjusted_r2), 1e-14)),
        rmse=fit.rmse,
        f=float(f),
        p=float(p),
        aic=float(deviance + 2 * parameters),
        bic=float(deviance + np.log(fit.n) * parameters),
    )
