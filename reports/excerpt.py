"""Cuts output down to what a reader needs, keeps the difference in view, and says what was cut."""

import re
from itertools import takewhile
from textwrap import dedent
from typing import NamedTuple

from hoarding.reports.document import Location, Span, Step
from hoarding.reports.labels import count
from hoarding.reports.sharpening import sharpen
from hoarding.reports.text import visible

Line = list[Span]

_BLANKS = {" ": "·", "\t": "→", "\n": "↵\n"}
_AMOUNT = re.compile(r"(?<!\d)\$?\d{1,12}(?!\d)")
_UNSEEN = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]")


class Sides(NamedTuple):
    expected: list[Line]
    actual: list[Line]


def sides(step: Step, *, before: int, after: int, width: int, counts_cuts: bool = True) -> Sides:
    """Both sides of a step: the lines around the first mark, each of at most `width` characters of output."""
    # Where only blanks differ, the two sides would look equal unless the blanks are drawn.
    alike = step["wrong"] and _ink(step["expected"]) == _ink(step["actual"])
    wanted = step["expected"]
    if alike and not is_marked(step["actual"]) and _ink([span for span in wanted if span[0] == "wrong"]):
        # All of it was printed, so what is wrong is something else, such as the exit status.
        wanted = [["near" if kind == "wrong" else kind, text] for kind, text in wanted]
    expected, actual = _lines(wanted, alike), _lines(step["actual"], alike)
    if not alike:
        sharpen(expected, actual)
    marks = [_first_mark(expected), _first_mark(actual)]
    fallback = next((mark for mark in marks if mark is not None), len(actual) - 1 if step["wrong"] else 0)
    views = []
    for lines, mark in zip((expected, actual), marks, strict=True):
        centre = max(0, min(fallback, len(lines) - 1)) if mark is None else mark
        kept = _around(lines, centre - before, centre + after + 1, counts_cuts)
        views.append([_narrow(line, width) for line in kept])
    return Sides(*views)


def _first_mark(lines: list[Line]) -> int | None:
    marked = [index for index, line in enumerate(lines) if is_marked(line)]
    return next(
        (index for index in marked if any(kind == "wrong" for kind, _ in lines[index])), next(iter(marked), None)
    )


def is_marked(line: Line) -> bool:
    return any(kind in ("wrong", "near") for kind, _ in line)


def first_wrong(steps: list[Step]) -> int:
    """The index of the first wrong step, or of the last step where none is."""
    return next((index for index, step in enumerate(steps) if step["wrong"]), len(steps) - 1)


def log_lines(text: str, *, head: int, tail: int, width: int) -> list[Line]:
    """The start and end of a log."""
    texts = text.replace("\r\n", "\n").rstrip("\n").split("\n")
    left_out = len(texts) - head - tail
    if left_out > 1:
        texts = texts[:head] + texts[len(texts) - tail :]
    lines = [_narrow([["printed", visible(line)]], width) for line in texts]
    if left_out > 1:
        lines.insert(head, _cut(left_out, "line"))
    return lines


def quote(place: Location, text: str) -> Location:
    """With the student's own lines around it."""
    first = max(place["line"] - 3, 1)
    lines = [line[:400].rstrip().expandtabs(4) for line in text.split("\n")[first - 1 : place["line"] + 3]]
    return {**place, "source": list(enumerate(dedent("\n".join(lines)).split("\n"), first)) if any(lines) else []}


def _ink(spans: list[Span]) -> str:
    return _UNSEEN.sub("", "".join(text for kind, text in spans if kind != "cut"))


def _draw(match: re.Match[str]) -> str:
    return _BLANKS.get(match[0]) or f"\\u{ord(match[0]):04x}"


def _lines(spans: list[Span], draw_blanks: bool) -> list[Line]:
    lines: list[Line] = [[]]
    for kind, raw in spans:
        text = visible(raw)
        if kind == "wrong" and (draw_blanks or not _UNSEEN.sub("", text)):
            text = _UNSEEN.sub(_draw, text)
        if kind == "cut" and lines == [[]] and not text.endswith("\n"):
            text += "\n"  # or it would push the first line out of its columns
        for index, part in enumerate(text.split("\n")):
            if index:
                lines.append([])
            if part:
                lines[-1].append([kind, part])
    return lines if lines[-1] else lines[:-1]


def _cut(number: int, noun: str) -> Line:
    return [["cut", f"{count(number, noun)} cut"]]


def _is_note(line: Line) -> bool:
    return bool(line) and all(kind == "cut" for kind, _ in line)


def _around(lines: list[Line], start: int, stop: int, counts_cuts: bool) -> list[Line]:
    """The notes at either end are kept: they say what was cut earlier, and how the program ended."""
    first = min(sum(1 for _ in takewhile(_is_note, lines)), max(start, 0))
    last = max(len(lines) - sum(1 for _ in takewhile(_is_note, reversed(lines))), stop)
    if not counts_cuts:
        return [*lines[max(start, 0) : stop], *lines[last:]]
    before, after = lines[first : max(start, 0)], lines[stop:last]
    before, after = ([_cut(len(part), "line")] if len(part) > 1 else part for part in (before, after))
    return [*lines[:first], *before, *lines[max(start, 0) : stop], *after, *lines[last:]]


def _narrow(line: Line, width: int) -> Line:
    """At most `width` characters of output, centred on the first mark."""
    length = mark = 0
    for kind, text in reversed(line):
        length += 0 if kind == "cut" else len(text)
        mark = length if kind == "wrong" else mark
    if length <= width:
        return line
    start = max(0, min(length - mark - width // 2, length - width)) if mark else 0
    stop, position = start + width, 0
    for amount in _AMOUNT.finditer(
        "".join(text for kind, text in line if kind != "cut"), max(start - 20, 0), stop + 20
    ):
        start = amount.start() if amount.start() < start < amount.end() else start
        stop = amount.end() if amount.start() < stop < amount.end() else stop
    kept = _cut(start, "character") if start else []
    for kind, text in line:
        if kind == "cut":
            kept.append([kind, text])
            continue
        if part := text[max(start - position, 0) : max(stop - position, 0)]:
            kept.append([kind, part])
        position += len(text)
    return kept + (_cut(length - stop, "character") if length > stop else [])
