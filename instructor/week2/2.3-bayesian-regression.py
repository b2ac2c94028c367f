# %% [markdown]
# # 2.3 Bayesian regression
#
# Are older people more satisfied with their lives? Are people with more education? A regression gives
# each predictor a p-value, and if that is .06 you are stuck: is there nothing, or did you just fail to
# find it? **How strongly do the data speak for each predictor, or against it?** Bayesian regression
# answers by letting models with and without the predictor compete.
#
# In this lesson you will learn to:
#
# - read the model comparison table, in both of JASP's layouts;
# - weigh the evidence for one predictor, and estimate its slope;
# - explain why the results differ from those of least squares.
#
# It takes about 60 minutes, and builds on [1.3](../week1/1.3-p-values-and-bayes-factors.ipynb) and
# [2.2](2.2-several-predictors.ipynb).

# %%
import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
import numpy as np
from scipy import stats

from armshelpers import ask
from armshelpers.display import state_p
from armshelpers.plot.canvas import BLACK, BLUE, GREEN, ORANGE, new_figure
from armshelpers.statistics.jzs import log_bayes_factor

# %% [markdown]
# Our 100 adults are simulated. Each has a life `satisfaction` score from 0 to 100, an `age`, and an
# `education` in years. First, least squares:

# %%
adults = arms.load("life_satisfaction")
fit = arms.regress("satisfaction ~ age + education", adults)
fit.coefficients

# %% tags=["hidden"]
classic = fit.coefficients.loc["education"]
assert len(adults) == 100 and round(classic["p"], 2) == 0.06
assert fit.coefficients.loc["age", "p"] < 0.001

# %% [markdown]
# Age is clearly significant. Education is not ({{ state_p(classic["p"]) }}), and that is all the test can say.
#
# ## Four models compete
#
# Each of two predictors can be in or out, which makes four models: both, age alone, education alone, and
# neither. The last is the **null model**, which has only an intercept and predicts the same score for
# everyone. `arms.bayes_regress` takes the same formula, and weighs all four.

# %%
post = arms.bayes_regress("satisfaction ~ age + education", adults)
post

# %% tags=["hidden"]
models = post.models
null, both, age_only, school_only = (
    models.loc[name] for name in ("Null model", "age + education", "age", "education")
)
school, age_row = post.coefficients.loc["education"], post.coefficients.loc["age"]
assert models["bf10"].round(3).tolist() == [81.869, 67.340, 1, 1.117]
assert models["posterior"].round(3).tolist() == [0.699, 0.288, 0.009, 0.005]

# %% [markdown]
# The first table has one row for each model, M.
#
# **BF₁₀** compares that model (1) with the null model (0). The data are {{ both["bf10"]:.0f }}
# times as likely under age + education as under the null model. By convention, evidence is
# *anecdotal* below 3, *moderate* from 3, *strong* from 10, *very strong* from 30 and *extreme*
# from 100. For a value below 1, take 1/BF₁₀: the same words then describe the evidence for the null
# model.
#
# ### Exercise: Say it in words
#
# Suppose that another study's table, in the same layout, shows BF₁₀ = 28.181 for age + education.
# What does that mean?

# %%
ask.choice(
    "2.3-bf-in-words",
    ask.right(
        "There is strong evidence for the model with both, compared with the model with neither.",
        "The data are about 28 times as likely under this model as under the null model, and 28 lies "
        "between 10 and 30. You may also hear it put as 28 times as much *support*.",
    ),
    ask.wrong(
        "This model is about 28 times as probable as the null model, whatever you believed before.",
        "A Bayes factor multiplies your prior odds. It equals the posterior odds only if the two "
        "models started out equally probable.",
    ),
    ask.wrong(
        "Age and education together explain about 28% of the variance in the outcome.",
        "That would be R², in the last column. A Bayes factor measures evidence, not size.",
    ),
    ask.wrong(
        "There is strong evidence for age, and also strong evidence for education.",
        "The row compares both with neither. One predictor could be doing all the work.",
    ),
    hints=[
        "Which two models are compared? Is a Bayes factor about the models' probability, or the data's?"
    ],
)

# %% [markdown]
# To compare any two models, divide their Bayes factors: the null model cancels out. Does education add
# anything to age?

# %%
81.869 / 67.340

# %% [markdown]
# The two models predict the data about equally well, although **R²** is higher with education. R² rises
# with any predictor, even noise, but a Bayes factor need not. A larger model spreads its bets over more
# possible results, and has to fit clearly better to make up for that.
#
# ### Exercise: Does age add anything?
#
# How many times as likely are the data under age + education as under education alone?

# %%
age_added = 81.869 / 1.117
ask.number(
    "2.3-two-models",
    age_added,
    decimals=1,
    why="Very strong evidence. The two models differ only in age, so their ratio is the evidence for "
    "adding age to education.",
    hints=["Find BF₁₀ in the two rows. The model that you ask about goes on top."],
    mistakes=[
        (1.117 / 81.869, "That is the ratio upside down. Put age + education on top."),
        (81.869 - 1.117, "You subtracted. Bayes factors are ratios, so divide."),
        (67.340 / 1.117, "That is age *alone* against education alone. Use the model with both."),
        (81.869 / 67.340, "That compares with age alone. Compare with education alone."),
        (age_row["bf_inclusion"], "That is from the second table. Divide two rows of the first."),
        (0.699 / 0.0048, "You divided P(M|data), which also depends on the priors. Divide BF₁₀."),
    ],
)

# %% [markdown]
# ## From evidence to probability
#
# **P(M)** is a model's prior probability. By default, each *number* of predictors is equally probable:
# none, one and two get a third each. Two models have one predictor, so they get a sixth apiece. (JASP calls
# this the beta-binomial prior. Its uniform prior would give each model a quarter: add
# `model_prior="uniform"` to get it here.)
#
# **P(M|data)** is the posterior model probability, the PMP of lesson 1.3. Multiply each prior by its Bayes
# factor, and divide by the total so that the four add up to 1. For age + education:

# %%
total = 1 / 3 * 1 + 1 / 3 * 81.869 + 1 / 6 * 67.340 + 1 / 6 * 1.117
1 / 3 * 81.869 / total

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three bar charts of the four models: prior probability, times Bayes factor, gives posterior "
    "probability. Nearly all the probability moves to the two models that contain age.",
    columns=3,
    size=(6.8, 2.5),
    sharey=True,
)
ordered = models.loc[["age + education", "age", "education", "Null model"]]
columns = [
    ("prior", "Prior", "P(M)", GREEN, "%.3f", 1),
    ("bf10", "× evidence", "BF₁₀", ORANGE, "%.1f", 110),
    ("posterior", "∝ posterior", "P(M|data)", BLUE, "%.3f", 1),
]
for panel, (column, title, label, colour, form, top) in zip(panels, columns, strict=True):
    panel.bar_label(panel.barh(ordered.index, ordered[column], color=colour), fmt=form, padding=3)
    panel.set(title=title, xlabel=label, xlim=(0, top))
panels[0].set_ylabel("Model")
figure

# %% [markdown]
# The **best model** is the one with the highest P(M|data). Here it owes most of its lead over age
# alone to its prior, which was twice as large. And all four could be poor.
#
# ### Exercise: Equal priors
#
# Give each of the four models a prior probability of 1/4. What is P(M|data) for age + education now? Work
# it out from the Bayes factors.

# %%
with_equal_priors = 81.869 / (1 + 81.869 + 67.340 + 1.117)
ask.number(
    "2.3-equal-priors",
    with_equal_priors,
    proportion=True,
    why="Equal priors cancel, which leaves the model's share of the summed Bayes factors. It is now "
    "little more probable than age alone. P(M|data) depends on P(M); BF₁₀ does not.",
    hints=["Copy the two lines that use `total`, and make every prior 1/4."],
    mistakes=[
        (both["posterior"], "That is the result with the default priors. Make all four 1/4."),
        (81.869 / 82.869, "That is against the null model only. Put all four models in the total."),
        (81.869 / 4 / total, "You kept the old `total`. It needs the new priors too."),
        (81.869 / 4, "That is prior × Bayes factor. Now divide by the total of all four."),
    ],
)

# %% tags=["hidden"]
uniform = arms.bayes_regress(post.formula, adults, model_prior="uniform").models
assert np.isclose(uniform.loc["age + education", "posterior"], with_equal_priors, atol=1e-4)

# %% [markdown]
# **BF_M** compares a model with *all the others together*. It is the factor by which the data changed the
# model's odds, where a probability p has odds of p/(1 − p). For age + education, that is the posterior odds
# over the prior odds, which gives the first table's {{ both["bf_m"]:.2f }}:

# %%
(0.699 / (1 - 0.699)) / (0.333 / (1 - 0.333))

# %% [markdown]
# ## The other layout: against the best model
#
# Unless you tell it otherwise, JASP compares each model with the *best* one, and not with the null model.
# The column is still called BF₁₀. `against_best()` shows our result in that way.

# %%
post.against_best()

# %% [markdown]
# Only BF₁₀ and the order of the rows have changed. Every BF₁₀ was divided by
# {{ both["bf10"]:.3f }}, so the top row shows 1. That does not mean "no evidence": the model is
# being compared with itself. The evidence is now in the null model's row, where
# {{ 1 / both["bf10"]:.3f }} is 1/{{ both["bf10"]:.0f }}.
#
# So first **find the row where BF₁₀ is exactly 1.000**: the others are compared with that model.
# Dividing two rows works in both layouts. (A model with a smaller prior than the best one can show
# a BF₁₀ above 1.)

# %% tags=["hidden"]
made_up_r2, made_up_prior = np.array([0.13, 0.14, 0, 0.02]), np.array([1, 2, 2, 1]) / 6
made_up_bf = np.exp(log_bayes_factor(made_up_r2, 60, [1, 2, 0, 1]))
made_up_pmp = arms.pmp(made_up_bf, made_up_prior)
made_up_bf_m = made_up_pmp / (1 - made_up_pmp) / (made_up_prior / (1 - made_up_prior))
made_up = np.c_[made_up_prior, made_up_pmp, made_up_bf_m, made_up_bf / made_up_bf[0], made_up_r2]
printed = [" | ".join(f"{cell:.3f}" for cell in row) for row in made_up]
assert made_up[:, 3].round(3).tolist() == [1, 0.403, 0.115, 0.05]
assert made_up_pmp.round(3).tolist() == [0.479, 0.386, 0.11, 0.024]

# %% [markdown]
# ### Exercise: As in the exam
#
# A made-up study predicts a memory score from sleep and caffeine.
#
# | Models | P(M) | P(M&#124;data) | BF_M | BF₁₀ | R² |
# |:--|--:|--:|--:|--:|--:|
# | sleep | {{ printed[0] }} |
# | sleep + caffeine | {{ printed[1] }} |
# | Null model | {{ printed[2] }} |
# | caffeine | {{ printed[3] }} |
#
# Give two Bayes factors, each against the *null* model: `[for sleep, for sleep + caffeine]`.

# %%
against_null = [1.000 / 0.115, 0.403 / 0.115]
ask.number(
    "2.3-other-layout",
    against_null,
    decimals=1,
    why="Both are moderate evidence against the null model. Adding caffeine raises R², and lowers the "
    "Bayes factor: it does not improve the fit enough to earn its place.",
    hints=["Which row shows 1.000?", "Divide each model's BF₁₀ by the null model's BF₁₀."],
    mistakes=[
        ([1, 0.403], "Those compare with the best model. Divide each by the null model's BF₁₀."),
        (
            [0.115, 0.115 / 0.403],
            "Those favour the null model when above 1. Turn both ratios over.",
        ),
        (
            [1 / 0.115, 1 / 0.403],
            "The first is right. For the second, divide its BF₁₀ by the null model's.",
        ),
        (made_up_bf_m[:2].tolist(), "That is BF_M, against all other models together. Use BF₁₀."),
        (
            [0.479 / 0.11, 0.386 / 0.11],
            "Those are posterior odds, which include the priors. Use BF₁₀.",
        ),
    ],
)

# %% [markdown]
# ## The evidence for one predictor
#
# No single model is sure to be right, so the second table, **Posterior Summaries of Coefficients**,
# pools them all.
#
# Education is in two of them. Add up their prior probabilities and you get its **inclusion probability**,
# **P(incl)** = 1/3 + 1/6 = .5. Add up their posterior probabilities for **P(incl|data)**. The **inclusion
# Bayes factor** is once more the posterior odds over the prior odds:

# %%
included = 0.699 + 0.005
[included, (included / (1 - included)) / (0.5 / 0.5)]

# %% [markdown]
# The data are {{ school["bf_inclusion"]:.1f }} times
# as likely under the models with education as under those without it, which is anecdotal. For age the
# factor is {{ age_row["bf_inclusion"]:.0f }}, which is very strong.
#
# Why {{ school["bf_inclusion"]:.1f }}, when adding education to age gave only
# {{ both["bf10"] / age_only["bf10"]:.1f }}? The inclusion Bayes factor weighs the models by their priors,
# and age + education started with twice the weight of age alone.
#
# ### Exercise: The case for caffeine
#
# Go back to the made-up memory study. For caffeine, give `[P(incl|data), inclusion Bayes factor]`.

# %%
with_caffeine = 0.386 + 0.024
caffeine = [with_caffeine, (with_caffeine / (1 - with_caffeine)) / (0.5 / 0.5)]
ask.number(
    "2.3-inclusion",
    caffeine,
    tolerance=0.008,
    why=f"The data favour leaving caffeine out, but only by a factor of {1 / caffeine[1]:.1f}. A Bayes "
    "factor so near 1 means that the data cannot tell. It does not mean that there is no effect.",
    hints=[
        "Add P(M|data) over both models that contain caffeine.",
        "Turn that into odds, p/(1 − p). The prior odds are .5/.5 = 1.",
    ],
    mistakes=[
        ([0.024, 0.024 / 0.976], "That is the model with caffeine *alone*. Add the one with both."),
        (
            [0.386, 0.386 / 0.614],
            "That is only sleep + caffeine. Add the model with caffeine alone.",
        ),
        (
            [with_caffeine, with_caffeine / 0.5],
            "You divided the probabilities. Divide their *odds*.",
        ),
        ([with_caffeine, 1 / caffeine[1]], "That is the factor for leaving it out. Turn it over."),
    ],
)

# %% tags=["hidden"]
shrunk = school["mean"] / school["posterior_inclusion"]
shrunk_sd = np.sqrt(
    (school["sd"] ** 2 + school["mean"] ** 2) / school["posterior_inclusion"] - shrunk**2
)
assert school["mean"] < shrunk < classic["b"] and school["ci_low"] <= 0 < age_row["ci_low"]
assert 1 < school["bf_inclusion"] < 3 and 30 < age_row["bf_inclusion"] < 100

# %% [markdown]
# ## How large is the slope?
#
# The other columns sum up the posterior of each unstandardized slope. Its **Mean** and **SD** play the parts
# of B and its standard error. The **95% credible interval** holds the slope with probability .95, given these
# models and priors. For age, that is {{ age_row["ci_low"]:.2f }} to {{ age_row["ci_high"]:.2f }} points a year.
#
# Education's mean is {{ school["mean"]:.2f }}, well below its least squares slope of {{ classic["b"]:.2f }}.
# There are two reasons.
#
# 1. **The prior on the slope.** The default prior is centred on 0. As in lesson 1.1, that pulls the
#    estimate towards 0: to {{ shrunk:.2f }}, in the models with education.
# 2. **Averaging over models.** In the models without education, its slope is exactly 0, and they still have a
#    probability of {{ 1 - school["posterior_inclusion"]:.2f }}. The average is
#    {{ school["posterior_inclusion"]:.2f }} × {{ shrunk:.2f }} + {{ 1 - school["posterior_inclusion"]:.2f }} × 0 =
#    {{ school["mean"]:.2f }}.

# %% tags=["illustration"]
figure, panel = new_figure(
    "The posterior of education's slope: a tall bar at exactly 0, from the models without education, "
    "and a low bell from the models with it. The overall mean lies between them, below the least "
    "squares slope.",
    size=(6.8, 3.2),
)
edges = np.arange(-0.65, 2.3, 0.1)
inside = school["posterior_inclusion"]
shares = inside * np.diff(stats.norm.cdf(edges, shrunk, shrunk_sd))
panel.bar(
    edges[:-1] + 0.05, shares, 0.09, color=BLUE, label=f"Models with education ({inside:.2f})"
)
panel.bar(
    0,
    1 - inside,
    0.04,
    bottom=shares[6],
    color=ORANGE,
    hatch="//",
    label=f"Models without it ({1 - inside:.2f})",
)
marks = [
    (school["mean"], 0.21, "Averaged over all models"),
    (shrunk, 0.16, "Pulled in by the prior"),
    (classic["b"], 0.11, "Least squares"),
]
for place, height, label in marks:
    panel.vlines(place, 0, height + 0.015, color=BLACK, linewidth=1, linestyle="--")
    panel.text(place + 0.03, height, f"{label}: {place:.2f}")
panel.set(xlabel="Slope of education (points per year)", ylabel="Posterior probability")
panel.legend(loc="upper right")
figure

# %% [markdown]
# That spike is why such a credible interval often ends at or very near 0. Here are both analyses side by
# side, in SDs.

# %%
arms.plot.coefficients(fit, post, standardized=True)

# %% [markdown]
# | | Least squares | Bayesian |
# |:--|:--|:--|
# | Better than the null model? | F(2, {{ fit.n - 3 }}) = {{ fit.f:.2f }}, {{ state_p(fit.p) }} | BF₁₀ = {{ both["bf10"]:.1f }} |
# | Age? | {{ state_p(fit.coefficients.loc["age", "p"]) }} | inclusion BF = {{ age_row["bf_inclusion"]:.1f }} |
# | Education? | {{ state_p(classic["p"]) }} | inclusion BF = {{ school["bf_inclusion"]:.1f }} |
# | Slope of age | B = {{ fit.coefficients.loc["age", "b"]:.2f }} | mean = {{ age_row["mean"]:.2f }} |
# | Slope of education | B = {{ classic["b"]:.2f }} | mean = {{ school["mean"]:.2f }} |
#
# ### Exercise: Two analyses, one data set
#
# Which conclusions are sound?

# %%
ask.choices(
    "2.3-side-by-side",
    ask.right(
        "These data leave it open whether education predicts satisfaction.",
        "The test is not significant, and the Bayes factor is anecdotal. In fact the simulation does "
        "give education a slope, but 100 people were too few to establish it.",
    ),
    ask.right(
        "Averaging over models hardly changes age's slope, as age is almost surely in.",
        f"The models without age have a probability of only {1 - age_row['posterior_inclusion']:.2f}, "
        "so their zeros carry almost no weight.",
    ),
    ask.right(
        f"Given these models and priors, age's slope very probably lies between "
        f"{age_row['ci_low']:.2f} and {age_row['ci_high']:.2f}.",
        "That is its 95% credible interval, which is a statement of probability about the slope.",
    ),
    ask.wrong(
        "Both of education's intervals include 0, so its slope has been shown to be 0.",
        "Both also include slopes above 1 point a year. Evidence of absence would be an inclusion "
        "Bayes factor well below 1.",
    ),
    ask.wrong(
        "Education is in the best model, so there is strong evidence that it belongs.",
        "The best model is barely ahead of age alone on the evidence. Read the inclusion Bayes factor.",
    ),
    ask.wrong(
        "The p-value gives a 6% chance that education's slope is 0, which the Bayesian table denies.",
        "A p-value is the probability of data at least this extreme, given H₀. It is not the "
        "probability of H₀.",
    ),
    hints=[
        "Put each inclusion Bayes factor on the scale of labels. What would evidence for 0 look like?"
    ],
)

# %% tags=["hidden"]
assert classic["ci_low"] < 0 and min(classic["ci_high"], school["ci_high"]) > 1

# %% [markdown]
# ## How much does the prior matter?
#
# The prior on the slopes, called JZS, has a width: the **r scale**. (This r is not a correlation.) With one
# predictor, JASP's default of 0.354 puts half of the belief on slopes between −0.354 and 0.354. These slopes
# are free of units, much like β: they count error SDs (σ) of the outcome per SD of the predictor.
#
# **Predict first:** a very wide prior sounds open-minded. Which will it change more, the Bayes factor or the
# estimated slope?

# %%
arms.explore.prior_width()

# %% [markdown]
# ### Exercise: Ever wider
#
# Widen the prior from 0.354 to 100. What happens to the model with age alone?

# %%
ask.choice(
    "2.3-prior-width",
    ask.right(
        "Its Bayes factor drops below 1, while the estimated slope changes little.",
        "A very wide prior bets mostly on enormous slopes, and next to nothing on a modest one like "
        "this. The model then predicts the data worse than the null model does, wherever its "
        "posterior ends up.",
    ),
    ask.wrong(
        "Its Bayes factor levels off, because a flat prior lets the data speak.",
        "That holds for the estimate, which settles at the least squares slope. The Bayes factor "
        "keeps falling, without limit.",
    ),
    ask.wrong(
        "Its Bayes factor grows, because the model now allows for larger slopes.",
        "Allowing for slopes that did not turn up has a cost. Watch the height of the prior at the "
        "observed slope.",
    ),
    ask.wrong(
        "Its Bayes factor drops below 1, because the estimated slope shrinks to 0.",
        "Read the posterior mean. It is a very *narrow* prior that pulls the slope towards 0.",
    ),
    hints=["Follow the dot on the dashed line, and the posterior mean in the sentence."],
)

# %% tags=["hidden"]
nearby = [arms.bayes_regress(post.formula, adults, r_scale=r).coefficients for r in (0.2, 0.5, 1)]
assert all(
    t.loc["age", "bf_inclusion"] > 30 and 1 < t.loc["education", "bf_inclusion"] < 3 for t in nearby
)
assert np.exp(log_bayes_factor(age_only["r2"], 100, 1, 100)) < 1

# %% [markdown]
# So report the width, and try a few reasonable ones, by adding, say, `r_scale=0.5` to the call. At 0.2, 0.5
# and 1, the evidence stays very strong for including age, and anecdotal for education. `arms.report` drafts a
# write-up that names both priors.

# %%
arms.report(post)

# %% [markdown]
# **In JASP** the second table adds P(excl) and P(excl|data), which are 1 minus
# the inclusion probabilities. JASP centres the predictors, so its intercept is the mean of the outcome. And it
# approximates the SDs and intervals, which can therefore differ a little from ours.
#
# ## Your turn: is women's work less respected?
#
# In the real Canadian data of lesson 2.2, `women` is the percentage of an occupation's workers who
# were women. Does it predict prestige, beyond education and income?

# %%
jobs = arms.load("prestige")
jobs_fit = arms.regress("prestige ~ education + income + women", jobs)
jobs_fit.coefficients

# %% tags=["hidden"]
curved = arms.bayes_regress("prestige ~ education + log2(income) + women", jobs)
with_a_curve = 1 / curved.coefficients.loc["women", "bf_inclusion"]
assert 1 < with_a_curve < 3

# %% [markdown]
# ### Exercise: Evidence of absence?
#
# Run the Bayesian regression with the same formula, and the default priors. How many times as likely are the
# data under the models *without* `women` as under the models with it? (You will meet powers of ten:
# 5.4×10³¹, also written 5.4e+31, is huge, and 5.4×10⁻³¹ is almost 0.)

# %%
jobs_post = arms.bayes_regress("prestige ~ education + income + women", jobs)
jobs_post
for_leaving_out = 1 / jobs_post.coefficients.loc["women", "bf_inclusion"]
ask.number(
    "2.3-women",
    for_leaving_out,
    decimals=1,
    why=f"That is moderate evidence for leaving it out of this model, which {state_p(jobs_fit.coefficients.loc['women', 'p'])} "
    "could never give you. But it compares occupations with the same education *and pay*, and those with "
    "more women paid less. And a Bayes factor is only as good as its models: give income the curve that "
    f"lesson 4.1 finds, and this one falls to {with_a_curve:.1f}.",
    hints=[
        "Copy the line that made `post`. Change the formula and the table.",
        "BF_inclusion is for the models *with* a predictor. You are asked for the reverse.",
    ],
    mistakes=[
        (1 / for_leaving_out, "That is the factor for including `women`. Take 1 divided by it."),
        (
            1 - jobs_post.coefficients.loc["women", "posterior_inclusion"],
            "That is the posterior probability that it is out. You are asked for a Bayes factor.",
        ),
        (
            1 / jobs_post.models.loc["women", "bf10"],
            "That is for `women` alone. Use the second table.",
        ),
        (
            jobs_post.models["bf10"].iloc[0] / jobs_post.models["bf10"].iloc[1],
            "That compares only the two best models. The inclusion Bayes factor pools all eight.",
        ),
    ],
)

# %% tags=["hidden"]
assert 3 < for_leaving_out < 10 and jobs["women"].corr(jobs["income"]) < -0.3

# %% [markdown]
# ## Recap
#
# - **P(M|data)** is proportional to **P(M)** × **BF₁₀**, and **BF_M** sets one model against all
#   the others.
# - BF₁₀ compares each model with the one whose row shows 1: the null model, or in JASP by default the best
#   one. Divide two rows to compare any two models.
# - The **inclusion Bayes factor** weighs the models with a predictor against those without it.
# - Posterior means differ from B because of the **prior** on the slopes and the **averaging** over models.
#
# **Common mistakes**
#
# - Reading the 1.000 in JASP's top row as "no evidence".
# - Taking a model's large BF₁₀ as evidence for each of its predictors.
# - Reading a Bayes factor near 1 as "no effect". It means that the data cannot tell.
# - Choosing a very wide prior to be safe. That pushes the Bayes factor towards the null model.
#
# Next: this week's [assignment](assignment.ipynb), and then [3.1 Dummies](../week3/3.1-dummies.ipynb).
