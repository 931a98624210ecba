"""Starts a debugger on one game. It runs outside the sandbox, as the student's own debugger would."""

import platform
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.build.cache import build_with_cache
from hoarding.grader.build.project import read_project
from hoarding.grader.cli.output import console_of
from hoarding.grader.cli.progress import status_line
from hoarding.grader.grading.examiner import default_jobs
from hoarding.grader.grading.submission import is_executable
from hoarding.grader.intake import single
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.playback import Playback
from hoarding.grader.sandbox import open_sandbox
from hoarding.grader.temporary import temporary_folder

_FLAGS = ("-g", "-O0", "-w")
_BUILD_FOLDER = re.compile(rb"(?<=\0)/[\w./-]{0,300}?/project(?=[/\0])")
_SCRIPT = Path(__file__).with_name("game.gdb")
# The registers with the first and third arguments of `read`.
_REGISTERS = {"x86_64": ("$rdi", "$rdx"), "aarch64": ("$x0", "$x2")}


def find_debugger() -> str:
    if found := shutil.which("gdb") or shutil.which("lldb"):
        return found
    remedy = "Install one: `sudo apt install gdb`, or on a Mac `xcode-select --install`."
    raise InputError("--debug needs gdb or lldb, and neither is on the PATH.", remedy=remedy)


def debug_game(debugger: str, target: Path, playback: Playback, *, use_cache: bool, exclude: Sequence[Path]) -> None:
    with temporary_folder() as folder:
        game = folder / "game"
        binary, sources = _with_symbols(target, folder / "source", use_cache, exclude)
        files = {**playback.run.files, "input.txt": playback.run.stdin, Hoarding.executable: binary}
        for place, contents in ((game, files), (game / "source", sources)):
            for name, content in contents.items():
                (place / name).parent.mkdir(parents=True, exist_ok=True)
                (place / name).write_bytes(content)
        (game / Hoarding.executable).chmod(0o700)
        if Path(debugger).name == "gdb":
            folders = sorted({Path("source", name).parent.as_posix() for name in sources})
            flags, advice = _for_gdb(playback, binary, folders)
        else:
            flags, advice = _for_lldb(playback, binary)
        click.echo("\n".join(["", *console_of(sys.stdout).say(f"{advice} There is no sandbox around it."), ""]))
        # Ctrl-C is the debugger's own, to stop a program that loops.
        usual = signal.signal(signal.SIGINT, lambda *_: None)
        try:
            subprocess.run([debugger, *flags], cwd=game, check=False)
        finally:
            signal.signal(signal.SIGINT, usual)


def _with_symbols(
    target: Path, folder: Path, use_cache: bool, exclude: Sequence[Path]
) -> tuple[bytes, dict[str, bytes]]:
    """The program and its sources. An executable is taken as it is."""
    if is_executable(target):
        return target.read_bytes(), {}
    folder.mkdir()
    project = read_project(single(target, exclude=exclude).unpack(folder).root, Hoarding.executable)
    with open_sandbox(default_jobs()) as sandbox, status_line() as status:
        status.show("Building with -g")
        key = str(target.resolve()) if use_cache else None
        result = build_with_cache(project, Hoarding.executable, sandbox, key, _FLAGS)
    if result.binary is None:
        remedy = "Build it with -g yourself, and name the executable as the TARGET."
        raise InputError(f"It does not build with {' '.join(_FLAGS)}.", file=target, remedy=remedy)
    return result.binary, dict(project.files)


def _for_gdb(playback: Playback, binary: bytes, folders: list[str]) -> tuple[list[str], str]:
    """Unbuffered input is read a byte at a time, so a count of reads finds the answer that starts the wrong move."""
    registers, stdbuf = _REGISTERS.get(platform.machine()), shutil.which("stdbuf")
    commands = [f"set args {' '.join(playback.run.args)} < input.txt"]
    commands += ["set exec-wrapper stdbuf -i0 -o0"] if stdbuf else []
    stop, place = "main", "at the start of main"
    if playback.offset and registers and stdbuf and b"sync_with_stdio" not in binary:
        stop = f"read if {registers[0]} == 0 && {registers[1]} == 1 && $typed++ == {playback.offset}"
        place = f"just after the program has read the answer that starts “{playback.steps[-1]['label']}”"
    commands += [f'python STOP = "{stop}"', f"source {_SCRIPT}", "again"]
    flags = ["-q", *(f"--directory={folder}" for folder in folders), *(f"--eval-command={one}" for one in commands)]
    advice = f"gdb stops {place}. Type `next`, `step`, `bt` or `continue` to go on, `again` to start over, or `quit`."
    return [*flags, f"./{Hoarding.executable}"], advice


def _for_lldb(playback: Playback, binary: bytes) -> tuple[list[str], str]:
    built_in = sorted({folder.decode() for folder in _BUILD_FOLDER.findall(binary)})
    commands = [f"settings append target.source-map {folder} source" for folder in built_in]
    commands += ["settings set target.input-path input.txt", "breakpoint set --name main", "run"]
    flags = [word for command in commands for word in ("-o", command)]
    advice = "lldb stops at the start of main. Type `next`, `step` or `continue` to go on, or `quit`."
    return [*flags, "--", f"./{Hoarding.executable}", *playback.run.args], advice
