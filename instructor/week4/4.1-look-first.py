# %% [markdown]
# # 4.1 Look first
#
# Better-paid jobs get more respect, and a regression will tell you how much more: one number for
# every extra thousand dollars, with a high R² and a tiny p-value. That number is too small for most
# jobs and far too large for a few, and nothing in the tables says so. **How do you find out that a
# regression is wrong, when its output looks right?**
#
# In this lesson you will learn to:
#
# - name the assumptions of a regression, and say what each one is for;
# - explain why the tables cannot tell you whether they hold;
# - judge linearity from a scatterplot for each predictor.
#
# It takes about 45 minutes, and builds on [2.2](../week2/2.2-several-predictors.ipynb),
# [3.1](../week3/3.1-dummies.ipynb) and [3.3](../week3/3.3-curves.ipynb).

# %%
import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
import numpy as np

from armshelpers import ask
from armshelpers.display import state_p
from armshelpers.plot.canvas import BLACK, BLUE, ORANGE, new_figure

# %% [markdown]
# ## Four small data sets
#
# In 1973 the statistician Francis Anscombe made up four small data sets, now known as **Anscombe's
# quartet**. The first has the columns `x1` and `y1`, the second `x2` and `y2`, and so on. Here is
# the regression for the first.

# %%
anscombe = arms.load("anscombe")
first = arms.regress("y1 ~ x1", anscombe)
first

# %% tags=["hidden"]
quartet = [arms.regress(f"y{i} ~ x{i}", anscombe) for i in "1234"]
for each in quartet:
    assert each.coefficients["b"].round(2).tolist() == [3, 0.5]
    assert round(each.r2, 2) == 0.67 and round(each.p, 3) == 0.002
backwards, first_p = arms.regress("x4 ~ y4", anscombe), state_p(first.p)

# %% [markdown]
# You could write this up at once: y rises by half a point for each point of x, the line explains
# {{ first.r2:.0% }} of the variance, and {{ first_p }}.
#
# ### Exercise: The fourth set
#
# Predict `y4` from `x4`. Give the intercept, the slope (B) and R², in that order, in square brackets
# with commas between them. Write R² as a proportion.

# %%
fourth = arms.regress("y4 ~ x4", anscombe)
fourth
results = [fourth.coefficients.loc["Intercept", "b"], fourth.coefficients.loc["x4", "b"], fourth.r2]
ask.number(
    "4.1-fourth-set",
    results,
    why="Different data, and the same three numbers as in the first set.",
    hints=[
        "Copy the line that made `first`, and change both column names.",
        "The intercept and slope are under Unstandardized (B). R² is in the Model Summary.",
    ],
    mistakes=[
        ([*results[:2], fourth.r], "Your last number is R. Take R², beside it."),
        (
            [*results[:2], fourth.adjusted_r2],
            "Your last number is the adjusted R². Take R² itself.",
        ),
        ([results[1], results[0], results[2]], "Put the intercept first, and then the slope."),
        ([results[0], fourth.r, results[2]], "Your slope is the standardized β. Take B."),
        (
            [*backwards.coefficients["b"], backwards.r2],
            "You predicted x from y. The outcome goes before the `~`.",
        ),
    ],
)

# %% [markdown]
# So far you have seen only tables. Before you scroll on, picture the scatterplot that you expect
# behind each of them.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Anscombe's four sets, each with the same line. Set 1 is a loose cloud around it. Set 2 is a "
    "smooth arch. Set 3 is a straight row with one point far above. Set 4 is a vertical stack at "
    "x = 8 with one point at x = 19.",
    rows=2,
    columns=2,
    size=(6.8, 4.8),
    sharex=True,
    sharey=True,
)
for number, panel, each in zip("1234", panels.flat, quartet, strict=True):
    ends = np.array([3, 20])
    panel.plot(ends, np.polyval(each.coefficients["b"].to_numpy()[::-1], ends), color=BLACK, lw=1.5)
    panel.plot(anscombe[f"x{number}"], anscombe[f"y{number}"], "o", color=BLUE)
    panel.set(title=f"Set {number}", xticks=[4, 8, 12, 16, 20], ylim=(2, 14))
for bottom, side in zip(panels[1], panels[:, 0], strict=True):
    bottom.set_xlabel("x")
    side.set_ylabel("y")
figure

# %% [markdown]
# All four sets give the same line, R² and p-value, so the tables would have you write one conclusion
# four times. You probably pictured the first: a straight trend, with some scatter all along it. Least
# squares finds the best straight line through *any* cloud of points. It never asks whether a
# straight line is a sensible summary, and software prints the result either way.
#
# ### Exercise: What the line hides
#
# Which statements do the four pictures bear out?

# %%
ask.choices(
    "4.1-what-the-line-hides",
    ask.right(
        "In set 2, x could predict y much better than this R² suggests.",
        "The points lie almost exactly on a curve. R² measures how well the *line* does, and the "
        "line has the wrong shape.",
    ),
    ask.right(
        "In set 3, the line is steeper than the trend in ten of the eleven cases.",
        "One high point, right of the centre, tilts the line towards itself.",
    ),
    ask.right(
        "In set 4, everything we know about the slope comes from one case.",
        "The other ten all have x = 8. Without the case at 19, no slope could be calculated.",
    ),
    ask.wrong(
        "In set 2, the small p-value shows that the relation is a straight line.",
        "The test compares this line with a horizontal one. A curve was never a candidate.",
    ),
    ask.wrong(
        "In set 4, the case at x = 19 stands out by having the largest residual.",
        "Look again: the line runs right through it. A case that pulls hard enough on the line "
        "ends up with a small residual.",
    ),
    hints=["For sets 3 and 4, cover the odd point with a finger. What line would you draw then?"],
)

# %% tags=["hidden"]
assert arms.regress("y2 ~ x2 + x2^2", anscombe).r2 > 0.999
assert arms.regress("y3 ~ x3", anscombe.drop(2)).coefficients.loc["x3", "b"] < 0.4
assert quartet[3].cases.loc[7, "residual"] == 0

# %% [markdown]
# ## What a regression assumes
#
# The model of [2.1](../week2/2.1-one-predictor.ipynb) tells a story about the population. The mean
# of the outcome follows a straight line. Each person misses that line by a personal amount, the
# *error*. The errors are independent draws from one normal curve, whose SD is the same everywhere.
# Every standard error and p-value is calculated as if that story were true. The **assumptions**
# are its parts, plus two conditions for getting stable estimates (numbers 4 and 5).
#
# | | Assumption | If it fails | How you check | Lesson |
# |--:|:--|:--|:--|:--|
# | 1 | The outcome is continuous | Predictions can be meaningless | Think about the measure | 4.1 |
# | 2 | Predictors are continuous or dichotomous | B describes arbitrary codes | Think about the measures | 4.1 |
# | 3 | The relations are **linear** | B and the predictions mislead | A scatterplot per predictor | 4.1 |
# | 4 | No **outliers** steer the fit | A few cases decide the result | Plots, casewise diagnostics | [4.2](4.2-outliers.ipynb) |
# | 5 | No **multicollinearity**: predictors are not near-copies of each other | The Bs are imprecise | Correlations, tolerance, VIF | [4.3](4.3-multicollinearity.ipynb) |
# | 6 | **Homoscedasticity**: the errors have the same spread everywhere | Standard errors can be wrong | Residual plot | [4.4](4.4-residuals.ipynb) |
# | 7 | The errors are roughly **normal** | Prediction intervals are off; in small samples, tests too | Histogram, Q-Q plot | [4.4](4.4-residuals.ipynb) |
# | 8 | The errors are **independent** | Standard errors are usually too small | Think about the design | [4.4](4.4-residuals.ipynb) |
#
# No real data meet all eight exactly. The useful question is whether a departure is large enough to
# change your conclusion. And going Bayesian is no way out: the Bayes factors of
# [2.3](../week2/2.3-bayesian-regression.ipynb) rest on the same story.
#
# ### Exercise: Which assumption?
#
# Each of these made-up studies puts one assumption in doubt. Give the three numbers from the table,
# in this order.
#
# - A model predicts the spending of poor households closely, and that of rich ones only roughly.
# - Sixty people are in a study, but they are thirty pairs of twins.
# - The predictors include both the length of the left foot and that of the right.

# %%
in_doubt = [6, 8, 5]
ask.number(
    "4.1-which-assumption",
    in_doubt,
    why="The errors spread more among the rich (6). Twins tend to miss the line in the same "
    "direction (8). And one foot is a near-copy of the other (5).",
    hints=[
        "Is the trouble in the size of the errors, between the people or between the predictors?"
    ],
    mistakes=[
        ([6, 5, 5], "Twins are similar *cases*. Number 5 is about similar *predictors*."),
        (
            [6, 8, 8],
            "The feet are related *predictors*. Number 8 is about different cases' errors.",
        ),
        ([6, 5, 8], "Number 5 is about related *predictors*, and number 8 about related *cases*."),
        (
            [3, 8, 5],
            "The line may be right on average for the rich too. It is the spread that grows.",
        ),
    ],
)

# %% [markdown]
# ## The right kinds of variable
#
# You can settle assumptions 1 and 2 before you collect any data. *Continuous* here means measured on an
# interval or ratio scale, so that a step of one point means the same everywhere. Reaction times
# qualify, and by custom so do scale scores that average several items. An outcome such as passed (1)
# or failed (0) does not: a line through it can predict 1.3 or −0.2. That calls for *logistic*
# regression, which is beyond this course.
#
# A predictor may also be *dichotomous*, which means that it has two values. A variable with three or
# more categories must first become dummies, each of which is dichotomous.
#
# Notice what the list leaves out. It does not ask for normally distributed *variables*: a dummy
# could hardly look less like a bell.
#
# ### Exercise: Fit for a regression?
#
# Which of these made-up plans meet assumptions 1 and 2 as they stand?

# %%
ask.choices(
    "4.1-kinds-of-variable",
    ask.right(
        "Predict reaction time from age and from being a smoker (0 = no, 1 = yes).",
        "The outcome is continuous, one predictor is continuous and the other dichotomous.",
    ),
    ask.right(
        "Predict a well-being score from hours of gaming, which is strongly skewed.",
        "Nothing is assumed about the shape of a predictor's distribution.",
    ),
    ask.wrong(
        "Predict dropping out of therapy (0 = no, 1 = yes) from age and symptom score.",
        "A *predictor* may be dichotomous, but here it is the outcome.",
    ),
    ask.wrong(
        "Predict sleep duration from diet, entered as 1 = vegan, 2 = vegetarian, 3 = other.",
        "Those codes are labels, and the model would treat them as a scale. Use two dummies.",
    ),
    hints=[
        "For each plan, first name the outcome. Then ask what a step of 1 means in each variable."
    ],
)

# %% [markdown]
# ## Linearity: is the cloud an oval?
#
# Linearity means that one more point of a predictor goes with the same change in the outcome,
# wherever you start. To judge it, plot the outcome against the predictor. Imagine cutting the cloud
# into vertical slices, and marking the mean of each. If those means follow a straight line, the
# relation is linear. Such a cloud usually looks like an **oval**. A **bend** or an **S** is a warning.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three simulated clouds, each with a fitted line and the means of seven slices. In the oval the "
    "means follow the line. In the bend they are below it at both ends. In the S they swing around it.",
    columns=3,
    size=(6.8, 2.9),
    sharey=True,
)
draws = np.random.default_rng(3)
across = np.sort(draws.normal(size=230))[10:-10]
for panel, (name, trend) in zip(
    panels,
    {
        "An oval: linear": across,
        "A bend: not linear": 0.8 * across - 0.8 * across**2 + 0.9,
        "An S: not linear": 1.7 * np.tanh(3 * across),
    }.items(),
    strict=True,
):
    up = trend + draws.normal(0, 0.55, len(across))
    slices = np.digitize(across, np.linspace(across[0], across[-1], 8)[1:-1])
    centres = [[values[slices == i].mean() for i in range(7)] for values in (across, up)]
    panel.plot(across, up, "o", color=BLUE, ms=3, alpha=0.4, mew=0)
    straight = np.polyval(np.polyfit(across, up, 1), across)
    panel.plot(across, straight, color=BLACK, lw=1.5, label="Fitted line")
    panel.plot(*centres, "D", color=ORANGE, mec=BLACK, ms=6, label="Mean of a slice")
    panel.set(title=name, xlabel="Predictor", xticks=[], yticks=[])
panels[0].set_ylabel("Outcome (simulated)")
figure.legend(*panel.get_legend_handles_labels(), loc="outside lower center", ncols=2)
figure

# %% [markdown]
# Where the slice means leave the line, the line is wrong *on average*. It predicts too much for one
# kind of person and too little for another, and a larger sample will not cure that.
#
# Do not confuse the shape of a relation with its strength. A sloping oval can be fat (weak) or
# thin (strong), and is linear either way. Here are five more simulated clouds, without the help.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Five simulated clouds. A falls steadily with wide scatter. B is level, climbs, and is level again. C is a round "
    "blob. D is flat and then climbs ever faster. E rises steadily with little scatter.",
    rows=2,
    columns=3,
    size=(6.8, 4.2),
)
draws = np.random.default_rng(8)
bell, even = draws.normal(size=150), np.linspace(-2, 2, 150)
clouds = {
    "A": (bell, -bell + draws.normal(0, 1.1, 150)),
    "B": (even, 2 * np.tanh(3 * even) + draws.normal(0, 0.55, 150)),
    "C": (bell, draws.normal(size=150)),
    "D": (even, np.exp(1.4 * even) + draws.normal(0, 0.9, 150)),
    "E": (bell, bell + draws.normal(0, 0.3, 150)),
}
for panel, (name, (across, up)) in zip(panels.flat, clouds.items(), strict=False):
    panel.plot(across, up, "o", color=BLUE, ms=3.5, alpha=0.6, mew=0)
    panel.set(title=f"Cloud {name}", xlabel="Predictor", ylabel="Outcome", xticks=[], yticks=[])
panels[1, 2].remove()
figure

# %% tags=["hidden"]
cloud_r = {name: np.corrcoef(*cloud)[0, 1] for name, cloud in clouds.items()}
assert abs(cloud_r["C"]) < 0.15 and cloud_r["D"] > 0.75

# %% [markdown]
# ### Exercise: Five clouds
#
# Which clouds *break* the assumption of linearity?

# %%
ask.choices(
    "4.1-five-clouds",
    ask.wrong("Cloud A", "It is a fat oval that slopes down. A loose relation can be straight."),
    ask.right("Cloud B", "It is an S: steep in the middle, and level at both ends."),
    ask.wrong("Cloud C", "The slice means follow a horizontal line, which is a straight line too."),
    ask.right(
        "Cloud D",
        f"The slope keeps growing. Yet r = {cloud_r['D']:.2f}: a high r is no proof of linearity.",
    ),
    ask.wrong("Cloud E", "It is a thin oval: a strong, straight relation."),
    hints=["Follow the middle of each cloud from left to right. Does the slope change?"],
    shuffle=False,
)

# %% [markdown]
# ## Money and respect
#
# Back to the jobs. For the 102 Canadian occupations that you met before, we have the workers'
# average income in 1971, their average years of education, and a prestige score from a survey.
# These data are real.

# %%
jobs = arms.load("prestige")
straight_fit = arms.regress("prestige ~ education + income", jobs)
straight_fit.coefficients

# %% tags=["hidden"]
per_thousand = 1000 * straight_fit.coefficients.loc["income", "b"]
assert straight_fit.coefficients["p"].iloc[1:].max() < 0.001

# %% [markdown]
# Both predictors are significant, and R² is {{ straight_fit.r2:.2f }}. At equal education, each
# extra 1,000 dollars goes with {{ per_thousand:.1f }} more points of prestige. It looks like a fine
# result, but so did Anscombe's. `arms.plot.predictors` draws one scatterplot for each predictor in a
# model.

# %%
arms.plot.predictors(straight_fit)

# %% [markdown]
# Education gives a fair oval. Income does not: prestige climbs steeply up to about 10,000 dollars,
# and then levels off. A single slope is too shallow for the low earners and too steep for the high.
#
# In [3.3](../week3/3.3-curves.ipynb) you fitted this bend with a square, which had to turn down in
# the end. For a bend that flattens without turning, a **logarithm** is more natural.
# `log2(income)` counts *doublings*: it goes up by 1 from 2,000 to 4,000 dollars, and again by 1 from
# 4,000 to 8,000. It works only for values above 0.

# %%
log_fit = arms.regress("prestige ~ education + log2(income)", jobs)
log_fit.coefficients

# %% tags=["hidden"]
per_doubling = log_fit.coefficients.loc["log2(income)", "b"]
assert log_fit.r2 > straight_fit.r2
local_slopes = 1000 * per_doubling / np.log(2) / jobs["income"]
assert (local_slopes > per_thousand).mean() > 0.6 and local_slopes.min() < per_thousand / 2
assert arms.assumptions(log_fit).table.loc["Linearity", "status"] == "No sign of trouble"

# %% tags=["illustration"]
figure, panels = new_figure(
    "Prestige, adjusted for education, against income. On an ordinary axis the log model is a curve "
    "that flattens, and the straight model overshoots the highest incomes. On an axis where each step "
    "doubles the income, the log model is a straight line.",
    columns=2,
    size=(6.8, 3.4),
    sharey=True,
)
schooling, incomes = jobs["education"].mean(), np.geomspace(600, 26_000, 100)
adjusted = jobs["prestige"] - log_fit.coefficients.loc["education", "b"] * (
    jobs["education"] - schooling
)
for panel, place in zip(panels, [np.array, np.log2], strict=True):
    panel.plot(place(jobs["income"]), adjusted, "o", color=BLUE, ms=4, alpha=0.6, mew=0)
    for model, dashes, colour, name in [
        (straight_fit, "--", ORANGE, "Model with income"),
        (log_fit, "-", BLACK, "Model with log2(income)"),
    ]:
        line = model.predict(education=schooling, income=incomes)["predicted"]
        panel.plot(place(incomes), line, dashes, color=colour, label=name)
    panel.set_xlabel("Average income (dollars)")
panels[0].set(title="Equal steps add 10,000", xticks=[0, 10_000, 20_000])
panels[0].set_ylabel("Prestige at average education")
steps = 1000 * 2 ** np.arange(5)
panels[1].set_xticks(np.log2(steps), steps)
panels[1].set_title("Equal steps double")
figure.legend(*panel.get_legend_handles_labels(), loc="outside lower center", ncols=2)
figure

# %% [markdown]
# The dots are adjusted to equal education. What is a curve in dollars (left) is a straight line in
# doublings (right). R² rises to
# {{ log_fit.r2:.2f }} without an extra predictor. The new B says that, at equal education,
# *twice the pay* goes with {{ per_doubling:.1f }} more points of prestige. So going
# from 2,000 to 8,000 dollars, which is two doublings, goes with 2 × {{ per_doubling:.1f }} points.
#
# ### Exercise: The same raise, twice
#
# Two occupations with equal education pay 2,000 and 3,000 dollars. Two others, also with equal
# education, pay 20,000 and 21,000. The straight model puts each pair {{ per_thousand:.1f }} points
# apart. How far apart does `log_fit` put them? Give two positive differences, the low-paid pair's
# first. The next cell predicts all four, at 11 years of education.

# %%
four_jobs = log_fit.predict(education=11, income=[2000, 3000, 20000, 21000])  # given
four_jobs
gaps = [
    four_jobs.loc[1, "predicted"] - four_jobs.loc[0, "predicted"],
    four_jobs.loc[3, "predicted"] - four_jobs.loc[2, "predicted"],
]
ask.number(
    "4.1-same-raise",
    gaps,
    decimals=1,
    why=f"The same 1,000 dollars is a raise of 50% in one pair and of 5% in the other, and goes "
    f"with a prestige gap about {gaps[0] / gaps[1]:.0f} times as large in the first. The straight model's "
    "tables gave no hint of that.",
    hints=[
        "Use the column `predicted`. Its rows are in the order of the four incomes.",
        "Subtract the first row from the second, and the third from the fourth.",
    ],
    mistakes=[
        (gaps[::-1], "Put the low-paid pair first."),
        ([-gaps[0], -gaps[1]], "Subtract the lower prediction from the higher."),
        ([per_thousand] * 2, "Those are the straight model's differences. Use `log_fit`."),
        (
            four_jobs["predicted"].iloc[[1, 3]].tolist(),
            "Those are two predictions. Take the difference within each pair.",
        ),
    ],
)

# %% [markdown]
# One caution. Each scatterplot ignores the other predictors, while the model holds them constant. So
# these plots are a first check, and the residual plot of [4.4](4.4-residuals.ipynb) is the second.
#
# ## Your turn: admission tests
#
# In an online survey, 700 people reported their scores on two American college admission tests: the
# ACT (1 to 36) and the verbal part of the SAT (200 to 800). These data are real.

# %%
scores = arms.load("sat_act")
scores.head()

# %% [markdown]
# ### Exercise: Look first
#
# Fit the model that predicts `satv` from `act` and `age`, in that order. Leave its tables unread,
# and draw the scatterplot for each predictor.

# %%
verbal_fit = arms.regress("satv ~ act + age", scores)
plots = arms.plot.predictors(verbal_fit)
plots
ask.result(
    "4.1-look-first",
    plots,
    why="Two lines of code, and you know more about these data than the tables could tell you.",
    hints=[
        "Follow the lines for `straight_fit`: first `arms.regress`, then `arms.plot.predictors`."
    ],
    mistakes=[
        (
            arms.plot.predictors(arms.regress("satv ~ age + act", scores)),
            "These are the right plots, the other way round. Put `act` first in the formula.",
        ),
        (
            arms.plot.predictors(arms.regress("satq ~ act + age", scores)),
            "That is the quantitative score, `satq`. Predict the verbal score, `satv`.",
        ),
        (
            arms.plot.predictors(arms.regress("act ~ satv + age", scores)),
            "You predicted `act`. The outcome, `satv`, goes before the `~`.",
        ),
    ],
)

# %% tags=["hidden"]
lowest, next_lowest = scores["act"].nsmallest(2)
assert arms.regress("satv ~ act + act^2 + act^3 + age", scores).r2 - verbal_fit.r2 < 0.01
assert next_lowest - lowest > 10 and scores["age"].skew() > 1
assert arms.assumptions(verbal_fit).table.loc["Linearity", "status"] == "No sign of trouble"

# %% [markdown]
# ### Exercise: What did you see?
#
# Which statements about your two plots are right?

# %%
ask.choices(
    "4.1-what-did-you-see",
    ask.right(
        "Most of the ACT cloud is a rising oval, so a line is a reasonable summary.",
        "Any bend is slight. The cloud is cut off at the top because the tests have a highest score.",
    ),
    ask.right(
        "One person's ACT score lies far from all the others, and needs checking.",
        f"Someone reported a score of {lowest}, and the next lowest is {next_lowest}. What to do "
        "about such a case is the subject of the next lesson.",
    ),
    ask.wrong(
        "Age is strongly skewed, so it breaks an assumption and must be left out.",
        "Age is skewed, but no assumption is about the distribution of a predictor.",
    ),
    ask.wrong(
        "The age cloud hardly rises or falls, so that relation is not linear.",
        "A level cloud shows a weak relation. To break linearity it would have to bend.",
    ),
    hints=["For each plot ask: does the middle of the cloud bend? Is any point on its own?"],
)

# %% [markdown]
# ## Recap
#
# - Software prints a regression's tables whether its assumptions hold or not. Anscombe's four sets
#   share one line, R² and p-value, and the line suits only one of them.
# - A regression assumes a continuous outcome, continuous or dichotomous predictors, linear relations,
#   no outliers that steer the fit, no multicollinearity, and errors that are homoscedastic, normal
#   and independent.
# - Draw a scatterplot for each predictor before you read the tables. An oval suggests linearity; a
#   bend or an S does not. A square or a logarithm may mend a bend.
#
# **Common mistakes**
#
# - Taking a high R² or a small p-value as proof that a straight line is right.
# - Calling a weak relation non-linear. Strength is one thing and shape another.
# - Checking whether the *variables* are normal. Only the errors should be, roughly.
#
# Next: [4.2 Outliers](4.2-outliers.ipynb).
