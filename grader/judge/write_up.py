"""Writes up what was seen as evidence: each finding with its example, and one observation for each scenario."""

import hashlib
import re
import shlex
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from hoarding.engine import events as e
from hoarding.engine.questions import AskMove
from hoarding.engine.wording import MESSAGES, template
from hoarding.grader.assignment import Options
from hoarding.grader.evidence import Evidence, Observation, UnscoredFinding
from hoarding.grader.judge import excerpts
from hoarding.grader.judge.align import MISNAMED
from hoarding.grader.judge.blame import topic_of
from hoarding.grader.judge.cross_check import situation_of
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.describe import explain, quoted, when
from hoarding.grader.judge.group import FindingHeader, Occurrence
from hoarding.grader.judge.parse.paraphrase import mentions_in
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.trace import Trace, WordingMismatch
from hoarding.reports.document import BoardView, Example, ScenarioStatus, Step
from hoarding.reports.text import visible
from hoarding.scenarios.playing import ARGUMENTS, game_files
from hoarding.scenarios.suite import BUILT_IN

EXACT = "wording/exact"
RUN_BY_HAND = f"./hoarding.out {' '.join(ARGUMENTS)} < input.txt"
_MOST_EXAMPLES, _MOST_STRAY_LINES, _MOST_STDERR = 3, 4, 1000
_STATUS: dict[str, ScenarioStatus] = {"timed_out": "timed_out", "flooded": "flooded"}
_LINE_NAMES = {"row": "a row of the board", "winner": "a winner's name", "old-header": "the board's header"}


def write_up(
    last_traces: dict[Case, Trace], traces: Sequence[Trace], occurrences: Sequence[Occurrence], options: Options
) -> Evidence:
    """`last_traces` has the run that got furthest in each game that was not clean, and `traces` has every run."""
    by_finding: dict[str, list[Occurrence]] = defaultdict(list)
    by_case: dict[Case, list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        by_finding[occurrence.header.id].append(occurrence)
        by_case[occurrence.trace.attempt.case].append(occurrence)
    wording_mismatches = {} if options.exact else _group_wording(traces)
    findings = [_finding(found, options.dialect) for found in by_finding.values()]
    findings += [_wording_finding(id, found, options.dialect) for id, found in wording_mismatches.items()]
    observations = {}
    for case, trace in last_traces.items():
        seen = _observation(trace, by_case[case], options)
        seen["findings"] += [
            id for id, found in wording_mismatches.items() if any(t.attempt.case is case for _, t in found)
        ]
        observations[case.scenario.id] = seen
    return Evidence(observations=observations, findings=findings, extra={})


def command_for(case: Case) -> str:
    scenario = case.scenario
    name = scenario.id
    if scenario.path and BUILT_IN not in scenario.path.parents:
        # A page that is handed back should not show the folders of the instructor's machine.
        path = scenario.path.absolute()
        name = str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else path.name
    return visible(f"hoarding scenario export {shlex.quote(name)} --out game && (cd game && .{RUN_BY_HAND})")


def example_of(attempt: Attempt, boards: list[BoardView], steps: list[Step]) -> Example:
    files = game_files(attempt.case.scenario, attempt.plan.numbers, attempt.plan.typed)
    if attempt.plan == attempt.case.plan:
        files["expected.txt"] = attempt.case.expected
    return Example(scenario=attempt.case.scenario.id, boards=boards, steps=steps, files=files, command=RUN_BY_HAND)


def _clearest_first(occurrence: Occurrence) -> tuple[object, ...]:
    """A public game, of the finding's own topic, as its author wrote it, in which nothing else went wrong before."""
    attempt, mismatches = occurrence.trace.attempt, occurrence.trace.mismatches
    scenario = attempt.case.scenario
    is_later = bool(mismatches) and mismatches[0].index < occurrence.mismatch.index
    is_unlocated = occurrence.header.kind == "crash" and not occurrence.site
    rank = (
        scenario.hidden,
        occurrence.is_unexplained,
        occurrence.is_mixed,
        is_unlocated,
        is_later,
        attempt.plan != attempt.case.plan,
    )
    return *rank, len(attempt.plan.words), scenario.topic != occurrence.header.topic, scenario.id


def _finding(occurrences: list[Occurrence], dialect: str) -> UnscoredFinding:
    occurrences = sorted(occurrences, key=_clearest_first)
    first = occurrences[0]
    header, is_hidden = first.header, first.trace.attempt.case.scenario.hidden
    paragraphs = [_describe(first)]
    if site := first.site:
        paragraphs.append(
            f"AddressSanitizer puts it at {site.file}, line {site.line}, in {site.function}: {site.cause}"
        )
        paragraphs += [f"    {site.source.strip()}"] if site.source.strip() else []
    paragraphs += [header.advice] if header.advice else []
    told = {(first.mismatch.symptom, first.is_unexplained)}
    for other in occurrences if header.kind == "rule" and not header.missing else ():
        scenario, symptom = other.trace.attempt.case.scenario, (other.mismatch.symptom, other.is_unexplained)
        is_news = other.is_unexplained or not header.advice
        if is_news and symptom not in told and len(told) < _MOST_EXAMPLES and scenario.hidden == is_hidden:
            told.add(symptom)
            paragraphs.append(f"Also, in {scenario.id}. {_describe(other)}")
    steps = excerpts.steps_for(first.mismatch, first.trace, dialect, excerpts.MOST_STEPS)
    example = (
        None if is_hidden else example_of(first.trace.attempt, excerpts.boards_for(first.mismatch, first.trace), steps)
    )
    return make_finding(header, paragraphs, is_hidden, example)


def _describe(occurrence: Occurrence) -> str:
    mismatch, trace = occurrence.mismatch, occurrence.trace
    if mismatch.message and (miscount := next((h for h, seen in trace.miscounts.items() if seen is mismatch), None)):
        question = quoted(trace.attempt.output[mismatch.message.start : mismatch.message.end])
        deed = "read the answer and then one more" if miscount.reads else "went on without reading an answer"
        return f"{when(mismatch, trace)}: Your program printed {question} It {deed}."
    if occurrence.header.id == MISNAMED:
        name, shown = next(iter(trace.attempt.aliases.items()))
        return f"Your board has {quoted(shown)} in place of {quoted(name)}."
    if occurrence.header.id in trace.lasting_mismatches and not occurrence.is_unexplained and mismatch.message:
        printed = trace.attempt.output[mismatch.message.start : mismatch.message.end]
        first_line = printed.strip().split("\n")[0] if mismatch.message.kind is e.BoardShown else printed
        return f"Your program printed {quoted(first_line)}"
    allowance = " (This allows for its other mistakes.)" if occurrence.is_mixed and occurrence.is_named else ""
    return explain(mismatch, trace) + allowance


def make_finding(
    header: FindingHeader, paragraphs: Iterable[str], hidden: bool, example: Example | None
) -> UnscoredFinding:
    return UnscoredFinding(
        id=header.id,
        kind=header.kind,
        topic=header.topic,
        title=header.title,
        detail=visible("\n\n".join(paragraphs)),
        missing=header.missing,
        hidden=hidden,
        example=example,
    )


def _group_wording(traces: Sequence[Trace]) -> dict[str, list[tuple[WordingMismatch, Trace]]]:
    """By message. Stray lines are told apart by their words, and only the commonest few are kept."""
    groups: dict[str, list[tuple[WordingMismatch, Trace]]] = defaultdict(list)
    strays: dict[str, list[tuple[WordingMismatch, Trace]]] = defaultdict(list)
    for trace in traces:
        attempt = trace.attempt
        for wording in trace.wording_mismatches:
            if wording.key and not (wording.key.endswith("-prompt") and trace.miscounts):
                groups[f"wording/{wording.key}"].append((wording, trace))
            elif not wording.key and not any(
                miscount.reads for miscount in trace.miscounts
            ):  # else it is likely the extra question
                mentions = mentions_in(attempt.text, wording.start, wording.end, attempt.vocabulary)
                words = " ".join([word for word, value in mentions if value is None and len(word) > 1][:3])
                strays[f"wording/extra-{hashlib.sha256(words.encode(errors='replace')).hexdigest()[:6]}"].append(
                    (wording, trace)
                )
    commonest = sorted(strays, key=lambda id: (-len(strays[id]), id))[:_MOST_STRAY_LINES]
    return dict(groups) | {id: strays[id] for id in commonest}


def _wording_finding(id: str, found: list[tuple[WordingMismatch, Trace]], dialect: str) -> UnscoredFinding:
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
        title = f"The program prints text that is no part of the game{sample}"
        detail = f"Your program printed {printed} Remove it, or send it to std::cerr."
    is_hidden = attempt.case.scenario.hidden
    steps = excerpts.steps_up_to(
        trace, min(wording.step, len(trace.steps) - 1), [(wording.start, wording.end)], None, dialect, 1
    )
    example = None if is_hidden else example_of(attempt, [], steps)
    return make_finding(FindingHeader(id, "wording", wording.topic, title), [detail.strip()], is_hidden, example)


def _is_reached(trace: Trace) -> bool:
    case = trace.attempt.case
    topic = case.scenario.topic
    wanted = {situation_of(event) for event, _ in case.played.happenings if topic_of(event) == topic}
    return trace.moves_made >= trace.attempt.plan.script.written and wanted <= set(map(situation_of, trace.confirmed))


def _observation(last: Trace, occurrences: list[Occurrence], options: Options) -> Observation:
    case = last.attempt.case
    topic = case.scenario.topic
    occurrences = sorted(
        occurrences,
        key=lambda s: (
            bool(s.header.covers),
            s.trace.attempt.plan != case.plan,
            s.mismatch.kind != "rule",
            s.mismatch.index,
        ),
    )
    findings = list(dict.fromkeys(occurrence.header.id for occurrence in occurrences))
    is_whole_game = options.exact or topic not in e.TOPICS + e.UPDATE2_TOPICS
    seen = Observation(
        status="passed",
        findings=findings,
        charged=findings[:] if is_whole_game else [],
        reached=not occurrences or _is_reached(last),
        followed=not last.is_cut_short,
        note="",
        steps=[],
        stderr="",
        command="",
    )
    if occurrences:
        stop = next((s for s in occurrences if s.mismatch.kind != "rule"), None)
        shown = next((s for s in occurrences if s.header.topic == topic), stop or occurrences[0])
        result = shown.trace.attempt.result
        seen["status"] = "failed" if shown.mismatch.kind == "rule" else _STATUS.get(result.ending, "crashed")
        seen["note"] = visible(_describe(shown))
        seen["steps"] = excerpts.steps_for(shown.mismatch, shown.trace, options.dialect, 1)
        seen["stderr"] = stderr_of(shown.trace.attempt)
        seen["command"] = command_for(case)
    return seen


def stderr_of(attempt: Attempt) -> str:
    result = attempt.result
    cut = result.stderr_cut + max(len(result.stderr) - _MOST_STDERR, 0)
    return visible(result.stderr[:_MOST_STDERR]) + (f"\n[{cut:,} more bytes left out]" if cut else "")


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
        example = None if is_hidden else example_of(attempt, [], [excerpts.exact_step(attempt)])
        header = FindingHeader(EXACT, "wording", "display", "The output differs in spacing or wording")
        detail = "Output is compared byte for byte. The first difference is marked: · is a space, ↵ a line end."
        evidence["findings"].append(make_finding(header, [detail], is_hidden, example))
