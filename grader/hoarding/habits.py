"""A program that prints a question but never reads its answer, or reads one more than it seems to ask for.

Its output can't show that, and every later answer lands in the wrong place. So it is found by experiment: a few games
are run again with that answer left out, or with a `y` after it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine import questions as q
from engine.dialects import mistakes_of
from grader.hoarding.following import follow
from grader.hoarding.runs import Attempt, Case, Habit, Plan
from grader.hoarding.trace import Theory, Trace
from grader.program import Program
from scenarios.playing import play_script
from scenarios.script import Word

_MOST_OCCASIONS, _SAMPLE = 5, 3


def with_habits(case: Case, habits: tuple[Habit, ...], dialect: str) -> Plan:
    """The case's first plan, with words that know their questions."""
    played = play_script(case.scenario, case.played.script, mistakes_of(dialect))
    return replace(case.plan, words=tuple(played.words), habits=habits)


def find_habit(
    attempts: Sequence[Attempt], traces: Sequence[Trace], theory: Theory, dialect: str, program: Program
) -> Habit | None:
    """`attempts` are the first runs of all games, and `traces` are of those that were not clean."""
    suspect = {trace.attempt: _progress(trace) for trace in traces if _may_be_out_of_step(trace)}
    if not suspect:
        return None
    known = attempts[0].plan.habits
    plans = {attempt: with_habits(attempt.case, known, dialect) for attempt in attempts}
    failures = Counter(
        occasion
        for attempt, read in suspect.items()
        for occasion in _occasions(plans[attempt].words[max(read - 2, 0) : read])
    )
    # An occasion after which the program read on without trouble is none of its habits.
    progress = {trace.attempt: _progress(trace) for trace in traces}
    sound = {
        occasion
        for attempt, plan in plans.items()
        for occasion in _occasions(
            plan.words[: max(min(progress.get(attempt, len(plan.words)), len(plan.words)) - 3, 0)]
        )
    }
    for occasion in [occasion for occasion, _ in failures.most_common() if occasion not in sound][:_MOST_OCCASIONS]:
        games = [
            run for run, read in suspect.items() if occasion in _occasions(plans[run].words[max(read - 2, 0) : read])
        ]
        sample = games[:: max(len(games) // _SAMPLE, 1)][:_SAMPLE]
        for habit in (Habit(occasion, 0), Habit(occasion, 2)):
            trials = [replace(plans[attempt], habits=(*known, habit)) for attempt in sample]
            results = program.run([attempt.case.run(plan) for attempt, plan in zip(sample, trials, strict=True)])
            gains = [
                _progress(follow(Attempt(attempt.case, plan, result), theory)) - suspect[attempt]
                for attempt, plan, result in zip(sample, trials, results, strict=True)
            ]
            if 2 * sum(gain > 0 for gain in gains) > len(gains) and sum(gains) > len(gains):
                return habit
    return None


def _occasions(words: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(occasion for word in words if isinstance(word, Word) for occasion in word.occasions))


def _progress(trace: Trace) -> int:
    """How many answers it took before its first deviation; a little more than all, if it had none."""
    if not trace.deviations:
        return len(trace.attempt.plan.words) + 2 if trace.next_words is None else len(trace.typed)
    return sum(index < trace.deviations[0].index for index in trace.typed)


def _may_be_out_of_step(trace: Trace) -> bool:
    """Whether the first deviation is in what came straight after an answer."""
    if not trace.deviations or not trace.deviations[0].step:
        return False
    first = trace.deviations[0]
    before = [saying for saying in trace.attempt.sayings[: first.index] if saying.kind and saying.firm]
    is_amount = (
        bool(first.expected) and not isinstance(first.event, q.AskMove) and trace.attempt.result.ending == "exited"
    )
    return (
        bool(before)
        and before[-1].is_question
        and not (is_amount and len(trace.deviations) == 1 and not trace.attempt.result.exit_code)
    )
