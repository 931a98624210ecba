"""The example solution, with dice that don't come from the random file."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

SOLUTION = Path(__file__).parents[3] / "examples" / "solution"
ROLL = "return 1 + randomNumbers[numbersUsed++] % DIE_SIDES;"
# One build serves both mistakes, which it tells apart by its own name.
CHANGED = """static bool seeded = (srand(time(0)), true);
  if (program_invocation_short_name[0] == 'c') return 1 + rand() % DIE_SIDES;
  return 6 - randomNumbers[numbersUsed++] % DIE_SIDES;"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def check(hoarding, tmp_path_factory):
    folder = shutil.copytree(SOLUTION, tmp_path_factory.mktemp("dice") / "solution")
    game = folder / "Game.cpp"
    game.write_text(f"#include <cerrno>\n#include <ctime>\n{game.read_text().replace(ROLL, CHANGED)}")
    whole = "".join(f'#include "{path.name}"\n' for path in sorted(folder.glob("*.cpp")))
    subprocess.run(["g++", "-w", "-x", "c++", "-", "-o", "built"], input=whole.encode(), cwd=folder, check=True)

    def run(name):
        result = hoarding("check", shutil.copy(folder / "built", folder / name), "--only", "doubles", "--json", "-")
        return json.loads(result.stdout)["submissions"][0]

    return run


def test_dice_from_the_clock_are_one_named_finding_and_the_same_each_time(check):
    record = check("clock")
    assert [(one["id"], one["title"]) for one in record["findings"]] == [
        ("movement/dice.not-from-file", "The dice don't come from the random file")
    ]
    assert check("clock") == record


def test_wrong_dice_that_do_come_from_the_file_are_not_called_that(check):
    ids = [one["id"] for one in check("backwards")["findings"]]
    assert any(id.startswith("movement/dice") for id in ids)
    assert "movement/dice.not-from-file" not in ids
