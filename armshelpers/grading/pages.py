"""The feedback pages and the class report. What a student typed or printed goes in as text."""

import re
import statistics
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
import mistune
from markupsafe import Markup

from ..exercises.assignment import Assignment
from ..exercises.judging import explain_options, format_solution, read_letters
from ..exercises.keys import Key
from ..exercises.saving import replace_file
from .client import cell_name
from .files import as_points, digest
from .results import Result
from .runs import RunStore

BARS = 10


class _WithoutLinks(mistune.HTMLRenderer):
    """A page travels alone, so links to the lessons would lead nowhere."""

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return text


_as_text = mistune.create_markdown(renderer=_WithoutLinks(escape=True))
_as_written = mistune.create_markdown(renderer=_WithoutLinks(escape=False), plugins=["table"])

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__), autoescape=True, undefined=jinja2.StrictUndefined
)
TEMPLATES.filters["markdown"] = lru_cache(1000)(lambda text: Markup(_as_text(text[:5000])))
TEMPLATES.filters |= {"points": as_points, "cell_name": cell_name}


class Pages:
    def __init__(self, assignment: Assignment, results: list[Result]) -> None:
        self.assignment, self.results = assignment, results
        self.prose = _own_prose(assignment)
        self.marked = [result for result in results if result.marks]
        self.names = _page_names(self.marked)

    def write_feedback(self, out: Path, store: RunStore) -> None:
        """A page for each marked hand-in, and none left over from one that no longer counts."""
        current = {out / name for name in self.names.values()}
        for stale in set(out.glob("feedback/student-*.html")) - current:
            stale.unlink()
        for result in self.marked:
            page, run = out / self.names[result.hand_in.file], store.get(result.hand_in.cells)
            self._write(page, "feedback.html", result=result, run=run, solution=_solution)

    def write_report(self, out: Path, remarks: list[str]) -> None:
        scores = [result.score for result in self.results if result.score is not None]
        total = self.assignment.points
        bars = Counter(min(int(BARS * score / total + 1e-9), BARS - 1) for score in scores)
        self._write(
            out / "report.html",
            "report.html",
            scores=scores,
            median=statistics.median(scores) if scores else None,
            bars=[bars[place] for place in range(BARS)],
            questions=[_summary(question, self.marked) for question in self.assignment.questions],
            remarks=remarks,
        )

    def _write(self, path: Path, template: str, **values: Any) -> None:
        html = TEMPLATES.get_template(template).render(**vars(self), **values)
        replace_file(path, html.encode(errors="replace"))


def _page_names(results: list[Result]) -> dict[str, str]:
    """Each file's page goes by the student number, and by more where two files share one."""
    stems = {r.hand_in.file: re.sub("[^a-z0-9]", "_", r.student) or "unknown" for r in results}
    counts = Counter(stems.values())
    names = {}
    for file, stem in stems.items():
        suffix = f"-{digest(file)[:8]}" if counts[stem] > 1 else ""
        names[file] = f"feedback/student-{stem}{suffix}.html"
    return names


def _own_prose(assignment: Assignment) -> dict[str, Markup]:
    """The instructor's text cells as HTML, by their source. A cell that was edited is not here."""
    prose = {}
    for cell in assignment.cells:
        if cell.cell_type == "markdown":
            html = str(_as_written(cell.source))
            for name, picture in cell.get("attachments", {}).items():
                inline = f"data:image/png;base64,{picture['image/png']}"
                html = html.replace(f"attachment:{name}", inline)
            prose[cell.source] = Markup(html)
    return prose


def _solution(key: Key) -> str:
    if key.options:
        right = (f"**({letter})** {key.options[letter].text}" for letter in key.right_letters)
        reasons = explain_options(key, key.right_letters)
        return "\n\n".join([*right, re.sub(r"\*\*\(\w\)\*\* ", "", reasons)])
    if key.kind == "written":
        return f"{key.why}\n\nFor example: {key.value['text']}"
    if key.kind == "result":
        return key.why
    return f"For your data: **{format_solution(key)}**. {key.why}"


def _summary(question: Key, results: list[Result]) -> dict[str, Any]:
    points = [each for result in results if (each := result.points(question.id)) is not None]
    wordings: dict[str, str] = {}
    slips: Counter[str] = Counter()
    for result in results:
        for slip in _slips(result, question):
            # Messages hold each student's own numbers, which must not split one mistake into many.
            slips[wordings.setdefault(re.sub(r"-?\d*\.\d+", "", slip), slip)] += 1
    waiting = len(results) - len(points)
    # The blank answers' zeros alone would make an unmarked question look hard.
    known = points and not (waiting and question.kind == "written")
    share = statistics.mean(points) / (question.points or 1) if known else None
    return {"key": question, "share": share, "waiting": waiting, "slips": slips.most_common(3)}


def _slips(result: Result, question: Key) -> list[str]:
    mark = result.marks[question.id]
    if mark.status == "open":
        return ["No answer."]
    if not mark.is_missed:
        return []
    if not question.options or mark.status == "form":
        return [mark.message]
    key = result.keys[question.id]
    chosen = read_letters(key, result.answers[question.id])
    wrong = [f"Chose: {key.options[each].text}" for each in chosen if not key.options[each].right]
    return wrong or ["Missed a right option."]
