"""Findings and scenarios as lines of text, for the terminal, JUnit and Gradescope.

A line of a program's output starts with `|`, and a note of ours never does.
"""

import textwrap
import unicodedata
from collections.abc import Callable

from hoarding.reports import excerpt, labels
from hoarding.reports.document import Finding, ScenarioResult, Step, Submission
from hoarding.reports.text import visible

Paint = Callable[[str, str], str]
"""Takes a style's name and a text, and gives the text in that style."""

WIDTH = 100


def unpainted(style: str, text: str) -> str:
    return text


def indent(lines: list[str], by: int = 2) -> list[str]:
    return [" " * by + line if line else line for line in lines]


def prose(text: str) -> list[str]:
    lines: list[str] = []
    for preformatted, paragraph in labels.paragraphs(visible(text)):
        if preformatted:
            lines += indent(paragraph.split("\n"), 4)
            continue
        for line in paragraph.split("\n"):
            lines += textwrap.wrap(line, WIDTH - 4, break_long_words=False, break_on_hyphens=False)
    return lines


def log(text: str, *, lines: int, paint: Paint = unpainted) -> list[str]:
    return _output(excerpt.log_lines(text, head=lines, tail=0, width=2 * WIDTH), "wrong", paint)


def difference(steps: list[Step], *, context: int = 2, paint: Paint = unpainted) -> list[str]:
    """Both sides of the first wrong step, around the first mark."""
    if not steps:
        return []
    step = steps[excerpt.first_wrong(steps)]
    sides = excerpt.sides(step, before=context, after=context // 2, width=120)
    where = paint("faint", f" ({labels.one_line(step['label'])})") if step["label"] else ""
    lines = []
    for heading, style, side in (
        (f"Expected{where}:", "right", sides.expected),
        ("Your program:", "wrong", sides.actual),
    ):
        lines += [heading, *indent(_output(side or [[["cut", "nothing printed"]]], style, paint))]
    return lines


def finding_lines(finding: Finding, submission: Submission, *, context: int = 2, paint: Paint = unpainted) -> list[str]:
    """What stands under a finding's title: the explanation, the first difference, and how to see it again."""
    if finding["hidden"]:
        return [labels.HIDDEN_FINDING]
    shown = [item for item in submission["scenarios"] if item["id"] in finding["scenarios"] and item["steps"]]
    example = finding["example"]
    scenario = next((item for item in shown if not example or item["id"] == example["scenario"]), None)
    lines = prose(finding["detail"])
    if finding["locations"] and not labels.is_about_source(finding):
        places = [f"{place['file']}:{place['line']}, in {place['function']}" for place in finding["locations"]]
        lines += ["Where to look, likeliest first:", *indent([labels.one_line(place) for place in places])]
    if source := example or scenario:
        lines += difference(source["steps"], context=context, paint=paint)
    # The example's own command needs its input files, which only the page offers.
    if scenario and scenario["command"]:
        lines += _command(scenario["command"], paint)
    elif example and example["scenario"]:
        lines.append(f"Scenario: {labels.one_line(example['scenario'])}")
    return lines


def scenario_lines(scenario: ScenarioResult, *, context: int = 2, paint: Paint = unpainted) -> list[str]:
    lines = prose(scenario["note"]) + difference(scenario["steps"], context=context, paint=paint)
    if scenario["stderr"]:
        lines += ["Standard error:", *indent(log(scenario["stderr"], lines=10, paint=paint))]
    return lines + _command(scenario["command"], paint)


def build_lines(submission: Submission, paint: Paint = unpainted) -> list[str]:
    """The build's notes and, if it failed, its first errors."""
    build = submission["build"]
    lines = [line for note in build["notes"] for line in prose(note)]
    if build["status"] == "failed" and (errors := build["errors"] or build["log"]):
        lines += log(errors, lines=30, paint=paint)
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
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _output(lines: list[excerpt.Line], mark_style: str, paint: Paint) -> list[str]:
    """Carets stand under each mark, so that no meaning rests on colour."""
    result = []
    for line in lines:
        text = carets = ""
        notes = [paint("faint", f"({part})") for kind, part in line if kind == "cut"]
        for kind, part in line:
            if kind != "cut":
                pad = len(carets) % 8
                shown = (" " * pad + part).expandtabs()[pad:]
                text += shown if kind in ("printed", "near") else paint(mark_style if kind == "wrong" else kind, shown)
                carets += ("^" if kind == "wrong" else " ") * _columns(shown)
        leading = notes[:1] if line and line[0][0] == "cut" else []
        result += leading
        if text or not notes:
            result.append(f"{paint('faint', '|')} {text}")
        if "^" in carets:
            result.append("  " + paint(mark_style, carets.rstrip()))
        result += notes[len(leading) :]
    return result
