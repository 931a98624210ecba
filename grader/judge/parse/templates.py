"""Recognises the lines of `engine.wording`, word for word but in any spacing, case and punctuation."""

import re
from collections import defaultdict
from typing import NamedTuple

from hoarding.engine.wording import MESSAGES, accepted_templates
from hoarding.grader.judge.parse.text import Line, Text, Value, Vocabulary, squeeze, symbols_before

PLAYER, SPACE, NUMBER = "player", "space", "number"
OLD_HEADER = "old-header"
"""The previous assignment's table has no Upgrades column."""

_TEMPLATES = {key: accepted_templates(key) for key in MESSAGES} | {
    OLD_HEADER: (MESSAGES["board-header"].replace("Upgrades | ", ""),)
}


def slot_kind(operand: str) -> str:
    return PLAYER if operand in ("player", "owner", "leader") else SPACE if operand == "space" else NUMBER


def templates_of(key: str) -> tuple[str, ...]:
    return _TEMPLATES[key]


def put(values: dict[str, Value], operand: str, value: Value) -> None:
    """A message that gives one operand two values is wrong about it, whichever is right."""
    if values.setdefault(operand, value) != value:
        values[operand] = f"{values[operand]} and then {value}"


class _Pattern(NamedTuple):
    """Squeezed words and operands in turn: `words[0]`, `operands[0]`, `words[1]`, ..."""

    key: str
    words: tuple[str, ...]
    operands: tuple[str, ...]


def _index_patterns() -> dict[str, list[_Pattern]]:
    """By their first three letters, or by the kind of operand that they start with."""
    index: dict[str, list[_Pattern]] = defaultdict(list)
    for key, templates in _TEMPLATES.items():
        for pieces in (re.split(r"\{(\w+)\}", template) for template in templates):
            pattern = _Pattern(key, tuple(map(squeeze, pieces[::2])), tuple(pieces[1::2]))
            patterns = index[pattern.words[0][:3] or slot_kind(pattern.operands[0])]
            if pattern not in patterns:
                patterns.append(pattern)
    return dict(index)


_PATTERNS = _index_patterns()


def match_message(text: Text, index: int, vocabulary: Vocabulary) -> tuple[Line, int] | None:
    """The message that starts at this squeezed index, and the index at which it ends."""
    squeezed = text.squeezed
    for pattern in _PATTERNS.get(squeezed[index : index + 3], ()):
        if squeezed.startswith(pattern.words[0], index) and (found := _match(text, index, vocabulary, pattern, 0)):
            return _line(text, pattern, index, *found)
    initials = vocabulary.players.initials
    for kind in (PLAYER, NUMBER):
        if squeezed[index].isdigit() if kind == NUMBER else (squeezed[index] in initials or "" in initials):
            for value, after in _operands(text, index, vocabulary, kind):
                for pattern in _PATTERNS[kind]:
                    if squeezed.startswith(pattern.words[1], after) and (
                        found := _match(text, after, vocabulary, pattern, 1)
                    ):
                        return _line(text, pattern, index, [value, *found[0]], found[1])
    return None


def _operands(text: Text, index: int, vocabulary: Vocabulary, kind: str) -> list[tuple[Value, int]]:
    if kind != NUMBER:
        return list((vocabulary.players if kind == PLAYER else vocabulary.spaces).at(text, index))
    number = text.number(text.places[index])
    return [(number[0], text.index(number[1]))] if number else []


def _match(
    text: Text, index: int, vocabulary: Vocabulary, pattern: _Pattern, at: int
) -> tuple[list[Value], int] | None:
    """Matches on from `words[at]`, which is known to stand at the index."""
    index += len(pattern.words[at])
    if at == len(pattern.operands):
        return [], index
    for value, after in _operands(text, index, vocabulary, slot_kind(pattern.operands[at])):
        if text.squeezed.startswith(pattern.words[at + 1], after) and (
            rest := _match(text, after, vocabulary, pattern, at + 1)
        ):
            return [value, *rest[0]], rest[1]
    return None


def _line(text: Text, pattern: _Pattern, index: int, found: list[Value], end: int) -> tuple[Line, int]:
    line = Line(pattern.key, text.places[index], text.places[end - 1] + 1)
    for operand, value in zip(pattern.operands, found, strict=True):
        put(line.values, operand, value)
    name = found[0] if found and not pattern.words[0] else None
    if isinstance(name, str) and text.raw.startswith(name, max(line.start - symbols_before(name), 0)):
        line.start -= symbols_before(name)
    return line, end
