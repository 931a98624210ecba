"""The page that shows the instructor a likely copy, side by side. No student's page links to it."""

from typing import TypedDict

from hoarding.reports import labels
from hoarding.reports.document import Results, SimilarPair
from hoarding.reports.html import environment

FOLDER = "copies"


class Listing(TypedDict):
    """A listing is the lines of one function. `matched` and `common` are line numbers, and `left_out` is a count."""

    file: str
    function: str
    first_line: int
    lines: list[str]
    matched: list[int]
    common: list[int]
    left_out: int


class SideBySide(TypedDict):
    """`functions` are pairs of listings, and `left_out` counts the shorter matches that are not among them."""

    functions: list[list[Listing]]
    left_out: int


def copies_page(results: Results, pair: SimilarPair, shown: SideBySide) -> str:
    by_id = {submission["id"]: submission for submission in results["submissions"]}
    names = [labels.names(by_id[id]) for id in (pair["a"], pair["b"])]
    return environment().get_template("copies.html").render(shown, suite=results["suite"], pair=pair, names=names)
