"""What is known about one exercise, and the files in `checks/` that hold it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from ..errors import ArmsError, suggest
from ..locations import NOTEBOOKS
from .values import Plain

FORMAT = 1

Kind = Literal["number", "numbers", "choice", "choices", "result", "written"]


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that the author foresaw, and the share of the points it still earns."""

    value: Plain
    message: str
    credit: float = 0.0
    # In an assignment: the value itself, to follow the mistake through later questions.
    original: Any = None


@dataclass(frozen=True)
class Option:
    text: str
    why: str
    right: bool
    credit: float = 0.0
    # In an assignment: rounding decides whether it is right.
    close: bool = False


@dataclass(frozen=True)
class Key:
    id: str
    kind: Kind
    value: Plain = field(default_factory=dict)
    why: str = ""
    hints: list[str] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    options: dict[str, Option] = field(default_factory=dict)
    decimals: int = 0
    tolerance: float = 0.0
    proportion: bool = False
    points: float | None = None
    # Filled in from the source around the exercise.
    title: str = ""
    code: str = ""

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("number", "numbers")

    @property
    def right_letters(self) -> list[str]:
        return [letter for letter, option in self.options.items() if option.right]

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Key":
        mistakes = [Mistake(**each) for each in stored.get("mistakes", [])]
        options = {letter: Option(**each) for letter, each in stored.get("options", {}).items()}
        return replace(cls(**stored), mistakes=mistakes, options=options)


Keys = Mapping[str, Key]


def checks_path(notebook: Path) -> Path:
    return notebook.parent / "checks" / f"{notebook.stem}.json"


def read_checks(path: Path) -> list[Key]:
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        if stored["format"] > FORMAT:
            raise ArmsError(f"{path} comes from a later version of the course. Please upgrade.")
        return [Key.from_json(each) for each in stored["exercises"]]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ArmsError(
            f"{path} is damaged. Delete it and run `arms start` (or `arms build`) to get it back."
        ) from error


def checks_files(folder: Path = Path()) -> Iterator[Path]:
    # Those beside the notebook come first: they belong to the version that the student has.
    yield from sorted(folder.glob("checks/*.json"))
    yield from sorted(NOTEBOOKS.glob("*/checks/*.json"))


def find_key(exercise: str) -> Key:
    return next(key for key in find_siblings(exercise) if key.id == exercise)


def find_siblings(exercise: str) -> list[Key]:
    """All the keys of the notebook that an exercise is in."""
    known = []
    for keys in map(read_checks, checks_files()):
        known += [key.id for key in keys]
        if exercise in known:
            return keys
    raise ArmsError(
        f"There is no exercise called {exercise!r:.60}. Leave the name in quotes as it was, and "
        f"keep the notebook beside its checks folder. {suggest(exercise, known, most=5)}"
    )


def find_lesson(lesson: str) -> list[Key]:
    paths = list(checks_files())
    for path in paths:
        if path.stem == lesson:
            return read_checks(path)
    raise ArmsError(
        f"There is no lesson called {lesson!r:.60}. {suggest(lesson, (p.stem for p in paths))}"
    )
