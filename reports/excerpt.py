"""Cuts output down to what a reader needs, keeps the difference in view, and says what was cut."""

import re
from itertools import groupby, takewhile
from textwrap import dedent
from typing import NamedTuple

from hoarding.reports.document import Location, Span, Step
from hoarding.reports.labels import count
from hoarding.reports.sharpening import sharpen
from hoarding.reports.text import visible

Line = list[Span]

MISSING = "missing here: "
"""Starts the note that stands in a program's output for a line that it left out."""

_MOST_FURTHER_LINES, _LONGEST_QUOTE = 6, 1000
_BLANKS = {" ": "·", "\t": "→", "\n": "↵\n"}
_AMOUNT = re.compile(r"(?<!\d)\$?\d{1,12}(?!\d)")
_UNSEEN = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]")


class Sides(NamedTuple):
    expected: list[Line]
    actual: list[Line]


def sides(step: Step, *, before: int, after: int, width: int, counts_cuts: bool = True) -> Sides:
    """Both sides of a step: the lines around the first mark, and further marked ones, each of at most `width`."""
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
    if marks[0] is not None and marks[1] is None:
        first = "".join(text for kind, text in expected[marks[0]] if kind != "typed").strip()
        marks[1] = next((n for n, line in enumerate(actual) if ["cut", MISSING + first] in line), None)
    if marks[0] is None and marks[1] is not None:
        marks[0] = _counterpart(actual, marks[1], expected)
    elif marks[0] is not None and marks[1] is None:
        marks[1] = _counterpart(expected, marks[0], actual)
    fallback = next((mark for mark in marks if mark is not None), len(actual) - 1 if step["wrong"] else 0)
    views = []
    for lines, mark in zip((expected, actual), marks, strict=True):
        centre = max(0, min(fallback, len(lines) - 1)) if mark is None else mark
        kept = _around(lines, centre - before, centre + after + 1, counts_cuts)
        views.append([_narrow(line, width) for line in kept])
    return Sides(*views)


def _counterpart(lines: list[Line], mark: int, others: list[Line]) -> int | None:
    """The place on the other side that follows the same line as the mark does. The sides may be cut differently."""
    before = _ink(lines[mark - 1]) if mark else ""
    places = [number + 1 for number, line in enumerate(others) if before and _ink(line) == before]
    return min(places, key=lambda place: abs(place - mark), default=None)


def _first_mark(lines: list[Line]) -> int | None:
    marked = [index for index, line in enumerate(lines) if is_marked(line)]
    return next(
        (index for index in marked if any(kind == "wrong" for kind, _ in lines[index])), next(iter(marked), None)
    )


def is_marked(line: Line) -> bool:
    return any(kind in ("wrong", "near") for kind, _ in line)


def _is_telling(line: Line) -> bool:
    return any(kind == "wrong" or (kind == "cut" and text.startswith(MISSING)) for kind, text in line)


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
    lines = [line.rstrip().expandtabs(4) for line in text.split("\n")[first - 1 : place["line"] + 3]]
    lines = [line[:_LONGEST_QUOTE] + "…" * (len(line) > _LONGEST_QUOTE) for line in lines]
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
    head = sum(1 for _ in takewhile(_is_note, lines))
    tail = sum(1 for _ in takewhile(_is_note, reversed(lines)))
    further = [n for n, line in enumerate(lines) if not start <= n < stop and _is_telling(line)]
    further = further if len(further) <= _MOST_FURTHER_LINES else []
    wanted = {*range(head * counts_cuts), *range(start, stop), *further, *range(len(lines) - tail, len(lines))}
    kept: list[Line] = []
    for is_wanted, run in groupby(range(len(lines)), wanted.__contains__):
        numbers = list(run)
        is_edge = numbers[0] == 0 or numbers[-1] == len(lines) - 1
        if is_wanted or (len(numbers) == 1 and (counts_cuts or not is_edge)):
            kept += [lines[number] for number in numbers]
        elif counts_cuts or not is_edge:
            kept.append(_cut(len(numbers), "line"))
    return kept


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
