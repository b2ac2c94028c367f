# %% [markdown]
# # 5.2 Hierarchical regression
#
# Some people cannot leave a notification unopened, in case everyone else is having fun without
# them. Are those with this *fear of missing out* (FoMO) also less alert to risks such as weak
# passwords and suspicious links? A sceptic will say that FoMO is only youth and a nervous
# personality under a new name. So the real question is: **does FoMO predict information security
# awareness beyond age, gender and personality?**
#
# In this lesson you will learn to:
#
# - turn a "beyond" question into a planned series of nested models;
# - judge each step by its ΔR², its F change and its Bayes factor;
# - write up the result, and say no more than it shows.
#
# It takes about 50 minutes, and builds on [5.1](5.1-sums-of-squares-and-nested-models.ipynb) and
# [2.3](../week2/2.3-bayesian-regression.ipynb).

# %%
import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
import numpy as np
import pandas as pd

from armshelpers import ask
from armshelpers.display import format_log_bf, state_p  # noqa: F401 (used in the prose)
from armshelpers.plot.canvas import BLUE, GREEN, GREY, ORANGE, new_figure

# %% [markdown]
# Hadlington, Binder and Stanulewicz (2020) put this question to a sample of 718 people. **Our data
# are simulated.** They borrow the question and the sample size, do not reproduce the paper, and are
# no evidence about real people. Awareness runs from 0 to 100. FoMO and the five personality traits,
# the *Big Five*, run from 1 to 5.

# %%
survey = arms.load("fomo")
survey.head()

# %% tags=["illustration"]
figure, panels = new_figure(
    "Three scatterplots. Awareness falls with FoMO. But FoMO also falls with age, and awareness "
    "rises with age.",
    columns=3,
    size=(6.8, 2.6),
)
names = {"fomo": "FoMO", "age": "Age (years)", "awareness": "Awareness"}
pairs = [("fomo", "awareness"), ("age", "fomo"), ("age", "awareness")]
for panel, (x, y) in zip(panels, pairs, strict=True):
    pair = survey[[x, y]].dropna()
    ends = [pair[x].min(), pair[x].max()]
    panel.plot(pair[x], pair[y], ".", color=BLUE, alpha=0.25, markersize=4)
    panel.plot(ends, np.polyval(np.polyfit(pair[x], pair[y], 1), ends), color=ORANGE)
    title = f"r = {pair[x].corr(pair[y]):.2f}".replace("0.", ".").replace("-", "−")
    panel.set(xlabel=names[x], ylabel=names[y], title=title)
figure

# %% tags=["hidden"]
assert [np.sign(survey[x].corr(survey[y])) for x, y in pairs] == [-1, -1, 1]

# %% [markdown]
# The first panel looks like an answer: more FoMO, less awareness. The other two give the sceptic a
# case. Younger people have more FoMO *and* less awareness, which would tilt the first line even if
# FoMO told you nothing new.
#
# ## Plan the steps
#
# In a **hierarchical regression** you enter the predictors in blocks, called *steps*, and each step
# keeps everything before it. Whatever enters first gets the shared credit, so give the sceptic's
# variables the first turn, and let yours compete for what is left.
#
# | Step | Adds | Asks |
# |:--|:--|:--|
# | 1 | age, gender | How far does background get us? |
# | 2 | the Big Five | Does personality add to background? |
# | 3 | FoMO | Does FoMO add to both? |
#
# The order comes from your question, and you fix it before seeing the results. That sets it apart
# from *stepwise* regression, in which software picks whichever predictor looks best next. Picking
# winners and then testing them on the same data makes the p-values too small.
#
# ### Exercise: Plan another study
#
# A clinic routinely records age and a depression score. It asks whether a new rumination
# questionnaire would improve its predictions of sleep problems. Which plan answers that?

# %%
ask.choice(
    "5.2-plan-the-steps",
    ask.right(
        "Step 1: age and depression. Step 2: add rumination.",
        "The second step shows what the questionnaire adds to all that the clinic already knows.",
    ),
    ask.wrong(
        "Step 1: rumination. Step 2: add age and depression.",
        "Rumination would get the credit for all it shares with depression, which is not new.",
    ),
    ask.wrong(
        "Step 1: age and depression. Step 2: rumination alone.",
        "Those models are not nested. Each step must keep the predictors of the one before.",
    ),
    ask.wrong(
        "Enter the three in order of their correlations.",
        "Then the sample decides which question gets asked, and it may not be the clinic's.",
    ),
    hints=["Put the question in the form 'Does … predict sleep problems beyond …?'"],
)

# %% [markdown]
# ## Keep the same people
#
# Before fitting anything, count the missing values in each column.

# %%
survey.isna().sum()

# %% tags=["hidden"]
assert survey.isna().sum().sum() == survey["fomo"].isna().sum() == 12

# %% [markdown]
# Twelve people have no FoMO score. They would be in steps 1 and 2, and drop out of step 3. The SSE
# would then fall partly because twelve residuals had vanished, and FoMO would get the credit.
# **Every step must use the same cases**, so we first drop the incomplete rows, which leaves 706.
#
# To save typing, we build each formula from the one before. Between two pieces of text, `+` joins them.

# %%
complete = survey.dropna()
background = "awareness ~ age + gender"
personality = " + openness + conscientiousness + extraversion + agreeableness + neuroticism"

# %%
step1 = arms.regress(background, complete)
step2 = arms.regress(background + personality, complete)
step3 = arms.regress(background + personality + " + fomo", complete)

# %% [markdown]
# ### Exercise: Credit for nothing
#
# Be careless: fit step 2's formula to all of `survey`. How far does the SSE drop from that model to
# `step3`? And from the proper `step2` to `step3`? Give both drops as a list, the careless one first.

# %%
careless = arms.regress(background + personality, survey)
sse_step3 = step3.anova.loc["Residual", "ss"]
two_drops = [
    careless.anova.loc["Residual", "ss"] - sse_step3,
    step2.anova.loc["Residual", "ss"] - sse_step3,
]
ask.number(
    "5.2-same-cases",
    two_drops,
    decimals=0,
    tolerance=1,
    why=f"Losing just 12 of 718 people inflates FoMO's extra sum of squares by "
    f"{two_drops[0] / two_drops[1] - 1:.0%}. As a safeguard, `arms.compare` refits its models to "
    "the cases that they share, and tells you so.",
    hints=[
        "Copy the line that made `step2`, with `survey` in place of `complete`.",
        'A model\'s SSE is `step3.anova.loc["Residual", "ss"]`.',
    ],
    mistakes=[
        ([two_drops[1]] * 2, "Both of yours use the complete rows. Fit one step 2 to `survey`."),
        ([-each for each in two_drops], "Subtract step 3's SSE from step 2's, not the reverse."),
        (
            [fit.anova.loc["Residual", "ss"] for fit in (careless, step2)],
            "Those are the two SSEs of step 2. Subtract step 3's SSE from each.",
        ),
    ],
)

# %% [markdown]
# ## How much does each step add?
#
# The rise in R² from one step to the next is **ΔR²** ("delta R squared"), or *R² change*. It is the
# step's extra sum of squares as a share of the total.

# %% tags=["illustration"]
heights = [0, step1.r2, step2.r2, step3.r2]
gains = np.diff(heights)
figure, panel = new_figure(
    f"A staircase of R². Age and gender explain {gains[0]:.3f}, the Big Five add {gains[1]:.3f} "
    f"and FoMO adds {gains[2]:.3f}.",
    size=(6.8, 2.6),
)
rows = ["1: age, gender", "2: + Big Five", "3: + FoMO"]
panel.barh(rows, heights[:-1], 0.6, color=GREY, alpha=0.3, label="Explained by earlier steps")
bars = panel.barh(rows, gains, 0.6, heights[:-1], color=GREEN, hatch="//", ec="white", label="New")
panel.bar_label(bars, [f"ΔR² = {gain:.3f}".replace("0.", ".") for gain in gains], padding=4)
panel.set(xlim=(0, 0.38), ylim=(2.5, -0.5), xlabel="R² of awareness", ylabel="Step")
figure.legend(loc="outside upper center", ncols=2)
figure

# %% [markdown]
# R² never falls when predictors are added, so a rise proves nothing yet. The test is the nested F of
# 5.1. Divide its top and bottom by the TSS, and it needs only the R²s, which is handy when you read
# a paper:
#
# $$F_\text{change} = \frac{\Delta R^2 \,/\, \text{df}_1}{(1 - R^2_\text{full}) \,/\, \text{df}_2}$$
#
# Step 2 adds df₁ = 5 slopes. It has 7 slopes in all, and an intercept, so df₂ = 706 − 7 − 1 = 698.

# %%
((step2.r2 - step1.r2) / 5) / ((1 - step2.r2) / 698)

# %% [markdown]
# ### Exercise: Check a paper
#
# A made-up paper has N = 120. Step 1 has three predictors and R² = .20. Step 2 adds two more, and
# reaches R² = .28. Find the F change of step 2.

# %%
f_change = ((0.28 - 0.20) / 2) / ((1 - 0.28) / (120 - 5 - 1))
ask.number(
    "5.2-f-change",
    f_change,
    decimals=2,
    tolerance=0.02,
    why="It would be reported as F(2, 114): two slopes added, and 120 − 5 − 1 residual df.",
    hints=[
        "df₁ counts only the slopes that this step adds.",
        "df₂ is N, minus all the slopes of step 2, minus 1 for the intercept.",
    ],
    mistakes=[
        (0.08 / (0.72 / 114), "Divide ΔR² by the number of added slopes."),
        ((0.08 / 5) / (0.72 / 114), "df₁ counts the two added slopes, not all five."),
        ((0.08 / 2) / (0.80 / 114), "The bottom uses what step 2 leaves unexplained: 1 − .28."),
        (
            (0.08 / 2) / (0.72 / 117),
            "df₂ loses one for each of the five slopes, and the intercept.",
        ),
        ((0.08 / 2) / (0.72 / 115), "The intercept costs a degree of freedom too."),
        ((0.28 / 5) / (0.72 / 114), "That F tests the whole model. Put ΔR² on top."),
    ],
)

# %% [markdown]
# `arms.compare` takes all the steps at once, and tests each against the one before. (AIC and BIC
# are for the next lesson.)

# %%
steps = arms.compare(step1, step2, step3)
steps

# %% tags=["hidden"]
second, third = steps.table.iloc[1], steps.table.iloc[2]
assert step3.n == 706 and second["df2"] == 698 and third["p"] < 0.001 and third["bf_step"] > 100
assert np.isclose(third["f_change"], step3.coefficients.loc["fomo", "t"] ** 2)

# %% [markdown]
# The last row answers our question. FoMO explains a further {{ third["delta_r2"]:.1% }} of the
# variance in awareness, F(1, {{ third["df2"]:.0f }}) = {{ third["f_change"]:.2f }},
# {{ state_p(third["p"]) }}. Do not confuse this F with the one in step 3's own ANOVA table, which
# tests all eight predictors together, and would be significant even if FoMO were useless.
#
# ### Exercise: Jumping the queue
#
# What would FoMO's ΔR² have been if it had entered first, on its own? Use `complete`, and give a
# proportion.

# %%
fomo_alone = arms.regress("awareness ~ fomo", complete)
delta_r2_first = fomo_alone.r2
ask.number(
    "5.2-fomo-first",
    delta_r2_first,
    decimals=3,
    tolerance=0.0025,
    proportion=True,
    why=f"So the sceptic was partly right: {1 - third['delta_r2'] / delta_r2_first:.0%} of what "
    "FoMO explains alone is shared with background and personality.",
    hints=["Before the first step R² is 0, so the first step's ΔR² is simply its R²."],
    mistakes=[
        (third["delta_r2"], "That is what FoMO adds when last. Fit a model with FoMO alone."),
        (fomo_alone.r, "That is R. Square it."),
        (step3.r2 - fomo_alone.r2, "That is what the other predictors would add after FoMO."),
        (
            arms.regress(background + " + fomo", complete).r2 - step1.r2,
            "That is what FoMO adds to age and gender. Leave them out too.",
        ),
    ],
)

# %% [markdown]
# ## The Bayes factor for a step
#
# The column BF₁₀ compares each model with model 0, which has no predictors. A huge BF₁₀ for step 3
# may therefore be all the work of background and personality. To compare step 3 with step 2,
# **divide** their BF₁₀s, so that model 0 cancels:
#
# $$\text{BF}_{32} = \frac{\text{BF}_{30}}{\text{BF}_{20}}$$
#
# Here that is {{ format_log_bf(third["log_bf10"]) }} / {{ format_log_bf(second["log_bf10"]) }} =
# {{ format_log_bf(third["log_bf_step"]) }}, the *BF for the step* in the table. The data are that many
# times as likely with FoMO in the model as without it: by our convention, extreme evidence.
#
# Or put the earlier steps into the null model, as JASP's *Add to null model* does. With
# `always=`, the listed terms are in every model. Here `+` joins two lists, and `step3.formula` is
# the formula of that fit.

# %%
big_five = ["openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"]
basics = ["age", "gender"]
arms.bayes_regress(step3.formula, complete, always=basics + big_five)

# %% tags=["hidden"]
same = arms.bayes_regress(step3.formula, complete, always=basics + big_five).models.loc[
    "fomo", "log_bf10"
]
assert np.isclose(same, third["log_bf_step"])

# %% [markdown]
# In the first table, the BF₁₀ of `fomo` is the same number. Unlike ΔR², a Bayes factor can count
# *against* a step: a model pays for every slope, and a weak one does not earn it back.
#
# ### Exercise: An impressive BF₁₀
#
# In a made-up study, step 1 has BF₁₀ = 4,800 and step 2 has BF₁₀ = 600, both against the model
# without predictors. Find the Bayes factor for step 2 against step 1.

# %%
bf_step = 600 / 4800
ask.number(
    "5.2-step-bayes-factor",
    bf_step,
    decimals=3,
    why=f"The data are {1 / bf_step:.0f} times as likely *without* the new predictors: moderate "
    "evidence against the step, however good 600 looked.",
    hints=["Divide, with the later step on top."],
    mistakes=[
        (4800 / 600, "That is step 1 against step 2. Take the reciprocal."),
        (600 - 4800, "Bayes factors are ratios. Divide them."),
        (600, "That compares step 2 with no predictors at all. Compare it with step 1."),
    ],
)

# %% [markdown]
# ## Write it up
#
# ΔR² has no direction. To learn whether FoMO goes with more awareness or less, you need the
# coefficients. Papers usually show the standardized ones, β, step by step; a star marks p < .05.

# %% tags=["illustration"]
columns = {
    f"Step {number}": {
        name: f"{beta:.2f}".replace("-", "−") + ("*" if p < 0.05 else "\N{FIGURE SPACE}")
        for name, beta, p in fit.coefficients[["beta", "p"]].iloc[1:].itertuples()
    }
    for number, fit in enumerate([step1, step2, step3], start=1)
}
pd.DataFrame(columns).fillna("")

# %% tags=["hidden"]
before, after = step2.coefficients, step3.coefficients
assert before.loc["neuroticism", "p"] < 0.05 < after.loc["neuroticism", "p"]
assert step1.coefficients.loc["age", "beta"] > before.loc["age", "beta"] > after.loc["age", "beta"]
assert before.loc["extraversion", "p"] > 0.05 > second["p"] and after.loc["fomo", "b"] < 0
assert complete["neuroticism"].corr(complete["fomo"]) > 0.2

# %% [markdown]
# Read along the row for age. Its β shrinks, because each step holds constant more things that go
# with both age and awareness. A coefficient belongs to its model, so always say which step you are quoting.
#
# `arms.report(steps)` would give you a first draft. A good paragraph gives the order and its reason, the cases, each step's
# gain with its test, and the slope that you came for, here from `step3.coefficients`. After checking the final
# model's assumptions as in week 4, you might write:
#
# > To test whether FoMO predicts awareness beyond established predictors, we entered it last in a
# > hierarchical regression (simulated data; *N* = {{ step3.n }}, after excluding 12 people without a
# > FoMO score). Age and gender explained {{ step1.r2:.1% }} of the variance, *F*(2, {{ step1.n - 3 }})
# > = {{ step1.f:.2f }}, {{ state_p(step1.p) }}. The Big Five added {{ second["delta_r2"]:.1% }},
# > *F*(5, 698) = {{ second["f_change"]:.2f }}, {{ state_p(second["p"]) }}. FoMO added a further
# > {{ third["delta_r2"]:.1% }}, *F*(1, 697) = {{ third["f_change"]:.2f }}, {{ state_p(third["p"]) }},
# > BF = {{ format_log_bf(third["log_bf_step"]) }}. With the other predictors held constant, each point
# > of FoMO went with {{ -after.loc["fomo", "b"]:.2f }} points less awareness, 95% CI
# > [{{ -after.loc["fomo", "ci_high"]:.2f }}, {{ -after.loc["fomo", "ci_low"]:.2f }}].
#
# "Beyond personality" means only beyond these five scores. If they measure the traits poorly, FoMO
# can add by picking up what they miss.
#
# ### Exercise: Referee the discussion
#
# Taking these data at face value, which sentences do the results support?

# %%
ask.choices(
    "5.2-referee",
    ask.right(
        "Among people alike in age, gender and trait scores, more FoMO goes with less awareness.",
        "That is what the negative coefficient of step 3 says.",
    ),
    ask.right(
        "The Big Five improve the prediction as a block, though not each is significant.",
        "F change tests whether *all* the added slopes are 0. It does not vouch for each of them.",
    ),
    ask.wrong(
        "A course that lowered people's FoMO would raise their security awareness.",
        "That is a causal claim, and nobody was assigned their FoMO. Something that was not measured could lie behind both.",
    ),
    ask.wrong(
        f"FoMO explains {step3.r2:.0%} of the differences between people in security awareness.",
        "That is the R² of all eight predictors together. FoMO's own gain is its ΔR².",
    ),
    ask.wrong(
        "Neuroticism is not significant in step 3, so it is unrelated to security awareness.",
        "It was significant in step 2. It overlaps with FoMO, and step 3 tests only what is left.",
    ),
    hints=["Check each sentence against the table of βs and the table of steps."],
)

# %% [markdown]
# ## Your turn: real personalities
#
# These are real self-reports from 2,800 people, with some answers missing. Do agreeable people
# report less neuroticism, beyond what their background and their other traits would predict?

# %%
people = arms.load("bfi")
people[basics + big_five].head()

# %% [markdown]
# ### Exercise: Three steps of your own
#
# Predict `neuroticism`. Enter `age` and `gender`; then add `openness`, `conscientiousness` and
# `extraversion`; then `agreeableness`. Give the F change of the last step. Skip `.dropna()`, which
# looks at unused columns too: `arms.compare` keeps the cases that its models share.

# %%
first = arms.regress("neuroticism ~ age + gender", people)
middle = arms.regress(first.formula + " + openness + conscientiousness + extraversion", people)
last = arms.regress(middle.formula + " + agreeableness", people)
my_steps = arms.compare(first, middle, last)
my_steps
last_f_change = my_steps.table.loc["Model 3", "f_change"]
ask.number(
    "5.2-real-steps",
    last_f_change,
    decimals=2,
    why=f"The evidence is extreme, BF = {my_steps.table['bf_step'].iloc[2]:.0f}, and the slope is "
    f"negative. But the gain is only {my_steps.table['delta_r2'].iloc[2]:.1%} of the variance. With "
    f"{last.n:,} people even a tiny gain can be clear, so always report ΔR² too.",
    hints=[
        "Fit three models to `people`, each with all the predictors of the one before.",
        "Pass them to `arms.compare` in order, and read the last row of Nested Steps.",
    ],
    mistakes=[
        (last.f, "That F tests the whole last model. Read F Change."),
        (my_steps.table.loc["Model 2", "f_change"], "That is the second step. Read the last row."),
        (
            arms.compare(first, last).table.loc["Model 2", "f_change"],
            "That tests all four traits at once. Put the middle step in between.",
        ),
        (
            arms.regress(last.formula, people.dropna()).coefficients.loc["agreeableness", "t"] ** 2,
            "You used `.dropna()`, and lost people whose education is unknown. Use `people`.",
        ),
    ],
)

# %% tags=["hidden"]
assert my_steps.table["bf_step"].iloc[2] > 100 and last.coefficients.loc["agreeableness", "b"] < 0
assert len(people.dropna()) == len(people.dropna(subset=[*big_five, "education"])) < last.n

# %% [markdown]
# ## Recap
#
# - A **hierarchical regression** is a planned series of nested models: the established predictors
#   first, and the one in question last.
# - **ΔR²** says how much a step adds, and **F change** tests it.
# - The **Bayes factor for a step** is its BF₁₀ divided by that of the step before.
# - Every step uses the same cases.
#
# **Common mistakes**
#
# - Reporting the whole model's R², F or BF₁₀ as if it were the last step's.
# - Trying several orders and reporting the one that flatters your predictor.
# - Reading "predicts beyond" as "causes".
#
# Next: [5.3 Non-nested models](5.3-non-nested-models.ipynb).
