"""What came of running one notebook, and the folder that keeps it for next time."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ..errors import ArmsError
from ..exercises.saving import replace_file
from ..exercises.values import Plain
from .files import digest
from .hand_ins import Cell

FORMAT = 1


@dataclass
class Run:
    """`outputs` and `errors` go by the cell's place, as text. `flags` call for a person's look."""

    student: str = ""
    answers: dict[str, Plain] = field(default_factory=dict)
    outputs: dict[str, list[dict[str, str]]] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)

    def flag(self, message: str) -> None:
        if message not in self.flags:
            self.flags.append(message)


@dataclass(frozen=True)
class RunStore:
    """A run is found by its notebook's cells and the `fingerprint` of all else that shaped it."""

    folder: Path
    fingerprint: str

    def save(self, cells: list[Cell], run: Run) -> None:
        replace_file(self._path(cells), json.dumps({"format": FORMAT, **asdict(run)}).encode())

    def find(self, cells: list[Cell]) -> Run | None:
        """None if it is missing, damaged or in another format: the notebook is then run again."""
        try:
            stored: dict[str, Any] = json.loads(self._path(cells).read_bytes())
            return Run(**stored) if stored.pop("format") == FORMAT else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def get(self, cells: list[Cell]) -> Run:
        if run := self.find(cells):
            return run
        raise ArmsError(f"{self.folder} was changed while grading. Run the command again.")

    def _path(self, cells: list[Cell]) -> Path:
        return self.folder / f"{digest(self.fingerprint, cells)[:32]}.json"
