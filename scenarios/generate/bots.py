"""Bots that play legal games, and load the dice so that much happens in few moves."""

from collections.abc import Sequence

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.game import Game
from hoarding.engine.model import Property, Space
from hoarding.engine.state import NOBODY
from hoarding.scenarios.generate.chance import Chance
from hoarding.scenarios.generate.settings import Style
from hoarding.scenarios.playing import aim


class Bots:
    """Answers for every player, for `moves` moves from the menu; then each leaves.

    Each game draws its own tendencies, as percentages. A game that does a lot of one thing and none of another reaches
    corners that an even mixture would not.
    """

    def __init__(self, chance: Chance, players: Sequence[str], moves: int, style: Style) -> None:
        self.chance = chance
        self.players = players
        self.moves = moves
        self.numbers: list[int] = []
        self.buys = chance.pick((100, 100, 100, 90, 60, 25))
        self.builds = chance.pick((10, 60, 75, 85, 95))
        self.sells = chance.pick((0, 0, 15, 40))
        self.doubles = chance.pick((0, 10, 10, 50, 80))
        self.leaves = chance.pick((0, 0, 0, 4, 10) if len(players) < 3 else (0, 5, 12, 25))
        self.trespasses = chance.pick((0, 30, 60, 90))
        self.strays = chance.pick((0, 0, 0, 15, 15, 70))
        self.bids = chance.pick((30, 60, 80))
        self.has_large_numbers = chance.percent(12)
        self.builds_first = 0
        if style is not Style.MIXED:
            self.buys, self.leaves, self.strays = 100, chance.pick((0, 0, 0, 3)), 0
            self.builds = chance.pick((60, 75, 85))
            self.trespasses = 0 if style is Style.CLOSE else chance.pick((30, 60, 90))
            self.builds_first = chance.between(0, 4)

    def __call__(self, game: Game, event: e.Event) -> str | None:
        if not isinstance(event, q.Question):
            return None
        if isinstance(event, q.AskPlayerCount):
            return str(len(self.players))
        if isinstance(event, q.AskName):
            return self.players[event.number - 1]
        if isinstance(event, q.AskMove):
            return str(self._move(game))
        if isinstance(event, q.Choice):
            return str(self.chance.pick(event.options).number)
        if isinstance(event, q.AskBid):
            return str(self._bid(game, event))
        return "y" if self.chance.percent(self.buys if isinstance(event, q.AskBuy) else 30) else "n"

    def _move(self, game: Game) -> int:
        book, state, chance = game.book, game.state, self.chance
        self.moves -= 1
        if self.moves < 0 or chance.percent(self.leaves if state.turns > 1 else 0):
            return q.LEAVE
        if chance.percent(self.sells if book.sellable(state, state.current, False) else 2):
            return q.SELL
        if chance.percent(self._eagerness(game)):
            return q.UPGRADE
        self.numbers += [number + 6 * chance.between(0, 160) * self.has_large_numbers for number in self._dice(game)]
        return q.ROLL

    def _eagerness(self, game: Game) -> int:
        """The chance of move 2. Asking for a list that should be empty shows a program that lists too much."""
        board, state = game.book.board, game.state
        sizes = [len(board.sets[space.set_id]) for space in game.book.upgradable(state, state.current)]
        if not sizes:
            return 12 if state.current in state.owner else 2
        has_larger_sets = max(sizes) == 1 and len(board.sets) < len(board.properties)
        return self.builds // 2 if has_larger_sets else self.builds

    def _dice(self, game: Game) -> Sequence[int]:
        chance = self.chance
        double = chance.percent(self.doubles)
        if not chance.percent(self.strays):
            for spaces in self._wishes(game):
                for space in chance.shuffled(spaces):
                    if pair := aim(game.book, game.state, {space.number}, double=double):
                        return pair
        first = chance.between(0, 5)
        return first, first if double else chance.between(0, 5)

    def _wishes(self, game: Game) -> list[list[Space]]:
        """Groups of spaces within reach, the most wanted first."""
        board, state, chance = game.book.board, game.state, self.chance
        me, start = state.current, state.position[state.current]
        near = [board.spaces[(start + total) % len(board.spaces)] for total in range(2, 13)[: len(board.spaces)]]
        theirs = [space for space in near if state.owner[space.number] not in (me, NOBODY)]
        free = [space for space in near if isinstance(space, Property) and state.owner[space.number] == NOBODY]
        holders = {key: {state.owner[space.number] for space in group} - {NOBODY} for key, group in board.sets.items()}
        wishes: list[list[Space]] = []
        built = sum(state.level[space.number] for space in game.book.owned(state, me))
        trespasses = self.trespasses if built >= self.builds_first or self.moves < 4 else 0
        if chance.percent(trespasses):
            wishes.append([space for space in theirs if state.level[space.number]])
        if chance.percent(trespasses // 3):
            wishes.append(theirs)
        if chance.percent(30):
            wishes.append([space for space in near if space.number and not isinstance(space, Property)])
        wishes.append([space for space in free if holders[space.set_id] == {me}])
        wishes.append([space for space in free if not holders[space.set_id]])
        if chance.percent(trespasses // 2):
            wishes.append(list(free))
        if chance.percent(trespasses):
            wishes.append(theirs)
        return [*wishes, [space for space in near if not space.number or state.owner[space.number] == me]]

    def _bid(self, game: Game, question: q.AskBid) -> int:
        chance, least = self.chance, question.minimum
        if not chance.percent(self.bids):
            return chance.pick((0, 0, question.high))
        rival = game.state.cash[chance.pick(game.state.remaining())]
        bids = least, least, least + chance.between(1, 40), question.cost + 5, question.cash, rival, rival - 1
        return chance.pick([bid for bid in bids if least <= bid <= question.cash])
