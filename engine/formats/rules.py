"""The rules file."""

import re

from hoarding.engine.model import Rules
from hoarding.engine.values import LARGEST, parse_flag, parse_whole
from hoarding.errors import InputError, suggest
from hoarding.textfile import without_fence

LABELS = {
    "starting_cash": "Starting Cash",
    "turn_limit": "Turn Limit (-1 for no turn limit)",
    "players_left_to_end": "Number of Players Left To End Game",
    "set_multiplier": "Property Set Multiplier",
    "houses_before_hotel": "Number of Houses Before Hotels",
    "build_evenly": "Must Build Houses Evenly",
    "free_parking_pot": "Put Money In Free Parking",
    "auctions": "Auction Properties",
    "go_multiplier": "Salary Multiplier For Landing On Go",
    "max_rerolls": "Max Doubles ReRolls",
}
_LEAST = {"turn_limit": -1, "players_left_to_end": 1}
_LONGEST_LINE = 500
_MOST = {"houses_before_hotel": 1000}
_LINE = re.compile(r"""[\s"',;]*((?:[^\W\d]|[ _\xa0-](?=[^\W\d]|\s)|\s*\([^)]*\))+)[\s"']*[:=,;：]?(.*)""")


def _key(label: str) -> str:
    return re.sub(r"\([^)]*\)|[\W_]", "", label).lower()


_FIELDS = {_key(label): field for field, label in LABELS.items()}


def parse_setting(field: str, text: str, file: object, line: int) -> int | bool:
    """The value of one rule, checked."""
    label = LABELS[field].split(" (")[0]
    if isinstance(Rules._field_defaults[field], bool):
        flag = parse_flag(text)
        if flag is None:
            raise InputError(f"{label} is {text!r}.", file=file, line=line, remedy="Write Yes or No.")
        return flag
    number, least, most = parse_whole(text), _LEAST.get(field, 0), _MOST.get(field, LARGEST)
    if number is None or not least <= number <= most:
        remedy = f"Write a whole number from {least} to {most}."
        raise InputError(f"{label} is {text!r}.", file=file, line=line, remedy=remedy)
    return number


def parse_rules(text: str, file: object = "rules") -> Rules:
    values: dict[str, int | bool] = {}
    stray: tuple[str, int] | None = None
    for number, line in enumerate(without_fence(text).splitlines(), 1):
        if len(line) > _LONGEST_LINE and len(line := " ".join(line.rstrip(",; ").split())) > _LONGEST_LINE:
            problem = f"This line passes the limit of {_LONGEST_LINE} characters."
            raise InputError(problem, file=file, line=number, remedy="Check that this is the rules file.")
        match = _LINE.match(line)
        field = _FIELDS.get(_key(match[1])) if match else None
        if match and field:
            if field in values:
                raise InputError(f"{LABELS[field]} is given twice.", file=file, line=number, remedy="Keep one.")
            value = re.split(r"#|//", match[2])[0].strip(" \t\xa0\"',;:")
            values[field] = parse_setting(field, value, file, number)
        elif line.strip(' \t\xa0,;"-=') and not line.lstrip().startswith(("#", "//")):
            stray = line, number
            if values:  # before the first rule it may be a title
                raise _unknown_rule(*stray, file)
    values.setdefault("max_rerolls", 0)  # older files have nine lines
    for number, (field, label) in enumerate(LABELS.items(), 1):
        if field not in values:
            if stray and number == 1:
                raise _unknown_rule(*stray, file)
            example = f"{label}: {_spell(Rules._field_defaults[field])}"
            raise InputError(f"{label} is missing.", file=file, line=number, remedy=f"Add a line such as `{example}`.")
    return Rules()._replace(**values)  # type: ignore[arg-type]


def _unknown_rule(text: str, line: int, file: object) -> InputError:
    label = text.split(":")[0].strip()[:60]
    return InputError(f"Unknown rule {label!r}.", file=file, line=line, remedy=suggest(label, LABELS.values()))


def _spell(value: int | bool) -> str:
    return ("Yes" if value else "No") if isinstance(value, bool) else str(value)


def setting_in_words(field: str, value: int | bool) -> str:
    return f"{LABELS[field].split(' (')[0]} at {_spell(value)}"


def write_rules(rules: Rules) -> str:
    return "\r\n".join(f"{label}: {_spell(value)}" for label, value in zip(LABELS.values(), rules, strict=True))
