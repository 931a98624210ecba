"""Writes up what was seen as evidence: one cause for each culprit, and one observation for each scenario."""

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
from hoarding.grader.evidence import Cause, Evidence, Observation
from hoarding.grader.judge import excerpts
from hoarding.grader.judge.align import MISNAMED
from hoarding.grader.judge.blame import topic_of
from hoarding.grader.judge.cross_check import situation_of
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.describe import explain, quoted, when
from hoarding.grader.judge.group import Culprit, Sighting
from hoarding.grader.judge.parse.paraphrase import mentions_in
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.trace import Slip, Trace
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
    last_traces: dict[Case, Trace], traces: Sequence[Trace], sightings: Sequence[Sighting], options: Options
) -> Evidence:
    """`last_traces` has the run that got furthest in each game that was not clean, and `traces` has every run."""
    by_culprit: dict[str, list[Sighting]] = defaultdict(list)
    by_case: dict[Case, list[Sighting]] = defaultdict(list)
    for sighting in sightings:
        by_culprit[sighting.culprit.id].append(sighting)
        by_case[sighting.trace.attempt.case].append(sighting)
    slips = {} if options.exact else _group_slips(traces)
    causes = [_cause(found, options.dialect) for found in by_culprit.values()]
    causes += [_wording_cause(id, found, options.dialect) for id, found in slips.items()]
    observations = {}
    for case, trace in last_traces.items():
        seen = _observation(trace, by_case[case], options)
        seen["causes"] += [id for id, found in slips.items() if any(t.attempt.case is case for _, t in found)]
        observations[case.scenario.id] = seen
    return Evidence(observations=observations, causes=causes, extra={})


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


def _clearest_first(sighting: Sighting) -> tuple[object, ...]:
    """A public game, of the finding's own topic, as its author wrote it, in which nothing else went wrong before."""
    attempt, deviations = sighting.trace.attempt, sighting.trace.deviations
    scenario = attempt.case.scenario
    is_later = bool(deviations) and deviations[0].index < sighting.deviation.index
    is_unlocated = sighting.culprit.kind == "crash" and not sighting.site
    rank = (
        scenario.hidden,
        sighting.is_aside,
        sighting.is_muddled,
        is_unlocated,
        is_later,
        attempt.plan != attempt.case.plan,
    )
    return *rank, len(attempt.plan.words), scenario.topic != sighting.culprit.topic, scenario.id


def _cause(sightings: list[Sighting], dialect: str) -> Cause:
    sightings = sorted(sightings, key=_clearest_first)
    first = sightings[0]
    culprit, is_hidden = first.culprit, first.trace.attempt.case.scenario.hidden
    paragraphs = [_told(first)]
    if site := first.site:
        paragraphs.append(
            f"AddressSanitizer puts it at {site.file}, line {site.line}, in {site.function}: {site.cause}"
        )
        paragraphs += [f"    {site.source.strip()}"] if site.source.strip() else []
    paragraphs += [culprit.advice] if culprit.advice else []
    told = {(first.deviation.symptom, first.is_aside)}
    for other in sightings if culprit.kind == "rule" and not culprit.missing else ():
        scenario, symptom = other.trace.attempt.case.scenario, (other.deviation.symptom, other.is_aside)
        is_news = other.is_aside or not culprit.advice
        if is_news and symptom not in told and len(told) < _MOST_EXAMPLES and scenario.hidden == is_hidden:
            told.add(symptom)
            paragraphs.append(f"Also, in {scenario.id}. {_told(other)}")
    steps = excerpts.steps_for(first.deviation, first.trace, dialect, excerpts.MOST_STEPS)
    example = (
        None if is_hidden else example_of(first.trace.attempt, excerpts.boards_for(first.deviation, first.trace), steps)
    )
    return make_cause(culprit, paragraphs, is_hidden, example)


def _told(sighting: Sighting) -> str:
    deviation, trace = sighting.deviation, sighting.trace
    if deviation.saying and (habit := next((h for h, seen in trace.habits.items() if seen is deviation), None)):
        question = quoted(trace.attempt.output[deviation.saying.start : deviation.saying.end])
        deed = "read the answer and then one more" if habit.reads else "went on without reading an answer"
        return f"{when(deviation, trace)}: Your program printed {question} It {deed}."
    if sighting.culprit.id == MISNAMED:
        name, shown = next(iter(trace.attempt.aliases.items()))
        return f"Your board has {quoted(shown)} in place of {quoted(name)}."
    if sighting.culprit.id in trace.flaws and not sighting.is_aside and deviation.saying:
        printed = trace.attempt.output[deviation.saying.start : deviation.saying.end]
        first_line = printed.strip().split("\n")[0] if deviation.saying.kind is e.BoardShown else printed
        return f"Your program printed {quoted(first_line)}"
    allowance = " (This allows for its other mistakes.)" if sighting.is_muddled and sighting.is_named else ""
    return explain(deviation, trace) + allowance


def make_cause(culprit: Culprit, paragraphs: Iterable[str], hidden: bool, example: Example | None) -> Cause:
    return Cause(
        id=culprit.id,
        kind=culprit.kind,
        topic=culprit.topic,
        title=culprit.title,
        detail=visible("\n\n".join(paragraphs)),
        missing=culprit.missing,
        hidden=hidden,
        example=example,
    )


def _group_slips(traces: Sequence[Trace]) -> dict[str, list[tuple[Slip, Trace]]]:
    """By message. Stray lines are told apart by their words, and only the commonest few are kept."""
    groups: dict[str, list[tuple[Slip, Trace]]] = defaultdict(list)
    strays: dict[str, list[tuple[Slip, Trace]]] = defaultdict(list)
    for trace in traces:
        attempt = trace.attempt
        for slip in trace.slips:
            if slip.key and not (slip.key.endswith("-prompt") and trace.habits):
                groups[f"wording/{slip.key}"].append((slip, trace))
            elif not slip.key and not any(
                habit.reads for habit in trace.habits
            ):  # else it is likely the extra question
                mentions = mentions_in(attempt.text, slip.start, slip.end, attempt.vocabulary)
                words = " ".join([word for word, value in mentions if value is None and len(word) > 1][:3])
                strays[f"wording/extra-{hashlib.sha256(words.encode(errors='replace')).hexdigest()[:6]}"].append(
                    (slip, trace)
                )
    commonest = sorted(strays, key=lambda id: (-len(strays[id]), id))[:_MOST_STRAY_LINES]
    return dict(groups) | {id: strays[id] for id in commonest}


def _wording_cause(id: str, found: list[tuple[Slip, Trace]], dialect: str) -> Cause:
    def rank(pair: tuple[Slip, Trace]) -> tuple[object, ...]:
        attempt = pair[1].attempt
        return attempt.case.scenario.hidden, len(attempt.plan.words), attempt.case.scenario.id

    slip, trace = min(found, key=rank)
    attempt = trace.attempt
    printed = quoted(attempt.text.raw[slip.start : slip.end])
    if slip.key in MESSAGES:
        wanted = quoted(
            re.sub(
                r"\{(\w+)\}",
                lambda slot: str(getattr(AskMove, slot[1], "…") if slot[1] != "player" else "…"),
                template(slip.key, dialect),
            )
        )
        is_found = any(line.key == slip.key for saying in attempt.sayings for line in saying.lines)
        how = "worded differently" if is_found else "reworded or left out" if slip.end > slip.start else "left out"
        title = f"The message {wanted} is {how}"
        detail = f"The game's words are {wanted}. " + (
            f"Your program printed {printed}" if slip.end > slip.start else ""
        )
    elif slip.key == EXTRA_BOARD:
        title, detail = (
            "The board is shown more often than it should be",
            "Show it once before each menu, and at the end.",
        )
    elif slip.key:
        title = f"The form of {_LINE_NAMES[slip.key]} differs"
        detail = f"Your program printed {printed} Compare it with the expected text below."
    else:
        # Text from a hidden game must stay out of the title, which students see.
        sample = "" if attempt.case.scenario.hidden else f": {visible(quoted(printed[1:-1][:40]))}"
        title = f"The program prints text that is no part of the game{sample}"
        detail = f"Your program printed {printed} Remove it, or send it to std::cerr."
    is_hidden = attempt.case.scenario.hidden
    steps = excerpts.steps_up_to(
        trace, min(slip.step, len(trace.steps) - 1), [(slip.start, slip.end)], None, dialect, 1
    )
    example = None if is_hidden else example_of(attempt, [], steps)
    return make_cause(Culprit(id, "wording", slip.topic, title), [detail.strip()], is_hidden, example)


def _is_reached(trace: Trace) -> bool:
    case = trace.attempt.case
    topic = case.scenario.topic
    wanted = {situation_of(event) for event, _ in case.played.happenings if topic_of(event) == topic}
    return trace.moves_made >= trace.attempt.plan.script.written and wanted <= set(map(situation_of, trace.confirmed))


def _observation(last: Trace, sightings: list[Sighting], options: Options) -> Observation:
    case = last.attempt.case
    topic = case.scenario.topic
    sightings = sorted(
        sightings,
        key=lambda s: (
            bool(s.culprit.covers),
            s.trace.attempt.plan != case.plan,
            s.deviation.kind != "rule",
            s.deviation.index,
        ),
    )
    causes = list(dict.fromkeys(sighting.culprit.id for sighting in sightings))
    is_whole_game = options.exact or topic not in e.TOPICS + e.UPDATE2_TOPICS
    seen = Observation(
        status="passed",
        causes=causes,
        charged=causes[:] if is_whole_game else [],
        reached=not sightings or _is_reached(last),
        followed=not last.is_cut_short,
        note="",
        steps=[],
        stderr="",
        command="",
    )
    if sightings:
        stop = next((s for s in sightings if s.deviation.kind != "rule"), None)
        shown = next((s for s in sightings if s.culprit.topic == topic), stop or sightings[0])
        result = shown.trace.attempt.result
        seen["status"] = "failed" if shown.deviation.kind == "rule" else _STATUS.get(result.ending, "crashed")
        seen["note"] = visible(_told(shown))
        seen["steps"] = excerpts.steps_for(shown.deviation, shown.trace, options.dialect, 1)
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
        if attempt.output != attempt.case.expected and not (seen and seen["causes"]):
            examples.append(attempt)
            evidence["observations"][scenario.id] = Observation(
                status="failed",
                causes=[EXACT],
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
        culprit = Culprit(EXACT, "wording", "display", "The output differs in spacing or wording")
        detail = "Output is compared byte for byte. The first difference is marked: · is a space, ↵ a line end."
        evidence["causes"].append(make_cause(culprit, [detail], is_hidden, example))
