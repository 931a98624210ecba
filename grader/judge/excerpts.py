"""What a report shows of a game: its steps side by side, and its boards. All of it is bounded in size."""

import re
from collections.abc import Sequence

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import Row
from hoarding.engine.wording import COLUMNS, players_cell
from hoarding.grader.judge.align import by_the_rules
from hoarding.grader.judge.compare import align_rows
from hoarding.grader.judge.describe import step_label
from hoarding.grader.judge.omissions import ExpectedLine, Omission, is_skipped, lines_of, omissions, paired, place_of
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.sites import Site
from hoarding.grader.judge.trace import END, MESSAGE, Mismatch, Trace
from hoarding.reports.document import BoardView, Span, Step
from hoarding.reports.excerpt import MISSING
from hoarding.reports.text import visible

MOST_STEPS = 30
_LINES_BEFORE, _LINES_AFTER, _WIDTH = 25, 25, 240
_FARTHEST_MARK = 60
_INVISIBLES = str.maketrans({" ": "·", "\t": "→", "\r": "␍", "\n": "↵\n"})

_LISTED_IN = {
    "upgrade_options": ("AskUpgrade", "NothingToUpgrade"),
    "sale_options": ("AskSale", "AskForcedSale", "NothingToSell"),
}

Mark = tuple[int, int]


def steps_up_to(
    trace: Trace,
    last: int,
    marks: list[Mark],
    site: Site | None,
    dialect: str,
    count: int,
    mismatch: Mismatch | None = None,
) -> list[Step]:
    """The last `count` steps up to the wrong one, where the output's `marks` and the event at `site` are marked.

    Without a site, the lines that are marked by the rules are those whose wording the `marks` are about.
    """
    steps = [_step(trace, index, dialect) for index in range(max(last + 1 - count, 0), last)]
    return [*steps, {**_step(trace, last, dialect, marks, site, mismatch), "wrong": True}]


def steps_for(mismatch: Mismatch, trace: Trace, dialect: str, count: int) -> list[Step]:
    message, has_ended = mismatch.message, mismatch.fact == END
    marks = [(message.start, message.end)] if message and not has_ended else []
    if message and isinstance(mismatch.event, e.BoardShown) and mismatch.fact not in (END, MESSAGE):
        rows = [line for line in message.lines if line.key == "row"]
        right = set(mismatch.event.rows)
        marks = [
            (line.start, line.end) for line, row in zip(rows, message.facts["rows"], strict=True) if row not in right
        ]
    steps = steps_up_to(trace, mismatch.step, marks, mismatch.site, dialect, count, mismatch)
    result = trace.attempt.result
    if has_ended and result.ending != "exited":
        note = f"crashed with {result.signal}" if result.ending == "crashed" else "stopped by the grader"
        steps[-1]["actual"].append(["cut", note])
    elif trace.wanted_more and mismatch.step == len(trace.steps) - 1:
        steps[-1]["actual"].append(["cut", "from here on it wanted more input than the game has"])
    elif has_ended and not message and trace.attempt.output.strip():
        steps[-1]["actual"].append(["cut", "the output ends here"])
    return steps


def _step(
    trace: Trace,
    index: int,
    dialect: str,
    marks: Sequence[Mark] = (),
    site: Site | None = None,
    mismatch: Mismatch | None = None,
) -> Step:
    """The expected side is by the rules alone, from the state that the program showed at the step's start."""
    happenings, _ = by_the_rules(trace, trace.steps[index])
    events = [event for event, _ in happenings]
    names = _LISTED_IN.get(site.name, (site.name,)) if site else ()
    alike = [number for number, event in enumerate(events) if type(event).__name__ in names]
    at = alike[site.nth] if site and site.nth < len(alike) else None
    shown = [(lines_of(event, dialect), word) for event, word in happenings]
    if events and isinstance(events[-1], q.AskMove) and not shown[-1][1] and at != len(events) - 1:
        shown.pop()  # the next step's menu
    lines = [line for own, _ in shown for line in own]
    left_out = omissions(trace, index, lines)
    wrong = [] if at is None else _wrong_lines(shown[at][0], mismatch)
    if wrong and at is not None and mismatch and is_skipped(mismatch, events[at + 1 :]):
        left_out += [Omission(start, wrong[0]) for start, _ in marks]
        marks = ()
    elif site is None:
        own = [
            (wording, line) for wording, line in paired(trace, index, lines) if (wording.start, wording.end) in marks
        ]
        wrong = [line for _, line in own]
        if own and all(place_of(wording, line, trace) is not None for wording, line in own):
            marks = ()
    expected: list[Span] = []
    for own_lines, word in shown:
        expected += [["wrong" if any(line is one for one in wrong) else "printed", line.text] for line in own_lines]
        expected += [["typed", f"{word}\n"]] if word else []
    actual = _actual(trace, index, marks, left_out)
    label = visible(step_label(trace.steps[index]))
    reach = _FARTHEST_MARK if wrong or marks else 0  # a side without a mark must still show that place
    return Step(label=label, expected=_bounded(expected, reach), actual=_bounded(actual, reach), wrong=False)


def _wrong_lines(lines: list[ExpectedLine], mismatch: Mismatch | None) -> list[ExpectedLine]:
    """Of a board, only the rows that the program does not have: an excerpt is cut around its marks."""
    message = mismatch.message if mismatch else None
    if lines and isinstance(board := lines[0].event, e.BoardShown) and message and message.kind is e.BoardShown:
        printed = set(message.facts["rows"])
        return [line for line, row in zip(lines[1:], board.rows, strict=False) if row not in printed] or lines
    return lines


def _actual(trace: Trace, index: int, marks: Sequence[Mark], left_out: list[Omission]) -> list[Span]:
    messages, output = trace.attempt.messages, trace.attempt.output
    first = trace.steps[index].start.message
    start = messages[first].start if index else 0
    menus = (n for n in range(first + bool(index), len(messages)) if messages[n].kind is q.AskMove and messages[n].firm)
    following = next(menus, len(messages))
    end = messages[following].start if following < len(messages) else len(output)
    end = max([end, *(stop for _, stop in marks)])
    typed = {messages[n].end: word for n, word in trace.steps[index].typed.items()}
    typed = {place + output.startswith(" ", place): word for place, word in typed.items()}
    notes: dict[int, list[Span]] = {}
    for place, line in left_out:
        what = "the board" if line.key == "board-header" else line.text.strip()
        notes.setdefault(min(_line_start(output, place), end), []).append(["cut", f"{MISSING}{what}\n"])
    spans = []
    for place in sorted({*typed, *notes, end, *(edge for mark in marks for edge in mark if edge > start)}):
        if place > start:
            spans.append(["wrong" if any(a <= start < b for a, b in marks) else "printed", output[start:place]])
            start = place
        if place in typed:
            spans.append(["typed", f"{typed[place]}\n"])
        spans += notes.get(place, [])
    return spans


def _line_start(output: str, place: int) -> int:
    """Past the blanks that end a line or a prompt."""
    blanks = re.match(r"[ \t\r]*\n| ?", output[place : place + _WIDTH])
    return place + (blanks.end() if blanks else 0)


def _bounded(spans: list[Span], reach: int = 0) -> list[Span]:
    """The lines around the first marked one, each cut to a width, with a note for whatever is left out."""
    lines: list[list[Span]] = [[]]
    for kind, text in spans:
        for piece in re.findall(r"[^\n]*\n|[^\n]+", text.replace("\r\n", "\n")):
            lines[-1].append([kind, piece])
            if piece.endswith("\n"):
                lines.append([])
    marked = [number for number, line in enumerate(lines) if any(kind == "wrong" for kind, _ in line)]
    centre = (
        marked[0] if marked else max((n for n, line in enumerate(lines) if line and line[0][0] == "cut"), default=0)
    )
    first, last = max(centre - _LINES_BEFORE, 0), max(centre, _LINES_BEFORE) + _LINES_AFTER
    last = max([last, 0 if marked else reach, *(number + 1 for number in marked if number <= centre + _FARTHEST_MARK)])
    kept: list[Span] = [["cut", f"{first:,} lines left out"]] if first else []
    for line in lines[first:last]:
        for position, (kind, text) in enumerate(line):
            for span in _narrowed(kind, text, keeps_end=any(other == "wrong" for other, _ in line[position + 1 :])):
                if kept and kept[-1][0] == span[0] != "cut":
                    kept[-1][1] += span[1]
                else:
                    kept.append(span)
    if any(lines[last:]):
        kept.append(["cut", f"{len(lines) - last:,} more lines left out"])
    return kept


def _narrowed(kind: str, text: str, keeps_end: bool) -> list[Span]:
    if len(text) <= _WIDTH:
        return [[kind, visible(text)]]
    note = ["cut", f"{len(text) - _WIDTH:,} characters left out"]
    if keeps_end:
        return [note, [kind, visible(text[-_WIDTH:])]]
    return [[kind, visible(text[:_WIDTH])], note, *([[kind, "\n"]] if text.endswith("\n") else [])]


def exact_step(attempt: Attempt) -> Step:
    """The two texts around the first character that differs, which is spelled so that it can be seen."""
    expected, actual = attempt.case.expected, attempt.output
    pairs = enumerate(zip(expected, actual, strict=False))
    place = next((place for place, (one, other) in pairs if one != other), min(len(expected), len(actual)))
    start = max(expected.rfind("\n", 0, max(place - 200, 0)) + 1, 0)

    def side(text: str) -> list[Span]:
        char = text[place : place + 1].translate(_INVISIBLES)
        marked = ["wrong", char] if char else ["cut", "the output ends here"]
        return _bounded([["printed", text[start:place]], marked, ["printed", text[place + 1 : place + 400]]])

    line = expected.count("\n", 0, place) + 1
    return Step(label=f"Line {line}", expected=side(expected), actual=side(actual), wrong=True)


def boards_for(mismatch: Mismatch, trace: Trace) -> list[BoardView]:
    """The board before the wrong step, and the program's after it, with the cells marked that come out wrong."""
    step = trace.steps[mismatch.step]
    after = next((event for event, _ in by_the_rules(trace, step)[0] if isinstance(event, e.BoardShown)), None)
    messages = trace.attempt.messages[step.start.message + bool(mismatch.step) :]
    shown = next((message for message in messages if message.kind in (e.BoardShown, q.AskMove)), None)
    boards, marked = [], []
    if after and shown and shown.kind is e.BoardShown and mismatch.fact != END:
        wanted = _table(after.rows)
        actual = _table(align_rows(after.rows, shown.facts["rows"]))
        if wanted != actual:
            marked = _differing_cells(wanted, actual)
            boards = [
                _view("After it, by the rules", wanted, marked),
                _view("After it, in your program", actual, marked),
            ]
    if step.start.state:
        boards.insert(0, _view("Before this step", _table(trace.book.rows(step.start.state)), marked))
    return boards


def _differing_cells(wanted: list[list[str]], actual: list[list[str]]) -> list[list[int]]:
    """deepdiff is slow, so it sees only the boards that a report shows, and only once `==` has failed."""
    from deepdiff import DeepDiff

    changes = DeepDiff(wanted, actual, view="tree", zip_ordered_iterables=True)["values_changed"]
    return sorted(change.path(output_format="list") for change in changes)


def _table(rows: "tuple[Row, ...] | list[Row | None]") -> list[list[str]]:
    cells = [[str(r.number), r.space, r.owner, r.upgrades or "", players_cell(r)] if r else [""] * 5 for r in rows]
    return [[visible(cell[:_WIDTH]) for cell in row] for row in cells]


def _view(caption: str, rows: list[list[str]], marked: list[list[int]]) -> BoardView:
    return BoardView(caption=caption, header=list(COLUMNS), rows=rows, marked=marked)
