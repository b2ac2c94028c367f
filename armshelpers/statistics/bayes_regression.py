"""Bayesian linear regression with JASP's default priors, shown in JASP's two tables."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..display import Result, Table
from ..errors import ArmsError
from .arguments import explains_wrong_calls
from .averaging import average_coefficients
from .design import INTERCEPT, Design, build_design
from .frames import Frame
from .jzs import DEFAULT_R_SCALE, log_bf_of_models
from .least_squares import NEGLIGIBLE, Floats, LeastSquares, without_dust
from .mixture import Mixture
from .model_space import ModelSpace, model_space
from .selection import left_out_notes
from .subsets import all_subsets

MODELS_SHOWN = 10
_MODELS = {
    "prior": "P(M)",
    "posterior": "P(M|data)",
    "log_bf_m": "BF_M",
    "log_bf10": "BF₁₀",
    "r2": "R²",
}
_COEFFICIENTS = {
    "prior_inclusion": "P(incl)",
    "posterior_inclusion": "P(incl|data)",
    "log_bf_inclusion": "BF_inclusion",
    "mean": "Mean",
    "sd": "SD",
    "ci_low": "95% CrI Lower",
    "ci_high": "95% CrI Upper",
}


@dataclass(frozen=True, repr=False, eq=False)
class BayesRegression(Result):
    """A comparison of all models, and the coefficients averaged over them."""

    design: Design
    space: ModelSpace
    r_scale: float
    model_prior: str
    # Both tables hold Bayes factors as logs, since a float overflows at 10³⁰⁸.
    log_models: pd.DataFrame  # best first; the index is the position in `space.models`
    log_coefficients: pd.DataFrame
    shown_against_best: bool = False

    @property
    def formula(self) -> str:
        return self.design.formula

    @property
    def n(self) -> int:
        return len(self.design.y)

    @property
    def models(self) -> Frame:
        """Every model, best first. `bf10` is against the null model."""
        table = _with_bayes_factors(self.log_models).drop(columns="log_bf_m")
        return table.set_axis(self._model_labels)

    @property
    def coefficients(self) -> Frame:
        return _with_bayes_factors(self.log_coefficients).drop(columns="log_bf_inclusion")

    @cached_property
    def _model_labels(self) -> pd.Index:
        return pd.Index(self.space.labels()[self.log_models.index], dtype=object)

    def against_best(self) -> "BayesRegression":
        """The same result, shown as JASP does by default: each model against the best one.

        Example: `post.against_best()`
        """
        return replace(self, shown_against_best=True)

    def tables(self) -> list[Table]:
        notes = [
            "Averaged over all models; a model without a term counts its coefficient as 0. "
            "CrI is the credible interval.",
            *self.design.group_notes(),
        ]
        title = "Posterior Summaries of Coefficients"
        summary = Table(title, self.log_coefficients, _COEFFICIENTS, notes=notes)
        return [self._model_table(), summary]

    def _model_table(self) -> Table:
        best = self.log_models.head(MODELS_SHOWN)
        if self.shown_against_best:
            rows = best.assign(log_bf10=best["log_bf10"] - best["log_bf10"].iloc[0])
            against, shown = "best", f"The best {MODELS_SHOWN}"
        else:
            rows = self.log_models.loc[[0, *best.index.drop(0, errors="ignore")]]
            against, shown = "null", f"The null model and the best {MODELS_SHOWN}"
        notes = [
            f"BF₁₀ compares each model with the {against} model. N = {self.n}; JZS prior with "
            f"r scale {self.r_scale:g}; {self.model_prior} model prior."
        ]
        if self.space.always:
            notes.append(f"All models include {', '.join(t.label for t in self.space.always)}.")
        if len(rows) < (count := len(self.log_models)):
            notes.append(f"{shown} of {count:,} models are shown; .models has them all.")
        if count < 2 ** len(self.space.free):
            notes.append("A square or an interaction enters only together with its lower terms.")
        rows = rows.set_axis([self.space.label(each) for each in self.space.models[rows.index]])
        notes += left_out_notes(self.n, self.design.left_out)
        title = f"Model Comparison: {self.formula}"
        return Table(title, rows, _MODELS, notes=notes, index_label="Models")


@explains_wrong_calls
def bayes_regress(
    formula: str,
    data: pd.DataFrame,
    r_scale: float = DEFAULT_R_SCALE,
    model_prior: str = "beta-binomial",
    always: str | Iterable[str] = (),
) -> BayesRegression:
    """Weigh every combination of the formula's terms, and average the coefficients over them.

    `r_scale` is the width of the prior on the slopes. `model_prior` is "beta-binomial" (each
    number of terms equally probable) or "uniform" (each model). `always` lists terms that are in
    every model, the null model too.

    Example: `arms.bayes_regress("height ~ mother + father + sex", galton, always=["sex"])`
    """
    design = build_design(formula, data)
    space = model_space(design, always)
    model_prior = re.sub("[_ ]", "-", str(model_prior).lower())
    log_prior = space.log_prior(model_prior)
    fit = _solve(design)
    fixed = design.columns_of(space.always)
    free = [design.columns[term.label] for term in space.free]

    sizes, unexplained = np.array([len(fixed)]), np.empty(2 ** len(free))
    for columns in free:
        sizes = np.append(sizes, sizes + len(columns))
    for batch in all_subsets(fit, fixed, free, slopes=False):
        unexplained[batch.models] = batch.unexplained
    log_bf = log_bf_of_models(unexplained[space.models], fit.n, sizes[space.models], r_scale)
    log_posterior = log_prior + log_bf - _log_sum(log_prior + log_bf)
    models = _model_rows(log_prior, log_posterior, log_bf - log_bf[0], unexplained[space.models])

    posterior = np.zeros(len(sizes))
    posterior[space.models] = np.exp(log_posterior)
    mixtures = average_coefficients(fit, fixed, free, sizes, posterior, r_scale)
    inclusions = [_Inclusion()] * (fit.k + 1)
    for bit, columns in enumerate(free):
        inclusion = _inclusion(space.models >> bit & 1 == 1, log_prior, log_posterior)
        for column in columns:
            inclusions[column + 1] = inclusion
    rows = np.array([_coefficient_row(*pair) for pair in zip(mixtures, inclusions, strict=True)])
    rows += 0.0  # turns -0.0 into 0.0
    coefficients = pd.DataFrame(rows, [INTERCEPT, *design.labels], list(_COEFFICIENTS))
    return BayesRegression(design, space, r_scale, model_prior, models, coefficients)


def _solve(design: Design) -> LeastSquares:
    fit = design.solve()
    design.refuse_perfect(fit, "the Bayes factor is infinite")
    if fit.n < 4:
        raise ArmsError(f"A posterior SD needs at least 4 complete cases, not {fit.n}. Use more.")
    return fit


def _model_rows(
    log_prior: Floats, log_posterior: Floats, log_bf10: Floats, unexplained: Floats
) -> pd.DataFrame:
    log_bf_m = _log_odds(log_posterior) - _log_odds(log_prior)
    r2 = without_dust(1 - unexplained, 1e-13)
    values = np.column_stack([np.exp(log_prior), np.exp(log_posterior), log_bf_m, log_bf10, r2])
    order = np.argsort(-log_posterior.round(7), kind="stable")  # rounding must not break ties
    return pd.DataFrame(values[order], order, list(_MODELS))


class _Inclusion(NamedTuple):
    """How probable it is that a term is in the model. The defaults are for one that always is."""

    prior: float = 1.0
    posterior: float = 1.0
    log_bf: float = np.nan
    excluded: float = 0.0  # summed on its own, since 1 − posterior can round to 0


def _inclusion(holds: NDArray[np.bool_], log_prior: Floats, log_posterior: Floats) -> _Inclusion:
    prior_in, prior_out = _log_sum(log_prior[holds]), _log_sum(log_prior[~holds])
    inside, outside = _log_sum(log_posterior[holds]), _log_sum(log_posterior[~holds])
    return _Inclusion(
        prior=np.exp(prior_in),
        posterior=np.exp(inside - np.logaddexp(inside, outside)),
        log_bf=inside - outside - (prior_in - prior_out),
        excluded=np.exp(outside),
    )


def _coefficient_row(mixture: Mixture, inclusion: _Inclusion) -> list[float]:
    mean, sd, low, high = mixture.summary(at_zero=inclusion.excluded)
    if abs(mean) <= NEGLIGIBLE * sd * inclusion.posterior**0.5:
        mean = 0.0
    return [inclusion.prior, inclusion.posterior, inclusion.log_bf, mean, sd, low, high]


def _log_sum(logs: Floats) -> float:
    return float(logs.max() + np.log(np.exp(logs - logs.max()).sum()))


def _log_odds(log_p: Floats) -> Floats:
    """For the most probable model, 1 − p can round to 0, so the others are summed."""
    best = log_p.argmax()
    others = np.delete(log_p, best)
    return log_p - np.insert(np.log1p(-np.exp(others)), best, _log_sum(others))


def _with_bayes_factors(logs: pd.DataFrame) -> Frame:
    columns = {}
    for name, values in logs.items():
        if str(name).startswith("log_"):
            with np.errstate(over="ignore"):
                columns[str(name).removeprefix("log_")] = np.exp(values)
        columns[str(name)] = values
    return Frame(columns)
