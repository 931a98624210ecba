"""Decides which topic a mismatch belongs to, where no catalogued mistake explains it.

One mismatch may have several suspects: a wrong cash after a forced sale could be the refund's fault or the rent's.
`settle_topics` then takes the fewest topics that account for them all, so that one cause is one finding.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.model import FreeParking, GoToJail, Pay
from hoarding.grader.judge.compare import LAYOUT
from hoarding.grader.judge.trace import Mismatch, Trace
from hoarding.grader.judge.upgrade_marks import are_odd, leaves_levels_unknown, next_board, shown_marks

_CASH = (e.Bought, e.PaidRent, e.Upgraded, e.Sold, e.AuctionWon, e.TookPot, e.PaidBank, e.PaidFee, e.PaidEarly)
_CHANGES: dict[str, tuple[type[e.Event], ...]] = {
    "cash": (*_CASH, *e.GOING_OUT),
    "owner": (e.Bought, e.AuctionWon, e.NotSold, *e.GOING_OUT),
    "upgrades": (e.Upgraded, e.Sold, *e.GOING_OUT),
    "position": (e.Moved, e.SentToJail, e.StuckInJail),
    "presence": e.GOING_OUT,
}
_IN_PASSING = (e.BoardShown, q.AskMove, e.Rolled, e.Moved, e.RolledDouble, e.NoAuction, q.AskName, q.AskPlayerCount)
# Basic rules have scenarios of their own, so a fault that shows only beside a rarer rule is likelier the rarer one's.
_RAREST_FIRST = ("jail", "pay", "free-parking", "forced-sale", "bankruptcy", "auction", "selling", "upgrading", "rent")
_SPACE_TOPICS: dict[type, str] = {Pay: "pay", FreeParking: "free-parking", GoToJail: "jail"}
_MOVE_TOPICS = {"1": "movement", "2": "upgrading", "3": "selling", "4": "bankruptcy"}


def topic_of(event: e.Event) -> str:
    return "forced-sale" if isinstance(event, e.Sold) and event.forced else event.topic


def suspects(mismatch: Mismatch, trace: Trace, masks: frozenset[str]) -> tuple[str, ...]:
    """The topics that could be at fault, likeliest first."""
    event, message = mismatch.event, mismatch.message
    if event is None:
        return ("ending",)
    if mismatch.kind != "rule" or message is None:
        topic = _topic_in_progress(mismatch, trace)
        has_sold = any(isinstance(cause, e.Sold) for cause in mismatch.causes)
        earlier = _earlier_suspects(mismatch, trace, masks) if mismatch.kind == "rule" else ()
        return tuple(dict.fromkeys([topic, *["selling"] * (topic == "forced-sale" and has_sold), *earlier]))
    if isinstance(event, e.BoardShown) and mismatch.expected:
        topics = _for_board(mismatch, trace, masks)
    elif isinstance(event, e.BoardShown | q.AskMove | e.Winners) and message.kind in (q.AskMove, e.Winners):
        topics = _for_turn(mismatch, trace)
    elif landed_elsewhere(mismatch, trace):
        topics = ["movement"]
    else:
        topics = _for_message(mismatch)
    if (salary := trace.book.board.salary) and (passes_go(mismatch) or _is_out_by_salaries(mismatch, salary)):
        topics += ["movement"] if topics != ["display"] else []
    before = trace.steps[mismatch.step].state
    if before and before.doubles and topics != ["display"]:
        topics.append("doubles")
    earlier = _earlier_suspects(mismatch, trace, masks)
    if depends_on_unseen_state(mismatch) or _shows_one_who_is_out(mismatch):
        topics += earlier
    elif "jail" in earlier:  # no board shows a sentence, so from there on the two may disagree on who is free
        topics.append("jail")
    if topics != ["display"]:
        topics = [*_special_spaces(mismatch), *topics]
    return tuple(dict.fromkeys(_with_odd_marks(topics, mismatch, trace, masks)))


def passes_go(mismatch: Mismatch) -> bool:
    return any(isinstance(cause, e.Moved) and cause.laps for cause in mismatch.causes)


def _is_out_by_salaries(mismatch: Mismatch, salary: int) -> bool:
    pairs = [(cash, mismatch.actual.get(key)) for key, cash in mismatch.expected.items() if key[0] == "cash"]
    has_moved = any(isinstance(cause, e.Moved) for cause in mismatch.causes)
    return has_moved and any(isinstance(a, int) and isinstance(b, int) and (a - b) % salary == 0 for a, b in pairs)


def _special_spaces(mismatch: Mismatch) -> list[str]:
    """The topics of Update 2 that have a part in this step."""
    events = (*mismatch.causes, mismatch.event)
    reached = [_SPACE_TOPICS.get(type(event.space)) for event in events if isinstance(event, e.Moved)]
    named = [event.topic for event in events if event and event.topic in e.UPDATE2_TOPICS]
    is_jailed = mismatch.state is not None and mismatch.state.sentence[mismatch.state.current] is not None
    is_forced = isinstance(mismatch.event, q.AskForcedSale)
    return _rarest_first(filter(None, [*reached, *named, *["jail"] * (is_jailed and is_forced)]))


def _shows_one_who_is_out(mismatch: Mismatch) -> bool:
    return any(kind == "position" and place is None for (kind, _), place in mismatch.expected.items())


def _with_odd_marks(topics: list[str], mismatch: Mismatch, trace: Trace, masks: frozenset[str]) -> list[str]:
    """Once a property's level can't be adopted, the rest of the game is in the shadow of that.

    If only boards are wrong from there on, the display is at fault. A wrong message speaks for the upgrading.
    """
    if "upgrades" in masks:
        return topics
    so_far = (one for one in trace.mismatches if one.index <= mismatch.index)
    first = next((one for one in so_far if leaves_levels_unknown(one, trace)), None)
    if first is None:
        return topics
    at_first = _for_board(first, trace, masks) if shown_marks(first) else []
    source = [*at_first, *_earlier_suspects(first, trace, masks), "upgrading"]
    return [*["display"] * are_odd(shown_marks(mismatch), trace), *topics, *source]


def _earlier_suspects(mismatch: Mismatch, trace: Trace, masks: frozenset[str]) -> tuple[str, ...]:
    first = next((one for one in trace.mismatches if not one.is_harmless), mismatch)
    return () if first.index >= mismatch.index else suspects(first, trace, masks)


def settle_topics(all_suspects: Sequence[tuple[str, ...]]) -> list[str]:
    """One topic for each mismatch."""
    guilty = {topics[0] for topics in all_suspects if len(topics) == 1}
    while unsettled := [topics for topics in all_suspects if not guilty.intersection(topics)]:
        times = Counter(topic for topics in unsettled for topic in topics)
        places = Counter(topics[0] for topics in unsettled)
        guilty.add(max(times, key=lambda topic: (times[topic], places[topic])))
    # Where two guilty topics are suspected, the one that is suspected more often throughout takes it.
    times = Counter(topic for topics in all_suspects for topic in topics)
    return [max((topic for topic in topics if topic in guilty), key=times.__getitem__) for topics in all_suspects]


def _rarest_first(topics: Iterable[str]) -> list[str]:
    return sorted(set(topics), key=lambda t: (_RAREST_FIRST.index(t) if t in _RAREST_FIRST else len(_RAREST_FIRST), t))


def _step_events(mismatch: Mismatch, trace: Trace) -> list[e.Event]:
    """The engine's events in the mismatch's step, up to it."""
    events = [event for event, _ in trace.steps[mismatch.step].happenings]
    return events[: next((index for index, event in enumerate(events) if event is mismatch.event), len(events))]


def _topic_in_progress(mismatch: Mismatch, trace: Trace) -> str:
    """What the program was doing when its output ended."""
    event, events = mismatch.event, _step_events(mismatch, trace)
    assert event
    if isinstance(event, e.BoardShown) and mismatch.message:
        return "display"
    if events and not isinstance(event, q.Question | e.Winners) and isinstance(events[-1], e.Sold | e.Upgraded):
        return topic_of(events[-1])
    if not isinstance(event, e.BoardShown | q.AskMove):
        return event.topic
    if not mismatch.step:
        return "setup"
    busy = [cause for cause in events if not isinstance(cause, _IN_PASSING)]
    again = any(isinstance(cause, e.RolledDouble) and cause.again for cause in events)
    return "doubles" if again else topic_of(busy[-1]) if busy else "movement"


def _for_board(mismatch: Mismatch, trace: Trace, masks: frozenset[str]) -> list[str]:
    cells = [key for key in mismatch.expected if key[0] not in LAYOUT | masks]
    if not cells:
        return ["display"]
    if not mismatch.step:
        return ["setup", "display"] if {kind for kind, _ in cells} <= {"cash", "position"} else ["display"]
    if _is_on_free_parking(mismatch) and any(kind == "cash" for kind, _ in cells):
        return ["free-parking", "pay", "jail"]
    if _is_only_salary(mismatch, trace):
        return ["movement", *(topic_of(cause) for cause in mismatch.causes if isinstance(cause, _CHANGES["cash"]))]
    for_cells = [_for_cell(key, mismatch, trace) for key in cells]
    return _rarest_first(set.intersection(*for_cells) or set.union(*for_cells))


def _is_on_free_parking(mismatch: Mismatch) -> bool:
    return any(isinstance(cause, e.Moved) and isinstance(cause.space, FreeParking) for cause in mismatch.causes)


def _is_only_salary(mismatch: Mismatch, trace: Trace) -> bool:
    """Whether all that is wrong is the cash of the player who moved, in a step where only a salary could change it."""
    movers = [cause.player for cause in mismatch.causes if isinstance(cause, e.Moved)]
    others = [cause for cause in mismatch.causes if isinstance(cause, _CHANGES["cash"])]
    is_involved = any(getattr(cause, "player", None) in movers for cause in others)
    return bool(trace.book.board.salary) and not is_involved and list(mismatch.expected) == [("cash", *movers[-1:])]


def _for_cell(key: tuple[str, object], mismatch: Mismatch, trace: Trace) -> set[str]:
    kind, subject = key
    if kind == "position" and None in (mismatch.expected[key], mismatch.actual[key]):
        kind = "presence"
    changes = [cause for cause in mismatch.causes if isinstance(cause, _CHANGES[kind])]
    if kind == "cash":
        changes = [c for c in changes if subject in (getattr(c, "player", None), getattr(c, "owner", None))] or changes
    topics = {topic_of(change) for change in changes}
    if any(isinstance(change, e.Sold) for change in changes):
        topics.add("selling")
    if topics:
        return topics
    busy = {topic_of(cause) for cause in mismatch.causes if not isinstance(cause, _IN_PASSING)}
    moved = any(isinstance(cause, e.Moved) for cause in mismatch.causes)
    if kind == "presence":
        return {"bankruptcy", "display"} if mismatch.actual[key] is None else {"display", "bankruptcy"}
    return busy | ({"movement"} if moved and kind == "cash" else set() if kind == "cash" and busy else {"display"})


def _for_turn(mismatch: Mismatch, trace: Trace) -> list[str]:
    """The wrong player moves next, the game ends at the wrong time, or the wrong players win."""
    event, message, state = mismatch.event, mismatch.message, mismatch.state
    assert message and state
    step, events = trace.steps[mismatch.step], _step_events(mismatch, trace)
    doubles = [event for event in events if isinstance(event, e.RolledDouble)]
    was_double = any(isinstance(event, e.Rolled) and event.first == event.second for event in events)
    went_out = any(isinstance(event, e.GOING_OUT) for event in events)
    move = _MOVE_TOPICS.get(step.happenings[0].word or "", "movement") if step.state else "setup"
    if isinstance(event, e.BoardShown):
        return ["ending"] if message.kind is e.Winners else ["display"]
    if isinstance(event, e.Winners) and message.kind is e.Winners:
        return ["ending"]
    player = message.facts.get("player")
    is_same = step.state is not None and player == state.names[step.state.current]
    if isinstance(event, e.Winners) or message.kind is e.Winners:
        if is_same and was_double:
            return ["doubles", "ending", *["bankruptcy"] * went_out]
        if went_out and is_same:
            return ["bankruptcy", "ending"]
        # The ending is tested without these too: what goes wrong only beside them was counted as a turn.
        free = {topic_of(past) for past in (*trace.confirmed, *events) if _is_no_turn(past)}
        left = any(isinstance(past, e.Left) for past in (*trace.confirmed, *events))
        return [*_rarest_first(free), "ending", *["bankruptcy"] * left]
    if "player" not in {kind for kind, _ in mismatch.expected}:
        return ["display"]
    if move == "movement" and (is_same or (doubles and doubles[-1].again)):
        if not (was_double or went_out):
            return ["doubles", "movement"] if trace.book.rules.max_rerolls else ["movement", "doubles"]
        return ["doubles"] if not went_out else ["doubles", "bankruptcy"] if was_double else ["bankruptcy"]
    if went_out or (player in state.names and not state.playing[state.names.index(player)]):
        return ["bankruptcy", "movement"]
    auctioned = any(isinstance(event, e.AuctionStarted) for event in events)
    return ["auction", move] if auctioned else [move]


def _is_no_turn(event: e.Event) -> bool:
    if isinstance(event, e.RolledDouble):
        return event.again
    return isinstance(event, q.AskUpgrade | q.AskSale | e.NothingToUpgrade | e.NothingToSell)


def landed_elsewhere(mismatch: Mismatch, trace: Trace) -> bool:
    moves = [cause for cause in mismatch.causes if isinstance(cause, e.Moved)]
    if (
        not moves
        or not mismatch.state
        or any(isinstance(cause, e.SentToJail) for cause in (*mismatch.causes, mismatch.event))
    ):
        return False
    space, rows = moves[-1].space, next_board(mismatch, trace)
    places = [number for number, row in enumerate(rows) for name, _ in row.players if name == moves[-1].player]
    named = mismatch.message.facts.get("space") if mismatch.message else None
    if len(places) != 1 or len(rows) != len(trace.book.board.spaces):
        return named not in (None, space.name)
    return places[0] != space.number and named in (None, rows[places[0]].space)


def _for_message(mismatch: Mismatch) -> list[str]:
    event, message = mismatch.event, mismatch.message
    assert event and message and message.kind
    said = getattr(message.kind, "topic", "selling")
    wrong = {kind for kind, _ in mismatch.expected}
    sold = ["forced-sale", "selling"] if any(isinstance(cause, e.Sold) for cause in mismatch.causes) else []
    if isinstance(event, q.AskSale | q.AskForcedSale) and wrong == {"options"}:
        listed = sorted(str(name) for _, name, _ in message.facts["options"])
        names = [option.space.name for option in event.options]
        if listed == sorted(names) and [row[:2] for row in message.facts["options"]] != list(enumerate(names)):
            return [event.topic, "selling", "upgrading"]  # all lists are ordered and numbered alike
    if isinstance(event, q.AskForcedSale):
        owed = next((cause.topic for cause in mismatch.causes if isinstance(cause, e.RentDue)), "pay")
        if not sold and ("debt" in wrong or message.facts.get("rent", event.debt) != event.debt):
            return [owed, "forced-sale"]
        return ["forced-sale", "selling"] if wrong else ["forced-sale", *sold, owed]
    if message.kind is q.AskForcedSale:
        due = [cause.rent for cause in mismatch.causes if isinstance(cause, e.RentDue)]
        if due and message.facts.get("debt", due[-1]) != due[-1]:
            return ["rent", "forced-sale"]
        return ["forced-sale", *sold] if due else _rarest_first(["forced-sale", *map(topic_of, mismatch.causes[-1:])])
    if {type(event), message.kind} == {e.PaidRent, e.WentBankrupt}:
        is_other_rent = "rent" in message.facts and message.facts["rent"] != getattr(event, "rent", None)
        return ["rent", "bankruptcy"] if is_other_rent else [*sold, "bankruptcy", "rent"]
    if isinstance(event, e.TookPot) or message.kind is e.TookPot:
        return ["free-parking", "pay", "jail"]
    if isinstance(event, q.AskMove) and message.kind is e.BoardShown:
        is_shown = any(name == event.player for row in message.facts["rows"] for name, _ in row.players)
        return ["ending", "display"] if is_shown else ["bankruptcy", "ending"]
    if isinstance(event, e.BoardShown | q.AskMove | e.Winners):
        was_double = any(isinstance(cause, e.RolledDouble) for cause in mismatch.causes)
        return (
            ["doubles"]
            if (was_double or (mismatch.state and mismatch.state.doubles)) and message.kind is e.Rolled
            else [said]
        )
    if wrong == {"rent"} and isinstance(event, q.AskBuy):
        return ["buying", "rent"]
    return [event.topic] if message.kind in (e.BoardShown, q.AskMove, e.Winners) else [event.topic, said]


def depends_on_unseen_state(mismatch: Mismatch) -> bool:
    """The board shows neither the turn count, the dice used, the pot nor a sentence, so they can't be adopted."""
    kinds = (type(mismatch.event), mismatch.message and mismatch.message.kind)
    is_about_turns = not mismatch.expected and e.Winners in kinds
    if _is_on_free_parking(mismatch):
        return True
    return is_about_turns or e.Rolled in kinds or any(getattr(kind, "topic", "") in e.UPDATE2_TOPICS for kind in kinds)
