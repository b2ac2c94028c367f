"""An APA paragraph for each kind of result. It speaks of association, never of cause."""

from collections.abc import Callable, Iterator
from typing import Any

from ..errors import ArmsError
from . import apa, reporting_models
from .apa import count, estimate, italic, listed, number, stat
from .arguments import explains_wrong_calls, what_is
from .bayes_regression import BayesRegression
from .comparison import Comparison
from .correlation import Correlation
from .descriptives import Description
from .means import TTest
from .mediation import Mediation
from .posterior import Posterior
from .regression import Regression


@explains_wrong_calls
def report(result: object) -> apa.Paragraph:
    """A results paragraph in APA style, as a first draft. Its tests are two-sided, at α = .05.

    Example: `arms.report(arms.regress("height ~ mother + father", galton))`
    """
    if type(result) not in _WRITERS:
        raise ArmsError(
            "Pass the whole result of regress, bayes_regress, compare, t_test, correlate, mediate, "
            f"describe or posterior_of_mean. This is {what_is(result)}."
        )
    return apa.Paragraph.of(_WRITERS[type(result)](result))


def _t_test(result: TTest) -> Iterator[str]:
    rows = list(result.groups[["n", "mean", "sd"]].itertuples())
    described = [f"({apa.mean_and_sd(m, sd)}, {count(n, 'n')})" for _, n, m, sd in rows]
    value = f"{result.test_value:g}".replace("-", "−")
    relation = apa.difference(result.t, result.p)
    if len(rows) == 1:
        design, named = "a one-sample", "mean"
        claim = f"the mean of {result.outcome} {described[0]} {relation} {value}"
    else:
        design, named = "Student's independent-samples", "difference"
        first, second = (
            f"group {row[0].removeprefix('group ')} {text}"
            for row, text in zip(rows, described, strict=True)
        )
        claim = f"the mean of {result.outcome} in {second} {relation} that in {first}"
        claim += f" plus {value}" * (result.test_value != 0)
    yield (
        f"In {design} {italic('t')} test, {claim}, "
        f"{apa.test('t', [result.df], result.t, result.p)}, {stat('d', result.d)}."
    )
    yield f"The {named} was {estimate(result.estimate, result.ci_low, result.ci_high)}."
    found = apa.evidence(result.log_bf10, "the alternative hypothesis", "the null hypothesis")
    yield f"With a Cauchy prior of width {result.r_scale:g} on {italic('d')}, there was {found}."


def _correlation(result: Correlation) -> Iterator[str]:
    kind = "partial correlation" if result.controls else "correlation"
    held = f", controlling for {listed(result.controls)}," if result.controls else ""
    yield (
        f"The {kind} between {result.x} and {result.y}{held} was "
        f"{apa.signed_significance(result.r, result.p)}, "
        f"{italic('r')}({result.df}) = {apa.bounded(result.r)}, "
        f"95% CI [{apa.bounded(result.ci_low)}, {apa.bounded(result.ci_high)}], "
        f"{apa.p_value(result.p)}, {count(result.n)}."
    )


def _mediation(result: Mediation) -> Iterator[str]:
    table = result.table[["estimate", "ci_low", "ci_high"]]
    said = {path: estimate(*values) for path, *values in table.itertuples()}
    x, mediator, y = result.x, result.mediator, result.y
    yield (
        f"A mediation model related {x} to {y}, directly and through {mediator} "
        f"({count(result.n)}), with percentile intervals from {result.draws:,} bootstrap resamples."
    )
    yield f"The path from {x} to {mediator} was {italic('a')} = {said['a']}."
    yield f"The path from {mediator} to {y}, holding {x} constant, was {italic('b')} = {said['b']}."
    _, low, high = table.loc["indirect"]
    verdict = "included zero, so the data did not establish an indirect association"
    if low > 0 or high < 0:
        sign = "positive" if low > 0 else "negative"
        verdict = f"excluded zero, which points to a {sign} indirect association"
    yield f"The indirect path was {italic('ab')} = {said['indirect']}; its interval {verdict}."
    yield f"The direct path was {italic('c')}′ = {said['direct']}."
    yield f"The total was {italic('c')} = {said['total']}."
    yield "The model assumes this order of the variables and does not test it."


def _description(result: Description) -> Iterator[str]:
    for name, n, mean, sd in result.table[["n", "mean", "sd"]].itertuples():
        decimals = apa.decimals_for(sd)
        spread = f"{stat('SD', sd, decimals)}, " * int(n > 1)
        yield f"The mean of {name} was {number(mean, decimals)} ({spread}{count(n, 'n')})."
    for name, rows in result.counts.groupby("variable", sort=False):
        groups = (f"{g}: {n:,} ({share:.1f}%)" for _, _, g, n, share in rows.itertuples())
        yield f"The counts for {name} were {listed(groups)}."


def _posterior(result: Posterior) -> Iterator[str]:
    yield (
        f"The prior for the population mean was {result.prior!r}, and the sample had "
        f"{stat('M', result.sample_mean)} ({count(result.n)})."
    )
    mean = estimate(result.mean, result.ci_low, result.ci_high, "credible interval")
    yield f"The posterior mean was {mean}, {stat('SD', result.sd, apa.decimals_for(result.sd))}."


_WRITERS: dict[type, Callable[[Any], Iterator[str]]] = {
    Regression: reporting_models.regression,
    BayesRegression: reporting_models.bayes_regression,
    Comparison: reporting_models.comparison,
    TTest: _t_test,
    Correlation: _correlation,
    Mediation: _mediation,
    Description: _description,
    Posterior: _posterior,
}
