"""What several commands print and write."""

import json
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TextIO

import click

from hoarding.errors import InputError
from hoarding.grader.sources import is_build_input
from hoarding.reports import plain
from hoarding.reports.document import Results
from hoarding.reports.html import student_page
from hoarding.reports.io import write_atomic
from hoarding.reports.junit import junit_xml
from hoarding.reports.screen import Console
from hoarding.reports.terminal import ansi, has_colour, reference_summary
from hoarding.reports.text import visible

_STDOUT = Path("-")
_NARROWEST = 40


def tell(message: str) -> None:
    click.echo(visible(message), err=True)


def refuse_overwriting(
    outputs: Iterable[Path | None], inputs: Iterable[Path | None], *, among_sources: bool = False
) -> None:
    """No output may take the place of an input, of another output or, `among_sources`, of a source file."""
    used = {path.resolve() for path in inputs if path and path.exists()}
    for path in filter(None, outputs):
        if path.resolve() in used or (among_sources and is_build_input(path.name) and path.is_file()):
            raise InputError("This file is already an input or an output.", file=path, remedy="Choose another name.")
        used.add(path.resolve())


def console_of(stream: TextIO) -> Console:
    """The last column stays empty, as some terminals would start a new line after it."""
    width = max(shutil.get_terminal_size((plain.WIDTH, 24)).columns, _NARROWEST) - 1
    return Console(width, ansi if has_colour(stream) else plain.unpainted)


def report_one(
    results: Results,
    text_for: Callable[[Console], str],
    json_file: Path | None,
    html_file: Path | None,
    junit_file: Path | None,
) -> None:
    """Prints the text about the one submission, and writes the files that were asked for."""
    aside = _STDOUT in (json_file, html_file, junit_file)
    text = text_for(console_of(sys.stderr if aside else sys.stdout))
    click.echo("\n\n".join(filter(None, (reference_summary(results["reference"]), text))), err=aside)
    if json_file:
        _write(json_file, json.dumps(results).encode() + b"\n")
    if html_file:
        _write(html_file, student_page(results, results["submissions"][0]).encode())
    if junit_file:
        _write(junit_file, junit_xml(results))


def _write(path: Path, data: bytes) -> None:
    if path == _STDOUT:
        click.echo(data, nl=False)
    else:
        write_atomic(path, data)
