import pytest

from hoarding.scenarios.audit.lint import lint_suite
from hoarding.scenarios.audit.unasked import unasked_in
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given

BUILD = "board: desert\nmoves: [roll to Salt Flat, buy, roll to Oasis, upgrade Salt Flat x9]\n"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"rules: {{houses_before_hotel: 9}}\n{BUILD}", "More than 8 houses overflow"),
        (f"rules: {{houses_before_hotel: 8}}\n{BUILD}", None),
        ("board: [{go: Quay}, {property: Quay}]\n", "2 spaces are named Quay"),
        ("board: desert\nrules: {go_multiplier: 0}\n", "The rule go_multiplier is 0"),
        ("board: [{go: Start}, {property: Quay, rent: 0}]\n", "Quay has a cost or a rent of $0"),
        ("board: [{go: Start}, {jail: Brig, turns: 0}]\n", "Brig has a sentence of 0 turns"),
        ("board: desert\ndice: [1001, 1]\nmoves: [roll]\n", "A random number passes 1000"),
    ],
)
def test_lint_warns_of_what_the_course_never_asked(tmp_path, text, warning):
    (tmp_path / "game.yaml").write_text(text)
    found = [text for level, text in lint_suite(str(tmp_path)).problems if "all that the course asked" in text]
    assert [warning in text for text in found] == [True] * bool(warning)


def test_generated_games_ask_nothing_that_the_course_did_not():
    games = [generate_game("unasked", index, Given(update2=True)) for index in range(120)]
    assert [problem for game in games for problem in unasked_in(game)] == []
