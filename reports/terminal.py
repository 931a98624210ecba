"""A result as text for a log, `diff` or pytest, and the summary that `grade` prints."""

import os
from collections.abc import Sequence
from typing import TextIO

from hoarding.reports import labels, overview, plain
from hoarding.reports.commands import standalone
from hoarding.reports.document import Notice, Reference, Results, Submission
from hoarding.reports.privacy import for_student

EXPLAINED = 5
LISTED = 10

_STYLES = {"bold": "1", "faint": "2", "wrong": "1;31", "right": "1;32", "typed": "36", "warn": "33"}


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def ansi(style: str, text: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style in _STYLES else text


def summary(
    results: Results, submission: Submission, *, colour: bool, verbose: bool = False, notices: Sequence[Notice] = ()
) -> str:
    """A student's findings and score. `verbose` explains every finding and every failed scenario."""
    submission = standalone(for_student(submission), results["suite"])
    paint = ansi if colour else plain.unpainted
    blocks = [
        [
            paint("bold", heading(results, submission)),
            *(line for note in submission["notes"] for line in plain.prose(note)),
        ],
        build_block(submission, paint),
        *_findings(submission, paint, verbose),
        *_scenarios(submission, paint, verbose),
        _landings(submission),
        [paint("warn", line) for notice in notices for line in plain.prose(f"{notice['subject']}: {notice['text']}")],
        _score(submission, paint),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def heading(results: Results, submission: Submission) -> str:
    suite = results["suite"]["title"] or results["suite"]["name"]
    return labels.one_line(labels.names(submission) + (f": {suite}" if suite else ""))


def tally(submission: Submission) -> str:
    scenarios = submission["scenarios"]
    hidden = [scenario for scenario in scenarios if scenario["hidden"]]
    of_hidden = f"; {labels.passed(hidden)} of {len(hidden)} hidden" if hidden else ""
    return f"({labels.tally(scenarios, 'scenario')}{of_hidden})" if scenarios else ""


def build_block(submission: Submission, paint: plain.Paint, width: int = plain.WIDTH - 4) -> list[str]:
    status = submission["build"]["status"]
    lines = plain.build_lines(submission, paint, width)
    if submission["score"] is None or not (lines or status == "failed"):
        return []
    return [paint("wrong" if status == "failed" else "bold", labels.BUILDS[status]), *plain.indent(lines)]


def _findings(submission: Submission, paint: plain.Paint, verbose: bool) -> list[list[str]]:
    blocks, rest = [], []
    for number, finding in enumerate(submission["findings"], 1):
        title = paint("bold", f"{number}. {plain.finding_title(finding)}")
        if verbose or number <= EXPLAINED:
            body = plain.finding_lines(finding, submission, context=20 if verbose else 2, paint=paint)
            blocks.append([title, *plain.indent(body, 3)])
        else:
            rest.append(title)
    return [*blocks, [*rest, paint("faint", "Add --verbose, or see the HTML page, for these in full.")] if rest else []]


def _scenarios(submission: Submission, paint: plain.Paint, verbose: bool) -> list[list[str]]:
    """Without `verbose`, only the first few failures that no finding explains."""
    explained = {id for finding in submission["findings"] for id in finding["scenarios"]}
    failed = [item for item in submission["scenarios"] if item["status"] not in ("passed", "not_run")]
    if not verbose:
        failed = [item for item in failed if not item["hidden"] and item["id"] not in explained][:EXPLAINED]
    return [
        [
            f"{paint('wrong', labels.STATUSES[item['status']])}: {labels.one_line(item['id'])}",
            *plain.indent(plain.scenario_lines(item, paint=paint), 3),
        ]
        for item in failed
    ]


def _landings(submission: Submission) -> list[str]:
    """How strong the evidence is, which matters even at full marks."""
    landings = submission["extra"].get("landings")
    return plain.prose(landings.get("summary", "")) if landings else []


def _score(submission: Submission, paint: plain.Paint) -> list[str]:
    score = submission["score"]
    if score is None:
        return [paint("warn", plain.score_line(submission))]
    line = paint("right" if score >= submission["max_score"] else "bold", plain.score_line(submission))
    line = f"{line}  {tally(submission)}".rstrip()
    return [*plain.ledger_lines(submission), *plain.prose(labels.credited_unseen(submission)), line]


def class_summary(results: Results) -> str:
    """The scores, the commonest findings, and whatever needs the instructor's attention."""
    submissions = results["submissions"]
    ungraded = [
        f"{item['id']}: {labels.STATUSES[item['status']]}. {' '.join(item['notes'][:1])}".rstrip()
        for item in submissions
        if item["score"] is None
    ]
    common = [
        f"{labels.count(len(group.members), 'student')}: {group.finding['title']}"
        for group in overview.groups(submissions)
    ]
    suspects = [
        f"{item.scenario['id']}: {item.failed} of {item.ran}. {'; '.join(item.titles)}"
        for item in overview.suspects(submissions)
    ]
    unseen = [
        f"{item['id']}: {labels.points(item['credited_unseen'])} of {labels.score_or_none(item['score'])}"
        for item in overview.credited_unseen(submissions)
    ]
    changes = [
        f"{item['id']}: {labels.score_or_none(item['before'])} -> {labels.score_or_none(item['after'])}. "
        + "; ".join(item["reasons"])
        for item in results["changes"]
    ]
    similar = [f"{pair['a']} and {pair['b']}: {pair['share']:.0%}" for pair in results["similar"]]
    blocks = [
        reference_summary(results["reference"]),
        _class_scores(results),
        _listing("Commonest findings", common, EXPLAINED),
        _listing("Nearly everyone fails these in the same way; check them against the handout", suspects, EXPLAINED),
        _listing("Points credited unseen, for scenarios that were not reached", unseen, EXPLAINED),
        _listing("Likely copies", similar, EXPLAINED),
        _listing("Without a score", ungraded, LISTED),
        _listing("For your attention", [f"{item['subject']}: {item['text']}" for item in results["notices"]], LISTED),
        _listing("Changed scores", changes, 5 * LISTED),
    ]
    return "\n\n".join(block for block in blocks if block)


def reference_summary(reference: Reference | None) -> str:
    """Every departure of the instructor's solution, and every scenario that it set aside."""
    if reference is None:
        return ""
    lines = plain.prose(labels.reference_verdict(reference))
    for treatment, heading in labels.TREATMENTS.items():
        items = [f"{each['title']} ({each['id']})" for each in reference["findings"] if each["treatment"] == treatment]
        lines += _listing(heading, items, len(items)).splitlines()
    if set_aside := reference["set_aside"]:
        lines += [f"{labels.set_aside(reference)}:", *plain.indent(plain.prose(", ".join(set_aside)))]
    return "\n".join(lines)


def _class_scores(results: Results) -> str:
    total = labels.count(len(results["submissions"]), "submission")
    scores = overview.scores(results["submissions"])
    if scores is None:
        return f"Graded 0 of {total}."
    mean, median, lowest, highest, maximum = map(
        labels.points, (scores.mean, scores.median, scores.lowest, scores.highest, scores.maximum)
    )
    return (
        f"Graded {scores.graded:,} of {total}. "
        f"Out of {maximum}: median {median}, mean {mean}, lowest {lowest}, highest {highest}."
    )


def _listing(heading: str, items: list[str], limit: int) -> str:
    lines = [labels.one_line(item) for item in items[:limit]]
    if len(items) > limit:
        lines.append(f"and {len(items) - limit:,} more, on the class page")
    return "\n".join([f"{heading}:", *plain.indent(lines)]) if items else ""
