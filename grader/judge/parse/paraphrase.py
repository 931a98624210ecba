"""Recognises messages by their words, where the text is not exact. Names and numbers are taken as they stand."""

import re
from collections import Counter
from difflib import get_close_matches
from functools import cache, lru_cache

from hoarding.engine.wording import MESSAGES, operands
from hoarding.grader.judge.parse.templates import NUMBER, PLAYER, SPACE, put, slot_kind, templates_of
from hoarding.grader.judge.parse.text import Line, Text, Value, Vocabulary

LEAST_LIKENESS = 0.5
_MOST_LIKENESS = 0.98
"""The same words in synonyms are a paraphrase still, and less like a message than its very text in a longer line."""
MAX_FRAGMENTS = 300
_LONGEST = 16_000
_MOST_JOINED = 4

_FRAGMENT = re.compile(r"\S[^\n]*?(?:(?<![0-9])[.!](?=\s)|[:?>](?=\s|[A-Z])|(?=\n)|$)")
_FILLER_WORDS = "a an the to of on for is are do or and that it with by in at be please which would like want"
_FILLER = frozenset(_FILLER_WORDS.split())
_STAND_IN = re.compile(r"(?i)(you|it|this|that|the|a|your|player|someone|now|ok|okay|so|sorry|debug)\b|\W")
_SYNONYMS = {
    word: meaning
    for meaning, words in {
        "buy": "bought buys buying purchase purchased purchases acquired acquires",
        "pay": "paid pays paying payed gave",
        "roll": "rolled rolls rolling threw throw throws",
        "land": "landed landing lands",
        "leave": "quit exit left drop withdraw",
        "sell": "downgrade sold sale selling",
        "upgrade": "upgrades upgraded upgrading build improve upgradable upgradeable",
        "property": "properties",
        "choice": "choose pick select selection option",
        "enter": "type input press",
        "win": "won wins",
        "winner": "winners",
        "player": "players people",
        "start": "starting starts begin begins beginning",
        "auction": "auctioning auctioned",
        "bid": "bids bidding offer",
        "not": "no don't dont can't cant cannot nothing nobody doesn't",
        "you": "your you're",
        "have": "has",
        "cost": "costs price",
        "money": "cash funds",
        "own": "owns yours",
        "move": "turn action",
        "house": "houses",
        "hotel": "hotels",
        "current": "highest high top",
        "dice": "die",
    }.items()
    for word in words.split()
}
_SLOTS = {PLAYER: "<player>", SPACE: "<space>", NUMBER: "<number>"}


def _template_words(template: str) -> Counter[str]:
    words = re.findall(r"\{(\w+)\}|([a-z']+)", template.lower())
    return Counter(_SLOTS[slot_kind(operand)] if operand else _SYNONYMS.get(word, word) for operand, word in words)


_TEMPLATES = [(key, _template_words(template)) for key in MESSAGES for template in templates_of(key)]
_MESSAGES_WITH = Counter(word for word, _ in {(word, key) for key, words in _TEMPLATES for word in words})


@lru_cache(maxsize=4096)
def _meaning(word: str) -> str:
    """The table's word for a synonym, or for a typo of one."""
    word = word.lower().replace("’", "'")
    if len(word) > 3 and word not in _MESSAGES_WITH and word not in _SYNONYMS:
        word = next(iter(get_close_matches(word, [*_MESSAGES_WITH, *_SYNONYMS], n=1, cutoff=0.78)), word)
    return _SYNONYMS.get(word, word)


@cache
def _weight(word: str) -> float:
    """A word that few messages have says most about which one this is."""
    return 0.25 if word in _FILLER else 0.6 if _MESSAGES_WITH[word] > 6 or not _MESSAGES_WITH[word] else 1.0


def _mass(words: Counter[str]) -> float:
    return sum((_weight(word) if word in _MESSAGES_WITH else 0.6) * times for word, times in words.items())


@lru_cache(maxsize=16384)
def _likest(words: tuple[str, ...]) -> tuple[str | None, float]:
    """The message that these words are most like, and how like it: from 0 to just under 1."""
    given = Counter(words)
    mass = _mass(given)
    best: tuple[str | None, float] = None, 0.0
    for key, wanted in _TEMPLATES:
        shared = given & wanted
        if given["<number>"] > wanted["<number>"] or all(word in _FILLER or word[0] == "<" for word in shared):
            continue
        likeness = 2 * _MOST_LIKENESS * _mass(shared) / (mass + _mass(wanted))
        if likeness > max(best[1], LEAST_LIKENESS):
            best = key, likeness
    return best


def mentions_in(text: Text, start: int, end: int, vocabulary: Vocabulary) -> list[tuple[str, Value]]:
    """Each word by its meaning, and each name or number as its slot, with its value."""
    found: list[tuple[str, Value]] = []
    for mention in vocabulary.mentions.finditer(text.raw, start, min(end, start + 1000)):
        if mention[1] and (player := vocabulary.players.spelled(mention[1])):
            found.append((_SLOTS[PLAYER], player))
        elif mention[1]:
            found.append((_SLOTS[SPACE], vocabulary.spaces.spelled(mention[1])))
        elif mention[2] and (number := text.number(mention.start())):
            found.append((_SLOTS[NUMBER], number[0]))
        elif mention[3]:
            found.append((_meaning(mention[3][:40]), None))
    return found


def read_paraphrases(text: Text, start: int, end: int, vocabulary: Vocabulary) -> list[Line]:
    """The stretch as paraphrases and other text, cut where that makes the most of it a message."""
    spans: list[tuple[int, int]] = []
    # The full stop in a name such as St. Anne's ends no sentence.
    stretch = vocabulary.mentions.sub(lambda found: re.sub(r"[.!:?>]", "x", found[0]), text.raw[start:end][:_LONGEST])
    for fragment in _FRAGMENT.finditer(stretch):
        if len(spans) == MAX_FRAGMENTS:
            spans.append((start + fragment.start(), end))
            break
        spans.append((start + fragment.start(), start + fragment.start() + len(fragment[0].rstrip())))
    mentions = [mentions_in(text, *span, vocabulary) for span in spans]
    # best[n] is the best reading of the first n fragments: its worth, and where its last line starts.
    best: list[tuple[float, int, str | None, float]] = [(0.0, 0, None, 0.0)]
    for last in range(len(spans)):
        choices = [(best[last][0], last, None, 0.0)]
        words: tuple[str, ...] = ()
        for first in range(last, max(last - _MOST_JOINED, -1), -1):
            words = tuple(word for word, _ in mentions[first]) + words
            key, likeness = _likest(words) if len(words) < 40 and mentions[first] and mentions[last] else (None, 0.0)
            if key:
                choices.append((best[first][0] + (likeness - 0.4) * len(words), first, key, likeness))  # type: ignore[arg-type]
        best.append(max(choices, key=lambda choice: choice[0]))
    lines = []
    last = len(spans)
    while last:
        _, first, key, likeness = best[last]
        line = Line(key, spans[first][0], spans[last - 1][1], likeness=likeness)
        if key:
            fill(line, [mention for part in mentions[first:last] for mention in part])
            _note_strangers(line, text)
        lines.append(line)
        last = first
    return lines[::-1]


@cache
def _with_any_names(template: str) -> re.Pattern[str]:
    anything = {PLAYER: r"([^\s,]+)", SPACE: r"(\S[^\n]*?)", NUMBER: r"(-?[0-9]+)"}
    pieces = re.split(r"\{(\w+)\}", template.strip())
    pieces[::2] = [r"\s*".join(map(re.escape, words.split(" "))) for words in pieces[::2]]
    pieces[1::2] = [anything[slot_kind(operand)] for operand in pieces[1::2]]
    return re.compile("".join(pieces))


def _note_strangers(line: Line, text: Text) -> None:
    """A message that is exact but for a name that the game doesn't have is no paraphrase: the name is wrong."""
    assert line.key
    unnamed = [name for name in operands(line.key) if name not in line.values and slot_kind(name) != NUMBER]
    for template in templates_of(line.key) if unnamed and line.end - line.start < 400 else ():
        if match := _with_any_names(template).fullmatch(text.raw, line.start, line.end):
            found = dict(zip(operands(line.key), match.groups(), strict=True))
            names = {operand: name for operand, name in found.items() if slot_kind(operand) != NUMBER}
            if not any(_STAND_IN.match(name) for name in names.values()):
                line.values.update(names)
                line.likeness = 1.0


def fill(line: Line, mentions: list[tuple[str, Value]]) -> None:
    """Gives the line's operands the names and numbers that it mentions, each kind in order."""
    assert line.key
    left = [mention for mention in mentions if mention[1] is not None]
    for operand in operands(line.key):
        mention = next((mention for mention in left if mention[0] == _SLOTS[slot_kind(operand)]), None)
        if mention:
            left.remove(mention)
            put(line.values, operand, mention[1])
    if line.key == "winners":
        line.players = tuple((str(name), None) for slot, name in left if slot == _SLOTS[PLAYER])
