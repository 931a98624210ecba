"""Says in which moves, and under which words, to look for a finding in the student's code."""

from collections.abc import Sequence

from hoarding.engine.dialects import Mistake
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.decisions import TOPIC_WORDS
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.features import FEATURES, witness_of
from hoarding.grader.judge.headers import FindingHeader
from hoarding.grader.judge.locate import Lead, Wanted
from hoarding.grader.judge.sites import Site
from hoarding.grader.judge.trace import Mismatch, Trace

_READERS = {"read_rules": "read load rule getline", "read_board": "read load board getline"}
"""The words for the code that reads a file, by the rule that a mistake overrides to misread it."""
_FILING = "add insert"
"""Those for the code that puts a new property among its owner's."""


def wanted_for(
    header: FindingHeader, cause: Cause | None, mismatches: Sequence[Mismatch], diagnosis: Diagnosis
) -> Wanted:
    """The step of the suspect in each public game, and the one that its condition goes back to: 0 for a file."""
    readers = _readers_of(cause.mistake) if cause and cause.mistake else []
    wrong, earlier = dict[Trace, int](), dict[Trace, int]()
    for mismatch in mismatches:
        trace = diagnosis.trace(mismatch.attempt)
        if not mismatch.attempt.case.scenario.hidden and trace not in wrong:
            wrong[trace] = cause.explains[mismatch].instance.site.step if cause else mismatch.step
            steps = [site.step for site in witnesses(mismatch, cause)] if cause else []
            earlier[trace] = 0 if readers else min(steps, default=wrong[trace])
    own = cause.decision.words if cause else ""
    is_enough = cause and own and cause.decision.topic == header.topic != "display"
    words = [*dict.fromkeys(f"{own} {'' if is_enough else TOPIC_WORDS[header.topic]}".split())]
    more = " ".join([*(_earlier_words(cause) if cause else ()), *readers]).split()
    return Wanted(Lead(wrong, words), Lead(earlier, [*words, *more]) if more else None, header.kind != "rule")


def _earlier_words(cause: Cause) -> list[str]:
    if cause.claimed_relation and cause.claimed_relation.earlier:
        return [_FILING]
    return [TOPIC_WORDS[topic] for feature in _needed_features(cause) if (topic := FEATURES[feature].topic)]


def _readers_of(mistake: Mistake) -> list[str]:
    """Only where its advice is about a file: the engine may have a setting misread for a slip in using it."""
    return [_READERS[rule] for rule, _ in mistake.overrides if rule in _READERS and " file" in mistake.advice]


def witnesses(mismatch: Mismatch, cause: Cause) -> list[Site]:
    """The sites in earlier steps that the cause needs, such as the sale after which a rent is stale."""
    instance = cause.explains[mismatch].instance
    return [site for feature in _needed_features(cause) if (site := witness_of(feature, instance))]


def _needed_features(cause: Cause) -> list[str]:
    relation = cause.claimed_relation
    implied = filter(None, (relation.feature, relation.earlier) if relation else ())
    return [*(feature for feature, holds in cause.claimed if holds), *implied]
