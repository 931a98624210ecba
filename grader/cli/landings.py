"""`hoarding landings`: the second assignment's table, simulated or solved."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hoarding.engine.landings.chain import expected_counts, long_run_shares
from hoarding.engine.landings.dice import seeded_rolls
from hoarding.engine.landings.game import LandingsGame
from hoarding.engine.landings.rules import LandingsRules
from hoarding.errors import InputError
from hoarding.grader.cli.options import FILE
from hoarding.grader.cli.output import refuse_overwriting, tell
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.reports.io import write_atomic
from hoarding.reports.landings import heat_map_page, table_text
from hoarding.scenarios.landings import load_landings

FORMAT = 1
MAX_SIMULATED_TURNS = 1_000_000_000


@click.command()
@click.argument("scenario", required=False, type=click.Path(path_type=Path))
@click.option("--seed", type=int, help="Which dice to roll.  [default: 0]")
@click.option("--rounds", type=click.IntRange(1, 10**12), metavar="N", help="Turns for each player.  [default: 100]")
@click.option("--players", type=click.IntRange(1, 10**6), metavar="N", help="How many play.  [default: 4]")
@click.option("--exact", is_flag=True, help="Give the expected counts and the long-run shares, without rolling.")
@click.option(
    "--freed-rolls-again/--no-freed-rolls-again",
    default=None,
    help="Whether the double that frees a player earns another roll.  [default: no]",
)
@click.option(
    "--third-try-moves/--no-third-try-moves",
    default=None,
    help="Whether a third try without a double moves the player by that roll.  [default: yes]",
)
@click.option("--json", "json_file", type=FILE, help="Write the counts as JSON; - prints them in place of the table.")
@click.option("--html", "html_file", type=FILE, help="Write the board as a heat map.")
def landings(
    scenario: Path | None, seed: int | None, exact: bool, json_file: Path | None, html_file: Path | None, **given: Any
) -> None:
    """Simulate or solve the Monopoly landing counts.

    With a SCENARIO, the dice come from that YAML file, and the counts are checked against any that it states.
    """
    if scenario and (exact or seed is not None):
        raise click.UsageError("A scenario brings its own dice: leave out --seed and --exact.")
    refuse_overwriting([json_file, html_file], [scenario])
    overrides = {name: value for name, value in given.items() if value is not None}
    rules = LandingsRules(**overrides)
    counts: Sequence[float]
    shares, differences = None, []
    if scenario:
        loaded = load_landings(scenario)
        rules = replace(loaded.rules, **overrides)
        counts, spare = replace(loaded, rules=rules).play()
        differences = loaded.differences(counts, spare)
        title = f"Landings in {_length(rules)}, with listed dice"
    elif exact:
        counts, shares = expected_counts(rules), long_run_shares(rules)
        title = f"Expected landings in {_length(rules)}"
    else:
        seed = seed or 0
        counts = _simulate(rules, seed)
        title = f"Landings in {_length(rules)}, seed {seed}"

    if html_file:
        write_atomic(html_file, heat_map_page(title, _reading(rules), counts, shares))
    document = _document(rules, None if exact else seed, counts, shares)
    if json_file and str(json_file) != "-":
        write_atomic(json_file, document + "\n")
    click.echo(document if str(json_file) == "-" else table_text(title, counts, shares))
    if differences:
        tell("\n  ".join([f"FAILED {scenario}", *differences]))
        raise SystemExit(FELL_SHORT)


def _simulate(rules: LandingsRules, seed: int) -> list[int]:
    if rules.rounds * rules.players > MAX_SIMULATED_TURNS:
        raise InputError(
            f"{_length(rules)} pass the limit of {MAX_SIMULATED_TURNS:,} simulated turns.",
            remedy="Play fewer, or use --exact.",
        )
    return LandingsGame(rules, seeded_rolls(seed)).play()


def _length(rules: LandingsRules) -> str:
    return f"{rules.rounds:,} round{'s' * (rules.rounds > 1)} of {rules.players:,} player{'s' * (rules.players > 1)}"


def _reading(rules: LandingsRules) -> str:
    return (
        f"The double that frees a player earns {'another' if rules.freed_rolls_again else 'no other'} roll. "
        f"A third try without a double {'moves' if rules.third_try_moves else 'does not move'} the player."
    )


def _document(rules: LandingsRules, seed: int | None, counts: Sequence[float], shares: Sequence[float] | None) -> str:
    settings = {name: getattr(rules, name) for name in ("rounds", "players", "freed_rolls_again", "third_try_moves")}
    # Python versions sum floats differently in the last digits.
    figures = {"counts": [_settled(count) for count in counts]}
    if shares:
        figures["shares"] = [_settled(share) for share in shares]
    return json.dumps({"format": FORMAT, "exact": bool(shares), "seed": seed, **settings, **figures})


def _settled(number: float) -> float:
    return number if isinstance(number, int) else float(f"{number:.12g}")
