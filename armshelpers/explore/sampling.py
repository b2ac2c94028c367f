"""Explorers for how a mean varies over samples, and for how often a test finds an effect."""

import functools
import math

import numpy as np
from scipy.special import nctdtr

from ..plot.canvas import BLACK, BLUE, GREY, ORANGE, RED, new_figure
from ..statistics.posterior import normal_density
from ..statistics.power import t_design, t_power
from .base import Explorer
from .controls import Menu, Slider, Steps
from .shapes import Area, Segments

MU, SIGMA, SAMPLES, LARGEST = 100, 15, 2000, 100
SHAPES = ["Normal", "Skewed", "Two humps"]
GROUP_SIZES = [5, 10, 15, 20, 25, 30, 40, 50, 64, 80, 100, 125, 150, 175, 200]


@functools.cache
def simulated_scores(shape: str) -> np.ndarray:
    """A row for each sample, from a population with this shape, mean MU and SD SIGMA."""
    rng, size = np.random.default_rng(3), (SAMPLES, LARGEST)
    if shape == "Skewed":
        z = (rng.gamma(2, size=size) - 2) / math.sqrt(2)
    elif shape == "Two humps":
        z = (3 * rng.choice([-1, 1], size) + rng.normal(size=size)) / math.sqrt(10)
    else:
        z = rng.normal(size=size)
    return MU + SIGMA * z


def sampling_distribution() -> Explorer:
    """Draw many samples from one of three populations, and see how their means vary."""
    figure, (top, bottom) = new_figure(
        "Above, a population of scores, with one sample from it and that sample's mean. Below, a "
        "histogram of the means of 2,000 such samples, with a normal curve.",
        rows=2,
        size=(6.8, 3.9),
        sharex=True,
    )
    top.set(ylim=(0, 1.05), yticks=[], ylabel="People", title="The population, and one sample")
    bottom.set(ylim=(0, 1.05), yticks=[], ylabel="Samples", xlim=(50, 160), xlabel="Score")
    bottom.set_title(f"The means of {SAMPLES:,} samples")
    population, means_drawn = Area(top, GREY, 0.3), Area(bottom, BLUE, 0.5)
    [dots] = top.plot([], [], "o", color=ORANGE, markersize=4, label="Sampled scores")
    [marker] = top.plot([], [], "D", color=BLACK, label="Their mean")
    [bell] = bottom.plot([], [], "--", color=BLACK, linewidth=1.2, label="Normal, SD σ/√n")
    [echo] = bottom.plot([], [], "D", color=BLACK)
    top.legend(loc="upper right")
    bottom.legend(loc="upper right")
    edges, lift = np.linspace(50, 160, 89), np.random.default_rng(0).uniform(0.2, 0.5, LARGEST)
    outlines = {shape: np.histogram(simulated_scores(shape), edges)[0] for shape in SHAPES}

    def redraw(shape: str, n: int, sample: int) -> str:
        scores, se = simulated_scores(shape)[:, :n], SIGMA / math.sqrt(n)
        means, bins = scores.mean(axis=1), MU + se * np.linspace(-4, 6, 41)
        heights = np.histogram(means, bins)[0] / (SAMPLES * (bins[1] - bins[0]))
        scale = MU + se * np.linspace(-4, 4, 81)
        curve, mean = normal_density(scale, MU, se), means[sample - 1]
        peak = max(heights.max(), curve.max())
        population.set_curve((edges[1:] + edges[:-1]) / 2, outlines[shape] / outlines[shape].max())
        means_drawn.set_histogram(bins, heights / peak)
        bell.set_data(scale, curve / peak)
        dots.set_data(scores[sample - 1], lift[:n])
        for diamond in marker, echo:
            diamond.set_data([mean], [0.08])
        return (
            f"Sample {sample} has a mean of {mean:.1f}. The means of all {SAMPLES:,} simulated "
            f"samples average {means.mean():.1f}, and their SD is {means.std(ddof=1):.2f}. The "
            f"formula gives σ/√n = {SIGMA}/√{n} = {se:.2f}."
        )

    return Explorer(
        figure,
        redraw,
        [population, means_drawn, dots, marker, bell, echo],
        shape=Menu("Population", SHAPES, "Normal"),
        n=Steps("Sample size", [1, 2, 4, 9, 16, 25, 36, 64, LARGEST], 4),
        sample=Slider("Sample number", 1, 30, 1),
    )


def power() -> Explorer:
    """Set the effect size, the size of two groups and alpha, and see how often t is significant."""
    figure, (left, right) = new_figure(
        "Left, the distribution of t with no effect and with the chosen effect; the part of the "
        "second beyond the critical values is the power. Right, power against group size.",
        columns=2,
        width_ratios=[3, 2],
    )
    left.set(
        xlim=(-5.5, 13.5), ylim=(0, 0.42), xlabel="t", ylabel="Density", xticks=range(-4, 13, 2)
    )
    right.set(xlim=(0, 205), ylim=(0, 1.03), xlabel="People in each group", ylabel="Power")
    right.axhline(0.8, color=GREY, linestyle=":", linewidth=1)
    [null] = left.plot([], [], "--", color=GREY, label="No effect")
    [true] = left.plot([], [], color=BLUE, label="True effect")
    found, limits = Area(left, BLUE, 0.4, label="Power"), Segments(left, RED, label="Critical t")
    [curve], [dot] = right.plot([], [], color=BLUE), right.plot([], [], "o", color=BLACK)
    figure.legend_above([null, true, limits, found])

    def redraw(d: float, n: int, alpha: float) -> str:
        df, critical, shift = t_design(d, n, alpha, groups=2)
        null.set_data(*_t_curve(df, 0))
        t, heights = _t_curve(df, shift)
        true.set_data(t, heights)
        fine = np.linspace(t[0], t[-1], 500)
        found.set_curve(fine, np.interp(fine, t, heights) * (abs(fine) > critical))
        limits.set_ends([-critical, critical], 0, [-critical, critical], 0.42)
        powers = t_power(d, GROUP_SIZES, alpha, groups=2)
        share = powers[GROUP_SIZES.index(n)]
        curve.set_data(GROUP_SIZES, powers)
        dot.set_data([n], [share])
        start = f"With {n} people in each group, t must lie beyond ±{critical:.2f}."
        if d == 0:
            return (
                f"{start} There is no effect, yet {share:.1%} of studies get there: Type I errors."
            )
        if share > 0.999:
            return f"{start} Over 99.9% of studies get there: the power is almost 1."
        return (
            f"{start} That happens in {share:.1%} of studies: the power. The other "
            f"{1 - share:.1%} miss the effect, and make a Type II error."
        )

    return Explorer(
        figure,
        redraw,
        [found, null, true, limits, curve, dot],
        d=Slider("True effect size, d", 0, 1, 0.5, step=0.05),
        n=Steps("People in each group", GROUP_SIZES, 20),
        alpha=Steps("Alpha", [0.001, 0.005, 0.01, 0.05, 0.1], 0.05),
    )


def _t_curve(df: np.ndarray, shift: np.ndarray | float) -> tuple[np.ndarray, np.ndarray]:
    """The density of a noncentral t, as the slope of its cumulative probability."""
    t = shift + np.linspace(-5, 6, 78)
    below = np.nan_to_num(nctdtr(df, shift, t))  # nan stands for next to nothing, far on the left.
    return (t[1:] + t[:-1]) / 2, np.diff(below) / np.diff(t)
