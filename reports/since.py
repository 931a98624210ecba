"""What has changed between two checks of one project."""

from hoarding.reports import labels
from hoarding.reports.document import Finding, Submission


def changes(before: Submission, now: Submission) -> list[tuple[str, str, str]]:
    """`(word, title, amount)` for each finding that came or went. Both results are as a student sees them."""
    if now["build"]["status"] == "failed":
        return []
    old, current = ({_key(finding): finding for finding in one["findings"]} for one in (before, now))
    new = [finding for key, finding in current.items() if key not in old]
    rows = []
    for key, finding in old.items():
        if key not in current:
            is_taken_over = any(_takes_over(one, old.get(_key(one)), finding) for one in current.values())
            is_fixed = _is_fixed(finding, now, new) and not is_taken_over
            amount = labels.change(-finding["cost"]) if is_fixed and finding["cost"] else ""
            rows.append(("Fixed" if is_fixed else "No longer seen", finding["title"], amount))
    return rows + [("New", one["title"], labels.change(one["cost"]) if one["cost"] else "") for one in new]


def _key(finding: Finding) -> str:
    """A hidden finding's id is only its place in the list."""
    return finding["title"] if finding["hidden"] else finding["id"]


def _takes_over(finding: Finding, earlier: Finding | None, gone: Finding) -> bool:
    """Whether it may hold the same bug: it shows in most of those scenarios, and is of that topic or new to them."""
    shared = {*gone["scenarios"]} & {*finding["scenarios"]}
    if earlier and finding["topic"] != gone["topic"]:
        shared -= {*earlier["scenarios"]}
    return "wording" not in (finding["kind"], gone["kind"]) and 2 * len(shared) > len(gone["scenarios"])


def _is_fixed(finding: Finding, now: Submission, new: list[Finding]) -> bool:
    """Not if another mistake may be hiding it, or if it may have come back under another name."""
    if finding["kind"] == "build" or labels.is_about_source(finding):
        return True
    own = [
        scenario
        for scenario in now["scenarios"]
        if scenario["id"] in finding["scenarios"] or (finding["hidden"] and scenario["hidden"])
    ]
    if all(scenario["status"] == "not_run" for scenario in own):
        return False
    ids = {scenario["id"] for scenario in own}
    rivals = [one for one in new if one["hidden"] or finding["hidden"] or ids.intersection(one["scenarios"])]
    return not any(
        one["kind"] in ("crash", "hang") or one["topic"] in (finding["topic"], "setup")
        for one in rivals
        if one["kind"] != "build" and (one["kind"] != "wording" or finding["kind"] == "wording")
    )
