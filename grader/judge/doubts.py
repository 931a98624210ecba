"""Tells, within one game, which mismatches rest on something that an earlier one has put in doubt."""

from itertools import takewhile
from typing import cast

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.model import Jail, Property
from hoarding.grader.judge.decisions import DECISIONS, DICE, SENTENCE, UNSEEN
from hoarding.grader.judge.instances import CHOICE
from hoarding.grader.judge.runs import Miscount
from hoarding.grader.judge.trace import END, MESSAGE, Instance, Mismatch, Suspect, Trace, TracedStep

_OF_LISTS = (q.Choice, e.NothingToSell)
_TWICE = DECISIONS["BoardShown.twice"]


def effects_in(trace: Trace) -> dict[Mismatch, Mismatch]:
    """Each mismatch that rests on something unconfirmed, with the earlier one that put that in doubt.

    Only a mismatch from an agreed state may found a finding.
    """
    effects: dict[Mismatch, Mismatch] = {}
    doubts: dict[str, Mismatch] = {}
    lingering: dict[object, Mismatch] = {}
    taken_up: dict[object, Mismatch] = {}
    dice: Mismatch | None = None
    for step in trace.steps:
        miscounts = [seen for id, seen in step.lasting.items() if isinstance(id, Miscount)]
        state = step.start.state  # all that a player does on a jail depends on whether they are held there
        is_at_jail = state and isinstance(trace.book.board.spaces[state.position[state.current]], Jail)
        symptoms = _early_symptoms(step)
        revealed = [*symptoms.values()]
        mismatches = [*dict.fromkeys((*revealed, *step.mismatches))]
        for place, mismatch in enumerate(mismatches):
            unseen = mismatch.suspects[0].decision.unseen
            causes = [doubts.get("everything"), doubts.get(unseen), doubts.get(SENTENCE) if is_at_jail else None]
            if mismatch.suspects[0].instance.site.name == "rolls_again":
                causes.append(dice)  # a sum that is right by chance does not say whether it is a double
            astray = None if mismatch in revealed else step.astray
            causes += [seen for seen in (*miscounts, astray) if seen and seen.index < mismatch.index]
            causes += [symptoms.get(mismatch), doubts.get("board") if _rests_on_a_guess(mismatch, step) else None]
            # A yes for a no is a guess at what the program did, so the rest of its step is unconfirmed.
            causes += [one for one in mismatches[:place] if one.is_guess]
            if mismatch.fact == END:
                causes += [doubts.get("input"), *filter(_changes_the_game, mismatches[:place])]
            elif mismatch.suspects[0].decision.is_vague:
                causes += [one for one in step.mismatches if _spills_into(one, mismatch)]
            causes += [one for one in step.mismatches if _is_misdirected_to(one, mismatch)]
            causes += [one for one in mismatches[:place] if _ends_without(one, mismatch)]
            causes += [one for one in step.mismatches if _lists_it_later(one, mismatch)]
            causes += [one for one in mismatches[:place] if _misleads(one, step) and one.index < mismatch.index]
            causes += [_still_shown(mismatch, lingering), _set_right(mismatch, taken_up, trace.hypothesis.masks)]
            causes += [one for one in mismatches[:place] if _runs_up_debt(one, mismatch)]
            causes += [one for one in step.mismatches if _set_its_amount(one, mismatch)]
            if unsaid := next((one for one in mismatches[:place] if _stays_in_after(one, mismatch)), None):
                causes.append(doubts.setdefault("everything", unsaid))
            if cause := next(filter(None, causes), None):
                effects[mismatch] = cause
            dice = dice or (mismatch if unseen == DICE else None)
            for suspect in mismatch.suspects:
                doubts.setdefault(suspect.decision.unseen or "nothing", mismatch)
        doubted = [*(UNSEEN if step.is_lost else ()), *(["everything"] if step.leaves_the_rules else [])]
        doubts.pop("input", None)
        if step.is_lost and step.mismatches:
            doubts["board"] = doubts["input"] = step.mismatches[-1]
        for doubt in doubted if step.mismatches else ():
            doubts.setdefault(doubt, step.mismatches[-1])
    return {effect: _root(cause, effects) for effect, cause in effects.items()}


def _root(mismatch: Mismatch, effects: dict[Mismatch, Mismatch]) -> Mismatch:
    return _root(effects[mismatch], effects) if mismatch in effects else mismatch


def _rests_on_a_guess(mismatch: Mismatch, step: TracedStep) -> bool:
    """Whether no board has shown the state since a step that could not be followed."""
    return step.start.is_unsure and not any(one.is_shown_board for one in mismatch.site.in_its_step())


def _still_shown(mismatch: Mismatch, lingering: dict[object, Mismatch]) -> Mismatch | None:
    """The earlier cell that the engine could not take up, and that this one comes of. `lingering` collects those.

    A player who stayed on the board may well play on, and marks such as hhhhH are wrong again on each board. An owner
    that changed for no known reason may be only what the board shows, so lists and net worth need not go by it.
    """
    column, subject = mismatch.fact
    marks = subject, mismatch.expected, mismatch.actual
    is_vague = mismatch.suspects[0].decision.is_vague
    if column == "position" and mismatch.expected is None:
        lingering.setdefault(subject, mismatch)
    elif column == "upgrades" and not is_vague:
        lingering[marks] = mismatch
    elif column == "owner" and is_vague:
        lingering[column, subject] = lingering["winners"] = mismatch
    elif column == "winners":
        return lingering.get(column)
    elif column in ("extra", "missing"):
        return lingering.get(("owner", subject))
    elif column in ("player", "upgrades") and is_vague:
        return lingering.get(mismatch.actual if column == "player" else marks)
    return None


def _set_right(cell: Mismatch, taken_up: dict[object, Mismatch], masks: frozenset[str]) -> Mismatch | None:
    """The wrong cell that the engine took up, if this one only goes back to what the rules had there."""
    if cell.fact[0] not in ("owner", "upgrades") or cell.fact[0] in masks:
        return None
    taken_up[cell.fact, cell.expected] = cell
    return taken_up.get((cell.fact, cell.actual)) if cell.suspects[0].decision.is_vague else None


def _early_symptoms(step: TracedStep) -> dict[Mismatch, Mismatch]:
    """Each mismatch that comes of something which went wrong before it, but showed only later in the step."""
    for place, symptom in enumerate(step.mismatches):
        for root in step.mismatches[place + 1 :]:
            if _spoils_list(root, symptom, step) and not step.puts_out:
                return {one: root for one in step.mismatches[place:] if one.index < root.index}
            signs = _misplaces, _lands_elsewhere, _has_prelude, _is_undone, _ends_without
            if any(sign(root, symptom) for sign in signs):
                return {symptom: root}
    return {}


def last_sales_behind(step: TracedStep) -> list[Suspect]:
    """More suspects of its first mismatch. No board shows whether a bankrupt's upgrades went in a sale or with them."""
    first, *later = step.mismatches
    cells = (one for one in later if step.puts_out and _spoils_list(one, first, step))
    return [one for cell in cells for one in cell.suspects if one.instance.site.name == "demolish"]


def _spoils_list(cell: Mismatch, listed: Mismatch, step: TracedStep) -> bool:
    """Whether it is a wrong cell of upgrades that was written before the list, and not by choosing a wrong entry."""
    is_astray = step.astray and step.astray.fact[0] == "extra" and step.astray.index <= listed.index
    if not isinstance(listed.event, _OF_LISTS) or is_astray:
        return False
    earlier = {Instance(site).place for site in listed.site.since_last_board()}
    return cell.fact[0] == "upgrades" and any(Instance(one.instance.site).place in earlier for one in cell.suspects)


def _misplaces(cell: Mismatch, landing: Mismatch) -> bool:
    """Whether the mover is shown elsewhere, and so never came to the rules of this property."""
    state = landing.site.state
    is_elsewhere = cell.fact == ("position", state.names[state.current]) and None not in (cell.expected, cell.actual)
    return is_elsewhere and landing.fact == MESSAGE and isinstance(landing.site.operands.get("space"), Property)


def _lands_elsewhere(space: Mismatch, other: Mismatch) -> bool:
    """Whether the message is about the space that a wrong move led to. Its amounts are then those of that space."""
    is_moved = space.fact[0] == "space" and space.suspects[0].instance.site.name == "advance"
    return is_moved and other.index == space.index


def _has_prelude(flip: Mismatch, stray: Mismatch) -> bool:
    """Whether a message that does not belong stands where the program took another branch, and so is part of that."""
    is_same_site = Instance(flip.site).place == Instance(stray.site).place
    return is_same_site and flip.is_guess and [*stray.edits.values()] == [None]


def _is_undone(cell: Mismatch, unsaid: Mismatch) -> bool:
    """Whether a payment whose message is left out, or has another in its place, was not made either."""
    unmade = (one.decision.topic for one in cell.suspects if cell.fact[0] == "cash" and one.actual == 0)
    return [*unsaid.edits.values()] == [None] and unsaid.site.value.topic in unmade


def _ends_without(cell: Mismatch, end: Mismatch) -> bool:
    """Whether a player has left the board without a word, and the game ends early just as it would without them."""
    is_early_end = any(rule == "is_over" and value for (rule, _), value in end.edits.items())
    if not (is_early_end and cell.fact[0] == "position" and cell.actual is None):
        return False
    state = end.site.state
    return end.site.book.too_few_left(sum(state.names[player] != cell.fact[1] for player in state.remaining()))


def _stays_in_after(unsaid: Mismatch, cell: Mismatch) -> bool:
    """Whether a player who was not said to go out is still on the board: by the program's rules they never did."""
    is_present = cell.fact[0] == "position" and cell.expected is None
    return (
        is_present
        and unsaid.fact == MESSAGE
        and isinstance(unsaid.event, e.GOING_OUT)
        and True not in unsaid.edits.values()
    )


def _spills_into(mismatch: Mismatch, cell: Mismatch) -> bool:
    """A wrong list, or a rule that missed its own cell, accounts for another cell of the column that changes.

    So does a player who is shown twice, for who else is shown: the spaces' lists of players are out of date.
    """
    if mismatch.suspects[0].decision is _TWICE and cell.suspects[0].decision is not _TWICE:
        return (mismatch.index, mismatch.fact[0]) == (cell.index, cell.fact[0])
    if mismatch.suspects[0].decision.is_vague or mismatch.index > cell.index:
        return False
    is_list = mismatch.fact[0] in ("missing", "extra") and cell.fact[0] == "upgrades"
    return is_list or (mismatch.index, mismatch.fact[0]) == (cell.index, cell.fact[0])


def _misleads(listed: Mismatch, step: TracedStep) -> bool:
    """Whether it is a list whose numbers may not pick its entries. One that counts from 1 mostly allows for that."""
    if listed.fact[0] != "numbers" or not isinstance(numbers := listed.actual, tuple):
        return False
    later = (one for one in step.mismatches if one.index > listed.index)
    is_another = any(one.fact[0] == "upgrades" or one.suspects[0].instance.site.name == CHOICE for one in later)
    return is_another or numbers != tuple(range(1, len(numbers) + 1))


def _lists_it_later(stray: Mismatch, missing: Mismatch) -> bool:
    """Whether the move goes on to a reply too many, and a further list has the entry, as with a list for each set."""
    aspect, number = missing.fact
    if aspect != "missing" or stray.fact != MESSAGE or stray.index <= missing.index or not missing.message:
        return False
    kind, name = missing.message.kind, missing.site.book.board.spaces[cast(int, number)].name
    rest = takewhile(lambda message: message.kind is not q.AskMove, missing.attempt.messages[stray.index :])
    lists = (message for message in rest if message.kind is kind and kind is not q.AskForcedSale)
    return any(row[1] == name for message in lists for row in message.facts.get("options", ()))


def _is_misdirected_to(payment: Mismatch, cell: Mismatch) -> bool:
    """Whether a payment never showed in its own player's cash, and this other cash is out by just that amount."""
    amounts = payment.expected, payment.actual, cell.expected, cell.actual
    is_cash = (payment.index, payment.fact[0], cell.fact[0]) == (cell.index, "cash", "cash")
    if not is_cash or not all(type(amount) is int for amount in amounts):
        return False
    due, shown, other_due, other_shown = cast(tuple[int, ...], amounts)
    is_lone = payment.suspects[0].actual == 0 != cell.suspects[0].actual and not payment.suspects[0].decision.is_vague
    return is_lone and shown - due == other_due - other_shown


def _runs_up_debt(cell: Mismatch, later: Mismatch) -> bool:
    """Whether a wrong payment has left cash below 0. A program whose own can't do that need not look out for it."""
    is_debt = cell.fact[0] == "cash" and isinstance(cell.actual, int) and cell.actual < 0
    return is_debt and later.suspects[0].instance.site.name == "is_broke"


def _set_its_amount(edited: Mismatch, other: Mismatch) -> bool:
    """Whether what it expects of a message is the program's own amount, which an edit put in place of the rule's."""
    is_same_fact = (edited.site.name, edited.fact) == (other.site.name, other.fact) and edited is not other
    return is_same_fact and other.expected != edited.expected and other.expected in _amounts_in(edited)


def _amounts_in(mismatch: Mismatch) -> list[int]:
    return [value for value in mismatch.edits.values() if type(value) is int]


def _changes_the_game(mismatch: Mismatch) -> bool:
    return mismatch.fact[0] not in ("numbers", "order", "price") and not isinstance(mismatch.event, e.BoardShown)
