"""An explorer for sequential sums of squares: who gets the credit that two predictors share."""

import numpy as np

from ..display import state_p
from ..plot.canvas import BLUE, ORANGE, new_figure
from ..statistics.least_squares import factorize, least_squares
from .base import Explorer
from .controls import Slider

N, TOTAL, VERBAL_R = 100, 100, 0.5
FILLS = {"Verbal": (BLUE, ""), "Maths": (ORANGE, "//"), "Residual": ("#DDDDDD", "")}
ORDERS = [("Verbal", "Maths"), ("Maths", "Verbal")]


def order_of_entry() -> Explorer:
    """Enter two made-up test scores in both orders, and change how strongly they correlate."""
    # Three exactly uncorrelated columns, from which any correlations can be mixed.
    basis = factorize(np.random.default_rng(1).normal(size=(N, 3))).q
    figure, axes = new_figure(
        "Two bars split the same total sum of squares between a verbal test, a maths test and "
        "the residual. In one the verbal test enters first, in the other the maths test.",
        size=(6.8, 2.5),
    )
    bars = {
        name: axes.barh([0, 1], 0, 0.6, color=colour, hatch=hatch, edgecolor="white", label=name)
        for name, (colour, hatch) in FILLS.items()
    }
    axes.set_yticks([0, 1], [f"{first},\nthen {second.lower()}" for first, second in ORDERS])
    axes.set(xlim=(0, TOTAL), ylim=(1.5, -0.5), ylabel="Order of entry")
    axes.set_xlabel("Sum of squares of the grades")
    figure.legend_above()

    def redraw(overlap: float, maths_r: float) -> str:
        correlations = [[1, overlap, VERBAL_R], [overlap, 1, maths_r], [VERBAL_R, maths_r, 1]]
        verbal, maths, grade = np.linalg.cholesky(correlations) @ basis.T * np.sqrt(TOTAL)
        tests, said = {"Verbal": verbal, "Maths": maths}, []
        for row, order in enumerate(ORDERS):
            fit = least_squares(np.column_stack([tests[name] for name in order]), grade)
            pieces = np.append(fit.effects**2, fit.sse)
            for name, ss, end in zip([*order, "Residual"], pieces, pieces.cumsum(), strict=True):
                bars[name][row].set(x=end - ss, width=ss)
            credit = pieces[order.index("Maths")]
            said.append(f"{credit:.1f} ({state_p(float(fit.f_test(credit, 1)[1]))})")
        return (
            f"Maths gets a sum of squares of {said[1]} when it enters first, and {said[0]} when "
            f"it enters second. In either order, the two tests together explain {fit.ssr:.1f} of "
            f"the total of {TOTAL}."
        )

    return Explorer(
        figure,
        redraw,
        [piece for pair in bars.values() for piece in pair],
        overlap=Slider("r of maths with verbal", -0.3, 0.9, 0.0, 0.05),
        maths_r=Slider("r of maths with grade", 0.1, 0.6, 0.4, 0.05),
    )
