"""A generated class, to try grading on. Its students are only numbers."""

import contextlib
import random
import zipfile
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook

from ..errors import ArmsError
from ..exercises.assignment import Assignment
from ..exercises.judging import numbers_of
from ..exercises.keys import Key
from ..exercises.source import STUDENT, run_source
from .files import write_table


def solved_notebook(assignment: Assignment, student: str, slips: float = 0) -> NotebookNode:
    """The notebook as this student would hand it in, with a slip in that share of its answers."""
    with contextlib.chdir(assignment.folder):
        lesson = run_source(assignment.source, student)
    chance, cells = random.Random(student), list(lesson.cells)
    for place, cell in enumerate(cells):
        if cell.cell_type == "code":
            code = STUDENT.sub(f'student = "{student}"', lesson.solved.get(place, cell.source))
            for key in lesson.keys:
                if f'arms.answer("{key.id}"' in code and chance.random() < slips:
                    code = _with_slip(code, key, chance)
            cells[place] = new_code_cell(code)
    return new_notebook(cells=cells)


def _with_slip(code: str, key: Key, chance: random.Random) -> str:
    *working, call = code.split("\n")
    variable = call.removesuffix(")").split(", ")[1]
    if key.options:
        slip = repr(chance.choice([each for each in key.options if each not in key.right_letters]))
    elif key.is_numeric:
        numbers = [round(each, 4) for each in numbers_of(chance.choice(key.mistakes).value)]
        slip = repr(numbers if key.kind == "numbers" else numbers[0])
    else:
        return "\n".join(working)
    return "\n".join([*working, f"{variable} = {slip}", call])


def write_class(assignment: Assignment, folder: Path, size: int) -> None:
    """hand-ins.zip and gradebook.csv as Blackboard names things, with a few usual mishaps."""
    if any((folder / name).exists() for name in ("hand-ins.zip", "gradebook.csv")):
        raise ArmsError(f"{folder} already has a hand-ins.zip or gradebook.csv. Name a new folder.")
    students = [str(1_000_001 + place) for place in range(size + 1)]
    rows = ([f"s{student}", student, ""] for student in students)
    write_table(folder / "gradebook.csv", [["Username", "Student ID", "Assignment"], *rows])
    with zipfile.ZipFile(folder / "hand-ins.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for place, student in enumerate(students[:-1]):
            name = f"Assignment_s{student}_attempt_2025-10-0{{}}-12-00-00_assignment"
            notebook = solved_notebook(assignment, student, slips=place % 6 / 10)
            if place == 1:
                earlier = solved_notebook(assignment, student, slips=1)
                archive.writestr(f"{name.format(1)}.ipynb", nbformat.writes(earlier))
            if place == 2:
                notebook.cells.append(new_code_cell('name = input("Your name? ")'))
            if place == 4:
                archive.writestr(f"{name.format(2)}.pdf", "%PDF-1.7")
            else:
                archive.writestr(f"{name.format(2)}.ipynb", nbformat.writes(notebook))
