"""The game as a Markov chain: exact expected counts, long-run shares and covariances.

A state is where one player stands between turns. The steps are found by trying every roll on the simulator, so the
rules are written once. Players never affect each other, so their means and covariances add.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress
from operator import add, mul

from hoarding.engine.landings.game import LandingsGame, Player, as_table
from hoarding.engine.landings.rules import SQUARES, LandingsRules

Vector = list[float]
Matrix = list[Vector]
_State = tuple[int, int, int]  # a Player's fields
_Step = tuple[float, tuple[int, ...], _State, bool]  # chance, indexes landed on, next state, whether the turn goes on

_SETTLED = 1e-15
# Only rules with no limit on doubles have turns this unlikely.
_NEGLIGIBLE = 1e-8


def dot(left: Sequence[float], right: Sequence[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total


@lru_cache(maxsize=4096)
def expected_counts(rules: LandingsRules) -> Vector:
    """The mean of each square's count, with every player starting on Go."""
    landings = _chain(_one_player(rules)).landings(rules.rounds)
    return as_table(rules, [rules.players * mean for mean in landings])


def long_run_shares(rules: LandingsRules) -> Vector:
    """Each square's share of all landings in an endless game."""
    chain = _chain(_one_player(rules))
    rates = [dot(chain.settled(), column) for column in chain.landed]
    return [rate / sum(rates) for rate in rates]


@lru_cache(maxsize=32)
def covariance(rules: LandingsRules) -> Matrix:
    """The covariance of every two squares' landings. It needs a limit on doubles, and time in step with the rounds."""
    chain = _chain(_one_player(rules))
    means = chain.landings(rules.rounds)
    products = chain.products(rules.rounds)
    return [[rules.players * (products[i][j] - means[i] * means[j]) for j in range(SQUARES)] for i in range(SQUARES)]


def _one_player(rules: LandingsRules) -> LandingsRules:
    """The rules without what the chain does not depend on, so that more of them share one."""
    return replace(rules, rounds=1, players=1, start_counts=False, table_shift=0, blank_square=None)


class _Chain:
    """`arrivals[t][s]` is the chance that a turn from state s ends in t; `landed[i][s]` its mean landings on i."""

    def __init__(self, rules: LandingsRules) -> None:
        self._game = LandingsGame(rules, iter(()))
        outcomes = rules.dice.outcomes()
        self._rolls = {roll: ways / len(outcomes) for roll, ways in Counter(outcomes).items()}
        self._steps: dict[_State, list[_Step]] = {}
        self.states: list[_State] = [(rules.start, 0, 0)]
        turns = []
        for state in self.states:  # grows as states are found
            turns.append(self._turn(state))
            self.states += [end for end in turns[-1][0] if end not in self.states]
        self.arrivals = [[ends.get(end, 0.0) for ends, _ in turns] for end in self.states]
        self.landed = [[landings[index] for _, landings in turns] for index in range(SQUARES)]
        self._history = [[1.0] + [0.0] * (len(self.states) - 1)]
        self._is_settled = False

    def _roll(self, state: _State) -> list[_Step]:
        if state not in self._steps:
            self._steps[state] = []
            for roll, chance in self._rolls.items():
                player = Player(*state)
                counts = [0] * SQUARES
                self._game.rolls, self._game.counts = iter([roll]), counts
                goes_on = self._game.roll_dice(player)
                landed = tuple(i for i in compress(range(SQUARES), counts) for _ in range(counts[i]))
                after = (player.square, player.jail_try, player.doubles if goes_on else 0)
                self._steps[state].append((chance, landed, after, goes_on))
        return self._steps[state]

    def _turn(self, start: _State) -> tuple[dict[_State, float], Vector]:
        ends: dict[_State, float] = defaultdict(float)
        landings = [0.0] * SQUARES
        rolling = {start: 1.0}
        while rolling:
            again: dict[_State, float] = defaultdict(float)
            for state, reached in rolling.items():
                for chance, landed, after, goes_on in self._roll(state):
                    if goes_on and reached > _NEGLIGIBLE:
                        again[after] += reached * chance
                    else:
                        ends[after[0], after[1], 0] += reached * chance
                    for index in landed:
                        landings[index] += reached * chance
            rolling = again
        return ends, landings

    def _before(self, turns: int) -> Matrix:
        """The chance of each state before each turn. The list stops early once the chances no longer change."""
        while len(self._history) < turns and not self._is_settled:
            now = self._history[-1]
            after = [dot(now, column) for column in self.arrivals]
            total = sum(after)
            self._history.append([chance / total for chance in after])
            self._is_settled = max(abs(a - b) for a, b in zip(now, self._history[-1], strict=True)) < _SETTLED
        return self._history[:turns]

    def settled(self) -> Vector:
        return self._before(10_000)[-1]

    def _visits(self, turns: int) -> Vector:
        """How many of the turns start in each state, on average."""
        history = self._before(min(turns, 10_000))
        return [sum(row) + (turns - len(row)) * row[-1] for row in zip(*history, strict=True)]

    def landings(self, turns: int) -> Vector:
        visits = self._visits(turns)
        return [dot(visits, column) for column in self.landed]

    def _paths(self, state: _State) -> Iterator[tuple[float, tuple[int, ...], _State]]:
        """Every way for the rest of a turn to go."""
        for chance, landed, after, goes_on in self._roll(state):
            if goes_on:
                yield from ((chance * more, landed + later, end) for more, later, end in self._paths(after))
            else:
                yield chance, landed, after

    def products(self, turns: int) -> Matrix:
        """The mean of count i times count j: pairs of landings within one turn, and pairs from different turns."""
        size = len(self.states)
        number = {state: place for place, state in enumerate(self.states)}
        within = [[0.0] * SQUARES for _ in range(SQUARES)]
        # through[i][t][s]: the mean landings on i of a turn from s, counting only turns that end in t.
        through = [[[0.0] * size for _ in range(size)] for _ in range(SQUARES)]
        for start, visits in enumerate(self._visits(turns)):
            for chance, landed, end in self._paths(self.states[start]):
                for i in landed:
                    through[i][number[end]][start] += chance
                    for j in landed:
                        within[i][j] += visits * chance
        across = [self._followed_by(ends, turns) for ends in through]
        return [[within[i][j] + across[i][j] + across[j][i] for j in range(SQUARES)] for i in range(SQUARES)]

    def _followed_by(self, through: Matrix, turns: int) -> Vector:
        """The mean number of pairs of a landing on one square and, in a later turn, a landing on each square."""
        history = self._before(turns)
        ends = [(end, column) for end, column in enumerate(through) if any(column)]
        so_far = total = [0.0] * len(self.states)  # the mean count so far, split by the present state
        for turn in range(turns - 1):
            now = history[min(turn, len(history) - 1)]
            so_far = [dot(so_far, column) for column in self.arrivals]
            for end, column in ends:
                so_far[end] += dot(now, column)
            total = list(map(add, total, so_far))
        return [dot(total, column) for column in self.landed]


_chain = lru_cache(maxsize=64)(_Chain)
