"""The readings of the handout that are all correct, and the mistakes that have a name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from hoarding.engine.landings.chain import expected_counts
from hoarding.engine.landings.dice import Dice
from hoarding.engine.landings.rules import LandingsRules

Override = Mapping[str, Any]
"""New values for some fields of `LandingsRules`."""

MAIN_READINGS = tuple(
    LandingsRules(freed_rolls_again=again, third_try_moves=moves) for moves in (True, False) for again in (False, True)
)
FREE_THIRD_TRY = LandingsRules(third_try_is_free=True)
READINGS = (
    *MAIN_READINGS,
    FREE_THIRD_TRY,
    LandingsRules(freed_rolls_again=True, freeing_double_counts=False),
    LandingsRules(freed_rolls_again=True, freeing_double_counts=False, third_try_moves=False),
    LandingsRules(freed_rolls_again=True, freeing_double_counts=False, third_try_is_free=True),
    LandingsRules(third_try_moves=False, third_try_rolls_afresh=True),
    LandingsRules(third_try_moves=False, third_try_rolls_afresh=True, freed_rolls_again=True),
)


@dataclass(frozen=True, eq=False)
class LandingsMistake:
    """A landings mistake, such as `jail-counted`, has the check that it costs and each form in which it is made."""

    id: str
    check: str
    title: str
    rule: str
    forms: tuple[Override, ...]
    rare: bool = False
    """Statistics need more evidence before they name it."""


WRONG_LENGTH = LandingsMistake(
    "wrong-rounds-or-players",
    "movement/rounds",
    "The number of rounds or players is wrong",
    "The game has 100 rounds, and each of 4 players takes one turn in every round. Check the bounds of both loops.",
    tuple({"rounds": r, "players": p} for r, p in ((99, 4), (101, 4), (100, 3), (100, 5))),
)
OFF_BY_ONE = LandingsMistake(
    "squares-off-by-one",
    "movement/squares",
    "The squares are off by one",
    "Go is square 1, jail is 11, Go to Jail is 31 and the last is 40. Check where an index becomes a square's number, "
    "and where the board wraps.",
    (
        {"table_shift": -1},
        {"table_shift": 1},
        {"table_shift": -1, "blank_square": 40},
        {"table_shift": 1, "blank_square": 1},
        {"blank_square": 40},
        {"start": 2},
        {"start": 40},
        {"jail": 12, "go_to_jail": 32},
        {"jail": 10, "go_to_jail": 30},
        {"jail": 12, "go_to_jail": 32, "start": 2},
        {"jail": 10, "go_to_jail": 30, "start": 40},
        {"jail": 12},
        {"jail": 10},
        {"go_to_jail": 32},
        {"go_to_jail": 30},
        {"lap": 39},
        {"lap": 41},
    ),
)
THIRD_DOUBLE_COUNTED = LandingsMistake(
    "third-double-counted",
    "doubles/third",
    "The third double's square is counted",
    "A third double sends the player straight to jail: they land nowhere on that roll.",
    ({"last_double_lands": True},),
)
MISTAKES = (
    LandingsMistake(
        "jail-counted",
        "jail/not-a-landing",
        "Going to jail is counted as landing on square 11",
        "Only a player who is just visiting lands on 11. Being sent to jail, or staying there, counts nowhere.",
        (
            {"jail_counts_when_sent": True, "jail_counts_after_doubles": True},
            {"jail_counts_when_sent": True},
            {"jail_counts_after_doubles": True},
            {"jail_counts_when_sent": True, "jail_counts_after_doubles": True, "jail_counts_failed_tries": True},
        ),
    ),
    LandingsMistake(
        "failed-try-counted",
        "jail/not-a-landing",
        "A failed try to leave jail is counted as landing on square 11",
        "A player who stays in jail does not move, and so lands nowhere.",
        ({"jail_counts_failed_tries": True},),
    ),
    LandingsMistake(
        "31-not-counted",
        "jail/square-31",
        "Landing on Go to Jail is not counted on square 31",
        "Count the landing on square 31 first, and then move the player to jail.",
        ({"go_to_jail_counts": False},),
    ),
    LandingsMistake(
        "go-to-jail-ignored",
        "jail/go-to-jail",
        "Go to Jail is ignored",
        "A player who lands on square 31 goes straight to jail, on square 11, and their turn ends.",
        ({"go_to_jail": None},),
    ),
    LandingsMistake(
        "turn-goes-on-in-jail",
        "jail/go-to-jail",
        "The turn goes on after Go to Jail",
        "Landing on square 31 ends the turn at once, even after a double.",
        ({"go_to_jail_ends_turn": False},),
        rare=True,
    ),
    LandingsMistake(
        "leaves-jail-at-once",
        "jail/leaving",
        "Players leave jail at once, without a double",
        "A player stays in jail until they roll a double, or until their third try.",
        ({"tries": 0}, {"tries": 1, "third_try_moves": True, "third_try_rolls_afresh": False}),
    ),
    LandingsMistake(
        "leaves-jail-only-on-double",
        "jail/leaving",
        "Players leave jail only on a double, never on the third try",
        "The third try frees a player whatever they roll.",
        ({"tries": None},),
    ),
    LandingsMistake(
        "leaves-jail-on-wrong-try",
        "jail/leaving",
        "Players are let out of jail a try too early or too late",
        "It is the third try that frees a player whatever they roll.",
        ({"tries": 2}, {"tries": 4}),
        rare=True,
    ),
    LandingsMistake(
        "no-reroll",
        "doubles/reroll",
        "Doubles earn no reroll",
        "After a first or second double, the same player rolls again in the same turn.",
        ({"doubles_roll_again": False, "freed_rolls_again": False}, {"doubles_roll_again": False}),
    ),
    LandingsMistake(
        "no-jail-on-third-double",
        "doubles/third",
        "The third double does not send the player to jail",
        "A third double in one turn ends the turn in jail.",
        (
            {"doubles_limit": None},
            {"last_double_jails": False, "last_double_lands": True},
            {"last_double_jails": False},
        ),
    ),
    THIRD_DOUBLE_COUNTED,
    LandingsMistake(
        "jail-on-wrong-double",
        "doubles/third",
        "Players go to jail a double too early or too late",
        "It is the third double in one turn that sends a player to jail.",
        ({"doubles_limit": 2}, {"doubles_limit": 4}),
        rare=True,
    ),
    LandingsMistake(
        "one-roll-for-two-dice",
        "movement/dice",
        "One roll of 2 to 12 stands in for two dice",
        "Roll two dice of 1 to 6 and add them: a 7 is six times as likely as a 2, and a double is two equal dice.",
        (
            {"dice": Dice((11,), lambda draw: (draw + 2, False))},
            {"dice": Dice((11,), lambda draw: (draw + 2, draw % 2 == 0))},
            {"dice": Dice((11,), lambda draw: (draw + 2, draw in (0, 10)))},
            {"dice": Dice((11, 6), lambda draw, other: (draw + 2, other == 0))},
            {"dice": Dice((11, 6), lambda draw, other: (draw + 2, draw % 2 == 0 and other < 2))},
        ),
    ),
    LandingsMistake(
        "dice-0-to-5",
        "movement/dice",
        "The dice show 0 to 5, not 1 to 6",
        "A remainder after dividing by 6 runs from 0 to 5: add 1 to each die.",
        ({"dice": Dice((6, 6), lambda first, second: (first + second, first == second))},),
    ),
    LandingsMistake(
        "start-counted",
        "movement/squares",
        "Starting on Go is counted as a landing",
        "Every count starts at 0: a player lands on a square only by a roll.",
        ({"start_counts": True},),
    ),
    OFF_BY_ONE,
    WRONG_LENGTH,
)


@dataclass(frozen=True)
class Model:
    """A model is a hypothesis about a simulator: a reading of the handout, with mistakes such as `no-reroll`."""

    reading: LandingsRules
    made: tuple[tuple[LandingsMistake, Override], ...] = ()

    def __hash__(self) -> int:
        return hash((self.reading, *((mistake, *form.items()) for mistake, form in self.made)))

    @property
    def mistakes(self) -> frozenset[LandingsMistake]:
        return frozenset(mistake for mistake, _ in self.made)

    @cached_property
    def rules(self) -> LandingsRules:
        return replace(self.reading, **{field: value for _, form in self.made for field, value in form.items()})

    def with_one_more(self, landings: float | None = None) -> Iterator["Model"]:
        """Each model with one more mistake. A table's mean total, if given, suggests further lengths of game."""
        taken = {field for _, form in self.made for field in form}
        for mistake in MISTAKES:
            if mistake in self.mistakes:
                continue
            forms = list(mistake.forms)
            if mistake is WRONG_LENGTH and landings:
                forms += self._lengths(landings)
            yield from (Model(self.reading, (*self.made, (mistake, form))) for form in forms if not taken & {*form})

    def _lengths(self, landings: float) -> list[Override]:
        turns = 400 * landings / sum(expected_counts(self.rules))
        lengths = [(100, round(turns / 100)), (4, round(turns / 4))]
        lengths += [(round(turns / players) + miss, players) for players in (4, 1, 2, 3) for miss in (0, -1, 1)]
        return [
            {"rounds": rounds, "players": players}
            for rounds, players in dict.fromkeys(lengths)
            if rounds > 0 and 0 < players <= 100 and rounds * players != 400 and turns < 1e7
        ]


def describe(reading: LandingsRules) -> str:
    again = "earns another roll" if reading.freed_rolls_again else "earns no other roll"
    if reading.third_try_is_free:
        third = "is an ordinary turn"
    elif reading.third_try_rolls_afresh:
        third = "without a double is followed by a fresh roll"
    else:
        third = f"without a double {'moves' if reading.third_try_moves else 'does not move'} the player"
    return f"the double that frees a player {again}, and a third try {third}"
