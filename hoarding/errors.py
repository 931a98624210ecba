"""The error for what a user got wrong, as opposed to a student's program or the grader."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Bad input. The message names the file, the line and the remedy."""

    def __init__(self, problem: str, *, file: object = None, line: int | None = None, remedy: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.file = None if file is None else str(file)
        self.line = line
        self.remedy = remedy

    def __str__(self) -> str:
        place = ", ".join(part for part in (self.file, self.line and f"line {self.line}") if part)
        return f"{place}{': ' if place else ''}{self.problem} {self.remedy}".rstrip()


def suggest(word: str, choices: Iterable[str]) -> str:
    """A remedy for an unknown word: the nearest choice, and what there is to choose from."""
    known = list(dict.fromkeys(choices))
    nearest = get_close_matches(word, known, n=1)
    listing = ", ".join(known[:20]) + (", ..." if len(known) > 20 else "")
    return (f"Did you mean {nearest[0]}? " if nearest else "") + f"Choose from: {listing}."
