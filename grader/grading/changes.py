"""Why a regrade changed a score."""

from collections.abc import Iterator

from hoarding.grader.grading.ledger import Ledger
from hoarding.grader.hand_marks.student_marks import PART_REASON
from hoarding.reports.document import Change, Results, Submission

_STATUS = {"graded": "graded", "missing": "not handed in", "refused": "refused", "grader_fault": "a grader fault"}


def changes_since(ledger: Ledger, results: Results) -> list[Change]:
    """Every score that differs from the last finished run's. Slim submissions are enough."""
    if ledger.last is None:
        return []
    entries = ledger.last["entries"]
    records = {record["id"]: record for record in results["submissions"]}
    conditions = _conditions(ledger.last["results"], results)
    changes = []
    for name in sorted(entries | records):
        entry, record = entries.get(name), records.get(name)
        before, after = entry["score"] if entry else None, record["score"] if record else None
        if before == after:
            continue
        if entry and record:
            earlier = ledger.find(entry)
            reasons = [*(_reasons(earlier, record) if earlier else ["the earlier result is damaged"]), *conditions]
        else:
            reasons = ["no longer among the submissions" if entry else "new since the last run"]
        changes.append(Change(id=name, before=before, after=after, reasons=reasons))
    return changes


def _conditions(before: Results, after: Results) -> list[str]:
    """What differs between two runs for the whole class."""
    old, new = before["suite"], after["suite"]
    was, reference = before["reference"], after["reference"]
    differences = {
        f"the suite is now {new['name']}": old["name"] != new["name"],
        "the suite's scenarios or options changed": old["name"] == new["name"] and old["hash"] != new["hash"],
        "the marks are now calibrated on a reference": bool(reference and not was),
        "the marks are no longer calibrated on a reference": bool(was and not reference),
        "the reference changed": bool(was and reference and was["hash"] != reference["hash"]),
        f"the compiler is now {after['compiler']}": before["compiler"] != after["compiler"],
        f"the grader is now version {after['grader_version']}": before["grader_version"] != after["grader_version"],
    }
    return [text for text, differs in differences.items() if differs]


def _reasons(before: Submission, after: Submission) -> Iterator[str]:
    if before["status"] != after["status"]:
        yield f"was {_STATUS[before['status']]}, now {_STATUS[after['status']]}"
        return
    if before["hash"] != after["hash"]:
        yield "the files handed in changed"
    if before["patch"] != after["patch"]:
        was, now = before["patch"], after["patch"]
        yield "the patch changed" if was and now else f"a patch is {'now' if now else 'no longer'} applied"
    if before["max_score"] != after["max_score"]:
        yield f"the points possible went from {before['max_score']:g} to {after['max_score']:g}"
    elif _weights(before) != _weights(after):
        yield "the weights of the topics changed"
    if len(before["scenarios"]) != len(after["scenarios"]):
        yield f"the number of scenarios went from {len(before['scenarios'])} to {len(after['scenarios'])}"
    yield from _deductions(before, after)
    old, new = _parts(before), _parts(after)
    for name in old | new:
        if old.get(name) != new.get(name):
            yield f"{name}: {new.get(name, 'no longer a part')}" + (f" (was {old[name]})" if name in old else "")


def _parts(record: Submission) -> dict[str, str]:
    """Each part's mark, such as `8 of 10`. As a deduction, a new part that lifts the score would read as a loss."""
    marks = (PART_REASON.match(each["reason"]) for each in record["deductions"] if each["kind"] == "part")
    return {mark["name"]: mark["mark"] for mark in marks if mark}


def _weights(record: Submission) -> dict[str, float]:
    return {topic["topic"]: topic["max_points"] for topic in record["topics"]}


def _costs(record: Submission) -> dict[str, float]:
    costs: dict[str, float] = {}
    for deduction in (each for each in record["deductions"] if each["kind"] != "part"):
        costs[deduction["reason"]] = costs.get(deduction["reason"], 0) + deduction["points"]
    return costs


def _deductions(before: Submission, after: Submission) -> Iterator[str]:
    old, new = _costs(before), _costs(after)
    forgiven = {finding["title"]: "waived" for finding in after["findings"] if finding["waived"]}
    forgiven |= dict.fromkeys(after["accepted"], "accepted")
    # With other files, the files are the reason.
    same_files = (before["hash"], before["patch"]) == (after["hash"], after["patch"])
    bases = {each["reason"]: each["basis"] for each in after["deductions"] if same_files}
    for reason in old | new:
        if old.get(reason, 0) != new.get(reason, 0):
            now = forgiven[reason] if reason in forgiven and reason not in new else _signed(new.get(reason, 0))
            basis = f": {bases[reason]}" if bases.get(reason) else ""
            yield f"{reason} (was {_signed(old.get(reason, 0))}, now {now}{basis})"


def _signed(cost: float) -> str:
    return f"{-cost:+g}" if cost else "0"
