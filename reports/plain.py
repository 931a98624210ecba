"""Findings and scenarios as lines of text, for the terminal, JUnit and Gradescope.

A line of a program's output starts with `|`, and a note of ours never does.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import accumulate, chain, groupby

from hoarding.reports import excerpt, labels
from hoarding.reports.document import Finding, Location, ScenarioResult, Step, Submission
from hoarding.reports.text import visible, wrap

Paint = Callable[[str, str], str]
"""Takes a style's name and a text, and gives the text in that style."""

WIDTH = 100
_GAPS = re.compile(r"(?<=[,|]) (?=\[)"), re.compile(r"(?<!\$) ")
_ANY_WIDTH = _WHOLE = 10_000
_Cell = tuple[str, str]


def unpainted(style: str, text: str) -> str:
    return text


def indent(lines: list[str], by: int = 2) -> list[str]:
    return [" " * by + line if line else line for line in lines]


def prose(text: str, width: int = WIDTH - 4) -> list[str]:
    lines: list[str] = []
    for preformatted, paragraph in labels.paragraphs(visible(text)):
        for line in paragraph.split("\n"):
            lines += (wrap(f"    {line}", width, 8) or [""]) if preformatted else wrap(line, width)
    return lines


def log(text: str, *, lines: int, paint: Paint = unpainted, width: int = _ANY_WIDTH) -> list[str]:
    kept = excerpt.log_lines(text, head=lines, tail=0, width=4 * WIDTH)
    return output(kept, "wrong", paint, width, is_padded=True)


def difference(
    steps: list[Step], *, context: int = 2, paint: Paint = unpainted, width: int = _ANY_WIDTH, counts_cuts: bool = True
) -> list[str]:
    """Both sides of the first wrong step, around the first mark."""
    if not steps:
        return []
    step = steps[excerpt.first_wrong(steps)]
    sides = excerpt.sides(step, before=context, after=(context + 1) // 2, width=120, counts_cuts=counts_cuts)
    where = paint("faint", f" ({labels.one_line(step['label'])})") if step["label"] else ""
    lines, is_padded = [], _has_room([*sides.expected, *sides.actual], width - 2)
    for heading, style, side in (
        (f"Expected{where}:", "right", sides.expected),
        ("Your program:", "wrong", sides.actual),
    ):
        shown = output(side or [[["cut", "nothing printed"]]], style, paint, width - 2, is_padded=is_padded)
        lines += [heading, *indent(shown)]
    return lines


def game_lines(steps: list[Step], *, paint: Paint, width: int) -> list[str]:
    """All that a program printed, with the answers in place. If a step is wrong, what was expected there follows."""
    actual, expected = list[excerpt.Line](), None
    for step in steps:
        actual += excerpt.sides(step, before=_WHOLE, after=3 if step["wrong"] else _WHOLE, width=240).actual
        if step["wrong"]:
            expected = excerpt.sides(step, before=2, after=3, width=240, counts_cuts=False).expected
            break
    is_padded = _has_room([*actual, *(expected or [])], width)
    lines = output(actual, "wrong", paint, width, is_padded=is_padded)
    if expected is not None:
        lines += ["", "Expected there:", *output(expected, "right", paint, width, is_padded=is_padded)]
    return lines


def finding_lines(
    finding: Finding, submission: Submission, *, context: int = 2, paint: Paint = unpainted, width: int = _ANY_WIDTH
) -> list[str]:
    """What stands under a finding's title: the explanation, the first difference, and how to see it again."""
    if finding["hidden"]:
        return [labels.HIDDEN_FINDING]
    lines = prose(finding["detail"], min(width, WIDTH - 4))
    lines += [] if labels.is_about_source(finding) else location_lines(finding["locations"], paint, width)
    lines += difference(steps_of(finding, submission), context=context, paint=paint, width=width)
    return lines + _command(command_of(finding, submission), paint)


def _failed_in(finding: Finding, submission: Submission) -> list[ScenarioResult]:
    """The scenarios that show it, with that of its example first."""
    shown = [item for item in submission["scenarios"] if item["id"] in finding["scenarios"] and item["steps"]]
    return sorted(shown, key=lambda item: not finding["example"] or item["id"] != finding["example"]["scenario"])


def steps_of(finding: Finding, submission: Submission) -> list[Step]:
    source = finding["example"] or next(iter(_failed_in(finding, submission)), None)
    return source["steps"] if source else []


def command_of(finding: Finding, submission: Submission) -> str:
    """One that needs no earlier check. In earlier releases' results, an example's own needs its files."""
    commands = [item["command"] for item in _failed_in(finding, submission)]
    if finding["example"] and finding["example"]["command"].startswith("hoarding "):
        commands.append(finding["example"]["command"])
    return next(filter(None, commands), "")


def location_lines(locations: list[Location], paint: Paint = unpainted, width: int = _ANY_WIDTH) -> list[str]:
    lines = []
    for place in locations:
        lines += wrap(labels.one_line(f"{place['file']}:{place['line']}, in {place['function']}"), width - 2, 2)
        for number, text in place.get("source", []):
            margin, style = (f"> {number:4}  ", "bold") if number == place["line"] else (f"  {number:4}  ", "faint")
            for row in _rows(_cells([["printed", visible(text)]]), width - 2 - len(margin)):
                lines.append(paint(style, margin + _text_of(row)))
                margin = "+  ".rjust(len(margin))
    return ["Where to look, likeliest first:", *indent(lines)] if lines else []


def scenario_lines(
    scenario: ScenarioResult, *, context: int = 2, paint: Paint = unpainted, width: int = _ANY_WIDTH
) -> list[str]:
    lines = prose(scenario["note"], min(width, WIDTH - 4))
    lines += difference(scenario["steps"], context=context, paint=paint, width=width)
    if scenario["stderr"]:
        lines += ["Standard error:", *indent(log(scenario["stderr"], lines=10, paint=paint, width=width - 2))]
    return lines + _command(scenario["command"], paint)


def build_lines(submission: Submission, paint: Paint = unpainted, width: int = WIDTH - 4) -> list[str]:
    """The build's notes and, if it failed, its first errors."""
    build = submission["build"]
    lines = [line for note in build["notes"] for line in prose(note, width)]
    if build["status"] == "failed" and (errors := build["errors"] or build["log"]):
        lines += log(errors, lines=30, paint=paint, width=width)
    return lines


def finding_title(finding: Finding) -> str:
    cost = finding["cost"] and labels.change(finding["cost"])
    if finding["waived"]:
        cost = f"waived, but {cost} for what it hid" if cost else "waived"
    about = ", ".join(part for part in (finding["topic"], cost) if part)
    return labels.one_line(finding["title"] + (f" ({about})" if about else ""))


def ledger_lines(submission: Submission) -> list[str]:
    return [f"{labels.change(lost):>7}  {labels.one_line(reason)}" for _, reason, lost in labels.ledger(submission)]


def score_line(submission: Submission) -> str:
    if submission["score"] is None:
        return labels.UNGRADED.get(submission["status"], "There is no score.")
    return f"Score: {labels.points(submission['score'])} / {labels.points(submission['max_score'])}"


def _command(command: str, paint: Paint) -> list[str]:
    lines = [paint("typed", line) for line in visible(command).splitlines()]
    if len(lines) == 1:
        return [f"Run it again: {lines[0]}"]
    return ["Run it again:", *indent(lines)] if lines else []


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def shortened(text: str, width: int) -> str:
    """Cut between words, so that no amount is shown in part."""
    if _columns(text) <= width:
        return text
    end = max(end for end in range(max(min(len(text), width), 1)) if not end or _columns(text[:end]) < width)
    return text[: space if (space := text.rfind(" ", 0, end + 1)) > end // 2 else end] + "…"


def _has_room(lines: list[excerpt.Line], width: int) -> bool:
    """Whether boards can keep their padding: their players may go on to another row, but their columns may not.

    It is decided once for all that is shown together, or padding would look like a difference.
    """
    texts = (_GAPS[0].split(_text_of(_cells(line)))[0].rstrip() for line in lines)
    return not any("  " in text and _columns(text) > width - 3 for text in texts)


def output(lines: list[excerpt.Line], mark_style: str, paint: Paint, width: int, *, is_padded: bool) -> list[str]:
    """Carets stand under each mark, so that no meaning rests on colour. A line that is too long goes on after `|+`."""
    result: list[str] = []
    all_cells = [_cells(line) for line in lines]
    if not is_padded:
        all_cells = [_unpadded(cells) for cells in all_cells]
    for line, cells in zip(lines, all_cells, strict=True):
        notes = [_note(part, paint, width) for kind, part in line if kind == "cut"]
        leading = notes[:1] if line and line[0][0] == "cut" else []
        result += chain(*leading)
        for number, row in enumerate(_rows(cells, width - 3) if cells or not notes else ()):
            margin, text, carets = "|+" if number else "|", "", ""
            for kind, run in groupby(row, key=lambda cell: cell[0]):
                shown = "".join(character for _, character in run)
                text += shown if kind in ("printed", "near") else paint(mark_style if kind == "wrong" else kind, shown)
                carets += ("^" if kind == "wrong" else " ") * _columns(shown)
            result.append(f"{paint('faint', margin)} {text}")
            if "^" in carets:
                result.append(" " * (len(margin) + 1) + paint(mark_style, carets.rstrip()))
        result += chain(*notes[len(leading) :])
    return result


def _note(text: str, paint: Paint, width: int) -> list[str]:
    style = "wrong" if text.startswith(excerpt.MISSING) else "faint"
    return [paint(style, row) for row in wrap(f"({text})", width, 1)]


def _cells(line: excerpt.Line) -> list[_Cell]:
    """Each character with its kind, and tabs as spaces."""
    cells: list[_Cell] = []
    for kind, part in line:
        if kind != "cut":
            pad = len(cells) % 8
            cells += [(kind, character) for character in (" " * pad + part).expandtabs()[pad:]]
    return cells


def _text_of(cells: list[_Cell]) -> str:
    return "".join(character for _, character in cells)


def _unpadded(cells: list[_Cell]) -> list[_Cell]:
    text = _text_of(cells)
    return [cell for place, cell in enumerate(cells) if text[place : place + 2] != "  "]


def _rows(cells: list[_Cell], width: int) -> list[list[_Cell]]:
    """A line that is too long is broken between players, or else between words."""
    if _columns(text := _text_of(cells)) > width:
        cells = cells[: len(text.rstrip())]
    rows = []
    while _columns(text := _text_of(cells)) > width:
        end = max(1, sum(used <= width for used in accumulate(map(_columns, text))))
        breaks = (found for gap in _GAPS for found in [*gap.finditer(text, 1, end + 2)][::-1] if found.start() <= end)
        found = next(breaks, None)
        rows.append(cells[: found.start() if found else end])
        cells = cells[found.end() if found else end :]
    return [*rows, cells]
