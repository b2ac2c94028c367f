"""Turn an exercise's source cell into what the student sees: its lines, without the answers."""

import ast
import re
from dataclasses import dataclass

from ..errors import ArmsError
from .judging import count_decimals
from .keys import Key

GIVEN = re.compile(r"\s*# given$", re.MULTILINE)

WANTED = {
    "choice": "one letter, in quotes",
    "choices": "every letter that applies, in quotes",
    "sequence": "a column",
    "table": "a table",
    "result": "the whole result",
    "figure": "a figure",
}


@dataclass(frozen=True)
class Blanked:
    """The student's cells, untouched and solved, and the solution by itself."""

    cells: list[str]
    solved: list[str]
    solution: str


def ask_call(tree: ast.Module) -> ast.Call | None:
    """The `ask.…(…)` call that ends an exercise's cell."""
    match tree.body[-1:]:
        case [ast.Expr(ast.Call(ast.Attribute(ast.Name("ask"))) as call)]:
            return call
    return None


def blank(code: str, key: Key) -> Blanked:
    """Each `name = solution` becomes `name = ...`, and other statements go.

    Comments on lines of their own stay, and so do statements marked `# given`. A bare name, which
    shows a value, ends a cell.
    """
    if key.kind == "written":
        return _blank_text(key)
    tree, lines = ast.parse(code), code.splitlines()
    name = "choice" if key.options else answer_name(tree)
    cells: list[list[str]] = [[]]
    solved: list[list[str]] = [[]]
    blanked, read_up_to = set(), 0
    for statement in tree.body[:-1]:
        comments = [line for line in lines[read_up_to : statement.lineno - 1] if line.strip()]
        read_up_to = statement.end_lineno or statement.lineno
        text = "\n".join(lines[statement.lineno - 1 : read_up_to])
        cells[-1] += comments
        solved[-1] += [*comments, GIVEN.sub("", text)]
        match statement:
            case _ if GIVEN.search(text):
                cells[-1].append(GIVEN.sub("", text))
            case ast.Assign([ast.Name(target)]) if target not in blanked:
                blanked.add(target)
                cells[-1].append(f"{target} = ..." + (_form(key) if target == name else ""))
            case ast.Expr(ast.Name(shown)):
                cells[-1].append(shown)
                cells.append([])
                solved.append([])
    solution = "\n".join(line for cell in solved for line in cell)
    if key.options:
        cells[-1].append(f"choice = ...{_form(key)}")
        solved[-1].append(f'choice = "{", ".join(key.right_letters)}"')
    elif name not in blanked:
        raise ArmsError(f"Give the solution in this cell, on a line that starts with `{name} =`.")
    call = f'arms.{"check" if key.points is None else "answer"}("{key.id}", {name})'
    cells[-1].append(call)
    solved[-1].append(call)
    return Blanked([*map("\n".join, cells)], [*map("\n".join, solved)], solution)


def _blank_text(key: Key) -> Blanked:
    call = f'arms.answer("{key.id}", text)'
    untouched = f'# Write between the lines with the quotes.\ntext = """\n...\n"""\n{call}'
    return Blanked([untouched], [f"text = {key.value['text']!r}\n{call}"], "")


def answer_name(tree: ast.Module) -> str:
    match ask_call(tree):
        case ast.Call(args=[_, ast.Name(name), *_]):
            return name
    raise ArmsError("Put the solution in a variable, and pass that variable after the id.")


def _form(key: Key) -> str:
    if key.is_numeric:
        count = key.value.get("rows", 1)
        wanted = "a number" if count == 1 else f"a list of {count} numbers"
        if key.decimals:
            wanted += f", to {count_decimals(key.decimals)} or more"
    else:
        wanted = WANTED[key.kind if key.options else key.value["kind"]]
    return f"  # {wanted}"
