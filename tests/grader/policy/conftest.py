from fractions import Fraction
from types import SimpleNamespace

import pytest

from hoarding.grader.assignment import Scheme
from hoarding.grader.intake.download import collect
from hoarding.grader.policy import load_policy
from hoarding.grader.policy.applied import AppliedPolicy

BERLIN = "deadline: 2027-02-04 23:59\ntimezone: Europe/Berlin\nlate_per_day: 10%\n"


@pytest.fixture
def term(tmp_path_factory):
    """Settles a download of these file names, each worth 50 of 50. Keywords are the policy's files."""

    def settle(*names, rules="", gradebook=None, **files):
        folder = tmp_path_factory.mktemp("term")
        for name in names:
            (folder / "download" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "download" / name).write_text("int main() {}")
        for key, content in files.items():
            (folder / f"{key}.csv").write_bytes(content.encode() if isinstance(content, str) else content)
            rules += f"\n{key}: {key}.csv"
        (folder / "policy.yaml").write_text(BERLIN + rules)
        uploads = collect(folder / "download", folder / "work").uploads
        if gradebook:
            (folder / "book.csv").write_text(gradebook)
        applied = AppliedPolicy(
            load_policy(folder / "policy.yaml"), uploads, gradebook=gradebook and folder / "book.csv"
        )
        records, notices = {}, list(applied.notices)
        for upload in uploads:
            marked = {"id": upload.id, "score": 50, "max_score": 50, "deductions": [], "notes": [], "extra": {}}
            records[upload.id], own = applied.settle(marked, upload, Scheme(Fraction(50), {}))
            notices += own
        return SimpleNamespace(
            records=records,
            scores={id: record["score"] for id, record in records.items()},
            members={id: [student["name"] for student in record["students"]] for id, record in records.items()},
            missing=applied.missing,
            told="\n".join(f"{notice['subject']}: {notice['text']}" for notice in notices),
        )

    return settle
