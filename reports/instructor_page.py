"""The instructor's copy of a student's page: the same page, with a way back to the class and the source."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup, escape

from hoarding.reports.document import Submission
from hoarding.reports.html import environment
from hoarding.reports.text import visible

_ERROR_PLACE = re.compile(r"^([^\s:][^:\n]*):(\d+):", re.MULTILINE)


class SourceFile(NamedTuple):
    """`marks` has, for each marked line, the numbers of the findings that point at it."""

    name: str
    numbers: str
    code: Markup
    marks: dict[int, list[int]]


def instructor_page(page: str, submission: Submission, sources: Mapping[str, str | None]) -> str:
    """`page` is the student's page for `submission`. It is added to, as drawing pages is most of a regrade's time.

    A source that is too long to show is None.
    """
    texts = {name: text for name, text in sources.items() if text is not None}
    marks: dict[str, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for number, file, line in _places(submission):
        if name := _own_file(file, sources):
            marks[name][line].add(number)
    names = sorted(texts, key=lambda name: (name not in marks, name))
    files = [_file(index, name, texts[name], marks[name]) for index, name in enumerate(names, 1)]
    values = {"submission": submission, "files": files, "too_long": sorted(sources.keys() - texts.keys())}
    parts = vars(environment().get_template("instructor.html").make_module(values))
    head, _, body = page.partition("<main>")
    body, _, foot = body.rpartition("</main>")
    return f"{head}<main>{parts['top']()}{body}{parts['source']()}</main>{foot}"


def _places(submission: Submission) -> Iterator[tuple[int, str, int]]:
    for number, finding in enumerate(submission["findings"], 1):
        yield from ((number, place["file"], place["line"]) for place in finding["locations"])
        if finding["id"] == "build/failed":
            yield from ((number, file, int(line)) for file, line in _ERROR_PLACE.findall(submission["build"]["errors"]))


def _own_file(file: str, sources: Collection[str]) -> str | None:
    """A compiler names a file from the folder in which it ran. Where two files could be meant, neither is marked."""
    tail = re.sub(r"^(\.\.?/)+", "", file)
    names = [tail] if tail in sources else [name for name in sources if name.endswith(f"/{tail}")]
    return names[0] if len(names) == 1 else None


def _file(index: int, name: str, text: str, marks: Mapping[int, set[int]]) -> SourceFile:
    lines = str(escape(visible(text.removesuffix("\n")))).split("\n")
    shown = {line: sorted(marks[line]) for line in sorted(marks) if 0 < line <= len(lines)}
    for line, numbers in shown.items():
        links = "".join(f'<a href="#finding-{number}">finding {number}</a>' for number in numbers)
        lines[line - 1] = f'<span class="pointed" id="source-{index}-{line}">{lines[line - 1]}{links}</span>'
    return SourceFile(name, "\n".join(map(str, range(1, len(lines) + 1))), Markup("\n".join(lines)), shown)
