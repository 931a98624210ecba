from fractions import Fraction

import pytest

from hoarding.errors import InputError
from hoarding.scenarios.suite import find_scenario, load_suite

GAME = "board: harbour\n"


@pytest.fixture
def folder(tmp_path):
    def make(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return tmp_path

    return make


def test_a_plain_folder_is_a_suite_in_which_each_scenario_counts_as_one(folder):
    others = ["boards/b.yaml", "__MACOSX/a.yaml", "._a.yaml", ".git/c.yaml", "policy.yaml", "a.transcript"]
    suite = load_suite(folder(dict.fromkeys(["b.yml", "a.yaml", "rent/c.YAML", *others], GAME)))
    assert [scenario.id for scenario in suite.scenarios()] == ["a", "b", "rent/c"]
    assert (suite.points, suite.weights_for(["rent", "game", "game"])) == (100, {"rent": 1, "game": 2})


def test_the_suite_file_gives_the_weights_and_the_order_of_play(folder):
    text = "title: Mine\npoints: 40\nwording_cost: 0.1\nweights: {rent: 2.5, Forced Sale: 1, unused: 3}"
    suite = load_suite(folder({"suite.yaml": text, "forced-sale/a.yaml": GAME, "rent/a.yaml": GAME}) / "suite.yaml")
    assert (suite.title, suite.points, suite.wording_cost) == ("Mine", 40, Fraction(1, 10))
    assert list(suite.paths) == ["rent/a", "forced-sale/a"]
    assert suite.weights_for(["rent", "forced-sale"]) == {"rent": Fraction(5, 2), "forced-sale": 1}
    with pytest.raises(InputError, match=r"suite\.yaml: The topic 'rnt' has no weight.*Did you mean rent"):
        suite.weights_for(["rnt"])


def test_a_suite_that_extends_another_adds_and_replaces_scenarios_and_weights(folder):
    base = load_suite("update1")
    place = folder({"suite.yaml": "extends: update1\nweights: {rent: 1}", "rent/hotel.yaml": GAME, "new.yaml": GAME})
    suite = load_suite(place)
    assert suite.paths == base.paths | {"rent/hotel": place / "rent/hotel.yaml", "new": place / "new.yaml"}
    assert suite.weights == base.weights | {"rent": 1}


def test_a_suite_may_extend_a_folder(folder):
    place = folder({"public/a.yaml": GAME, "private/suite.yaml": "extends: ../public", "private/b.yaml": GAME})
    assert list(load_suite(place / "private").paths) == ["a", "b"]


def test_one_scenario_is_found_by_its_file_or_built_in_id(folder):
    path = folder({"mine.yaml": GAME}) / "mine.yaml"
    assert [find_scenario(name).id for name in (path, "jail/salary")] == ["mine", "jail/salary"]
    assert [list(load_suite(name).paths) for name in (path, "jail/salary")] == [["mine"], ["jail/salary"]]


@pytest.mark.parametrize(
    ("find", "name", "meant"), [(find_scenario, "rent/hotl", "rent/hotel"), (load_suite, "updat1", "update1")]
)
def test_an_unknown_name_gets_a_suggestion(find, name, meant):
    with pytest.raises(InputError, match=f"Did you mean {meant}"):
        find(name)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "There are no scenarios here"),
        ({"a.yaml": GAME, "a.yml": GAME}, "Two files have the id 'a'"),
        ({"suite.yaml": "extends: ."}, "line 1: This suite extends itself"),
        ({"suite.yaml": "extends: b", "b/suite.yaml": "extends: .."}, "line 1: This suite extends itself"),
        ({"suite.yaml": "extends: update3"}, "line 1: There is no suite 'update3'"),
        ({"suite.yaml": "weights: {rent: 0}"}, "line 1: Every weight is 0"),
        ({"suite.yaml": "weights:\n  rent: -1"}, "line 2: '-1' is not a number of at least 0"),
        ({"suite.yaml": "weight: {}"}, "Did you mean weights"),
        ({"suite.yaml": "format: 2\nnovelty: 1"}, "Upgrade hoarding-grader"),
    ],
)
def test_a_bad_suite_is_refused(folder, files, said):
    with pytest.raises(InputError, match=said):
        load_suite(folder(files))
