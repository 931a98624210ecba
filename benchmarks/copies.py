"""Times the search for likely copies in a made-up class, and counts what it finds and what it wrongly names.

Each project is the example solution, as code that the whole class was given, and as much again of its own. Own code is
random statements of a few common forms. Some projects are disguised copies of others.
"""

import argparse
import random
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from hoarding.grader.intake import Unpacked
from hoarding.grader.intake.roots import content_hash
from hoarding.grader.similarity.class_code import ClassCode

SOLUTION = Path(__file__).parents[1] / "examples" / "solution"
_NAMES = ("cash", "rent", "player", "board", "owner", "houses", "bid", "spaces", "turn", "rules")
_VALUES = ("{n}", "{n}", "1", "{n}.{n}()", "{n}[{v}]", "{v} + {v}", "{v} * {v}", "{n}({v}, {v})", "{n}->{n}({v})")
_STATEMENTS = (
    "{n} = {v};", "int {n} = {v};", "{n} -= {v};", "{n}.{n}({v});", 'std::cout << "Pay " << {v} << std::endl;',
    "if ({v} < {v}) {{\n{s}\n}}", "if ({v} == {v}) {{\n{s}\n}} else {{\n{s}\n}}", "while (!{v}) {{\n{s}\n{s}\n}}",
    "for (int {n} = 0; {n} < {v}; {n}++) {{\n{s}\n}}", "return {v};",
)  # fmt: skip


def own_functions(chance: random.Random, count: int) -> list[str]:
    def filled(form: str, depth: int) -> str:
        def part(hole: re.Match[str]) -> str:
            forms = {"n": _NAMES, "v": _VALUES[: 9 if depth < 3 else 4], "s": _STATEMENTS[: 10 if depth < 2 else 5]}
            return filled(chance.choice(forms[hole[1]]), depth + 1)

        return re.sub(r"\{([nvs])\}", part, form)

    bodies = (filled("{s}\n" * chance.randint(3, 9), 0).replace("{{", "{").replace("}}", "}") for _ in range(count))
    return [f"int step{number}(int cash) {{\n{body}}}\n" for number, body in enumerate(bodies)]


def disguised(functions: list[str], chance: random.Random) -> list[str]:
    """With other names, texts, comments and layout, in another order."""
    names = dict(zip(_NAMES, (f"my_{name}" for name in chance.sample(_NAMES, len(_NAMES))), strict=True))
    renamed = [re.sub(r"\w+", lambda word: names.get(word[0], word[0]), function) for function in functions]
    restyled = [
        "// My own work\n" + function.replace("std::", "").replace(" {\n", "\n{\n").replace("Pay", "You owe")
        for function in renamed
    ]
    return chance.sample(restyled, len(restyled))


def write_project(folder: Path, functions: list[str], *, files: int = 6) -> Unpacked:
    folder.mkdir(parents=True)
    for path in SOLUTION.glob("*.*"):
        (folder / path.name).write_bytes(path.read_bytes())
    for number in range(files):
        (folder / f"Own{number}.cpp").write_text("\n".join(functions[number::files]))
    return Unpacked(folder, [], content_hash(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--copies", type=int, default=30)
    options, chance = parser.parse_args(), random.Random(1)
    honest = [own_functions(chance, 100) for _ in range(options.students - options.copies)]
    sources = [chance.randrange(len(honest)) for _ in range(options.copies)]
    authors = [*range(len(honest)), *sources]
    with TemporaryDirectory() as name:
        work = [*honest, *(disguised(honest[source], chance) for source in sources), own_functions(chance, 100)]
        *projects, again = (write_project(Path(name, str(number)), each) for number, each in enumerate(work))
        print(f"{len(projects)} projects of {sum(path.stat().st_size for path in again.root.iterdir()):,} bytes")
        runs = {"first run": projects, "regrade": projects, "one new upload": [*projects[:-1], again]}
        for label, uploads in runs.items():
            start, cpu = time.perf_counter(), time.process_time()
            code = ClassCode(Path(name, "store"), reuses=True)
            for project in uploads:
                code.keep(project)
            found = code.likely_copies({str(number): each.hash for number, each in enumerate(uploads)}, [])["similar"]
            print(f"{label}: {time.perf_counter() - start:.1f} s, {time.process_time() - cpu:.1f} s of CPU time")
            if label == "first run":
                right = sum(authors[int(pair["a"])] == authors[int(pair["b"])] for pair in found)
                planted = sum(authors[:number].count(author) for number, author in enumerate(authors))
                print(f"  found {right} of {planted} pairs, and {len(found) - right} false ones")


if __name__ == "__main__":
    main()
