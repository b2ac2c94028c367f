"""What a student's code may see: Python, this package and its own scratch folder."""

import json
import os
import shutil
import site
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import ArmsError
from ..locations import DATA, PACKAGE

LINUX_SYSTEM = ["/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives"]
MAC_SYSTEM = ["/usr", "/bin", "/System/Library", "/Library/Fonts", "/private/var/db", "/dev"]
# Homebrew's Python links to libraries outside its own folder.
MAC_SYSTEM += ["/opt/homebrew/Cellar", "/opt/homebrew/opt", "/opt/homebrew/lib"]
HOW_TO_GET_ONE = (
    "On Linux, install bubblewrap (`sudo apt install bubblewrap`, or `conda install -c conda-forge "
    "bubblewrap`); on Windows, do that inside WSL. Or add --no-sandbox, which lets students' code "
    "read and change all that you can."
)


@dataclass(frozen=True)
class Sandbox:
    """`private` paths stay unseen even where they lie inside a folder that Python needs."""

    program: str
    private: Sequence[Path]

    def wrap(self, command: list[str], scratch: Path) -> list[str]:
        if sys.platform == "darwin":
            return [self.program, "-p", self._profile(scratch), *command]
        options = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
        options += ["--unsetenv", "JPY_PARENT_PID", "--proc", "/proc", "--dev", "/dev"]
        for shared_name in "/tmp", "/dev/shm":
            options += ["--bind", str(scratch / "tmp"), shared_name]
        made = ["/dev", "/"]
        for path, visible in self._layers(LINUX_SYSTEM):
            if visible or not path.is_dir():
                options += ["--ro-bind", str(path) if visible else "/dev/null", str(path)]
            else:
                options += ["--tmpfs", str(path)]
                made.append(str(path))
        options += ["--bind", str(scratch), str(scratch), "--chdir", str(scratch / "work")]
        options += [word for folder in made for word in ("--remount-ro", folder)]
        return [self.program, *options, *command]

    def _layers(self, system: list[str]) -> list[tuple[Path, bool]]:
        """Paths from the outside in, each where it changes whether things are visible."""
        # In a clone, the package's parent holds instructor/ and .git.
        wanted = {path.resolve(): False for path in [*self.private, PACKAGE.parent, Path.home()]}
        wanted |= dict.fromkeys([*map(Path, system), *_python_paths()], True)
        layers: list[tuple[Path, bool]] = []
        for path in sorted(filter(Path.exists, wanted), key=lambda path: (len(path.parts), path)):
            around = [visible for outer, visible in layers if path.is_relative_to(outer)]
            if wanted[path] != (around[-1] if around else False):
                layers.append((path, wanted[path]))
        return layers

    def _profile(self, scratch: Path) -> str:
        """For macOS's sandbox-exec, where the last rule that matches wins."""

        def under(path: Path) -> str:
            return f"(subpath {json.dumps(str(path.resolve()), ensure_ascii=False)})"

        rules = [
            "(version 1) (deny default) (allow process-exec process-fork sysctl-read)",
            "(allow signal (target same-sandbox)) (allow file-read-metadata)",
            '(allow file-read-data (literal "/"))',
            *(
                f"({'allow' if visible else 'deny'} file-read-data {under(path)})"
                for path, visible in self._layers(MAC_SYSTEM)
            ),
            f"(allow file-read-data (literal {json.dumps(str(PACKAGE.parent))}))",
            f'(allow file-read-data file-write* {under(scratch)} (literal "/dev/null"))',
            f"(allow network* {under(scratch)})",
        ]
        return "\n".join(rules)


def _site_folders() -> list[Path]:
    own = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    return [Path(folder) for folder in [*site.getsitepackages(), *own]]


def _python_paths() -> set[Path]:
    """Of an environment only its parts: it may have been made right in the instructor's folder."""
    prefixes, program = {Path(sys.prefix), Path(sys.base_prefix)}, Path(sys.executable)
    while program.is_symlink():
        program = Path(os.path.normpath(program.parent / program.readlink()))
        prefixes.add(program.parents[1])
    parts = ("bin", "lib", "lib64", "pyvenv.cfg", "Python", "Resources")
    paths = {prefix / part for prefix in prefixes for part in parts}
    paths |= {PACKAGE, DATA, *_site_folders()}
    return paths | {path.resolve() for path in paths}


def environment(scratch: Path) -> dict[str, str]:
    """Nothing of the instructor's own, such as tokens or proxies."""
    system = os.environ.get("SYSTEMROOT")  # Windows cannot start Python without it
    tools = os.environ.get("PATH", "") if system else os.defpath
    variables = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{tools}",
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",
        "PIP_NO_INDEX": "1",
        "MPLCONFIGDIR": str(scratch / "matplotlib"),
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP"], str(scratch / "tmp")),
        **dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
    }
    if PACKAGE.parent not in map(Path.resolve, _site_folders()):
        variables["PYTHONPATH"] = str(PACKAGE.parent)
    return variables | ({"SYSTEMROOT": system} if system else {})


def new_scratch() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(prefix="arms-", ignore_cleanup_errors=True)
    for part in "work/checks", "tmp", "matplotlib":
        Path(folder.name, part).mkdir(parents=True)
    return folder


def find_sandbox(private: Sequence[Path] = ()) -> Sandbox:
    """A sandbox that has been seen to work here: some systems have the program but forbid it."""
    name = "sandbox-exec" if sys.platform == "darwin" else "bwrap"
    program = shutil.which(name) or shutil.which(name, path=Path(sys.prefix) / "bin")
    if program is None:
        raise ArmsError(f"There is no sandbox here, so nothing was run. {HOW_TO_GET_ONE}")
    sandbox = Sandbox(program, private)
    with new_scratch() as folder:
        scratch = Path(folder).resolve()
        command = sandbox.wrap([sys.executable, "-P", "-c", "import armshelpers, zmq"], scratch)
        trial = subprocess.run(command, env=environment(scratch), capture_output=True, text=True)
    if trial.returncode:
        raise ArmsError(
            f"The sandbox does not work here ({trial.stderr.strip()[-300:]}), so nothing was run. "
            f"{HOW_TO_GET_ONE}"
        )
    return sandbox
