"""C and C++ as text: which files are sources, and which parts of one are code."""

import re
from collections.abc import Iterator

SOURCE_SUFFIXES = (".cpp", ".cc", ".cxx", ".c++", ".cp", ".c")
CODE_SUFFIXES = (*SOURCE_SUFFIXES, ".h", ".hpp", ".hh", ".hxx", ".h++", ".tpp", ".ipp", ".inl", ".inc")
CMAKE_LIST = "cmakelists.txt"
"""In lower case."""
LARGEST_OWN_FILE = 256 * 1024
"""A longer source or header is taken for a library that the project carries along, and not for a student's writing."""
_SPLICE = re.compile(r"\\\r?\n")
COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|\bR"([^(\s]{0,16})\(.*?(?:\)\1"|\Z)|"(?:\\.|[^"\\\n])*"?"""
    r"""|\b\d[\w']*|'(?:\\.|[^'\\\n]){1,8}'""",
    re.DOTALL,
)
DIRECTIVE = re.compile(r"\s*#\s*(\w*)\s*(.*)")


def is_source(name: str) -> bool:
    return name.lower().endswith(SOURCE_SUFFIXES)


def is_code(name: str) -> bool:
    """Whether this is a source or a header."""
    return name.lower().endswith(CODE_SUFFIXES)


def is_build_input(name: str) -> bool:
    """Whether this is a source, a header or a file that says how to build, and not an editor's hidden copy of one."""
    name = name.lower()
    return not name.startswith(".") and (
        is_code(name) or name.endswith((".mk", ".cmake", CMAKE_LIST)) or name.startswith(("makefile", "gnumakefile"))
    )


def is_generated(makefile: bytes) -> bool:
    """Whether CMake wrote it. It then works only on the machine where that was."""
    return makefile.startswith(b"# CMAKE generated file")


def sub_in_code(pattern: re.Pattern[str], template: str, source: str) -> str:
    """As `re.sub`, with comments and literals out of the pattern's sight. `{}` in the template is the first group."""
    masked = COMMENT_OR_LITERAL.sub(lambda match: (" " if match[0][0] == "/" else "0") * len(match[0]), source)
    pieces, at = [], 0
    for match in pattern.finditer(masked):
        pieces += [source[at : match.start()], template.format(source[match.start(1) : match.end(1)])]
        at = match.end()
    return "".join(pieces) + source[at:]


def without_comments(source: str, *, keep_strings: bool = False) -> str:
    def blank(match: re.Match[str]) -> str:
        text = match[0]
        if text[0] == "/":
            return " "
        return text if keep_strings or text[0].isdigit() else "0"

    return "\n".join(
        _live_lines(COMMENT_OR_LITERAL.sub(blank, _SPLICE.sub("", source.replace("\r\n", "\n").replace("\r", "\n"))))
    )


def _live_lines(code: str) -> Iterator[str]:
    dead = 0  # how deep inside an `#if 0`
    for line in code.split("\n"):
        directive = DIRECTIVE.match(line)
        word, rest = directive.groups() if directive else ("", "")
        if dead:
            dead += word.startswith("if") - (word == "endif" or (dead == 1 and word in ("else", "elif")))
        elif word == "if" and rest.strip() in ("0", "false"):
            dead = 1
        else:
            yield line
