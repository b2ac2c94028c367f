"""A zip for a class: the notebooks of some weeks, the package as a wheel, and how to start."""

import hashlib
import io
import re
import zipfile
from base64 import urlsafe_b64encode
from importlib.metadata import distribution
from pathlib import Path

from .errors import ArmsError
from .exercises.fingerprints import is_as_built
from .exercises.saving import replace_file
from .grading.pages import TEMPLATES
from .locations import DATA, NOTEBOOKS, PACKAGE
from .starting import course_files

Files = dict[str, bytes]


def write_handout(target: Path, weeks: str | None, course: Path = NOTEBOOKS) -> list[int]:
    """Gives the weeks that are in it: all, unless `weeks` is something like "0-2" or "0,3"."""
    available = sorted(int(folder.name[4:]) for folder in course.glob("week[0-9]"))
    chosen = available if weeks is None else _parse_weeks(weeks, available)
    if target.exists() and not _is_handout(target):
        raise ArmsError(f"{target} exists and is no earlier handout. Name another file with --out.")
    notebooks = _notebooks(course, chosen)
    name, wheel = _wheel(notebooks)
    words = f"{'weeks' if len(chosen) > 1 else 'week'} {', '.join(map(str, chosen))}"
    page = TEMPLATES.get_template("start.html").render(wheel=name, weeks=words)
    loose = {f"notebooks/{file}": content for file, content in notebooks.items()}
    replace_file(target, _zipped({"START-HERE.html": page.encode(), name: wheel} | loose))
    return chosen


def _parse_weeks(text: str, available: list[int]) -> list[int]:
    chosen: set[int] = set()
    for part in text.replace(" ", "").split(","):
        ends = re.fullmatch(r"(\d)(?:-(\d))?", part)
        span = set(range(int(ends[1]), int(ends[2] or ends[1]) + 1)) if ends else set()
        if not span or not span <= set(available):
            listed = ", ".join(map(str, available))
            raise ArmsError(f"Give --weeks as 0-2 or 0,3. The weeks here are {listed}.")
        chosen |= span
    return sorted(chosen)


def _is_handout(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return "START-HERE.html" in archive.namelist()


def _notebooks(course: Path, weeks: list[int]) -> Files:
    files = {}
    for name in course_files(course):
        week = re.match(r"week(\d+)/", name)
        # A Python file here can only be somebody's source, with its solutions.
        if (week and int(week[1]) not in weeks) or name.endswith(".py"):
            continue
        if name.endswith(".ipynb") and not is_as_built(course / name):
            raise ArmsError(
                f"{course / name} has been typed in, so it may hold answers. Move it away, and "
                "run `arms build` to get it back as it was."
            )
        files[name] = (course / name).read_bytes()
    return files


def _wheel(notebooks: Files) -> tuple[str, bytes]:
    """Made from the files in use, so that it needs no clone, no build tool and no network."""
    code = [name for name in _files(PACKAGE) if not name.startswith("bundled/")]
    files = {f"armshelpers/{name}": (PACKAGE / name).read_bytes() for name in code}
    data = [name for name in _files(DATA) if not name.endswith(".py")]
    files |= {f"armshelpers/bundled/data/{name}": (DATA / name).read_bytes() for name in data}
    files |= {f"armshelpers/bundled/notebooks/{name}": each for name, each in notebooks.items()}
    installed = distribution("armshelpers")
    # pip skips a version that it has, so each different handout gets a version of its own.
    contents = hashlib.sha256(_record(files).encode()).hexdigest()[:8]
    version = f"{installed.version.split('+')[0]}+h{contents}"
    metadata = installed.read_text("METADATA") or ""
    about = {
        "METADATA": re.sub("(?m)^Version: .*", f"Version: {version}", metadata, count=1),
        "WHEEL": "Wheel-Version: 1.0\nGenerator: arms\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
    }
    folder = f"armshelpers-{version}.dist-info"
    files |= {f"{folder}/{name}": text.encode() for name, text in about.items()}
    files[f"{folder}/RECORD"] = f"{_record(files)}{folder}/RECORD,,\n".encode()
    return f"armshelpers-{version}-py3-none-any.whl", _zipped(files)


def _files(folder: Path) -> list[str]:
    names = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())
    return sorted(name for name in names if not re.search(r"(^|/)(\.|__pycache__/)", name))


def _record(files: Files) -> str:
    hashes = {n: urlsafe_b64encode(hashlib.sha256(c).digest()).decode() for n, c in files.items()}
    return "".join(f'"{n}",sha256={hashes[n].rstrip("=")},{len(c)}\n' for n, c in files.items())


def _zipped(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # a plain file that everyone may read
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
