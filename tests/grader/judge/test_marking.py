"""The promises of docs/marking.md, on the whole update1 suite."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from hoarding.engine.dialects import mistake
from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.program import RunResult


def ids(marks):
    return [finding["id"] for finding in marks["findings"]]


def lost_topics(marks):
    return [topic["topic"] for topic in marks["topics"] if topic["points"] < topic["max_points"]]


def test_no_two_mistakes_share_a_title():
    assert [
        title for title, count in Counter(mistake.title for mistake in CATALOGUE.values()).items() if count > 1
    ] == []


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    "id",
    [
        "rent/adds",
        "setup/last-player-starts",
        "display/marks-swapped",
        "movement/one-too-far",
        "movement/dice-from-zero",
        "buying/needs-more-than-cost",
        "upgrading/hotel-at-house-cost",
        "upgrading/every-list-in-board-order",
        "upgrading/ends-the-turn",
        "upgrading/counts-as-turn",
        "selling/hotel-leaves-nothing",
        "forced-sale/only-one",
        "bankruptcy/cash-vanishes",
        "doubles/one-too-many",
        "auction/asks-who-cannot-pay",
        "auction/leader-asked-again",
        "ending/no-final-board",
        "ending/limit-ignored",
    ],
)
def test_one_mistake_is_named_once_and_costs_only_its_own_topic(student, marks_of, id):
    marks = marks_of(student(id))
    assert ids(marks) == [id]
    assert lost_topics(marks) == [CATALOGUE[id].topic]
    assert sum(round(100 * deduction["points"]) for deduction in marks["deductions"]) == round(
        100 * (100 - marks["score"])
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "id", ["jail/sentence-one-short", "free-parking/pot-not-emptied", "pay/shortfall-goes-into-pot"]
)
def test_mistakes_with_the_spaces_of_update_2_are_named(student, marks_of, id):
    assert ids(marks_of(student(id), load_assignment("update2", Options()))) == [id]


def test_a_finding_shows_the_arithmetic_and_marks_the_wrong_cells(student, marks_of):
    one = load_assignment("rent/three-houses", Options())
    (finding,) = marks_of(student("rent/adds"), one)["findings"]
    assert (
        "Bea lands on Quay, which has 3 houses. The rent is $50 × 2² = $200. Your program gave the rent as $150"
        in finding["detail"]
    )
    before, wanted, shown = finding["example"]["boards"]
    assert [shown["rows"][row][column] for row, column in before["marked"]] == ["[Al : $1360]", "[Bea : $1350]"]
    assert [wanted["rows"][row][column] for row, column in before["marked"]] == ["[Al : $1410]", "[Bea : $1300]"]


def test_a_wrong_pot_is_traced_to_the_payments_that_filled_it(student, marks_of):
    parking = load_assignment("update2", Options(only=("free-parking", "pay")))
    (finding,) = marks_of(student("free-parking/pot-gets-shortfall"), parking)["findings"]
    pot, payments = re.search(r"The pot holds \$(\d+).* That is (.*?)\. ", finding["detail"]).groups()
    assert sum(map(int, re.findall(r"\$(\d+) from", payments))) == int(pot)
    assert "all they had" in payments


def test_an_example_of_a_wrong_pot_says_which_payment_needed_a_forced_sale(student, marks_of):
    parking = load_assignment("update2", Options(only=("free-parking/after-a-forced-sale",)))
    (finding,) = marks_of(student(rewrite=lambda text: text.replace(" got $300 ", " got $270 ")), parking)["findings"]
    assert re.search(r"That is \$\d+ from \w+ for Import Duty on turn \d+ after a forced sale\.", finding["detail"])


def test_a_missing_feature_loses_its_whole_topic_and_no_more(student, marks_of):
    marks = marks_of(student("auction/not-implemented"))
    assert (marks["score"], lost_topics(marks)) == (82, ["auction"])
    assert "not implemented" in marks["findings"][0]["title"]


@pytest.mark.slow
def test_a_mistake_that_blocks_other_topics_still_leaves_sixty(student, marks_of):
    marks = marks_of(student("upgrading/not-implemented"))
    assert 60 <= marks["score"] < 83
    assert "kept from being checked" in marks["findings"][0]["detail"]


@pytest.mark.slow
def test_three_mistakes_are_all_found_and_fixing_one_never_lowers_the_score(student, marks_of):
    three = ["rent/adds", "auction/starts-with-lander", "doubles/one-too-few"]
    marks = marks_of(student(*three))
    assert sorted(ids(marks)) == sorted(three)
    for fixed in three:
        assert marks_of(student(*(id for id in three if id != fixed)))["score"] > marks["score"]


@pytest.mark.slow
def test_the_course_program_is_told_its_three_mistakes_and_is_right_in_its_own_dialect(student, marks_of):
    marks = marks_of(student(dialect="course"))
    assert sorted(ids(marks)) == [
        "forced-sale/hotel-listed-at-house-price",
        "selling/house-refunds-half-hotel",
        "upgrading/hotel-listed-at-house-cost",
    ]
    assert all("course's own program" in finding["detail"] for finding in marks["findings"])
    assert marks_of(student(dialect="course"), load_assignment("update1", Options("course")))["score"] == 100


def _buy_for_double(book, usual, state, player, space):
    usual(state, player, space)
    state.cash[player] -= 1


UNCATALOGUED = [
    # For one house this agrees with several catalogued mistakes, and must not be given their names.
    mistake("rent/x", "", "", house_rent=lambda book, usual, space, houses: space.house_rent * 3 ** (houses - 1)),
    mistake("movement/x", "", "", advance=lambda book, usual, position, total: usual(position, total + 2)),
    mistake("buying/x", "", "", buy=_buy_for_double),
    mistake("selling/x", "", "", refund=lambda book, usual, *args: usual(*args) + 7),
    mistake("upgrading/x", "", "", upgradable=lambda book, usual, *args: usual(*args)[:2]),
    mistake("auction/x", "", "", bidders=lambda book, usual, state: usual(state)[::-1]),
    mistake("doubles/x", "", "", is_double=lambda book, usual, first, second: first == second != 3),
    mistake("display/x", "", "", upgrade_marks=lambda book, usual, level: usual(level)[:2]),
    mistake("ending/x", "", "", upgrades_worth=lambda book, usual, *args: usual(*args) * 3),
    mistake("forced-sale/x", "", "", must_sell=lambda book, usual, cash, debt, sales: debt + 30 > cash),
    mistake(
        "setup/x", "", "", read_rules=lambda book, usual, rules: rules._replace(starting_cash=rules.starting_cash + 1)
    ),
]


# The title, the score, and the other topics whose scenarios it keeps from what they check.
OUTSIDE_THE_CATALOGUE = {
    "rent": ("The rent is too high when the property has two or more houses", 96.4, ""),
    "movement": ("Players move to the wrong space", 65.04, "rent upgrading selling forced-sale"),
    "buying": ("The amount taken for a purchase is 1 too high", 96, ""),
    "selling": ("The refund for a sale is 7 too high", 88.6, ""),
    "upgrading": ("A property that can be upgraded is not listed", 95.14, ""),
    "auction": ("Bidders are asked in the wrong order", 84.25, ""),
    "doubles": ("A double does not earn its reroll", 95.95, ""),
    "display": ("The board shows the wrong upgrades when the property has three or more houses", 98, ""),
    "ending": ("The winners are picked as if net worth counted too much for upgrades", 98.32, ""),
    "forced-sale": ("A player who can pay is made to sell", 95, ""),
    "setup": ("The starting cash is 1 too high", 98, ""),
}


@pytest.mark.slow_after_first
@pytest.mark.parametrize("unknown", UNCATALOGUED, ids=lambda unknown: unknown.topic)
def test_a_mistake_outside_the_catalogue_gets_a_true_title_and_costs_only_what_it_touches(student, marks_of, unknown):
    title, score, blocked = OUTSIDE_THE_CATALOGUE[unknown.topic]
    marks = marks_of(student(unknown))
    assert [(each["kind"], each["topic"], each["title"]) for each in marks["findings"]] == [
        ("rule", unknown.topic, title)
    ]
    assert (marks["score"], set(lost_topics(marks))) == (score, {unknown.topic, *blocked.split()})


@pytest.mark.slow
def test_names_that_are_cut_short_are_one_finding(student, marks_of):
    marks = marks_of(student(rewrite=lambda text: text.replace("Old Mill", "Old")))
    assert ids(marks) == ["setup/names-changed"]
    assert len([one for one in marks["scenarios"] if not one["points"]]) == 1


@pytest.mark.slow
def test_a_name_that_the_game_does_not_have_is_a_wrong_fact(student, marks_of):
    marks = marks_of(student(rewrite=lambda text: re.sub(r"\w+(?= bought)", "Zebedee", text)))
    assert [(finding["kind"], finding["topic"]) for finding in marks["findings"]] == [("rule", "buying")]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("right", "printed", "id"),
    [
        ("Your move: ", "Your choice: ", "wording/menu-prompt"),
        ("Your move: ", "Your pick: ", "wording/menu-prompt"),
        ("Your choice: ", "Your move: ", "wording/choice-prompt"),
        ("Enter y for yes or n for no: ", "Your choice: ", "wording/offer-prompt"),
        ("you rolled a", "you threw a", "wording/rolled"),
    ],
)
def test_synonyms_and_another_questions_prompt_cost_one_rewording(student, marks_of, right, printed, id):
    selling = load_assignment("update1", Options(only=("selling",)))
    marks = marks_of(student(rewrite=lambda text: text.replace(right, printed)), selling)
    assert (ids(marks), marks["score"]) == ([id], 99.5)


def _still_board(text):
    board = re.search(r"Space Number.*?(?=\n\w+ please)", text, re.DOTALL)
    menu = re.search(r"\w+ please.*?Your move: ", text, re.DOTALL)
    return text[: board.start()] + f"{board[0]}\n{menu[0]}" * 6 if board and menu else text


@pytest.mark.slow
def test_no_marks_for_nothing(student, marks_of, update1):
    canned = update1.cases[40].expected
    for rewrite, id in [
        (lambda text: "", "setup/prints-nothing"),
        (lambda text: canned, "setup/same-game"),
        (_still_board, "setup/no-game"),
        (lambda text: "Cannot open C:/Users/me/Rules.txt", "setup/ignores-arguments"),
    ]:
        marks = marks_of(student(rewrite=rewrite))
        assert (marks["score"], ids(marks)) == (0, [id])


def test_a_program_whose_sources_open_fixed_paths_is_told_so(student, marks_of):
    program = student(rewrite=lambda text: "")
    program.sources = lambda: {"main.cpp": '// argv[1]\nint main() { std::ifstream in("Rules.txt"); }'}
    assert "Rules.txt" in marks_of(program)["findings"][0]["detail"]


def _ending_at(pattern, ending, **more):
    def spoil(result):
        found = re.search(pattern, result.stdout)
        return RunResult(result.stdout[: found.start()], ending, **more) if found else result

    return spoil


def test_a_crash_names_its_signal_and_step_and_costs_its_own_topic(student, marks_of):
    marks = marks_of(student(spoil=_ending_at(rb"The winners", "crashed", signal="SIGSEGV")))
    (finding,) = marks["findings"]
    assert (finding["id"], lost_topics(marks)) == ("crash/ending", ["ending"])
    assert all(part in finding["detail"] for part in ("SIGSEGV", "the game is over"))


@pytest.mark.slow
def test_a_crash_at_the_start_earns_nothing(student, marks_of):
    marks = marks_of(student(spoil=_ending_at(rb"Space Number", "crashed", signal="SIGABRT")))
    assert (marks["score"], ids(marks)) == (0, ["crash/setup"])


@pytest.mark.slow
def test_a_hang_is_blamed_on_the_step_in_which_it_happened(student, marks_of):
    marks = marks_of(student(spoil=_ending_at(rb"You have \$", "timed_out", limit="1 s")))
    assert ids(marks) == ["hang/forced-sale"]
    assert "timed_out" in {scenario["status"] for scenario in marks["scenarios"]}


def test_an_exit_status_other_than_zero_costs_what_a_reworded_message_does(student, marks_of):
    marks = marks_of(student(spoil=lambda result: replace(result, exit_code=1)))
    assert (ids(marks), marks["score"]) == (["ending/exit-status"], 99.5)


def test_the_flood_that_follows_a_skipped_question_is_not_reported(student, marks_of):
    marks = marks_of(student("auction/none-when-declined"))
    assert ids(marks) == ["auction/none-when-declined"]
    assert {scenario["status"] for scenario in marks["scenarios"]} == {"passed", "failed", "not_run"}


@pytest.mark.slow
def test_a_finding_that_only_hidden_scenarios_show_is_hidden_and_has_no_example(student, marks_of, update1):
    scenarios = [replace(scenario, hidden=scenario.topic != "setup") for scenario in update1.scenarios]
    (finding,) = marks_of(student("rent/adds"), Hoarding.of(scenarios, Options()))["findings"]
    assert (finding["hidden"], finding["example"]) == (True, None)


def test_under_exact_a_trailing_space_fails_and_is_marked(student, marks_of):
    exact = load_assignment("update1", Options(exact=True, only=("rent",)))
    assert marks_of(student(), exact)["score"] == 100
    marks = marks_of(student(rewrite=lambda text: text.replace("roll dice", "roll dice ")), exact)
    assert (marks["score"], ids(marks)) == (0, ["wording/exact"])
    assert ["wrong", "·"] in marks["scenarios"][0]["steps"][0]["actual"]


@pytest.mark.slow
def test_fifty_thousand_wrong_lines_leave_the_results_small(student, marks_of):
    marks = marks_of(
        student(rewrite=lambda text: "\x1b[2Jx\0\n" * 50_000), load_assignment("rent/three-houses", Options())
    )
    assert marks["score"] == 0
    assert len(str(marks)) < 20_000
    assert "lines left out" in str(marks)
    assert "\x1b" not in "".join(text for _, text in marks["scenarios"][0]["steps"][0]["actual"])


class Reading:
    """Stands between the grader and a program, and changes the words that the program gets to read."""

    def __init__(self, program, change):
        self.program, self.change = program, change
        self.sources = program.sources

    def run(self, runs):
        return self.program.run([replace(run, stdin=self.change(run.stdin)) for run in runs])


@pytest.mark.slow
def test_an_extra_answer_read_after_buying_is_one_finding_and_hides_no_other(student, marks_of):
    marks = marks_of(Reading(student("rent/adds"), lambda words: re.sub(rb"(?m)^y\n\S+\n", b"y\n", words)))
    assert sorted(ids(marks)) == ["buying/extra-question", "rent/adds"]
    assert lost_topics(marks) == ["buying", "rent"]


@pytest.mark.slow
def test_a_program_that_rolls_but_never_moves_gets_nothing(student, marks_of):
    still = mistake("movement/x", "", "", advance=lambda book, usual, position, total: (0, position))
    assert marks_of(student(still))["score"] == 0


@pytest.mark.slow
def test_mistakes_that_meet_in_one_step_are_not_taken_for_lesser_ones(student, marks_of):
    two = ["rent/doubles-the-base-rent", "upgrading/hotel-one-late"]
    assert sorted(ids(marks_of(student(*two)))) == two


def test_a_rule_that_is_ignored_is_not_said_to_go_by_a_setting_that_was_always_off(student, marks_of):
    two = ["selling/even-rule-ignored", "upgrading/even-rule-ignored"]
    without_a_pot = load_assignment("update1", Options(only=("selling", "upgrading/even-building")))
    assert not any(case.scenario.rules.free_parking_pot for case in without_a_pot.cases)
    assert sorted(ids(marks_of(student(*two), without_a_pot))) == two
