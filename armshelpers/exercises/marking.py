"""Turn one student's answers into marks."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from .assignment import Assignment
from .judging import Verdict, WrongForm, judge, read_letters, read_numbers, size_of
from .keys import Key
from .values import Plain, plain, same_result

BLANK: Plain = {"kind": "blank"}
CLOSE_CALL = "Your result is within rounding of the threshold, so this reading counts too."
FOLLOWED = "This follows from your own earlier answer, so that answer costs you nothing here."
# Fewer numbers than this can agree with a classmate's by chance.
FEWEST_BORROWED = 3
# One number in the answers to this many questions is no result of any of them.
FEWEST_REPEATS = 3
# Rounding 0.149 to 0.1 takes off just under a third.
LARGEST_SHARE_OFF = 1 / 3
LONGEST_FORMULA = 1000

Answers = Mapping[str, Plain]
Keys = Mapping[str, Key]


@dataclass(frozen=True)
class Mark:
    """`points` is None where a person has to decide: a written answer, or a missing key."""

    points: float | None
    status: str
    message: str = ""

    @property
    def is_missed(self) -> bool:
        return self.status in ("mistake", "wrong", "form")


def mark(
    assignment: Assignment, student: str, keys: Keys, answers: Answers, follow: bool = True
) -> dict[str, Mark]:
    """With `follow`, an answer also earns its marks if it is right given the earlier answers."""
    marks = {
        question.id: _mark(keys.get(question.id), answers.get(question.id, BLANK))
        for question in assignment.questions
    }
    if not follow or not any(each.is_missed for each in marks.values()):
        return marks
    return marks | _follow_through(assignment, student, keys, answers, marks)


def _follow_through(
    assignment: Assignment, student: str, keys: Keys, answers: Answers, marks: Mapping[str, Mark]
) -> dict[str, Mark]:
    """The marks that are better when the source is run with the student's own earlier answers."""

    def gains(second_keys: Keys) -> dict[str, Mark]:
        again = {id: _mark(key, answers[id]) for id, key in second_keys.items() if id in missed}
        return {id: new for id, new in again.items() if (new.points or 0) > (marks[id].points or 0)}

    missed = {id for id, each in marks.items() if each.is_missed}
    carried = _without_placeholders(keys, answers)
    followed = assignment.keys_following(student, keys, partial(_own_value, carried))
    better = gains({id: _held_to_its_size(key) for id, key in followed.items()})
    if (lenient := gains(followed)) != better:
        # Nobody makes up a model or a named mistake, so what follows from one may round to 0.
        worked_out = {
            id: carried[id]
            for id in carried.keys() & keys.keys()
            if keys[id].kind == "result" or marks[id].status in ("right", "mistake")
        }
        trusted = gains(assignment.keys_following(student, keys, partial(_own_value, worked_out)))
        better |= {id: lenient[id] for id in lenient.keys() & trusted.keys()}
    return {
        id: replace(new, status="followed", message=FOLLOWED) if new.status == "right" else new
        for id, new in better.items()
    }


def _without_placeholders(keys: Keys, answers: Answers) -> Answers:
    """Leave out what stands in for an answer: 0, or a number typed in question after question."""
    typed = {id: set(_numbers_in(key, answers.get(id, BLANK))) for id, key in keys.items()}
    uses = Counter(number for numbers in typed.values() for number in numbers)
    placeholders = {0.0} | {number for number, count in uses.items() if count >= FEWEST_REPEATS}
    filled = {id for id, numbers in typed.items() if numbers and numbers <= placeholders}
    return {id: answer for id, answer in answers.items() if id not in filled}


def _held_to_its_size(key: Key) -> Key:
    """A tiny earlier answer makes a tiny solution, which any tiny number is within rounding of."""
    if not key.is_numeric:
        return key
    tolerance = min(key.tolerance, LARGEST_SHARE_OFF * size_of(key.value))
    mistakes = [each for each in key.mistakes if size_of(each.value) > tolerance]
    return replace(key, tolerance=tolerance, mistakes=mistakes)


def _mark(key: Key | None, answer: Plain) -> Mark:
    if answer["kind"] == "blank":
        return Mark(0.0, "open", "No answer was recorded when your notebook was run.")
    if key is None or key.kind == "written":
        return Mark(None, "written" if key else "no key")
    verdict = _judge_close_calls(key, answer) if key.options else judge(key, answer)
    points = round(verdict.credit * (key.points or 0), 2)
    return Mark(points, "right" if verdict.credit == 1 else verdict.status, verdict.message)


def _judge_close_calls(key: Key, answer: Plain) -> Verdict:
    """An option that rounding decides is taken to be whatever the student took it for."""
    verdict = judge(key, answer)
    if verdict.status in ("right", "form"):
        return verdict
    chosen = read_letters(key, answer)
    if key.kind == "choice":
        return Verdict("right", CLOSE_CALL, 1.0) if key.options[chosen[0]].close else verdict
    options = {
        letter: replace(each, right=letter in chosen) if each.close else each
        for letter, each in key.options.items()
    }
    lenient = replace(key, options=options)
    if lenient.right_letters == chosen:
        return Verdict("right", CLOSE_CALL, 1.0)
    if not lenient.right_letters:
        return verdict
    return max(verdict, judge(lenient, answer), key=lambda each: each.credit)


def _numbers_in(key: Key, answer: Plain) -> list[float]:
    """Empty unless the question asks for numbers, and the answer can be read as such."""
    try:
        return read_numbers(key, answer)[0] if key.is_numeric else []
    except WrongForm:
        return []


def _own_result(key: Key, answer: Plain, with_formula: Callable[[str], Any]) -> Any:
    if same_result(answer, key.value):
        return None
    for mistake in key.mistakes:
        if same_result(answer, mistake.value):
            return mistake.original
    if key.value.get("formula") and isinstance(answer.get("formula"), str):
        refitted = with_formula(answer["formula"][:LONGEST_FORMULA])
        return refitted if same_result(answer, plain(refitted)) else None
    return None


def _own_value(answers: Answers, key: Key, with_formula: Callable[[str], Any]) -> Any:
    """What the student went on with: their numbers, their model, or a named mistake's result."""
    answer = answers.get(key.id, BLANK)
    if key.kind == "result":
        return _own_result(key, answer, with_formula)
    if not (numbers := _numbers_in(key, answer)):
        return None
    if key.proportion and max(numbers) > 1:
        numbers = [each / 100 for each in numbers]
    return numbers if key.kind == "numbers" else numbers[0]


def borrowed_from(own: Keys, others: Mapping[str, Keys], answers: Answers) -> str | None:
    """The student whose data explain clearly more of these numbers than the author's own do."""

    def fitting(keys: Keys) -> int:
        return sum(judge(keys[id], answers[id]).credit == 1 for id in given if id in keys)

    given = [id for id in own if own[id].is_numeric and id in answers]
    # One analysis's numbers go together, so a few of them can match someone's in a large class.
    enough = max(fitting(own) + FEWEST_BORROWED, 0.8 * len(given))
    if enough > len(given) or not others:
        return None
    best = max(others, key=lambda student: fitting(others[student]))
    return best if fitting(others[best]) >= enough else None
