# %% [markdown]
# # 3.1 Dummies
#
# A lecturer finds that the women and the men in a class got almost the same mean grade. But the men
# are two years older on average, and older students do better. **Do a man and a woman of the same
# age still get the same grade?** Regression can say, with one snag: you cannot multiply a slope by
# the word "male".
#
# In this lesson you will learn to:
#
# - put groups into a regression with *dummies*, and read their coefficients;
# - recognize the t test, ANOVA and ANCOVA as regressions;
# - let a slope differ between groups with an *interaction*.
#
# It takes about 60 minutes, and builds on [2.2](../week2/2.2-several-predictors.ipynb). The class
# of 120 students is simulated, so it says nothing about real women and men. Grades run from 1 to 10.

# %%
import armshelpers as arms

arms.setup()
students = arms.load("grades")
students.head()

# %% tags=["hidden"]
import numpy as np

from armshelpers import ask
from armshelpers.display import state_p  # noqa: F401 (used in the prose)
from armshelpers.plot.canvas import BLACK, BLUE, GREY, ORANGE, RED, new_figure

ages = students.groupby("gender")["age"].mean()
assert len(students) == 120 and round(ages["male"] - ages["female"]) == 2

# %% [markdown]
# ## Which columns can have a slope?
#
# A slope says that each extra unit of X goes with the same change in Y. Whether that makes sense
# depends on the variable's **measurement level**.
#
# | Level | Its values have | Example | As a predictor |
# |:--|:--|:--|:--|
# | Nominal | names only | study programme | dummies (see below) |
# | Ordinal | an order, but steps of unknown size | highest diploma | dummies, unless you will assume equal steps |
# | Interval | equal steps | temperature in °C; by convention, test scores | as it is |
# | Ratio | equal steps and a true zero | age, hours of study | as it is |
#
# The level belongs to what the values *mean*. Data files often store names as numbers, and the
# software cannot tell.
#
# ### Exercise: Numbers in disguise
#
# Each of these columns holds numbers. Which are nominal?

# %%
ask.choices(
    "3.1-levels",
    ask.right(
        "Therapy: 1 = behavioural, 2 = family, 3 = group",
        "You could shuffle these codes and lose nothing.",
    ),
    ask.right(
        "Clinic: 101, 102, 205 or 310, as the insurer numbers them",
        "Clinic 310 does not have more of anything than clinic 205.",
    ),
    ask.wrong(
        "Symptoms: 1 = mild, 2 = moderate, 3 = severe",
        "These have an order, though the steps may be unequal: ordinal.",
    ),
    ask.wrong(
        "Sessions attended: 0, 1, 2, 3 or 4, as the therapist logs them",
        "A count has equal steps and a true zero, however few values it takes: ratio.",
    ),
    hints=["Ask of each column: does a higher number mean more of something?"],
)

# %% [markdown]
# ## Two groups: one dummy
#
# A **dummy** is a column that holds 1 for the members of one group and 0 for everyone else. Name it
# after the group that gets the 1.

# %%
students["male"] = students["gender"].map({"female": 0, "male": 1})
two_groups = arms.regress("grade ~ male", students)
two_groups.coefficients

# %% tags=["hidden"]
women_mean, men_mean = students.groupby("male")["grade"].mean()
gap = men_mean - women_mean
assert np.allclose(two_groups.coefficients["b"], [women_mean, gap])

# %% [markdown]
# The closest that a line can get to a group's grades is that group's mean. So least squares joins
# the two means.

# %% tags=["illustration"]
figure, panel = new_figure(
    "Grades of women at 0 and of men at 1. The regression line joins the two means, and is almost "
    "level. The intercept is the women's mean.",
    size=(6.8, 3.2),
)
spread = np.random.RandomState(1).uniform(-0.06, 0.06, len(students))
for code, colour, marker in (0, BLUE, "o"), (1, ORANGE, "^"):
    rows = students["male"] == code
    panel.plot(code + spread[rows], students["grade"][rows], marker, color=colour, alpha=0.5, mew=0)
panel.plot([0, 1], [women_mean, men_mean], "-D", color=BLACK)
panel.text(-0.1, women_mean, f"Mean {women_mean:.3f}\n= intercept", ha="right", va="center")
panel.text(1.1, men_mean, f"Mean {men_mean:.3f}\n= intercept + B", va="center")
panel.text(0.5, women_mean + 0.2, f"One step: B = {gap:.3f}", ha="center")
panel.set_xticks([0, 1], ["0 (women)", "1 (men)"])
panel.set(xlim=(-0.5, 1.55), xlabel="The dummy, male (points spread sideways)", ylabel="Grade")
figure

# %% [markdown]
# - The **intercept** is the prediction at X = 0: the mean of the group coded 0, which is called the
#   **reference group**.
# - **B** is the change for one step in X: the other group's mean *minus* the reference group's.
#
# Testing whether B is 0 is therefore testing whether two means are equal. Student's t test for
# independent samples is the same analysis: compare t and p.

# %%
arms.t_test("grade", students, by="gender")

# %% tags=["hidden"]
assert np.isclose(arms.t_test("grade", students, by="gender").p, two_groups.p)

# %% [markdown]
# ### Exercise: The other way round
#
# Suppose that you had coded women as 1 and men as 0. What would the intercept and B be, in that
# order? Work it out from the picture.

# %%
intercept_and_b = [6.177, 0.076]
ask.number(
    "3.1-other-way-round",
    intercept_and_b,
    decimals=2,
    why="The men are now the reference group, and B is women minus men. Both groups keep their "
    "predicted grades, and p stays the same.",
    hints=["Which group is at X = 0 now? Which way does the step from 0 to 1 go?"],
    mistakes=[
        ([women_mean, gap], "That is the old coding, with women as 0."),
        ([women_mean, -gap], "B is right. The intercept is the mean of the group coded 0."),
        ([men_mean, gap], "The intercept is right. B is now women minus men: check its sign."),
        ([men_mean, women_mean], "Those are the two means. B is the difference between them."),
    ],
)

# %% tags=["hidden"]
assert np.allclose(intercept_and_b, [men_mean, -gap], atol=5e-4)

# %% [markdown]
# ## Comparing like with like
#
# Now add age. A numeric predictor that stands beside groups is often called a **covariate**. You
# need not make the dummy yourself: given a text column, `regress` takes the alphabetically first
# group as the reference, and labels the dummy with the group that gets the 1.

# %%
with_age = arms.regress("grade ~ age + gender", students)
with_age.coefficients

# %% tags=["hidden"]
start, per_year, male_gap = with_age.coefficients["b"]
assert male_gap < -0.5 and with_age.coefficients["p"].iloc[1:].max() < 0.05
age_gap = ages["male"] - ages["female"]
assert np.isclose(male_gap + per_year * age_gap, gap)

# %% [markdown]
# To read such a model, fill in the dummy for each group:
#
# | | Predicted grade |
# |:--|:--|
# | Women (0) | {{ start:.3f }} + {{ per_year:.3f }} × age |
# | Men (1) | {{ start:.3f }} + {{ per_year:.3f }} × age − {{ -male_gap:.3f }} |
#
# These are two **parallel lines**, and the dummy's B is the vertical distance between them.
# `arms.plot.fitted` draws a line for each group.

# %%
arms.plot.fitted(with_age)

# %% [markdown]
# So there is a gap after all ({{ state_p(with_age.coefficients["p"].iloc[2]) }}). Report it with B
# and not with β, since nobody is "one SD more male".
#
# Why did the plain means hide it? The men sit further to the right. They are {{ age_gap:.2f }}
# years older on average, which goes with {{ age_gap:.2f }} × {{ per_year:.3f }} =
# {{ age_gap * per_year:.2f }} extra grade points, and that nearly cancels their lower line.
#
# ### Exercise: Put it in words
#
# Which sentence reports B = −{{ -male_gap:.2f }} correctly?

# %%
ask.choice(
    "3.1-in-words",
    ask.right(
        f"A man is predicted to score {-male_gap:.2f} lower than a woman of his age.",
        "Beside a covariate, a dummy's B is the difference from the reference group at equal "
        "values of that covariate.",
    ),
    ask.wrong(
        f"The men's mean grade is {-male_gap:.2f} lower than the women's mean grade.",
        f"The means differ by only {-gap:.2f}. That was B in the model without age.",
    ),
    ask.wrong(
        f"A woman is predicted to score {-male_gap:.2f} lower than a man of her age.",
        "The row is labelled male, so B is men minus women.",
    ),
    ask.wrong(
        f"With each extra year of age, men fall another {-male_gap:.2f} behind the women.",
        "The lines are parallel: this model has the same gap at every age.",
    ),
    hints=["Pick one age in the plot, and go from the women's line to the men's."],
)

# %% [markdown]
# ## Three groups: two dummies
#
# The students follow three programmes. It is tempting to code them 1, 2 and 3 and use that column.
# But a line takes equal steps, so it must put programme 2 exactly halfway between the others, for
# no better reason than that you called it 2.

# %% tags=["illustration"]
means = students.groupby("programme")["grade"].mean()
coded = students.assign(
    code=students["programme"].map({"clinical": 1, "cognitive": 2, "social": 3})
)
forced = arms.regress("grade ~ code", coded).predict(code=[1, 2, 3])["predicted"]
figure, (left, right) = new_figure(
    "The mean grades of three programmes; the middle one is highest. Left, a line through codes 1, "
    "2 and 3 misses all three means. Right, two dummies measure each mean from the first.",
    columns=2,
    size=(6.8, 3.1),
    sharey=True,
)
left.plot([1, 2, 3], forced, color=RED)
left.vlines([1, 2, 3], forced, means, color=GREY, linestyle=":")
right.axhline(means["clinical"], color=GREY, linestyle="--", linewidth=1)
right.text(0.55, means["clinical"] + 0.03, "Intercept")
for place in 2, 3:
    top = means.iloc[place - 1]
    right.vlines(place, means["clinical"], top, color=BLUE, linewidth=3)
    step = top - means["clinical"]
    right.text(place - 0.08, top - step / 2, f"B = {step:.3f}", ha="right", va="center")
for panel in left, right:
    panel.plot([1, 2, 3], means, "D", color=BLACK)
    panel.set(xlim=(0.5, 3.4), ylim=(5.9, 6.6), xlabel="Programme")
left.set_xticks([1, 2, 3], [f"{i} {name}" for i, name in enumerate(means.index, 1)])
right.set_xticks([1, 2, 3], means.index)
left.set(title="Codes 1-2-3 miss the means", ylabel="Mean grade")
right.set_title("Two dummies hit them")
figure

# %% [markdown]
# Dummies give each group its own step from the reference group:
#
# | A student in | Dummy `cognitive` | Dummy `social` | Predicted grade |
# |:--|:-:|:-:|:--|
# | clinical (reference) | 0 | 0 | intercept |
# | cognitive | 1 | 0 | intercept + B of cognitive |
# | social | 0 | 1 | intercept + B of social |
#
# So **k groups need k − 1 dummies**. A third dummy would add nothing: whoever is in neither
# cognitive nor social is in clinical. Worse, you could then raise the intercept by any amount,
# lower all three Bs by as much, and get the same predictions, so there is no single best answer.
# This is the **dummy trap**. `regress` refuses such a model; some programs drop a dummy for you.

# %%
arms.regress("grade ~ programme", students)

# %% tags=["hidden"]
three_groups = arms.regress("grade ~ programme", students)
from_social = arms.regress("grade ~ C(programme, reference='social')", students)
pair_p = from_social.coefficients.loc["programme (cognitive)", "p"]
assert pair_p < 0.05 < three_groups.p < three_groups.coefficients["p"].iloc[1:].min()

# %% [markdown]
# Each dummy's t test compares one programme with the reference group. The F test asks whether the
# three means differ at all: F(2, 117) = {{ three_groups.f:.2f }}, {{ state_p(three_groups.p) }}. It
# is exactly the **one-way ANOVA**. Its degrees of freedom are the number of dummies, and the number
# of students minus the number of coefficients, intercept included.
#
# ### Exercise: An ANOVA by regression
#
# A made-up trial compares five therapies among 100 clients. You run its one-way ANOVA as a
# regression. Give the number of dummies, then the residual degrees of freedom.

# %%
dummies_and_df = [5 - 1, 100 - 5]
ask.number(
    "3.1-anova",
    dummies_and_df,
    why="Four dummies and an intercept make five coefficients, one for each mean.",
    hints=["One therapy is the reference group. The intercept is a coefficient too."],
    mistakes=[
        ([5, 100 - 6], "That is the dummy trap. The reference group needs no dummy."),
        ([5, 100 - 5], "The degrees of freedom are right, but one group needs no dummy."),
        ([5 - 1, 100 - 4], "The dummies are right. The intercept costs a degree of freedom too."),
        ([1, 100 - 2], "One column of codes would force equal steps between the therapies."),
    ],
)

# %% [markdown]
# Neither of our two dummies compares cognitive with social. To get that, change the reference group.
# `C()` says "treat this column as categories", which is also how you turn numeric codes into
# dummies. Use single quotes inside the formula's double ones.

# %%
arms.regress("grade ~ C(programme, reference='social')", students).coefficients

# %% [markdown]
# Now a dummy has {{ state_p(pair_p) }}, yet the predictions, R² and F are all as before. With three
# pairs to pick from, one small p-value comes more easily by chance, so choose the reference group
# in advance (a control group, if there is one), and judge the variable as a whole by its F test.
#
# Now add the weekly `hours` of study. Groups plus a covariate make an **ANCOVA**, an analysis of
# covariance. The model's F test covers both together, but `sums_of_squares()` gives each its own,
# with the other held constant. (Lesson 5.1 explains the rest of this table.)

# %%
parallel = arms.regress("grade ~ hours + programme", students)
parallel.sums_of_squares()

# %% tags=["hidden"]
ancova = parallel.sums_of_squares().loc["programme"]
assert ancova["p"] < 0.05
_, _, cognitive_gap, social_gap = parallel.coefficients["b"]
assert abs(cognitive_gap + social_gap) < 0.05

# %% [markdown]
# At equal hours of study, this model finds that the programmes do differ: F(2, 116) =
# {{ ancova["f"]:.2f }}, {{ state_p(ancova["p"]) }}.
#
# ### Exercise: Cognitive against social
#
# At equal hours of study, what is the predicted grade in cognitive minus that in social? Fit the
# model with a reference group that puts this difference in the table.

# %%
against_social = arms.regress("grade ~ hours + C(programme, reference='social')", students)
against_social
difference = against_social.coefficients.loc["programme (cognitive)", "b"]
ask.number(
    "3.1-change-reference",
    difference,
    decimals=2,
    why=f"You can also subtract the two Bs of `parallel`: {cognitive_gap:.3f} − "
    f"(−{-social_gap:.3f}). Changing the reference group gives you a test and an interval as well.",
    hints=[
        "In the formula of `parallel`, replace `programme` by `C(programme, reference='social')`.",
        "Read B in the row `programme (cognitive)`.",
    ],
    mistakes=[
        (cognitive_gap, "That is cognitive minus clinical. Make social the reference group."),
        (-difference, "That is social minus cognitive. Turn it round."),
        (-social_gap, "That is clinical minus social. Read the row for cognitive."),
        (means["cognitive"] - means["social"], "That ignores hours. Keep it in the model."),
    ],
)

# %% [markdown]
# ## When the lines are not parallel
#
# Parallel lines are an assumption of ANCOVA, not a finding. When the slope of one predictor depends
# on the value of another, the two **interact**.
#
# The trick is to add the product hours × dummy as a predictor. It is 0 for everyone outside that
# group, so its B is an extra slope for that group alone. In a formula, `*` gives you both
# predictors and their products, which the table marks with a colon.

# %%
own_slopes = arms.regress("grade ~ hours * programme", students)
own_slopes.coefficients

# %%
arms.plot.fitted(own_slopes)

# %% tags=["hidden"]
b = own_slopes.coefficients["b"].to_numpy()
interaction = own_slopes.sums_of_squares().loc["hours:programme"]
assert b[2] < 0 < b[4] and interaction["p"] < 0.001 and students["hours"].min() > 3

# %% [markdown]
# Once more, fill in the dummies:
#
# | | Intercept | Slope of hours |
# |:--|:--|:--|
# | clinical | {{ b[0]:.3f }} | {{ b[1]:.3f }} |
# | cognitive | {{ b[0]:.3f }} − {{ -b[2]:.3f }} = {{ b[0].round(3) + b[2].round(3):.3f }} | {{ b[1]:.3f }} + {{ b[4]:.3f }} = {{ b[1].round(3) + b[4].round(3):.3f }} |
#
# Two kinds of row have changed their meaning. The B of `hours` is now the slope *in the reference
# group*. A dummy's B is now the gap *at 0 hours*, where there are no students. The next lesson
# mends that.
#
# ### Exercise: The third line
#
# Write out the line for the social programme. What are its intercept and its slope, in that order?

# %%
social_line = [4.697 + 1.455, 0.112 - 0.122]
ask.number(
    "3.1-third-line",
    social_line,
    decimals=2,
    tolerance=0.007,
    why="The line is almost level: in this programme, hours of study hardly predict the grade.",
    hints=["Start from the clinical line. Add one social row to its intercept, one to its slope."],
    mistakes=[
        ([b[3], b[5]], "Those are differences from the clinical line. Add them to it."),
        ([b[0] + b[3], b[5]], "The product's B is an *extra* slope. Add the B of `hours`."),
        ([b[0] + b[3], b[1]], "That is the clinical slope. Add the B of social's product."),
        ([b[0], b[1] + b[5]], "The slope is right. Add the dummy's B to the intercept."),
        ([b[0] + b[3], b[1] + b[4]], "That is the cognitive slope. Use the product for social."),
    ],
)

# %% tags=["hidden"]
assert np.allclose(social_line, [b[0] + b[3], b[1] + b[5]], atol=0.001)

# %% [markdown]
# Sample slopes always differ a little, so test the difference. Each product's t test compares one
# slope with the reference group's. To test both products at once, read the row with the colon:

# %%
own_slopes.sums_of_squares()

# %% [markdown]
# With F(2, 114) = {{ interaction["f"]:.2f }}, {{ state_p(interaction["p"]) }}, the slopes differ: the
# parallel lines were too simple.
#
# The explorer draws the three lines under each coding that you have met. Its slider sets the hours
# at which the gaps are read off.
#
# **Predict first:** with two dummies, will the lines move when you change the reference group? And
# with codes 1-2-3, when you change which programme is called 1?

# %%
arms.explore.dummies()

# %% [markdown]
# ### Exercise: What the coding changes
#
# Which statements does the explorer bear out?

# %%
ask.choices(
    "3.1-coding",
    ask.right(
        "With two dummies, a new reference group changes the intercept but moves no line.",
        "The same three lines are measured from another starting point.",
    ),
    ask.right(
        "With codes 1-2-3, R² depends on how you number the programmes.",
        "An arbitrary choice changes the result, which shows that the codes are not a scale. One "
        "order fits well here only because its two gaps happen to be almost equal.",
    ),
    ask.wrong(
        "With two dummies, R² is highest when the best programme is the reference.",
        "Try all three. The predictions stay the same, so R² does too.",
    ),
    ask.wrong(
        "Two dummies, without their products, give each programme its own slope.",
        "Dummies alone only shift a line up or down. Separate slopes take the interaction.",
    ),
    ask.wrong(
        "With the interaction, the gaps are the same at 5 hours as at 20 hours.",
        "Move the slider. Only parallel lines keep their distance, and these even cross.",
    ),
    hints=["Keep one coding, go through the three programmes, and watch the lines and R²."],
)

# %% [markdown]
# ### Exercise: Significant here, but not there
#
# A made-up paper fits two separate regressions of mood on exercise. For women B = 0.30, p = .03,
# and for men B = 0.24, p = .11. What follows about the difference between the slopes?

# %%
ask.choice(
    "3.1-test-the-interaction",
    ask.right(
        "It is untested. One joint model with a product term would test it.",
        "Each p-value compares a slope with 0, and neither compares the slopes with each other. "
        "Fit `mood ~ exercise * gender` and read the product's row.",
    ),
    ask.wrong(
        "It is significant, since only one of the two slopes is significant.",
        "Two nearly equal slopes can fall on either side of .05. Even identical slopes can, if "
        "one group is smaller.",
    ),
    ask.wrong(
        "It is 0.30 in the population, since the men's slope is really zero.",
        "Not significant does not mean zero. The estimate for men is 0.24.",
    ),
    ask.wrong(
        "It can be tested by adding a gender dummy to one joint model.",
        "A dummy alone gives parallel lines. It tests their distance, not their slopes.",
    ),
    hints=["What is the null hypothesis of each of the two p-values?"],
)

# %% [markdown]
# ## Your turn: are white-collar jobs more respected?
#
# These are real data on Canadian occupations around 1971: their prestige in a survey, their
# workers' years of education, and their `type`: blue collar (`bc`), white collar (`wc`) or
# professional (`prof`). Four have no type, and drop out.

# %%
jobs = arms.load("prestige")
arms.plot.scatter("education", "prestige", jobs, by="type")

# %% [markdown]
# ### Exercise: White collar against blue collar
#
# Fit two models of `prestige`, without an interaction. Give white collar minus blue collar in each:
# `[ignoring education, at equal education]`.

# %%
type_only = arms.regress("prestige ~ type", jobs)
type_only
type_and_education = arms.regress("prestige ~ education + type", jobs)
type_and_education
two_gaps = [
    type_only.coefficients.loc["type (wc)", "b"],
    type_and_education.coefficients.loc["type (wc)", "b"],
]
ask.number(
    "3.1-white-collar",
    two_gaps,
    decimals=1,
    why="The sign flips. White-collar jobs have more prestige on average, but they also have more "
    "educated workers, and at equal education the model puts them *below* blue-collar jobs. Be "
    "careful with that comparison: the plot shows that the two types overlap only from about 9 to "
    "11 years.",
    hints=[
        "The first model has only `type` as a predictor. The second adds `education`.",
        "`bc` comes first in the alphabet, so it is the reference. Read B of `type (wc)` twice.",
    ],
    mistakes=[
        (two_gaps[::-1], "Give the model without education first."),
        (np.abs(two_gaps), "Look at the sign of the second B."),
        (np.negative(two_gaps), "That is blue collar minus white collar. Turn it round."),
        (
            [fit.coefficients.loc["type (prof)", "b"] for fit in (type_only, type_and_education)],
            "Those are the professionals. Read the row `type (wc)`.",
        ),
    ],
)

# %% tags=["hidden"]
schooling = jobs.groupby("type")["education"]
assert jobs["type"].isna().sum() == 4
assert two_gaps[0] > 0 > two_gaps[1] and schooling.mean()["wc"] > schooling.mean()["bc"]
assert (round(schooling.min()["wc"]), round(schooling.max()["bc"])) == (9, 11)

# %% [markdown]
# ## Recap
#
# - A **dummy** is a 0/1 column. With k groups you need k − 1, and the group without one is the
#   **reference group**. Choosing another changes the coefficients, but not the fit.
# - A dummy's B is its group minus the reference group. Beside a covariate, it is that difference at
#   equal values of the covariate: the distance between parallel lines.
# - One dummy is a t test, several are a one-way ANOVA, and with a covariate they are an ANCOVA.
# - An **interaction** lets the slopes differ. A product's B is a difference between two slopes.
#
# **Common mistakes**
#
# - Using codes 1-2-3 as a scale. Wrap the column in `C()`.
# - Reading a dummy's B as a group's mean, or as its distance from the overall mean.
# - Reading the other rows of a model with an interaction as overall effects.
# - Concluding that slopes differ because one is significant and the other is not.
#
# Next: [3.2 Rescaling and centring](3.2-rescaling-and-centring.ipynb).
