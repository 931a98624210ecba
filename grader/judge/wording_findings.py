"""The findings about how things are said: reworded messages, stray text, and any other byte under --exact."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from hoarding.engine.questions import AskMove
from hoarding.engine.wording import MESSAGES, template
from hoarding.grader.evidence import Evidence, Observation, UnscoredFinding, digest
from hoarding.grader.judge import excerpts
from hoarding.grader.judge.behaviours import behaviours_of_wording
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.describe import quoted
from hoarding.grader.judge.findings import command_for, example_of, make_finding
from hoarding.grader.judge.headers import FindingHeader
from hoarding.grader.judge.parse.paraphrase import mentions_in
from hoarding.grader.judge.runs import Attempt, Miscount
from hoarding.grader.judge.trace import Trace, WordingMismatch
from hoarding.reports.text import visible

EXACT = "wording/exact"
_MOST_STRAY_LINES = 4
_LINE_NAMES = {"row": "a row of the board", "winner": "a winner's name", "old-header": "the board's header"}


def group_wording(
    traces: Sequence[Trace], misplaced: Container[object]
) -> dict[str, list[tuple[WordingMismatch, Trace]]]:
    """By message. Stray lines are told apart by their words, and only the commonest few are kept.

    A line whose key is among the `misplaced` is charged as a rule, so it is no stray line besides.
    """
    groups: dict[str, list[tuple[WordingMismatch, Trace]]] = defaultdict(list)
    strays: dict[str, list[tuple[WordingMismatch, Trace]]] = defaultdict(list)
    for trace in traces:
        attempt = trace.attempt
        starts = {line.start for message in attempt.messages for line in message.lines if line.key in misplaced}
        miscounts = [id for id in trace.lasting if isinstance(id, Miscount)]
        # Once the game has gone wrong, a message may be missing as its event never happened.
        first = trace.mismatches[0].step if trace.mismatches else len(trace.steps)
        wordings = (one for step in trace.steps_within_rules for one in step.wording)
        for wording in (one for one in wordings if one.end > one.start or one.step < first):
            if wording.key and not (wording.key.endswith("-prompt") and miscounts):
                groups[f"wording/{wording.key}"].append((wording, trace))
            elif (
                not wording.key and wording.start not in starts and not any(miscount.reads for miscount in miscounts)
            ):  # else it is likely the extra question
                mentions = mentions_in(attempt.text, wording.start, wording.end, attempt.vocabulary)
                words = " ".join([word for word, value in mentions if value is None and len(word) > 1][:3])
                strays[f"wording/extra-{hashlib.sha256(words.encode(errors='replace')).hexdigest()[:6]}"].append(
                    (wording, trace)
                )
    commonest = sorted(strays, key=lambda id: (-len(strays[id]), id))[:_MOST_STRAY_LINES]
    return dict(groups) | {id: strays[id] for id in commonest}


def wording_finding(id: str, found: list[tuple[WordingMismatch, Trace]], dialect: str) -> UnscoredFinding:
    def rank(pair: tuple[WordingMismatch, Trace]) -> tuple[object, ...]:
        attempt = pair[1].attempt
        return attempt.case.scenario.hidden, len(attempt.plan.words), attempt.case.scenario.id

    wording, trace = min(found, key=rank)
    attempt = trace.attempt
    printed = quoted(attempt.text.raw[wording.start : wording.end])
    if wording.key in MESSAGES:
        wanted = quoted(
            re.sub(
                r"\{(\w+)\}",
                lambda slot: str(getattr(AskMove, slot[1], "…") if slot[1] != "player" else "…"),
                template(wording.key, dialect),
            )
        )
        is_found = any(line.key == wording.key for message in attempt.messages for line in message.lines)
        how = (
            "worded differently" if is_found else "reworded or left out" if wording.end > wording.start else "left out"
        )
        title = f"The message {wanted} is {how}"
        detail = f"The game's words are {wanted}. " + (
            f"Your program printed {printed}" if wording.end > wording.start else ""
        )
    elif wording.key == EXTRA_BOARD:
        title, detail = (
            "The board is shown more often than it should be",
            "Show it once before each menu, and at the end.",
        )
    elif wording.key:
        title = f"The form of {_LINE_NAMES[wording.key]} differs"
        detail = f"Your program printed {printed} Compare it with the expected text below."
    else:
        # Text from a hidden game must stay out of the title, which students see.
        sample = "" if attempt.case.scenario.hidden else f": {visible(quoted(printed[1:-1][:40]))}"
        if any(one.start == wording.start and one.firm and one.lines[0].key for one in attempt.messages):
            title, advice = "A message of the game is printed once too often", "Print it only where the game has it."
        else:
            title, advice = "The program prints text that is no part of the game", "Remove it, or send it to std::cerr."
        title, detail = title + sample, f"Your program printed {printed} {advice}"
    is_hidden = attempt.case.scenario.hidden
    steps = excerpts.steps_up_to(
        trace, min(wording.step, len(trace.steps) - 1), [(wording.start, wording.end)], None, dialect, 1
    )
    times = sum(other.attempt.case.scenario.hidden == is_hidden for _, other in found)
    header = FindingHeader(id, "wording", wording.topic, title)
    finding = make_finding(header, [detail.strip()], example_of(attempt, [], steps), times, hidden=is_hidden)
    return {**finding, "behaviours": behaviours_of_wording(id, found)}


def charge_inexact(evidence: Evidence, attempts: Iterable[Attempt]) -> None:
    """Under --exact, a game that is right but for its bytes fails as well."""
    examples = []
    for attempt in attempts:
        scenario = attempt.case.scenario
        seen = evidence["observations"].get(scenario.id)
        if attempt.output != attempt.case.expected and not (seen and seen["findings"]):
            examples.append(attempt)
            evidence["observations"][scenario.id] = Observation(
                status="failed",
                findings=[EXACT],
                charged=[EXACT],
                sightings={EXACT: [digest(attempt.output)]},
                reached=True,
                followed=True,
                note="The game is right, but the output is not the same byte for byte.",
                steps=[excerpts.exact_step(attempt)],
                stderr="",
                command=command_for(attempt.case),
            )
    if examples:
        attempt = min(examples, key=lambda run: (run.case.scenario.hidden, len(run.plan.words)))
        is_hidden = attempt.case.scenario.hidden
        times = sum(other.case.scenario.hidden == is_hidden for other in examples)
        example = example_of(attempt, [], [excerpts.exact_step(attempt)])
        header = FindingHeader(EXACT, "wording", "display", "The output differs in spacing or wording")
        detail = "Output is compared byte for byte. The first difference is marked: · is a space, ↵ a line end."
        finding = make_finding(header, [detail], example, times, hidden=is_hidden)
        evidence["findings"].append({**finding, "behaviours": [EXACT]})
