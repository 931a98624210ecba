"""Recognises what kind of download a class came in."""

from pathlib import Path

from grader.intake.plain import is_submission, plain_upload
from grader.intake.tree import class_folder
from grader.intake.upload import Intake


def read_download(source: Path, workdir: Path, subject: str | None, exclude: frozenset[Path]) -> Intake:
    intake = Intake("folder")
    for name, node in class_folder(source, exclude).children().items():
        if is_submission(name, node):
            intake.uploads.append(plain_upload(name, node))
        else:
            intake.tell(name, "This is not a folder, archive or source file, so it was not graded.")
    intake.uploads.sort(key=lambda upload: upload.id)
    return intake
