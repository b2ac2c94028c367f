"""Tell a notebook that was only opened, run or saved from one that somebody has worked in."""

import hashlib
import json
from pathlib import Path
from typing import Any

Notebook = dict[str, Any]

# What a build puts in the metadata, and what Jupyter notes there by itself.
AUTOMATIC = {"arms", "kernelspec", "language_info", "widgets", "execution", "trusted", "editable"}
AUTOMATIC |= {"collapsed", "scrolled", "jupyter", "jp-MarkdownHeadingCollapsed"}
# JupyterLab adds these when it shows a cell's properties.
NOTHING_SET = [[], {"slide_type": ""}]


def fingerprint(notebook: Notebook) -> str:
    """Changes when anything is typed into the notebook, and not when it is only run."""
    typed = [text for cell in notebook["cells"] if (text := _text(cell)).strip()]
    return hashlib.sha256(json.dumps(typed).encode()).hexdigest()[:16]


def built_as(path: Path) -> str | None:
    """The fingerprint that the build noted in a notebook, whatever was typed in it since."""
    try:
        return json.loads(path.read_bytes())["metadata"]["arms"]["fingerprint"]
    except (OSError, ValueError, LookupError, TypeError):
        return None


def is_as_built(path: Path) -> bool:
    """Whether the cells' text is still what the build wrote."""
    try:
        return fingerprint(json.loads(path.read_bytes())) == built_as(path)
    except (ValueError, LookupError, TypeError):
        return False


def holds_no_work(path: Path) -> bool:
    """As built, and with no tag, note, pasted picture or output of deleted code either."""
    if not is_as_built(path):
        return False
    notebook = json.loads(path.read_bytes())
    return not _is_annotated(notebook) and not any(
        _is_annotated(cell) or _has_leftovers(cell) for cell in notebook["cells"]
    )


def _text(cell: dict[str, Any]) -> str:
    return "".join(cell["source"])


def _is_annotated(part: dict[str, Any]) -> bool:
    metadata = part.get("metadata", {})
    return any(metadata[name] not in NOTHING_SET for name in metadata if name not in AUTOMATIC)


def _has_leftovers(cell: dict[str, Any]) -> bool:
    text = _text(cell)
    unshown = any(f"attachment:{name}" not in text for name in cell.get("attachments", {}))
    return unshown or bool(cell.get("outputs") and not text.strip())
