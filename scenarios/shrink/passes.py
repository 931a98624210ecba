"""The ways in which a plan may be made smaller. Each gives candidates, the boldest first; the shrinker picks."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from hoarding.engine import questions as q
from hoarding.engine.model import NO_LIMIT, Board, GoToJail, Jail, Property, Rules, Space
from hoarding.scenarios.board_loading import DEFAULT_AMOUNTS
from hoarding.scenarios.generate.settings import PLAYERS, numbered, with_field
from hoarding.scenarios.shrink.plans import GamePlan, Intent

Pass = Callable[[GamePlan], Iterable[GamePlan]]


def with_rules(plan: GamePlan, **changes: int) -> GamePlan:
    return plan._replace(setting=replace(plan.setting, rules=plan.setting.rules._replace(**changes)))  # type: ignore[arg-type]


def with_board(plan: GamePlan, board: Board) -> GamePlan:
    return plan._replace(setting=replace(plan.setting, board=board))


def _without(plan: GamePlan, indexes: Collection[int]) -> GamePlan:
    return plan._replace(intents=tuple(intent for index, intent in enumerate(plan.intents) if index not in indexes))


def _with_intent(plan: GamePlan, index: int, intent: Intent) -> GamePlan:
    return plan._replace(intents=(*plan.intents[:index], intent, *plan.intents[index + 1 :]))


def stop_sooner(plan: GamePlan) -> Iterator[GamePlan]:
    count = len(plan.intents)
    for length in sorted({*(count * eighth // 8 for eighth in range(8)), max(count - 2, 0), max(count - 1, 0)}):
        yield plan._replace(intents=plan.intents[:length])


def drop_moves(plan: GamePlan) -> Iterator[GamePlan]:
    count = len(plan.intents)
    for player in plan.setting.players:
        yield _without(plan, {index for index, intent in enumerate(plan.intents[:-1]) if intent.player == player})
    size = count // 2
    while size > 1:
        yield from (_without(plan, range(start, start + size)) for start in reversed(range(0, count, size)))
        size //= 2
    yield from (_without(plan, {index}) for index in reversed(range(count)))


def drop_pairs(plan: GamePlan) -> Iterator[GamePlan]:
    """Moves that only make sense together, as an upgrade and its sale do."""
    if len(plan.intents) <= 24:
        for (first, one), (second, other) in combinations(enumerate(plan.intents), 2):
            if second == first + 1 or (one.player == other.player and q.ROLL not in (one.move, other.move)):
                yield _without(plan, {first, second})


def fewer_sales(plan: GamePlan) -> Iterator[GamePlan]:
    """A player who starts with what a forced sale would raise is spared that sale, and ends up just the same."""
    setting = plan.setting
    for intent in plan.intents[-1:]:
        for place, number in enumerate(intent.sales):
            space = setting.board.spaces[number]
            assert isinstance(space, Property)
            fewer = intent._replace(sales=intent.sales[:place] + intent.sales[place + 1 :])
            spared = _with_intent(plan, len(plan.intents) - 1, fewer)
            for cost in (space.house_cost, space.hotel_cost):
                yield with_rules(spared, starting_cash=setting.rules.starting_cash + cost // 2)


def reorder_moves(plan: GamePlan) -> Iterator[GamePlan]:
    """A move may take the place of a roll that only passed the turn on."""
    intents = plan.intents
    for late in range(1, len(intents)):
        for early in range(max(late - 6, 0), late):
            if intents[early].player != intents[late].player:
                yield plan._replace(
                    intents=(*intents[:early], intents[late], *intents[early:late], *intents[late + 1 :])
                )


def aim_rolls(plan: GamePlan) -> Iterator[GamePlan]:
    aimed = tuple(intent._replace(exact=intent.exact and intent.space is None) for intent in plan.intents)
    yield plan._replace(
        intents=tuple(intent._replace(numbers=(0, 1)) if intent.numbers else intent for intent in aimed)
    )
    yield plan._replace(intents=aimed)


def simplify_moves(plan: GamePlan) -> Iterator[GamePlan]:
    for index, intent in enumerate(plan.intents):
        yield from (_with_intent(plan, index, simpler) for simpler in _simpler(intent) if simpler != intent)


def _simpler(intent: Intent) -> Iterator[Intent]:
    yield intent._replace(pays_bail=False)
    if intent.move != q.ROLL:
        return
    yield Intent(intent.player, q.ROLL, 0, intent.numbers, intent.exact)
    if intent.sales:
        yield Intent(intent.player, q.SELL, intent.sales[-1])
    if intent.bids:
        winner, high = max(intent.bids, key=lambda bid: bid[1])
        yield intent._replace(player=winner, buys=True, bids=())
        yield intent._replace(bids=())
        yield intent._replace(bids=((winner, high),))
        for size in (2, 1):
            for start in range(len(intent.bids)):
                yield intent._replace(bids=intent.bids[:start] + intent.bids[start + size :])
    yield intent._replace(numbers=(0, 1), exact=False)
    yield intent._replace(exact=False)
    yield intent._replace(numbers=tuple(number % 6 for number in intent.numbers))
    yield intent._replace(buys=False)


def drop_players(plan: GamePlan) -> Iterator[GamePlan]:
    """Two stay, since with one there is no game. What a player did may fall to another."""
    players = plan.setting.players
    for gone in reversed(players if len(players) > 2 else ()):
        others = tuple(player for player in players if player != gone)
        for heir in (gone, *others[:2]):
            yield _recast(plan, others, {gone: heir})


def reorder_players(plan: GamePlan) -> Iterator[GamePlan]:
    players = plan.setting.players
    for first in range(1, len(players)):
        yield _recast(plan, players[first:] + players[:first], {})
    yield _recast(plan, players[::-1], {})


def rename_players(plan: GamePlan) -> Iterator[GamePlan]:
    players = plan.setting.players
    if len(players) <= len(PLAYERS):
        yield _recast(plan, PLAYERS[: len(players)], dict(zip(players, PLAYERS, strict=False)))


def _recast(plan: GamePlan, players: tuple[str, ...], names: dict[str, str]) -> GamePlan:
    intents = (
        intent._replace(
            player=names.get(intent.player, intent.player),
            bids=tuple((names.get(bidder, bidder), bid) for bidder, bid in intent.bids),
        )
        for intent in plan.intents
    )
    return GamePlan(replace(plan.setting, players=players), tuple(intents))


def drop_spaces(plan: GamePlan) -> Iterator[GamePlan]:
    board = plan.setting.board
    singles = [{space.number} for space in reversed(board.spaces[1:])]
    unused = set(range(1, len(board.spaces))) - {intent.space for intent in plan.intents}
    sets = [{space.number for space in members} for members in board.sets.values() if len(members) > 1]
    for gone in (unused, *sets, *singles):
        kept = [space for space in board.spaces if space.number not in gone]
        jails = {space.number for space in kept if isinstance(space, Jail)}
        kept = [space for space in kept if not isinstance(space, GoToJail) or space.jail in jails]
        if 1 < len(kept) < len(board.spaces):
            yield on_spaces(plan, kept, None)
            # What happened on a property may as well happen on another.
            for heir in [space for space in kept if isinstance(space, Property)][: 2 if len(gone) == 1 else 0]:
                yield on_spaces(plan, kept, heir.number)


def on_spaces(plan: GamePlan, kept: list[Space], heir: int | None) -> GamePlan:
    numbers: dict[int | None, int] = {space.number: number for number, space in enumerate(kept)}
    spaces = [replace(space, jail=numbers[space.jail]) if isinstance(space, GoToJail) else space for space in kept]
    intents = [
        intent._replace(
            space=None if intent.space is None else numbers.get(intent.space, numbers.get(heir)),
            sales=tuple(numbers[sale] for sale in intent.sales if sale in numbers),
        )
        for intent in plan.intents
        if intent.space is None or intent.space in numbers or heir is not None
    ]
    return GamePlan(replace(plan.setting, board=numbered(spaces)), tuple(intents))


def split_sets(plan: GamePlan) -> Iterator[GamePlan]:
    """A set of one takes a single purchase."""
    board = plan.setting.board
    for space in board.properties:
        if len(board.sets[space.set_id]) > 1:
            apart = with_board(plan, numbered(with_field(board, space.number, "set_id", len(board.spaces)).spaces))
            rolls = [index for index, intent in enumerate(plan.intents) if intent.space == space.number]
            yield _without(apart, rolls)


def simplify_amounts(plan: GamePlan) -> Iterator[GamePlan]:
    """Amounts shrink toward their defaults, as rules do, so that what still stands out is what matters."""
    board = plan.setting.board
    odd = [
        (space.number, field)
        for field, plain in DEFAULT_AMOUNTS.items()
        for space in board.spaces
        if getattr(space, field, plain) != plain
    ]
    groups = [
        odd,
        *([cell for cell in odd if cell[1] == field] for field in DEFAULT_AMOUNTS),
        *([cell] for cell in odd),
    ]
    for group in filter(None, groups):
        plainer = board
        for number, field in group:
            plainer = with_field(plainer, number, field, DEFAULT_AMOUNTS[field])
        yield with_board(plan, plainer)
    for number, field in odd:
        for value in _rounder(getattr(board.spaces[number], field)):
            yield with_board(plan, with_field(board, number, field, value))


def _rounder(value: int) -> list[int]:
    unit = 10 ** (len(str(value)) - 1)
    return [value // unit * unit, (value // unit + 1) * unit] if value % unit else []


def simplify_rules(plan: GamePlan) -> Iterator[GamePlan]:
    rules = plan.setting.rules
    for field, value, default in zip(Rules._fields, rules, Rules(), strict=True):
        if value != default:
            yield with_rules(plan, **{field: default})
    yield from (with_rules(plan, starting_cash=cash) for cash in _rounder(rules.starting_cash))
    if rules.auctions:  # the winner may as well have bought it
        yield with_rules(plan._replace(intents=tuple(map(_as_purchase, plan.intents))), auctions=False)


def _as_purchase(intent: Intent) -> Intent:
    winner, high = max(intent.bids, key=lambda bid: bid[1], default=("", 0))
    return intent._replace(player=winner, buys=True, bids=()) if high else intent._replace(bids=())


def lower_limits(plan: GamePlan) -> Iterator[GamePlan]:
    """A limit and the moves that lead up to it can only go down together."""
    rules = plan.setting.rules
    for houses in range(min(rules.houses_before_hotel, 8)):
        fewer = with_rules(plan, houses_before_hotel=houses)
        for count in range(rules.houses_before_hotel - houses, 0, -1)[:3]:
            yield _without(fewer, _first_upgrades(plan, count))
    if rules.max_rerolls:
        fewer = with_rules(plan, max_rerolls=rules.max_rerolls - 1)
        yield from (_without(fewer, {index}) for index, intent in enumerate(plan.intents) if intent.is_double)
    if rules.players_left_to_end > 1:
        yield from drop_players(with_rules(plan, players_left_to_end=rules.players_left_to_end - 1))
    if rules.turn_limit != NO_LIMIT:
        yield from (with_rules(plan, turn_limit=limit) for limit in range(min(rules.turn_limit, 12)))


def _first_upgrades(plan: GamePlan, count: int) -> set[int]:
    seen: Counter[int] = Counter()
    indexes = set()
    for index, intent in enumerate(plan.intents):
        if intent.move == q.UPGRADE and intent.space is not None:
            seen[intent.space] += 1
            if seen[intent.space] <= count:
                indexes.add(index)
    return indexes
