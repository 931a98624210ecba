import hashlib

import pytest

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.scenarios.generate.aims import find_situation
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given, has_update2_spaces
from hoarding.scenarios.generate.situations import SITUATIONS
from hoarding.scenarios.loading import load_scenario
from hoarding.scenarios.replay import replay
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.shrink.search import search
from hoarding.scenarios.write.to_yaml import files_for, write_files


@pytest.fixture(scope="module")
def games():
    return [generate_game(0, index, Given(update2=index % 2 == 1)) for index in range(200)]


def events_of(path):
    return [event for event, _ in resolve(load_scenario(path)).happenings]


def test_a_generated_game_is_read_back_from_its_file_unchanged(games, tmp_path):
    for played in games[:60]:
        write_files(files_for(tmp_path / "game.yaml", played), force=True)
        scenario = load_scenario(tmp_path / "game.yaml")
        assert resolve(scenario).files() == played.files()
        assert replay(scenario) == []


def test_update1_games_have_only_go_and_properties(games):
    assert not any(has_update2_spaces(played.scenario.board) for played in games[::2])
    assert any(has_update2_spaces(played.scenario.board) for played in games[1::2])


@pytest.mark.parametrize("name", ["exact-purchase", "exact-rent", "exact-upgrade", "exact-bid", "last-reroll"])
def test_games_lean_toward_boundaries(games, name):
    assert sum(SITUATIONS[name].is_in(played) for played in games) >= 3


def test_a_seed_gives_the_same_bytes_everywhere(hoarding):
    text = hoarding("scenario", "generate", "--seed", 7).stdout_bytes
    assert hashlib.sha256(text).hexdigest()[:16] == "e3e672c47f4e66df"
    assert hoarding("scenario", "generate", "--seed", 8).stdout_bytes != text


@pytest.mark.slow_after_first
@pytest.mark.parametrize("situation", SITUATIONS.values(), ids=SITUATIONS)
def test_every_aim_is_found_by_name_or_title_and_reached_in_a_short_game(situation):
    assert find_situation(situation.name) is situation
    assert find_situation(situation.title) is situation
    played = search(1, Given(), situation.topic, situation.is_in, starts=1)
    assert situation.is_in(played)
    assert len(played.words) <= 25


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("a tie", "tie"),
        ("A forced sale", "forced-sale"),
        ("forced-sale-of-a-hotel", "forced-hotel-sale"),
        ("selling a hotel", "hotel-sale"),
        ("a hotel", "hotel"),
        ("going bankrupt", "bankruptcy"),
        ("an auction", "auction"),
        ("an auction where nobody bids", "no-bids"),
        ("doubles", "reroll"),
        ("the last reroll", "last-reroll"),
        ("rent on a hotel", "hotel-rent"),
        ("an upgrade", "house"),
    ],
)
def test_an_aim_can_be_put_in_other_words(words, name):
    assert find_situation(words).name == name


def test_aiming_at_a_forced_sale_of_a_hotel_sells_one(hoarding, tmp_path):
    hoarding("scenario", "generate", "--seed", 5, "--aim", "a forced sale of a hotel", "-o", tmp_path / "a.yaml")
    events = events_of(tmp_path / "a.yaml")
    asked = next(index for index, event in enumerate(events) if isinstance(event, q.AskForcedSale))
    board = next(event for event in reversed(events[:asked]) if isinstance(event, e.BoardShown))
    assert board.rows[events[asked + 1].space.number].upgrades == "H"


def test_given_rules_board_and_players_are_kept(hoarding, tmp_path):
    given = "--board", "harbour", "--set", "auctions=yes", "--set", "starting-cash=900", "--players", 3
    hoarding("scenario", "generate", "--aim", "auction", *given, "-o", tmp_path / "a.yaml")
    scenario = load_scenario(tmp_path / "a.yaml")
    assert (len(scenario.board.spaces), len(scenario.players), scenario.rules.starting_cash) == (7, 3, 900)
    assert any(isinstance(event, e.AuctionWon) for event in events_of(tmp_path / "a.yaml"))


def test_an_aim_that_the_rules_forbid_falls_short(hoarding):
    result = hoarding("scenario", "generate", "--aim", "auction", "--set", "turn_limit=0", "--board", "harbour")
    assert (result.exit_code, "No game reached" in result.output) == (1, True)


def test_a_mistake_can_be_the_aim(hoarding):
    assert "upgrade" in hoarding("scenario", "generate", "--aim", "rent/adds").output


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("--aim", "a hotel on the moon"), "The nearest are: "),
        (("--set", "auction=yes"), "Did you mean auctions?"),
        (("--games", 2), "give a folder"),
        (("--aim", "tie", "--moves", 3), "leave out --moves"),
        (("--aim", "rent/adds", "--dialect", "course"), "leave out --dialect"),
        (("--board", "harbor"), "Did you mean harbour?"),
    ],
)
def test_bad_usage_is_explained(hoarding, args, message):
    result = hoarding("scenario", "generate", *args)
    assert (result.exit_code, message in result.output) == (2, True)


def test_a_folder_of_generated_games_is_a_suite(hoarding, tmp_path):
    hoarding("scenario", "generate", "--games", 3, "--hidden", "--dialect", "course", "--out", tmp_path)
    assert hoarding("scenario", "list", tmp_path).output.count("(hidden)") == 3
    assert hoarding("scenario", "lint", tmp_path).exit_code == 0


def test_the_aims_are_listed(hoarding):
    assert len(hoarding("scenario", "generate", "--list-aims").output.splitlines()) == len(SITUATIONS)
