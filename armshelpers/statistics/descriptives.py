"""Descriptive statistics and correlations for a whole table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..display import Result, Table, columns_of, format_number
from ..errors import ArmsError
from .arguments import explains_wrong_calls
from .columns import (
    as_numbers,
    find_column,
    holds_groups,
    is_missing,
    numbers_cases,
    require_table,
)
from .frames import Frame
from .groups import number_groups
from .least_squares import ROUNDING, Floats, centre_in_place, divide, without_dust

MOST_GROUPS = 12
MOST_CORRELATIONS_SHOWN = 20
MOST_VARIABLES = 1000
_LABELS = {
    "n": "Valid",
    "missing": "Missing",
    "mean": "Mean",
    "sd": "Std. Deviation",
    "median": "Median",
    "min": "Minimum",
    "max": "Maximum",
    "skewness": "Skewness",
    "kurtosis": "Kurtosis",
}


@dataclass(frozen=True, repr=False, eq=False)
class Description(Result):
    """`table` and `correlations` cover the columns of numbers, and `counts` those of groups."""

    table: Frame
    correlations: Frame
    counts: Frame
    notes: tuple[str, ...]

    def tables(self) -> list[Table]:
        tables = []
        if len(self.table):
            tables.append(Table("Descriptive Statistics", self.table, _LABELS, notes=self.notes))
        if len(self.counts):
            labels = {"variable": "Variable", "group": "Group", "n": "Count", "percent": "Percent"}
            formats = {"percent": "{:.1f}".format}
            notes = () if tables else self.notes
            tables.append(Table("Frequencies", self.counts, labels, formats, notes, None))
        if len(self.table) > 1:
            tables.append(self._correlation_table())
        return tables

    def _correlation_table(self) -> Table:
        names = self.correlations.index[:MOST_CORRELATIONS_SHOWN]
        notes = []
        if any(columns_of(self.table)["missing"]):
            notes.append("Each r uses the rows that have both values.")
        if len(names) < len(self.correlations):
            notes.append(f"These are the first {len(names)} variables. .correlations has them all.")
        r = self.correlations.to_numpy()[: len(names), : len(names)]
        lower = pd.DataFrame(np.where(np.tri(len(names)), r, np.nan), names, names)
        labels, formats = {name: name for name in names}, dict.fromkeys(names, format_number)
        return Table("Pearson's Correlations", lower, labels, formats, notes)


def shape(values: Floats) -> tuple[float, float]:
    """Skewness and excess kurtosis, adjusted for sample size. Both are 0 for a normal curve."""
    n, z = len(values), values.copy()
    centre_in_place(z)
    z /= np.sqrt(z @ z / n) or np.nan
    squares = z * z
    third, fourth = squares @ z / n, squares @ squares / n
    skewness = third * np.sqrt(n * (n - 1)) / (n - 2) if n > 2 else np.nan
    kurtosis = ((n + 1) * (fourth - 3) + 6) * (n - 1) / ((n - 2) * (n - 3)) if n > 3 else np.nan
    skewness, kurtosis = without_dust(np.array([skewness, kurtosis]), 1e-9)
    return float(skewness), float(kurtosis)


@explains_wrong_calls
def describe(data: pd.DataFrame, columns: str | Sequence[str] | None = None) -> Description:
    """Means, SDs, group counts and correlations, for all columns or for those named.

    Example: `arms.describe(galton, ["height", "father", "sex"])`
    """
    data = require_table(data.to_frame() if isinstance(data, pd.Series) else data)
    if not all(isinstance(name, str) for name in data.columns.tolist()):
        data = data.rename(columns=str)
    names = data.columns if columns is None else np.atleast_1d(np.array(columns, dtype=object))
    if len(names) > MOST_VARIABLES:
        raise ArmsError(f"Name at most {MOST_VARIABLES:,} columns: describe(data, ['a', 'b']).")
    numbers, counts, notes = {}, [], []
    for name in dict.fromkeys(find_column(each, data) for each in names):
        column = data[name]
        try:
            if holds_groups(column):
                counts += _frequencies(column)
            elif columns is None and numbers_cases(column):
                notes.append(f"'{name}' is left out: it seems to number the cases.")
            else:
                numbers[name] = as_numbers(column)
        except ArmsError as problem:
            if columns is not None:
                raise
            notes.append(f"Left out: {problem}")
    if not numbers and not counts:
        raise ArmsError(" ".join(["There is no column of numbers or groups to describe.", *notes]))
    rows = [_summary(each) for each in numbers.values()]
    summaries = {name: np.array([row[i] for row in rows]) for i, name in enumerate(_LABELS)}
    table = Frame(summaries, list(numbers))
    r = _correlations(list(numbers.values()), summaries["mean"], summaries["sd"])
    frequencies = Frame(counts, columns=["variable", "group", "n", "percent"])
    return Description(table, Frame(r, table.index, table.index), frequencies, tuple(notes))


def _summary(column: Floats) -> list[float]:
    """A value for each of `_LABELS`."""
    missing = np.isnan(column)
    values = column[~missing] if missing.any() else column
    n, low, high = len(values), values.min(), values.max()
    centre = np.array([values.mean(), values.std(ddof=1) if n > 1 else np.nan, _median(values)])
    mean, sd, median = without_dust(centre, ROUNDING * max(-low, high))
    outline = shape(values) if sd > 0 else (np.nan, np.nan)
    return [n, len(column) - n, mean, sd, median, low, high, *outline]


def _median(values: Floats) -> float:
    """np.median partitions at several places at once, which is several times slower."""
    half = len(values) // 2
    parted = np.partition(values, half)
    return parted[half] if len(values) % 2 else (parted[:half].max() + parted[half]) / 2


def _correlations(columns: list[Floats], means: Floats, sds: Floats) -> Floats:
    """Pearson's r for each pair, from the rows that have both. NaN where one does not vary."""
    if not columns:
        return np.empty((0, 0))
    z = np.array(columns)
    z -= means[:, None]
    z /= np.where(sds > 0, sds, np.nan)[:, None]
    missing = np.isnan(z)
    r = _pairwise_correlations(z, missing) if missing.any() else z @ z.T / (z.shape[1] - 1)
    return without_dust(r, 1e-12).clip(-1, 1)


def _pairwise_correlations(z: Floats, missing: NDArray[np.bool_]) -> Floats:
    """Each matrix here has at [i, j] a sum for variable i, over the rows that also have j."""
    filled, present = np.where(missing, 0.0, z), (~missing).astype(float)
    sums, raw_squares = filled @ present.T, filled**2 @ present.T
    means = divide(sums, present @ present.T)
    squares = raw_squares - sums * means
    if (squares <= raw_squares / 100).any():
        # The subtraction lost digits: a variable hardly varies in the rows that it shares.
        return pd.DataFrame(z.T).corr().to_numpy()
    return (filled @ filled.T - sums * means.T) / np.sqrt(squares * squares.T)


def _frequencies(column: pd.Series) -> list[tuple[str, str, int, float]]:
    missing = is_missing(column)
    groups, places = number_groups(column[~missing] if missing.any() else column)
    if len(groups) > MOST_GROUPS:
        counts = [(f"({len(groups):,} different values)", len(places))]
    else:
        counts = list(zip(groups, np.bincount(places), strict=True))
    if missing.any():
        counts.append(("(missing)", missing.sum()))
    return [(str(column.name), str(group), n, 100 * n / len(column)) for group, n in counts]
