"""What a class's results say as a whole. Slim submissions are enough for all of it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hoarding.reports.document import Finding, ScenarioResult, Submission

BINS = 10
SUSPECT_SHARE = 0.8
SUSPECT_MINIMUM = 3
STATUSES = ("To look at", "Can be signed", "No score", "Did not build", "Patched", "Adjusted", "Late")


class Scores(NamedTuple):
    graded: int
    maximum: float
    mean: float
    median: float
    lowest: float
    highest: float
    full_marks: int
    bins: list[int]


class Group(NamedTuple):
    """The submissions that share a finding."""

    finding: Finding
    members: list[Submission]
    mean_cost: float


class SuspectScenario(NamedTuple):
    """A scenario that nearly everyone fails in the same way."""

    scenario: ScenarioResult
    failed: int
    ran: int
    titles: list[str]


def scores(submissions: Sequence[Submission]) -> Scores | None:
    """None where nobody has a score."""
    values = sorted(item["score"] for item in submissions if item["score"] is not None)
    if not values:
        return None
    maximum = max(item["max_score"] for item in submissions)
    bins = [0] * BINS
    for value in values:
        index = int(round(value * BINS / maximum, 9)) if maximum > 0 else 0
        bins[max(0, min(index, BINS - 1))] += 1
    median = (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2
    full_marks = sum(value >= maximum for value in values)
    return Scores(len(values), maximum, sum(values) / len(values), median, values[0], values[-1], full_marks, bins)


def topics(submissions: Sequence[Submission]) -> dict[str, tuple[float, float]]:
    """Each topic's mean points and its maximum, in the suite's order."""
    earned: dict[str, list[float]] = defaultdict(list)
    maximum = {}
    for submission in submissions:
        for topic in submission["topics"] if submission["score"] is not None else ():
            earned[topic["topic"]].append(topic["points"])
            maximum[topic["topic"]] = topic["max_points"]
    return {name: (sum(values) / len(values), maximum[name]) for name, values in earned.items()}


def sections(submission: Submission) -> list[str]:
    return sorted({name for student in submission["students"] for name in student.get("sections", ())})


def statuses(submission: Submission, *, is_queued: bool) -> list[str]:
    """Those of `STATUSES` that it has."""
    by_hand = any(each["kind"] == "adjustment" for each in submission["deductions"])
    built = submission["score"] is not None and submission["build"]["status"]
    applies = (
        is_queued,
        not is_queued,
        submission["score"] is None,
        built == "failed",
        submission["patch"],
        by_hand,
        submission["days_late"],
    )
    return [status for status, holds in zip(STATUSES, applies, strict=True) if holds]


def credited_unseen(submissions: Sequence[Submission]) -> list[Submission]:
    """Those with points for scenarios that were not reached, most first."""
    return sorted((item for item in submissions if item["credited_unseen"]), key=lambda item: -item["credited_unseen"])


def groups(submissions: Sequence[Submission]) -> list[Group]:
    """Commonest first, then costliest."""
    found: dict[str, list[tuple[Finding, Submission]]] = defaultdict(list)
    for submission in submissions:
        for finding in submission["findings"]:
            found[finding["id"]].append((finding, submission))
    result = [
        Group(pairs[0][0], [member for _, member in pairs], sum(finding["cost"] for finding, _ in pairs) / len(pairs))
        for pairs in found.values()
    ]
    return sorted(result, key=lambda group: (-len(group.members), -group.mean_cost, group.finding["id"]))


def suspects(submissions: Sequence[Submission]) -> list[SuspectScenario]:
    """Scenarios that most who ran them fail with a finding in common, whatever else each of them got wrong."""
    ran: Counter[str] = Counter()
    causes: dict[str, Counter[str]] = defaultdict(Counter)
    scenarios, titles = {}, {}
    for submission in submissions:
        titles.update({finding["id"]: finding["title"] for finding in submission["findings"]})
        for scenario in submission["scenarios"]:
            ran[scenario["id"]] += scenario["status"] != "not_run"
            if scenario["status"] not in ("passed", "not_run"):
                scenarios[scenario["id"]] = scenario
                causes[scenario["id"]].update(dict.fromkeys(scenario["findings"], 1))
    result = []
    for id, counts in causes.items():
        needed = max(SUSPECT_MINIMUM, SUSPECT_SHARE * ran[id])
        if common := [cause for cause, number in counts.most_common() if number >= needed]:
            shared = [titles.get(cause, cause) for cause in common]
            result.append(SuspectScenario(scenarios[id], counts[common[0]], ran[id], shared))
    return result
