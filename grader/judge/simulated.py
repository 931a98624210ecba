"""A program made of the engine and some mistakes: a student who needs no compiler."""

from collections.abc import Mapping, Sequence

from hoarding.engine import dice
from hoarding.engine import questions as q
from hoarding.engine.dialects import Mistake, mistakes_of, rulebook
from hoarding.engine.formats.board import parse_board
from hoarding.engine.formats.dice import parse_dice
from hoarding.engine.formats.rules import parse_rules
from hoarding.engine.game import Game
from hoarding.engine.wording import render
from hoarding.grader.program import Coverage, CrashSite, Run, RunResult, TracedRun


class SimulatedProgram:
    """A simulated program is the engine with some mistakes, such as `rent/adds`, in the place of a student's.

    Like most real ones, it prints its prompt for ever once its input ends or makes no sense.
    """

    def __init__(self, mistakes: Sequence[Mistake] = (), dialect: str = "handout") -> None:
        self.mistakes = (*mistakes_of(dialect), *mistakes)
        self.dialect = dialect

    def run(self, runs: Sequence[Run]) -> list[RunResult]:
        return [self._play(run) for run in runs]

    def locate_crash(self, run: Run) -> CrashSite | None:
        return None

    def trace(self, runs: Sequence[TracedRun], *, sanitize: bool) -> list[Coverage]:
        return []

    def sources(self) -> Mapping[str, str]:
        return {}

    def _play(self, run: Run) -> RunResult:
        rules, board, numbers = (run.files[name].decode() for name in run.args)
        book = rulebook(parse_rules(rules), parse_board(board), self.mistakes)
        events = Game(book, dice.listed(parse_dice(numbers))).play()
        words = iter(run.stdin.split())
        printed = bytearray()
        answer: q.Answer | None = None
        while len(printed) < run.max_output:
            try:
                event = events.send(answer)
                printed += (text := render(event, self.dialect).encode())
                answer = event.parse(next(words, b"").decode()) if isinstance(event, q.Question) else None
            except StopIteration:
                return RunResult(bytes(printed))
            except dice.OutOfDice:
                return RunResult(bytes(printed), "crashed", signal="SIGABRT")
            except q.IllegalAnswer:
                printed += text * (run.max_output // len(text))
        return RunResult(bytes(printed[: run.max_output]), "flooded")
