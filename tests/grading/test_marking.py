"""Personal data, close calls and follow-through, without any kernel."""

import hashlib
import itertools
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from small_class import SOURCE, write_quiz

import armshelpers as arms
from armshelpers import ask
from armshelpers.exercises import building, marking
from armshelpers.exercises.answering import describe
from armshelpers.exercises.values import plain
from armshelpers.grading.batch import open_assignment
from armshelpers.grading.hand_ins import HandIn
from armshelpers.grading.results import Result, mark_class
from armshelpers.grading.runs import Run

ROOT = Path(__file__).parents[2]
POOL = pd.DataFrame({"x": range(100)})


def drawn(student, **options):
    return arms.personal_sample(POOL, student, rows=10, **options)["x"].tolist()


def marks(assignment, student, **answers):
    given = {id.replace("_", "-"): plain(value) for id, value in answers.items()}
    found = marking.mark(assignment, student, assignment.keys(student)[0], given)
    return [found[id].points for id in given]


def solution(assignment, student, id):
    return assignment.keys(student)[0][id].value["number"]


def test_a_sample_follows_from_the_hash_alone():
    stream = hashlib.shake_256(b"s123").digest(800)
    assert drawn("s123") == sorted(range(100), key=lambda row: stream[8 * row : 8 * row + 8])[:10]


@pytest.mark.parametrize("typed", [1234, 1234.0, np.int64(1234), " 12 34 ", "001234", "１２３４"])
def test_a_number_may_be_typed_in_many_ways(typed):
    assert drawn(typed) == drawn("1234") != drawn("1235")
    assert drawn("S1234") == drawn("s1234")


def test_a_blank_number_gives_an_example_and_says_so(capsys):
    assert drawn("...") == drawn(...) == drawn("")
    assert "still to be filled in" in capsys.readouterr().out


def test_evenly_takes_one_row_from_each_stretch():
    samples = [drawn(student, evenly=True) for student in range(1, 200)]
    assert all(sorted(row // 10 for row in sample) == list(range(10)) for sample in samples)
    assert set(itertools.chain(*samples)) == set(range(100))


@pytest.mark.parametrize("arguments", [("pool", "1", 5), (POOL, "1", 100), (POOL, [1], 5)])
def test_a_bad_sample_is_refused(arguments):
    with pytest.raises(arms.ArmsError):
        arms.personal_sample(*arguments)


@pytest.mark.parametrize("value", [0.5, 0.95, 1.05, 1.5, 1.95, 2.05, 2.5])
def test_a_claim_is_close_when_a_nudge_changes_it(value):
    claim = np.True_ & ask.above(value, 1, margin=0.1) & ~ask.above(value, 2, margin=0.1) | False
    option = ask.option("", "", right=claim)
    assert option.right == (1 < value <= 2)
    assert option.close == (len({1 < value + nudge <= 2 for nudge in (-0.1, 0.1)}) == 2)
    with pytest.raises(TypeError, match="Combine"):
        bool(claim)


def test_on_a_threshold_both_readings_earn_the_marks(tmp_path):
    mean = solution(write_quiz(tmp_path), "7", "q-mean")
    for limit, earned in (mean + 0.005, [1, 1]), (mean + 0.02, [0, 1]), (mean - 0.02, [1, 0]):
        quiz = write_quiz(tmp_path, SOURCE.replace("mean, 500", f"mean, {limit}"))
        assert marks(quiz, "7", q_high="a") + marks(quiz, "7", q_high="b") == earned


def test_a_close_option_among_several_may_be_ticked_or_not(tmp_path):
    options = (
        'ask.right("A", "a"), ask.option("B", "b", right=ask.below(1, 1)), ask.wrong("C", "c")'
    )
    extra = "# %% [markdown]\n# ### Question: More\n# %%\n"
    extra += f'ask.choices("more", {options}, shuffle=False, points=2)\n'
    quiz = write_quiz(tmp_path, f"{SOURCE}\n{extra}".replace("More\n", "More\n\n"))
    earned = [marks(quiz, "7", more=ticked)[0] for ticked in ("a", "ab", "b", "abc", "c")]
    assert earned == [2, 2, 1, 0, 0]


def test_one_slip_costs_marks_once(tmp_path):
    quiz = write_quiz(tmp_path)
    mean = solution(quiz, "7", "q-mean")
    assert marks(quiz, "7", q_mean=20 * mean, q_twice=40 * mean, q_high="a") == [0.5, 2, 1]
    assert marks(quiz, "7", q_mean=3, q_twice=6, q_high="b") == [0, 2, 1]
    assert marks(quiz, "7", q_mean=3, q_twice=2 * mean) == [0, 2]
    assert marks(quiz, "7", q_mean=3, q_twice=7) == [0, 0]
    assert marks(quiz, "7", q_mean=..., q_twice=6) == [0, 0]
    assert marks(quiz, "7", q_mean=0, q_twice=0) == [0, 0]


def test_a_number_that_fills_every_blank_is_not_carried_on(tmp_path):
    quiz = write_quiz(tmp_path, SOURCE.replace("mean, 500", "mean, 100"))
    assert marks(quiz, "7", q_mean=3, q_twice=3, q_sd=3, q_high="b") == [0, 0, 0, 0]
    assert marks(quiz, "7", q_mean=3, q_twice=6, q_sd=3, q_high="b") == [0, 2, 0, 1]


@pytest.mark.parametrize(
    ("mean", "twice", "earned"),
    [(1e-9, 1e-9, 0), (0.002, 0, 0), (0.002, 0.005, 0), (0.002, 0.004, 2), (0.007, 0.01, 2)],
)
def test_a_tiny_number_must_be_seen_to_be_carried_on(tmp_path, mean, twice, earned):
    assert marks(write_quiz(tmp_path), "7", q_mean=mean, q_twice=twice) == [0, earned]


def test_what_follows_from_a_named_mistake_may_round_to_zero(tmp_path):
    quiz = write_quiz(tmp_path, SOURCE.replace("scores.sum()", "1 / mean"))
    inverse = 1 / solution(quiz, "7", "q-mean")
    assert marks(quiz, "7", q_mean=inverse, q_twice=0.00) == [0.5, 2]


def test_an_unforeseen_number_in_week_1_costs_marks_once():
    week1 = open_assignment(ROOT / "instructor" / "week1" / "assignment.py")
    for peak in 0.2, -3.4, 61.7, 412.5:
        shrunk = round(peak * (1 / 40) / (1 / 40 + 1 / 100), 1)
        assert marks(week1, "7", week1_sample_mean=peak, week1_posterior_mean=shrunk) == [0, 2]


def test_a_named_wrong_analysis_is_followed_through():
    week1 = open_assignment(ROOT / "instructor" / "week1" / "assignment.py")
    sample = arms.personal_sample(arms.load("phone_sleep"), "7", rows=40)
    flat = arms.posterior_of_mean("gain", sample.eval("gain = no_phone - phone"), sigma=40)
    assert marks(week1, "7", week1_posterior=flat, week1_above_ten=flat.probability(10)) == [1, 1]
    assert marks(week1, "7", week1_above_ten=flat.probability(10)) == [0]


def test_a_mistake_that_gives_the_solution_is_ignored(tmp_path):
    quiz = write_quiz(tmp_path, SOURCE.replace("scores.sum()", "scores.mean()"))
    assert marks(quiz, "7", q_mean=solution(quiz, "7", "q-mean")) == [1]


def marked_class(quiz, answers_from):
    """`answers_from` says whose numbers each student hands in."""
    runs = {
        student: Run(student, {id: k.value for id, k in quiz.keys(whose)[0].items() if k.value})
        for student, whose in answers_from.items()
    }
    results = [Result(HandIn(student), [q.id for q in quiz.questions]) for student in runs]
    mark_class(quiz, results, lambda result: runs[result.hand_in.file])
    return results


def test_a_classmates_numbers_are_flagged_and_not_followed(tmp_path):
    lender, borrower, late = marked_class(write_quiz(tmp_path), {"7": "7", "8": "7", "9": "..."})
    assert (lender.score, lender.flags) == (4, [])
    assert borrower.score == 0 and "fit the data of 7" in borrower.flags[0]
    assert "fit the example data" in late.flags[0]


def test_a_key_that_cannot_be_computed_is_never_a_zero(tmp_path):
    failing = SOURCE.replace("sd = scores.std()", "sd = scores.std() + 0 / (student != '8')")
    _, result = marked_class(write_quiz(tmp_path, failing), {"7": "7", "8": "7"})
    assert result.points("q-sd") is None and result.status == "incomplete, flagged"
    assert "ZeroDivisionError" in result.flags[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("# ### Question: SD", "# {{ mean }}\n# ### Question: SD", "differs between students"),
        ('"Yes"', 'f"Yes: {mean}"', "differs between students"),
        ('student = "..."', 'student = "1"', "needs a cell with the line"),
        ('sd, points=1, why="Spread."', 'sd, hints=["x"], why="Spread."', "needs points="),
        ('"A sum.", 0.5', '"A sum.", 2', "share of the points"),
        ('[(2, "Says it well.")]', '"Says it well."', "list of pairs"),
    ],
)
def test_an_authors_slip_is_named(tmp_path, old, new, cause):
    write_quiz(tmp_path)
    (tmp_path / "quiz.py").write_text(SOURCE.replace(old, new))
    with pytest.raises(arms.ArmsError, match=cause):
        building.derive(tmp_path / "quiz.py", tmp_path / "quiz.ipynb")


def test_the_manuals_example_works(tmp_path):
    manual = (ROOT / "docs" / "writing-assignments.md").read_text(encoding="utf-8")
    (tmp_path / "sleep.py").write_text(re.search(r"(?s)```python\n(.*?)```", manual)[1], "utf-8")
    hours = np.random.default_rng(1).normal(7, 1, 300).round(1)
    pd.DataFrame({"age": 20, "hours": hours}).to_csv(tmp_path / "sleep-survey.csv", index=False)
    notebook, _ = building.derive(tmp_path / "sleep.py", tmp_path / "sleep.ipynb")
    assert notebook.metadata.arms.files == ["sleep-survey.csv"]
    assert open_assignment(tmp_path / "sleep.py").keys("7")[1] == ""


MODEL_QUESTIONS = """
# %% [markdown]
# ### Question: Model

# %%
jobs = arms.personal_sample(arms.load("prestige"), student, rows=40)  # given
fit = arms.regress("prestige ~ education", jobs)
fit
ask.result("q-fit", fit, points=1, why="That one.")

# %% [markdown]
# ### Question: Its fit

# %%
r2 = fit.r2
ask.number("q-r2", r2, decimals=3, points=1, why="Read it.", mistakes=[(fit.r, "That is R.")])
"""


def test_an_unforeseen_formula_costs_marks_once(tmp_path):
    quiz = write_quiz(tmp_path, SOURCE + MODEL_QUESTIONS)
    jobs = arms.personal_sample(arms.load("prestige"), "7", rows=40)
    other = arms.regress("prestige ~ log(income) + women", jobs)
    assert marks(quiz, "7", q_fit=other, q_r2=other.r2) == [0, 1]
    assert marks(quiz, "7", q_fit=other, q_r2=other.r2 - 0.1) == [0, 0]
    assert describe(plain(other)) == "prestige ~ log(income) + women"
    on_other_data = arms.regress("prestige ~ log(income) + women", jobs[10:])
    assert marks(quiz, "7", q_fit=on_other_data, q_r2=other.r2) == [0, 0]


def test_a_number_is_carried_on_where_its_solution_cannot_be_computed(tmp_path):
    source = SOURCE.replace("2 * mean", "1000 / float(mean - 3)").replace(
        "= scores.std()", "= twice + 1"
    )
    quiz = write_quiz(tmp_path, source)
    assert marks(quiz, "7", q_mean=3, q_twice=40, q_sd=41) == [0, 0, 1]
    assert marks(quiz, "7", q_mean=3, q_twice=40, q_sd=42) == [0, 0, 0]


def test_a_huge_count_is_not_raised_to_a_power(tmp_path):
    source = SOURCE.replace("scores.mean()", "len(scores)").replace("2 * mean", "2**mean")
    quiz = write_quiz(tmp_path, source)
    assert marks(quiz, "7", q_mean=3, q_twice=8) == [0, 2]
    assert marks(quiz, "7", q_mean=3 * 10**9, q_twice=8) == [0, 0]


def test_week_1s_solutions_read_as_a_student_would_write_them():
    keys, _ = open_assignment(ROOT / "instructor" / "week1" / "assignment.py").keys("7")
    assert 't_test("gain", volunteers, test_value=0, r_scale=2)' in keys["week1-wider-prior"].code
    example = keys["week1-conclusion"].value["text"]
    assert re.search(r" \d+\.\d times as likely under (H₁ as under H₀|H₀ as under H₁),", example)
