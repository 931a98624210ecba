"""The words and numbers that every report shares."""

import re
from collections.abc import Iterable, Sequence

from hoarding.reports.document import Finding, Reference, ScenarioResult, Submission
from hoarding.reports.text import visible

STATUSES = {
    "passed": "Passed",
    "failed": "Failed",
    "crashed": "Crashed",
    "timed_out": "Timed out",
    "flooded": "Printed too much",
    "not_run": "Not run",
    "graded": "Graded",
    "missing": "Nothing handed in",
    "refused": "Upload refused",
    "grader_fault": "Fault in the grader",
}
TREATMENTS = {
    "accepted": "Accepted from students too",
    "set_aside": "A crash, a hang or too unclear to accept, so its scenarios are set aside",
    "not_accepted": "Still asked of students",
}
BUILDS = {
    "ok": "Built",
    "repaired": "Built after repairs",
    "failed": "Did not build",
    "prebuilt": "Already built",
    "by_hand": "Scored by hand",
}
UNGRADED = {
    "missing": "Nothing was handed in, so there is no score.",
    "refused": "The upload was refused, so there is no score.",
    "grader_fault": "The grader failed, through no fault of this submission. There is no score until it is run again.",
}
HIDDEN_FINDING = "Only hidden scenarios show this, so the game is not shown."


def points(amount: float) -> str:
    """An amount to the hundredth, with no needless zeros."""
    return f"{round(amount, 2) + 0.0:.2f}".rstrip("0").rstrip(".")


def score_or_none(score: float | None) -> str:
    return "no score" if score is None else points(score)


def moment(time: str) -> str:
    """An ISO time to the minute, in its own zone."""
    return re.sub(r"T(\d\d:\d\d)[\d:.]*", r" \1 ", time).replace("+00:00", "UTC").rstrip()


def change(lost: float) -> str:
    """Points lost as a signed amount: a bonus has a plus."""
    text = points(abs(lost))
    return text if text == "0" else f"{'-' if lost > 0 else '+'}{text}"


def count(number: float, noun: str) -> str:
    text = f"{number:,}" if isinstance(number, int) else points(number)
    return f"{text} {noun}{'' if text == '1' else 's'}"


def topic_name(topic: str) -> str:
    return topic[:1].upper() + topic[1:].replace("-", " ")


def one_line(text: str) -> str:
    """A name or title that can't pass for several lines of a report."""
    return visible(text).replace("\n", "\\n").replace("\t", " ")


def names(submission: Submission) -> str:
    """Who handed it in, or the id where that is not known."""
    return ", ".join(student["name"] for student in submission["students"] if student["name"]) or submission["id"]


def passed(scenarios: Iterable[ScenarioResult]) -> int:
    return sum(scenario["status"] == "passed" for scenario in scenarios)


def status(scenario: ScenarioResult) -> str:
    return "Not reached" if scenario["behind"] else STATUSES[scenario["status"]]


def tally(scenarios: Sequence[ScenarioResult], noun: str = "") -> str:
    """Such as `3 of 18 passed, 15 not reached`."""
    unreached = sum(bool(scenario["behind"]) for scenario in scenarios)
    total = count(len(scenarios), noun) if noun else len(scenarios)
    return f"{passed(scenarios)} of {total} passed" + (f", {unreached} not reached" if unreached else "")


def credited_unseen(submission: Submission) -> str:
    """A sentence on the points that were given for scenarios that were not reached. It is empty if there are none."""
    if not submission["credited_unseen"]:
        return ""
    topics = [
        f"{topic['topic']} {points(topic['credited_unseen'])}"
        for topic in submission["topics"]
        if topic["credited_unseen"]
    ]
    return one_line(
        f"The score includes {count(submission['credited_unseen'], 'point')} credited unseen, for scenarios that a "
        f"mistake kept from being checked ({', '.join(topics)})."
    )


def is_about_source(finding: Finding) -> bool:
    """Whether it is a broken source rule, whose detail quotes its locations."""
    return finding["id"].startswith("source/")


def paragraphs(detail: str) -> list[tuple[bool, str]]:
    """A finding's detail as `(preformatted, text)` pairs, with the indent of preformatted text taken off."""
    found = []
    for block in detail.split("\n\n"):
        lines = block.strip("\n").split("\n")
        if all(line.startswith("    ") for line in lines):
            found.append((True, "\n".join(line[4:] for line in lines)))
        elif block.strip():
            found.append((False, block.strip()))
    return found


def ledger(submission: Submission) -> list[tuple[str | None, str, float]]:
    """`(finding, reason, points lost)` rows that add up, as printed, to the maximum less the score."""
    if submission["score"] is None:
        return []
    rows = [(item["finding"], item["reason"], round(item["points"], 2)) for item in submission["deductions"]]
    rest = round(round(submission["max_score"], 2) - round(submission["score"], 2) - sum(row[2] for row in rows), 2)
    if rest:
        rows.append((None, "Rounding" if abs(rest) <= 0.01 * len(rows) else "Not itemised", rest))
    return rows


def reference_verdict(reference: Reference) -> str:
    name = f"The marks are calibrated on the reference {one_line(reference['name'])}"
    if not reference["findings"]:
        return f"{name}, which follows the rules in every scenario."
    score = f"{points(reference['score'])} of {points(reference['max_score'])}"
    return f"{name}. By the rules alone it would get {score}: run `hoarding check` on it to see each mistake in full."


def set_aside(reference: Reference) -> str:
    scenarios = count(len(reference["set_aside"]), "scenario")
    return f"Set aside, as the reference fails or misses what is checked ({scenarios}; topics keep their points)"
