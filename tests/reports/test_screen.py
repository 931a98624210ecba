import copy
import json
import re
from itertools import pairwise

import pytest

from hoarding.reports import excerpt, plain
from hoarding.reports.gradescope import results_json
from hoarding.reports.html import student_page
from hoarding.reports.junit import junit_xml
from hoarding.reports.next_step import LADDER, next_step
from hoarding.reports.screen import Console, check_report, transcript_report
from hoarding.reports.since import changes
from hoarding.reports.terminal import summary


def report(make, item, width=79, **options):
    return check_report(make.results(item), Console(width), **options)


def marked(lines):
    """The text above each run of carets."""
    pairs = pairwise(lines)
    return [above[run.start() : run.end()] for above, line in pairs for run in re.finditer(r"\^+", line)]


def test_one_finding_is_in_full_and_each_has_a_line_above_the_score(make):
    text = report(make, make.submission())
    assert "which has 3 houses" in text
    assert "It should say" not in text
    assert "SECRET" not in text
    assert text.splitlines()[-5:-1] == [
        " 1.     -7  The auction starts with the wrong player",
        " 2.     -6  Rent grows by addition, not by doubling",
        " 3.   -0.5  The menu is reworded",
        "Score: 86.5 / 100  (22 of 24 scenarios passed; 0 of 1 hidden)",
    ]
    assert len(text.splitlines()) <= 24
    assert "It should say" in report(make, make.submission(), verbose=True)


@pytest.mark.parametrize("width", range(45, 100, 6))
def test_it_fits_the_width_with_whole_amounts_and_carets_in_place(make, width):
    start = "12           | Long Wharf     | None    |          | [王芳 : $1500], [Bea : $1500], [Cy : $"
    item = make.showing(*([["printed", start], ["wrong", cash], ["printed", "]\n"]] for cash in ("1300", "1350")))
    item["findings"][1] |= {"detail": "word " * 11 + "is $40 ÷ 2 = $20 in all.", "title": "Costs $1500 " * 12}
    lines = report(make, item, width).replace("王芳", "wide").splitlines()
    assert max(map(len, lines)) <= width
    assert marked(lines) == ["1300", "1350"]
    assert any("$40 ÷ 2 = $20" in line for line in lines)
    assert set(re.findall(r"\$\d*", "\n".join(lines))) == {"$1500", "$1300", "$1350", "$40", "$20"}


@pytest.mark.parametrize(
    ("expected", "actual", "marks"),
    [
        ("What will you sell?\n0. Hut [$75]\n", "What will you downgrade?\n0. Hut [$20]\n", ["75", "20"]),
        ("What will you sell?\n", "What will you upgrade?\n", ["sell", "upgrade"]),
        ("Al, bid at least 1 or less that that\n", "Bea, bid at least $1 or less than that\n", ["Al", "Bea"]),
        ("The winners are\nEwan\nGino\n", "The winners are\nEwan\n", ["Gino"]),
        ("Ewan\nGino\n", "Gino\nEwan\n", ["Ewan", "Gino", "Gino", "Ewan"]),
    ],
)
def test_only_what_costs_is_marked(make, expected, actual, marks):
    assert marked(plain.difference([make.step([["wrong", expected]], [["wrong", actual]])])) == marks


def test_a_message_that_was_printed_rightly_is_not_marked(make):
    step = make.step([["wrong", "The winners are\nAl\n"]], [["printed", "The winners are\nAl\n"]])
    assert marked(plain.difference([step])) == []


def test_a_finding_is_fixed_only_if_nothing_can_be_hiding_it(make):
    before = make.submission()
    rent = before["findings"].pop(1)
    now = copy.deepcopy(before)
    assert changes(before, before | {"findings": [rent, *before["findings"]]}) == [("New", rent["title"], "-6")]
    before["findings"].append(rent)
    assert changes(before, now) == [("Fixed", rent["title"], "+6")]
    crash = rent | {"id": "crash", "kind": "crash", "topic": "movement", "title": "It crashes"}
    assert [row[0] for row in changes(before, now | {"findings": [*now["findings"], crash]})] == [
        "No longer seen",
        "New",
    ]
    next(one for one in now["scenarios"] if one["id"] == "rent/first")["status"] = "not_run"
    assert changes(before, now) == [("No longer seen", rent["title"], "")]


@pytest.mark.parametrize(
    ("topic", "earlier", "word"),
    [
        ("doubles", None, "No longer seen"),
        ("doubles", [], "No longer seen"),
        ("rent", ["rent/first"], "No longer seen"),
        ("doubles", ["rent/first"], "Fixed"),
    ],
    ids=["retitled", "merged", "merged-within-its-topic", "beside-another-bug"],
)
def test_a_finding_is_not_fixed_if_another_has_taken_over_its_scenarios(make, topic, earlier, word):
    before = make.submission()
    rent = before["findings"][1]
    other = rent | {"id": "other", "topic": topic}
    old = [] if earlier is None else [other | {"scenarios": earlier}]
    assert changes(before | {"findings": [rent, *old]}, before | {"findings": [other]})[0][0] == word


def unfinished(make, written, steps):
    """Every topic from the one with this number on fails."""
    scenarios = [
        {"id": id, "topic": rung.split("/")[0], "title": id, "status": "passed", "command": f"hoarding run {id}"}
        | ({"status": "failed", "steps": steps, "findings": ["it"]} if number >= written else {})
        for number, rung in enumerate(LADDER)
        for id in (f"{rung}-edge", rung)
    ]
    return make.submission(scenarios=scenarios, findings=[{"id": "it", "title": "It stops", "detail": "An edge case."}])


def test_unfinished_work_is_told_what_works_and_what_comes_next(make):
    item = unfinished(make, 3, [make.step([["wrong", "Would you like to buy Quay?\n"]], [])])
    text = report(make, item)
    assert "in the simplest games: the start, rolling and moving.\nNext, work on buying a property." in text
    assert text.endswith("Start with: hoarding run buying/accepted")
    assert "Run it: hoarding run buying/accepted\n" in text
    assert "edge" not in text
    assert "Next, work on buying a property" in student_page(make.results(item), item)
    late = unfinished(make, 10, item["scenarios"][-1]["steps"])
    assert next_step(late) is None
    late["scenarios"][21]["findings"] = ["selling/not-implemented"]
    assert next_step(late).scenario["id"] == "selling/one-house"


def test_the_opening_is_called_right_only_where_it_was_printed_so(make):
    opening = "Enter the name of player 1: Space Number | Space Name\n"
    for printed, works in ((opening, "Right already: the questions about the players and the first board."), ("", "")):
        step = make.step([["printed", opening], ["wrong", "Your move: "]], [["printed", printed]], "Start")
        assert next_step(unfinished(make, 0, [step])).works == works


def test_many_changes_are_all_shown_above_the_first_finding(make):
    now = make.submission()
    gone = [now["findings"][1] | {"id": f"gone-{n}", "topic": "ending", "title": f"Mistake {n}"} for n in range(14)]
    text = report(make, now, before=now | {"findings": [*now["findings"], *gone]})
    assert text.index("Fixed: Mistake 13") < text.index("Expected") < text.index("Scroll up for the 14 changes")


def test_a_long_line_of_source_is_shown_whole():
    code = "  total = " + " + ".join(f"price{n}" for n in range(20)) + " - wrong;"
    place = excerpt.quote({"file": "Game.cpp", "line": 2, "function": "Game::" + "f" * 50}, f"{{\n{code}\n}}")
    lines = plain.location_lines([place], width=76)
    assert max(map(len, lines)) <= 76
    assert code.strip() in " ".join(line[10:] for line in lines)


def test_compiler_errors_fit_the_width_and_lose_nothing(make):
    error = "Game.cpp:31:32: error: no matching function for call to 'max(" + "std::size_type, " * 9 + "int&)'"
    item = make.submission()
    item["build"] |= {"status": "failed", "errors": error}
    text = report(make, item)
    assert max(map(len, text.splitlines())) <= 79
    assert error in text.replace("\n  |+", "")


@pytest.mark.parametrize(("width", "is_padded"), [(79, True), (40, False)])
def test_the_boards_of_one_game_all_have_their_padding_or_none(make, width, is_padded):
    row = "0            | Main Quad   | None  |          | "
    short, long = [["printed", f"{row}\n"]], [["printed", row + "[Rosalind : $1500], " * 3 + "\n"]]
    steps = [make.step(long, long, wrong=False), make.step(short, [*short, ["wrong", "Oops\n"]])]
    rows = [line for line in plain.game_lines(steps, paint=plain.unpainted, width=width) if "Quad" in line]
    assert ["  " in line for line in rows] == [is_padded] * 3


@pytest.mark.parametrize(
    ("dialect", "exact", "flags"), [("handout", False, ""), ("course", True, " --dialect course --exact")]
)
def test_a_command_that_follows_no_check_has_the_options_in_force(make, dialect, exact, flags):
    item = make.submission()
    for one in (*item["scenarios"], *filter(None, (finding["example"] for finding in item["findings"]))):
        one["command"] = "hoarding run rent/first"
    results = make.results(item)
    results["suite"] |= {"dialect": dialect, "exact": exact}
    for text in (
        json.dumps(results_json(results, item)),
        junit_xml(results).decode(),
        summary(results, item, colour=False, verbose=True),
        transcript_report(results, Console(79), is_whole=True),
        student_page(results, item),
    ):
        assert set(re.findall(r"hoarding run rent/first([ \w-]*)", text)) == {flags}
