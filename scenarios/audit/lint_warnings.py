"""Warnings about a scenario that works, but may grade unfairly or check less than it seems to."""

import re
from collections.abc import Iterator

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.values import LARGEST
from hoarding.engine.wording import render
from hoarding.errors import InputError, suggest
from hoarding.scenarios.audit.unasked import unasked_in
from hoarding.scenarios.model import WHOLE_GAME
from hoarding.scenarios.playing import Played

# The features that a topic can't be shown without, or is about. Rolling, buying and rent are free to all.
_NEEDS = {
    "setup": (),
    "movement": (),
    "buying": (),
    "display": ("upgrading", "selling", "bankruptcy"),
    "rent": ("upgrading",),
    "upgrading": ("upgrading",),
    "selling": ("upgrading", "selling"),
    "forced-sale": ("upgrading", "forced-sale", "bankruptcy"),
    "bankruptcy": ("upgrading", "forced-sale", "bankruptcy"),
    "doubles": ("doubles",),
    "auction": ("auction",),
    "ending": ("upgrading", "bankruptcy"),
    "pay": ("pay", "upgrading", "forced-sale"),
    "free-parking": ("free-parking", "pay", "jail"),
    "jail": ("jail", "doubles", "upgrading", "forced-sale"),
}
_FEATURES: dict[type[e.Event], str] = {
    e.Upgraded: "upgrading",
    q.AskSale: "selling",
    q.AskForcedSale: "forced-sale",
    e.WentBankrupt: "bankruptcy",
    e.AuctionStarted: "auction",
    e.PaidBank: "pay",
    e.BankruptToBank: "pay",
    e.TookPot: "free-parking",
    e.SentToJail: "jail",
}
# A title that names a feature says that the scenario is about it too.
_NAMED_BY = {
    "upgrading": r"upgrad|hous|hotel|buil[dt]|moves? 2",
    "selling": r"sell|sale|sold|refund|moves? (2 and )?3",
    "forced-sale": r"forced|debt|owe",
    "bankruptcy": r"bankrupt|\bout\b|creditor",
    "doubles": r"double|reroll",
    "auction": r"auction|bid",
    "pay": r"pay|fine",
    "free-parking": r"parking|pot\b",
    "jail": r"jail",
}


def advise(played: Played, *, has_title: bool) -> Iterator[InputError]:
    scenario = played.scenario
    if not has_title:
        yield scenario.error("There is no title.", 0, "Add one that says what the scenario checks.")
    if not scenario.facts:
        yield scenario.error("No facts are stated.", 0, "Add `expect`, so that the engine is checked too.")
    if scenario.topic not in (*_NEEDS, WHOLE_GAME):
        problem = f"The topic {scenario.topic!r} is not a rule's, so every mistake counts against it."
        yield scenario.error(problem, 0, suggest(scenario.topic, (*_NEEDS, WHOLE_GAME)))
    yield from _leaning(played)
    yield from _left_open(played)
    if _ends_unseen(played):
        problem = "The last upgrade or sale shows only on a board within the turn, which a program may leave out."
        yield scenario.error(problem, scenario.moves[-1].line, "End the turn with a roll, so that a board follows.")
    for problem in unasked_in(played):
        yield scenario.error(problem, 0, "A program that does all that the course asked may fail here. Do without.")
    if _largest_amount(played) > LARGEST:
        yield scenario.error(f"An amount passes {LARGEST}, the most that an int holds.", 0, "Use smaller ones.")


def _ends_unseen(played: Played) -> bool:
    """Whether the moves run out in a turn that changed upgrades: the player then leaves before a board is due."""
    script, moves, is_changed = played.script, 0, False
    for event, _ in played.happenings:
        moves += isinstance(event, q.AskMove)
        if moves > script.written:
            return is_changed
        if isinstance(event, e.BoardShown) and not event.again:
            is_changed = False
        is_changed |= isinstance(event, e.Upgraded | e.Sold)
    return False


def _leaning(played: Played) -> Iterator[InputError]:
    scenario = played.scenario
    if scenario.topic not in _NEEDS or "whole game" in scenario.title.lower():
        return
    used = dict.fromkeys(
        "doubles" if isinstance(event, e.RolledDouble) and event.again else _FEATURES.get(type(event), "")
        for event, _ in played.happenings
    )
    beyond = [
        feature
        for feature in filter(None, used)
        if feature not in _NEEDS[scenario.topic] and not re.search(_NAMED_BY[feature], scenario.title.lower())
    ]
    if beyond:
        problem = f"This leans on features beyond its topic, {scenario.topic}: {', '.join(beyond)}."
        remedy = "A mistake there can keep a program from what is checked. Do without, or name them in the title."
        yield scenario.error(problem, 0, remedy)


def _left_open(played: Played) -> Iterator[InputError]:
    scenario, remedy = played.scenario, "A program that does otherwise loses nothing, so this checks less than it says."
    if _hotel_worth_decides(played):
        problem = "The winners depend on what the handout leaves open: whether a hotel's worth includes its houses."
        yield scenario.error(problem, 0, remedy)
    is_open = (q.AskForcedSale, q.AskSale, e.AuctionWon, e.NotSold)
    firm = " ".join(
        "".join(
            _firm_part(event, scenario.dialect) if isinstance(event, is_open) else render(event, scenario.dialect)
            for event, _ in played.happenings
        ).split()
    )
    everything = " ".join(played.output().split())
    stated = [fact for fact in scenario.facts if fact.kind != "never_prints"]
    loose = [
        fact
        for fact in stated
        if fact.kind == "prints" and (text := " ".join(fact.subject.split())) in everything and text not in firm
    ]
    if loose and len(loose) == len(stated):
        problem = f"All that is stated, such as {loose[0].subject!r}, is what the handout leaves open."
        yield scenario.error(problem, loose[0].line, f"{remedy} State cash, owners or upgrades too.")


def _firm_part(event: e.Event, dialect: str) -> str:
    """What a correct program must print for a sale or an auction's end: only a list, and not its prices."""
    if not isinstance(event, q.Choice):
        return "\0"
    lines = render(event, dialect).split("\n")[2 if isinstance(event, q.AskForcedSale) else 0 :]
    return "\0" + re.sub(r"\[\$ *\d+\]", "\0", "\n".join(lines))


def _hotel_worth_decides(played: Played) -> bool:
    book, state = Rulebook(played.scenario.rules, played.scenario.board), played.state
    worths, other = [], []
    for player in state.remaining():
        hotels = [space for space in book.owned(state, player) if book.is_hotel(state.level[space.number])]
        houses = sum(space.house_cost * book.rules.houses_before_hotel for space in hotels)
        worths.append(worth := book.worth(state, player))
        other.append(worth._replace(upgrades=worth.upgrades - houses))
    return book.winners(worths) != book.winners(other)


def _largest_amount(played: Played) -> int:
    amounts = [0]
    for event, _ in played.happenings:
        if isinstance(event, e.BoardShown):
            amounts += event.state.cash
        elif isinstance(event, e.RentDue):
            amounts.append(event.rent)
        elif isinstance(event, e.Winners):
            amounts += [worth.total for worth in event.worths]
    return max(amounts)
