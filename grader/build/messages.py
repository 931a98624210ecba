"""Reads a build's log."""

import posixpath
import re
from collections.abc import Mapping

from hoarding.reports.text import visible

_COMPILE_ERROR = re.compile(r"^(?P<file>[^\s:][^:\n]*):(?P<line>\d+):(?:\d+:)? (?:fatal )?error: .*", re.M)
_OTHER_ERROR = re.compile(
    r"^.*(?:undefined reference|multiple definition|Undefined symbols|duplicate symbol|error: |\*\*\* |not found).*",
    re.M,
)
_IN_OWN_CODE = re.compile(r"^([^\s:/][^:\n]*):(\d+):\d+: +required from here", re.M)
_FIRST_ERRORS, _LONGEST_LINE, _LOG_HEAD, _LOG_TAIL = 5, 300, 12_000, 4_000


def error_lines(log: str) -> list[str]:
    return [match[0] for match in _COMPILE_ERROR.finditer(_cut_lines(log))]


def first_errors(log: str, texts: dict[str, str]) -> str:
    """The first few errors, each with its line of source."""
    log = _cut_lines(log)
    errors = {}
    for match in list(_COMPILE_ERROR.finditer(log))[:200]:
        file, line = own_file(match["file"], texts), int(match["line"])
        shown = match[0]
        if file not in texts and (callers := _IN_OWN_CODE.findall(log, 0, match.start())):
            file, line = own_file(callers[-1][0], texts), int(callers[-1][1])
            shown = f"{file}:{line}: leads to {shown}"
        source = source_line(texts, file, line)
        errors[match[0]] = f"{shown}\n{line:5} | {source}" if source else shown
    found = list(errors.values()) or list(dict.fromkeys(_OTHER_ERROR.findall(log)))
    more = ["(The build log has more.)"] if len(found) > _FIRST_ERRORS else []
    return visible("\n".join([*found[:_FIRST_ERRORS], *more]))


def own_file(path: str, texts: Mapping[str, str]) -> str:
    """The project's name for a file that the compiler named from some folder of it; else the path itself."""
    tail = re.sub(r"^(\.\./)+", "", posixpath.normpath(re.sub(r"^/\S*?/project/", "", path)))
    return min((name for name in texts if f"/{name}".endswith(f"/{tail}")), key=len, default=path)


def source_line(texts: Mapping[str, str], file: str, line: int) -> str:
    lines = texts.get(file, "").split("\n")
    return lines[line - 1].rstrip()[:_LONGEST_LINE] if 0 < line <= len(lines) else ""


def shorten(log: str) -> str:
    if (cut := len(log) - _LOG_HEAD - _LOG_TAIL) > 0:
        log = f"{log[:_LOG_HEAD]}\n[{cut:,} characters of the log were cut here]\n{log[-_LOG_TAIL:]}"
    # Names of temporary objects differ from one build to the next.
    return visible(re.sub(r"\.\./tmp/[\w-]+\.o\b", "(object)", log))


def _cut_lines(log: str) -> str:
    return "\n".join(
        line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]} [...]" for line in log.split("\n")
    )
