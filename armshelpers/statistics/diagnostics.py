"""The measures behind the assumption checks: bends, uneven spread and overlapping predictors."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import special

from .columns import as_numbers
from .design import Design
from .expressions import Expression, evaluate, variables_in
from .least_squares import Floats, LeastSquares, divide
from .regression import Regression
from .term_tests import collinearity

PREDICTED = "the predicted values"
SMALLEST_GROUP = 5


@dataclass(frozen=True)
class Pattern:
    """A pattern along one variable: how large it is, and its p if the assumption holds."""

    along: str
    size: float
    p: float
    plain_p: float = 1.0  # for a bend: by the F test, which a few cases can carry


def standardized_predicted(fit: Regression) -> Floats:
    """The predicted values as z-scores. Rounded, so that equal predictions are exactly equal."""
    return z_scores(fit.solution.q @ fit.solution.effects).round(9)


def normal_scores(n: int) -> Floats:
    """Where a normal curve expects n sorted z-scores: the x-axis of a Q-Q plot."""
    return special.ndtri((np.arange(n) + 0.5) / n)


def bends(fit: Regression) -> list[Pattern]:
    """For each numeric predictor, the share of the residual variance that two more powers explain.

    The predicted values are tried too, since a missing interaction shows there.
    """
    lines = bendable_predictors(fit)
    if lines and len(fit.design.variables) > 1:
        lines.append((PREDICTED, standardized_predicted(fit), 1))
    found = (_bend(fit.solution, *line) for line in lines)
    return [pattern for pattern in found if pattern is not None]


def spreads(fit: Regression) -> list[Pattern]:
    """The widest over the narrowest spread of residuals, across groups or thirds of a variable."""
    parts = [(PREDICTED, _thirds(standardized_predicted(fit)))]
    if len(fit.design.terms) > 1:
        parts += [(name, _thirds(values)) for name, values, _ in numeric_predictors(fit)]
    grouped = fit.design.first_groups
    parts = [(name, pd.factorize(fit.design.data[name])[0]) for name in grouped] + parts
    found = (_spread(fit.solution.std_residuals, *part) for part in parts)
    return [pattern for pattern in found if pattern is not None]


def vif_among_unrelated(design: Design, fit: LeastSquares) -> Floats:
    """Each term's VIF, without the terms that share a variable with it, such as its square."""
    vifs = collinearity(design, fit)["vif"].to_numpy(copy=True)
    for i, term in enumerate(design.terms):
        unrelated = [other for other in design.terms if not term.shares_variable(other)]
        if len(unrelated) < len(design.terms) - 1:
            own = design.columns[term.label]
            alone, after = (
                np.diag(np.linalg.qr(fit.r[:, before + own], mode="r"))[-len(own) :]
                for before in ([], design.columns_of(unrelated))
            )
            vifs[i] = np.exp(np.log((alone / after) ** 2).mean())
    return vifs


def numeric_predictors(fit: Regression) -> list[tuple[str, Floats, int]]:
    """Each numeric variable's name and values, and its highest power in the model."""
    design = fit.design
    highest: Counter[Expression] = Counter()
    for term in design.terms:
        highest |= term.powers
    found = []
    for base, power in highest.items():
        if base not in design.first_groups:
            columns = {name: as_numbers(design.data[name]) for name in variables_in(base)}
            found.append((" and ".join(columns), evaluate(base, columns, design.centres), power))
    return found


def bendable_predictors(fit: Regression) -> list[tuple[str, Floats, int]]:
    """Those of `numeric_predictors` that have more than two values."""
    return [
        (name, values, power)
        for name, values, power in numeric_predictors(fit)
        if ((values > values.min()) & (values < values.max())).any()
    ]


def z_scores(values: Floats) -> Floats:
    return (values - values.mean()) / (values.std(ddof=1) or 1)


def _thirds(values: Floats) -> np.ndarray:
    low, high = np.quantile(values, [1 / 3, 2 / 3])
    return (values > low).astype(int) + (values >= high)


def _bend(fit: LeastSquares, along: str, values: Floats, power: int) -> Pattern | None:
    z = z_scores(values)
    following = z ** (power + 1) if power > 1 else z * z
    extra = np.column_stack([following, following * z])
    extra /= np.linalg.norm(extra, axis=0).clip(min=1e-300)
    extra -= extra.mean(axis=0) + fit.q @ (fit.q.T @ extra)
    basis, lengths, _ = np.linalg.svd(extra, full_matrices=False)
    basis = basis[:, lengths > 1e-7]
    added = basis.shape[1]
    if added == 0 or (df := fit.df - added) < 2:
        return None
    effects = fit.residuals @ basis
    left = fit.residuals - basis @ effects
    # The plain F test takes a fan, or one far case, for a bend. The HC3 test does not, but it is
    # too eager in small samples. So both must agree.
    plain = divide(effects @ effects, left @ left / df)
    free = (1 - fit.leverage - (basis**2).sum(axis=1)).clip(min=1e-8)
    weighted = basis * (left / free)[:, None]
    variance = weighted.T @ weighted + 1e-14 * fit.sse / fit.n * np.eye(added)
    robust = effects @ np.linalg.solve(variance, effects)
    p, plain_p = special.fdtrc(added, df, np.array([min(float(plain), robust), plain]) / added)
    return Pattern(along, float(effects @ effects / fit.sse), float(p), float(plain_p))


def _spread(residuals: Floats, along: str, codes: np.ndarray) -> Pattern | None:
    """Brown and Forsythe's test: an ANOVA of the distances from each group's median."""
    usable = ~np.isnan(residuals)
    groups = [residuals[usable & (codes == code)] for code in range(codes.max() + 1)]
    distances = [np.abs(each - np.median(each)) for each in groups if len(each) >= SMALLEST_GROUP]
    if len(distances) < 2:
        return None
    sizes = np.array([len(each) for each in distances])
    means = np.array([each.mean() for each in distances])
    if means.max() < 1e-9:
        return None
    between = sizes @ (means - np.average(means, weights=sizes)) ** 2
    within = sizes @ [each.var() for each in distances]
    df1, df2 = len(sizes) - 1, sizes.sum() - len(sizes)
    p = special.fdtrc(df1, df2, divide(between / df1, within / df2))
    narrowest = means.min() if means.min() > 1e-9 else 0.0
    return Pattern(along, float(divide(means.max(), narrowest)), float(p))
