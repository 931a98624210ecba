"""Typed values as JSON values and back, for a cache, a bundle or a worker."""

from dataclasses import astuple
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hoarding.engine.model import Board, FreeParking, Go, GoToJail, Jail, Pay, Property

Value = TypeVar("Value")
_SPACES = {kind.__name__: kind for kind in (Go, Property, Pay, FreeParking, Jail, GoToJail)}


def serialize(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_encode)


def deserialize(data: Any, kind: type[Value]) -> Value:
    return msgspec.convert(data, kind, dec_hook=_decode)


def _encode(value: Board | Fraction | Path) -> object:
    if isinstance(value, Board):
        return [[type(space).__name__, *astuple(space)] for space in value.spaces]
    return value.as_posix() if isinstance(value, Path) else str(value)


def _decode(kind: type, data: Any) -> object:
    return Board(_SPACES[name](*fields) for name, *fields in data) if kind is Board else kind(data)
