"""Makes text fit to show: a student's bytes safe, and a sentence no wider than the terminal."""

import re
import textwrap

from hoarding.textfile import decode_output

# Controls, lone surrogates, and the marks that reorder or break the text around them.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_UNBROKEN = re.compile(r"(?<=[\d)²³]) [-+−×÷=] (?=[$(\d])|(?<=\$) (?=\d)|`[^`]{1,60}`")
_GLUE = "\0"  # `visible` leaves none


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    if 0xDC80 <= code <= 0xDCFF:  # a byte that was not UTF-8
        code -= 0xDC00
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"


def visible(text: str | bytes) -> str:
    """The text with every control character but tab and line feed spelled out: valid in JSON, XML and a terminal."""
    if isinstance(text, bytes):
        text = decode_output(text)
    return _INVISIBLE.sub(_escape, text)


def wrap(text: str, width: int, hanging: int = 0) -> list[str]:
    """A sum such as `$40 ÷ 2 = $20`, or a command in backticks, stays on one line, where it fits on one."""
    glued = _UNBROKEN.sub(lambda part: part[0].replace(" ", _GLUE), text)
    if any(len(word) > width - hanging for word in glued.split()):
        glued = text
    lines = textwrap.wrap(glued, width, subsequent_indent=" " * hanging, break_long_words=False, break_on_hyphens=False)
    return [line.replace(_GLUE, " ") for line in lines]
