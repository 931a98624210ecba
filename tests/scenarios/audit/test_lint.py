import pytest

GOOD = """title: Rent is paid
topic: rent
board: harbour
moves: ["roll to Quay, buy", roll to Quay]
expect: {cash: {Bea: 1496}}
"""
HOTEL_WORTH = """title: The richer wins
topic: ending
rules: {turn_limit: 3, houses_before_hotel: 1}
board: harbour
moves: [roll to Lighthouse, buy, roll to Lighthouse, upgrade Lighthouse x2, roll to Start]
expect: {winners: Al}
"""
UNSEEN_HOUSE = """title: A house is built
topic: upgrading
board: harbour
moves: [roll to Lighthouse, buy, roll to Start, upgrade Lighthouse]
expect: {upgrades: {Lighthouse: h}}
"""
AUCTION = "title: A sale\ntopic: %s\nrules: {auctions: yes}\nboard: harbour\nmoves: [roll to Quay, pass, bid 5]\n"


@pytest.fixture
def lint(hoarding, tmp_path):
    def run(*args, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(text)
            if name != "suite":
                hoarding("replay", "--update", tmp_path / f"{name}.yaml")
        return hoarding("scenario", "lint", tmp_path, *args)

    return run


def test_a_good_scenario_draws_no_remark(lint):
    result = lint("--strict", good=GOOD)
    assert (result.exit_code, result.output) == (0, "1 scenario: 0 errors, 0 warnings.\n")


def test_an_author_is_not_warned_about_the_built_in_scenarios_that_they_extend(lint):
    result = lint("--strict", suite="extends: update1", good=GOOD)
    assert result.exit_code == 0, result.output


def test_every_error_is_reported_at_once(lint):
    result = lint(
        suite="wieghts: {rent: 1}",
        keys=GOOD + "hiden: yes\nseed: soon\n",
        move=GOOD.replace("roll to Quay]", "sell Quay]"),
        fact=GOOD.replace("1496", "1497"),
        broken="title: [",
    )
    assert result.exit_code == 1
    for place in ("suite.yaml, line 1", "keys.yaml, line 6", "keys.yaml, line 7", "move.yaml, line 4"):
        assert place in result.output
    for text in ("fact.yaml, line 5", "broken.yaml", "fact.transcript"):
        assert text in result.output


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (HOTEL_WORTH, "whether a hotel's worth includes its houses"),
        (AUCTION % "auction" + "expect: {prints: Al won Quay}", "is what the handout leaves open"),
        (AUCTION % "rent" + "expect: {cash: {Al: 1495}}", "beyond its topic, rent: auction"),
        (UNSEEN_HOUSE, "End the turn with a roll"),
        (AUCTION % "auction", "No facts are stated"),
        (GOOD.partition("\n")[2], "There is no title"),
        (GOOD.replace("topic: rent", "topic: rnt"), "Did you mean rent?"),
        (
            GOOD.replace("1496", "2147483643") + "rules: {starting_cash: 2147483647, turn_limit: 2}",
            "the most that an int holds",
        ),
    ],
)
def test_a_doubtful_scenario_draws_one_warning(lint, text, warning):
    result = lint(doubtful=text)
    assert (result.exit_code, warning in result.output) == (0, True)
    assert result.output.endswith("0 errors, 1 warning.\n")
    assert lint("--strict").exit_code == 1


def test_the_suite_is_checked_as_a_whole(lint, tmp_path):
    (tmp_path / "gone.transcript").write_text("")
    output = lint(suite="weights: {jail: 1}", a=GOOD, b=GOOD, c=GOOD + "rules: {set_multiplier: 2}").output
    for text in ("'rent' has no weight", "'jail' has a weight", "same game as a", "same title as a", "gone.transcript"):
        assert text in output


def test_no_scenarios_is_bad_usage(lint):
    assert lint().exit_code == 2
