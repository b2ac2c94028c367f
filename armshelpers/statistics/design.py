"""From a formula and a table to the columns of numbers that least squares needs."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import infer_dtype

from ..errors import ArmsError
from .columns import as_numbers, holds_groups, is_missing, name_row, refuse_case_numbers
from .expressions import Centres, evaluate, variables_in
from .formula import Factor, Term, parse_formula
from .groups import Groups, find_groups
from .least_squares import Floats, LeastSquares, RedundantColumn, is_constant, least_squares

INTERCEPT = "Intercept"
MOST_COLUMNS = 1000
MOST_CELLS = 100_000_000


@dataclass(frozen=True, eq=False, repr=False)
class Design:
    """A model's cases as numbers. `x` has no column for the intercept."""

    formula: str
    response: Factor
    terms: tuple[Term, ...]
    data: pd.DataFrame  # the model's variables, for the cases in use, under their own row labels
    source_index: pd.Index  # the labels of all the rows that were given
    kept: NDArray[np.bool_]  # which of those rows are in use
    groups: dict[Factor, Groups]
    centres: Centres

    @property
    def outcome(self) -> str:
        return self.response.label

    @property
    def left_out(self) -> int:
        """How many rows had a missing value."""
        return len(self.kept) - len(self.data)

    @property
    def variables(self) -> list[str]:
        """The columns of the data that the terms read."""
        return list(dict.fromkeys(name for term in self.terms for name in term.variables))

    @property
    def first_groups(self) -> dict[str, str]:
        """Each variable of groups, with its first group."""
        return {groups.variable: groups.levels[0] for groups in self.groups.values()}

    @property
    def references(self) -> dict[str, str]:
        """Those of `first_groups` that some coefficient is compared with."""
        return {
            groups.variable: groups.levels[0]
            for factor, groups in self.groups.items()
            if any(factor in t.factors and self._has_reference(t, factor) for t in self.terms)
        }

    @cached_property
    def y(self) -> Floats:
        return self._numbers(self.response, self.data)

    @cached_property
    def x(self) -> Floats:
        return self.matrix(self.data)

    @cached_property
    def labels(self) -> list[str]:
        """A name for each column of `x`."""
        return [
            ":".join(reversed(names))
            for term in self.terms
            for names in product(*(self._names(term, each) for each in reversed(term.factors)))
        ]

    @cached_property
    def columns(self) -> dict[str, list[int]]:
        """Which columns of `x` each term has, by its label."""
        widths = [self._width(term) for term in self.terms]
        return {
            term.label: list(range(end - width, end))
            for term, width, end in zip(self.terms, widths, accumulate(widths), strict=True)
        }

    def columns_of(self, terms: Iterable[Term]) -> list[int]:
        return [column for term in terms for column in self.columns[term.label]]

    def is_lower(self, term: Term) -> bool:
        """Whether the model has a power of this term, or a product with it."""
        return any(term.powers < other.powers for other in self.terms)

    def matrix(self, data: pd.DataFrame, sum_to_zero: bool = False) -> Floats:
        """The model's columns for any complete cases, with this design's groups and centres."""
        x = np.empty((len(data), len(self.labels)), order="F")
        for term in self.terms:
            block, *others = (self._coded(term, each, data, sum_to_zero) for each in term.factors)
            for other in others:
                block = (other[:, :, None] * block[:, None, :]).reshape(len(data), -1)
            x[:, self.columns[term.label]] = block
        return x

    def solve(self) -> LeastSquares:
        """The least-squares fit, or an error that names the column that prevents it."""
        if is_constant(self.y):
            raise ArmsError(
                f"The outcome '{self.outcome}' is the same in all {len(self.y)} cases, so there is "
                "nothing to explain. Choose an outcome that varies, or check your filter."
            )
        try:
            return least_squares(self.x, self.y)
        except RedundantColumn as error:
            raise ArmsError(self._explain(error)) from None

    def refuse_perfect(self, fit: LeastSquares, consequence: str) -> None:
        if fit.sse == 0:
            raise ArmsError(
                f"'{self.formula}' is a perfect fit, so {consequence}. Was the outcome calculated "
                "from the predictors? Leave out the predictor that gives it away."
            )

    def group_notes(self) -> list[str]:
        return [f"The reference group of {n} is {level}." for n, level in self.references.items()]

    def _explain(self, error: RedundantColumn) -> str:
        label = self.labels[error.column]
        term = next(each for each in self.terms if error.column in self.columns[each.label])
        remedy = f"Leave '{term.label}' out of the formula."
        if len(term.factors) > 1 and any(factor in self.groups for factor in term.factors):
            remedy += (
                " An interaction needs its main effects (write a * b), and enough different "
                "cases in every group and combination of groups."
            )
        if not error.sources:
            return f"'{label}' is the same in all {len(self.y)} cases in the model. {remedy}"
        sources = ", ".join(f"'{self.labels[j]}'" for j in error.sources[:10])
        sources += " and others" if len(error.sources) > 10 else ""
        if max(term.powers.values(), default=0) > 1:
            remedy += " If the variable has many different values, center() it instead."
        return (
            f"'{label}' is redundant: it can be calculated exactly from {sources}, so their "
            f"effects cannot be told apart. {remedy}"
        )

    def _has_reference(self, term: Term, factor: Factor) -> bool:
        """As in R, x:group without x has a slope for every group, and so no reference."""
        rest = term.parts - Counter([factor.expression])
        return not rest or any(other.parts == rest for other in self.terms)

    def _names(self, term: Term, factor: Factor) -> list[str]:
        if (groups := self.groups.get(factor)) is None:
            return [factor.label]
        levels = groups.levels[self._has_reference(term, factor) :]
        return [f"{groups.variable} ({level})" for level in levels]

    def _width(self, term: Term) -> int:
        return math.prod(len(self._names(term, factor)) for factor in term.factors)

    def _coded(self, term: Term, factor: Factor, data: pd.DataFrame, sum_to_zero: bool) -> Floats:
        if (groups := self.groups.get(factor)) is None:
            values = self._numbers(factor, data)[:, None]
            if sum_to_zero and factor.groups is None and self._has_reference(term, factor):
                # True and False are two groups, though their 0 and 1 need no dummy.
                return values - 0.5 * (infer_dtype(data[factor.label]) == "boolean")
            return values
        dummies = groups.dummies(data[groups.variable])
        if not self._has_reference(term, factor):
            return dummies
        return dummies[:, 1:] - dummies[:, :1] if sum_to_zero else dummies[:, 1:]

    def _numbers(self, factor: Factor, data: pd.DataFrame) -> Floats:
        columns = {name: as_numbers(data[name]) for name in variables_in(factor.expression)}
        with np.errstate(all="ignore"):
            values = evaluate(factor.expression, columns, self.centres)
        largest = np.abs(values).max()
        if not np.isfinite(largest):
            rows = np.flatnonzero(~np.isfinite(values))
            inputs = " and ".join(f"{name} is {each[rows[0]]:g}" for name, each in columns.items())
            raise ArmsError(
                f"{factor.label} cannot be calculated for {len(rows)} of the cases, such as "
                f"{name_row(data.index[rows[0]])}, where {inputs}. A log needs values above 0, "
                "a root values of 0 or more, and nothing can be divided by 0. Correct the "
                "values, or shift them, as in log(x + 1)."
            )
        if largest > 1e50 or 0 < largest < 1e-50:
            raise ArmsError(
                f"The values of '{factor.label}' reach {largest:.0e}, which is too extreme to "
                "calculate with. Express it in other units."
            )
        return values


def build_design(formula: str, data: pd.DataFrame) -> Design:
    """Read the formula, leave out incomplete rows, and work out each predictor's coding."""
    response, terms = parse_formula(formula, data)
    outcomes = variables_in(response.expression)
    if any(term.variables == outcomes[:1] for term in terms) and len(set(outcomes)) == 1:
        raise ArmsError(f"'{outcomes[0]}' is on both sides of the ~. Remove it from the right.")
    names = list(dict.fromkeys([*outcomes, *(name for term in terms for name in term.variables)]))
    given = {name: data[name] for name in names}
    missing = {name: is_missing(column) for name, column in given.items()}
    kept = ~np.logical_or.reduce(list(missing.values()))
    _check_size(missing, kept, len(terms))
    used = data[names] if kept.all() else data.loc[kept, names]

    factors = dict.fromkeys(factor for term in terms for factor in term.factors)
    references = {each.expression: each.reference for each in factors if each.reference}
    groups = {}
    for factor in factors:
        name = variables_in(factor.expression)[0]
        if factor.groups or (factor.groups is None and holds_groups(given[name])):
            groups[factor] = find_groups(used[name], references.get(name), bool(factor.groups))
        elif factor.groups is None:
            refuse_case_numbers(given[name], f"write I({name})")
    text = formula.strip()
    design = Design(text, response, tuple(terms), used, data.index, kept, groups, {})
    _check_size(missing, kept, sum(map(design._width, terms)))
    return design


def _check_size(missing: dict[str, NDArray[np.bool_]], kept: NDArray[np.bool_], k: int) -> None:
    n = int(kept.sum())
    if n < k + 2:
        worst = max(missing, key=lambda name: missing[name].sum())
        why = "" if kept.all() else f" ('{worst}' is missing in {missing[worst].sum()} rows)"
        raise ArmsError(
            f"This model needs at least {k + 2} complete cases, but the data have {n}{why}. "
            "Use more cases or fewer predictors."
        )
    if k > MOST_COLUMNS or n * k > MOST_CELLS:
        raise ArmsError(
            f"With its dummies, this model has {k:,} columns of {n:,} cases. The limits are "
            f"{MOST_COLUMNS:,} columns and {MOST_CELLS:,} values. Use fewer predictors or groups."
        )
