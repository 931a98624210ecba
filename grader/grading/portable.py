"""Pickles for the same code on another machine, which may have another Python and keep the grader in another place."""

import io
import pickle
from pathlib import Path, PurePath
from typing import Any

from hoarding import scenarios

_PROTOCOL = 4
_OWN_DATA = Path(scenarios.__file__).parent


def freeze(value: object) -> bytes:
    data = io.BytesIO()
    _Pickler(data, _PROTOCOL).dump(value)
    return data.getvalue()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """The module that defines paths differs between Python versions. A built-in scenario stays a built-in one."""
        if not isinstance(value, PurePath):
            return NotImplemented
        is_own = value.is_relative_to(_OWN_DATA)
        return _path, ((value.relative_to(_OWN_DATA) if is_own else value).as_posix(), is_own)


def _path(text: str, is_own: bool) -> Path:
    return _OWN_DATA / text if is_own else Path(text)
