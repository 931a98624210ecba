"""Which line ends a scenario's files get, and where that is stated."""

import pytest

from hoarding.errors import InputError
from hoarding.scenarios.line_ends import STYLES, in_style
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import find_scenario, load_suite

GAME = "topic: rent\nboard: harbour\n"
RELEASED = ("crlf", "crlf+final", "crlf+final")
UPDATE1, UPDATE2 = ("lf", "crlf", "crlf+final"), ("crlf", "crlf", "crlf+final")


def styles(texts):
    return tuple(("crlf" if "\r\n" in text else "lf") + "+final" * text.endswith("\n") for text in texts)


def written(scenario):
    files = resolve(scenario).files()
    return styles(files[name] for name in ("rules.txt", "board.csv", "random.txt"))


@pytest.fixture
def folder(tmp_path):
    def write(suite, game=""):
        (tmp_path / "rent").mkdir()
        (tmp_path / "rent/own.yaml").write_text(GAME + game)
        (tmp_path / "suite.yaml").write_text(suite)
        return tmp_path

    return write


@pytest.mark.parametrize("text", ["a\r\nb", "a\r\nb\r\n"])
def test_each_style_has_its_bytes(text):
    assert [in_style(text, style) for style in STYLES] == ["a\nb", "a\nb\n", "a\r\nb", "a\r\nb\r\n"]


@pytest.mark.parametrize(("name", "expected"), [("update1", UPDATE1), ("update2", UPDATE2)])
def test_a_built_in_suite_has_its_courses_line_ends(name, expected):
    scenarios = load_suite(name).scenarios()
    assert {scenario.line_ends for scenario in scenarios} == {expected} == {written(scenarios[0])}


def test_a_built_in_scenario_alone_has_those_of_the_suite_that_holds_it():
    assert written(find_scenario("rent/hotel")) == written(load_suite("rent/hotel").scenarios()[0]) == UPDATE1
    assert written(find_scenario("jail/salary")) == UPDATE2


@pytest.mark.parametrize(
    ("suite", "game", "expected"),
    [
        ("title: Autumn\n", "", RELEASED),
        ("extends: update1\n", "", UPDATE1),
        ("extends: update2\nline_ends: {random: LF}\n", "", ("crlf", "crlf", "lf")),
        ("Line ends: {board: lf + final}\n", "", ("crlf", "lf+final", "crlf+final")),
        ("extends: update1\n", "line_ends: {board: lf}\n", ("lf", "lf", "crlf+final")),
        ("extends: rent/own.yaml\n", "", RELEASED),
    ],
)
def test_a_scenario_has_its_suites_line_ends_also_when_it_is_named_alone(folder, suite, game, expected):
    path = folder(suite, game) / "rent/own.yaml"
    (in_suite,) = (one for one in load_suite(path.parent.parent).scenarios() if one.id == "rent/own")
    assert {written(one) for one in (in_suite, find_scenario(path), *load_suite(path).scenarios())} == {expected}


def test_inherited_scenarios_take_the_line_ends_of_the_suite_that_extends_them(folder):
    scenarios = load_suite(folder("extends: update1\nline_ends: {rules: crlf}\n")).scenarios()
    assert {scenario.line_ends for scenario in scenarios} == {UPDATE2}


def test_another_tools_suite_file_is_not_in_a_scenarios_way(folder):
    assert written(find_scenario(folder("tests: [a, b]\n") / "rent/own.yaml")) == RELEASED


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("{rules: crl}", "Unknown line ends 'crl'. Did you mean crlf?"),
        ("{dice: lf}", "Unknown key 'dice'. Choose from: rules, board, random."),
        ("lf", "Expected `key: value` lines here. Choose from: rules, board, random."),
    ],
)
def test_bad_line_ends_are_refused_with_the_place_and_the_remedy(folder, value, message):
    with pytest.raises(InputError) as error:
        load_suite(folder(f"title: Autumn\nline_ends: {value}\n"))
    assert f"suite.yaml, line 2: {message}" in str(error.value)


def test_hidden_variants_follow_their_suite(hoarding, folder):
    suite = folder("line_ends: {rules: lf}\n", "moves: [roll to Quay]\n")
    assert hoarding("scenario", "hide", suite, "--seed", "x", "--games", 1, "--out", suite).exit_code == 0
    (suite / "suite.yaml").write_text("line_ends: {board: lf}\n")
    assert [written(one) for one in load_suite(suite).scenarios()] == [("crlf", "lf", "crlf+final")] * 3
