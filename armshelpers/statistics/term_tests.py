"""Statistics for whole terms, which may have several columns: sums of squares and VIFs."""

import numpy as np

from ..errors import ArmsError
from .arguments import what_is
from .design import Design
from .formula import Term
from .frames import Frame
from .least_squares import LeastSquares, divide, least_squares

_TYPES = {
    1: "Type 1: each term is tested after the terms above it; partial_r2 is ss/(ss + residual).",
    2: "Type 2: each term is tested after all others, except interactions that contain it.",
    3: "Type 3: each term is tested after all others, with groups coded to sum to zero.",
}


def sums_of_squares(design: Design, fit: LeastSquares, kind: int) -> Frame:
    """A row for each term, then the residual."""
    if not np.isscalar(kind) or kind not in _TYPES:
        raise ArmsError(
            f"The type of sums of squares is the number 1, 2 or 3, not {what_is(kind)}."
        )
    if kind == 3 and any(len(term.factors) > 1 for term in design.terms):
        fit = least_squares(design.matrix(design.data, sum_to_zero=True), design.y)
    ss = np.array(
        [
            fit.extra_ss(design.columns[term.label], _entered_before(term, design, kind))
            for term in design.terms
        ]
    )
    df = [len(columns) for columns in design.columns.values()]
    f, p = fit.f_test(ss, df)
    tests = {"f": f, "p": p, "partial_r2": divide(ss, ss + fit.sse)}
    table = Frame(
        {"ss": [*ss, fit.sse], "df": [*df, fit.df]}
        | {name: [*values, np.nan] for name, values in tests.items()},
        index=[*design.columns, "Residual"],
    )
    table.attrs["note"] = _TYPES[kind]
    return table


def _entered_before(term: Term, design: Design, kind: int) -> list[int]:
    if kind == 1:
        return list(range(design.columns[term.label][0]))
    others = [other for other in design.terms if other is not term]
    if kind == 2:
        others = [other for other in others if not term.parts < other.parts]
    return design.columns_of(others)


def collinearity(design: Design, fit: LeastSquares) -> Frame:
    """Tolerance and VIF. A term of several columns gets GVIF^(1/df)."""
    # GVIF is det(C[term]) · det(C⁻¹[term]), where the correlation matrix C is RᵀR.
    vif = np.array(
        [
            np.exp((_log_det(fit.r[:, own]) + _log_det(fit.r_inverse[own].T)) / len(own))
            for own in design.columns.values()
        ]
    ).clip(min=1)
    table = Frame({"tolerance": 1 / vif, "vif": vif}, index=list(design.columns))
    if any(map(design.is_lower, design.terms)):
        table.attrs["note"] = (
            "A variable overlaps with its own powers and products. "
            "A high VIF that comes from this is no fault of the data."
        )
    return table


def _log_det(columns: np.ndarray) -> float:
    """The log determinant of columnsᵀ·columns."""
    return float(2 * np.log(np.linalg.svd(columns, compute_uv=False)).sum())
