"""What following a program through one game finds."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, takewhile
from typing import Any, NamedTuple, cast

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.dialects import Mistake
from hoarding.engine.model import Jail, Property
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State
from hoarding.grader.judge.compare import Key
from hoarding.grader.judge.decisions import SENTENCE, UNSEEN, Decision
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.runs import Attempt, Miscount
from hoarding.grader.judge.sites import BOARD, Site
from hoarding.scenarios.script import Responder

MESSAGE: Key = ("message", None)
"""The fact that is wrong where a program says something else altogether."""
END: Key = ("end", None)
"""The fact that is wrong where its output ends."""

_OF_LISTS = (q.Choice, e.NothingToSell)

Edits = dict[tuple[str, int], Any]
"""Other results for some uses of rules in a step, by each site's name and `nth`."""


class Hypothesis(NamedTuple):
    """A hypothesis is how a program's output is read. Its `mistakes` are the dialect's, unless one is being tried.

    `masks` are the board's facts that it shows wrongly but keeps rightly. `unsaid` are the events that it never prints.
    """

    mistakes: tuple[Mistake, ...] = ()
    masks: frozenset[str] = frozenset()
    unsaid: frozenset[type[e.Event]] = frozenset()
    strict: frozenset[str] = frozenset()


class Instance(NamedTuple):
    """An instance is one chance to get a decision right or wrong, such as the price of Quay in one list.

    `subject` is a space's number or a player's name, where the site is about several. `right` is by the rules.
    """

    site: Site
    subject: object = None
    right: Any = None

    @property
    def place(self) -> tuple[object, ...]:
        """The same in every replay of the step."""
        return self.site.book, self.site.step, self.site.name, self.site.nth, self.subject


class Suspect(NamedTuple):
    """A suspect is a decision that would account for a mismatch, such as a rent of $150. None is a value not seen."""

    decision: Decision
    instance: Instance
    actual: Any = None


@dataclass(slots=True, eq=False)
class Mismatch:
    """A mismatch is one fact on which the output and the rules differ, such as a rent of $150 in place of $200.

    `index` is the message's; there is no message where the output ended. `event` is what the rules have there.
    `suspects` are likeliest first, and `edits` take the engine past it.
    """

    attempt: Attempt
    index: int
    site: Site
    event: e.Event | None
    message: ParsedMessage | None
    fact: Key
    expected: object = None
    actual: object = None
    suspects: list[Suspect] = field(default_factory=list)
    edits: Edits = field(default_factory=dict)

    @property
    def key(self) -> tuple[int, Key]:
        """The same under every hypothesis."""
        return self.index, self.fact

    @property
    def step(self) -> int:
        return self.site.step

    def is_cut_short_in(self, other: TracedStep) -> bool:
        """Whether another try at the step gets past it only by doing without an earlier message too.

        The program's move broke off before that one, so it may never have come to the rule that was tried.
        """
        is_board = self.fact == MESSAGE and self.message is not None and self.message.kind is e.BoardShown
        omitted = {
            (one.instance.site.name, one.instance.site.nth) for one in self.suspects if one.instance.site.is_omitted
        }
        return is_board and any(site.is_omitted and (site.name, site.nth) in omitted for site in other.sites)


class WordingMismatch(NamedTuple):
    """A wording mismatch is a message that is reworded or left out, such as `Al rolls 7` for `Al, you rolled a 7`.

    With no `key`, it is text that is no part of the game.
    """

    key: str | None
    topic: str
    start: int
    end: int
    step: int


class Position(NamedTuple):
    """A position is where a step starts: the game's state, the next message, and how many words were read.

    The first has no state. One that `is_unsure` came after a step that could not be followed, with no board since.
    """

    step: int
    state: State | None
    message: int
    typed: int
    responder: Responder
    last_site: Site | None = None
    is_unsure: bool = False


@dataclass(eq=False)
class TracedStep:
    """A traced step goes from one menu to the next, such as a roll with its purchase and the board after it.

    With its `edits`, the engine does what the program did, and has judged the messages before `reach`. One that
    `is_lost` could not be followed to its end, and one that `leaves_the_rules` ends where they no longer apply.
    `astray` is a wrong list from which the answer took what the rules don't offer.
    `lasting` mismatches, such as a missing column, are by their finding's id. `typed` has the word that each question
    got, by its message, and `next_word` is the one that the question after those needed and did not get.
    """

    start: Position
    edits: Edits
    end: Position | None = None
    reach: int = 0
    sites: list[Site] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)
    wording: list[WordingMismatch] = field(default_factory=list)
    lasting: dict[str | Miscount, Mismatch] = field(default_factory=dict)
    typed: dict[int, str] = field(default_factory=dict)
    next_word: str | None = None
    is_over: bool = False
    is_lost: bool = False
    leaves_the_rules: bool = False
    astray: Mismatch | None = None

    def for_attempt(self, attempt: Attempt) -> TracedStep:
        """The same step in another run of the game."""
        own = {one: replace(one, attempt=attempt) for one in (*self.mismatches, *self.lasting.values())}
        lasting = {id: own[one] for id, one in self.lasting.items()}
        astray = self.astray and own[self.astray]
        return replace(self, mismatches=[own[one] for one in self.mismatches], lasting=lasting, astray=astray)

    def has_edited(self, rule: str) -> bool:
        return any(site.name == rule and site.is_edited for site in self.sites)

    @property
    def confirmed_sites(self) -> list[Site]:
        """All of them, or in a step that is lost, those that a board vouched for."""
        boards = (place + 1 for place, site in enumerate(self.sites) if site.name == BOARD and site.answer)
        return self.sites[: max(boards, default=0)] if self.is_lost else self.sites

    @cached_property
    def all_sites(self) -> list[Site]:
        """With those that the rules came to before an edit took the step elsewhere."""
        mended = [mismatch.site.backwards() for mismatch in self.mismatches if mismatch.edits]
        own = (takewhile(lambda site: site.step == self.start.step, sites) for sites in mended)
        return [*self.sites, *chain.from_iterable(own)]

    @cached_property
    def site_names(self) -> frozenset[str]:
        return frozenset(site.name for site in self.all_sites)


@dataclass(eq=False)
class Trace:
    """A trace is what came of following one attempt under one hypothesis, such as nine steps with one mismatch.

    One that `is_trial` is of a catalogued mistake.
    """

    attempt: Attempt
    hypothesis: Hypothesis
    book: Rulebook
    is_trial: bool = False
    steps: list[TracedStep] = field(default_factory=list)

    @cached_property
    def mismatches(self) -> list[Mismatch]:
        return [mismatch for step in self.steps for mismatch in step.mismatches]

    @cached_property
    def site_names(self) -> frozenset[str]:
        return frozenset[str]().union(*(step.site_names for step in self.steps))

    @cached_property
    def lasting(self) -> dict[str | Miscount, Mismatch]:
        return {id: first for step in reversed(self.steps) for id, first in step.lasting.items()}

    @cached_property
    def effects(self) -> dict[Mismatch, Mismatch]:
        """Each mismatch that rests on something unconfirmed, with the earlier one that put that in doubt.

        Only a mismatch from an agreed state may found a finding.
        """
        effects: dict[Mismatch, Mismatch] = {}
        doubts: dict[str, Mismatch] = {}
        lingering: dict[object, Mismatch] = {}
        for step in self.steps:
            miscounts = [seen for id, seen in step.lasting.items() if isinstance(id, Miscount)]
            state = step.start.state  # all that a player does on a jail depends on whether they are held there
            is_at_jail = state and isinstance(self.book.board.spaces[state.position[state.current]], Jail)
            symptoms = _early_symptoms(step)
            revealed = [*symptoms.values()]
            mismatches = [*dict.fromkeys((*revealed, *step.mismatches))]
            for place, mismatch in enumerate(mismatches):
                unseen = mismatch.suspects[0].decision.unseen
                causes = [doubts.get("everything"), doubts.get(unseen), doubts.get(SENTENCE) if is_at_jail else None]
                astray = None if mismatch in revealed else step.astray
                causes += [seen for seen in (*miscounts, astray) if seen and seen.index < mismatch.index]
                causes.append(symptoms.get(mismatch))
                # A yes for a no is a guess at what the program did, so the rest of its step is unconfirmed.
                causes += [one for one in mismatches[:place] if _is_guess(one)]
                if mismatch.fact == END:
                    causes += [doubts.get("input"), *filter(_changes_the_game, mismatches[:place])]
                elif mismatch.suspects[0].decision.is_vague:
                    causes += [one for one in step.mismatches if _spills_into(one, mismatch)]
                causes += [one for one in step.mismatches if _is_misdirected_to(one, mismatch)]
                if mismatch.fact[0] == "player" and mismatch.suspects[0].decision.is_vague:
                    causes.append(lingering.get(mismatch.actual))  # one who stayed on the board may well play on
                elif mismatch.fact[0] == "position" and mismatch.expected is None:
                    lingering.setdefault(mismatch.fact[1], mismatch)
                if mismatch.suspects[0].instance.site.name == "is_broke":
                    causes += [one for one in mismatches[:place] if _is_debt(one)]
                if unsaid := next((one for one in mismatches[:place] if _stays_in_after(one, mismatch)), None):
                    causes.append(doubts.setdefault("everything", unsaid))
                if cause := next(filter(None, causes), None):
                    effects[mismatch] = cause
                for suspect in mismatch.suspects:
                    doubts.setdefault(suspect.decision.unseen or "nothing", mismatch)
            doubted = [*(UNSEEN if step.is_lost else ()), *(["everything"] if step.leaves_the_rules else [])]
            doubts.pop("input", None)
            for doubt in (*doubted, *(["input"] if step.is_lost else [])) if step.mismatches else ():
                doubts.setdefault(doubt, step.mismatches[-1])
        return {effect: _root(cause, effects) for effect, cause in effects.items()}

    @property
    def steps_within_rules(self) -> list[TracedStep]:
        """Those that start from a state in which the rules hold."""
        last = next((step.start.step for step in self.steps if step.leaves_the_rules), len(self.steps))
        return self.steps[: last + 1]

    @cached_property
    def sound_steps(self) -> list[TracedStep]:
        """Those of them that were followed to their end."""
        return [step for step in self.steps_within_rules if not step.is_lost and (step.end or step.is_over)]

    def has_judged(self, index: int) -> bool:
        return any(step.start.message <= index < step.reach for step in self.steps)

    @property
    def typed(self) -> int:
        """How many words the program read, as far as it was followed."""
        return self.steps[-1].start.typed + len(self.steps[-1].typed)

    @property
    def wanted_more(self) -> bool:
        """Whether the program asked a question after the end of its input."""
        return self.steps[-1].next_word is not None and self.typed >= len(self.attempt.plan.words)


def _root(mismatch: Mismatch, effects: dict[Mismatch, Mismatch]) -> Mismatch:
    return _root(effects[mismatch], effects) if mismatch in effects else mismatch


def _early_symptoms(step: TracedStep) -> dict[Mismatch, Mismatch]:
    """Each mismatch that comes of something which went wrong before it, but showed only later in the step."""
    for place, symptom in enumerate(step.mismatches):
        for root in step.mismatches[place + 1 :]:
            if not place and _spoils_list(root, symptom, step):
                return {one: root for one in step.mismatches if one.index < root.index}
            if _misplaces(root, symptom) or _has_prelude(root, symptom) or _is_undone(root, symptom):
                return {symptom: root}
    return {}


def _spoils_list(cell: Mismatch, listed: Mismatch, step: TracedStep) -> bool:
    """Whether it is a wrong cell of upgrades that was written before the list."""
    if not isinstance(listed.event, _OF_LISTS) or (step.astray and step.astray.fact[0] == "extra"):
        return False
    earlier = {Instance(site).place for site in listed.site.since_last_board()}
    return cell.fact[0] == "upgrades" and any(Instance(one.instance.site).place in earlier for one in cell.suspects)


def _misplaces(cell: Mismatch, landing: Mismatch) -> bool:
    """Whether the mover is shown elsewhere, and so never came to the rules of this property."""
    state = landing.site.state
    is_elsewhere = cell.fact == ("position", state.names[state.current]) and None not in (cell.expected, cell.actual)
    return is_elsewhere and landing.fact == MESSAGE and isinstance(landing.site.operands.get("space"), Property)


def _has_prelude(flip: Mismatch, stray: Mismatch) -> bool:
    """Whether a message that does not belong stands where the program took another branch, and so is part of that."""
    is_same_site = Instance(flip.site).place == Instance(stray.site).place
    return is_same_site and _is_guess(flip) and [*stray.edits.values()] == [None]


def _is_undone(cell: Mismatch, unsaid: Mismatch) -> bool:
    """Whether a payment that was not announced was not made either."""
    is_omitted = unsaid.event and unsaid.edits == {(unsaid.site.name, unsaid.site.nth): None}
    unmade = (one.decision.topic for one in cell.suspects if cell.fact[0] == "cash" and one.actual == 0)
    return bool(is_omitted) and unsaid.site.value.topic in unmade


def _is_guess(mismatch: Mismatch) -> bool:
    """Whether a yes for a no took the engine past it."""
    return bool in map(type, mismatch.edits.values())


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
    """A wrong list, or a rule that missed its own cell, accounts for another cell of the column that changes."""
    if mismatch.suspects[0].decision.is_vague or mismatch.index > cell.index:
        return False
    is_list = mismatch.fact[0] in ("missing", "extra") and cell.fact[0] == "upgrades"
    return is_list or (mismatch.index, mismatch.fact[0]) == (cell.index, cell.fact[0])


def _is_misdirected_to(payment: Mismatch, cell: Mismatch) -> bool:
    """Whether a payment never showed in its own player's cash, and this other cash is out by just that amount."""
    amounts = payment.expected, payment.actual, cell.expected, cell.actual
    is_cash = (payment.index, payment.fact[0], cell.fact[0]) == (cell.index, "cash", "cash")
    if not is_cash or not all(type(amount) is int for amount in amounts):
        return False
    due, shown, other_due, other_shown = cast(tuple[int, ...], amounts)
    is_lone = payment.suspects[0].actual == 0 != cell.suspects[0].actual and not payment.suspects[0].decision.is_vague
    return is_lone and shown - due == other_due - other_shown


def _is_debt(cell: Mismatch) -> bool:
    """Whether a wrong payment has left cash below 0. A program whose own can't do that need not look out for it."""
    return cell.fact[0] == "cash" and isinstance(cell.actual, int) and cell.actual < 0


def _changes_the_game(mismatch: Mismatch) -> bool:
    return mismatch.fact[0] not in ("numbers", "order", "price") and not isinstance(mismatch.event, e.BoardShown)
