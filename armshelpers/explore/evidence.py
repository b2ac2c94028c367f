"""Explorers for Bayes' theorem, posterior model probabilities, and p beside the Bayes factor."""

import math
from fractions import Fraction

import numpy as np

from ..display import format_log_bf, state_p
from ..plot.canvas import BLACK, BLUE, GREEN, GREY, ORANGE, RED, new_figure
from ..statistics.evidence import evidence_label, pmp
from ..statistics.least_squares import two_sided_p
from ..statistics.long_run import predicted_t
from ..statistics.means import CAUCHY_WIDTH
from .base import Explorer
from .controls import Slider, Steps
from .shapes import Area, Segments

PEOPLE = 10_000
RATIOS = ["1/100", "1/30", "1/10", "1/3", "1", "3", "10", "30", "100"]


def base_rates() -> Explorer:
    """Screen 10,000 people, and see how many of those who test positive have the condition."""
    figure, (everyone, flagged) = new_figure(
        "Left, a square of 10,000 people with two blocks for the true and the false positives. "
        "Right, the positives alone, as one bar that is split between the two.",
        columns=2,
        width_ratios=[3, 1],
    )
    everyone.set(xlim=(0, 100), ylim=(0, 100), title=f"All {PEOPLE:,} people", facecolor="#F0F0F0")
    everyone.set(xlabel="People (%), those with the condition first", ylabel="Test positive (%)")
    flagged.set(xlim=(0, 1), ylim=(0, 100), xticks=[], title="Positives only")
    flagged.set_ylabel("Share of the positives (%)")
    true = Area(everyone, BLUE, 1, label="Positive, has the condition")
    false = Area(everyone, ORANGE, 0.6, label="Positive, does not have it")
    true_share, false_share = Area(flagged, BLUE, 1), Area(flagged, ORANGE, 0.6)
    figure.legend_above([true, false])

    def redraw(base_rate: int, hit_rate: int, false_alarms: int) -> str:
        # Whole percentages of whole percentages of 10,000 are whole people.
        found, mistaken = base_rate * hit_rate, (100 - base_rate) * false_alarms
        share = 100 * found / (found + mistaken)
        true.set_curve([0, base_rate], hit_rate)
        false.set_curve([base_rate, 100], false_alarms)
        true_share.set_curve([0, 1], share)
        false_share.set_curve([0, 1], 100, share)
        return (
            f"Of {base_rate * PEOPLE // 100:,} people with the condition, {found:,} test positive. "
            f"So do {mistaken:,} of the others. P(condition | positive) = {found:,} / "
            f"{found + mistaken:,} = {share:.1f}%, while P(positive | condition) = {hit_rate}%."
        )

    return Explorer(
        figure,
        redraw,
        [true, false, true_share, false_share],
        base_rate=Slider("Base rate (%)", 1, 90, 10),
        hit_rate=Slider("Hit rate (%)", 50, 100, 90),
        false_alarms=Slider("False alarm rate (%)", 1, 50, 10),
    )


def bf_to_pmp() -> Explorer:
    """Turn prior odds and Bayes factors into probabilities, for two hypotheses or three."""
    figure, axes = new_figure("Bars for the prior and posterior probability of each hypothesis.")
    axes.set(xlim=(-0.5, 2.5), ylim=(0, 1), xlabel="Hypothesis", ylabel="Probability")
    axes.set_xticks(range(3), ["H₁", "H₂", "H₃"])
    before = Area(axes, GREEN, label="Prior (left)")
    after = Area(axes, BLUE, 1, label="Posterior (right)")
    figure.legend_above([before, after])

    def redraw(bf12: str, odds: str, bf32: str) -> str:
        factors = [float(Fraction(each)) for each in (bf12, "1", bf32) if each != "no H₃"]
        weights = np.array([float(Fraction(odds)), 1, 1])[: len(factors)]
        priors = weights / weights.sum()
        posteriors = pmp(factors, priors.tolist())
        for bars, heights, left in (before, priors, -0.3), (after, posteriors, 0):
            edges = np.add.outer(np.arange(len(heights)) + left, [0, 0.3]).ravel()
            bars.set_histogram(edges, np.outer(heights, [1, 0]).ravel()[:-1])
        changes = [
            f"{name} goes from {prior:.3f} to {_probability(posterior)}"
            for name, prior, posterior in zip(["H₁", "H₂", "H₃"], priors, posteriors, strict=False)
        ]
        return (
            f"{'; '.join(changes)}. The posterior odds of H₁ against H₂ are {odds} × {bf12} = "
            f"{Fraction(odds) * Fraction(bf12)}."
        )

    return Explorer(
        figure,
        redraw,
        [before, after],
        bf12=Steps("BF₁₂", RATIOS, "3"),
        odds=Steps("Prior odds, H₁ to H₂", RATIOS, "1"),
        bf32=Steps("BF₃₂", ["no H₃", *RATIOS], "no H₃"),
    )


def _probability(p: float) -> str:
    return "under 0.001" if p < 0.001 else "over 0.999" if p > 0.999 else f"{p:.3f}"


def p_and_bf() -> Explorer:
    """Judge one t test by a tail area under H0, and by the heights under H0 and H1."""
    half = np.linspace(0, 6, 61)
    grid = np.r_[-half[:0:-1], half]
    figure, (left, right) = new_figure(
        "Left, the distribution of t under H0, shaded beyond the observed t on both sides. Right, "
        "the same curve and a flatter one for H1, with a mark on each at the observed t.",
        columns=2,
        sharey=True,
    )
    left.set(xlim=(-6, 6), ylim=(0, 0.42), xlabel="t", ylabel="Density", title="p: an area")
    right.set(xlim=(-6, 6), xlabel="t", title="BF: a ratio of two heights")
    [alone] = left.plot([], [], "--", color=GREY, label="H₀ predicts")
    [null] = right.plot([], [], "--", color=GREY)
    [effect] = right.plot([], [], color=BLUE, label="H₁ predicts")
    tails = [Area(left, RED, 0.7, label="At least as extreme") for _ in range(2)]
    stem = Segments(right, BLACK)
    [dots] = right.plot([], [], "o", color=BLACK, markersize=5, label="Observed t")
    figure.legend_above([alone, effect, tails[0], dots])

    def redraw(t: float, n: int, width: float) -> str:
        curves = predicted_t(half, n, n, width)
        for line, heights in zip([alone, null, effect], [curves[0], *curves], strict=True):
            line.set_data(grid, np.r_[heights[:0:-1], heights])
        place = round(10 * t)
        for tail, side in zip(tails, [-1, 1], strict=True):
            tail.set_curve(side * half[place:], curves[0][place:])
        at_null, at_effect = (heights[place] for heights in curves)
        stem.set_ends(t, 0, t, max(at_null, at_effect))
        dots.set_data([t, t], [at_null, at_effect])
        log_bf = math.log(at_effect / at_null)
        return (
            f"With {n:,} in each group, t = {t:.1f} is an effect of d = {t * math.sqrt(2 / n):.2f} "
            f"and gives {state_p(float(two_sided_p(t, 2 * n - 2)))}. BF₁₀ = "
            f"{format_log_bf(log_bf)} and BF₀₁ = {format_log_bf(-log_bf)}: "
            f"{evidence_label(log_bf)} evidence for {'H₁' if log_bf > 0 else 'H₀'}."
        )

    return Explorer(
        figure,
        redraw,
        [alone, null, effect, *tails, stem, dots],
        t=Slider("Observed t", 0, 5, 2, 0.1),
        n=Steps("People in each group", [5, 10, 20, 60, 200, 500, 2000, 10_000], 60),
        width=Steps(
            "Width of H₁'s prior", [0.1, 0.2, 0.5, CAUCHY_WIDTH, 1, 2, 5, 20], CAUCHY_WIDTH
        ),
    )
