# %% [markdown]
# # 0.2 Probability
#
# About 51.2% of babies are boys. A small hospital delivers 10 babies a day, and a large one 100.
# Both keep count of their lopsided days, on which under 25% or over 75% of the babies are boys.
# **Which hospital has more such days, or is it about even?**
#
# In this lesson you will learn to:
#
# - combine probabilities with *not*, *and*, *or* and *given*;
# - get probabilities and quantiles from a distribution, by formula and by simulation;
# - describe a distribution's centre, spread and shape, and work out those of a sum.
#
# It takes about 60 minutes, and builds on [0.1](0.1-notebooks-and-data.ipynb). The first cell
# fetches one more toolbox, `stats`, which knows the common distributions.

# %%
import numpy as np
from scipy import stats

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from armshelpers import ask
from armshelpers.plot.canvas import BLUE, GREY, ORANGE, new_figure

items = arms.load("bfi")[["n4", "n5"]].dropna() >= 4
(neither, only_panic), (only_blue, both) = (
    items.value_counts().sort_index().to_numpy().reshape(2, 2).tolist()
)
blue, panic, everyone = only_blue + both, only_panic + both, len(items)
assert both / panic > 1.3 * blue / everyone

# %% [markdown]
# ## Four rules
#
# In the personality survey of lesson 0.1, {{ everyone }} people rated both "Often feel blue" and
# "Panic easily". Count a rating of 4 or more, out of 6, as a yes.
#
# | | Panics | Does not panic | Total |
# |:--|--:|--:|--:|
# | **Blue** | {{ both }} | {{ only_blue }} | {{ blue }} |
# | **Not blue** | {{ only_panic }} | {{ neither }} | {{ everyone - blue }} |
# | **Total** | {{ panic }} | {{ everyone - panic }} | {{ everyone }} |
#
# Pick one of them at random. A **probability** is then a share, from 0 (never) to 1 (always).
# We write P(blue) = {{ blue }}/{{ everyone }} = {{ blue / everyone:.2f }}.
#
# - **Not.** P(not blue) = 1 − P(blue) = {{ 1 - blue / everyone:.2f }}.
# - **Or** means one, the other or both. Add the two, and subtract any overlap, which you have counted
#   twice. P(blue or panics) = ({{ blue }} + {{ panic }} − {{ both }})/{{ everyone }} =
#   {{ 1 - neither / everyone:.2f }}.
# - **Given.** If you know that the person panics, only that column counts. The **conditional
#   probability** P(blue | panics), "blue given panics", is {{ both }}/{{ panic }} =
#   {{ both / panic:.2f }}.
# - **And.** Take a share of a share. P(panics and blue) = P(panics) × P(blue | panics) =
#   {{ panic }}/{{ everyone }} × {{ both }}/{{ panic }} = {{ both / everyone:.2f }}.
#
# So P(blue | panics) is higher than P(blue). When learning of one event changes nothing about
# another, the two are **independent**. Then, and only then, P(A and B) is simply P(A) × P(B).
#
# ### Exercise: Read the table
#
# Find P(panics | blue). Then find the probability that the person panics or is *not* blue. Give both
# as numbers between 0 and 1.

# %%
two_shares = [670 / 1224, (1063 + 1515 - 393) / 2739]
ask.number(
    "0.2-conditional",
    two_shares,
    decimals=2,
    proportion=True,
    why="Note that P(panics | blue) is not P(blue | panics): what follows the bar decides what you "
    "divide by.",
    hints=[
        "Given blue, only the first row counts. What share of that row panics?",
        "For *or*, add the totals of *Panics* and *Not blue*, and subtract the people in both.",
    ],
    mistakes=[
        (
            [both / panic, two_shares[1]],
            "Your first is P(blue | panics). Divide by the row's total.",
        ),
        ([both / everyone, two_shares[1]], "Your first is *and*. Divide by the row's total."),
        (
            [two_shares[0], (panic + everyone - blue) / everyone],
            "Your second counts some people twice. Subtract the overlap.",
        ),
        (
            [two_shares[0], (panic + everyone - blue - both) / everyone],
            "The overlap is now where *Panics* meets *Not blue*.",
        ),
    ],
)

# %% tags=["hidden"]
assert two_shares == [both / blue, (everyone - only_blue) / everyone]

# %% [markdown]
# ## Waiting for a yes: formula and simulation
#
# You ask passers-by to take part in a study. Each says yes with probability p = .2, independently
# of the others. How likely is it that your first yes comes from the third person? That takes a no
# *and* a no *and* a yes. In general, a first success on trial k has probability (1 − p)ᵏ⁻¹ × p.

# %%
0.8 * 0.8 * 0.2

# %% [markdown]
# A second route is to **simulate**: let the computer play it out many times, and count. Below, `rng`
# makes random numbers, and its *seed*, 1, makes them the same on every run. `rng.geometric` draws how
# many people each of 100,000 simulated researchers had to ask.

# %%
rng = np.random.default_rng(1)
waits = rng.geometric(0.2, size=100000)
waits

# %% [markdown]
# That is an **array**, a column of numbers without a table. A comparison turns it into `True` and `False`, which count as 1
# and 0, so **the mean of a comparison is the share for which it holds**.

# %%
(waits == 3).mean()

# %% [markdown]
# To simulate *given*, filter first. After five refusals, is a yes due?

# %%
unlucky = waits[waits > 5]
(unlucky == 6).mean()

# %% tags=["hidden"]
assert abs((waits == 3).mean() - 0.128) < 0.003 and abs((unlucky == 6).mean() - 0.2) < 0.005

# %% [markdown]
# It is not: the probability is still .2.
#
# ### Exercise: A better poster
#
# With a better poster, p = .3. Find, in this order, the probability that the first yes comes from
# exactly the fourth person, and the probability of at least one yes among the first four. (*At least
# one* is the opposite of *none*.)

# %%
two_chances = [0.7**3 * 0.3, 1 - 0.7**4]
ask.number(
    "0.2-first-yes",
    two_chances,
    decimals=2,
    tolerance=0.008,
    proportion=True,
    why="*None* is a simple product, so it is the quick way to *at least one*.",
    hints=[
        "The first needs three refusals, each with probability .7, and then a yes.",
        "For the second, find the probability of four refusals and use the rule for *not*.",
    ],
    mistakes=[
        ([0.7**4 * 0.3, 1 - 0.7**4], "Only three refusals come before a yes from the fourth."),
        ([0.7**3 * 0.3, 0.7**4], "Your second number is for four refusals. Subtract it from 1."),
        (
            [0.7**3 * 0.3, 4 * 0.3],
            "A probability cannot exceed 1. Several of the four can say yes, so adding counts "
            "the overlaps more than once.",
        ),
        ([0.8**3 * 0.2, 1 - 0.8**4], "You kept p = .2. It is now .3."),
    ],
)

# %% [markdown]
# ## Counting successes: the binomial distribution
#
# How likely are exactly 2 boys in 10 independent births? One particular order, say
# two boys and then eight girls, has probability .512² × .488⁸. There are 45 such orders,
# and the *or* rule adds them up.

# %%
45 * 0.512**2 * 0.488**8

# %% [markdown]
# All the possible counts, with their probabilities, form a **distribution**. The number of
# successes in n independent trials, each with probability p, has the **binomial** distribution.
# `stats.binom` makes one.
#
# | Write | To get | Name |
# |:--|:--|:--|
# | `.pmf(2)` | the probability of exactly 2 | probability **mass** |
# | `.cdf(2)` | the probability of 2 *or fewer* | **cumulative** probability |
# | `.ppf(0.9)` | the first value at which `.cdf` reaches .9 | the .9 **quantile**, or 90th percentile |

# %%
small = stats.binom(n=10, p=0.512)
[small.pmf(2), small.cdf(2), small.ppf(0.9)]

# %% [markdown]
# A lopsided day there has 2 boys or fewer, or 8 or more. The opposite of "8 or more" is "7 or
# fewer", so the 7 goes into `.cdf`.

# %%
small.cdf(2) + (1 - small.cdf(7))

# %% [markdown]
# At the large hospital, a lopsided day has 24 boys or fewer, or 76 or more. In the result, `e-07`
# means "move the decimal point 7 places to the left".

# %%
large = stats.binom(n=100, p=0.512)
large.cdf(24) + (1 - large.cdf(75))

# %% tags=["illustration"]
odd_small, odd_large = small.cdf(2) + small.sf(7), large.cdf(24) + large.sf(75)
assert 1e-7 < odd_large < 1e-6
figure, panels = new_figure(
    "The share of boys in a day. With 10 births it is spread widely, and the bars below 25% and "
    "above 75% are plain to see. With 100 births nearly all of it lies between 35% and 65%.",
    columns=2,
    size=(6.8, 2.9),
)
for panel, ward, births in zip(panels, [small, large], [10, 100], strict=True):
    boys = np.arange(births + 1)
    colours = np.where(abs(boys / births - 0.5) > 0.25, ORANGE, BLUE)
    panel.bar(100 * boys / births, ward.pmf(boys), width=7 if births == 10 else 1, color=colours)
    for limit, middle in (25, 9), (75, 91):
        panel.axvline(limit, color=GREY, linestyle="--", linewidth=1)
        panel.text(middle, 0.85 * ward.pmf(boys).max(), "lopsided", ha="center")
    panel.set(title=f"{births} births a day", xlabel="Boys (%)", ylabel="Probability")
    panel.set(xlim=(-6, 106), xticks=[0, 25, 50, 75, 100])
figure

# %% [markdown]
# So the small hospital has about
# {{ 365 * odd_small:.0f }} lopsided days a year, and the large one has one in some
# {{ round(1 / odd_large / 365, -3):,.0f }} years. **Small samples give extreme results far more often.**
#
# ### Exercise: Passing a quiz
#
# A quiz has 25 items. A student gets each right with probability .7, independently of the others.
# What is the probability of getting at least 20 right?

# %%
quiz = stats.binom(n=25, p=0.7)
at_least_20 = 1 - quiz.cdf(19)
ask.number(
    "0.2-quiz",
    at_least_20,
    decimals=3,
    proportion=True,
    why="A student who averages 70% scores 80% or better about one time in five.",
    hints=[
        "Make the distribution as for `small`, with the quiz's n and p.",
        "At least 20 is the opposite of 19 or fewer.",
    ],
    mistakes=[
        (1 - quiz.cdf(20), "That is *more than* 20. To keep 20 itself, subtract `.cdf(19)`."),
        (quiz.pmf(20), "That is *exactly* 20. The scores from 21 to 25 count too."),
        (quiz.cdf(20), "That is 20 *or fewer*. You need the other end."),
        (quiz.cdf(19), "That is 19 or fewer. Subtract it from 1."),
    ],
)

# %% tags=["hidden"]
assert round(1 / at_least_20) == 5
leads = np.convolve(quiz.pmf(np.arange(26)), quiz.pmf(np.arange(26))[::-1])

# %% [markdown]
# Simulation comes close to `small.cdf(2)` too. Here are 100,000 days at the small hospital.

# %%
days = rng.binomial(n=10, p=0.512, size=100000)
(days <= 2).mean()

# %% [markdown]
# ### Exercise: Equally able, unequally lucky
#
# Two students take the 25-item quiz, each with p = .7. Simulate 100,000 scores for each, with
# `quiz_rng.binomial`. In what share of cases is the first student's lead, `first - second`, 5 or more?

# %%
quiz_rng = np.random.default_rng(2)  # given
first = quiz_rng.binomial(n=25, p=0.7, size=100000)
second = quiz_rng.binomial(n=25, p=0.7, size=100000)
share_ahead = (first - second >= 5).mean()
ask.number(
    "0.2-simulate",
    share_ahead,
    decimals=3,
    tolerance=0.005,
    proportion=True,
    why=f"The second student wins by that much just as often. So in about {2 * share_ahead:.0%} of "
    "such pairs, luck alone opens a gap of a fifth of the quiz.",
    hints=[
        "Follow the line that made `days`, twice, with `quiz_rng` and the quiz's n and p.",
        "Put the whole comparison inside brackets, and then `.mean()`.",
    ],
    mistakes=[
        (leads[31:].sum(), "That is a lead of *more than* 5. Use `>=`."),
        (leads[30], "That is a lead of *exactly* 5. Use `>=`."),
        (2 * leads[30:].sum(), "That counts a lead for either student. Count only the first's."),
        (0.0, "Simulate each student separately: with `second = first` they always tie."),
    ],
)

# %% tags=["hidden"]
assert abs(share_ahead - leads[30:].sum()) < 0.001

# %% [markdown]
# ## Measuring: the normal distribution
#
# Unlike a count, a **continuous** quantity can take any value, so any one exact value has
# probability 0. Its curve shows **density** instead of mass, and **probability is the area under
# the curve**. IQ tests are scaled to follow the bell-shaped **normal** distribution roughly, with
# mean 100 and SD 15.

# %% tags=["illustration"]
figure, panel = new_figure(
    "The normal curve of IQ. The area from 85 to 115 is 68%, each band from there to 70 or 130 "
    "holds 14%, and each tail beyond holds 2%.",
    size=(6.8, 2.7),
)
bell, cuts = stats.norm(100, 15), [45, 70, 85, 115, 130, 155]
for low, high, depth in zip(cuts, cuts[1:], [0.75, 0.45, 0.2, 0.45, 0.75], strict=False):
    scale = np.linspace(low, high, 60)
    panel.fill_between(scale, bell.pdf(scale), facecolor=BLUE, alpha=depth, edgecolor="white")
    label = f"{bell.cdf(high) - bell.cdf(low):.0%}"
    panel.text((low + high) / 2, 0.002 if depth > 0.2 else 0.01, label, ha="center", fontsize=11)
scale = np.linspace(45, 155, 200)
panel.plot(scale, bell.pdf(scale), color=BLUE)
panel.set(xlabel="IQ score", ylabel="Density", xticks=range(55, 146, 15), ylim=(0, 0.028))
figure

# %% [markdown]
# `.cdf` goes from a score to the area on its left, and `.ppf` goes back from an area to a score.
# `stats.norm` takes the mean and the SD. Here are three areas: below 70, above 120, and between 85 and 115.

# %%
iq = stats.norm(100, 15)
[iq.cdf(70), 1 - iq.cdf(120), iq.cdf(115) - iq.cdf(85)]

# %% [markdown]
# What score puts you in the top 2%? The one that has 98% *below* it. By simulation, `np.quantile`
# finds the value that 98% of the simulated people stay under.

# %%
scores = rng.normal(100, 15, size=100000)
[iq.ppf(0.98), np.quantile(scores, 0.98)]

# %% [markdown]
# ### Exercise: The middle half, and the very top
#
# The **interquartile range** is the distance from the .25 quantile to the .75 quantile. Find it for
# IQ. Then find the score that only 1 person in 30,000 exceeds. Give the two in that order.

# %%
range_and_top = [iq.ppf(0.75) - iq.ppf(0.25), iq.ppf(1 - 1 / 30000)]
ask.number(
    "0.2-quantiles",
    range_and_top,
    decimals=1,
    tolerance=0.1,
    why="Half of all people are within about 10 points of 100, and 1 in 30,000 is about four SDs "
    "up. Our simulation would be a poor guide out there: it holds only three or so such people.",
    hints=[
        "Both go from an area to a score, so use `iq.ppf`. The range is a difference of two.",
        "If `1 / 30000` of the area is above the score, `1 - 1 / 30000` is below it.",
    ],
    mistakes=[
        (
            [range_and_top[0], iq.ppf(1 / 30000)],
            "Your second number is the *bottom* 1 in 30,000. `.ppf` wants the area on the left.",
        ),
        (
            [iq.ppf(0.75), range_and_top[1]],
            "Your first number is the .75 quantile. Subtract the .25 quantile from it.",
        ),
        ([-range_and_top[0], range_and_top[1]], "Subtract the lower quantile from the higher."),
    ],
)

# %% [markdown]
# Next is an **explorer**, a picture with controls. Run its cell, choose a distribution from the menu,
# and move the slider with the mouse or the arrow keys.
#
# **Predict first:** which takes more IQ points, going from the .50 quantile to the .59, or from the
# .90 to the .99?

# %%
arms.explore.distribution()

# %% [markdown]
# ### Exercise: Areas and quantiles
#
# Which statements does the explorer bear out?

# %%
ask.choices(
    "0.2-explorer",
    ask.right(
        "For IQ, the step from .90 to .99 is longer than that from .50 to .59.",
        f"It is {iq.ppf(0.99) - iq.ppf(0.9):.0f} points against {iq.ppf(0.59) - 100:.0f}. Where the "
        "curve is low, you must go a long way to collect the same area.",
    ),
    ask.right(
        "For the quiz, the .50 quantile and the .60 quantile are the same score.",
        f"Both are {quiz.ppf(0.5):.0f}. The cumulative probability of a count climbs in steps, and "
        "this one step passes both.",
    ),
    ask.wrong(
        "For IQ, the cumulative curve rises to a peak at 100 and then falls.",
        "That is the density. The cumulative curve only ever adds area, so it never falls. It is "
        "*steepest* at 100.",
    ),
    ask.wrong(
        "For the first yes, the .50 quantile is the value with the tallest bar.",
        f"The tallest bar is at 1, but the bars do not add up to .50 until "
        f"{stats.geom(0.2).ppf(0.5):.0f}. The most likely value need not be the middle one.",
    ),
    hints=["Set up each statement, and read the sentence below the picture."],
)

# %% tags=["hidden"]
assert quiz.ppf(0.5) == quiz.ppf(0.6) and stats.geom(0.2).ppf(0.5) > 1
assert iq.ppf(0.99) - iq.ppf(0.9) > iq.ppf(0.59) - 100

# %% [markdown]
# ## Centre, spread and shape
#
# A distribution's **mean** is its long-run average: each value times its probability, added up. Its
# **variance** is the average squared distance from that mean, and the SD is the square root of the
# variance. Take one quiz item, which scores 1 with probability .7 and otherwise 0.

# %%
item_mean = 0.7 * 1 + 0.3 * 0
item_variance = 0.7 * (1 - item_mean) ** 2 + 0.3 * (0 - item_mean) ** 2
[item_mean, item_variance]

# %% [markdown]
# A **z-score** is a value's distance from the mean, in SDs. Two numbers for shape are built on it, and
# both are 0 for a normal distribution.
#
# - **Skewness**, the average of z³, is positive for a long right tail and negative for a long left one.
# - **Kurtosis**, the average of z⁴ minus 3, grows with values far out in *either* tail.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three distributions, each beside a normal curve with the same mean and SD. One has a long "
    "right tail and positive skewness. One has heavy tails and positive kurtosis. One is flat, "
    "with no tails and negative kurtosis.",
    columns=3,
    size=(6.8, 2.6),
    sharey=True,
)
scale = np.linspace(-4, 4, 401)
shapes = {"Long right tail": stats.gamma(3), "Heavy tails": stats.laplace()}
shapes["No tails"] = stats.uniform()
for panel, (label, shape) in zip(panels, shapes.items(), strict=True):
    density = shape.pdf(shape.mean() + scale * shape.std()) * shape.std()
    panel.fill_between(scale, density, color=BLUE, alpha=0.5, linewidth=0)
    panel.plot(scale, stats.norm.pdf(scale), "--", color=GREY, linewidth=1.2, label="Normal")
    skewness, kurtosis = shape.stats("sk")
    numbers = f"skewness {skewness:.1f}, kurtosis {kurtosis:.1f}".replace("-", "−")
    panel.set_title(f"{label}\n{numbers}", fontsize=9.5)
    panel.set(xlabel="z-score", ylim=(0, 0.75))
panels[0].set_ylabel("Density")
panels[-1].legend()
figure

# %% [markdown]
# ## Sums of independent variables
#
# A final grade is a weighted sum of its parts. For weights a and b, and variables X and Y:
#
# $$\text{mean of } aX + bY = a \times \text{mean}(X) + b \times \text{mean}(Y)$$
#
# $$\text{variance of } aX + bY = a^2 \times \text{variance}(X) + b^2 \times \text{variance}(Y)$$
#
# The second rule is for independent variables. **Variances add, and SDs do not**, because one part's
# good luck often cancels the other's bad luck. So the 25-item quiz has mean 25 × {{ item_mean:.1f }} =
# {{ 25 * item_mean:.1f }} and variance 25 × {{ item_variance:.2f }} = {{ 25 * item_variance:.2f }}.
#
# Say that a made-up grade is 60% exam (mean 65, SD 10) and 40% essay (mean 70, SD 15), and that the
# two are independent. Here are its mean and SD.

# %%
grade_mean = 0.6 * 65 + 0.4 * 70
grade_variance = 0.6**2 * 10**2 + 0.4**2 * 15**2
[grade_mean, np.sqrt(grade_variance)]

# %% [markdown]
# ### Exercise: A test and an interview
#
# A made-up selection score is 75% test (mean 60, SD 12) and 25% interview (mean 80, SD 20). The two
# are independent. Find the score's mean, and then its SD.

# %%
mean_and_sd = [0.75 * 60 + 0.25 * 80, np.sqrt(0.75**2 * 12**2 + 0.25**2 * 20**2)]
ask.number(
    "0.2-sums",
    mean_and_sd,
    decimals=1,
    why="The score varies less than either part does. Averaging evens out luck, as it did in the "
    "large hospital.",
    hints=["Follow the three lines above, with the weights 0.75 and 0.25."],
    mistakes=[
        ([(60 + 80) / 2, mean_and_sd[1]], "The means need their weights too."),
        ([mean_and_sd[0], 0.75 * 12 + 0.25 * 20], "You added weighted SDs. Add the variances."),
        ([mean_and_sd[0], mean_and_sd[1] ** 2], "That is the variance. Take its square root."),
        ([mean_and_sd[0], np.sqrt(0.75 * 12**2 + 0.25 * 20**2)], "Square the weights too."),
    ],
)

# %% tags=["hidden"]
assert mean_and_sd[1] < 12

# %% [markdown]
# ## Your turn: is it normal?
#
# In a real online survey, people reported their verbal score on the SAT, an American admission test
# that runs from 200 to 800.

# %%
sat = arms.load("sat_act")
arms.describe(sat[["satv"]])

# %% [markdown]
# ### Exercise: Reading the shape
#
# What do the skewness and kurtosis say about these scores?

# %%
ask.choice(
    "0.2-shape",
    ask.right(
        "They trail off further below the mean than above it.",
        "Negative skewness is a long left tail. The mean is nearer to 800 than to 200, so there "
        "is more room below it.",
    ),
    ask.wrong(
        "They trail off further above the mean than below it.",
        "That would be positive skewness. The sign points to the long tail, not to the hump.",
    ),
    ask.wrong(
        "Most of the scores lie below the mean of the scores.",
        f"Only {(sat['satv'] < sat['satv'].mean()).mean():.0%} do. A few very low scores pull the "
        "mean down, to below the median.",
    ),
    ask.wrong(
        "They have a lower kurtosis than a normal curve has.",
        "That would show as a negative value: the table has subtracted 3 already.",
    ),
    hints=["Look at the sign of each. A normal distribution has 0 for both."],
)

# %% tags=["hidden"]
assert sat["satv"].skew() < -0.5 and sat["satv"].kurt() > 0 and sat["satv"].notna().all()
assert (sat["satv"] < sat["satv"].mean()).mean() < 0.5

# %% [markdown]
# ### Exercise: Model against data (extra practice)
#
# Make a normal distribution with the mean and SD of `satv`. Find its probability of a score of 300
# or less, and then the share of these people who reported such a score. Both lie between 0 and 1.

# %%
model = stats.norm(sat["satv"].mean(), sat["satv"].std())
model_and_data = [model.cdf(300), (sat["satv"] <= 300).mean()]
ask.number(
    "0.2-model-and-data",
    model_and_data,
    decimals=4,
    tolerance=0.0001,
    proportion=True,
    why=f"The model expects about {len(sat) * model_and_data[0]:.0f} such people among these "
    f"{len(sat)}, and there are {(sat['satv'] <= 300).sum()}. A normal curve can look right in the "
    "middle and still be far off in a tail.",
    hints=[
        "Follow the line that made `iq`. The area below a score is its `.cdf`.",
        'A column works like an array: take the mean of `(sat["satv"] <= 300)`.',
    ],
    mistakes=[
        (
            [model.cdf(300), (sat["satv"] < 300).mean()],
            "You left out the scores of exactly 300. Use `<=`.",
        ),
        (
            [model.cdf(300), float((sat["satv"] <= 300).sum())],
            "Your second number is a count. Use `.mean()` to get a share.",
        ),
        ([1 - model.cdf(300), model_and_data[1]], "Your first number is for *more* than 300."),
    ],
)

# %% tags=["hidden"]
assert model_and_data[1] > 3 * model_and_data[0]

# %% [markdown]
# ## Recap
#
# - *Not* subtracts from 1. *Or* adds, minus the overlap. *Given* narrows down who counts. *And*
#   multiplies: P(A) × P(B | A).
# - To simulate a probability, draw many cases and take the mean of a comparison.
# - Counts have mass (`.pmf`) and continuous quantities have density. For both, `.cdf` goes
#   from a value to the probability up to it, and `.ppf` goes back.
# - Mean, variance, skewness and kurtosis describe centre, spread, asymmetry and tails.
# - Means add, each times its weight. Independent variables' variances add, each times its weight squared.
#
# **Common mistakes**
#
# - Confusing P(A | B) with P(B | A).
# - Multiplying P(A) by P(B) when the events are not independent.
# - Using `1 - cdf(20)` for a count of "at least 20". It leaves out 20 itself.
# - Reading a density as a probability, or adding SDs.
#
# The numbers in the birth, quiz and IQ examples come from a lecture by Ed Vul (UCSD, 201ab).
#
# Next: [0.3 Sampling, tests and power](0.3-sampling-tests-and-power.ipynb).
