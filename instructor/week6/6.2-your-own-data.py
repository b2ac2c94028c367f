# %% [markdown]
# # 6.2 Your own data
#
# Your participants have answered, the file is on your computer, and your supervisor would like a
# results section. **How do you get from that file to an analysis that you can defend?**
#
# This notebook is a template. With it you can:
#
# - read a file and check it;
# - check the assumptions of a regression, and run it both ways;
# - draft the write-up, and find the same tables in JASP, SPSS, R or statsmodels.
#
# It takes about 45 minutes, and builds on [2.3](../week2/2.3-bayesian-regression.ipynb) and
# [4.4](../week4/4.4-residuals.ipynb). Run it once as it stands, on a simulated survey about sleep and
# wellbeing. Then, for your own data:
#
# 1. Make a copy with **File > Save Notebook As**, and put your data file in the same folder.
# 2. Choose **Kernel > Restart Kernel and Clear Outputs of All Cells**, so that none of the example's
#    results are left.
# 3. Work down, and change the **two cells marked CHANGE THIS**: the file in step 1, and the formula in
#    step 3.
#
# > **In the example.** Indented remarks like this one are about the simulated survey only. They do not
# > change with your data, so delete them from your copy.
#
# The template is for a continuous outcome, with one row per person. A yes/no outcome, repeated measures
# or pupils within classes need models beyond this course.

# %%
import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
import numpy as np

from armshelpers import ask
from armshelpers.plot.canvas import BLACK, BLUE, GREY, ORANGE, RED, new_figure

# %% [markdown]
# ## Step 1: Read the file
#
# `arms.read` opens CSV, Excel and SPSS files, and never changes them. **Start with your file's name
# alone**, as in `data = arms.read("thesis.xlsx")`, and remove the example's other arguments. Where a
# file can be read in two ways, `arms.read` stops and spells out what to add. Add it, and run the cell
# again.

# %%
# CHANGE THIS: your file.
data = arms.read("example-survey.csv", replace={"gender": {"male": "Male"}}, missing=[-99])
data.head()

# %% [markdown]
# > **In the example** it stopped twice. The column `gender` had both `Male` and `male`, which would have
# > made three groups, and `stress` had −99 for "no answer".
#
# Do any further preparation in that same cell, below `arms.read`, and never by hand in the file. The
# cell is then a record of what you did. With your own names in them, these lines cover most needs:
#
# | To | Write |
# |:--|:--|
# | Shorten a column's name | `data = data.rename(columns={"How old are you?": "age"})` |
# | Keep only people known to be adults | `data = data[data["age"] >= 18].copy()` |
# | Drop a row, such as a double entry | `data = data.drop(17)` |
# | Correct one value (`None` makes it missing) | `data.loc[17, "age"] = 21` |
# | Turn words into scores (any that you omit become missing) | `data["q1"] = data["q1"].map({"Never": 1, "Sometimes": 2, "Often": 3})` |
# | Reverse a 1-to-5 item | `data["q2r"] = 6 - data["q2"]` |
# | Average items (missing if any item is) | `data["anxiety"] = (data["q1"] + data["q2r"] + data["q3"]) / 3` |
#
# The 17 is a row label: the bold number at the left. It differs from the row number in your spreadsheet
# and in `arms.read`'s messages, so look at `data.loc[[17]]` first.
#
# Labelled items in an SPSS file arrive as groups. To calculate with them, add
# `numbers=["q1", "q2", "q3"]` to `arms.read`. A Qualtrics export still holds its previews and unfinished
# responses, so decide which rows to keep.
#
# ## Step 2: Look at the data

# %%
arms.describe(data)

# %% [markdown]
# Hold these tables against your questionnaire:
#
# - Does **Valid** plus **Missing** equal your number of participants?
# - Is every **minimum and maximum** possible? `arms.read` questions a far-off code such as −99, but a 9
#   on a scale from 1 to 7 gets past it, and so does an age of 221.
# - Is each column **the right kind**? Scores belong under Descriptive Statistics, and groups under
#   Frequencies, each spelt one way.
#
# > **In the example**, three unnoticed codes would have done this. (Delete the picture too.)

# %% tags=["illustration"]
figure, panels = new_figure(
    "Wellbeing against stress in the simulated survey. With three codes of −99 read as scores, the "
    "fitted line is almost flat. With them set to missing, it falls clearly.",
    columns=2,
    size=(6.8, 2.8),
    sharey=True,
)
coded = data.fillna({"stress": -99})
for panel, table, title in zip(
    panels, [coded, data], ["−99 as a score", "−99 as missing"], strict=True
):
    line = arms.regress("wellbeing ~ stress", table)
    ends = [table["stress"].min(), table["stress"].max()]
    codes = table[table["stress"] == -99]
    panel.plot(data["stress"], data["wellbeing"], "o", color=BLUE, ms=4, alpha=0.6, mew=0)
    panel.plot(codes["stress"], codes["wellbeing"], "D", color=RED)
    panel.plot(ends, line.predict(stress=ends)["predicted"], color=BLACK)
    slope = line.coefficients.loc["stress", "b"]
    panel.set(xlabel="Stress", title=f"{title}: B = {slope:.3f}".replace("-", "−"))
panels[0].set_ylabel("Wellbeing (simulated)")
assert (coded["stress"] == -99).sum() == 3 and arms.regress("wellbeing ~ stress", coded).p > 0.05
assert slope < 0 and line.p < 0.001
figure

# %% [markdown]
# ## Step 3: State the model
#
# Take the model from your research question or preregistration, and not from the correlations that you
# have just seen. The outcome goes before the `~`, and the predictors after it.
#
# | For | Write | See |
# |:--|:--|:--|
# | Groups stored as words | `y ~ condition` | [3.1](../week3/3.1-dummies.ipynb) |
# | Groups stored as 1, 2, 3 | `y ~ C(condition)` | [3.1](../week3/3.1-dummies.ipynb) |
# | Another reference group | `y ~ C(condition, reference='control')` | [3.1](../week3/3.1-dummies.ipynb) |
# | Slopes that differ between groups | `y ~ center(x) * condition` | [3.2](../week3/3.2-rescaling-and-centring.ipynb) |
# | A curve | `y ~ center(x) + center(x)^2` | [3.3](../week3/3.3-curves.ipynb) |

# %%
# CHANGE THIS: your outcome and predictors.
formula = "wellbeing ~ sleep + stress + age + gender"

# %% [markdown]
# Nothing below needs changing. The next cell fits the model. `fit.design.data` holds just the model's
# variables, for the people who have all of them, so this describes the sample that you analyse. (Ignore
# the mean of any group codes.)

# %%
fit = arms.regress(formula, data)
arms.describe(fit.design.data)

# %% [markdown]
# If many people have dropped out since step 2, find the column that is responsible, and ask whether those
# who skipped it differ from the rest.
#
# ## Step 4: Check the assumptions
#
# Do this before you look at any p-value, so that the result cannot steer your decisions.

# %%
arms.assumptions(fit)

# %% [markdown]
# | If you see | Consider | See |
# |:--|:--|:--|
# | A bend | Adding a square, or taking a log | [3.3](../week3/3.3-curves.ipynb), [4.1](../week4/4.1-look-first.ipynb) |
# | An outlier | Correcting an error; otherwise reporting with and without | [4.2](../week4/4.2-outliers.ipynb) |
# | A Cook's distance of ∞ | Someone is alone in their group: merge it with another, or leave it out and say so | [3.1](../week3/3.1-dummies.ipynb) |
# | A high VIF | Dropping, combining or re-expressing predictors | [4.3](../week4/4.3-multicollinearity.ipynb) |
# | A fan, or skewed residuals | Transforming the outcome, or the intervals of `fit.bootstrap()` | [4.4](../week4/4.4-residuals.ipynb) |
#
# Whatever the verdicts, look up the person with the most influence. `.idxmax()` gives the row label of a
# column's largest value, and `.dropna()` passes over anyone who is alone in a group.

# %%
most_influential = fit.cases.dropna()["cooks_distance"].idxmax()
data.loc[[most_influential]]

# %% tags=["hidden"]
assert arms.assumptions(fit).table["status"].tolist()[:5] == ["No sign of trouble"] * 5

# %% [markdown]
# Someone always comes first, so that is no reason to exclude them. Just check that the values make sense.
#
# > **In the example** no check shows trouble, and the largest Cook's distance is only
# > {{ fit.cases["cooks_distance"].max():.2f }}.
#
# ## Step 5: The frequentist analysis

# %%
fit

# %% [markdown]
# Each B is the difference in the predicted outcome per unit of its predictor, holding the others
# constant. A dummy's B is a difference from the reference group. (With an interaction or a square, a
# variable's own B applies where the other part of the product is 0.) Read the intervals as well as the
# p-values: does an interval still include a slope large enough to matter?
#
# Do the conclusions hang on one person? Here are the coefficients without the most influential one.

# %%
without_one = arms.regress(formula, data.drop(most_influential))
without_one.coefficients

# %% tags=["hidden"]
slopes = fit.coefficients.iloc[1:]
for each in fit, without_one:
    assert (each.coefficients["p"].iloc[1:] < 0.05).tolist() == [True, True, False, False]

# %% [markdown]
# > **In the example** an extra hour of sleep goes with {{ slopes.loc["sleep", "b"]:.2f }} points more
# > wellbeing, and an extra point of stress with {{ -slopes.loc["stress", "b"]:.2f }} points less. Both are
# > significant, with or without that person. Age and gender are not.
#
# ## Step 6: The Bayesian analysis

# %%
post = arms.bayes_regress(formula, data)
post

# %% [markdown]
# The first table says which sets of predictors the data support, and the second sums that up for each
# predictor. An inclusion BF above 3 is evidence for including it, and one below 1/3 is evidence for
# leaving it out. In between, by that convention, the data cannot tell.
#
# Bayes factors depend on the prior, so repeat the analysis with one twice as wide, and compare the column
# `bf_inclusion` with the table above.

# %%
wider = arms.bayes_regress(formula, data, r_scale=0.707)
wider.coefficients

# %% tags=["hidden"]
default_bf, wider_bf = (each.coefficients["bf_inclusion"] for each in (post, wider))
assert default_bf["sleep"] > 10 > wider_bf["sleep"] > 3 and wider_bf["stress"] > 10
assert all(1 / 3 < bf[name] < 1 for bf in (default_bf, wider_bf) for name in bf.index[3:])

# %% [markdown]
# Now both analyses in one picture. The Bayesian estimates are usually nearer to 0, because the prior
# shrinks them and they average over models that leave the predictor out. For that last reason a
# credible interval can also end at exactly 0.

# %%
arms.plot.coefficients(fit, post, standardized=True)

# %% [markdown]
# > **In the example** sleep and stress are supported under both priors, although the BF for sleep
# > slips from "strong" ({{ default_bf["sleep"]:.1f }}) to "moderate" ({{ wider_bf["sleep"]:.1f }}).
# > The BFs for age and gender stay between 1/3 and 3.
#
# ### Exercise: A disappointing predictor
#
# In a made-up thesis, the main predictor has p = .21. Its inclusion BF is 0.6, and 0.4 with the wider
# prior. What should the student conclude?

# %%
ask.choice(
    "6.2-disappointing-predictor",
    ask.right(
        "These data do not settle whether the predictor is related to the outcome.",
        "Both Bayes factors lie between 1/3 and 3. Report the B with its interval, so that readers see "
        "which slopes are still plausible.",
    ),
    ask.wrong(
        "Both analyses show that the predictor is unrelated to the outcome.",
        "A non-significant p does not show that, and these Bayes factors lean that way only slightly.",
    ),
    ask.wrong(
        "There is a 21% probability that the predictor is unrelated to the outcome.",
        "A p-value is a tail probability of the data given H₀, and not the probability of H₀.",
    ),
    ask.wrong(
        "A still wider prior takes the BF below 1/3, so that is the one to report.",
        "A wide enough prior favours H₀ whatever the data. Choosing the prior by its result is as bad "
        "as p-hacking.",
    ),
    hints=["Is this evidence of absence, or absence of evidence?"],
)

# %% [markdown]
# ## Step 7: Write it up
#
# These two paragraphs are first drafts in APA style. Replace the column names by words and units.

# %%
arms.report(fit)

# %%
arms.report(post)

# %% [markdown]
# Then add what only you know:
#
# - who took part, and who was left out and why;
# - every correction, recoding and scale score from step 1;
# - which assumptions you checked, what you saw, and why the cases are independent;
# - whether the conclusions held without the most influential case, and with the wider prior;
# - which analyses were planned, and which you thought of after seeing the data.
#
# Write "is associated with" unless you assigned the predictor at random. If your question is what a block
# of predictors adds, continue with [5.2](../week5/5.2-hierarchical-regression.ipynb); for mediation, see
# [5.4](../week5/5.4-partial-correlation-and-mediation.ipynb). Before you copy any number, choose
# **Kernel > Restart Kernel and Run All Cells**.
#
# ## The same tables in other programs
#
# Your supervisor may use something else. Give them the prepared data, so that you both analyse the same
# numbers: `data.to_csv("prepared.csv", index=False)` writes a new file. The JASP and SPSS entries follow
# published descriptions, and menus move between versions.
#
# ### JASP and SPSS
#
# | For | JASP | SPSS |
# |:--|:--|:--|
# | Descriptives | Descriptives | Analyze > Descriptive Statistics > Descriptives |
# | Model summary, ANOVA, coefficients | Regression > Classical > Linear Regression | Analyze > Regression > Linear |
# | *In that analysis:* | | |
# | Groups as predictors | Put them under Factors | Make 0/1 dummies first |
# | Intervals for B | Statistics > Confidence intervals | Statistics > Confidence intervals |
# | Tolerance and VIF | Statistics > Tolerance and VIF | Statistics > Collinearity diagnostics |
# | Outliers | Statistics > Casewise diagnostics | Save > Studentized, Cook's, Leverage values |
# | Residual plot | Plots > Residuals vs. predicted | Plots: \*ZRESID as Y, \*ZPRED as X |
# | Nested steps | Set them under Model; Statistics > R squared change, F change | One block per step, with Next; Statistics > R squared change |
# | *A separate analysis:* | | |
# | Bayesian regression | Regression > Bayesian > Linear Regression; tick Posterior summary | Analyze > Bayesian Statistics > Linear Regression (needs Advanced Statistics) |
#
# ### R and statsmodels
#
# Here `m` is the fitted model, and `m0` a smaller one fitted to the same rows. statsmodels is a Python
# package that you install separately. Start with `import statsmodels.api as sm` and
# `import statsmodels.formula.api as smf`. In R, `car` and `BayesFactor` are separate packages too.
#
# | For | R | statsmodels |
# |:--|:--|:--|
# | The model | `m <- lm(y ~ a + b, data)` | `m = smf.ols("y ~ a + b", data).fit()` |
# | R², F, coefficients | `summary(m)`, `confint(m)` | `m.summary()` |
# | Sums of squares | `anova(m)` | `sm.stats.anova_lm(m)` |
# | Outliers | `rstandard(m)`, `hatvalues(m)`, `cooks.distance(m)` | `m.get_influence().summary_frame()` |
# | VIF | `car::vif(m)` | `variance_inflation_factor(m.model.exog, 1)`, from `statsmodels.stats.outliers_influence`; 1 is a place in `m.model.exog_names`, which counts from 0 and puts groups first |
# | Nested steps | `anova(m0, m)` | `sm.stats.anova_lm(m0, m)` |
# | Prediction interval | `predict(m, new, interval = "prediction")` | `m.get_prediction(new).summary_frame()` |
# | Bayes factors | `BayesFactor::regressionBF(y ~ a + b, data)` | Not offered |
#
# ### When the numbers differ
#
# With the same rows and reference groups, B, its standard error, t, p, R² and the model's F agree in all of
# them. So if those differ, compare N first. Other differences are conventions:
#
# | What | In this course | Elsewhere |
# |:--|:--|:--|
# | RMSE | √(SSE/df) | The same number is SPSS's "Std. Error of the Estimate" and R's "Residual standard error" |
# | β | Given for dummies too | JASP gives none for factors. The summaries of R and statsmodels give none at all |
# | Standardized residual | Corrected for leverage, as in JASP and R | SPSS calls ours "Studentized". Its "Standardized" is residual/RMSE. In statsmodels ours is `standard_resid` |
# | Leverage | Averages (k + 1)/n | SPSS saves a centred leverage: ours minus 1/n |
# | VIF with three or more groups | Scaled so that the limit of 10 holds | JASP prints the square root of ours, as does the last column of `car::vif` |
# | Sums of squares per term | Type 3, unless you ask | `anova` and `anova_lm` are sequential (type 1), and statsmodels puts groups first |
# | AIC and BIC | Count σ as a parameter, as R's `AIC` and `BIC` do | statsmodels's AIC is 2 lower, and its BIC ln(n) lower. Differences between models are the same |
# | A square | `x^2` | Write `I(x^2)` in R and `I(x**2)` in statsmodels. Without `I()`, both silently fit plain `x` |
# | Missing values in nested steps | `arms.compare` refits to the shared rows | In R and statsmodels, drop incomplete rows first. statsmodels gives a wrong F if you forget |
# | BF₁₀ | Against the null model | JASP compares with the best model until you choose "Compare to null model" |
# | Groups in a Bayesian regression | Enter as one term | JASP and `regressionBF` take numbers only, so make dummies. Each then counts as a predictor of its own |
# | Posterior summary | Averaged over models, without sampling | JASP approximates the SDs, simulates the intervals and centres the intercept. SPSS estimates the one model that you specify |
#
# The difference in residuals matters most, because it can decide whether a case is flagged. Ours is
# SPSS's "Standardized" one divided by √(1 − leverage), so the two differ most for the cases that can
# move the line.

# %% tags=["illustration"]
figure, panel = new_figure(
    "A residual of 2.5 RMSEs at rising leverage. SPSS's standardized residual stays at 2.5. Ours rises, "
    "and passes the limit of 3.3 at a leverage a little above 0.4.",
    size=(6.8, 2.8),
)
leverages = np.linspace(0, 0.6, 61)
panel.plot(leverages, 2.5 / np.sqrt(1 - leverages), color=BLUE, label="This course, JASP and R")
panel.plot(leverages, 2.5 + 0 * leverages, "--", color=ORANGE, label="SPSS's “Standardized”")
panel.axhline(3.3, color=GREY, ls=":", lw=1.5, label="The limit of 3.3")
panel.set(xlabel="Leverage", ylabel="Standardized residual", xlim=(0, 0.6), ylim=(2.2, 4.3))
panel.set_title("A case that lies 2.5 RMSEs above its prediction")
panel.legend(loc="upper left")
assert 0.4 < 1 - (2.5 / 3.3) ** 2 < 0.45
figure

# %% [markdown]
# ### Exercise: Your supervisor's output
#
# In a made-up study of 25 people, SPSS gives one case a "Standardized" residual of 2.80 and a centred
# leverage of 0.32. What standardized residual would `fit.cases` show? `** 0.5` takes a square root.

# %%
our_residual = 2.80 / (1 - (0.32 + 1 / 25)) ** 0.5
ask.number(
    "6.2-supervisors-output",
    our_residual,
    why="So you would flag this case and your supervisor would not, from the same model. Say in your "
    "report which kind of residual you used.",
    hints=["First add 1/n to get our leverage. Then divide the residual by √(1 − leverage)."],
    mistakes=[
        (2.8 / np.sqrt(1 - 0.32), "You used the centred leverage. Add 1/n to it first."),
        (2.8 / np.sqrt(1 - 0.32 + 1 / 25), "You took 1/n off the leverage. Add it, in brackets."),
        (2.8 * np.sqrt(1 - 0.36), "You multiplied by √(1 − leverage). Divide by it."),
        (2.8 / (1 - 0.36), "Take the square root of 1 − leverage."),
    ],
)

# %% [markdown]
# ## Recap
#
# - Leave the file as it is, and prepare the data in code.
# - Look at the data, state the model and check its assumptions before you read the results.
# - Report both analyses, and whether they survive dropping a case or widening the prior.
# - When programs disagree, compare the rows, then the reference groups, then the conventions.
#
# **Common mistakes**
#
# - Analysing a missing-value code as a score, or group codes 1, 2, 3 as a scale.
# - Trying formulas until one is significant, and reporting only that one.
# - Handing in the draft paragraph with nothing on the design, the exclusions or the assumptions.
#
# That completes the lessons. Next: the [practice exam](assignment.ipynb).
