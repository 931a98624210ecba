from pathlib import Path

import pytest

from hoarding.errors import InputError
from hoarding.scenarios.facts import observe_facts
from hoarding.scenarios.loading import read_scenario
from hoarding.scenarios.yamlfile import parse_yaml

GAME = """
board: [go: Start, {property: Hut, set: 0}, {property: Inn, set: 1}, property: Twin, property: Twin, pay: Tax]
rules: {free_parking_pot: yes, houses_before_hotel: 2}
players: [Al, Bea, Cy, Di]
moves:
  - Al: roll to Inn, buy
  - Bea: roll to Tax
  - Cy: leave
  - Di: leave
  - Al: upgrade Inn x2
"""


def observed(more):
    scenario = read_scenario(parse_yaml(GAME + more, "game.yaml"), Path("game.yaml"), "game")
    return [(fact.value, found) for fact, found in observe_facts(scenario)[1]]


@pytest.mark.parametrize(
    ("form", "true", "false", "found"),
    [
        ("cash: {Al: %s}", ["1300", "'$1,300'"], "1301", 1300),
        ("positions: {Bea: %s}", ["Tax", "tax", "space 5"], "Inn", "Tax"),
        ("owners: {Inn: %s}", ["Al"], "none", "Al"),
        ("owners: {space 3: %s}", ["none", "None", "nobody"], "Al", "None"),
        ("upgrades: {Inn: %s}", ["hh", "2"], "HH", "hh"),
        ("upgrades: {Hut: %s}", ["none", "0", "''"], "hotel", ""),
        ("out: %s", ["[Cy, Di]", "[Di, Cy]", "'Cy,Di'"], "nobody", ["Cy", "Di"]),
        ("next: %s", ["Al"], "Bea", "Al"),
        ("turns: %s", ["4"], "5", 4),
        ("pot: %s", ["100"], "0", 100),
        ("winners: %s", ["Bea", "[Bea]"], "[Al, Bea]", ["Bea"]),  # Al leaves once the moves run out
        ("prints: %s", ["Al  bought Inn for $100"], "Bea bought", False),
        ("never_prints: %s", ["Bea bought"], "Al bought", True),
    ],
)
def test_a_fact_holds_when_it_is_true_and_only_then(form, true, false, found):
    for value in true:
        ((stated, seen),) = observed(f"expect: {{{form % value}}}")
        assert stated == seen
    ((stated, seen),) = observed(f"expect: {{{form % false}}}")
    assert stated != seen == found


def test_a_hotel_is_no_number_of_houses():
    checks = "".join(f"  - expect: {{upgrades: {{Inn: {value}}}}}\n" for value in ("H", "hotel", "h", "1", "3"))
    assert [stated == seen for stated, seen in observed(f"  - upgrade Inn\n{checks}")] == [True] * 2 + [False] * 3


def test_facts_among_the_moves_are_about_that_moment():
    more = "  - expect: {cash: {Al: 0}}\n  - sell Inn x2\n  - expect: {cash: {Al: 0}}\n  - leave\nexpect: {next: Al}"
    assert [seen for _, seen in observed(more)] == [1300, 1350, "nobody"]


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        ("cash: {Be: 1}", "Did you mean Bea?"),
        ("owners: {In: Al}", "Did you mean Inn?"),
        ("owners: {Twin: Al}", "space 3"),
    ],
)
def test_a_fact_about_something_unknown_is_an_error(fact, said):
    with pytest.raises(InputError, match=f"game.yaml, line 11: .*{said}"):
        observed(f"expect: {{{fact}}}")
