"""The same games as tests for check50, prysk and a bare shell loop. None of them has a sandbox or explains anything."""

import shutil
import subprocess
import sys
from pathlib import Path

from hoarding.scenarios.playing import ARGUMENTS
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import load_suite

_PLAY = f"{' '.join(ARGUMENTS)} < input.txt"

_CHECK = """
@check50.check()
def game_{number}():
    "game {number}"
    check50.include("games/{number}")
    check50.run("cd {number} && ../hoarding.out {play} | cmp - expected.txt").exit(0)
"""


def tool(name: str) -> str | None:
    return shutil.which(name, path=str(Path(sys.executable).parent)) or shutil.which(name)


def export_games(suite: str, program: Path, folder: Path) -> list[Path]:
    """A folder for each game. Peers compare bytes, so each expects the correct program's own spacing."""
    games = []
    for number, scenario in enumerate(load_suite(suite).scenarios()):
        game = folder / "games" / str(number)
        game.mkdir(parents=True)
        for name, text in resolve(scenario).files().items():
            (game / name).write_bytes(text.encode())
        with (game / "input.txt").open("rb") as answers:
            output = subprocess.run([program, *ARGUMENTS], cwd=game, stdin=answers, capture_output=True, check=True)
        (game / "expected.txt").write_bytes(output.stdout)
        games.append(game)
    return games


def peer_commands(games: list[Path], program: Path, folder: Path) -> dict[str, list[str] | None]:
    """Each is to be run in the program's folder. None for a peer that is not installed."""
    loop = folder / "loop.sh"
    loop.write_text(f'for game in "$1"/*; do cd "$game" && "$2" {_PLAY} | cmp - expected.txt || exit 1; done\n')

    for game in games:
        (game / "game.t").write_text(f'  $ cd "$TESTDIR" && "{program}" {_PLAY} | cmp - expected.txt\n')

    (folder / ".cs50.yml").write_text("check50: true\n")
    checks = (_CHECK.format(number=game.name, play=_PLAY) for game in games)
    (folder / "__init__.py").write_text("import check50\n" + "\n".join(checks))

    check50, prysk = tool("check50"), tool("prysk")
    return {
        "check50": [check50, "--dev", "--offline", "--output", "json", "--", str(folder)] if check50 else None,
        "prysk": [prysk, "--quiet", str(folder / "games")] if prysk else None,
        "the bare loop": ["sh", str(loop), str(folder / "games"), str(program)],
    }
