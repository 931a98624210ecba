"""`--student`: sets a download that may hold only a few students against the class of the last run."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path

from hoarding.errors import InputError, suggest
from hoarding.grader.grading.ledger import Ledger
from hoarding.grader.grading.out_folder import LEDGER, PRIVATE
from hoarding.grader.intake import Upload
from hoarding.grader.intake.names import label
from hoarding.grader.policy.applied import AppliedPolicy
from hoarding.reports.document import NOT_HANDED_IN, Student, Submission


def with_the_rest(uploads: Sequence[Upload], out: Path) -> list[Upload]:
    """The whole class, so that nobody seems missing: those of the last run stand in for their uploads.

    An id depends on who else is in the download, so each of `uploads` is given the one that its student had.
    """
    earlier = _last_class(out)
    for upload in uploads:
        upload.id = _lasting_id(upload, earlier)
    return list((earlier | {upload.id: upload for upload in uploads}).values())


def was_missing(record: Submission) -> bool:
    """Whether they handed in nothing, even if they were then given a score by hand."""
    return record["status"] == "missing" or NOT_HANDED_IN in record["extra"]


def _last_class(out: Path) -> dict[str, Upload]:
    ledger, earlier = Ledger(out / PRIVATE / LEDGER), {}
    for name, entry in ledger.last["entries"].items() if ledger.last else ():
        if (record := ledger.find(entry)) and not was_missing(record):
            time = datetime.fromisoformat(record["submitted_at"]) if record["submitted_at"] else None
            earlier[name] = Upload(name, record["students"], submitted_at=time)
    return earlier


def _lasting_id(upload: Upload, earlier: Mapping[str, Upload]) -> str:
    keys = upload.students[0]["keys"] if upload.students else {}
    if not keys:
        return upload.id
    suffix = label(upload.suffix) if upload.suffix else ""
    name = upload.id.removesuffix(suffix)
    own = [
        old.id
        for old in earlier.values()
        if f"{old.id}-".startswith(f"{name}-") and any(keys.items() <= each["keys"].items() for each in old.students)
    ]
    if len(own) == 1:
        return own[0]
    holders = earlier[upload.id].students if upload.id in earlier else []
    return name + suffix if holders and all(_is_namesake(each, name, keys) for each in holders) else upload.id


def _is_namesake(student: Student, name: str, keys: Mapping[str, str]) -> bool:
    """A team's upload has the group's number, which is none of its members'."""
    known = student["keys"]
    return known.get("group") != name and any(known.get(kind, value) != value for kind, value in keys.items())


def choose(uploads: Sequence[Upload], names: Sequence[str], applied: AppliedPolicy) -> list[Upload]:
    """The uploads that `--student` names, in any way that a policy could."""
    by_id, chosen = {upload.id: upload for upload in uploads}, {}
    for name in names:
        matches = [id for id in applied.named(name.strip()) if id in by_id]
        if len(matches) != 1:
            problem = f"{len(matches)} submissions match" if matches else "No submission matches"
            raise InputError(f"{problem} --student {name}.", remedy=suggest(name, matches or by_id))
        chosen[matches[0]] = by_id[matches[0]]
    return list(chosen.values())
