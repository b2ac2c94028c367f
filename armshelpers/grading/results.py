"""Each hand-in's marks, and what about it needs a person's look."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..exercises.answering import describe
from ..exercises.assignment import Assignment
from ..exercises.keys import Keys
from ..exercises.marking import Mark, borrowed_from, mark
from ..exercises.personal import identity
from ..exercises.values import BLANK, Plain
from .hand_ins import HandIn
from .runs import Run


@dataclass(eq=False)
class Result:
    """`marks` are automatic; `entered` and `comments` are the instructor's, and come first."""

    hand_in: HandIn
    ids: list[str]
    student: str = ""
    answers: dict[str, Plain] = field(default_factory=dict)
    keys: Keys = field(default_factory=dict)
    marks: dict[str, Mark] = field(default_factory=dict)
    entered: dict[str, float] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    superseded: bool = False

    def answer(self, id: str) -> str:
        return describe(self.answers.get(id, BLANK)) if self.marks else ""

    def automatic(self, id: str) -> float | None:
        return self.marks[id].points if self.marks else None

    def points(self, id: str) -> float | None:
        return self.entered.get(id, self.automatic(id))

    @property
    def can_run(self) -> bool:
        return not self.superseded and not self.hand_in.problem

    @property
    def score(self) -> float | None:
        """The points so far."""
        if not self.marks and not self.entered:
            return None
        return round(sum(self.points(id) or 0 for id in self.ids), 2)

    @property
    def is_complete(self) -> bool:
        return all(self.points(id) is not None for id in self.ids)

    @property
    def state(self) -> str:
        if self.score is None:
            return "superseded" if self.superseded else "not graded"
        return "complete" if self.is_complete else "incomplete"

    @property
    def status(self) -> str:
        return f"{self.state}, flagged" if self.flags and self.score is not None else self.state


# One sender's files, each with its time as far as the platform's name tells it.
Attempts = dict[Result, tuple[int, ...]]


def choose_attempts(hand_ins: list[HandIn], ids: list[str]) -> list[Result]:
    """Where a platform says whose files they are, only the latest notebook of each counts."""
    results = [Result(each, ids, flags=[each.problem] if each.problem else []) for each in hand_ins]
    by_sender: dict[tuple[str, str], Attempts] = defaultdict(dict)
    for result in results:
        if sender := result.hand_in.sender:
            typed = "" if sender.certain else _typed_number(result.hand_in)
            by_sender[sender.id, typed][result] = sender.attempt
    for attempts in by_sender.values():
        _keep_latest(attempts)
    return results


def _typed_number(hand_in: HandIn) -> str:
    code = "\n".join(cell.source for cell in hand_in.cells if cell.is_code)
    found = re.search(r"(?m)^student *=([^#\n]*)", code)
    return identity(re.sub("[\"']", "", found[1])) if found else ""


def _keep_latest(attempts: Attempts) -> None:
    usable = {result: when for result, when in attempts.items() if not result.hand_in.problem}
    if not usable:
        return
    latest = max(usable.values())
    counted = [result for result, when in usable.items() if when == latest or not when]
    for result, when in attempts.items():
        if result in counted:
            continue
        result.superseded, result.notes, result.flags = True, result.flags, []
        result.notes.append(f"{counted[0].hand_in.file} counts instead.")
        if when > latest:
            counted[0].flags.append(f"A later file cannot be graded: {result.hand_in.file}.")
    for result in counted:
        if len(counted) > 1:
            result.flags.append("The sender has several notebooks, and none is clearly the latest.")
        elif len(usable) > 1:
            result.notes.append(f"The latest of {len(usable)} attempts.")


def mark_class(
    assignment: Assignment, results: list[Result], run_of: Callable[[Result], Run]
) -> None:
    ran = [each for each in results if each.can_run]
    # The example sample is in here too: its numbers stay if the student number is filled in late.
    keys = {"": assignment.keys("...")}
    by_student = defaultdict(list)
    for result in ran:
        run = run_of(result)
        result.student, result.answers = run.student, run.answers
        result.flags += run.flags
        if cause := _why_missing(assignment, result.hand_in, run):
            result.flags.append(cause)
        if run.errors:
            result.notes.append(f"Cells with an error: {len(run.errors)}.")
        if run.student not in keys:
            keys[run.student] = assignment.keys(run.student)
        by_student[identity(run.student)].append(result)
    everyone = {student: found for student, (found, _) in keys.items()}
    for result in ran:
        result.keys, cause = keys[result.student]
        if cause:
            result.flags.append(f"Part of the key cannot be computed; mark it by hand. {cause}")
        if not result.student:
            result.flags.append("The student number is blank. It was marked on the example data.")
        elif twins := [r for r in by_student[identity(result.student)] if r is not result]:
            result.flags.append(f"The same student number is on {twins[0].hand_in.file}.")
        _mark(assignment, result, everyone)


def _why_missing(assignment: Assignment, hand_in: HandIn, run: Run) -> str:
    """A question may have been answered in a way that left no record."""
    missing = [question for question in assignment.questions if question.id not in run.answers]
    if not run.answers:
        return "No answer was recorded at all."
    if missing and run.errors:
        return f"Answers missing, perhaps because of an error: {len(missing)}."
    given = {cell.source for cell in assignment.cells}
    own = [c for c in hand_in.cells if not c.is_code and c.source.strip() and c.source not in given]
    if own and any(question.kind == "written" for question in missing):
        return "A written answer is missing, but may be in a text cell."
    return ""


def _mark(assignment: Assignment, result: Result, everyone: Mapping[str, Keys]) -> None:
    try:
        for answer in result.answers.values():
            describe(answer)
        lender = borrowed_from(result.keys, everyone, result.answers)
        result.marks = mark(assignment, result.student, result.keys, result.answers, lender is None)
    except Exception as error:  # Students' code can send anything in place of an answer.
        result.flags.append(f"Its answers cannot be read ({type(error).__name__}).")
        result.answers = {}
        return
    if lender is not None:
        whose = f"the data of {lender}" if lender else "the example data"
        result.flags.append(f"Its numbers fit {whose}, not its own. None was followed through.")
