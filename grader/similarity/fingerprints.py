"""Turns code into fingerprints that outlast new names, a new layout and a new order of functions and files."""

import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from copydetect.utils import hashed_kgrams
from msgspec import msgpack
from numpy.typing import NDArray
from tree_sitter import Node

from hoarding.grader.syntax import below, declared, line_of, parse, text_of

RUN = 16
"""The tokens in one fingerprint. Shorter runs, such as the head of a loop, are in everybody's code."""
NO_RUN = 0
"""Stands for the fingerprint of a token that is too near the end of its function to start a run."""

Hashes = NDArray[np.int64]

# Braces, qualifiers and `this->` can be added or dropped at will, so they are matched and not kept.
_TOKEN = re.compile(
    r"""[ \t]*(?:[{}]|::|this *->|const\b|\w+(?=::)|"""
    r"""(\d[\w.']*|\w+|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|->|<<|>>|\S|\n))"""
)
_KEYWORDS = frozenset(
    ("if", "else", "for", "while", "do", "switch", "case", "default", "break", "continue", "return", "try", "catch",
     "throw", "new", "delete", "true", "false")
)  # fmt: skip
_ALIKE = {"->": ".", "endl": '"'}
_DROPPED, _LINE_END = -2, -1
_NOT_ENTERED = ("function_definition", "function_declarator")


class Body(NamedTuple):
    """A function, with the place of its tokens among the project's. `first_line` is that of its heading."""

    file: str
    name: str
    first_line: int
    last_line: int
    start: int
    end: int


@dataclass(frozen=True)
class Fingerprints:
    """For each token in a project's functions, the hash of the run that starts with it, and its line."""

    hashes: Hashes
    lines: NDArray[np.int32]
    bodies: list[Body]

    def packed(self) -> bytes:
        return msgpack.encode((self.hashes.tobytes(), self.lines.tobytes(), self.bodies))

    @staticmethod
    def unpacked(data: bytes) -> "Fingerprints":
        hashes, lines, bodies = msgpack.decode(data, type=tuple[bytes, bytes, list[Body]])
        return Fingerprints(np.frombuffer(hashes, np.int64), np.frombuffer(lines, np.int32), bodies)


def fingerprints_of(texts: Mapping[str, str]) -> Fingerprints:
    hashes, lines, bodies = [np.zeros(0, np.int64)], [np.zeros(0, np.int32)], list[Body]()
    for file, text in texts.items():
        for name, first_line, last_line, its_hashes, its_lines in _hashed_functions(text):
            start = bodies[-1].end if bodies else 0
            bodies.append(Body(file, name, first_line, last_line, start, start + len(its_hashes)))
            hashes.append(its_hashes)
            lines.append(its_lines)
    return Fingerprints(np.concatenate(hashes), np.concatenate(lines), bodies)


@lru_cache(maxsize=256)  # a class leaves many of the files that it was given as they are
def _hashed_functions(text: str) -> list[tuple[str, int, int, Hashes, NDArray[np.int32]]]:
    hashed = []
    for function, body in _functions(text):
        codes = np.fromiter(map(_code, _TOKEN.findall(text_of(body))), np.int64)
        is_token = codes > _LINE_END
        if is_token.sum() >= RUN:
            # Python hashes numbers alike in every process, as it doesn't text, so these can be stored.
            hashes = np.append(hashed_kgrams(tuple(codes[is_token].tolist()), RUN), [NO_RUN] * (RUN - 1))
            lines = np.cumsum(codes == _LINE_END, dtype=np.int32)[is_token] + line_of(body)
            hashed.append(
                (text_of(declared(function).name), line_of(function), function.end_point[0] + 1, hashes, lines)
            )
    return hashed


def _functions(text: str) -> Iterable[tuple[Node, Node]]:
    """Each outermost function once, with its body."""
    nodes = (node for tree in parse(text).trees for node in below(tree, stop_at=_NOT_ENTERED))
    bodies = ((node, node.child_by_field_name("body")) for node in nodes if node.type == "function_definition")
    return {tuple(node.start_point): (node, body) for node, body in bodies if body}.values()


@lru_cache(maxsize=1 << 16)
def _code(token: str) -> int:
    """All names are alike, as are all numbers and all texts."""
    token = _ALIKE.get(token, token)
    if token in ("", "\n"):
        return _LINE_END if token else _DROPPED
    if token[0] in "\"'":
        token = '"'
    elif token[0].isdigit():
        token = "0"
    elif token.isidentifier() and token not in _KEYWORDS:
        token = "name"
    return zlib.crc32(token.encode(errors="replace"))
