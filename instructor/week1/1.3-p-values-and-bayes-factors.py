# %% [markdown]
# # 1.3 p-values and Bayes factors
#
# In a real experiment, people read a news story about a sugar shortage. One group was led to think
# that it would be widely seen. That group expected it to have more influence, with p just under
# .05. **How sure should you now be that the effect is real?** If "95% sure" comes to mind, read on.
#
# You will learn to:
#
# - keep P(A given B) apart from P(B given A), and say what a p-value is;
# - read a *Bayes factor*, and turn it into probabilities of hypotheses;
# - tell "no evidence of an effect" from "evidence of no effect".
#
# It takes about 60 minutes, and builds on [1.1](1.1-likelihood-prior-posterior.ipynb) and
# [1.2](1.2-two-kinds-of-interval.ipynb).

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from scipy import stats

from armshelpers import ask
from armshelpers.display import state_p
from armshelpers.plot.canvas import BLACK, BLUE, GREY, RED, new_figure
from armshelpers.statistics.long_run import predicted_t
from armshelpers.statistics.means import t_log_bf, two_sided_p

# %% [markdown]
# ## Which way round?
#
# Start with sharks, and a made-up year in a seaside country.
#
# | | Died | Survived | Total |
# |:--|--:|--:|--:|
# | Bitten by a shark | 2 | 8 | 10 |
# | Not bitten | 9,998 | 989,992 | 999,990 |
# | Total | 10,000 | 990,000 | 1,000,000 |
#
# We write P(A | B) for the probability of A *given* B: among the cases with B, the share with A. Of
# the 10 who were bitten, 2 died, so P(died | bitten) = .2. Of the 10,000 who died, 2 were bitten,
# so P(bitten | died) = .0002.
#
# **Bayes' theorem** gets you from one direction to the other, by way of how common A and B are:
#
# $$P(A \mid B) = \frac{P(B \mid A) \times P(A)}{P(B)}$$
#
# With A for "bitten" and B for "died":

# %%
died_given_bitten = 2 / 10
bitten = 10 / 1000000
died = 10000 / 1000000
died_given_bitten * bitten / died

# %% [markdown]
# This is the rule of lesson 1.1 again: likelihood times prior, rescaled. It is often easier to
# count people, in **natural frequencies**. Say that 1,000 of 10,000 people have depression: a *base
# rate* of 10%. A made-up test is positive for 90% of them (its *hit rate*), giving 900 *true
# positives*. It is also positive for 10% of the other 9,000 (its *false alarm rate*), giving 900
# *false positives*. So only half of the 1,800 positives have depression.
#
# **Predict first:** what becomes of that half if the condition is rarer? Would a better hit rate or
# fewer false alarms help more?

# %%
arms.explore.base_rates()

# %% [markdown]
# ### Exercise: A rarer condition
#
# A condition has a base rate of 2%. A test has a hit rate of 95% and a false alarm rate of 5%.
# Count out 10,000 people, then check with the explorer. What is P(condition | positive), as a
# proportion?

# %%
given_positive = (200 * 0.95) / (200 * 0.95 + 9800 * 0.05)
ask.number(
    "1.3-base-rate",
    given_positive,
    decimals=2,
    proportion=True,
    why=f"There are {200 * 0.95:.0f} true positives and {9800 * 0.05:.0f} false ones. So cutting false "
    "alarms helps far more here than raising the hit rate.",
    hints=[
        "How many of the 10,000 have the condition, and how many of those test positive?",
        "Count the positives among the others too. Divide the true positives by all positives.",
    ],
    mistakes=[
        (0.95, "That is P(positive | condition). The question runs the other way."),
        (0.02 * 0.95, "That is the true positives' share of everyone. Divide by the positives."),
        ((200 * 0.95) / (9800 * 0.05), "Divide by *all* positives, the true ones included."),
        (1 - given_positive, "That is the share of the positives who do *not* have it."),
    ],
)

# %% [markdown]
# ## The p-value runs from hypothesis to data
#
# Now the experiment, by Tal-Or and colleagues. `pmi` is the story's presumed influence, from 1 to
# 7, and `by=` names the column with the two groups (1 is widely seen). The **null hypothesis**, H₀,
# says that their population means are equal. The **alternative**, H₁, says that they differ.

# %%
news = arms.load("tal_or")
influence = arms.t_test("pmi", news, by="cond")
influence

# %% tags=["hidden"]
assert 0.04 < influence.p < 0.05 and influence.estimate > 0 and 1 < influence.bf10 < 1.5
t_values = np.linspace(-6, 6, 601)
if_null, if_effect = predicted_t(t_values, *influence.groups["n"], 0.707)
assert 0.45 < stats.nct.sf(stats.t.ppf(0.975, influence.df), influence.df, influence.t) < 0.55
at_null, at_effect = predicted_t(np.array(influence.t), *influence.groups["n"], 0.707)

# %% [markdown]
# The difference is {{ influence.estimate:.2f }} points. In standard errors, that is t =
# {{ influence.t:.2f }}. In SDs of the scores, it is the *effect size*, Cohen's d =
# {{ influence.d:.2f }}. Even if H₀ were true, t would vary from study to study, like this:

# %% tags=["illustration"]
figure, panel = new_figure(
    "The bell-shaped distribution of t if H₀ is true. Both tails beyond the observed t of about 2 "
    "are shaded, and together make up the p-value.",
    size=(6.8, 2.6),
)
panel.plot(t_values, if_null, "--", color=GREY)
panel.fill_between(t_values, if_null, where=abs(t_values) >= influence.t, color=RED, alpha=0.7)
arrow = {"arrowstyle": "->", "color": BLACK}
panel.annotate(
    f"Observed t = {influence.t:.2f}", (influence.t, at_null), (2, 0.22), arrowprops=arrow
)
panel.annotate(
    f"Both tails together:\n{state_p(influence.p)}", (-2.3, 0.03), (-4.3, 0.2), arrowprops=arrow
)
panel.set(xlim=(-4.5, 4.5), ylim=(0, 0.42), xlabel="t, if H₀ is true", ylabel="Density")
figure

# %% [markdown]
# The **p-value** is the shaded area: *the probability of a result at least as extreme as this one,
# given that H₀ is true.* If it is below a limit chosen beforehand, usually α ("alpha") = .05, we
# reject H₀ and call the result *significant*. That rule rejects 5% of true null hypotheses, so α is
# a false alarm rate.
#
# But you wanted P(H₀ | data), the other direction, and that needs a base rate and a hit rate too.
# And p never asks whether H₁ would have predicted the data any better.
#
# ### Exercise: Reading p
#
# What follows from {{ state_p(influence.p) }} in this experiment?

# %%
ask.choice(
    "1.3-reading-p",
    ask.right(
        f"Without an effect, {influence.p:.1%} of such studies give a t this far from 0 or further.",
        "It starts from H₀ and ends at the data.",
    ),
    ask.wrong(
        f"Given a t this far from 0, there is a {influence.p:.1%} probability that there is no effect.",
        "That is P(H₀ | data). It differs from p as P(bitten | died) differs from P(died | bitten).",
    ),
    ask.wrong(
        f"There is a {influence.p:.1%} probability that this difference is only a fluke.",
        '"Only a fluke" means that H₀ is true. The p-value *assumes* that.',
    ),
    ask.wrong(
        f"If the study is repeated, there is a {1 - influence.p:.1%} probability of a significant result.",
        "That depends on the true effect. If it equals the observed one, only about half of the repetitions will be significant.",
    ),
    hints=["Which hypothesis was assumed in order to draw the curve?"],
)

# %% [markdown]
# ## The Bayes factor: which hypothesis predicted the data better?
#
# "There is some difference" is too vague to predict anything, so we give H₁ a prior for the effect
# size. The usual one, also in the statistics program JASP, is a *Cauchy* prior: a bell with long
# tails. Its **width** of 0.707 means that half of the belief lies between d = −0.707 and +0.707.
#
# Now both hypotheses can bet on t. H₀ stakes nearly everything close to 0. H₁ has to cover small
# and large effects, so it is spread thin.

# %% tags=["illustration"]
figure, panel = new_figure(
    "H₀ predicts t with a tall, narrow curve and H₁ with a low, wide one. They cross near t = 2, so "
    "at the observed t they are almost equally high.",
    size=(6.8, 3.0),
)
panel.plot(t_values, if_null, "--", color=GREY, label="H₀ predicts")
panel.plot(t_values, if_effect, color=BLUE, label="H₁ predicts")
panel.plot(
    [influence.t] * 3, [0, at_null, at_effect], "-o", color=BLACK, markevery=[1, 2], lw=1, ms=4
)
heights = f"At the observed t:\nheight under H₁ = {at_effect:.4f}\nheight under H₀ = {at_null:.4f}"
panel.annotate(heights, (influence.t + 0.05, at_effect + 0.005), (2.4, 0.2), arrowprops=arrow)
panel.set(xlim=(-6, 6), ylim=(0, 0.42), xlabel="t", ylabel="Density")
panel.legend(loc="upper left")
figure

# %% [markdown]
# The **Bayes factor** is the ratio of the two heights at the result that we got:
#
# $$\text{BF}_{10} = \frac{P(\text{data} \mid H_1)}{P(\text{data} \mid H_0)}$$

# %%
0.0632 / 0.0525

# %% tags=["hidden"]
assert (at_effect.round(4), at_null.round(4)) == (0.0632, 0.0525)

# %% [markdown]
# That is the BF₁₀ in the table above. The data are {{ influence.bf10:.1f }} times as likely under
# H₁ as under H₀: H₁ gets that many times the *support*. The result is significant, and yet H₁
# predicted it hardly better than H₀ did.
#
# **The subscripts give the order.** BF₁₀ ("one-zero") has H₁ on top, and BF₀₁ = 1/BF₁₀ has H₀ on
# top. Likewise BF₁₂ compares H₁ with some H₂, and BF₂₁ = 1/BF₁₂. A value above 1 favours the
# hypothesis named first. Flip one below 1: BF₁₀ = 0.2 means BF₀₁ = 5. The labels below are only a
# convention.
#
# | Bayes factor | 1 to 3 | 3 to 10 | 10 to 30 | 30 to 100 | 100 or more |
# |:--|:--|:--|:--|:--|:--|
# | Evidence | anecdotal | moderate | strong | very strong | extreme |
#
# ### Exercise: A small Bayes factor
#
# A paper reports BF₁₀ = 0.04. Which statement is right?

# %%
ask.choice(
    "1.3-small-bf",
    ask.right(
        "The data are 25 times as likely under H₀: strong evidence for H₀.",
        "BF₀₁ = 1/0.04 = 25, which lies between 10 and 30.",
    ),
    ask.wrong(
        "The data are 25 times as likely under H₁: strong evidence for H₁.",
        "H₁ is on top in BF₁₀, and the ratio is below 1. So H₁ predicted the data *worse*.",
    ),
    ask.wrong(
        "H₀ is 25 times as probable as H₁, whatever you believed before.",
        "A Bayes factor is about the *data*. How probable the hypotheses are also depends on what you believed before.",
    ),
    ask.wrong(
        "The value is below .05, so H₀ is rejected and the effect is significant.",
        "A Bayes factor is not a p-value. Compare it with 1, and flip it if it is below 1.",
    ),
    hints=["Work out BF₀₁ first."],
)

# %% [markdown]
# ## From Bayes factor to probability
#
# A Bayes factor says how far to *shift* your belief. Multiply each **prior model probability**
# ("model" means hypothesis) by the support for its hypothesis, and rescale the results to sum to 1.
# These are the **posterior model probabilities**, or PMPs.
#
# Say that H₁ and H₂ start equal and BF₁₂ = 3, so that their support is 3 and 1. `np.array` lets two
# lists be multiplied pair by pair.

# %%
products = np.array([0.5, 0.5]) * np.array([3, 1])
products / products.sum()

# %% [markdown]
# In *odds*, the ratio of two probabilities, the rule is **posterior odds = prior odds × Bayes
# factor**. Here that is 1 × 3 = 3, or .75 against .25.
#
# `arms.pmp` takes a list of supports, and assumes equal priors. For the news story, H₁ has the
# table's Bayes factor, `influence.bf10`, and H₀ has 1.

# %%
arms.pmp([influence.bf10, 1])

# %% [markdown]
# So from an even start, and with this Cauchy prior, you should be about
# {{ arms.pmp([influence.bf10, 1])[0]:.0% }} sure of H₁. Here is a sceptic who gave it only .2.
# Python counts from 0, so `[0]` picks the first PMP.

# %%
arms.pmp([influence.bf10, 1], priors=[0.2, 0.8])[0]

# %% [markdown]
# With three hypotheses, take every Bayes factor **against the same one**, which itself gets a 1. If
# BF₁₀ = 6 and BF₂₀ = 3, the support for H₀, H₁ and H₂ is 1, 6 and 3, so BF₁₂ = 6/3 = 2. Equal
# priors then give PMPs of .1, .6 and .3.
#
# ### Exercise: Three hypotheses
#
# In a made-up study, music has no effect on recall (H₀), helps it (H₁) or harms it (H₂). The prior
# probabilities are .6, .3 and .1. The data give BF₁₀ = 4 and **BF₀₂** = 2. Give the three PMPs as
# proportions, in the order H₀, H₁, H₂.

# %%
three_pmps = arms.pmp([1, 4, 1 / 2], priors=[0.6, 0.3, 0.1])
ask.number(
    "1.3-three-pmps",
    three_pmps,
    decimals=2,
    proportion=True,
    why="The products are 0.6 × 1, 0.3 × 4 and 0.1 × 0.5, and each is divided by their sum.",
    hints=[
        "You need each Bayes factor against H₀. One of the two is given the other way round.",
        "H₀ against itself is 1. Give `arms.pmp` the three Bayes factors and the three priors.",
    ],
    mistakes=[
        (arms.pmp([1, 4, 2], [0.6, 0.3, 0.1]), "BF₀₂ = 2 favours H₀. Flip it to get BF₂₀."),
        (arms.pmp([1, 4, 0.5]), "Those are the PMPs from equal priors. Add `priors=`."),
        (arms.pmp([1, 4, 2]), "Flip BF₀₂ to get BF₂₀, and add the priors with `priors=`."),
        (arms.pmp([4, 0.5, 1], [0.6, 0.3, 0.1]), "H₀ comes first here, so start with its 1."),
        ([0.6 * 1, 0.3 * 4, 0.1 * 0.5], "Now divide each by their sum, so that they add up to 1."),
    ],
)

# %% [markdown]
# **Predict first:** with BF₁₂ = 3, H₁ has a PMP of .75. What happens to it if a third hypothesis,
# H₃, starts level with H₂ and predicts the data far better? Add one with the BF₃₂ slider.

# %%
arms.explore.bf_to_pmp()

# %% [markdown]
# ### Exercise: Better than what?
#
# Keep BF₁₂ at 3. Which statements does the explorer bear out?

# %%
ask.choices(
    "1.3-relative",
    ask.right(
        "With prior odds of 1/10 and no H₃, H₁ ends up less probable than H₂.",
        "The posterior odds are 1/10 × 3 = 3/10. The data favour H₁, but not by enough.",
    ),
    ask.right(
        "With prior odds of 1 and BF₃₂ = 30, the PMP of H₁ is below .10.",
        f"It falls to {arms.pmp([3, 1, 30])[0]:.3f}. PMPs share out belief among the hypotheses "
        "*on the list*, so a high one may only mark the best of a bad lot.",
    ),
    ask.wrong(
        "Adding a strong H₃ changes the posterior odds of H₁ against H₂.",
        "Both bars shrink, but in proportion. A Bayes factor concerns its own two hypotheses only.",
    ),
    ask.wrong(
        "At any prior odds, H₁ ends up three times as probable as H₂.",
        "That holds only for prior odds of 1. The Bayes factor multiplies the odds you began with.",
    ),
    hints=["Set up each statement, and read the sentence under the picture."],
)

# %% [markdown]
# ## No evidence of an effect, or evidence of no effect?
#
# Two real results: did the patients of lesson 1.2 sleep longer on the first drug than without it?
# And do women and men report different verbal scores on the SAT, an American admission test?

# %%
drug = arms.t_test("drug1", arms.load("sleep"))
drug

# %%
verbal = arms.t_test("satv", arms.load("sat_act"), by="gender")
verbal

# %% tags=["hidden"]
assert min(drug.p, verbal.p) > 0.05 and 1 < 1 / drug.bf10 < 3 and 9.5 < 1 / verbal.bf10 < 10.5
assert max(-verbal.ci_low, verbal.ci_high) < 0.2 * verbal.groups["sd"].min()

# %% [markdown]
# Neither is significant, but the Bayes factors tell two stories. For the drug BF₀₁ =
# {{ 1 / drug.bf10:.1f }}, so the data cannot tell: **absence of evidence**. For the verbal scores
# BF₀₁ is about {{ 1 / verbal.bf10:.0f }}: a sizeable difference would have shown itself among
# {{ verbal.n }} people, and did not. That is **evidence of absence**, although a very small
# difference remains possible.
#
# **Predict first:** if you widen the prior, so that H₁ expects huge effects, which way will the
# Bayes factor move? And will p move?

# %%
arms.explore.p_and_bf()

# %% [markdown]
# ### Exercise: One result, two measures
#
# Which statements does the explorer bear out? Run its cell again before each, to reset the sliders.

# %%
ask.choices(
    "1.3-p-and-bf",
    ask.right(
        "At t = 0, larger groups give stronger evidence for H₀, while p does not change.",
        "The larger the study, the more an effect would have moved t. The p-value cannot express this.",
    ),
    ask.right(
        "With 10,000 in each group, t = 2 is significant, yet the Bayes factor favours H₀.",
        "In so large a study t = 2 is a minute effect. Nearly all the effects that H₁ expected "
        "would have given a far larger t.",
    ),
    ask.wrong(
        "A very wide prior is the neutral choice: it brings the Bayes factor close to 1.",
        f"At a width of 20, BF₀₁ = {np.exp(-t_log_bf(2, 60, 60, 20)):.0f}. H₁ has wasted its "
        "probability on huge effects, which did not occur. For an *estimate*, widening matters less "
        "and less. For a Bayes factor it never stops mattering.",
    ),
    ask.wrong(
        "A very wide prior makes the p-value larger, so that t = 2 is not significant.",
        "The left-hand picture does not move. The p-value takes no notice of H₁.",
    ),
    hints=["Set up each statement, and read the sentence under the picture."],
)

# %% tags=["hidden"]
assert two_sided_p(2, 19_998) < 0.05 and t_log_bf(2, 10_000, 10_000) < 0
assert t_log_bf(0, 500, 500) < t_log_bf(0, 60, 60) < t_log_bf(0, 5, 5) < 0

# %% [markdown]
# A Bayes factor depends on the width, so choose one that fits the effects you could expect, report
# it, and try others.
#
# ## Your turn: gender and openness
#
# In a real online survey, 2,800 people rated their own personality. Do the women and men differ in
# `openness`, a score from 1 to 6 for curiosity and imagination?

# %%
bfi = arms.load("bfi")

# %% [markdown]
# ### Exercise: Two widths
#
# Test `openness` by `gender` twice: as usual, and with `r_scale=2` added, which widens the prior to
# 2. From equal prior probabilities, what is the PMP of H₁ each time? Give two proportions, the
# usual one first.

# %%
usual = arms.t_test("openness", bfi, by="gender")
usual
wide = arms.t_test("openness", bfi, by="gender", r_scale=2)
wide
pmps_of_h1 = [arms.pmp([usual.bf10, 1])[0], arms.pmp([wide.bf10, 1])[0]]
ask.number(
    "1.3-two-widths",
    pmps_of_h1,
    decimals=2,
    proportion=True,
    why=f"BF₁₀ falls from {usual.bf10:.2f} to {wide.bf10:.2f}, with the same data and the same p. "
    "With two hypotheses and equal priors, the PMP of H₁ is BF₁₀ / (BF₁₀ + 1).",
    hints=[
        "Follow the line that made `influence`. For the second test, add `r_scale=2` in the brackets.",
        "The first is `arms.pmp([usual.bf10, 1])[0]`.",
    ],
    mistakes=[
        ([usual.bf10, wide.bf10], "Those are the Bayes factors. Turn each into a PMP."),
        ([1 - each for each in pmps_of_h1], "Those are the PMPs of H₀."),
        (arms.pmp([usual.bf10, 1]), "Those are H₁ and H₀ in the first test. Give H₁ in each test."),
        (arms.pmp([usual.bf10, wide.bf10]), "Compare each Bayes factor with H₀'s 1, separately."),
        ([1 - usual.p, 1 - wide.p], "That is 1 − p, which is not the probability of H₁."),
    ],
)

# %% tags=["hidden"]
assert 1 < wide.bf10 < 3 < usual.bf10 < 10 and usual.p < 0.01 and 0 < usual.d < 0.2

# %% [markdown]
# ### Exercise: The write-up
#
# By convention, a d of 0.2 is small, 0.5 medium and 0.8 large. Which summary of your two tables is
# fair?

# %%
ask.choice(
    "1.3-write-up",
    ask.right(
        "A very small, significant difference; the evidence is moderate by default, and weaker with a wide prior.",
        f"It gives the size (d = {usual.d:.2f}), the test ({state_p(usual.p)}) and the evidence, "
        "and admits that the last depends on what H₁ expects.",
    ),
    ask.wrong(
        "A large and important difference, as the p-value is far below .05 in a sample of thousands.",
        f"In a large sample even a slight difference gives a small p. Here d = {usual.d:.2f}.",
    ),
    ask.wrong(
        "No difference after all: with the wide prior the Bayes factor is near 1, which shows that H₀ is true.",
        "A Bayes factor near 1 says that the data cannot choose between those two hypotheses.",
    ),
    ask.wrong(
        "A very small, significant difference; the evidence is extreme, as H₀ has a probability of less than 1%.",
        "That reads p as the probability of H₀. From equal priors and the default width, H₀ keeps "
        f"a PMP of {1 - pmps_of_h1[0]:.2f}.",
    ),
    hints=["Judge the size by d, and the evidence by the table of labels."],
)

# %% [markdown]
# ## Recap
#
# - P(A | B) is not P(B | A). **Bayes' theorem** links them through the base rates.
# - A **p-value** is the probability of data at least this extreme, given H₀. It does not weigh H₁.
# - **BF₁₀** says how many times as likely the data are under H₁ as under H₀, and BF₀₁ = 1/BF₁₀. It
#   depends on the width of H₁'s prior.
# - **PMPs** are prior probability × support, rescaled to sum to 1 over the hypotheses that you listed.
#
# **Common mistakes**
#
# - Reading p as the chance that H₀ is true, or 1 − p as the chance of replicating.
# - Reading BF₁₀ = 10 as "H₁ is ten times as probable". That follows only from equal prior probabilities.
# - Concluding "no effect" from p > .05 or from a Bayes factor near 1. The data may be unable to tell.
# - Taking a very wide prior to be safe. Beyond some width, widening moves a Bayes factor towards H₀
#   without limit.
#
# Next: [1.4 Sampling plans and open science](1.4-sampling-plans-and-open-science.ipynb).
