"""Runs a program under controlled chance, and reads the table of each run."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Literal

from hoarding.grader.landings.table import CountTable, TableReader
from hoarding.grader.program import Program, Run, RunResult
from hoarding.textfile import decode_output

Mode = Literal["fair", "stuck", "real"]
"""What the preloaded library does; preload.c says how."""

MAX_OUTPUT = 4 * 1024 * 1024
_BATCH = 128
_KEYS = "\n" * 1000 + "n\nq\n"  # for "press Enter", even after every turn, and then for "play again?"
_DRAWS = re.compile(rb"\n\[draws: (\d+)\]\n")
_QUESTION = re.compile(r"(?:enter|input|type|give|how many|number of|(?=seed))[^:?\n]{0,40}?(seed|round|player)")
_READS_NUMBER = re.compile(r"\bcin\s*>>|\bscanf\b|\bsto[iu]l*\b|\batoi\b")


@dataclass(frozen=True)
class Seed:
    stream: int
    clock: int
    """Nanoseconds since 1970."""

    @classmethod
    def numbered(cls, number: int) -> "Seed":
        """Hashed, because neighbouring seeds give some engines the same first rolls."""
        digest = sha256(f"landings/{number}".encode()).digest()
        return cls(int.from_bytes(digest[:8], "big"), 10**18 + int.from_bytes(digest[8:24], "big") % 10**18)


@dataclass(frozen=True)
class SampledRun:
    seed: Seed
    table: CountTable | None
    draws: int | None
    """How many numbers the program took from the library, if it lived to say."""
    ended_well: bool


@cache
def preload_source() -> str:
    return files(__package__).joinpath("preload.c").read_text(encoding="utf-8")


class Sampler:
    """`first` is the first run's result, and `failure` the first fair run that did not end well."""

    def __init__(self, program: Program, first_seed: int = 0) -> None:
        self._program = program
        self._first_seed = first_seed
        self._reader = TableReader()
        self._questions: list[str] = []
        self.failure: tuple[Run, RunResult] | None = None
        self.first = self._first_result()
        if questions := _questions(self.first.stdout, program.sources().values()):
            self._answer_if_needed(questions)

    def _first_result(self) -> RunResult:
        return self._program.run([self._plan(Seed.numbered(self._first_seed), "fair")])[0]

    def _answer_if_needed(self, questions: list[str]) -> None:
        """A heading such as "Number of players: 4" looks like a question, but its answer changes nothing."""
        self._questions = questions
        answered = self._first_result()
        if answered.stdout == self.first.stdout:
            self._questions = []
        self.first = answered

    def _plan(self, seed: Seed, mode: Mode) -> Run:
        answers = {"seed": seed.clock // 10**9, "round": 100, "player": 4}
        return Run(
            stdin=("".join(f"{answers[question]}\n" for question in self._questions) + _KEYS).encode(),
            max_output=MAX_OUTPUT,
            # Of one length in every run, so that the stack lies in one place.
            env={"LANDINGS_SEED": f"{seed.stream:020}", "LANDINGS_CLOCK": str(seed.clock), "LANDINGS_MODE": mode[0]},
            preload=preload_source(),
        )

    def sample(self, start: int, stop: int, mode: Mode = "fair") -> list[SampledRun]:
        """Runs the seeds with these numbers. Batches grow from one run, and a run that hits a limit ends them."""
        sampled_runs: list[SampledRun] = []
        while start < stop:
            size = min(stop - start, _BATCH, 1 + 3 * (start if mode == "fair" else len(sampled_runs)))
            seeds = [Seed.numbered(self._first_seed + number) for number in range(start, start + size)]
            runs = [self._plan(seed, mode) for seed in seeds]
            results = self._program.run(runs)
            for seed, run, result in zip(seeds, runs, results, strict=True):
                sampled_runs.append(self._read(seed, result))
                if mode == "fair" and not sampled_runs[-1].ended_well:
                    self.failure = self.failure or (run, result)
            if any(result.ending not in ("exited", "crashed") for result in results):
                break
            start += size
        return sampled_runs

    def _read(self, seed: Seed, result: RunResult) -> SampledRun:
        draws = _DRAWS.search(result.stderr)
        table = self._reader.read(result.text)
        return SampledRun(seed, table, int(draws[1][:18]) if draws else None, result.ending == "exited")


def own_stderr(result: RunResult) -> bytes:
    """What the program wrote to standard error, without the library's note."""
    return _DRAWS.sub(b"", result.stderr)


def _questions(output: bytes, sources: Iterable[str]) -> list[str]:
    """What a program seems to ask for before it starts, in order."""
    if not any(_READS_NUMBER.search(source) for source in sources):
        return []
    return list(dict.fromkeys(_QUESTION.findall(decode_output(output[:1000]).lower())))
