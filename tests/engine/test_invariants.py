"""What holds in every game, whatever its rules, board, dice and answers."""

import random
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.game import Game
from hoarding.engine.model import Board, FreeParking, Go, GoToJail, Jail, Pay, Property, Rules
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import NOBODY
from hoarding.engine.wording import render

RULES = st.builds(
    Rules,
    starting_cash=st.sampled_from([600, 250, 1500, 0]),
    turn_limit=st.sampled_from([50, 25, 7]),
    players_left_to_end=st.sampled_from([1, 1, 2]),
    set_multiplier=st.integers(0, 3),
    houses_before_hotel=st.integers(0, 5),
    build_evenly=st.booleans(),
    free_parking_pot=st.booleans(),
    auctions=st.booleans(),
    go_multiplier=st.integers(0, 3),
    max_rerolls=st.integers(0, 3),
)


class Setting(NamedTuple):
    rules: Rules
    seed: int


SETTINGS = st.builds(Setting, RULES, st.integers(0, 10**6))


def new_game(setting):
    chance = random.Random(setting.seed)
    spaces = [Go(0, "Go", chance.choice([0, 15]))]
    for number in range(1, chance.randint(3, 7)):
        prices = [chance.randint(1, most) for most in (150, 70, 70, 30, 120, 700)]
        spaces.append(Property(number, f"P{number}", chance.randrange(4), number, *prices))
    if chance.random() < 0.5:
        end = len(spaces)
        spaces += [Pay(end, "Tax", 90), Jail(end + 1, "Jail", 2, 60), FreeParking(end + 2, "Park")]
        spaces.append(GoToJail(end + 3, "Police", end + 1))
    return Game(Rulebook(setting.rules, Board(spaces)), dice.seeded(setting.seed))


def bot(seed):
    chance = random.Random(seed)

    def answer(question):
        if isinstance(question, q.AskPlayerCount):
            return chance.randint(2, 4)
        if isinstance(question, q.AskName):
            return f"N{question.number}"
        if isinstance(question, q.AskMove):
            return chance.choices([q.ROLL, q.UPGRADE, q.SELL, q.LEAVE], [50, 45, 6, 1])[0]
        if isinstance(question, q.Choice):
            return chance.choice(question.options).number
        if isinstance(question, q.AskBid):
            return chance.choice([0, question.minimum, chance.randint(0, question.cash)])
        return chance.random() < (0.2 if isinstance(question, q.AskBail) else 0.7)

    return answer


def follow(events, answer):
    """Each event with its answer, given while the game still waits at that event."""
    reply = None
    while True:
        try:
            event = events.send(reply)
        except StopIteration:
            return
        reply = answer(event) if isinstance(event, q.Question) else None
        yield event, reply


def boards(setting):
    game = new_game(setting)
    shown = [event.state for event, _ in follow(game.play(), bot(setting.seed)) if isinstance(event, e.BoardShown)]
    return game.book.board, shown


def cash_changes(event, cash):
    match event:
        case e.Moved():
            return {event.player: event.salary}
        case e.Bought() | e.AuctionWon():
            return {event.player: -event.cost}
        case e.Upgraded():
            return {event.player: -event.price}
        case e.Sold():
            return {event.player: event.refund}
        case e.PaidRent():
            return {event.player: -event.rent, event.owner: event.rent}
        case e.WentBankrupt():
            return {event.player: -cash[event.player], event.owner: cash[event.player]}
        case e.TookPot():
            return {event.player: event.amount, "pot": -event.amount}
    return {}


@given(SETTINGS)
def test_every_dollar_is_accounted_for_by_an_event(setting):
    cash = dict.fromkeys(["N1", "N2", "N3", "N4"], setting.rules.starting_cash) | {"pot": 0}
    for event, _ in follow(new_game(setting).play(), bot(setting.seed)):
        for name, change in cash_changes(event, cash).items():
            cash[name] += change
        if isinstance(event, e.PaidBank | e.BankruptToBank | e.PaidFee | e.PaidEarly | e.BankruptInJail):
            paid = min(cash[event.player], event.amount if hasattr(event, "amount") else event.fee)
            cash[event.player] -= paid
            cash["pot"] += paid * setting.rules.free_parking_pot
        if isinstance(event, e.BoardShown):
            state = event.state
            assert [state.cash[one] for one in state.remaining()] == [
                cash[state.names[one]] for one in state.remaining()
            ]
            assert state.pot == cash["pot"]
            assert min(cash.values()) >= 0


@given(SETTINGS)
def test_with_even_building_a_set_never_differs_by_more_than_one_upgrade(setting):
    board, states = boards(setting._replace(rules=setting.rules._replace(build_evenly=True)))
    for state in states:
        for members in board.sets.values():
            levels = [state.level[space.number] for space in members]
            assert max(levels) - min(levels) <= 1


@given(SETTINGS)
def test_upgrades_stand_only_on_whole_sets_of_players_in_the_game(setting):
    board, states = boards(setting)
    for state in states:
        assert set(state.owner) <= {NOBODY, *state.remaining()}
        for space in board.properties:
            assert 0 <= state.level[space.number] <= setting.rules.houses_before_hotel + 1
            if state.level[space.number]:
                owners = {state.owner[other.number] for other in board.sets[space.set_id]}
                assert len(owners) == 1 and NOBODY not in owners


@given(SETTINGS)
def test_a_game_ends_at_the_first_turn_that_the_rules_allow(setting):
    *during, last = boards(setting)[1]
    rules = setting.rules
    over = [state.turns >= rules.turn_limit or len(state.remaining()) <= rules.players_left_to_end for state in during]
    assert not any(over)
    assert last.turns == rules.turn_limit or len(last.remaining()) <= rules.players_left_to_end


@given(SETTINGS, st.integers(0, 200))
def test_resuming_from_a_copied_state_gives_the_same_game(setting, choice):
    game, record, menus = new_game(setting), [], []
    for event, reply in follow(game.play(), bot(setting.seed)):
        if isinstance(event, q.AskMove):
            menus.append((len(record), game.state.copy()))
        record.append((render(event), reply))
    if menus:
        start, state = menus[choice % len(menus)]
        before, again = state.copy(), new_game(setting)
        replies = iter(reply for _, reply in record[start:] if reply is not None)
        rest = [(render(event), reply) for event, reply in follow(again.resume(state), lambda _: next(replies))]
        assert (rest, again.state, state) == (record[start:], game.state, before)


@given(SETTINGS)
def test_the_same_seed_gives_the_same_bytes(setting):
    first, second = ([render(x) for x, _ in follow(new_game(setting).play(), bot(setting.seed))] for _ in range(2))
    assert first == second


def test_such_games_reach_every_kind_of_event():
    rules = Rules(600, 50, 1, 2, 1, True, True, True, 2, 1)
    settings = [Setting(rules._replace(auctions=seed % 2 == 0), seed) for seed in range(160)]
    seen = {type(event) for one in settings for event, _ in follow(new_game(one).play(), bot(one.seed))}
    assert seen >= {kind for kind in e.Event.__subclasses__() if vars(e).get(kind.__name__) is kind}


def test_seeded_dice_are_the_published_splitmix64_sequence():
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431]
    assert [dice.seeded(1234567, 2**64)(index) for index in range(4)] == published
    assert [dice.seeded(1234567)(index) for index in range(4)] == [number % 6 for number in published]


def test_listed_dice_run_out():
    assert dice.listed([4, 9])(1) == 9
    with pytest.raises(dice.OutOfDice):
        dice.listed([4, 9])(2)
