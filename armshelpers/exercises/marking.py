"""Turn one student's answers into marks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .assignment import Assignment
from .following import held_to_its_size, keys_following
from .judging import Verdict, judge, read_letters
from .keys import Key, Keys
from .values import BLANK, Answers, Plain

CLOSE_CALL = "Your result is within rounding of the threshold, so this reading counts too."
FOLLOWED = "This follows from your own earlier answer, so that answer costs you nothing here."
# Fewer numbers than this can agree with a classmate's by chance.
FEWEST_BORROWED = 3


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
    followed = keys_following(assignment, student, keys, answers)
    strict = gains({id: held_to_its_size(key) for id, key in followed.items()})
    lenient = gains(followed)
    if strict != lenient:
        # What follows from a model or a named mistake alone was not made up, however small it is.
        named = {id for id in keys if marks[id].status in ("right", "mistake")}
        made_up = {id for id in keys if keys[id].is_numeric} - named
        trusted = gains(keys_following(assignment, student, keys, answers, leave_out=made_up))
        strict |= {id: lenient[id] for id in lenient if id in trusted}
    return {
        id: replace(new, status="followed", message=FOLLOWED) if new.status == "right" else new
        for id, new in strict.items()
    }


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
