# %% [markdown]
# # 3.2 Rescaling and centring
#
# Do people with a higher IQ react faster? Suppose that one paper reports a slope of −4.3, another −0.0043 and a
# third −0.40. **Which of them found the strongest relation?** It may be that all three found
# exactly the same one. A coefficient means nothing until you know what counts as *one unit* and
# what counts as *zero*, and both are yours to choose.
#
# In this lesson you will learn to:
#
# - foresee what new units, *centring* and *z-scores* do to a regression table;
# - turn a standardized equation back into a prediction in real units;
# - set up a regression in which every coefficient answers a sensible question.
#
# It takes about 50 minutes, and builds on [3.1](3.1-dummies.ipynb). We use 150 simulated adults,
# with their IQ and their reaction time (`rt`) in milliseconds.

# %%
import armshelpers as arms

arms.setup()
people = arms.load("reaction_time")

# %%
raw = arms.regress("rt ~ iq", people)
raw.coefficients

# %% tags=["hidden"]
import numpy as np

from armshelpers import ask
from armshelpers.display import state_p  # noqa: F401 (used in the prose)
from armshelpers.plot.canvas import BLACK, BLUE, GREY, ORANGE, RED, new_figure

start, slope = raw.coefficients["b"]
iq, rt = people["iq"], people["rt"]
assert (len(people), round(slope, 1), round(raw.r, 2)) == (150, -4.3, 0.4)

# %% [markdown]
# ## New units
#
# B is in *units of Y per unit of X*: here, {{ -slope:.2f }} milliseconds less per IQ point. Suppose
# that the clock had shown seconds.

# %%
people["seconds"] = people["rt"] / 1000
arms.regress("seconds ~ iq", people).coefficients

# %% [markdown]
# The intercept, B and their standard errors are all a thousand times smaller. But t is B divided by
# its standard error, so t and p have not moved, and neither has β. Nobody reacted any faster.
#
# Now leave Y alone, and count IQ in steps of ten points.

# %%
people["iq_tens"] = people["iq"] / 10
arms.regress("rt ~ iq_tens", people).coefficients

# %% [markdown]
# This time *dividing* made B ten times *larger*. One step in X now covers ten IQ points, so it goes
# with ten times the change in Y, just as a kilo costs more than a gram. The
# intercept stays, because an IQ of 0 is still 0.
#
# To convert a slope, say it aloud with its units. "{{ -slope:.2f }} ms per point" is
# "{{ -10 * slope:.1f }} ms per ten points", which is "{{ -slope / 100:.4f }} seconds per ten points".
#
# ### Exercise: Seconds per decade
#
# In these data, reaction time rises by 2.8 ms per year of age. What is B if you measure reaction
# time in seconds, and age in decades?

# %%
per_decade = 2.8 * 10 / 1000
ask.number(
    "3.2-new-units",
    per_decade,
    decimals=3,
    why="2.8 ms per year is 28 ms per decade, or 0.028 seconds. A small B need not be a weak "
    "relation: its size depends on the units.",
    hints=["First find the milliseconds per ten years. Then turn those into seconds."],
    mistakes=[
        (2.8 / 1000, "That is seconds per *year*. A decade brings ten times the change."),
        (2.8 * 10, "That is *milliseconds* per decade. Turn them into seconds."),
        (2.8 / 10 / 1000, "You divided by 10. A larger step in X brings a larger change in Y."),
        (2.8 * 10 * 1000, "A second is 1,000 ms, so divide by 1,000."),
    ],
)

# %% tags=["hidden"]
assert round(arms.regress("rt ~ age", people).coefficients.loc["age", "b"], 1) == 2.8

# %% [markdown]
# ## A new zero
#
# The intercept of our first model, {{ start:.0f }} ms, is the predicted reaction time at an IQ of 0.
# There is no such person. The line needs that number, but your reader has no use for it.

# %% tags=["illustration"]
figure, panel = new_figure(
    "Reaction time against IQ, on an axis from 0 to 220. The data cover only the middle. Extended, "
    "the line reaches the intercept at IQ 0 and falls below zero milliseconds near IQ 195.",
    size=(6.8, 3.6),
)
wide, seen = np.array([0, 220]), np.array([iq.min(), iq.max()])
panel.axhspan(-180, 0, color=RED, alpha=0.1, linewidth=0)
panel.text(3, -110, "Impossible reaction times")
panel.plot(iq, rt, "o", color=BLUE, alpha=0.35, markersize=4, mew=0)
panel.plot(wide, start + slope * wide, ":", color=BLACK)
panel.plot(seen, start + slope * seen, color=BLACK)
for x, name, place in (0, "At IQ 0", (8, 900)), (iq.mean(), "At the mean IQ", (150, 600)):
    height = start + slope * x
    panel.plot(x, height, "D", color=ORANGE, mec=BLACK, markersize=8, clip_on=False, zorder=5)
    pointer = {"arrowstyle": "-", "color": GREY}
    panel.annotate(f"{name}: {height:.0f} ms", (x, height), place, arrowprops=pointer)
panel.set(xlim=(0, 220), ylim=(-180, 1000), xlabel="IQ (points)", ylabel="Reaction time (ms)")
figure

# %% [markdown]
# So move the zero to where the people are. To **centre** a variable, subtract its mean from every
# value. A centred IQ of 0 is then an average IQ, and −5 is five points below average.

# %%
people["iq_centred"] = people["iq"] - people["iq"].mean()
centred = arms.regress("rt ~ iq_centred", people)
centred.coefficients

# %% tags=["hidden"]
assert np.allclose(centred.coefficients["b"], [rt.mean(), slope])

# %% [markdown]
# It is the same line with the same slope, read off at another place. The intercept is now the
# prediction for a person of average IQ. That is also the mean reaction time, because a least
# squares line passes through the point of the two means. Its standard error has shrunk from
# {{ raw.coefficients["se"].iloc[0]:.0f }} to {{ centred.coefficients["se"].iloc[0]:.0f }} ms: we
# know the line's height much better among the data than far away from them.
#
# In a formula, `center(iq)` does the subtraction for you. And the mean
# is not the only useful zero. You can subtract any value that interests you, such as the test's
# norm: `rt ~ I(iq - 100)`. Inside `I()`, a capital i, a formula does plain arithmetic.
#
# ### Exercise: Zero at 120
#
# You subtract 120 from every IQ, and predict `rt` from the result. What are the intercept and B, in
# that order? Try to work them out from the table of `raw`, before fitting anything.

# %%
zero_at_120 = [840.811 - 4.320 * 120, -4.320]
ask.number(
    "3.2-zero-at-120",
    zero_at_120,
    decimals=1,
    tolerance=0.1,
    why="The new intercept is the old line's prediction at IQ 120. A step of one point is still "
    "one point, so B stays.",
    hints=["Which IQ does a person have whose new X is 0? Predict that person's reaction time."],
    mistakes=[
        ([start, slope], "B stays, but the intercept is now the prediction at IQ 120."),
        ([rt.mean(), slope], "That intercept belongs to the mean IQ. This zero is at 120."),
        ([start - 4.3 * 120, slope], "Right method, but use B with all its decimals."),
        ([start - 120, slope], "You took 120 off the intercept. The 120 is in IQ points, not ms."),
        ([start - 120 * slope, slope], "That is the prediction at IQ −120. The new 0 is IQ +120."),
        ([start + 120 * slope, -slope], "The intercept is right. B keeps its minus sign."),
    ],
)

# %% tags=["hidden"]
assert np.allclose(
    zero_at_120, arms.regress("rt ~ I(iq - 120)", people).coefficients["b"], atol=0.03
)

# %% [markdown]
# ### Where centring matters most
#
# In a model with an interaction, the zero decides more than the intercept. Recall the simulated
# grades of 3.1, where each programme had its own slope for hours of study. A dummy's B was the gap
# between two lines at 0 hours. Centre the hours, and it is the gap at the *average* number of hours.

# %%
students = arms.load("grades")
at_mean = arms.regress("grade ~ center(hours) * programme", students)
at_mean.coefficients

# %% tags=["hidden"]
at_zero = arms.regress("grade ~ hours * programme", students)
ROW = "programme (cognitive)"
gap_0, gap_mean = (fit.coefficients.loc[ROW, "b"] for fit in (at_zero, at_mean))
mean_hours = students["hours"].mean()
most_clinical = students.groupby("programme")["hours"].max()["clinical"]
assert 19 < most_clinical < 20
assert gap_0 < 0 < gap_mean and np.isclose(at_zero.r2, at_mean.r2)

# %% tags=["illustration"]
figure, panel = new_figure(
    "The lines of grade against hours for the clinical and cognitive programmes cross. Cognitive "
    "lies below clinical at 0 hours, and above it at the mean number of hours.",
    size=(6.8, 3.1),
)
for name, colour, dashes in ("clinical", BLUE, "-"), ("cognitive", ORANGE, "--"):
    line = at_zero.predict(hours=[0, 22], programme=name)["predicted"]
    panel.plot([0, 22], line, dashes, color=colour, label=name)
for x, name, place in (0, "Not centred", (3, 3.5)), (mean_hours, "Centred", (15, 5.2)):
    low, high = at_zero.predict(hours=x, programme=["clinical", "cognitive"])["predicted"]
    panel.plot([x, x], [low, high], color=BLACK, linewidth=4, solid_capstyle="butt")
    words = f"{name}: B = {high - low:.2f}"
    panel.annotate(words, (x, (low + high) / 2), place, arrowprops=pointer)
panel.set(xlabel="Study (hours a week)", ylabel="Predicted grade", ylim=(3, 9))
panel.legend(loc="upper left")
figure

# %% [markdown]
# The B of cognitive went from −{{ -gap_0:.2f }} to +{{ gap_mean:.2f }}, and its test from
# {{ state_p(at_zero.coefficients.loc[ROW, "p"]) }} to
# {{ state_p(at_mean.coefficients.loc[ROW, "p"]) }}. Yet the lines, R² and the tests of the products
# are the same. The row simply answers a new question: how do the programmes compare at
# {{ mean_hours:.1f }} hours?
#
# ### Exercise: The hard workers
#
# What is the predicted grade in cognitive minus that in clinical, for students who study 20 hours a
# week? Put the zero of `hours` there, and fit the model with the interaction.

# %%
at_20 = arms.regress("grade ~ I(hours - 20) * programme", students)
at_20
gap_at_20 = at_20.coefficients.loc["programme (cognitive)", "b"]
ask.number(
    "3.2-gap-at-20",
    gap_at_20,
    decimals=2,
    tolerance=0.008,
    why=f"The same row also gives the 95% interval of this gap, from "
    f"{at_20.coefficients.loc[ROW, 'ci_low']:.2f} to {at_20.coefficients.loc[ROW, 'ci_high']:.2f}. "
    f"This is just beyond the data, as no clinical student studied more than {most_clinical} hours.",
    hints=[
        "Copy the formula of `at_mean`, and replace `center(hours)` by `I(hours - 20)`.",
        "Read B in the row `programme (cognitive)`.",
    ],
    mistakes=[
        (gap_mean, "That is the gap at the mean. Subtract 20, and leave out `center()`."),
        (gap_0, "That is the gap at 0 hours. Subtract 20 from the hours."),
        (2 * gap_0 - gap_at_20, "You added 20. Subtract it, so that 20 hours becomes 0."),
        (
            at_20.coefficients["b"].iloc[4],
            "That is the difference in slopes. Read the dummy's row.",
        ),
        (
            arms.regress("grade ~ hours + programme", students).coefficients.loc[ROW, "b"],
            "That is the gap between parallel lines. Use `*` for the interaction.",
        ),
    ],
)

# %% [markdown]
# ## Both at once: z-scores
#
# A **z-score** has a new zero and a new unit: subtract the mean, then divide by the SD. It counts
# how many SDs a value lies above the mean. This is called **standardizing**, and it helps when a
# scale's own points mean little to your reader.

# %%
people["z_iq"] = (people["iq"] - people["iq"].mean()) / people["iq"].std()
people[["iq", "z_iq"]].head(3)

# %% [markdown]
# In a formula, `scale()` does the same. Here it is on both sides.

# %%
arms.regress("scale(rt) ~ scale(iq)", people).coefficients

# %% [markdown]
# The intercept is 0, since an average IQ predicts an average reaction time. And B now equals β.
# That is all that β ever was: the slope you get when X and Y are both z-scores. With a single
# predictor it is also the correlation, r. So here are the three papers that we began with:

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three identical scatterplots with the same line. Only the numbers on the axes differ: "
    "milliseconds, seconds and z-scores. B differs between them and R² does not.",
    columns=3,
    size=(6.8, 2.7),
)
z_rt = (rt - rt.mean()) / rt.std()
versions = [
    (iq, rt, "IQ (points)", "Reaction time (ms)", 1),
    (iq, rt / 1000, "IQ (points)", "Reaction time (s)", 4),
    (people["z_iq"], z_rt, "IQ (z-score)", "Reaction time (z-score)", 2),
]
for panel, (x, y, across, up, digits) in zip(panels, versions, strict=True):
    steepness, height = np.polyfit(x, y, 1)
    ends = np.array([x.min(), x.max()])
    panel.plot(x, y, "o", color=BLUE, alpha=0.4, markersize=3, mew=0)
    panel.plot(ends, height + steepness * ends, color=BLACK)
    panel.set(xlabel=across, ylabel=up)
    panel.set_title(f"B = −{-steepness:.{digits}f}\nR² = {x.corr(y) ** 2:.2f}")
figure

# %% [markdown]
# ### Exercise: What survives
#
# You fit `rt ~ iq + age`. A colleague fits `scale(rt) ~ center(iq) + scale(age)` to the same people.
# Which results will be the same for both of you? Decide without running them.

# %%
ask.choices(
    "3.2-what-survives",
    ask.right("The model's R² and F", "New axes leave the points just as close to the model."),
    ask.right("The p-value of age", "B and its standard error change by the same factor."),
    ask.right("The β of IQ", "β is always worked out in z-scores, whatever units you start from."),
    ask.wrong(
        "The B of IQ",
        "Centring IQ leaves it alone, but the *outcome* has a new unit: SDs instead of ms.",
    ),
    ask.wrong(
        "The p-value of the intercept",
        "Yours tests the prediction at IQ 0 and age 0. The colleague's tests another prediction, "
        "on a scale with another zero.",
    ),
    hints=["Which results have units, or depend on where zero is? Only those can change."],
)

# %% tags=["hidden"]
yours = arms.regress("rt ~ iq + age", people)
theirs = arms.regress("scale(rt) ~ center(iq) + scale(age)", people)
assert np.isclose(yours.f, theirs.f)
assert np.allclose(*(fit.coefficients[["t", "beta"]].iloc[1:] for fit in (yours, theirs)))
assert np.allclose([rt.mean(), rt.std(), iq.mean(), iq.std()], [400, 150, 102, 14], atol=0.05)

# %% [markdown]
# ## From z-scores back to milliseconds
#
# Some papers give only a standardized equation, with the means and SDs. The figures of this example
# come from a lecture by Ed Vul (UC San Diego), and our sample was simulated to match them:
#
# $$\text{predicted } z_\text{rt} = -0.4 \times z_\text{iq}$$
#
# Reaction time has a mean of 400 ms and an SD of 150; IQ has a mean of 102 and an SD of 14. What do
# you predict for someone with an IQ of 130? The equation speaks only in z-scores, so translate on
# the way in, and again on the way out.

# %%
z_in = (130 - 102) / 14
z_out = -0.4 * z_in
400 + z_out * 150

# %% [markdown]
# In words: this person is {{ z_in:.0f }} SDs above the mean in IQ, so we predict {{ -z_out:.1f }} SD
# below the mean in reaction time, which is {{ -z_out * 150:.0f }} ms below 400.
#
# The same reasoning recovers the raw slope. One SD of IQ, 14 points, goes with −0.4 × 150 ms. Per
# point that is −60 / 14 = −{{ 60 / 14:.1f }} ms. In general, B = β × SD of Y / SD of X.
#
# ### Exercise: Stress and well-being
#
# A made-up study reports: predicted z of well-being = −0.3 × z of stress. Well-being has mean 60 and
# SD 12; stress has mean 20 and SD 8. Predict the well-being score of someone with a stress score of 10.

# %%
wellbeing = 60 + (-0.3 * (10 - 20) / 8) * 12
ask.number(
    "3.2-back-to-raw",
    wellbeing,
    decimals=1,
    why="Stress is 1.25 SD below its mean, so well-being is predicted 0.375 SD above its own, and "
    "0.375 × 12 is 4.5 points.",
    hints=[
        "Turn the stress score into a z-score, and multiply it by −0.3.",
        "That is a z-score of well-being. Multiply by the SD of well-being, and add its mean.",
    ],
    mistakes=[
        (-0.3 * (10 - 20) / 8, "That is the predicted z-score. Turn it into well-being points."),
        (wellbeing - 60, "That is the distance from the mean. Add the mean."),
        (120 - wellbeing, "Check the signs: *low* stress predicts *high* well-being."),
        (60 - 0.3 * (10 - 20), "You used −0.3 as a raw slope. It is in SDs per SD."),
        (60 - 0.3 * (10 - 20) * 12, "You centred stress, but did not divide it by its SD."),
        (60 - 0.3 * (10 - 20) / 12 * 8, "You swapped the SDs. Stress has 8, well-being 12."),
    ],
)

# %% [markdown]
# You can also mix z-scores and centring. With a z-scored outcome and a centred predictor, B is in *SDs of Y per
# ordinary unit of X*.

# %%
mixed = arms.regress("scale(rt) ~ center(iq)", people)
mixed.coefficients

# %% tags=["hidden"]
per_point = mixed.coefficients["b"].iloc[1]
assert round(28 * per_point, 1) == -0.8

# %% [markdown]
# Each IQ point goes with {{ -per_point:.3f }} SD less reaction time. An IQ of 130 is 28 points above
# the mean, and 28 × −{{ -per_point:.3f }} is about −0.8 SD, as before. Always translate each variable
# in the way that *it* was transformed.
#
# ### Exercise: Memory at 70
#
# Another made-up study reports: predicted z of memory = −0.02 × centred age, with age in years.
# Memory has mean 50 and SD 8; age has mean 45 and SD 15. Predict the memory score of a 70-year-old.

# %%
memory = 50 + (-0.02 * (70 - 45)) * 8
ask.number(
    "3.2-mixed",
    memory,
    decimals=1,
    why="25 years above the mean predicts 0.5 SD below the mean, which is 4 points. Age was only "
    "centred, so its SD plays no part.",
    hints=["Centred age is age minus 45. The equation then gives a z-score of memory."],
    mistakes=[
        (50 - 0.02 * (70 - 45) / 15 * 8, "You standardized age. It was only centred."),
        (50 - 0.02 * 70 * 8, "You put in the age itself. Subtract the mean age first."),
        (-0.02 * (70 - 45), "That is the predicted z-score. Turn it into memory points."),
        (50 - 0.02 * (70 - 45), "The equation gives SDs. Multiply by 8 before adding the mean."),
        (100 - memory, "Check the sign: the slope is negative."),
    ],
)

# %% [markdown]
# ## An impossible prediction
#
# An equation will answer any question, however silly. Here are IQs of 130 and 200:

# %%
raw.predict(iq=[130, 200])

# %% tags=["hidden"]
assert start + slope * 200 < 0

# %% [markdown]
# At an IQ of 200, the line has people responding before the signal appears. Predicting outside the
# range of the data, here IQs from {{ iq.min() }} to {{ iq.max() }}, is **extrapolation**. An
# impossible value at least warns you. A possible one can be just as wrong.
#
# ### Exercise: A negative reaction time
#
# What is the right response to that prediction?

# %%
ask.choice(
    "3.2-extrapolation",
    ask.right(
        "Use the line only for IQs like those in the sample.",
        "A line can describe the observed range well and still fail beyond it. The intervals widen "
        "out there, but they still assume that the line stays straight, and no data say that it does.",
    ),
    ask.wrong(
        "Centre IQ, so that the prediction becomes positive.",
        "Centring relabels the axis. The same person gets the same prediction.",
    ),
    ask.wrong(
        "Discard the line, since it is wrong for every IQ.",
        "Nearly every line gives impossible values somewhere. Judge it where there are data.",
    ),
    ask.wrong(
        "Test many more people in the same range to correct it.",
        "That would pin down the line within this range, and still say nothing about IQ 200.",
    ),
    hints=["Look again at the first figure. Where is the line solid, and where is it dotted?"],
)

# %% [markdown]
# ## Your turn: a table that reads itself
#
# Before you fit a model, settle three things:
#
# 1. **Units.** Keep those that your reader knows, such as years or centimetres, in steps of a useful
#    size. Standardize scales whose points mean little. Leave dummies as 0 and 1.
# 2. **Zeros.** Centre each numeric predictor whose 0 is far from the data.
# 3. **Reference groups.** Choose the group that you want to compare with.
#
# Try it on Galton's real records of 898 adult
# children and their parents, in inches. The children come from only 197 families, and siblings are
# alike, so the standard errors here are too small. We need only the Bs.

# %%
galton = arms.load("galton")
galton["height_cm"] = galton["height"] * 2.54
arms.regress("height_cm ~ father + mother + sex", galton).coefficients

# %% [markdown]
# This intercept is the height of a daughter whose parents are both 0 inches tall, and the slopes are
# in centimetres per inch. To mend both at once, you can do arithmetic inside `center()`, as in
# `center(father * 2.54)`.
#
# ### Exercise: Mend the model
#
# Keep the three predictors, but make the intercept the predicted height in cm of a **son** whose
# father and mother are both of average height for this table. Make the parents' slopes centimetres
# per centimetre. Give the intercept, then the father's B.

# %%
readable = arms.regress(
    "height_cm ~ center(father * 2.54) + center(mother * 2.54) + C(sex, reference='male')", galton
)
readable
son_and_slope = readable.coefficients["b"].head(2).tolist()
ask.number(
    "3.2-mend-the-model",
    son_and_slope,
    decimals=2,
    why=f"Now the table reads aloud. A son of average parents is predicted to be "
    f"{son_and_slope[0]:.0f} cm tall, and a daughter {-readable.coefficients['b'].iloc[3]:.0f} cm "
    f"shorter. With the mother's height held constant, each extra cm of the father goes with "
    f"{son_and_slope[1]:.2f} cm in the child. R² is just what it was.",
    hints=[
        "Keep `height_cm` as the outcome. Convert and centre the heights of both parents.",
        "The intercept belongs to the reference group, so use `C(sex, reference='male')`.",
    ],
    mistakes=[
        (
            [son_and_slope[0] + readable.coefficients["b"].iloc[3], son_and_slope[1]],
            "That intercept is a daughter's. Make male the reference group.",
        ),
        (
            [son_and_slope[0], son_and_slope[1] * 2.54],
            "That slope is in cm per *inch*. Convert the parents' heights too.",
        ),
        (
            [readable.predict(father=0, mother=0, sex="male")["predicted"][0], son_and_slope[1]],
            "That is a son of parents who are 0 cm tall. Centre both parents' heights.",
        ),
        (
            [son_and_slope[0] / 2.54, son_and_slope[1]],
            "That intercept is in inches. Use centimetres throughout.",
        ),
    ],
)

# %% tags=["hidden"]
assert (len(galton), galton["family"].nunique()) == (898, 197)
assert np.isclose(readable.r2, arms.regress("height ~ father + mother + sex", galton).r2)

# %% [markdown]
# ## Recap
#
# For a model with one predictor:
#
# | If you | B | The intercept | β, R², and the t and p of B |
# |:--|:--|:--|:--|
# | divide Y by 10 | is divided by 10 | is divided by 10 | stay |
# | divide X by 10 | is multiplied by 10 | stays | stay |
# | centre X | stays | becomes the mean of Y | stay |
# | standardize X and Y | becomes β | becomes 0 | stay |
#
# - Rescaling changes the description, never the fit.
# - With an interaction, centring X also changes the dummies' Bs and their tests: they compare the
#   groups where X is 0.
# - To predict from a standardized equation, go from X to its z-score, to the z-score of Y, to Y.
#
# **Common mistakes**
#
# - Judging the strength of a relation by B without looking at its units.
# - Putting a raw score into an equation that expects a centred score or a z-score.
# - Trusting an intercept, or any other prediction, far outside the data.
#
# Next: [3.3 Curves](3.3-curves.ipynb).
