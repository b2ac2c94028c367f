# %% [markdown]
# # 1.1 Likelihood, prior, posterior
#
# IQ tests are scaled so that the general population has a mean of 100 and an SD of 15. You test
# 30 students at your university, and they average 107. **What should you now believe about the
# mean IQ of all its students?** Exactly 107? Thirty other students would have given another
# number. And what if a colleague has studied such students for years, and expected 120?
#
# In this lesson you will learn to:
#
# - use the *likelihood* to see what the data say about a mean;
# - write down what you knew beforehand as a *prior*;
# - combine the two into a *posterior*, and see when the prior matters.
#
# It takes about 55 minutes, and builds on [0.1](../week0/0.1-notebooks-and-data.ipynb).

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from armshelpers import ask
from armshelpers.explore.priors import PRIORS
from armshelpers.plot.canvas import BLUE, GREEN, GREY, ORANGE, new_figure
from armshelpers.statistics.posterior import normal_density, update

# %% [markdown]
# The 30 scores are simulated, so we know that they come from a population with an SD of σ ("sigma")
# = 15. That leaves one unknown: the population mean, μ ("mu").

# %%
students = arms.load("iq")
arms.plot.histogram("iq", students, xlabel="IQ score")

# %%
sample_mean = students["iq"].mean()
sample_mean

# %% [markdown]
# ## Two ways to reason about μ
#
# Your first statistics course was probably **frequentist**. It treats μ as one fixed number, and
# asks how samples would vary around it. The **Bayesian** approach also takes μ to have one true
# value, but uses probability to say how sure we are of each candidate.
#
# | | Frequentist | Bayesian |
# |:--|:--|:--|
# | Asks | If μ were this, what samples would I get? | Given my sample, which values of μ are credible? |
# | Uses | the data, and how they were collected | the data, and what was known before |
# | Estimates with | sample mean, standard error, confidence interval | posterior mean, posterior SD, credible interval |
# | Tests with | p-values | Bayes factors |
#
# Both columns rest on one idea, so we start there.
#
# ## The likelihood: what the data say
#
# Take just three of the scores: 88, 109 and 120. Now try out a candidate for μ. Draw the normal
# curve that the population would then have, and look at its height, or *density*, above each score.
# Where the curve is high, that score is common; where it is low, the score is a surprise.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Two normal curves over the scores 88, 109 and 120. Centred at 105, the curve is fairly high "
    "above all three. Centred at 130, it is almost zero above 88.",
    columns=2,
    size=(6.8, 2.9),
    sharey=True,
)
scale = np.linspace(60, 175, 200)
for panel, candidate in zip(panels, [105, 130], strict=True):
    panel.plot(scale, normal_density(scale, candidate, 15), color=GREY)
    for score, side in (88, "right"), (109, "center"), (120, "left"):
        tall = normal_density(score, candidate, 15)
        panel.plot([score, score], [0, tall], "-o", color=ORANGE, markevery=[1])
        lean = side if candidate == 105 else "right"
        panel.text(score, tall + 0.0015, f" {tall:.4f} ", ha=lean)
    panel.set(title=f"Candidate μ = {candidate}", xlabel="IQ score", ylim=(0, 0.031))
panels[0].set_ylabel("Density")
figure

# %% [markdown]
# The candidate 130 does well on one score and terribly on another. To judge it on all three at
# once, **multiply** the heights, just as you multiply the chances of independent events. The
# product is the candidate's **likelihood**: how well it predicts the data that you got.

# %%
likelihood_105 = 0.0140 * 0.0257 * 0.0161
likelihood_130 = 0.0005 * 0.0100 * 0.0213
likelihood_105 / likelihood_130

# %% tags=["hidden"]
three = np.array([88, 109, 120])
assert np.isclose(normal_density(three, 105, 15).round(4).prod(), likelihood_105, atol=0)
assert np.isclose(normal_density(three, 130, 15).round(4).prod(), likelihood_130, atol=0)
at_90, at_110 = (normal_density(three, centre, 15).round(4) for centre in (90, 110))

# %% [markdown]
# These scores are roughly {{ round(likelihood_105 / likelihood_130, -1):.0f }} times as likely if μ
# is 105 as if μ is 130. A single likelihood is a tiny number that means little. Only the
# comparison between candidates counts.
#
# ### Exercise: Two more candidates
#
# | Height of the curve above | 88 | 109 | 120 |
# |:--|--:|--:|--:|
# | if μ = 90 | {{ at_90[0]:.4f }} | {{ at_90[1]:.4f }} | {{ at_90[2]:.4f }} |
# | if μ = 110 | {{ at_110[0]:.4f }} | {{ at_110[1]:.4f }} | {{ at_110[2]:.4f }} |
#
# How many times as likely are the three scores if μ = 110 as if μ = 90?

# %%
times_as_likely = (0.0091 * 0.0265 * 0.0213) / (0.0264 * 0.0119 * 0.0036)
ask.number(
    "1.1-likelihood-ratio",
    times_as_likely,
    decimals=1,
    why="Each likelihood is the product of a row. The candidate 90 predicts the lowest score "
    "better, but loses on the other two.",
    hints=[
        "Multiply the three heights in each row. That gives two likelihoods.",
        "Divide the likelihood of 110 by that of 90. Put brackets around each product.",
    ],
    mistakes=[
        (at_110.sum() / at_90.sum(), "You added the heights. Multiply them."),
        (at_90.prod() / at_110.prod(), "That is the ratio upside down. Put μ = 110 on top."),
        (
            at_110.prod() / at_90[0] * at_90[1] * at_90[2],
            "Python divided by the first height only. Put brackets around each product.",
        ),
    ],
)

# %% tags=["hidden"]
assert np.isclose(times_as_likely, at_110.prod() / at_90.prod())

# %% [markdown]
# Do this for every candidate and you get a curve, the **likelihood function**. The explorer below
# draws it on the right, with a dot for the candidate that is shown on the left.
#
# **Predict first:** as you go from 1 score to 30, will that curve get wider or narrower? Where
# will its peak end up? Then move the sliders, with the mouse or the arrow keys.

# %%
arms.explore.likelihood()

# %% [markdown]
# ### Exercise: What more scores do
#
# What happened to the likelihood function as you added scores?

# %%
ask.choice(
    "1.1-more-scores",
    ask.right(
        "It got narrower, and its peak followed the sample mean.",
        "Each new score sharpens the comparison between candidates, and no candidate predicts the "
        "scores better than their own mean does.",
    ),
    ask.wrong(
        "It got narrower, and its peak moved to the norm of 100.",
        "The likelihood knows only these scores, and nothing of the norm. Set the number of "
        "scores to 30 and find the peak.",
    ),
    ask.wrong(
        "It got wider, because more scores cover a wider range.",
        "The scores on the left do spread out. But the curve on the right is about their "
        "population's *mean*, which more scores pin down better.",
    ),
    ask.wrong(
        "It kept its width, because the SD of the scores stays 15.",
        "That is true of the grey curve on the left, which describes people. Watch the curve on "
        "the right, which compares candidates for μ.",
    ),
    hints=["Leave the candidate alone. Compare the right-hand panel at 1, 5 and 30 scores."],
)

# %% [markdown]
# The peak is called the **maximum likelihood estimate**. The curve around it is a bell whose SD is
# the **standard error**, SE = σ/√n, where n is the number of scores.

# %%
standard_error = 15 / np.sqrt(30)
standard_error

# %% [markdown]
# A frequentist reports the peak and the width: an estimate of {{ sample_mean:.1f }} with a standard
# error of {{ standard_error:.2f }}. A Bayesian brings in one more ingredient.
#
# ## The prior: what you knew before
#
# Before testing anyone, you already knew that the mean would not be 20, or 250. A **prior** is a
# distribution that spreads your belief over the candidates for μ before you see the data. Here are
# five researchers' priors.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Five priors for a mean IQ: a flat line, a block from 70 to 130, a wide bell at 100, a narrow "
    "bell at 100 and a narrow bell at 120.",
    rows=5,
    size=(6.8, 4.6),
    sharex=True,
)
scale = np.linspace(40, 160, 1201)
thoughts = [
    "“It could be anything.”",
    "“Anything, within reason.”",
    "“Near 100, but who knows?”",
    "“Students are like everyone else.”",
    "“These students are a select group.”",
]
for panel, (label, belief), thought in zip(panels, PRIORS.items(), thoughts, strict=True):
    shape = belief.density(scale) if label != "Flat" else np.ones_like(scale)
    panel.fill_between(scale, shape / shape.max(), color=GREEN, alpha=0.5, linewidth=0)
    panel.set(yticks=[], xlim=(40, 160), ylim=(0, 1.1))
    panel.set_title(label, fontsize=10, fontweight="bold")
    panel.set_title(thought, loc="right", fontsize=10)
panels[-1].set_xlabel("Population mean IQ, μ")
figure.supylabel("Prior density (each rescaled to fit)", fontsize=10)
figure

# %% [markdown]
# ### Exercise: Reading a prior
#
# The fifth prior is normal, with mean 120 and SD 3. About 95% of a normal distribution lies within
# two SDs of its mean. What does this researcher believe?

# %%
ask.choice(
    "1.1-reading-a-prior",
    ask.right(
        "The mean IQ of all the students is very probably between 114 and 126.",
        "The prior puts about 95% of the belief about μ within 2 × 3 points of 120. Its SD says how "
        "unsure the researcher is of the *mean*. Individual scores still vary with an SD of 15.",
    ),
    ask.wrong(
        "About 95% of all the students have an IQ score between 114 and 126.",
        "That would describe people, whose SD is 15. The prior describes only their mean.",
    ),
    ask.wrong(
        "The mean of the 30 tested students turned out to be between 114 and 126.",
        f"A prior comes before the data. This sample's mean turned out to be {sample_mean:.0f}.",
    ),
    ask.wrong(
        "A population mean outside 114 to 126 is impossible, whatever the data.",
        "A normal curve never reaches zero. Values out there are improbable, but enough data "
        "can still make them credible. Only a prior with bounds rules values out.",
    ),
    hints=["What is on the horizontal axis of the five priors?"],
)

# %% [markdown]
# ## The posterior: both together
#
# A candidate is credible afterwards if it was plausible beforehand *and* predicts the data well.
# So, for each candidate, multiply the two:
#
# $$\text{posterior} \propto \text{prior} \times \text{likelihood}$$
#
# The sign ∝ means "is proportional to": the product is rescaled so that the area under it is 1.
# The result is the **posterior**, your belief about μ after seeing the data.

# %% tags=["illustration"]
sceptic = update(arms.normal_prior(100, 3), sample_mean, 30, 15)
figure, panel = new_figure(
    "A prior at 100 and a likelihood at 107. Their product, the posterior, peaks between them and "
    "is narrower than either.",
    size=(6.8, 3.0),
)
scale = np.linspace(88, 118, 300)
for label, shape, colour, dashes in [
    ("Prior", sceptic.prior.density(scale), GREEN, "--"),
    ("Likelihood", normal_density(scale, sample_mean, standard_error), ORANGE, ":"),
    ("Posterior", sceptic.curve.density(scale), BLUE, "-"),
]:
    panel.plot(scale, shape, dashes, color=colour, label=label, linewidth=2.5)
panel.set(xlabel="Population mean IQ, μ", ylabel="Density", ylim=(0, None))
panel.legend()
figure

# %% [markdown]
# This is the fourth researcher's posterior. With a normal prior and a known σ it is again normal.
# Its mean is a **weighted average** of the prior mean and the sample mean, so it lies between them.
# The narrower curve gets the larger weight, or *precision*: 1/SD² for the prior, and 1/SE² for the
# data.

# %%
prior_weight = 1 / 3**2
data_weight = 1 / standard_error**2
(prior_weight * 100 + data_weight * sample_mean) / (prior_weight + data_weight)

# %% [markdown]
# That is a little past halfway from 100 to {{ sample_mean:.0f }}, because the standard error
# ({{ standard_error:.2f }}) is a little smaller than the prior's SD (3). The precisions also add up,
# which makes the posterior narrower than either source. Its SD is:

# %%
1 / np.sqrt(prior_weight + data_weight)

# %% [markdown]
# ### Exercise: Another researcher's posterior mean
#
# A researcher has a normal prior with mean 115 and SD 6, and sees the same 30 scores. Find this
# prior's weight, and then the posterior mean. You can reuse `data_weight` and `sample_mean`.

# %%
new_weight = 1 / 6**2
posterior_mean = (new_weight * 115 + data_weight * sample_mean) / (new_weight + data_weight)
ask.number(
    "1.1-weighted-average",
    posterior_mean,
    decimals=1,
    why=f"This prior is much less precise than the data, and gets only "
    f"{new_weight / (new_weight + data_weight):.0%} of the weight.",
    hints=[
        "The prior's weight is 1 divided by the square of its SD.",
        "Copy the weighted average above. Put in the new weight (twice) and the new prior mean.",
    ],
    mistakes=[
        ((115 + sample_mean) / 2, "That is the plain average. Weigh each mean by its precision."),
        (
            np.average([115, sample_mean], weights=[1 / 6, 1 / standard_error]),
            "You weighed by 1/SD. Square the SDs first.",
        ),
        (
            np.average([115, sample_mean], weights=[new_weight, 1 / 15**2]),
            "You gave the data the weight of one score, 1/15². Use the standard error.",
        ),
        (
            np.average([115, sample_mean], weights=[prior_weight, data_weight]),
            "You kept the weight of the earlier prior, with SD 3. This one has SD 6.",
        ),
        (
            np.average([100, sample_mean], weights=[new_weight, data_weight]),
            "You kept the earlier prior mean of 100. This one is 115.",
        ),
        (
            (new_weight * 115 + data_weight * sample_mean) / (prior_weight + data_weight),
            "You still divide by the old `prior_weight`. Change it in both places.",
        ),
        (
            np.average([115, sample_mean], weights=[1 / 6, data_weight]),
            "Square the prior's SD: its weight is `1 / 6**2`.",
        ),
    ],
)

# %% [markdown]
# From here on, a helper does the arithmetic. Give it the column's name, the table, the SD of the
# scores and a prior.

# %%
sharp = arms.normal_prior(mean=100, sd=3)
posterior = arms.posterior_of_mean("iq", students, sigma=15, prior=sharp)
posterior

# %% [markdown]
# The posterior is a whole distribution, and the second table sums it up:
#
# - The **mean** ({{ posterior.mean:.1f }}) is its balance point, and the **mode** is its peak. In
#   a symmetric bell they coincide.
# - The **SD** ({{ posterior.sd:.2f }}) is the uncertainty that remains about μ. It plays the part
#   of the standard error ({{ posterior.se:.2f }}), and is smaller here because the prior adds
#   information.
# - The **95% credible interval** is its middle 95%. Given this prior and these data, μ lies between
#   {{ posterior.ci_low:.1f }} and {{ posterior.ci_high:.1f }} with probability .95.
#
# You can also ask: how probable is it that μ is above 100?

# %%
posterior.probability(above=100)

# %% [markdown]
# ## When does the prior matter?
#
# **Predict first:** which of the five researchers will end up furthest from the sample mean? Will
# they still disagree after testing 1,000 students? Try each prior with 30 students, then with far
# fewer and far more.

# %%
arms.explore.prior_to_posterior()

# %% [markdown]
# ### Exercise: Five researchers, one sample
#
# Keep the sample mean at 107. Which statements does the explorer bear out?

# %%
ask.choices(
    "1.1-five-priors",
    ask.right(
        "With the flat prior, the posterior SD equals the standard error.",
        "Multiplying by a constant leaves the shape of the likelihood as it is. The Bayesian and "
        "the frequentist then report the same numbers.",
    ),
    ask.right(
        "With 1,000 students, all five posterior means are within a point of each other.",
        "The weight of the data grows with n, while the weight of the prior stays the same.",
    ),
    ask.right(
        "With bounds of 70 and 130 and one student, the posterior's mean and mode differ.",
        "The bound at 130 cuts off more of the right tail than the bound at 70 does of the left. "
        "The peak stays where it was, and the balance point moves down.",
    ),
    ask.wrong(
        "With 30 students, the vague prior lowers the posterior mean by more than a point.",
        "Switch between the flat and the vague prior: the mean hardly moves. An SD of 30 carries "
        "less weight than one student does.",
    ),
    ask.wrong(
        "With the sharp prior at 120, the posterior has two peaks: at 107 and at 120.",
        "You would get two peaks by *adding* the curves. They are multiplied, which gives one peak "
        "in between.",
    ),
    hints=["Set up each statement in the explorer, and read the sentence below the picture."],
)

# %% tags=["hidden"]
assert np.ptp([update(belief, 107, 1000, 15).mean for belief in PRIORS.values()]) < 1
assert update(arms.flat_prior(70, 130), 107, 1, 15).mean < 106
assert update(arms.normal_prior(100, 30), 107, 30, 15).mean > 106.9
overconfident = update(arms.normal_prior(120, 3), sample_mean, 30, 15)
assert overconfident.ci_low > sample_mean

# %% [markdown]
# Here is the price of using a prior. Suppose that the fifth researcher is wrong, and μ is really
# about 107. After 30 students the credible interval runs from {{ overconfident.ci_low:.1f }} to
# {{ overconfident.ci_high:.1f }}: narrow, and in the wrong place. A prior that is both confident and
# wrong takes a lot of data to undo. So always report your prior, and check whether another
# reasonable one would change your conclusion.
#
# ## Today's posterior is tomorrow's prior
#
# And here is the reward. Say that the first 10 students, `students.head(10)`, were tested on
# Monday, and the last 20, `students.tail(20)`, on Tuesday.

# %%
monday = arms.posterior_of_mean("iq", students.head(10), sigma=15, prior=sharp)
monday

# %% [markdown]
# ### Exercise: Tuesday
#
# Make a normal prior out of Monday's posterior mean and SD: `monday.mean` and `monday.sd`, without
# brackets, as they are stored numbers. Update it with Tuesday's 20 students. Give the new
# posterior's mean and SD, in that order. Have you seen them before?

# %%
tuesday_prior = arms.normal_prior(mean=monday.mean, sd=monday.sd)
tuesday = arms.posterior_of_mean("iq", students.tail(20), sigma=15, prior=tuesday_prior)
tuesday
mean_and_sd = [tuesday.mean, tuesday.sd]
ask.number(
    "1.1-tuesday",
    mean_and_sd,
    decimals=2,
    why="It is exactly the posterior that all 30 students gave at once. The order of "
    "multiplication makes no difference, so each study can start where the last one stopped.",
    hints=[
        "Use `arms.normal_prior` as for `sharp`, with Monday's two numbers.",
        "Copy the line that made `monday`. Change the rows to `students.tail(20)`, and the prior.",
        "Give the posterior's mean and SD in square brackets, with a comma between them.",
    ],
    mistakes=[
        (
            [(slip := arms.posterior_of_mean("iq", students, 15, tuesday_prior)).mean, slip.sd],
            "You used all 30 students, so Monday's 10 were counted twice.",
        ),
        (
            [(slip := arms.posterior_of_mean("iq", students.tail(20), 15, sharp)).mean, slip.sd],
            "You started from the old prior again, and so forgot what Monday taught you.",
        ),
        (
            [tuesday.sample_mean, tuesday.se],
            "Those are Tuesday's sample mean and SE. Read the table called Posterior.",
        ),
        (
            [
                (slip := arms.posterior_of_mean("iq", students.head(20), 15, tuesday_prior)).mean,
                slip.sd,
            ],
            "Those are the first 20 students. Tuesday's are `students.tail(20)`.",
        ),
        (mean_and_sd[::-1], "Swap them: the mean comes first."),
    ],
)

# %% tags=["hidden"]
assert np.allclose(mean_and_sd, [posterior.mean, posterior.sd])

# %% [markdown]
# ## Your turn: do men know their weight?
#
# Back to the real data of lesson 0.1, on people who exercise regularly. For each man we compute how
# many kilograms too high his reported weight was.

# %%
davis = arms.load("davis")
davis["error"] = davis["reported_weight"] - davis["weight"]
men = davis[davis["sex"] == "male"]
arms.plot.histogram("error", men, xlabel="Reported minus measured weight (kg)")

# %% tags=["hidden"]
assert round(men["error"].std(), 1) == 2.5

# %% [markdown]
# ### Exercise: The mean error
#
# Now μ is the mean error of men like these. You expect it to be near zero, give or take a kilogram:
# a normal prior with mean 0 and SD 1. The errors have an SD of 2.5 kg; with this many men we can
# treat that as σ. Find the posterior, and from it the probability that μ is above 0.

# %%
near_zero = arms.normal_prior(mean=0, sd=1)
mean_error = arms.posterior_of_mean("error", men, sigma=2.5, prior=near_zero)
mean_error
probability = mean_error.probability(above=0)
ask.number(
    "1.1-mean-error",
    probability,
    decimals=3,
    proportion=True,
    why=f"Men like these very probably overstate their weight on average, but not by much: the "
    f"credible interval runs from {mean_error.ci_low:.2f} to {mean_error.ci_high:.2f} kg. How sure "
    "you are of an effect and how large it is are two different questions.",
    hints=[
        "Follow the lines that made `sharp` and `posterior`. The column is `error`, in `men`.",
        "Then use `mean_error.probability(above=0)`.",
    ],
    mistakes=[
        (1 - probability, "That is the probability that μ is *below* 0."),
        (mean_error.mean, "That is the posterior mean, in kilograms. Ask for a probability."),
        (
            arms.posterior_of_mean("error", men, 2.5).probability(above=0),
            "That is the result with a flat prior. Pass your own with `prior=`.",
        ),
        (
            arms.posterior_of_mean("error", men, 15, near_zero).probability(above=0),
            "You kept `sigma=15` from the IQ scores. These errors have an SD of 2.5.",
        ),
        (
            arms.posterior_of_mean("error", davis, 2.5, near_zero).probability(above=0),
            "You used the whole table. Use `men`.",
        ),
    ],
)

# %% [markdown]
# ## Recap
#
# - The **likelihood** says how well each candidate for μ predicts the data. It peaks at the sample
#   mean, and its width is the standard error.
# - The **prior** is your belief about μ before the data. The **posterior** is your belief after
#   them, and is proportional to prior × likelihood.
# - With a normal prior, the posterior mean lies between the prior mean and the sample mean, nearer
#   to the more precise of the two. With a flat prior it is the sample mean.
# - Updating in batches equals updating at once, so knowledge accumulates. The price is that the
#   result depends on the prior, most of all in a small sample.
#
# **Common mistakes**
#
# - *Adding* prior and likelihood. They are multiplied.
# - Reading the SD of a prior or posterior as the spread of people. It is uncertainty about their mean.
# - Choosing the prior by looking at the data that you then update it with. That counts them twice.
#
# Next: [1.2 Two kinds of interval](1.2-two-kinds-of-interval.ipynb).
