"""What `conftest.py` promises of the two tiers and of `../shared`, seen in a checkout that holds only a few tests."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
import pytest

def test_reads(shared):
    assert shared.is_dir()

def test_gives_up(shared):
    pytest.skip("for some other reason")

@pytest.mark.slow_after_first
@pytest.mark.parametrize("case", range(3))
def test_matrix(case):
    assert case == 0
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("has_shared", "summary"),
    [(False, "1 passed, 2 skipped, 2 deselected"), (True, "1 failed, 2 passed, 2 deselected")],
)
def test_only_a_missing_shared_folder_excuses_a_skip_and_a_matrix_keeps_one_quick_case(tmp_path, has_shared, summary):
    tests = tmp_path / "checkout" / "tests"
    tests.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("conftest.py"), tests)
    (tests / "test_sample.py").write_text(TESTS)
    if has_shared:
        (tmp_path / "shared").mkdir()
    command = [sys.executable, "-m", "pytest", "-m", "not slow"]
    assert summary in subprocess.run(command, cwd=tests.parent, capture_output=True, text=True).stdout
