"""Reads a results file, checks it against the types in `document`, and fills in what it leaves out."""

import json
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import msgspec

from hoarding.errors import InputError
from hoarding.reports.document import FORMAT, Finding, Results, ScenarioResult, Submission
from hoarding.reports.io import StrPath
from hoarding.textfile import decode_input, read_bytes

MAX_BYTES = 1 << 30
_REMEDY = "Give the results.json that `hoarding grade` or `hoarding check --json` wrote."
_REQUIRED: dict[Any, tuple[str, ...]] = {
    Results: ("submissions",),
    Submission: ("id", "score", "max_score"),
    ScenarioResult: ("id", "status"),
    Finding: ("title",),
}
_fields_of = cache(get_type_hints)


def load_results(path: StrPath) -> Results:
    """A checked document, with every optional field filled in."""
    document = _read_json(path)
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise InputError('This is not a results file, as it has no "format" number.', file=path, remedy=_REMEDY)
    if version > FORMAT:
        problem = f"These results are in format {version}, and this version reads up to {FORMAT}."
        raise InputError(problem, file=path, remedy="Upgrade hoarding-grader.")
    try:
        return complete(document)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"{error}.", file=path, remedy="Mend it, or grade again.") from None


def complete(document: Any) -> Results:
    """The same object, checked and made whole. Keys that this version doesn't know are kept."""
    fill_in(document, Results)
    msgspec.convert(document, Results)
    results: Results = document
    _derive(results["submissions"])
    return results


def _read_json(path: StrPath) -> Any:
    text = decode_input(read_bytes(path, MAX_BYTES, _REMEDY), path).text
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        raise InputError(f"This is not JSON: {error.msg}.", file=path, line=error.lineno, remedy=_REMEDY) from None
    except (RecursionError, ValueError):
        raise InputError("The JSON nests too deeply, or holds too long a number.", file=path, remedy=_REMEDY) from None


def _number(text: str) -> float:
    """Some tools save 1 as 1.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def fill_in(value: Any, hint: Any) -> None:
    """Gives each optional field that is missing or null, at any depth, the empty value of its type."""
    if is_typeddict(hint) and isinstance(value, dict):
        for key, field in _fields_of(hint).items():
            if value.get(key) is None and key not in _REQUIRED.get(hint, ()):
                value[key] = _empty(field)
            if isinstance(value.get(key), dict | list):
                fill_in(value[key], field)
    elif inner := next(filter(is_typeddict, get_args(hint)), None):  # a list of records, or a record or null
        for item in value if isinstance(value, list) else [value]:
            fill_in(item, inner)


def _empty(hint: Any) -> Any:
    origin = get_origin(hint)
    if origin is Literal:
        return get_args(hint)[0]
    return None if origin in (Union, UnionType) else (origin or hint)()


def _derive(submissions: list[Submission]) -> None:
    seen = set()
    for index, submission in enumerate(submissions):
        place, status = f"at `$.submissions[{index}]`", submission["status"]
        if submission["id"] in seen:
            raise msgspec.ValidationError(f"An earlier submission has the id {submission['id']!r} too - {place}")
        if submission["score"] is not None and status != "graded":
            raise msgspec.ValidationError(f"There is a score, though the status is {status} - {place}")
        seen.add(submission["id"])
        if submission["score"] is None and status == "graded":
            submission["status"] = "grader_fault"
        for finding in submission["findings"]:
            finding["id"] = finding["id"] or f"{finding['topic']}/{finding['title']}"
