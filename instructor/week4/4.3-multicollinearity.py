# %% [markdown]
# # 4.3 Multicollinearity
#
# Body fat can be measured by weighing a person under water, but scales and a tape are easier. In a
# real study of 252 men, weight clearly predicts body fat. Yet add the size
# of their hips to the model, and weight is no longer significant. **How can a good predictor vanish
# when you add another?**
#
# In this lesson you will learn to:
#
# - explain what strongly correlated predictors do to a regression, and what they leave alone;
# - detect the problem with correlations, tolerance and the VIF;
# - choose between three remedies.
#
# It takes about 55 minutes, and builds on [2.2](../week2/2.2-several-predictors.ipynb) and
# [3.2](../week3/3.2-rescaling-and-centring.ipynb).

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from armshelpers import ask
from armshelpers.plot.canvas import BLACK, BLUE, GREY, ORANGE, RED, new_figure

# %% [markdown]
# The outcome, `siri`, is the percentage of body fat, named after the equation that gives it. `weight`
# is in pounds, and `hip` is a circumference in cm.

# %%
men = arms.load("fat")
weight_only = arms.regress("siri ~ weight", men)
weight_only.coefficients

# %%
both = arms.regress("siri ~ weight + hip", men)
both.coefficients

# %% tags=["hidden"]
alone, beside = (each.coefficients.loc["weight"] for each in (weight_only, both))
assert alone["p"] < 0.001 and beside["p"] > 0.05 and round(beside["se"] / alone["se"]) == 3
assert both.r - weight_only.r < 0.02 and beside["b"] < alone["b"]
r_weight_hip = men["weight"].corr(men["hip"])
r_without_largest = men["weight"].drop(men["weight"].idxmax()).corr(men["hip"])
similar = men["hip"].between(98, 102)

# %% [markdown]
# Two things have happened to weight. Its B is smaller, because it now answers another question: how
# do men differ who have different weights but the *same* hips? The new thing is its standard error, which has
# about tripled. Meanwhile R has only crept from {{ weight_only.r:.2f }} to {{ both.r:.2f }}.
#
# ## Little left to compare
#
# To estimate that B, the model needs men with the same hips and different weights. See how little
# they differ.

# %% tags=["illustration"]
figure, panel = new_figure(
    "Weight against hip circumference for 252 men: a very thin rising cloud. The men with hips of 98 "
    "to 102 cm are marked, and cover only a small part of the range of weights."
)
panel.axvspan(98, 102, color=ORANGE, alpha=0.15, lw=0)
for chosen, marker, colour, name in [
    (~similar, "o", BLUE, "The other men"),
    (similar, "^", RED, "Hips of 98 to 102 cm"),
]:
    panel.plot(
        "hip", "weight", marker, data=men[chosen], color=colour, ms=4, alpha=0.7, mew=0, label=name
    )
panel.set(xlabel="Hip circumference (cm)", ylabel="Weight (pounds)")
panel.legend(loc="lower right")
figure

# %% [markdown]
# Weight and hips correlate {{ r_weight_hip:.2f }} ({{ r_without_largest:.2f }} without the man at
# the top right). Among all the men, weight has an SD of {{ men["weight"].std():.0f }} pounds. In
# the marked strip it is only {{ men["weight"][similar].std():.0f }}. Estimating a slope from so
# narrow a range is like aiming a long plank with your hands close together: a small wobble swings
# it a long way.
#
# This is **multicollinearity**: one predictor can largely be predicted from the others. Some
# correlation between predictors is normal. The trouble starts at about **r = .8 or .9**, positive
# or negative. The usual symptoms are:
#
# - **large standard errors**, and so wide intervals and tests with little power;
# - **unstable Bs**, which change in size or even in sign from sample to sample;
# - **little gain in R**, because the second predictor repeats the first;
# - **credit that cannot be assigned**: the predictors explain the same variance, and the data cannot
#   say whose it is.
#
# Smaller samples show it more starkly. Here are the men of 60 and over.

# %%
older = arms.regress("siri ~ weight + hip", men[men["age"] >= 60])
older

# %% tags=["hidden"]
assert older.p < 0.001 and older.coefficients["p"].min() > 0.1 and older.r2 > 0.5
for name in "weight", "hip":
    assert arms.regress(f"siri ~ {name}", men[men["age"] >= 60]).p < 0.001

# %% [markdown]
# ### Exercise: A contradiction?
#
# Compare the p-value in the ANOVA table with those of the two predictors. What do you conclude?

# %%
ask.choice(
    "4.3-contradiction",
    ask.right(
        "The pair predicts body fat, but neither clearly adds to the other.",
        "F asks whether the predictors help *together*. Each t asks whether one helps *beyond the "
        "other*. Taken alone, each has p < .001 in these men.",
    ),
    ask.wrong(
        "Neither weight nor hip size is related to body fat in older men.",
        f"Together they explain {older.r2:.0%} of its variance. Not significant does not mean "
        "unrelated: look at how wide the two intervals are.",
    ),
    ask.wrong(
        "There is an error: a significant F needs a significant coefficient.",
        "It does not. When predictors overlap, each can stand in for the other, so neither is needed "
        "once the other is there.",
    ),
    ask.wrong(
        "Weight matters and hip size does not, as weight has the smaller p.",
        "Both intervals include 0 and large positive values. Another sample could well reverse the "
        "order.",
    ),
    hints=["What is the null hypothesis of F? What is held constant in each t test?"],
)

# %% [markdown]
# ## What repeated samples show
#
# The explorer draws many samples from a simulated population in which both slopes are 0.3, and
# shows each sample's pair of estimates, B1 and B2, as a dot. (Its caption names the VIF, which the
# next section explains.)
#
# **Predict first:** as the predictors become more correlated, will the cloud of estimates move away
# from the truth, spread out, or both?

# %%
arms.explore.collinearity()

# %% [markdown]
# ### Exercise: Raise the correlation
#
# Start with a sample size of 100, and take the correlation from 0 to 0.9. Which statements does the
# explorer bear out?

# %%
ask.choices(
    "4.3-raise-the-correlation",
    ask.right(
        "Samples that overestimate B1 now tend to underestimate B2.",
        "The cloud stretches along a falling line. The samples agree about the total and disagree "
        "about how to share it, which is why predictions stay accurate.",
    ),
    ask.right(
        "At 0.9, a sample of 500 estimates B2 about as well as 100 did at 0.",
        "Multicollinearity is a shortage of information, and more cases make up for it.",
    ),
    ask.wrong(
        "B2 becomes biased: its mean drifts away from the true value.",
        "Read its mean: it stays at the truth. Single samples miss by more, but in both directions.",
    ),
    ask.wrong(
        "The sum B1 + B2 becomes as unstable as the separate slopes.",
        "Read the last sentence. The SD of the sum does not grow at all.",
    ),
    ask.wrong(
        "Half of the growth in the SD of B2 has happened by a correlation of 0.45.",
        "Compare the SD at 0, 0.45 and 0.9. Moderate correlations cost very little.",
    ),
    hints=["Read the sentence below the picture at correlations of 0, 0.45 and 0.9."],
)

# %% tags=["hidden"]
read = arms.explore.collinearity().read
assert all("mean 0.30" in read(r=r) for r in (0, 0.45, 0.9))
assert "SD 0.11." in read(r=0) and "SD 0.12." in read(r=0.45) and "SD 0.24." in read(r=0.9)
assert "and SD 0.10." in read(r=0.9, n=500)
assert read(r=0).endswith("0.14.") and read(r=0.9).endswith("0.10.")

# %% [markdown]
# ## Tolerance and the VIF
#
# To measure the overlap, set the outcome aside, and predict one *predictor* from all the others.
# The share of its variance that they cannot explain is its **tolerance**, 1 − R².

# %%
overlap = arms.regress("weight ~ hip", men)
tolerance = 1 - overlap.r2
tolerance

# %% [markdown]
# Only {{ tolerance:.1% }} of the variance in weight is its own. The **variance inflation factor**
# turns this upside down: **VIF = 1/tolerance**. It says how many times larger the squared standard
# error of B is than it would be with uncorrelated predictors, all else being equal. So the standard
# error itself is multiplied by **√VIF**.

# %%
vif = 1 / tolerance
[vif, np.sqrt(vif)]

# %% [markdown]
# There is the tripled standard error from the start of the lesson. Every fit has these numbers
# ready.

# %%
both.collinearity

# %% tags=["hidden"]
three = arms.regress("siri ~ weight + hip + thigh", men).collinearity
pairwise = 1 - men["hip"].corr(men["weight"]) ** 2
on_outcome = 1 - arms.regress("siri ~ weight + hip + thigh", men).r2

# %% [markdown]
# ### Exercise: A third predictor
#
# Suppose that we predict `siri` from `weight`, `hip` and `thigh`. Run the regression that measures how
# much `hip` overlaps with the other two predictors. From its R², find the tolerance and the VIF of
# `hip`, in that order. Use `.r2`, so that you keep all the digits.

# %%
hip_overlap = arms.regress("hip ~ weight + thigh", men)
tolerance_and_vif = [1 - hip_overlap.r2, 1 / (1 - hip_overlap.r2)]
ask.number(
    "4.3-third-predictor",
    tolerance_and_vif,
    why="The thigh tells us a little more about the hips, and leaves them even less of their own. "
    "Adding a predictor can never lower a VIF.",
    hints=[
        "The outcome of this regression is `hip`. `siri` plays no part in it.",
        "Tolerance is `1 - hip_overlap.r2`. The VIF is 1 divided by that.",
    ],
    mistakes=[
        ([hip_overlap.r2, 1 / hip_overlap.r2], "You used R² itself. Tolerance is 1 − R²."),
        ([1 - hip_overlap.r, 1 / (1 - hip_overlap.r)], "You used R. Tolerance is 1 − R²."),
        ([pairwise, 1 / pairwise], "Those are for `hip` and `weight` alone. Add `thigh`."),
        ([on_outcome, 1 / on_outcome], "You predicted `siri`. Predict `hip` from the other two."),
        (
            [1 - round(hip_overlap.r2, 3), 1 / (1 - round(hip_overlap.r2, 3))],
            "The method is right, but a VIF magnifies the rounding of R². Use `hip_overlap.r2`.",
        ),
        (tolerance_and_vif[::-1], "Put the tolerance first."),
    ],
)

# %% tags=["hidden"]
assert np.allclose(three.loc["hip"], tolerance_and_vif)

# %% [markdown]
# ## Rules of thumb
#
# | | Tolerance | VIF | The standard error is multiplied by |
# |:--|:--|:--|:--|
# | No overlap | 1 | 1 | 1 |
# | Possible problem | below .2 | above 5 | more than {{ np.sqrt(5):.1f }} |
# | Problem | below .1 | above 10 | more than {{ np.sqrt(10):.1f }} |
#
# With two predictors the tolerance is simply 1 − r², so we can draw these limits and the rule for r in
# one picture.

# %% tags=["illustration"]
figure, panel = new_figure(
    "The VIF against the correlation of two predictors. It stays near 1 up to r = .5, is 2.8 at .8 and "
    "5.3 at .9, and passes 10 at about .95.",
    size=(6.8, 3.1),
)
correlations = np.linspace(0, 0.965, 200)
panel.plot(correlations, 1 / (1 - correlations**2), color=BLUE)
for limit, dashes, colour, name in (5, ":", GREY, "Possible problem"), (10, "--", RED, "Problem"):
    panel.axhline(limit, ls=dashes, color=colour, lw=1.2)
    panel.text(0.01, limit + 0.25, f"{name}: VIF above {limit}")
for r in 0.5, 0.8, 0.9, 0.95:
    panel.plot(r, 1 / (1 - r**2), "o", color=BLACK)
    panel.text(r - 0.012, 1 / (1 - r**2) + 0.3, f"r = {r}, VIF {1 / (1 - r**2):.1f}", ha="right")
panel.set(xlim=(0, 1), ylim=(0, 14), xlabel="Correlation between two predictors, r", ylabel="VIF")
figure

# %% [markdown]
# The rules can disagree. A correlation of .9 is alarming by the rule for r, yet its VIF of
# {{ 1 / (1 - 0.9**2):.1f }} is barely a possible problem, and far below 10. Nothing special happens at any of these limits. What
# counts is whether the intervals are still narrow enough to answer your question.
#
# And **low correlations do not rule the problem out**, because they look at only two predictors at a
# time. Imagine ten unrelated subtests with equal SDs, and their total. Each subtest correlates only
# {{ np.sqrt(1 / 10):.2f }} with the total, yet together they predict it perfectly: its tolerance is
# 0. (The dummy trap of [3.1](../week3/3.1-dummies.ipynb) is the same thing.) So check the VIFs too.
#
# A high VIF between a variable and its own square or product is another matter. It is no fault of
# the data, and centring usually reduces it.
#
# ### Exercise: What do the rules say?
#
# A made-up model has just two predictors, which correlate −.85. What do the rules of thumb say?

# %%
ask.choice(
    "4.3-rules",
    ask.right(
        "The correlation is a warning, but the tolerance is still above .2.",
        f"The tolerance is 1 − .85² = {1 - 0.85**2:.2f}, and the VIF {1 / (1 - 0.85**2):.1f}. Report "
        "both facts, and look at the width of the intervals.",
    ),
    ask.wrong(
        "The correlation is a warning, and the tolerance is below .2 as well.",
        "You may have taken 1 − .85. Square the correlation first.",
    ),
    ask.wrong(
        "The correlation is a warning, and the VIF is above the limit of 10.",
        "Find −.85 as .85 in the picture. The VIF passes 10 only at about .95.",
    ),
    ask.wrong(
        "No rule gives a warning, because the correlation is negative.",
        "The sign makes no difference: either way, one predictor largely gives the other away.",
    ),
    hints=["With two predictors, the tolerance is 1 − r²."],
)

# %% [markdown]
# ### Exercise: Four measures of size
#
# Predict `siri` from `weight`, `chest`, `abdomen` and `hip`, and look at the fit's `.collinearity`.
# For the predictor with the highest VIF, by what factor does the overlap multiply its standard error?

# %%
# The table of tolerances and VIFs:
four_vifs = arms.regress("siri ~ weight + chest + abdomen + hip", men).collinearity
four_vifs
factor = np.sqrt(four_vifs["vif"].max())
ask.number(
    "4.3-four-measures",
    factor,
    decimals=1,
    why=f"Weight has a VIF of {four_vifs['vif'].max():.1f}. Hip is also just past 10, and the other "
    "two are possible problems.",
    hints=[
        "Fit the model, and put `.collinearity` after it.",
        "The VIF is about the *squared* standard error.",
    ],
    mistakes=[
        (
            four_vifs["vif"].max(),
            "That is the VIF itself. The standard error grows by its square root.",
        ),
        (four_vifs["vif"].max() ** 2, "You squared the VIF. Take its square root."),
        (
            np.sqrt(four_vifs["vif"].min()),
            "That is for a predictor with a lower VIF. Find the highest.",
        ),
        (four_vifs["tolerance"].min(), "That is the tolerance. Start from the VIF."),
    ],
)

# %% tags=["hidden"]
assert four_vifs["vif"].idxmax() == "weight" and 10 < four_vifs.loc["hip", "vif"] < 10.5
assert four_vifs.loc[["chest", "abdomen"], "vif"].between(5, 10).all()

# %% [markdown]
# ## Three remedies
#
# First ask whether you need one. If you only want to *predict*, for people like those in your
# sample, the overlap does no harm. Nor does overlap between some predictors harm the B of another
# that is not involved in it: each has its own VIF. If you need the separate Bs and cannot collect
# more data, change the question.
#
# ### 1. Drop one
#
# If two predictors measure much the same thing, keep the one that is more reliable or closer to your
# theory. Dropping `hip` gives `weight_only` again. But its B now carries the credit for both, so you cannot
# conclude that the dropped predictor does not matter. And do not drop a variable that your question
# requires you to hold constant.
#
# ### 2. Combine them into a scale
#
# Weight and hips both say how *big* a man is. So we can average them, after turning each into
# z-scores so that neither unit dominates.

# %%
z_weight = (men["weight"] - men["weight"].mean()) / men["weight"].std()
z_hip = (men["hip"] - men["hip"].mean()) / men["hip"].std()
men["bulk"] = (z_weight + z_hip) / 2

# %%
combined = arms.regress("siri ~ bulk", men)
combined.coefficients

# %% tags=["hidden"]
assert both.r2 - combined.r2 < 0.005
statements = {
    "n1": "Get angry easily",
    "n2": "Get irritated easily",
    "n3": "Have frequent mood swings",
    "c1": "Am exacting in my work",
    "c2": "Continue until everything is perfect",
    "c3": "Do things according to a plan",
}
item_r = arms.load("bfi")[list(statements)].corr().to_numpy()
assert np.abs(item_r[:3, 3:]).max() < 0.1 and min(item_r[:3, :3].min(), item_r[3:, 3:].min()) > 0.3

# %% [markdown]
# One precise slope replaces two vague ones, and R² is {{ combined.r2:.3f }} against
# {{ both.r2:.3f }}. Psychologists do this whenever they average the items of a questionnaire.
#
# With many predictors, **factor analysis** helps to decide what belongs together. It looks for a few
# unmeasured traits, the *factors*, that would explain the correlations. You can see the idea in six
# items from a real personality survey of 2,800 people.

# %% tags=["illustration"]
figure, panel = new_figure(
    "Correlations of six questionnaire items. Three on anger and mood correlate with each other, and so "
    "do three on careful work. Between the two blocks the correlations are near 0.",
    size=(6.8, 3.0),
)
panel.imshow(np.abs(item_r), cmap="Blues", vmin=0, vmax=1, aspect="auto")
for (row, column), r in np.ndenumerate(item_r):
    panel.text(
        column, row, f"{r:z.2f}", ha="center", va="center", color="white" if r > 0.6 else BLACK
    )
panel.set_yticks(range(6), [f"{text} ({i})" for i, text in enumerate(statements.values(), 1)])
panel.set_xticks(range(6), [f"({i})" for i in range(1, 7)])
panel.set(title="Correlations between items", xlabel="Item", ylabel="Item")
figure

# %% [markdown]
# The two blocks suggest two factors, known as neuroticism and conscientiousness. Two scale scores could
# replace six predictors, and would hardly overlap.
#
# ### 3. Re-express them
#
# Sometimes the *difference* between two predictors is just what interests you. Keep one as a
# measure of the general level, and replace the other by the difference (or the ratio). A pre-test
# and a post-test become a pre-test and a gain. Here is a model that could use this.

# %%
girths = arms.regress("siri ~ hip + abdomen", men)
girths.coefficients

# %% tags=["hidden"]
assert girths.coefficients.loc["hip", "b"] < 0 < men["hip"].corr(men["siri"])
girths_vif = girths.collinearity["vif"].max()
assert girths.coefficients.loc["hip", "p"] < 0.001

# %% [markdown]
# The two circumferences correlate {{ men["hip"].corr(men["abdomen"]):.2f }}, the VIF is
# {{ girths_vif:.2f }}, and R² is {{ girths.r2:.2f }}. The B for the hips is clearly
# negative, which is awkward to explain: among men with the same abdomen, those with wider hips are
# leaner. So let us make a column for shape: the abdomen minus the hips.

# %%
men["belly"] = men["abdomen"] - men["hip"]

# %% [markdown]
# ### Exercise: Size and shape
#
# Predict `siri` from `hip` and `belly`. Give the VIF (it is the same for both) and R² (a proportion), in that order.

# %%
shape_fit = arms.regress("siri ~ hip + belly", men)
shape_fit
# The table of tolerances and VIFs:
shape_vifs = shape_fit.collinearity
shape_vifs
vif_and_r2 = [shape_vifs.loc["hip", "vif"], shape_fit.r2]
ask.number(
    "4.3-size-and-shape",
    vif_and_r2,
    why="The overlap has all but gone, and R² is exactly as before. The model makes the same "
    "predictions, but its Bs now describe size and shape, and both are positive. We have gained no "
    "information: the B of `belly` is the old B of `abdomen`, with the same standard error.",
    hints=["Fit the model as for `girths`.", "The VIF is in `shape_fit.collinearity`."],
    mistakes=[
        ([girths_vif, girths.r2], "That VIF is the old model's. Replace `abdomen` by `belly`."),
        ([1 / vif_and_r2[0], shape_fit.r2], "Your first number is the tolerance. Take the VIF."),
        ([vif_and_r2[0], shape_fit.r], "Your second number is R. Take R²."),
        (vif_and_r2[::-1], "Put the VIF first."),
    ],
)

# %% tags=["hidden"]
assert np.isclose(shape_fit.r2, girths.r2) and (shape_fit.coefficients["b"].iloc[1:] > 0).all()
assert np.allclose(*(each.coefficients[["b", "se"]].iloc[2] for each in (shape_fit, girths)))
assert vif_and_r2[0] < 1.25

# %% [markdown]
# ### Exercise: Which remedy?
#
# A made-up study asks whether anxiety predicts sleep quality, holding age constant. It has two
# well-established anxiety questionnaires, which correlate .93. With both in the model, neither is
# significant. What is the best next step?

# %%
ask.choice(
    "4.3-which-remedy",
    ask.right(
        "Average the two questionnaires' z-scores, and use that as the predictor.",
        "The question is about anxiety, not about which questionnaire is better. Their average "
        "measures it well, and leaves no credit to be shared.",
    ),
    ask.wrong(
        "Report that anxiety is unrelated to sleep quality once age is held constant.",
        "Each test asked whether one questionnaire adds to the other. Neither asked about anxiety.",
    ),
    ask.wrong(
        "Centre both questionnaires, so that they no longer correlate.",
        "Subtracting a mean does not change a correlation. Centring helps only with a variable's "
        "own square or product.",
    ),
    ask.wrong(
        "Drop age from the model, so that there are fewer predictors to overlap.",
        "The overlap is between the questionnaires, and would remain. Besides, the question needs age.",
    ),
    hints=[
        "What does the researcher want to know? Do the questionnaires measure different things?"
    ],
)

# %% [markdown]
# ## Your turn: a scale and its items
#
# In the personality survey, `openness` is the mean of five items, `o1` to `o5` (two of them scored in
# reverse). Suppose that someone predicts extraversion from that scale *and* from four of its items,
# after a look at their correlations.

# %%
survey = arms.load("bfi")
arms.describe(survey, ["openness", "o1", "o2", "o3", "o4"])

# %% tags=["hidden"]
pairs = survey[["openness", "o1", "o2", "o3", "o4"]].corr().abs().to_numpy()
strongest = pairs[np.triu_indices(5, 1)].max()
assert strongest < 0.7

# %% [markdown]
# ### Exercise: Safe to go ahead?
#
# No correlation comes near ±.8. Predict `extraversion` from these five predictors. What is the highest
# VIF?

# %%
# The table of tolerances and VIFs:
item_vifs = arms.regress("extraversion ~ openness + o1 + o2 + o3 + o4", survey).collinearity
item_vifs
highest_vif = item_vifs["vif"].max()
ask.number(
    "4.3-scale-and-items",
    highest_vif,
    decimals=1,
    why=f"That is a problem, although no r is stronger than {strongest:.2f}. The four items together "
    f"explain {1 - 1 / highest_vif:.0%} of the variance in `openness`. Use the scale or its items, "
    "and not both.",
    hints=["Put all five after the `~`, joined by `+`. Then ask for `.collinearity`."],
    mistakes=[
        (
            1 / (1 - strongest**2),
            "That is 1/(1 − r²) for one pair. A VIF uses all the other predictors.",
        ),
        (1 / highest_vif, "That is the lowest tolerance. Give the highest VIF."),
        (np.sqrt(highest_vif), "That is the factor for the standard error. Give the VIF itself."),
    ],
)

# %% tags=["hidden"]
assert highest_vif > 10 and item_vifs["vif"].idxmax() == "openness"

# %% [markdown]
# ## Recap
#
# - Correlated predictors are normal. **Multicollinearity** means that one is nearly predictable from
#   the others. Its B is then unstable, its standard error large, and it usually adds little to R.
# - **Tolerance** is 1 − R² from predicting one predictor from the rest, and **VIF** = 1/tolerance. The
#   standard error grows by √VIF.
# - Watch for r beyond ±.8 or ±.9, and for a tolerance below .2 (possible problem) or .1 (problem, VIF
#   above 10). The rules can disagree.
# - Drop a predictor, combine several into a scale, or re-express them. For prediction alone, do nothing.
#
# **Common mistakes**
#
# - Saying that multicollinearity biases the Bs or spoils prediction. It inflates standard errors.
# - Expecting a significant F to come with a significant coefficient.
# - Trusting the correlation table alone.
# - Worrying about a high correlation between a predictor and the *outcome*. That is not multicollinearity.
#
# Next: [4.4 Residuals](4.4-residuals.ipynb).
