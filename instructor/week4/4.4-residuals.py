# %% [markdown]
# # 4.4 Residuals
#
# What does a job pay if its workers have seven years of schooling? A regression on real census data
# gives a sensible estimate. Then it adds that the income might be as low as *minus* 3,500 dollars.
# **What went wrong, and which parts of the output can you still trust?**
#
# In this lesson you will learn to:
#
# - read a residual plot and a Q-Q plot, and judge independence from a study's design;
# - say what each violation does to the results, and use a transformation or the bootstrap;
# - check a regression from start to end.
#
# It takes about 60 minutes, and builds on [4.1](4.1-look-first.ipynb), [4.2](4.2-outliers.ipynb) and
# [4.3](4.3-multicollinearity.ipynb).

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from scipy import stats

from armshelpers import ask
from armshelpers.explore.violations import ANSWERS, simulate
from armshelpers.plot.canvas import BLACK, BLUE, ORANGE, new_figure
from armshelpers.statistics.bootstrap import resample_coefficients
from armshelpers.statistics.least_squares import least_squares

# %% [markdown]
# These are the 102 Canadian occupations of 1971 again. The last two columns give the 95% prediction
# interval for a single occupation.

# %%
jobs = arms.load("prestige")
fit = arms.regress("income ~ education", jobs)
fit.predict(education=[7, 15])

# %% tags=["hidden"]
at_seven = fit.predict(education=7).iloc[0]
assert -3600 < at_seven["pi_low"] < -3500
assert arms.regress("income ~ education + education^2", jobs).coefficients["t"].iloc[2] > 2
short, long = jobs["education"] < 9, jobs["education"] > 12
spread_short, spread_long = (fit.cases["residual"][rows].std() for rows in (short, long))
assert spread_long > 2 * spread_short and spread_short < fit.rmse < spread_long
assert jobs.loc[[1, 23], "occupation"].tolist() == ["general.managers", "physicians"]

# %% [markdown]
# That interval assumes that the errors are normal, and equally spread at every level of education. We
# cannot see the errors, the distances from the population's line, but the **residuals**
# (observed minus predicted) estimate them.
#
# ## The residual plot
#
# Plot the standardized residuals against the predicted values, which are also standardized, as
# z-scores. It is as if you tipped the scatterplot until the line lay flat. The predicted value
# combines all the predictors, so one plot serves however many there are.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three simulated scatterplots above their residual plots. A straight, even cloud gives a level "
    "band. A widening cloud gives a fan. A bent cloud gives a U.",
    rows=2,
    columns=3,
    size=(6.8, 4.4),
    sharey="row",
)
kinds = {"Nothing wrong": "An even band", "A fan": "A fan", "A curve": "A curve"}
for (top, bottom), (kind, name) in zip(panels.T, kinds.items(), strict=True):
    made = simulate(kind, 150, 20)
    across, dots = stats.zscore(made.predicted, ddof=1), {"ms": 3, "alpha": 0.6, "mew": 0}
    top.plot(across, made.y, "o", color=BLUE, **dots)
    top.plot(across, made.predicted, color=BLACK, lw=1)
    top.set(title=name, xlabel="Predictor", xticks=[], yticks=[])
    bottom.plot(across, made.std_residuals, "o", color=BLUE, **dots)
    bottom.axhline(0, color=BLACK, lw=1)
    bottom.set(xlabel="Std. predicted value", ylim=(-4, 4))
panels[0, 0].set_ylabel("Outcome (simulated)")
panels[1, 0].set_ylabel("Std. residual")
figure

# %% [markdown]
# - An **even band** around 0 is what you hope for. Equal spread is called **homoscedasticity**.
# - A **fan**, opening either way, is **heteroscedasticity**: the model predicts some cases much more
#   precisely than others.
# - A **curve** means that linearity fails. In some stretches the predictions are systematically
#   off.
#
# Here is the plot for the incomes.

# %%
arms.plot.residuals(fit)

# %% [markdown]
# It sags a little in the middle, and fans out to the right, with general managers (row 1) and
# physicians (row 23) far above the rest.
# Below 9 years of education the residuals have an SD of about {{ round(spread_short, -2):,.0f }}
# dollars, and above 12 years about {{ round(spread_long, -2):,.0f }}. The model has just one SD for
# everybody: its RMSE, about {{ round(fit.rmse, -2):,.0f }}.
#
# ### Exercise: One SD for everybody
#
# What does this fan do to the 95% prediction intervals?

# %%
ask.choice(
    "4.4-one-sd",
    ask.right(
        "They are too wide at low education, and too narrow at high.",
        "The RMSE is a compromise between the two ends, and fits neither. That is one reason why the "
        "first interval reached so far below 0.",
    ),
    ask.wrong(
        "They are too narrow at low education, and too wide at high.",
        "Compare the RMSE with the real spread at low education. Which is larger?",
    ),
    ask.wrong(
        "They are too narrow everywhere, as the fan adds uncertainty.",
        "The large residuals on the right raise the RMSE for everyone, also for the jobs on the left.",
    ),
    ask.wrong(
        "Nothing: they widen along with the fan.",
        "Look at the two intervals above: they are almost equally wide. The model knows only one SD.",
    ),
    hints=["A prediction interval reaches about two RMSEs to either side, wherever you predict."],
)

# %% [markdown]
# ## Are the errors normal?
#
# A histogram of the residuals should look roughly like a bell. But its tails, which matter most, hold
# too few cases to judge. A **Q-Q plot** (quantile-quantile plot) gives every case a dot. Sort the
# residuals, and plot each against the value that you would expect at that rank from a normal curve.
# The lowest of 100 should be near {{ stats.norm.ppf(0.625 / 100.25):.1f }}, the middle ones near 0, and so on.
# Normal residuals follow the diagonal.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three simulated histograms above their Q-Q plots. Normal residuals follow the diagonal. With a skew "
    "to the right, both ends lie above it. With heavy tails, the left end lies below and the right above.",
    rows=2,
    columns=3,
    size=(6.8, 4.4),
    sharey="row",
)
draws = np.random.default_rng(6)
expected = stats.norm.ppf((np.arange(200) + 0.5) / 200)
samples = {
    "Normal": draws.normal(size=200),
    "Skewed to the right": draws.gamma(1.5, size=200),
    "Heavy tails": stats.t.ppf((np.arange(200) + draws.uniform(0.4, 0.6, 200)) / 200, 2.5),
}
for (top, bottom), (name, values) in zip(panels.T, samples.items(), strict=True):
    ranked = np.sort(stats.zscore(values))
    top.hist(ranked, np.arange(-6, 6.1, 0.5), color=BLUE, ec="white", lw=0.5)
    top.set(title=name, xlabel="Std. residual (simulated)")
    bottom.axline((0, 0), slope=1, color=BLACK, lw=1)
    bottom.plot(expected, ranked, "o", color=BLUE, ms=3, alpha=0.6, mew=0)
    bottom.set_xlabel("Expected if normal")
panels[0, 0].set_ylabel("Number of cases")
panels[1, 0].set_ylabel("Std. residual")
figure

# %% [markdown]
# Read the ends. A dot *above* the line is higher than a normal curve would have it. A skew to the
# left would put both ends below the line. With heavy tails, the highest residuals are too high and
# the lowest too low. Expect some wobble at the very ends.

# %%
arms.plot.normality(fit)

# %% tags=["hidden"]
in_order = np.sort(fit.cases["std_residual"])
assert in_order[0] > -2 and in_order[-1] > 4 and stats.skew(in_order) > 1

# %% [markdown]
# ### Exercise: Read the Q-Q plot
#
# What do these plots say about the income model?

# %%
ask.choice(
    "4.4-read-the-qq-plot",
    ask.right(
        "The residuals are skewed right: both ends lie above the line.",
        "The largest misses in dollars are all upwards. A symmetric interval therefore "
        "reaches too far down: the second reason for the negative income.",
    ),
    ask.wrong(
        "The residuals are skewed left: most of the bars lie on the left.",
        "A skew is named after its long tail, not after the side where most cases are.",
    ),
    ask.wrong(
        "The residuals have two heavy tails: both ends leave the line.",
        "A heavy left tail would lie *below* the line. These lowest residuals are less extreme than "
        "expected.",
    ),
    ask.wrong(
        "Education is not normal, so it should be transformed.",
        "These plots show the residuals. Nothing is assumed about the distribution of a predictor.",
    ),
    hints=[
        "Is the left end above or below the line? And the right end? Compare the three examples."
    ],
)

# %% [markdown]
# Each sample in the explorer is simulated with one fault, or with
# none. **Make up your mind first**, and then choose your guess. Do at least the first eight. Afterwards,
# set the sample size to 20, and see how sure you would have been.

# %%
arms.explore.name_that_violation()

# %% tags=["hidden"]
assert [ANSWERS[i - 1] for i in (10, 11, 12, 13, 14)] == [
    "An outlier",
    "A fan",
    "Nothing wrong",
    "A curve",
    "Skewed errors",
]

# %% [markdown]
# ### Exercise: Name that violation
#
# With a sample size of 150, look at samples 10 to 14. Give the number of the sample with a fan, the one
# with a curve, and the one with skewed errors, in that order.

# %%
sample_numbers = [11, 13, 14]
ask.number(
    "4.4-name-that-violation",
    sample_numbers,
    why="Read the residual plot first. A fan or an outlier can bend the Q-Q plot too, so judge "
    "normality last.",
    hints=["Move the slider through the five samples. Then test your guesses with the menu."],
    mistakes=[
        (
            [sample_numbers[0], sample_numbers[2], sample_numbers[1]],
            "A curve bends the *residual* plot. Skewed errors leave that level, and bend the Q-Q plot.",
        ),
        (
            [*sample_numbers[:2], ANSWERS.index("An outlier", 9) + 1],
            "In your third sample only one dot leaves the Q-Q line. A skew bends the whole row.",
        ),
        (
            [ANSWERS.index("Nothing wrong", 9) + 1, *sample_numbers[1:]],
            "Your first sample is about equally wide all along. A fan has a clearly narrow end.",
        ),
    ],
)

# %% [markdown]
# ## Independence comes from the design
#
# Errors are **independent** if one case's error tells you nothing about another's. That fails when
# cases come in clusters, such as pupils in classes or repeated measurements of one person. The plots
# above seldom show it. You have to know how the data were collected.
#
# Galton's 898 children come from 197 families. Here are their residuals in the largest families.

# %%
galton = arms.load("galton")
heights = arms.regress("height ~ mother + father + sex", galton)

# %% tags=["illustration"]
by_family = heights.cases["residual"].groupby(galton["family"])
largest = by_family.mean()[by_family.size() >= 8].sort_values()
figure, panel = new_figure(
    "Residuals of the children in Galton's largest families, a column for each family. In some families "
    "nearly all the children are shorter than predicted, and in others most are taller.",
    size=(6.8, 3.0),
)
panel.axhline(0, color=BLACK, lw=1)
for place, (family, mean) in enumerate(largest.items()):
    own = by_family.get_group(family)
    [child] = panel.plot([place] * len(own), own, "o", color=BLUE, ms=4, alpha=0.6, mew=0)
    [centre] = panel.plot(place, mean, "_", color=ORANGE, ms=12, mew=3)
panel.set(
    xticks=[],
    xlabel="Families of eight or more, sorted by their mean residual",
    ylabel="Residual (inches)",
)
figure.legend(
    [child, centre], ["A child", "The family's mean"], loc="outside upper center", ncols=2
)
figure

# %% tags=["hidden"]
assert (len(galton), by_family.ngroups) == (898, 197)
assert stats.f_oneway(*map(by_family.get_group, largest.index)).pvalue < 1e-4
# Standard errors that allow for families: the sandwich estimator, summed within each family.
columns = np.c_[np.ones(898), galton[["mother", "father"]], galton["sex"] == "male"]
pulls = np.linalg.pinv(columns).T * heights.cases[["residual"]].to_numpy()
family_se = np.linalg.norm([pulls[rows].sum(axis=0) for rows in by_family.indices.values()], axis=0)
father = heights.coefficients.loc["father"]
assert (family_se[1:3] > 1.2 * heights.coefficients["se"].iloc[1:3]).all()

# %% [markdown]
# An ANOVA confirms that the families' means differ by more than chance.
# Brothers and sisters tend to miss the prediction in the same direction, since they share more than
# their parents' heights. So 898 children say less about the parents' slopes than 898 strangers would, but the
# software counts each in full. It gives the father's slope a standard error of {{ father["se"]:.3f }};
# a method that allows for families gives {{ family_se[2]:.3f }}. The simplest remedy is one row per
# cluster, such as its mean. The thorough one is a *multilevel model*, which is beyond this course.
#
# ### Exercise: Which designs are at risk?
#
# In which of these made-up studies would you doubt that the errors are independent?

# %%
ask.choices(
    "4.4-designs",
    ask.right(
        "Forty people rate their mood on ten days each, giving 400 rows.",
        "Someone who is happier than predicted on Monday probably is on Tuesday too.",
    ),
    ask.right(
        "Six therapists each treat 25 of the 150 clients in a study.",
        "Clients of the same therapist share that therapist's skill, which is not in the model.",
    ),
    ask.wrong(
        "A random sample of 200 adults each fill in two related questionnaires, used as predictors.",
        "Related *predictors* are a matter of multicollinearity. Each person still gives one row.",
    ),
    ask.wrong(
        "Eighty strangers are tested one by one, and their residuals are skewed.",
        "That concerns normality. One person's error still says nothing about another's.",
    ),
    hints=["Ask whether some rows belong together in a way that the model does not know about."],
)

# %% tags=["hidden"]
draws = np.random.default_rng(1)
x, noise = draws.normal(size=(2, 10_000, 100))


def coverage(x, errors):
    """How often the usual 95% interval holds the true slope."""
    x, errors = (each - each.mean(axis=1, keepdims=True) for each in (x, errors))
    sxx = (x**2).sum(axis=1)
    miss = (x * errors).sum(axis=1) / sxx
    se = np.sqrt(((errors**2).sum(axis=1) - miss**2 * sxx) / 98 / sxx)
    assert np.isclose(se[0], least_squares(x[0], errors[0]).se[1])
    return np.mean(np.abs(miss) < stats.t.ppf(0.975, 98) * se)


covered = {
    "none": coverage(x, noise),
    "skew": coverage(x, draws.exponential(size=x.shape)),
    "fan": coverage(x, noise * np.exp(0.5 * x)),
    "clusters": coverage(
        x[:, :20].repeat(5, 1), noise + draws.normal(size=(10_000, 20)).repeat(5, 1)
    ),
}
assert abs(covered["skew"] - 0.95) < 0.01 and covered["clusters"] < covered["fan"] < 0.9

# %% [markdown]
# ## How much harm does each do?
#
# We simulated 10,000 studies of 100 cases for each violation, and counted how often the 95% confidence
# interval held the true slope. The exact figures depend on how strong we made each one.
#
# | Errors | Intervals that held the slope | What suffers | What to do |
# |:--|--:|:--|:--|
# | As assumed | {{ covered["none"]:.0% }} | | |
# | Strongly skewed | {{ covered["skew"]:.0% }} | Prediction intervals; tests only in small samples | Transform |
# | A strong fan | {{ covered["fan"]:.0% }} | Standard errors, p-values and all intervals | Transform, or bootstrap |
# | Clusters of five, with one X per cluster | {{ covered["clusters"]:.0% }} | Standard errors, p-values and confidence intervals | Model the clusters |
#
# None of the three in itself biases B, but the fan and the clusters spoil what we say about its
# *precision*. A missed curve is worse, because then the predictions themselves are wrong. Normality
# matters least, since a slope is a kind of average, and averages of many cases are nearly normal
# anyway.
#
# ## Remedy 1: transform the outcome
#
# Incomes tend to vary in *proportion* to their size: 20% more or less is a few hundred dollars in one job and
# thousands in another. A logarithm turns equal proportions into equal distances, and so often cures a
# fan and a right skew together. `log` is the *natural* logarithm, which differs from the `log2` of
# [4.1](4.1-look-first.ipynb) only in its unit.

# %%
log_fit = arms.regress("log(income) ~ education", jobs)
arms.plot.residuals(log_fit)

# %% tags=["hidden"]
assert jobs.loc[[52, 62], "occupation"].tolist() == ["newsboys", "babysitters"]
assert log_fit.cases["std_residual"].abs().nlargest(2).index.tolist() == [62, 52]
assert (
    log_fit.cases["residual"].skew() < -1 < -0.3 < log_fit.cases["residual"].drop([52, 62]).skew()
)
log_b = log_fit.coefficients.loc["education", "b"]

# %% [markdown]
# The band is much more even, although now the low pay of newsboys (row 52) and babysitters (row 62)
# skews the residuals to the left. They deserve the questions of [4.2](4.2-outliers.ipynb).
#
# The model now predicts log dollars. We pick three numbers from the prediction's one row, and
# `np.exp` undoes the logarithm.

# %%
log_interval = log_fit.predict(education=7)
np.exp(log_interval.loc[0, ["pi_low", "predicted", "pi_high"]])

# %% [markdown]
# The interval is now positive, and lopsided, as incomes are. If the log errors are symmetric, the
# middle number estimates the *median* income, not the mean. The slope changes its meaning too:
# adding B to a logarithm *multiplies* the outcome by exp(B).

# %%
np.exp(log_fit.coefficients.loc["education", "b"])

# %% [markdown]
# Each extra year of education goes with an income {{ np.exp(log_b):.3f }} times as high, which is
# {{ np.exp(log_b) - 1:.1% }} more.
#
# ### Exercise: Percent per year
#
# The column `women` is the percentage of women in an occupation. Add it to the log model as a second
# predictor. With `women` held constant, how many percent more income goes with one extra year of
# education? Give a percentage: 5.0 for 5%.

# %%
wider_fit = arms.regress("log(income) ~ education + women", jobs)
wider_fit
percent_more = 100 * (np.exp(wider_fit.coefficients.loc["education", "b"]) - 1)
ask.number(
    "4.4-percent-per-year",
    percent_more,
    decimals=1,
    tolerance=0.1,
    why="The same percentage holds at every income, so it means more dollars in a well-paid job than in a "
    "poorly paid one.",
    hints=["Take `np.exp` of the B for education.", "A factor of 1.05 would be 5% more."],
    mistakes=[
        (1 + percent_more / 100, "That is the factor. Subtract 1, and multiply by 100."),
        (100 + percent_more, "That is the new income as a percentage of the old. Subtract 100."),
        (
            100 * wider_fit.coefficients.loc["education", "b"],
            "That is 100 × B, or the answer without `women`. Add `women`, and take `np.exp` of B.",
        ),
    ],
)

# %% tags=["hidden"]
wider_b = wider_fit.coefficients.loc["education", "b"]
assert abs(100 * (np.exp(round(wider_b, 3)) - 1) - percent_more) < 0.06
assert abs(np.exp(log_b) - 1 - wider_b) < 0.0005

# %% [markdown]
# ## Remedy 2: the bootstrap
#
# Perhaps you want the slope in dollars after all. The usual standard error assumes equal spread.
# The **bootstrap** instead treats your sample as the population, draws new samples from it, and
# sees how much B varies.
#
# Each *resample* has as many rows as the data, drawn **with replacement**, so that some occupations
# come up twice or more and others not at all. `.sample` draws one, and `random_state` is its seed.

# %%
resample = jobs.sample(102, replace=True, random_state=2)
arms.regress("income ~ education", resample).coefficients.loc["education", "b"]

# %% [markdown]
# Change the seed, and you get another slope. Do that 5,000 times, and you get a distribution.

# %% tags=["illustration"]
slopes = resample_coefficients(fit.solution, 5000, 1)[:, 1]
limits = np.quantile(slopes, [0.025, 0.975])
figure, panel = new_figure(
    f"A histogram of 5,000 resampled slopes, roughly a bell around {slopes.mean():.0f}. Dashed lines "
    f"mark its middle 95%, from {limits[0]:.0f} to {limits[1]:.0f}.",
    size=(6.8, 2.8),
)
panel.hist(slopes, 50, color=BLUE, ec="white", lw=0.5)
for limit, name, side in zip(
    limits, ["2.5% below ", " 2.5% above"], ["right", "left"], strict=True
):
    panel.axvline(limit, color=BLACK, ls="--", lw=1.2)
    panel.text(limit, 0.85, name, ha=side, transform=panel.get_xaxis_transform())
panel.set(
    xlabel="Slope in a resample (dollars per year of education)", ylabel="Number of resamples"
)
figure

# %% [markdown]
# Its SD is the bootstrap standard error, and its middle 95% is the bootstrap confidence interval.

# %%
fit.bootstrap()

# %% tags=["hidden"]
usual, booted = fit.coefficients.loc["education"], fit.bootstrap().loc["education"]
assert np.allclose(limits, booted[["ci_low", "ci_high"]]) and booted["se"] > usual["se"]
assert booted["ci_low"] > 500

# %% [markdown]
# B is unchanged. Its standard error is {{ booted["se"]:.0f }}, where the formula gave
# {{ usual["se"]:.0f }}: the formula was a little optimistic, but the slope is still clearly positive.
#
# The bootstrap needs neither normal errors nor equal spread. It does need a sample large enough to
# stand in for the population. It does not mend a curve or a prediction interval, and resampling single
# rows does nothing about clusters.
#
# ## A full check, from start to end
#
# Work in this order, because an early problem can set off the later checks. After any change, start
# again.
#
# 1. **Design**: the right kinds of variable, and independent cases.
# 2. **Linearity** and **outliers**, which can make the line itself wrong.
# 3. **Multicollinearity**.
# 4. **Homoscedasticity**, and then **normality**.
#
# `arms.assumptions` draws the plots, and adds a verdict on each. Here it is for Galton's children.

# %%
arms.assumptions(heights)

# %% tags=["hidden"]
report = arms.assumptions(heights)
calm = ["Linearity", "Multicollinearity", "Homoscedasticity", "Normality"]
assert (report.table.loc[calm, "status"] == "No sign of trouble").all()
assert report.table.loc["Outliers", "status"] != "No sign of trouble" and len(report.outliers) == 3
trimmed = arms.regress(heights.formula, galton.drop(report.outliers.index))
shift = (trimmed.coefficients["b"] - heights.coefficients["b"]).iloc[1:].abs().max()
assert shift < 0.03 and galton.loc[report.outliers.index, "height"].between(55, 80).all()

# %% [markdown]
# Three children are flagged, but their heights are possible and their Cook's distances tiny. The
# most serious problem, the families, is one that these checks cannot find. A write-up might say:
#
# > Plots showed linear relations, and residuals that were evenly spread and roughly normal. The highest
# > VIF was {{ heights.collinearity["vif"].max():.2f }}. Three cases had standardized residuals beyond
# > ±3.3 (largest Cook's distance {{ heights.cases["cooks_distance"].max():.2f }}). We kept them; without
# > them the largest change in a slope was {{ shift:.2f }}. The 898 children come from 197 families, so the standard
# > errors of the parents' slopes are too small.
#
# ## Your turn: one test from another
#
# In the real survey of [4.1](4.1-look-first.ipynb), 700 people reported their admission test scores.
# We predict the ACT score, which runs up to 36, from the verbal SAT score in hundreds of points.

# %%
scores = arms.load("sat_act")
scores["verbal"] = scores["satv"] / 100
act_fit = arms.regress("act ~ verbal", scores)

# %% tags=["hidden"]
bent = arms.regress("act ~ verbal + verbal^2", scores)
assert bent.coefficients["p"].iloc[2] > 0.05
pulling = act_fit.cases["cooks_distance"].nlargest(2).index
assert scores.loc[pulling, ["satv", "act"]].to_numpy().tolist() == [[200, 35], [200, 3]]
others = arms.regress("act ~ verbal", scores.drop(pulling))
excess = others.bootstrap().loc["verbal", "se"] / others.coefficients.loc["verbal", "se"] - 1
assert (
    0.05 < excess < 0.16 and abs(others.coefficients["b"] - act_fit.coefficients["b"]).max() < 0.1
)

# %% [markdown]
# ### Exercise: Check it all
#
# Run the full check on `act_fit`. Which statements are right?

# %%
full_check = arms.assumptions(act_fit)
full_check
ask.choices(
    "4.4-check-it-all",
    ask.right(
        "The residuals fan in: they are less spread at high predicted scores.",
        "One reason is the ceiling of 36, which leaves little room above a high prediction. It is "
        "the slanting upper edge in the residual plot.",
    ),
    ask.right(
        "A few cases are outliers in Y, but none passes the limit for influence.",
        "Some standardized residuals are beyond ±3.3, and every Cook's distance is well below 1.",
    ),
    ask.wrong(
        "The scatterplot has a clear bend, so the model needs a square.",
        f"Any bend is slight: a square would raise R² only from {act_fit.r2:.3f} to {bent.r2:.3f}.",
    ),
    ask.wrong(
        "The uneven spread biases the slope, so that B cannot be used.",
        "Uneven spread does not bias a slope. It puts the slope's standard error in doubt.",
    ),
    ask.wrong(
        "The Q-Q plot is nearly straight, which shows that the cases are independent.",
        "A Q-Q plot is about normality. Only the design can tell you about independence.",
    ),
    hints=[
        "Use `arms.assumptions`, as for `heights`. Look at each plot before you read its verdict."
    ],
)

# %% tags=["hidden"]
assert full_check.table.loc["Linearity", "status"] == "No sign of trouble"
assert len(full_check.outliers) in range(2, 8) and act_fit.cases["cooks_distance"].max() < 0.3
high_verbal = scores["verbal"] > scores["verbal"].median()
assert (
    act_fit.cases["residual"][high_verbal].std()
    < 0.8 * act_fit.cases["residual"][~high_verbal].std()
)

# %% [markdown]
# ### Exercise: An honest standard error
#
# Give two standard errors for the slope of `verbal`: first the usual one, and then the bootstrap's.

# %%
# The bootstrap's table:
resampled = act_fit.bootstrap()
resampled
two_errors = [act_fit.coefficients.loc["verbal", "se"], resampled.loc["verbal", "se"]]
ask.number(
    "4.4-honest-standard-error",
    two_errors,
    tolerance=0.008,
    why=f"The bootstrap's is {two_errors[1] / two_errors[0] - 1:.0%} larger, even with 700 cases. "
    "Much of that comes from two outliers, with an SAT score of 200 and ACT scores of 3 and 35. "
    f"Without them B hardly moves, and the bootstrap's is {excess:.0%} larger. Report that too.",
    hints=[
        "The usual one is in `act_fit.coefficients`.",
        "Read the row `verbal` and the column `se`.",
    ],
    mistakes=[
        (two_errors[::-1], "Put the usual standard error first."),
        (
            [two_errors[0]] * 2,
            "Both of those are the usual one. Take the second from `.bootstrap()`.",
        ),
        (
            [each.loc["Intercept", "se"] for each in (act_fit.coefficients, resampled)],
            "Those belong to the intercept. Read the row `verbal`.",
        ),
    ],
)

# %% [markdown]
# ## Recap
#
# - In the **residual plot**, hope for an even band. A fan means unequal spread, and a curve means that
#   the model has the wrong shape.
# - A histogram and a **Q-Q plot** show whether the residuals are roughly normal.
# - **Independence** comes from the design. Clustered cases usually make standard errors too small.
# - A fan, a skew or clusters need not bias B, but can mislead you about its precision. A **logarithm**
#   may cure the first two, and changes what B means. The **bootstrap** keeps B, and replaces its
#   standard error and interval.
#
# **Common mistakes**
#
# - Checking the normality of the variables. It is the errors that should be normal, and only roughly.
# - Seeing patterns in a small sample. Twenty well-behaved residuals can look odd.
# - Expecting a large sample to cure everything. It protects tests from non-normality, but not from a curve, a fan
#   or ignored clusters.
# - Looking for independence in a Q-Q plot.
#
# Next: this week's [assignment](assignment.ipynb), and then
# [5.1 Sums of squares and nested models](../week5/5.1-sums-of-squares-and-nested-models.ipynb).
