"""Finds the small changes with which a finding's example goes right, where no condition says when it goes wrong.

A condition is a guess at all games, and needs a word for the trigger. A contrast is a fact about two games.
"""

from collections.abc import Mapping
from itertools import islice

from hoarding.engine.events import Winners
from hoarding.grader.judge.aiming import chances_in, last_step, variations_with_a_chance
from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause
from hoarding.grader.judge.features import PASTS, features_reaching
from hoarding.grader.judge.history import OCCASIONS
from hoarding.grader.judge.lab import Lab
from hoarding.grader.judge.trace import Instance, Mismatch, Trace
from hoarding.grader.judge.variations import Variation

_MOST_CAUSES, _GAMES_A_CAUSE, _MOST_SAID = 8, 24, 3
_OF_A_MOVE = {occasion.id for occasion in OCCASIONS if occasion.topic not in ("movement", "doubles")}
_OF_A_STORY = PASTS | {"hotel", "upgraded", "hotel-next", "whole-set"}


def find_contrasts(examples: Mapping[Cause, Mismatch], lab: Lab) -> dict[Cause, list[str]]:
    """Each is a change, such as "with $7 more Starting Cash", after which the same decision comes up and is right."""
    public = [cause for cause, example in examples.items() if not example.attempt.case.scenario.hidden]
    contrasts = {}
    for cause in islice(filter(_is_unexplained, public), _MOST_CAUSES):
        example = examples[cause]
        cases = dict(islice(variations_with_a_chance(example, cause, lab), _GAMES_A_CAUSE))
        traces = lab.run(cases, example.attempt)
        right = [one.change for trace in traces if _goes_right(trace, one := cases[trace.attempt.case], cause, example)]
        if 3 * len(right) <= len(cases):  # where most changes mend it, no one of them says anything
            changes = sorted(dict.fromkeys(right), key=lambda change: change.startswith("without"))
            contrasts[cause] = changes[:_MOST_SAID]
    return contrasts


def _is_unexplained(cause: Cause) -> bool:
    """Whether the title leaves open when it goes wrong. A hang is left alone, as each run of it takes long."""
    if cause.mistake or cause.decision.kind == "hang":
        return False
    return not cause.is_precise or not cause.claims_all or cause.games < ENOUGH_GAMES


def _goes_right(trace: Trace, variation: Variation, cause: Cause, example: Mismatch) -> bool:
    """A change that only does away with the occasion, such as a bankruptcy or a pot to take, tells nothing.

    Nor does another rule or line-up with which the property's story is another: the story is then what matters.
    """
    if isinstance(example.event, Winners) and not variation.is_of_moves:
        return False  # any other amount moves the sums apart
    kept = _OF_A_MOVE if variation.is_of_moves else _OF_A_MOVE | _OF_A_STORY
    last, wrong = last_step(trace, variation.answers), cause.explains[example].instance
    chances = (one for one in chances_in(trace, variation.answers, cause) if one.site.step == last)
    alike = (one for one in chances if cause.claimed.holds_for(one) and _is_alike(one, wrong, kept))
    return any(alike) and not trace.steps[last].mismatches


def _is_alike(one: Instance, other: Instance, features: set[str]) -> bool:
    differing = features_reaching(one) ^ features_reaching(other)
    return features.isdisjoint(differing) and bool(one.right) == bool(other.right)
