"""A column of groups as dummy variables."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..errors import ArmsError, suggest
from .columns import plain
from .least_squares import Floats


@dataclass(frozen=True)
class Groups:
    """The groups that occur in a column, with the reference group first."""

    variable: str
    levels: tuple[str, ...]

    def dummies(self, column: pd.Series) -> Floats:
        """A column of 0 and 1 for every level."""
        codes, values = pd.factorize(column)
        positions = np.array([self.position(value) for value in values], dtype=int)
        return (positions[codes] == np.arange(len(self.levels))[:, None]).T.astype(float)

    def position(self, value: object) -> int:
        """Which level `value` is. It may be typed in any letter case when only one fits."""
        name = level_name(value)
        if name in self.levels:
            return self.levels.index(name)
        matches = [i for i, level in enumerate(self.levels) if plain(level) == plain(name)]
        if len(matches) != 1:
            raise ArmsError(
                f"The cases in the model have no group '{name}' in '{self.variable}'. "
                + suggest(name, self.levels)
            )
        return matches[0]


def find_groups(column: pd.Series, reference: str | None, declared: bool) -> Groups:
    """The groups of a column without missing values. `declared`: the formula says C(column)."""
    name, declared = str(column.name), declared or isinstance(column.dtype, pd.CategoricalDtype)
    levels = list(dict.fromkeys(map(level_name, number_groups(column)[0])))
    _check_count(name, levels, len(column))
    if not declared:
        _check_spelling(name, levels)
    if reference is not None:
        levels.insert(0, levels.pop(Groups(name, tuple(levels)).position(reference)))
    return Groups(name, tuple(levels))


def number_groups(column: pd.Series) -> tuple[list[Any], NDArray[np.intp]]:
    """A column's groups in the order that a model gives them, and each row's place in that order.

    The column has no missing values.
    """
    if isinstance(column.dtype, pd.CategoricalDtype):
        codes, found = pd.factorize(column, sort=True)
        return found.tolist(), codes
    # Text is quicker as a bare array, which pandas does not first search for missing values.
    codes, found = pd.factorize(np.asarray(column) if column.dtype.kind == "O" else column)
    values = found.tolist()
    if column.dtype.kind in "iuf" or all(re.fullmatch(r"-?\d+(\.\d+)?", str(v)) for v in values):
        keys: list[Any] = [float(value) for value in values]
    else:
        keys = [(str(value).casefold(), str(value)) for value in values]
    order = sorted(range(len(values)), key=keys.__getitem__)
    return [values[i] for i in order], np.argsort(order).take(codes)


def level_name(value: object) -> str:
    """A missing value turns codes 1, 2, 3 into 1.0, 2.0, 3.0, which name the same groups."""
    return str(value).removesuffix(".0") if isinstance(value, float | np.floating) else str(value)


def _check_count(name: str, levels: list[str], n: int) -> None:
    if len(levels) == 1:
        raise ArmsError(
            f"All {n} cases in the model have '{levels[0]}' for '{name}', so there are no groups "
            "to compare. Leave it out of the formula."
        )
    if len(levels) == n or len(levels) > max(20, n / 2):
        raise ArmsError(
            f"'{name}' has {len(levels)} different values in {n} cases, such as '{levels[0]}'. "
            "That is too many for groups. If it identifies the cases, leave it out of the "
            "formula. If it holds a measurement or a date, make a column of numbers from it."
        )


def _check_spelling(name: str, levels: list[str]) -> None:
    first_spelling: dict[str, str] = {}
    for level in levels:
        if (first := first_spelling.setdefault(plain(level), level)) != level:
            raise ArmsError(
                f"'{name}' has both '{first}' and '{level}'. If they are one group, tidy it "
                f'with data["{name}"] = data["{name}"].str.strip().str.lower(). If they are '
                f"different groups, write C({name})."
            )
