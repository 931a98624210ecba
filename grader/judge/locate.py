"""Says where in the student's code to look for a finding. It changes no score, id or grouping.

A line is suspect if the wrong moves run it and few right ones do. A function that speaks of the finding's subject is
likelier than one that doesn't. A crash has its own frames of the call stack, and a hang the loop in which it spins.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from tree_sitter import Node

from hoarding.engine.events import Winners
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import END, MESSAGE, Mismatch, Trace
from hoarding.grader.program import Coverage, Frame, Program, TracedRun
from hoarding.grader.syntax import below, line_of, parse, text_of
from hoarding.textfile import encode_output

MOST_LOCATIONS = 3
_GAMES_A_FINDING, _RIGHT_GAMES = 5, 24
_LEAST_SCORE = 0.2
"""Below this, a place would be a guess."""
_EVERY_MOVE = 0.15
"""The score of a line that all moves run, right or wrong. Only its function's name can speak for it."""
_LOGIC = frozenset(("binary_expression", "conditional_expression", "update_expression"))
_MENU_PROMPT = re.compile(rb"Your\s*move\s*:")


class Lead(NamedTuple):
    """A lead is the step to look at in each game, clearest first, and `words` that are likely to be in its code."""

    steps: Mapping[Trace, int]
    words: Sequence[str]


class Wanted(NamedTuple):
    """What is known of one finding: the moves that go wrong, and perhaps the `earlier` ones that it goes back to.

    `is_stop` marks a crash or a hang.
    """

    wrong: Lead
    earlier: Lead | None
    is_stop: bool


class Located(NamedTuple):
    frames: Sequence[Frame] = ()
    cause: str = ""


def locate(findings: Sequence[Wanted], public: Sequence[Trace], program: Program) -> list[Located]:
    """`public` are the games to take right moves from."""
    games = [list(wanted.wrong.steps)[: 1 if wanted.is_stop else _GAMES_A_FINDING] for wanted in findings]
    stopped = {trace for wanted, own in zip(findings, games, strict=True) for trace in own if wanted.is_stop}
    right = sorted(public, key=lambda trace: len(trace.mismatches) / len(trace.steps))[
        : max(len(public) // 2, _RIGHT_GAMES)
    ]
    right = sorted(right, key=public.index)[:: max(len(right) // _RIGHT_GAMES, 1)]
    traces = list(dict.fromkeys([*(trace for own in games for trace in own), *right]))
    has_crash = any(trace.attempt.result.ending == "crashed" for trace in stopped)
    coverages = program.trace([_traced(trace, trace in stopped) for trace in traces], sanitize=has_crash)
    spectrum = _Spectrum(dict(zip(traces, coverages, strict=False)), program.sources())
    return [
        spectrum.stop(own[0]) if wanted.is_stop else spectrum.rank(wanted)
        for wanted, own in zip(findings, games, strict=True)
    ]


def _traced(trace: Trace, ends_badly: bool) -> TracedRun:
    attempt = trace.attempt
    output = attempt.result.stdout
    if attempt.is_clean:
        marks = [*(prompt.end() for prompt in _MENU_PROMPT.finditer(output)), len(output.rstrip())]
    else:
        last = trace.steps[-1]
        ends = [step.start.message for step in trace.steps[1:]]
        if not any(mismatch.fact == END for mismatch in last.mismatches):
            end = max([last.reach - 1, *(mismatch.index for mismatch in last.mismatches)])
            ends.append(min([end, *(one.index - 1 for one in last.mismatches if _ends_too_early(one))]))
        marks = [_offset(attempt, index) for index in ends if 0 <= index < len(attempt.messages)]
    kept = output[: marks[-1]] if marks else b""
    return TracedRun(attempt.case.run(attempt.plan), kept, marks, ends_badly)


def _ends_too_early(mismatch: Mismatch) -> bool:
    """The code that picks the winners then runs only because of the bug, and would stand out."""
    return mismatch.fact == MESSAGE and mismatch.message is not None and mismatch.message.kind is Winners


def _offset(attempt: Attempt, index: int) -> int:
    return len(encode_output(attempt.output[: attempt.messages[index].end]))


class _Spectrum:
    def __init__(self, coverages: Mapping[Trace, Coverage], sources: Mapping[str, str]) -> None:
        self._coverages = coverages
        self._lines = {file: text.lower().split("\n") for file, text in sources.items()}
        self._definitions = cache(lambda file: parse(sources[file]).find("function_definition"))
        right = [
            ran
            for trace, coverage in coverages.items()
            for step, ran in zip(trace.steps, coverage.moves, strict=False)
            if not step.mismatches
        ]
        self._moves, self._times = len(right), Counter(frame for ran in right for frame in ran)

    def stop(self, trace: Trace) -> Located:
        coverage = self._coverages.get(trace)
        if not coverage or len(coverage.moves) < len(trace.steps) - 1:
            return Located()  # it stopped elsewhere this time
        functions = {frame.function: frame for frame in reversed(coverage.stack)}
        return Located(
            [frame for frame in coverage.stack if functions[frame.function] is frame][:MOST_LOCATIONS], coverage.cause
        )

    def rank(self, wanted: Wanted) -> Located:
        """The earlier moves get one place, as the fault is often in what they leave undone."""
        wrong, earlier = self._ranked(wanted.wrong), self._ranked(wanted.earlier) if wanted.earlier else []
        likeliest = [*wrong[: MOST_LOCATIONS - 1], *earlier[:1], *wrong[MOST_LOCATIONS - 1 :], *earlier[1:]]
        by_function: dict[str, Frame] = {}
        for frame in likeliest:
            by_function.setdefault(frame.function, frame)
        return Located([*by_function.values()][:MOST_LOCATIONS])

    def _ranked(self, lead: Lead) -> list[Frame]:
        wrong = [
            moves[step]
            for trace, step in lead.steps.items()
            if trace in self._coverages and step < len(moves := self._coverages[trace].moves)
        ]
        functions: dict[str, list[tuple[float, Frame]]] = defaultdict(list)
        for frame, times in sorted(Counter(frame for ran in wrong for frame in ran).items()):
            rarity = log((self._moves + 1) / (self._times[frame] + 1)) / log(self._moves + 2)
            functions[frame.function].append(((times / len(wrong)) ** 3 * (_EVERY_MOVE + rarity), frame))
        scored = sorted((self._score(lines, lead.words) for lines in functions.values()), key=lambda pair: -pair[0])
        return [frame for score, frame in scored if score >= _LEAST_SCORE]

    def _score(self, lines: Sequence[tuple[float, Frame]], words: Sequence[str]) -> tuple[float, Frame]:
        """A function's score and its likeliest line. The more lines it ran, the likelier it is. A getter seldom is."""
        best = max(score for score, _ in lines)
        name = lines[0][1].function.rpartition("::")[2].lower()
        texts = {frame: "".join(self._lines[frame.file][frame.line - 1 : frame.line]) for _, frame in lines}
        in_name = min(sum(word in name for word in words), 2)
        definition = self._definition_at(lines[0][1])
        source = text_of(definition).lower() if definition else ""
        in_body = sum(word in source for word in words) / max(len(words), 1)
        size = (1 if definition and not _is_accessor(definition) else 0.4) * (min(len(lines), 30) / 4) ** 0.15
        _, line = max(
            lines,
            key=lambda pair: (
                pair[0] * (1 + any(word in texts[pair[1]] for word in words) / 4),
                pair[1] is not lines[0][1],
            ),
        )
        return max(best, min(best, _EVERY_MOVE) * (1 + in_name)) * size * (0.6 + 0.35 * in_name + 0.6 * in_body), line

    def _definition_at(self, frame: Frame) -> Node | None:
        """None for a function that the compiler wrote, such as a copy constructor."""
        around = (one for one in self._definitions(frame.file) if line_of(one) <= frame.line <= one.end_point[0] + 1)
        return max(around, key=lambda node: node.start_byte, default=None)


def _is_accessor(definition: Node) -> bool:
    body = definition.child_by_field_name("body")
    types = [node.type for node in below(body)] if body else []
    statements = sum(type.endswith(("_statement", "declaration", "_loop")) for type in types[1:])
    return statements <= 1 and _LOGIC.isdisjoint(types)
