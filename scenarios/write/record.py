"""Plays a game with its author at the terminal, who also chooses the dice."""

import re
from collections import deque
from collections.abc import Callable, Iterator

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.game import Game
from hoarding.engine.wording import render
from hoarding.scenarios.from_game import perform, retell
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import Played, aim
from hoarding.scenarios.resolving import find_spaces

DICE_PROMPT = "Dice (such as `3 4`, `to NAME` or `double to NAME`; Enter rolls them): "


def record_game(
    setting: Scenario, lines: Iterator[str], show: Callable[[str], None], source: dice.Dice, *, asks_dice: bool
) -> Played | None:
    """When the lines end, each player leaves. None if they end before the players are named."""
    recorder = _Recorder(setting, lines, show, source, asks_dice)
    try:
        happenings = perform(setting, dice.listed(recorder.numbers), recorder)
    except EOFError:
        return None
    return retell(setting, happenings, recorder.numbers if max(recorder.numbers, default=0) > 5 else ())


class _Recorder:
    def __init__(
        self, setting: Scenario, lines: Iterator[str], show: Callable[[str], None], source: dice.Dice, asks_dice: bool
    ) -> None:
        self.setting, self.lines, self.show, self.source, self.asks_dice = setting, lines, show, source, asks_dice
        self.words: deque[str] = deque()
        self.numbers: list[int] = []
        self.has_ended = False

    def __call__(self, game: Game, event: e.Event) -> str | None:
        if not self.has_ended:
            self.show(text := render(event, self.setting.dialect))
            try:
                return self._answer(game, event, text) if isinstance(event, q.Question) else None
            except (EOFError, KeyboardInterrupt):
                self._end("The input has ended")
            except dice.OutOfDice:
                self._end("The random numbers have run out")
        if isinstance(event, q.AskPlayerCount | q.AskName):
            raise EOFError
        if isinstance(event, q.AskMove):
            return str(q.LEAVE)
        return "n" if isinstance(event, q.YesOrNo) else "0" if isinstance(event, q.Question) else None

    def _end(self, reason: str) -> None:
        self.has_ended = True
        self.show(f"\n{reason}, so the game stops here.\n")

    def _line(self) -> str:
        line = next(self.lines, None)
        if line is None:
            raise EOFError
        return line

    def _answer(self, game: Game, question: q.Question, text: str) -> str:
        while True:
            while not self.words:
                self.words += self._line().split()
            word = self.words.popleft()
            try:
                answer = question.parse(word)
            except q.IllegalAnswer as hint:
                self.words.clear()
                self.show(f"{word[:40]!r} is not an answer here. {hint}\n" + text.rpartition("\n")[2])
                continue
            if isinstance(question, q.AskMove) and answer == q.ROLL:
                self.numbers += self._dice(game)
            return word

    def _dice(self, game: Game) -> tuple[int, ...]:
        while self.asks_dice:
            if not self.words:
                self.show(DICE_PROMPT)
            wish = " ".join(self.words or self._line().split())
            self.words.clear()
            if not wish:
                break
            try:
                return self._wished(game, wish)
            except q.IllegalAnswer as hint:
                self.show(f"{hint}\n")
        return self.source(len(self.numbers)), self.source(len(self.numbers) + 1)

    def _wished(self, game: Game, wish: str) -> tuple[int, ...]:
        if faces := re.fullmatch(r"([1-6])[ ,+]*([1-6])", wish):
            return int(faces[1]) - 1, int(faces[2]) - 1
        aimed = re.fullmatch(r"(?i)(double )?to (.+)", wish)
        if not aimed:
            raise q.IllegalAnswer("Enter two faces from 1 to 6, or `to` and the name of a space.")
        targets = find_spaces(self.setting, aimed[2])
        for double in (True,) if aimed[1] else (False, True):
            if pair := aim(game.book, game.state, targets, double=double):
                return pair
        raise q.IllegalAnswer(f"No such roll reaches a space named {aimed[2][:40]!r}.")
