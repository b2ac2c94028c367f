"""How an author states an exercise. A source cell ends on one of these calls, after the solution.

standard_error = 15 / np.sqrt(30)
ask.number(
    "1.1-standard-error",
    standard_error,
    decimals=2,
    why="The mean of 30 scores varies √30 times less than one score does.",
    hints=["Divide the SD by the square root of n."],
    mistakes=[(15 / 30, "You divided by n. Divide by its square root.")],
)

A mistake is (value, message), or (value, message, share of the points) in an assignment.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from numbers import Integral
from string import ascii_lowercase
from typing import Any

from ..errors import ArmsError
from .claims import Claim, as_claim
from .claims import above as above
from .claims import below as below
from .judging import judge, numbers_of, rounding_error, size_of
from .keys import Key, Kind, Mistake, Option
from .values import plain

Mistakes = Sequence[tuple[Any, ...]]


def number(
    id: str,
    value: Any,
    *,
    why: str,
    mistakes: Mistakes,
    hints: Sequence[str] = (),
    decimals: int = 2,
    tolerance: float | None = None,
    proportion: bool = False,
    points: float | None = None,
) -> Key:
    """Ask for a number, or for a list of numbers in a fixed order.

    Answers rounded to `decimals` pass. Set `tolerance` where honest answers differ by more:
    read off an explorer, or computed from a table's rounded values. With `proportion`, a
    percentage still earns an assignment's points.
    """
    expected = plain(value)
    several = expected["kind"] == "sequence"
    if several and expected["rows"] == 1:
        raise ArmsError("The solution is a list of one value. Take the number out of it.")
    if isinstance(value, Integral) or (several and all(isinstance(v, Integral) for v in value)):
        decimals, rounding = 0, 0.0
    else:
        rounding = rounding_error(decimals)
    return Key(
        id,
        "numbers" if several else "number",
        expected,
        why,
        _as_list(hints),
        _named(mistakes, points),
        decimals=decimals,
        tolerance=max(rounding, float(tolerance or 0)),
        proportion=proportion,
        points=points,
    )


def result(
    id: str,
    value: Any,
    *,
    why: str,
    mistakes: Mistakes = (),
    hints: Sequence[str] = (),
    points: float | None = None,
) -> Key:
    """Ask for what a line of code gives: a column, a table, a figure or a fitted model."""
    named = _named(mistakes, points)
    return Key(id, "result", plain(value), why, _as_list(hints), named, points=points)


def written(id: str, *, rubric: Sequence[tuple[float, str]], example: str) -> Key:
    """Ask for a few sentences, which the instructor marks. The rubric lists (points, for what).

    `example` is an answer that earns all the points, with this student's numbers in it.
    """
    if not rubric or not all(isinstance(row, tuple) and len(row) == 2 for row in rubric):
        raise ArmsError('Write the rubric as a list of pairs: [(1, "what earns this point")].')
    lines = "\n".join(f"- {count_points(points)}: {what}" for points, what in rubric)
    return Key(id, "written", plain(example), lines, points=sum(points for points, _ in rubric))


def count_points(points: float) -> str:
    return "1 point" if points == 1 else f"{points:g} points"


def right(text: str, why: str) -> Option:
    """A true option, and why it is true."""
    return Option(text, why, True)


def wrong(text: str, why: str, credit: float = 0.0) -> Option:
    """A false option, and what goes wrong in it."""
    return Option(text, why, False, credit)


def option(text: str, why: str, *, right: bool | Claim, credit: float = 0.0) -> Option:
    """An option that is true or false depending on the data. See `below` for thresholds."""
    claim = as_claim(right)
    return Option(text, why, claim.holds, credit, close=claim.may_hold and claim.may_fail)


def choice(
    id: str,
    *options: Option,
    hints: Sequence[str] = (),
    shuffle: bool = True,
    points: float | None = None,
) -> Key:
    """Ask for the one right option. The order is shuffled, the same way in every build."""
    return _lettered(id, "choice", options, hints, shuffle, points)


def choices(
    id: str,
    *options: Option,
    hints: Sequence[str] = (),
    shuffle: bool = True,
    points: float | None = None,
) -> Key:
    """Ask for all the right options."""
    return _lettered(id, "choices", options, hints, shuffle, points)


def _lettered(
    id: str,
    kind: Kind,
    options: Sequence[Option],
    hints: Sequence[str],
    shuffle: bool,
    points: float | None,
) -> Key:
    if not all(isinstance(each, Option) for each in options):
        raise ArmsError("Write each option as ask.right(text, why) or ask.wrong(text, why).")
    order = list(range(len(options)))
    if shuffle:
        order.sort(key=lambda place: hashlib.sha256(f"{id} {place}".encode()).digest())
    lettered = {ascii_lowercase[new]: options[old] for new, old in enumerate(order)}
    return Key(id, kind, hints=_as_list(hints), options=lettered, points=points)


def _as_list(hints: Sequence[str]) -> list[str]:
    return [hints] if isinstance(hints, str) else list(hints)


def _named(mistakes: Mistakes, points: float | None) -> list[Mistake]:
    if not all(isinstance(m, tuple) and len(m) > 1 and isinstance(m[1], str) for m in mistakes):
        raise ArmsError('Write the mistakes as a list of pairs: [(value, "what went wrong")].')
    return [
        replace(Mistake(plain(value), *rest), original=value if points else None)
        for value, *rest in mistakes
    ]


def validate(key: Key) -> None:
    """Refuse a key that would give a student the wrong feedback."""
    if key.points is None and not key.hints:
        raise ArmsError("It has no hint. Add hints=[...].")
    if key.points is not None and not key.points > 0:
        raise ArmsError("Its points must be above 0.")
    credits = [each.credit for each in key.mistakes] + [o.credit for o in key.options.values()]
    if not all(0 <= credit <= 1 for credit in credits):
        raise ArmsError("Partial credit is a share of the points, from 0 to 1.")
    if key.kind in ("choice", "choices"):
        _validate_options(key)
    elif key.kind != "written":
        _validate_values(key)


def _validate_options(key: Key) -> None:
    count = len(key.right_letters)
    if not 0 < count < len(key.options) or (key.kind == "choice" and count > 1):
        raise ArmsError(
            f"{count} of its {len(key.options)} options are right. ask.choice needs exactly one, "
            "ask.choices at least one, and both need a wrong one."
        )
    reasons = {each.why.strip() for each in key.options.values()} - {""}
    if len(reasons) < len(key.options):
        raise ArmsError("Every option needs an explanation of its own.")


def _validate_values(key: Key) -> None:
    numeric = key.is_numeric
    kinds = ("number", "sequence") if numeric else ("sequence", "table", "result", "figure")
    if key.value["kind"] not in kinds or judge(key, key.value).status != "right":
        raise ArmsError(
            "The solution does not fit. ask.number takes finite numbers; ask.result takes a "
            "column, a table, a figure or the result of an analysis."
        )
    if numeric and not key.mistakes:
        raise ArmsError("It names no mistake. Add mistakes=[(value, message)].")
    # With personal data, some student's solution is near 0 or near a mistake. The solution wins.
    fixed = key.points is None
    if fixed and numeric and 1e-9 < size_of(key.value) <= key.tolerance:
        raise ArmsError("An answer of 0 would pass. Ask for more decimals.")
    for mistake in key.mistakes:
        alone = replace(key, mistakes=[], value=mistake.value)
        comparable = not numeric or mistake.value.get("rows") == key.value.get("rows")
        if not comparable or (fixed and judge(alone, mistake.value).status != "right"):
            raise ArmsError(f'The mistake "{mistake.message}" has another form than the solution.')
        if not fixed:
            continue
        answers = [mistake.value]
        if numeric:
            answers.append(plain([round(v, key.decimals) for v in numbers_of(mistake.value)]))
        for answer in answers:
            verdict = judge(key, answer)
            if verdict.message != mistake.message:
                twin = "the solution" if verdict.status == "right" else f'"{verdict.message}"'
                raise ArmsError(f'The mistake "{mistake.message}" is too close to {twin}.')
