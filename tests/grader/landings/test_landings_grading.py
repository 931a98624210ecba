"""Real programs, built and run in the sandbox."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.landings import FAULTS, SwitchedProgram, built
from hoarding.errors import InputError
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment, restore_assignment
from hoarding.grader.landings.checks import RULE_CHECKS
from hoarding.grader.scoring import mark

EXAMPLES = Path(__file__).parents[3] / "examples" / "landings"
LANDINGS = load_assignment("landings", Options())
NAMED = [word for word, id in FAULTS.items() if id not in ("made-up-table", "counts-do-not-fit")]


@pytest.fixture(scope="module")
def program():
    with built() as program:
        yield program


@pytest.fixture
def grade(program):
    """The score, the findings' ids and the chart."""

    def run(words):
        evidence = LANDINGS.examine(SwitchedProgram(program, words))
        marks = mark(LANDINGS.checks, LANDINGS.scheme, json.loads(json.dumps(evidence)))
        ids = sorted(finding["id"].removeprefix("landings/") for finding in marks["findings"])
        return marks["score"], ids, evidence["extra"].get("landings")

    return run


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    "words",
    [
        *("rand", "rand again", "rand stays", "rand again stays", "rand free-third-try", "scaled", "random", "drand48"),
        *("mt19937", "mt19937_64", "minstd", "real", "device", "traces waits", "asks", "reseeds-finely"),
    ],
)
def test_a_correct_program_with_knowable_dice_passes_exactly(grade, words):
    score, findings, chart = grade(words)
    assert (score, findings, chart["method"], chart["strength"]) == (50, [], "exact", "strong")


@pytest.mark.slow
@pytest.mark.parametrize("words", ["discards free-third-try", "fresh-engine stays", "urandom"])
def test_a_correct_program_with_unknown_dice_passes_by_statistics(grade, words):
    score, findings, chart = grade(words)
    assert (score, findings, chart["method"]) == (50, [], "statistical")
    assert "regrade" not in chart["summary"]


@pytest.mark.slow_after_first
@pytest.mark.parametrize("word", NAMED)
def test_one_mistake_is_named_and_costs_one_check(grade, word):
    score, findings, chart = grade(word)
    assert (score, findings) == (47, [FAULTS[word]])
    assert marked_squares(chart)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "findings"),
    [
        ("rand jail-counted no-reroll", ["jail-counted", "no-reroll"]),
        pytest.param(
            "ranlux jail-counted 31-not-counted dice-0-to-5",
            ["31-not-counted", "dice-0-to-5", "jail-counted"],
            marks=pytest.mark.xfail(reason="statistics name none of these three, and charge 6 points", strict=True),
        ),
        ("ranlux leaves-jail-at-once", ["leaves-jail-at-once"]),
        ("discards third-double-counted", ["third-double-counted"]),
        ("mt19937 again third-double-counted", ["third-double-counted"]),
        ("rand 1000-rounds", ["wrong-rounds-or-players"]),
        ("rand no-labels", ["no-labels"]),
        ("rand labels-from-0", ["squares-off-by-one"]),
        ("rand labels-from-0 squares-off-by-one", ["squares-off-by-one"]),
        ("rand reseeds", ["reseeds"]),
        ("rand crashes", ["crash"]),
        ("unseeded no-reroll", ["no-reroll"]),
    ],
)
def test_each_mistake_costs_its_own_check(grade, words, findings):
    assert grade(words)[:2] == (50 - 3 * len(findings), findings)


@pytest.mark.slow
@pytest.mark.parametrize(("words", "score"), [("chance-to-go", 47), ("forgets-position", 17)])
def test_an_unknown_mistake_loses_marks_without_a_name(grade, words, score):
    assert grade(words)[:2] == (score, ["counts-do-not-fit"])


def unreached(evidence):
    return {id for id, seen in evidence["observations"].items() if not seen["reached"]}


@pytest.mark.slow
def test_an_impossible_total_fails_its_check_beside_an_unknown_mistake(program):
    evidence = LANDINGS.examine(SwitchedProgram(program, "unseeded rounds=20000 chance-to-go"))
    failed = {id for id, seen in evidence["observations"].items() if seen["status"] == "failed"}
    assert failed == {"movement/rounds", "counts/close", "counts/near"}
    assert unreached(evidence) == set(RULE_CHECKS) - failed
    assert evidence["observations"]["movement/rounds"]["charged"] == ["landings/wrong-rounds-or-players"]


@pytest.mark.parametrize(("rounds", "hides_jail"), [(1, True), (10, False)])
def test_a_short_game_leaves_unreached_only_what_it_cannot_show(program, rounds, hides_jail):
    evidence = LANDINGS.examine(SwitchedProgram(program, f"rand rounds={rounds}"))
    assert [finding["id"] for finding in evidence["findings"]] == ["landings/wrong-rounds-or-players"]
    assert ("jail/leaving" in unreached(evidence), "doubles/reroll" in unreached(evidence)) == (hides_jail, False)


def marked_squares(chart):
    bands = zip(chart["low"], chart["counts"], chart["high"], strict=True)
    return [square for square, (low, count, high) in enumerate(bands, 1) if not low <= count <= high]


@pytest.mark.parametrize(("words", "squares"), [("rand again", []), ("jail-counted", [11]), ("31-not-counted", [31])])
def test_with_known_dice_the_chart_marks_exactly_the_wrong_squares(grade, words, squares):
    assert marked_squares(grade(words)[2]) == squares


@pytest.mark.slow
@pytest.mark.parametrize("words", ["uniform", "made-up", "ignores-dice"])
def test_a_made_up_table_keeps_only_its_labels_and_functions(grade, words):
    assert grade(words)[:2] == (11, ["made-up-table"])


@pytest.mark.slow_after_first
@pytest.mark.parametrize(("words", "method"), [("unseeded", "exact"), ("ranlux-unseeded", "statistical")])
def test_one_fixed_table_passes_as_weak_evidence(grade, words, method):
    score, _, chart = grade(words)
    assert (score, chart["method"], chart["strength"]) == (50, method, "weak")
    assert "one fixed table is weak evidence" in chart["summary"]


@pytest.mark.parametrize(("words", "id"), [("no-table", "no-table"), ("no-table floods", "hang")])
def test_without_a_table_the_finding_says_what_was_looked_for(program, words, id):
    evidence = LANDINGS.examine(SwitchedProgram(program, words))
    marks = mark(LANDINGS.checks, LANDINGS.scheme, evidence)
    assert (marks["score"], [finding["id"] for finding in marks["findings"]]) == (8, [f"landings/{id}"])
    assert "rows of labels above rows of counts" in marks["findings"][0]["detail"]


@pytest.mark.slow
def test_a_regrade_by_statistics_gives_the_same_result(grade):
    score, findings, chart = grade("ranlux again")
    assert (score, findings, chart["method"]) == (50, [], "statistical")
    assert grade("ranlux again") == (score, findings, chart)


def test_only_keeps_the_named_checks_and_their_findings(program):
    jail = restore_assignment(load_assignment("landings", Options(only=("jail",))).definition())
    evidence = jail.examine(SwitchedProgram(program, "jail-counted no-labels"))
    assert [finding["id"] for finding in evidence["findings"]] == ["landings/jail-counted"]
    assert jail.fingerprint != LANDINGS.fingerprint
    with pytest.raises(InputError, match="Did you mean jail"):
        load_assignment("landings", Options(only=("jial",)))


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("name", "score", "outside"),
    [("correct.cpp", 50, 0), ("jail_counted.c", 47, 1), ("third_double_counted.cpp", 47, None), ("made_up.c", 3, None)],
)
def test_the_examples_get_their_marks_and_a_chart(hoarding, tmp_path, name, score, outside):
    results, page = tmp_path / "results.json", tmp_path / "page.html"
    hoarding("check", EXAMPLES / name, "--suite", "landings", "--json", results, "--html", page)
    assert json.loads(results.read_text())["submissions"][0]["score"] == score
    marked = page.read_text().count('class="outside"')
    assert marked > 10 if outside is None else marked == outside


@pytest.mark.slow
def test_a_program_that_came_through_a_word_processor_keeps_its_marks(hoarding, tmp_path):
    source, results = tmp_path / "mailed.cpp", tmp_path / "results.json"
    text = (EXAMPLES / "correct.cpp").read_text().replace("Turn(", "Turn\u200b(").replace("std::setw(4)", "“ ”")
    source.write_text(text.replace(" ", "\u00a0"))
    hoarding("check", source, "--suite", "landings", "--json", results)
    (submission,) = json.loads(results.read_text())["submissions"]
    assert (submission["score"], submission["build"]["status"]) == (50, "repaired")


@pytest.mark.slow
@pytest.mark.parametrize("wrap", ["- 1) % 39 + 1", ") % 41"])
def test_a_board_that_wraps_a_square_early_or_late_is_one_mistake(hoarding, tmp_path, wrap):
    source, results = tmp_path / "wraps.cpp", tmp_path / "results.json"
    source.write_text((EXAMPLES / "correct.cpp").read_text().replace("- 1) % SQUARES + 1", wrap))
    hoarding("check", source, "--suite", "landings", "--json", results)
    (submission,) = json.loads(results.read_text())["submissions"]
    assert [finding["id"] for finding in submission["findings"]] == ["landings/squares-off-by-one"]


def test_checks_that_a_table_cannot_show_are_credited_unseen_unless_the_policy_says_zero(program):
    evidence = LANDINGS.examine(SwitchedProgram(program, "rand rounds=1"))
    usual = mark(LANDINGS.checks, LANDINGS.scheme, evidence)
    behind = {each["id"]: each["behind"] for each in usual["scenarios"] if each["status"] == "not_run"}
    assert behind == dict.fromkeys(unreached(evidence), "landings/wrong-rounds-or-players")
    assert (usual["score"], usual["credited_unseen"]) == (47, 3 * len(behind))
    strict = mark(LANDINGS.checks, replace(LANDINGS.scheme, credits_unreached=False), evidence)
    assert strict["score"] == 47 - 3 * len(behind) < 47


@pytest.mark.slow
def test_a_waiver_of_the_table_gives_nothing_for_the_rules(hoarding, tmp_path):
    (tmp_path / "silent.c").write_text("int main(void) { return 0; }\n")
    (tmp_path / "policy.yaml").write_text("waive: [landings/no-table]\n")
    result = hoarding("check", tmp_path / "silent.c", "--suite", "landings", "--policy", tmp_path / "policy.yaml")
    assert "Score: 6 / 50" in result.output
