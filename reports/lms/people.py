"""Finds a student in a list of people. Where two fit equally well it gives both, and never guesses."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from hoarding.reports.document import Student
from hoarding.reports.lms.table import squash

_NUMBERS = ("canvas_id", "moodle_id", "sis_id")  # each is a numbering of its own
_HANDLES = ("username", "email", "id")
_PROOFS = (*_NUMBERS, "username")

_Key = tuple[str, str]


class Directory:
    """A directory finds people by any name or id, such as `mokoro`. Each is known by their place in the list."""

    def __init__(self, people: Sequence[Student]) -> None:
        self._people = people
        self._index: dict[_Key, set[int]] = defaultdict(set)
        for place, person in enumerate(people):
            for key in _filed_under(person):
                self._index[key].add(place)

    def team(self, name: str) -> list[int]:
        """The members of the group with this name, unless a person outside it has the name too."""
        members = self._index.get(("group", squash(name)), set())
        return sorted(members) if self._index.get(("name", _plain(name)), set()) <= members else []

    def find(self, student: Student) -> list[int]:
        """Those who fit best: by the same id, else by a login, address or name."""
        keys = student["keys"]
        for kind in (*_NUMBERS, *_HANDLES):
            found = self._index.get((kind, _plain(keys[kind])), set()) if kind in keys else set()
            if kind == "moodle_id":  # a team's number may be some participant's too
                found = {place for place in found if _may_be_one(student, self._people[place])}
            if found:
                return sorted(found)
        for clues in _clues(student):
            found = {place for clue in clues for place in self._index.get(clue, ())}
            if fitting := [place for place in found if not _differ(student, self._people[place])]:
                return sorted(fitting)
        return []


def display_name(person: Student) -> str:
    return person["name"] or next(
        (person["keys"][kind] for kind in (*_HANDLES, *_NUMBERS) if kind in person["keys"]), ""
    )


def _plain(text: str) -> str:
    """Spreadsheets drop the zeros in front of a number, and pandas puts `.0` after it."""
    digits = text.removesuffix(".0")
    return (digits.lstrip("0") or "0") if digits.isdigit() else text.casefold()


def _differ(one: Student, other: Student) -> bool:
    """Namesakes: both have an id of one kind, and it is not the same."""
    return any(kind in one["keys"] and kind in other["keys"] for kind in _PROOFS)


def _may_be_one(one: Student, other: Student) -> bool:
    """Whether two with one Moodle number have names that agree. Under blind marking the number ends the name."""
    names = sorted((one["name"][:200], other["name"][:200]), key=len)
    if any(name.endswith(one["keys"]["moodle_id"]) for name in names):
        return True
    short, long = map(squash, names)
    return all(squash(word) in long for word in names[0].split()) or SequenceMatcher(None, short, long).ratio() > 0.7


def _spellings(name: str) -> set[str]:
    """The name squashed, starting from each of its words: `Mina Okoro` is also `okoromina`."""
    words = [word for word in map(squash, re.split(r"[\s,_.-]+", name[:200])) if word]
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _filed_under(person: Student) -> Iterator[_Key]:
    for kind, value in person["keys"].items():
        yield kind, squash(value) if kind == "group" else _plain(value)
    if "email" in person["keys"]:
        yield "mailbox", _plain(person["keys"]["email"].partition("@")[0])
    if person["name"]:
        yield "name", _plain(person["name"])
    yield from (("spelling", spelling) for spelling in _spellings(person["name"]))


def _clues(student: Student) -> Iterator[list[_Key]]:
    """From the surest to the loosest. A folder's name may be anything that its owner is known by."""
    name, keys = _plain(student["name"]), student["keys"]
    handles = [_plain(keys[kind]) for kind in _HANDLES if kind in keys]
    numbers = [_plain(keys[kind]) for kind in _NUMBERS if kind in keys]
    yield [
        *((kind, handle) for handle in handles for kind in (*_HANDLES, *_NUMBERS, "name")),
        *((kind, number) for number in numbers for kind in ("id", "name")),
    ]
    yield [(kind, name) for kind in (*_HANDLES, *_NUMBERS, "name")]
    yield [("spelling", spelling) for spelling in _spellings(student["name"])]
    yield [("mailbox", handle) for handle in (name, *handles)]
    if "email" in keys:
        yield [(kind, _plain(keys["email"].partition("@")[0])) for kind in ("username", "id", "name")]
