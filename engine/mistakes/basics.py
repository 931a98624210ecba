"""Mistakes in setting up, the display, moving, buying and doubles."""

from collections.abc import Callable
from dataclasses import replace

from hoarding.engine.dialects import mistake
from hoarding.engine.model import Board, Property
from hoarding.engine.rulebook import UNOWNED, Rulebook
from hoarding.engine.state import NOBODY, State


def _with_salary(board: Board, salary: int) -> Board:
    return Board([replace(board.spaces[0], salary=salary), *board.spaces[1:]])  # type: ignore[call-arg]


def _one_die_twice(book: Rulebook, usual: object, state: State, dice: Callable[[int], int]) -> tuple[int, int]:
    state.drawn += 1
    return (book.face(dice(state.drawn - 1)),) * 2


def _buy_for_nothing(book: Rulebook, usual: object, state: State, player: int, space: Property) -> None:
    state.owner[space.number] = player


def _count_carries_over(book: Rulebook, usual: Callable[[State], None], state: State) -> None:
    doubles = state.doubles
    usual(state)
    state.doubles = doubles


def _reroll_is_a_turn(book: Rulebook, usual: Callable[[State, bool], bool], state: State, double: bool) -> bool:
    again = usual(state, double)
    state.turns += again
    return again


def _reroll_is_a_turn_that_may_be_last(
    book: Rulebook, usual: Callable[[State, bool], bool], state: State, double: bool
) -> bool:
    return _reroll_is_a_turn(book, usual, state, double) and not book.is_out_of_turns(state)


def _rerolls_without_doubles(book: Rulebook, usual: Callable[[State, bool], bool], state: State, double: bool) -> bool:
    if state.doubles and not double:
        state.doubles += 1
    return usual(state, state.doubles > 0)


def _move_resets_count(book: Rulebook, usual: Callable[[State, int], bool], state: State, move: int) -> bool:
    state.doubles = 0
    return usual(state, move)


_SALARY = "A player collects the salary each time that they pass or reach Go."
_GO_BONUS = "A player who lands on Go gets the salary times Salary Multiplier For Landing On Go, in all."
_REROLLS = "A double earns another roll while the doubles of this turn number at most Max Doubles ReRolls."
_MARKS = "Show one h for each house, and a single H for a hotel."

MISTAKES = (
    mistake(
        "setup/starting-cash-ignored",
        "Everyone starts with $1500, whatever the rules say",
        "Take the starting cash from the rules file.",
        read_rules=lambda book, usual, rules: usual(rules)._replace(starting_cash=1500),
    ),
    mistake(
        "setup/players-counted-from-zero",
        "Players are numbered from 0 when their names are asked",
        "The first name is asked for player 1.",
        player_number=lambda book, usual, player: player,
    ),
    mistake(
        "setup/last-player-starts",
        "The last player to join moves first",
        "Players go in the order in which they joined.",
        opening_state=lambda book, usual, names: replace(usual(names), current=len(names) - 1),
    ),
    mistake(
        "setup/players-in-name-order",
        "Players are kept in the order of their names",
        "Players go in the order in which they joined. A std::map sorts its keys; a std::vector keeps the order.",
        opening_state=lambda book, usual, names: usual(sorted(names)),
    ),
    mistake(
        "display/marks-swapped",
        "Houses are shown as H, and hotels as h",
        _MARKS,
        upgrade_marks=lambda book, usual, level: usual(level).swapcase(),
    ),
    mistake(
        "display/hotel-shown-as-houses",
        "A hotel is shown as one more house",
        _MARKS,
        upgrade_marks=lambda book, usual, level: "h" * level,
    ),
    mistake(
        "display/houses-shown-as-capitals",
        "Houses are shown as H, not h",
        _MARKS,
        upgrade_marks=lambda book, usual, level: usual(level).upper(),
    ),
    mistake(
        "display/hotel-shown-as-h",
        "A hotel is shown as h, not H",
        _MARKS,
        upgrade_marks=lambda book, usual, level: usual(level).lower(),
    ),
    mistake(
        "display/houses-stay-beside-hotel",
        "A hotel is shown together with the houses that it replaced",
        _MARKS,
        upgrade_marks=lambda book, usual, level: "h" * (level - 1) + "H" if book.is_hotel(level) else usual(level),
    ),
    mistake(
        "display/one-h-for-any-houses",
        "Any number of houses is shown as a single h",
        _MARKS,
        upgrade_marks=lambda book, usual, level: usual(level)[:1],
    ),
    mistake(
        "display/upgrades-not-shown",
        "The Upgrades column is always empty",
        _MARKS,
        upgrade_marks=lambda book, usual, level: "",
    ),
    mistake(
        "display/owners-not-shown",
        "The Owner column always says None",
        "Show the name of each property's owner.",
        rows=lambda book, usual, state: tuple(row._replace(owner=UNOWNED) for row in usual(state)),
    ),
    mistake(
        "display/spaces-counted-from-one",
        "The board numbers its spaces from 1",
        "Go is space 0.",
        rows=lambda book, usual, state: tuple(row._replace(number=row.number + 1) for row in usual(state)),
    ),
    mistake(
        "display/players-out-still-shown",
        "Players who are out still appear on the board",
        "Show only the players who are still in the game.",
        shown_players=lambda book, usual, state: list(range(len(state.names))),
    ),
    mistake(
        "display/players-shown-by-cash",
        "The board shows the players who have cash, not those who are in the game",
        "A player with $0 is still in the game, and one who has left is not, whatever cash they had.",
        shown_players=lambda book, usual, state: [player for player, cash in enumerate(state.cash) if cash > 0],
    ),
    mistake(
        "display/players-in-reverse",
        "Players on one space are listed in reverse",
        "List them in the order in which they joined.",
        shown_players=lambda book, usual, state: usual(state)[::-1],
    ),
    mistake(
        "display/one-player-a-space",
        "Only the first player on a space is shown",
        "Show everyone who stands there, with commas between them.",
        rows=lambda book, usual, state: tuple(row._replace(players=row.players[:1]) for row in usual(state)),
    ),
    mistake(
        "movement/dice-from-zero",
        "Dice show 0 to 5",
        "A die shows 1 + n % 6, where n is the next number of the random file.",
        face=lambda book, usual, number: number % 6,
    ),
    mistake(
        "movement/dice-not-reduced",
        "Random numbers above 5 give dice above 6",
        "A die shows 1 + n % 6, where n is the next number of the random file.",
        face=lambda book, usual, number: 1 + number,
    ),
    mistake(
        "movement/one-number-a-roll",
        "A roll takes one random number, and uses it for both dice",
        "Each die takes its own number from the random file.",
        roll=_one_die_twice,
    ),
    mistake(
        "movement/one-too-far",
        "Players move one space further than they rolled",
        "A player moves as many spaces as the two dice add up to.",
        advance=lambda book, usual, position, total: usual(position, total + 1),
    ),
    mistake(
        "movement/one-too-short",
        "Players move one space less than they rolled",
        "A player moves as many spaces as the two dice add up to.",
        advance=lambda book, usual, position, total: usual(position, total - 1),
    ),
    mistake(
        "movement/no-salary",
        "No salary is paid",
        _SALARY,
        salary=lambda book, usual, laps, on_go: 0,
    ),
    mistake(
        "movement/salary-only-on-landing",
        "The salary is paid for landing on Go, but not for passing it",
        _SALARY,
        salary=lambda book, usual, laps, on_go: usual(min(laps, 1), True) if on_go else 0,
    ),
    mistake(
        "movement/no-salary-on-landing",
        "Landing exactly on Go pays no salary",
        _SALARY,
        salary=lambda book, usual, laps, on_go: usual(laps - on_go, False),
    ),
    mistake(
        "movement/one-salary-a-roll",
        "A roll that laps the board several times pays only one salary",
        _SALARY,
        salary=lambda book, usual, laps, on_go: usual(min(laps, 1), on_go),
    ),
    mistake(
        "movement/one-salary-too-few",
        "A roll that passes Go several times pays one salary too few",
        _SALARY,
        salary=lambda book, usual, laps, on_go: usual(laps - (laps > 1 and not on_go), on_go),
    ),
    mistake(
        "movement/go-follows-set-multiplier",
        "Landing on Go goes by Property Set Multiplier, not by Salary Multiplier For Landing On Go",
        "Check how the two are read from the rules file, and which one is used.",
        borrows="set_multiplier",
        read_rules=lambda book, usual, rules: usual(rules)._replace(go_multiplier=rules.set_multiplier),
    ),
    mistake(
        "movement/salary-comes-late",
        "The salary is paid only after the space has acted",
        "The salary comes first, so it can pay for the property or the rent on which the roll ends.",
        pays_salary_first=lambda book, usual: False,
    ),
    mistake(
        "movement/salary-ignored",
        "The salary is always $200, whatever the board says",
        "Take the salary from the Go row of the board file.",
        read_board=lambda book, usual, board: _with_salary(usual(board), 200),
    ),
    mistake(
        "movement/go-multiplier-ignored",
        "The multiplier for landing on Go is ignored",
        _GO_BONUS,
        salary=lambda book, usual, laps, on_go: usual(laps, False),
    ),
    mistake(
        "movement/go-multiplier-on-top",
        "Landing on Go pays the multiplied salary on top of the plain one",
        _GO_BONUS,
        salary=lambda book, usual, laps, on_go: usual(laps + on_go, on_go),
    ),
    mistake(
        "movement/go-multiplier-on-every-lap",
        "A roll that ends on Go multiplies the salary of every lap",
        "Only the landing is multiplied. Each earlier lap pays the plain salary.",
        salary=lambda book, usual, laps, on_go: usual(laps, False) * (book.rules.go_multiplier if on_go else 1),
    ),
    mistake(
        "movement/go-multiplier-on-passing",
        "The multiplier for landing on Go is also paid for passing it",
        "Passing Go pays the plain salary.",
        salary=lambda book, usual, laps, on_go: usual(laps, False) * book.rules.go_multiplier,
    ),
    mistake(
        "buying/not-implemented",
        "Buying is not implemented: nothing happens on an unowned property",
        "An unowned property is offered when cash >= cost. Otherwise, say that the player can't afford it.",
        missing=True,
        acts_on=lambda book, usual, player, owner: owner != NOBODY and usual(player, owner),
    ),
    mistake(
        "buying/needs-more-than-cost",
        "A player with exactly the cost can't buy",
        "A property is offered when cash >= cost.",
        can_buy=lambda book, usual, cash, space: cash > space.cost,
    ),
    mistake(
        "buying/offered-without-the-money",
        "A property is offered to a player who can't afford it",
        "When cash < cost, say that they don't have enough money, and don't ask.",
        can_buy=lambda book, usual, cash, space: True,
    ),
    mistake(
        "buying/not-charged",
        "Buying a property costs nothing",
        "Take the property's cost from the buyer's cash.",
        buy=_buy_for_nothing,
    ),
    mistake(
        "buying/offer-quotes-house-rent",
        "The offer quotes the rent with a house",
        "The offer quotes the base rent.",
        quoted_rent=lambda book, usual, space: space.house_rent,
    ),
    mistake(
        "doubles/not-implemented",
        "Rolling again on doubles is not implemented, or its setting is misread",
        f"{_REROLLS} That setting is the last line of the rules file, which may have no line end.",
        missing=True,
        rolls_again=lambda book, usual, state, double: False,
    ),
    mistake(
        "doubles/one-too-many",
        "Doubles earn one more reroll than the rules allow",
        _REROLLS,
        read_rules=lambda book, usual, rules: usual(rules)._replace(max_rerolls=rules.max_rerolls + 1),
    ),
    mistake(
        "doubles/one-too-many-when-on",
        "Any Max Doubles ReRolls above 0 allows one reroll too many",
        _REROLLS,
        rolls_again=lambda book, usual, state, double: (
            usual(state, double) or (double and 0 < book.rules.max_rerolls == state.doubles - 1)
        ),
    ),
    mistake(
        "doubles/one-too-few",
        "Doubles earn one reroll less than the rules allow",
        _REROLLS,
        rolls_again=lambda book, usual, state, double: double and state.doubles < book.rules.max_rerolls,
    ),
    mistake(
        "doubles/no-limit",
        "Doubles always earn a reroll: Max Doubles ReRolls is ignored",
        _REROLLS,
        rolls_again=lambda book, usual, state, double: double,
    ),
    mistake(
        "doubles/no-limit-when-on",
        "Any Max Doubles ReRolls above 0 allows rerolls without end",
        _REROLLS,
        rolls_again=lambda book, usual, state, double: double and book.rules.max_rerolls > 0,
    ),
    mistake(
        "doubles/at-most-one",
        "There is never more than one reroll in a turn",
        _REROLLS,
        rolls_again=lambda book, usual, state, double: state.doubles <= 1 and usual(state, double),
    ),
    mistake(
        "doubles/count-carries-over",
        "The count of doubles carries over to the next turn",
        "Start each turn's count of doubles at 0.",
        end_turn=_count_carries_over,
    ),
    mistake(
        "doubles/count-reset-by-upgrading",
        "Move 2 starts the count of doubles again",
        "The limit holds for the whole turn, whatever is done between its rolls.",
        goes_on_after=_move_resets_count,
    ),
    mistake(
        "doubles/reroll-counts-as-turn",
        "A reroll counts toward the turn limit",
        "A turn counts once, however many rolls it holds.",
        rolls_again=_reroll_is_a_turn_that_may_be_last,
    ),
    mistake(
        "doubles/rerolls-counted-after-turn",
        "Each roll of a turn counts toward the turn limit",
        "A turn counts once, however many rolls it holds.",
        rolls_again=_reroll_is_a_turn,
    ),
    mistake(
        "doubles/even-total",
        "Any even total counts as a double",
        "A double is two dice with the same value.",
        is_double=lambda book, usual, first, second: (first + second) % 2 == 0,
    ),
    mistake(
        "doubles/rerolls-go-on-without-doubles",
        "After one double, the player rolls again whatever comes next",
        "The turn ends at the first roll that is not a double.",
        rolls_again=_rerolls_without_doubles,
    ),
)
