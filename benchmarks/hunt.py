"""Measures `hoarding hunt` with its defaults: whether it finds a mistake, how soon, and how short the game is.

    python -m benchmarks.hunt catalogue [--every N] [NAME...]   the engine with one catalogued mistake
    python -m benchmarks.hunt faults [--every N] [NAME...]      the C++ solution with one fault of faults.yaml
    python -m benchmarks.hunt faults --rare                     the same, with the variants in `RARE`
    python -m benchmarks.hunt reach [--seed N]                  no shrinking: the first game that shows each mistake

`docs/measurements.md` has the figures.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml

from hoarding.engine.events import UPDATE2_TOPICS
from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.audit import loses_marks
from hoarding.grader.cli.target import open_program
from hoarding.grader.hunt import GAMES, hunt_program
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.grader.program import Program
from hoarding.scenarios.audit.mistakes import catches
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given

HERE = Path(__file__).resolve().parent
FAULTS = HERE / "faults.yaml"
# Faults that few games show, and then three correct readings of the handout.
RARE = (
    *("two-players-a-space", "cash-read-into-a-short", "buys-namesakes-too", "rent-stops-doubling"),
    *("hotel-blocks-its-set", "hopeless-debt-skips-sale", "doubles-compare-raw-numbers"),
    *("winner-pays-list-price-at-most", "absent-players-use-turns", "declined-never-offered-again"),
    *("forced-sale-uneven", "four-houses-shown-at-most", "net-worth-halves-upgrades"),
    *("open-messages-left-out", "hotel-worth-its-own-cost", "board-once-a-turn"),
)


class HuntRow(NamedTuple):
    """`answers` is the length of each scenario that was written. `seconds` is the whole hunt, without the build."""

    name: str
    is_faulty: bool
    first_failure: int | None
    answers: list[int]
    seconds: float
    own_cpu: float


def measure(name: str, is_faulty: bool, program: Program, given: Given, seed: int) -> HuntRow:
    start, cpu = time.perf_counter(), time.process_time()
    found = hunt_program(program, given, seed=seed)
    answers = [len(catch.played.words) for catch in found.catches]
    row = HuntRow(name, is_faulty, found.first_failure, answers, time.perf_counter() - start, time.process_time() - cpu)
    names = ", ".join(f"{catch.name} ({len(catch.played.words)})" for catch in found.catches)
    times = f"{row.seconds:5.1f} s {row.own_cpu:5.1f} CPU"
    print(f"{name:42} {found.failed:4} failed, first {row.first_failure or '-':>3} {times}  {names}", flush=True)
    return row


def catalogue(names: Sequence[str], every: int, seed: int) -> Iterator[HuntRow]:
    for name in names or list(CATALOGUE)[::every]:
        mistake = CATALOGUE[name]
        yield measure(name, True, SimulatedProgram([mistake]), Given(update2=mistake.topic in UPDATE2_TOPICS), seed)


def faults(names: Sequence[str], every: int, seed: int) -> Iterator[HuntRow]:
    topics = {variant["name"]: variant["topic"] for variant in yaml.safe_load(FAULTS.read_text())["variants"]}
    with TemporaryDirectory() as folder:
        # Each variant takes the same path in turn, so that the build cache spares all but the edited file.
        project = Path(folder, "project")
        maker = [sys.executable, str(HERE.parent / "examples/make_class.py"), "--variants", str(FAULTS), folder]
        for name in names or list(topics)[::every]:
            subprocess.run([*maker, name], check=True, capture_output=True)
            Path(folder, name).rename(project)
            with open_program(project, jobs=None, use_cache=True) as program:
                yield measure(name, topics[name] != "none", program, Given(), seed)
            project.rename(Path(folder, name))


def reach(seed: int) -> None:
    games = {
        update2: [generate_game(seed, index, Given(update2=update2)) for index in range(GAMES)]
        for update2 in (False, True)
    }
    firsts = {}
    for name, mistake in CATALOGUE.items():
        numbered = enumerate(games[mistake.topic in UPDATE2_TOPICS], 1)
        firsts[name] = next((number for number, played in numbered if catches(played, mistake, loses_marks)), 0)
    print(f"Games to the first failure: {spread([first for first in firsts.values() if first])}")
    print(f"Missed, of {len(firsts)}: {', '.join(name for name, first in firsts.items() if not first) or 'none'}")


def spread(values: Sequence[float]) -> str:
    return f"median {statistics.median(values):.3g}, most {max(values):.3g}" if values else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure hoarding hunt.")
    parser.add_argument("kind", choices=["catalogue", "faults", "reach"])
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth")
    parser.add_argument("--rare", action="store_true", help="take the rare faults")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_intermixed_args()
    if args.kind == "reach":
        reach(args.seed)
        return
    if args.kind == "catalogue":
        rows = list(catalogue(args.names, args.every, args.seed))
    else:
        rows = list(faults([*args.names, *(RARE if args.rare else ())], args.every, args.seed))
    found = [row for row in rows if row.is_faulty and row.answers]
    correct = [row for row in rows if not row.is_faulty]
    print(f"\nFound: {len(found)} of {len(rows) - len(correct)}")
    print(f"False alarms: {sum(bool(row.answers) for row in correct)} of {len(correct)}")
    print(f"Games to the first failure: {spread([row.first_failure or 0 for row in found])}")
    print(f"Answers in the shortest scenario: {spread([min(row.answers) for row in found])}")
    print(f"Answers in the longest scenario: {spread([max(row.answers) for row in found])}")
    print(f"Scenarios written: {spread([len(row.answers) for row in found])}")
    print(f"Seconds: {spread([row.seconds for row in rows])}; of own CPU: {spread([row.own_cpu for row in rows])}")


if __name__ == "__main__":
    main()
