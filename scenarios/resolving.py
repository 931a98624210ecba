"""Resolves a scenario's moves against its own rules. This is where an illegal move is an error."""

import re
import unicodedata
from collections.abc import Callable

from hoarding.engine import dice
from hoarding.engine import questions as q
from hoarding.engine.dialects import mistakes_of, rulebook
from hoarding.engine.events import Event
from hoarding.engine.game import Game
from hoarding.engine.state import State
from hoarding.engine.values import parse_whole
from hoarding.errors import InputError, suggest
from hoarding.scenarios.model import Move, Scenario
from hoarding.scenarios.playing import MAX_EVENTS, Played, aim, play_to_end
from hoarding.scenarios.script import Reply, Script, ScriptStep

SPARE_NUMBERS = 20
"""Running out of numbers is undefined, so a program that draws too many still finds some."""

MAX_ROWS = 1_000_000
"""Of all the boards that one game shows. It bounds the transcript, which grows with moves times spaces."""

_MENU = {"roll": q.ROLL, "upgrade": q.UPGRADE, "sell": q.SELL, "leave": q.LEAVE}
VERBS = (*_MENU, "buy", "pass", "bid", "pay", "stay", "type")
_REPEAT = re.compile(r"(.*\S)\s+[x×](\d{1,3})")

Checkpoint = Callable[[int, State], None]
"""Told, at each menu and at the end, how many of the scenario's moves are made, and the state."""


def resolve(scenario: Scenario, checkpoint: Checkpoint | None = None) -> Played:
    """The scenario's game in its own dialect. Once the moves run out, each player in turn leaves."""
    return _Resolver(scenario, checkpoint).play()


class _Resolver:
    def __init__(self, scenario: Scenario, checkpoint: Checkpoint | None) -> None:
        self.scenario = scenario
        self.checkpoint = checkpoint
        self.book = rulebook(scenario.rules, scenario.board, mistakes_of(scenario.dialect))
        self.numbers: list[int] = []
        self.game = Game(self.book, dice.listed(self.numbers))
        self.source = dice.listed(scenario.dice) if scenario.seed is None else dice.seeded(scenario.seed)
        self.drawn = 0
        self.opening = [str(len(scenario.players)), *scenario.players]
        self.steps: list[ScriptStep] = []
        self.written = 0
        self.picked: Move | None = None
        self.pending: list[tuple[int, Move]] = []
        for index, move in enumerate(scenario.moves):
            self.pending += self._expand(index, move)
            if len(self.pending) > MAX_EVENTS:
                raise scenario.error(f"The moves pass the limit of {MAX_EVENTS:,}.", move.line, "Shorten the game.")
        self.pending.reverse()

    def _expand(self, index: int, move: Move) -> list[tuple[int, Move]]:
        verb, rest = _split(move)
        if verb not in VERBS:
            raise self.scenario.error(f"Unknown move {move.text!r}.", move.line, suggest(verb, VERBS))
        if verb == "type":
            return [(index, Move(f"type {word}", None, move.line)) for word in rest.split()]
        repeat = _REPEAT.fullmatch(move.text)
        if repeat and not self._spaces(rest.removeprefix("to ")):
            once = move._replace(text=repeat[1])
            if not int(repeat[2]):
                raise self.scenario.error(f"{move.text!r} is no move at all.", move.line, "Repeat it 1 to 999 times.")
            return [(index, once)] + [(index, once._replace(player=None))] * (int(repeat[2]) - 1)
        return [(index, move)]

    def play(self) -> Played:
        happenings = play_to_end(self.scenario, self.game, self._answer)
        if self.pending:
            move = self.pending[-1][1]
            remedy = "No move is legal here: remove it, or raise `turn_limit`."
            raise self.scenario.error(f"The game is over before {move.text!r}.", move.line, remedy)
        self._reach_checkpoint()
        script = Script(self.scenario.players, self.steps, self.written, self._spare())
        return Played(self.scenario, script, happenings, self.numbers + list(script.spare), self.game.state)

    def _answer(self, event: Event) -> str | None:
        if not isinstance(event, q.Question):
            return None
        line = self.pending[-1][1].line if self.pending else 0
        word = self.opening.pop(0) if self.opening else self._word(event)
        try:
            answer = event.parse(word)
        except q.IllegalAnswer as hint:
            raise self.scenario.error(f"{word!r} is not a legal answer here.", line, str(hint)) from None
        self._record(event, answer, line)
        return "yn"[not answer] if isinstance(answer, bool) else str(answer)

    def _spare(self) -> tuple[int, ...]:
        if self.scenario.dice:
            return self.scenario.dice[self.drawn : self.drawn + SPARE_NUMBERS]
        return tuple(map(dice.seeded(self.scenario.seed or 0), range(self.drawn, self.drawn + SPARE_NUMBERS)))

    def _reach_checkpoint(self) -> None:
        if self.checkpoint:
            self.checkpoint(self.pending[-1][0] if self.pending else len(self.scenario.moves), self.game.state)

    def _record(self, question: q.Question, answer: q.Answer, line: int) -> None:
        if isinstance(question, q.AskMove):
            step = self.steps[-1]
            step.move = int(answer)
            if step.move == q.ROLL:
                step.numbers = step.numbers or self._draw(line)
                self.numbers += step.numbers
        elif isinstance(question, q.Choice):
            space = question.chosen(int(answer))
            namesakes = [option.space for option in question.options if option.space.name == space.name]
            self.steps[-1].replies.append(Reply(q.Choice, space.name, namesakes.index(space)))
        elif isinstance(question, q.AskBid | q.AskBuy | q.AskBail):
            self.steps[-1].replies.append(Reply(type(question), question.player, int(answer)))

    def _draw(self, line: int) -> tuple[int, int]:
        self.drawn += 2
        try:
            return self.source(self.drawn - 2), self.source(self.drawn - 1)
        except dice.OutOfDice:
            problem = f"Too few dice: this roll needs numbers {self.drawn - 1} and {self.drawn}"
            remedy = "Add to `dice`, give a `seed`, or say what is rolled: `roll 3 4` or `roll to NAME`."
            raise self.scenario.error(f"{problem}, of {len(self.scenario.dice)}.", line, remedy) from None

    def _word(self, question: q.Question) -> str:
        if isinstance(question, q.AskMove):
            self._reach_checkpoint()
            if self.picked:
                raise self._illegal(self.picked, f"{question.player} has nothing to {_split(self.picked)[0]}.")
            self.steps.append(ScriptStep(q.LEAVE, self.game.state.current))
            if len(self.steps) * len(self.book.board.spaces) > MAX_ROWS:
                problem = f"The boards that this game shows pass the limit of {MAX_ROWS:,} rows."
                raise self.scenario.error(problem, 0, "Shorten the game, or use a smaller board.")
            self.written += bool(self.pending)
        if self.picked and isinstance(question, q.Choice):
            move, self.picked = self.picked, None
            return self._pick(question, move)
        move = self.pending[-1][1] if self.pending else Move("")
        verb, rest = _split(move)
        if verb == "type":
            self.pending.pop()
            return rest
        if not self.pending or not (isinstance(question, q.AskMove) or verb in _verbs_for(question)):
            return _default(question)
        self.pending.pop()
        player = getattr(question, "player", None)
        if move.player not in (None, player):
            raise self._illegal(move, f"It is {player} who is asked, not {move.player}.")
        if isinstance(question, q.AskMove):
            return self._menu_move(question, move)
        if isinstance(question, q.Choice):
            return self._pick(question, move)
        if verb == "bid":
            return rest
        if rest and not (isinstance(question, q.AskBuy) and question.space.number in self._spaces(rest)):
            raise self._illegal(move, f"Here {player} can: {' or '.join(_verbs_for(question))}.")
        return {"buy": "y", "pay": "y"}.get(verb, "0" if isinstance(question, q.AskBid) else "n")

    def _menu_move(self, question: q.AskMove, move: Move) -> str:
        verb, rest = _split(move)
        if verb not in _MENU or (verb == "leave" and rest):
            where = self.book.board.spaces[self.game.state.position[self.game.state.current]]
            raise self._illegal(move, f"{question.player}, on {where}, is at the menu, and can: {', '.join(_MENU)}.")
        if verb == "roll" and rest:
            self._set_dice(self.steps[-1], move, rest)
        elif rest:
            self.picked = move
        return str(_MENU[verb])

    def _set_dice(self, step: ScriptStep, move: Move, rest: str) -> None:
        if faces := re.fullmatch(r"([1-6])\s+([1-6])", rest):
            step.numbers = int(faces[1]) - 1, int(faces[2]) - 1
            return
        aimed = re.fullmatch(r"(?i)(double\s+)?to\s+(.+)", rest)
        if not aimed:
            raise self._illegal(
                move, "Write `roll`, `roll 3 4` (faces 1 to 6), `roll to NAME` or `roll double to NAME`."
            )
        targets, state = self._spaces(aimed[2]), self.game.state
        if not targets:
            raise self._illegal(move, suggest(aimed[2], [space.name for space in self.book.board.spaces]))
        pair = None if aimed[1] else aim(self.book, state, targets, double=False)
        pair = pair or aim(self.book, state, targets, double=True)
        spaces, start = self.book.board.spaces, state.position[state.current]
        if pair is None:
            totals = range(2, 13, 2 if aimed[1] else 1)
            reachable = dict.fromkeys(spaces[(start + total) % len(spaces)].name for total in totals)
            raise self._illegal(move, f"From {spaces[start]} it can reach: {', '.join(reachable)}.")
        step.numbers, step.target = pair, (start + sum(pair) + 2) % len(spaces)

    def _pick(self, question: q.Choice, move: Move) -> str:
        name = _split(move)[1]
        wanted = self._spaces(name)
        for option in question.options:
            if not name or option.space.number in wanted:
                return str(option.number)
        listed = ", ".join(option.space.name for option in question.options)
        raise self._illegal(move, f"{question.player}'s list here is: {listed}.")

    def _spaces(self, name: str) -> set[int]:
        return find_spaces(self.scenario, name)

    def _illegal(self, move: Move, remedy: str) -> InputError:
        problem = f"{move.text!r} is not legal in turn {self.game.state.turns + 1}."
        return self.scenario.error(problem, move.line, remedy)


def find_spaces(scenario: Scenario, name: str) -> set[int]:
    """The spaces that a name stands for: those with that name, in any case, or `space 3` by its number."""
    spaces = scenario.board.spaces
    found = {space.number for space in spaces if space.name == name}
    found = found or {space.number for space in spaces if _folded(space.name) == _folded(name)}
    number = parse_whole(name[6:]) if name.lower().startswith("space ") else None
    return found or ({number} if number is not None and 0 <= number < len(spaces) else set())


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _split(move: Move) -> tuple[str, str]:
    verb, _, rest = move.text.partition(" ")
    return verb.lower(), rest.strip()


def _verbs_for(question: q.Question) -> tuple[str, ...]:
    kinds = {
        q.AskBuy: ("buy", "pass"),
        q.AskBail: ("pay", "stay"),
        q.AskBid: ("bid", "pass"),
        q.AskForcedSale: ("sell",),
    }
    return kinds.get(type(question), ())


def _default(question: q.Question) -> str:
    if isinstance(question, q.AskMove):
        return str(q.LEAVE)
    return "n" if isinstance(question, q.YesOrNo) else "0"
