"""Asks what a program could get wrong and still play every built-in scenario as a correct one does.

    python -m benchmarks.mutants [engine] [solution] [faults] [--sample N] [--match TEXT]

It exits 1 if a mutant survives that `equivalent_mutants.yaml` does not account for. See docs/measurements.md.
"""

import argparse
import random
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NoReturn

import yaml

from benchmarks.mutations import Mutant, cpp_mutants, python_mutants
from examples.make_class import SOLUTION, load_variants, variant_sources
from hoarding.engine import dice
from hoarding.engine.questions import Question
from hoarding.engine.wording import render
from hoarding.scenarios.playing import ARGUMENTS, Played
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import load_suite

HERE = Path(__file__).resolve().parent
ENGINE = HERE.parent / "engine"
TARGETS = ("engine", "solution", "faults")
CPU_SECONDS = 1
MAX_OUTPUT = 2**21
COMPILE = ("g++", "-std=c++14", "-O0", "-w")
LIBRARY = ("cstdlib", "fstream", "iostream", "stdexcept", "string", "vector")

Program = Callable[[Played], str | None]
"""Plays a scenario's files and input. It gives the output, or None for a crash or a hang."""


class Suites:
    def __init__(self) -> None:
        self.update1 = set(load_suite("update1").paths)
        self.games = [(game, game.output()) for game in map(resolve, load_suite("update2").scenarios())]

    def verdict(self, program: Program, topic: str | None = None) -> str:
        """What catches the program. Given the `topic` of its fault, only a scenario of that topic is enough."""
        verdict = "survived"
        for game, expected in sorted(self.games, key=lambda pair: pair[0].scenario.topic != topic):
            output = program(game)
            if output is None or "".join(output.split()) != "".join(expected.split()):
                if topic not in (None, game.scenario.topic):
                    return "another topic"
                return "update1" if game.scenario.id in self.update1 else "update2"
            if output != expected:
                verdict = "only --exact"
        return verdict


def _time_is_up(*_: object) -> NoReturn:
    raise TimeoutError


class EngineMutator:
    def __init__(self) -> None:
        self.sources = {file: (ENGINE / file).read_text(encoding="utf-8") for file in ("rulebook.py", "game.py")}
        signal.signal(signal.SIGVTALRM, _time_is_up)

    def mutants(self) -> Iterator[Mutant]:
        for file, source in self.sources.items():
            yield from python_mutants(file, source)

    def build(self, mutant: Mutant) -> Program | None:
        modules = [ModuleType(file) for file in self.sources]
        for module, source in zip(modules, (self.sources | mutant.sources).values(), strict=True):
            exec(source, vars(module))
        return partial(self._run, modules[0], modules[1])

    @staticmethod
    def _run(rulebook: ModuleType, game: ModuleType, played: Played) -> str | None:
        texts, words, answer = [], played.words[::-1], None
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
        try:
            book = rulebook.Rulebook(played.scenario.rules, played.scenario.board)
            events = game.Game(book, dice.listed(played.numbers)).play()
            with suppress(StopIteration):
                while True:
                    event = events.send(answer)
                    texts.append(render(event))
                    answer = event.parse(words.pop()) if isinstance(event, Question) else None
        except Exception:  # whatever a mutant raises, it crashed
            return None
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return "".join(texts)


def _set_limits() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_OUTPUT, MAX_OUTPUT))
    resource.setrlimit(resource.RLIMIT_AS, (2**28, 2**28))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class SolutionMutator:
    """Keeps the objects of the unchanged files, and the standard library's headers precompiled."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        paths = sorted(path for path in SOLUTION.iterdir() if path.suffix in (".cpp", ".h"))
        self.sources = {path.name: path.read_text(encoding="utf-8") for path in paths}
        self.units = [file for file in self.sources if file.endswith(".cpp")]
        (folder / "library.h").write_text("".join(f"#include <{header}>\n" for header in LIBRARY))
        subprocess.run([*COMPILE, "library.h"], cwd=folder, check=True)
        self._compile("original", self.sources, self.units)

    def mutants(self) -> Iterator[Mutant]:
        for file, source in self.sources.items():
            yield from cpp_mutants(file, source)

    def faults(self) -> Iterator[Mutant]:
        for variant in load_variants(HERE / "faults.yaml"):
            if variant.topic != "none":
                sources = variant_sources(variant)
                changed = {file: sources[file] for file, text in self.sources.items() if sources[file] != text}
                yield Mutant(variant.name, changed, variant.topic)

    def _compile(self, name: str, sources: dict[str, str], units: list[str]) -> bool:
        place = self.folder / name
        shutil.rmtree(place, ignore_errors=True)
        place.mkdir()
        for file, text in sources.items():
            (place / file).write_text(text, encoding="utf-8")
        command = [*COMPILE, "-include", "../library.h", "-c", *units]
        return not units or subprocess.run(command, cwd=place, capture_output=True).returncode == 0

    def build(self, mutant: Mutant) -> Program | None:
        changed = list(mutant.sources) if set(mutant.sources) <= set(self.units) else self.units
        if not self._compile("mutant", self.sources | mutant.sources, changed):
            return None
        objects = [f"{'mutant' if unit in changed else 'original'}/{unit[:-4]}.o" for unit in self.units]
        subprocess.run([*COMPILE, "-o", "hoarding.out", *objects], cwd=self.folder, check=True)
        return self._run

    def _run(self, played: Played) -> str | None:
        place = self.folder / "games" / played.scenario.id
        if not place.is_dir():
            place.mkdir(parents=True)
            for name, text in played.files().items():
                (place / name).write_bytes(text.encode())
        command = [str(self.folder / "hoarding.out"), *ARGUMENTS]
        with open(place / "input.txt", "rb") as typed, open(place / "output.txt", "wb") as output:
            ended = subprocess.run(
                command, cwd=place, stdin=typed, stdout=output, stderr=subprocess.DEVNULL, preexec_fn=_set_limits
            )
        return None if ended.returncode else (place / "output.txt").read_bytes().decode(errors="replace")


def _equivalents() -> set[str]:
    groups = yaml.safe_load((HERE / "equivalent_mutants.yaml").read_text(encoding="utf-8"))["groups"]
    return {name for group in groups for name in group["mutants"]}


def _measure(target: str, folder: Path, suites: Suites, options: argparse.Namespace) -> bool:
    """Prints the target's figures, and says whether it has no gap."""
    maker = EngineMutator() if target == "engine" else SolutionMutator(folder)
    original = maker.build(Mutant("original", {}))
    if original is None or suites.verdict(original) != "survived":
        raise SystemExit(f"The unchanged {target} does not pass the suites, so its mutants would prove nothing.")
    every = maker.faults() if isinstance(maker, SolutionMutator) and target == "faults" else maker.mutants()
    mutants = [mutant for mutant in every if options.match in mutant.name]
    if options.sample is not None and options.sample < len(mutants):
        mutants = random.Random(options.seed).sample(mutants, options.sample)
    equivalents, counts = _equivalents(), Counter[str]()
    for mutant in mutants:
        program = maker.build(mutant)
        verdict = suites.verdict(program, mutant.topic) if program else "does not compile"
        if mutant.name in equivalents:
            verdict = "equivalent" if verdict == "survived" else "wrongly listed as equivalent"
        counts[verdict] += 1
        if options.verbose or verdict in ("survived", "another topic", "wrongly listed as equivalent"):
            print(f"  {verdict}: {mutant.name}", flush=True)
    print(f"{target}: {len(mutants)} mutants; " + ", ".join(f"{name} {count}" for name, count in counts.most_common()))
    return not counts["survived"] + counts["wrongly listed as equivalent"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="|".join(TARGETS), help="what to mutate; all by default")
    parser.add_argument("--sample", type=int, metavar="N", help="try only N mutants of each target")
    parser.add_argument("--seed", type=int, default=0, help="which sample")
    parser.add_argument("--match", default="", metavar="TEXT", help="try only mutants whose name holds this")
    parser.add_argument("--verbose", action="store_true", help="print each mutant's verdict")
    options = parser.parse_args()
    if not set(options.targets) <= set(TARGETS):
        parser.error(f"choose targets from: {', '.join(TARGETS)}")
    suites, sound = Suites(), True
    for target in options.targets or TARGETS:
        with tempfile.TemporaryDirectory() as folder:
            sound &= _measure(target, Path(folder), suites, options)
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
