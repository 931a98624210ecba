"""Narrows the mark on a whole message down to the words that differ: `$240`'s number, not all of its line."""

import re
from itertools import takewhile
from typing import NamedTuple

from hoarding.reports.document import Span

# The request for a bid is accepted with or without its $, and with "less that" or "less than": neither is marked.
_WORD = re.compile(r"\w+|(?!(?<=at least )\$)\S")
_FEWEST_SHARED = 3
_MOST_LINES = 60
_MOST_WORDS = 2000


class _MarkedSpan(NamedTuple):
    line: list[Span]
    position: int
    words: list[str]


def sharpen(expected: list[list[Span]], actual: list[list[Span]]) -> None:
    """In place. What the two sides share becomes `near`: part of the wrong message, though not wrong itself."""
    wanted, printed = _marked(expected), _marked(actual)
    if wanted and [item.words for item in wanted] == [item.words for item in printed]:
        return  # the right words in the wrong place
    unpaired, wrong = wanted[:], list[tuple[_MarkedSpan, set[int]]]()
    for item in printed:
        best = max(unpaired, key=lambda one: (one.words == item.words, _shared(one.words, item.words)), default=None)
        if best and _is_alike(best.words, item.words):
            unpaired.remove(best)
            wrong += [(best, _differing(best.words, item.words)), (item, _differing(item.words, best.words))]
    if not wrong:
        return
    # A whole board may be marked on one side for the sake of a single row.
    lines = {tuple(_words("".join(text for _, text in line))) for line in actual[: 4 * _MOST_LINES]}
    wrong += [(item, set()) for item in unpaired if tuple(item.words) in lines]
    unmatched = len(wanted) + len(printed) - len(wrong)
    if not unmatched and not any(words for _, words in wrong):
        return  # the right lines in the wrong order
    if unmatched or any(words and not _heads_a_list(item) for item, words in wrong):
        wrong = [(item, set() if _heads_a_list(item) else words) for item, words in wrong]
    for item, words in wrong:
        _split(item, words)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.replace("less that ", "less than "))


def _is_alike(one: list[str], other: list[str]) -> bool:
    return one == other or _shared(one, other) >= max(_FEWEST_SHARED, len(one) / 2, len(other) / 2)


def _heads_a_list(item: _MarkedSpan) -> bool:
    """Such a question has more than one accepted wording, so where its list is wrong, the list is what costs."""
    return item.words[-1:] == ["?"] and not any(word.isdigit() for word in item.words)


def _marked(lines: list[list[Span]]) -> list[_MarkedSpan]:
    found = []
    for line in lines:
        positions = [position for position, (kind, _) in enumerate(line) if kind == "wrong"]
        if len(positions) == 1 and len(words := _words(line[positions[0]][1])) <= _MOST_WORDS:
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
