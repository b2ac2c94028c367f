"""Follow-through: the keys that a student would have if their earlier answers were right."""

import contextlib
import warnings
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from numbers import Integral
from typing import Any

from .assignment import Assignment, Step
from .judging import WrongForm, read_numbers, size_of
from .keys import Key, Keys
from .values import BLANK, Answers, Plain, plain, same_result

# One number in the answers to this many questions is no result of any of them.
FEWEST_REPEATS = 3
# Rounding 0.149 to 0.1 takes off a third. A value that rounds to 0 has to show its digits.
SHARE_OFF, SHARE_OFF_NEAR_ZERO = 1 / 3, 1 / 20
# What a student typed goes into the source's own sums, where 2 ** count must come to an end.
LARGEST_COUNT = 10_000
LONGEST_FORMULA = 1000


def keys_following(
    assignment: Assignment,
    student: str,
    usual: Keys,
    answers: Answers,
    leave_out: Collection[str] = (),
) -> dict[str, Key]:
    """Run the source, and after each question put the student's own value in its variable."""
    carried = answers.keys() - _placeholders(usual, answers) - set(leave_out)
    keys: dict[str, Key] = {}
    names: dict[str, Any] = {"__student__": student}
    with warnings.catch_warnings(action="ignore"):
        for step in assignment.steps:
            # A wrong value may make a step impossible. That step then gets no second key,
            # but the student's answer to it is still carried on.
            with contextlib.suppress(Exception):
                if key := assignment.run(step, names):
                    keys[key.id] = key
            if step.question and (id := step.question.id) in carried:
                with contextlib.suppress(Exception):
                    _carry_on(step, keys.get(id) or usual[id], answers[id], names)
    return keys


def held_to_its_size(key: Key) -> Key:
    """A tiny earlier answer makes a tiny solution, which any tiny number is within rounding of."""
    if not key.is_numeric:
        return key

    def allowance(value: Plain) -> float:
        size = size_of(value)
        return size * (SHARE_OFF if round(size, key.decimals) else SHARE_OFF_NEAR_ZERO)

    mistakes = [each for each in key.mistakes if allowance(each.value) >= key.tolerance]
    return replace(key, tolerance=min(key.tolerance, allowance(key.value)), mistakes=mistakes)


def _placeholders(keys: Keys, answers: Answers) -> set[str]:
    """The questions whose blank was only filled: with 0, or one number used again and again."""
    typed = {id: set(_numbers_in(key, answers.get(id, BLANK))) for id, key in keys.items()}
    uses = Counter(number for numbers in typed.values() for number in numbers)
    fillers = {0.0} | {number for number, count in uses.items() if count >= FEWEST_REPEATS}
    return {id for id, numbers in typed.items() if numbers and numbers <= fillers}


def _numbers_in(key: Key, answer: Plain) -> list[float]:
    """Empty unless the question asks for numbers, and the answer can be read as such."""
    try:
        return read_numbers(key, answer)[0] if key.is_numeric else []
    except WrongForm:
        return []


def _carry_on(step: Step, key: Key, answer: Plain, names: dict[str, Any]) -> None:
    own = (
        _own_result(step, key, answer, names) if key.kind == "result" else _own_number(key, answer)
    )
    if own is not None:
        names[step.variable] = _shaped_like(names.get(step.variable), own)


def _own_number(key: Key, answer: Plain) -> float | list[float] | None:
    if not (numbers := _numbers_in(key, answer)):
        return None
    if key.proportion and max(numbers) > 1:
        numbers = [each / 100 for each in numbers]
    return numbers if key.kind == "numbers" else numbers[0]


def _own_result(step: Step, key: Key, answer: Plain, names: dict[str, Any]) -> Any:
    """A named mistake's result or the student's own model, and None for any other answer."""
    if same_result(answer, key.value):
        return None
    for mistake in key.mistakes:
        if same_result(answer, mistake.value):
            return mistake.original
    if step.other_model and key.value.get("formula") and isinstance(answer.get("formula"), str):
        # A student's formula is only ever text: the analyses never run it as Python.
        formula = answer["formula"][:LONGEST_FORMULA]
        refitted = eval(step.other_model, names | {"__formula__": formula})
        return refitted if same_result(answer, plain(refitted)) else None
    return None


def _shaped_like(solution: Any, value: Any) -> Any:
    """Later cells may use a column's labels, compute with an array or count with an integer."""
    if isinstance(value, list) and hasattr(solution, "astype"):
        shaped = solution.astype(float)
        shaped[:] = value
        return shaped
    if isinstance(solution, Integral) and isinstance(value, float) and value.is_integer():
        return int(value) if abs(value) <= LARGEST_COUNT else value
    return value
