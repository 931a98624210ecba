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
            heirs = (one for one in current.values() if _may_hold(one, old.get(_key(one)), finding))
            is_fixed = _is_checked_alone(finding) or (_was_tried(finding, now) and not any(heirs))
            amount = labels.change(-finding["cost"]) if is_fixed and finding["cost"] else ""
            rows.append(("Fixed" if is_fixed else "No longer seen", finding["title"], amount))
    return rows + [("New", one["title"], labels.change(one["cost"]) if one["cost"] else "") for one in new]


def _key(finding: Finding) -> str:
    """A hidden finding's id is only its place in the list."""
    return finding["title"] if finding["hidden"] else finding["id"]


def _is_checked_alone(finding: Finding) -> bool:
    return finding["kind"] == "build" or labels.is_about_source(finding)


def _was_tried(gone: Finding, now: Submission) -> bool:
    own = (one for one in now["scenarios"] if one["id"] in gone["scenarios"] or (gone["hidden"] and one["hidden"]))
    return any(scenario["status"] != "not_run" for scenario in own)


def _may_hold(finding: Finding, earlier: Finding | None, gone: Finding) -> bool:
    """Whether the finding may be the one that is gone under another name, or be hiding it.

    It may if it shows in most of those scenarios, and is of that topic or new to them. A new finding of that topic, or
    one that stops a game, need only meet one of them.
    """
    if finding["kind"] == "build" or (finding["kind"] == "wording" and gone["kind"] != "wording"):
        return False
    shared = {*gone["scenarios"]} & {*finding["scenarios"]}
    is_akin = finding["kind"] in ("crash", "hang") or finding["topic"] in (gone["topic"], "setup")
    if not earlier and is_akin and (shared or finding["hidden"] or gone["hidden"]):
        return True
    if earlier and finding["topic"] != gone["topic"]:
        shared -= {*earlier["scenarios"]}
    return gone["kind"] != "wording" and 2 * len(shared) > len(gone["scenarios"])
