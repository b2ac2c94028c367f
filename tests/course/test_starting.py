"""`arms start`, and what an installed copy holds."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner
from hatchling.builders.wheel import WheelBuilder
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from armshelpers.cli import main
from armshelpers.exercises.fingerprints import fingerprint
from armshelpers.locations import NOTEBOOKS
from armshelpers.starting import Copied, copy_course, course_files

ROOT = Path(__file__).parents[2]


def release(course, name, version, key="first key"):
    (course / "checks").mkdir(parents=True, exist_ok=True)
    built = {"fingerprint": version}
    (course / f"{name}.ipynb").write_text(json.dumps({"metadata": {"arms": built}}), "utf-8")
    (course / f"checks/{name}.json").write_text(json.dumps(built | {"key": key}), "utf-8")


def test_an_upgrade_renews_only_what_the_student_left_alone(tmp_path):
    course, mine = tmp_path / "course", tmp_path / "mine"
    for name in "untouched", "answered", "rekeyed":
        release(course, name, "one")
    copy_course(mine, course)
    for name in "answered", "rekeyed":
        with (mine / f"{name}.ipynb").open("ab") as notebook:
            notebook.write(b"\n")
    work = {name: (mine / name).read_bytes() for name in ("answered.ipynb", "checks/answered.json")}

    for name in "untouched", "answered", "new":
        release(course, name, "two")
    release(course, "rekeyed", "one", key="corrected key")
    copied = copy_course(mine, course)

    assert copied.added == ["new.ipynb", "checks/new.json"]
    assert copied.updated == ["untouched.ipynb", "checks/rekeyed.json", "checks/untouched.json"]
    assert copied.behind == ["answered.ipynb"]
    assert {name: (mine / name).read_bytes() for name in work} == work

    (mine / "answered.ipynb").rename(mine / "my old one.ipynb")
    copied = copy_course(mine, course)
    assert (copied.added, copied.updated) == (["answered.ipynb"], ["checks/answered.json"])


LESSON = "1.1-likelihood-prior-posterior"
PICTURE = {"mine.png": {"image/png": ""}}
EDITS = {
    "an answer": lambda notebook: notebook.cells[1].update(source="mean = 108.4"),
    "a note": lambda notebook: notebook.cells.append(new_markdown_cell("Ask about this.")),
    "a deleted cell": lambda notebook: notebook.cells.pop(0),
    "moved cells": lambda notebook: notebook.cells.reverse(),
    "a tag": lambda notebook: notebook.cells[0].metadata.update(tags=["revise"]),
    "a name": lambda notebook: notebook.metadata.update(authors=[{"name": "Kim"}]),
    "a picture": lambda notebook: notebook.cells[0].update(attachments=PICTURE),
    "an output without its code": lambda notebook: notebook.cells.append(
        new_code_cell(outputs=[new_output("stream", text="42")])
    ),
}


def publish(course, ending):
    """A real lesson, and a page without checks, each with a last cell that tells the version."""
    (course / "checks").mkdir(parents=True, exist_ok=True)
    notebook = nbformat.read(NOTEBOOKS / "week1" / f"{LESSON}.ipynb", as_version=4)
    notebook.cells.append(new_markdown_cell(ending))
    notebook.metadata.arms.fingerprint = fingerprint(notebook)
    for name in "lesson", "page":
        nbformat.write(notebook, course / f"{name}.ipynb")
    (course / "checks/lesson.json").write_text(json.dumps(notebook.metadata.arms), "utf-8")


def run_and_save(path, edit=None):
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.language_info.version = "3.12.1"
    notebook.cells[0].metadata = {"editable": True, "slideshow": {"slide_type": ""}, "tags": []}
    code = next(cell for cell in notebook.cells if cell.cell_type == "code")
    code.update(execution_count=99, outputs=[new_output("stream", text="A warning")])
    notebook.cells.append(new_code_cell())  # as Shift+Enter in the last cell adds
    if edit:
        edit(notebook)
    nbformat.write(notebook, path)
    return path.read_bytes()


@pytest.fixture
def course_and_copy(tmp_path):
    publish(tmp_path / "course", "With a typo.")
    copy_course(tmp_path / "mine", tmp_path / "course")
    return tmp_path / "course", tmp_path / "mine"


def test_a_notebook_that_was_only_run_is_renewed_once_there_is_a_newer_one(course_and_copy):
    course, mine = course_and_copy
    saved = {name: run_and_save(mine / name) for name in ("lesson.ipynb", "page.ipynb")}
    assert copy_course(mine, course) == Copied()
    assert {name: (mine / name).read_bytes() for name in saved} == saved
    publish(course, "Corrected.")
    assert copy_course(mine, course) == Copied(updated=[*saved, "checks/lesson.json"])
    assert all((mine / n).read_bytes() == (course / n).read_bytes() for n in course_files(course))


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_anything_of_the_students_own_keeps_a_notebook(course_and_copy, edit):
    course, mine = course_and_copy
    saved = run_and_save(mine / "lesson.ipynb", edit)
    publish(course, "Corrected.")
    assert copy_course(mine, course) == Copied(updated=["page.ipynb"], behind=["lesson.ipynb"])
    assert (mine / "lesson.ipynb").read_bytes() == saved


def test_a_built_notebook_from_elsewhere_is_kept(course_and_copy, tmp_path):
    course, mine = course_and_copy
    publish(tmp_path / "sent", "The teacher's own version.")
    (tmp_path / "sent/lesson.ipynb").replace(mine / "lesson.ipynb")
    publish(course, "Corrected.")
    assert copy_course(mine, course).behind == ["lesson.ipynb"]
    assert copy_course(tmp_path / "sent", course).behind == ["page.ipynb", "checks/lesson.json"]


def test_files_that_were_there_first_are_kept(tmp_path):
    (tmp_path / "start.ipynb").write_bytes(b"my own")
    result = CliRunner().invoke(main, ["start", str(tmp_path), "--no-launch"])
    assert "Kept your start.ipynb" in result.output
    assert (tmp_path / "start.ipynb").read_bytes() == b"my own"
    assert all((tmp_path / name).exists() for name in course_files())


@pytest.mark.parametrize("folder", [ROOT / "README.md", ROOT / "notebooks/week1"])
def test_an_unusable_folder_is_named(folder):
    result = CliRunner().invoke(main, ["start", str(folder), "--no-launch"])
    assert result.exit_code == 1 and str(folder) in result.output


def test_the_wheel_works_outside_the_clone_and_holds_no_sources(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        names = archive.namelist()
    assert not [name for name in names if re.search(r"instructor|bundled/.*\.py$", name)]
    script = (
        "import armshelpers as arms; from armshelpers.cli import main; print(arms.__file__);"
        "print(len(arms.load('galton')), arms.check('1.1-weighted-average', 108.4).status);"
        "main(['start', 'mine', '--no-launch'])"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert str(Path("site/armshelpers")).encode() in output and b"898 right" in output
    assert course_files(tmp_path / "mine") == course_files()
