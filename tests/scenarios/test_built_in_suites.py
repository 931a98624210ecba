"""The built-in suites: their facts test the engine, and the marking relies on what is claimed here."""

from collections import defaultdict
from itertools import product

import pytest

from hoarding.engine import events as e
from hoarding.engine.dialects import mistake
from hoarding.engine.events import TOPICS, UPDATE2_TOPICS
from hoarding.engine.mistakes import CATALOGUE
from hoarding.engine.model import Go, Property
from hoarding.engine.questions import AskForcedSale
from hoarding.engine.values import LARGEST
from hoarding.engine.wording import MESSAGES, messages_of
from hoarding.scenarios.audit.mistakes import changes
from hoarding.scenarios.audit.unasked import unasked_in
from hoarding.scenarios.loading import load_scenario
from hoarding.scenarios.playing import play_script
from hoarding.scenarios.replay import replay
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import BUILT_IN, load_suite

PATHS = load_suite("update2").paths


@pytest.fixture(scope="module")
def games():
    return {id: resolve(load_scenario(path, id)) for id, path in PATHS.items()}


def events(game, kind=e.Event):
    return [event for event, _ in game.happenings if isinstance(event, kind)]


def output_with(game, wrong):
    return play_script(game.scenario, game.script, [wrong]).output()


@pytest.mark.parametrize("id", PATHS)
def test_a_scenario_agrees_with_its_facts_and_its_transcript(id):
    scenario = load_scenario(PATHS[id], id)
    assert scenario.facts and not scenario.hidden and scenario.topic == id.split("/")[0]
    assert replay(scenario) == []


def test_no_transcript_is_left_without_its_scenario():
    assert [path for path in BUILT_IN.rglob("*.transcript") if not path.with_suffix(".yaml").exists()] == []


def test_no_two_scenarios_share_a_title_or_their_players(games):
    scenarios = [game.scenario for game in games.values()]
    assert len({one.title for one in scenarios}) == len({one.players for one in scenarios}) == len(scenarios)


def test_update1_has_100_points_of_which_its_own_features_carry_75(games):
    suite = load_suite("update1")
    assert {games[id].scenario.topic for id in suite.paths} == set(suite.weights) == set(TOPICS)
    assert suite.points == sum(suite.weights.values()) == 100
    assert (
        sum(suite.weights[topic] for topic in ("rent", "upgrading", "selling", "forced-sale", "doubles", "auction"))
        >= 75
    )
    assert all(isinstance(space, Go | Property) for id in suite.paths for space in games[id].scenario.board.spaces)
    assert {games[id].scenario.topic for id in PATHS.keys() - suite.paths} == set(UPDATE2_TOPICS)


def test_a_scripted_replay_is_the_scenarios_own_game(games):
    assert [id for id, one in games.items() if play_script(one.scenario, one.script).files() != one.files()] == []


@pytest.mark.slow
def test_each_mistake_shows_in_a_scenario_of_its_own_topic_and_no_two_look_alike(games):
    missed, alike = [], defaultdict(list)
    for wrong in CATALOGUE.values():
        own = [game for game in games.values() if game.scenario.topic == wrong.topic]
        outputs = tuple(output_with(game, wrong) for game in own)
        missed += [wrong.id] * (outputs == tuple(game.output() for game in own))
        alike[outputs].append(wrong)
    assert missed == []
    # The whole suite is played only for those that their own topic does not tell apart.
    for group in (group for group in alike.values() if len(group) > 1):
        whole = {tuple(output_with(game, wrong) for game in games.values()) for wrong in group}
        assert len(whole) == len(group), [wrong.id for wrong in group]


@pytest.mark.parametrize("evenly", [True, False])
@pytest.mark.parametrize("topic", ["upgrading", "selling", "forced-sale"])
def test_a_mistake_in_one_copy_of_the_code_for_upgrades_shows(games, topic, evenly):
    """Many programs have one branch for even building, and another without it."""
    own = [one for one in games.values() if (one.scenario.topic, one.scenario.rules.build_evenly) == (topic, evenly)]
    mistakes = [wrong for wrong in CATALOGUE.values() if wrong.topic == topic and "even" not in wrong.title.lower()]
    assert mistakes
    assert [wrong.id for wrong in mistakes if not any(changes(game, wrong) for game in own)] == []


def test_each_kind_of_rent_is_paid_exactly_and_forces_a_sale_and_bankrupts(games):
    """Many programs have the code for paying once for each kind."""
    met = set()
    for game in games.values():
        rules, cash = game.scenario.rules, {}
        for event in events(game):
            if isinstance(event, e.BoardShown):
                cash = dict(zip(event.state.names, event.state.cash, strict=True))
            elif isinstance(event, e.RentDue):
                upgrades = "hotel" if event.level > rules.houses_before_hotel else "houses"
                kind = upgrades if event.level else "whole set" if event.whole_set else "base"
                met |= {(kind, "exactly")} if cash[event.player] == event.rent else set()
            elif isinstance(event, AskForcedSale | e.WentBankrupt) and game.scenario.topic in TOPICS:
                met.add((kind, type(event)))
    assert met == set(product(["base", "whole set", "houses", "hotel"], ["exactly", AskForcedSale, e.WentBankrupt]))


def test_rent_is_paid_after_each_kind_of_sale(games):
    """A program that stores a rent has to work it out again after each."""
    met = set()
    for game in (one for one in games.values() if one.scenario.topic in ("rent", "forced-sale")):
        latest, most = {}, game.scenario.rules.houses_before_hotel
        for event in events(game, e.Upgraded | e.Sold | e.PaidRent):
            if isinstance(event, e.PaidRent) and isinstance(sale := latest.get(event.space), e.Sold):
                met.add(("hotel" if sale.level > most else "house" if sale.level > 1 else "last house", sale.forced))
            latest[event.space] = event
    assert met == set(product(["hotel", "house", "last house"], [True, False]))


def test_every_message_is_printed(games):
    assert {key for game in games.values() for event in events(game) for key in messages_of(event)} == set(MESSAGES)


def test_only_one_scenario_depends_on_whether_a_hotel_counts_with_its_houses(games):
    def alone(book, usual, space, level):
        return space.hotel_cost if book.is_hotel(level) else usual(space, level)

    reading = mistake("ending/hotel-alone", "", "", upgrades_worth=alone)
    assert [id for id, game in games.items() if output_with(game, reading) != game.output()] == [
        "ending/hotel-counts-with-its-houses"
    ]


@pytest.mark.parametrize(("topic", "share"), [("rent", 2 / 3), ("display", 1 / 2), ("ending", 1 / 2)])
def test_topics_that_the_previous_assignment_had_too_mostly_need_upgrades(games, topic, share):
    upgraded = [bool(events(game, e.Upgraded)) for game in games.values() if game.scenario.topic == topic]
    assert sum(upgraded) >= share * len(upgraded)


@pytest.mark.parametrize("topic", ["rent", "selling", "forced-sale"])
def test_at_least_half_of_a_topic_builds_on_no_set_of_one(games, topic):
    lone = [
        any(len(game.scenario.board.sets[built.space.set_id]) == 1 for built in events(game, e.Upgraded))
        for game in games.values()
        if game.scenario.topic == topic
    ]
    assert 2 * sum(lone) <= len(lone)


@pytest.mark.parametrize("topic", ["rent", "selling", "forced-sale"])
@pytest.mark.parametrize("end", [min, max])
def test_at_most_half_of_a_topic_builds_on_the_first_set_or_on_the_last(games, topic, end):
    builds_there = [
        any(built.space.set_id == end(game.scenario.board.sets) for built in events(game, e.Upgraded))
        for game in games.values()
        if game.scenario.topic == topic
    ]
    assert 2 * sum(builds_there) <= len(builds_there)


def test_at_least_half_of_the_forced_sales_owe_no_rent_that_a_set_multiplier_touches(games):
    doubled = CATALOGUE["rent/multiplier-always-two"]
    touched = [changes(game, doubled) for game in games.values() if game.scenario.topic == "forced-sale"]
    assert 2 * sum(map(bool, touched)) <= len(touched)


def test_nothing_is_asked_that_the_course_did_not_ask(games):
    assert {id: problems for id, game in games.items() if (problems := list(unasked_in(game)))} == {}


def test_nothing_trips_fragile_but_correct_code(games):
    for id, game in games.items():
        players, sets = game.scenario.players, game.scenario.board.sets
        assert len(set(players)) == len(players) >= 2 and all(name.isascii() and name.isalnum() for name in players), id
        assert list(sets) == list(range(len(sets))), id
        assert all([space.intraset_id for space in one] == list(range(len(one))) for one in sets.values()), id
        assert all(sum(shown.state.cash) <= LARGEST for shown in events(game, e.BoardShown)), id
