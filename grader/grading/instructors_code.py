"""Reads the code that is the instructor's and no student's: the policy's starter code, and the reference."""

from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.build.project import Files, TooLarge, read_project
from hoarding.grader.intake import Refused, single
from hoarding.grader.sources import is_code
from hoarding.grader.temporary import temporary_folder


def read_starter(path: Path) -> Files:
    """All that a folder, an archive or a file holds, as starter code need not be one project."""
    files = _read(path, whole=True)
    if not any(map(is_code, files)):
        remedy = "Name the folder, archive or file that students were given, or remove it from `starter`."
        raise InputError("This starter code holds no C or C++ file.", file=path, remedy=remedy)
    return files


def read_reference(path: Path) -> Files:
    return _read(path, whole=False)


def _read(path: Path, *, whole: bool) -> Files:
    with temporary_folder() as folder:
        try:
            root = single(path).unpack(folder).root
            return read_project(folder if whole else root, None).files
        except (Refused, TooLarge) as problem:
            raise InputError(str(problem), file=path, remedy="Name a folder that holds only your code.") from None
