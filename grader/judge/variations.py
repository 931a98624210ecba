"""Makes games that differ from a failing one in one thing, such as the costs, a rule or an earlier move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from hoarding.engine import questions as q
from hoarding.engine.formats.rules import setting_in_words
from hoarding.engine.model import NO_LIMIT, Board, Go, Property, Space
from hoarding.errors import InputError
from hoarding.grader.judge.trace import Mismatch
from hoarding.scenarios.generate.chance import Chance
from hoarding.scenarios.generate.settings import PLAYERS
from hoarding.scenarios.playing import Played
from hoarding.scenarios.shrink.passes import on_spaces, with_board, with_rules
from hoarding.scenarios.shrink.plans import GamePlan, Intent, carry_out, plan_of

_Change = tuple[str, GamePlan]
"""A changed plan, with the words that follow "the same game"."""


class Variation(NamedTuple):
    """A variation is a game such as `rent/hotel`, with a `change` such as "with higher rents".

    Its last move ends with answer number `answers`. One that `is_of_moves` is meant to change what happens before.
    """

    played: Played
    answers: int
    change: str
    is_of_moves: bool


def variations_of(seed: Mismatch, *, only_rules: bool = False) -> Iterator[Variation]:
    """The game up to the wrong move, with one change at a time. Changes of each sort come early."""
    played = seed.attempt.case.played
    whole = plan_of(played)
    plan = whole._replace(intents=whole.intents[: seed.step])
    chance = Chance("probes", played.scenario.id)
    settings = [*_of_layout(plan), *chance.shuffled(_of_rules(plan))]
    moves = _of_moves(plan)
    sorts = [_of_rules(plan)] if only_rules else [_of_amounts(plan, chance), _of_players(plan), settings, moves]
    for place in range(max(map(len, sorts))):
        for sort in (sort for sort in sorts if place < len(sort)):
            change, changed = sort[place]
            try:
                other = (acted := carry_out(changed)).played()
            except InputError:  # the change took the game past a limit
                continue
            yield Variation(other, acted.answers, change, sort is moves)


def _with_settings(plan: GamePlan, **settings: int) -> _Change:
    words = " and ".join(setting_in_words(name, value) for name, value in settings.items())
    return f"with {words}", with_rules(plan, **settings)


def _of_amounts(plan: GamePlan, chance: Chance) -> list[_Change]:
    """Other amounts undo coincidences, such as a house that costs just what a hotel does, or always less."""

    def raised(words: str, fields: Sequence[str]) -> _Change:
        def space_of(space: Space) -> Space:
            own = {name: getattr(space, name) + chance.between(1, 9) for name in fields if hasattr(space, name)}
            return replace(space, **own) if isinstance(space, Property | Go) else space

        return f"with {words} a few dollars higher", with_board(plan, Board(map(space_of, plan.setting.board.spaces)))

    def swapped(space: Space) -> Space:
        if not isinstance(space, Property):
            return space
        return replace(space, house_cost=space.hotel_cost, hotel_cost=space.house_cost)

    cash, rules = plan.setting.rules.starting_cash, plan.setting.rules._asdict()
    factors = {name: rules[name] + 1 for name in ("set_multiplier", "go_multiplier") if rules[name] > 1}
    return [
        raised("the rents", ("rent", "house_rent", "hotel_rent")),
        raised("the house and hotel costs", ("house_cost", "hotel_cost")),
        (f"with ${cash + 1000} more Starting Cash", with_rules(plan, starting_cash=2 * cash + 1000)),
        ("with the house and hotel costs swapped", with_board(plan, Board(map(swapped, plan.setting.board.spaces)))),
        _with_settings(plan, **factors),
        ("with $7 more Starting Cash", with_rules(plan, starting_cash=cash + 7)),
        raised("the properties' costs", ("cost",)),
        raised("the salary", ("salary",)),
    ]


def _of_layout(plan: GamePlan) -> list[_Change]:
    board = plan.setting.board
    if all(one.number < other.number for one, other in pairwise(board.properties)):
        return []
    others = [space for space in board.spaces if not isinstance(space, Property)]
    gathered = sorted(board.properties, key=attrgetter("set_id", "number"))
    renumbered = (
        replace(one, intraset_id=sum(other.number < one.number for other in board.sets[one.set_id]))
        if isinstance(one, Property)
        else one
        for one in board.spaces
    )
    runs = [*groupby(sorted(board.properties, key=attrgetter("number")), attrgetter("set_id"))]
    gathering = "the properties of each set side by side" if len(runs) > len(board.sets) else "the sets in order of id"
    return [
        ("with the intraset ids in board order", with_board(plan, Board(renumbered))),
        (f"with {gathering}", on_spaces(plan, [*others, *gathered], None)),
        ("with the board in the order of set id and intraset id", on_spaces(plan, [*others, *board.properties], None)),
    ]


def _of_players(plan: GamePlan) -> list[_Change]:
    players, rules = plan.setting.players, plan.setting.rules
    extra = next(name for name in (*PLAYERS, "".join(players)) if name not in players)
    lineups = {
        "with one more player, who joins first": (extra, *players),
        "with one more player, who joins last": (*players, extra),
        f"when {players[0]} joins last": (*players[1:], players[0]),
        "when the players join in reverse order": players[::-1],
    }
    plans = {words: plan._replace(setting=replace(plan.setting, players=lineup)) for words, lineup in lineups.items()}
    if rules.turn_limit == NO_LIMIT:
        return [*plans.items()]
    return [(words, with_rules(other, turn_limit=_turns(other))) for words, other in plans.items()]


def _turns(plan: GamePlan) -> int:
    """How many turns the plan takes to make its last move."""
    last = carry_out(with_rules(plan, turn_limit=NO_LIMIT)).last
    return last.turns + 1 if last else 0


def _of_rules(plan: GamePlan) -> list[_Change]:
    rules = plan.setting.rules
    changes = {
        "build_evenly": not rules.build_evenly,
        "auctions": not rules.auctions,
        "free_parking_pot": not rules.free_parking_pot,
        "max_rerolls": 9 if rules.max_rerolls > 9 else 0 if rules.max_rerolls else 2,
        "set_multiplier": 1 if rules.set_multiplier > 1 else 3,
        "go_multiplier": 1 if rules.go_multiplier > 1 else 2,
        "houses_before_hotel": 2 if rules.houses_before_hotel == 4 else 4,
        "turn_limit": _turns(plan) + 2 if rules.turn_limit == NO_LIMIT else NO_LIMIT,
    }
    return [_with_settings(plan, **{name: value}) for name, value in changes.items()]


def _of_moves(plan: GamePlan) -> list[_Change]:
    """Another last roll; no leaving or selling; no one earlier move, latest first; a purchase for an auction."""
    *earlier, last = plan.intents or (Intent("", q.LEAVE),)
    kinds = {"when nobody has left before": q.LEAVE, "when nobody has sold an upgrade before": q.SELL}
    changed = [(words, [one for one in earlier if one.move != move]) for words, move in kinds.items()]
    changed = [(words, intents) for words, intents in changed if intents != earlier]
    for place, intent in reversed([*enumerate(earlier)]):
        changed.append((f"without {_deed(intent, plan)}", [*earlier[:place], *earlier[place + 1 :]]))
    for place, intent in enumerate(earlier):
        winner, bid = max(intent.bids, key=lambda bid: bid[1], default=("", 0))
        if bid:
            words = f"when {winner} buys {_space_of(intent, plan)} in place of winning it at auction"
            purchase = Intent(winner, q.ROLL, intent.space, buys=True)
            changed.append((words, [*earlier[:place], purchase, *earlier[place + 1 :]]))
    games = [(words, (*intents, last)) for words, intents in changed]
    if last.move == q.ROLL:
        other = last._replace(exact=False, numbers=(0, 1) if last.is_double else (0, 0))
        games.insert(0, ("when the last roll reaches the same space with other dice", (*earlier, other)))
    return [(words, plan._replace(intents=intents)) for words, intents in games]


def _space_of(intent: Intent, plan: GamePlan) -> str:
    return "" if intent.space is None else plan.setting.board.spaces[intent.space].name


def _deed(intent: Intent, plan: GamePlan) -> str:
    space = _space_of(intent, plan)
    if intent.move == q.ROLL:
        deed = f"purchase of {space}" if intent.buys else f"{'double' if intent.is_double else 'roll'} to {space}"
    else:
        deed = {q.UPGRADE: f"upgrade of {space}", q.SELL: f"sale on {space}"}.get(intent.move, "")
    return f"{intent.player}'s earlier {deed if space else f'move {intent.move}'}"
