"""Feedback on a lesson's exercises."""

from typing import Any

from ..errors import ArmsError
from .feedback import GREEN, GREY, ORANGE, Feedback
from .judging import Status, explain_options, format_solution, judge
from .keys import Key, find_key, find_lesson
from .values import Plain, plain

HEADLINES = {
    "open": ("Not answered yet.", GREY),
    "right": ("✓ Right.", GREEN),
    "mistake": ("✗ Not quite.", ORANGE),
    "form": ("✎ Check how you wrote it.", ORANGE),
    "wrong": ("✗ Not yet.", ORANGE),
}

_latest: dict[str, Status] = {}


def check(id: str, value: object) -> Feedback:
    """Say how an answer to a lesson's exercise did.

    >>> arms.check("1.1-standard-error", 2.74)
    """
    key, answer = _lesson_key(id), plain(value)
    verdict = judge(key, answer)
    _latest[id] = verdict.status
    headline, colour = HEADLINES[verdict.status]
    hints = [] if verdict.status == "right" else key.hints
    folds = [(f"Hint {place}", hint) for place, hint in enumerate(hints, 1)]
    # Stored notebooks hold the output for an open exercise, so that must not hold the solution.
    later = f'It opens here once you have tried, or run `arms.solution("{id}")` in a new cell.'
    folds.append(("Worked solution", later if verdict.status == "open" else _worked(key)))
    shown = _echo(value, answer) if verdict.status != "form" else ""
    return Feedback(verdict.status, headline, verdict.message, colour, folds, shown)


def solution(id: str) -> Feedback:
    """Show the worked solution of a lesson's exercise.

    >>> arms.solution("1.1-standard-error")
    """
    return Feedback("solution", "Worked solution.", "\n\n" + _worked(_lesson_key(id)))


def progress(lesson: str) -> Feedback:
    """List which of a lesson's exercises are done, going by the checks run since the last restart.

    >>> arms.progress("1.1-likelihood-prior-posterior")
    """
    keys = find_lesson(lesson)
    states = [_latest.get(key.id, "open") for key in keys]
    marks = {"right": "✓ Done", "open": "○ Open"}
    lines = [
        f"{marks.get(state, '✗ Try again')}: {key.title}"
        for key, state in zip(keys, states, strict=True)
    ]
    done = states.count("right")
    colour = GREEN if done == len(keys) else GREY
    return Feedback("progress", f"{done} of {len(keys)} done.", "\n\n" + "  \n".join(lines), colour)


def _lesson_key(id: str) -> Key:
    key = find_key(id)
    if key.points is not None:
        raise ArmsError(f"{id} belongs to an assignment. Record your answer with arms.answer.")
    return key


def _worked(key: Key) -> str:
    if key.options:
        letters = " and ".join(f"({letter})" for letter in key.right_letters)
        return f"The answer is {letters}.\n\n{explain_options(key, list(key.options))}"
    gives = "" if key.kind == "result" else f"This gives {format_solution(key)}. "
    return f"```\n{key.code}\n```\n\n{gives}{key.why}"


def _echo(value: Any, answer: Plain) -> str:
    """The student's own result as HTML: an assignment to a name shows nothing by itself."""
    kind = answer["kind"]
    if kind == "result":
        return str(value._repr_html_())
    if kind == "figure":
        return str(value.html())
    if kind == "table":
        return str(value.to_html(max_rows=6, max_cols=30, show_dimensions=True, border=0))
    numbers = [answer["number"]] if kind == "number" else answer.get("items")
    if numbers and all(isinstance(each, float) for each in numbers):
        return f"<div>Your answer: {', '.join(f'{each:.6g}' for each in numbers)}</div>"
    if hasattr(value, "to_frame"):
        return str(value.to_frame().to_html(max_rows=6, show_dimensions=True, border=0))
    return ""
