"""The `hoarding` command: finds the subcommand, and turns errors into messages and exit statuses."""

import os
import shutil
import sys
from importlib import import_module
from typing import Any

import click

from hoarding.errors import InputError
from hoarding.grader import __version__
from hoarding.grader.cli.statuses import BAD_INPUT, GRADER_FAULT, INTERRUPTED
from hoarding.grader.program import MachineFault
from hoarding.reports.text import visible, wrap

# The summaries stand here so that --help imports no command.
_COMMANDS = {
    "check": "Grade one folder, archive or executable.",
    "explain": "Explain one finding of the last check.",
    "run": "Play one game, and mark where it goes wrong.",
    "grade": "Grade a class.",
    "patch": "Mend a student's project, and keep the fix for every later run.",
    "diff": "Judge a saved or pasted transcript.",
    "hunt": "Search generated games for a program's mistakes.",
    "play": "Be a correct hoarding.out.",
    "replay": "Replay scenarios against their stored expectations.",
    "scenario": "Write scenarios and measure a suite.",
    "landings": "Simulate or solve the Monopoly landing counts.",
    "report": "Make other formats from saved results.",
    "package": "Write an autograder bundle, or a policy for students.",
    "doctor": "Say what this machine lacks, and how to get it.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"hoarding.grader.cli.{cmd_name}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
            raise
        except (KeyboardInterrupt, click.Abort):
            click.echo("\nInterrupted.", err=True)
            ctx.exit(INTERRUPTED)
        except Exception as error:
            if os.environ.get("HOARDING_DEBUG"):
                raise
            ctx.exit(_complain(error))


def _complain(error: Exception) -> int:
    if isinstance(error, InputError):
        status, message = BAD_INPUT, f"Error: {error}"
    elif isinstance(error, MachineFault):
        status, message = GRADER_FAULT, f"No grade was given, through no fault of your work. {error}"
    elif isinstance(error, MemoryError):
        status, message = GRADER_FAULT, "The grader ran out of memory. Free some, or raise `ulimit -v`, and try again."
    elif isinstance(error, OSError) and error.strerror:
        place = f"{error.filename}: " if error.filename else ""
        status = BAD_INPUT
        message = f"Error: {place}{error.strerror}. Check the path, its permissions and the free space, and try again."
    else:
        status = GRADER_FAULT
        message = (
            f"A fault in the grader, not in your work: {type(error).__name__}: {error}\n"
            "Run `hoarding doctor`; set HOARDING_DEBUG=1 for a traceback to report."
        )
    click.echo(_fitted(visible(message)), err=True)
    return status


def _fitted(message: str) -> str:
    """In a log it stays on one line, where it can be searched for."""
    if not (sys.stderr.isatty() or os.environ.get("COLUMNS")):
        return message
    width = max(shutil.get_terminal_size().columns - 1, 1)
    return "\n".join(row for line in message.split("\n") for row in wrap(line, width) or [""])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hoarding")
def main() -> None:
    """Test and grade Hoarding, and say which rule was broken."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a console that lacks a character must not stop a command
            stream.reconfigure(errors="backslashreplace")
