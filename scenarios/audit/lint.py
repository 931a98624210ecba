"""Finds every problem in a suite at once."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from hoarding.errors import InputError
from hoarding.scenarios.audit.lint_warnings import advise
from hoarding.scenarios.landings import is_landings_scenario, replay_landings
from hoarding.scenarios.loading import read_scenario
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import Played
from hoarding.scenarios.replay import replay, transcript_path
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import BUILT_IN, SUITE_FILE, Suite, load_suite, scenario_files
from hoarding.scenarios.yamlfile import Node, load_yaml


class Problem(NamedTuple):
    """An error keeps a scenario from being graded or replayed; a warning does not. `text` starts with the place."""

    level: Literal["error", "warning"]
    text: str


class Linted(NamedTuple):
    scenarios: int
    problems: list[Problem]


def lint_suite(name: str) -> Linted:
    problems: list[Problem] = []
    try:
        suite = load_suite(name)
    except InputError as error:
        folder = Path(name).parent if Path(name).name == SUITE_FILE else Path(name)
        if not (folder / SUITE_FILE).is_file() or not (paths := scenario_files(folder)):
            raise
        problems.append(Problem("error", str(error)))
        suite = Suite(name, name, paths)
    games = []
    has_own = not all(BUILT_IN in path.parents for path in suite.paths.values())
    for id, path in suite.paths.items():
        try:
            root = load_yaml(path)
            if is_landings_scenario(root):
                problems += [Problem("error", f"{path}: {difference}") for difference in replay_landings(path)]
            elif played := _lint_scenario(root, path, id, problems):
                games.append(played)
                if not (has_own and BUILT_IN in path.parents):  # an author can't act on advice about what they inherit
                    has_title = "title" in map(str.lower, root.mapping())
                    problems += [Problem("warning", str(advice)) for advice in advise(played, has_title=has_title)]
        except InputError as error:
            problems.append(Problem("error", str(error)))
    problems += _weight_problems(suite, games, is_whole=len(games) == len(suite.paths))
    problems += [Problem("warning", text) for text in (*_repeats(games), *_orphans(Path(name)))]
    return Linted(len(suite.paths), list(dict.fromkeys(problems)))


def _lint_scenario(root: Node, path: Path, id: str, problems: list[Problem]) -> Played | None:
    scenario = _read_all_there_is(root, path, id, problems)
    if scenario is None:
        return None
    played = resolve(scenario)
    problems += [Problem("error", difference) for difference in replay(scenario)]
    return played


def _read_all_there_is(root: Node, path: Path, id: str, problems: list[Problem]) -> Scenario | None:
    """The loader stops at its first error, so after one each key is read on its own."""
    try:
        return read_scenario(root, path, id)
    except InputError as error:
        errors = [error]
    for key, node in root.value.items() if isinstance(root.value, dict) else ():
        context = {"board": Node("harbour", root.file, 0), "players": Node("Al", root.file, 0)}
        context.pop(key.strip().lower(), None)
        try:
            read_scenario(Node(context | {key: node}, root.file, root.line), path, id)
        except InputError as error:
            errors.append(error)
    problems += [Problem("error", str(error)) for error in sorted(errors, key=lambda error: error.line or 0)]
    return None


def _weight_problems(suite: Suite, games: list[Played], *, is_whole: bool) -> Iterator[Problem]:
    for played in games:
        try:
            suite.weights_for([played.scenario.topic])
        except InputError as error:
            yield Problem("error", f"{played.scenario.path}: {error.problem} In {suite.file}: {error.remedy}")
    topics = {played.scenario.topic for played in games}
    for topic, weight in suite.weights.items():
        if is_whole and weight and topic not in topics:
            yield Problem("warning", f"{suite.file}: The topic {topic!r} has a weight but no scenario. Add one.")


def _repeats(games: list[Played]) -> Iterator[str]:
    titles: dict[str, str] = {}
    inputs: dict[object, str] = {}
    for played in games:
        scenario = played.scenario
        game = scenario.topic, scenario.rules, scenario.board, tuple(played.words), tuple(played.numbers)
        if (first := inputs.setdefault(game, scenario.id)) != scenario.id:
            yield f"{scenario.path}: This is the same game as {first}. Remove one."
        elif not scenario.hidden and (first := titles.setdefault(scenario.title, scenario.id)) != scenario.id:
            yield f"{scenario.path}: This has the same title as {first}. Say what differs."


def _orphans(folder: Path) -> Iterator[str]:
    if not folder.is_dir():
        return
    owned = {transcript_path(path) for path in scenario_files(folder).values()}
    for place, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for path in (Path(place, name) for name in sorted(names) if not name.startswith(".")):
            if path.suffix == ".transcript" and path not in owned:
                yield f"{path}: This transcript has no scenario. Remove it."
