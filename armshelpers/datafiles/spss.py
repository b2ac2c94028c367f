"""SPSS data files, with their value labels and declared missing values."""

import io
from collections import Counter
from collections.abc import Mapping
from typing import Any

import pandas as pd
import pyreadstat
from pyreadstat._readstat_parser import PyreadstatError  # conda-forge's 1.3.3 does not export it

from ..errors import ArmsError
from .cells import as_text
from .columns import is_text, parse
from .doubts import check_spellings
from .layout import Grid, name_columns
from .opening import MOST_CELLS, check_size
from .options import Options, listing


def read_spss(contents: bytes, options: Options) -> Grid:
    try:
        _, about = pyreadstat.read_sav(io.BytesIO(contents), metadataonly=True)
        check_size((about.number_rows or 0) * len(about.column_names), MOST_CELLS, "cells")
        table, about = pyreadstat.read_sav(io.BytesIO(contents), dates_as_pandas_datetime=True)
    except (pyreadstat.ReadstatError, PyreadstatError, UnicodeError) as error:
        raise ArmsError(
            f"This is not an SPSS data file that can be read ({error}). Save it again from SPSS."
        ) from None
    table = table.set_axis(pd.RangeIndex(1, len(table) + 1)).drop(options.skip, errors="ignore")
    if table.empty:
        raise ArmsError("The file has no cases. Save it again from SPSS.")
    names = name_columns(dict(enumerate(table, 1)), options)
    options.check_columns(names)
    rows, columns, groups = table.index.to_numpy(), {}, []
    for name, (variable, stored) in zip(names, table.items(), strict=True):
        values = _recode(name, stored, options)
        labels = about.variable_value_labels.get(variable, {})
        measure = about.variable_measure[variable]
        if is_text(values):
            check_spellings([parse(name, values.fillna("").to_numpy(), rows, options)], options)
            values = _label(values, labels) if labels else values
        elif not options.wants_numbers(name) and _are_groups(values, labels, measure):
            values = _label(values, labels)
            groups.append(name)
        columns[name] = values.to_numpy() if values.dtype.kind in "if" else values.array.copy()
    if groups:
        options.notes.append(
            f"Read as categories, by their labels: {listing(groups)}. To calculate with a Likert "
            'item, ask for its codes with numbers=["its_name"]; for all codes, numbers=True.'
        )
    return Grid(rows, columns)


def _recode(name: str, values: pd.Series, options: Options) -> pd.Series:
    if is_text(values):
        values = values.str.strip().replace("", None)
    if name in options.replace:
        values = values.astype(object).replace(options.replace[name]).infer_objects()
    return values.mask(values.isin(options.missing_in(name)))


def _are_groups(values: pd.Series, labels: Mapping[Any, str], measure: str) -> bool:
    """Whether the labels name categories, not just the ends of a scale or a code for refusals."""
    if not labels or values.dtype.kind not in "if":
        return False
    used = set(values.dropna().unique())
    unlabelled = used - set(labels)
    if not unlabelled:
        # Labels on 1 and 7 alone mark a scale, even if nobody answered in between.
        ends_only = len(labels) == 2 and max(labels) - min(labels) > 2
        return bool(used) and (measure == "nominal" or not ends_only)
    between = any(min(labels) < code < max(labels) for code in unlabelled)
    is_anchored_scale = between and (len(labels) <= 3 or measure != "nominal")
    # Otherwise a code or two that nobody labelled does not turn groups into a scale.
    return not is_anchored_scale and len(unlabelled) < len(used) / 2


def _label(values: pd.Series, labels: Mapping[Any, str]) -> pd.Series:
    """Categories in the order of their codes. Codes that share a label stay apart."""
    groups = values.astype("category")
    names = {code: labels.get(code, "").strip() or as_text(code) for code in groups.cat.categories}
    uses = Counter(names.values())
    return groups.cat.rename_categories(
        [name if uses[name] == 1 else f"{name} ({as_text(code)})" for code, name in names.items()]
    )
