"""The runs that play a game, and what came of each."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from os.path import commonprefix
from typing import NamedTuple

from hoarding.engine.model import Board
from hoarding.engine.questions import AskMove
from hoarding.engine.wording import DIALECTS, LINES, messages_of
from hoarding.grader.judge.parse.messages import UNASKED_ROLL, ParsedMessage, parse_messages, rolls_unasked
from hoarding.grader.judge.parse.names import find_aliases, renamed_board, renamed_script, vocabulary_of
from hoarding.grader.judge.parse.text import Text, Vocabulary, unspaced
from hoarding.grader.program import Run, RunResult
from hoarding.scenarios.line_ends import LineEnds
from hoarding.scenarios.playing import ARGUMENTS, Played, game_files
from hoarding.scenarios.script import Script, Word

# Output past this, beyond what the game needs, is a flood. It leaves room for a program full of debug lines.
_ROOM_FACTOR, _ROOM_BYTES = 4, 64 * 1024


def run_of(played: Played, expected: str | None = None) -> Run:
    return _run(played, played.numbers, played.words, played.output() if expected is None else expected)


def _run(played: Played, numbers: Sequence[int], words: Sequence[str], expected: str) -> Run:
    files = {name: text.encode() for name, text in game_files(played.scenario, numbers, words).items()}
    stdin = files.pop("input.txt")
    return Run(ARGUMENTS, files, stdin, max_output=_ROOM_FACTOR * len(expected) + _ROOM_BYTES)


class Case:
    """A case is a scenario made ready for grading, such as `rent/hotel` played under the dialect in force.

    A probe has the case that it was made from as its `seed`. One that `is_fresh` was only picked for being like that.
    """

    def __init__(self, played: Played, dialect: str, seed: "Case | None" = None, *, is_fresh: bool = False) -> None:
        self.played, self.seed, self.is_fresh = played, seed, is_fresh
        self.scenario, self._dialect = played.scenario, dialect
        self.plan = Plan.of(played)

    @cached_property
    def expected(self) -> str:
        return self.played.output(self._dialect)

    def is_told_by(self, output: str) -> bool:
        """Whether it is the expected game in the words of either dialect, but for spacing."""
        printed = unspaced(output)
        return printed == unspaced(self.expected) or printed in self._in_other_dialects

    @cached_property
    def _in_other_dialects(self) -> list[str]:
        return [unspaced(self.played.output(dialect)) for dialect in DIALECTS if dialect != self._dialect]

    def with_line_ends(self, line_ends: LineEnds) -> "Case":
        other = Case(replace(self.played, scenario=replace(self.scenario, line_ends=line_ends)), self._dialect)
        other.expected = self.expected
        return other

    @property
    def origin(self) -> "Case":
        """The game that it is a variation of, or else itself. Variations of one game are no independent evidence."""
        return self if self.is_fresh else self.seed or self

    def run(self, plan: "Plan") -> Run:
        return _run(self.played, plan.numbers, plan.typed, self.expected)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.scenario, {})


class Miscount(NamedTuple):
    """A miscount is reading no word, or two, where the game has one: `Miscount("buy", 2)` after an offer."""

    occasion: str
    reads: int

    def applies_to(self, word: str) -> bool:
        return isinstance(word, Word) and self.occasion in word.occasions


@dataclass(frozen=True)
class Plan:
    """A plan is what a program is given: random numbers, and words to read such as `2 Al Bea 1 y`.

    `script` says what the words mean.
    """

    numbers: tuple[int, ...]
    words: tuple[str, ...]
    script: Script = field(compare=False, repr=False)
    miscounts: tuple[Miscount, ...] = ()

    @property
    def typed(self) -> list[str]:
        """The input as this program reads it."""
        return [typed for word in self.words for typed in self.typed_for(word)]

    def typed_for(self, word: str) -> tuple[str, ...]:
        return (word, "y")[: next((miscount.reads for miscount in self.miscounts if miscount.applies_to(word)), 1)]

    @classmethod
    def of(cls, played: Played) -> "Plan":
        return cls(tuple(played.numbers), tuple(played.words), played.script)


class Attempt:
    """An attempt is one run of a case, such as the second, with the answers that the program's own questions need.

    `shared` are its first messages, up to a menu, that the `earlier` run printed too.
    """

    def __init__(
        self, case: Case, plan: Plan, result: RunResult, exact_elsewhere: frozenset[str] = frozenset()
    ) -> None:
        self.case, self.plan, self.result = case, plan, result
        self.exact_elsewhere = exact_elsewhere
        self.output = result.text
        self.earlier: Attempt | None = None
        self.shared: list[ParsedMessage] = []

    @classmethod
    def imagined(cls, case: Case) -> "Attempt":
        """A correct program's, for following the game on the engine alone. Nothing is printed."""
        attempt = cls(case, case.plan, RunResult(b""))
        attempt.is_clean = True
        return attempt

    def again(self, plan: Plan, result: RunResult) -> "Attempt":
        """Another run of the same case. As far as it prints the same, up to a menu, it need not be read again."""
        other = Attempt(self.case, plan, result, self.exact_elsewhere)
        if not self.is_clean and not self.aliases:
            same = len(commonprefix([self.output, other.output]))  # noqa: RUF071 - these are no paths
            menus = (n for n, one in enumerate(self.messages) if one.kind is AskMove and one.firm and one.end < same)
            other.earlier, other.shared = self, self.messages[: max(menus, default=-1) + 1]
        return other

    def with_plan(self, plan: Plan) -> "Attempt":
        """For a plan that types the same words, so that nothing need be run or read again."""
        twin = copy.copy(self)
        twin.plan = plan
        return twin

    @cached_property
    def is_clean(self) -> bool:
        """Whether this is the expected game but for spacing. Most runs are, and need no reading."""
        if self.plan.typed != [*self.case.plan.words] or self.plan.numbers != self.case.plan.numbers:
            return False
        if self.result.ending != "exited" or self.result.exit_code:
            return False
        return self.output == self.case.expected or self.case.is_told_by(self.output)

    @cached_property
    def text(self) -> Text:
        is_flood = self.result.ending == "flooded"
        return Text(self.output[: 2 * len(self.case.expected) + 4096] if is_flood else self.output)

    @cached_property
    def messages(self) -> list[ParsedMessage]:
        if self.is_clean:
            events = [event for event, _ in self.case.played.happenings]
            return [ParsedMessage(type(event), {}, event=event) for event in events if type(event) in LINES]
        return self._read(self.vocabulary) if self.aliases else self._first_reading

    @cached_property
    def indexes(self) -> dict[int, int]:
        """Each message's index, by its identity."""
        return {id(message): index for index, message in enumerate(self.messages)}

    def has_gone(self, player: str, index: int) -> bool:
        """Whether no message after this one is about the player, who may else be missing only from the board."""
        return self._last_named.get(player, -1) <= index

    @cached_property
    def _last_named(self) -> dict[str, int]:
        return {
            name: index
            for index, message in enumerate(self.messages)
            for name in (message.facts.get("player"), *message.facts.get("winners", ()))
            if name
        }

    @cached_property
    def _first_reading(self) -> list[ParsedMessage]:
        return self.shared[:-1] + self._read(self.case.vocabulary, self.shared[-1].start if self.shared else 0)

    def _read(self, vocabulary: Vocabulary, start: int = 0) -> list[ParsedMessage]:
        return parse_messages(self.text, vocabulary, 2 * len(self.plan.words) + 1, self.exact_elsewhere, start)

    # A program that misreads a name has it wrong in every line. That is one fault: the game is followed by its names.

    @cached_property
    def aliases(self) -> dict[str, str]:
        return {} if self.is_clean else find_aliases(self.case.scenario, self._first_reading)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.case.scenario, self.aliases) if self.aliases else self.case.vocabulary

    @cached_property
    def board(self) -> Board:
        return renamed_board(self.case.scenario.board, self.aliases) if self.aliases else self.case.scenario.board

    @cached_property
    def script(self) -> Script:
        return renamed_script(self.plan.script, self.aliases) if self.aliases else self.plan.script


def read_together(attempts: Sequence[Attempt]) -> list[Attempt]:
    """The same runs, each read in the knowledge of which messages the others print word for word."""
    lines = [[line for message in attempt.messages for line in message.lines if line.key] for attempt in attempts]
    clean = [event for attempt in attempts if attempt.is_clean for event, _ in attempt.case.played.happenings]
    keys = {line.key or "" for own in lines for line in own if line.likeness == 1}
    rolls_twice = any(rolls_unasked(attempt.messages) for attempt in attempts if not attempt.is_clean)
    exact = frozenset(keys.union(*map(messages_of, clean), [UNASKED_ROLL] * rolls_twice))
    together = []
    for attempt, own in zip(attempts, lines, strict=True):
        is_misread = rolls_twice or any(line.likeness < 1 and line.key in exact for line in own)
        together.append(Attempt(attempt.case, attempt.plan, attempt.result) if is_misread else attempt)
        together[-1].exact_elsewhere = exact
    return together
