"""How the lines of a game's three files end. Student programs read them with code that minds."""

from collections.abc import Mapping
from typing import NamedTuple

from hoarding.errors import suggest
from hoarding.scenarios.yamlfile import Node

STYLES = ("lf", "lf+final", "crlf", "crlf+final")
"""With `+final` the last line has a line end too."""


class LineEnds(NamedTuple):
    """The style of each file. The defaults are for scenarios and suites that state none, and so must not change."""

    rules: str = "crlf"
    board: str = "crlf+final"
    random: str = "crlf+final"

    def beyond(self, other: "LineEnds") -> dict[str, str]:
        """The styles that `other` lacks, by file."""
        return {file: style for file, style, theirs in zip(self._fields, self, other, strict=True) if style != theirs}


DEFAULT = LineEnds()
USED_BY_THE_COURSE: Mapping[str, tuple[str, ...]] = {
    "rules": ("lf", "crlf"),
    "board": ("crlf", "crlf+final"),
    "random": ("crlf+final", "crlf", "lf+final", "lf"),
}


def read_line_ends(node: Node, base: LineEnds) -> LineEnds:
    """A file that `node` does not name keeps its style in `base`."""
    styles = {}
    for file, entry in node.mapping(LineEnds._fields).items():
        styles[file] = "".join(entry.text().lower().split())
        if styles[file] not in STYLES:
            raise entry.error(f"Unknown line ends {entry.text()!r}.", suggest(styles[file], STYLES))
    return base._replace(**styles)


def in_style(text: str, style: str) -> str:
    """`text` has CRLF, as the engine writes it."""
    end = "\r\n" if style.startswith("crlf") else "\n"
    return text.removesuffix("\r\n").replace("\r\n", end) + (end if text and style.endswith("+final") else "")


def in_words(file: str, style: str) -> str:
    ends, _, final = style.partition("+")
    return f"the {file} file has {ends.upper()} line ends, and {'one' if final else 'none'} after its last line"
