"""Undoes what a mail program or a word processor does to code. Comments, and the text of literals, stay as they are."""

import re
import unicodedata

from hoarding.grader.sources import COMMENT_OR_LITERAL

_DOUBLE, _SINGLE, _DASHES = "“”„‟″＂", "‘’‚‛′＇", "‐‑‒–—―−"
_QUOTES = str.maketrans(dict.fromkeys(_DOUBLE, '"') | dict.fromkeys(_SINGLE, "'"))
_START = re.compile(r"""//|/\*|\bR"|\b\d|["']|[^\0-\x7f]""")
# A word processor curls some quotes and not others, and often the wrong way round.
_CURLED = re.compile(
    rf"""["{_DOUBLE}](?:\\.|[^"{_DOUBLE}\\\n]){{0,2000}}["{_DOUBLE}]"""
    rf"""|['{_SINGLE}](?:\\.\w{{0,3}}|[^\\\n])['{_SINGLE}]"""
)
_WHOLE_LITERAL = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])\'""", re.DOTALL)
# Two hyphens become one dash as well: `i–;`, `; –i` and `while (n— > 0)`.
_DECREMENT = re.compile(r".\s*[;,)\]]|(?:(?<=;)|(?<=;\s)).\w|(?<=\S)—|—\S")


def plain_code(text: str) -> str:
    pieces, at = [], 0
    while start := _START.search(text, at):
        end, plain = _token(text, start.start())
        pieces += [text[at : start.start()], plain]
        at = end
    return "".join(pieces) + text[at:]


def plain_list(text: str) -> str:
    """A CMakeLists.txt, whose text is no program's output."""
    return "".join(map(_plain_character, text.translate(_QUOTES)))


def _token(text: str, at: int) -> tuple[int, str]:
    """Where the comment, literal or character at this place ends, and what stands for it."""
    if not _WHOLE_LITERAL.match(text, at) and (curled := _CURLED.match(text, at)):
        inside = re.sub(r"\\.", lambda escape: escape[0].translate(_QUOTES), curled[0][1:-1])
        quote = text[at].translate(_QUOTES)
        return curled.end(), quote + inside + quote
    if kept := COMMENT_OR_LITERAL.match(text, at):
        return kept.end(), kept[0]
    if text[at] in _DASHES and _DECREMENT.match(text, at):
        return at + 1, "--"
    return at + 1, _plain_character(text[at])


def _plain_character(character: str) -> str:
    category, plain = unicodedata.category(character), unicodedata.normalize("NFKC", character)
    if character in _DASHES:
        return "-"
    if category == "Cf":  # invisible, such as a zero-width space or a soft hyphen
        return ""
    if category.startswith("Z"):
        return " "
    return plain if category[0] in "PS" and plain.isascii() else character
