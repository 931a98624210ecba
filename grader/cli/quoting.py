"""Adds the student's own lines to the places in which to look."""

from collections.abc import Sequence
from pathlib import Path

from hoarding.grader.build.project import read_project
from hoarding.grader.intake import single
from hoarding.grader.temporary import temporary_folder
from hoarding.reports.document import Location
from hoarding.reports.excerpt import quote


def quote_sources(places: Sequence[list[Location]], target: Path, exclude: Sequence[Path]) -> None:
    """In place. `places` has those of each finding."""
    if any(places):
        with temporary_folder() as folder:
            texts = read_project(single(target, exclude=exclude).unpack(folder).root, None).texts()
        for own in places:
            own[:] = [quote(place, texts.get(place["file"], "")) for place in own]
