"""Recognises the rows of the board."""

import re

from hoarding.engine.rulebook import UNOWNED
from hoarding.grader.judge.parse.text import Line, Text, Value, Vocabulary

_START = r"(-?[0-9]{1,9})\s*\|([^|]{1,300})\|"
_PLAYERS = r"((?:\s*(?:,\s*)?\[[^|$]{1,200}?:\s*-?\$\s*-?[0-9]{1,18}\s*\])*)"
_ROW = re.compile(_START + r"([^|]{1,200})\|([\shH]*|[^|\n]{0,60})\|" + _PLAYERS)
_OLD_ROW = re.compile(_START + r"([^|]{1,200})\|()" + _PLAYERS)
_PLAYER = re.compile(r"\[([^$]+?):\s*(-?)\$\s*(-?[0-9]+)\s*\]")
_LEFT_OVER = re.compile(r"[ \t]*[\[(,]|[^\n|]{0,60}\$\s*-?[0-9]")
_NOBODY = re.compile(r"(?i)none|nobody|no|one|unowned|bank|n|a|na|empty|null|free|available|0")


def match_row(text: Text, index: int, vocabulary: Vocabulary, *, in_table: bool, has_upgrades: bool) -> Line | None:
    """The row that starts at this squeezed index. Only within a table is a row without its bars believed."""
    start = text.places[index]
    match = (_ROW if has_upgrades else _OLD_ROW).match(text.raw, start)
    # Within a table, a name that is not the board's is a wrong fact, not noise.
    space = match and (vocabulary.spaces.spelled(match[2]) or (in_table and match[2].strip()))
    if match and space and (line := _usual_row(match, space, vocabulary, has_upgrades)):
        # What follows may be the next message, on the same line, or players in a form of the program's own.
        left_over = _LEFT_OVER.match(text.raw, match.end())
        if not left_over or not (left_over[0].strip() in "[(," or _starts_with_player(left_over[0], vocabulary)):
            return line
    return _other_row(text, index, vocabulary, in_table, has_upgrades, match)


def _starts_with_player(text: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.players.spelled(re.split(r"[\s:(]", text.strip())[0]) is not None


def _usual_row(match: re.Match[str], space: str, vocabulary: Vocabulary, has_upgrades: bool) -> Line | None:
    cell = match[3].strip()
    owner = vocabulary.players.spelled(cell) or (UNOWNED if _means_nothing(cell) else None)
    if owner is None:
        return None
    values: dict[str, Value] = {"number": int(match[1]), "space": space, "owner": owner}
    marks = "".join(match[4].split())
    values["upgrades"] = ("" if _means_nothing(marks) else marks) if has_upgrades else None
    players = _PLAYER.findall(match[5])
    line = Line("row", match.start(), match.end(), values)
    line.players = tuple(
        (vocabulary.players.spelled(name) or name.strip(), -abs(int(cash)) if sign else int(cash))
        for name, sign, cash in players
    )
    line.restyled = len(players) > 1 and "".join(match[5].split()).count("],[") != len(players) - 1
    line.restyled |= cell != owner or (marks != "" and not values["upgrades"])
    return line


def _means_nothing(cell: str) -> bool:
    return all(_NOBODY.fullmatch(word) for word in re.findall(r"\w+", cell))


def _other_row(
    text: Text, index: int, vocabulary: Vocabulary, in_table: bool, has_upgrades: bool, match: re.Match[str] | None
) -> Line | None:
    """A row in any layout on one line: a number, a space, then an owner, upgrades and players with their cash."""
    start = text.places[index]
    number = text.number(start)
    if not number:
        return None
    end = text.raw.find("\n", start)
    end = min(len(text.raw) if end < 0 else end, start + 2000)
    name = next(vocabulary.spaces.at(text, text.index(number[1])), None)
    if name and text.places[name[1] - 1] < end:
        space, after = name[0], text.places[name[1] - 1] + 1
        if not in_table and not text.raw[after:end].lstrip().startswith("|"):
            return None
    elif in_table and match and match.end(2) < end:
        space, after = match[2].strip(), match.end(2)
    else:
        return None
    values: dict[str, Value] = {"number": number[0], "space": space, "owner": UNOWNED}
    values["upgrades"] = "" if has_upgrades else None
    line = Line("row", start, end, values, restyled=True)
    mentions = list(vocabulary.mentions.finditer(text.raw, after, end))
    for position, mention in enumerate(mentions):
        following = mentions[position + 1] if position + 1 < len(mentions) else None
        player = vocabulary.players.spelled(mention[0])
        is_paired = following and following[2] and "|" not in text.raw[mention.end() : following.start()]
        if player and following and is_paired and (cash := text.number(following.start())):
            line.players += ((player, cash[0]),)
        elif player and (position or text.raw[after : mention.start()].count("|") > 1):
            line.players += ((player, None),)
        elif player:
            values["owner"] = player
        elif has_upgrades and not line.players and re.fullmatch("[hH]+", mention[0]):
            values["upgrades"] = f"{values['upgrades']}{mention[0]}"
        elif not line.players and not _NOBODY.fullmatch(mention[0]):
            cell = "upgrades" if position and has_upgrades else "owner"
            values[cell] = mention[0] if cell == "owner" else f"{values[cell]}{mention[0]}"
    return line
