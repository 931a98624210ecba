"""Finds the lines that a step should have and the program left out, and where in its output they belong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.wording import messages_of, render
from hoarding.grader.judge.trace import MESSAGE, Mismatch, Trace, WordingMismatch


class ExpectedLine(NamedTuple):
    """One line by the rules. `key` is its message's, or `row` or `winner`."""

    event: e.Event
    key: str
    text: str


class Omission(NamedTuple):
    """`place` is an offset in the program's output."""

    place: int
    line: ExpectedLine


def lines_of(event: e.Event, dialect: str) -> list[ExpectedLine]:
    options = len(event.options) if isinstance(event, q.Choice) else 0
    keys = [key for key in messages_of(event) for _ in range(options if key == "option" else 1)]
    rest = "row" if isinstance(event, e.BoardShown) else "winner"
    texts = render(event, dialect).splitlines(keepends=True)
    return [ExpectedLine(event, keys[n] if n < len(keys) else rest, text) for n, text in enumerate(texts)]


def paired(trace: Trace, index: int, lines: Sequence[ExpectedLine]) -> Iterator[tuple[WordingMismatch, ExpectedLine]]:
    """Each wording mismatch of the step with its line by the rules, unless there is doubt which line that is."""
    wordings = trace.steps[index].wording
    for key, times in Counter(wording.key for wording in wordings).items():
        own, found = [line for line in lines if line.key == key], [one for one in wordings if one.key == key]
        if len(own) == times:
            yield from zip(found, own, strict=True)
        elif key == "row":
            for message in trace.attempt.messages[trace.steps[index].start.message : trace.steps[index].reach]:
                rows = dict(zip((line.start for line in message.lines if line.key == key), own, strict=False))
                yield from ((one, rows[one.start]) for one in found if one.start in rows)


def place_of(wording: WordingMismatch, line: ExpectedLine, trace: Trace) -> int | None:
    """Where the line belongs, if it is left out. It is None where some text may be that line in other words."""
    if wording.start == wording.end:
        return wording.start
    messages = trace.attempt.messages
    index = next((n for n, one in enumerate(messages) if (one.start, one.end) == (wording.start, wording.end)), None)
    if index is None or not all(one.kind for one in messages[max(index - 1, 0) : index + 2]):
        return None
    printed, keys = messages[index].lines, messages_of(line.event)
    if not printed or line.key not in keys or any(one.key in (None, line.key) for one in printed):
        return None
    return next((one.start for one in printed if one.key not in keys[: keys.index(line.key)]), wording.end)


def omissions(trace: Trace, index: int, lines: Sequence[ExpectedLine]) -> list[Omission]:
    """Those that are only a matter of wording."""
    step = trace.steps[index]
    places = ((place_of(wording, line, trace), line) for wording, line in paired(trace, index, lines))
    found = [Omission(place, line) for place, line in places if place is not None]
    # A step that goes wrong further on has no wording mismatch for its roll.
    if e.Rolled in trace.hypothesis.unsaid and all(wording.key != "rolled" for wording in step.wording):
        menu = trace.attempt.messages[step.start.message : step.start.message + 1]
        found += [Omission(one.end, line) for line in lines if line.key == "rolled" for one in menu]
    return found


def is_skipped(mismatch: Mismatch, later: Sequence[e.Event]) -> bool:
    """Whether the program passed over the event to one of the `later`, so that what it printed is not itself wrong."""
    kind = mismatch.message.kind if mismatch.message and mismatch.fact == MESSAGE else None
    return kind is not None and any(type(event) is kind for event in later)
