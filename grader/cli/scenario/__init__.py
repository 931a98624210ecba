"""`hoarding scenario`: write scenarios and measure a suite."""

import click

from hoarding.grader.cli.scenario.exchange import export, import_, list_
from hoarding.grader.cli.scenario.generation import generate, hide
from hoarding.grader.cli.scenario.measuring import audit, lint
from hoarding.grader.cli.scenario.practice import practice
from hoarding.grader.cli.scenario.starting import new, record, schema


@click.group(commands=[list_, import_, export, new, record, schema, generate, hide, practice, lint, audit])
def scenario() -> None:
    """Write scenarios and measure a suite."""
