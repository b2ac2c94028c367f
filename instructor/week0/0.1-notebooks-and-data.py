# %% [markdown]
# # 0.1 Notebooks and data
#
# Many surveys ask how tall you are, and take your word for it. **But do people know their own
# height?** The researcher C. Davis asked 200 people, and also measured them. You will get the
# answer from those data, without ever having programmed.
#
# In this lesson you will learn to:
#
# - run a notebook, answer its exercises and read an error message;
# - open a table of data, pick rows and columns from it, and add columns to it;
# - describe data with numbers and pictures.
#
# It takes about 60 minutes, and builds on nothing but curiosity.
#
# ## Running a cell
#
# This page is a **notebook**: a stack of **cells**. You are reading a text cell. The box below is a
# code cell, in the language Python. The study's first person measured 182 cm and said 180.
#
# Click in the box and change 180 to 175. Then hold **Shift** and press **Enter**.

# %%
182 - 180

# %% [markdown]
# The 2 became a 7: you have run a program. (If you double-click a text cell, it turns into its raw
# form. Shift+Enter turns it back.)
#
# The results below were stored earlier. Python knows only what you have run yourself, so **run
# every code cell as you reach it**. The next one fetches two toolboxes, `np` for mathematics and
# `arms` for this course, and shows nothing. While a cell is busy, you see `[*]`.

# %%
import numpy as np

import armshelpers as arms

arms.setup()

# %% tags=["hidden"]
from armshelpers import ask
from armshelpers.plot.canvas import BLACK, BLUE, GREY, ORANGE, new_figure

# %% [markdown]
# ## Giving things names
#
# The sign `=` stores a value under a name, called a **variable**. Here is the same person's body
# mass index (BMI): weight in kilograms divided by the square of height in metres.

# %%
kilos = 77
metres = 1.82  # Python ignores whatever follows a #
kilos / metres**2

# %% [markdown]
# A cell shows the value of its last line, unless that line only stores something. Arithmetic uses
# `+`, `-`, `*` (times), `/` (divided by) and `**` (to the power of), with round brackets as at
# school. **Numbers never hold a comma**: write `1.82` and `30000`.
#
# ### Exercise: Your first line of code
#
# The second person weighed 58 kg and measured 161 cm. What is this person's BMI?
#
# Replace the three dots `...` below with a calculation, or its result, and run the cell. The
# `arms.check` line gives you feedback, as often as you like. If stuck, click **Hint 1**.

# %%
bmi = 58 / 1.61**2
ask.number(
    "0.1-bmi",
    bmi,
    decimals=1,
    why="Python works out the power first, and then divides.",
    hints=[
        "161 cm is 1.61 metres.",
        "After `bmi =`, type `kilos / metres**2`, but with the new numbers in place of the names.",
    ],
    mistakes=[
        (58 / 161**2, "You used centimetres. The formula needs metres: 1.61."),
        (58 / 1.61, "You divided by the height. Divide by its square, with `**2`."),
        (58 / 1.61 * 2, "One star multiplies. A power takes two: `**2`."),
        ((58 / 1.61) ** 2, "You squared the whole fraction. Square only the height."),
        (kilos / metres**2, "`kilos` and `metres` still hold the first person's values."),
    ],
)

# %% [markdown]
# **Text** goes in quotes, as in `"female"`, so that Python does not take it for a name. A **list**
# goes in square brackets, as in `[182, 161, 177]`.
#
# A **function** does a job on the **arguments** in its round brackets. Here `np.sqrt` takes a square
# root, and `round` keeps 1 decimal of it.

# %%
root = np.sqrt(200)
round(root, 1)

# %% [markdown]
# ## When Python complains
#
# Typing `Kilos` for `kilos` gives a red box like this:
#
# ```text
# NameError                          Traceback (most recent call last)
# Cell In[3], line 1
# ----> 1 Kilos / metres**2
#
# NameError: name 'Kilos' is not defined
# ```
#
# **Read its last line first.** That says what went wrong, and the arrow shows where.
#
# | The last line starts with | It usually means |
# |:--|:--|
# | `NameError` | A misspelt name (capitals count), forgotten quotes, or an earlier cell that you have not run |
# | `SyntaxError` | A missing bracket, comma or quote |
# | `TypeError` | The wrong kind of value for the job |
# | `KeyError` | A table has no column of that name |
# | `ArmsError` | The course's toolbox cannot do this, and tells you why |
#
# ### Exercise: An error on purpose
#
# Add a cell of your own: click on this text, then on the **+** beside the save icon, above the
# notebook. Type `kilos + "2"` in the new cell, and run it. What is Python complaining about?
#
# Answer in the cell below the options, with a letter **in quotes**, such as `choice = "b"`.

# %%
ask.choice(
    "0.1-reading-an-error",
    ask.right(
        "It cannot add a piece of text to a number.",
        'The quotes make `"2"` text. The `TypeError` calls a whole number `int` and text `str`, '
        "for string. Remove the quotes, and the cell runs.",
    ),
    ask.wrong(
        "It does not know the variable `kilos`.",
        "That would be a `NameError`. If you did get one, check your spelling, run the cell that "
        "stores `kilos`, and try again.",
    ),
    ask.wrong(
        "A bracket or a quote has been left open.",
        "That would be a `SyntaxError`. If you did get one, check that the 2 has a quote on "
        "each side.",
    ),
    ask.wrong(
        "The result has not been stored under a name.",
        "A result needs no name: `182 - 180` had none. Read the last line of the message.",
    ),
    hints=["Find the first word of the message's last line in the table above."],
)

# %% [markdown]
# Now remove the faulty cell: **click in it first**, then choose **Edit ▸ Delete Cell**. (**Edit ▸
# Undo Cell Operation** brings a deleted cell back.) To make a text cell, switch a new one from
# **Code** to **Markdown** in the toolbar.
#
# ## A table of data
#
# `arms.load` opens one of the course's data sets, and `.head()` shows a table's first five rows. The
# dot means "belonging to".

# %%
davis = arms.load("davis")
davis.head()

# %% [markdown]
# Each row is a person, labelled from 0 up. The **codebook** says what the columns mean.

# %%
arms.codebook("davis")

# %% [markdown]
# To take one column, put its name in quotes and square brackets after the table's. You can then ask
# for its `.mean()`, its standard deviation (SD) with `.std()`, or its `.sum()`, `.min()` or `.max()`.

# %%
davis["weight"].mean()

# %% [markdown]
# ### Exercise: What people said
#
# Find the mean and the SD of the *reported* weights. Give both in one list, the mean first:
# `[one, other]`. Each item can be a number or the code that computes it.

# %%
mean_and_sd = [davis["reported_weight"].mean(), davis["reported_weight"].std()]
ask.number(
    "0.1-mean-and-sd",
    mean_and_sd,
    decimals=1,
    why="The SD is roughly how far a typical answer lies from the mean, in kilograms.",
    hints=[
        'The column is `davis["reported_weight"]`. Put `.mean()` after it, with the brackets.',
        "Do the same with `.std()`. Put a comma between the two, and `[ ]` around the whole.",
    ],
    mistakes=[
        (
            [davis["weight"].mean(), davis["weight"].std()],
            "Those are the measured weights. Use the column `reported_weight`.",
        ),
        (
            [davis["reported_height"].mean(), davis["reported_height"].std()],
            "Those are heights. Use `reported_weight`.",
        ),
        (mean_and_sd[::-1], "The right numbers, in the wrong order. Put the mean first."),
    ],
)

# %% [markdown]
# `arms.describe` gives many such **descriptives** at once. To take several columns, put a list of
# their names in the square brackets, which makes two pairs of brackets.

# %%
heights = davis[["height", "reported_height"]]
arms.describe(heights)

# %% [markdown]
# *Valid* counts the people who have a value, and *Missing* those who have none. Skip skewness,
# kurtosis and the correlations for now.
#
# ### Exercise: Read before you trust
#
# Which statements does the table support? There is more than one. Put all their letters in one pair
# of quotes, in the form `"a, c"`.

# %%
ask.choices(
    "0.1-reading-descriptives",
    ask.right(
        "Some people have no reported height.",
        f"It is missing for {davis['reported_height'].isna().sum()} of them.",
    ),
    ask.right(
        "At least one measured height is hard to believe.",
        f"The minimum is {davis['height'].min()} cm, the length of a baby. Always read the minimum "
        "and the maximum first.",
    ),
    ask.wrong(
        "The two means are based on the same people.",
        "Compare the two numbers under *Valid*. Each mean uses whoever has a value in its column.",
    ),
    ask.wrong(
        "The median reported height is above the measured one.",
        f"It is below it: {davis['reported_height'].median():.1f} cm against "
        f"{davis['height'].median():.1f} cm.",
    ),
    hints=["Look under Valid, Missing, Median and Minimum, and picture the people."],
)

# %% tags=["hidden"]
assert len(davis) == 200 and davis["reported_height"].median() < davis["height"].median()
assert davis.loc[0, ["weight", "height", "reported_height"]].tolist() == [77, 182, 180]
assert davis.loc[1, ["weight", "height"]].tolist() == [58, 161]

# %% [markdown]
# ## Look at the data
#
# A **histogram** cuts a column's range into slices, and counts the people in each. Give it the
# column's name and the table. `xlabel=` is a **named argument**: here an optional axis label.

# %%
arms.plot.histogram("height", davis, xlabel="Measured height (cm)")

# %% [markdown]
# Note the tiny bar on the far left. A **scatterplot** draws one dot for each person, with the first
# column across and the second up. `by` gives each group its own symbol.

# %%
arms.plot.scatter("height", "weight", davis, by="sex")

# %% [markdown]
# One person is very short, and yet the heaviest of all. To find that person, **filter** the table.
# A comparison such as `davis["height"] < 100` gives `True` or `False` for every row. Put it in the
# table's square brackets, and only the `True` rows are kept.

# %% tags=["illustration"]
figure, panel = new_figure(
    "Filtering in three steps. Of five heights, only the 57 in row 11 is below 100, so only that "
    "row is marked True, and only that row is kept.",
    size=(6.8, 2.3),
)
panel.set(xlim=(0, 10), ylim=(5.7, -1.6))
panel.axis("off")
for across, step, code in [
    (1.1, "1. The column", 'davis["height"]'),
    (4.2, "2. Ask each row", 'davis["height"] < 100'),
    (8.1, "3. Keep the True rows", 'davis[davis["height"] < 100]'),
]:
    panel.text(across, -1, step, ha="center", fontweight="bold")
    panel.text(across, -0.1, code, ha="center", family="monospace", fontsize=9)
for line, (label, tall) in enumerate(davis.loc[9:13, "height"].items(), 1):
    look = {"color": BLACK, "fontweight": "bold"} if tall < 100 else {"color": GREY}
    panel.text(1.1, line, f"row {label}:  {tall}", ha="center", va="center", **look)
    panel.text(4.2, line, str(tall < 100), ha="center", va="center", **look)
    if tall < 100:
        assert (label, tall) == (11, 57)
        panel.axhspan(line - 0.5, line + 0.45, color=ORANGE, alpha=0.3, linewidth=0)
        panel.text(8.1, line, f"all of row {label}", ha="center", va="center", **look)
        for between in 2.9, 5.9:
            panel.text(between, line, "→", ha="center", va="center", fontsize=14)
figure

# %%
davis[davis["height"] < 100]

# %% tags=["hidden"]
[odd] = davis[davis["height"] < 100].itertuples()
assert odd.weight == davis["weight"].max() and odd.sex == "female"

# %% [markdown]
# She said {{ odd.reported_weight:.0f }} kg and {{ odd.reported_height:.0f }} cm, and is recorded as
# {{ odd.weight }} kg and {{ odd.height }} cm. Her two measurements were almost certainly swapped.
# We will leave her row out, and say so.
#
# The other comparisons are `>`, `<=` (at most), `>=` (at least), `!=` (not equal) and `==` (equal).
# That last one has **two** signs, because a single `=` stores. And `len` counts a table's rows, so
# this is the number of women:

# %%
women = davis[davis["sex"] == "female"]
len(women)

# %% [markdown]
# ### Exercise: A better picture
#
# On the first line, filter `davis` to the people who measured more than 100 cm. On the second, draw
# a histogram of their measured heights.

# %%
believable = davis[davis["height"] > 100]
picture = arms.plot.histogram("height", believable)
ask.result(
    "0.1-filter-and-draw",
    picture,
    why="The filter made a new, shorter table: `davis` itself keeps all its rows.",
    hints=[
        "For the filter, follow the line that made `women`. A number such as 100 needs no quotes.",
        "Copy the histogram line from above, with `believable` in place of `davis`.",
    ],
    mistakes=[
        (arms.plot.histogram("height", davis), "That is the whole table. Draw `believable`."),
        (
            arms.plot.histogram("height", davis[davis["height"] < 100]),
            "You kept only the stray row. A filter names the rows to *keep*, so use `>`.",
        ),
        (
            arms.plot.histogram("reported_height", believable),
            "Those are the reported heights. Draw the column `height`.",
        ),
    ],
)

# %% [markdown]
# ## New columns
#
# Arithmetic on columns is done row by row, so one line computes all 200 gaps between what was said
# and what was measured. Storing them under a new name in square brackets adds a column. (`.head(3)`
# shows three rows.)

# %%
davis["gap"] = davis["reported_height"] - davis["height"]
davis.head(3)

# %% [markdown]
# A negative gap means that someone is taller than they said.
#
# ## Missing values
#
# A table shows a missing value as `NaN`, "not a number". It is not a zero, and `.mean()` skips it.
# `.isna()` marks each missing value as `True`. Since `True` counts as 1, `.sum()` then counts them.

# %%
davis["gap"].isna().sum()

# %% [markdown]
# ### Exercise: BMI by their own account
#
# Turn the column of *reported* heights into metres. Divide the *reported* weights by its square, to
# get a column of BMIs. For how many people is this BMI missing?

# %%
reported_metres = davis["reported_height"] / 100
reported_bmi = davis["reported_weight"] / reported_metres**2
how_many = reported_bmi.isna().sum()
ask.number(
    "0.1-missing",
    how_many,
    why=f"Each column lacks {davis['reported_weight'].isna().sum()} values, but not for quite the "
    "same people. A result is missing as soon as one of its ingredients is.",
    hints=[
        'The first line is `davis["reported_height"] / 100`. The second is like `kilos / metres**2`.',
        "Put `.isna().sum()` after `reported_bmi`.",
    ],
    mistakes=[
        (
            davis["reported_height"].isna().sum(),
            "That is the count for one reported column. This BMI needs both.",
        ),
        (
            davis[["reported_weight", "reported_height"]].isna().sum().sum(),
            "You added the two columns' counts, but most of these people lack both values.",
        ),
        (reported_bmi.count(), "That many people *have* a value. Count the missing ones."),
        (0, "The measured columns are complete. Use the two reported ones."),
    ],
)

# %% tags=["hidden"]
assert davis["reported_weight"].isna().sum() == davis["reported_height"].isna().sum() < how_many

# %% [markdown]
# `.dropna()` drops every row that has a missing value in *any* column, so first take only the
# columns that you need. We also leave out the swapped row.

# %%
complete = davis[["sex", "height", "reported_height", "gap"]].dropna()
clean = complete[complete["height"] > 100]
clean["gap"].mean()

# %% tags=["illustration"]
gaps = clean["gap"].value_counts()
figure, panel = new_figure(
    "A bar chart of reported minus measured height. Most people are to the left of zero: they "
    "said that they were shorter than they measured, usually by a few centimetres.",
    size=(6.8, 3.0),
)
for side, colour, hatch, words in [
    (gaps.index < 0, BLUE, "", "Said too little"),
    (gaps.index == 0, GREY, "..", "Exactly right"),
    (gaps.index > 0, ORANGE, "//", "Said too much"),
]:
    look = {"color": colour, "hatch": hatch, "edgecolor": "white"}
    panel.bar(gaps.index[side], gaps[side], label=f"{words}: {gaps[side].sum()} people", **look)
panel.set(xlabel="Reported minus measured height (cm)", ylabel="Number of people")
panel.set_xticks(range(-10, 7, 2))
panel.legend()
figure

# %% tags=["hidden"]
assert -2.5 < clean["gap"].mean() < -1.5 and (clean["gap"] < 0).mean() > 0.5

# %% [markdown]
# So these {{ len(clean) }} people knew their height fairly well, but on average said
# {{ -clean["gap"].mean():.1f }} cm *less* than was measured. The data do not say why: were they
# measured in their shoes?
#
# ### Exercise: Said against measured
#
# Draw a scatterplot of `clean`, with `height` across, `reported_height` up, and a symbol for each sex.

# %%
said_and_measured = arms.plot.scatter("height", "reported_height", clean, by="sex")
ask.result(
    "0.1-scatterplot",
    said_and_measured,
    why="The dots form a narrow, rising band: the taller people are, the taller they say they are.",
    hints=["Copy the scatterplot line from above. Change its second column and its table."],
    mistakes=[
        (arms.plot.scatter("height", "reported_height", clean), 'For the symbols, add `by="sex"`.'),
        (
            arms.plot.scatter("reported_height", "height", clean, by="sex"),
            "The first column goes across.",
        ),
        (arms.plot.scatter("height", "reported_height", davis, by="sex"), "Use the table `clean`."),
    ],
)

# %% [markdown]
# ### Exercise: Men too? (extra practice)
#
# You might expect men to round their height up. Take the men from `clean`, in which `sex` is
# `"male"`, and find their mean gap, with its sign.

# %%
men = clean[clean["sex"] == "male"]
mean_gap = men["gap"].mean()
ask.number(
    "0.1-mean-gap",
    mean_gap,
    decimals=2,
    why=f"The men understated their height too, a little less than the women did "
    f"({-clean[clean['sex'] == 'female']['gap'].mean():.2f} cm). Had we kept the swapped row, "
    f"the women's figure would have been {-davis[davis['sex'] == 'female']['gap'].mean():.2f} cm, "
    "and the comparison the other way round. One row in 200 can do that.",
    hints=[
        "Follow the line that made `women`, with `clean` in place of `davis` both times.",
        'Take the column `"gap"` from `men`, and ask for its `.mean()`.',
    ],
    mistakes=[
        (clean["gap"].mean(), "That is everyone's mean. Take the column from `men`."),
        (clean[clean["sex"] == "female"]["gap"].mean(), "That is the women's mean gap."),
        (-mean_gap, "Mind the sign: the gap is reported minus measured."),
    ],
)

# %% tags=["hidden"]
women_clean, women_all = (t[t["sex"] == "female"]["gap"].mean() for t in (clean, davis))
assert women_clean < mean_gap < women_all < 0

# %% [markdown]
# ## Recoding
#
# To **recode** a column is to swap its values for others. `.map` takes pairs of `old: new` in curly
# brackets. A value that you do not list becomes missing.

# %%
davis["female"] = davis["sex"].map({"female": 1, "male": 0})
davis.head(3)

# %% [markdown]
# In 2010, {{ len(arms.load("bfi")):, }} people filled in a personality questionnaire online. Item
# `e1` is "Don't talk a lot", rated from 1 (very inaccurate) to 6 (very accurate).

# %%
survey = arms.load("bfi")
survey[["age", "e1"]].head()

# %% [markdown]
# ### Exercise: Turn an item round
#
# Talkative people score low on `e1`. Recode it so that 1 becomes 6, 2 becomes 5, and so on down to 6
# becoming 1. The answer is the whole column.

# %%
talkative = survey["e1"].map({1: 6, 2: 5, 3: 4, 4: 3, 5: 2, 6: 1})
ask.result(
    "0.1-recode",
    talkative,
    why='High now means talkative. `7 - survey["e1"]` does the same.',
    hints=[
        'Use `survey["e1"].map({ })`, with six pairs between the curly brackets.',
        "The pairs start `1: 6, 2: 5,`. Numbers need no quotes.",
    ],
    mistakes=[
        (survey["e1"], "That is the column as it was. Recode it with `.map`."),
        (6 - survey["e1"], "That runs from 5 to 0. A 1 should become a 6."),
        (
            survey["e1"].map({1: 6, 2: 5, 6: 1}),
            "The values that you did not list became missing. List all six.",
        ),
        (
            survey["e1"].map({"1": 6}),
            "Every value became missing. The column holds numbers, so leave out the quotes.",
        ),
    ],
)

# %% [markdown]
# ## Restarting, saving and handing in
#
# The Python that runs your cells is called the **kernel**. Its memory is separate from the page, so
# a notebook can work today and fail tomorrow. Choose **Kernel ▸ Restart Kernel and Run All Cells**
# now, and confirm. That wipes the kernel's memory, keeps all that you typed, and runs it from the
# top, stopping at the first error. Do it whenever you come back to a lesson. Save with **Ctrl+S**
# (**Cmd+S** on a Mac).
#
# Each later week ends with an assignment, which is marked by running it afresh. To hand one in:
#
# 1. Fill in your student number and your answers. They are recorded, without feedback.
# 2. Restart and run all cells. See that the list in the last cell has every answer, and save.
# 3. Choose **File ▸ Download**, and hand in that `.ipynb` file as your teacher asks.
#
# To run a saved assignment as the grader will, open **File ▸ New ▸ Terminal** and enter, say,
# `arms check week1/assignment.ipynb`.
#
# ### Exercise: It worked yesterday
#
# You run a cell with `total = 10`, and then delete that cell. The only other cell says `total * 2`.
# What does it give if you run it now, and what after a restart?

# %%
ask.choice(
    "0.1-restart",
    ask.right(
        "20 now, and a `NameError` after the restart.",
        "The kernel remembers `total` until it is restarted. Then no cell is left to make it, and "
        "a grader would meet the same error.",
    ),
    ask.wrong(
        "20 now, and 20 again after the restart.",
        "A restart wipes every variable. Which cell would make `total` again?",
    ),
    ask.wrong(
        "A `NameError` now, and again after the restart.",
        "Deleting a cell takes it off the page, but does not undo what it did in the kernel.",
    ),
    ask.wrong(
        "A `NameError` now, and 20 after the restart.",
        "A restart does not bring deleted cells back, and deleting does not make the kernel forget.",
    ),
    hints=["The page and the kernel's memory are two things. Which does each action change?"],
)

# %% [markdown]
# ## Recap
#
# Copy a line that works, and change it.
#
# | To | Write |
# |:--|:--|
# | open data, and look it up | `davis = arms.load("davis")`, `davis.head()`, `arms.codebook("davis")` |
# | take columns | `davis["height"]`, `davis[["height", "weight"]]` |
# | sum up a column | `.mean()`, `.std()`, `.sum()`, `.min()`, `.max()` |
# | sum up a table | `arms.describe(davis)`, `len(davis)` |
# | keep some rows | `davis[davis["height"] > 100]` |
# | add a column | `davis["metres"] = davis["height"] / 100` |
# | recode | `davis["sex"].map({"female": 1, "male": 0})` |
# | count or drop missing values | `.isna().sum()`, `.dropna()` |
# | draw | `arms.plot.histogram("height", davis)`, `arms.plot.scatter("height", "weight", davis)` |
#
# **Common mistakes**
#
# - Leaving the quotes off a letter or a column's name, or the brackets off `.mean()`.
# - Writing `=` where you mean `==`, or a decimal comma for a point.
# - Skipping a cell. If a name "is not defined", restart and run all cells.
# - Trusting a mean before you have seen the minimum, the maximum and a picture.
#
# Next: [0.2 Probability](0.2-probability.ipynb).
