"""Mistakes in when the game ends, and in who wins it."""

from collections.abc import Callable

from hoarding.engine.dialects import mistake
from hoarding.engine.model import NO_LIMIT
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State


def _going_out_is_no_turn(book: Rulebook, usual: Callable[[State], None], state: State) -> None:
    state.turns -= not state.playing[state.current]
    usual(state)


def _seats_are_turns(book: Rulebook, usual: Callable[[State], None], state: State) -> None:
    state.turns += (book.next_player(state, state.current) - state.current - 1) % len(state.names)
    usual(state)


def _move_is_a_turn(book: Rulebook, usual: object, state: State, move: int) -> bool:
    state.turns += 1
    return not book.is_over(state)


def _limit(book: Rulebook, state: State, scale: int, extra: int) -> bool:
    return book.rules.turn_limit != NO_LIMIT and state.turns >= book.rules.turn_limit * scale + extra


_LIMIT = "The game ends once Turn Limit turns have been played. Each player's turn counts as one, also their last."
_LEFT = "The game ends when no more than Number of Players Left To End Game remain."
AS_IF = "The winners are picked as if net worth"
"""No net worth is printed, and another miscount may give the same winners."""
_WORTH = "Net worth is cash, plus the cost of each property, plus the cost of its upgrades."
_TIE = "Every remaining player with the highest net worth wins, and they are named in joining order."

MISTAKES = (
    mistake(
        "ending/one-turn-too-many",
        "The game goes on one turn past the limit",
        _LIMIT,
        is_out_of_turns=lambda book, usual, state: _limit(book, state, 1, 1),
    ),
    mistake(
        "ending/one-turn-too-few",
        "The game ends one turn before the limit",
        _LIMIT,
        is_out_of_turns=lambda book, usual, state: _limit(book, state, 1, -1),
    ),
    mistake(
        "ending/limit-counts-rounds",
        "The turn limit counts rounds, not turns",
        _LIMIT,
        is_out_of_turns=lambda book, usual, state: _limit(book, state, len(state.names), 0),
    ),
    mistake(
        "ending/limit-counts-moves",
        "Moves 2 and 3 count toward the turn limit, and can end the game",
        _LIMIT,
        goes_on_after=_move_is_a_turn,
    ),
    mistake(
        "ending/limit-ignored",
        "The game plays on past the turn limit",
        _LIMIT,
        is_out_of_turns=lambda book, usual, state: False,
    ),
    mistake(
        "ending/limit-zero-ignored",
        "A turn limit of 0 does not end the game at once",
        _LIMIT,
        is_out_of_turns=lambda book, usual, state: state.turns > 0 and usual(state),
    ),
    mistake(
        "ending/going-out-is-no-turn",
        "A turn in which the player goes out is not counted",
        _LIMIT,
        end_turn=_going_out_is_no_turn,
    ),
    mistake(
        "ending/skipped-turns-count",
        "Passing over a player who is out counts toward the turn limit",
        f"{_LIMIT} A player who is out has no more turns.",
        end_turn=_seats_are_turns,
    ),
    mistake(
        "ending/players-left-ignored",
        "Number of Players Left To End Game is ignored",
        _LEFT,
        too_few_left=lambda book, usual, remaining: remaining <= 1,
    ),
    mistake(
        "ending/one-player-too-few",
        "The game goes on until fewer players remain than the rules say",
        _LEFT,
        too_few_left=lambda book, usual, remaining: usual(remaining + 1),
    ),
    mistake(
        "ending/no-final-board",
        "The board is not shown at the end",
        "Show the board once more before the winners.",
        shows_final_board=lambda book, usual: False,
    ),
    mistake(
        "ending/worth-omits-upgrades",
        f"{AS_IF} left out upgrades, or counted too little for them",
        _WORTH,
        upgrades_worth=lambda book, usual, space, level: 0,
    ),
    mistake(
        "ending/worth-is-cash",
        f"{AS_IF} were only cash",
        _WORTH,
        worth=lambda book, usual, state, player: usual(state, player)._replace(properties=0, upgrades=0),
    ),
    mistake(
        "ending/worth-omits-properties",
        f"{AS_IF} left out the cost of properties",
        _WORTH,
        worth=lambda book, usual, state, player: usual(state, player)._replace(properties=0),
    ),
    mistake(
        "ending/worth-omits-cash",
        f"{AS_IF} left out cash",
        _WORTH,
        worth=lambda book, usual, state, player: usual(state, player)._replace(cash=0),
    ),
    mistake(
        "ending/worth-halves-upgrades",
        f"{AS_IF} counted upgrades below their cost",
        _WORTH,
        upgrades_worth=lambda book, usual, space, level: usual(space, level) // 2,
    ),
    mistake(
        "ending/worth-omits-hotels",
        f"{AS_IF} counted nothing for a hotel",
        _WORTH,
        upgrades_worth=lambda book, usual, space, level: 0 if book.is_hotel(level) else usual(space, level),
    ),
    mistake(
        "ending/worth-has-hotel-at-house-cost",
        f"{AS_IF} counted a hotel at the house cost",
        _WORTH,
        upgrades_worth=lambda book, usual, space, level: level * space.house_cost,
    ),
    mistake(
        "ending/first-of-a-tie",
        "In a tie, only the first winner is named",
        _TIE,
        winners=lambda book, usual, worths: usual(worths)[:1],
    ),
    mistake(
        "ending/last-of-a-tie",
        "In a tie, only the last winner is named",
        _TIE,
        winners=lambda book, usual, worths: usual(worths)[-1:],
    ),
    mistake(
        "ending/winners-in-reverse",
        "Tied winners are named in reverse",
        _TIE,
        winners=lambda book, usual, worths: usual(worths)[::-1],
    ),
    mistake(
        "ending/everyone-left-wins",
        "Every remaining player is named as a winner",
        _TIE,
        winners=lambda book, usual, worths: [worth.player for worth in worths],
    ),
    mistake(
        "ending/overtaken-leaders-win",
        "Players stay on the list of winners after a richer one is found",
        f"Empty the list whenever a higher net worth turns up. {_TIE}",
        winners=lambda book, usual, worths: [
            worth.player for index, worth in enumerate(worths) if worth.player in usual(worths[: index + 1])
        ],
    ),
    mistake(
        "ending/players-who-are-out-win",
        "Players who are out of the game can win it",
        _TIE,
        contenders=lambda book, usual, state: list(range(len(state.names))),
    ),
)
