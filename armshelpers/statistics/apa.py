"""Numbers, symbols and lists as APA style (7th edition) writes them."""

import math
import re
from collections.abc import Iterable
from html import escape

from ..display import as_plain_text, format_log_bf, format_number, state_p, steady
from .evidence import evidence_label

ALPHA = 0.05
_ON, _OFF = "\x02", "\x03"  # around italics; unlike * or <i>, they are in no one's column names


class Paragraph(str):
    """Plain text, which a notebook shows with its statistical symbols in italics."""

    marked: str

    @classmethod
    def of(cls, sentences: Iterable[str]) -> "Paragraph":
        marked = " ".join(sentences)
        paragraph = cls(re.sub(f"[{_ON}{_OFF}]", "", marked))
        paragraph.marked = marked
        return paragraph

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        html = escape(self.marked).replace(_ON, "<i>").replace(_OFF, "</i>")
        return as_plain_text(f'<p style="max-width:55em">{html}</p>')


def italic(symbol: str) -> str:
    return f"{_ON}{symbol}{_OFF}"


def number(value: float, decimals: int = 2) -> str:
    """With a true minus sign. Only a number that would round to 0 gets more decimals."""
    if decimals <= 6 and 0.5 * 10.0**-decimals < abs(value) < 1e9:
        return f"{steady(value):.{decimals}f}".replace("-", "−")
    return format_number(value, min(decimals, 12)).replace("-", "−")


def decimals_for(spread: float) -> int:
    """At least two, and enough for two digits of an SD or of half an interval's width."""
    return max(2, 1 - math.floor(math.log10(float(f"{spread:.2g}")))) if spread > 0 else 2


def decimals_below_one(value: float) -> int:
    """At least two, and enough that a correlation or an R² is not rounded up to 1."""
    return math.floor(-math.log10(1 - abs(value))) + 1 if 0.995 <= abs(value) < 1 - 1e-12 else 2


def bounded(value: float, decimals: int = 2) -> str:
    """A number that cannot exceed 1, and so has no leading zero."""
    return re.sub(r"^(−?)0\.", r"\1.", number(value, max(decimals, decimals_below_one(value))))


def stat(symbol: str, value: float, decimals: int = 2) -> str:
    """B = 0.42"""
    return f"{italic(symbol)} = {number(value, decimals)}"


def mean_and_sd(mean: float, sd: float) -> str:
    return f"{stat('M', mean, decimals_for(sd))}, {stat('SD', sd, decimals_for(sd))}"


def count(n: int, symbol: str = "N") -> str:
    return f"{italic(symbol)} = {n:,.0f}"


def estimate(value: float, low: float, high: float, kind: str = "CI") -> str:
    """0.42, 95% CI [0.10, 0.74]: all to one precision, which the interval's width sets."""
    decimals = decimals_for((high - low) / 2)
    said, first, last = (number(each, decimals) for each in (value, low, high))
    return f"{said}, 95% {kind} [{first}, {last}]"


def test(symbol: str, df: Iterable[float], value: float, p: float) -> str:
    """F(2, 97) = 4.21, p = .018"""
    degrees = ", ".join(f"{each:.0f}" for each in df)
    return f"{italic(symbol)}({degrees}) = {number(value)}, {p_value(p)}"


def p_value(p: float) -> str:
    # Beside the word "significant", p = .050 would look like a slip.
    stated = "p < .05" if p < ALPHA and round(p, 3) == ALPHA else state_p(p)
    return italic("p") + stated.removeprefix("p")


def significant(p: float) -> str:
    return f"{'' if p < ALPHA else 'not '}statistically significant"


def signed_significance(value: float, p: float) -> str:
    """The end of 'The correlation was ...'. Only a significant one is given a direction."""
    if p < ALPHA:
        return f"{'positive' if value > 0 else 'negative'} and {significant(p)}"
    return significant(p)


def difference(value: float, p: float) -> str:
    """The middle of 'A was significantly higher than B', where `value` is A minus B."""
    if p < ALPHA:
        return f"was significantly {'higher' if value > 0 else 'lower'} than"
    return "did not differ significantly from"


def probability(p: float) -> str:
    """The end of 'P(M|data) = .75'."""
    return "> .99" if p > 0.99 else "< .01" if p < 0.01 else f"= {p:.2f}".replace("0.", ".")


def evidence(log_bf: float, first: str, second: str, symbol: str = "BF₁₀") -> str:
    """'strong evidence for <first>, BF₁₀ = 12.00', or for `second` if the data favour that."""
    stated, label = f"{symbol} = {format_log_bf(log_bf, 2)}", evidence_label(log_bf)
    if abs(log_bf) < 0.005:
        return f"no evidence either way, {stated}"
    only = "only " * (label == evidence_label(0))
    return f"{only}{label} evidence for {first if log_bf > 0 else second}, {stated}"


def listed(words: Iterable[str]) -> str:
    """a and b; a, b, and c"""
    *first, last = words
    return " and ".join([*first, last]) if len(first) < 2 else f"{', '.join(first)}, and {last}"
