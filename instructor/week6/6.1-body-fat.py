# %% [markdown]
# # 6.1 Body fat
#
# A man of 40 wants to know what percentage of his body is fat. He could be weighed under water: fat
# is less dense than the rest of the body, so his density would tell him. But he has only bathroom
# scales and a tape measure. **What can you tell him, and how sure can you be?**
#
# You have the records of 252 real men who were measured both ways. This time you do the analysis,
# and nobody has cleaned the data for you. You will:
#
# - decide which columns may be predictors, and track down recording errors;
# - build predictors that overlap less;
# - choose a model and check it;
# - give the man a prediction with an honest interval.
#
# It takes about 60 minutes, and builds on [2.3](../week2/2.3-bayesian-regression.ipynb),
# [4.2](../week4/4.2-outliers.ipynb), [4.3](../week4/4.3-multicollinearity.ipynb) and
# [5.3](../week5/5.3-non-nested-models.ipynb). The exercises say what to find, and the hints say how.
# Add cells of your own with the **+** button. If you get stuck, move on: no cell needs an earlier
# answer.

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from armshelpers import ask
from armshelpers.display import state_p
from armshelpers.plot.canvas import BLUE, GREY, ORANGE, RED, new_figure

# %% [markdown]
# ## What may you predict from?
#
# Start with where each column came from. The outcome is `siri`.

# %%
fat = arms.load("fat")
arms.codebook("fat")

# %% [markdown]
# A predictor **leaks** the outcome if it needs the very measurement that you want to do without. It
# makes a model look splendid on the data you have, and useless for the next person.
#
# ### Exercise: Leaks
#
# Which columns must stay out of the model because they leak?

# %% tags=["hidden"]
r_with = fat.corr()["siri"]
free_r2, weight_r2 = (arms.regress(f"siri ~ {x}", fat).r2 for x in ("weight + free", "weight"))

# %%
ask.choices(
    "6.1-leaks",
    ask.right("`brozek`", "It is the same weighing, put through a slightly different equation."),
    ask.right("`density`", "`siri` is calculated from it, and it takes the tank of water."),
    ask.right(
        "`free`",
        f"It looks innocent, with r = {r_with['free']:.2f}. But weight minus fat-free weight *is* "
        f"the fat: adding it to `weight` lifts R² from {weight_r2:.2f} to {free_r2:.2f}.",
    ),
    ask.wrong(
        "`adipos`",
        "Despite its name, it is calculated from weight and height alone. He can work it out at home.",
    ),
    ask.wrong(
        "`abdomen`",
        f"It correlates {r_with['abdomen']:.2f} with the outcome, but a tape measure gives it. That "
        "is a good predictor, not a leak.",
    ),
    hints=["Correlations cannot settle this. Which numbers could the man not get at home?"],
)

# %% [markdown]
# ## Find the recording errors
#
# Do not throw any column away yet. A column that was *calculated* from others is a witness:
# redo the calculation, and if the result differs, some number is wrong. `adipos` is the body mass
# index (BMI). In pounds and inches, that is 703 × weight / height².

# %%
fat["bmi"] = 703 * fat["weight"] / fat["height"] ** 2

# %% tags=["illustration"]
figure, panel = new_figure(
    "Recalculated against recorded body mass index. Nearly all men lie on the diagonal. Row 162 lies "
    "above it and row 220 below it, and an arrow points to one man far above the top of the plot.",
    size=(6.8, 3.4),
)
astray = fat[(fat["bmi"] - fat["adipos"]).abs() > 1]
assert astray.index.tolist() == [41, 162, 220]
panel.plot([17, 50], [17, 50], color=GREY, lw=1)
panel.plot(fat["adipos"], fat["bmi"], "o", color=BLUE, ms=3.5, alpha=0.6, mew=0)
panel.plot(astray["adipos"], astray["bmi"], "D", color=RED)
for label, shift, side in (162, (-8, 4), "right"), (220, (8, -8), "left"):
    spot = tuple(fat.loc[label, ["adipos", "bmi"]])
    panel.annotate(f"Row {label}", spot, shift, textcoords="offset points", ha=side)
panel.annotate(
    f"One man is at {fat['bmi'].max():.0f}",
    (fat.loc[41, "adipos"], 52),
    (fat.loc[41, "adipos"], 44),
    ha="center",
    arrowprops={"arrowstyle": "->", "color": RED, "lw": 2},
)
panel.set(xlabel="BMI as recorded (adipos)", ylabel="BMI from weight and height", ylim=(16, 52))
figure

# %% [markdown]
# Three men are well off the line. Take row 220 as an example.

# %%
fat.loc[[220], ["weight", "height", "adipos", "brozek", "free"]]

# %% [markdown]
# His weight, his height or his BMI is wrong, but which? Ask a second witness. If 12.7% of him is fat,
# then his fat-free weight is the other 87.3%. So we can work back to his weight in two ways.

# %%
from_bmi = 24.5 * 70.5**2 / 703
from_free = 151.3 / (1 - 0.127)
[round(from_bmi, 1), round(from_free, 1)]

# %% tags=["hidden"]
noted = fat.loc[220, ["weight", "height", "adipos", "brozek", "free"]].tolist()
assert noted == [153.25, 70.5, 24.5, 12.7, 151.3]
assert abs(from_bmi - 173.25) < 0.1 and abs(from_free - 173.25) < 0.1
assert abs(fat.loc[162, "free"] / (1 - fat.loc[162, "brozek"] / 100) - fat.loc[162, "weight"]) < 0.1

# %% [markdown]
# Both point to 173.25 pounds, one digit away from the recorded 153.25. No boxplot would have caught
# that, since either weight is ordinary. In row 162 the second witness backs the recorded weight. Either
# his height or his BMI is off, and as we cannot tell which, we leave that row alone.
#
# ### Exercise: The third man
#
# Find the man who is off the top of the plot, and decide which of his measurements is impossible.
# Calculate what it should be, from his `adipos` and his other measurement. Keep the column's own unit.

# %%
# His row of the table:
third_man = fat[fat["bmi"] > 100]
third_man
recovered = np.sqrt(703 * 205 / 29.9)
ask.number(
    "6.1-third-man",
    recovered,
    decimals=1,
    tolerance=0.1,
    why="He was recorded as 29.5 inches tall, or 75 cm. His BMI points to about 69.5: again a "
    "single wrong digit.",
    hints=[
        "Filter `fat` for a very large `bmi`. Could a grown man have that weight? That height?",
        "If BMI = 703 × weight / height², then height² = 703 × weight / BMI.",
    ],
    mistakes=[
        (recovered**2, "That is his height squared. Take the square root."),
        (29.5, "That is the recorded height. Use `adipos`, not the `bmi` that we made from it."),
        (29.9 * 29.5**2 / 703, "You solved for his weight, which is plausible. Is his height?"),
        (third_man.index[0], "That is his row. Now work out what his measurement should be."),
        (recovered * 2.54, "That is in centimetres. The column is in inches."),
    ],
)

# %% tags=["hidden"]
assert third_man[["weight", "height", "adipos"]].to_numpy().tolist() == [[205, 29.5, 29.9]]
assert abs(recovered - 69.5) < 0.1

# %% [markdown]
# The outcome has witnesses too, as `siri` and `brozek` both come from `density`. For five men `siri`
# is more than a point from the codebook's equation. Here are three of them.

# %%
fat["new_siri"] = 495 / fat["density"] - 450
fat["new_brozek"] = 457 / fat["density"] - 414.2
fat.loc[[95, 168, 181], ["density", "siri", "new_siri", "brozek", "new_brozek"]]

# %% tags=["hidden"]
gap = fat["siri"] - fat["new_siri"]
assert fat.index[gap.abs() > 1].tolist() == [47, 75, 95, 168, 181]
brozek_gap = fat["brozek"] - fat["new_brozek"]
implied = 495 / (fat["siri"] + 450)
assert (implied - 457 / (fat["brozek"] + 414.2))[[47, 75, 95]].abs().max() < 0.0002
assert abs(brozek_gap[168]) < 0.05 and round(495 / fat.loc[168, "density"] - 450, 1) == 36.2
assert fat.loc[181, "siri"] == 0 and gap[181] > 3

# %% [markdown]
# ### Exercise: Which number is wrong?
#
# In each row, see which columns agree. Which conclusions follow?

# %%
ask.choices(
    "6.1-which-is-wrong",
    ask.right(
        "In row 95 the density is the likely error, so `siri` can stay as it is.",
        f"Both percentages point to a density of {implied[95]:.3f}, one digit from the recorded one.",
    ),
    ask.right(
        "In row 168 `siri` is the likely error, and the density can repair it.",
        "The density gives exactly the recorded `brozek`, so it is two against one.",
    ),
    ask.right(
        "In row 181 the equations give less than 0%, which was recorded as 0.",
        f"Siri's gives {-gap[181]:.1f}%. The outcome is itself an estimate, and can be off.",
    ),
    ask.wrong(
        "In all three rows it is safest to recalculate `siri` from the density.",
        f"Row 95 would drop to {fat.loc[95, 'siri'] - gap[95]:.1f}% fat, against the word of two "
        "columns. A blanket repair can put errors in.",
    ),
    ask.wrong(
        "All three men must be excluded, because their rows contradict themselves.",
        "First find out which value is wrong. An error in a column that you do not use costs nothing.",
    ),
    hints=[
        "`siri` and `brozek` should be close. Which of the three recorded numbers is the odd one out?"
    ],
)

# %% [markdown]
# We make three corrections, in a copy called `men`. Johnson (1996), who published these data for
# teaching, notes the first; the other two are our own inference. **Use `men` from here on.**

# %%
men = arms.load("fat")
men.loc[41, "height"] = 69.5
men.loc[168, "siri"] = 36.2
men.loc[220, "weight"] = 173.25

# %% tags=["hidden"]
ankles = men["ankle"].nlargest(3)
assert ankles.round().tolist() == [34, 34, 30] and ankles.index[2] == men["weight"].idxmax() == 38
assert (men.loc[ankles.index[:2], "weight"] - men["weight"].mean()).abs().max() < 15

# %% [markdown]
# Some doubts remain. Nobody has 0% fat, but that man is surely very lean, so we keep him. Two men of
# ordinary weight have ankles of about 34 cm, thicker than those of the heaviest man. That is
# suspicious, but the circumferences have no witness. We leave them, and say so in the report.
#
# ## Build predictors that overlap less
#
# Here is the model with everything that the man can measure: age, height, weight and ten
# circumferences. The `+` outside the quotes joins two pieces of text.

# %%
girths = "neck + chest + abdomen + hip + thigh + knee + ankle + biceps + forearm + wrist"
everything = arms.regress("siri ~ age + height + weight + " + girths, men)
everything.collinearity

# %% tags=["hidden"]
raw = arms.regress("siri ~ weight + hip + abdomen + chest + wrist", men)
assert (everything.collinearity["vif"] > 10).sum() == 4

# %% [markdown]
# Four VIFs are above 10. Big men are big all over, so every turn of the tape measures *size* again. A
# ratio of two circumferences cancels much of the size, and leaves *shape*.

# %% tags=["illustration"]
figure, panels = new_figure(
    "Two scatterplots against weight. Abdomen circumference follows weight closely. Abdomen divided by "
    "hip forms a much looser cloud.",
    columns=2,
    size=(6.8, 3.0),
)
for panel, (label, values) in zip(
    panels,
    {"Abdomen (cm)": men["abdomen"], "Abdomen / hip": men["abdomen"] / men["hip"]}.items(),
    strict=True,
):
    panel.plot(men["weight"], values, "o", color=BLUE, ms=3.5, alpha=0.6, mew=0)
    panel.set(xlabel="Weight (pounds)", ylabel=label, title=f"r = {values.corr(men['weight']):.2f}")
figure

# %% [markdown]
# As in 3.2, `I()` does arithmetic inside a formula: `I(abdomen / hip)`.
#
# ### Exercise: Size and shape
#
# With `weight`, `hip`, `abdomen`, `chest` and `wrist` as they stand, the highest VIF is
# {{ raw.collinearity["vif"].max():.1f }} and R² is {{ raw.r2:.2f }}. Rebuild that model with four
# predictors: `weight` for size, and abdomen, chest and wrist each divided by hip. Give its highest VIF
# and its R² (a proportion), in that order.

# %%
shape = arms.regress("siri ~ weight + I(abdomen / hip) + I(chest / hip) + I(wrist / hip)", men)
shape
vif_and_r2 = [shape.collinearity["vif"].max(), shape.r2]
ask.number(
    "6.1-size-and-shape",
    vif_and_r2,
    why="Most of the overlap has gone, and the fit is the same to two decimals. The coefficients now "
    "tell a story: at a given weight, more belly for the hips goes with more fat, and more wrist with "
    "less. What you gain is a model that you can read, not better predictions.",
    hints=[
        "The formula starts with `siri ~ weight + I(abdomen / hip)`, and has two more ratios.",
        "The VIFs are in `shape.collinearity`.",
    ],
    mistakes=[
        (vif_and_r2[::-1], "Put the VIF first."),
        ([vif_and_r2[0], shape.r], "Your second number is R. Take R²."),
        *[
            ([slip.collinearity["vif"].max(), slip.r2], message)
            for slip, message in [
                (arms.regress(shape.formula, fat), "You used `fat`. Use the corrected `men`."),
                (
                    arms.regress(shape.formula + " + hip", men),
                    "You kept `hip` as a predictor too. `weight` already stands for size.",
                ),
            ]
        ],
    ],
)

# %% tags=["hidden"]
assert round(shape.r2, 2) == round(raw.r2, 2)
assert shape.coefficients["t"].iloc[2] > 3 and shape.coefficients["t"].iloc[4] < -3

# %% [markdown]
# ## Choose a model
#
# Thirteen predictors can each be in or out, which makes 2¹³ = 8,192 models. A Bayesian regression can
# weigh them all.
#
# ### Exercise: How sure is the winner?
#
# Run a Bayesian regression on all thirteen predictors, with the default priors. (`everything.formula`
# saves typing.) What is the posterior probability of the most probable model, as a proportion?

# %%
search = arms.bayes_regress(everything.formula, men)
search
best_probability = search.models["posterior"].max()
ask.number(
    "6.1-how-sure",
    best_probability,
    decimals=3,
    proportion=True,
    why="So most of the probability lies with other models. The inclusion probabilities "
    "are firmer: abdomen and weight almost certainly belong, and the doubt is about what else does.",
    hints=["Use `arms.bayes_regress`, and read the column P(M|data) in the first table."],
    mistakes=[
        (search.models["r2"].iloc[0], "That is the model's R². Read P(M|data)."),
        (search.models["prior"].iloc[0], "That is P(M), its probability before the data."),
        (
            search.models.loc["Null model", "prior"],
            "That is the null model's P(M). Find the largest P(M|data).",
        ),
        (
            search.models.loc[search.models["log_bf10"].idxmax(), "posterior"],
            "That model has the largest BF₁₀, but a lower prior probability. Compare P(M|data).",
        ),
        (
            arms.bayes_regress(everything.formula, fat).models["posterior"].max(),
            "You used `fat`. Use the corrected `men`.",
        ),
    ],
)

# %% tags=["hidden"]
assert search.models.index[0] == "weight + abdomen" and len(search.models) == 8192
assert search.coefficients.loc[["abdomen", "weight"], "posterior_inclusion"].min() > 0.98

# %% [markdown]
# ### Exercise: Four candidates
#
# | Model | Predictors | The idea |
# |:--|:--|:--|
# | 1 | `abdomen` | The best single measurement |
# | 2 | `abdomen` and `weight` | The winner of the search |
# | 3 | `weight`, and abdomen, chest and wrist divided by hip | Size and shape |
# | 4 | All thirteen | Leave nothing out |
#
# Compare them in this order, reusing `shape` and `everything` if you like. Give the number of the model that AIC prefers, then the
# number of the one that BIC prefers.

# %%
candidates = arms.compare(
    arms.regress("siri ~ abdomen", men),
    arms.regress("siri ~ abdomen + weight", men),
    arms.regress("siri ~ weight + I(abdomen / hip) + I(chest / hip) + I(wrist / hip)", men),
    everything,
)
candidates
preferred = [4, 2]
ask.number(
    "6.1-four-candidates",
    preferred,
    why=f"AIC charges 2 for each coefficient, and BIC charges ln(252) = {np.log(252):.1f}. The eleven "
    "extra predictors are worth the lower price, and not the higher one.",
    hints=["Give four fits to `arms.compare`, with commas between them. Lower is better for both."],
    mistakes=[
        (preferred[::-1], "Put AIC's choice first."),
        (
            [int(candidates.table[name].argmax()) + 1 for name in ("aic", "bic")],
            "That model has the highest values. Lower is better.",
        ),
        ([preferred[0]] * 2, "Look at the BIC column by itself. The criteria need not agree."),
    ],
)

# %% tags=["hidden"]
assert preferred == [candidates.table[name].argmin() + 1 for name in ("aic", "bic")]
assert r_with[everything.collinearity.index].abs().idxmax() == "abdomen"
seen = [np.sqrt((each.cases["residual"] ** 2).mean()) for each in candidates.fits]
unseen = [
    np.sqrt(((each.cases["residual"] / (1 - each.cases["leverage"])) ** 2).mean())
    for each in candidates.fits
]
assert np.ptp(unseen[1:]) < 0.05 and unseen[0] > unseen[1] + 0.4 and np.argmin(seen) == 3

# %% [markdown]
# When criteria disagree, go back to the purpose: predicting a man whom the model has not seen.
# Cross-validation imitates that. We left out each man in turn, fitted the model to the others, and
# predicted him.

# %% tags=["illustration"]
figure, panel = new_figure(
    "The typical error of four models. On the men it was fitted to, the model with all thirteen "
    "predictors does best. On men left out, models 2, 3 and 4 are level, and model 1 is worse.",
    size=(6.8, 2.8),
)
names = ["1: abdomen", "2: abdomen and weight", "3: size and shape", "4: all thirteen"]
panel.hlines(names, seen, unseen, color=GREY, lw=1)
panel.plot(seen, names, "o", color=BLUE, mfc="white", ms=8, mew=2, label="Men it was fitted to")
panel.plot(unseen, names, "D", color=ORANGE, ms=8, label="Men left out")
panel.set(xlabel="Typical miss (root mean square, in points of body fat)", ylabel="Model")
panel.set(xlim=(4, 5.1), ylim=(3.5, -0.5))
panel.legend(loc="lower right")
figure

# %% [markdown]
# The lead of the largest model vanishes on men it has not seen. Models 2, 3 and 4 all miss by about
# {{ unseen[1]:.1f }} points. (That flatters 2 and 3 a little, because their predictors were picked
# with all the men in view.) As they are about equally accurate, we take the one that needs only two
# measurements.

# %%
chosen = arms.regress("siri ~ abdomen + weight", men)
chosen.coefficients

# %% tags=["hidden"]
slopes = chosen.coefficients["b"]
assert slopes["weight"] < 0 < r_with["weight"]
lighter = arms.regress(chosen.formula, men.drop(38))
assert arms.assumptions(chosen).table.loc["Linearity", "status"] == "Worth a look"
assert arms.assumptions(lighter).table.loc["Linearity", "status"] == "No sign of trouble"
curved, curved_lighter = (
    arms.regress(chosen.formula + " + weight^2", table) for table in (men, men.drop(38))
)
square_p, square_p_lighter = (each.coefficients["p"].iloc[-1] for each in (curved, curved_lighter))
assert square_p < 0.001 and 0.01 < square_p_lighter < 0.05
ordinary = {"abdomen": 90, "weight": 175}
assert abs(curved.predict(ordinary) - chosen.predict(ordinary)).loc[0, "predicted"] < 0.5
assert chosen.cases["cooks_distance"].idxmax() == 38 and chosen.cases["cooks_distance"].max() < 1
assert abs(fat.loc[38, "bmi"] - fat.loc[38, "adipos"]) < 0.1
assert abs(men.loc[38, "free"] / (1 - men.loc[38, "brozek"] / 100) - men.loc[38, "weight"]) < 0.2
assert (lighter.coefficients["b"] / slopes - 1).abs().max() < 0.2
assert lighter.coefficients.loc["weight", "b"] < 0

# %% [markdown]
# Weight has a negative B, although heavier men are fatter on the whole. Of two men with the *same*
# abdomen, the heavier one tends to be leaner, perhaps because he is taller or more muscular. The B
# compares different men. It does not say that gaining weight would make anyone leaner.
#
# ### Exercise: Check before you use it
#
# Check the assumptions of `chosen`. Look up the most influential man, and check the model again without
# him. What do you conclude?

# %%
# Your checks:

# %%
ask.choice(
    "6.1-check-the-model",
    ask.right(
        "The warning of a curve hangs on one very heavy man. He is real: report both fits.",
        f"The man in row 38 weighs {men.loc[38, 'weight']:.0f} pounds, and both witnesses agree. Without him only "
        f"weak evidence of a curve is left ({state_p(square_p_lighter)} for a square of weight). The "
        "square would move the prediction for our man of 40 by under half a point, but do not rely on the "
        "straight model for very heavy men.",
    ),
    ask.wrong(
        "The most influential man has a mistyped weight. Correct it, as for row 220.",
        "Check it against his `adipos` and `free`, and look at his circumferences. All agree that he "
        "is very large.",
    ),
    ask.wrong(
        "The most influential man is too heavy to be typical. Report only the fit without him.",
        "He is unusual, but no error. Leaving out a real case because he spoils a check hides "
        "where the model fails.",
    ),
    ask.wrong(
        "The two predictors correlate above .8, which spoils the predictions. Drop one.",
        "Overlap inflates the standard errors of the Bs, and leaves prediction alone. Abdomen by itself "
        "predicted worse.",
    ),
    hints=[
        "`arms.assumptions(chosen)` labels the largest Cook's distances with their rows.",
        "`men.loc[[row]]` shows a man, and `men.drop(row)` gives the table without him.",
    ],
)

# %% [markdown]
# ## Answer the man
#
# He is 40 years old, 69 inches tall and weighs 175 pounds. His circumferences, in cm, are:
#
# | neck | chest | abdomen | hip | thigh | knee | ankle | biceps | forearm | wrist |
# |--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|
# | 36 | 100 | 90 | 99 | 58 | 38 | 22 | 31 | 28 | 17 |
#
# ### Exercise: The prediction
#
# Use `chosen`, with only the measurements that it needs. Give his predicted body fat, then the lower and the upper limit of the 95% interval
# that answers *his* question. All three are percentages, on the scale of `siri`.

# %%
forecast = chosen.predict(abdomen=90, weight=175)
forecast
answer = [forecast.loc[0, "predicted"], forecast.loc[0, "pi_low"], forecast.loc[0, "pi_high"]]
ask.number(
    "6.1-prediction",
    answer,
    decimals=1,
    why=f"He is one man, so he needs the prediction interval. It reaches about two RMSEs "
    f"(2 × {chosen.rmse:.1f}) to either side.",
    hints=[
        "Give `chosen.predict` the model's two predictors by name.",
        "Is he asking about the mean of all men with his measurements, or about himself?",
    ],
    mistakes=[
        (
            forecast.loc[0, ["predicted", "ci_low", "ci_high"]].tolist(),
            "That is the confidence interval, for the *mean* of all men with his measurements.",
        ),
        (sorted(answer), "Put the prediction first, then the two limits."),
        (
            chosen.predict(abdomen=100, weight=175)
            .loc[0, ["predicted", "pi_low", "pi_high"]]
            .tolist(),
            "You took his chest for his abdomen, which is 90 cm.",
        ),
    ],
)

# %% tags=["hidden"]
him = {"age": 40, "height": 69, "weight": 175}
him |= zip(girths.split(" + "), [36, 100, 90, 99, 58, 38, 22, 31, 28, 17], strict=True)
forecasts = [each.predict(him).loc[0] for each in candidates.fits]
points = [each["predicted"] for each in forecasts]
assert points[2] > points[3] > forecast.loc[0, "ci_high"]
assert answer[1] < min(points) and max(points) < answer[2]
assert all(men[name].min() < value < men[name].max() for name, value in him.items())
usual_wrist = arms.regress("wrist ~ weight + hip", men).predict(him).loc[0, "predicted"]
assert abs(shape.predict(him | {"wrist": usual_wrist}).loc[0, "predicted"] - points[1]) < 1
assert usual_wrist > 18 and 0.15 < np.ptp(points) / (answer[2] - answer[1]) < 0.2

# %% [markdown]
# Would another model have told him something else?

# %% tags=["illustration"]
figure, panel = new_figure(
    "Four models' predictions for the man lie between 17 and 21 per cent. Some of their narrow "
    "confidence intervals do not overlap. Their wide prediction intervals largely overlap.",
    size=(6.8, 2.9),
)
for prefix, label, colour, width in [
    ("pi", "95% prediction interval", ORANGE, 2),
    ("ci", "95% confidence interval", BLUE, 8),
]:
    lows, highs = ([each[f"{prefix}_{end}"] for each in forecasts] for end in ("low", "high"))
    panel.hlines(names, lows, highs, color=colour, lw=width, label=label)
panel.plot(points, names, "|", color="white", ms=8, mew=1.5)
panel.set(xlabel="His body fat (%)", ylabel="Model", xlim=(0, 35), ylim=(3.5, -0.5))
figure.legend(loc="outside lower center", ncols=2)
figure

# %% [markdown]
# The predictions differ by up to {{ np.ptp(points):.0f }} points. His wrists are thin for his size, and
# only models 3 and 4 know that. Each interval takes its own model for granted, so none of them includes
# your doubt about which model to use.
#
# ### Exercise: What you can say
#
# He asks some more questions. Which of these replies are justified?

# %%
ask.choices(
    "6.1-what-you-can-say",
    ask.right(
        "“Whichever of these models I use, I cannot tell whether you are under 20%.”",
        "Every prediction interval reaches well to both sides of 20. The choice of model matters much "
        "less than the differences between men with the same measurements.",
    ),
    ask.right(
        "“Your sister should not use this equation, even if her measurements are in range.”",
        "The sample holds only men. Nothing in it shows that the same equation fits women.",
    ),
    ask.wrong(
        "“With ten times as many men in the study, your interval would be far narrower.”",
        "The confidence interval would be. The prediction interval is almost all spread between men, "
        "which only better predictors can reduce.",
    ),
    ask.wrong(
        "“Put on ten pounds, and your body fat will go down by about one and a half points.”",
        "The B compares men with the same abdomen. Nobody in this study was followed while he gained "
        "weight, and his abdomen would hardly stay the same.",
    ),
    hints=["For each reply, ask who was in the sample, and what the interval or the B is about."],
)

# %% tags=["hidden"]
assert all(each["pi_low"] < 12 and each["pi_high"] > 25 for each in forecasts)
assert round(10 * slopes["weight"], 1) == -1.5

# %% [markdown]
# ## Write it up
#
# `arms.report` drafts the results.

# %%
arms.report(chosen)

# %% [markdown]
# It knows nothing of how you got there. Think of three things that a reader also needs, then look for
# them in this example.
#
# <details><summary>Show an example</summary>
#
# We predicted body fat (Siri's equation) in 252 men. One height, one weight and one body fat value
# contradicted columns related to them by a formula, and we corrected them. We kept one body fat value
# that had been truncated at 0, one doubtful height and two doubtful ankles. We compared four models, one of them
# the most probable of all subsets of the 13 predictors. Three had a cross-validated error of about
# {{ unseen[1]:.1f }} points, and we report the simplest. Because it was chosen on these data, its fit and
# p-values are somewhat optimistic. One very heavy man was influential (Cook's distance
# {{ chosen.cases.loc[38, "cooks_distance"]:.2f }}). Without him the evidence of a slight curve was much weaker, and the Bs
# were {{ lighter.coefficients.loc["abdomen", "b"]:.2f }} for abdomen and
# {{ lighter.coefficients.loc["weight", "b"]:.2f }} for weight.
#
# </details>
#
# ## Recap
#
# - Predict only from what will be known when the prediction is needed.
# - Columns that were calculated from each other expose errors that look like ordinary values. Find out
#   *which* value is wrong before you correct one.
# - Ratios help to separate shape from size. That makes coefficients readable, but need not improve prediction.
# - When several models predict equally well, take the simplest, check it, and report the search.
# - One person gets a prediction interval, and only if he is like the people in the sample.
#
# **Common mistakes**
#
# - Admiring a very high R² without asking whether a predictor leaks.
# - Treating a rare but real case as an error.
# - Taking the best of many models for the true one.
# - Giving one person the confidence interval of a mean.
#
# Next: [6.2 Your own data](6.2-your-own-data.ipynb).
