"""Makes games that differ from a failing one in one thing, such as the costs, a rule or an earlier move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from hoarding.engine import questions as q
from hoarding.engine.model import NO_LIMIT, Board, Go, Property, Space
from hoarding.errors import InputError
from hoarding.grader.judge.trace import Mismatch
from hoarding.scenarios.generate.chance import Chance
from hoarding.scenarios.generate.settings import PLAYERS
from hoarding.scenarios.playing import Played
from hoarding.scenarios.shrink.passes import on_spaces, with_board, with_rules
from hoarding.scenarios.shrink.plans import GamePlan, Intent, carry_out, plan_of


class Variation(NamedTuple):
    """A variation is a game such as `rent/hotel` with other rents. Its last move ends with answer number `answers`."""

    played: Played
    answers: int


def variations_of(seed: Mismatch, *, only_rules: bool = False) -> Iterator[Variation]:
    """The game up to the wrong move, with one change at a time. Changes of each sort come early."""
    played = seed.attempt.case.played
    whole = plan_of(played)
    plan = whole._replace(intents=whole.intents[: seed.step])
    chance = Chance("probes", played.scenario.id)
    settings = [*_of_layout(plan), *chance.shuffled(_of_rules(plan))]
    sorts = [_of_amounts(plan, chance), _of_players(plan), settings, _of_moves(plan)]
    sorts = [_of_rules(plan)] if only_rules else sorts
    for place in range(max(map(len, sorts))):
        for variation in (sort[place] for sort in sorts if place < len(sort)):
            try:
                other = (acted := carry_out(variation)).played()
            except InputError:  # the change took the game past a limit
                continue
            yield Variation(other, acted.answers)


def _of_amounts(plan: GamePlan, chance: Chance) -> list[GamePlan]:
    """Other amounts undo coincidences, such as a house that costs just what a hotel does, or always less."""

    def changed(fields: Sequence[str]) -> GamePlan:
        def space_of(space: Space) -> Space:
            own = {name: getattr(space, name) + chance.between(1, 9) for name in fields if hasattr(space, name)}
            return replace(space, **own) if isinstance(space, Property | Go) else space

        return with_board(plan, Board(map(space_of, plan.setting.board.spaces)))

    def swapped(space: Space) -> Space:
        if not isinstance(space, Property):
            return space
        return replace(space, house_cost=space.hotel_cost, hotel_cost=space.house_cost)

    cash = plan.setting.rules.starting_cash
    rich, richer = (with_rules(plan, starting_cash=more) for more in (2 * cash + 1000, cash + 7))
    fields = (("rent", "house_rent", "hotel_rent"), ("house_cost", "hotel_cost"), ("cost",), ("salary",))
    dear_houses = with_board(plan, Board(map(swapped, plan.setting.board.spaces)))
    rules = plan.setting.rules._asdict()
    factors = {name: rules[name] + 1 for name in ("set_multiplier", "go_multiplier") if rules[name] > 1}
    others = rich, dear_houses, with_rules(plan, **factors), richer
    return [*map(changed, fields[:2]), *others, *map(changed, fields[2:])]


def _of_layout(plan: GamePlan) -> list[GamePlan]:
    """The properties in the order of a list, where they stand in another."""
    board = plan.setting.board
    others = [space for space in board.spaces if not isinstance(space, Property)]
    is_in_order = all(one.number < other.number for one, other in pairwise(board.properties))
    return [] if is_in_order else [on_spaces(plan, [*others, *board.properties], None)]


def _of_players(plan: GamePlan) -> list[GamePlan]:
    players, rules = plan.setting.players, plan.setting.rules
    extra = next(name for name in (*PLAYERS, "".join(players)) if name not in players)
    lineups = [(extra, *players), (*players, extra), (*players[1:], players[0]), players[::-1]]
    plans = [plan._replace(setting=replace(plan.setting, players=lineup)) for lineup in lineups]
    if rules.turn_limit == NO_LIMIT:
        return plans
    return [with_rules(other, turn_limit=_turns(other)) for other in plans]


def _turns(plan: GamePlan) -> int:
    """How many turns the plan takes to make its last move."""
    last = carry_out(with_rules(plan, turn_limit=NO_LIMIT)).last
    return last.turns + 1 if last else 0


def _of_rules(plan: GamePlan) -> list[GamePlan]:
    rules = plan.setting.rules
    changes = {
        "build_evenly": not rules.build_evenly,
        "auctions": not rules.auctions,
        "free_parking_pot": not rules.free_parking_pot,
        "max_rerolls": 0 if rules.max_rerolls else 2,
        "set_multiplier": 1 if rules.set_multiplier > 1 else 3,
        "go_multiplier": 1 if rules.go_multiplier > 1 else 2,
        "houses_before_hotel": 2 if rules.houses_before_hotel == 4 else 4,
        "turn_limit": _turns(plan) + 2 if rules.turn_limit == NO_LIMIT else NO_LIMIT,
    }
    return [with_rules(plan, **{name: value}) for name, value in changes.items()]


def _of_moves(plan: GamePlan) -> list[GamePlan]:
    """Another last roll; no leaving or selling; no one earlier move, latest first; a purchase for an auction."""
    *earlier, last = plan.intents or (Intent("", q.LEAVE),)
    changed = [[one for one in earlier if one.move != move] for move in (q.LEAVE, q.SELL)]
    changed = [intents for intents in changed if intents != earlier]
    changed += [[*earlier[:place], *earlier[place + 1 :]] for place in reversed(range(len(earlier)))]
    for place, intent in enumerate(earlier):
        winner, bid = max(intent.bids, key=lambda bid: bid[1], default=("", 0))
        if bid:
            changed.append([*earlier[:place], Intent(winner, q.ROLL, intent.space, buys=True), *earlier[place + 1 :]])
    games = [(*intents, last) for intents in changed]
    if last.move == q.ROLL:
        games.insert(0, (*earlier, last._replace(exact=False, numbers=(0, 1) if last.is_double else (0, 0))))
    return [plan._replace(intents=intents) for intents in games]
