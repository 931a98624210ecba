"""Measures the marking's promises. Run `python -m benchmarks.marking --help` for its parts."""

import argparse
import random
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from unittest.mock import patch

from benchmarks.mutations import cpp_mutants
from examples.make_class import SOLUTION, Edit, Variant, load_variants, write_variant
from hoarding.engine import dice
from hoarding.engine.dialects import Mistake
from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Assignment, Options
from hoarding.grader.build import build_project
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.grader.program import Program
from hoarding.grader.sandbox import open_sandbox
from hoarding.grader.scoring import Marks, mark
from hoarding.scenarios.yamlfile import load_yaml

FAULTS = Path(__file__).parent / "faults.yaml"
TRIPLES = 60
MUTANTS = 150


def marks_of(assignment: Assignment, program: Program) -> Marks:
    return mark(assignment.checks, assignment.scheme, assignment.examine(program))


def ids_of(marks: Marks) -> list[str]:
    return [finding["id"] for finding in marks["findings"]]


def spread(scores: Sequence[float]) -> str:
    return f"scores {min(scores):g} to {max(scores):g}, median {statistics.median(scores):g}"


def catalogue() -> None:
    """Each catalogued mistake alone."""
    suites = [load_assignment(name, Options()) for name in ("update1", "update2")]
    scores, named, contained = [], 0, 0
    for mistake in CATALOGUE.values():
        marks = marks_of(suites[mistake.topic not in suites[0].scheme.weights], SimulatedProgram([mistake]))
        lost = [topic["topic"] for topic in marks["topics"] if topic["points"] < topic["max_points"]]
        scores.append(marks["score"])
        named += ids_of(marks) == [mistake.id]
        contained += lost == [mistake.topic]
        if ids_of(marks) != [mistake.id] or lost != [mistake.topic]:
            print(f"  {mistake.id}: {marks['score']}, found {ids_of(marks)}, lost in {lost}")
    print(
        f"catalogue: {len(scores)} mistakes, {named} named alone, {contained} cost only their topic; {spread(scores)}"
    )


def marks_unknown(suite: Assignment, mistakes: Sequence[Mistake]) -> Marks:
    """As if nobody had thought of these mistakes."""
    others = {id: mistake for id, mistake in CATALOGUE.items() if mistake not in mistakes}
    with patch("hoarding.grader.judge.naming.CATALOGUE", others):
        return marks_of(suite, SimulatedProgram(mistakes))


def topics_of(marks: Marks) -> list[str]:
    return [finding["topic"] for finding in marks["findings"]]


def unknown() -> None:
    """Each catalogued mistake alone, and then the triples, kept from the diagnosis."""
    suites = [load_assignment(name, Options()) for name in ("update1", "update2")]
    scores, first, alone, misnamed = [], 0, 0, 0
    for mistake in CATALOGUE.values():
        marks = marks_unknown(suites[mistake.topic not in suites[0].scheme.weights], [mistake])
        scores.append(marks["score"])
        first += topics_of(marks)[:1] == [mistake.topic]
        alone += topics_of(marks) == [mistake.topic]
        misnamed += (has_name := any(id in CATALOGUE for id in ids_of(marks)))
        if topics_of(marks) != [mistake.topic] or has_name:
            print(f"  {mistake.id}: {marks['score']}, found {ids_of(marks)}")
    print(
        f"unknown: {len(scores)} mistakes, {first} with the right topic first, {alone} with that finding alone,"
        f" {misnamed} given another's name; {spread(scores)}"
    )
    found = exactly = 0
    for three in triples(suites[0]):
        marks, wanted = marks_unknown(suites[0], three), sorted(mistake.topic for mistake in three)
        found += set(wanted) <= set(topics_of(marks))
        exactly += sorted(topics_of(marks)) == wanted
        if sorted(topics_of(marks)) != wanted:
            print(f"  {[m.id for m in three]}: {marks['score']}, found {ids_of(marks)}")
    print(f"unknown: {found} of {TRIPLES} triples got a finding in each of their topics, {exactly} no other")


def triples(suite: Assignment) -> Iterator[list[Mistake]]:
    """Seeded, and from different topics."""
    pool = [mistake for mistake in CATALOGUE.values() if mistake.topic in suite.scheme.weights]
    draws = map(dice.seeded(1, len(pool)), range(100 * TRIPLES))
    for _ in range(TRIPLES):
        by_topic: dict[str, Mistake] = {}
        while len(by_topic) < 3:
            mistake = pool[next(draws)]
            by_topic[mistake.topic] = mistake
        yield list(by_topic.values())


def several() -> None:
    """Triples of mistakes, and each with one of its mistakes fixed."""
    suite = load_assignment("update1", Options())
    found = lowered = 0
    for three in triples(suite):
        marks, fixed = (marks_of(suite, SimulatedProgram(mistakes)) for mistakes in (three, three[1:]))
        is_found = sorted(ids_of(marks)) == sorted(mistake.id for mistake in three)
        found += is_found
        lowered += fixed["score"] < marks["score"]
        if not is_found or fixed["score"] < marks["score"]:
            print(f"  {[m.id for m in three]}: {marks['score']}, then {fixed['score']}; found {ids_of(marks)}")
    print(f"several: {found} of {TRIPLES} triples got exactly their three findings; a fix lowered {lowered} scores")


def faults() -> None:
    """The C++ programs of faults.yaml, built and run in the sandbox."""
    suite = load_assignment("update1", Options())
    labels = {node.mapping()["name"].text(): node.mapping() for node in load_yaml(FAULTS).mapping()["variants"].items()}
    scores: dict[str, list[float]] = {}
    right: dict[str, int] = {}
    named = 0
    with open_sandbox(2) as sandbox, tempfile.TemporaryDirectory() as folder:
        for variant in load_variants(FAULTS):
            label = labels[variant.name]
            write_variant(variant, Path(folder, variant.name))
            with build_project(Path(folder, variant.name), suite.executable, sandbox, cache_key="faults") as built:
                assert built.program, built.report["errors"]
                marks = marks_of(suite, built.program)
            topics = [label["topic"].text(), *(node.text() for node in label.get("also", label["topic"]).items())]
            kind = label["expect"].text() if "expect" in label else "one rule wrong"
            rules = [finding for finding in marks["findings"] if finding["kind"] != "wording"]
            if "expect" in label:
                is_right = not rules and marks["score"] >= (100 if kind == "full" else 90)
            else:
                is_right = len(rules) == 1 and rules[0]["topic"] in topics and 60 <= marks["score"] < 100
                named += any(id in CATALOGUE for id in ids_of(marks))
            scores.setdefault(kind, []).append(marks["score"])
            right[kind] = right.get(kind, 0) + is_right
            if not is_right:
                print(f"  {variant.name}: {marks['score']}, found {ids_of(marks)}")
    for kind, found in scores.items():
        print(f"faults, {kind}: {right[kind]} of {len(found)} as promised; {spread(found)}")
    print(f"faults: {named} got a name from the catalogue")


def mutants() -> None:
    """A seeded sample of the solution with one token or statement changed. Each should get one finding."""
    suite = load_assignment("update1", Options())
    sources = {path.name: path.read_text(encoding="utf-8") for path in sorted(SOLUTION.glob("*.cpp"))}
    every = [(file, mutant) for file, source in sources.items() for mutant in cpp_mutants(file, source)]
    counts = []
    with open_sandbox(2) as sandbox, tempfile.TemporaryDirectory() as folder:
        for file, mutant in random.Random(0).sample(every, MUTANTS):
            write_variant(Variant("mutant", mutant.name, (Edit(file, sources[file], mutant.sources[file]),)), folder)
            with build_project(Path(folder), suite.executable, sandbox, cache_key="mutants") as built:
                findings = marks_of(suite, built.program)["findings"] if built.program else []
            counts += [len(findings)] if findings else []
            for finding in findings:
                print(f"  {mutant.name}: {finding['cost']}, {finding['id']}: {finding['title']}", flush=True)
    print(f"mutants: {len(counts)} of {MUTANTS} lose points; {counts.count(1)} get one finding, {counts.count(2)} two")


def main() -> None:
    every = (catalogue, unknown, several, faults, mutants)
    parts: dict[str, Callable[[], None]] = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    for name in parser.parse_args().parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
