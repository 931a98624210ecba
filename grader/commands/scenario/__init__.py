"""`hoarding scenario`: write scenarios and measure a suite."""

import click

from grader.commands.scenario.exchange import export, import_, list_
from grader.commands.scenario.generation import generate, hide
from grader.commands.scenario.measuring import audit, lint
from grader.commands.scenario.starting import new, record, schema


@click.group(commands=[list_, import_, export, new, record, schema, generate, hide, lint, audit])
def scenario() -> None:
    """Write scenarios and measure a suite."""
