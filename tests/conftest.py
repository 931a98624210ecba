"""Fixtures that every test folder shares."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from hoarding.grader.cli.main import main

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps the tests out of the user's own cache."""
    os.environ["HOARDING_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the course's files and recordings are not in ../shared")
    return folder


@pytest.fixture(scope="session")
def hoarding():
    """Runs the command in this process: `hoarding("check", path)` gives click's result."""

    def run(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)

    return run
