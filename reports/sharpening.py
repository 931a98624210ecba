"""Narrows the mark on a whole message down to the words that differ: `$240`'s number, not all of its line."""

import re
from itertools import takewhile
from typing import NamedTuple

from hoarding.reports.document import Span

_WORD = re.compile(r"\w+|\S")
_FEWEST_SHARED = 3
_MOST_LINES = 60
_MOST_WORDS = 2000


class _MarkedSpan(NamedTuple):
    line: list[Span]
    position: int
    words: list[str]


def sharpen(expected: list[list[Span]], actual: list[list[Span]]) -> None:
    """In place. What the two sides share becomes `near`: part of the wrong message, though not wrong itself."""
    unpaired, pairs = _marked(expected), []
    for printed in _marked(actual):
        best = max(unpaired, key=lambda item: _shared(item.words, printed.words), default=None)
        if best and _shared(best.words, printed.words) >= max(
            _FEWEST_SHARED, len(best.words) / 2, len(printed.words) / 2
        ):
            unpaired.remove(best)
            pairs.append((best, printed))
    if all(one.words == other.words for one, other in pairs):
        return
    for one, other in pairs:
        _split(one, _differing(one.words, other.words))
        _split(other, _differing(other.words, one.words))
    # A whole board may be marked on one side for the sake of a single row.
    lines = {tuple(_WORD.findall("".join(text for _, text in line))) for line in actual[: 4 * _MOST_LINES]}
    for item in unpaired:
        if tuple(item.words) in lines:
            _split(item, set())


def _marked(lines: list[list[Span]]) -> list[_MarkedSpan]:
    found = []
    for line in lines:
        positions = [position for position, (kind, _) in enumerate(line) if kind == "wrong"]
        if len(positions) == 1 and len(words := _WORD.findall(line[positions[0]][1])) <= _MOST_WORDS:
            found.append(_MarkedSpan(line, positions[0], words))
        if len(found) == _MOST_LINES:
            break
    return found


def _common(one: list[str], other: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _differing(words: list[str], others: list[str]) -> set[int]:
    if len(words) == len(others):
        return {index for index, word in enumerate(words) if word != others[index]}
    start = _common(words, others)
    return set(range(start, len(words) - _common(words[start:][::-1], others[start:][::-1])))


def _shared(words: list[str], others: list[str]) -> int:
    return len(words) - len(_differing(words, others))


def _split(item: _MarkedSpan, wrong: set[int]) -> None:
    text = item.line[item.position][1]
    spans, done = [], 0
    for index, word in enumerate(_WORD.finditer(text)):
        if index in wrong and index - 1 not in wrong:
            spans.append(["near", text[done : word.start()]])
            done = word.start()
        if index in wrong and index + 1 not in wrong:
            spans.append(["wrong", text[done : word.end()]])
            done = word.end()
    spans.append(["near", text[done:]])
    item.line[item.position : item.position + 1] = [span for span in spans if span[1]]
