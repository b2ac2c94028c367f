"""An assignment's source, ready to be run for one student after another."""

import ast
import contextlib
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from types import CodeType
from typing import Any

from ..errors import ArmsError
from .ask import validate
from .blanks import answer_name, ask_call
from .keys import Key, Option
from .source import Lesson, fill_in_student, read_cells, run_source

# Statements that only draw. A key does not need them, and they would take most of its time.
DRAWING = ("arms.plot.", "arms.explore.", "arms.assumptions(", "arms.setup(")
# What a result was made with. Solutions repeat it in this way so that a slip is followed through.
SETTING = re.compile(r"(?<![\w.])(\w+)\.(formula|outcome|test_value)\b")


def form_of(key: Key) -> Key:
    """All that a student's computer may know of a question."""
    shape = {"kind": key.value["kind"]} if key.value else {}
    if key.kind == "numbers":
        shape["rows"] = key.value["rows"]
    options = {letter: Option(each.text, "", False) for letter, each in key.options.items()}
    return Key(key.id, key.kind, shape, options=options, points=key.points, title=key.title)


def require_same_for_all(source: Path, lesson: Lesson) -> None:
    """The class shares one notebook, so nothing in it may follow from one student's data."""
    for student in "1", "2", "3":
        other = run_source(source, student)
        for ours, theirs in zip(lesson.cells, other.cells, strict=True):
            if (ours.source, ours.get("attachments")) != (theirs.source, theirs.get("attachments")):
                raise ArmsError(
                    f"{source}: the cell that starts {ours.source[:60]!r} differs between "
                    "students. Keep personal values out of the prose, options and illustrations."
                )


def data_files(lesson: Lesson, folder: Path) -> dict[str, Path]:
    """The files in the notebook's folder that a visible cell or a solution names."""
    code = [cell.source for cell in lesson.cells if cell.cell_type == "code"]
    nodes = (
        node for each in [*code, *lesson.solved.values()] for node in ast.walk(ast.parse(each))
    )
    texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    names = sorted(text for text in texts if re.fullmatch(r"[^\n]{1,100}\.\w+", text))
    inside = [name for name in names if not Path(name).anchor and ".." not in Path(name).parts]
    return {name: folder / name for name in inside if (folder / name).is_file()}


@dataclass(frozen=True)
class Step:
    """A code cell, compiled. If it ends on a question, `variable` holds the solution."""

    statements: CodeType
    ask: CodeType | None = None
    question: Key | None = None
    variable: str = ""
    # The solution with `__formula__` in place of its formula, if it has one.
    other_model: CodeType | None = None


class Assignment:
    """`folder` is the notebook's own, where its data files are."""

    def __init__(self, source: Path, folder: Path) -> None:
        self.source, self.folder = source.resolve(), folder.resolve()
        with contextlib.chdir(self.folder):
            self.lesson = run_source(self.source)
        if not self.lesson.is_assignment:
            raise ArmsError(f"{source} is no assignment: it has no question with points=.")
        self.cells = self.lesson.cells + self.lesson.closing_cells(source.stem)
        self.questions = [form_of(key) for key in self.lesson.keys]
        self.points = sum(question.points or 0 for question in self.questions)
        self.files = data_files(self.lesson, self.folder)
        heading = re.match(r"# (.+)", self.lesson.cells[0].source)
        self.title = heading[1] if heading else source.stem
        questions = iter(self.lesson.keys)
        self.steps = [
            _compile(cell.source, questions)
            for cell, _ in read_cells(self.source)
            if cell.cell_type == "code" and "illustration" not in cell.metadata.get("tags", [])
        ]

    def keys(self, student: str) -> tuple[dict[str, Key], str]:
        """This student's keys as far as they can be computed, and the cause if that is not all."""
        keys: dict[str, Key] = {}
        names = {"__student__": student}
        for step in self.steps:
            try:
                code = _spelt_out(step.question.code, names) if step.question else ""
                if key := self.run(step, names):
                    keys[key.id] = replace(key, code=code)
            except Exception as error:
                return keys, f"{type(error).__name__}: {error}"
        return keys, ""

    def run(self, step: Step, names: dict[str, Any]) -> Key | None:
        """Run a step on the variables in `names`, and give its key if it has one."""
        with contextlib.chdir(self.folder), contextlib.redirect_stdout(io.StringIO()):
            exec(step.statements, names)
            key = eval(step.ask, names) if step.ask else None
        if key:
            validate(key)
        return key


def _spelt_out(code: str, names: dict[str, Any]) -> str:
    """A solution as a student would type it: "y ~ x" in place of `fit.formula`."""

    def typed(found: re.Match[str]) -> str:
        value = getattr(names.get(found[1]), found[2], None)
        if not isinstance(value, str | int | float):
            return found[0]
        return json.dumps(value, ensure_ascii=False).removesuffix(".0")

    return SETTING.sub(typed, code)


def _compile(code: str, questions: Iterator[Key]) -> Step:
    tree = fill_in_student(ast.parse(code))
    call = ask_call(tree)
    body = [
        statement
        for statement in (tree.body[:-1] if call else tree.body)
        if not (isinstance(statement, ast.Expr) and ast.unparse(statement).startswith(DRAWING))
    ]
    statements = compile(ast.Module(body, []), "cell", "exec")
    if call is None:
        return Step(statements)
    ask, question = compile(ast.Expression(call), "cell", "eval"), next(questions)
    if question.options or question.kind == "written":
        return Step(statements, ask, question)
    variable = answer_name(tree)
    return Step(statements, ask, question, variable, _without_formula(body, variable))


def _without_formula(body: list[ast.stmt], variable: str) -> CodeType | None:
    for statement in body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(args=[_, *_]) as call) if name == variable:
                call.args[0] = ast.copy_location(ast.Name("__formula__", ast.Load()), call)
                return compile(ast.Expression(call), "cell", "eval")
    return None
