"""Explorers for the likelihood of a mean, and for the step from prior to posterior."""

import math

import numpy as np

from ..datafiles.bundled import load
from ..display import format_number
from ..plot.canvas import BLACK, BLUE, GREEN, GREY, ORANGE, new_figure
from ..statistics.posterior import flat_prior, normal_density, normal_prior, update
from .base import Explorer
from .controls import Menu, Slider, Steps
from .shapes import Area, Segments

SIGMA = 15
PRIORS = {
    "Flat": flat_prior(),
    "Flat from 70 to 130": flat_prior(70, 130),
    "Vague: mean 100, SD 30": normal_prior(100, 30),
    "Sharp: mean 100, SD 3": normal_prior(100, 3),
    "Sharp: mean 120, SD 3": normal_prior(120, 3),
}


def likelihood() -> Explorer:
    """Slide a population under the simulated IQ scores, and trace how well it predicts them."""
    all_scores, iq = load("iq")["iq"].to_numpy(), np.linspace(55, 145, 181)
    figure, (left, right) = new_figure(
        "Left, a normal curve with a stem at each IQ score. Right, the likelihood of each "
        "candidate mean, which peaks at the sample mean.",
        columns=2,
    )
    left.set(xlim=(55, 145), ylim=(0, 0.028), xlabel="IQ score", ylabel="Density")
    right.set(xlim=(55, 145), ylim=(0, 1.05), xlabel="Candidate μ", ylabel="Likelihood (peak = 1)")
    left.set_title("One candidate: multiply the stems")
    right.set_title("All candidates")
    [bell], stems = left.plot([], [], color=GREY), Segments(left, ORANGE)
    [tips] = left.plot([], [], "o", color=ORANGE, markersize=5)
    [curve], [dot] = right.plot([], [], color=ORANGE), right.plot([], [], "o", color=BLACK)

    def redraw(mu: float, n: int) -> str:
        scores = all_scores[:n]
        heights, mean, se = normal_density(scores, mu, SIGMA), scores.mean(), SIGMA / math.sqrt(n)
        peak = normal_density(mean, mean, se)
        share = float(normal_density(mean, mu, se) / peak)
        bell.set_data(iq, normal_density(iq, mu, SIGMA))
        stems.set_ends(scores, 0, scores, heights)
        tips.set_data(scores, heights)
        curve.set_data(iq, normal_density(mean, iq, se) / peak)
        dot.set_data([mu], [share])
        return (
            f"With n = {n} the sample mean is {mean:.1f}, and the likelihood peaks there. "
            f"At μ = {mu} it is {format_number(share)} times as high as at the peak."
        )

    return Explorer(
        figure,
        redraw,
        [bell, stems, tips, curve, dot],
        mu=Slider("Candidate μ", 70, 130, 100),
        n=Slider("Number of scores", 1, len(all_scores), 1),
    )


def prior_to_posterior() -> Explorer:
    """Combine each of five priors for a mean IQ with a small or a large sample."""
    mu = np.linspace(60, 140, 481)
    figure, axes = new_figure("The prior, the likelihood and the posterior for a mean IQ.")
    axes.set(xlim=(60, 140), ylim=(0, 1.05), yticks=[])
    axes.set(xlabel="Population mean IQ, μ", ylabel="Density (rescaled to fit)")
    [after] = axes.plot([], [], color=BLUE, label="Posterior")
    [before] = axes.plot([], [], "--", color=GREEN, label="Prior")
    [data] = axes.plot([], [], ":", color=ORANGE, linewidth=2.5, label="Likelihood")
    interval = Area(axes, BLUE, 0.2, label="Middle 95%")
    figure.legend_above([before, data, after, interval])

    def redraw(prior: str, n: int, sample_mean: float) -> str:
        posterior = update(PRIORS[prior], sample_mean, n, SIGMA)
        heights = {
            before: PRIORS[prior].density(mu),
            data: normal_density(sample_mean, mu, posterior.se),
            after: posterior.curve.density(mu),
        }
        top = max(each.max() for each in heights.values())
        if prior == "Flat":
            heights[before] += 0.04 * top  # Its height is arbitrary; at 0 the axis would hide it.
        for line, height in heights.items():
            line.set_data(mu, height / top)
        middle = np.linspace(posterior.ci_low, posterior.ci_high, 60)
        interval.set_curve(middle, posterior.curve.density(middle) / top)
        return (
            f"The posterior has mean {posterior.mean:.1f}, mode {posterior.mode:.1f} and SD "
            f"{posterior.sd:.2f}; its middle 95% runs from {posterior.ci_low:.1f} to "
            f"{posterior.ci_high:.1f}. The sample mean is {sample_mean} (SE {posterior.se:.2f})."
        )

    return Explorer(
        figure,
        redraw,
        [after, before, data, interval],
        prior=Menu("Prior", list(PRIORS), "Flat"),
        n=Steps("Sample size", [1, 2, 5, 10, 20, 30, 50, 100, 200, 500, 1000], 30),
        sample_mean=Slider("Sample mean", 80, 130, 107),
    )
