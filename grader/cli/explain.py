"""`hoarding explain`: one finding of the last check in full, and where in the source to look."""

import sys
from dataclasses import replace

import click

from hoarding.grader.cli.following import followed
from hoarding.grader.cli.last_check import LastCheck, require_last_check
from hoarding.grader.cli.output import console_of
from hoarding.grader.cli.progress import status_line
from hoarding.grader.grading.assignments import LANDINGS
from hoarding.grader.grading.examiner import default_jobs
from hoarding.grader.grading.prepared import load_prepared
from hoarding.grader.grading.submission import examine_target, is_executable
from hoarding.grader.sandbox import open_sandbox
from hoarding.reports import labels, plain, screen
from hoarding.reports.document import Finding
from hoarding.reports.next_step import NO_GAME, next_step


@click.command()
@click.argument("number", type=int, default=1, metavar="[N]")
@click.option("--locate/--no-locate", default=True, help="Say where in the source to look, which takes one more build.")
def explain(number: int, locate: bool) -> None:
    """Explain finding N of the last check in this folder, and say where in the source to look."""
    last, console = require_last_check(), console_of(sys.stdout)
    finding = last.finding(number)
    if finding["id"] == NO_GAME and (step := next_step(last.submission)):
        title = console.say(f"{number}. {plain.finding_title(finding)}")
        click.echo("\n".join([*(console.paint("bold", line) for line in title), ""]))
        click.echo("\n".join(screen.next_step_lines(step, console)))
        return
    click.echo("\n".join(screen.finding_in_full(number, {**finding, "locations": []}, last.submission, console, 6)))
    if finding["kind"] == "build":
        click.echo("\n".join(plain.indent(plain.build_lines(last.submission, console.paint, console.prose - 3), 3)))
    elif locate and last.asked.suite != LANDINGS and _can_be_located(finding):
        click.echo("\n".join(["", *_where_to_look(finding, last, console)]))


def _can_be_located(finding: Finding) -> bool:
    return not (finding["hidden"] or finding["kind"] == "wording" or labels.is_about_source(finding))


def _where_to_look(finding: Finding, last: LastCheck, console: screen.Console) -> list[str]:
    asked = last.asked
    if not asked.target.exists():
        return console.say(f"There is no source to look in, as {asked.target} is gone.")
    if is_executable(asked.target):
        return console.say("To be told where to look, check the project's folder in place of its executable.")
    assignment = load_prepared(asked.suite, replace(asked.options, locate=True))
    with open_sandbox(default_jobs(), asked.time_limit) as sandbox, status_line() as status:
        if not sandbox.contained:
            click.echo(f"There is no sandbox here, so run only code that you trust. {sandbox.advice}", err=True)
        sandbox.hide(*asked.secrets)
        status.show("Finding where to look: building")
        assignment = followed(assignment, lambda text: status.show(f"Finding where to look: {text.lower()}"))
        examined = examine_target(asked.target, assignment, sandbox, use_cache=True, exclude=asked.reports)
    now = next((one for one in examined.outcome["evidence"]["findings"] if one["id"] == finding["id"]), None)
    if now is None or now["hidden"]:
        return console.say("This is no longer found in the source as it is now. Run `hoarding check` again.")
    places = now["locations"]
    if not places:
        return console.say("No place in the source stands out. The code for this may not be written yet.")
    return plain.location_lines(places, console.paint, console.width)
