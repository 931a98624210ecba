"""The queue of what an instructor should look at. Whoever is not in it can be signed unread."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hoarding.reports import labels
from hoarding.reports.document import Attention, AttentionKind, Results, SimilarPair, Submission

FEW_ERRORS = 2
MUCH_HIDDEN = 0.25
"""The share of all scenarios that one finding keeps from being checked."""
MOST_POINTS = 0.5
"""The share of the program's points that one finding costs."""

_PATCH = "mend it with `hoarding patch open`"
_KINDS: dict[AttentionKind, tuple[str, str]] = {
    "ungraded": (
        "Handed in, but without a score",
        "After a fault in the grader, grade again. For a refused upload, get another or give a Score by hand.",
    ),
    "few_errors": ("Builds that stop at one or two errors", f"Read the error. If it is a slip, {_PATCH}."),
    "zero": ("Zeros", f"Check that the zero is deserved. If not, {_PATCH}, or give a Score in a sheet of marks."),
    "hides": (
        "One bug hides much else",
        f"The score says little of the rest of the work. If the bug is small, {_PATCH} to have the rest graded.",
    ),
    "unopened": (
        "Part of the upload was not graded",
        "Look at the upload. If the work is in that part, grade that part in its place, with `--student`.",
    ),
    "copy": ("Likely copies", "Read the two side by side, and judge for yourself."),
    "notice": (
        "The policy, the sheets and the download",
        "Mend what this names and grade again, or leave it if it is as you meant.",
    ),
    "missing": (
        "Nothing handed in",
        "The gradebook's cell is left as it is. To fill it, give a Score in a sheet of marks.",
    ),
}
_UNOPENED = re.compile(r"and was not opened\.|was left packed\.|were not put together\.|^It holds several projects\.")
# The lines of a build's errors that quote the source, or only say that an earlier error stopped a tool.
_NO_ERROR = re.compile(r"\s*\d+ \| |\(The build log|.*\*\*\* \[|.*(ld returned|linker command failed)")


class Heading(NamedTuple):
    """The entries of one kind. `rows` has each reason once, with the ids of all whom it is given for."""

    kind: AttentionKind
    title: str
    action: str
    rows: dict[str, list[str]]


def queue(results: Results) -> list[Attention]:
    """Slim submissions are enough."""
    by_id = {submission["id"]: submission for submission in results["submissions"]}
    found: list[tuple[AttentionKind, str | None, str]] = [
        (kind, id, reason) for id, submission in by_id.items() for kind, reason in _reasons(submission)
    ]
    found += [("copy", id, reason) for id, reason in _copies(results["similar"], by_id)]
    for notice in results["notices"]:
        subject, text = notice["subject"], notice["text"]
        found.append(("notice", subject, text) if subject in by_id else ("notice", None, f"{subject}: {text}"))
    return [
        Attention(submission=id, kind=kind, reason=reason, action=action)
        for kind, (_, action) in _KINDS.items()
        for its_kind, id, reason in found
        if its_kind == kind
    ]


def headings(entries: Sequence[Attention]) -> list[Heading]:
    rows: dict[AttentionKind, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        rows[entry["kind"]][entry["reason"]] += filter(None, [entry["submission"]])
    return [Heading(kind, title, action, rows[kind]) for kind, (title, action) in _KINDS.items() if kind in rows]


def queued(entries: Sequence[Attention]) -> set[str]:
    return {entry["submission"] for entry in entries if entry["submission"]}


def _copies(similar: Sequence[SimilarPair], ids: Collection[str]) -> Iterator[tuple[str, str]]:
    """One entry for a student, however many share their code."""
    matches: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for pair in (pair for pair in similar if pair["a"] in ids and pair["b"] in ids):
        matches[pair["a"]].append((pair["share"], pair["b"]))
        matches[pair["b"]].append((pair["share"], pair["a"]))
    for id, found in sorted(matches.items()):
        share, other = max(found)
        rest = f", and {len(found) - 1} more" if len(found) > 1 else ""
        yield id, f"The code is much like that of {other} ({share:.0%}){rest}."


def _reasons(submission: Submission) -> Iterator[tuple[AttentionKind, str]]:
    if submission["score"] is None:
        reason = " ".join([f"{labels.STATUSES[submission['status']]}.", *submission["notes"]])
        yield "missing" if submission["status"] == "missing" else "ungraded", reason
        return
    if submission["build"]["status"] == "by_hand":
        return
    if submission["build"]["status"] == "failed":
        yield _failed_build(submission)
    elif zero := _zero(submission):
        yield "zero", zero
    else:
        yield from (("hides", reason) for reason in _hiding(submission))
    if submission["findings"]:
        yield from (("unopened", note) for note in submission["notes"] if _UNOPENED.search(note))


def _failed_build(submission: Submission) -> tuple[AttentionKind, str]:
    build = submission["build"]
    errors = [line for line in build["errors"].splitlines() if not _NO_ERROR.match(line)]
    if not errors or build["errors"] in build["notes"]:  # the grader's own words, as when there is no source
        return "zero", " ".join(["The program does not build.", *build["notes"][-1:]])
    if len(errors) <= FEW_ERRORS and "(The build log" not in build["errors"]:
        return "few_errors", "\n".join(errors)
    return "zero", f"The program does not build. The first of its errors is:\n{errors[0]}"


def _zero(submission: Submission) -> str:
    """Why the score is 0, or would be but for marks by hand. It is empty if neither is so."""
    topics = submission["topics"]
    if submission["score"] and (not topics or any(topic["points"] for topic in topics)):
        return ""
    costs = [(each["points"], each["reason"]) for each in submission["deductions"]]
    cost, reason = max(costs, default=(0, ""))
    return f"{reason.rstrip('.')} ({labels.change(cost)})." if reason else "The score is 0."


def _hiding(submission: Submission) -> Iterator[str]:
    scenarios, most = submission["scenarios"], sum(topic["max_points"] for topic in submission["topics"])
    behind = Counter(scenario["behind"] for scenario in scenarios)
    for finding in submission["findings"]:
        title, cost, hidden = finding["title"].rstrip("."), finding["cost"], behind[finding["id"]]
        if hidden and hidden >= MUCH_HIDDEN * len(scenarios):
            yield f"{title} ({labels.change(cost)}). It kept {hidden} of {len(scenarios)} scenarios from being checked."
        elif finding["kind"] in ("crash", "hang") and most and cost >= MOST_POINTS * most:
            yield f"{title} ({labels.change(cost)})."
