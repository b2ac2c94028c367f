"""Explorers for curves: the coefficients of a quadratic, and the price of higher powers."""

from functools import cache

import numpy as np

from ..datafiles.bundled import load
from ..plot.canvas import BLACK, BLUE, GREY, ORANGE, RED, new_figure
from ..statistics.least_squares import Floats, LeastSquares, least_squares
from .base import Explorer
from .controls import Slider, Steps

INTERCEPT = 3.2
DEGREES = range(1, 11)
SIZES = [12, 25, 50, 200]
SAMPLES = 20
NEW_ANXIETY = np.linspace(5, 45, 300)


def _shape(b1: float, b2: float) -> str:
    if b2 == 0:
        return "With B2 = 0 it is a straight line."
    turn = -b1 / (2 * b2)
    beyond = "" if 5 <= turn <= 45 else ", outside the data"
    kind = "a hill with its top" if b2 < 0 else "a valley with its bottom"
    return f"It is {kind} at anxiety {turn:z.1f}{beyond}."


def quadratic() -> Explorer:
    """Bend a curve over the simulated grades, and move the point that counts as zero."""
    anxiety, grade = load("grades")[["anxiety", "grade"]].to_numpy().T
    grid, reach = np.linspace(-5, 50, 111), np.array([-9, 9])
    figure, axes = new_figure(
        "A quadratic curve over grade against anxiety. A dot marks where X is 0, and a "
        "dashed line shows the curve's slope there."
    )
    axes.set(xlim=(-5, 50), ylim=(0, 10), xlabel="Exam anxiety (points)", ylabel="Grade")
    axes.plot(anxiety, grade, "o", color=GREY, alpha=0.35, markersize=4, markeredgewidth=0)
    [curve] = axes.plot([], [], color=BLUE, label="Curve")
    [slope] = axes.plot([], [], "--", color=RED, linewidth=3, label="Slope at X = 0")
    [dot] = axes.plot([], [], "o", color=BLACK, label="Height at X = 0")
    figure.legend_above()

    def redraw(b1: float, b2: float, centre: int) -> str:
        parabola = np.polynomial.Polynomial([INTERCEPT, b1, b2])
        height, steepness = parabola(centre), b1 + 2 * b2 * centre
        curve.set_data(grid, parabola(grid))
        slope.set_data(centre + reach, height + steepness * reach)
        dot.set_data([centre], [height])
        return (
            f"With X = anxiety{f' − {centre}' if centre else ''}, this curve has intercept "
            f"{height:z.2f}, B1 = {steepness:z.3f} and B2 = {b2:z.3f}. {_shape(b1, round(b2, 6))}"
            f"{'' if 0 <= height <= 10 else ' The dot is outside the picture.'}"
        )

    return Explorer(
        figure,
        redraw,
        [curve, slope, dot],
        b1=Slider("B1 before centring", -0.3, 0.3, 0.29, 0.01),
        b2=Slider("B2", -0.008, 0.008, -0.006, 0.001),
        centre=Slider("Centre anxiety at", 0, 45, 0),
    )


@cache
def simulated_class(n: int, sample: int) -> tuple[Floats, Floats, Floats]:
    """The anxiety and grades of n students, and the grades of new ones. The truth is a hill."""
    anxiety = np.linspace(5, 45, n)
    everyone = np.r_[NEW_ANXIETY, anxiety]
    noise = np.random.RandomState(3 + sample).normal(0, 0.8, len(everyone))
    grades = 6.7 - 0.006 * (everyone - 25) ** 2 + noise
    return anxiety, grades[-n:], grades[:-n]


def _powers(anxiety: Floats, degree: int) -> Floats:
    return np.vander((anxiety - 25) / 20, degree + 1, increasing=True)[:, 1:]


@cache
def polynomial(degree: int, n: int, sample: int) -> tuple[LeastSquares, Floats, float, float]:
    """The fit, its curve, and its root mean squared miss for its own and for new students."""
    anxiety, grades, new_grades = simulated_class(n, sample)
    fit = least_squares(_powers(anxiety, degree), grades)
    curve = fit.predict(_powers(NEW_ANXIETY, degree))[0]
    return fit, curve, np.sqrt(fit.sse / n), np.sqrt(np.mean((new_grades - curve) ** 2))


def polynomial_degree() -> Explorer:
    """Fit ever higher powers to one simulated class, and try each curve on new students."""
    figure, (left, right) = new_figure(
        "Left, a polynomial fitted to one class, over a cloud of new students. Right, its typical "
        "miss at each degree, for its own students and for the new ones.",
        columns=2,
        size=(6.8, 3.6),
    )
    left.set(xlim=(3, 47), ylim=(0, 10), xlabel="Exam anxiety (points)", ylabel="Grade")
    right.set(xlim=(0.5, 10.5), ylim=(0, 2.5), xticks=DEGREES)
    right.set(xlabel="Degree (highest power)", ylabel="Typical miss (grade points)")
    [cloud] = left.plot([], [], "s", color=ORANGE, alpha=0.4, markersize=3, markeredgewidth=0)
    [points] = left.plot([], [], "o", color=BLUE, markersize=5, markeredgewidth=0)
    [line] = left.plot([], [], color=BLACK, label="Fitted curve")
    [own] = right.plot([], [], "-o", color=BLUE, markersize=4, label="Its own students")
    [new] = right.plot([], [], "--s", color=ORANGE, markersize=4, label="New students")
    figure.legend_above()

    def redraw(degree: int, n: int, sample: int) -> str:
        anxiety, grades, new_grades = simulated_class(n, sample)
        fit, curve, own_miss, new_miss = polynomial(degree, n, sample)
        misses = np.array([polynomial(each, n, sample)[2:] for each in DEGREES[:degree]])
        cloud.set_data(NEW_ANXIETY, new_grades)
        points.set_data(anxiety, grades)
        line.set_data(NEW_ANXIETY, curve)
        own.set_data(DEGREES[:degree], misses[:, 0])
        new.set_data(DEGREES[:degree], misses[:, 1])
        return (
            f"Degree {degree} has R² = {fit.r2:.3f}. It typically misses the grades of its own {n} "
            f"simulated students by {own_miss:.2f}, and those of {len(new_grades)} new students "
            f"by {new_miss:.2f}."
        )

    return Explorer(
        figure,
        redraw,
        [cloud, points, line, own, new],
        degree=Slider("Degree", DEGREES[0], DEGREES[-1], 1),
        n=Steps("Sample size", SIZES, SIZES[0]),
        sample=Slider("Sample number", 1, SAMPLES, 1),
    )
