"""Reading a formula such as "grade ~ center(age) * group". Nothing in it is run as Python."""

import ast
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

import pandas as pd

from ..errors import ArmsError
from .columns import find_column, require_table
from .expressions import FUNCTIONS, RESCALINGS, Call, Expression, powers_in, variables_in

MOST_TERMS = 300
_EXAMPLE = '"grade ~ age + hours"'
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_ALIASES = {"ln": "log", "centre": "center", "factor": "c", "as.factor": "c"} | dict.fromkeys(
    ["z", "zscore", "standardize", "standardise"], "scale"
)
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SYMBOLS = {"^": "**", ":": "@", "×": "*", "−": "-"} | {each: each for each in "+-*/(),="}


@dataclass(frozen=True)
class Factor:
    """One variable of a term, as it is or transformed."""

    label: str
    expression: Expression
    groups: bool | None = None  # C(x) is groups, I(x) is numbers, and a bare name is as its column
    reference: str | None = None


@dataclass(frozen=True)
class Term:
    """A predictor, or an interaction of several."""

    factors: tuple[Factor, ...]

    @property
    def label(self) -> str:
        return ":".join(factor.label for factor in self.factors)

    @property
    def parts(self) -> Counter[Expression]:
        return Counter(factor.expression for factor in self.factors)

    @property
    def variables(self) -> tuple[str, ...]:
        """The columns of the data that the term reads."""
        return tuple(dict.fromkeys(name for part in self.parts for name in variables_in(part)))

    @property
    def powers(self) -> Counter[Expression]:
        """x is a lower term of x^2 and of x:z because its powers are less than theirs."""
        return sum((powers_in(factor.expression) for factor in self.factors), Counter())

    def shares_variable(self, other: "Term") -> bool:
        return not set(self.variables).isdisjoint(other.variables)


def parse_formula(formula: object, data: pd.DataFrame) -> tuple[Factor, list[Term]]:
    """The outcome and the terms, with interactions after main effects as in R."""
    if not isinstance(formula, str):
        raise ArmsError(f"The formula comes first, in quotes, and then the data: {_EXAMPLE}, data")
    require_table(data)
    sides = re.split(r"[~∼˜](?=[^`]*(?:`[^`]*`[^`]*)*$)", formula)
    if len(sides) != 2 or not all(side.strip() for side in sides):
        raise ArmsError(f"A formula has the outcome, one ~ and then the predictors: {_EXAMPLE}.")
    return _Reader(sides[0], data).outcome(), parse_terms(sides[1], data)


def parse_terms(text: str, data: pd.DataFrame) -> list[Term]:
    """The terms in the right-hand side of a formula, each once."""
    reader = _Reader(text, data)
    terms: dict[object, Term] = {}
    for term in reader.terms(reader.tree):
        identity = Counter((each.expression, bool(each.groups)) for each in term.factors)
        terms.setdefault(frozenset(identity.items()), term)
    return sorted(terms.values(), key=lambda term: len(term.factors))


def _token_pattern(text: str, data: pd.DataFrame) -> str:
    """Names such as 'study hours' and 'self-esteem' are recognized even without backticks."""
    names = [each.strip() for each in data.columns.tolist() if isinstance(each, str)]
    names = [name for name in names if name.lower() in text.lower()]
    odd = [n for n in names if not n.isidentifier() and re.fullmatch(r"[^+*:^]+", n)]
    odd = sorted((n for n in odd if re.search(r"[^\W\d]", n)), key=len, reverse=True)
    known = "".join(rf"{re.escape(name)}(?![\w.])|" for name in odd)
    return (
        rf"(?i)(?P<name>`[^`]+`|'[^']+'|\"[^\"]+\"|{known}[^\W\d{_RAISED}](?:[^\W{_RAISED}]|\.)*)"
        rf"|(?P<number>[0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?)|(?P<power>[{_RAISED}]+)|\*\*|\S"
    )


class _Reader:
    """Rewrites one side of a formula so that Python's parser can build its tree, and reads that."""

    def __init__(self, text: str, data: pd.DataFrame) -> None:
        self.text, self.data = text, data
        self.spans: list[tuple[int, int]] = []  # where each character of `source` was typed
        source = ""
        for token in re.finditer(_token_pattern(text, data), text):
            piece = self._as_python(token) + " "
            source += piece
            self.spans += [token.span()] * len(piece)
        if source.count("+") >= MOST_TERMS:
            raise ArmsError(f"A formula can have at most {MOST_TERMS} terms. Use fewer.")
        try:
            self.tree = ast.parse(source, mode="eval").body
        except SyntaxError:
            raise self._unreadable(text.strip()) from None

    def _as_python(self, token: re.Match[str]) -> str:
        if token["name"]:
            return f"v{token.start()}"
        if token["power"]:
            return "**" + unicodedata.normalize("NFKC", token[0])
        if token["number"] or token[0] == "**":
            return token[0]
        if token[0] not in _SYMBOLS:
            raise self._unreadable(self.text.strip())
        return _SYMBOLS[token[0]]

    def _unreadable(self, typed: str) -> ArmsError:
        return ArmsError(
            f"'{typed}' cannot be read as part of a formula. Name each predictor, with + between "
            f"them: {_EXAMPLE}. Check that brackets close, and put an unusual column name between "
            "`backticks`. For any other calculation, make a new column first."
        )

    def _typed(self, node: ast.expr) -> str:
        assert node.end_col_offset is not None
        return self.text[self.spans[node.col_offset][0] : self.spans[node.end_col_offset - 1][1]]

    def _word(self, node: ast.expr) -> str:
        typed = self._typed(node)
        return typed[1:-1] if typed[0] in "`'\"" else typed

    def _function(self, node: ast.Call) -> str:
        name = self._typed(node.func).lower().removeprefix("np.")
        return _ALIASES.get(name, name)

    def outcome(self) -> Factor:
        if isinstance(self.tree, ast.BinOp) and isinstance(self.tree.op, ast.Add):
            raise ArmsError(f"One outcome goes before the ~, and the predictors after: {_EXAMPLE}.")
        outcome = self._factor(self.tree)
        if outcome.groups:
            raise ArmsError(f"The outcome must be numbers, so remove C() from {outcome.label}.")
        return outcome

    def terms(self, node: ast.expr) -> list[Term]:
        match node:
            case ast.Constant(1):
                return []
            case ast.Constant(0) | ast.UnaryOp(ast.USub(), ast.Constant(1)):
                raise ArmsError("Every model here has an intercept. Remove the 0 or -1.")
            case ast.BinOp(_, ast.Sub(), ast.Constant(1)):
                raise ArmsError("Every model here has an intercept. Remove the - 1.")
            case ast.BinOp(left, ast.Add(), right):
                return self.terms(left) + self.terms(right)
            case ast.BinOp(ast.Name() | ast.Call(), ast.Mult() | ast.Div(), ast.Constant()):
                pass  # a change of units, such as income / 1000
            case ast.BinOp(_, ast.Mult() | ast.MatMult()):
                return self._crossed(node)
            case ast.BinOp(_, ast.Sub() | ast.Div()) | ast.BinOp(
                ast.BinOp(_, ast.Add(), ast.Name()), ast.Pow()
            ):
                self._expression(node)  # a misspelt name is the likelier cause
                raise ArmsError(
                    f"'{self._typed(node)}' can mean more than one thing. To calculate a "
                    "predictor, wrap it in I(), as in I(post - pre). Otherwise list the terms "
                    "that you want, with + between them."
                )
        return [Term((self._factor(node),))]

    def _crossed(self, node: ast.BinOp) -> list[Term]:
        """a*b is a + b + a:b. Python gives * and : one precedence, but here : binds first."""
        chain, rest = [node], node.left
        while (
            isinstance(rest, ast.BinOp)
            and isinstance(rest.op, ast.Mult | ast.MatMult)
            and rest.col_offset == node.col_offset  # not in brackets
        ):
            chain.insert(0, rest)
            rest = rest.left
        operands = [self.terms(rest)]
        for link in chain:
            right = self.terms(link.right)
            operands.append(right if type(link.op) is ast.Mult else _product(operands.pop(), right))
        terms: list[Term] = []
        for operand in operands:
            terms = terms + operand + _product(terms, operand)
        return terms

    def _factor(self, node: ast.expr) -> Factor:
        if isinstance(node, ast.Call) and self._function(node) == "c":
            return self._groups(node)
        expression = self._expression(node)
        if not variables_in(expression):
            raise self._unreadable(self._typed(node))
        if isinstance(node, ast.Name):
            return Factor(str(expression), expression)
        return Factor(self._typed(node).replace("`", ""), expression, groups=False)

    def _groups(self, node: ast.Call) -> Factor:
        match [*node.args, *(keyword.value for keyword in node.keywords)]:
            case [ast.Name() as column]:
                reference = None
            case [ast.Name() as column, ast.Name() | ast.Constant() | ast.UnaryOp() as level]:
                reference = self._word(level)
            case _:
                raise ArmsError(
                    f"'{self._typed(node)}' cannot be read. Write C(group), or choose the "
                    "reference group with C(group, reference='control')."
                )
        name = find_column(self._word(column), self.data)
        return Factor(f"C({name})", name, groups=True, reference=reference)

    def _expression(self, node: ast.expr) -> Expression:
        match node:
            case ast.Name():
                return find_column(self._word(node), self.data)
            case ast.Constant(int(number) | float(number)):
                return float(number)
            case ast.UnaryOp(ast.USub(), operand):
                return Call("*", (-1.0, self._expression(operand)))
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return Call(_OPERATORS[type(op)], (self._expression(left), self._expression(right)))
            case ast.Call(ast.Name(), arguments, keywords):
                name = self._function(node)
                if name not in ("i", *FUNCTIONS, *RESCALINGS) or len(arguments) != 1 or keywords:
                    raise ArmsError(
                        f"A formula cannot calculate '{self._typed(node)}'. It knows powers such "
                        f"as x^2, and {', '.join([*RESCALINGS, *FUNCTIONS])} and I, each with one "
                        "value in brackets. For anything else, make a new column first."
                    )
                inner = self._expression(arguments[0])
                if name not in RESCALINGS or variables_in(inner):
                    return inner if name == "i" else Call(name, (inner,))
        raise self._unreadable(self._typed(node))


def _product(left: list[Term], right: list[Term]) -> list[Term]:
    if len(left) * len(right) > MOST_TERMS:
        raise ArmsError(f"The * signs make over {MOST_TERMS} terms. Put + between predictors.")
    return [Term(first.factors + second.factors) for first in left for second in right]
