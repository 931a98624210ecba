"""Groups mismatches by cause, best explanation first, until each has one.

A candidate is a decision with a learnt condition and perhaps a relation, or a catalogued mistake. A feature that is not
there goes first, as each of its rules would look wrong. Next, one that predicts the program's very output goes before
one that only says where it is wrong. Among those, the one that saves the most bits wins: it explains many mismatches,
in few words, and is seldom belied.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from hoarding.engine.dialects import Mistake
from hoarding.engine.events import topic_of
from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause, commonest_decision
from hoarding.grader.judge.conditions import ALWAYS, NEW_CAUSE_BITS, Bitsets, learn
from hoarding.grader.judge.decisions import DECISIONS, Decision
from hoarding.grader.judge.features import FEATURES, OBJECTIONS, features_of, objections_to
from hoarding.grader.judge.instances import LISTS
from hoarding.grader.judge.naming import MOST_EXCUSED, Namer, Support, in_order
from hoarding.grader.judge.predictions import predicted_by
from hoarding.grader.judge.relations import UNSOLD, Relation, chances_for, common_relation, relations_of
from hoarding.grader.judge.rivals import is_the_whole_of, is_truer, says_more
from hoarding.grader.judge.sites import BOARD, sites_changed_by
from hoarding.grader.judge.trace import Instance, Mismatch, Suspect
from hoarding.grader.judge.track_record import TrackRecord, has_no_zero, seeds_of, unheeded_in

_MISMATCH_BITS, _VALUE_BITS, _RELATION_BITS, _RANK_BITS = 12, 5, 3, 1.5
_SAMPLES = 3
"""Catalogued mistakes are first tried on this many mismatches of each decision."""
_MOST_RELATIONS = 3
_SELDOM = 6
"""A feature is not called missing if that accounts for fewer than one in this many of its topic's failures."""

_Blamed = dict[Mismatch, Suspect]


def group(record: TrackRecord, mismatches: Sequence[Mismatch], namer: Namer) -> list[Cause]:
    """The causes of these mismatches, none of which is an effect. Each goes to exactly one."""
    grouper = _Grouper(record, namer)
    left = dict.fromkeys(mismatches)
    causes: list[Cause] = []
    while left:
        cause = grouper.best(list(left))
        if not cause.is_solid and _absorbed(left, causes, record, namer):
            continue
        if outdone := grouper.outdone_by(cause, causes):
            causes = [one for one in causes if one not in outdone]
            freed = {mismatch for one in outdone for mismatch in (*one.explains, *one.effects)}
            left = {one: None for one in mismatches if one in left or one in freed}
            cause = grouper.widened(cause, freed)
        causes.append(cause)
        for mismatch in cause.explains:
            del left[mismatch]
        cause.effects += [one for one in left if _is_mixed_with(cause, one, record, namer)]
        cause.effects += predicted_by(cause, left, record)
        for mismatch in cause.effects:
            del left[mismatch]
    return causes


def _is_mixed_with(named: Cause, mismatch: Mismatch, record: TrackRecord, namer: Namer) -> bool:
    """Whether the mistake has a part in this cash or this decision too, so that it says nothing true of another bug."""
    is_cash = mismatch.fact[0] == "cash"
    if not named.mistake or not (is_cash or mismatch.suspects[0].decision is named.decision):
        return False
    support = namer.support_in(record.trace_of[mismatch.attempt], (named.mistake,))
    return mismatch in (support.missed if is_cash else support.overlaid)


def _absorbed(left: dict[Mismatch, None], causes: Sequence[Cause], record: TrackRecord, namer: Namer) -> bool:
    """Gives known causes the mismatches that they would explain but for another bug in the same step."""
    count = len(left)
    named = tuple(cause.mistake for cause in causes if cause.mistake)
    for mismatch in list(left):
        trace = record.trace_of[mismatch.attempt]
        is_joint = len(named) > 1 and mismatch in namer.support_in(trace, named).explained
        for cause in causes:
            if cause.mistake:
                is_missed = mismatch in namer.support_in(trace, (cause.mistake,)).missed
                others = tuple(other for other in named if other is not cause.mistake)
                is_its = mismatch not in namer.support_in(trace, others).explained if is_joint else is_missed
            else:
                is_its = not is_joint and cause.is_solid and cause.suspect_in(mismatch) is not None
            if is_its:
                cause.effects.append(mismatch)
                del left[mismatch]
                break
    return len(left) < count


class _Grouper:
    def __init__(self, record: TrackRecord, namer: Namer) -> None:
        self.record, self.namer = record, namer
        self._learnt: dict[object, list[Cause]] = {}
        self._samples: dict[object, tuple[list[Instance], Bitsets]] = {}
        self._supports: dict[Mistake, Support | None] = {}
        self._tried: set[Mismatch] = set()

    def best(self, left: list[Mismatch]) -> Cause:
        by_decision: dict[Decision, _Blamed] = defaultdict(dict)
        for mismatch in left:
            for suspect in mismatch.suspects:
                if suspect is mismatch.suspects[0] or not suspect.decision.is_vague:
                    by_decision[suspect.decision].setdefault(mismatch, suspect)
        candidates, tried = list(self._named(left)), list[Cause]()
        for decision, blamed in sorted(by_decision.items(), key=lambda item: (item[0].is_vague, -len(item[1]))):
            most = 0 if decision.is_vague else len(blamed) * (_MISMATCH_BITS + 1.5 * _VALUE_BITS)
            is_doubted = any(other.exceptions and other.decision is decision for other in candidates)
            if is_doubted or all(not other.is_solid or other.gain < most for other in candidates):
                key = decision, tuple(blamed)
                if key not in self._learnt:
                    self._learnt[key] = list(self._of_decision(decision, blamed))
                tried += self._learnt[key]
                candidates += filter(says_more, self._learnt[key])
        candidates = candidates or tried  # two may each give way to the other
        best = max(candidates, key=lambda cause: (cause.is_unwritten, cause.is_solid, cause.gain))
        return next((cause for cause in candidates if is_the_whole_of(cause, best) or is_truer(cause, best)), best)

    def outdone_by(self, named: Cause, causes: Sequence[Cause]) -> list[Cause]:
        """The learnt causes that a mistake mostly explains. It may be borne out only once other bugs are known."""
        explained = self._explained_by(named)
        return [one for one in causes if not one.mistake and 2 * len(explained & {*one.explains}) > len(one.explains)]

    def widened(self, named: Cause, freed: set[Mismatch]) -> Cause:
        """A condition that was learnt from the few mismatches left over stands only if the freed ones meet it."""
        assert named.mistake
        more = sorted(self._explained_by(named) & freed, key=self.record.order.__getitem__)
        blamed = _blamed_on(named.mistake, more)
        is_met = all(named.condition.holds_for(suspect.instance) for suspect in blamed.values())
        return replace(named, explains=blamed | named.explains, condition=named.condition if is_met else ALWAYS)

    def _explained_by(self, cause: Cause) -> set[Mismatch]:
        support = cause.mistake and self._supports[cause.mistake]
        return set(support.explained if support else ())

    def _of_decision(self, decision: Decision, blamed: _Blamed) -> Iterator[Cause]:
        has_values = any(one.actual is not None and not isinstance(one.actual, bool) for one in blamed.values())
        is_exact = not (has_values and decision.noun) and not decision.is_vague
        by_objection = _by_objection(blamed)
        if not _are_two_tests(by_objection):
            yield self._learn(decision, blamed, blamed, None, is_exact)
        for alike in by_objection.values():
            yield self._learn(decision, alike, alike, None, is_exact)
        fitting: dict[object, tuple[Relation, _Blamed]] = {}
        for mismatch, suspect in blamed.items():
            for relation in relations_of(suspect):
                fitting.setdefault(relation, (relation, {}))[1][mismatch] = suspect
        if UNSOLD in fitting and not self._has_refunded_by_force():
            del fitting[UNSOLD]
        sound = [(relation, fit) for relation, fit in fitting.values() if relation.is_borne_out_by(fit.values())]
        for relation, fit in sorted(sound, key=lambda pair: -len(pair[1]))[:_MOST_RELATIONS]:
            unseen = {mismatch: one for mismatch, one in blamed.items() if _may_be_too_high(one, relation)}
            yield self._learn(
                decision, blamed, fit | unseen, relation, not decision.is_vague and bool(relation.predict or is_exact)
            )

    def _has_refunded_by_force(self) -> bool:
        """If no forced sale is ever seen to pay, that is why a creditor lacks its proceeds."""
        return any("forced" in features_of(one) for one in self.record.right(DECISIONS["refund.received"]))

    def _learn(
        self, decision: Decision, blamed: _Blamed, fit: _Blamed, relation: Relation | None, is_exact: bool
    ) -> Cause:
        predict = relation.predict if relation else None
        narrowing = relation if relation and (predict or relation.needs) else None
        key = decision, narrowing, unheeded_in(blamed.values()), has_no_zero(blamed.values())
        if key not in self._samples:
            right = self.record.foils(decision, blamed.values())
            if decision.id.endswith("-unexpected") and not right:  # it is never in its place, so any board is a foil
                right = self.record.right(DECISIONS[f"{BOARD}.missing"])
            right = chances_for(relation, right)
            self._samples[key] = right, Bitsets(right)
        right, sample = self._samples[key]
        if otherwise := [one.instance for each, one in blamed.items() if each not in fit and not _is_sum(each, one)]:
            right = [*right, *otherwise]
            sample = sample.plus(otherwise)
        learnt = learn(fit, sample, self.record.near(fit, right))
        condition = learnt.condition
        explains = {mismatch: suspect for mismatch, suspect in fit.items() if condition.holds_for(suspect.instance)}
        condition = condition.with_objection(explains.values())
        ranks = sum(min(mismatch.suspects.index(suspect), 2) for mismatch, suspect in explains.items())
        value_bits = _VALUE_BITS * (is_exact + (relation.sharpness if relation else 0))
        gain = len(explains) * (_MISMATCH_BITS + value_bits) - learnt.bits
        gain -= _RELATION_BITS * bool(predict) + (relation.bits if relation else 0) + _RANK_BITS * ranks
        relation = relation or common_relation(list(explains.values()))
        return Cause(decision, explains, condition, relation, None, right, gain, is_exact)

    def _named(self, left: list[Mismatch]) -> Iterator[Cause]:
        self._find_mistakes(left)
        wanted = set(left)
        for mistake in in_order(self._supports):
            support = self._supports[mistake]
            if not support or wanted.isdisjoint(support.explained):
                continue
            if mistake.missing and _is_begun(mistake, support, self.record):
                continue
            if cause := _as_cause(mistake, self._among_others(mistake, support, wanted), wanted):
                yield cause

    def _among_others(self, mistake: Mistake, support: Support, wanted: set[Mismatch]) -> Support:
        """Without the evidence against the mistake that a second bug in the same step may account for."""
        missed = [one for one in support.missed if one in wanted and not _has_other_suspect(one, mistake)]
        against = {self.record.trace_of[one.attempt] for one in (*missed, *support.exceptions)}
        partners = [
            other
            for other, its in self._supports.items()
            if other is not mistake and its and len(its.explained) > 2 * len(its.exceptions)
        ]
        excused = {
            trace.attempt
            for trace in (against if len(against) <= MOST_EXCUSED else ())
            if any(self.namer.fit_together(trace, mistake, other) for other in partners)
        }
        missed, exceptions = (
            [one for one in own if one.attempt not in excused] for own in (missed, support.exceptions)
        )
        return support._replace(missed=missed, exceptions=exceptions)

    def _find_mistakes(self, left: list[Mismatch]) -> None:
        alike: dict[Decision, dict[object, Mismatch]] = defaultdict(dict)
        for mismatch in left:
            alike[mismatch.suspects[0].decision].setdefault(mismatch.attempt, mismatch)
        for by_game in alike.values():
            mismatches = list(by_game.values())
            traces = sorted(self.record.traces, key=lambda trace: trace.attempt not in by_game)
            fresh = _SAMPLES - len(self._tried.intersection(mismatches))
            untried = [one for one in mismatches if one not in self._tried]
            for mismatch in untried[:: max(len(untried) // _SAMPLES, 1)][: max(fresh, 0)]:
                self._tried.add(mismatch)
                for mistake in self.namer.candidates(mismatch, self.record.trace_of[mismatch.attempt], self._supports):
                    self._supports[mistake] = self.namer.support(mistake, traces)


def _by_objection(blamed: _Blamed) -> dict[str, _Blamed]:
    """Wrong entries of the list for upgrading, by the one test that each fails, if they fail different ones."""
    groups: dict[str, _Blamed] = defaultdict(dict)
    for mismatch, suspect in blamed.items():
        if suspect.instance.site.name == LISTS[0] and len(objections := objections_to(suspect.instance)) == 1:
            groups[objections[0]][mismatch] = suspect
    return groups if len(unheeded_in(blamed.values())) > 1 else {}


def _are_two_tests(by_objection: dict[str, _Blamed]) -> bool:
    """Two of the four tests for an upgrade are two bugs. With more, the list has no filter, which is one."""
    are_shown = all(len(seeds_of(blamed)) > 1 for blamed in by_objection.values())
    return len(by_objection) == 2 and are_shown and by_objection.keys() <= {*OBJECTIONS[LISTS[0]]}


def _is_sum(mismatch: Mismatch, suspect: Suspect) -> bool:
    """Whether the cash shows several uses of the rule at once, so that the amount of each is not known."""
    return any(one.summed for one in mismatch.suspects if one.decision is suspect.decision)


def _is_begun(feature: Mistake, support: Support, record: TrackRecord) -> bool:
    """Whether the program prints a message that it would lack without the feature, or often uses it in its own way."""
    lacked = {type(one.event) for one in support.explained if one.event and topic_of(one.event) == feature.topic}
    of_topic = {one for one in record.mismatches if one.is_guess and one.suspects[0].decision.topic == feature.topic}
    sells_unasked = {one for one in of_topic if one.suspects[0].instance.site.name == "asks_what_to_sell"}
    otherwise = sells_unasked | of_topic.difference(support.explained, record.effects)
    failed = [case for case in seeds_of(record.mismatches) if case.scenario.topic == feature.topic]
    is_seldom = _SELDOM * len(seeds_of({*support.explained}.difference(record.effects))) < len(failed)
    return not lacked.isdisjoint(record.printed) or len(seeds_of(otherwise)) >= ENOUGH_GAMES or is_seldom


def _has_other_suspect(mismatch: Mismatch, mistake: Mistake) -> bool:
    """Whether it is cash that a rule in which the mistake has no part has changed too."""
    own = sites_changed_by(mistake, is_misread=False) | {BOARD}
    return mismatch.fact[0] == "cash" and any(one.instance.site.name not in own for one in mismatch.suspects)


def _blamed_on(mistake: Mistake, mismatches: Sequence[Mismatch]) -> _Blamed:
    """For each, the first suspect in which the mistake has a part, if there is one."""
    changed = sites_changed_by(mistake, is_misread=False)
    return {
        mismatch: max(
            mismatch.suspects, key=lambda one: one.instance.site.name in changed and not one.decision.is_vague
        )
        for mismatch in mismatches
    }


def _may_be_too_high(suspect: Suspect, relation: Relation) -> bool:
    """A rent that bankrupts a player is not printed, so any higher one fits."""
    predicted = relation.predict(suspect.instance) if relation.predict and suspect.actual is None else None
    return isinstance(predicted, int) and predicted > suspect.instance.right


def _instance_of(rules: Container[str], exception: Mismatch) -> Instance:
    """Where the mistake would have come into play: the use of one of these rules, if the step has one."""
    own = (suspect.instance for suspect in exception.suspects)
    earlier = map(Instance, (*exception.site.since_last_board(), *exception.site.in_its_step()))
    found = (one for one in (*own, *earlier) if one.site.name in rules)
    return next(found, exception.suspects[0].instance)


def _as_cause(mistake: Mistake, support: Support, wanted: set[Mismatch]) -> Cause | None:
    """A mistake must be right in most places where it applies. What its exceptions share becomes its condition."""
    explained = [mismatch for mismatch in support.explained if mismatch in wanted]
    exceptions, missed = support.exceptions, support.missed
    games, against = len(seeds_of(explained)), len(seeds_of([*exceptions, *missed]))
    facts = {(one.fact[0], one.expected is None, one.actual is None) for one in explained}
    has_no_branches = mistake.missing or mistake.borrows
    if against >= games or (exceptions and (has_no_branches or games < ENOUGH_GAMES)):
        return None
    # With one value alone, the borrowed setting can't be told from none at all.
    if mistake.borrows and len({getattr(one.site.book.rules, mistake.borrows) for one in explained}) < 2:
        return None
    # An exception has what the mistake gives as expected. One of another sort shows a part of its title to be false.
    if any((one.fact[0], one.actual is None, one.expected is None) not in facts for one in exceptions):
        return None
    explains = _blamed_on(mistake, explained)
    decision = commonest_decision(explains.values())
    typical = {mismatch: suspect for mismatch, suspect in explains.items() if suspect.decision is decision}
    rules = {suspect.instance.site.name for suspect in typical.values()}
    foils = [_instance_of(rules, mismatch) for mismatch in exceptions]
    learnt = learn(typical, Bitsets(foils), foils, may_leave_out=False)
    is_alike = {instance.site.name for instance in foils} <= rules
    is_plain = is_alike and all(FEATURES[literal.feature].topic for literal in learnt.condition)
    condition = learnt.condition if is_plain and not learnt.right else ALWAYS
    gain = (
        len(support.explained) / 100
        + len(explains) * (_MISMATCH_BITS + 1.5 * _VALUE_BITS)
        - learnt.bits
        - len(missed)
        - NEW_CAUSE_BITS * bool(exceptions)
    )
    cause = Cause(decision, explains, condition, None, mistake, foils, gain, is_exact=True, exceptions=exceptions)
    belying = 0 if condition else len(seeds_of(exceptions))
    return cause if belying < ENOUGH_GAMES and 3 * len(seeds_of(missed)) + 5 * belying <= games else None
