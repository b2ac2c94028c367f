"""The sentences that report a regression of either kind, or a comparison of regressions."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from . import apa
from .apa import bounded, count, estimate, italic, listed, number, stat
from .bayes_regression import BayesRegression
from .comparison import Comparison
from .design import Design
from .formula import Term
from .regression import Regression, require_regression

R2 = f"{italic('R')}²"


def regression(fit: Regression) -> Iterator[str]:
    design = require_regression(fit).design
    design.refuse_perfect(fit.solution, "it has no tests or intervals to report")
    yield from _opening("A linear regression", design)
    test = apa.test("F", [fit.solution.k, fit.solution.df], fit.f, fit.p)
    yield (
        f"The model was {apa.significant(fit.p)}, {test}, {R2} = {bounded(fit.r2)}, "
        f"adjusted {R2} = {bounded(fit.adjusted_r2)}."
    )
    if len(design.terms) > 1:
        yield "Each coefficient is adjusted for the other terms."
    yield from _coding(design)
    coefficients = fit.coefficients.iloc[1:]
    for term in design.terms:
        own = design.columns[term.label]
        if len(own) > 1 and len(design.terms) > 1 and not design.is_lower(term):
            others = [j for j in range(fit.solution.k) if j not in own]
            f, p = map(float, fit.solution.f_test(fit.solution.extra_ss(own, others), len(own)))
            test = apa.test("F", [len(own), fit.solution.df], f, p)
            yield f"As a whole, {_in_words(term)} was {apa.significant(p)}, {test}."
        for position, column in enumerate(own):
            row = coefficients.iloc[column]
            b, low, high = row[["b", "ci_low", "ci_high"]]
            yield (
                f"{_claim(design, term, position, row)}, {italic('B')} = {estimate(b, low, high)}, "
                f"{stat('SE', row['se'], apa.decimals_for(row['se']))}, "
                f"β = {number(row['beta'])}, "
                f"{apa.test('t', [fit.solution.df], row['t'], row['p'])}."
            )


def _opening(analysis: str, design: Design) -> Iterator[str]:
    cases = count(len(design.y))
    if missing := design.left_out:
        cases += f", after leaving out {missing:,} with missing values"
    predictors = listed(map(_in_words, design.terms))
    yield f"{analysis} predicted {design.outcome} from {predictors} ({cases})."


def _in_words(term: Term) -> str:
    return ":".join(str(each.expression) if each.groups else each.label for each in term.factors)


def _coding(design: Design) -> Iterator[str]:
    for name, level in design.references.items():
        yield f"The reference group of {name} was {level}."
    if any(map(design.is_lower, design.terms)):
        zero = "zero or the reference group" if design.references else "zero"
        yield (
            "The coefficient of a term that is part of a product or power applies where the rest "
            f"of that product or power is {zero}."
        )


def _claim(design: Design, term: Term, position: int, row: pd.Series) -> str:
    """Only a term that stands alone can be read as a trend or as a difference between groups."""
    b, p = row["b"], row["p"]
    if sum(map(term.shares_variable, design.terms)) > 1 or len(term.factors) > 1:
        return f"The coefficient of {row.name} was {apa.signed_significance(b, p)}"
    if groups := design.groups.get(term.factors[0]):
        return (
            f"Predicted {design.outcome} for {groups.variable} = {groups.levels[position + 1]} "
            f"{apa.difference(b, p)} that for {groups.levels[0]}"
        )
    if p < apa.ALPHA:
        way = "higher" if b > 0 else "lower"
        return (
            f"Higher values of {term.label} were significantly associated with {way} values of "
            f"{design.outcome}"
        )
    return f"The association of {term.label} with {design.outcome} was {apa.significant(p)}"


def bayes_regression(post: BayesRegression) -> Iterator[str]:
    yield from _opening("A Bayesian linear regression", post.design)
    yield (
        f"It used a JZS prior with {italic('r')} scale {post.r_scale:g} and a {post.model_prior} "
        f"prior over {len(post.log_models):,} models."
    )
    if post.space.always:
        always = listed(term.label for term in post.space.always)
        yield f"Every model, the null model too, included {always}."
    best = post.log_models.head(2)
    names = [
        f"the model with {post.space.label(post.space.models[i])}" if i else "the null model"
        for i in best.index
    ]
    yield (
        f"The most probable was {names[0]}, "
        f"{italic('P')}(M|data) {apa.probability(best['posterior'].iloc[0])}."
    )
    if best.index[0]:
        found = apa.evidence(best["log_bf10"].iloc[0], "this model", "the null model")
        yield f"Comparing it with the null model gave {found}."
    else:
        found = apa.evidence(best["log_bf10"].iloc[1], "that model", "the null model")
        yield f"Comparing the runner-up, {names[1]}, with the null model gave {found}."
    yield "The coefficients are averaged over the models, counting an absent term as zero."
    yield from _coding(post.design)
    for term in post.space.free:
        rows = post.log_coefficients.iloc[np.add(post.design.columns[term.label], 1)]
        log_bf = rows["log_bf_inclusion"].iloc[0]
        found = apa.evidence(log_bf, "including it", "leaving it out", "inclusion BF")
        means = [
            f"{f'{name}: ' * (name != term.label)}posterior mean {italic('B')} = "
            f"{estimate(mean, low, high, 'credible interval')}"
            for name, mean, low, high in rows[["mean", "ci_low", "ci_high"]].itertuples()
        ]
        yield f"For {term.label} there was {found}; {'; '.join(means)}."


def comparison(result: Comparison) -> Iterator[str]:
    first = result.fits[0]
    yield (
        f"Regression models of {first.design.outcome} were compared on the same cases "
        f"({count(first.n)})."
    )
    before = ""
    # Every R² gets three decimals, as in the table, so that a small step can be followed.
    for fit, (name, row) in zip(result.fits, result.table.iterrows(), strict=True):
        terms = (
            listed(map(_in_words, fit.design.terms)) if fit.design.terms else "only an intercept"
        )
        yield (
            f"{name}, with {terms}, had {R2} = {bounded(row['r2'], 3)}, adjusted {R2} = "
            f"{bounded(row['adjusted_r2'], 3)}, AIC = {number(row['aic'])}, and BIC = "
            f"{number(row['bic'])}."
        )
        if not np.isnan(row["df1"]):
            test = apa.test("F", [row["df1"], row["df2"]], row["f_change"], row["p"])
            yield (
                f"Its gain over {before} was {apa.significant(row['p'])}, "
                f"Δ{R2} = {bounded(row['delta_r2'], 3)}, {test}."
            )
        if before:
            log_bf = row["log_bf10"] - result.table.loc[before, "log_bf10"]
            found = apa.evidence(log_bf, str(name), before, "BF")
            yield f"The Bayes factor of {name} against {before} gave {found}."
        before = str(name)
    yield result.verdict
