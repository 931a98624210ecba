"""Plays generated games against a program, and shrinks each distinct failure.

Effort is counted in runs and never in seconds, so the same seed gives the same scenarios on any machine.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Options
from hoarding.grader.audit import loses_marks
from hoarding.grader.evidence import passed
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.examine import examine
from hoarding.grader.judge.first_mismatch import FirstMismatch, first_mismatch
from hoarding.grader.judge.line_ends import Changes, choose_line_ends
from hoarding.grader.judge.runs import Attempt, run_of
from hoarding.grader.program import Program
from hoarding.scenarios.audit.mistakes import catches
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.playing import Played
from hoarding.scenarios.shrink.search import labelled
from hoarding.scenarios.shrink.shrinker import OutOfBudget, shrink

GAMES = 600
MOST_FAILURES = 12
_RUNS_A_FAILURE, _RUNS_IN_ALL, _RUNS_A_TIMEOUT = 1200, 4000, 50
_MOST_TIMEOUTS, _ENOUGH_FAILED_GAMES = 8, 120
_SHORT_ENOUGH, _MOST_STARTS = 20, 3
_WITNESSES, _MOST_DIAGNOSES = 25, 3

_Key = tuple[str, str, str]


class Failure(NamedTuple):
    """A failure is a generated game in which the program left the rules, such as by a wrong rent in turn 5."""

    played: Played
    mismatch: FirstMismatch

    @property
    def key(self) -> _Key:
        return self.mismatch.kind, self.mismatch.topic, self.mismatch.symptom

    @property
    def answers(self) -> int:
        return len(self.played.words)


class _Named(NamedTuple):
    id: str
    title: str
    topic: str


class Catch(NamedTuple):
    """A catch is a shrunk failure. `name` is its finding's id, such as `rent/adds`; `text` says what went wrong."""

    name: str
    played: Played
    text: str


class Hunt(NamedTuple):
    """`passed_over` counts the kinds of failure that were seen, but past the limit of those that are shrunk.

    `changes` has the line ends that the program was given in place of those that were asked for.
    """

    games: int
    failed: int
    first_failure: int | None
    catches: list[Catch]
    passed_over: int
    changes: Changes


def hunt_program(
    program: Program,
    given: Given,
    *,
    seed: object = 0,
    games: int = GAMES,
    tell: Callable[[str], None] = lambda news: None,
) -> Hunt:
    hunter = _Hunter(program, Options(dialect=given.dialect))
    hunter.search(seed, given, games, tell)
    if changes := hunter.better_line_ends():
        hunter = _Hunter(program, hunter.options)
        hunter.search(seed, given._replace(line_ends=given.line_ends._replace(**changes)), games, tell)
    groups = hunter.group_failures()
    hunter.spent = 0
    shrunk: list[Failure] = []
    for alike in groups[:MOST_FAILURES]:
        if hunter.spent < _RUNS_IN_ALL:
            tell(f"Shrinking failure {len(shrunk) + 1} of {min(len(groups), MOST_FAILURES)}")
            shrunk.append(hunter.shrink_best(alike))
    shrunk.sort(key=lambda failure: failure.answers)
    by_name: dict[str, Catch] = {}
    for (played, mismatch), (name, title, topic) in zip(shrunk, hunter.diagnose(shrunk), strict=True):
        by_name.setdefault(name, Catch(name, labelled(played, title, topic), mismatch.text))
    passed_over = len(groups) - len(shrunk)
    return Hunt(hunter.games, len(hunter.failures), hunter.first_failure, list(by_name.values()), passed_over, changes)


class _Hunter:
    def __init__(self, program: Program, options: Options) -> None:
        self.program, self.options = program, options
        self.spent = self.timeouts = self.games = 0
        self.first_failure: int | None = None
        self.failures: list[Failure] = []
        self.passes: list[Played] = []

    def mismatches(self, games: Sequence[Played]) -> list[FirstMismatch | None]:
        results = self.program.run([run_of(played) for played in games])
        timeouts = sum(result.ending in ("timed_out", "out_of_memory") for result in results)
        self.timeouts += timeouts
        self.spent += len(games) + _RUNS_A_TIMEOUT * timeouts
        return [first_mismatch(played, result, self.options) for played, result in zip(games, results, strict=True)]

    def search(self, seed: object, given: Given, games: int, tell: Callable[[str], None]) -> None:
        """Stops early for a program that keeps hanging or failing: a hang takes seconds, and little is learnt."""
        enough = max(_ENOUGH_FAILED_GAMES, games // 5)
        while self.games < games and self.timeouts < _MOST_TIMEOUTS and len(self.failures) < enough:
            end = min(games, self.games + (8 if self.timeouts else min(max(self.games, 8), 64)))
            batch = [generate_game(seed, index, given) for index in range(self.games, end)]
            for played, mismatch in zip(batch, self.mismatches(batch), strict=True):
                self.games += 1
                if mismatch:
                    self.failures.append(Failure(played, mismatch))
                    self.first_failure = self.first_failure or self.games
                elif len(self.passes) < GAMES:
                    self.passes.append(played)
            tell(f"Played {self.games:,} of {games:,} games; {len(self.failures):,} failed")

    def better_line_ends(self) -> Changes:
        """As grading would choose them, on some of the games so far. Of those that hang, one is enough."""
        if not self.failures:
            return {}
        hangs = [failure for failure in self.failures if failure.mismatch.kind == "hang"]
        others = [failure for failure in self.failures if failure.mismatch.kind != "hang"]
        games = [failure.played for failure in (*others[:_WITNESSES], *hangs[:1])] + self.passes[:_WITNESSES]
        return choose_line_ends(self._attempts(games), self.options, self.program).changes

    def _attempts(self, games: Sequence[Played]) -> list[Attempt]:
        """Each game's id is its place in `games`."""
        suite = Hoarding.of([replace(played.scenario, id=str(n)) for n, played in enumerate(games)], self.options)
        return suite.attempts(self.program.run(suite.first_runs()))

    def group_failures(self) -> list[list[Failure]]:
        """By cause, shortest first. One cause has many symptoms, and shrinking each would only find it again."""
        failures = sorted(self.failures, key=lambda failure: failure.answers)
        shortest = {failure.key: failure for failure in reversed(failures)}
        if len(shortest) < 2:
            return [failures] if failures else []
        findings = dict(zip(shortest, self.diagnose(list(shortest.values())), strict=True))
        groups: dict[str, list[Failure]] = {}
        for failure in failures:
            groups.setdefault(findings[failure.key].id, []).append(failure)
        return list(groups.values())

    def diagnose(self, failures: Sequence[Failure]) -> list[_Named]:
        """The first finding in each. That takes more than a few games, and those that passed rule out the most."""
        if not failures:
            return []
        witnesses = [failure.played for failure in self.failures if failure.mismatch.kind == "rule"][:_WITNESSES]
        witnesses += self.passes[:_WITNESSES]
        for _ in range(_MOST_DIAGNOSES):
            named = self._first_findings(failures, witnesses)
            doubts = [played for id in dict.fromkeys(each.id for each in named) for played in self._alibis(id)]
            if not doubts:
                break
            witnesses += doubts
        return named

    def _alibis(self, id: str) -> list[Played]:
        """Games that the program passed, and would have failed with the mistake of this id."""
        if id not in CATALOGUE or self.options.dialect != "handout":
            return []
        return list(islice((played for played in self.passes if catches(played, CATALOGUE[id], loses_marks)), 3))

    def _first_findings(self, failures: Sequence[Failure], witnesses: Sequence[Played]) -> list[_Named]:
        games = [*(failure.played for failure in failures), *witnesses]
        evidence = examine(self._attempts(games), self.options, self.program)
        findings = {
            finding["id"]: _Named(finding["id"], finding["title"], finding["topic"])
            for finding in evidence["findings"]
            if finding["kind"] != "wording"
        }
        named = []
        for number, (_, mismatch) in enumerate(failures):
            seen = evidence["observations"].get(str(number), passed())
            unsteady = _Named(f"{mismatch.topic}/unsteady", "The program fails this game only at times", mismatch.topic)
            named.append(next((findings[id] for id in seen["findings"] if id in findings), unsteady))
        return named

    def shrink_best(self, alike: Sequence[Failure]) -> Failure:
        """Shrinking can get stuck, and then another start may do better."""
        best, limit = alike[0], self.spent + _RUNS_A_FAILURE
        for start in alike[:_MOST_STARTS]:
            shrunk = self._shrink(start, limit)
            best = shrunk if shrunk.answers <= best.answers else best
            if best.answers <= _SHORT_ENOUGH:
                break
        return best

    def _shrink(self, start: Failure, limit: int) -> Failure:
        held = [start]

        def is_same_failure(games: Sequence[Played]) -> list[bool]:
            if self.spent >= limit:
                raise OutOfBudget
            found = [
                mismatch and Failure(played, mismatch)
                for played, mismatch in zip(games, self.mismatches(games), strict=True)
            ]
            held.extend(failure for failure in found if failure)
            return [failure is not None and failure.key == start.key for failure in found]

        played = shrink(start.played, is_same_failure, batch=1 if start.mismatch.kind == "hang" else 4)
        return next(failure for failure in held if failure.played is played)
