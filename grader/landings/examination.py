"""Examines a program, and files each mistake under the check that it costs."""

from collections.abc import Iterable, Sequence

from hoarding.grader.build.typography import plain_code
from hoarding.grader.evidence import Evidence, digest, new_finding, passed
from hoarding.grader.landings import describe, length
from hoarding.grader.landings.checks import CHECKS, RULE_CHECKS
from hoarding.grader.landings.functions import review
from hoarding.grader.landings.mistakes import MISTAKES, OFF_BY_ONE, WRONG_LENGTH
from hoarding.grader.landings.plausibility import is_unlike_any_game
from hoarding.grader.landings.sampling import Sampler, own_stderr
from hoarding.grader.landings.table import LOOKED_FOR, CountTable
from hoarding.grader.landings.verdict import FIRST_RUNS, Verdict, judge
from hoarding.grader.program import Program, Run, RunResult
from hoarding.reports.document import FindingKind, ScenarioStatus
from hoarding.reports.text import visible

_NEED_A_GAME = ("table/counts", *RULE_CHECKS, "ending/exits")
_NEED_A_TABLE = (*_NEED_A_GAME, "table/labels")
_STATUSES: dict[str, ScenarioStatus] = {"timed_out": "timed_out", "flooded": "flooded"}
# Searching a long output in vain is slow, so a program that ends well without a table gets few chances.
_TRIAL_RUNS = 5
# One table's chi-squared is 40 by chance, and beyond doubt when a mistake adds this much.
_SHOWS_IN_ONE_TABLE = 20
_NAMES = (
    "turn", "roll-dice", "turn-spelling", "roll-dice-spelling", "no-table", "made-up-table", "no-labels", "reseeds",
    "counts-do-not-fit", "crash", "hang", *(mistake.id for mistake in MISTAKES),
)  # fmt: skip
FINDINGS = {f"landings/{name}" for name in _NAMES}


class _Record:
    def __init__(self) -> None:
        self.evidence = Evidence(observations={check.id: passed() for check in CHECKS}, findings=[], extra={})
        self.seen = self.evidence["observations"]

    def add(
        self, id: str, checks: Sequence[str], title: str, detail: str, kind: FindingKind = "rule", form: str = ""
    ) -> None:
        """A finding that costs these checks. The first gives its topic, and it hides those of other topics.

        Wording costs none of them. `form` is just what the program does instead, where that is known.
        """
        id, topic = f"landings/{id}", checks[0].partition("/")[0]
        finding = new_finding(id, kind, topic, visible(title), visible(detail))
        if form:
            finding["behaviours"] = [f"{id}.{digest(form)}"]
        self.evidence["findings"].append(finding)
        for check in checks:
            seen = self.seen[check]
            seen["findings"].append(id)
            if kind == "wording":
                continue
            seen["charged"].append(id)
            if check.partition("/")[0] == topic:
                seen["status"] = "failed"
            elif seen["status"] == "passed":
                seen["status"], seen["reached"] = "not_run", False


def examine(program: Program, first_seed: int = 0) -> Evidence:
    """Grading always starts at seed 0, so that a regrade gives the same result; benchmarks start elsewhere."""
    record = _Record()
    sources = [plain_code(source) for source in program.sources().values()]
    _review_functions(record, sources)
    sampler = Sampler(program, first_seed)
    first = sampler.sample(0, _TRIAL_RUNS)
    if sampler.failure or any(sampled.table for sampled in first):
        first += sampler.sample(len(first), FIRST_RUNS)
    table = next((sampled.table for sampled in first if sampled.table), None)
    if table:
        verdict = judge(sampler, first, sources)
        _note_table(record, table, verdict)
        _note_rules(record, verdict, misnumbered=table.misnumbered)
        record.evidence["extra"]["landings"] = describe.chart_data(verdict)
    if sampler.failure:
        _note_failure(
            record, program, *sampler.failure, ["ending/exits"] if table else ["ending/exits", *_NEED_A_TABLE]
        )
    elif not table:
        record.add("no-table", _NEED_A_TABLE, "The table can't be read", _unreadable(sampler.first))
    return record.evidence


def _review_functions(record: _Record, sources: list[str]) -> None:
    if not sources:
        for check in ("functions/turn", "functions/roll-dice"):
            record.seen[check]["status"] = "not_run"
            record.seen[check]["note"] = "There is no source to read, so this is not checked and costs nothing."
        return
    found = review(sources)
    if found.turn:
        detail = "The handout asks for a function Turn(PlayerNumber, LandCount, InJail) that plays each player's turn."
        record.add("turn", ["functions/turn"], found.turn, f"{detail} A mention in a comment does not count.")
    if found.roll_dice:
        detail = "Turn must call a function RollDice, which returns 1 if the turn goes on and 0 if it is over."
        record.add("roll-dice", ["functions/roll-dice"], found.roll_dice, detail)
    for written, wanted in found.respelled:
        id = "turn" if wanted == "Turn" else "roll-dice"
        title, detail = f"{wanted} is spelled differently", f"The handout calls it {wanted}; yours is {written}."
        record.add(f"{id}-spelling", [f"functions/{id}"], title, detail, "wording", written)


def _note_table(record: _Record, table: CountTable, verdict: Verdict) -> None:
    record.seen["table/counts"]["note"] = describe.summary(verdict)
    if not table.labelled:
        detail = "Print each square's number, 1 to 40, with its count. The counts were read in the order printed."
        record.add("no-labels", ["table/labels"], "The table has no labels", detail, form="none")


def _note_rules(record: _Record, verdict: Verdict, *, misnumbered: bool) -> None:
    if verdict.made_up:
        detail = f"{verdict.made_up} The counts must come from playing the game, so no rule could be judged."
        record.add("made-up-table", _NEED_A_GAME, "The table is made up or uniform", detail)
        return
    if misnumbered:
        detail = f"Your table's labels stop at 39. {OFF_BY_ONE.rule}"
        record.add(OFF_BY_ONE.id, [OFF_BY_ONE.check], OFF_BY_ONE.title, detail, form="labels from 0")
    forms = dict(verdict.model.made) if verdict.model else {}
    for mistake in MISTAKES:
        if mistake in verdict.mistakes and not (misnumbered and mistake is OFF_BY_ONE):
            detail = describe.mistake_detail(mistake, verdict)
            record.add(mistake.id, [mistake.check], mistake.title, detail, form=repr(sorted(forms[mistake].items())))
    if verdict.repeats_rolls:
        detail = (
            "The program seeds its generator again and again, with the same second of the clock, so by itself it "
            "rolls the same dice over and over. Seed once, at the start of main. The rules were judged with fair dice."
        )
        record.add("reseeds", ["movement/dice"], "Seeding again and again repeats the same rolls", detail, form="clock")
    if not verdict.model:
        _note_unnamed(record, verdict)
    for check in length.unshown_checks(verdict):
        if record.seen[check]["status"] == "passed":
            record.seen[check]["reached"] = False
            record.seen[check]["behind"] = f"landings/{WRONG_LENGTH.id}"
            record.seen[check]["note"] = "Your table, which is not that of 100 rounds of 4 players, can't show this."


def _note_unnamed(record: _Record, verdict: Verdict) -> None:
    sample = verdict.sample
    if length.has_impossible_total(sample):
        title = "The total can't come from 100 rounds of 4 players"
        record.add(WRONG_LENGTH.id, [WRONG_LENGTH.check], title, describe.impossible_total(verdict))
    checks, title = ["counts/close"], "The counts don't fit the rules"
    if is_unlike_any_game(sample):
        checks, title = checks + [id for id in RULE_CHECKS if id not in checks], "The counts are far from any game's"
    elif length.misfit_of_one_table(sample) > _SHOWS_IN_ONE_TABLE:
        checks.append("counts/near")
    detail = (
        "They fit no reading of the handout, and no known mistake accounts for them. "
        f"{describe.departures(verdict)}\n\n{describe.summary(verdict)}"
    )
    record.add("counts-do-not-fit", checks, title, detail)


def _note_failure(record: _Record, program: Program, run: Run, result: RunResult, checks: Iterable[str]) -> None:
    costs = list(dict.fromkeys(checks))
    unread = f"\n\n{_unreadable(result)}" if len(costs) > 1 else ""
    if result.ending == "crashed":
        site = program.locate_crash(run)
        where = f" In {site.function}, at {site.file} line {site.line}: {site.cause}." if site else ""
        record.add("crash", costs, "The program crashes", f"A run ended with {result.signal}.{where}{unread}", "crash")
    else:
        detail = f"A run was stopped at the limit of {result.limit or 'its time'}. Look for a loop that can't end."
        record.add("hang", costs, "The program does not finish", detail + unread, "hang")
    record.seen["ending/exits"]["status"] = _STATUSES.get(result.ending, "crashed")
    record.seen["ending/exits"]["stderr"] = visible(own_stderr(result)[-2000:])


def _unreadable(result: RunResult) -> str:
    lines = result.stdout[-1500:].strip().splitlines()[-12:]
    ending = "\n".join(f"    {visible(line[:120])}" for line in lines)
    return f"{LOOKED_FOR} " + (f"The output ends:\n\n{ending}" if lines else "The program printed nothing.")
