"""The verdicts on a regression's assumptions.

A pattern is a problem only if chance is an unlikely source and it is large enough to matter.
A test alone would cry wolf in large samples, and a size alone in small ones.
"""

import re
from dataclasses import dataclass
from itertools import combinations, compress

import numpy as np
from scipy import special

from ..display import format_number
from .apa import decimals_below_one
from .descriptives import shape
from .design import Design
from .diagnostics import (
    PREDICTED,
    Pattern,
    bendable_predictors,
    bends,
    spreads,
    vif_among_unrelated,
)
from .formula import Factor
from .frames import Frame
from .regression import Regression

FINE, LOOK, PROBLEM = "No sign of trouble", "Worth a look", "Problem"
UNKNOWN = "Numbers cannot tell"

ALPHA = 0.01  # for each check, shared among the variables that it tries
RESIDUAL_LIMIT, COOK_LIMIT = 3.3, 1.0
VIF_LIMITS, R_LIMITS = (5.0, 10.0), (0.8, 0.9)
BEND_LIMIT, SPREAD_LIMIT = 0.02, 1.5
FEW_CASES = 50

RULES = {
    "Linearity": "An oval cloud for each predictor, with no bend or S.",
    "Outliers": "Standardized residuals within ±3.3, and Cook's distances below 1.",
    "Multicollinearity": (
        "Predictors' r below .8 or .9; tolerance above .2 (VIF below 5), and at least above .1 "
        "(VIF below 10)."
    ),
    "Homoscedasticity": "The residuals form a band of even height, with no fan.",
    "Normality": "A bell-shaped histogram, and a Q-Q plot that follows its line.",
    "Independence": "Each case is measured once, and tells you nothing about another's error.",
}


@dataclass(frozen=True)
class Check:
    """One assumption: a status, the numbers behind it, and what they mean."""

    status: str
    value: str
    verdict: str


def run_checks(fit: Regression) -> dict[str, Check]:
    """A check for each assumption in `RULES`."""
    checks = dict.fromkeys(RULES, Check(UNKNOWN, "", "The fit is perfect: every residual is 0."))
    if not fit.perfect:
        checks["Linearity"], checks["Outliers"] = linearity(fit), outliers(fit)
        checks["Homoscedasticity"], checks["Normality"] = homoscedasticity(fit), normality(fit)
    checks["Multicollinearity"] = multicollinearity(fit)
    checks["Independence"] = Check(
        UNKNOWN,
        "",
        "Only the design can decide this. Repeated measures, pupils in classes and children in "
        "families are not independent. The design also says whether the outcome is continuous.",
    )
    return checks


def _fine(fit: Regression, value: str, verdict: str) -> Check:
    if fit.n < FEW_CASES:
        verdict += f" But {fit.n} cases reveal only gross violations, so study the plot."
    return Check(FINE, value, verdict)


def _too_few(what: str) -> Check:
    return Check(UNKNOWN, "", f"There are too few cases or values to measure {what}. Use the plot.")


def _clearest(patterns: list[Pattern]) -> tuple[Pattern, bool]:
    """The largest pattern that is beyond chance, or else the largest; and which of the two."""
    real = [each for each in patterns if each.p < ALPHA / len(patterns)]
    return max(real or patterns, key=lambda each: round(each.size, 9)), bool(real)


def linearity(fit: Regression) -> Check:
    if not bendable_predictors(fit):
        return Check(FINE, "", "Every predictor is groups or has two values, so none can bend.")
    if not (patterns := bends(fit)):
        return _too_few("a bend")
    bend, real = _clearest(patterns)
    value = f"A bend along {bend.along} would explain {bend.size:.1%} of the residual variance."
    if not real and bend.plain_p < ALPHA / len(patterns) and bend.size >= BEND_LIMIT:
        return Check(LOOK, value, "That may be a curve, or the work of a few far cases.")
    if not real:
        return _fine(fit, value, "That could be chance.")
    if bend.size < BEND_LIMIT:
        return Check(LOOK, value, "The bend is more than chance, but slight.")
    remedy = "an interaction, a square" if bend.along == PREDICTED else "a square, a higher power"
    return Check(PROBLEM, value, f"The model misses a curve. Try {remedy} or a log.")


def flagged_cases(fit: Regression) -> Frame:
    """The rows of `fit.cases` past either limit, the most influential first."""
    cases = fit.cases
    far = cases["std_residual"].abs().round(9) > RESIDUAL_LIMIT
    flagged = cases[far | (cases["cooks_distance"].round(9) > COOK_LIMIT)]
    return flagged.sort_values("cooks_distance", ascending=False, kind="stable", key=_rounded)


def _rounded(values: np.ndarray) -> np.ndarray:
    return values.astype(np.float32)  # Ties must sort alike on every computer.


def outliers(fit: Regression) -> Check:
    df, flagged = fit.solution.df, flagged_cases(fit)
    largest = np.nanmax(np.abs(fit.solution.std_residuals))
    far = int((flagged["std_residual"].abs() > RESIDUAL_LIMIT).sum())
    influential = int((flagged["cooks_distance"] > COOK_LIMIT).sum())
    value = (
        f"The largest standardized residual has size {largest:.2f} ({far:,} beyond ±3.3). The "
        f"largest Cook's distance is {format_number(np.nanmax(fit.solution.cooks_distance), 2)} "
        f"({influential:,} above 1)."
    )
    advice = "Look for a recording error, and report the results with and without."
    if np.isinf(flagged["cooks_distance"]).any():
        advice = (
            "Where it is ∞, one case alone decides a coefficient, as in a group of one: merge "
            "that group with another, or leave it out and say so."
        )
    if influential:
        return Check(
            PROBLEM, value, f"A case with a Cook's distance above 1 steers the fit. {advice}"
        )
    if not far:
        verdict = "No case is past either limit."
        if df <= RESIDUAL_LIMIT**2:
            verdict += f" With {df} residual df no residual can reach 3.3: only Cook's can speak."
        return Check(FINE, value, verdict)
    # Under normal errors, a squared standardized residual over df is Beta(1/2, (df − 1)/2).
    rate, rarest = special.betaincc(0.5, (df - 1) / 2, np.square([RESIDUAL_LIMIT, largest]) / df)
    rarest = np.nan_to_num(rarest)  # Rounding can carry the ratio just past 1.
    if min(special.bdtrc(far - 1, fit.n, rate), fit.n * rarest) < ALPHA:
        verdict = f"Normal errors would rarely put cases this far out, or this many. {advice}"
        return Check(PROBLEM, value, verdict)
    expected = fit.n * rate
    if expected < 1:
        chance = 1 - (1 - rate) ** fit.n
        verdict = (
            f"About {chance:.0%} of samples this size have a case past ±3.3 by chance. {advice}"
        )
        return Check(LOOK, value, verdict)
    verdict = f"In {fit.n:,} cases, chance alone puts about {expected:,.0f} beyond ±3.3."
    return Check(FINE, value, f"{verdict} That is no reason to remove them.")


def multicollinearity(fit: Regression) -> Check:
    design = fit.design
    pairs = [
        (i, j)
        for first, second in combinations(design.terms, 2)
        if not first.shares_variable(second)
        for i in design.columns[first.label]
        for j in design.columns[second.label]
    ]
    vifs = vif_among_unrelated(design, fit.solution)
    own = _note_on_own_overlap(fit, vifs)
    if not pairs:
        return Check(FINE, "", f"There are no two separate predictors that could overlap.{own}")
    correlations = (fit.solution.r.T @ fit.solution.r).round(9) + 0.0
    i, j = max(pairs, key=lambda pair: abs(correlations[pair]))
    r, vif = correlations[i, j], round(vifs.max(), 9)
    value = (
        f"The strongest correlation is {r:z.{decimals_below_one(r)}f}, between "
        f"{design.labels[i]} and {design.labels[j]}. The highest VIF is {vif:.2f} (tolerance "
        f"{format_number(1 / vif)}), for {design.terms[_rounded(vifs).argmax()].label}."
    )
    if vif > VIF_LIMITS[1] or abs(r) > R_LIMITS[1]:
        verdict = (
            "Some predictors overlap so much that their Bs are unstable and their standard errors "
            "large. Prediction does not suffer. Drop one, or combine them into a scale."
        )
        return Check(PROBLEM, value, verdict + own)
    if vif > VIF_LIMITS[0] or abs(r) > R_LIMITS[0]:
        verdict = "Some predictors overlap enough to inflate their standard errors noticeably."
        return Check(LOOK, value, verdict + own)
    return Check(FINE, value, f"The predictors differ enough to be told apart.{own}")


def _note_on_own_overlap(fit: Regression, vifs: np.ndarray) -> str:
    """Why `fit.collinearity` has higher VIFs than these, if it does."""
    design, printed = fit.design, fit.collinearity["vif"]
    if not (inflated := list(compress(design.terms, ~np.isclose(vifs, printed)))):
        return ""
    note = (
        f" VIFs in fit.collinearity reach {printed.max():.2f}: they include each variable's "
        "overlap with its own powers and products. That is no fault of the data and is left "
        "out here."
    )
    if any(_could_be_centred(factor, design) for term in inflated for factor in term.factors):
        note += " Centring usually reduces it."
    return note


def _could_be_centred(factor: Factor, design: Design) -> bool:
    return factor not in design.groups and not re.search(r"(center|scale)\(", factor.label)


def homoscedasticity(fit: Regression) -> Check:
    if not (patterns := spreads(fit)):
        return _too_few("the spread")
    spread, real = _clearest(patterns)
    value = f"Across {spread.along}, the widest spread is {spread.size:.2f} times the narrowest."
    if np.isinf(spread.size):
        value = f"Across {spread.along}, the residuals vary in one part and not at all in another."
    if not real and spread.size >= 2 and spread.p < 0.05:
        return Check(LOOK, value, "That is large, but the cases are too few to rule out chance.")
    if not real:
        return _fine(fit, value, "That could be chance.")
    if spread.size < SPREAD_LIMIT:
        return Check(LOOK, value, "The spread differs by more than chance, but only mildly.")
    verdict = (
        "The spread is uneven. That does not bias the Bs, but their standard errors and p-values "
        "may be wrong. Use fit.bootstrap(), or transform the outcome."
    )
    return Check(PROBLEM, value, verdict)


def normality(fit: Regression) -> Check:
    residuals = fit.solution.std_residuals
    residuals = residuals[~np.isnan(residuals)]
    if fit.solution.df < 8:
        return _too_few("their shape")
    skewness, kurtosis = shape(residuals)
    value = f"Skewness is {skewness:z.2f} and kurtosis {kurtosis:z.2f}; a normal curve has 0 and 0."
    se = np.sqrt(6 / len(residuals))  # of the skewness; that of the kurtosis is twice as large
    shapes = {
        f"skewed to the {'right' if skewness > 0 else 'left'}": (abs(skewness), 2.8 * se, 1),
        "heavy in the tails": (kurtosis, 8 * se, 2),
        "flat or two-peaked": (-kurtosis, 4 * se, 1),
    }
    real = {
        name: size > large
        for name, (size, chance, large) in shapes.items()
        if size > max(chance, large / 2)
    }
    if not real:
        return _fine(fit, value, "That is no clear departure from a roughly normal shape.")
    if not any(real.values()):
        return Check(LOOK, value, f"The residuals are somewhat {' and '.join(real)}.")
    verdict = (
        f"The residuals are {' and '.join(real)}. Prediction intervals suffer, and in a small "
        "sample so do p-values. Look for outliers, transform the outcome, or use fit.bootstrap()."
    )
    return Check(PROBLEM, value, verdict)
