"""A pasted transcript may be only a part of its game, or be of another game. Neither is the program's fault."""

import re
from collections.abc import Iterable
from os.path import commonprefix

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.grader.assignment import Options
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.assignment import case_of
from hoarding.grader.judge.examine import first_hypothesis
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.trace import END, Trace
from hoarding.grader.program import RunResult
from hoarding.scenarios.model import Scenario

_MOVER = re.compile(r"(?m)([^\s:]{1,100}) please enter your move")
_MOST_LINES, _MOST_PLACES, _SHORTEST_LINE = 2000, 12, 12


def _ink(text: str) -> str:
    return "".join(text.split())


def _traced(attempt: Attempt, options: Options) -> Trace:
    return follow(attempt, first_hypothesis([attempt], options))


def _with_output(attempt: Attempt, output: str) -> Attempt:
    result = attempt.result
    printed = RunResult(output.encode("utf-8", "replace"), result.ending, signal=result.signal)
    return Attempt(attempt.case, attempt.plan, printed)


def movers_in(output: str) -> list[str]:
    return list(dict.fromkeys(_MOVER.findall(output)))


def better_fit(case: Case, output: str, others: Iterable[Scenario], dialect: str) -> Scenario | None:
    """Another scenario, with the transcript's players, of whose game it has far fewer lines wrong."""
    lines = [_ink(line) for line in output.split("\n")[:_MOST_LINES]]
    movers = set(movers_in(output))

    def misfit(expected: str) -> int:
        ink = _ink(expected)
        return sum(line not in ink for line in lines)

    own = misfit(case.expected)
    if not own or not movers:
        return None
    rivals = [one for one in others if not one.hidden and movers <= set(one.players)]
    misfits = [(misfit(case_of(one, dialect).expected), place) for place, one in enumerate(rivals)]
    least, place = min(misfits, default=(own, 0))
    return rivals[place] if 2 * least < own else None


def is_foreign(case: Case, output: str) -> bool:
    """Whether it is a game without any of the scenario's players or properties."""
    movers, spaces = movers_in(output), case.scenario.board.spaces[1:]
    is_of_others = bool(movers) and not set(movers) & set(case.scenario.players)
    return is_of_others and "|" in output and not any(space.name in output for space in spaces)


def with_its_start(attempt: Attempt, options: Options) -> tuple[Attempt, int] | None:
    """A transcript that starts within the game, after what a correct program prints up to there.

    The number is that of its first lines which could not be placed, and are left out.
    """
    if attempt.is_clean or any(message.kind in (q.AskPlayerCount, q.AskName) for message in attempt.messages):
        return None
    expected, lines = attempt.case.expected, attempt.output.split("\n")
    ink, places = _ink(expected), [place for place, character in enumerate(expected) if not character.isspace()]
    for skipped, line in enumerate(map(_ink, lines[:_MOST_LINES])):
        if len(line) < _SHORTEST_LINE or line not in ink:
            continue
        part = "\n".join(lines[skipped:])
        part_ink = _ink(part)
        starts = [found.start() for found in re.finditer(re.escape(line), ink)]
        starts.sort(key=lambda start: -len(commonprefix([ink[start:], part_ink])))  # noqa: RUF071 - these are no paths
        wholes = [_with_output(attempt, expected[: places[start]] + part) for start in starts[:_MOST_PLACES]]
        best = min(wholes, key=lambda whole: sum(one.fact != END for one in _traced(whole, options).mismatches))
        return best, sum(bool(one.strip()) for one in lines[:skipped])
    return None


def up_to_its_end(attempt: Attempt, options: Options) -> Trace | None:
    """A transcript that just stops before the winners, without the line or the board in which it was cut."""
    if attempt.is_clean or attempt.result.ending != "exited":
        return None
    messages = [message for message in attempt.messages if message.kind]
    if not messages or any(message.kind is e.Winners for message in messages):
        return None
    output, last = attempt.output, messages[-1]
    if last.kind is e.BoardShown and len(last.facts["rows"]) < len(attempt.case.scenario.board.spaces):
        output = output[: last.start]
    whole_lines = output[: output.rfind("\n") + 1]
    # A message of several lines, such as a menu, may be cut too.
    tries = [output, whole_lines, *(output[: message.start] for message in messages[:-3:-1])]
    traces = [_traced(_with_output(attempt, text), options) for text in dict.fromkeys(tries)]
    ended = [trace for trace in traces if any(one.fact == END for one in trace.mismatches)]
    return next((trace for trace in ended if not _is_cut_within(trace)), None)


def _is_cut_within(trace: Trace) -> bool:
    """Whether the last message differs only by stopping short of what the game has."""
    attempt = trace.attempt
    last = next((message for message in reversed(attempt.messages) if message.kind), None)
    if last is None:
        return False
    differs = any(one.message is last and one.fact != END for one in trace.mismatches)
    differs |= any(one.end > last.start and one.end > one.start for step in trace.steps for one in step.wording)
    tail = _ink(attempt.output[last.start :])
    is_unfinished = not attempt.output.endswith("\n") and not last.is_question
    return (differs and tail in _ink(attempt.case.expected)) or (
        is_unfinished and last.kind is e.BoardShown and differs
    )
