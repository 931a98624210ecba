"""`hoarding scenario`: write scenarios and measure a suite."""

import click

from grader.commands.scenario.exchange import export, import_, list_


@click.group(commands=[list_, import_, export])
def scenario() -> None:
    """Write scenarios and measure a suite."""
