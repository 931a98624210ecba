"""Writes a game as a scenario's file, laid out as a person would, with its facts and its transcript."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, groupby
from pathlib import Path

import yaml

from hoarding.engine import events as e
from hoarding.engine.formats.board import FIELDS
from hoarding.engine.model import Rules, Space
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import NOBODY, State
from hoarding.errors import InputError
from hoarding.scenarios.board_loading import KEYS, KINDS
from hoarding.scenarios.from_game import refer_to
from hoarding.scenarios.line_ends import DEFAULT, LineEnds
from hoarding.scenarios.model import FORMAT, Move, Scenario
from hoarding.scenarios.playing import Played
from hoarding.scenarios.replay import stored_form, transcript_path
from hoarding.scenarios.resolving import find_spaces, resolve

_PLAIN = re.compile(r"[^\W\d][\w .'/()&+$-]*(?<! )")
_NOT_TEXT = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")
_TYPE_KEYS = {kind: key for key, kind in KINDS.items()}
_MOVES_A_LINE = 6


def scenario_text(played: Played, comment: str = "", inherited: LineEnds = DEFAULT) -> str:
    """Its line ends are stated only if they are not those that it will have `inherited` from its suite."""
    scenario = played.scenario
    lines = [f"# {line}" for line in textwrap.wrap("".join(filter(str.isprintable, " ".join(comment.split()))), 110)]
    lines += [f"format: {FORMAT}", f"title: {_block(scenario.title)}", f"topic: {quoted(scenario.topic)}"]
    lines += ["hidden: true"] * scenario.hidden
    lines += [f"dialect: {scenario.dialect}"] * (scenario.dialect != "handout")
    lines += [f"line_ends: {_mapping(scenario.line_ends._asdict().items())}"] * (scenario.line_ends != inherited)
    lines += _section("rules", _rule_lines(scenario.rules))
    lines += _section("board", map(_space_line, scenario.board.spaces))
    lines.append(f"players: {_sequence(scenario.players)}")
    if scenario.dice:
        lines += textwrap.wrap(f"dice: {list(scenario.dice)}", 110, subsequent_indent="  ")
    elif scenario.seed is not None:
        lines.append(f"seed: {scenario.seed}")
    # Those who leave lose what they own, so the facts come before the leaving that ends the game.
    last = max((index + 1 for index, move in enumerate(scenario.moves) if move.text != "leave"), default=0)
    facts = _fact_lines(scenario, _state_after(scenario, last))
    moves = list(_move_lines(scenario, scenario.moves[:last]))
    if last < len(scenario.moves):
        moves += ["- expect:", *(f"    {fact}" for fact in facts), *_move_lines(scenario, scenario.moves[last:])]
        facts = []
    winners = next(event.winners for event, _ in reversed(played.happenings) if isinstance(event, e.Winners))
    lines += _section("moves", moves) + _section("expect", [*facts, f"winners: {_sequence(winners)}"])
    return "".join(f"{line}\n" for line in lines)


def files_for(path: Path, played: Played, comment: str = "", inherited: LineEnds = DEFAULT) -> dict[Path, str]:
    """The scenario's file and its transcript."""
    check_name(path)
    return {path: scenario_text(played, comment, inherited), transcript_path(path): stored_form(played)}


def check_name(path: Path) -> None:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError("A scenario's file ends in .yaml.", file=path, remedy=f"Name it {path.stem or 'game'}.yaml.")
    if path.stem in ("suite", "policy"):
        raise InputError(f"A file named {path.name} is not read as a scenario.", file=path, remedy="Name it otherwise.")


def write_files(files: Mapping[Path, str], *, force: bool) -> None:
    """Writes all of the files, or none if one would replace something else and `force` is not given."""
    for path, text in files.items():
        if not force and not _is_free_for(path, text):
            raise InputError("This file already exists.", file=path, remedy="Choose another name, or add --force.")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())


def write_new(folder: Path, stem: str, played: Played, comment: str = "") -> Path:
    """Writes the scenario under the first name that replaces nothing else."""
    for number in count(1):
        path = folder / f"{stem}{f'-{number}' if number > 1 else ''}.yaml"
        files = files_for(path, played, comment)
        if all(_is_free_for(*file) for file in files.items()):
            break
    write_files(files, force=False)
    return path


def _is_free_for(path: Path, text: str) -> bool:
    """Whether nothing is lost by writing this text there."""
    return path.read_bytes() == text.encode() if path.is_file() else not (path.exists() or path.is_symlink())


def quoted(text: str) -> str:
    """Text as YAML, in quotes unless every reader takes it for text without them."""
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    return str(yaml.safe_dump(text, default_style='"', allow_unicode=True, width=2**30)).strip()


def _block(text: str) -> str:
    """Outside brackets a comma needs no quotes."""
    return text if "," in text and _PLAIN.fullmatch(text.replace(",", ".")) else quoted(text)


def _sequence(names: Iterable[str]) -> str:
    return f"[{', '.join(map(quoted, names))}]"


def _mapping(pairs: Iterable[tuple[str, object]]) -> str:
    cells = (f"{quoted(key)}: {quoted(value) if isinstance(value, str) else value}" for key, value in pairs)
    return f"{{{', '.join(cells)}}}"


def _section(key: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return [f"{key}:", *indented] if indented else []


def _rule_lines(rules: Rules) -> list[str]:
    settings = zip(Rules._fields, rules, Rules(), strict=True)
    return [f"{field}: {str(value).lower()}" for field, value, default in settings if value != default]


def _space_line(space: Space) -> str:
    fields = [(KEYS.get(field, field), getattr(space, field)) for field in FIELDS[type(space)] if field != "name"]
    return f"- {_mapping([(_TYPE_KEYS[type(space)], space.name), *fields])}"


def _move_lines(scenario: Scenario, moves: Sequence[Move]) -> Iterator[str]:
    for player, run in groupby(moves, lambda move: move.player):
        texts: list[str] = []
        for text, same in groupby(move.text for move in run):
            times = len(list(same))
            is_a_name = find_spaces(scenario, f"{text.partition(' ')[2].removeprefix('to ')} x{times}".strip())
            texts += [f"{text} x{times}"] if 1 < times < 1000 and not is_a_name else [text] * times
        label = "" if player in (None, "<<") else f"{quoted(str(player))}: "
        for start in range(0, len(texts), _MOVES_A_LINE):
            yield f"- {label}{_block(', '.join(texts[start : start + _MOVES_A_LINE]))}"


def _state_after(scenario: Scenario, moves: int) -> State:
    states: list[State] = []

    def keep_first(made: int, state: State) -> None:
        if made >= moves and not states:
            states.append(state.copy())

    resolve(scenario, keep_first)
    return states[0]


def _fact_lines(scenario: Scenario, state: State) -> list[str]:
    rows = Rulebook(scenario.rules, scenario.board).rows(state)
    owned = [space for space in scenario.board.spaces if state.owner[space.number] != NOBODY]
    names = {space.number: refer_to(scenario, space) for space in owned}
    # A fact about a name is about the first player who has it.
    players = [player for player in state.remaining() if state.names.index(state.names[player]) == player]
    facts: dict[str, list[tuple[str, object]]] = {
        "cash": [(state.names[player], state.cash[player]) for player in players],
        "owners": [(name, rows[number].owner) for number, name in names.items()],
        "upgrades": [(name, rows[number].upgrades) for number, name in names.items() if rows[number].upgrades],
    }
    stated = {kind: [pair for pair in pairs if pair[0] != "<<"] for kind, pairs in facts.items()}  # YAML's merge key
    lines = [f"{kind}: {_mapping(pairs)}" for kind, pairs in stated.items() if pairs]
    out = [name for name, playing in zip(state.names, state.playing, strict=True) if not playing]
    return lines + [f"out: {_sequence(out)}"] * bool(out) + [f"pot: {state.pot}"] * bool(state.pot)
