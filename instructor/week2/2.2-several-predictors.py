# %% [markdown]
# # 2.2 Several predictors
#
# A son has two parents. **Once you know his father's height, what does his mother's add?**
# *Multiple regression* answers such questions by putting several predictors into one equation.
#
# In this lesson you will learn to:
#
# - say what a slope means when the other predictors are held constant;
# - read every number in the three regression tables, here and in JASP;
# - compare predictors, predict a new case and write up the result.
#
# It takes about 60 minutes, and builds on [2.1](2.1-one-predictor.ipynb).

# %%
import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
import numpy as np

from armshelpers import ask
from armshelpers.display import format_number, format_p
from armshelpers.plot.canvas import BLACK, BLUE, GREY, ORANGE, new_figure

# %% [markdown]
# ## Adding a predictor
#
# Each predictor gets a slope of its own, and their contributions are added up. This is the **additive
# model**:
#
# $$E(y) = \alpha + \beta_1 x_1 + \beta_2 x_2 \qquad\text{estimated by}\qquad \hat{y} = a + b_1 x_1 + b_2 x_2$$
#
# Least squares works as before: it picks the a, b₁ and b₂ that together give the lowest SSE. In a
# formula, `+` adds a predictor. Galton's 898 children come from only 197 families, and brothers are
# not independent, so the standard errors below are somewhat too small.

# %%
galton = arms.load("galton")
sons = galton[galton["sex"] == "male"]

# %%
fit = arms.regress("height ~ father + mother", sons)
fit

# %% tags=["hidden"]
rows = fit.coefficients
dad, mum = rows.loc["father"], rows.loc["mother"]
father_only = arms.regress("height ~ father", sons)
assert rows["b"].round(3).tolist() == [19.4, 0.412, 0.334] and fit.p < 0.001

# %% [markdown]
# Column B of the last table gives the prediction equation:
#
# $$\widehat{\text{height}} = 19.400 + 0.412 \times \text{father} + 0.334 \times \text{mother}$$
#
# The two slopes are **partial slopes**. Compare sons whose mothers are equally tall, and whose fathers differ by
# an inch: they differ by 0.412 inches on average. We say that the mother's height is **held constant**,
# or *controlled for*. `arms.plot.fitted` shows this by drawing the model for three heights of the mother:
# the mean (M), and one SD to either side.

# %%
arms.plot.fitted(fit, x="father", by="mother")

# %% [markdown]
# A taller mother lifts the whole line, and does not tilt it. That is what "additive" means: the model
# assumes one slope for the father, whatever the mother's height.
#
# ### Exercise: Two families
#
# One boy's father is 2 inches *taller* than another boy's, and his mother is 4 inches *shorter*. What is
# the first boy's predicted height minus the second's, in inches?

# %%
difference = 0.412 * 2 + 0.334 * -4
ask.number(
    "2.2-two-families",
    difference,
    tolerance=0.01,
    why="Each difference is multiplied by its own slope, and the two are added. The intercept is the "
    "same for both boys, so it drops out.",
    hints=["The father accounts for 2 times his slope. The mother's difference is −4."],
    mistakes=[
        (0.412 * 2 + 0.334 * 4, "The mother is shorter, so her part is subtracted."),
        (-difference, "That is the second boy minus the first. Turn it round."),
        (19.4 + difference, "Leave out the intercept: both boys have it, so it cancels."),
        (0.334 * 2 - 0.412 * 4, "You swapped the slopes. The father's is 0.412."),
        (dad["beta"] * 2 - mum["beta"] * 4, "You used β. For differences in inches, use B."),
    ],
)

# %% [markdown]
# ## The three tables
#
# **Model Summary: how well does the model predict?** The **multiple correlation, R**, is the
# correlation of the outcome with the model's predictions. It is never negative, so it shows no
# direction.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Sons' observed against predicted heights. With both parents as predictors, the predictions "
    "spread out further and follow the observed heights more closely than with the father alone.",
    columns=2,
    size=(6.8, 3.2),
    sharex=True,
    sharey=True,
)
for panel, title, each in zip(panels, ["Father", "Both parents"], [father_only, fit], strict=True):
    guesses = each.cases["predicted"]
    assert np.isclose(guesses.corr(sons["height"]), each.r)
    panel.plot(guesses, sons["height"], "o", color=BLUE, alpha=0.3, markersize=4, markeredgewidth=0)
    panel.plot([64, 75], [64, 75], color=BLACK, linewidth=1, label="Observed = predicted")
    panel.set(title=f"{title}: R = {each.r:.2f}", xlabel="Predicted height, ŷ (inches)")
panels[0].set_ylabel("Observed height, y (inches)")
figure.legend(handles=panel.lines[-1:], loc="outside lower center")
figure

# %% [markdown]
# **R²** is still the share of the variance explained. The mother's height raises it from
# {{ father_only.r2:.3f }} to {{ fit.r2:.3f }}.
#
# **ANOVA: does it predict better than chance?** F tests the H₀ that *all* the slopes are 0 in the
# population. With k predictors and n cases, the regression has k degrees of freedom and the residuals
# n − k − 1. Here F(2, {{ fit.n - 3 }}) = {{ fit.f:.2f }}, p {{ format_p(fit.p) }}. We conclude that at least
# one slope is not 0, but F does not say which. (With strongly correlated predictors, it can
# even happen that none is significant on its own.)
#
# **Coefficients: what does each predictor add to the others?** Follow the mother's row.
#
# | Column | Mother | Meaning |
# |:--|--:|:--|
# | B | {{ mum["b"]:.3f }} | her partial slope, in inches per inch |
# | Standard Error (SE) | {{ mum["se"]:.3f }} | how much B would vary from sample to sample |
# | β | {{ mum["beta"]:.3f }} | the same slope in SDs: B × (SD of x)/(SD of y) |
# | t | {{ mum["t"]:.3f }} | B/SE: how many standard errors B lies from 0, with n − k − 1 df |
# | p | {{ format_p(mum["p"]) }} | the test of H₀: her slope is 0, *with the father in the model* |
# | 95% CI | {{ mum["ci_low"]:.3f }} to {{ mum["ci_high"]:.3f }} | about B ± 2 SE; it excludes 0 exactly when p < .05 |
#
# ### Exercise: Fill in the gaps
#
# This made-up regression has 3 predictors and 44 cases.
#
# | ANOVA | Sum of Squares | df | Mean Square | F |
# |:--|--:|--:|--:|--:|
# | Regression | 90 | ? | ? | ? |
# | Residual | 240 | ? | ? | |
#
# One of its predictors has B = 0.60, SE = 0.40 and β = 0.20. Give `[F, t]`: the model's F, and that
# predictor's t.

# %%
f_value = (90 / 3) / (240 / (44 - 3 - 1))
f_and_t = [f_value, 0.60 / 0.40]
ask.number(
    "2.2-fill-the-gaps",
    f_and_t,
    why="The df are 3 and 40, so the mean squares are 30 and 6. This F is significant, while this B is "
    "less than two standard errors from 0. A significant F does not make every slope significant.",
    hints=[
        "The df are k and n − k − 1. A mean square is a sum of squares over its df.",
        "F is the regression's mean square over the residuals'. t is B over its SE.",
    ],
    mistakes=[
        ([90 / 240, 1.5], "You divided the sums of squares. First divide each by its df."),
        ([30 / (240 / 42), 1.5], "n − 2 is for one predictor. The residual df are n − k − 1."),
        ([30 / (240 / 41), 1.5], "The intercept uses up a df too: n − k − 1."),
        ([90 / 6, 1.5], "The regression has 3 df, so divide its sum of squares by 3."),
        ([f_value, 0.20 / 0.40], "F is right. But the SE belongs to B, so divide B by it, not β."),
    ],
)

# %% [markdown]
# ## What holding constant does
#
# The father's slope was {{ father_only.coefficients.loc["father", "b"]:.3f }} on its own, and is
# {{ dad["b"]:.3f }} beside the mother's. It changed little, because these parents' heights are
# hardly correlated (r = {{ sons["father"].corr(sons["mother"]):.2f }}).
#
# For correlated predictors, take real data on 102 Canadian occupations from around 1971: a
# `prestige` score from a survey, and the workers' average `education` (years) and `income`
# (dollars).

# %%
jobs = arms.load("prestige")
arms.regress("prestige ~ education", jobs).coefficients

# %% tags=["hidden"]
alone = arms.regress("prestige ~ education", jobs).coefficients.loc["education", "b"]
dollars = arms.regress("income ~ education", jobs).coefficients.loc["education", "b"]
assert len(jobs) == 102

# %% [markdown]
# A year more of education goes with {{ alone:.2f }} points more prestige. But jobs that take more
# education also pay better (r = {{ jobs["education"].corr(jobs["income"]):.2f }}).
#
# **Predict first:** among jobs that pay the same, will the slope of education be steeper or flatter than
# {{ alone:.2f }}? The solid line comes from the model with both predictors, fitted to all the jobs.
# Slide the band through the incomes to see what it predicts at each.

# %%
arms.explore.holding_constant()

# %% [markdown]
# ### Exercise: Jobs that pay the same
#
# What happens to the model's line as you hold income at higher and higher values?

# %%
ask.choice(
    "2.2-holding-constant",
    ask.right(
        "It moves up, and keeps one slope, which is flatter than the dashed line's.",
        "Going right along the dashed line, you also climb to better-paid jobs, so its slope takes "
        "some of the credit for income. Along the solid line, only education changes.",
    ),
    ask.wrong(
        "It moves up, and keeps one slope, which is the same as the dashed line's.",
        "That would happen if education and income were uncorrelated. Read the two slopes.",
    ),
    ask.wrong(
        "It moves up, and gets steeper, as education counts for more in well-paid jobs.",
        "An additive model cannot do that. It has one slope for education, at every income.",
    ),
    ask.wrong(
        "It stays where it is, because income has been taken out of the model.",
        "Income is held constant by putting it *in* the model. It sets the level of the line.",
    ),
    hints=["Compare the intercept and the two slopes at 2,000 and at 12,000 dollars."],
)

# %% [markdown]
# Here is the model behind the solid line.

# %%
jobs_fit = arms.regress("prestige ~ education + income", jobs)
jobs_fit.coefficients

# %% tags=["hidden"]
school, pay = jobs_fit.coefficients.loc["education"], jobs_fit.coefficients.loc["income"]
assert np.isclose(school["b"] + dollars * pay["b"], alone) and school["b"] < alone
assert round(school["beta"] / pay["beta"]) == 2

# %% [markdown]
# Where did the rest of education's slope go? A year more of education comes with {{ dollars:.0f }}
# dollars more income on average, and that much income goes with {{ dollars * pay["b"]:.2f }} points
# of prestige. Add those to the partial slope of {{ school["b"]:.2f }}, and you are back at
# {{ alone:.2f }}. Neither slope is wrong: they answer different questions.
# **A slope has its meaning only within its model**, and can shrink, grow or change sign when a
# correlated predictor joins it.
#
# Holding constant is arithmetic, not an experiment. Whatever we did not measure, such as a job's
# responsibility, is still mixed into these slopes. So say "predicts" or "goes with", not "causes".
#
# ## Which predictor is strongest?
#
# Income's B is tiny, but it is the difference for *one dollar*. Change the unit, and the ranking changes.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three bar charts of the same model. With income in dollars, education has by far the larger B. "
    "With income in ten thousands of dollars, income has. Standardized, education's slope is about "
    "twice income's.",
    columns=3,
    size=(6.8, 2.8),
)
versions = [
    ("Income in dollars", "B", [school["b"], pay["b"]], ["{:.2f}", "{:.4f}"]),
    ("In 10,000s of dollars", "B", [school["b"], 10_000 * pay["b"]], ["{:.2f}"] * 2),
    ("Both in SDs", "β", [school["beta"], pay["beta"]], ["{:.2f}"] * 2),
]
for panel, (title, symbol, slopes, forms) in zip(panels, versions, strict=True):
    bars = panel.bar(["education", "income"], slopes, color=[BLUE, ORANGE], width=0.6)
    panel.bar_label(bars, [form.format(each) for form, each in zip(forms, slopes, strict=True)])
    panel.set(title=title, ylabel=f"Slope ({symbol})", ylim=(0, 16 if symbol == "B" else 0.8))
panels[1].set_xlabel("Predictor")
figure

# %% [markdown]
# So compare the **standardized slopes, β**, and ignore their signs. With income held constant, one
# SD more education goes with {{ school["beta"]:.2f }} SD more prestige. That is about twice
# income's β. When predictors are
# correlated, β is no longer the correlation with y, and can even lie outside −1 to 1.
# `arms.plot.coefficients` draws the slopes with their intervals.

# %%
arms.plot.coefficients(jobs_fit, standardized=True)

# %% tags=["hidden"]
grades = arms.load("grades")
empty, exam = (arms.regress(f"grade ~ {terms}", grades) for terms in ("1", "hours + age + anxiety"))
exam_rows = exam.coefficients
assert exam_rows["b"].iloc[1:].idxmax() == "age" and exam_rows["beta"].abs().idxmax() == "hours"
assert exam.p < 0.001 and exam_rows.loc["anxiety", "p"] > 0.05 > exam_rows.loc["age", "p"]


def jasp_row(result, name):
    row = result.coefficients.loc[name]
    cells = [format_number(row[column]) for column in ("b", "se", "beta", "t")]
    return " | ".join([*cells, format_p(row["p"])])


# %% [markdown]
# **In JASP** the Model Summary and the Coefficients hold two models. The first, M₀ (H₀ in older
# versions), normally has only an intercept, so its R² is 0. Yours is M₁ (or H₁). JASP's list of
# *Covariates* is your numeric predictors, and its columns *Unstandardized* and *Standardized* are B and β.
#
# ### Exercise: Reading JASP's output
#
# Here, in JASP's layout, {{ exam.n }} simulated students' exam grades are predicted
# from weekly study hours, age and anxiety, with R² = {{ exam.r2:.3f }}, F(3, {{ exam.n - 4 }}) =
# {{ exam.f:.3f }}, p {{ format_p(exam.p) }}. Which statements are right?
#
# | Model | | Unstandardized | Standard Error | Standardized | t | p |
# |:--|:--|--:|--:|--:|--:|--:|
# | M₀ | (Intercept) | {{ jasp_row(empty, "Intercept") }} |
# | M₁ | (Intercept) | {{ jasp_row(exam, "Intercept") }} |
# | | hours | {{ jasp_row(exam, "hours") }} |
# | | age | {{ jasp_row(exam, "age") }} |
# | | anxiety | {{ jasp_row(exam, "anxiety") }} |

# %%
ask.choices(
    "2.2-reading-jasp",
    ask.right(
        "In this sample, study hours is the strongest predictor.",
        "It has the largest standardized slope. Age has a larger B, but years of age and hours a "
        "week are different units.",
    ),
    ask.right(
        f"At equal hours and anxiety, a student a year older is predicted to score "
        f"{exam_rows.loc['age', 'b']:.2f} higher.",
        "That is the unstandardized partial slope, with the other two predictors held constant.",
    ),
    ask.wrong(
        f"At equal age and anxiety, a student who studies an hour more is predicted to score "
        f"{exam_rows.loc['hours', 'beta']:.2f} higher.",
        "That number is β, in SDs per SD. For grade points per hour, read the Unstandardized column.",
    ),
    ask.wrong(
        f"The prediction equation with three predictors starts with {grades['grade'].mean():.2f}.",
        "That is the intercept of M₀, which is simply the mean grade. Use the rows of M₁.",
    ),
    ask.wrong(
        "The test of anxiety proves that its slope in the population is 0.",
        "A test that is not significant proves no such thing. Small slopes of either sign lie within "
        "two standard errors of this B.",
    ),
    ask.wrong(
        "F is significant, so each of the slopes differs from 0.",
        "F says only that at least one slope differs from 0. Look at anxiety's p.",
    ),
    hints=[
        "Use only M₁. Unstandardized is B, for predictions. Standardized is β, for comparisons."
    ],
)

# %% [markdown]
# ## R² and adjusted R²
#
# Why not add every predictor you have? The explorer starts with one real predictor of a simulated
# outcome, and adds columns of random numbers. It draws R² and a second measure, adjusted R².
#
# **Predict first:** what will pure noise do to R²? Try several samples, and several sample sizes.

# %%
arms.explore.noise_predictors()

# %% [markdown]
# ### Exercise: Adding noise
#
# Which statements does the explorer bear out?

# %%
ask.choices(
    "2.2-noise",
    ask.right(
        "R² never goes down when a noise predictor is added.",
        "Least squares could give the newcomer a slope of 0 and keep the old SSE. Any chance "
        "pattern lets it do better than that.",
    ),
    ask.right(
        "Noise inflates R² far more with 30 people than with 300.",
        "A noise predictor soaks up, on average, one residual df's share of what was left "
        "unexplained. In a small sample that share is large.",
    ),
    ask.wrong(
        "Adjusted R² goes down with every noise predictor that is added.",
        "It wanders up and down. It corrects for the *average* gain from noise, and some noise "
        "predictors are luckier than that.",
    ),
    ask.wrong(
        "Adjusted R² always stays between 0 and 1, as R² does.",
        "Try 20 noise predictors and 30 people, in sample 2. It is negative when the predictors "
        "do worse than noise does on average.",
    ),
    hints=["Set the noise predictors to 20. Then step through the samples, and the sample sizes."],
)

# %% tags=["hidden"]
assert "adjusted R² is -" in arms.explore.noise_predictors().read(noise=20, sample=2)

# %% [markdown]
# R² describes the very sample that the slopes were tuned to, so it tends to overstate what they
# explain in the population. **Adjusted R²** enlarges the unexplained share to make up for that:
#
# $$R^2_\text{adj} = 1 - (1 - R^2)\,\frac{n - 1}{n - k - 1}$$
#
# With {{ fit.n }} sons (`fit.n`) and two predictors, it hardly matters:

# %%
1 - (1 - fit.r2) * (fit.n - 1) / (fit.n - 2 - 1)

# %% [markdown]
# ### Exercise: An impressive R²?
#
# A made-up thesis predicts burnout in 25 nurses from 10 questionnaire scores, and reports R² = .45. What
# is the adjusted R², as a proportion?

# %%
adjusted = 1 - (1 - 0.45) * (25 - 1) / (25 - 10 - 1)
ask.number(
    "2.2-adjusted",
    adjusted,
    decimals=3,
    proportion=True,
    why=f"Almost nothing is left. With 25 people, ten columns of pure noise give an R² of "
    f"k/(n − 1) = {10 / 24:.2f} on average.",
    hints=["Copy the line above, with R² = 0.45, n = 25 and k = 10."],
    mistakes=[
        (1 - adjusted, "That is the adjusted *unexplained* share. Subtract it from 1."),
        (1 - 0.55 * 24 / 15, "You divided by n − k. The residual df are n − k − 1."),
        (1 - 0.55 * 24 / 22, "You kept k = 2 from the sons. This model has 10 predictors."),
        (1 - (1 - 0.45**2) * 24 / 14, "You squared .45, but it is R² already."),
    ],
)

# %% [markdown]
# ## Predicting a new case
#
# Give `fit.predict` a value for each predictor. It fills in the equation, and adds two 95% intervals.
# The row is labelled 0, without quotes, so `.loc[0, "predicted"]` picks out the prediction.

# %%
fit.predict(father=74, mother=64)

# %% tags=["illustration"]
figure, panel = new_figure(
    "Predicted height against the father's height, for a mother of 64 inches. The confidence band for "
    "the mean is narrow. The prediction band for one son is about nine inches wide.",
    size=(6.8, 3.4),
)
fathers = np.linspace(62, 78.5, 50)
band = fit.predict(father=fathers, mother=64)
near = sons[(sons["mother"] - 64).abs() <= 1]
panel.fill_between(
    fathers,
    band["pi_low"],
    band["pi_high"],
    color=ORANGE,
    alpha=0.2,
    linewidth=0,
    label="Prediction interval: one son",
)
panel.plot(fathers, band[["pi_low", "pi_high"]], "--", color=ORANGE, linewidth=1)
panel.plot(near["father"], near["height"], "o", color=GREY, markersize=3, alpha=0.6)
panel.fill_between(
    fathers,
    band["ci_low"],
    band["ci_high"],
    color=BLUE,
    alpha=0.4,
    linewidth=0,
    label="Confidence interval: the mean",
)
panel.plot(fathers, band["predicted"], color=BLUE, linewidth=1)
panel.set(xlabel="Father's height (inches)", ylabel="Son's height (inches)")
panel.set_title("For a mother of 64 inches (dots: mothers of 63 to 65)")
figure.legend(loc="outside lower center", ncols=2)
assert round((band["pi_high"] - band["pi_low"]).mean()) == 9
figure

# %% [markdown]
# The **confidence interval** (`ci`) is for the *mean* height of all sons of such parents, and more
# data would shrink it towards nothing. The **prediction interval** (`pi`) is for *one* son. It also
# has to cover how much sons vary around that mean, so it stays wide. Trust neither far outside the
# range of the data.
#
# ## Writing it up
#
# An APA-style report gives the model first (F with both df, p and R²), and then each slope with its
# interval and test. `arms.report` writes a draft.

# %%
arms.report(jobs_fit)

# %% [markdown]
# Then say who or what was measured, and put the slopes into real units: "Among occupations with the
# same education, 1,000 dollars more income went with {{ 1000 * pay["b"]:.1f }} points more
# prestige."
#
# ## Your turn: two admission tests
#
# In a real online survey, 700 people reported their scores on two American admission tests: `act`
# runs from 1 to 36, the SAT's verbal and quantitative parts (`satv`, `satq`) from 200 to 800, and
# `age` is in years.
#
# ### Exercise: The strongest of three
#
# Predict `act` from `satv`, `satq` and `age`. Find the strongest predictor in this sample, and give the
# coefficient by which you ranked it first.

# %%
scores = arms.load("sat_act")  # given
act_fit = arms.regress("act ~ satv + satq + age", scores)
act_fit
strongest = act_fit.coefficients.loc["satq", "beta"]
ask.number(
    "2.2-strongest",
    strongest,
    decimals=3,
    why="The quantitative score has the largest β, though its lead could be chance. Age has "
    "the largest B and the smallest β: a year is a much bigger step than one SAT point.",
    hints=["Join the three predictors with `+`.", "Which column is free of units?"],
    mistakes=[
        (
            act_fit.coefficients.loc["age", "b"],
            "That is the largest B, but B depends on the units.",
        ),
        (act_fit.coefficients.loc["satq", "b"], "Right predictor, but that is its B. Give its β."),
        (act_fit.coefficients.loc["satq", "t"], "That is t, which tests the slope. Give β."),
        (act_fit.coefficients.loc["age", "beta"], "That is the β of age. Two others are larger."),
        (arms.regress("act ~ satq", scores).r, "That is `satq` alone. Put all three in one model."),
    ],
)

# %% tags=["hidden"]
act_slopes, older = act_fit.coefficients.iloc[1:], act_fit.coefficients.loc["age"]
assert act_fit.p < 0.001 and older["ci_low"] > 0 and format_p(act_fit.r2) == ".421"
assert act_slopes["beta"].sort_values().index.tolist() == ["age", "satv", "satq"]
assert act_slopes["b"].idxmax() == "age" and len(scores) == 700
tests = scores.dropna(subset="satq")
verbal, quantitative = (tests[name] / tests[name].std() for name in ("satv", "satq"))
contrasts = tests.assign(both=quantitative + verbal, lead=quantitative - verbal)
assert arms.regress("act ~ both + lead + age", contrasts).coefficients.loc["lead", "p"] > 0.05

# %% [markdown]
# ### Exercise: One person's score
#
# A 20-year-old scored 500 on the verbal part and 600 on the quantitative part. Use `act_fit` to find the
# 95% interval for this person's ACT score. Give `[lower limit, upper limit]`.

# %%
forecast = act_fit.predict(satv=500, satq=600, age=20)
forecast
limits = [forecast.loc[0, "pi_low"], forecast.loc[0, "pi_high"]]
ask.number(
    "2.2-one-person",
    limits,
    decimals=1,
    why=f"One person calls for the prediction interval. The model explains {act_fit.r2:.0%} of the "
    f"variance, and still leaves a range of {limits[1] - limits[0]:.0f} points.",
    hints=[
        "Call `act_fit.predict`, naming all three predictors. Is this about a mean or a person?"
    ],
    mistakes=[
        (
            forecast.loc[0, ["ci_low", "ci_high"]].tolist(),
            "That interval is for the mean of all such people. One person varies much more.",
        ),
        (
            act_fit.predict(satv=600, satq=500, age=20).loc[0, ["pi_low", "pi_high"]].tolist(),
            "You swapped the two scores. `satv` is the verbal part.",
        ),
    ],
)

# %% [markdown]
# ### Exercise: Check a write-up
#
# Check these sentences against the tables of `act_fit`. Which could go into a report as they stand?

# %%
ask.choices(
    "2.2-write-up",
    ask.right(
        f"The model was significant, F(3, {act_fit.n - 4}) = {act_fit.f:.2f}, p < .001, "
        f"R² = {format_p(act_fit.r2)[:3]}.",
        "It gives both df: 3 predictors, and n − k − 1 for the people with all their scores.",
    ),
    ask.right(
        f"At equal SAT scores, older people reported higher ACT scores, B = {older['b']:.2f}, "
        f"95% CI [{older['ci_low']:.2f}, {older['ci_high']:.2f}].",
        "It says what was held constant, gives an interval and claims no cause.",
    ),
    ask.wrong(
        f"The model was significant, F(3, {len(scores) - 4}) = {act_fit.f:.2f}, p < .001, "
        f"R² = {format_p(act_fit.r2)[:3]}.",
        f"Check the df. {len(scores) - act_fit.n} people lack a score and were left out, so n is "
        f"{act_fit.n}.",
    ),
    ask.wrong(
        f"The three predictors together explained {act_fit.r:.0%} of the variance in ACT scores.",
        "That is R. The share of the variance is R².",
    ),
    ask.wrong(
        f"At equal SAT scores, growing older raised people's ACT scores, B = {older['b']:.2f}, "
        f"95% CI [{older['ci_low']:.2f}, {older['ci_high']:.2f}].",
        "The numbers are right, but “raised” claims a cause, which a survey cannot show.",
    ),
    hints=["Check the df in the ANOVA table, R against R², and the verbs."],
)

# %% [markdown]
# ## Recap
#
# - A **partial slope** compares cases that are equal on the other predictors.
# - **R** is the correlation of y with ŷ. **F** tests all the slopes at once, and **t** = B/SE tests one,
#   given the others.
# - Use **B** to predict and to explain in real units, and **β** to compare predictors.
# - R² rises even with noise. **Adjusted R²** corrects for the number of predictors.
# - A confidence interval is for a mean, and the wider **prediction interval** for one new case.
#
# **Common mistakes**
#
# - Ranking predictors by B, or reading a direction from R.
# - Leaving out "with the other predictors held constant", or taking it to prove a cause.
# - Concluding from a significant F that some coefficient must be significant.
# - Reading "not significant" as "no effect".
#
# Next: [2.3 Bayesian regression](2.3-bayesian-regression.ipynb).
