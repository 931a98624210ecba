"""Measures how often the landings grader fails a correct program, and how often it names each mistake.

python -m benchmarks.landings whole [--gradings N]       whole gradings in the sandbox, each with new seeds
python -m benchmarks.landings statistics [--gradings N]  the statistical test alone, on tables made in bulk
python -m benchmarks.landings fixed [--gradings N]       the test of one fixed table
"""

import subprocess
import tempfile
import time
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from shutil import copy

import click

from hoarding.grader.build import build_project
from hoarding.grader.landings.examination import examine
from hoarding.grader.landings.fitting import Sample
from hoarding.grader.landings.plausibility import is_uniform
from hoarding.grader.landings.statistics import Counts
from hoarding.grader.landings.verdict import judge_by_statistics
from hoarding.grader.program import Coverage, CrashSite, Program, Run, RunResult, TracedRun
from hoarding.grader.sandbox import open_sandbox

SOURCE = Path(__file__).with_suffix(".cpp")
READINGS = ("", "again", "stays", "again stays")
_NAMED_AS_THEY_ARE = (
    *("jail-counted", "31-not-counted", "go-to-jail-ignored", "no-reroll", "no-jail-on-third-double"),
    *("third-double-counted", "leaves-jail-at-once", "leaves-jail-only-on-double", "one-roll-for-two-dice"),
    *("dice-0-to-5", "squares-off-by-one"),
)
FAULTS = (
    {word: word for word in _NAMED_AS_THEY_ARE}
    | dict.fromkeys(("99-rounds", "101-rounds", "3-players"), "wrong-rounds-or-players")
    | dict.fromkeys(("uniform", "made-up"), "made-up-table")
    | dict.fromkeys(("parking-not-counted", "chance-to-go"), "counts-do-not-fit")
)
"""The finding that each word of $VARIANT should get. The last two are mistakes that the grader has no name for."""

Grade = Callable[[str, int], set[str]]
"""The findings for a variant, in the grading with this number."""


@dataclass(frozen=True)
class SwitchedProgram:
    """The built program, behaving as `words` say."""

    program: Program
    words: str

    def run(self, runs: Sequence[Run]) -> list[RunResult]:
        return self.program.run([self._chosen(run) for run in runs])

    def trace(self, runs: Sequence[TracedRun], *, sanitize: bool) -> list[Coverage]:
        return []

    def locate_crash(self, run: Run) -> CrashSite | None:
        return self.program.locate_crash(self._chosen(run))

    def sources(self) -> Mapping[str, str]:
        return self.program.sources()

    def _chosen(self, run: Run) -> Run:
        return replace(run, env={**run.env, "VARIANT": self.words})


@contextmanager
def built(source: Path = SOURCE) -> Iterator[Program]:
    with tempfile.TemporaryDirectory() as folder, open_sandbox(2) as sandbox:
        copy(source, folder)
        program = build_project(Path(folder), None, sandbox, cache_key=None).program
        if program is None:
            raise click.ClickException(f"{source} does not build.")
        yield program


@contextmanager
def _whole() -> Iterator[Grade]:
    def grade(words: str, number: int) -> set[str]:
        evidence = examine(SwitchedProgram(program, words), first_seed=(number + 1) * 100_000)
        return {finding["id"].removeprefix("landings/") for finding in evidence["findings"]}

    with built() as program:
        yield grade


@contextmanager
def _in_bulk(*, fixed: bool) -> Iterator[Grade]:
    """As if the dice could be neither known nor stuck: the hardest case."""

    def grade(words: str, number: int) -> set[str]:
        def tables(runs: int) -> list[Counts]:
            command = [executable, str(number + 1), str(1 if fixed else runs)]
            raw = subprocess.run(command, env={"VARIANT": words}, capture_output=True, check=True).stdout
            return list(zip(*[iter(array("H", raw))] * 40, strict=True))

        verdict = judge_by_statistics(lambda runs: Sample(tables(runs)), list)
        if verdict.made_up or all(map(is_uniform, verdict.sample.tables)):
            return {"made-up-table"}
        return {mistake.id for mistake in verdict.mistakes} if verdict.model else {"counts-do-not-fit"}

    with tempfile.TemporaryDirectory() as folder:
        executable = f"{folder}/landings"
        subprocess.run(["g++", "-O2", SOURCE, "-o", executable], check=True)
        yield grade


def _measure(grade: Grade, words: str, gradings: int) -> None:
    started = time.monotonic()
    results = [grade(f"{words} {READINGS[number % 4]}", number) for number in range(gradings)]
    wanted = {FAULTS[word] for word in words.split() if word in FAULTS}
    others = Counter("+".join(sorted(found)) or "passed" for found in results if found != wanted)
    failed = f"failed {sum(map(bool, results))}/{gradings}"
    named = f", named {results.count(wanted)}" if wanted else ""
    click.echo(
        f"{words:38} {failed}{named}  {(time.monotonic() - started) / gradings:.2f} s each  {dict(others) or ''}"
    )


@click.command(help=__doc__)
@click.argument("method", type=click.Choice(["whole", "statistics", "fixed"]))
@click.option("--gradings", default=3000, help="Of each correct program; the four readings take turns.")
@click.option("--fault-gradings", default=20, help="Of each faulty program.")
@click.option("--generator", "generators", multiple=True, default=["rand", "mt19937"], help="Words for $VARIANT.")
def main(method: str, gradings: int, fault_gradings: int, generators: tuple[str, ...]) -> None:
    with _whole() if method == "whole" else _in_bulk(fixed=method == "fixed") as grade:
        for generator in generators:
            if gradings:
                _measure(grade, generator, gradings)
            for fault in FAULTS if fault_gradings else ():
                _measure(grade, f"{generator} {fault}", fault_gradings)


if __name__ == "__main__":
    main()
