"""A program that prints a question but never reads its answer, or reads one more than it seems to ask for.

Its output can't show that, and every later answer lands in the wrong place. So it is found by experiment: a few games
are run again with that answer left out, or with a `y` after it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from hoarding.engine.dialects import mistakes_of
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.runs import Attempt, Miscount, Plan
from hoarding.grader.judge.trace import Mismatch, Trace
from hoarding.grader.program import Program
from hoarding.scenarios.playing import play_script
from hoarding.scenarios.script import Word

_MOST_OCCASIONS, _SAMPLE, _NEAR = 5, 5, 3
_FINISHED = 2
"""What getting to the end of a game counts for, in answers."""


def adapt_to_miscount(
    attempts: Sequence[Attempt], diagnosis: Diagnosis, dialect: str, program: Program
) -> list[Attempt] | None:
    """The first runs of all games again, with the input that fits one more miscount, if the program has one."""
    traces = {attempt: diagnosis.trace(attempt) for attempt in attempts if not attempt.is_clean}
    progress = {attempt: _progress(trace) for attempt, trace in traces.items()}
    suspects = [attempt for attempt, trace in traces.items() if _may_be_out_of_step(trace)]
    if not suspects:
        return None
    plans = {attempt: _with_occasions(attempt, dialect) for attempt in attempts}

    def tried(pairs: Sequence[tuple[Attempt, Miscount]]) -> list[tuple[Attempt, int]]:
        """Each game run with each miscount, and how much further it then gets."""
        trials = [replace(plans[old], miscounts=(*old.plan.miscounts, miscount)) for old, miscount in pairs]
        changed = [(old, plan) for (old, _), plan in zip(pairs, trials, strict=True) if plan.typed != old.plan.typed]
        results = dict(zip(changed, program.run([old.case.run(plan) for old, plan in changed]), strict=True))
        found = []
        for (old, _), plan in zip(pairs, trials, strict=True):
            if (old, plan) not in results:
                found.append((old.with_plan(plan), 0))
                continue
            new = old.again(plan, results[old, plan])
            found.append((new, _progress(diagnosis.trace(new)) - progress.get(old, len(plan.words) + _FINISHED)))
        return found

    miscounts = [Miscount(occasion, reads) for occasion in _likely(plans, progress, suspects) for reads in (0, 2)]
    pairs = [
        (attempt, miscount)
        for miscount in miscounts
        for attempt in [one for one in suspects if miscount.occasion in _lately(plans[one], progress[one])][:_SAMPLE]
    ]
    gains: Counter[Miscount] = Counter()
    for (_, miscount), (_, gain) in zip(pairs, tried(pairs), strict=True):
        gains[miscount] += gain
    for miscount, gain in gains.most_common(1):
        if gain >= _FINISHED:
            again = tried([(attempt, miscount) for attempt in attempts])
            if _is_real([gain for _, gain in again]):
                return [attempt for attempt, _ in again]
    return None


def _is_real(gains: Sequence[int]) -> bool:
    """A real miscount mends many games, and spoils next to none.

    Input that is out of step can also steer a program past another bug, but only for an answer or two.
    """
    further, spoilt = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    return further > 10 * spoilt and 2 * sum(gain > _FINISHED for gain in gains) > further


def _with_occasions(attempt: Attempt, dialect: str) -> Plan:
    """The same plan, with words that know their questions."""
    played = play_script(attempt.case.scenario, attempt.case.played.script, mistakes_of(dialect))
    return replace(attempt.plan, words=tuple(played.words))


def _likely(plans: dict[Attempt, Plan], progress: dict[Attempt, int], suspects: list[Attempt]) -> list[str]:
    """The occasions, such as `buy`, that games tend to fail soon after. Few games get far past a miscounted answer."""
    odds: Counter[str] = Counter()
    for attempt in suspects:
        odds.update(_lately(plans[attempt], progress[attempt]))
    for attempt, plan in plans.items():
        odds.subtract(_occasions(plan.words[: max(progress.get(attempt, len(plan.words)) - _NEAR - _FINISHED, 0)]))
    return [occasion for occasion, excess in odds.most_common(_MOST_OCCASIONS) if excess > 0]


def _lately(plan: Plan, progress: int) -> list[str]:
    return _occasions(plan.words[max(progress - _NEAR, 0) : progress])


def _occasions(words: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(occasion for word in words if isinstance(word, Word) for occasion in word.occasions))


def _progress(trace: Trace) -> int:
    """How many answers it took before its first mismatch; a little more than all, if it had none."""
    if not (first := _first_in_play(trace)):
        return len(trace.attempt.plan.words) + _FINISHED if trace.steps[-1].next_word is None else trace.typed
    return sum(index < first.index for step in trace.steps for index in step.typed)


def _first_in_play(trace: Trace) -> Mismatch | None:
    """The first mismatch that input which is out of step brings about: a wrong price or cell is none."""
    facts = ("message", "end", "player", "leader", "high")
    return next((mismatch for mismatch in trace.mismatches if mismatch.fact[0] in facts), None)


def _may_be_out_of_step(trace: Trace) -> bool:
    """Whether the first mismatch is in what came straight after an answer."""
    first = _first_in_play(trace)
    if not first or not first.step:
        return False
    before = [message for message in trace.attempt.messages[: first.index] if message.kind and message.firm]
    return bool(before) and before[-1].is_question
