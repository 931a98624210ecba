import contextlib

import pytest

from hoarding.grader.build import build_project
from hoarding.grader.sandbox import open_sandbox

PROJECT = {
    "main.cpp": '#include <cstdio>\n#include "Board.h"\nint main() { std::printf("%d", size()); }\n',
    "Board.h": "#pragma once\nint size();\n",
    "Board.cpp": '#include "Board.h"\nint size() { return 40; }\n',
    "Makefile": "hoarding.out: main.o Board.o\n\tg++ -g main.o Board.o -o hoarding.out\n",
}


@pytest.fixture(scope="session")
def sandbox():
    with open_sandbox(2) as opened:
        yield opened


@pytest.fixture
def build(sandbox, tmp_path):
    """Builds a small project that prints 40, with some files changed, added or (for None) left out."""
    with contextlib.ExitStack() as stack:

        def build(changes=(), *, executable="hoarding.out", cache_key=None):
            root = tmp_path / "My Game; $(x)"
            for name, content in {**PROJECT, **dict(changes)}.items():
                if content is not None:
                    (root / name).parent.mkdir(parents=True, exist_ok=True)
                    (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
            before = {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}
            built = stack.enter_context(build_project(root, executable, sandbox, cache_key=cache_key))
            assert {path: path.read_bytes() for path in root.rglob("*") if path.is_file()} == before
            return built

        yield build
