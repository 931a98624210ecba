"""The options that `check`, `grade` and `package` share."""

import atexit
import gc
import sys
from pathlib import Path

import click

from hoarding.grader.policy import load_policy
from hoarding.grader.sandbox.tools import require_tool

FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _with_defaults(context: click.Context, _: click.Parameter, path: Path | None) -> Path | None:
    """The policy's suite and dialect stand in for flags that are not given."""
    if path and not context.resilient_parsing:
        choices = load_policy(path, for_class=False)
        defaults = {"suite": choices.suite, "dialect": choices.dialect}
        context.default_map = {name: value for name, value in defaults.items() if value}
    return path


suite = click.option(
    "--suite",
    default="update1",
    show_default=True,
    metavar="NAME|PATH",
    help="update1, update2, landings, or your own scenarios.",
)
dialect = click.option(
    "--dialect",
    type=click.Choice(["handout", "course"], case_sensitive=False),
    default="handout",
    show_default=True,
    help="Whose rules hold where the handout and the course's program differ.",
)
exact = click.option("--exact", is_flag=True, help="Compare the output byte for byte.")
policy = click.option(
    "--policy",
    type=EXISTING_FILE,
    is_eager=True,
    callback=_with_defaults,
    help="The course policy: suite, points, weights, deadline, waivers.",
)
reference = click.option(
    "--reference",
    type=EXISTING,
    metavar="PROGRAM",
    help="Your own solution, as a project or an executable. What it does is accepted from students too.",
)
jobs = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="How many builds and runs at once.  [default: one for each core]",
)
locate = click.option(
    "--locate/--no-locate",
    default=None,
    help="Say where in the source to look, which takes one more build.  [default: on wherever pages are written]",
)
no_cache = click.option("--no-cache", is_flag=True, help="Build and run everything again.")


def refuse_on_windows() -> None:
    """Before anything else, so that a Windows user's first message is the one that helps."""
    if sys.platform == "win32":
        require_tool("g++")


def collect_garbage_seldom(new_objects: int = 200_000) -> None:
    """A suite and its traces are many small objects that all stay, so looking at them is wasted, also at the exit."""
    gc.set_threshold(new_objects, 10, 10)
    atexit.register(gc.freeze)
