"""Puts a mismatch into words: what the rule is, what it gives here, and what the program did."""

import re

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.model import Property
from hoarding.engine.reasons import reason, why_it_ends, why_not_listed
from hoarding.grader.judge.compare import LAYOUT, Difference, differences
from hoarding.grader.judge.trace import Mismatch, Trace

_MOST_SAID = 3
_BESIDE_THE_POINT = (q.AskMove, e.BoardShown, e.Rolled, q.AskPlayerCount, q.AskName)
_AMOUNTS = {
    "rent": "charged",
    "cost": "gave the price as",
    "cash": "gave their cash as",
    "debt": "gave the debt as",
    "high": "gave the high bid as",
    "minimum": "asked for at least",
    "amount": "gave the amount as",
    "fee": "gave the fee as",
}


def when(mismatch: Mismatch, trace: Trace) -> str:
    return step_label(trace, mismatch.step).split(":")[0]


def step_label(trace: Trace, index: int) -> str:
    step = trace.steps[index]
    if step.state is None:
        return "Start"
    moves = {"1": "rolls", "2": "upgrades", "3": "sells", "4": "leaves"}
    move = moves.get(step.happenings[0].word or "", "moves") if step.happenings else "moves"
    return f"Turn {step.state.turns + 1}: {step.state.names[step.state.current]} {move}"


def explain(mismatch: Mismatch, trace: Trace) -> str:
    sentences = [*_rule(mismatch, trace), _what_it_did(mismatch, trace)]
    return f"{when(mismatch, trace)}: {' '.join(dict.fromkeys(filter(None, sentences)))}"


def _rule(mismatch: Mismatch, trace: Trace) -> list[str]:
    event, state, book = mismatch.event, mismatch.state, trace.book
    if isinstance(event, e.Rolled) and state and "total" in {kind for kind, _ in mismatch.expected}:
        first, second = trace.attempt.plan.numbers[max(state.drawn, 2) - 2 : max(state.drawn, 2)]
        return [f"The next random numbers are {first} and {second}.", reason(event, book)]
    if event is None:
        return ["The game is over once the winners are named, and the program should exit with status 0."]
    if state is None:
        return [f"This is player {event.number}: players count from 1." if isinstance(event, q.AskName) else ""]
    said = mismatch.message and mismatch.message.kind
    wrong = {kind for kind, _ in mismatch.expected}
    causes = [cause for cause in mismatch.causes if not isinstance(cause, _BESIDE_THE_POINT) and cause is not event]
    if isinstance(event, e.Winners | q.AskMove) and (said in (e.Winners, q.AskMove) or said is None):
        if isinstance(event, e.Winners):
            return [reason(event, book)] if event.worths and said is not q.AskMove else [why_it_ends(book, state)]
        happenings = trace.steps[mismatch.step].happenings
        decisive = [past for past, _ in happenings if isinstance(past, e.RolledDouble | e.Left | e.Upgraded | e.Sold)]
        rolled = [past for past, _ in happenings if isinstance(past, e.Rolled)]
        lead = [f"{roll.player} rolls {roll.first} and {roll.second}." for roll in rolled]
        lead += [reason(past, book) for past in decisive[-1:]]
        is_same_turn = (before := trace.steps[mismatch.step].state) and before.turns == state.turns
        ending = why_it_ends(book, state) if said is e.Winners and not is_same_turn else ""
        return [*lead, ending, f"It is {'still' if is_same_turn else 'now'} {event.player}'s move."]
    if isinstance(event, e.BoardShown):
        if said is e.Winners:
            return ["The board is shown once more before the winners."]
        if not mismatch.step:
            return [f"Everyone starts on {book.board.spaces[0]} with ${book.rules.starting_cash}."]
        if wrong and wrong == {"marks"}:
            return ["The Upgrades column has an h for each house, or an H for a hotel."]
        if wrong and wrong <= LAYOUT:
            return ["The board lists every space in order, from 0, and its players in the order in which they joined."]
        causes = [cause for cause in causes if not isinstance(cause, q.Question)] or causes
    if len(causes) > 1 or (causes and not isinstance(event, e.BoardShown)):
        causes = [c for c in causes if not isinstance(c, e.Moved) or c.salary or wrong & {"position", "space"}]
    if event.topic == "auction":  # each bid is on the page already: only who was dropped since the last one is not
        asked = [index for index, cause in enumerate(causes) if isinstance(cause, q.AskBid | q.AskBuy)]
        causes = [cause for cause in causes[asked[-1] + 1 if asked else 0 :] if not isinstance(cause, e.Moved)]
    causes = [c for c in causes if not isinstance(c, e.RolledDouble | e.NoAuction) or said is e.AuctionStarted]
    rule = [reason(cause, book) for cause in causes[-_MOST_SAID:]]
    is_plain = isinstance(event, e.PaidRent) and "rent" in wrong
    return [*rule, "" if is_plain else reason(event, book), *_unlisted(mismatch, trace)]


def _unlisted(mismatch: Mismatch, trace: Trace) -> list[str]:
    """Why the properties that only the program lists don't belong there."""
    event, message, state = mismatch.event, mismatch.message, mismatch.state
    if not (message and state and isinstance(event, q.Choice | e.NothingToSell | e.NothingToUpgrade)):
        return []
    listed = {option.space.name for option in event.options} if isinstance(event, q.Choice) else set()
    extra = {name for _, name, _ in message.facts.get("options", ())} - listed
    spaces = [space for space in trace.book.board.spaces if isinstance(space, Property) and space.name in extra]
    return [why_not_listed(trace.book, state, space, event.topic != "upgrading") for space in spaces[:2]]


def _what_it_did(mismatch: Mismatch, trace: Trace) -> str:
    result, message = trace.attempt.result, mismatch.message
    if mismatch.kind == "crash":
        return f"Your program crashed {_moment(mismatch)}, with {result.signal}."
    if mismatch.kind == "hang":
        limit = f" after {result.limit}" if result.limit else ""
        how = {"flooded": "printed without end", "out_of_memory": "ran out of memory"}.get(result.ending, "got stuck")
        return f"Your program {how} {_moment(mismatch)}, and was stopped{limit}."
    if message is None:
        status = f" with status {result.exit_code}" if result.exit_code else ""
        return f"Your program exited{status}{' before that' if mismatch.event else ''}."
    if mismatch.expected:
        found = differences(mismatch.expected, mismatch.actual)
        if isinstance(mismatch.event, q.AskMove | q.AskBid):  # for another player, the rest may well differ
            found = [difference for difference in found if difference.key[0] == "player"] or found
        describe = _cell if isinstance(mismatch.event, e.BoardShown) else _operand
        clauses = [describe(difference, mismatch, trace) for difference in found[:_MOST_SAID]]
        lead = "Your board shows" if isinstance(mismatch.event, e.BoardShown) else "Your program"
        more = f"; and {len(found) - _MOST_SAID} more" if len(found) > _MOST_SAID else ""
        return f"{lead} {'; '.join(clauses)}{more}."
    return _other_message(mismatch, trace)


def _moment(mismatch: Mismatch) -> str:
    if mismatch.event is None:
        return "after naming the winners"
    moments = {e.Winners: "before naming the winners", e.BoardShown: "before it had shown the next board"}
    return moments.get(type(mismatch.event), "before asking" if isinstance(mismatch.event, q.Question) else "here")


def _other_message(mismatch: Mismatch, trace: Trace) -> str:
    event, message = mismatch.event, mismatch.message
    assert message
    skipped = " skipped that question, and" if isinstance(event, q.Question) and not message.is_question else ""
    if message.kind is e.BoardShown:
        return f"Your program{skipped or ' left that out, and'} went on to the board."
    if message.kind is e.Winners:
        return "Your program ended the game."
    if message.kind is q.AskMove:
        return f"Your program{skipped} asked {message.facts.get('player', 'a player')} for a move."
    if message.kind is q.AskBid and not isinstance(event, q.Question):
        return f"Your program asked an extra question: it asked {message.facts.get('player', 'a player')} to bid."
    quote = quoted(trace.attempt.output[message.start : message.end])
    if message.is_question and not isinstance(event, q.Question):
        return f"Your program asked an extra question: {quote}"
    return f"Your program{skipped} printed {quote}"


def quoted(text: str) -> str:
    text = re.sub(r"\s+", " ", text).strip()
    return f"“{text}”" if len(text) <= 200 else f"“{text[:200]}” (and more)"


def _operand(difference: Difference, mismatch: Mismatch, trace: Trace) -> str:
    (name, _), expected, actual = difference
    if name == "options":
        assert isinstance(actual, tuple)
        rows = [f"{number}. {space or '(no name)'} [${price}]" for number, space, price in actual[:12]]
        return f"listed {', '.join(rows) or 'nothing'}"
    if name == "winners":
        assert isinstance(actual, tuple)
        return f"named {', '.join(actual[:12]) or 'nobody'}"
    if name in _AMOUNTS:
        verb = "gave the rent as" if name == "rent" and isinstance(mismatch.event, q.AskBuy) else _AMOUNTS[name]
        return f"{verb} ${actual}" + ("" if verb == "charged" else f", not ${expected}")
    if name == "player" and isinstance(mismatch.event, q.Question):
        return f"asked {actual}, not {expected}"
    if name == "leader":
        return f"had {actual or 'nobody'} leading, not {expected or 'nobody'}"
    if isinstance(mismatch.event, q.AskMove):
        return f"has {actual} to {name} in its menu, not {expected}"
    return f"{'rolled' if name == 'total' else 'said'} {actual}, not {expected}"


def _cell(difference: Difference, mismatch: Mismatch, trace: Trace) -> str:
    (kind, subject), expected, actual = difference
    spaces = trace.book.board.spaces
    if kind == "cash":
        return f"{subject} with {'no cash' if actual is None else f'${actual}'}, not ${expected}"
    if kind == "position":
        if not isinstance(actual, int):
            return f"{subject} nowhere"
        where = f"{subject} on {spaces[actual]}"
        return f"{where}, not {spaces[expected]}" if isinstance(expected, int) else f"{where}, who should not be there"
    if (
        kind == "spaces"
        and isinstance(actual, tuple)
        and isinstance(expected, tuple)
        and 0 < len(actual) < len(expected)
    ):
        return f"{len(actual)} of the {len(expected)} spaces: {', '.join(actual[:12])}"
    if isinstance(actual, tuple):
        what = "these spaces" if kind == "spaces" else "players in this order"
        return f"{what}: {', '.join(actual[:12]) or 'none that can be read'}"
    assert isinstance(subject, int)
    if kind in ("upgrades", "marks"):
        return f"{actual or 'no upgrades'} on {spaces[subject]}, not {expected or 'none'}"
    return f"{spaces[subject]} with the {kind} {actual}, not {expected}"
