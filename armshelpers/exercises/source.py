"""Run a lesson's source from top to bottom, collecting its keys and the student's cells."""

import ast
import contextlib
import io
import pickle
import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from html import escape
from pathlib import Path
from typing import Any

import jupytext
import numpy as np
import pandas as pd
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from ..errors import ArmsError, suggest
from .ask import count_points, validate
from .blanks import ask_call, blank
from .keys import Key

TAGS = ("hidden", "illustration")
# For each kind of cell, the kinds whose variables it may not change.
MUST_LEAVE_ALONE = {"lesson": (), "exercise": ("lesson",), "hidden": ("lesson", "exercise")}
INSERT = re.compile(r"\{\{ (.+?) \}\}")
HEADING = re.compile(r"^(#+) (Exercise|Question): (.+)$", re.MULTILINE)
STUDENT = re.compile(r"""^student = ["']\.\.\.["']""", re.MULTILINE)
PROGRESS = "## Your progress\n\nRun this cell to see which exercises are done and which are open."
HANDING_IN = """## Handing in

Your notebook is marked by running it afresh from top to bottom, so try that first: choose
**Kernel > Restart Kernel and Run All Cells**. Look for errors, and see that the list below has your
student number and every answer. Then save, and hand in this `.ipynb` file."""


@dataclass
class Lesson:
    """The cells a student gets, the exercises' cells as solved (by position), and the keys."""

    cells: list[NotebookNode] = field(default_factory=list)
    solved: dict[int, str] = field(default_factory=dict)
    keys: list[Key] = field(default_factory=list)

    @property
    def is_assignment(self) -> bool:
        return any(key.points is not None for key in self.keys)

    def closing_cells(self, name: str) -> list[NotebookNode]:
        """What ends the notebook called `name`: a summary of what is done and what is open."""
        if self.is_assignment:
            return [new_markdown_cell(HANDING_IN), new_code_cell("arms.review()")]
        if self.keys:
            return [new_markdown_cell(PROGRESS), new_code_cell(f'arms.progress("{name}")')]
        return []


def run_source(path: Path, student: str = "...") -> Lesson:
    """An author's slip raises an ArmsError with the file, the place and the cause."""
    run = _Run(student)
    for cell, line in read_cells(path):
        with (
            _blame(f"{path}, cell at line {line}", cell),
            contextlib.redirect_stdout(io.StringIO()),
        ):
            run.add(cell)
    lesson = run.lesson
    if lesson.is_assignment:
        if unmarked := [key.id for key in lesson.keys if key.points is None]:
            raise ArmsError(f"{path}, exercise {unmarked[0]}: in an assignment it needs points=.")
        if not any(c.cell_type == "code" and STUDENT.search(c.source) for c in lesson.cells):
            raise ArmsError(f'{path}: an assignment needs a cell with the line student = "...".')
    return lesson


def fill_in_student(tree: ast.Module) -> ast.Module:
    """Make `student = "..."` take the number that the source is being run for."""
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name("student")], ast.Constant("...")):
                statement.value = ast.Name("__student__", ast.Load())
    return ast.fix_missing_locations(tree)


def read_cells(path: Path) -> list[tuple[NotebookNode, int]]:
    """A source's cells, each with the line at which it starts."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise ArmsError(f"{path} cannot be read as UTF-8 text: {error}") from error
    starts = [number for number, line in enumerate(text.splitlines(), 1) if line[:4] == "# %%"]
    if not starts:
        raise ArmsError(f"{path} has no cells. Start each with a line `# %%` or `# %% [markdown]`.")
    cells = jupytext.reads(text, fmt="py:percent").cells
    # What stands above the first marker makes cells too.
    lines = [1] * (len(cells) - len(starts)) + starts[-len(cells) :]
    return list(zip(cells, lines, strict=True))


@contextlib.contextmanager
def _blame(place: str, cell: NotebookNode) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if exercise := re.search(r"""^ask\.\w+\(\s*["'](.+?)["']""", cell.source, re.MULTILINE):
            place += f", exercise {exercise[1]}"
        kind = "" if isinstance(error, ArmsError) else f"{type(error).__name__}: "
        raise ArmsError(f"{place}: {kind}{error}") from error


class _Run:
    def __init__(self, student: str) -> None:
        self.lesson = Lesson()
        self.names: dict[str, Any] = {"__student__": student}
        # Which kind of cell made each name: "lesson", "exercise" or "hidden".
        self.makers: dict[str, str] = {}

    def add(self, cell: NotebookNode) -> None:
        if cell.cell_type != "code":
            self.lesson.cells.append(new_markdown_cell(INSERT.sub(self._insert, cell.source)))
            return
        tree, tags = fill_in_student(ast.parse(cell.source)), cell.metadata.get("tags", [])
        if unknown := [tag for tag in tags if tag not in TAGS]:
            raise ArmsError(f"There is no tag '{unknown[0]}'. {suggest(unknown[0], TAGS)}")
        if re.search(r"^ask\.", cell.source, re.MULTILINE):
            self._add_exercise(cell.source, tree)
        elif tags:
            value = self._execute(tree, "hidden")
            if "illustration" in tags:
                self.lesson.cells.append(_illustration(value))
        elif cell.source.strip():
            self._refuse_unseen(tree.body, seen={"lesson"})
            self._execute(tree, "lesson")
            self.lesson.cells.append(new_code_cell(cell.source))

    def _insert(self, found: re.Match[str]) -> str:
        text = eval("f'''{" + found[1] + "}'''", self.names)
        return re.sub(r"^-(?=[\d.])", "−", text)

    def _add_exercise(self, code: str, tree: ast.Module) -> None:
        if ask_call(tree) is None or len(re.findall(r"^ask\.", code, re.MULTILINE)) > 1:
            raise ArmsError("An exercise's cell needs one ask call, as its last statement.")
        self._refuse_unseen(tree.body[:-1], seen={"lesson", "exercise"})
        key = self._execute(tree, "exercise")
        validate(key)
        if not re.fullmatch(r"[\w.-]+", key.id) or any(key.id == k.id for k in self.lesson.keys):
            raise ArmsError("Its id must be used once, and hold only letters, digits, . _ and -.")
        blanked = blank(code, key)
        title = self._number_question(key.points)
        self.lesson.keys.append(replace(key, title=title, code=blanked.solution))
        if key.options:
            options = (f"**({letter})** {each.text}" for letter, each in key.options.items())
            self.lesson.cells.append(new_markdown_cell("\n\n".join(options)))
        for untouched, solved in zip(blanked.cells, blanked.solved, strict=True):
            self.lesson.solved[len(self.lesson.cells)] = solved
            self.lesson.cells.append(new_code_cell(untouched))

    def _number_question(self, points: float | None) -> str:
        prose = [cell for cell in self.lesson.cells if cell.cell_type == "markdown"]
        found = [(cell, heading) for cell in prose for heading in HEADING.finditer(cell.source)]
        if len(found) != 1:
            raise ArmsError("It needs one heading above it, such as `### Exercise: A title`.")
        [(cell, heading)] = found
        title = f"{heading[2]} {len(self.lesson.keys) + 1}: {heading[3]}"
        worth = "" if points is None else f" ({count_points(points)})"
        cell.source = cell.source.replace(heading[0], f"{heading[1]} {title}{worth}")
        return title

    def _execute(self, tree: ast.Module, maker: str) -> Any:
        """Run a cell and give its last value. What students don't run must leave theirs alone."""
        guarded = MUST_LEAVE_ALONE[maker]
        before = {n: _state(self.names[n]) for n, by in self.makers.items() if by in guarded}
        value = _last_value(tree, self.names)
        for name, state in before.items():
            if _state(self.names.get(name)) != state:
                raise ArmsError(
                    f"It changes `{name}`, which the student's cells use. Use another name, a "
                    "copy, or a random generator of its own."
                )
        made = _stored(tree.body) & self.names.keys()
        self.makers |= {name: maker for name in made if name not in before}
        self.makers = {name: by for name, by in self.makers.items() if name in self.names}
        return value

    def _refuse_unseen(self, statements: list[ast.stmt], seen: set[str]) -> None:
        used = {n.id for s in statements for n in ast.walk(s) if isinstance(n, ast.Name)}
        for name in sorted(used - _stored(statements)):
            if (maker := self.makers.get(name, "lesson")) not in seen:
                origin = "a hidden cell" if maker == "hidden" else "an exercise's solution"
                raise ArmsError(f"It uses `{name}` from {origin}, which students do not have.")


def _last_value(tree: ast.Module, names: dict[str, Any]) -> Any:
    """Run a cell as a notebook does, and give the value that it ends on, if any."""
    match tree.body:
        case [*statements, ast.Expr(last)]:
            exec(compile(ast.Module(statements, []), "cell", "exec"), names)
            return eval(compile(ast.Expression(last), "cell", "eval"), names)
    exec(compile(tree, "cell", "exec"), names)
    return None


def _stored(statements: list[ast.stmt]) -> set[str]:
    names = set()
    for node in (node for statement in statements for node in ast.walk(statement)):
        match node:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.arg(name):
                names.add(name)
            case ast.alias(name, alias):
                names.add(alias or name)
    return names


def _state(value: object) -> object:
    if isinstance(value, pd.DataFrame | pd.Series):
        hashed = pd.util.hash_pandas_object(value).to_numpy().tobytes()
        return hashed, list(getattr(value, "columns", []))
    if isinstance(value, np.ndarray | np.random.Generator | int | float | str):
        return pickle.dumps(value)
    return id(value)


def _illustration(value: Any) -> NotebookNode:
    """A text cell with the figure or table that a cell ended on, without the code."""
    if hasattr(value, "png"):
        width = value.get_figwidth() * value.dpi
        cell = new_markdown_cell(
            f'<img src="attachment:figure.png" width="{width:.0f}" alt="{escape(value.alt)}">'
        )
        cell.attachments = {"figure.png": {"image/png": b64encode(value.png()).decode()}}
        return cell
    if hasattr(value, "_repr_html_"):
        html = re.sub(r"<style.*?</style>", "", value._repr_html_(), flags=re.DOTALL)
        return new_markdown_cell(re.sub(r"\n\s*", "", html))
    raise ArmsError("An illustration must end on a figure from new_figure, a table or a result.")
