"""Slips that YAML would pass over, or would name wrongly."""

import pytest

from hoarding.errors import InputError
from hoarding.scenarios.yamlfile import parse_yaml

GAME = "board: harbour\nplayers: [Al, Bea]\nmoves:\n  - Al: roll to Quay, buy\n  - Bea: upgrade\nexpect:\n  "


@pytest.mark.parametrize(
    ("fact", "status", "said"),
    [
        ("prints: Al bought Quay #2 for $999", 2, "line 7: YAML takes '#2 for $999' for a comment"),
        ("prints:\n    - Al bought Quay #2", 2, "line 8: YAML takes '#2'"),
        ('prints: "Al bought Quay #2 for $999"', 1, "FAILED"),
        ("prints: Al bought Quay  # 2 * 50", 0, "1 updated"),
        ("never_prints: “Al bought Quay”", 1, "FAILED"),
        ("never_prints: [‘Al bought Quay’]", 1, "FAILED"),
        ("never_prints: You don’t have any", 1, "FAILED"),
        ("never_prints: [“Al, you rolled”]", 2, "never closed"),
        ("prints: “Al bought Quay”", 0, "1 updated"),
        ("turns: 3\n-\tx", 2, "Line 8 holds a tab"),
    ],
)
def test_a_fact_says_what_its_author_meant_or_is_refused(hoarding, tmp_path, fact, status, said):
    (tmp_path / "game.yaml").write_text(GAME + fact + "\n", encoding="utf-8")
    result = hoarding("replay", tmp_path / "game.yaml", "--update")
    assert (result.exit_code, said in result.output) == (status, True), result.output


def test_a_comma_within_an_amount_does_not_end_it():
    entries = parse_yaml("{é: x, cost: 1,200, rent: $1,000,000,dice: [1,200], 300}", "f").mapping()
    assert (entries["cost"].whole(), entries["rent"].whole(), len(entries["dice"].items())) == (1200, 10**6, 2)
    assert list(entries) == ["é", "cost", "rent", "dice", "300"]


def test_a_key_that_a_tab_put_in_the_wrong_place_names_the_tab():
    rules = parse_yaml("rules:\n    cash: 1\n\tboard: harbour\n", "f").mapping()["rules"]
    with pytest.raises(InputError, match="Line 3 is indented with a tab"):
        rules.mapping(["cash"])
