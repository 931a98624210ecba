"""`hoarding doctor`: what this machine has, what it lacks, and how to get it."""

import os
import tempfile
from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.build import build_project
from hoarding.grader.cache import cache_dir
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.program import GraderFault, MachineFault, Run
from hoarding.grader.sandbox import Sandbox, open_sandbox
from hoarding.grader.sandbox.kinds import GUARDS
from hoarding.grader.sandbox.tools import compiler_version, find_tool, install_command, require_tool
from hoarding.reports.text import visible

_SAMPLE = '#include <cstdio>\nint main() { std::puts("built"); int *none = 0; return *none; }\n'


@click.command()
@click.pass_context
def doctor(ctx: click.Context) -> None:
    """Say what this machine lacks, and how to get it.

    Exits with 0 if a class can be graded here, and with 1 if not.
    """
    has_tools = all([_check_tool("g++"), _check_tool("make")])
    ccache = find_tool("ccache")
    _say(
        "ccache", bool(ccache), ccache or f"Optional, for quick rebuilds. Install it with: {install_command('ccache')}"
    )
    _check_cache()
    if not has_tools:
        click.echo("\nNothing can be built or run here yet. `play`, `replay` and `diff` work all the same.")
        ctx.exit(FELL_SHORT)
    with open_sandbox(1) as sandbox:
        _say("sandbox", sandbox.contained, sandbox.kind)
        builds = _check_sample(sandbox)
        click.echo("\nGuards. A submission:")
        for name, held in sandbox.guards.items():
            click.echo(f"  {'yes' if held else 'NO':4}{name:17}{GUARDS[name]}")
    if sandbox.advice:
        click.echo(f"\n{visible(sandbox.advice)}")
    if builds and sandbox.contained:
        click.echo("\nReady to grade.")
        return
    click.echo("\n`check` works on your own code; `grade` wants a sandbox." if builds else "\nNot ready to grade.")
    ctx.exit(FELL_SHORT)


def _say(subject: str, good: bool, text: str) -> None:
    click.echo(f"{'ok' if good else 'missing':9}{subject:11}{visible(text)}")


def _check_tool(name: str) -> bool:
    try:
        found = compiler_version() if name == "g++" else require_tool(name)
    except InputError as error:
        _say(name, False, str(error))
        return False
    _say(name, True, found)
    return True


def _check_cache() -> None:
    folder = cache_dir()
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    usable = nearest.is_dir() and os.access(nearest, os.W_OK)
    _say("cache", usable, str(folder) if usable else f"Can't write to {folder}. Set HOARDING_CACHE_DIR to a folder.")


def _check_sample(sandbox: Sandbox) -> bool:
    """Builds and runs a program that crashes, as a submission's would be."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.cpp").write_text(_SAMPLE)
        Path(folder, "Makefile").write_text("sample: main.cpp\n\tg++ main.cpp -o sample\n")
        try:
            with build_project(Path(folder), "sample", sandbox, cache_key=None) as built:
                if built.program is None or built.program.run([Run()])[0].stdout != b"built\n":
                    raise GraderFault(built.report["errors"] or "It did not print what it should.")
                located = built.program.locate_crash(Run()) is not None
        except GraderFault as fault:
            remedy = "" if isinstance(fault, MachineFault) else f" Reinstall the compiler: {install_command('g++')}"
            _say("builds", False, f"A sample failed: {fault}{remedy}")
            return False
    _say("builds", True, "A sample program builds and runs.")
    remedy = "Optional. Crashes are reported without file and line, which take AddressSanitizer (libasan) on Linux."
    _say("sanitizer", located, "Crashes are traced to their line." if located else remedy)
    return True
