"""A finding's example as a file, `game.json`, from which `hoarding run` plays and judges that very game again.

The example may be a probe or a shrunk game that is in no suite, and its input may be fitted to the program.
"""

import json
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import msgspec

from hoarding.engine import questions
from hoarding.engine.dialects import mistakes_of
from hoarding.errors import InputError
from hoarding.grader.judge.runs import Attempt, Case, Miscount, Plan
from hoarding.grader.serialize import deserialize, serialize
from hoarding.reports.document import Step
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import play_script
from hoarding.scenarios.script import Reply, Script, ScriptStep, Word

FILE = "game.json"


class Focus(NamedTuple):
    """The focus tells a finding's own difference from others in its game: the move, and what is marked on each side."""

    label: str
    expected: str
    actual: str

    @classmethod
    def of(cls, step: Step) -> "Focus":
        sides = step["expected"], step["actual"]
        return cls(step["label"], *("".join(text for kind, text in side if kind == "wrong") for side in sides))


class SavedGame(NamedTuple):
    """A game to play again, with the input that it had. A scenario that is played afresh has no focus."""

    case: Case
    plan: Plan
    focus: Focus | None = None
    exact_elsewhere: frozenset[str] = frozenset()


class _SavedScript(NamedTuple):
    players: tuple[str, ...]
    steps: list[tuple[int, int, tuple[int, ...], int | None, list[tuple[str, str, int]]]]
    written: int
    spare: tuple[int, ...]


@dataclass
class _SavedFile:
    format: Literal[1]
    scenario: Scenario
    script: _SavedScript
    numbers: tuple[int, ...]
    words: list[tuple[str, tuple[str, ...]]]
    plan_script: _SavedScript | None
    miscounts: tuple[Miscount, ...]
    focus: Focus | None
    exact_elsewhere: list[str]


def write_game(attempt: Attempt, steps: list[Step]) -> str:
    plan, script = attempt.plan, attempt.case.played.script
    file = _SavedFile(
        format=1,
        scenario=replace(attempt.case.scenario, moves=(), facts=(), path=None),
        script=_flat(script),
        numbers=plan.numbers,
        words=[(str(word), word.occasions if isinstance(word, Word) and plan.miscounts else ()) for word in plan.words],
        plan_script=None if plan.script == script else _flat(plan.script),
        miscounts=plan.miscounts,
        focus=Focus.of(steps[-1]) if steps else None,
        exact_elsewhere=sorted(attempt.exact_elsewhere),
    )
    return json.dumps(serialize(file), separators=(",", ":"))


def read_game(text: str, name: str, dialect: str) -> SavedGame:
    try:
        file = deserialize(json.loads(text), _SavedFile)
        script = _whole(file.script)
        case = Case(play_script(file.scenario, script, mistakes_of(dialect)), dialect)
        words = tuple(Word.of(word, *occasions) for word, occasions in file.words)
        plan = Plan(file.numbers, words, _whole(file.plan_script) if file.plan_script else script, file.miscounts)
    except (msgspec.ValidationError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError):
        problem = f"Its {FILE} is damaged, or is from a later release."
        raise InputError(problem, file=name, remedy="Download it again, or upgrade hoarding-grader.") from None
    return SavedGame(case, plan, file.focus, frozenset(file.exact_elsewhere))


def _flat(script: Script) -> _SavedScript:
    steps = [
        (step.move, step.player, step.numbers, step.target, [(q.__name__, str(s), v) for q, s, v in step.replies])
        for step in script.steps
    ]
    return _SavedScript(script.players, steps, script.written, script.spare)


def _whole(script: _SavedScript) -> Script:
    steps = [
        ScriptStep(move, player, numbers, target, [Reply(getattr(questions, q), s, v) for q, s, v in replies])
        for move, player, numbers, target, replies in script.steps
    ]
    return Script(script.players, steps, script.written, script.spare)
