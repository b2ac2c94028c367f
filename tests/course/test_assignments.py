"""What holds for every assignment, over a few hundred student numbers."""

import functools
import json
import re
import sys
import types
from collections import Counter
from pathlib import Path

import nbformat
import pytest

from armshelpers.exercises import answering, building, marking, personal
from armshelpers.exercises.assignment import Assignment, form_of
from armshelpers.exercises.judging import judge, numbers_of
from armshelpers.exercises.keys import checks_path
from armshelpers.exercises.source import run_source
from armshelpers.exercises.values import plain

SOURCES = sorted((Path(__file__).parents[2] / "instructor").glob("*/assignment.py"))
STUDENTS = [str(6_000_000 + 7919 * place) for place in range(200)]

pytestmark = pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.parent.name)


@functools.cache
def opened(source):
    return Assignment(source, building.notebook_path(source).parent)


@functools.cache
def class_keys(source):
    """Each student's keys. Hidden asserts, and the count of right options, hold for them all."""
    found = {student: opened(source).keys(student) for student in STUDENTS}
    assert {student: cause for student, (_, cause) in found.items() if cause} == {}
    return {student: keys for student, (keys, _) in found.items()}


def right_answers(keys):
    """As a student would type them, rounded no further than asked."""
    answers = {}
    for id, key in keys.items():
        answers[id] = plain(", ".join(key.right_letters)) if key.options else key.value
        if key.kind in ("number", "numbers"):
            answers[id] = plain([round(each, key.decimals) for each in numbers_of(key.value)])
    return answers


def share_earned(source, student, answers, follow=True):
    keys = class_keys(source)[student]
    marks = marking.mark(opened(source), student, keys, answers, follow)
    marked = [id for id in keys if keys[id].kind != "written"]
    return sum(marks[id].points for id in marked) / sum(keys[id].points for id in marked)


def test_size_and_ids(source):
    questions = opened(source).questions
    written = sum(question.kind == "written" for question in questions)
    assert 1 <= written <= 2 and 8 <= len(questions) - written <= 15
    assert all(question.id.startswith(f"{source.parent.name}-") for question in questions)


def test_every_student_is_asked_the_same_and_can_earn_full_marks(source):
    asked = [(each.kind, each.value, each.options) for each in opened(source).questions]
    for student, keys in class_keys(source).items():
        assert [(f.kind, f.value, f.options) for f in map(form_of, keys.values())] == asked
        assert share_earned(source, student, right_answers(keys), follow=False) == 1


def test_named_mistakes_are_recognised_for_most_students(source):
    recognised = Counter()
    for keys in class_keys(source).values():
        for key in keys.values():
            for place, mistake in enumerate(key.mistakes):
                recognised[key.id, place] += judge(key, mistake.value).message == mistake.message
    assert {slip: count for slip, count in recognised.items() if count < 0.7 * len(STUDENTS)} == {}


def test_few_verdicts_are_close_calls(source):
    close = Counter(
        key.id
        for keys in class_keys(source).values()
        for key in keys.values()
        if any(option.close for option in key.options.values())
    )
    assert max(close.values(), default=0) <= 0.1 * len(STUDENTS), close


def test_a_classmates_numbers_earn_little_and_are_noticed(source):
    everyone, passed, noticed = class_keys(source), Counter(), 0
    for student, classmate in zip(STUDENTS, STUDENTS[1:], strict=False):
        keys, copied = everyone[student], right_answers(everyone[classmate])
        for id, key in keys.items():
            if key.kind in ("number", "numbers", "result"):
                passed[id] += judge(key, copied[id]).credit == 1
        noticed += marking.borrowed_from(keys, {classmate: everyone[classmate]}, copied) is not None
    points = {id: everyone[STUDENTS[0]][id].points for id in passed}
    earned = sum(points[id] * passed[id] for id in passed) / (len(STUDENTS) - 1)
    assert earned <= 0.25 * sum(points.values()), passed
    assert noticed >= 0.95 * len(STUDENTS)


@pytest.mark.parametrize("filler", [1e-9, 0, 0.05, 0.5, 1, -1, 2, 1e9])
def test_one_number_and_letter_everywhere_is_not_followed_through(source, filler):
    for student, letter in zip(STUDENTS, "abab", strict=False):
        keys = class_keys(source)[student]
        answers = {id: plain(letter) for id, key in keys.items() if key.options}
        for id, key in keys.items():
            if key.is_numeric:
                answers[id] = plain([filler] * len(numbers_of(key.value)))
        by_luck = share_earned(source, student, answers, follow=False)
        assert share_earned(source, student, answers) == by_luck


def test_tiny_numbers_that_all_differ_are_not_followed_through(source):
    student, tiny = STUDENTS[0], (10.0**-power for power in range(5, 99))
    answers = {
        id: plain([next(tiny) for _ in numbers_of(key.value)])
        for id, key in class_keys(source)[student].items()
        if key.is_numeric
    }
    by_luck = share_earned(source, student, answers, follow=False)
    assert share_earned(source, student, answers) == by_luck


def test_the_solved_notebook_earns_full_marks(source, monkeypatch):
    assignment, student, recorded = opened(source), STUDENTS[0], []
    notebook = types.ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", notebook)
    monkeypatch.setattr(answering, "listeners", [recorded.append])
    monkeypatch.setattr(personal, "_drawn_for", [])
    monkeypatch.chdir(assignment.folder)
    lesson = run_source(source, student)
    for place, cell in enumerate(lesson.cells):
        if cell.cell_type == "code":
            code = lesson.solved.get(place, cell.source)
            exec(code.replace('student = "..."', f"student = {student}"), vars(notebook))
    count = len(assignment.questions)
    assert answering.review().headline == f"{count} of {count} recorded."
    assert {each["student"] for each in recorded} == {student}
    assert share_earned(source, student, {each["id"]: each["answer"] for each in recorded}) == 1


def test_untouched_it_asks_for_the_student_number(source):
    notebook = nbformat.read(building.notebook_path(source), as_version=4)
    last = notebook.cells[-1].outputs[0].data["text/plain"]
    assert last.startswith("0 of ") and personal.STILL_BLANK in last


def test_nothing_that_students_get_holds_a_key(source):
    target = building.notebook_path(source)
    notebook = nbformat.read(target, as_version=4)
    stored = json.loads(checks_path(target).read_bytes())["exercises"]
    text = "\n".join(cell.source for cell in notebook.cells)
    assert not re.search(r"\bask\.", text)
    for key, form in zip(opened(source).lesson.keys, stored, strict=True):
        secrets = [key.why, key.code, key.value.get("text"), *(m.message for m in key.mistakes)]
        secrets += [option.why for option in key.options.values()]
        assert [each for each in secrets if each and each in text] == []
        filled = {name for name, value in form.items() if value}
        assert filled <= {"id", "kind", "value", "options", "points", "title"}
        assert set(form["value"]) <= {"kind", "rows"}
        assert not any(o["right"] or o["why"] or o["credit"] for o in form["options"].values())


def test_length_gives_nothing_away(source):
    for key in opened(source).lesson.keys:
        variants = {tuple(keys[key.id].right_letters) for keys in class_keys(source).values()}
        if key.options and len(variants) == 1:
            right = [len(option.text) for option in key.options.values() if option.right]
            wrong = [len(option.text) for option in key.options.values() if not option.right]
            assert min(right) <= 1.1 * max(wrong) + 5, key.id
