"""Finds a program in the body of a message."""

import re
from html.parser import HTMLParser

from hoarding.grader.intake.roots import MAIN
from hoarding.grader.sources import COMMENT_OR_LITERAL

_FENCED = re.compile(r"^ *```[\w+]* *\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL)
_OPENS = re.compile(
    r"\s*(#\s*(include|define|pragma|ifn?def)\b|/\*|//|using\s+namespace\b"
    r"|(typedef|struct|class|enum|const|static|extern|int|void|bool|long|unsigned)\b.*[;({]|(int|void)\s*$|main\s*\()"
)
_TOKENS = re.compile(COMMENT_OR_LITERAL.pattern + "|[{}]", COMMENT_OR_LITERAL.flags)
_AFTERWORD = re.compile(r"^(-- ?$|>(?!>.*;)|On .{5,200} wrote:$|-+ ?Original Message|_{20,}$|From: .*@)", re.MULTILINE)
_SPACES = str.maketrans({"\xa0": " ", "\u200b": None, "\ufeff": None, "\r": None})


def source_in(body: str) -> str | None:
    """The program, without the greeting before it and the signature or quoted message after it."""
    body = body.translate(_SPACES)
    if own := [block for block in _FENCED.findall(body) if _has_main(block)]:
        return str(own[0])
    lines = body.splitlines(keepends=True)
    first = next((index for index, line in enumerate(lines) if _OPENS.match(line)), len(lines))
    if re.search(r"^(-+ ?Original Message|_{20,}$)", "".join(lines[:first]), re.MULTILINE):
        return None  # Outlook quotes an earlier message without marking its lines
    code = "".join(lines[first:])
    main = re.search(r"^[^>\n]*\bmain\s*\(", code, re.MULTILINE)
    if not main:
        return None
    afterword = _AFTERWORD.search(code, main.end())
    code = code[: afterword.start() if afterword else None]
    return _up_to_last_function(code) if _has_main(code) else None


def _has_main(code: str) -> bool:
    return bool(MAIN.search(code.encode(errors="replace"))) and "{" in code


def _up_to_last_function(code: str) -> str:
    """Where the braces don't balance, all is kept: the compiler then says what is wrong."""
    depth, end = 0, 0
    for token in _TOKENS.finditer(code):
        if token[0] == "{":
            depth += 1
        elif token[0] == "}" and depth:
            depth -= 1
            if not depth:
                end = token.end() + code.startswith(";", token.end())
    return code if depth else code[:end] + "\n"


def html_text(html: str) -> str:
    """The text as a mail program shows it."""
    reader = _HtmlText()
    reader.feed(html)
    reader.close()
    return "".join(reader.parts)


class _HtmlText(HTMLParser):
    _BLOCKS = ("p", "div", "pre", "tr", "li", "blockquote")
    _UNSEEN = ("style", "script", "title", "blockquote")

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._unseen = 0
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen += tag in self._UNSEEN
        self._keeps_lines |= tag == "pre" or any("pre" in (value or "") for key, value in attrs if key == "style")
        if tag == "br" or tag in self._BLOCKS:
            self.parts.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = max(0, self._unseen - (tag in self._UNSEEN))
        self._keeps_lines &= tag != "pre"
        if tag in self._BLOCKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.parts.append(data if self._keeps_lines else re.sub(r"\r?\n", " ", data))
