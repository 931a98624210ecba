"""A program's output with spacing, case and punctuation squeezed out, and the names to look for in it."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

Value = int | float | str | None

_QUOTES = str.maketrans("‘’‚‛ʼ´`“”„−–\udc91\udc92", "'''''''\"\"\"--''")
_NUMBER = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]{1,30}")
_CENTS = re.compile(r"\.[0-9]{1,9}")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")


class _Folded(dict[int, str]):
    """Each character's lower case, or NUL for one that is no letter or digit."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        self[code] = char.lower()[0] if char.isalnum() and char != "ʼ" else "\0"
        return self[code]


_FOLDED = _Folded()


def squeeze(text: str) -> str:
    return text.translate(_FOLDED).replace("\0", "")


def unspaced(text: str) -> str:
    """The text without the differences that are free: whitespace, and the shape of quotes."""
    return "".join(text.split()) if text.isascii() else "".join(text.translate(_QUOTES).split())


@dataclass(slots=True)
class Line:
    """One message, table row or stretch of other text. `key` is from `engine.wording.MESSAGES`, `row` or `winner`.

    It is None for text that is no part of the game. `likeness` is below 1 for a paraphrase.
    """

    key: str | None
    start: int
    end: int
    values: dict[str, Value] = field(default_factory=dict)
    likeness: float = 1.0
    restyled: bool = False
    players: tuple[tuple[str, int | float | None], ...] = ()


class Text:
    """`raw[places[i]]` is the character that `squeezed[i]` came from."""

    def __init__(self, raw: str) -> None:
        # Colours become blanks of the same length, so that places still fit the program's own output.
        self.raw = _COLOUR.sub(lambda code: " " * len(code[0]), raw) if "\x1b" in raw else raw
        folded = self.raw.translate(_FOLDED)
        self.squeezed = folded.replace("\0", "")
        is_kept = folded.encode("ascii", "replace")  # a byte for each character
        self.places = [*compress(range(len(raw)), is_kept), len(raw)]

    def index(self, place: int) -> int:
        """The first squeezed character at or after a place in the raw text."""
        return bisect_left(self.places, place)

    def number(self, place: int) -> tuple[int | float, int] | None:
        """The number that starts at this place, with the sign before it, and the place where it ends."""
        match = _NUMBER.match(self.raw, place)
        if not match:
            return None
        value: int | float = int(match[0].replace(",", ""))
        end, before = match.end(), self.raw[max(place - 3, 0) : place]
        if "$" in before and (cents := _CENTS.match(self.raw, end)):
            value, end = value + (float(cents[0]) or 0), cents.end()
        is_negative = before.endswith(("-", "-$", "−", "−$")) and "--" not in before
        return -value if is_negative else value, end


class Names:
    """The players, or the spaces, of one game. `meanings` gives the name that each spelling stands for."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        self.meanings = meanings
        self.names = sorted(meanings, key=lambda name: (-len(name), name))
        self._entries = [(name, squeeze(name), symbols_before(name)) for name in self.names]
        self._by_spelling = {unspaced(name).casefold(): meaning for name, meaning in meanings.items()} | {**meanings}
        self.initials = {key[:1] for _, key, _ in self._entries}

    def at(self, text: Text, index: int) -> Iterator[tuple[str, int]]:
        """Each name that may start here, and where it ends. One that is spelled exactly comes first."""
        found = [entry for entry in self._entries if text.squeezed.startswith(entry[1], index)]
        if len(found) > 1:
            place = text.places[index]
            found.sort(key=lambda entry: not entry[1] or not text.raw.startswith(entry[0], place - entry[2]))
        for name, key, _ in found:
            # A name that is all symbols has nothing to squeeze, so it must stand as it is.
            if key or name in text.raw[text.places[index - 1] if index else 0 : text.places[index]]:
                yield self.meanings[name], index + len(key)

    def spelled(self, cell: str) -> str | None:
        """The name that a whole cell spells, in any spacing or case."""
        return self._by_spelling.get(cell.strip()) or self._by_spelling.get(unspaced(cell).casefold())


def symbols_before(name: str) -> int:
    """How many characters a name has before its first letter or digit."""
    return next((place for place, char in enumerate(name) if squeeze(char)), 0)


class Vocabulary:
    """A vocabulary is the names to look for in one game's output, such as the player Al and the space Old Mill."""

    def __init__(self, players: Mapping[str, str], spaces: Mapping[str, str]) -> None:
        self.players = Names(players)
        self.spaces = Names(spaces)

    @cached_property
    def mentions(self) -> re.Pattern[str]:
        """Finds names, numbers and words, in that order of preference."""
        known = {*self.players.names, *self.spaces.names}
        names = sorted(known | {name.upper() for name in known}, key=lambda name: (-len(name), name))
        either = "|".join(re.escape(name).replace(r"\ ", r"\s+") for name in names)
        return re.compile(rf"(?<![A-Z_])({either})(?![a-z_])|([0-9]+(?:,[0-9]{{3}}){{0,6}})|([^\W\d_]+(?:['’][a-z]+)?)")
