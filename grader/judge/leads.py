"""Says in which moves, and under which words, to look for a finding in the student's code."""

from collections.abc import Sequence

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


def wanted_for(
    header: FindingHeader, cause: Cause | None, mismatches: Sequence[Mismatch], diagnosis: Diagnosis
) -> Wanted:
    """The step of the suspect in each public game, and the earlier one that it goes back to: 0 for a file."""
    overrides = cause.mistake.overrides if cause and cause.mistake else ()
    readers = [_READERS[override.rule] for override in overrides if override.rule in _READERS]
    wrong, earlier = dict[Trace, int](), dict[Trace, int]()
    for mismatch in mismatches:
        trace = diagnosis.trace(mismatch.attempt)
        if not mismatch.attempt.case.scenario.hidden and trace not in wrong:
            wrong[trace] = cause.explains[mismatch].instance.site.step if cause else mismatch.step
            steps = [site.step for site in witnesses(mismatch, cause)] if cause else []
            if steps or readers:
                earlier[trace] = min(steps, default=0)
    own = cause.decision.words if cause else ""
    words = f"{own} {TOPIC_WORDS[header.topic] if not own or header.topic == 'display' else ''}".split()
    pasts = [TOPIC_WORDS.get(FEATURES[one].topic, "") for one in (_needed_features(cause) if cause else ())]
    lead = Lead(earlier, [*words, *" ".join([*pasts, *readers]).split()]) if earlier else None
    return Wanted(Lead(wrong, words), lead, header.kind != "rule")


def witnesses(mismatch: Mismatch, cause: Cause) -> list[Site]:
    """The sites in earlier steps that the cause needs, such as the sale after which a rent is stale."""
    instance = cause.explains[mismatch].instance
    return [site for feature in _needed_features(cause) if (site := witness_of(feature, instance))]


def _needed_features(cause: Cause) -> list[str]:
    relation = cause.claimed_relation
    implied = [relation.feature] if relation and relation.feature else []
    return [*(feature for feature, holds in cause.claimed if holds), *implied]
