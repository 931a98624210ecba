"""Finds the 40 counts in whatever a program printed.

The output is reduced to the whole numbers on each line. A layout is a way to pair those into labels and counts, and
it fits where neighbouring lines label every square exactly once.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from typing import Literal

from hoarding.engine.landings.rules import SQUARES
from hoarding.grader.landings.statistics import Counts

LOOKED_FOR = (
    "The grader looked in standard output for the squares 1 to 40, each with a whole number: side by side in one or "
    "more columns (`1  12`), or as rows of labels above rows of counts; and then for 40 numbers without labels."
)

_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_NUMBER = re.compile(r"((?<![^\s:=|])-)?(\d+)(\.\d+(?:e[-+]\d+)?)?(\s?%(?!\s?[:=]))?")
_PROSE = re.compile(r"(?i)total|sum\b|rounds?\b|players?\b|turns?\b|average|mean|seed|squares|most|least")
_LETTER = re.compile(r"[^\W\d_]")
_CARD_SQUARE = re.compile(r"(?i)(chance|chest) ?#?([123])\b")
_CORNERS = {"go to jail": 31, "free parking": 21, "just visiting": 11, "jail": 11, "go": 1}
_CORNER = re.compile(rf"(?i)\b(?:{'|'.join(_CORNERS)})\b", re.ASCII)
_USUAL_TOTAL = range(300, 700)
_MAX_LINES = 3000
_MAX_NUMBERS = 400
_MAX_GAP = 2
_LABELS = [frozenset(range(*span)) for span in ((1, SQUARES + 1), (0, SQUARES), (1, SQUARES))]


@dataclass(frozen=True)
class CountTable:
    counts: Counts
    """In the order of the labels. A table that stops at square 39 gets a 0 for square 40."""
    labelled: bool = True
    misnumbered: bool = False
    """The labels run from 0 to 39, or from 1 to 39."""


@dataclass(frozen=True)
class _NumberLine:
    numbers: list[int]
    text: str


_View = Literal["plain", "decimals", "corners"]
"""What else counts as a whole number: nothing, `12.00`, or a corner's name."""
_Pairs = list[tuple[int, int]]
_Pairing = Callable[[Sequence[_NumberLine], int], _Pairs]
_Layout = Callable[[Sequence[_NumberLine]], Iterator[tuple[int, CountTable]]]
"""Gives each table in some lines, last first, with a rank: the index of its last line, less if it is untidy."""


class TableReader:
    """Reads one program's runs. The layout that fitted the first is tried first on the rest."""

    def __init__(self) -> None:
        self._known: tuple[_Layout, _View, int, int] | None = None

    def read(self, output: str) -> CountTable | None:
        output = _without_card_numbers(output)
        if self._known:
            layout, view, depth, skipped = self._known
            for tail in (depth, _MAX_LINES):
                for place, (_, table) in enumerate(layout(_lines(output, tail, view))):
                    if place == skipped:
                        return table
        tidy = _labelled_layouts()
        return (
            self._best(output, tidy, "plain")
            or self._best(output, tidy, "decimals")
            or self._best(output, _loose_layouts(), "plain")
            or self._best(output, tidy, "corners")
            or self._best(output, [_unlabelled], "plain")
            or self._best(output, [_unlabelled], "decimals")
        )

    def _best(self, output: str, layouts: Sequence[_Layout], view: _View) -> CountTable | None:
        lines = _lines(output, _MAX_LINES, view)
        found = [
            (_merit(table, rank), layout, skipped, table)
            for layout in layouts
            for skipped, (rank, table) in zip(range(8), layout(lines), strict=False)
            if sorted(table.counts) not in (sorted(_LABELS[0]), sorted(_LABELS[1]))  # ranks or indexes
        ]
        if not found:
            return None
        _, layout, skipped, table = max(found, key=lambda entry: entry[0])
        self._known = self._known or (layout, view, 100 * (skipped + 1), skipped)
        return table


def _merit(table: CountTable, rank: int) -> tuple[bool, bool, bool, int, int]:
    """Percentages, one player's share and running tables lose to the last table with a game's worth of landings."""
    total = sum(table.counts)
    is_ordered = list(table.counts) in (sorted(table.counts), sorted(table.counts, reverse=True))
    return not is_ordered, total in _USUAL_TOTAL, not table.misnumbered, rank, total


def _without_card_numbers(output: str) -> str:
    """The digit in `Chance 2` is part of the name where `Chance 1` and `Chance 3` are there too."""
    end = output[-100 * _MAX_LINES :].lower()
    if "chance" not in end and "chest" not in end:
        return output
    seen = set(_CARD_SQUARE.findall(end))
    numbered = {name for name, _ in seen if all((name, digit) in seen for digit in "123")}
    return _CARD_SQUARE.sub(lambda match: match[1] if match[1].lower() in numbered else match[0], output)


def _lines(output: str, limit: int, view: _View) -> list[_NumberLine]:
    """The last lines that hold a number. Percentages never count."""
    lines: list[_NumberLine] = []
    for text in reversed(output.rsplit("\n", 4 * limit)):
        if "\x1b" in text:
            text = _ESCAPE.sub("", text)
        if view == "corners":
            text = _CORNER.sub(lambda match: str(_CORNERS[match[0].lower()]), text)
        numbers = [
            int(sign + digits[:15])
            for sign, digits, fraction, percent in _NUMBER.findall(text[-20 * _MAX_NUMBERS :])
            if not percent and (not fraction or (view == "decimals" and not fraction.strip(".0")))
        ]
        if numbers:
            lines.append(_NumberLine(numbers[-_MAX_NUMBERS:], text))
            if len(lines) == limit:
                break
    return lines[::-1]


def _labelled_layouts() -> list[_Layout]:
    pairings: list[tuple[_Pairing, int]] = [(partial(_one_a_line, 1), 1), (partial(_one_a_line, -1), 1)]
    pairings += [
        (partial(_side_by_side, width, label, count), 1)
        for width in range(2, 8)
        for label in range(min(width, 3))
        for count in range(width)
        if count != label
    ]
    pairings += [(partial(_labels_above, below), stride) for stride in range(2, 8) for below in range(1, stride)]
    layouts: list[_Layout] = [partial(_gather, pairing, stride) for pairing, stride in pairings]
    layouts += [partial(_gather, _ranged_row, 1), _headed_rows]
    return layouts + [partial(_running_on, width) for width in (2, 3)]


def _loose_layouts() -> list[_Layout]:
    """For rows with a heading, a total or a note that holds numbers, and for counts above their labels."""
    pairings: list[tuple[_Pairing, int]] = [
        (partial(_some_columns, skipped, columns, width), 1)
        for skipped in (0, 1)
        for columns in (2, 3, 4, 5, 8, 10)
        for width in (2, 3, 4)
    ]
    pairings += [(partial(_run_of_labels, below), stride) for stride in (2, 3, 4) for below in (*range(1, stride), -1)]
    return [partial(_gather, pairing, stride) for pairing, stride in pairings]


def _some_columns(skipped: int, columns: int, width: int, lines: Sequence[_NumberLine], at: int) -> _Pairs:
    numbers = lines[at].numbers[skipped : skipped + columns * width]
    return list(zip(numbers[::width], numbers[1::width], strict=False))


def _run_of_labels(below: int, lines: Sequence[_NumberLine], at: int) -> _Pairs:
    """`Side 2: 11 12 ...`, with counts that may have such a heading too, or end with their total."""
    labels = lines[at].numbers
    counts = lines[at + below].numbers if 0 <= at + below < len(lines) else []
    if len(labels) > 1 and labels[1] != labels[0] + 1:
        labels = labels[1:]
    if len(counts) > len(labels) and counts[-1] in (sum(counts[:-1]), sum(counts[1:-1])):
        counts = counts[:-1]
    fits = labels == list(range(labels[0], labels[0] + len(labels))) and len(counts) - len(labels) in (0, 1)
    return list(zip(labels, counts[-len(labels) :], strict=True)) if fits else []


def _one_a_line(count: int, lines: Sequence[_NumberLine], at: int) -> _Pairs:
    numbers = lines[at].numbers
    return [(numbers[0], numbers[count])] if len(numbers) > 1 else []


def _side_by_side(width: int, label: int, count: int, lines: Sequence[_NumberLine], at: int) -> _Pairs:
    numbers = lines[at].numbers
    return [] if len(numbers) % width else list(zip(numbers[label::width], numbers[count::width], strict=True))


def _labels_above(below: int, lines: Sequence[_NumberLine], at: int) -> _Pairs:
    labels, counts = lines[at].numbers, lines[at + below].numbers if at + below < len(lines) else []
    return list(zip(labels, counts, strict=True)) if len(labels) == len(counts) else []


def _ranged_row(lines: Sequence[_NumberLine], at: int) -> _Pairs:
    """`1-10: 12 9 ...`"""
    first, *rest = lines[at].numbers
    return list(enumerate(rest[1:], first)) if len(rest) > 2 and rest[0] - first == len(rest) - 2 else []


def _gather(pairing: _Pairing, stride: int, lines: Sequence[_NumberLine]) -> Iterator[tuple[int, CountTable]]:
    @cache
    def squares_on(at: int) -> dict[int, int]:
        pairs = pairing(lines, at)
        fits = len(dict(pairs)) == len(pairs) and all(0 <= label <= SQUARES for label, _ in pairs)
        return dict(pairs) if fits else {}

    def untidiness(rows: list[int]) -> int:
        labels = [min(squares_on(at)) for at in rows]
        in_order = labels == sorted(labels, reverse=True)
        return 0 if in_order else len({"".join(_LETTER.findall(lines[at].text)) for at in rows})

    end = len(lines) - 1
    while end >= 0:
        table, rows = _ending_at(end, stride, squares_on)
        if table:
            if untidiness(rows):  # closing lines such as "Player 1 ended on 17" may have stood in for the first rows
                others = [_ending_at(at, stride, squares_on) for at in rows]
                whole = [(other, used) for other, used in others if other and other.misnumbered <= table.misnumbered]
                table, rows = min(whole, key=lambda entry: untidiness(entry[1]))
            yield rows[0] - _MAX_LINES * bool(untidiness(rows)), table
            end = rows[-1]
        end -= 1


def _ending_at(
    end: int, stride: int, squares_on: Callable[[int], dict[int, int]]
) -> tuple[CountTable | None, list[int]]:
    """The table whose last line is `end`, and its lines, last first."""
    counts: dict[int, int] = {}
    rows: list[int] = []
    for at in range(end, -1, -stride) if squares_on(end) else ():
        squares = squares_on(at)
        if rows and (rows[-1] - at > (_MAX_GAP + 1) * stride or not counts.keys().isdisjoint(squares)):
            break
        if squares:
            counts.update(squares)
            rows.append(at)
        if len(counts) >= SQUARES and any(counts.keys() >= labels for labels in _LABELS[:2]):
            break
    return _table(counts), rows


def _table(counts: dict[int, int]) -> CountTable | None:
    if len(counts) < SQUARES - 1:
        return None
    for labels in _LABELS:
        if counts.keys() >= labels:
            found = [counts[label] for label in sorted(labels)]
            if max(found) <= 0:  # the dash in `7 -12` is no sign
                found = [-count for count in found]
            return CountTable((*found, 0)[:SQUARES], misnumbered=labels is not _LABELS[0])
    return None


def _headed_rows(lines: Sequence[_NumberLine]) -> Iterator[tuple[int, CountTable]]:
    """A grid whose rows start with their first square, or with what to add to the column's heading."""
    for end in reversed(range(len(lines))):
        width = len(lines[end].numbers) - 1
        if width >= 4 and SQUARES % width == 0:
            rows = [line.numbers for line in lines[max(end + 1 - SQUARES // width, 0) : end + 1]]
            heads = [row[0] for row in rows if len(row) == width + 1]
            if heads in (list(range(0, SQUARES, width)), list(range(1, SQUARES + 1, width))):
                yield end, CountTable(tuple(count for row in rows for count in row[1:]))


def _running_on(width: int, lines: Sequence[_NumberLine]) -> Iterator[tuple[int, CountTable]]:
    """Labels and counts in turn, with no regard for lines."""
    numbers = [number for line in lines for number in line.numbers]
    labels = sorted(_LABELS[0])
    for start in reversed(range(len(numbers) - (SQUARES - 1) * width - 1)):
        if numbers[start] == 1 and numbers[start : start + SQUARES * width : width] == labels:
            yield -_MAX_LINES - 1, CountTable(tuple(numbers[start + 1 : start + SQUARES * width : width]))


def _unlabelled(lines: Sequence[_NumberLine]) -> Iterator[tuple[int, CountTable]]:
    """Forty numbers on neighbouring lines: bare, or beside words such as the squares' names."""
    blocks = [[line.numbers for line in block] for _, block in groupby(lines, _kind_of_line)]
    blocks += [[line.numbers] for line in lines if len(line.numbers) == SQUARES]
    for place, block in reversed(list(enumerate(blocks))):
        counts = tuple(number for numbers in block for number in numbers)
        if len(counts) == SQUARES:
            yield place, CountTable(counts, labelled=False)


def _kind_of_line(line: _NumberLine) -> tuple[bool, bool]:
    return bool(_LETTER.search(line.text)), bool(_PROSE.search(line.text))
