"""`arms check`: a student runs their own notebook as the grader will."""

import contextlib
import json
from pathlib import Path

from ..datafiles.opening import naming
from ..errors import ArmsError
from ..exercises.answering import state_of
from ..exercises.keys import checks_files, read_checks
from ..exercises.values import BLANK
from .client import cell_name
from .hand_ins import Cell, ids_in, read_notebook
from .running import Runner
from .runs import Run
from .sandbox import find_sandbox


def rehearse(notebook: Path) -> tuple[str, list[str]]:
    """The student number, and all that the student should still see to."""
    if not notebook.is_file():
        raise ArmsError(f"There is no file {notebook}. Name your assignment's .ipynb file.")
    folder, sandbox, runs = notebook.resolve().parent, None, list[Run]()
    with naming(notebook):
        cells = read_notebook(notebook.read_bytes())
        checks = _find_checks(cells, folder)
    questions = read_checks(checks)
    names = json.loads(checks.read_bytes()).get("files", [])
    files = {name: folder / name for name in names if (folder / name).is_file()}
    # The code is the student's own, so it may also run without.
    with contextlib.suppress(ArmsError):
        sandbox = find_sandbox()
    Runner(questions, files, sandbox).run_all([cells], 1, lambda _, run: runs.append(run))
    [run] = runs
    problems = [] if run.student else ["Your student number is not filled in."]
    for place, error in run.errors.items():
        problems.append(f"{cell_name(cells[int(place)].source)} fails. {error}")
    for question in questions:
        state, advice = state_of(question, run.answers.get(question.id, BLANK))
        if state != "recorded":
            problems.append(f"{question.title}: {'not answered.' if state == 'open' else advice}")
    return run.student, problems + run.flags


def _find_checks(cells: list[Cell], folder: Path) -> Path:
    named = ids_in(cells)
    for path in checks_files(folder):
        if any(key.id in named and key.points for key in read_checks(path)):
            return path
    raise ArmsError(
        "It has no question of a known assignment. Keep the notebook beside its checks folder."
    )
