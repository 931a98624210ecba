"""Seeded choices that are the same on every machine and Python version, as those of `random` are not."""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeVar

from hoarding.engine.dice import seeded

_Item = TypeVar("_Item")


class Chance:
    """A chance is a stream of choices, such as `Chance("bots", seed)`.

    Different `keys` give unrelated choices, and no choice gives a key away.
    """

    def __init__(self, *keys: object) -> None:
        digest = hashlib.sha256("\0".join(map(str, keys)).encode("utf-8", "backslashreplace")).digest()
        self._numbers = map(seeded(int.from_bytes(digest[:8], "big"), 2**64), count())

    def between(self, least: int, most: int) -> int:
        return least + next(self._numbers) % (most - least + 1)

    def percent(self, share: int) -> bool:
        return self.between(0, 99) < share

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: next(self._numbers))
