"""A scenario's board: inline, named, or a course file."""

from functools import lru_cache
from pathlib import Path

from hoarding.engine.formats.board import FIELDS, make_board, make_space, parse_board
from hoarding.engine.model import Board, FreeParking, Go, GoToJail, Jail, Pay, Property, Space
from hoarding.engine.values import parse_whole
from hoarding.errors import suggest
from hoarding.scenarios.inputs import note_input
from hoarding.scenarios.yamlfile import Node, load_yaml
from hoarding.textfile import read_text

BUILT_IN = Path(__file__).parent / "boards"
FOLDER = "boards"

KINDS: dict[str, type[Space]] = {
    "go": Go,
    "property": Property,
    "pay": Pay,
    "free_parking": FreeParking,
    "jail": Jail,
    "go_to_jail": GoToJail,
}
# The key in a scenario for each field that has a shorter one.
KEYS = {"set_id": "set", "intraset_id": "intraset", "jail": "to"}
DEFAULT_AMOUNTS = {
    "salary": 0,
    "cost": 100,
    "house_cost": 50,
    "hotel_cost": 50,
    "rent": 10,
    "house_rent": 30,
    "hotel_rent": 400,
    "amount": 100,
    "turns": 2,
    "fee": 50,
}
_ALL_KEYS = (*KINDS, *(KEYS.get(field, field) for fields in FIELDS.values() for field in fields if field != "name"))


def read_board(node: Node, folder: Path) -> Board:
    if not isinstance(node.value, str):
        return _read_spaces(node)
    if "\n" in node.value.strip():  # a course file's text, pasted in
        return parse_board("\n" * node.line + node.value, node.file)
    name = node.value.strip().replace("\\", "/")
    for path in _candidates(name, folder):
        note_input(path)
        if path.is_file():
            status = path.stat()
            return _load_board(path, status.st_mtime_ns, status.st_size)
    names = [path.stem for place in _folders(folder) for path in sorted(place.glob("*.*"))]
    raise node.error(f"There is no board or file {name!r}.", suggest(name, names))


def _folders(folder: Path) -> list[Path]:
    return [folder / FOLDER, folder.parent / FOLDER, BUILT_IN]


def _candidates(name: str, folder: Path) -> list[Path]:
    if "." in name or "/" in name:
        return [folder / name]
    return [place / f"{name}{suffix}" for place in _folders(folder) for suffix in (".yaml", ".csv")] + [folder / name]


@lru_cache(maxsize=64)
def _load_board(path: Path, *_version: int) -> Board:
    return _read_spaces(load_yaml(path)) if path.suffix in (".yaml", ".yml") else parse_board(read_text(path), path)


def _read_spaces(node: Node) -> Board:
    items = node.items()
    rows = [_split(item) for item in items]
    jails = {cells["name"]: number for number, (kind, cells) in enumerate(rows) if kind is Jail}
    spaces: list[Space] = []
    for item, (kind, cells) in zip(items, rows, strict=True):
        if "house_cost" in cells:
            cells.setdefault("hotel_cost", cells["house_cost"])
        cells = {field: str(value) for field, value in DEFAULT_AMOUNTS.items()} | {"set_id": "0"} | cells
        in_set = sum(isinstance(space, Property) and str(space.set_id) == cells["set_id"] for space in spaces)
        cells.setdefault("intraset_id", str(in_set))
        jail = cells.get("jail", next(iter(jails), "0"))
        if kind is GoToJail and jail not in jails and parse_whole(jail) is None:
            raise item.error(f"There is no jail {jail!r}.", suggest(jail, jails) if jails else "Add one: `jail: NAME`.")
        cells["jail"] = str(jails.get(jail, jail))
        spaces.append(make_space(kind, len(spaces), cells, item.file, item.line))
    return make_board(spaces, node.file, [item.line for item in items])


def _split(item: Node) -> tuple[type[Space], dict[str, str]]:
    """A space's type, and the text of the fields that it gives."""
    word = next((key for key in item.mapping(_ALL_KEYS) if key in KINDS), None)
    if word is None:
        raise item.error("This space has no type.", f"Start it with one of {', '.join(KINDS)}: `property: Quay`.")
    fields = {word: "name"} | {KEYS.get(field, field): field for field in FIELDS[KINDS[word]] if field != "name"}
    return KINDS[word], {fields[key]: value.text() for key, value in item.mapping(fields).items()}
