"""Finds the rule behind a mismatch, by experiment on the engine.

Each rule that the step used is given another result in turn: yes for no, or a value read from the program's output.
An edit with which the engine gets further beside the program is a suspect, and the step goes on with the best one.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.model import Property
from hoarding.grader.judge.compare import align_rows
from hoarding.grader.judge.decisions import DECISIONS, TURN_CHANGE
from hoarding.grader.judge.instances import (
    CHOICE,
    LISTS,
    list_differences,
    plain_value,
    salary_suspects,
    suspect,
    writes,
)
from hoarding.grader.judge.parse.messages import ParsedMessage, kinds_in
from hoarding.grader.judge.replay import SKIP, Replay
from hoarding.grader.judge.resync import level_of
from hoarding.grader.judge.sites import BOARD, Site
from hoarding.grader.judge.trace import END, MESSAGE, Edits, Instance, Mismatch, Position, Suspect, Trace

_MOST_EDITS, _MOST_SITES = 14, 14
_UNPAYABLE = 10**12
_FROM_CASH = {"salary", "refund"}
"""The amounts that no message gives, and that are worked out from the player's cash."""

_Proposal = tuple[Edits, list[Suspect]]


def repaired(trace: Trace, start: Position) -> Replay:
    """The step as far as edits can take it. Each mismatch is as it was first seen, before any edit that mends it.

    A message's cash may be out of date. It shows a wrong amount only if the board does not bear out the right one.
    """
    replay = _repaired(trace, start, _READERS)
    if any(rule in _FROM_CASH for rule, _ in replay.step.edits) and _has_wrong_cash(replay):
        other = _repaired(trace, start, _READERS.keys() - _FROM_CASH)
        if not other.step.is_lost and not _has_wrong_cash(other):
            return other
    return replay


def _has_wrong_cash(replay: Replay) -> bool:
    return any(one.site.name == BOARD and one.fact[0] == "cash" for one in replay.step.mismatches)


def _repaired(trace: Trace, start: Position, readable: Container[str]) -> Replay:
    """`readable` are the rules whose results may be read from the program's output."""
    replay = Replay(trace, start, {})
    first_seen: dict[object, Mismatch] = {}
    mended: list[Mismatch] = []
    tried: set[object] = set()
    lasting: set[object] = set()
    while len(mended) < _MOST_EDITS and (left := [one for one in replay.step.mismatches if one.key not in tried]):
        for mismatch in left:
            first_seen.setdefault((mismatch.key, repr(mismatch.expected)), mismatch)
        tried.add(left[0].key)
        if better := _mend(replay, left[0], lasting, readable):
            mended.append(left[0])
            replay = better
        else:
            lasting.add(left[0].key)
    for mismatch in mended[:-1]:  # a wrong salary, seen late, may account for an earlier "can't afford"
        without = Replay(
            trace, start, {key: value for key, value in replay.step.edits.items() if key not in mismatch.edits}
        )
        if _score(without, lasting) >= _score(replay, lasting):
            replay = without
            later = mended[mended.index(mismatch) + 1]
            later.first_sign = mismatch.first_sign or mismatch
            mended.remove(mismatch)
    kept = {mismatch.key: mismatch for mismatch in mended}
    for mismatch in replay.step.mismatches:
        kept.setdefault(mismatch.key, first_seen.get((mismatch.key, repr(mismatch.expected)), mismatch))
    replay.step.astray = replay.step.astray and kept[replay.step.astray.key]
    replay.step.mismatches = sorted(kept.values(), key=lambda mismatch: mismatch.index)
    return replay


def _score(replay: Replay, lasting: Container[object]) -> tuple[int, ...]:
    """How far it gets before a mismatch that is not known to last, and how near it comes there."""
    step = replay.step
    left = [one for one in step.mismatches if one.key not in lasting]
    first = left[0].index if left else step.reach
    nearness = 2 if not step.is_lost or step.reach > first else int(step.mismatches[-1].fact != MESSAGE)
    return first, nearness, -sum(one.index == first for one in left), step.reach, -len(left), -len(step.wording)


def _mend(replay: Replay, mismatch: Mismatch, lasting: Container[object], readable: Container[str]) -> Replay | None:
    """The replay with the best edit, if any helps. All that do as well become the mismatch's first suspects."""

    def tries(base: Replay, proposals: Iterable[_Proposal]) -> list[tuple[_Proposal, Replay]]:
        return [(one, Replay(base.trace, base.step.start, base.step.edits | one[0])) for one in proposals]

    now = _score(replay, lasting)[:3]
    found = tries(replay, _proposals(replay, mismatch, readable))
    found = [pair for pair in found if not mismatch.is_cut_short_in(pair[1].step)]
    if mismatch.fact == MESSAGE or mismatch.fact[0] == "player":
        found = [_repeated(replay, *pair) for pair in found]
    is_helped = any(suspects and _score(other, lasting)[:3] > now for (_, suspects), other in found)
    if isinstance(mismatch.event, q.Question) and not is_helped:
        # Some moves take two edits, as a game that ends in place of a reroll does, or a debt that is simply paid.
        known = {(site.name, site.nth) for site in replay.step.sites}

        def follow_ups(other: Replay) -> list[_Proposal]:
            new = [site for site in other.step.sites if (site.name, site.nth) not in known]
            return [*_flips(new), *_readings((one for one in new if one.name in readable), mismatch, other)]

        found += [
            ((edits | more, suspects if _ends_the_game(more, mismatch) else first), last)
            for (edits, first), other in found
            if other.step.reach == replay.step.reach
            for (more, suspects), last in tries(other, follow_ups(other))
        ]
    if not replay.step.is_lost:  # a misprint is not mended by an edit that only makes the board wrong instead
        found = [pair for pair in found if len(pair[1].step.mismatches) < len(replay.step.mismatches)]
    elif any(suspects and not other.step.is_lost for (_, suspects), other in found):
        # A rule with which the move plays to its end is likelier than a stray message with which it does not.
        found = [(proposal, other) for proposal, other in found if proposal[1] or not other.step.is_lost]
    best = max((_score(other, lasting) for _, other in found), default=None)
    if best is None or best[:3] <= now:
        return None
    equal = [(proposal, other) for proposal, other in found if _score(other, lasting) == best]
    equal.sort(key=lambda pair: not _is_signed_no(pair[0]))
    # Another order of bidders mends a whole auction at once, and passing over one of them only this request.
    partial = [
        pair for pair in found if pair not in equal and _passes_over(pair[0]) and _score(pair[1], lasting)[:3] > now
    ]
    likeliest = [one for (_, suspects), _ in (*partial, *equal) for one in suspects]
    mismatch.suspects[:0] = [*likeliest, *_early_end(mismatch, equal[0][1])]
    mismatch.edits = equal[0][0][0]
    return equal[0][1]


def _is_signed_no(proposal: _Proposal) -> bool:
    """A no for which the output gave a sign is likelier than one that was merely tried."""
    return all(rule in _READERS and value is False for (rule, _), value in proposal[0].items())


def _passes_over(proposal: _Proposal) -> bool:
    return [rule for rule, _ in proposal[0]] == ["passes_over"]


def _early_end(mismatch: Mismatch, mended: Replay) -> list[Suspect]:
    """A last turn that is cut short may as well be a test for the end that comes in the middle of a turn."""
    ends = [site for site in mended.step.sites if site.name == "is_over" and site.value and not site.is_edited]
    is_mid_turn = ends and isinstance(mismatch.event, q.AskMove)
    return suspect("False", Instance(ends[0], None, False), True) if is_mid_turn else []


def _ends_the_game(edits: Edits, mismatch: Mismatch) -> bool:
    """A game that ends in place of a reroll needs the turn to end first, but that is not what is wrong."""
    return isinstance(mismatch.event, q.AskMove) and any(edits.values())


def _repeated(base: Replay, proposal: _Proposal, replay: Replay) -> tuple[_Proposal, Replay]:
    """A rule that a loop uses again before anything is printed is wrong each time, as for two skipped bidders."""
    (edits, suspects), first = proposal, replay
    (rule, nth), value = next(iter(edits.items()))
    while type(value) is bool and replay.step.reach == base.step.reach and len(edits) < _MOST_EDITS:
        again = [one for one in replay.step.sites if one.name == rule and one.nth > nth and one.value != value]
        if not again:
            break
        edits = edits | {(rule, nth := again[0].nth): value}
        replay = Replay(base.trace, base.step.start, base.step.edits | edits)
    return ((edits, suspects), replay) if replay.step.reach > base.step.reach else (proposal, first)


def _proposals(replay: Replay, mismatch: Mismatch, readable: Container[str]) -> Iterator[_Proposal]:
    if mismatch.fact == END or not mismatch.message:
        return
    step, is_cell = replay.step, isinstance(mismatch.event, e.BoardShown) and mismatch.fact != MESSAGE
    sites = [site for site in takewhile(lambda site: site is not mismatch.site, step.sites) if not site.is_edited]
    is_flow = step.is_lost and mismatch is step.mismatches[-1]
    # A message's cash tells of a salary that is withheld, and an auction's of a bidder who was left out.
    may_hide_a_flip = mismatch.fact == ("cash", None) or (mismatch.event and mismatch.event.topic == "auction")
    if mismatch.site.event and (is_flow or may_hide_a_flip):
        state = step.start.state
        is_same_turn = state and mismatch.message.facts.get("player") == state.names[state.current]
        yield from _flips(site for site in sites if not (is_same_turn and site.name == "goes_on_after"))
    # A wrong list or cell has its own suspects. Only another space or another choice spoils several at once.
    has_suspects = not mismatch.site.event or (is_cell and not step.edits)
    rules = ("advance", CHOICE)[not is_cell :] if has_suspects else readable
    yield from _readings((site for site in sites[::-1][: 3 * _MOST_SITES] if site.name in rules), mismatch, replay)
    if mismatch.fact == MESSAGE and is_flow:
        yield from _of_surface(mismatch)
        yield from _without_board(sites, mismatch, replay)


def _readings(sites: Iterable[Site], mismatch: Mismatch, replay: Replay) -> Iterator[_Proposal]:
    """The other results that the rest of the program's move suggests for these sites."""
    messages = replay.attempt.messages[mismatch.index : mismatch.index + 200]
    ahead = [*takewhile(lambda message: message.kind is not q.AskMove, messages)]
    ahead += messages[len(ahead) : len(ahead) + 1]
    for site in sites:
        for value in _READERS[site.name](site, mismatch, ahead, replay):
            if value != site.value:
                yield {(site.name, site.nth): value}, _suspects(site, value)


def _flips(sites: Iterable[Site]) -> list[_Proposal]:
    """A reroll goes before the end of the game, and within a move the latest decision goes first."""
    decided = [site for site in sites if isinstance(site.value, bool) and f"{site.name}.{site.value}" in DECISIONS]
    return [
        (
            {(site.name, site.nth): not site.value},
            suspect(str(site.value), Instance(site, None, site.value), not site.value),
        )
        for site in decided[::-1][:_MOST_SITES]
        if not site.is_edited
    ]


def _of_surface(mismatch: Mismatch) -> Iterator[_Proposal]:
    """A statement too many, or one too few, after which the step goes on as it should."""
    steady = (q.Question, e.BoardShown, e.Winners, e.Rolled)
    if mismatch.message and mismatch.message.kind and not issubclass(mismatch.message.kind, steady):
        yield {(SKIP, mismatch.index): None}, []
    if not isinstance(mismatch.event, steady):
        yield {(mismatch.site.name, mismatch.site.nth): None}, []


def _without_board(sites: Sequence[Site], mismatch: Mismatch, replay: Replay) -> Iterator[_Proposal]:
    """A loop for rerolls that shows no board may go on with another player, once the mover is erased from a list."""
    if isinstance(mismatch.event, e.BoardShown) and mismatch.message and mismatch.message.kind is q.AskMove:
        for edits, suspects in _readings((one for one in sites if one.name == TURN_CHANGE), mismatch, replay):
            if suspects[0].actual != suspects[0].instance.site.state.current:
                yield edits | {(BOARD, mismatch.site.nth): None}, suspects


def _suspects(site: Site, value: Any) -> list[Suspect]:
    if site.name in LISTS:
        return [found for _, found in list_differences(site, value, ())]
    if site.name == "salary":
        return salary_suspects(site, value)
    for aspect, instance in writes(site).values():
        return suspect(aspect, instance, value)
    shown = None if value == _UNPAYABLE or value is False else plain_value(site, value)
    return suspect("value", Instance(site, None, plain_value(site, site.value)), shown)


def _shifted(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[int]:
    """An amount that is out by as much as the cash is, also where a message that does not belong gives that."""
    expected, actual, state = mismatch.expected, mismatch.actual, mismatch.site.state
    if mismatch.fact == MESSAGE:
        expected, actual = state.cash[state.current], ahead[0].facts.get("cash")
    if mismatch.fact[0] in ("cash", "message") and isinstance(expected, int) and isinstance(actual, int):
        return [site.value + actual - expected]
    return []


def _salaries(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[int]:
    """Or else none at all, where the player seems short and no message gives their cash. No salary leaves a debt."""
    salaries = _shifted(site, mismatch, ahead, replay) or [0] * (mismatch.fact == MESSAGE)
    return [one for one in salaries if one >= 0 or site.state.cash[site.state.current] + one >= 0]


def _refunds(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[int]:
    """Or else what the program's own list promised."""
    choice = site.previous
    options = choice.operands["question"].options if choice and mismatch.fact == MESSAGE else ()
    listed = [option.price for option in options if option.space is site.args[0] and option.price is not None]
    return [*_shifted(site, mismatch, ahead, replay), *listed]


def _rents(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[int]:
    stated = [ahead[0].facts.get(name) for name in ("rent", "debt")]
    rents = [rent for rent in stated if isinstance(rent, int)]
    return rents or ([_UNPAYABLE] if ahead[0].kind is e.WentBankrupt else [])


def _rolls(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[tuple[int, int]]:
    """The faces are not printed, so it may be a double or not."""
    total = mismatch.actual
    if mismatch.fact[0] != "total" or not isinstance(total, int):
        return []
    rolls = [(total // 2 - 1, total - total // 2 + 1), (total // 2, total - total // 2)]
    return rolls[::-1] if site.value[0] == site.value[1] else rolls


def _moves(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[tuple[int, int]]:
    """To the space that the program names or shows, by the distance that is nearest to the roll."""
    spaces, name = site.book.board.spaces, site.state.names[site.state.current]
    rows = next((message.facts["rows"] for message in ahead if message.kind is e.BoardShown), ())
    ends = [place for place, row in enumerate(rows[: len(spaces)]) if any(name == other for other, _ in row.players)]
    ends += [space.number for space in spaces if space.name == ahead[0].facts.get("space")]
    target = sum(site.args)
    return [(max(round((target - end) / len(spaces)), 0), end) for end in dict.fromkeys(ends) if end != site.value[1]]


def _players(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[int]:
    name = ahead[-1].facts.get("player")
    return [site.state.names.index(name)] if name in site.state.names else []


def _bidders(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[list[int]]:
    """Those who are asked, in that order, with the others where they were or after them."""
    names, start = site.state.names, replay.step.start.message
    messages = [*replay.attempt.messages[start : mismatch.index], *ahead]
    named = [message.facts.get("player") for message in messages if message.kind is q.AskBid]
    asked = list(dict.fromkeys(names.index(name) for name in named if name in names))
    everyone = sorted({*asked, *site.value})
    if not asked:
        return []
    rest = sorted(set(everyone) - set(asked), key=lambda bidder: (bidder < asked[-1], bidder))
    return [everyone, asked + rest]


def _levels_shown(site: Site, ahead: Sequence[ParsedMessage]) -> dict[Property, int]:
    """By how much the program's next board has each of the player's properties above its level at the site."""
    book, state = site.book, site.state
    rows = next((message.facts["rows"] for message in ahead if message.kind is e.BoardShown), ())
    shown = align_rows(book.rows(state), rows)
    return {
        space: level - state.level[space.number]
        for space in book.owned(state, state.current)
        if (row := shown[space.number]) and (level := level_of(book, row.upgrades)) is not None
    }


def _choices(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[Property]:
    """Where the program's next board has the chosen property change too little: the player's others that change."""
    sign = 1 if isinstance(site.args[0], q.AskUpgrade) else -1
    changes = {space: sign * change for space, change in _levels_shown(site, ahead).items()}
    due = sum(one.name == CHOICE and one.nth >= site.nth and one.value is site.value for one in replay.step.sites)
    return [space for space, change in changes.items() if change > 0] if changes.get(site.value, 0) < due else []


def _sales_in_silence(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[bool]:
    """Where a program that never asks which to sell announces the debt, or has upgrades gone from its next board.

    A board must have shown the player's cash since their last upgrade, or they may not be short at all.
    """
    if mismatch.fact != MESSAGE or not isinstance(mismatch.event, q.AskForcedSale):
        return []
    never_asks = q.AskForcedSale in replay.trace.hypothesis.unsaid - kinds_in(replay.attempt.messages)
    is_short = not replay.step.start.is_unsure and all(one.name != "upgrade_charge" for one in site.since_last_board())
    are_gone = any(change < 0 for change in _levels_shown(site, ahead).values())
    is_announced = any(one.is_aside for one in replay.attempt.messages[mismatch.index - 1 : mismatch.index + 1])
    return [False] if never_asks and is_short and (are_gone or is_announced) else []


def _stays_in(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[bool]:
    """Where the program now asks the very bidder who was dropped."""
    dropped = next(one.value.player for one in site.backwards() if isinstance(one.value, q.AskBid))
    return [False] if ahead[0].kind is q.AskBid and ahead[0].facts.get("player") == dropped else []


def _winners(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[int]:
    return _players(site, mismatch, ahead[:1], replay) if ahead[0].kind is e.AuctionWon else []


def _stays_unsold(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[bool]:
    return [False] if ahead[0].kind is e.NotSold and isinstance(mismatch.event, e.AuctionWon) else []


def _no_list(site: Site, mismatch: Mismatch, ahead: Sequence[ParsedMessage], replay: Replay) -> list[tuple[()]]:
    latest = next((one for one in mismatch.site.backwards() if one.name in LISTS), None)
    return [()] if isinstance(mismatch.event, q.Choice) and site is latest else []


_READERS: dict[str, Callable[[Site, Mismatch, Sequence[ParsedMessage], Replay], Sequence[Any]]] = {
    "salary": _salaries,
    "refund": _refunds,
    "rent": _rents,
    "roll": _rolls,
    "advance": _moves,
    "next_player": _players,
    "bidders": _bidders,
    CHOICE: _choices,
    "asks_what_to_sell": _sales_in_silence,
    "drops_bidder": _stays_in,
    "winner_without_bid": _winners,
    "honours_bid": _stays_unsold,
    **dict.fromkeys(LISTS, _no_list),
}
"""For each rule that gives more than yes or no, or needs a sign of its no: the results that the output suggests."""
