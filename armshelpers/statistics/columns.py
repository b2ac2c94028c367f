"""Finding a column in a user's table, and taking it as numbers or as groups."""

import re

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import infer_dtype, is_numeric_dtype

from ..errors import ArmsError, suggest
from .arguments import what_is
from .least_squares import Floats

MOST_CODES = 10  # text such as "1", "2", "3" names groups; with more values it is a measurement
_ID_NAME = (
    r"(?i:(.*[_. ])?id|(subject|participant|respondent|ppn?)[_. ]?(id|nr|no|number)?)|.*[a-z]I[Dd]"
)
_LOOKS_LIKE_A_NUMBER = r"\s*[€$£]?\s*[-+−]?[\d.,]*\d[\d.,]*([eE][-+]?\d+)?\s*%?\s*"


def require_table(data: object) -> pd.DataFrame:
    """`data` itself, if it is a DataFrame with rows."""
    if data is ...:
        raise ArmsError("The table is still `...`. Fill in the line that makes it, and run that.")
    if isinstance(data, pd.Series):
        raise ArmsError(
            "The data must be a table (a DataFrame), but this is a single column. To keep some "
            'rows of a table, write table[table["age"] > 25].'
        )
    if isinstance(data, str | list):
        raise ArmsError(
            f"The data must be a table (a DataFrame), but this is {what_is(data)}. Check the order "
            "of the arguments, and pass the table's name without quotes. Open a file first, with "
            "data = arms.load(...) or data = arms.read(...)."
        )
    if not isinstance(data, pd.DataFrame):
        raise ArmsError(
            f"The data must be a table (a DataFrame), but this is {what_is(data)}. "
            "Get one with data = arms.load(...) or data = arms.read(...)."
        )
    if len(data) == 0:
        raise ArmsError("The table has 0 rows. If you filtered it, check the filter.")
    return data


def plain(name: str) -> str:
    """A column's or a group's name without the capitals and outer spaces that a user may vary."""
    return name.strip().casefold()


def find_column(name: object, data: pd.DataFrame) -> str:
    """The table's own spelling of `name`, which may be typed in any letter case."""
    if not isinstance(name, str):
        raise ArmsError(
            f'Give the name of a column in quotes, such as "age". This is {what_is(name)}.'
        )
    names = [each for each in data.columns.tolist() if isinstance(each, str)]
    matches = [each for each in names if each == name] or [
        each for each in names if plain(each) == plain(name)
    ]
    if not matches and "~" in name:
        raise ArmsError(f"'{name}' is a formula, but here each column is named on its own.")
    if not matches:
        raise ArmsError(f"The data have no column '{name}'. {suggest(name, data.columns)}")
    if len(matches) > 1:
        raise ArmsError(
            f"More than one column fits '{name}': {', '.join(matches)}. "
            "Type the name exactly, or give each column a name of its own."
        )
    return matches[0]


def name_row(label: object) -> str:
    """A spreadsheet numbers the same row differently, so say which numbering this is."""
    return f"the row labelled {label}"


def is_missing(column: pd.Series) -> NDArray[np.bool_]:
    """Which cells are empty. Text of nothing but spaces is empty too."""
    if is_numeric_dtype(column.dtype):
        missing = pd.isna(column.array)
    else:
        distinct = column.unique()
        blanks = [each for each in distinct if isinstance(each, str) and not each.strip()]
        missing = column.isin(blanks).to_numpy()
        if pd.isna(distinct).any():  # which spares most columns a slow pass over their text
            missing = missing | pd.isna(column.array)
    if missing.all():
        raise ArmsError(
            f"Every value of '{column.name}' is missing. Leave it out, or check how it was made."
        )
    return missing


def as_numbers(column: pd.Series) -> Floats:
    """A copy of the column as floats, with NaN where a value is missing."""
    _refuse_times(column)
    numbers = column if column.dtype.kind in "biuf" else _read_numbers(column)
    values = numbers.to_numpy(dtype=float, na_value=np.nan, copy=True)
    if not np.isfinite(values).all():
        is_missing(column)
        if (infinite := np.isinf(values)).any():
            raise ArmsError(
                f"'{column.name}' is infinite in {name_row(column.index[infinite.argmax()])}, as "
                "after a division by 0 or the log of 0. Correct that value, or make it missing."
            )
    return values


def _refuse_times(column: pd.Series) -> None:
    if column.dtype.kind in "biuf":
        return
    cell = f'data["{column.name}"]'
    match infer_dtype(column):
        case "timedelta" | "timedelta64":
            remedy = (
                f'import pandas as pd; data["seconds"] = pd.to_timedelta({cell}).dt.total_seconds()'
            )
        case "date" | "datetime" | "datetime64" | "period" | "time":
            remedy = f"import pandas as pd; dates = pd.to_datetime({cell}); "
            remedy += 'data["days"] = (dates - dates.min()).dt.days'
        case _:
            return
    raise ArmsError(
        f"'{column.name}' holds dates or times. Make a column of numbers first, such as: {remedy}"
    )


def _read_numbers(column: pd.Series) -> pd.Series:
    parsed = pd.to_numeric(column.astype(object), errors="coerce")
    unread = column[parsed.isna().to_numpy() & ~is_missing(column)]
    if unread.empty:
        return parsed
    if not _mostly_numbers(column):
        raise ArmsError(
            f"'{column.name}' holds text, such as '{unread.iloc[0]}', but numbers are needed here. "
            "Choose a column of numbers, or recode this one as numbers."
        )
    others = f" (and {len(unread) - 1} more cannot be read)" if len(unread) > 1 else ""
    raise ArmsError(
        f"'{column.name}' looks like numbers, but {name_row(unread.index[0])} holds "
        f"'{unread.iloc[0]}'{others}. Correct it to a plain number such as 10.5, or make it "
        f"missing. If the values name groups, write C({column.name}) in a formula."
    )


def _mostly_numbers(column: pd.Series) -> bool:
    counts = column[~is_missing(column)].astype(str).value_counts()
    numeric = np.asarray(counts.index.str.fullmatch(_LOOKS_LIKE_A_NUMBER))
    return bool(numeric.mean() > 0.5 or counts[numeric].sum() > counts.sum() / 2)


def holds_groups(column: pd.Series) -> bool:
    """Whether the values name groups. Numbers that one bad cell turned into text do not."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return True
    if column.dtype.kind in "biufmM":
        return False
    distinct = column.unique()
    values = [each for each in distinct[pd.notna(distinct)] if str(each).strip()]
    if not any(isinstance(each, str) for each in values):
        return False
    if len(values) <= MOST_CODES and all(isinstance(v, str) and v.isdecimal() for v in values):
        return True
    any_number = any(re.fullmatch(_LOOKS_LIKE_A_NUMBER, str(each)) for each in values)
    return not (any_number and _mostly_numbers(column))


def numbers_cases(column: pd.Series) -> bool:
    """Whether a column is, by its name and its values, a participant number."""
    named = re.fullmatch(_ID_NAME, str(column.name))
    return bool(named and column.is_unique and (as_numbers(column) % 1 == 0).all())


def refuse_case_numbers(column: pd.Series, remedy: str) -> None:
    if numbers_cases(column):
        raise ArmsError(
            f"'{column.name}' seems to number the cases, and such a number measures nothing. "
            f"Leave it out. If you do mean it, {remedy}."
        )
