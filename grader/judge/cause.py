"""A cause: the mismatches that one bug accounts for, with what is wrong and when."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from hoarding.engine.dialects import Mistake
from hoarding.engine.events import AuctionWon, BoardShown, Bought, Event, Rolled
from hoarding.engine.questions import AskMove
from hoarding.grader.judge.conditions import ALWAYS, USUAL_BITS, Bitsets, Condition, Literal, learn
from hoarding.grader.judge.decisions import Decision
from hoarding.grader.judge.features import (
    FEATURES,
    GOES_WITHOUT_SAYING,
    LASTING,
    PASTS,
    SWITCHES,
    features_of,
    is_incidental,
    objections_to,
)
from hoarding.grader.judge.history import GAME, OCCASIONS
from hoarding.grader.judge.relations import Relation, chances_for
from hoarding.grader.judge.trace import END, MESSAGE, Instance, Mismatch, Suspect
from hoarding.grader.judge.track_record import TrackRecord, seeds_of

ENOUGH_GAMES = 3
"""No condition is claimed on fewer."""
_MANY_GAMES = 5
_OF_EVERY_MOVE = (BoardShown, AskMove, Rolled)
MOSTLY = 0.85
"""The share of a cause's mismatches that counts as all, as another bug may have a hand in a few."""


@dataclass(eq=False)
class Cause:
    """A cause is one bug, such as that the rent is 2 times too high when the property has a hotel.

    It `explains` its mismatches, and is charged with the `effects` too. It is a catalogued `mistake`, or else has a
    `relation` if one fits. Its `foils` are the instances that were right, whatever the condition, and `gain` is
    how many bits shorter it makes the account of the mismatches. It `is_confirmed` if its condition stood a challenge.
    Its `parts` are the causes that were folded under it.
    """

    decision: Decision
    explains: dict[Mismatch, Suspect]
    condition: Condition = ALWAYS
    relation: Relation | None = None
    mistake: Mistake | None = None
    foils: Sequence[Instance] = ()
    gain: float = 0
    is_exact: bool = False
    effects: list[Mismatch] = field(default_factory=list)
    exceptions: Sequence[Mismatch] = ()
    is_confirmed: bool = False
    parts: Sequence["Cause"] = ()

    @cached_property
    def spared(self) -> list[Instance]:
        """The instances within its condition that were right all the same."""
        return [*filter(self.condition.holds_for, self.foils)]

    def rest_on(self, condition: Condition, foils: Sequence[Instance]) -> None:
        self.condition, self.foils = condition, foils
        vars(self).pop("spared", None)

    @property
    def games(self) -> int:
        return len({mismatch.attempt.case for mismatch in self.explains})

    @property
    def seeds(self) -> int:
        return len(seeds_of(self.explains))

    @property
    def is_hidden(self) -> bool:
        return all(mismatch.attempt.case.scenario.hidden for mismatch in self.explains)

    @property
    def topic(self) -> str:
        return self.mistake.topic if self.mistake else self.decision.topic

    @property
    def rules(self) -> set[str]:
        """The names of the sites at which it goes wrong."""
        return {suspect.instance.site.name for suspect in self.explains.values()}

    @property
    def shared_features(self) -> frozenset[str]:
        """Those that hold wherever it goes wrong."""
        return frozenset.intersection(*(features_of(suspect.instance) for suspect in self.explains.values()))

    @property
    def predict(self) -> Callable[[Instance], object] | None:
        """Gives the program's wrong value for an instance, where a relation does."""
        return self.relation.predict if self.relation else None

    @property
    def is_likely(self) -> bool:
        """Whether it goes wrong at least half of the time that its condition holds."""
        return len(self.spared) <= len(self.explains)

    @property
    def is_precise(self) -> bool:
        return len(self.spared) <= len(self.explains) // 5

    @property
    def is_solid(self) -> bool:
        """Whether it predicts what the program does nearly every time, and has done so often enough."""
        return self.mistake is not None or (self.is_exact and self.is_precise and self.games > 1)

    @property
    def is_flawless(self) -> bool:
        """Whether it is solid, and the program never does otherwise."""
        return self.is_solid and not self.spared

    @property
    def is_flip(self) -> bool:
        """Whether it is a yes for a no, or a no for a yes."""
        return all(isinstance(suspect.actual, bool) for suspect in self.explains.values())

    @property
    def is_amount(self) -> bool:
        """Whether it is a wrong number. A yes or a no, an order and the winners have few ways to be wrong."""
        return bool(self.decision.noun) and type(next(iter(self.explains.values())).instance.right) is not tuple

    @property
    def is_message(self) -> bool:
        """Whether it is about a message, and no rule of the engine accounts for it."""
        is_printed = all(suspect.instance.site.event for suspect in self.explains.values())
        return is_printed and self.decision.kind == "rule" and not self.decision.is_vague

    @property
    def is_misprint(self) -> bool:
        """Whether it is a wrong number or name in a message that is otherwise right."""
        return self.is_message and all(one.fact != MESSAGE for one in self.explains)

    @property
    def may_be_state(self) -> bool:
        """Whether it is a wrong board that may show a wrong game. No rule goes by the order of players on a space."""
        return self.decision.is_vague and any(one.fact[0] != "order" and one.fact != END for one in self.explains)

    @property
    def spoils_state(self) -> bool:
        """Whether it leaves the game wrong: in a rule that changes it, or with a board that changes at some event."""
        if self.decision.kind != "rule":
            return False
        if self.decision.is_vague:
            is_sure = self.is_precise and self.seeds >= ENOUGH_GAMES and self.may_be_state
            return is_sure and any(Literal(one.id, True) in self.condition for one in OCCASIONS)
        return any(suspect.instance.site.after or one.fact[0] == "cash" for one, suspect in self.explains.items())

    @property
    def stops_after(self) -> type[Event] | None:
        """The deed that a crash or a hang nearly always comes just after. Winning an auction counts as a purchase."""
        if self.decision.kind == "rule":
            return None
        kinds = (said.kind for one in self.explains if (said := one.last_said))
        deeds = Counter(Bought if kind is AuctionWon else kind for kind in kinds if kind not in _OF_EVERY_MOVE)
        return next((deed for deed, times in deeds.items() if times > MOSTLY * len(self.explains)), None)

    @property
    def is_unwritten(self) -> bool:
        """Whether it is a whole feature that the program lacks."""
        return bool(self.mistake and self.mistake.missing)

    @property
    def claimed(self) -> Condition:
        """As much of the condition as the evidence bears out.

        A condition that is often belied goes along with the true one, which no feature gives.
        Only features that bugs depend on are claimed then. One under which the program is mostly right needs the
        suite's own games, unless it is about the very state that no board shows.
        """
        is_plain = all(one.holds and (one.bits < USUAL_BITS or self.seeds >= _MANY_GAMES) for one in self.condition)
        if self.games < ENOUGH_GAMES:
            return ALWAYS
        if self.relation and self.relation.feature in PASTS and self.seeds == 1:
            return ALWAYS  # its formula says when, and no probe takes away all else that one scenario has
        if self.is_precise or self.is_confirmed or (is_plain and 3 * len(self.spared) <= len(self.explains)):
            return self._standing_alone(Condition(filter(self._is_borne_out, self.condition)))
        objections = objections_to(next(iter(self.explains.values())).instance)
        if given := [one for one in self.condition[:1] if one.holds and one.feature in objections]:
            return Condition(given)
        if 2 * len(self.spared) > len(self.foils) and not self.mistake:
            return ALWAYS  # it holds of most right instances too
        telling = [one for one in self.condition if one.holds and self._is_telling(one) and self._is_borne_out(one)]
        if not self.is_likely and self.seeds < ENOUGH_GAMES:
            telling = [
                one for one in telling if self.decision.unseen and FEATURES[one.feature].topic == self.decision.topic
            ]
        if len(self.spared) < len(self.explains) and all(one.bits < USUAL_BITS for one in telling):
            return Condition(telling)
        by_rarity = sorted(telling, key=lambda one: -sum(map(one.holds_for, self.foils)))
        return Condition(by_rarity[-1:])

    @property
    def claimed_relation(self) -> Relation | None:
        """There are few names, and few orders of them, so a relation that gives one must nearly always hold.

        Probes of one scenario repeat its coincidence, so it may fail less often than there are scenarios that show it.
        """
        is_of_names = isinstance(next(iter(self.explains.values())).instance.right, tuple | str)
        is_sure = self.is_precise and len(self.spared) < self.seeds
        return None if self.predict and is_of_names and not is_sure else self.relation

    @property
    def claims_all(self) -> bool:
        """Whether its title has all that was learnt."""
        return (self.claimed, self.claimed_relation) == (self.condition, self.relation)

    def _standing_alone(self, part: Condition) -> Condition:
        """Its features were bought by what the whole condition foretells, so they may go if the part says little."""
        if part == self.condition or self.seeds >= _MANY_GAMES:
            return part
        if sum(map(part.holds_for, self.foils)) <= 3 * len(self.explains):
            return part
        has_enough = self.seeds >= ENOUGH_GAMES
        return Condition(one for one in part if one.feature in SWITCHES or (one.is_usual and has_enough))

    def _is_borne_out(self, literal: Literal) -> bool:
        """Many of the suite's games share a board, so how it is laid out never narrows a condition.

        A few games also lack many things by chance, so an exception takes more of them.
        """
        if literal.feature in GOES_WITHOUT_SAYING:
            return False
        is_alone, has_many = len(self.condition) == 1, self.seeds >= _MANY_GAMES
        if is_incidental(literal.feature, self.explains.values(), self.decision):
            return is_alone and has_many
        return literal.holds or is_alone or has_many

    def _is_telling(self, literal: Literal) -> bool:
        """Every long game has had a purchase and a lap, so what needs a long game goes along with those by chance."""
        topic = FEATURES[literal.feature].topic
        if literal.feature in LASTING or not topic:
            return literal.feature in LASTING or literal.bits < USUAL_BITS
        is_shown_there = topic in (self.decision.topic, *(case.scenario.topic for case in seeds_of(self.explains)))
        is_recent = bool(self.decision.unseen) or not literal.feature.endswith(GAME)  # only unseen state remembers
        return len(self.condition) == 1 or (is_shown_there and is_recent)

    def is_dwarfed_by(self, other: "Cause") -> bool:
        return 4 * self.seeds <= other.seeds

    def learnt_from(
        self, wrong: dict[Mismatch, Suspect], record: TrackRecord, condition: Condition | None = None
    ) -> "Cause":
        """The same cause for these mismatches in place of its own, with the given condition or one learnt for all."""
        right = chances_for(self.relation, record.foils(self.decision, wrong.values()))
        if condition is None:
            learnt = learn(wrong, Bitsets(right), record.near(wrong, right), may_leave_out=False)
            condition = learnt.condition.with_objection(wrong.values())
        return replace(self, explains=wrong, condition=condition, foils=right)

    def absorb(self, part: "Cause") -> None:
        """Takes the blame for all of the other's mismatches, and claims no more than before."""
        self.effects += [*(one for one in part.explains if one not in self.explains), *part.effects]
        self.parts = (*self.parts, part, *part.parts)

    def foresees(self, mismatch: Mismatch) -> bool:
        """Whether its formula, if it has one, gives the value that was seen there."""
        suspect = self.suspect_in(mismatch)
        return not (self.predict and suspect) or suspect.actual in (None, self.predict(suspect.instance))

    @property
    def _only_undercharges(self) -> bool:
        rents = (one for one in self.explains.values() if one.instance.site.name == "rent")
        return "rent" in self.rules and all(
            not one.is_unprinted_rent and one.actual < one.instance.right for one in rents
        )

    def suspect_in(self, mismatch: Mismatch) -> Suspect | None:
        """The mismatch's suspect that this cause could be behind."""
        decisions = {suspect.decision for suspect in self.explains.values()}
        found = (one for one in mismatch.suspects if one.decision in decisions)
        found = (one for one in found if not (one.is_unprinted_rent and self._only_undercharges))
        return next((one for one in found if self.condition.holds_for(one.instance)), None)


def commonest_decision(suspects: Iterable[Suspect]) -> Decision:
    return Counter(suspect.decision for suspect in suspects).most_common(1)[0][0]
