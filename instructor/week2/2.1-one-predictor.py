# %% [markdown]
# # 2.1 One predictor
#
# Tall parents have tall children. But how tall, and how reliably? **A father stands 74 inches (188
# cm). What height should you expect of his son, and how far off might you be?** Francis Galton
# collected family heights in the 1880s, and *regression* gets the answer from them.
#
# In this lesson you will learn to:
#
# - find the line that predicts one variable from another, and say what its two numbers mean;
# - measure how well it predicts, with R² and r;
# - run a regression, and test whether there is a slope in the population.
#
# It takes about 60 minutes, and builds on [0.1](../week0/0.1-notebooks-and-data.ipynb) and
# [0.3](../week0/0.3-sampling-tests-and-power.ipynb).

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from scipy import stats

from armshelpers import ask
from armshelpers.display import state_p
from armshelpers.explore.least_squares import ten_sons
from armshelpers.plot.canvas import BLACK, BLUE, GREEN, GREY, ORANGE, RED, new_figure
from armshelpers.statistics.least_squares import least_squares

# %% [markdown]
# ## Look first
#
# Galton's records hold 898 adult children from 197 families. We take the sons. The variable that we
# want to predict is the **outcome** (or *dependent variable*), y, and goes on the vertical axis. The
# one that we predict it from is the **predictor** (or *independent variable*), x. `line=True` adds
# the regression line.

# %%
galton = arms.load("galton")
sons = galton[galton["sex"] == "male"]
arms.plot.scatter("father", "height", sons, line=True, xlabel="Father (in)", ylabel="Son (in)")

# %% tags=["hidden"]
assert (len(galton), galton["family"].nunique()) == (898, 197)
model = arms.regress("height ~ father", sons)
assert model.coefficients["b"].round(3).tolist() == [38.259, 0.448]

# %% [markdown]
# Ask three things of a scatterplot. Its **direction**: this cloud rises, so the association is
# positive. Its **strength**: the points are loosely spread around the line. And its **form**: a
# straight line is a fair summary here. The correlation r, between −1 and 1, puts a number on the
# first two, but only for a straight line.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Four simulated scatterplots: a tight rising cloud with r = 0.9, a loose rising one with "
    "r = 0.4, a tight falling one with r = −0.9, and a clear arch whose fitted line is flat, r = 0.",
    columns=4,
    size=(6.8, 2.2),
)
even = stats.zscore(np.linspace(0, 1, 50))
scatter = stats.zscore(least_squares(even, np.random.RandomState(4).normal(size=50)).residuals)
clouds = {
    "Strong: r = 0.9": 0.9 * even + 0.19**0.5 * scatter,
    "Weaker: r = 0.4": 0.4 * even + 0.84**0.5 * scatter,
    "Strong: r = −0.9": -0.9 * even + 0.19**0.5 * scatter,
    "Curved: r = 0": 1.3 * (1 - even**2) + 0.25 * scatter,
}
for panel, (title, cloud) in zip(panels, clouds.items(), strict=True):
    panel.plot(even, cloud, "o", color=GREY, markersize=3)
    panel.plot(even, least_squares(even, cloud).predicted, color=BLUE)
    panel.set(title=title, xlabel="Simulated x", xticks=[], yticks=[], ylim=(-3, 3))
assert np.allclose([np.corrcoef(even, c)[0, 1] for c in clouds.values()], [0.9, 0.4, -0.9, 0])
panels[0].set_ylabel("Simulated y")
figure

# %% [markdown]
# ## A line that predicts
#
# The line through Galton's sons is a **prediction equation**. The hat in ŷ ("y hat") marks a
# predicted value:
#
# $$\hat{y} = a + bx \qquad\text{here}\qquad \hat{y} = 38.259 + 0.448\,x$$
#
# - The **slope** b is the difference in ŷ for one unit more of x. Compare fathers who differ by an
#   inch: their sons differ by 0.448 inches on average.
# - The **intercept** a is ŷ when x is 0. No father is 0 inches tall, so here it only sets the level
#   of the line.
#
# For our father of 74 inches:

# %%
38.259 + 0.448 * 74

# %% [markdown]
# Say that his son grows to 73 inches. The line missed by 73 − {{ 38.259 + 0.448 * 74:.1f }} =
# {{ 73 - 38.259 - 0.448 * 74:.1f }} inches. That miss is the son's **residual**: observed minus
# predicted, y − ŷ. It is positive for a point above the line, and negative for one below it.
#
# ### Exercise: One son's residual
#
# A father is 66 inches tall, and his son 65 inches. What is the son's residual, in inches?

# %%
expected_height = 38.259 + 0.448 * 66
residual = 65 - expected_height
ask.number(
    "2.1-residual",
    residual,
    decimals=1,
    why=f"The line predicts {expected_height:.1f} inches. This son is shorter than that, so his "
    "point lies below the line and his residual is negative.",
    hints=["Put the father's height into the equation. Then take observed minus predicted."],
    mistakes=[
        (-residual, "That is predicted minus observed. Turn it round."),
        (expected_height, "That is the predicted height. Subtract it from the observed one."),
        (residual**2, "That is the squared residual. A residual is a plain difference."),
        (65 - sons["height"].mean(), "You compared him with the mean. Compare him with the line."),
        (66 - 38.259 - 0.448 * 65, "You swapped the two. The father's height is x."),
    ],
)

# %% [markdown]
# ## Which line? Least squares
#
# A good line has small residuals. To score a line, square each residual and add them up. That gives
# the **sum of squared errors, SSE**. The explorer draws those squares for ten of the sons.
#
# **Predict first:** if the residuals of a line add up to zero, must it be the best line? Then get
# the bar as low as you can, before you tick the box.

# %%
arms.explore.fit_the_line()

# %% [markdown]
# ### Exercise: What makes a line the best?
#
# Set *Raise or lower* to 0, and try several slopes. What do you find?

# %%
ask.choice(
    "2.1-least-squares",
    ask.right(
        "The residuals add up to 0 at every slope, but SSE is lowest at just one.",
        "These lines all pass through the point of the two means, so misses above and below "
        "cancel, however bad the line. Squares cannot cancel, so they tell the lines apart.",
    ),
    ask.wrong(
        "The residuals add up to 0 only at the slope where SSE is at its lowest.",
        "Try a slope of −0.5, and read the sum. Large misses above and below the line cancel too.",
    ),
    ask.wrong(
        "SSE is lowest at a slope of 1, where each inch of the father's is passed on.",
        "Compare a slope of 1 with a slope of 0.5: the steeper line has the larger squares.",
    ),
    ask.wrong(
        "At the best slope, both the sum of the residuals and SSE are 0.",
        "SSE is 0 only if every point is on the line. Even the best line leaves some squares.",
    ),
    hints=["The sentence under the picture gives both sums. Watch each as you move the slope."],
)

# %% tags=["hidden"]
ten_x, ten_y = ten_sons()
ten = least_squares(ten_x, ten_y)
assert round(ten.ssr) + round(ten.sse) == round(ten.tss)
assert len(ten_x) == 10 and 0.45 < ten.b[1] < 0.6

# %% [markdown]
# The line with the lowest SSE is the **least squares** line, and a formula finds it. Measure each
# height from its mean (x̄ or ȳ). If tall fathers have tall sons, the two deviations tend to share
# their sign, so their products add up (Σ) to a positive number:
#
# $$b = \frac{\sum (x - \bar{x})(y - \bar{y})}{\sum (x - \bar{x})^2} \qquad\qquad a = \bar{y} - b\bar{x}$$
#
# Here it is for all {{ len(sons) }} sons.

# %%
x = sons["father"]
y = sons["height"]
x_deviation = x - x.mean()
y_deviation = y - y.mean()

# %%
b = (x_deviation * y_deviation).sum() / (x_deviation**2).sum()
a = y.mean() - b * x.mean()
[a, b]

# %% [markdown]
# ## The model behind the line
#
# Centimetres = 2.54 × inches is a **deterministic** model: x fixes y exactly. But fathers of one
# height have sons of many heights, so we need a **probabilistic** model, with an **error term** ε
# ("epsilon") for everything else that makes a son tall or short:
#
# $$y = \alpha + \beta x + \varepsilon \qquad\qquad E(y) = \alpha + \beta x$$
#
# The errors average 0, so the line gives E(y), the *expected value* or mean of y at each x. Greek
# letters describe the population, which we never see. The sample's a and b estimate α and β, and its
# residuals estimate the errors. (This α has nothing to do with the significance level.)

# %% tags=["illustration"]
figure, (left, right) = new_figure(
    "Three equally wide bell curves stand on the regression line, at fathers' heights of 64, 69 and "
    "74 inches. Beside them is one slightly wider bell for all sons together.",
    columns=2,
    size=(6.8, 3.6),
    sharey=True,
    width_ratios=[4, 1.2],
)
left.plot(x, y, "o", color=GREY, alpha=0.25, markersize=3, markeredgewidth=0)
left.plot([61, 79], a + b * np.array([61, 79]), color=BLUE)
left.text(79, a + b * 79 + 0.5, "Mean", color=BLUE, ha="right")
steps = np.linspace(-3, 3, 100)
for father in 64, 69, 74:
    heights, bulge = a + b * father + model.rmse * steps, 6 * stats.norm.pdf(steps)
    left.fill_betweenx(heights, father, father + bulge, color=ORANGE, alpha=0.5, linewidth=0)
    left.plot(father, a + b * father, "o", color=BLACK)
right.fill_betweenx(y.mean() + y.std() * steps, stats.norm.pdf(steps), color=GREEN, alpha=0.5)
left.set(title=f"Conditional: SD {model.rmse:.2f} at every x", xlabel="Father's height (inches)")
left.set_ylabel("Son's height (inches)")
right.set(title=f"Marginal: SD {y.std():.2f}", xlabel="All sons", xticks=[], xlim=(0, 1.08))
figure

# %% [markdown]
# The heights of all sons, ignoring their fathers, form the **marginal distribution**. The heights of
# sons whose fathers have one particular height form a **conditional distribution**. The model says
# that each conditional distribution is normal, has its mean on the line, and has the same SD, σ.
#
# We estimate σ from the residuals, as √(SSE/(n − 2)). It is n − 2 because the same data have already
# given us two numbers, a and b. JASP calls the result the **RMSE** (root mean square error).
# Think of it as the size of a typical miss, here in inches:

# %%
residuals = y - (a + b * x)
sse = (residuals**2).sum()
np.sqrt(sse / (len(sons) - 2))

# %% [markdown]
# ### Exercise: How far off might you be?
#
# About 95% of a normal distribution lies within two SDs of its mean. Take fathers of 74 inches.
# Between which two heights does the model put about 95% of their sons? Give `[lowest, highest]`, in
# inches.

# %%
centre = 38.259 + 0.448 * 74
usual_range = [centre - 2 * 2.42, centre + 2 * 2.42]
ask.number(
    "2.1-conditional-range",
    usual_range,
    decimals=1,
    tolerance=0.17,
    why="That is a span of almost ten inches. The father's height shifts your best guess, and "
    "leaves most of the uncertainty about any one son.",
    hints=["The conditional distribution has mean ŷ, and its SD is the RMSE."],
    mistakes=[
        (
            [centre - 2 * y.std(), centre + 2 * y.std()],
            "You used the marginal SD. Among sons of equally tall fathers, the SD is the RMSE.",
        ),
        ([centre - 2.42, centre + 2.42], "That is one SD to each side. Take two."),
        ([74 - 2 * 2.42, 74 + 2 * 2.42], "You centred on the father's height. Centre on ŷ."),
        (
            [y.mean() - 2 * y.std(), y.mean() + 2 * y.std()],
            "That is the range for all sons. Use what you know about the father.",
        ),
    ],
)

# %% tags=["hidden"]
assert round(model.rmse, 2) == 2.42

# %% [markdown]
# ## How much does the line explain?
#
# Without the father's height, your best guess for every son would be the mean, ȳ. Each son's
# distance from it has two parts: the part that the line predicts, and the residual. Here are the
# ten sons again, with their own line.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three panels of the same ten sons. Vertical lines run from the mean to each point (total), from "
    "the mean to the regression line (regression), and from that line to each point (residual).",
    columns=3,
    size=(6.8, 2.9),
    sharey=True,
)
parts = [
    (f"Total: y − ȳ\nTSS = {ten.tss:.0f}", ten_y.mean(), ten_y, GREEN),
    (f"Regression: ŷ − ȳ\nSSR = {ten.ssr:.0f}", ten_y.mean(), ten.predicted, BLUE),
    (f"Residual: y − ŷ\nSSE = {ten.sse:.0f}", ten.predicted, ten_y, ORANGE),
]
for panel, (title, start, end, colour) in zip(panels, parts, strict=True):
    panel.axhline(ten_y.mean(), color=GREY, linestyle="--", linewidth=1)
    panel.plot([64, 74], ten.predict([64, 74])[0], color=BLACK, linewidth=1)
    panel.vlines(ten_x, start, end, color=colour, linewidth=2.5)
    panel.plot(ten_x, ten_y, "o", color=BLACK, markersize=4)
    panel.set(title=title, xlabel="Father's height (inches)")
panels[0].text(64, ten_y.mean() + 0.3, "mean", color=GREY)
panels[0].set_ylabel("Son's height (inches)")
figure

# %% [markdown]
# Square the lengths in each panel and add them up. The **total sum of squares** splits exactly into
# the **regression sum of squares** and the sum of squared errors: TSS = SSR + SSE. The regression's
# share is **R²**, the proportion of the variance in y that the line explains:
#
# $$R^2 = \frac{\text{SSR}}{\text{TSS}} = \frac{\text{TSS} - \text{SSE}}{\text{TSS}}$$
#
# For all the sons:

# %%
tss = (y_deviation**2).sum()
(tss - sse) / tss

# %% [markdown]
# Fathers' heights explain {{ model.r2:.0% }} of the variance in their sons' heights. R² is 0 when the
# fitted line is horizontal, and 1 when every point lies on a sloping line. "Explain" only means
# "predict": R² says nothing about causes.
#
# ## The correlation is a slope too
#
# The size of b does not tell you how strong an association is, because b has units. Measure the
# sons in centimetres and it becomes 2.54 times as large. So measure both variables in their own
# standard deviations, $s_x$ and $s_y$. This **standardized slope** is free of units, and it is the
# correlation:
#
# $$r = b\,\frac{s_x}{s_y}$$

# %%
r = b * x.std() / y.std()
[r, r**2]

# %% [markdown]
# With one predictor, r² is R². A father who is 1 SD above the mean is predicted to have a son
# {{ r:.2f }} SD above the sons' mean. Unless the correlation is perfect, the prediction is, in SDs,
# less extreme than the predictor. This *regression to the mean* gave the method its name.
#
# ### Exercise: From slope to strength
#
# In a made-up study of students, sleep in hours is predicted from daily phone use in minutes:
# ŷ = 8.5 − 0.006x. The SD of phone use is 75 minutes, and that of sleep 0.9 hours. Give `[r, R²]`,
# with R² as a proportion.

# %%
correlation = -0.006 * 75 / 0.9
strength = [correlation, correlation**2]
ask.number(
    "2.1-slope-to-r",
    strength,
    why="The slope looked tiny only because a minute is a tiny unit. r has the sign of the slope, "
    "and R² has lost it.",
    hints=["Phone use is x, and sleep is y. Multiply b by the SD of x, and divide by that of y."],
    mistakes=[
        ([-correlation, correlation**2], "The line falls, so r is negative, like the slope."),
        (
            [correlation, -(correlation**2)],
            "A square is never negative. Python reads `-0.5**2` as −(0.5²): write `(-0.5)**2`.",
        ),
        ([-0.006 * 0.9 / 75, 0], "The SDs are upside down. The predictor's goes on top."),
    ],
)

# %% [markdown]
# ## Could the slope be zero?
#
# Even if β = 0 in the population, a sample's line will tilt a little by chance, and explain a little.
# The **F test** of H₀: β = 0 asks whether ours explains more than chance would.
#
# Divide each sum of squares by its degrees of freedom (df), which gives a *mean square*. The
# regression has 1 df, for its one slope, and the residuals have n − 2.
# If H₀ is true, the two mean squares are equally large on average, so an F near 1 is no surprise.
#
# $$F = \frac{\text{SSR}/1}{\text{SSE}/(n-2)}$$

# %%
((tss - sse) / 1) / (sse / (len(sons) - 2))

# %% tags=["illustration"]
figure, panel = new_figure(
    "The F distribution under the null hypothesis falls steeply from 0. Its top 5% begins at the "
    "critical value, just below 4. The sons' F is far off the scale to the right.",
    size=(6.8, 2.6),
)
critical = stats.f.isf(0.05, 1, len(sons) - 2)
grid, tail = np.linspace(0.05, 10, 400), np.linspace(critical, 10, 100)
panel.plot(grid, stats.f.pdf(grid, 1, len(sons) - 2), color=BLUE)
panel.fill_between(tail, stats.f.pdf(tail, 1, len(sons) - 2), color=RED, linewidth=0)
panel.vlines(critical, 0, 0.25, color=BLACK, linestyle="--", linewidth=1)
panel.text(critical, 0.26, f"Critical value: {critical:.2f}", ha="center")
panel.text(critical + 0.4, 0.045, "5% of samples", color=RED)
panel.text(10, 0.12, f"The sons: F = {model.f:.1f} →", ha="right")
panel.set(xlim=(0, 10), ylim=(0, 0.4), ylabel="Density")
panel.set_xlabel(f"F in samples of {len(sons)}, if H₀ is true")
figure

# %% [markdown]
# If H₀ is true, only 5% of samples give an F above the **critical value**. Ours is far beyond it, so
# we reject H₀, and write F(1, {{ len(sons) - 2 }}) = {{ model.f:.2f }}, {{ state_p(model.p) }}. (The
# test assumes independent cases, which brothers are not, so it is a little too confident here.
# [Lesson 4.4](../week4/4.4-residuals.ipynb) returns to this.) Smaller samples need a larger F:
#
# | Residual df | 5 | 10 | 20 | 50 | 100 |
# |:--|--:|--:|--:|--:|--:|
# | Critical F at .05, with one predictor | {{ " | ".join(format(stats.f.isf(0.05, 1, df), ".2f") for df in (5, 10, 20, 50, 100)) }} |
#
# ### Exercise: An F test by hand
#
# Another made-up study has one predictor and 12 participants. TSS is 200 and SSE is 140. Give
# `[R², F, critical value]`, with R² as a proportion.

# %%
ssr = 200 - 140
by_hand = [ssr / 200, (ssr / 1) / (140 / 10), 4.96]
ask.number(
    "2.1-f-by-hand",
    by_hand,
    why=f"F falls short of the critical value, so H₀ is not rejected ({state_p(stats.f.sf(by_hand[1], 1, 10))}). "
    "That does not show that the slope is 0. Twelve people are too few to tell even an R² of .30 "
    "from chance.",
    hints=["SSR is TSS − SSE.", "The residual df are n − 2. Use them for F and in the table."],
    mistakes=[
        ([0.7, by_hand[1], 4.96], "SSE/TSS is the share left *unexplained*. R² is the rest."),
        ([0.3, ssr / 140, 4.96], "You divided SSR by SSE. First divide SSE by its df."),
        ([0.3, ssr / 140 / 10, 4.96], "In F, put brackets around SSE divided by its df."),
        ([0.3, ssr / (140 / 11), 4.96], "You used n − 1 df. A line uses up two: n − 2."),
        ([0.3, ssr / (140 / 12), 4.96], "You divided SSE by n. Divide it by n − 2."),
        ([0.3, ssr / (200 / 10), 4.96], "You put TSS under the line in F. Use SSE."),
    ],
)

# %% tags=["hidden"]
assert round(stats.f.isf(0.05, 1, 10), 2) == by_hand[2] > by_hand[1]

# %% [markdown]
# ## All of it in one line
#
# `arms.regress` takes a **formula**, in quotes, and a table. The formula is `outcome ~ predictor`: read
# the `~` (a tilde) as "is predicted from".

# %%
fit = arms.regress("height ~ father", sons)
fit

# %% [markdown]
# JASP and SPSS print these three tables too.
#
# - **Model Summary** has R² and the RMSE. R is r without its sign.
# - **ANOVA** has SSR, SSE and TSS, in the rows Regression, Residual and Total, and the F test.
# - **Coefficients** has a and b under *Unstandardized (B)*, and r under *Standardized (β)*. Beware:
#   software uses β for the sample's standardized slope, and not for the population's slope.
#
# The next lesson covers the other columns. To use a number, ask for it by name: `fit.r2`, `fit.f`,
# `fit.p`. The last table is `fit.coefficients`, where the columns have short names.

# %%
fit.coefficients

# %% [markdown]
# `.loc["row", "column"]` picks one cell from a table:

# %%
fit.coefficients.loc["father", "b"]

# %% [markdown]
# ### Exercise: Mothers and daughters
#
# Run the regression that predicts the daughters' `height` from `mother`. Give its slope.

# %%
daughters = galton[galton["sex"] == "female"]  # given
daughters_fit = arms.regress("height ~ mother", daughters)
daughters_fit
slope = daughters_fit.coefficients.loc["mother", "b"]
ask.number(
    "2.1-daughters",
    slope,
    decimals=3,
    why=f"Mothers who differ by an inch have daughters who differ by {slope:.2f} inches on average.",
    hints=["Copy the line that made `fit`. Change the predictor and the table."],
    mistakes=[
        (
            arms.regress("mother ~ height", daughters).coefficients.loc["height", "b"],
            "You predicted the mother from the daughter. The outcome goes before the `~`.",
        ),
        (daughters_fit.r, "That is the standardized slope. Read the column Unstandardized (B)."),
        (
            daughters_fit.coefficients.loc["Intercept", "b"],
            "That is the intercept. Go one row down.",
        ),
        (
            arms.regress("height ~ mother", sons).coefficients.loc["mother", "b"],
            "You kept the table `sons`. Use `daughters`.",
        ),
        (
            arms.regress("height ~ father", daughters).coefficients.loc["father", "b"],
            "You kept `father` as the predictor. Use `mother`.",
        ),
    ],
)

# %% [markdown]
# ## Your turn: are older people calmer?
#
# In lesson 0.1's real survey, 2,800 people gave their `age` in years and answered personality questions.
# Their `neuroticism` score, from 1 to 6, says how easily they get upset.
#
# ### Exercise: Forty years apart
#
# Predict neuroticism from age. What is the predicted score at 60 minus the predicted score at 20?

# %%
survey = arms.load("bfi")  # given
survey_fit = arms.regress("neuroticism ~ age", survey)
survey_fit
difference = 40 * survey_fit.coefficients.loc["age", "b"]
ask.number(
    "2.1-forty-years",
    difference,
    tolerance=0.015,
    why="The intercept is in both predictions and drops out, which leaves 40 times the slope: about "
    "half a point lower at 60.",
    hints=["The slope is the difference for one year. How many years apart are these people?"],
    mistakes=[
        (-difference, "Mind the sign. The slope is negative, so the score at 60 is the lower one."),
        (difference / 40, "That is the difference for one year. These people are 40 years apart."),
        (-40 * survey_fit.r, "You used the standardized slope. For points per year, use B."),
        (survey_fit.predict(age=60).iloc[0, 0], "That is the score at 60. Subtract the one at 20."),
    ],
)

# %% [markdown]
# ### Exercise: What may you conclude?
#
# Which statements does your output support?

# %%
ask.choices(
    "2.1-conclusions",
    ask.right(
        "The slope is significant, yet age explains only about 1% of the variance.",
        f"F is {survey_fit.f:.1f} and R² is {survey_fit.r2:.3f}. In a sample this large, even a "
        "weak association stands out from chance.",
    ),
    ask.right(
        "Among people of one age, scores still have an SD of over a point.",
        f"The conditional SD is the RMSE, {survey_fit.rmse:.2f}: over twice the 40-year difference.",
    ),
    ask.wrong(
        "The intercept is the predicted score for a person of average age.",
        "It is the prediction at age 0, where there are no data. It only sets the line's level.",
    ),
    ask.wrong(
        "R is positive, so neuroticism is higher among older people.",
        "R is never negative. For the direction, look at the sign of the slope.",
    ),
    ask.wrong(
        "Growing older causes a person's neuroticism score to go down.",
        "Nobody was followed over time. The older people also grew up in other decades, and may "
        "have had other reasons to take the survey.",
    ),
    ask.wrong(
        "The p-value is below .001, so the association is a strong one.",
        "A p-value depends on the sample size too. For strength, look at r or R².",
    ),
    hints=["Look at R², the RMSE and the sign of B. Then think how the data were collected."],
)

# %% tags=["hidden"]
assert len(survey) == 2800 and survey_fit.p < 0.001 and round(survey_fit.r2, 2) == 0.01
assert survey_fit.rmse > 1 > -2 * difference and round(difference, 1) == -0.5

# %% [markdown]
# ## Recap
#
# - The model is y = α + βx + ε: at each x, y is normal around the line, with the same SD. The sample's
#   estimate of the line is ŷ = a + bx.
# - A **residual** is y − ŷ. **Least squares** makes the sum of their squares, SSE, as small as it can be.
# - TSS = SSR + SSE, and **R²** = SSR/TSS is the share of the variance explained.
# - The slope b has units. The standardized slope, **r** = b × (SD of x)/(SD of y), has none.
# - **F** is the regression mean square over the residual one. Above the critical value, reject β = 0.
#
# **Common mistakes**
#
# - Measuring a residual from the mean, or as predicted minus observed.
# - Thinking that a straight line means r = 0. A *horizontal* fitted line does, and a curve can have r = 0 too.
# - Judging strength by b or by p. The first depends on the units, and the second on the sample size.
#
# Next: [2.2 Several predictors](2.2-several-predictors.ipynb).
