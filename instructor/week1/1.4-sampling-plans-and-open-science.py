# %% [markdown]
# # 1.4 Sampling plans and open science
#
# In 2015 the Open Science Collaboration reported on repeating 100 psychology studies. Of the
# originals, 97% had a significant result. Of the replications, 36% did, and the effects were half
# as large on average. People spoke of a **replication crisis**. **How can honest researchers, using
# correct formulas, publish so much that does not hold up?**
#
# In this lesson you will learn to:
#
# - explain why a p-value depends on the plan for collecting data, and a posterior does not;
# - see by simulation what peeking, *p-hacking*, small samples and selective publishing do;
# - say which of these problems *preregistration* and openness can mend.
#
# It takes about 60 minutes, and builds on [1.2](1.2-two-kinds-of-interval.ipynb) and
# [1.3](1.3-p-values-and-bayes-factors.ipynb).

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from scipy import stats

from armshelpers import ask
from armshelpers.display import format_p, state_p
from armshelpers.plot.canvas import BLACK, BLUE, GREY, ORANGE, RED, new_figure
from armshelpers.statistics.means import t_log_bf

# %% [markdown]
# ## The same data, two p-values
#
# In a made-up study, babies choose between a helpful puppet and a mean one. Of 12 babies, 9 choose
# the helper (successes) and 3, including the last, do not (failures). H₀ says that each choice is a
# coin toss.
#
# A p-value is the probability, given H₀, of this result *or a more extreme one*. We count only
# extremes in the helper's favour: a *one-sided* test. But which results could have occurred? That
# depends on the **stopping rule**: why the researcher stopped at 12.
#
# - **Plan A: test 12 babies.** More extreme results are 10, 11 or 12 successes out of 12.
# - **Plan B: test until the third failure.** More extreme results are 10, 11, 12, 13 or more
#   successes before that third failure.

# %% tags=["illustration"]
figure, panels = new_figure(
    "The probability of each number of successes under H₀, for two plans. The bars for 9 or more "
    "add up to .073 with 12 fixed trials, and to .033 when stopping at the third failure.",
    columns=2,
    size=(6.8, 2.9),
    sharey=True,
)
plans = {"A: 12 babies": stats.binom(12, 0.5), "B: until the third failure": stats.nbinom(3, 0.5)}
counts = np.arange(16)
for panel, (title, plan) in zip(panels, plans.items(), strict=True):
    panel.bar(counts, plan.pmf(counts), color=np.where(counts >= 9, RED, "#BBBBBB"))
    panel.axvline(8.5, color=BLACK, linewidth=1, linestyle="--")
    panel.text(9, 0.13, f"9 or more:\n{state_p(plan.sf(8))}")
    panel.set(title=f"Plan {title}", xlabel="Number of successes", xticks=range(0, 16, 3))
panels[0].set_ylabel("Probability, if H₀ is true")
figure

# %% [markdown]
# You can get both numbers by counting orders of successes and failures. Under plan A there are 2¹²
# equally likely orders. One has no failure, and 12 have one failure, as it can fall on any baby.
# Longer counts give 66 with two and 220 with three.
#
# Under plan B, 9 or more successes means that the first 11 babies do not end the study. Of their
# 2¹¹ orders, 1 has no failure, 11 have one and 55 have two.

# %%
p_plan_a = (1 + 12 + 66 + 220) / 2**12
p_plan_b = (1 + 11 + 55) / 2**11
[p_plan_a, p_plan_b]

# %% tags=["hidden"]
assert np.allclose([p_plan_a, p_plan_b], [plan.sf(8) for plan in plans.values()])
assert (format_p(p_plan_a), format_p(p_plan_b)) == (".073", ".033")

# %% [markdown]
# The same choices are significant under one plan and not under the other. Neither sum is wrong: a
# p-value describes repetitions of the study, so it has to know what would be repeated.
#
# ### Exercise: Five in a row
#
# Another lab sees five successes and then a failure. Find the one-sided p-value if the plan was to
# test 6 babies, and then if the plan was to stop at the first failure. Give both, in that order.

# %%
two_p_values = [(6 + 1) / 2**6, 1 / 2**5]
ask.number(
    "1.4-two-plans",
    two_p_values,
    decimals=3,
    why="With 6 babies, 7 of the 64 orders have five or more successes. When you stop at the first "
    "failure, five or more successes means that the first five babies all succeed: 1 order in 32.",
    hints=[
        "With 6 babies there are `2**6` orders. How many have one failure, and how many have none?",
        "Under the second plan, what must the first five babies do to give at least five successes?",
    ],
    mistakes=[
        ([6 / 64, 1 / 32], "For the first plan, add the more extreme result: six successes."),
        (
            [7 / 64, 1 / 64],
            "1/64 is *exactly* five successes and a failure. Longer runs count too.",
        ),
        ([6 / 64, 1 / 64], "Those are for exactly five successes. Add the more extreme results."),
        ([7 / 64, 7 / 64], "The second plan cannot give a failure followed by more babies."),
        (two_p_values[::-1], "Swap them: the plan with 6 babies comes first."),
    ],
)

# %% [markdown]
# ## The same data, one posterior
#
# A Bayesian asks about θ ("theta"), the share of all babies who would choose the helper. Any one
# order of 9 successes and 3 failures has probability θ⁹ × (1 − θ)³. Plan A allows 220 such orders,
# and plan B only the 55 that end on a failure. So the two likelihoods have the same shape, one four
# times as high as the other.

# %% tags=["illustration"]
figure, (left, right) = new_figure(
    "Left, the likelihoods under plans A and B: the same shape, peaking at .75, at different heights. "
    "Right, the two posteriors, which lie exactly on top of each other.",
    columns=2,
    size=(6.8, 2.9),
)
theta = np.linspace(0, 1, 401)
likelihoods = stats.binom.pmf(9, 12, theta), stats.nbinom.pmf(9, 3, np.maximum(1 - theta, 1e-12))
styles = [("Plan A", "-", ORANGE, 4), ("Plan B", "--", BLACK, 1.5)]
for curve, (label, dashes, colour, width) in zip(likelihoods, styles, strict=True):
    left.plot(theta, curve, dashes, color=colour, linewidth=width, label=label)
    right.plot(theta, curve / curve.sum() * 400, dashes, color=colour, linewidth=width)
left.set(title="Likelihood", xlabel="Share who prefer the helper, θ", ylabel="P(data | θ)")
right.set(title="Posterior, from a flat prior", xlabel=left.get_xlabel(), ylabel="Density")
left.legend(loc="upper left")
figure

# %% tags=["hidden"]
assert np.allclose(likelihoods[0], 4 * likelihoods[1])

# %% [markdown]
# A posterior is rescaled to an area of 1, so the factor of four drops out. It drops out of a Bayes
# factor too, where it multiplies both top and bottom. Bayesian results use only the data that did
# occur.
#
# ## Optional stopping
#
# Here is a more tempting plan: test after every participant, and stop as soon as p < .05. This is
# **optional stopping**, or peeking. The software still computes p as if the sample size had been
# fixed. We simulated studies with *no effect*, and a t test after every participant from the 10th
# to the 200th.

# %% tags=["hidden"]
scores = np.random.default_rng(6).standard_normal((5000, 200))
sizes = np.arange(10, 201)
sums, squares = scores.cumsum(axis=1)[:, 9:], (scores**2).cumsum(axis=1)[:, 9:]
t_so_far = np.abs(sums) / np.sqrt(sizes * (squares - sums**2 / sizes) / (sizes - 1))
t_grid = np.linspace(1, 5, 81)
t_for_bf = [np.interp(np.log(3), t_log_bf(t_grid, size), t_grid) for size in sizes]
below_alpha, above_three = t_so_far > stats.t.ppf(0.975, sizes - 1), t_so_far > t_for_bf
ever_p, ever_bf = (
    np.maximum.accumulate(x, axis=1).mean(axis=0) for x in (below_alpha, above_three)
)
assert abs(below_alpha[:, -1].mean() - 0.05) < 0.01
assert 5 * above_three[:, -1].mean() < ever_bf[-1] < ever_p[-1] / 2

# %% tags=["illustration"]
figure, (left, right) = new_figure(
    "Left, the p-value of one simulated study wanders up and down, and briefly dips below .05. Right, "
    "the share of studies that have stopped with a false alarm climbs with every look: steeply for "
    "p below .05, and less so for a Bayes factor above 3.",
    columns=2,
    size=(6.8, 3.1),
)
dips = below_alpha[:, 30:90].any(axis=1) & ~below_alpha[:, :30].any(axis=1) & (t_so_far[:, -1] < 1)
example = np.flatnonzero(dips)[0]
path, stop = 2 * stats.t.sf(t_so_far[example], sizes - 1), below_alpha[example].argmax()
left.plot(sizes, path, color=GREY, linewidth=1.2)
left.plot(sizes[stop], path[stop], "o", color=RED)
left.text(sizes[stop], -0.02, "Stop and publish?", color=RED, ha="center", va="top")
left.axhline(0.05, color=BLACK, linewidth=1, linestyle=":")
left.set(title="One study that dips below .05", xlabel="Participants so far", ylabel="p-value")
left.set_ylim(-0.11, 1)
right.plot(sizes, 100 * ever_p, color=RED, label="Stop at p < .05")
right.plot(sizes, 100 * ever_bf, "--", color=BLUE, label="Stop at BF₁₀ > 3")
right.axhline(5, color=BLACK, linewidth=1, linestyle=":", label="5%")
right.set(title=f"All {len(scores):,} studies", xlabel="Participants so far", ylim=(0, 55))
right.set_ylabel("Stopped with a false alarm (%)")
right.legend(loc="upper left")
figure

# %% [markdown]
# Without an effect, p wanders, and each look is another chance to catch it below .05. By the 200th
# participant {{ ever_p[-1]:.0% }} of the studies have raised a false alarm, instead of 5%. Planned
# looks are allowed, but need a stricter α at each.
#
# The dashed line stops at BF₁₀ > 3 instead. Given its priors, a Bayes factor means the same
# whenever you stop. Yet waiting for a good one misleads you more *often*: in {{ ever_bf[-1]:.0% }}
# of these studies, against {{ above_three[:, -1].mean():.0% }} if you look only at the end.
#
# ### Exercise: What depends on the plan?
#
# Two researchers have identical data and identical priors. One fixed the sample size beforehand, and
# the other watched the results and stopped when they looked good. Which statements are true?

# %%
ask.choices(
    "1.4-what-depends",
    ask.right(
        "Their posteriors and their Bayes factors are the same.",
        "The plan multiplies the likelihood by a constant, which cancels.",
    ),
    ask.right(
        "The software's p-value is valid only for the one who fixed the sample size.",
        "It assumes repetitions with that same n. The second researcher's would stop at other sizes.",
    ),
    ask.wrong(
        "Their posteriors differ, because Bayesian results depend on the plan.",
        "It is the p-value that depends on the plan. A posterior needs only a prior and a likelihood.",
    ),
    ask.wrong(
        "With Bayes factors, both ways of working raise false alarms equally often.",
        "The evidence in these data is the same. How often a way of working misleads is another "
        "question: the dashed line climbs too.",
    ),
    hints=["Keep apart what these data say, and what would happen over many studies."],
)

# %% [markdown]
# ## p-hacking
#
# You can also try several outcomes, split the sample into subgroups, or drop an outlier. Trying
# analyses until one is significant, and reporting it as the plan, is **p-hacking**. It need not
# feel like cheating: each choice is defensible, and the one that "works" comes to seem right.
#
# Without an effect, one test stays quiet with probability .95, and three independent tests with
# probability .95³. So the chance of at least one false positive, the *familywise error*, is:

# %%
1 - 0.95**3

# %% [markdown]
# The explorer's simulated researchers study an effect that does not exist. They measure unrelated
# outcomes, stop at the first look with a significant result, and report their smallest p.
#
# **Predict first:** with five outcomes and five looks, what share will have something to report?

# %%
arms.explore.p_hacking()

# %% tags=["hidden"]
hacking = arms.explore.p_hacking()
by_outcomes, by_looks, by_both = (
    int(hacking.read(outcomes=outcomes, looks=looks).split("%")[0].split()[-1])
    for outcomes, looks in [(5, 1), (1, 5), (5, 5)]
)
assert 5 < by_looks < by_outcomes and by_both > 50

# %% [markdown]
# ### Exercise: Significance from nothing
#
# Leave the box for women and men unticked. Which statements does the explorer bear out?

# %%
ask.choices(
    "1.4-hacking",
    ask.right(
        "With five outcomes and five looks, over half of the studies report an effect.",
        f"{by_both}% do, although every single test was computed correctly.",
    ),
    ask.right(
        "With one planned test, p is about as often below .05 as above .95.",
        "Under H₀ an honest p-value is equally likely to land anywhere from 0 to 1. That is exactly "
        "why 5% land below .05.",
    ),
    ask.wrong(
        "Five looks at one outcome do as much harm as one look at five outcomes.",
        f"They give {by_looks}% and {by_outcomes}%. Each look reuses the earlier data, so it is only "
        "partly a new chance.",
    ),
    ask.wrong(
        "With one planned test and no effect, most p-values are close to 1.",
        "Set both sliders to 1 and look at the shape: no region is favoured.",
    ),
    hints=[
        "Try each slider alone, then both. Watch the histogram's shape as well as its first bar."
    ],
)

# %% [markdown]
# ## Low power and publication bias
#
# Now nobody hacks, and two groups really differ, by d = 0.3 SDs. With n people in each group, a
# study's estimate of d has a standard error of about √(2/n). As in lesson 1.2, we draw the
# estimates of 100,000 studies, here with n = 20.

# %%
rng = np.random.default_rng(14)
se = np.sqrt(2 / 20)
estimates = rng.normal(0.3, se, size=100000)

# %% [markdown]
# An estimate is significant if it is more than about 1.96 SEs from zero. The share of studies that
# detect a real effect in this way is their **power**: what lesson 1.3 called a hit rate.

# %%
significant = np.abs(estimates) > 1.96 * se
significant.mean()

# %% [markdown]
# Most of these studies miss the effect. Journals tend to print the significant ones, while the rest
# stay in a drawer: **publication bias**. Here is the mean of all estimates, and then of the
# significant ones, filtered with square brackets.

# %%
[estimates.mean(), estimates[significant].mean()]

# %% tags=["illustration"]
figure, panel = new_figure(
    "A bell of estimates centred on the true effect of 0.3. Only its right tail, beyond 0.62, and a "
    "sliver on the left are significant. The mean of those is more than twice the true effect.",
    size=(6.8, 3.0),
)
edges = np.arange(-20, 31) * 1.96 * se / 12
panel.hist(estimates[~significant], edges, color="#CCCCCC", label="In the drawer")
panel.hist(estimates[significant], edges, color=RED, label="Published")
published = estimates[significant].mean()
for place, label, dashes in (0.3, "True effect", "-"), (published, "Published mean", "--"):
    panel.axvline(place, color=BLACK, linewidth=1.2, linestyle=dashes)
    panel.text(place + 0.02, 7000, label)
panel.set(xlabel="Estimated effect, d", ylabel="Simulated studies", ylim=(0, 7600))
panel.legend(loc="upper left")
figure

# %% tags=["hidden"]
assert significant.mean() < 0.2 and published > 0.6 and round(1.96 * se, 2) == 0.62

# %% [markdown]
# On average the studies are right. But to be significant, an estimate must lie over {{ 1.96 * se:.2f }}
# from zero, twice the truth, so journals receive the lucky overestimates. In a replication the
# effect then seems to shrink.
#
# ### Exercise: Larger studies
#
# Repeat the simulation with 100 people in each group: copy its lines, and use the `new_` names
# throughout. Give the power as a proportion, and then the mean of the significant estimates.

# %%
new_rng = np.random.default_rng(1)  # given
new_se = np.sqrt(2 / 100)
new_estimates = new_rng.normal(0.3, new_se, size=100000)
new_significant = np.abs(new_estimates) > 1.96 * new_se
power_and_mean = [new_significant.mean(), new_estimates[new_significant].mean()]
ask.number(
    "1.4-larger-studies",
    power_and_mean,
    decimals=2,
    tolerance=0.012,
    why=f"The published effect falls from {published:.2f} to {power_and_mean[1]:.2f}, much nearer to "
    "the true 0.3. The higher the power, the less the drawer can hide.",
    hints=[
        "Copy the lines above, with 100 in place of 20 and the new names throughout.",
        "The last line needs `new_significant.mean()` and the mean of the estimates that it keeps.",
    ],
    mistakes=[
        (
            [new_significant.mean(), new_estimates.mean()],
            "The power is right, but that is the mean of all studies. Keep the significant ones.",
        ),
        ([significant.mean(), published], "Those are for 20 people a group. Use the new names."),
        (
            [(slip := np.abs(new_estimates) > 1.96 * se).mean(), new_estimates[slip].mean()],
            "You judged significance with the old `se`. Use `new_se` there too.",
        ),
        (
            [(slip := np.abs(estimates) > 1.96 * new_se).mean(), estimates[slip].mean()],
            "You kept the old estimates, or drew them with the old `se`. Draw them with `new_se`.",
        ),
        (power_and_mean[::-1], "Swap them: the power comes first."),
    ],
)

# %% [markdown]
# Low power does a second harm. Imagine 1,000 studies, of which 200 look for a real effect. With a
# power of .80, those give 160 true positives. With α = .05, the other 800 give 40 false ones. So 40
# of the 160 + 40 significant results, or 20%, are false.
#
# ### Exercise: How much of the journal is false?
#
# Keep those made-up numbers, but lower the power to .30. What proportion of the significant results are
# now false positives?

# %%
false_share = (800 * 0.05) / (800 * 0.05 + 200 * 0.30)
ask.number(
    "1.4-false-share",
    false_share,
    decimals=2,
    proportion=True,
    why="There are still 40 false positives, but only 60 true ones beside them. Low power adds no "
    "false alarms, yet it makes each significant result less trustworthy. p-hacking then adds to the 40.",
    hints=["Which of the two counts, 160 and 40, depends on the power?"],
    mistakes=[
        (0.05, "That is P(significant | no effect). You want P(no effect | significant)."),
        (1 - false_share, "That is the share of the significant results that are true."),
        (1 - 0.30, "That is the share of the real effects that are missed."),
        (40 / 60, "Divide by all the significant results, true and false together."),
        (40 / 200, "There are no longer 200 significant results. Count them again."),
    ],
)

# %% [markdown]
# So results can replicate poorly without anyone having lied. Still, one failed replication does not
# prove a finding false: it too can miss a real effect.
#
# ## Open science
#
# A Bayes factor is no cure, as you can pick the best of twenty of those too. The remedies are to
# choose earlier and to show more.
#
# | Practice | What you do | What it mends |
# |:--|:--|:--|
# | **Preregistration** | Before collecting data, put the hypothesis, outcome, stopping rule, exclusions and analysis (with any prior) in a dated public record | hidden p-hacking and optional stopping |
# | **Power analysis** | Choose a sample large enough to detect an effect that would matter | missed and exaggerated effects |
# | **Registered Report** | A journal reviews the plan, and accepts the paper before the results exist | publication bias as well |
# | **Transparency** | Report every outcome and analysis; share materials, code and, where privacy allows, data | errors and choices that nobody could check |
# | **Replication** | Repeat the study on new people | flukes that got through |
#
# ### Exercise: After the plan
#
# You preregistered a test of whether a training lowers anxiety. It is not significant. Among six other
# outcomes you notice that sleep improved, with p = .03. What should the paper do?

# %%
ask.choice(
    "1.4-after-the-plan",
    ask.right(
        "Report the anxiety test, and all six other outcomes as exploratory.",
        "The reader then knows that sleep was the best of several tries, and the next study can "
        "preregister it.",
    ),
    ask.wrong(
        "Report the sleep result as the hypothesis, since it is significant.",
        f"That presents a search as a prediction. Six independent tries give a false positive "
        f"{1 - 0.95**6:.0%} of the time when nothing is going on.",
    ),
    ask.wrong(
        "Report only the anxiety test, since unplanned analyses are not allowed.",
        "They are allowed, and are where new ideas come from. They just need the right label.",
    ),
    ask.wrong(
        "Add participants until anxiety is significant, then report as planned.",
        "That is optional stopping, and it breaks the very plan that you would claim to have followed.",
    ),
    hints=["What would a reader need to know to judge that p = .03?"],
)

# %% [markdown]
# ## Your turn: a discovery of our own
#
# Here are 2,800 people's real answers to 25 personality questions. We give each person a simulated
# coin toss (`.choice` picks at random from a list), which cannot have any effect. Then we lock away
# half of the table, and test all 25 questions in the other half.

# %%
bfi = arms.load("bfi")
bfi["coin"] = np.random.default_rng(3).choice(["heads", "tails"], size=2800)
first_half = bfi.head(1400)
second_half = bfi.tail(1400)

# %% tags=["illustration"]
items = [f"{trait}{number}" for trait in "aceno" for number in range(1, 6)]
searched = np.array([arms.t_test(item, first_half, by="coin").p for item in items])
figure, panel = new_figure(
    "The p-values of 25 t tests of heads against tails, scattered between 0 and 1. Only the one for "
    "question c2 is below .05.",
    size=(6.8, 2.6),
)
panel.plot(items, np.where(searched < 0.05, np.nan, searched), "o", color=GREY)
panel.plot(items, np.where(searched < 0.05, searched, np.nan), "*", color=RED, markersize=13)
panel.axhline(0.05, color=BLACK, linewidth=1, linestyle=":")
panel.set(xlabel="Question", ylabel="p-value", ylim=(-0.06, 1.04), yticks=[0.05, 0.5, 1])
panel.set_title("Heads against tails, in the first half")
panel.tick_params(axis="x", labelsize=9)
figure

# %%
discovery = arms.t_test("c2", first_half, by="coin")
discovery

# %% tags=["hidden"]
assert np.array(items)[searched < 0.05].tolist() == ["c2"] and discovery.estimate > 0

# %% [markdown]
# Question `c2` asks whether you "continue until everything is perfect". We have our headline:
# *people who toss tails are more perfectionist, {{ state_p(discovery.p) }}.* Nothing in the table
# betrays the other 24 tests. This finding is **exploratory**: the data suggested it, and new data
# still have to test it. A **confirmatory** test is planned in advance, and preregistration lets a
# reader tell the two apart.
#
# ### Exercise: How lucky were we?
#
# Treat the 25 tests as independent, although related questions make that only roughly true. What
# was the probability of at least one p below .05, as a proportion?

# %%
at_least_one = 1 - 0.95**25
ask.number(
    "1.4-how-lucky",
    at_least_one,
    decimals=2,
    proportion=True,
    why="We needed no luck: a search like this succeeds more often than not.",
    hints=["First find the probability that all 25 tests stay quiet."],
    mistakes=[
        (0.95**25, "That is the probability that *none* is significant. Subtract it from 1."),
        (
            25 * 0.05,
            "That is the expected *number* of false positives. A probability cannot pass 1.",
        ),
        (0.05, "That holds for one planned test. We gave ourselves 25 chances."),
    ],
)

# %% [markdown]
# ### Exercise: The confirmatory test
#
# This time the plan comes first: one t test of `c2` by `coin`, in `second_half`. Run it, and give
# **BF₀₁**, the evidence for *no* difference. Work from all the decimals in the table.

# %%
replication = arms.t_test("c2", second_half, by="coin")
replication
bf01 = 1 / replication.bf10
ask.number(
    "1.4-confirm",
    bf01,
    decimals=1,
    tolerance=0.06,
    why=f"The discovery has gone ({state_p(replication.p)}), and there is strong evidence for "
    "H₀. The data that suggest a hypothesis cannot also test it. New data can.",
    hints=["Follow the line that made `discovery`, with the other table.", "BF₀₁ is 1/BF₁₀."],
    mistakes=[
        (replication.bf10, "That is BF₁₀. Take its reciprocal: 1 divided by it."),
        (1 / discovery.bf10, "That is the first half again. Use `second_half`."),
        (
            1 / arms.t_test("c2", bfi, by="coin").bf10,
            "The whole table includes the half that suggested the idea. Use only `second_half`.",
        ),
    ],
)

# %% tags=["hidden"]
assert replication.p > 0.05 and 10 < bf01 < 30
assert abs(1 / round(replication.bf10, 3) - bf01) < 0.04

# %% [markdown]
# ## Recap
#
# - A p-value depends on the **stopping rule**, because it counts results that might have occurred. A
#   posterior or a Bayes factor does not, although peeking can still raise how often it misleads.
# - **Optional stopping** and **p-hacking** give chance extra tries, and push false positives far above 5%.
# - **Low power** with **publication bias** exaggerates real effects, and raises the share of published
#   findings that are false.
# - **Preregistration** fixes the choices before the data, **Registered Reports** do the same for the
#   decision to publish, and **transparency** lets others check.
#
# **Common mistakes**
#
# - Saying that Bayesian results depend on the sampling plan. It is the p-value that does.
# - Thinking that α = .05 means that 5% of significant findings are false. That share depends on the power
#   and on how many of the tested effects are real.
# - Trusting a large effect more because it was significant "even in a small sample".
# - Thinking that preregistration forbids exploring. It only asks you to label it.
#
# Next: the [week's assignment](assignment.ipynb), and then
# [2.1 One predictor](../week2/2.1-one-predictor.ipynb).
