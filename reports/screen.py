"""What a student reads at a terminal: the short report of `check`, and a finding in full."""

from collections.abc import Sequence
from typing import NamedTuple

from hoarding.reports import labels, plain, since, terminal
from hoarding.reports.commands import standalone
from hoarding.reports.document import Finding, Notice, Results, Submission
from hoarding.reports.next_step import NO_GAME, NextStep, next_step
from hoarding.reports.privacy import for_student
from hoarding.reports.text import wrap

_MOST_CHANGES = 8


class Console(NamedTuple):
    """How wide a terminal is, and how it shows a style."""

    width: int
    paint: plain.Paint = plain.unpainted

    @property
    def prose(self) -> int:
        return min(self.width, plain.WIDTH)

    def say(self, text: str) -> list[str]:
        return plain.prose(text, self.prose)


def game_of(finding: Finding) -> str:
    """The file from which `hoarding run` plays the finding's example. It is empty where there is none."""
    return finding["example"]["files"].get("game.json", "") if finding["example"] else ""


def check_report(results: Results, console: Console, *, verbose: bool = False, before: Submission | None = None) -> str:
    """It ends with what matters most, so that this is what stays on the screen. `before` is the last like check."""
    submission = for_student(results["submissions"][0])
    findings, step = submission["findings"], next_step(submission)
    numbers = [number for number, finding in enumerate(findings, 1) if finding["cost"] or not finding["waived"]]
    if verbose:
        numbers = list(range(1, len(findings) + 1))
    elif step:
        numbers = []
    else:
        numbers = [number for number in numbers if not findings[number - 1]["hidden"]][:1]
    heading = [console.paint("bold", line) for line in console.say(terminal.heading(results, submission))]
    changes = _changes(before, submission, console) if before else []
    are_many = len(changes) > _MOST_CHANGES  # and would push the first finding off the screen
    blocks = [
        [*heading, *(line for note in submission["notes"] for line in console.say(note))],
        changes if are_many else [],
        terminal.build_block(submission, console.paint, console.prose - 2),
        *(finding_in_full(n, findings[n - 1], submission, console, 4 if verbose else 1) for n in numbers),
        *_failures(submission, console, verbose),
        next_step_lines(step, console) if step else [],
        console.say(submission["extra"].get("landings", {}).get("summary", "")),
        _notices(results["notices"], console),
        console.say(f"Scroll up for the {len(changes)} changes since the last check.") if are_many else changes,
        [*_listing(submission, console), *_score(submission, before, console), *_hint(submission, step, console)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def transcript_report(results: Results, console: Console, *, is_whole: bool) -> str:
    """Every finding in one game. A part of a game gets no score, and the notes that say so come last."""
    submission, paint = standalone(results["submissions"][0], results["suite"]), console.paint
    blocks = []
    for number, finding in enumerate(submission["findings"], 1):
        title = f"{number}. {plain.finding_title(finding) if is_whole else labels.one_line(finding['title'])}"
        body = plain.finding_lines(finding, submission, context=4, paint=paint, width=console.width - 3)
        blocks.append([*(paint("bold", line) for line in wrap(title, console.prose, 3)), *plain.indent(body, 3)])
    blocks.append([line for note in submission["notes"] for line in console.say(note)])
    blocks.append([paint("bold", plain.score_line(submission))] if is_whole else [])
    return "\n\n".join("\n".join(block) for block in blocks if block)


def finding_in_full(number: int, finding: Finding, submission: Submission, console: Console, context: int) -> list[str]:
    paint, width = console.paint, console.width - 3
    title = [paint("bold", line) for line in wrap(f"{number}. {plain.finding_title(finding)}", console.prose, 3)]
    if finding["hidden"]:
        return [*title, *plain.indent(plain.prose(labels.HIDDEN_FINDING, width), 3)]
    body = plain.prose(finding["detail"], console.prose - 3)
    body += [] if labels.is_about_source(finding) else plain.location_lines(finding["locations"], paint, width)
    steps = plain.steps_of(finding, submission)
    body += plain.difference(steps, context=context, paint=paint, width=width, counts_cuts=False)
    if command := f"hoarding run {number}" if game_of(finding) else plain.command_of(finding, submission):
        body.append(f"Run it again: {paint('typed', labels.one_line(command))}")
    return [*title, *plain.indent(body, 3)]


def next_step_lines(step: NextStep, console: Console) -> list[str]:
    paint, scenario = console.paint, step.scenario
    body = plain.prose(f"The simplest scenario for it: {scenario['title']}.", console.prose - 3)
    body += plain.prose(step.lack, console.prose - 3)
    body += plain.difference(scenario["steps"], context=1, paint=paint, width=console.width - 3, counts_cuts=False)
    body.append(f"Run it: {paint('typed', labels.one_line(step.command))}")
    title = [paint("bold", line) for line in wrap(f"Next, work on {step.part}.", console.prose, 3)]
    return [*console.say(step.works), *title, *plain.indent(body, 3)]


def _failures(submission: Submission, console: Console, verbose: bool) -> list[list[str]]:
    """A failure that no finding explains is shown in full. With `verbose`, each of the others gets its command."""
    explained = {id for finding in submission["findings"] for id in finding["scenarios"]}
    ids = {finding["id"] for finding in submission["findings"]}
    failed = [
        one for one in submission["scenarios"] if one["status"] not in ("passed", "not_run") and not one["hidden"]
    ]
    alone = [one for one in failed if one["id"] not in explained and not ids.intersection(one["findings"])]
    blocks = [
        [
            f"{console.paint('wrong', labels.STATUSES[one['status']])}: {labels.one_line(one['id'])}",
            *plain.indent(plain.scenario_lines(one, paint=console.paint, width=console.width - 3), 3),
        ]
        for one in (alone if verbose else alone[:1])
    ]
    rest = [
        labels.one_line(f"{labels.STATUSES[one['status']]}: {one['command'] or one['id']}")
        for one in failed
        if verbose and one not in alone
    ]
    return [*blocks, rest]


def _notices(notices: Sequence[Notice], console: Console) -> list[str]:
    return [console.paint("warn", line) for one in notices for line in console.say(f"{one['subject']}: {one['text']}")]


def _changes(before: Submission, submission: Submission, console: Console) -> list[str]:
    lines = []
    for word, title, amount in since.changes(before, submission):
        end = f" ({amount})" if amount else ""
        title = plain.shortened(labels.one_line(title), console.width - len(f"{word}: {end}"))
        lines.append(f"{console.paint({'Fixed': 'right', 'New': 'wrong'}.get(word, 'warn'), word)}: {title}{end}")
    return lines


def _listing(submission: Submission, console: Console) -> list[str]:
    rows = [
        (f"{number}.", labels.change(one["cost"]), ("Waived: " if one["waived"] else "") + one["title"])
        for number, one in enumerate(submission["findings"], 1)
    ]
    rows += [("", labels.change(lost), reason) for id, reason, lost in labels.ledger(submission) if id is None]
    return [plain.shortened(f"{n:>3} {cost:>6}  {labels.one_line(title)}", console.width) for n, cost, title in rows]


def _score(submission: Submission, before: Submission | None, console: Console) -> list[str]:
    paint, score = console.paint, submission["score"]
    lines = console.say(labels.credited_unseen(submission))
    text = plain.score_line(submission)
    if before and before["score"] != score:
        text += f", was {labels.score_or_none(before['score'])}"
    text, tally = paint("right" if score == submission["max_score"] else "bold", text), terminal.tally(submission)
    return lines + ([f"{text}  {tally}".rstrip()] if len(tally) + 30 <= console.width else [text, *console.say(tally)])


def _hint(submission: Submission, step: NextStep | None, console: Console) -> list[str]:
    """A next step has the last word: the costliest finding is seldom the first thing to write."""
    findings = submission["findings"]
    start = [f"Start with: {console.paint('typed', labels.one_line(step.command))}"] if step else []
    if step and any(finding["id"] == NO_GAME for finding in findings):
        return [*console.say("There are no points until a player moves."), *start]
    hint = "For finding N: hoarding explain N" * (len(findings) > 1)
    if any(map(game_of, findings)):
        hint = "For finding N: hoarding explain N, or hoarding run N"
    return [*(console.paint("faint", line) for line in console.say(hint)), *start]
