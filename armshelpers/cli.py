"""The `arms` command. Each subcommand imports what it needs, so that the others start quickly."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from .errors import ArmsError
from .grading.limits import Limits


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ArmsError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="armshelpers")
def main() -> None:
    """A statistics course in Jupyter."""
    # jsonschema would take a second or more to load this optional checker of web addresses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


@main.command()
@click.argument("folder", type=Path, default=Path("~/arms-course"))
@click.option("--no-launch", is_flag=True, help="Only copy; do not open JupyterLab.")
def start(folder: Path, no_launch: bool) -> None:
    """Copy the course to FOLDER and open it.

    FOLDER is arms-course in your home folder unless you name another. A notebook that you have
    worked in is never touched.
    """
    from .starting import copy_course, launch

    folder = folder.expanduser()
    copied = copy_course(folder)
    added, updated = (
        sum(name.endswith(".ipynb") for name in names) for names in (copied.added, copied.updated)
    )
    click.echo(f"Your course is in {folder.resolve()}: {added} notebooks added, {updated} renewed.")
    for name in copied.behind:
        click.echo(f"Kept your {name}. To get the newer version too, rename yours and start again.")
    if not no_launch:
        click.echo("Opening JupyterLab. Keep this window open while you work.")
        launch(folder)


@main.command()
@click.argument("sources", nargs=-1, type=Path)
@click.option("--out", type=Path, help="Put the notebooks in this folder.")
def build(sources: tuple[Path, ...], out: Path | None) -> None:
    """Build notebooks from SOURCES: files or folders, by default instructor/.

    Sources in instructor/ are built to notebooks/, and any other beside itself.
    """
    from .exercises import building

    found = building.find_sources(list(sources) or [Path("instructor")])
    targets = [
        out.resolve() / f"{source.stem}.ipynb" if out else building.notebook_path(source)
        for source in found
    ]
    if twice := [target for target in targets if targets.count(target) > 1]:
        raise ArmsError(f"Two sources would be built to {twice[0]}. Build them to two folders.")
    failed = False
    for source, target in zip(found, targets, strict=True):
        try:
            click.echo(f"{'built' if building.build(source, target) else 'unchanged'} {target}")
        except ArmsError as error:
            failed = True
            click.echo(f"Error: {error}", err=True)
    raise SystemExit(int(failed))


@main.command()
@click.option("--weeks", help="Such as 0-2 or 0,3. By default all of them.")
@click.option("--out", type=Path, default=Path("arms-handout.zip"), show_default=True)
def handout(weeks: str | None, out: Path) -> None:
    """Write a zip for a class: notebooks, package and instructions, without solutions."""
    from .handout import write_handout

    click.echo(f"Wrote {out}, with weeks {', '.join(map(str, write_handout(out, weeks)))}.")


@main.command()
@click.argument("notebook", type=Path)
def check(notebook: Path) -> None:
    """Run your saved assignment as the grader will, and list errors and open questions."""
    from .grading.rehearsal import rehearse

    student, problems = rehearse(notebook)
    if student:
        click.echo(f"Student number: {student}")
    for problem in problems:
        click.echo(f"- {problem}")
    if not problems:
        click.echo("It runs without errors, and every question has an answer. You can hand it in.")
    raise SystemExit(int(bool(problems)))


def _whole(name: str, default: int, least: int, help: str) -> Any:
    kind = click.IntRange(least)
    return click.option(name, type=kind, default=default, show_default=True, help=help)


@main.command()
@click.argument("source", type=Path)
@click.argument("hand_ins", type=Path)
@click.option("--out", type=Path, required=True, help="The folder for the results.")
@click.option("--gradebook", type=Path, help="The platform's exported CSV, to fill in a copy of.")
@click.option("--column", help="The gradebook's column to fill. By default a new one.")
@click.option("--no-sandbox", is_flag=True, help="Let students' code do all that you can.")
@_whole("--jobs", min((os.cpu_count() or 1) + 1, 8), 1, "Notebooks that run at once.")
@_whole("--cell-seconds", Limits.cell_seconds, 1, "Time for one cell.")
@_whole("--notebook-seconds", Limits.notebook_seconds, 1, "Time for one notebook.")
@_whole("--memory", Limits.memory_megabytes, 500, "Megabytes for one notebook.")
def grade(source: Path, hand_ins: Path, out: Path, **options: Any) -> None:
    """Mark HAND_INS, a folder or a zip, against the assignment's SOURCE.

    Run it again after filling in marks.csv or correcting the source. Only notebooks that are new
    or changed are run.
    """
    from .grading import batch

    if options["column"] and not options["gradebook"]:
        raise ArmsError("--column names a column of the gradebook. Add --gradebook EXPORT.csv.")
    graded = batch.grade(
        source,
        hand_ins,
        out,
        jobs=options["jobs"],
        sandboxed=not options["no_sandbox"],
        limits=Limits(options["cell_seconds"], options["notebook_seconds"], options["memory"]),
        export=options["gradebook"],
        column=options["column"],
    )
    click.echo(graded.summary(out))


@main.command()
@click.argument("source", type=Path)
@click.argument("folder", type=Path)
@_whole("--students", 12, 1, "The size of the class.")
def practice(source: Path, folder: Path, students: int) -> None:
    """Generate a class in FOLDER that has done the assignment in SOURCE, to try grading on."""
    from .grading.batch import open_assignment
    from .grading.practice import write_class

    write_class(open_assignment(source), folder, students)
    click.echo(f"Wrote hand-ins.zip and gradebook.csv in {folder}. Grade them with:")
    click.echo(f'arms grade "{source}" "{folder / "hand-ins.zip"}" --out "{folder / "results"}"')
