"""Fill one column in a copy of a learning platform's exported gradebook.

Headers differ between platforms and languages, so students are found by what the cells hold.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from ..datafiles.cells import as_number
from ..datafiles.delimited import read_cells
from ..errors import ArmsError, suggest
from ..exercises.personal import identity
from .files import as_points, write_table
from .results import Result


class Gradebook:
    def __init__(self, path: Path, column: str | None, title: str) -> None:
        """Without `column`, one called `title` is filled, and added if it is not there."""
        self.cells, self.encoding, self.delimiter = read_cells(path)
        wide = [top for top, row in enumerate(self.cells) if sum(map(bool, row)) > 1]
        top = wide[0] if wide else 0
        self.header, self.rows = self.cells[top], [row for row in self.cells[top + 1 :] if any(row)]
        for row in self.rows:
            row += [""] * (len(self.header) - len(row))
        if column is None and title not in self.header:
            # Brightspace wants its end-of-line column to stay last.
            has_end = all(row[-1] == "#" for row in self.rows)
            place = len(self.header) - 1 if has_end else len(self.header)
            for row in [self.header, *self.rows]:
                row.insert(place, title if row is self.header else "")
        self.column = _find_column(path, self.header, column or title)

    def fill(self, results: list[Result], target: Path) -> list[str]:
        """Write the copy, and list all that is open or in doubt, with the cause."""
        counted = [result for result in results if not result.superseded]
        senders = [result.hand_in.sender for result in counted]
        numbers, by_number = self._index({identity(r.student) for r in counted}, _number_in)
        ids, by_id = self._index({identity(s.id) for s in senders if s and not s.name}, _id_in)
        claims, causes = defaultdict(list), defaultdict(list)
        for result, sender in zip(counted, senders, strict=True):
            typed, sent = by_number.get(identity(result.student)), None
            if sender:
                sent = self._named(sender.name) if sender.name else by_id.get(identity(sender.id))
            place = typed if sent is None else sent
            if place is None:
                causes["Not matched"].append(result.hand_in.file)
            else:
                claims[place].append((result, typed in (None, place)))
        naming = [place for place in (numbers, ids) if place is not None] or [0]
        for place, row in enumerate(self.rows):
            # Rows without an id, such as Canvas's "Points Possible", are no students.
            who = next((row[each].strip() for each in naming if row[each].strip()), "")
            if who and (cause := self._fill_row(row, claims[place])):
                causes[cause].append(who)
        write_table(target, self.cells, self.delimiter, self.encoding)
        return [f"{cause}: {', '.join(whom)}." for cause, whom in sorted(causes.items())]

    def _fill_row(self, row: list[str], claims: list[tuple[Result, bool]]) -> str:
        if not claims:
            return "Nothing handed in"
        if len(claims) > 1:
            return "Left open, as several hand-ins match"
        [(result, consistent)] = claims
        if not consistent:
            return "Left open, as the notebook has another student's number"
        if not result.is_complete:
            return f"Left open, as {result.state}"
        present = as_number(row[self.column].strip())
        if present and result.score not in present.readings.values():
            return f"Kept the {row[self.column]} that was there, in place of {result.score:g}"
        row[self.column] = as_points(result.score, self._decimal)
        return "Filled in, but flagged" if result.flags else ""

    @property
    def _decimal(self) -> str:
        marks = (re.fullmatch(r"\d+([.,])\d+", cell) for row in self.rows[:20] for cell in row)
        return next((found[1] for found in marks if found), "," if self.delimiter == ";" else ".")

    def _index(
        self, wanted: set[str], read: Callable[[str], str]
    ) -> tuple[int | None, dict[str, int]]:
        """The column with most of the wanted ids, and the row of each id that is in it once."""
        best: tuple[int | None, dict[str, int]] = (None, {})
        for column in set(range(len(self.header))) - {self.column}:
            places = defaultdict(list)
            for place, row in enumerate(self.rows):
                places[read(row[column])].append(place)
            index = {id: found[0] for id, found in places.items() if id and len(found) == 1}
            # Marks repeat, and ids do not.
            is_ids = len(index) > 0.9 * (len(self.rows) - len(places[""]))
            if is_ids and len(wanted & index.keys()) > len(wanted & best[1].keys()):
                best = column, index
        return best

    def _named(self, name: str) -> int | None:
        words = set(name.lower().split())
        found = [
            i for i, row in enumerate(self.rows) if words <= set(" ".join(row).lower().split())
        ]
        return found[0] if len(found) == 1 else None


def _number_in(cell: str) -> str:
    """Brightspace writes #1234567, and some universities know a student by 1234567@their.domain."""
    return identity(re.sub(r"^\s*[#']|@.*", "", cell))


def _id_in(cell: str) -> str:
    """Moodle writes "Participant 123", in the course's language."""
    return identity(re.sub(r"^\D+\s(?=\d+\s*$)", "", cell))


def _find_column(path: Path, header: list[str], name: str) -> int:
    """Platforms add to a column's name, so its start is enough."""
    tidy, wanted = [" ".join(cell.lower().split()) for cell in header], name.strip().lower()
    places = [place for place, cell in enumerate(tidy) if cell == wanted]
    places = places or [place for place, cell in enumerate(tidy) if cell.startswith(wanted)]
    if len(places) != 1:
        amount = "several columns that start with" if places else "no column"
        raise ArmsError(f"{path} has {amount} '{name}'. {suggest(name, header)}")
    return places[0]
