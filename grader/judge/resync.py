"""After a difference, takes the game up from the board that the program showed, to judge later steps fairly."""

from collections.abc import Callable, Sequence

from hoarding.engine import events as e
from hoarding.engine.model import Jail, Property
from hoarding.engine.rulebook import UNOWNED, Rulebook
from hoarding.engine.state import NOBODY, Row, State
from hoarding.grader.judge.compare import align_rows
from hoarding.grader.judge.parse.messages import ParsedMessage

MASKS = ("upgrades", "owner", "cash", "position")


def adopt(
    book: Rulebook,
    before: State | None,
    expected: State,
    said: Sequence[ParsedMessage],
    masks: frozenset[str],
    went_out: bool,
) -> State:
    """The program's state at the menu that ends `said`. What it does not show stays as the engine `expected` it."""
    state = expected.copy()
    boards = [message.facts["rows"] for message in said if message.kind is e.BoardShown]
    if boards:
        # Where the rules put a player out and the program never got that far, its board says whether they play on.
        if before and not went_out and all(message.kind not in e.GOING_OUT for message in said):
            shown = {name for row in boards[-1] for name, _ in row.players}
            state.playing[before.current] |= state.names[before.current] in shown
        take_board(book, state, boards[-1], masks)
    rolls = sum(message.kind is e.Rolled and message.firm for message in said)
    if before and rolls and expected.drawn == before.drawn:
        state.drawn += 2 * rolls
    name = said[-1].facts.get("player")
    if name in state.names and name != state.names[state.current]:
        state.current = state.names.index(name)
    if before:
        goes_on = state.current == before.current
        if goes_on != (expected.turns == before.turns):
            state.turns = before.turns + (not goes_on)
            state.doubles = before.doubles + (state.drawn > before.drawn) if goes_on else 0
    state.playing[state.current] = True
    for message in said:
        if message.kind is e.InJail and isinstance(turns := message.facts.get("turns"), int):
            state.sentence[state.current] = turns - 1
    _free_those_outside_jail(book, state)
    return state


def _free_those_outside_jail(book: Rulebook, state: State) -> None:
    for player, position in enumerate(state.position):
        if not isinstance(book.board.spaces[position], Jail):
            state.sentence[player] = None


def level_of(book: Rulebook, marks: str | None) -> int | None:
    """None for marks that no property can have, such as hhhhH."""
    levels = range(max(book.rules.houses_before_hotel + 2, len(marks or "") + 1))
    return next((level for level in levels if book.upgrade_marks(level) == marks), None)


def take_board(
    book: Rulebook, state: State, rows: Sequence[Row], masks: frozenset[str], has_gone: Callable[[str], bool] = bool
) -> None:
    """Puts into the state all that the rows show, as far as it makes sense. A player left out may not have gone."""
    wanted = book.rows(state)
    aligned = align_rows(wanted, rows)
    shown = [(name, number, cash) for number, row in enumerate(aligned) if row for name, cash in row.players]
    for space, row, usual in zip(book.board.spaces, aligned, wanted, strict=True):
        if row is None or not isinstance(space, Property):
            continue
        if "owner" not in masks and row.owner != usual.owner and row.owner in (UNOWNED, *state.names):
            state.owner[space.number] = NOBODY if row.owner == UNOWNED else state.names.index(row.owner)
        if "upgrades" not in masks and row.upgrades != usual.upgrades:
            level = level_of(book, row.upgrades)
            state.level[space.number] = state.level[space.number] if level is None else level
    for player, name in enumerate(state.names):
        places = [place for place in shown if place[0] == name]
        places = [place for place in places if place[1] == state.position[player]][:1] or places  # if shown twice
        if state.names.count(name) > 1 or len(places) > 1:
            continue
        if places and "cash" not in masks and isinstance(places[0][2], int | float):
            state.cash[player] = int(places[0][2])
        if "position" in masks:
            continue
        if places:
            state.position[player] = places[0][1]
        elif aligned[state.position[player]] and any(name == other for row in wanted for other, _ in row.players):
            state.playing[player] = not has_gone(name)
    _free_those_outside_jail(book, state)
