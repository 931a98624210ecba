"""Plays generated games against a program, and shrinks each distinct failure.

Effort is counted in runs and never in seconds, so the same seed gives the same scenarios on any machine.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.assignment import Options
from grader.hoarding.assignment import Hoarding
from grader.hoarding.judging import Fault, first_fault
from grader.hoarding.runs import run_of
from grader.program import Program
from scenarios.authoring.aiming import labelled
from scenarios.authoring.generating import generate_game
from scenarios.authoring.settings import Given
from scenarios.authoring.shrinking import Spent, shrink
from scenarios.playing import Played

GAMES = 600
MOST_FAILURES = 12
_RUNS_A_FAILURE, _RUNS_IN_ALL, _RUNS_A_TIMEOUT = 1200, 4000, 50
_MOST_TIMEOUTS, _MOST_FAILED_GAMES = 8, 2000
_SHORT_ENOUGH, _MOST_STARTS = 18, 3
_WITNESSES = 40

_Key = tuple[str, str, str]


class Failure(NamedTuple):
    played: Played
    fault: Fault

    @property
    def key(self) -> _Key:
        return self.fault.kind, self.fault.topic, self.fault.symptom

    @property
    def answers(self) -> int:
        return len(self.played.words)


class Catch(NamedTuple):
    """A shrunk game. `name` is its cause's id, such as `rent/adds`, and `text` says what went wrong in it."""

    name: str
    played: Played
    text: str


class Hunt(NamedTuple):
    """`passed_over` counts the kinds of failure that were seen, but past the limit of those that are shrunk."""

    games: int
    failed: int
    first_failure: int | None
    catches: list[Catch]
    passed_over: int


def hunt(
    program: Program,
    given: Given,
    *,
    seed: object = 0,
    games: int = GAMES,
    tell: Callable[[str], None] = lambda news: None,
) -> Hunt:
    hunter = _Hunter(program, Options(dialect=given.dialect))
    hunter.search(seed, given, games, tell)
    failures = hunter.failures
    by_key: dict[_Key, list[Failure]] = {}
    for failure in sorted(failures, key=lambda failure: failure.answers):
        by_key.setdefault(failure.key, []).append(failure)
    hunter.spent = 0
    shrunk: list[Failure] = []
    for alike in list(by_key.values())[:MOST_FAILURES]:
        if hunter.spent < _RUNS_IN_ALL:
            tell(f"Shrinking failure {len(shrunk) + 1} of {min(len(by_key), MOST_FAILURES)}")
            shrunk.append(hunter.shrink_best(alike))
    # A diagnosis needs more than a few tiny games, and those that passed rule out as much as those that failed.
    witnesses = [failure.played for failure in failures if failure.fault.kind == "rule"][:_WITNESSES]
    catches = _name(shrunk, witnesses + hunter.passes, program, hunter.options) if shrunk else []
    return Hunt(hunter.games, len(failures), hunter.first_failure, catches, len(by_key) - len(shrunk))


class _Hunter:
    def __init__(self, program: Program, options: Options) -> None:
        self.program, self.options = program, options
        self.spent = self.timeouts = self.games = 0
        self.first_failure: int | None = None
        self.failures: list[Failure] = []
        self.passes: list[Played] = []

    def faults(self, games: Sequence[Played]) -> list[Fault | None]:
        results = self.program.run([run_of(played) for played in games])
        timeouts = sum(result.ending in ("timed_out", "out_of_memory") for result in results)
        self.timeouts += timeouts
        self.spent += len(games) + _RUNS_A_TIMEOUT * timeouts
        return [first_fault(played, result, self.options) for played, result in zip(games, results, strict=True)]

    def search(self, seed: object, given: Given, games: int, tell: Callable[[str], None]) -> None:
        """Batches start small, and a program that keeps hanging is not asked to play on: each hang takes seconds."""
        while self.games < games and self.timeouts < _MOST_TIMEOUTS and len(self.failures) < _MOST_FAILED_GAMES:
            end = min(games, self.games + (8 if self.timeouts else min(max(self.games, 8), 64)))
            batch = [generate_game(seed, index, given) for index in range(self.games, end)]
            for played, fault in zip(batch, self.faults(batch), strict=True):
                self.games += 1
                if fault:
                    self.failures.append(Failure(played, fault))
                    self.first_failure = self.first_failure or self.games
                elif len(self.passes) < 2 * _WITNESSES:
                    self.passes.append(played)
            tell(f"Played {self.games:,} of {games:,} games; {len(self.failures):,} failed")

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
                raise Spent
            found = [fault and Failure(played, fault) for played, fault in zip(games, self.faults(games), strict=True)]
            held.extend(failure for failure in found if failure)
            return [failure is not None and failure.key == start.key for failure in found]

        played = shrink(start.played, is_same_failure, batch=1 if start.fault.kind == "hang" else 4)
        return next(failure for failure in held if failure.played is played)


def _name(shrunk: Sequence[Failure], witnesses: Sequence[Played], program: Program, options: Options) -> list[Catch]:
    """One catch for each cause that the grader names, and for each symptom of what it can't explain."""
    games = [*(failure.played for failure in shrunk), *witnesses]
    scenarios = [replace(played.scenario, id=str(number)) for number, played in enumerate(games)]
    evidence = Hoarding.of(scenarios, options).examine(program)
    causes = {cause["id"]: cause for cause in evidence["causes"] if cause["kind"] != "wording"}
    catches: dict[tuple[str, str], Catch] = {}
    for number, (played, fault) in sorted(enumerate(shrunk), key=lambda pair: pair[1].answers):
        seen = evidence["observations"].get(str(number))
        cause = next((causes[id] for id in (seen["causes"] if seen else ()) if id in causes), None)
        if cause is None:
            name, title, topic = f"{fault.topic}/unsteady", "The program fails this game only at times", fault.topic
        else:
            name, title, topic = cause["id"], cause["title"], cause["topic"]
        symptom = fault.symptom if name.endswith("/unexplained") else ""
        catches.setdefault((name, symptom), Catch(name, labelled(played, title, topic), fault.text))
    return list(catches.values())
