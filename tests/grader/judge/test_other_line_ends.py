"""A program that can read some of the course's files is graded with those."""

import shlex
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from examples.make_class import Edit, Variant, variant_sources
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment, restore_assignment
from hoarding.grader.hunt import hunt_program
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.runs import Case
from hoarding.grader.program import RunResult
from hoarding.reports.loading import load_results
from hoarding.scenarios.audit.unasked import unasked_in
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.line_ends import LineEnds
from hoarding.scenarios.suite import find_scenario
from hoarding.scenarios.write.to_yaml import write_new

SOME = ("setup/two-players", "rent/three-houses", "rent/four-houses", "auction/declined", "auction/nobody-bids")


def keeps_cr(files):
    return files | {"rules.txt": files["rules.txt"].replace(b"Yes\r", b"No\r")}


def crashes_if(name, is_unreadable):
    return lambda files: None if is_unreadable(files[name]) else files


needs_crlf_rules = crashes_if("rules.txt", lambda text: b"\r" not in text)
needs_final_in_board = crashes_if("board.csv", lambda text: not text.endswith(b"\n"))
trips_on_final_in_board = crashes_if("board.csv", lambda text: text.endswith(b"\n"))
needs_lf_random = crashes_if("random.txt", lambda text: b"\r" in text)


@pytest.fixture
def reader(student):
    class Reader(student):
        """Each of its `quirks` gives the files as it understands them, or None for a crash."""

        def __init__(self, quirks, *mistakes, **others):
            super().__init__(*mistakes, **others)
            self.quirks, self.given = quirks, []

        def _play(self, run):
            self.given.append(files := run.files)
            for quirk in self.quirks:
                files = files and quirk(files)
            return super()._play(replace(run, files=files)) if files else RunResult(b"", "crashed", signal="SIGSEGV")

    return Reader


@cache
def some(suite):
    return load_assignment(suite, Options(only=SOME))


def stating(line_ends):
    return Hoarding.of([replace(one, line_ends=line_ends) for one in some("update1").scenarios], Options())


@pytest.mark.parametrize(
    ("stated", "quirks", "said"),
    [
        (LineEnds(), [keeps_cr], ["rules file has LF line ends, and none"]),
        (LineEnds(), [trips_on_final_in_board], ["board file has CRLF line ends, and none"]),
        (LineEnds(), [keeps_cr, trips_on_final_in_board], ["rules file has LF", "board file has CRLF"]),
        (LineEnds("lf", "crlf"), [needs_crlf_rules], ["rules file has CRLF"]),
        (LineEnds("lf", "crlf"), [needs_final_in_board], ["board file has CRLF line ends, and one"]),
        (LineEnds("lf", "crlf"), [needs_lf_random], ["random file has LF"]),
    ],
)
def test_it_loses_nothing_and_is_told_just_what_was_changed(reader, stated, quirks, said):
    evidence = stating(stated).examine(reader(quirks))
    (note,) = evidence["notes"]
    assert (evidence["findings"], evidence["observations"]) == ([], {})
    assert all(part in note for part in said) and note.count(" file has ") == len(said)


def test_line_ends_that_the_course_never_used_are_not_tried(reader):
    evidence = some("update1").examine(reader([crashes_if("board.csv", lambda text: b"\r" in text)]))
    assert "notes" not in evidence and {seen["status"] for seen in evidence["observations"].values()} == {"crashed"}


@pytest.mark.parametrize("rewrite", [None, lambda text: text.replace("you rolled a", "you threw a")])
def test_a_program_that_fails_no_game_runs_each_once(reader, rewrite):
    program = reader([], rewrite=rewrite)
    assert "notes" not in some("update2").examine(program)
    assert len(program.given) == len(SOME)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("mistake", ["auction/starts-with-lander", "rent/adds"])
def test_other_mistakes_cost_what_they_would_anyway(reader, marks_of, mistake):
    games = load_assignment("update2", Options(only=(*SOME, "auction/starts-with-player-one")))
    plain, fussy = (marks_of(reader(quirks, mistake), games) for quirks in ([], [keeps_cr]))
    assert fussy["score"] == plain["score"] < 100
    assert [finding["id"] for finding in fussy["findings"]] == [finding["id"] for finding in plain["findings"]]
    assert "notes" not in games.examine(reader([], mistake))


@pytest.mark.slow_after_first
@pytest.mark.parametrize("quirks", [[keeps_cr], [], [needs_final_in_board]])
def test_the_command_and_the_example_give_the_files_that_the_program_had(
    reader, hoarding, tmp_path, monkeypatch, quirks
):
    monkeypatch.chdir(tmp_path)
    program, suite = reader(quirks, "rent/adds"), restore_assignment(some("update2").definition())
    evidence = suite.examine(program)
    command = evidence["observations"]["rent/three-houses"]["command"]
    assert hoarding("scenario", "export", *shlex.split(command)[2:], "--out", "game").exit_code == 0
    names = ("rules.txt", "board.csv", "random.txt")
    exported = {name: Path("game", name).read_bytes() for name in names}
    shown = {name: evidence["findings"][0]["example"]["files"][name].encode() for name in names}
    for files in (exported, shown):
        assert (b"\r" in files["rules.txt"]) == (keeps_cr not in quirks)
        assert files["board.csv"].endswith(b"\n") == (needs_final_in_board in quirks)
    assert exported in program.given


def test_probes_keep_the_line_ends_and_ask_nothing_that_the_course_did_not(reader, monkeypatch):
    games, run = [], Case.run
    monkeypatch.setattr(Case, "run", lambda case, plan: games.append(case) or run(case, plan))
    load_assignment("update1", Options(only=("rent/from-nothing-to-a-million",))).examine(reader([], "rent/adds"))
    assert {case.scenario.line_ends for case in games if case.seed} == {LineEnds("lf", "crlf")}
    assert [problem for case in games for problem in unasked_in(case.played)] == []


def test_line_ends_are_part_of_the_fingerprint():
    assert (
        len({stating(line_ends).fingerprint for line_ends in (LineEnds(), LineEnds("lf"), LineEnds(board="lf"))}) == 3
    )


def test_a_hunt_finds_nothing_in_a_program_that_only_needs_other_line_ends(reader):
    found = hunt_program(reader([keeps_cr]), Given(), games=24)
    assert (found.catches, found.changes) == ([], {"rules": "lf"})


@pytest.mark.slow
def test_what_a_hunt_writes_has_the_line_ends_that_it_used(reader, tmp_path):
    found = hunt_program(reader([trips_on_final_in_board], "movement/one-too-far"), Given(), games=8)
    (catch,) = found.catches
    assert find_scenario(write_new(tmp_path, "game", catch.played)).line_ends == LineEnds(board="crlf")


FRAGILE = Variant(
    "fragile",
    "A CR stays in a rule's value, and the board is read until eof().",
    (
        Edit("Rules.cpp", 'readValue(file).find("Yes") != std::string::npos', 'readValue(file) == " Yes"'),
        Edit("Board.cpp", "while (std::getline(file, line)) {", "while (!file.eof()) {\n    std::getline(file, line);"),
        Edit("Board.cpp", "if (!fields[0].empty()) {", "{"),
    ),
)


@pytest.mark.slow
def test_a_real_fragile_program_gets_full_marks_in_every_suite(hoarding, tmp_path):
    sources = variant_sources(FRAGILE)
    for name, text in sources.items():
        (tmp_path / name).write_text(text)
    unit = "".join(f'#include "{tmp_path / name}"\n' for name in sources if name.endswith(".cpp"))
    subprocess.run(["g++", "-xc++", "-", "-o", tmp_path / "fragile.out"], input=unit.encode(), check=True)
    own = tmp_path / "own"
    own.mkdir()
    (own / "auction.yaml").write_bytes(find_scenario("auction/declined").path.read_bytes())
    for suite, changed in (("update1", 0), ("update2", 1), (own, 2)):
        hoarding("check", tmp_path / "fragile.out", "--suite", suite, "--json", tmp_path / "results.json")
        (result,) = load_results(tmp_path / "results.json")["submissions"]
        assert (result["score"], "".join(result["notes"]).count(" file has ")) == (100, changed)
