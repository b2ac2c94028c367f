"""marks.csv, where the instructor marks written answers and overrides any other mark.

Only `points`, `comment` and `ref` are read back, so Excel may do as it likes with the rest. A ref
is m1-<who, which question, which answer>-<which file>, and m1 is the version of this format.
"""

import json
import locale
import re
from dataclasses import dataclass, field
from pathlib import Path

from ..datafiles.cells import as_number
from ..datafiles.delimited import read_cells
from ..errors import ArmsError
from ..exercises.keys import Key
from ..exercises.personal import identity
from ..exercises.values import MOST_CHARACTERS
from .files import as_points, as_text, digest, write_table
from .results import Result

COLUMNS = ["question", "student", "answer", "points", "comment", "max", "automatic", "guide"]
COLUMNS += ["file", "ref"]
UNUSED = "Not in use: this answer has changed, or its hand-in no longer counts."

Row = dict[str, str]


@dataclass
class Sheet:
    """`typed` has the rows that the instructor wrote in, by ref, each with its row number."""

    path: Path
    delimiter: str
    own_columns: list[str] = field(default_factory=list)
    typed: dict[str, tuple[int, Row]] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Sheet":
        _refuse_newer_workbook(path)
        if not path.exists():
            return cls(path, _local_delimiter())
        cells, _, delimiter = read_cells(path)
        top, names = _header(path, cells)
        sheet = cls(path, delimiter, [name for name in names if name not in COLUMNS])
        for number, line in enumerate(cells[top + 1 :], top + 2):
            row = dict.fromkeys([*COLUMNS, *names], "") | dict(zip(names, line, strict=False))
            if any(row[name].strip() for name in ["points", "comment", *sheet.own_columns]):
                sheet._keep(number, row)
        return sheet

    def _keep(self, number: int, row: Row) -> None:
        ref = row["ref"].strip().lower()
        if ref == "ref":
            return  # the header again, above a block that was pasted in
        if re.match(r"m(?!1-)\d+-", ref):
            raise ArmsError(
                f"{self.path} comes from a later version of the course. Please upgrade."
            )
        if not re.fullmatch(r"m1-[0-9a-f]{12}-[0-9a-f]{8}", ref):
            raise ArmsError(
                f"{self.path}, row {number}: its ref is missing or changed, so it is not known "
                "whose mark this is. Put the ref back, or delete the row."
            )
        first, earlier = self.typed.setdefault(ref, (number, row))
        if any(earlier[name] != row[name] for name in ("points", "comment")):
            raise ArmsError(f"{self.path}: rows {first} and {number} mark one answer. Delete one.")

    def apply(self, results: list[Result], questions: list[Key]) -> int:
        """Give the results their entered marks, and renew the sheet. Counts the unused rows."""
        counted = [result for result in results if not result.superseded]
        places = [(result, question) for question in questions for result in counted]
        places.sort(key=lambda place: _urgency(*place))
        refs = [_ref(result, question) for result, question in places]
        current, left, rows = set(refs), dict(self.typed), []
        # A mark stays with the same answer by the same student in a file of another name.
        renamed = {_without_file(ref): ref for ref in left if ref not in current}
        decimal = "," if self.delimiter == ";" else "."
        for (result, question), ref in zip(places, refs, strict=True):
            row = _row(result, question, decimal) | {"ref": ref}
            earlier = ref
            if ref not in left and result.student:
                earlier = renamed.get(_without_file(ref), "")
            if earlier in left:
                number, typed = left.pop(earlier)
                row |= {name: typed[name] for name in ["points", "comment", *self.own_columns]}
                result.comments[question.id] = typed["comment"].strip()
                if typed["points"].strip():
                    result.entered[question.id] = self._points(number, typed["points"], question)
            rows.append(row)
        rows += [row | {"guide": UNUSED} for _, row in left.values()]
        names = COLUMNS + self.own_columns
        lines = ([row.get(name, "") for name in names] for row in rows)
        write_table(self.path, [names, *lines], self.delimiter)
        return len(left)

    def _points(self, number: int, text: str, question: Key) -> float:
        found = as_number(text.strip())
        readings = found.readings.values() if found and not found.unit else []
        fitting = {value for value in readings if 0 <= value <= (question.points or 0)}
        if len(fitting) != 1:
            raise ArmsError(
                f"{self.path}, row {number}: the points must be a number from 0 to "
                f"{question.points:g}, not {text!r}."
            )
        return fitting.pop()


def _header(path: Path, cells: list[list[str]]) -> tuple[int, list[str]]:
    """Its place, and a name of its own for every column that holds anything."""
    for top, line in enumerate(cells):
        if {"points", "comment", "ref"} <= {cell.strip().lower() for cell in line}:
            used = {place for row in cells[top:] for place, cell in enumerate(row) if cell.strip()}
            names: list[str] = []
            for place, cell in enumerate((line + [""] * max(used))[: max(used) + 1]):
                name = cell.strip().lower() if cell.strip().lower() in COLUMNS else cell
                if name in names and name in ("points", "comment", "ref"):
                    raise ArmsError(f"{path} has two columns called {name}. Rename one.")
                names.append(
                    name if name and name not in names else f"{name} ({place + 1})".strip()
                )
            return top, names
    raise ArmsError(
        f"{path} has no columns called points, comment and ref. Put those headings back, or move "
        "the file away to get a new one."
    )


def _refuse_newer_workbook(path: Path) -> None:
    for other in map(path.with_suffix, (".xlsx", ".xls", ".ods", ".numbers")):
        if other.exists() and path.exists() and other.stat().st_mtime > path.stat().st_mtime:
            raise ArmsError(f"{other} is newer than {path.name}. Save it as CSV over {path.name}.")


def _local_delimiter() -> str:
    """Where decimals take a comma, Excel expects semicolons."""
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        locale.setlocale(locale.LC_NUMERIC, "")
        return ";" if locale.localeconv()["decimal_point"] == "," else ","
    except locale.Error:
        return ","
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)


def _urgency(result: Result, question: Key) -> tuple[bool, bool]:
    """What waits for the instructor comes first, and files that cannot be run come last."""
    return not result.marks, result.automatic(question.id) is not None


def _ref(result: Result, question: Key) -> str:
    stored = json.dumps(result.answers.get(question.id))
    steady = json.loads(stored, parse_float=lambda text: f"{float(text):.6g}")
    what = digest(identity(result.student), question.id, steady)
    return f"m1-{what[:12]}-{digest(result.hand_in.file)[:8]}"


def _without_file(ref: str) -> str:
    return ref.rpartition("-")[0]


def _row(result: Result, question: Key, decimal: str) -> Row:
    key, mark = result.keys.get(question.id), result.marks.get(question.id)
    guide = mark.message if mark else " ".join(result.flags)
    if key and key.kind == "written":
        rubric = re.sub("(?m)^- ", "", key.why)
        guide = f"{rubric}\nExample: {key.value['text']}"
    texts = {"question": question.title, "student": result.student, "guide": guide}
    texts |= {"answer": result.answer(question.id), "file": result.hand_in.file}
    return {name: as_text(text[:MOST_CHARACTERS]) for name, text in texts.items()} | {
        "max": as_points(question.points, decimal),
        "automatic": as_points(result.automatic(question.id), decimal),
    }
