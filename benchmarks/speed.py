"""Measures the grader's speed beside its peers and baselines, all in one run, and prints the ratios.

    python -m benchmarks.speed [ROW...] [--repeats N] [--class-size N] [--large-class N] [--submissions FOLDER]

The peers come with the `bench` extra. Run it on an idle machine.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count, cycle
from pathlib import Path

from benchmarks.peers import export_games, peer_commands, tool
from benchmarks.timing import Cost, at_most, faster, measure, race, seconds_until, show
from examples.make_class import CLASS_FILE, Variant, load_variants, write_variant
from hoarding.engine import dice
from hoarding.engine import questions as q
from hoarding.engine.dialects import rulebook
from hoarding.engine.game import Game
from hoarding.engine.model import Board, Go, Property, Rules
from hoarding.grader.build import compiler_version
from hoarding.grader.grading.examiner import default_jobs
from hoarding.scenarios.playing import ARGUMENTS
from hoarding.scenarios.suite import BUILT_IN

SUITE = "update1"
SEVERAL = Path(__file__).with_name("several.yaml")
HOARDING = tool("hoarding") or "hoarding"
# The example solution includes only what it needs. With these in each source, it builds as slowly as real ones do.
MORE_HEADERS = ("iostream", "fstream", "sstream", "iomanip", "memory", "algorithm", "map", "functional", "random")
_BUILT_ELSEWHERE = shutil.ignore_patterns("*.o", "*.out", "*.gch")
RUNAWAYS = {
    "floods": '#include <cstdio>\nint main() { for (;;) std::puts("Your move: "); }',
    "spins": "int main() { for (volatile int i = 0;; i = 1) {} }",
    "sleeps": "#include <unistd.h>\nint main() { for (;;) pause(); }",
}


@dataclass
class Bench:
    folder: Path
    repeats: int
    class_size: int
    large_class: int
    submissions: Path | None

    @cached_property
    def examples(self) -> dict[str, Variant]:
        return {variant.name: variant for variant in (*load_variants(CLASS_FILE), *load_variants(SEVERAL))}

    def project(self, variant: Variant, place: str, *, heavy: bool = False) -> Path:
        folder = self.folder / place / variant.name
        write_variant(variant, folder)
        for source in folder.glob("*.cpp") if heavy else ():
            source.write_text("".join(f"#include <{name}>\n" for name in MORE_HEADERS) + source.read_text())
        return folder

    def program(self, name: str) -> Path:
        """The built example, alone in its folder, as check50 copies all that is there."""
        program = self.folder / "programs" / name / "hoarding.out"
        if not program.exists():
            project = self.project(self.examples[name], "built")
            measure(["make", f"-j{default_jobs()}"], project)
            program.parent.mkdir(parents=True)
            shutil.copy(project / program.name, program)
        return program

    @cached_property
    def games(self) -> list[Path]:
        return export_games(SUITE, self.program("correct"), self.folder / "peers")

    def check(self, target: Path, *flags: str | Path, exits: Sequence[int] = (0,)) -> Cost:
        return measure([HOARDING, "check", target, "--suite", SUITE, *flags], exits=exits)

    def grade(self, place: str, *flags: str | Path) -> Cost:
        return measure([HOARDING, "grade", self.folder / place, "--out", self.folder / f"{place}-out", *flags])


def correct(bench: Bench) -> None:
    program = bench.program("correct")
    peers = peer_commands(bench.games, program, bench.folder / "peers")
    runners: dict[str, Callable[[], Cost]] = {"check": partial(bench.check, program)}
    runners |= {name: partial(measure, command, program.parent) for name, command in peers.items() if command}
    own = shutil.copytree(BUILT_IN / SUITE, bench.folder / "own-suite")
    runners["own"] = partial(measure, [HOARDING, "check", program, "--suite", own])
    seconds = race(runners, bench.repeats)
    for name, factor in (("check50", 8), ("prysk", 2)):
        work = f"check, {len(bench.games)} games: times faster than {name}"
        if name in seconds:
            faster(work, seconds["check"], seconds[name], factor)
        else:
            show(work, "not installed: pip install '.[bench]'")
    at_most("The same, against the bare loop", seconds["check"], seconds["the bare loop"], 1.5)
    at_most("The same, with a suite of one's own", seconds["own"], seconds["the bare loop"], 1.5)


def wrong(bench: Bench) -> None:
    page = bench.folder / "page.html"
    names = ["rent-adds", "auction-starts-with-lander", "three-unforeseen"]
    flags = ("--html", page, "--no-locate")
    runners = {name: partial(bench.check, bench.program(name), *flags, exits=(1,)) for name in names}
    seconds = race(runners | {"correct": partial(bench.check, bench.program("correct"))}, bench.repeats)
    for name in names:
        at_most(f"{name}, with HTML, against correct", seconds[name], seconds["correct"], 4)


def runaway(bench: Bench) -> None:
    for name, source in RUNAWAYS.items():
        program = bench.folder / name
        measure(["g++", "-x", "c++", "-", "-o", program], stdin=source.encode())
        seconds = bench.check(program, exits=(1,)).seconds
        show(f"A program that {name} in every scenario", f"{seconds:.2f} s", "under 10 s", seconds < 10)


def whole_class(bench: Bench, *, heavy: bool = False) -> None:
    faults = load_variants(Path(__file__).with_name("faults.yaml"))
    variants = faults[:: max(1, len(faults) // bench.class_size)][: bench.class_size]
    place = "heavy class" if heavy else "class"
    copies = [bench.project(variant, f"{place}-makes", heavy=heavy) for variant in variants]
    for variant in variants:
        bench.project(variant, place, heavy=heavy)
    start = time.perf_counter()
    with ThreadPoolExecutor(default_jobs()) as pool:
        list(pool.map(partial(measure, ["make"]), copies))
    makes = time.perf_counter() - start

    shutil.rmtree(os.environ["HOARDING_CACHE_DIR"], ignore_errors=True)
    cold = bench.grade(place, "--no-locate").seconds
    at_most(f"A {place} of {len(variants)}, nothing cached, against its makes", cold, makes, 1.15)
    at_most("The same class again, against the first time", bench.grade(place, "--no-locate").seconds, cold, 0.03)
    policy = bench.folder / "policy.yaml"
    policy.write_text("weights: {rent: 30}\n")
    reweighed = bench.grade(place, "--no-locate", "--policy", policy).seconds
    at_most("The same, after a change of weights", reweighed, cold, 0.03)


def submissions(bench: Bench) -> None:
    """The user's own projects. Their makefiles run outside the sandbox here, so name only projects that you trust."""
    if not bench.submissions:
        show("A folder of submissions", "name one with --submissions")
        return
    projects = sorted(path for path in bench.submissions.iterdir() if path.is_dir())
    for place in ("given", "given-makes"):
        for project in projects:
            shutil.copytree(project, bench.folder / place / project.name, ignore=_BUILT_ELSEWHERE)
    start = time.perf_counter()
    with ThreadPoolExecutor(default_jobs()) as pool:
        list(pool.map(_make, sorted((bench.folder / "given-makes").iterdir())))
    makes = time.perf_counter() - start
    seconds = {}
    for flag in ("--no-locate", "--locate"):
        shutil.rmtree(os.environ["HOARDING_CACHE_DIR"], ignore_errors=True)
        seconds[flag] = bench.grade("given", flag, "--no-cache").seconds
    at_most(f"{len(projects)} submissions, nothing cached, against their makes", seconds["--no-locate"], makes, 1.5)
    at_most("What locating adds, against their makes", seconds["--locate"] - seconds["--no-locate"], makes, 1)


def _make(project: Path) -> None:
    """A project whose own makefile is missing or fails is compiled directly, as the grader does."""
    try:
        subprocess.run(["make", "-B"], cwd=project, capture_output=True, check=True)
    except subprocess.CalledProcessError:
        sources = [path for path in project.glob("*.cpp") if not path.with_suffix(".o").exists()]
        subprocess.run(["g++", "-w", "-c", *sources], cwd=project, capture_output=True, check=False)


def edit(bench: Bench, *, heavy: bool = False) -> None:
    """Each source takes its turn at being the one that changed, first in a correct project and then in a faulty one."""
    for place, makefile in (
        ("own", None),
        ("one-line", "hoarding.out:\n\tg++ -std=c++14 -Wall -o hoarding.out *.cpp\n"),
    ):
        project = bench.project(bench.examples["correct"], f"{place}-{heavy}", heavy=heavy)
        if makefile:
            (project / "Makefile").write_text(makefile)
        copy = shutil.copytree(project, project.with_name("copy"))
        full = measure(["make"], copy).seconds
        bench.check(project)
        seconds = _after_each_edit(project, lambda project: bench.check(project).seconds)
        work = f"One edit of a {'heavy ' * heavy}project, {place} makefile, against make"
        at_most(work, seconds, full, 0.25)
        project = bench.project(bench.examples["rent-adds"], f"{place}-{heavy}", heavy=heavy)
        if makefile:
            (project / "Makefile").write_text(makefile)
        bench.check(project, exits=(1,))
        seconds = _after_each_edit(
            project, lambda project: seconds_until(b"Still differs", [HOARDING, "check", project])
        )
        at_most("The same, until the verdict on the last failure", seconds, full, 0.25)


def _after_each_edit(project: Path, timed: Callable[[Path], float]) -> float:
    times = []
    for number, source in enumerate(sorted(project.glob("*.cpp"))):
        source.write_text(f"{source.read_text()}int edited{number}() {{ return {number}; }}\n")
        times.append(timed(project))
    return sum(times) / len(times)


def scale(bench: Bench) -> None:
    """Copies of the example class, whose builds and runs are cached: what is left is the grader's own work."""
    for variant in bench.examples.values():
        bench.project(variant, "seed")
    bench.grade("seed")
    costs = {}
    for size in (bench.large_class // 10, bench.large_class):
        for number, name in zip(range(size), cycle(bench.examples), strict=False):
            shutil.copytree(bench.folder / "seed" / name, bench.folder / str(size) / f"student{number:04}")
        costs[size] = bench.grade(str(size))
    (few, small), (many, large) = costs.items()
    at_most(f"{many:,} cached submissions against {few:,}", large.seconds, small.seconds, 1.1 * many / few)
    show("The same: peak memory", f"{large.megabytes:.0f} MB", "under 500 MB", large.megabytes < 500)
    results = json.loads((bench.folder / f"{many}-out" / "results.json").read_bytes())
    assert len(results["submissions"]) == many
    _open_page(bench.folder / f"{many}-out" / "index.html")


def _open_page(page: Path) -> None:
    from playwright.sync_api import sync_playwright

    work = "The same: opening the class page"
    if not (browser := tool("chromium") or tool("chromium-browser") or tool("google-chrome")):
        return show(work, "Chromium is not installed")
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(
            executable_path=browser, args=["--host-resolver-rules=MAP * ~NOTFOUND"]
        ).new_page()
        start = time.perf_counter()
        tab.goto(page.as_uri())
        tab.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        seconds = time.perf_counter() - start
    return show(work, f"{seconds:.2f} s, {page.stat().st_size / 1e6:.1f} MB", "under 1 s", seconds < 1)


def engine(bench: Bench) -> None:
    """Four rich players on 40 spaces roll, buy and pay rent."""
    turns = 200_000
    lots = (Property(n, f"Lot{n}", (n - 1) // 3, (n - 1) % 3, 100, 50, 50, 10, 20, 400) for n in range(1, 40))
    book = rulebook(Rules(starting_cash=10**9, turn_limit=turns), Board([Go(0, "Go", 200), *lots]), ())
    events = Game(book, dice.seeded(1)).play()
    answers: dict[type, q.Answer] = {q.AskPlayerCount: 4, q.AskMove: q.ROLL, q.AskBuy: True}
    names, played = (f"P{number}" for number in count()), 0
    start = time.process_time()
    try:
        event = next(events)
        while True:
            played += type(event) is q.AskMove
            event = events.send(next(names) if type(event) is q.AskName else answers.get(type(event)))
    except StopIteration:
        rate = played / (time.process_time() - start)
    show("The engine alone, on one core", f"{rate:,.0f} turns a second", "at least 50,000", rate >= 50_000)


def startup(bench: Bench) -> None:
    game = bench.folder / "game"
    subprocess.run(
        [HOARDING, "scenario", "export", "rent/three-houses", "--out", game], check=True, capture_output=True
    )
    answers = (game / "input.txt").read_bytes()
    runners = {
        "click": partial(measure, [sys.executable, "-c", "import click"]),
        "--help": partial(measure, [HOARDING, "--help"]),
        "play": partial(measure, [HOARDING, "play", *ARGUMENTS], game, stdin=answers),
    }
    seconds = race(runners, 4 * bench.repeats)
    for name in ("--help", "play"):
        at_most(f"hoarding {name}, against importing click", seconds[name], seconds["click"], 2)


ROWS: dict[str, Callable[[Bench], None]] = {
    "correct": correct,
    "wrong": wrong,
    "runaway": runaway,
    "class": whole_class,
    "heavy-class": partial(whole_class, heavy=True),
    "submissions": submissions,
    "edit": edit,
    "heavy-edit": partial(edit, heavy=True),
    "scale": scale,
    "engine": engine,
    "startup": startup,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the grader's speed beside its peers.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--repeats", type=int, default=7, help="how often a short command is timed (default: 7)")
    parser.add_argument("--class-size", type=int, default=30, help="for the row `class` (default: 30)")
    parser.add_argument("--large-class", type=int, default=1000, help="for the row `scale` (default: 1000)")
    parser.add_argument("--submissions", type=Path, help="a folder of project folders, for the row `submissions`")
    args = parser.parse_args()
    if unknown := set(args.rows) - set(ROWS):
        parser.error(f"no row is named {min(unknown)}; choose from {', '.join(ROWS)}")
    if min(args.repeats, args.class_size, args.large_class // 10) < 1:
        parser.error("--repeats and --class-size must be at least 1, and --large-class at least 10")

    machine = f"{default_jobs()} cores, load {os.getloadavg()[0]:.1f}"
    print(f"{machine}, Python {sys.version.split()[0]}, {compiler_version()}\n")
    show("Work", "Measured", "Target")
    print("|---|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="hoarding-bench-") as folder:
        os.environ["HOARDING_CACHE_DIR"] = str(Path(folder, "cache"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        bench = Bench(Path(folder), args.repeats, args.class_size, args.large_class, args.submissions)
        for name in dict.fromkeys(args.rows or ROWS):
            ROWS[name](bench)


if __name__ == "__main__":
    main()
