"""Finds the situation that an author means by a few words, such as "a forced sale of a hotel"."""

import re

from hoarding.errors import InputError
from hoarding.scenarios.generate.situations import SITUATIONS, Situation

_ALL = SITUATIONS.values()
_FILLER = frozenset(
    re.findall(
        r"\w+", "a an the of on in to for with is that by and where when which who someone player game goe going get"
    )
)
_SYNONYMS = {
    "sale": ("sell", "sold"),
    "bankrupt": ("bankruptcy",),
    "exact": ("exactly", "equal"),
    "even": ("evenly",),
    "tie": ("tied", "draw"),
    "purchase": ("buy", "bought"),
    "no": ("nobody", "without"),
}


def _words(text: str) -> set[str]:
    """The words that carry meaning, without their endings."""
    stems = set()
    for word in re.findall(r"[a-z]+", text.lower()):
        bare = re.sub(r"(?<=...)(ing|ed|s)$", "", word)
        usual = next((key for key, others in _SYNONYMS.items() if word in others or bare in others), bare)
        stems.add(usual if usual in _FILLER else usual.rstrip("e"))
    return stems - _FILLER


def find_situation(text: str) -> Situation:
    """The situation with this name, or the one that these words describe best. Every word must apply to it."""
    asked = _words(text)
    fitting = [each for each in _ALL if asked and asked <= _words(f"{each.name} {each.title}")]
    if not fitting:
        near = sorted(_ALL, key=lambda each: -len(asked & _words(f"{each.name} {each.title}")))[:3]
        names = ", ".join(each.name for each in near if asked & _words(f"{each.name} {each.title}"))
        remedy = (
            f"The nearest are: {names}. " * bool(names) + "`hoarding scenario generate --list-aims` shows them all."
        )
        raise InputError(f"There is no aim {text!r}.", remedy=remedy)
    named = next((each for each in fitting if asked in (_words(each.name), _words(each.title))), None)
    return named or fitting[0]  # of its kind, the plainest situation is listed first
