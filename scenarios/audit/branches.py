"""Which branches of the engine's rules a game takes, as measured by `coverage`."""

import ast
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hoarding.engine import game, rulebook

_FILES = {f"engine/{Path(module.__file__ or '').name}": str(module.__file__) for module in (game, rulebook)}

# Each pattern matches the name of a branch that is not asked of a suite. A test holds both lists to what bots reach.
_NEVER = re.compile(
    r"""
    resume\b | __init__\b                       # the grader's own business, as is the next
    | _turns:\ not\ at_menu\ is\ false
    | .*(goes_on_after|sells_to_upgrade|acts_on|asks_before_reroll|passes_over).*\ is\ true   # these two take a mistake
    | .*(shows_final_board|lets_leave|sells_to_pay|drops_bidder).*\ is\ false
    | next_player:\ for.*\ ends                 # the game is over before nobody is left
    """,
    re.VERBOSE,
)
_UPDATE2 = re.compile(
    r"""
    (_visit|_owe_bank|_serve|take_pot|pay_bank|feeds_pot|sells_to_pay|imprison|has_served|can_pay_bail)\b
    | .*rolls_out_of_jail
    | .*(sentence|is_broke).*\ is\ true
    | _roll:\ end\ is\ true
    """,
    re.VERBOSE,
)


class Branch(NamedTuple):
    """A rule that is used at all, or one way on from a condition or loop in it.

    It is taken by a step from a line in `test` to one in `body`, or with `skips` to any line that is in neither.
    """

    name: str
    file: str
    line: int
    test: range
    body: range
    skips: bool = False

    def is_taken(self, steps: Mapping[int, set[int]]) -> bool:
        targets = [target for line in self.test for target in steps.get(line, ())]
        if self.skips:
            return any(target not in self.body and target not in self.test for target in targets)
        return any(target in self.body for target in targets) if self.body else bool(targets)


def rule_branches(*, update2: bool) -> list[Branch]:
    """Those that a correct game can take, on a board with or without the spaces of Update 2."""
    return [
        branch
        for branch in all_branches()
        if not _NEVER.match(branch.name) and (update2 or not _UPDATE2.match(branch.name))
    ]


def all_branches() -> Iterator[Branch]:
    for file, path in _FILES.items():
        for function in ast.walk(ast.parse(Path(path).read_text(encoding="utf-8"))):
            if isinstance(function, ast.FunctionDef):
                yield Branch(f"{function.name} is used", file, function.lineno, _lines(function.body), range(0))
                for node in ast.walk(function):
                    if isinstance(node, ast.If | ast.While | ast.For):
                        yield from _ways(f"{function.name}: ", file, node)


def _ways(prefix: str, file: str, node: ast.If | ast.While | ast.For) -> Iterator[Branch]:
    if isinstance(node, ast.For):
        head, ways = f"for {ast.unparse(node.target)} in {ast.unparse(node.iter)}", ("goes round", "ends")
    elif isinstance(node.test, ast.Constant):
        return
    else:
        head, ways = ast.unparse(node.test), ("is true", "is false")
    test, body = range(node.lineno, node.body[0].lineno), _lines(node.body)
    yield Branch(f"{prefix}{head} {ways[0]}", file, node.lineno, test, body)
    yield Branch(f"{prefix}{head} {ways[1]}", file, node.lineno, test, body, skips=True)


def _lines(body: list[ast.stmt]) -> range:
    return range(body[0].lineno, (body[-1].end_lineno or 0) + 1)


def measure(games: Mapping[str, Callable[[], object]], branches: list[Branch]) -> dict[str, set[Branch]]:
    """The branches that each of the `games` takes when it is called."""
    from coverage import Coverage
    from coverage.exceptions import ConfigError

    tracer = Coverage(data_file=None, branch=True, include=list(_FILES.values()), config_file=False)
    tracer.set_option("run:disable_warnings", ["no-data-collected", "no-ctracer"])
    with suppress(ConfigError):  # the default of newer Pythons can't tell games apart; older releases lack it
        tracer.set_option("run:core", "ctrace")
    tracer.start()
    try:
        for number, play in enumerate(games.values()):
            tracer.switch_context(str(number))
            play()
    finally:
        tracer.stop()
    data, taken = tracer.get_data(), {}
    for number, id in enumerate(games):
        data.set_query_context(str(number))
        steps: dict[str, dict[int, set[int]]] = {file: {} for file in _FILES}
        for file, path in _FILES.items():
            for source, target in data.arcs(str(Path(path).resolve())) or ():
                steps[file].setdefault(source, set()).add(target)
        taken[id] = {branch for branch in branches if branch.is_taken(steps[branch.file])}
    return taken
