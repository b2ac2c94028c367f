# %% [markdown]
# # 4.2 Outliers
#
# In [0.1](../week0/0.1-notebooks-and-data.ipynb) you found a woman whose height and weight had been
# swapped, and left her out. Keep that one row in 200, and height explains almost none of the variance
# in weight. Few odd cases are so obvious. **How do you find those that steer a regression, and what
# may you do about them?**
#
# In this lesson you will learn to:
#
# - spot unusual cases in a histogram, a boxplot and a scatterplot;
# - tell three kinds of outlier apart, by standardized residual, leverage and Cook's distance;
# - decide what to do with an outlier, and report it honestly.
#
# It takes about 60 minutes, and builds on [2.1](../week2/2.1-one-predictor.ipynb) and
# [4.1](4.1-look-first.ipynb).

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from scipy import stats

from armshelpers import ask
from armshelpers.explore.influence import classmates
from armshelpers.plot.canvas import BLACK, BLUE, GREEN, GREY, ORANGE, RED, new_figure
from armshelpers.statistics.least_squares import least_squares

# %% [markdown]
# Here are Davis's real weights (kg) and heights (cm) again, with the swapped row, number 11, left in.

# %%
davis = arms.load("davis")
fit = arms.regress("weight ~ height", davis)
fit.r2

# %% tags=["hidden"]
assert fit.r2 < 0.05
quartiles = davis["weight"].quantile([0.25, 0.75]).to_numpy()
box = quartiles[1] - quartiles[0]

# %% [markdown]
# ## One variable, then two
#
# An **outlier** is a case far from the rest: in a histogram, a lonely bar.

# %%
arms.plot.histogram("weight", davis, xlabel="Weight (kg)")

# %% [markdown]
# A bar of one case is easy to miss. A **boxplot** is made to show such cases.

# %%
arms.plot.boxplot("weight", davis, ylabel="Weight (kg)")

# %% [markdown]
# The box holds the middle half of the people, from the first quartile ({{ quartiles[0]:.2f }} kg)
# to the third ({{ quartiles[1]:.2f }} kg). The line inside is the median. The *whiskers* reach to
# the furthest cases within 1.5 box lengths of the box, and anyone beyond that gets a dot. Here the
# box is {{ box:.2f }} kg long, so the dots start above {{ quartiles[1]:.2f }} + 1.5 × {{ box:.2f }}
# = {{ quartiles[1] + 1.5 * box:.1f }} kg. The furthest dots carry their row's label, which Python
# counts from 0.
#
# A dot is only a reason to look: even normal data give about
# {{ 2000 * stats.norm.sf(4 * stats.norm.ppf(0.75)):.0f }} dots per 1,000 cases.

# %% tags=["hidden"]
low, high = davis["height"].quantile([0.25, 0.75])

# %% [markdown]
# ### Exercise: Where the dots begin
#
# The quartiles of height are {{ low:.2f }} and {{ high:.2f }} cm. *Below* what height does a person
# get a dot in the boxplot?

# %%
lower_limit = 164 - 1.5 * (177.25 - 164)
ask.number(
    "4.2-where-dots-begin",
    lower_limit,
    decimals=1,
    why=f"Only row 11 is below that, with its recorded height of {davis['height'].min()} cm.",
    hints=[
        "The box length is the difference between the quartiles.",
        "Go down from the box's bottom.",
    ],
    mistakes=[
        (high + 1.5 * (high - low), "That is the upper limit. Go down from the first quartile."),
        (low - (high - low), "You went down one box length. Go down 1.5."),
        (high - 1.5 * (high - low), "You started at the top of the box. Start at its bottom."),
        (1.5 * (high - low), "That is how far a whisker may reach. Subtract it from the quartile."),
    ],
)

# %% tags=["hidden"]
assert (low, high) == (164, 177.25) and (davis["height"] < lower_limit).sum() == 1

# %% [markdown]
# A case can also be ordinary on each variable and odd in their *combination*, like someone of 155 cm
# who weighs 85 kg. That takes a scatterplot.

# %%
arms.plot.scatter("height", "weight", davis, line=True, xlabel="Height (cm)", ylabel="Weight (kg)")

# %% [markdown]
# Row 11 is at the top left. The cloud climbs steeply, but the line is nearly flat. Least squares
# minimizes *squared* residuals, so one miss of 100 kg costs as much as 400 misses of 5 kg.
#
# ## Three ways to be unusual
#
# With several predictors there is no single scatterplot, so we ask the model three questions about
# each case: the **casewise diagnostics**.

# %% tags=["illustration"]
figure, panels = new_figure(
    "The same simulated cloud with one added case, three times. High above the middle, it lifts the "
    "line slightly. Far to the right and on the line, it changes nothing. Far to the right and low, "
    "it flattens the line.",
    columns=3,
    size=(6.8, 3.0),
    sharey=True,
)
hours, marks = classmates(29)
ends = np.array([0, 21])
for panel, (name, (across, up)) in zip(
    panels,
    {
        "In Y:\nfar from the line": (6, 85),
        "In X:\nfar from the others": (19, 78),
        "In XY:\nboth at once": (19, 25),
    }.items(),
    strict=True,
):
    before, after = least_squares(hours, marks), least_squares([*hours, across], [*marks, up])
    panel.plot(hours, marks, "o", color=BLUE, ms=4, alpha=0.7, mew=0)
    panel.plot(ends, after.predict(ends)[0], color=BLACK, lw=1.5, label="Line with the case")
    panel.plot(ends, before.predict(ends)[0], "--", color=GREY, label="Line without it")
    panel.plot(across, up, "D", color=RED, label="The unusual case")
    panel.set(title=name, xlabel="Predictor, X", xticks=[], yticks=[])
panels[0].set_ylabel("Outcome, Y (simulated)")
figure.legend(*panel.get_legend_handles_labels(), loc="outside lower center", ncols=3)
figure

# %% [markdown]
# **Is the outcome far from its prediction?** That is an outlier *in Y*. The **standardized
# residual** is the residual divided by its own estimated SD, so you read it like a z-score. The rule
# of thumb flags values **beyond ±3.3**. Normal errors go that far about once in 1,000 cases, so in a
# sample of thousands you should expect a few.
#
# **Are the predictor values far from everyone else's?** That is an outlier *in X*, and **leverage**
# measures it. Think of the line as a seesaw that pivots at the mean: the further out you sit, the
# more easily you move it. Leverage ignores the outcome, and is at most 1. With k predictors and n
# cases its average is (k + 1)/n, and a value of two or three times that counts as high.
#
# **Would the line move if the case were left out?** That is an outlier *in XY*, or an *influential*
# case. **Cook's distance** sums up how much all the predictions would change. The rule of thumb flags
# values **above 1**.
#
# `fit.cases` has all three for every row. `.sort_values` sorts a table by a column, and
# `ascending=False` puts the largest first.

# %%
fit.cases.sort_values("cooks_distance", ascending=False).head(3)

# %% tags=["hidden"]
worst, heavy = fit.cases.loc[11], fit.cases.loc[20]
assert round(2000 * stats.norm.sf(3.3)) == 1 and heavy["std_residual"] > 3.3
assert heavy["leverage"] < 2 / fit.n and heavy["cooks_distance"] < 0.1
assert worst[["residual", "leverage"]].round(3).tolist() == [127.145, 0.45]
assert round(fit.rmse, 3) == 14.858

# %% [markdown]
# Row 11 is extreme in all three ways: the average leverage here is only 2/200 = 0.01. Row 20 is an
# outlier in Y alone. He is much heavier than predicted, but his ordinary height gives him little
# pull.
#
# Now row 11's numbers by hand. A case with high leverage, h, drags the line towards itself, which
# shrinks its own residual. Standardizing corrects for that, by dividing by RMSE × √(1 − h). This
# model's RMSE is {{ fit.rmse:.3f }}.

# %%
z = 127.145 / (14.858 * np.sqrt(1 - 0.450))
z

# %% [markdown]
# Cook's distance then *multiplies* a part for the standardized residual, z, by a part for leverage:
#
# $$D = \frac{z^2}{k + 1} \times \frac{h}{1 - h}$$

# %%
z**2 / (1 + 1) * 0.450 / (1 - 0.450)

# %% [markdown]
# Apart from rounding, these are the values in the table.
#
# ### Exercise: Cook's distance by hand
#
# In a made-up model with **three** predictors, a case has a standardized residual of −2.5 and a
# leverage of 0.48. What is its Cook's distance?

# %%
cooks_distance = (-2.5) ** 2 / (3 + 1) * 0.48 / (1 - 0.48)
ask.number(
    "4.2-cook-by-hand",
    cooks_distance,
    why="That is above 1. The case is influential, although its residual is well within ±3.3.",
    hints=[
        "Here z = −2.5, h = 0.48 and k = 3.",
        "Put brackets around a negative number to square it.",
    ],
    mistakes=[
        (-cooks_distance, "Python reads `-2.5**2` as −(2.5²). Write `(-2.5)**2`."),
        (cooks_distance * 4 / 3, "You divided by k. Divide by k + 1, which counts the intercept."),
        (
            cooks_distance * 4 / 2,
            "You kept k = 1 from the example. This model has three predictors.",
        ),
        (cooks_distance / -2.5, "Square the standardized residual."),
        (cooks_distance * (1 - 0.48), "You multiplied by h. Multiply by h/(1 − h)."),
    ],
)

# %% [markdown]
# ## A blind spot in small samples
#
# A wild case inflates the RMSE, the very yardstick by which its residual is judged. In a small
# sample the case can hide itself in this way: a standardized residual can never exceed the square root of the residual
# degrees of freedom, **√(n − k − 1)**.

# %% tags=["illustration"]
figure, panel = new_figure(
    "The standardized residual of one simulated case as it moves away from the line. With 50 cases it "
    "soon passes 3.3, and with 20 later. With 11 cases it levels off at 3 and never gets there.",
    size=(6.8, 3.0),
)
distances = np.linspace(0, 20, 81)
for size, dashes, colour in (50, "-.", GREEN), (20, ":", ORANGE), (11, "-", BLUE):
    hours, marks = classmates(size - 1)
    others = least_squares(hours, marks)
    moved = [
        least_squares(
            [*hours, hours.mean()], [*marks, marks.mean() + far * others.rmse]
        ).std_residuals[-1]
        for far in distances
    ]
    panel.plot(distances, moved, dashes, color=colour)
    panel.text(20.3, moved[-1], f"n = {size}", va="center")
panel.axhline(3.3, color=GREY, lw=1, ls="--")
panel.text(0.2, 3.45, "Limit of 3.3")
panel.set(
    xlim=(0, 22.5), ylim=(0, None), xticks=range(0, 21, 5), ylabel="Its standardized residual"
)
panel.set_xlabel("A simulated case's distance from the others' line, in their RMSEs")
figure

# %% [markdown]
# Anscombe's third set, from [4.1](4.1-look-first.ipynb), has 11 cases and a glaring outlier.

# %%
third = arms.regress("y3 ~ x3", arms.load("anscombe"))
third.cases.sort_values("cooks_distance", ascending=False).head(3)

# %% tags=["hidden"]
glaring = third.cases.loc[2]
assert round(glaring["std_residual"], 2) == 3 and glaring["cooks_distance"] > 1

# %% [markdown]
# With 9 degrees of freedom the ceiling is 3, and the outlier has all but reached it. The ±3.3 rule
# could not have fired, wherever the point lay. Of the two rules, only Cook's distance,
# {{ glaring["cooks_distance"]:.2f }}, can speak here.
#
# ### Exercise: A reassuring report
#
# A made-up pilot study with 12 participants and 4 predictors reports that "no standardized residual
# exceeded ±3.3". What is the largest size that one could have had?

# %%
ceiling = np.sqrt(12 - 4 - 1)
ask.number(
    "4.2-ceiling",
    ceiling,
    why="The report would have been true of any data at all. Ask for Cook's distances and a plot.",
    hints=["Find the residual degrees of freedom, then take the square root with `np.sqrt`."],
    mistakes=[
        (12 - 4 - 1, "Those are the residual degrees of freedom. Take their square root."),
        (np.sqrt(12 - 4), "The intercept costs a degree of freedom too: n − k − 1."),
        (np.sqrt(12 - 1), "Subtract the four predictors as well: n − k − 1."),
        (np.sqrt(12 - 2), "That would hold for one predictor. This study has four."),
        (3.3, "That is the rule's limit. In so small a study, the ceiling is lower."),
        (np.sqrt(12), "That is √n. Use the residual degrees of freedom, n − k − 1."),
    ],
)

# %% [markdown]
# ## The three measures together
#
# In the explorer, you move one student in a simulated class. **Predict first:** which will change the
# slope more, a score of 100 after an average 6 hours of study, or an ordinary score of 50 after 20
# hours?

# %%
arms.explore.move_one_point()

# %% [markdown]
# ### Exercise: Move one point
#
# Which statements does the explorer bear out? "The residual" means the standardized one. Keep the
# sample size at 20 unless told otherwise.

# %%
ask.choices(
    "4.2-move-one-point",
    ask.right(
        "At 6 hours and a score of 100, the residual passes 3.3 but the slope stays put.",
        "At the mean of X the student sits on the seesaw's pivot, and lifts the line without "
        "tilting it.",
    ),
    ask.right(
        "At 20 hours and a score of 50, Cook's distance flags the case and the residual does not.",
        "The student pulls the line so close that the residual looks acceptable.",
    ),
    ask.wrong(
        "At 20 hours, the leverage is so high that Cook's distance is above 1 for any score.",
        "Try a score of 80. Leverage is only the *power* to move the line, and a case that agrees "
        "with the others does not use it.",
    ),
    ask.wrong(
        "At 20 hours, the leverage grows as you move the score away from the line.",
        "Watch the leverage while you move only the score. It depends on the predictors alone.",
    ),
    ask.wrong(
        "With a sample size of 8, a score of 100 at 6 hours gives a residual beyond 3.3.",
        "Try it: however wild the score, the standardized residual stays below 2.5.",
    ),
    hints=["Set up each statement, and read the sentence below the picture."],
)

# %% tags=["hidden"]
read = arms.explore.move_one_point().read
assert "beyond" in read(hours=6, score=100) and "2.50 with this" in read(hours=6, score=100)
assert "within" in read(hours=20, score=50) and "(above 1)" in read(hours=20, score=50)
assert "not above" in read(hours=20, score=80) and "within" in read(hours=6, score=100, n=8)

# %% [markdown]
# ## Deciding what to do
#
# Diagnostics only find cases. To decide about one, ask three questions.
#
# | Ask | For example | Then |
# |:--|:--|:--|
# | Is it a typing or recording error? | An age of 211, where the form says 21 | **Correct** it, if you can establish the true value |
# | Is the case outside your target population? | A lecturer who answered a survey of students | **Exclude** the case |
# | Is the value impossible? | A reaction time of −40 ms | If you cannot correct it, **exclude** it |
# | None of these: it is rare but real | A student who sleeps four hours a night | Keep it, and **report the results with and without** |
#
# Whatever you choose, **say what you did, and never choose by the p-value**: that is the p-hacking
# of [1.4](../week1/1.4-sampling-plans-and-open-science.ipynb). Best of all, fix your rule before
# you see the data.
#
# `.loc` with a list of row labels shows those rows.

# %%
davis.loc[[11, 20]]

# %% [markdown]
# Row 11's own report, 56 kg and 163 cm, backs up the swap. So we correct the row, in a copy.
# `.loc[row, column] =` changes one cell.

# %%
corrected = davis.copy()
corrected.loc[11, "weight"] = 57
corrected.loc[11, "height"] = 166

# %% [markdown]
# ### Exercise: After the correction
#
# Before the correction, R² was {{ fit.r2:.2f }} and the RMSE {{ fit.rmse:.2f }} kg. Fit the same model
# to `corrected`. Give its R² (a proportion) and its RMSE, in that order.

# %%
refit = arms.regress("weight ~ height", corrected)
refit
r2_and_rmse = [refit.r2, refit.rmse]
ask.number(
    "4.2-corrected",
    r2_and_rmse,
    why=f"Look at the slope too. One row in 200 had cut it from {refit.coefficients.loc['height', 'b']:.2f} "
    f"to {fit.coefficients.loc['height', 'b']:.2f} kg per cm. It was significant all the same, so the "
    "p-value gave no warning.",
    hints=["Copy the line that made `fit`, and change the table's name. Read the Model Summary."],
    mistakes=[
        ([fit.r2, fit.rmse], "That is `davis` again. Use `corrected`."),
        ([refit.r, refit.rmse], "Your first number is R. Take R²."),
        ([refit.r2, refit.rmse**2], "Your second number is the mean square. The RMSE is its root."),
        (r2_and_rmse[::-1], "Put R² first."),
    ],
)

# %% [markdown]
# Always check again after a change, because one outlier can mask another. `arms.plot.influence` draws
# every case's Cook's distance.

# %%
corrected_fit = arms.regress("weight ~ height", corrected)
arms.plot.influence(corrected_fit)

# %% tags=["hidden"]
assert fit.p < 0.05 and corrected_fit.cases["cooks_distance"].max() < 0.2
assert davis.loc[20, ["weight", "reported_weight"]].tolist() == [119, 124]

# %% [markdown]
# No case steers the line now. But with the RMSE no longer inflated, row 20's standardized residual has
# grown to {{ corrected_fit.cases.loc[20, "std_residual"]:.1f }}. He was measured at 119 kg and reported
# 124, so this is no typing error. The value is possible, and he belongs to the population. We keep
# him, and see whether it matters. `.drop(20)` gives the table without that row.

# %%
without_him = arms.regress("weight ~ height", corrected.drop(20))
without_him.coefficients

# %% tags=["hidden"]
with_b, without_b = (each.coefficients.loc["height", "b"] for each in (corrected_fit, without_him))
assert abs(with_b - without_b) < 0.05

# %% [markdown]
# It hardly does. The write-up takes three sentences:
#
# > One participant's measured height and weight had evidently been swapped, and we corrected them.
# > One other case had a standardized residual beyond ±3.3; its values were plausible, and we kept it.
# > The slope was {{ with_b:.2f }} kg per cm with this case and {{ without_b:.2f }} without.
#
# A compromise between keeping and excluding is **capping** at the mean ± 2 SD, so that a case stays
# extreme, with less pull. `.clip` sets values beyond a limit to that limit.

# %%
cap = corrected["weight"].mean() + 2 * corrected["weight"].std()
corrected["weight"].clip(upper=cap).max()

# %% [markdown]
# The price is that you analyse values that nobody had. Here the cap would change
# {{ (corrected["weight"] > cap).sum() }} people's real weights, and it would shrink the variance.
#
# ### Exercise: Capping
#
# Some made-up reaction times have a mean of 520 ms and an SD of 90 ms. Three of them are 940, 650 and
# 310 ms. What are these three, in the same order, after capping at the mean ± 2 SD?

# %%
capped = [520 + 2 * 90, 650, 520 - 2 * 90]
ask.number(
    "4.2-capping",
    capped,
    why="The two values beyond the limits move to the nearer limit. The one inside stays as it is.",
    hints=["First work out the lower and the upper limit. Which of the three lie outside them?"],
    mistakes=[
        ([capped[0], 650, 310], "There is a lower limit too: the mean minus 2 SD."),
        ([capped[0], capped[0], capped[2]], "650 is within the limits, so it does not change."),
        ([520 + 90, 520 + 90, 520 - 90], "You capped at 1 SD from the mean. Use 2."),
        ([520, 650, 520], "You replaced them by the mean. Move each only as far as the limit."),
    ],
)

# %% [markdown]
# ### Exercise: Four decisions
#
# Which of these made-up decisions can be defended?

# %%
ask.choices(
    "4.2-four-decisions",
    ask.right(
        "A score of 55 on a 1-to-7 scale cannot be traced. It is set to missing, and reported.",
        "The value is impossible. A 5 is a fair guess, but without a record it is only a guess.",
    ),
    ask.right(
        "A study of healthy ageing excludes a patient with dementia, as its plan had said.",
        "The case is outside the target population, and the rule came before the results.",
    ),
    ask.wrong(
        "Dropping two genuine cases moves p from .08 to .03, so only that is reported.",
        "The p-value is never a reason to exclude. Report both results: that the conclusion hangs "
        "on two cases is itself a finding.",
    ),
    ask.wrong(
        "Of 5,000 cases, the four with residuals just beyond ±3.3 are deleted as errors.",
        "Normal errors put about five in 5,000 out there. Being flagged does not make a value wrong.",
    ),
    hints=["For each, ask what the *reason* is. Is it about the case, or about the result?"],
)

# %% [markdown]
# ## Your turn: two unusual occupations
#
# The sociologist Duncan predicted the prestige of 45 American occupations in 1950 from the share of
# their workers with a high income, and the share who had finished high school. All three are
# percentages, and the data are real. `.set_index` makes the occupations the row labels.

# %%
duncan = arms.load("duncan").set_index("occupation")
all_jobs = arms.regress("prestige ~ income + education", duncan)
all_jobs.coefficients

# %% [markdown]
# ### Exercise: With and without
#
# Find the two occupations with the largest Cook's distances. Fit the model without both: `.drop` also
# takes a list of labels, each in quotes. Give the new Bs of `income` and `education`, in that order.

# %%
# The casewise diagnostics, with the largest Cook's distances first:
top_cases = all_jobs.cases.sort_values("cooks_distance", ascending=False).head()
top_cases
fewer_jobs = arms.regress("prestige ~ income + education", duncan.drop(["minister", "conductor"]))
fewer_jobs
new_slopes = [
    fewer_jobs.coefficients.loc["income", "b"],
    fewer_jobs.coefficients.loc["education", "b"],
]
ask.number(
    "4.2-with-and-without",
    new_slopes,
    why="Ministers had much education, little income and high prestige. Railway conductors had the "
    "reverse. Both pull the model towards education, and away from income.",
    hints=[
        "Sort `all_jobs.cases` as you saw for `fit.cases`.",
        'Fit the same formula to `duncan.drop(["first name", "second name"])`.',
    ],
    mistakes=[
        (all_jobs.coefficients["b"].iloc[1:].tolist(), "Those are the Bs with all 45 occupations."),
        (new_slopes[::-1], "Put the B of income first."),
        (fewer_jobs.coefficients["beta"].iloc[1:].tolist(), "Those are the βs. Take the Bs."),
        *[
            (
                arms.regress(all_jobs.formula, duncan.drop(rows))
                .coefficients["b"]
                .iloc[1:]
                .tolist(),
                why,
            )
            for rows, why in [
                (["minister"], "You left out only the minister. Leave out the runner-up too."),
                (
                    ["minister", "reporter"],
                    "Those two have the largest residuals. Sort by Cook's distance.",
                ),
            ]
        ],
    ],
)

# %% tags=["hidden"]
assert top_cases.index[:2].tolist() == ["minister", "conductor"]
assert (
    all_jobs.cases["cooks_distance"].max() < 1 and all_jobs.cases["std_residual"].abs().max() < 3.3
)
assert max(each.coefficients["p"].iloc[1:].max() for each in (all_jobs, fewer_jobs)) < 0.01
assert new_slopes[0] > 2 * new_slopes[1] and np.ptp(all_jobs.coefficients["b"].iloc[1:]) < 0.1

# %% [markdown]
# ### Exercise: The conclusion
#
# Both are real occupations, and there is no sign of a recording error. What should the report say?

# %%
ask.choice(
    "4.2-conclusion",
    ask.right(
        "Both predict prestige, but their relative weight depends on two occupations.",
        "Both are significant in both fits. The Bs are about equal in one and far apart in the "
        "other, so give both sets. The two cases pull the same way, so their effects add up.",
    ),
    ask.wrong(
        "No case passed ±3.3 or a Cook's distance of 1, so no case affects the results.",
        "Neither limit is passed, yet you have just seen the Bs move. The limits are rules of thumb, "
        "and Cook's distance leaves out only one case at a time.",
    ),
    ask.wrong(
        "The smaller sample gives the higher R², so its model is the correct one.",
        "Dropping cases that fit badly nearly always raises R². That does not make them errors.",
    ),
    ask.wrong(
        "Education predicts prestige only because of two unusual occupations.",
        "Look at its p-value without them: the B is smaller, but still clearly above 0.",
    ),
    hints=["Compare the two tables of coefficients. What changes, and what does not?"],
)

# %% [markdown]
# ## Recap
#
# - Use a histogram or boxplot for one variable, a scatterplot for two, and casewise diagnostics for
#   the model.
# - An outlier in Y has a **standardized residual** beyond ±3.3. An outlier in X has high
#   **leverage**. An outlier in XY moves the line, and has a **Cook's distance** above 1.
# - A standardized residual cannot exceed √(n − k − 1). In a very small sample, rely on Cook's distance
#   and on plots.
# - Is it an error, outside your population, or impossible? Correct, exclude, cap, or report with
#   and without, and say which you did.
#
# **Common mistakes**
#
# - Deleting whatever a rule flags. A flag is a reason to look.
# - Checking only the residuals. The most influential case can have a small one.
# - Treating high leverage as harm. It is only the power to do harm.
# - Excluding cases to reach significance.
#
# Next: [4.3 Multicollinearity](4.3-multicollinearity.ipynb).
