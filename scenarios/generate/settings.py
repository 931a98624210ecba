"""Makes up the rules, board and players of a game."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from hoarding.engine.model import Board, FreeParking, Go, GoToJail, Jail, Pay, Property, Rules, Space
from hoarding.scenarios.generate.chance import Chance
from hoarding.scenarios.line_ends import DEFAULT, LineEnds
from hoarding.scenarios.model import WHOLE_GAME, Scenario

PLAYERS = ("Al", "Bea", "Cy", "Dee", "Eli", "Flo", "Gus", "Hana", "Ivo", "Jo", "Kofi", "Maximiliana")
PLACES = (
    *("Quay", "Dock", "Pier", "Wharf", "Old Mill", "Lighthouse", "Arcade", "Boatyard", "Chandlery", "Fish Market"),
    *("Net Loft", "Ropewalk", "St. Elmo's Steps", "Customs House", "Tide Lane", "The Long Harbour Wall"),
)
# How many properties each set has.
_SHAPES: tuple[tuple[int, ...], ...] = ((1,), (1, 1), (1, 1), (1, 1, 1), (2,), (2, 1), (2, 1), (2, 2), (3,), (3, 1))
_BUILDING_SHAPES: tuple[tuple[int, ...], ...] = (
    (1, 1),
    (1, 1, 1),
    (2, 1),
    (2, 1),
    (2, 1),
    (2, 2),
    (2, 2),
    (2, 1, 1),
    (3, 1),
)


class Given(NamedTuple):
    """`Given` is what the author has fixed, such as `--players 3`.

    The rest is made up, with the spaces of Update 2 only if `update2`.
    """

    rules: Rules | None = None
    board: Board | None = None
    players: int | None = None
    update2: bool = False
    dialect: str = "handout"
    line_ends: LineEnds = DEFAULT


class Style(Enum):
    """What a game is made for. Left to chance alone, few games would get as far as the last two."""

    MIXED = auto()
    BUILDING = auto()
    """Few players, who can afford to collect a set and build on it before they meet any rent."""
    CLOSE = auto()
    """Little money changes hands, so that at the turn limit any slip in net worth changes the winners."""


def make_setting(chance: Chance, given: Given, style: Style) -> Scenario:
    """A scenario without moves."""
    counts = (2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 7) if style is Style.MIXED else (2, 2, 2, 2, 2, 3)
    count = given.players or chance.pick(counts)
    if given.rules and not given.players:
        count = max(count, min(given.rules.players_left_to_end + 1, len(PLAYERS)))
    names = chance.shuffled(PLAYERS) if chance.percent(30) else list(PLAYERS)
    names += [f"Player{number + 1}" for number in range(len(names), count)]
    rules = given.rules or _make_rules(chance, count, style)
    board = given.board or _make_board(chance, given.update2, style)
    setting = Scenario("game", "A game", WHOLE_GAME, rules, board, tuple(names[:count]), ())
    return replace(setting, dialect=given.dialect, line_ends=given.line_ends)


def _make_rules(chance: Chance, players: int, style: Style) -> Rules:
    is_mixed = style is Style.MIXED
    return Rules(
        starting_cash=chance.pick((150, 400, 700, 1000, 1500, 2001, 70_000) if is_mixed else (1000, 1500, 3001, 5000)),
        players_left_to_end=chance.between(1, players) if is_mixed and chance.percent(30) else 1,
        set_multiplier=chance.pick((1, 2, 3, 5)),
        houses_before_hotel=chance.pick((0, 1, 1, 1, 2, 2, 2, 3, 4, 4, 5, 7)),
        build_evenly=chance.percent(50),
        free_parking_pot=chance.percent(60),
        auctions=chance.percent(60 if is_mixed else 15),
        go_multiplier=chance.pick((1, 1, 2, 3)),
        max_rerolls=chance.pick((0, 0, 1, 1, 2, 3, 4)),
    )


def _make_board(chance: Chance, update2: bool, style: Style) -> Board:
    shape = chance.pick(_BUILDING_SHAPES if style is Style.BUILDING else _SHAPES)
    if chance.percent(8):
        shape = (*shape, 3, 2, 4)
    names = chance.shuffled(PLACES)
    if chance.percent(6):
        names[:2] = f"{names[0]} A", f"{names[0]} B"
    spaces: list[Space] = []
    for set_id, size in enumerate(chance.shuffled(shape)):
        house = chance.pick((10, 25, 50, 50, 75, 100, 151))
        hotel = chance.pick((house, house + 31, 2 * house + 1, 3 * house, house // 2))
        for intraset_id in range(size):
            rent, extra = chance.between(1, 30), chance.pick((0, 0, 0, 7))
            rents = rent, rent + chance.between(5, 60), chance.between(100, 700)
            cost = 10 * chance.between(2, 25)
            spaces.append(Property(0, names.pop(0), set_id, intraset_id, cost, house + extra, hotel + extra, *rents))
    if update2:
        spaces += _update2_spaces(chance)
    if chance.percent(60):
        spaces = chance.shuffled(spaces)
    salary = 0 if style is Style.CLOSE else chance.pick((0, 0, 0, 1, 20, 75, 200))
    go = Go(0, chance.pick(("Start", "Go", "Town Gate")), salary)
    jail = next((number for number, space in enumerate(spaces, 1) if isinstance(space, Jail)), 0)
    return numbered([go, *(replace(space, jail=jail) if isinstance(space, GoToJail) else space for space in spaces)])


def _update2_spaces(chance: Chance) -> list[Space]:
    spaces: list[Space] = []
    if chance.percent(65):
        spaces.append(Pay(0, "Toll", chance.pick((15, 100, 350))))
    if chance.percent(65):
        spaces.append(FreeParking(0, "Park"))
    if chance.percent(65):
        spaces += [Jail(0, "Brig", chance.between(1, 3), chance.pick((20, 50, 300))), GoToJail(0, "Patrol", 0)]
    return spaces


def numbered(spaces: Sequence[Space]) -> Board:
    """Spaces, sets and the properties of a set all count from 0 without gaps: student programs index arrays by them."""
    board = Board(replace(space, number=number) for number, space in enumerate(spaces))
    placed = list(board.spaces)
    for set_id, members in enumerate(board.sets.values()):
        for intraset_id, space in enumerate(members):
            placed[space.number] = replace(space, set_id=set_id, intraset_id=intraset_id)
    return Board(placed)


def with_field(board: Board, number: int, field: str, value: object) -> Board:
    changed = replace(board.spaces[number], **{field: value})  # type: ignore[arg-type]
    return Board(changed if space.number == number else space for space in board.spaces)


def has_update2_spaces(board: Board) -> bool:
    return len(board.spaces) > 1 + len(board.properties)
