"""Makes a game as small as it can be while a test still holds of it.

Every candidate is a legal game, is tested exactly as it would be saved, and is smaller by the one order of `size`.
So shrinking ends, and what it returns has passed the test.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from hoarding.engine import events as e
from hoarding.engine.model import NO_LIMIT, Rules
from hoarding.scenarios.board_loading import DEFAULT_AMOUNTS
from hoarding.scenarios.generate.boundaries import rent_terms
from hoarding.scenarios.generate.settings import PLAYERS, Given, with_field
from hoarding.scenarios.playing import Played
from hoarding.scenarios.shrink import passes
from hoarding.scenarios.shrink.plans import GamePlan, PlayedPlan, carry_out, plan_of

Test = Callable[[Sequence[Played]], Sequence[bool]]
"""Says of each game whether it still shows what matters. It may raise `OutOfBudget`."""

_ANYTHING = Given()


class OutOfBudget(Exception):
    """No more tests can be afforded: the best game so far will have to do."""


def shrink(played: Played, test: Test, given: Given = _ANYTHING, *, batch: int = 1) -> Played:
    """What is `given` stays as it is. The test gets up to `batch` games at a time."""
    shrinker = _Shrinker(played, test, given, batch)
    with suppress(OutOfBudget):
        shrinker.run()
    return shrinker.played


def size(played_plan: PlayedPlan) -> tuple[int, ...]:
    """Fewer answers first; then fewer players, spaces and intents; then plainer moves, rules, amounts and names."""
    setting, intents = played_plan.plan
    rules = [value for value, default in zip(setting.rules, Rules(), strict=True) if value != default]
    amounts = [
        getattr(space, field)
        for space in setting.board.spaces
        for field, plain in DEFAULT_AMOUNTS.items()
        if getattr(space, field, plain) != plain
    ]
    return (
        played_plan.answers,
        len(setting.players),
        len(setting.board.spaces),
        len(intents),
        sum(
            intent.exact
            + intent.is_double
            + intent.buys
            + intent.pays_bail
            + bool(intent.space)
            + len(intent.bids)
            + len(intent.sales)
            for intent in intents
        ),
        sum(number > 5 for number in played_plan.numbers),
        len(rules) + len(amounts),
        sum(len(str(int(value)).rstrip("0")) for value in (*rules, *amounts)),
        setting.players != PLAYERS[: len(setting.players)],
    )


def _passes(given: Given) -> list[tuple[passes.Pass, bool]]:
    """Each pass that may be used, and whether it is worth keeping the last move on its boundary."""
    rules, board, players = not given.rules, not given.board, not given.players
    table: list[tuple[passes.Pass, bool, bool]] = [
        (passes.stop_sooner, False, True),
        (passes.aim_rolls, False, True),
        (passes.drop_players, True, players),
        (passes.drop_spaces, True, board),
        (passes.lower_limits, True, rules and players),
        (passes.fewer_sales, False, rules),
        (passes.drop_moves, True, True),
        (passes.simplify_rules, True, rules),
        (passes.simplify_moves, True, True),
        (passes.reorder_players, True, True),
        (passes.reorder_moves, True, True),
        (passes.split_sets, True, board),
        (passes.drop_pairs, True, True),
        (passes.simplify_amounts, True, board),
        (passes.rename_players, False, True),
    ]
    return [(shrink_pass, rebalances) for shrink_pass, rebalances, is_allowed in table if is_allowed]


class _Shrinker:
    def __init__(self, played: Played, test: Test, given: Given, batch: int) -> None:
        self.played = played
        self.test = test
        self.given = given
        self.batch = batch
        self.best = carry_out(plan_of(played))
        self.tried: set[object] = set()

    def run(self) -> None:
        before = None
        while self.best is not before:
            before = self.best
            for shrink_pass, rebalances in _passes(self.given):
                self._apply(shrink_pass, rebalances)

    def _apply(self, shrink_pass: passes.Pass, rebalances: bool) -> None:
        """After a success the pass goes on from the same place: what failed before it will mostly fail again."""
        candidates = self._candidates(shrink_pass, rebalances, 0)
        while batch := list(islice(candidates, self.batch)):
            games = [played_plan.played() for _, played_plan in batch]
            held = [index for index, holds in enumerate(self.test(games)) if holds]
            if held:
                index = min(held, key=lambda index: size(batch[index][1]))
                self.best, self.played = batch[index][1], games[index]
                candidates = self._candidates(shrink_pass, rebalances, batch[held[0]][0])

    def _candidates(self, shrink_pass: passes.Pass, rebalances: bool, start: int) -> Iterator[tuple[int, PlayedPlan]]:
        limit = size(self.best)
        for place, plan in islice(enumerate(shrink_pass(self.best.plan)), start, None):
            if plan in self.tried:
                continue
            self.tried.add(plan)
            played_plan = carry_out(plan)
            variants = map(carry_out, self._rebalanced(plan, played_plan)) if rebalances else ()
            for candidate in (played_plan, *variants):
                if size(candidate) < limit:
                    yield place, candidate

    def _rebalanced(self, plan: GamePlan, played_plan: PlayedPlan) -> Iterator[GamePlan]:
        """The plan again, adjusted so that its last move finds the cash, rent and turns left that it found before.

        Without this, a failure that needs cash exactly equal to a price would pin every move that touches money.
        """
        was, now, rules = self.best.last, played_plan.last, plan.setting.rules
        if not was or not now:
            return
        if not self.given.rules and rules.turn_limit != NO_LIMIT and now.turns < was.turns:
            plan = passes.with_rules(plan, turn_limit=max(rules.turn_limit - was.turns + now.turns, 0))
            yield plan
        due, owed = played_plan.due, self.best.due
        if due and owed and due.rent != owed.rent > was.cash[was.current] // 2 and not self.given.board:
            field, factor = rent_terms(due, rules)
            plan = passes.with_board(plan, with_field(plan.setting.board, due.space.number, field, owed.rent // factor))
            yield plan
        bidders = [bidder for intent in plan.intents[-1:] for bidder, _ in intent.bids]
        for name in list(dict.fromkeys([now.names[now.current], *reversed(bidders)]))[:2]:
            if name not in was.names or name not in now.names:
                continue
            surplus = now.cash[now.names.index(name)] - was.cash[was.names.index(name)]
            if surplus and not self.given.rules and rules.starting_cash > surplus:
                yield passes.with_rules(plan, starting_cash=rules.starting_cash - surplus)
            bought = [
                event.space
                for event, _ in played_plan.happenings
                if isinstance(event, e.Bought) and event.player == name
            ]
            if surplus and not self.given.board and bought and bought[0].cost + surplus > 0:
                dearer = with_field(plan.setting.board, bought[0].number, "cost", bought[0].cost + surplus)
                yield passes.with_board(plan, dearer)
