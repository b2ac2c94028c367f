"""Judge an answer against its key. Lessons and grading both use this."""

import math
import re
from dataclasses import dataclass, replace
from typing import Literal

from .keys import Key
from .values import Plain, same_column, same_result

# "form" is an answer that cannot be judged as it stands, such as text where a number is due.
Status = Literal["open", "right", "mistake", "form", "wrong"]

FILL_IN = "Replace the `...` with your answer and run the cell again."
NOUNS = {
    "number": "one number",
    "text": "text in quotes",
    "sequence": "a column or list of values",
    "table": "a table",
    "result": "the whole result of an analysis",
    "figure": "a figure",
    "function": "a function that has not been run (are the brackets `()` missing?)",
}


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: str
    credit: float = 0.0


class WrongForm(Exception):
    pass


def judge(key: Key, answer: Plain) -> Verdict:
    if answer["kind"] == "blank":
        return Verdict("open", FILL_IN)
    try:
        if key.kind == "result":
            return _judge_result(key, answer)
        if key.options:
            return _judge_letters(key, read_letters(key, answer))
        numbers, remark = read_numbers(key, answer)
    except WrongForm as problem:
        return Verdict("form", str(problem))
    verdict = _judge_numbers(key, numbers)
    # The student is told how to write it, but a slip of notation costs no marks.
    return replace(verdict, status="form", message=remark) if remark else verdict


def form_problem(key: Key, answer: Plain) -> str:
    """What is wrong with an answer's form, or "". Needs only the form of the key, not its value."""
    try:
        if key.kind == "result":
            _require_kind(answer, key.value["kind"])
        elif key.kind == "written":
            _require_kind(answer, "text")
        elif key.options:
            read_letters(key, answer)
        else:
            return read_numbers(key, answer)[1]
    except WrongForm as problem:
        return str(problem)
    return ""


def _not_asked_for(answer: Plain, wanted: str) -> WrongForm:
    given = NOUNS.get(answer["kind"], f"something else (Python calls it `{answer.get('type')}`)")
    return WrongForm(f"The question asks for {wanted}, and your answer is {given}.")


def _require_kind(answer: Plain, kind: str) -> None:
    if answer["kind"] != kind:
        raise _not_asked_for(answer, NOUNS[kind])


def numbers_of(value: Plain) -> list[float]:
    return [value["number"]] if value["kind"] == "number" else value["items"]


def size_of(value: Plain) -> float:
    return max(map(abs, numbers_of(value)))


def format_solution(key: Key) -> str:
    return ", ".join(f"{each:.{key.decimals}f}" for each in numbers_of(key.value))


def read_numbers(key: Key, answer: Plain) -> tuple[list[float], str]:
    """The numbers that the student meant, and a remark if they were not written as numbers."""
    count = key.value.get("rows", 1)
    wanted = "one number" if count == 1 else f"{count} numbers, with commas between them"
    if count == 1 and (typed := answer.get("decimal_comma")):
        meant = typed.replace(",", ".")
        remark = f"Python reads `{typed}` as two numbers. Write a decimal point: `{meant}`."
        return [float(meant)], remark
    if count == 1 and answer["kind"] == "text":
        typed = answer["text"].strip().replace(",", ".").replace("−", "-")
        if re.fullmatch(r"[-+]?(\d+(\.\d*)?|\.\d+) ?%?", typed):
            remark = "Write a number with a decimal point, and without quotes or a % sign."
            return [float(typed.rstrip("%"))], remark
    items = [answer["number"]] if answer["kind"] == "number" else answer.get("items")
    if items and len(items) == count > 1 and not all(isinstance(item, float) for item in items):
        raise WrongForm("Each item in your list must be one number: not text, a table or a result.")
    if not items or not all(isinstance(item, float) for item in items):
        raise _not_asked_for(answer, wanted)
    if len(items) != count:
        split = len(items) > count and sum(item.is_integer() for item in items) > 1
        tip = " Decimals take a point, not a comma." if split else ""
        raise WrongForm(f"The question asks for {wanted}, and you gave {len(items)}.{tip}")
    if not all(map(math.isfinite, items)):
        raise WrongForm("Your answer is `nan` or `inf`: look for a missing value or a zero.")
    return items, ""


def _near(given: float, expected: float, tolerance: float) -> bool:
    # Tables show huge numbers to three digits, as 1.23×10⁵.
    as_shown = abs(expected) >= 1e5 and math.isclose(given, float(f"{expected:.3g}"))
    return as_shown or abs(given - expected) <= tolerance + 1e-9 * abs(expected)


def rounding_error(decimals: int) -> float:
    """A little over half a unit, for those who round a table's already rounded value."""
    return 0.55 * 10.0**-decimals


def _rounded_further(given: float, expected: float, decimals: int) -> bool:
    return any(
        given == round(given, d) and abs(given - expected) <= rounding_error(d)
        for d in range(decimals)
    )


def _judge_numbers(key: Key, given: list[float]) -> Verdict:
    def matches(numbers: list[float], target: list[float]) -> bool:
        return all(_near(a, b, key.tolerance) for a, b in zip(numbers, target, strict=True))

    expected = numbers_of(key.value)
    if matches(given, expected):
        return Verdict("right", key.why, 1.0)
    for mistake in key.mistakes:
        if matches(given, numbers_of(mistake.value)):
            return Verdict("mistake", mistake.message, mistake.credit)
    if size_of(key.value) <= 1 and matches([each / 100 for each in given], expected):
        message = "That is 100 times too large. If it is a percentage, divide it by 100."
        if key.proportion:
            message = "That is the right percentage. Divide it by 100 to get the proportion."
        return Verdict("form", message, float(key.proportion))
    if size_of(key.value) <= 100 and matches([each * 100 for each in given], expected):
        return Verdict("form", "That is 100 times too small. Is a percentage asked for?")
    if any(given) and all(
        matches([a], [b]) or _rounded_further(a, b, key.decimals)
        for a, b in zip(given, expected, strict=True)
    ):
        return Verdict("form", f"That is rounded too far. Give {count_decimals(key.decimals)}.")
    if matches(sorted(given), sorted(expected)):
        return Verdict("wrong", "Those are the right numbers, in another order than was asked.")
    fitting = [str(i + 1) for i, a in enumerate(given) if _near(a, expected[i], key.tolerance)]
    if fitting:
        return Verdict("wrong", f"Right so far: number {' and '.join(fitting)} of your list.")
    return Verdict("wrong", "That is not the value asked for.")


def count_decimals(decimals: int) -> str:
    return "1 decimal" if decimals == 1 else f"{decimals} decimals"


def read_letters(key: Key, answer: Plain) -> list[str]:
    letters = f"from a to {max(key.options)}, in quotes"
    wanted = f"one letter {letters}" if key.kind == "choice" else f"letters {letters}"
    items = [answer["text"]] if answer["kind"] == "text" else answer.get("items")
    if not items or not all(isinstance(item, str) for item in items):
        raise _not_asked_for(answer, wanted)
    chosen = sorted(set(re.sub(r"\band\b|[\W_]", "", " ".join(items).lower())))
    if not chosen or set(chosen) - set(key.options) or (key.kind == "choice" and len(chosen) > 1):
        raise WrongForm(f"The question asks for {wanted}.")
    return chosen


def explain_options(key: Key, letters: list[str]) -> str:
    return "\n\n".join(f"**({letter})** {key.options[letter].why}" for letter in letters)


def _judge_letters(key: Key, chosen: list[str]) -> Verdict:
    if chosen == key.right_letters:
        return Verdict("right", explain_options(key, chosen), 1.0)
    wrong = [letter for letter in chosen if not key.options[letter].right]
    if key.kind == "choice":
        return Verdict("mistake", explain_options(key, wrong), key.options[wrong[0]].credit)
    # Each wrong tick cancels its share of the right ones, so ticking everything earns nothing.
    credit = (len(chosen) - len(wrong)) / len(key.right_letters)
    if not wrong:
        return Verdict("wrong", "What you chose is right, but it is not all.", credit)
    credit -= len(wrong) / (len(key.options) - len(key.right_letters))
    return Verdict("mistake", explain_options(key, wrong), max(credit, 0.0))


def _judge_result(key: Key, answer: Plain) -> Verdict:
    if same_result(answer, key.value):
        return Verdict("right", key.why, 1.0)
    for mistake in key.mistakes:
        if same_result(answer, mistake.value):
            return Verdict("mistake", mistake.message, mistake.credit)
    _require_kind(answer, key.value["kind"])
    return Verdict("wrong", _difference(answer, key.value))


def _difference(given: Plain, expected: Plain) -> str:
    if given.get("rows") != expected.get("rows"):
        return f"Yours has {given['rows']} rows, which is not the number it should have."
    if expected["kind"] == "table":
        ours, theirs = given["columns"], expected["columns"]
        for name, digest in theirs.items():
            if name not in ours:
                return f"Your table has no column `{name}`."
            if not same_column(ours[name], digest):
                return f"The values in your column `{name}` are not the ones asked for."
        return "Your table has more columns than asked for."
    if expected["kind"] == "sequence":
        return "The length is right, but the values are not the ones asked for."
    return "That is not the one asked for. Look again at the function, the variables and the data."
