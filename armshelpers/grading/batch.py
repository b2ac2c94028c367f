"""`arms grade`: collect, run, mark, and write the results."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from textwrap import shorten

from tqdm import tqdm

from ..errors import ArmsError
from ..exercises.assignment import Assignment
from ..exercises.building import notebook_path
from ..exercises.saving import replace_file
from .files import as_points, as_text, write_table
from .gradebook import Gradebook
from .hand_ins import Cell, collect
from .limits import Limits
from .pages import Pages
from .results import Result, choose_attempts, mark_class
from .running import Runner
from .runs import FORMAT, Run, RunStore
from .sandbox import find_sandbox
from .sheet import Sheet


@dataclass(frozen=True)
class Graded:
    """`executed` counts the notebooks that were run this time."""

    results: list[Result]
    executed: int
    remarks: list[str]

    def summary(self, out: Path) -> str:
        states = Counter(result.state for result in self.results)
        counts = ", ".join(f"{count} {state}" for state, count in sorted(states.items()))
        lines = [f"{len(self.results)} files, {self.executed} run this time: {counts}."]
        lines += [
            shorten(remark, 300, placeholder=" … (see the report)") for remark in self.remarks
        ]
        if states["incomplete"]:
            lines.append(
                f"Fill in the points at the top of {out / 'marks.csv'}, and run this again."
            )
        flagged = sum(bool(result.flags) for result in self.results)
        return "\n".join(
            [*lines, f"Hand-ins that need a look: {flagged}. See {out / 'report.html'}"]
        )


def grade(
    source: Path,
    hand_ins: Path,
    out: Path,
    *,
    jobs: int = 2,
    sandboxed: bool = True,
    limits: Limits | None = None,
    export: Path | None = None,
    column: str | None = None,
) -> Graded:
    # All that can be wrong with the command is found before the first notebook runs.
    assignment = open_assignment(source)
    ids = [question.id for question in assignment.questions]
    results = choose_attempts(collect(hand_ins, ids, out), ids)
    gradebook = Gradebook(export, column, assignment.title) if export else None
    Sheet.read(out / "marks.csv")
    private = [source, source.resolve().parent, hand_ins, out, Path.cwd()]
    sandbox = find_sandbox(private) if sandboxed else None
    _claim(out, ids)
    runner = Runner(assignment.questions, assignment.files, sandbox, limits or Limits())
    store = RunStore(out / ".arms" / "runs", runner.fingerprint)
    executed = _run_new(results, runner, store, jobs)
    mark_class(assignment, results, lambda result: store.get(result.hand_in.cells))
    remarks = []
    # Read afresh: the instructor may have been marking in the meantime.
    if unused := Sheet.read(out / "marks.csv").apply(results, assignment.questions):
        remarks.append(f"Marks no longer in use, at the end of marks.csv: {unused}.")
    pages = Pages(assignment, results)
    write_table(out / "grades.csv", _grade_rows(assignment, pages))
    filled = out / "gradebook-filled.csv"
    if gradebook:
        remarks += gradebook.fill(results, filled)
    elif filled.exists():
        remarks.append(f"{filled.name} is from an earlier run. Add --gradebook to renew it.")
    pages.write_feedback(out, store)
    pages.write_report(out, remarks)
    return Graded(results, executed, remarks)


def _run_new(results: list[Result], runner: Runner, store: RunStore, jobs: int) -> int:
    """Run the notebooks that have no stored run, equal ones once, and count them."""
    notebooks = {tuple(r.hand_in.cells): r.hand_in.cells for r in results if r.can_run}
    due = [cells for cells in notebooks.values() if store.find(cells) is None]
    if due:
        with tqdm(total=len(due), unit="notebook", disable=None) as bar:

            def keep(cells: list[Cell], run: Run) -> None:
                store.save(cells, run)
                bar.update()

            runner.run_all(due, jobs, keep)
    return len(due)


def open_assignment(source: Path) -> Assignment:
    if source.suffix != ".py" or not source.is_file():
        raise ArmsError(
            f"{source} is not a source. Name the assignment's .py file first, as in "
            "`arms grade instructor/week1/assignment.py hand-ins.zip --out marks`."
        )
    folder = notebook_path(source).parent
    return Assignment(source, folder if folder.is_dir() else source.parent)


def _claim(out: Path, ids: list[str]) -> None:
    """One folder holds one assignment's results."""
    record = out / ".arms" / "assignment.json"
    try:
        earlier = json.loads(record.read_bytes())["questions"]
    except (OSError, ValueError, KeyError, TypeError):
        earlier = ids
    if set(earlier).isdisjoint(ids):
        raise ArmsError(f"{out} holds the results of another assignment. Name a new folder.")
    replace_file(record, json.dumps({"format": FORMAT, "questions": ids}).encode())


def _grade_rows(assignment: Assignment, pages: Pages) -> Iterator[list[str]]:
    ids = [question.id for question in assignment.questions]
    yield ["student", "file", "score", "max_score", "status", *ids, "notes", "feedback"]
    for result in pages.results:
        yield [
            as_text(result.student),
            as_text(result.hand_in.file),
            as_points(result.score),
            as_points(assignment.points),
            result.status,
            *(as_points(result.points(id)) for id in ids),
            as_text(" ".join(result.flags + result.notes)),
            pages.names.get(result.hand_in.file, ""),
        ]
