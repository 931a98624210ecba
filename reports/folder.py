"""A folder of pages, made from saved results."""

from pathlib import Path

from hoarding.errors import InputError
from hoarding.reports.document import Results, SimilarPair
from hoarding.reports.html import GENERATOR, class_page, student_page
from hoarding.reports.io import page_names, write_atomic


def write_pages(folder: Path, results: Results, *, instructor: bool = False) -> Path:
    """Writes `students/` and `index.html`, and gives the latter. Only pages of our own are replaced."""
    links = {id: f"students/{name}" for id, name in page_names(item["id"] for item in results["submissions"]).items()}
    index = folder / "index.html"
    for path in (index, *(folder / link for link in links.values())):
        if path.is_symlink() or (path.exists() and not _is_ours(path)):
            raise InputError(
                "The grader did not write this file, so it stays.", file=path, remedy="Choose another folder."
            )
    for submission in results["submissions"]:
        write_atomic(folder / links[submission["id"]], student_page(results, submission, instructor=instructor))
    unlinked: list[SimilarPair] = [{**pair, "page": None} for pair in results["similar"]]  # results hold no code
    write_atomic(index, class_page({**results, "similar": unlinked}, links))
    return index


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return GENERATOR.encode() in file.read(400)
