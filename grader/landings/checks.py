"""What the 50 points are given for."""

from fractions import Fraction

from hoarding.grader.assignment import Check, Scheme

_TITLES = {
    "table/counts": "Prints the landings on each of the 40 squares",
    "table/labels": "Labels the squares",
    "functions/turn": "Uses Turn(PlayerNumber, LandCount, InJail)",
    "functions/roll-dice": "Turn calls a RollDice that returns a value",
    "movement/dice": "Rolls two dice of 1 to 6",
    "movement/squares": "Numbers the squares from Go, as 1",
    "movement/rounds": "Plays 100 rounds of 4 players",
    "doubles/reroll": "A double earns another roll",
    "doubles/third": "A third double goes to jail without landing",
    "jail/go-to-jail": "Go to Jail ends the turn in jail",
    "jail/square-31": "Go to Jail counts on square 31",
    "jail/not-a-landing": "Jail never counts on square 11",
    "jail/leaving": "A double, or the third try, frees a player",
    "counts/close": "Nothing else disturbs the counts",
    "counts/near": "Nothing else disturbs the counts enough to show in one table",
    "ending/exits": "Runs to its end",
}
_WEIGHTS = {"table": 6, "functions": 8, "movement": 9, "doubles": 6, "jail": 12, "counts": 6, "ending": 3}

CHECKS = tuple(Check(id, id.partition("/")[0], title) for id, title in _TITLES.items())
RULE_CHECKS = tuple(check.id for check in CHECKS if check.topic in ("movement", "doubles", "jail", "counts"))
SCHEME = Scheme(
    points=Fraction(50),
    weights={topic: Fraction(weight) for topic, weight in _WEIGHTS.items()},
    late_per_day=Fraction(5),
    defaults_out_of=Fraction(50),
)
