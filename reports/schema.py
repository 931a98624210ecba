"""Checks a loaded document against the types in `reports.document`, and fills in what it leaves out."""

import json
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from hoarding.reports import document
from hoarding.reports.document import Results, Submission

_Check = Callable[[Any], None]

_LARGEST = 1e12
_KINDS = {str: "text", bool: "true or false", int: "a whole number", list: "a list", dict: "an object"}
_REQUIRED: dict[Any, tuple[str, ...]] = {
    document.Results: ("submissions",),
    document.Submission: ("id", "score", "max_score"),
    document.ScenarioResult: ("id", "status"),
    document.Finding: ("title",),
}


class Mismatch(Exception):
    """A value that doesn't fit. `place` grows as the error passes outward."""

    place = ""

    def __str__(self) -> str:
        return f"{self.place.lstrip('.') or 'The file'} {self.args[0]}."


def complete(loaded: Any) -> Results:
    """The same object, made whole. Keys that this version doesn't know are kept."""
    _checker(Results)(loaded)
    results: Results = loaded
    seen = set()
    for index, submission in enumerate(results["submissions"]):
        if submission["id"] in seen:
            raise Mismatch(f"gives submissions[{index}] the id {submission['id']!r}, which an earlier one has")
        seen.add(submission["id"])
        _derive(submission, index)
    return results


def _derive(submission: Submission, index: int) -> None:
    if submission["score"] is None and submission["status"] == "graded":
        submission["status"] = "grader_fault"
    if submission["score"] is not None and submission["status"] != "graded":
        raise Mismatch(f"gives submissions[{index}] a score, though its status is {submission['status']}")
    for finding in submission["findings"]:
        finding["id"] = finding["id"] or f"{finding['topic']}/{finding['title']}"


def _refuse(value: Any, wanted: str) -> Mismatch:
    shown = _KINDS[type(value)] if isinstance(value, list | dict) else json.dumps(value)[:40]
    return Mismatch(f"should be {wanted}, but is {shown}")


def _expect(kind: type, value: Any) -> None:
    if type(value) is not kind:
        raise _refuse(value, _KINDS[kind])


def _within(key: str | int, check: _Check, value: Any) -> None:
    try:
        check(value)
    except Mismatch as error:
        error.place = (f"[{key}]" if isinstance(key, int) else f".{key}") + error.place
        raise


def _number(value: Any) -> None:
    if type(value) not in (int, float) or not abs(value) < _LARGEST:
        raise _refuse(value, "a number of points")


def _blank(hint: Any) -> Any:
    origin = get_origin(hint)
    if origin is Literal:
        return get_args(hint)[0]
    return None if origin in (Union, UnionType) else (origin or hint)()


@cache
def _checker(hint: Any) -> _Check:
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return _record(hint)
    if origin in (list, dict):
        return _collection(origin, _checker(arguments[-1]))
    if origin in (Union, UnionType):
        present = _checker(arguments[0])
        return lambda value: None if value is None else present(value)
    if origin is Literal:
        return _choice(arguments)
    if hint is Any:
        return lambda value: None
    return _number if hint is float else lambda value: _expect(hint, value)


def _choice(choices: tuple[str, ...]) -> _Check:
    def check(value: Any) -> None:
        if value not in choices:
            raise _refuse(value, f"one of {', '.join(choices)}")

    return check


def _collection(kind: type, check_item: _Check) -> _Check:
    def check(value: Any) -> None:
        _expect(kind, value)
        for key, item in enumerate(value) if kind is list else value.items():
            _within(key, check_item, item)

    return check


def _pairs(check_items: _Check) -> _Check:
    def check(value: Any) -> None:
        check_items(value)
        if any(len(item) != 2 for item in value):
            raise Mismatch("should hold only pairs")

    return check


def _record(record: Any) -> _Check:
    hints = get_type_hints(record)
    required = _REQUIRED.get(record, ())
    checks = {key: _checker(hint) for key, hint in hints.items()}
    checks |= {key: _pairs(checks[key]) for key in ("expected", "actual", "marked") if key in checks}

    def check(value: Any) -> None:
        _expect(dict, value)
        for key, check_field in checks.items():
            if key not in required and value.get(key) is None:
                value[key] = _blank(hints[key])
            elif key not in value:
                raise Mismatch(f'lacks "{key}"')
            _within(key, check_field, value[key])

    return check
