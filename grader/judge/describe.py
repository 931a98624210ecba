"""Puts a mismatch into words: what the rules give here, from the state that the program showed, and what it did."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.model import Property
from hoarding.engine.reasons import reason, upgrades_in_words, why_it_ends, why_listed, why_not_listed
from hoarding.engine.wording import LINES
from hoarding.grader.judge.compare import repeated_name
from hoarding.grader.judge.decisions import TURN_CHANGE, TURNS
from hoarding.grader.judge.history import history_of
from hoarding.grader.judge.instances import CHOICE, LISTS, is_listed_twice
from hoarding.grader.judge.sites import BOARD, Site
from hoarding.grader.judge.trace import END, MESSAGE, Instance, Mismatch, Suspect, Trace, TracedStep

_MOST_SAID, _MOST_LISTED = 3, 12
_MOVES = {q.ROLL: "rolls", q.UPGRADE: "upgrades", q.SELL: "sells", q.LEAVE: "leaves"}
_NAMED = ("player", "owner", "space")
_AMOUNTS = {
    "rent": "gave the rent as",
    "cost": "gave the price as",
    "cash": "gave their cash as",
    "debt": "gave the debt as",
    "high": "gave the high bid as",
    "minimum": "asked for at least",
    "amount": "gave the amount as",
    "fee": "gave the fee as",
}


def step_label(step: TracedStep) -> str:
    state = step.start.state
    if state is None:
        return "Start"
    move = _MOVES.get(step.sites[0].answer, "moves") if step.sites else "moves"
    return f"Turn {state.turns + 1}: {state.names[state.current]} {move}"


def when(mismatch: Mismatch, trace: Trace) -> str:
    return _turn_of(trace.steps[mismatch.step])


def _turn_of(step: TracedStep) -> str:
    return step_label(step).split(":")[0]


def quoted(text: str) -> str:
    text = re.sub(r"\s+", " ", text).strip()
    return f"“{text}”" if len(text) <= 200 else f"“{text[:200]}” (and more)"


def explain(mismatch: Mismatch, trace: Trace, suspect: Suspect | None = None) -> str:
    """`suspect` is the one to blame, if that is known. It is told by the mismatch of the step that shows it best."""
    suspect = suspect or mismatch.suspects[0]
    mismatch = next((one for one in trace.steps[mismatch.step].mismatches if one.suspects[0] is suspect), mismatch)
    sign = mismatch.first_sign
    rules = [] if mismatch.fact == END or mismatch.is_past_a_guess else _by_the_rules(mismatch, suspect)
    sentences = [
        _who_is_out(mismatch, suspect),
        _who_dropped_out(mismatch),
        _what_decides(suspect.instance.site, mismatch),
        *((*_by_the_rules(sign, suspect), _what_it_did(sign, trace).removesuffix(".") + ".") if sign else ()),
        *rules,
        _what_it_did(mismatch, trace),
    ]
    return f"{when(mismatch, trace)}: {' '.join(dict.fromkeys(filter(None, sentences)))}"


def goes_back_to(witnesses: Sequence[Site], mismatch: Mismatch, trace: Trace) -> str:
    """What happened at the earlier sites that the mismatch needs. A rule is told by the event that follows it."""
    events: dict[str, e.Event] = {}
    event = None
    for site in mismatch.site.backwards():
        event = site.event or event
        if event and site in witnesses:
            events[_turn_of(trace.steps[site.step])] = event
    sentences: list[str] = []
    for turn, event in reversed(events.items()):
        moment = "an earlier move of that turn" if turn == when(mismatch, trace) else turn.lower()
        sentences += [f"The cause may {'also ' * bool(sentences)}lie in {moment}.", reason(event, trace.book)]
    return " ".join(filter(None, sentences))


def _who_is_out(mismatch: Mismatch, suspect: Suspect) -> str:
    """Code that goes round the players often trips over those who went out before this move."""
    state = [*mismatch.site.in_its_step()][-1].state
    names = [name for name, playing in zip(state.names, state.playing, strict=True) if not playing]
    if not names or not (suspect.decision.topic == "auction" or suspect.decision.unseen == TURNS):
        return ""
    subject = f"{_names(names[:-1])} and {names[-1]} are" if len(names) > 1 else f"{names[0]} is"
    return f"{subject} already out of the game."


def _who_dropped_out(mismatch: Mismatch) -> str:
    """Taking a bidder off a list while going through it is the usual reason for asking the wrong one next."""
    message = mismatch.message
    if not (message and message.kind is q.AskBid and mismatch.fact[0] in ("player", "message")):
        return ""
    events = [site for site in mismatch.site.since_last_board() if site.event]
    dropped = [one for one in events if isinstance(one.value, q.AskBid) and not one.is_raise]
    return " ".join(
        f"{one.value.player} {'has just dropped out' if one is events[0] else 'dropped out earlier in this auction'}."
        for one in reversed(dropped)
        if one is events[0] or one.value.player == message.facts.get("player")
    )


def _what_decides(site: Site, mismatch: Mismatch) -> str:
    """What the rule at fault takes in, where no event says it: an answer, a bidder's cash or a neighbour's upgrades."""
    if site.name == "can_bid" and isinstance(mismatch.event, q.AskBid):
        return f"{mismatch.event.player} has ${mismatch.event.cash}."
    if site.name == "rent" and not site.state.level[(space := site.operands["space"]).number]:
        levels = {one: site.state.level[one.number] for one in site.book.board.sets[space.set_id]}
        top = max(levels, key=levels.__getitem__)
        return f"In the set of {space}, {top} has {upgrades_in_words(site.book, levels[top])}." * (levels[top] > 0)
    if site.name == "is_raise":
        asked = next(one for one in site.backwards() if isinstance(one.value, q.AskBid))
        return f"{asked.value.player} bids ${asked.answer}, where the least allowed is ${asked.value.minimum}."
    if site.name != CHOICE:
        return ""
    question, number = site.args
    taken = mismatch.edits.get((CHOICE, site.nth))
    otherwise = f" Your program goes on as if it were {taken}." if taken else ""
    return f"{question.player} types {number}, which on the list is {site.value}.{otherwise}"


def _by_the_rules(mismatch: Mismatch, suspect: Suspect) -> list[str]:
    site, event = mismatch.site, mismatch.event
    book, state = site.book, site.state
    if event is None:
        return []
    if site.name in LISTS:
        subject = mismatch.fact[1]
        space = book.board.spaces[subject] if isinstance(subject, int) else None
        why = {"extra": why_not_listed, "missing": why_listed}.get(mismatch.fact[0])
        is_sale = site.name != LISTS[0]
        if is_listed_twice(mismatch.suspects[0]):
            return [reason(event, book), f"{space} belongs on it once."]
        return [
            f"{state.names[state.current]} is short of a debt." if site.operands.get("forced") else "",
            reason(event, book),
            why(book, state, space, is_sale) if why and isinstance(space, Property) else "",
        ]
    if isinstance(event, q.Choice):  # the engine has gone on with the program's list
        listing = next(one for one in site.backwards() if one.name in LISTS)
        event = replace(event, options=listing.value or event.options)
    if isinstance(event, e.Rolled) and site.previous and site.previous.name == "roll":
        first, second = mismatch.attempt.plan.numbers[state.drawn - 2 : state.drawn]
        return [f"The next random numbers are {first} and {second}.", reason(event, book)]
    if not site.step and site.name == BOARD:
        return [f"Everyone starts on {book.board.spaces[0]} with ${book.rules.starting_cash}."]
    if suspect.decision.unseen == TURNS or isinstance(event, q.AskMove):
        return _whose_turn(mismatch, suspect)
    events = _leading_up(mismatch, suspect)
    sentences = []
    for each in events if events and mismatch.fact[0] == "rent" else (*events, event):
        sentences.append(reason(each, book))
        if isinstance(each, e.TookPot):
            sentences.append(_how_the_pot_filled(site, each.amount))
    return sentences


def _how_the_pot_filled(site: Site, pot: int) -> str:
    """No board shows the pot, so the step that went wrong may be any that paid into it."""
    payments: list[str] = []
    for earlier in site.backwards():
        if pot > 0 and earlier.after and (paid := earlier.after.pot - earlier.state.pot) > 0:
            state, owed = earlier.state, earlier.operands["amount"]
            short = f" (all they had, of the ${owed} due)" if paid < owed else ""
            name = state.names[earlier.operands["player"]]
            sale = " after a forced sale" * ("forced-sale" in history_of(earlier).occasions)
            payment = f"${paid} from {name} for {earlier.operands['space']} on turn {state.turns + 1}"
            payments.insert(0, f"{payment}{sale}{short}")
            pot -= paid
    return f"That is {', and '.join(payments)}." if not pot and 0 < len(payments) <= _MOST_LISTED else ""


def _true_events(site: Site) -> list[Site]:
    """The events since the last board, as far back as they owe nothing to an edit."""
    events: list[Site] = []
    for earlier in site.since_last_board():
        if earlier.is_edited:
            return events[:-1][::-1]
        events += [earlier] if earlier.event else []
    return events[::-1]


def _leading_up(mismatch: Mismatch, suspect: Suspect) -> list[e.Event]:
    """The events that carry the suspect's result, or are of its topic. Bids are on the page already."""
    blamed = suspect.instance.site
    events = _true_events(mismatch.site)
    origin = Instance(blamed).place
    unedited = takewhile(lambda site: not site.is_edited, reversed(mismatch.site.since_last_board()))
    later = (site for site in (*unedited, *events) if site.event)
    carrier = next((site for site in later if origin in (Instance(one).place for one in site.since_last_board())), None)
    events = events if not carrier or carrier in events else [carrier, *events]
    topics = {
        suspect.decision.topic,
        mismatch.site.value.topic,
        *(["rent"] if suspect.decision.topic in ("forced-sale", "bankruptcy") else []),
    }
    asked = max((place for place, site in enumerate(events) if isinstance(site.value, q.Question)), default=-1)
    if mismatch.site.name == BOARD and mismatch.fact[0] == "cash":  # the sum needs all that has changed it
        topics, asked = {*topics, *(one.decision.topic for one in mismatch.suspects if one.instance.right)}, -1
    telling = [
        site.value
        for place, site in enumerate(events)
        if not isinstance(site.value, q.Question | e.Rolled)
        and (site is carrier or blamed.name == BOARD or (place > asked and _is_of(topics, site.value)))
    ]
    return telling[-_MOST_SAID:]


def _is_of(topics: Container[str], event: e.Event) -> bool:
    """A forced sale's is a sale too."""
    return event.topic in topics or e.topic_of(event) in topics


def _whose_turn(mismatch: Mismatch, suspect: Suspect) -> list[str]:
    site, event = mismatch.site, mismatch.event
    in_step = [one.value for one in site.in_its_step() if one.event][::-1]
    rolls = [f"{one.player} rolls {one.first} and {one.second}." for one in in_step if isinstance(one, e.Rolled)]
    is_true = not any(one.is_edited for one in site.in_its_step() if one.name != "roll")
    told = [one for one in in_step if isinstance(one, (e.RolledDouble, *e.GOING_OUT))] if is_true else []
    sentences = [*(rolls if is_true else []), *(reason(one, site.book) for one in told)]
    is_new_turn = any(one.name == "end_turn" for one in site.in_its_step()) or not site.step
    if is_new_turn and (suspect.decision.topic == "ending" or not isinstance(event, q.AskMove)):
        sentences.append(why_it_ends(site.book, site.state))
    if isinstance(event, q.AskMove):
        sentences.append(f"It is {'now' if is_new_turn else 'still'} {event.player}'s move.")
    elif (blamed := suspect.instance.site).name == TURN_CHANGE and isinstance(event, e.BoardShown):
        sentences.append(f"It is now {site.state.names[blamed.value]}'s move, and the board comes first.")
    return sentences


def _what_it_did(mismatch: Mismatch, trace: Trace) -> str:
    (name, _), message = mismatch.fact, mismatch.message
    if mismatch.fact == END:
        return _how_it_ended(mismatch, trace)
    if message is None:
        return f"Your program named the winners, and exited with status {mismatch.attempt.result.exit_code}."
    if mismatch.site.name in LISTS or name == "options":
        rows = message.facts.get("options", ())[:_MOST_LISTED]
        listed = ", ".join(f"{number}. {space or '(no name)'} [${price}]" for number, space, price in rows)
        if name == "empty":
            return "Your program asked for a choice all the same, from an empty list."
        return f"Your program listed {listed or 'nothing'}."
    if mismatch.fact == MESSAGE:
        return _other_message(mismatch)
    same = [one for one in trace.steps[mismatch.step].mismatches if one.index == mismatch.index and one.fact[0] == name]
    if mismatch.site.name == BOARD:
        cells = [_cell(one) for one in dict.fromkeys([mismatch, *same])]
        more = f"; and {len(cells) - _MOST_SAID} more" if len(cells) > _MOST_SAID else ""
        return f"Your board shows {'; '.join(cells[:_MOST_SAID])}{more}."
    if name in _NAMED and not message.is_question:
        printed = quoted(mismatch.attempt.output[message.start : message.end])
        return f"Your program printed {printed}, with {mismatch.actual} in place of {mismatch.expected}."
    return f"Your program {_operand(mismatch)}."


def _how_it_ended(mismatch: Mismatch, trace: Trace) -> str:
    """It claims no more than the output shows: what was printed last, and whether that took an answer."""
    attempt, step = mismatch.attempt, trace.steps[mismatch.step]
    result = attempt.result
    if not (said := mismatch.last_said):
        moment = "before it had printed anything of the game"
    elif said.kind is e.BoardShown:
        moment = "in or just after the board"
    else:
        answer = step.typed.get(attempt.indexes[id(said)])
        words = quoted(attempt.output[said.start : said.end]) if said.kind is not q.AskMove else "the menu"
        moment = f"after printing {words}" + (f", to which the answer was {answer}" if answer else "")
    silent = [site.value for site in _true_events(mismatch.site) if type(site.value) not in LINES]
    lead = " ".join(filter(None, (reason(event, trace.book) for event in silent[-2:])))
    if mismatch.suspects[0].instance.site.name == e.Winners.__name__ and mismatch.event:
        winners = mismatch.suspects[0].instance.site
        lead = f"{why_it_ends(trace.book, winners.state)} {reason(winners.value, trace.book)}"
    elif step.puts_out and isinstance(mismatch.event, q.AskMove):  # what a player leaves behind trips the next turn
        lead = " ".join(_whose_turn(mismatch, mismatch.suspects[0]))
    how = {
        "crashed": f"crashed with {result.signal}",
        "exited": f"exited with status {result.exit_code}",
        "flooded": "printed without end",
        "out_of_memory": "ran out of memory",
    }.get(result.ending, "got stuck")
    limit = f" It was stopped after {result.limit}." if result.limit else ""
    return f"{lead} Your program {how}, {moment}.{limit}".strip()


def _other_message(mismatch: Mismatch) -> str:
    event, message = mismatch.event, mismatch.message
    assert message
    if message.kind is e.BoardShown:
        return "Your program went on to the board."
    if message.kind is e.Winners:
        return "Your program ended the game."
    if message.kind in (q.AskMove, q.AskBid):
        what = "for a move" if message.kind is q.AskMove else "to bid"
        return f"Your program asked {message.facts.get('player', 'a player')} {what}."
    quote = quoted(mismatch.attempt.output[message.start : message.end])
    return f"Your program printed {quote}" if event else f"After the winners, your program printed {quote}"


def _names(names: Any) -> str:
    return ", ".join(names[:_MOST_LISTED])


def _operand(mismatch: Mismatch) -> str:
    name, expected, actual = mismatch.fact[0], mismatch.expected, mismatch.actual
    if name == "winners":
        return f"named {_names(actual) or 'nobody'}"
    if name in _AMOUNTS:
        return f"{_AMOUNTS[name]} ${actual}, not ${expected}"
    if name == "player" and isinstance(mismatch.event, q.Question):
        return f"asked {actual}, not {expected}"
    if name == "leader":
        return f"had {actual or 'nobody'} leading, not {expected or 'nobody'}"
    if isinstance(mismatch.event, q.AskMove):
        return f"has {actual} to {name} in its menu, not {expected}"
    return f"{'rolled' if name == 'total' else 'said'} {actual}, not {expected}"


def _cell(mismatch: Mismatch) -> str:
    (column, subject), expected, actual = mismatch.fact, mismatch.expected, mismatch.actual
    spaces: Sequence[Any] = mismatch.site.book.board.spaces
    if column == "cash":
        shown = f"{subject} with {'no cash' if actual is None else f'${actual}'}"
        return shown if mismatch.is_past_a_guess else f"{shown}, not ${expected}"
    if column == "position":
        if not isinstance(actual, int):
            return f"{subject} nowhere"
        if expected is None and (name := repeated_name(str(subject))):
            return f"{name} once more, on {spaces[actual]}"
        where = f"{subject} on {spaces[actual]}"
        return f"{where}, not {spaces[expected]}" if isinstance(expected, int) else f"{where}, who should not be there"
    if not isinstance(subject, int):
        return f"these spaces: {_names(actual) or 'none that can be read'}"
    if column == "order":
        return f"{_names(actual)} on {spaces[subject]}, and not in the order {_names(expected)}"
    if column in ("upgrades", "marks"):
        return f"{actual or 'no upgrades'} on {spaces[subject]}, not {expected or 'none'}"
    return f"{spaces[subject]} with the {column} {actual}, not {expected}"
