"""Taking a few named columns from a user's table, for the analyses that need no formula."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ..errors import ArmsError
from .columns import (
    as_numbers,
    find_column,
    holds_groups,
    is_missing,
    refuse_case_numbers,
    require_table,
)
from .groups import find_groups
from .least_squares import Floats, RedundantColumn, factorize


def select(
    data: pd.DataFrame, names: Sequence[str], by: str | None = None
) -> tuple[list[pd.Series], pd.Series | None]:
    """The named columns as floats, and column `by` as it is, in the rows that have them all."""
    columns = _complete_columns(data, names if by is None else [*names, by])
    groups = None if by is None else columns.pop()
    numbers = [pd.Series(as_numbers(c), c.index, name=c.name, copy=False) for c in columns]
    return numbers, groups


def select_variables(
    data: pd.DataFrame, names: Sequence[str], controls: Sequence[str] = ()
) -> tuple[list[str], Floats]:
    """Labels and columns of floats, in the complete rows: one for each name, then the controls'.

    Groups become dummies with labels like `sex (M = 1)`. Only a control may have more than two.
    """
    columns = _complete_columns(data, [*names, *controls])
    found = [column.name for column in columns]
    if twice := [name for i, name in enumerate(found) if name in found[:i]]:
        raise ArmsError(f"'{twice[0]}' is named twice. Each role needs a column of its own.")
    coded = [_coded(column) for column in columns]
    for name, own in zip(found[: len(names)], coded, strict=False):
        if len(own) > 1:
            raise ArmsError(
                f"'{name}' has {len(own) + 1} groups, but numbers or two groups are needed "
                "here. Keep two of the groups, or use it as a predictor in arms.regress."
            )
    labels = [label for own in coded for label in own]
    return labels, np.array([values for own in coded for values in own.values()]).T


def require_distinct(labels: Sequence[str], columns: Floats, fewest: int) -> None:
    """Refuse fewer rows than `fewest`, and a column that is constant or follows from others."""
    if len(columns) < fewest:
        raise ArmsError(
            f"This needs at least {fewest} complete cases, but the data have {len(columns)}. "
            "Use more cases or fewer variables."
        )
    try:
        factorize(columns)
    except RedundantColumn as error:
        sources = " and ".join(f"'{labels[j]}'" for j in error.sources)
        cause = f"can be calculated exactly from {sources}" if sources else "never varies"
        raise ArmsError(
            f"'{labels[error.column]}' {cause} in these {len(columns)} cases, so it says "
            "nothing of its own. Choose another column, or check your filter."
        ) from None


def left_out_notes(used: int, left_out: int) -> list[str]:
    """Says how many rows were left out, if any were."""
    rows = f"{left_out} of the {used + left_out} rows {'was' if left_out == 1 else 'were'}"
    return [f"{rows} left out because of missing values."] if left_out else []


def _complete_columns(data: pd.DataFrame, names: Sequence[str]) -> list[pd.Series]:
    if any(isinstance(name, pd.DataFrame) for name in names):
        raise ArmsError("The column names come first, in quotes, and then the data.")
    require_table(data)
    found = [find_column(name, data) for name in names]
    columns = [data[name] for name in found]
    missing = np.logical_or.reduce([is_missing(column) for column in columns])
    if missing.all():
        raise ArmsError(
            f"No row has a value for each of {', '.join(found)}. "
            "Leave out the column with the most missing values."
        )
    if not missing.any():
        return columns
    rows = np.flatnonzero(~missing)
    return [column.take(rows) for column in columns]


def _coded(column: pd.Series) -> dict[str, Floats]:
    """The numbers or the dummies that stand for a column, by their labels."""
    if holds_groups(column):
        groups = find_groups(column, reference=None, declared=False)
        labels = [f"{column.name} ({level} = 1)" for level in groups.levels[1:]]
        return dict(zip(labels, groups.dummies(column).T[1:], strict=True))
    refuse_case_numbers(column, "give it another name")
    return {str(column.name): as_numbers(column)}
