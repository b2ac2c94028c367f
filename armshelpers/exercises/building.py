"""Build a student's notebook, with its outputs, and its checks file from a source."""

import contextlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from ..errors import ArmsError
from .assignment import data_files, form_of, require_same_for_all
from .fingerprints import fingerprint, is_as_built
from .keys import FORMAT, Key, checks_path, read_checks
from .saving import replace_file
from .source import Lesson, run_source

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
CELL_SECONDS = 300
# These serve marking alone, and have no place in a checks file.
UNSTORED = ("original", "close")


def find_sources(paths: list[Path]) -> list[Path]:
    """The files given, and the Python files with cells in the folders given."""
    sources = []
    for path in paths:
        if not path.exists():
            raise ArmsError(f"There is no {path}. Name a source file, or a folder of them.")
        found = [file for file in sorted(path.rglob("*.py")) if _is_source(file, path)]
        if path.is_dir() and not found:
            raise ArmsError(f"{path} holds no source: a .py file whose cells start with `# %%`.")
        sources += found or [path]
    return sources


def _is_source(file: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    return not hidden and b"# %%" in file.read_bytes()


def notebook_path(source: Path) -> Path:
    """instructor/x.py and instructor/week/x.py go to notebooks/; any other goes beside itself."""
    source = source.resolve()
    for folder in source.parents[:2]:
        if folder.name == "instructor":
            return (folder.parent / "notebooks" / source.relative_to(folder)).with_suffix(".ipynb")
    return source.with_suffix(".ipynb")


def derive(source: Path, target: Path) -> tuple[NotebookNode, Lesson]:
    """The student's notebook before it is run."""
    source = source.resolve()
    with contextlib.chdir(target.parent):
        lesson = run_source(source)
        if lesson.is_assignment:
            require_same_for_all(source, lesson)
    cells = lesson.cells + lesson.closing_cells(target.stem)
    for place, cell in enumerate(cells):
        cell.id = f"cell-{place}"
    notebook = new_notebook(cells=cells, metadata=METADATA)
    notebook.metadata.arms = {"format": FORMAT, "fingerprint": fingerprint(notebook)}
    if lesson.is_assignment and (files := data_files(lesson, target.parent)):
        notebook.metadata.arms["files"] = list(files)
    return notebook, lesson


def build(source: Path, target: Path) -> bool:
    """Write the notebook and its checks file, and say whether either changed."""
    _refuse_to_overwrite_work(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    notebook, lesson = derive(source, target)
    checks, changed = checks_path(target), False
    earlier = checks.read_text(encoding="utf-8") if checks.exists() else None
    if lesson.keys:
        _refuse_shared_ids(source, checks, lesson.keys)
        changed = _write(checks, checks_text(notebook, lesson.keys))
    try:
        execute(notebook, target.parent)
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        # The notebook that stays must keep the checks that go with it.
        if earlier is None:
            checks.unlink(missing_ok=True)
        else:
            _write(checks, earlier)
        raise ArmsError(
            f"{source}: the student's notebook does not run untouched.\n{error}"
        ) from error
    return _write(target, nbformat.writes(notebook) + "\n") or changed


def checks_text(notebook: NotebookNode, keys: list[Key]) -> str:
    return checks_json(keys, **notebook.metadata.arms)


def checks_json(keys: Sequence[Key], **about: Any) -> str:
    """A lesson's keys in full, but of an assignment's questions only the form."""
    exercises = [
        asdict(
            key if key.points is None else form_of(key),
            dict_factory=lambda fields: {k: v for k, v in fields if k not in UNSTORED},
        )
        for key in keys
    ]
    stored = {"format": FORMAT, **about, "exercises": exercises}
    # The last digits of a float differ between machines, and would make every rebuild a change.
    steady = json.loads(json.dumps(stored), parse_float=lambda text: float(f"{float(text):.10g}"))
    return json.dumps(steady, indent=1, ensure_ascii=False) + "\n"


def execute(notebook: NotebookNode, folder: Path) -> None:
    """Run a notebook in this Python, keeping only outputs that are the same on every run."""
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client: Any = NotebookClient(
        notebook,
        km=manager,
        timeout=CELL_SECONDS,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        shutdown_kernel="immediate",
        extra_arguments=["--log-level=ERROR"],
    )
    client.execute(cwd=str(folder), cleanup_kc=True)
    notebook.metadata.update(METADATA)
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        # A stored widget is dead. Without it, the explorer's still picture shows.
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)


def _refuse_to_overwrite_work(target: Path) -> None:
    if not target.exists() or is_as_built(target):
        return
    raise ArmsError(
        f"{target} holds changes that did not come from a build, so it was left alone. "
        "Move or rename it, then build again."
    )


def _refuse_shared_ids(source: Path, checks: Path, keys: list[Key]) -> None:
    for other in set(checks.parent.glob("*.json")) - {checks}:
        if shared := {key.id for key in keys} & {key.id for key in read_checks(other)}:
            raise ArmsError(
                f"{source}, exercise {min(shared)}: {other} has that id too. Choose another, or "
                "delete that file if its lesson is gone."
            )


def _write(path: Path, text: str) -> bool:
    content = text.encode("utf-8")
    if path.exists() and path.read_bytes() == content:
        return False
    replace_file(path, content)
    return True
