"""Give a student their own copy of the course, and open it."""

import hashlib
import json
import os
import sys
import sysconfig
from dataclasses import dataclass, field
from pathlib import Path

from .errors import ArmsError
from .exercises.fingerprints import built_as, holds_no_work
from .exercises.saving import replace_file
from .locations import NOTEBOOKS

# The hash of each file as it was copied: a file that still has it holds no work of the student's.
RECORD = ".arms-copied.json"


@dataclass
class Copied:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    # Changed by the student, while the course has a newer version.
    behind: list[str] = field(default_factory=list)


def course_files(course: Path = NOTEBOOKS) -> list[str]:
    """Every file that a student gets, with the notebooks ahead of their checks."""
    files = (file.relative_to(course) for file in course.rglob("*") if file.is_file())
    wanted = [file for file in files if not any(part[0] in "._" for part in file.parts)]
    return [file.as_posix() for file in sorted(wanted, key=lambda f: (f.suffix == ".json", f))]


def copy_course(folder: Path, course: Path = NOTEBOOKS) -> Copied:
    """Add what is missing and renew what is untouched. Nothing with work in it is written to."""
    if folder.resolve().is_relative_to(course.resolve()):
        raise ArmsError(f"{folder} is the course's own copy. Name a folder of your own.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return _copy(course, folder)
    except OSError as error:
        raise ArmsError(
            f"The course cannot be copied to {folder}: {error.strerror}. Name another folder."
        ) from error


def _copy(course: Path, folder: Path) -> Copied:
    record, copied = _read_json(folder / RECORD), Copied()
    for name in course_files(course):
        target, content = folder / name, (course / name).read_bytes()
        latest = _hash(content)
        present = _hash(target.read_bytes()) if target.exists() else None
        if present not in (None, latest, record.get(name)):
            if record.get(name) == latest:
                continue  # there is nothing newer
            if name not in record or not _was_only_run(target):
                copied.behind.append(name)
                continue
        if present != latest:
            if present and _serves_an_older_notebook(target, course / name):
                continue
            replace_file(target, content)
            (copied.updated if present else copied.added).append(name)
        record[name] = latest
    replace_file(folder / RECORD, json.dumps(record, indent=1).encode())
    return copied


def _was_only_run(target: Path) -> bool:
    """JupyterLab saves a notebook that was merely opened or run, which changes its bytes."""
    if target.suffix != ".ipynb" or not holds_no_work(target):
        return False
    # One that its checks were not built with has been put here by somebody.
    checks = target.parent / "checks" / f"{target.stem}.json"
    return not checks.exists() or _belong_together(target, checks)


def _serves_an_older_notebook(target: Path, newer: Path) -> bool:
    """A notebook that stays as it is needs the checks that were built with it."""
    notebook = target.parent.parent / f"{target.stem}.ipynb"
    return target.parent.name == "checks" and not _belong_together(notebook, newer)


def _belong_together(notebook: Path, checks: Path) -> bool:
    return built_as(notebook) == _read_json(checks).get("fingerprint")


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_json(path: Path) -> dict:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def launch(folder: Path) -> None:
    """Run JupyterLab on this computer only, behind its token, until the student stops it."""
    from jupyterlab.labapp import LabApp

    # So that `arms check week1/assignment.ipynb` works in JupyterLab's own terminal.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    os.chdir(folder)
    options = [
        "--ServerApp.ip=127.0.0.1",
        f"--ServerApp.root_dir={Path.cwd()}",
        "--LabApp.default_url=/lab/tree/start.ipynb",
    ]
    if sys.platform != "win32" and os.geteuid() == 0:
        options.append("--allow-root")
    LabApp.launch_instance(options)
