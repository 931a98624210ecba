"""A suite: a folder of scenarios, with an optional `suite.yaml` that weights their topics."""

import os
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path
from statistics import mean

from hoarding.errors import InputError, suggest
from hoarding.scenarios.board_loading import FOLDER as BOARDS
from hoarding.scenarios.inputs import note_input
from hoarding.scenarios.line_ends import DEFAULT, LineEnds, read_line_ends
from hoarding.scenarios.loading import load_scenario, topic_name
from hoarding.scenarios.model import WHOLE_GAME, Scenario
from hoarding.scenarios.yamlfile import Node, check_format, load_yaml

FORMAT = 1
BUILT_IN = Path(__file__).parent / "suites"
BUILT_IN_NAMES = ("update1", "update2")
SUITE_FILE = "suite.yaml"
KEYS = ("format", "title", "extends", "points", "weights", "wording_cost", "wording_cap", "line_ends")
_NOT_SCENARIOS = ("suite", "policy")
_GIVES_LINE_ENDS = re.compile(r"(?i)extends|line[-_\s]+ends")


@dataclass(frozen=True)
class Suite:
    """A suite is scenarios with the weights of their topics, such as `update1` or an instructor's folder.

    `paths` gives each scenario's file by its id, in the order in which they are played. A cost that is None was not
    stated, and goes with the points.
    """

    name: str
    title: str
    paths: dict[str, Path] = field(default_factory=dict)
    weights: dict[str, Fraction] = field(default_factory=dict)
    points: Fraction = Fraction(100)
    wording_cost: Fraction | None = None
    wording_cap: Fraction | None = None
    file: Path | None = None
    line_ends: LineEnds = DEFAULT

    def scenarios(self) -> list[Scenario]:
        alone = {folder: _line_ends_in(folder) for folder in dict.fromkeys(path.parent for path in self.paths.values())}
        return [load_scenario(path, id, self.line_ends, alone[path.parent]) for id, path in self.paths.items()]

    def weights_for(self, topics: list[str]) -> dict[str, Fraction]:
        """The weight of each of the scenarios' `topics`. With no weights given, each scenario counts as one."""
        if not self.weights:
            return {topic: Fraction(count) for topic, count in Counter(topics).items()}
        weights = dict(self.weights)
        # Imported tests are whole games, and should count in a suite that was weighted without them.
        weights.setdefault(WHOLE_GAME, mean(filter(None, self.weights.values())))
        for topic in topics:
            if topic not in weights:
                remedy = f"Add `{topic}: 5` under `weights`, or change the topic. {suggest(topic, self.weights)}"
                raise InputError(f"The topic {topic!r} has no weight.", file=self.file, remedy=remedy)
        return {topic: weight for topic, weight in weights.items() if topic in topics}


def scenario_files(folder: Path) -> dict[str, Path]:
    """A scenario's id is its path in the folder, without the suffix."""
    paths = {}
    for place, folders, names in os.walk(folder):
        note_input(place)
        folders[:] = sorted(name for name in folders if name not in (BOARDS, "__MACOSX") and not name.startswith("."))
        prefix = Path(place).relative_to(folder).as_posix()
        for name in sorted(names):
            stem, suffix = os.path.splitext(name)
            if suffix.lower() in (".yaml", ".yml") and stem not in _NOT_SCENARIOS and not name.startswith("."):
                id = stem if prefix == "." else f"{prefix}/{stem}"
                if id in paths:
                    raise InputError(f"Two files have the id {id!r}.", file=Path(place, name), remedy="Rename one.")
                paths[id] = Path(place, name)
    return paths


def load_suite(name: str | Path) -> Suite:
    """A built-in suite by name, a folder, its `suite.yaml`, or one scenario by its file or built-in id."""
    suite = _open(str(name), Path(), ())
    if not suite.paths:
        raise InputError("There are no scenarios here.", file=name, remedy="Scenario files end in .yaml.")
    return suite


def find_scenario(name: str | Path) -> Scenario:
    """The scenario in this file, or the built-in one with this id."""
    path = Path(name)
    if path.is_file():
        return _alone(path.stem, path).scenarios()[0]
    built_in = load_suite(BUILT_IN_NAMES[-1]).paths
    if str(name) not in built_in:
        nearest = "".join(f"Did you mean {id}? " for id in get_close_matches(str(name), built_in, n=1))
        remedy = f"{nearest}`hoarding scenario list` shows the built-in ones."
        raise InputError("There is no such scenario file or built-in scenario.", file=name, remedy=remedy)
    return _alone(str(name), built_in[str(name)]).scenarios()[0]


def _line_ends_in(folder: Path, extending: tuple[Path, ...] = ()) -> LineEnds:
    """Those of the nearest suite that holds this folder. Another tool's `suite.yaml` has neither of the two keys."""
    folder = Path(os.path.abspath(folder))
    for place in (folder, *folder.parents):
        note_input(place / SUITE_FILE)
        if (place / SUITE_FILE).is_file() and place.resolve() not in extending:
            root = load_yaml(place / SUITE_FILE)
            if not isinstance(root.value, dict) or not any(map(_GIVES_LINE_ENDS.fullmatch, root.value)):
                return DEFAULT
            return _read_suite_file(root, place, (*extending, place.resolve())).line_ends
    return DEFAULT


def _alone(id: str, path: Path, extending: tuple[Path, ...] = ()) -> Suite:
    return Suite(id, id, {id: path}, line_ends=_line_ends_in(path.parent, extending))


def _open(name: str, base: Path, extending: tuple[Path, ...]) -> Suite:
    path = BUILT_IN / name if name in BUILT_IN_NAMES else base / name
    note_input(path)
    if path.name == SUITE_FILE and path.is_file():
        path = path.parent
    if path.is_file():
        return _alone(path.stem, path, extending)
    if not path.is_dir():
        return _single_built_in(name)
    folder = path.resolve()
    suite = Suite(folder.name, folder.name)
    if (path / SUITE_FILE).is_file():
        suite = _read_suite_file(load_yaml(path / SUITE_FILE), path, (*extending, folder))
    paths = suite.paths | scenario_files(path)
    # Play follows the order of the weights, which goes from the basics to the features that build on them.
    order = {topic: index for index, topic in enumerate(suite.weights)}
    ids = sorted(paths, key=lambda id: order.get(id.split("/")[0], len(order)))
    return replace(suite, paths={id: paths[id] for id in ids})


def _single_built_in(id: str) -> Suite:
    for name in BUILT_IN_NAMES:
        if (path := BUILT_IN / name / f"{id}.yaml").is_file():
            return _alone(id, path)
    remedy = f"Give a folder, a scenario, or a built-in suite. {suggest(id, (*BUILT_IN_NAMES, 'landings'))}"
    raise InputError("There is no such suite or scenario.", file=id, remedy=remedy)


def _read_suite_file(root: Node, path: Path, extending: tuple[Path, ...]) -> Suite:
    if isinstance(root.value, dict):
        check_format(root.value, FORMAT)
    entries = root.mapping(KEYS)
    name = extending[-1].name
    base = Suite(name, name)
    if "extends" in entries:
        other = entries["extends"].text()
        if other not in BUILT_IN_NAMES and (path / other).resolve() in extending:
            raise entries["extends"].error("This suite extends itself.", "Remove the line.")
        if other not in BUILT_IN_NAMES and not (path / other).exists():
            raise entries["extends"].error(f"There is no suite {other!r}.", suggest(other, BUILT_IN_NAMES))
        base = _open(other, path, extending)
    if "line_ends" in entries:
        base = replace(base, line_ends=read_line_ends(entries["line_ends"], base.line_ends))
    given = entries["weights"].mapping() if "weights" in entries else {}
    weights = base.weights | {topic_name(topic): weight.number(0) for topic, weight in given.items()}
    if weights and not any(weights.values()):
        raise entries["weights"].error("Every weight is 0.", "Give at least one topic a weight.")
    amounts = {key: entries[key].number(0) for key in ("points", "wording_cost", "wording_cap") if key in entries}
    title = (entries["title"].text().strip() if "title" in entries else "") or name
    return replace(base, name=name, title=title, weights=weights, file=path / SUITE_FILE, **amounts)  # type: ignore[arg-type]
