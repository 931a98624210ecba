"""Learns the condition that separates the wrong instances of a decision from the right ones.

The best condition gives the shortest description of which instances are wrong, in bits (minimum description length).
Each feature costs bits to name, so thin evidence buys no condition.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from math import lgamma, log, log2
from typing import NamedTuple

from hoarding.grader.judge.decisions import Decision
from hoarding.grader.judge.features import (
    EXCEPTIONS,
    FEATURES,
    INCIDENTAL,
    OF_PROPERTY,
    PASTS,
    SWITCHES,
    features_of,
    objections_to,
    unknowable_at,
)
from hoarding.grader.judge.history import GAME, LAST_TURN, SCOPES
from hoarding.grader.judge.trace import Instance, Mismatch, Suspect

NEW_CAUSE_BITS = 8
"""What it costs to say that the wrong instances outside a condition have a cause of their own."""
USUAL_BITS = 6
"""A feature that costs less than this is one that bugs usually depend on."""
_NEGATION_BITS = 3
_MARGIN_BITS = 2
_REPEAT_WEIGHT = 1 / 3
"""What a further instance counts for, where it is from the same game or from a probe of that."""
_BEAM = 6
_INDEPENDENT_GAMES = 3


class Literal(NamedTuple):
    feature: str
    holds: bool

    @property
    def bits(self) -> float:
        return FEATURES[self.feature].bits + _NEGATION_BITS * (not self.holds)

    @property
    def is_usual(self) -> bool:
        """No probe gives a property another past, and stale state is a usual bug."""
        return self.bits < USUAL_BITS or (self.holds and self.feature in PASTS)

    @property
    def negated(self) -> "Literal":
        return Literal(self.feature, not self.holds)

    def holds_for(self, instance: Instance) -> bool:
        return (self.feature in features_of(instance)) == self.holds


class Condition(tuple[Literal, ...]):
    """A condition is up to two features that all hold or don't, such as "on a double, except in a forced sale".

    A Yes in the rules file may be a third.
    """

    def holds_for(self, instance: Instance) -> bool:
        return all(literal.holds_for(instance) for literal in self)

    def with_objection(self, wrong: Iterable[Suspect]) -> "Condition":
        """Why the rules keep the wrong entries off their list needs no evidence, if it is the same for all."""
        first, *others = (objections_to(suspect.instance) for suspect in wrong)
        shared = [Literal(id, True) for id in first if all(id in own for own in others)]
        return Condition(dict.fromkeys((*shared[:1], *self)))

    @property
    def bits(self) -> float:
        return sum(literal.bits for literal in self)

    @property
    def id(self) -> str:
        return "".join(f".{'' if holds else 'not-'}{feature}" for feature, holds in sorted(self))

    @property
    def text(self) -> str:
        wanted, unwanted = ([self._phrase(one) for one in self if one.holds == holds] for holds in (True, False))
        return ", ".join(
            filter(None, (_joined(wanted, "and"), f"except {_joined(unwanted, 'or')}" if unwanted else ""))
        )

    def text_for(self, decision: Decision) -> str:
        return self.text.replace("when the player ", f"when {decision.who} ")

    def _phrase(self, literal: Literal) -> str:
        """An event needs its own scope said beside the same event in a wider one, and as an exception."""
        is_narrower = any(one.feature == literal.feature + scope for one in self for scope in SCOPES if scope)
        is_exception = not literal.holds and literal.feature + GAME in FEATURES
        return FEATURES[literal.feature].phrase + " in the same move" * (is_narrower or is_exception)


def _joined(phrases: Sequence[str], conjunction: str) -> str:
    """As in "in move 3, when the property has a hotel". "After a double and after a sale" would read as two cases."""
    first, *rest = sorted(phrases, key=lambda phrase: phrase.startswith("when ")) or [""]
    for place, phrase in enumerate(rest, 1):
        lead, _, tail = phrase.partition(" ")
        link = f" {conjunction}" if place == len(rest) else ","
        if lead == "when" and ", when " in first:
            first += f"{link} {tail}"
        elif lead == "when" == first.split()[0]:
            subjects = [one for one in ("the property ", "the player ") if first.startswith(f"when {one}")]
            first += f"{link} {tail.removeprefix(''.join(subjects) if conjunction == 'and' and len(rest) == 1 else '')}"
        elif conjunction == "or":
            first += f" or {phrase}"
        else:
            first += f", but only {phrase}" if lead == first.split()[0] else f", {phrase}"
    return first


ALWAYS = Condition()


class Bitsets:
    """Bitsets are instances as bits, with a mask for each feature. What a game repeats exactly counts once."""

    def __init__(self, instances: Collection[Instance]) -> None:
        distinct = dict.fromkeys((instance.site.book, features_of(instance)) for instance in instances)
        self.size = len(distinct)
        self.masks: dict[str, int] = defaultdict(int)
        for place, (_, features) in enumerate(distinct):
            bit = 1 << place
            for feature in features:
                self.masks[feature] |= bit

    def plus(self, instances: Collection[Instance]) -> "Bitsets":
        both = Bitsets(instances)
        for feature, mask in self.masks.items():
            both.masks[feature] |= mask << both.size
        both.size += self.size
        return both

    def mask(self, literal: Literal) -> int:
        mask = self.masks.get(literal.feature, 0)
        return mask if literal.holds else ~mask & ((1 << self.size) - 1)


class Learnt(NamedTuple):
    """A condition with the distinct instances within it. `bits` is what it takes to say which of those are wrong."""

    condition: Condition
    wrong: int
    right: int

    @property
    def bits(self) -> float:
        return self.condition.bits + choice_bits(self.wrong, self.right)


@cache
def choice_bits(wrong: int, right: int) -> float:
    """The bits that say which instances are the wrong ones, and how many."""
    if not wrong or not right:
        return 0
    return (lgamma(wrong + right + 1) - lgamma(wrong + 1) - lgamma(right + 1)) / log(2) + log2(wrong + right) / 2


def learn(
    blamed: Mapping[Mismatch, Suspect], right: Bitsets, near: Sequence[Instance], *, may_leave_out: bool = True
) -> Learnt:
    """With `may_leave_out`, the condition may leave out wrong instances that are unlike the rest.

    Where few games show the fault, much is true of them by chance. An unusual feature then counts only if it tells them
    from an instance that is `near`: one that was right in the same game, or in a probe of it.
    """
    wrong = Bitsets([suspect.instance for suspect in blamed.values()])
    games = min(len({one.attempt.case.origin for one in blamed}), wrong.size)
    weight = (games + _REPEAT_WEIGHT * (wrong.size - games)) / wrong.size

    def total(literals: Sequence[Literal], bad: int, good: int) -> float:
        inside, outside = bad.bit_count(), wrong.size - bad.bit_count()
        if not inside or (outside and not may_leave_out):
            return float("inf")
        if inside * right.size < wrong.size * good.bit_count():
            return float("inf")  # it parts the instances well, but the program is more often wrong outside it
        choices = choice_bits(inside, good.bit_count()) + choice_bits(outside, right.size - good.bit_count())
        idle = sum(one.feature in INCIDENTAL for one in literals) * (len(literals) > 1)  # no title claims it then
        choices = weight * choices + _MARGIN_BITS * idle
        return sum(one.bits + _MARGIN_BITS for one in literals) + choices + NEW_CAUSE_BITS * bool(outside)

    best = Learnt(ALWAYS, wrong.size, right.size)
    if not right.size:
        return best
    literals = [Literal(name, True) for name in sorted(wrong.masks)]
    if any(one.decision.id.endswith("-unexpected") for one in blamed.values()):
        literals = [one for one in literals if one.feature not in OF_PROPERTY]  # it is about none
    else:  # a message that does not belong lacks its occasion anyway
        samples = {one.instance.site.name: one.instance for one in blamed.values()}.values()
        absent = EXCEPTIONS.intersection(right.masks).difference(*map(unknowable_at, samples))
        literals += [Literal(name, False) for name in sorted(absent)]
        literals = [one for one in literals if one.feature != "roll"]  # of all else, that goes without saying
    if games < _INDEPENDENT_GAMES:
        contrast = Bitsets(near)
        literals = [one for one in literals if one.is_usual or contrast.mask(one).bit_count() < contrast.size]
        if not any(one.decision.unseen for one in blamed.values()):  # only unseen state lasts from turn to turn
            literals = [one for one in literals if not one.feature.endswith(LAST_TURN)]
        if any(_sets_apart(one, wrong, right) for one in literals if one.feature in PASTS):
            literals = [one for one in literals if not one.feature.endswith(GAME)]  # a game has many more events
    masks = [(one, bad, right.mask(one)) for one in literals if (bad := wrong.mask(one))]
    masks = [row for row in masks if row[2].bit_count() < right.size]
    singles = sorted((total([one], bad, good), (one,), bad, good) for one, bad, good in masks)
    covering = [single for single in singles if single[2].bit_count() == wrong.size]
    pairs = [
        (total([first, second], bad & more, good & fewer), (first, second), bad & more, good & fewer)
        for _, (first,), bad, good in {*singles[:_BEAM], *covering[:_BEAM]}
        if good
        for second, more, fewer in masks
        if good & fewer != good and (first.holds or second.holds)
    ]
    triples = [
        (total([*pair, switch], bad, good & fewer), (*pair, switch), bad, good & fewer)
        for _, pair, bad, good in sorted(pairs)[:_BEAM]
        for switch, more, fewer in masks
        if switch.feature in SWITCHES and switch.holds and bad & more == bad and good & fewer != good
    ]
    bits, chosen, bad, good = min([*singles, *pairs, *triples], default=(float("inf"), (), 0, 0))
    if bits >= weight * best.bits:
        return best
    chosen = tuple(sorted(chosen, key=lambda one: one.bits))
    if len(chosen) == 2 and _is_doubtful(chosen, wrong, right, literals if games < _INDEPENDENT_GAMES else ()):
        chosen, bad, good = chosen[:1], wrong.mask(chosen[0]), right.mask(chosen[0])
    return Learnt(Condition(chosen), bad.bit_count(), good.bit_count())


def _sets_apart(literal: Literal, wrong: Bitsets, right: Bitsets) -> bool:
    """Whether it holds of all the wrong instances, and of fewer right ones than that."""
    return wrong.mask(literal).bit_count() == wrong.size > right.mask(literal).bit_count()


def _is_doubtful(pair: Sequence[Literal], wrong: Bitsets, right: Bitsets, rivals: Sequence[Literal]) -> bool:
    """Whether an unusual second feature adds little, or one of another topic would do just as well."""
    first, second = pair
    if FEATURES[second.feature].bits < USUAL_BITS or (second.holds and second.feature in SWITCHES):
        return False
    bad, good = wrong.mask(first) & wrong.mask(second), right.mask(first)
    return 2 * good.bit_count() <= bad.bit_count() or any(
        wrong.mask(rival) & bad == bad
        and (good & right.mask(rival)).bit_count() <= (good & right.mask(second)).bit_count()
        for rival in rivals
        if rival.holds and FEATURES[rival.feature].topic not in ("", FEATURES[second.feature].topic)
    )
