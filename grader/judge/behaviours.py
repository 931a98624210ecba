"""Says what a program does in place of the rules, finely enough to tell whether another program does the same."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from hoarding.engine.dialects import Mistake
from hoarding.engine.mistakes import CATALOGUE
from hoarding.engine.state import State
from hoarding.grader.evidence import OR, digest
from hoarding.grader.judge.align import book_for
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.parse.text import unspaced
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.sites import sites_changed_by
from hoarding.grader.judge.trace import END, Mismatch, Suspect, Trace, WordingMismatch
from hoarding.grader.scoring import EXIT_STATUS

_LOOSE_RELATIONS = ("too-high", "too-low", "order", "more", "fewer")
"""Many wrong values fit each of these."""
_LOOSE_DECISIONS = ("-unexpected", "/exit", "/plays-on")
_LONGEST_LINE = 1000


def behaviours_of_cause(cause: Cause) -> list[str]:
    """With each catalogued mistake that gives the same amounts: other bugs can get one bug named in another way."""
    alike = [id for id, mistake in CATALOGUE.items() if mistake is not cause.mistake and _accounts_for(mistake, cause)]
    return [OR.join([own, *alike]) for own in _own_behaviours(cause)]


def _accounts_for(mistake: Mistake, cause: Cause) -> bool:
    is_seen = any(suspect.actual is not None for suspect in cause.explains.values())
    return is_seen and all(_gives_amount(mistake, *each) for each in cause.explains.items())


def _gives_amount(mistake: Mistake, mismatch: Mismatch, suspect: Suspect) -> bool:
    """An amount that was not printed, as a rent that bankrupts, need only be wrong."""
    site = suspect.instance.site
    if type(site.value) is not int or site.name not in sites_changed_by(mistake, is_misread=False):
        return False
    rule = getattr(book_for(mismatch.attempt, (mistake,)), site.name)
    amount = rule(*[site.state.copy() if isinstance(arg, State) else arg for arg in site.args])
    return bool(amount != site.value and suspect.actual in (None, amount))


def _own_behaviours(cause: Cause) -> list[str]:
    """None unless the cause foretells the program's output: what it does instead, and when."""
    decision, relation = cause.decision, cause.relation
    if cause.mistake:
        return [cause.mistake.id + cause.condition.id]
    if decision.id == EXIT_STATUS:
        return sorted({f"{EXIT_STATUS}.is-{one.attempt.result.exit_code}" for one in cause.explains})
    is_told = cause.is_solid and cause.claimed == cause.condition
    if not is_told or decision.kind != "rule" or decision.id.endswith(_LOOSE_DECISIONS):
        return []
    if relation and relation.id not in _LOOSE_RELATIONS:
        return [f"{decision.id}.{relation.id}{cause.condition.id}"]
    is_yes_or_no = all(one.actual is None or isinstance(one.actual, bool) for one in cause.explains.values())
    return [decision.id + cause.condition.id] if is_yes_or_no and not (decision.noun or decision.titles) else []


def behaviours_of_wording(id: str, found: Iterable[tuple[WordingMismatch, Trace]]) -> list[str]:
    """One for each form in which it is printed. They are digests, as the text may be a hidden game's."""
    return sorted({f"{id}.{digest(form)}" for wording, trace in found for form in _forms(wording, trace.attempt)})


def _forms(wording: WordingMismatch, attempt: Attempt) -> Iterator[str]:
    """The words without their spacing, names and numbers."""
    if wording.start == wording.end:
        yield "left out"
    elif wording.key == EXTRA_BOARD:
        before = [one.kind for one in attempt.messages if one.kind and one.end <= wording.start]
        yield f"after {before[-1].__name__ if before else 'nothing'}"
    elif wording.key == "row":  # its length goes with the game, so only its punctuation is its form
        yield "".join(sorted({char for char in _plain(attempt, wording.start, wording.end) if not char.isalnum()}))
    else:
        yield from [_plain(attempt, *span) for span in _spans(wording, attempt.messages)] or ["left out"]


def _spans(wording: WordingMismatch, messages: list[ParsedMessage]) -> list[tuple[int, int]]:
    """The reworded line. Where none was recognised, it is whatever other text stands in and around its message."""
    span = wording.start, wording.end
    place = next((place for place, one in enumerate(messages) if (one.start, one.end) == span), None)
    if wording.key is None or place is None or any(line.key == wording.key for line in messages[place].lines):
        return [span]
    sides = reversed(messages[:place]), messages[place + 1 :]
    beside = [one for side in sides for one in takewhile(lambda one: not (one.kind and one.firm), side)]
    own = messages[place]
    inside = [line for line in own.lines if line.key is None] if own.kind and own.firm else [own]
    return [(one.start, one.end) for one in beside] + [(one.start, one.end) for one in inside]


def _plain(attempt: Attempt, start: int, end: int) -> str:
    text = attempt.text.raw[start : min(end, start + _LONGEST_LINE)]
    slotted = attempt.vocabulary.mentions.sub(lambda found: "N" if found[1] else "0" if found[2] else found[0], text)
    return re.sub(r"-(\$?0)", r"\1", unspaced(slotted))


def sighting_of(mismatch: Mismatch, *, exact: bool) -> str:
    """The same for two programs that go wrong alike at one place of a game, however else their words differ."""
    result, message = mismatch.attempt.result, mismatch.message
    said = message.kind.__name__ if message and message.kind else None
    end = (result.ending, result.exit_code) if mismatch.fact == END or not message else None
    facts = mismatch.step, mismatch.fact, mismatch.expected, mismatch.actual, said, end
    return digest(repr((facts, mismatch.attempt.output if exact else None)))
