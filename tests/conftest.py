"""Fixtures and marks that every test folder shares."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from hoarding.grader.cli.main import main
from hoarding.grader.cli.options import collect_garbage_seldom

SHARED = Path(__file__).parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
collect_garbage_seldom()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of a test that is marked `slow_after_first`, one case stays in the quick tier."""
    seen = set()
    for item in items:
        if item.get_closest_marker("slow_after_first"):
            if item.function in seen:
                item.add_marker(pytest.mark.slow)
            seen.add(item.function)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """A test of the course's files may skip only for want of them."""
    report = yield
    if report.skipped and "shared" in getattr(item, "fixturenames", ()) and SHARED.is_dir():
        report.outcome, report.longrepr = "failed", f"It skipped, though {SHARED} is there: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory, worker_id):
    """Keeps the tests out of the user's own cache. Parallel workers share only the grader's compiled C programs."""
    cache, own = tmp_path_factory.mktemp("cache"), tmp_path_factory.getbasetemp()
    tools = (own if worker_id == "master" else own.parent) / "tools"
    tools.mkdir(exist_ok=True)
    (cache / "tools").symlink_to(tools)
    os.environ["HOARDING_CACHE_DIR"] = str(cache)
    os.environ.pop("COLUMNS", None)  # or messages would be wrapped to the developer's terminal


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the course's files and recordings are not in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def hoarding():
    """Runs the command in this process: `hoarding("check", path)` gives click's result."""

    def run(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)

    return run
