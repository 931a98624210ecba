"""What following a program through one game finds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from hoarding.engine import events as e
from hoarding.engine.dialects import Mistake
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State
from hoarding.grader.judge.borrowed_words import Loan
from hoarding.grader.judge.compare import Key
from hoarding.grader.judge.decisions import Decision
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.runs import Attempt, Miscount
from hoarding.grader.judge.sites import Site
from hoarding.scenarios.script import Responder

MESSAGE: Key = ("message", None)
"""The fact that is wrong where a program says something else altogether."""
END: Key = ("end", None)
"""The fact that is wrong where its output ends."""

Edits = dict[tuple[str, int], Any]
"""Other results for some uses of rules in a step, by each site's name and `nth`."""


class Hypothesis(NamedTuple):
    """A hypothesis is how a program's output is read. Its `mistakes` are the dialect's, unless one is being tried.

    `masks` are the board's facts that it shows wrongly but keeps rightly. `unsaid` are the events that it never prints,
    and `loans` those of them that it tells of in another's words. It asks the `unprompted` questions without a prompt.
    """

    mistakes: tuple[Mistake, ...] = ()
    masks: frozenset[str] = frozenset()
    unsaid: frozenset[type[e.Event]] = frozenset()
    strict: frozenset[str] = frozenset()
    loans: frozenset[Loan] = frozenset()
    unprompted: frozenset[type[e.Event]] = frozenset()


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
    """A suspect is a decision that would account for a mismatch, such as a rent of $150. None is a value not seen.

    Where a player's cash shows several uses of the rule at once, the others are `summed` with this one.
    """

    decision: Decision
    instance: Instance
    actual: Any = None
    summed: tuple[Instance, ...] = ()

    @property
    def is_unprinted_rent(self) -> bool:
        """Whether it is a rent so high that it bankrupts a player who could have paid, and so is never printed."""
        return self.instance.site.name == "rent" and self.actual is None

    def is_given_by(self, amount_of: Callable[[Instance], object]) -> bool:
        """Whether these amounts, for it and for those summed with it, add up to what was seen."""
        uses = self.instance, *self.summed
        amounts = [amount for one in uses if isinstance(amount := amount_of(one), int)]
        return len(amounts) == len(uses) and bool(sum(amounts) == self.actual + sum(one.right for one in self.summed))


@dataclass(slots=True, eq=False)
class Mismatch:
    """A mismatch is one fact on which the output and the rules differ, such as a rent of $150 in place of $200.

    `index` is the message's; there is no message where the output ended. `event` is what the rules have there.
    `suspects` are likeliest first, and `edits` take the engine past it. Those may also mend a `first_sign`: an earlier
    mismatch of its step, which then counts for nothing but belongs in the example.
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
    first_sign: Mismatch | None = None

    @property
    def key(self) -> tuple[int, Key]:
        """The same under every hypothesis."""
        return self.index, self.fact

    @property
    def step(self) -> int:
        return self.site.step

    @property
    def last_said(self) -> ParsedMessage | None:
        """The last of the game's messages that the program printed, up to and with this one's."""
        return next((one for one in reversed(self.attempt.messages[: self.index + 1]) if one.kind and one.firm), None)

    @property
    def is_guess(self) -> bool:
        """Whether a yes for a no took the engine past it."""
        return bool in map(type, self.edits.values())

    @property
    def is_past_a_guess(self) -> bool:
        """Whether the engine was made to follow its first sign, so that what is expected is not the rules' any more."""
        return self.first_sign is not None and self.first_sign.is_guess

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
    def puts_out(self) -> bool:
        """Whether a player goes out in it."""
        return any(site.name == "remove_player" for site in self.sites)

    @property
    def confirmed_sites(self) -> list[Site]:
        """All of them, or in a step that is lost, those that a board vouched for."""
        boards = (place + 1 for place, site in enumerate(self.sites) if site.is_shown_board)
        return self.sites[: max(boards, default=0)] if self.is_lost else self.sites

    @cached_property
    def all_sites(self) -> list[Site]:
        """With those that the rules came to before an edit took the step elsewhere."""
        return [*self.sites, *(site for one in self.mismatches if one.edits for site in one.site.in_its_step())]

    @cached_property
    def site_names(self) -> frozenset[str]:
        return frozenset(site.name for site in self.all_sites)


@dataclass(eq=False)
class Trace:
    """A trace is what came of following one attempt under one hypothesis, such as nine steps with one mismatch.

    One that `is_trial` is of a catalogued mistake. `effects` gives the mismatch that each after-effect follows from.
    """

    attempt: Attempt
    hypothesis: Hypothesis
    book: Rulebook
    is_trial: bool = False
    steps: list[TracedStep] = field(default_factory=list)
    effects: dict[Mismatch, Mismatch] = field(default_factory=dict)

    @cached_property
    def mismatches(self) -> list[Mismatch]:
        return [mismatch for step in self.steps for mismatch in step.mismatches]

    @cached_property
    def site_names(self) -> frozenset[str]:
        return frozenset[str]().union(*(step.site_names for step in self.steps))

    @cached_property
    def lasting(self) -> dict[str | Miscount, Mismatch]:
        return {id: first for step in reversed(self.steps) for id, first in step.lasting.items()}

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
