"""Writes up what was seen as evidence: each finding with its example, and one observation for each scenario."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import NOBODY, State
from hoarding.grader.assignment import Options
from hoarding.grader.evidence import Evidence, Observation, UnscoredFinding, passed
from hoarding.grader.judge import excerpts
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.behaviours import behaviours_of_cause, sighting_of
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.contrasts import find_contrasts
from hoarding.grader.judge.dead_code import as_dead_code, file_with_feature
from hoarding.grader.judge.describe import explain, goes_back_to, quoted, when
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.findings import command_for, example_of, make_finding, stderr_of
from hoarding.grader.judge.frequency import how_often, times_seen
from hoarding.grader.judge.headers import FindingHeader, header_of, header_of_lasting
from hoarding.grader.judge.lab import Lab
from hoarding.grader.judge.leads import wanted_for, witnesses
from hoarding.grader.judge.locate import locate
from hoarding.grader.judge.replay import MISNAMED
from hoarding.grader.judge.reruns import mistakes_in
from hoarding.grader.judge.runs import Case, Miscount
from hoarding.grader.judge.shrinking import LONG_GAME
from hoarding.grader.judge.trace import END, Hypothesis, Mismatch, Trace, WordingMismatch
from hoarding.grader.judge.wording_findings import group_wording, wording_finding
from hoarding.grader.program import Program
from hoarding.reports.document import Location, ScenarioStatus
from hoarding.reports.excerpt import quote
from hoarding.reports.next_step import LADDER
from hoarding.reports.text import visible

_STATUS: dict[str, ScenarioStatus] = {
    "exited": "failed",
    "timed_out": "timed_out",
    "flooded": "flooded",
}


@dataclass
class _Material:
    """All that goes into one finding. `shown` are the mismatches in the suite's games, without those in probes."""

    header: FindingHeader
    cause: Cause | None = None
    lasting: str | Miscount = ""
    shown: list[Mismatch] = field(default_factory=list)
    behaviours: list[list[str]] = field(default_factory=list)
    """Those of each cause with this id."""
    is_dead_code: bool = False


def write_up(
    latest: Sequence[Trace], causes: Sequence[Cause], diagnosis: Diagnosis, options: Options, program: Program | None
) -> Evidence:
    """`latest` has the run that got furthest in each of the suite's games."""
    groups = _groups(latest, causes)
    by_case: dict[Case, list[tuple[Mismatch, _Material]]] = defaultdict(list)
    for group in groups:
        cause = group.cause
        if program and cause and cause.is_unwritten and (file := file_with_feature(cause, program.sources())):
            group.header, group.is_dead_code = as_dead_code(group.header, file), True
        for mismatch in group.shown:
            by_case[mismatch.attempt.case].append((mismatch, group))
    mistakes = mistakes_in(causes, diagnosis)
    examples = {group.cause: _clearest_first(group, diagnosis)[0] for group in groups if group.cause}
    contrasts = find_contrasts(examples, Lab(program, diagnosis, options.dialect, mistakes)) if program else {}
    findings = [_finding(group, contrasts, diagnosis, options.dialect) for group in groups]
    if options.locate and program:
        _add_locations(groups, findings, latest, diagnosis, program)
    unexpected = [cause for cause in causes if cause.decision.id.endswith("-unexpected")]
    misplaced = {
        line.key for cause in unexpected for one in cause.explains if one.message for line in one.message.lines
    } - {None}
    wording = {} if options.exact else group_wording(latest, misplaced)
    missing = {group.header.topic for group in groups if group.header.missing} - {"display"}
    named = diagnosis.hypothesis._replace(mistakes=mistakes)
    wording = {
        id: found for id, found in wording.items() if found[0][0].topic not in missing and _is_left(*found[0], named)
    }
    findings += [wording_finding(id, found, options.dialect) for id, found in wording.items()]
    observations = {}
    for trace in latest:
        if not trace.attempt.is_clean:
            case = trace.attempt.case
            seen = observations[case.scenario.id] = _observation(trace, by_case[case], diagnosis, options)
            seen["findings"] += [id for id, found in wording.items() if any(other is trace for _, other in found)]
    return Evidence(observations=observations, findings=findings, extra={})


def _is_left(wording: WordingMismatch, trace: Trace, named: Hypothesis) -> bool:
    """A message is not left out if, with the program's catalogued mistakes, its event never happens."""
    if wording.end > wording.start or named == trace.hypothesis:
        return True
    return any(one.key == wording.key for step in follow(trace.attempt, named).steps for one in step.wording)


def _groups(latest: Sequence[Trace], causes: Sequence[Cause]) -> list[_Material]:
    groups: dict[str, _Material] = {}
    for id in dict.fromkeys(id for trace in latest for id in trace.lasting):
        header = header_of_lasting(id, latest)
        group = groups.setdefault(header.id, _Material(header, lasting=id))
        group.shown += [trace.lasting[id] for trace in latest if id in trace.lasting]
        group.behaviours.append([f"{header.id}.{id.occasion}"] if isinstance(id, Miscount) else [])
    for cause in causes:
        shown = [one for one in (*cause.explains, *cause.effects) if not one.attempt.case.seed]
        if not shown:
            continue  # only probes show it
        header = header_of(cause)
        if header.id in groups and header.kind != "rule":
            header = replace(header, id=header.id + cause.claimed.id)
        groups.setdefault(header.id, _Material(header, cause)).shown += shown
        groups[header.id].behaviours.append(behaviours_of_cause(cause))
    return list(groups.values())


def _clearest_first(group: _Material, diagnosis: Diagnosis) -> list[Mismatch]:
    """The cause's own mismatches. The best is in a short and typical public game, with no mismatch before it."""
    cause = group.cause
    own = cause.explains if cause else group.shown

    def rank(mismatch: Mismatch) -> tuple[object, ...]:
        attempt, trace = mismatch.attempt, diagnosis.trace(mismatch.attempt)
        scenario = attempt.case.scenario
        earlier = [one for one in trace.mismatches if one.index < mismatch.index]
        return (
            scenario.hidden,
            attempt.case.is_fresh,
            any(one.step == mismatch.step for one in earlier),
            cause is not None and cause.explains[mismatch].decision is not cause.decision,
            max(mismatch.step, LONG_GAME),
            attempt.case.seed is not None,
            bool(earlier),
            scenario.topic != group.header.topic,
            scenario.id not in LADDER,
            len(attempt.plan.words),
            scenario.id,
        )

    return sorted(own, key=rank)


def _finding(
    group: _Material, contrasts: Mapping[Cause, Sequence[str]], diagnosis: Diagnosis, dialect: str
) -> UnscoredFinding:
    first, header = _clearest_first(group, diagnosis)[0], group.header
    trace = diagnosis.trace(first.attempt)
    is_hidden = all(one.attempt.case.scenario.hidden for one in group.shown)
    paragraphs = [_describe(first, group, trace), header.advice]
    own = group.shown
    if cause := group.cause:
        paragraphs[1:1] = [goes_back_to(witnesses(first, cause), first, trace), _in_contrast(contrasts.get(cause, ()))]
        paragraphs.append(how_often(cause))
        own = [one for one in own if one in cause.explains] or own
    steps = excerpts.steps_for(first, trace, dialect, excerpts.MOST_STEPS)
    example = example_of(first.attempt, excerpts.boards_for(first, trace), steps)
    times = times_seen(one for one in own if one.attempt.case.scenario.hidden == is_hidden)
    finding = make_finding(header, paragraphs, example, times, hidden=is_hidden)
    if all(group.behaviours):
        finding["behaviours"] = sorted({one for own in group.behaviours for one in own})
    return finding


def _add_locations(
    groups: Sequence[_Material],
    findings: Sequence[UnscoredFinding],
    latest: Sequence[Trace],
    diagnosis: Diagnosis,
    program: Program,
) -> None:
    pairs = [
        (group, finding)
        for group, finding in zip(groups, findings, strict=True)
        if not finding["hidden"] and (group.is_dead_code or not finding["missing"])
    ]
    if not pairs or not (sources := program.sources()):
        return
    public = [trace for trace in latest if not trace.attempt.case.scenario.hidden]
    wanted = [wanted_for(one.header, one.cause, _clearest_first(one, diagnosis), diagnosis) for one, _ in pairs]
    places = locate(wanted, public, program)
    for (_, finding), (frames, cause) in zip(pairs, places, strict=True):
        finding["locations"] = [
            quote(Location(file=visible(file), line=line, function=name), sources.get(file, ""))
            for file, line, name in frames
        ]
        if frames and cause:
            line = "".join(sources[frames[0].file].split("\n")[frames[0].line - 1 : frames[0].line]).strip()[:200]
            finding["detail"] += visible(f"\n\nAddressSanitizer reports {cause}, at this line:\n\n    {line}")


def _in_contrast(changes: Sequence[str]) -> str:
    return f"Your program gets this right in the same game {'; or '.join(changes)}." if changes else ""


def _describe(mismatch: Mismatch, group: _Material, trace: Trace) -> str:
    if group.cause:
        return explain(mismatch, trace, group.cause.explains.get(mismatch))
    if group.lasting == MISNAMED:
        name, shown = next(iter(trace.attempt.aliases.items()))
        return f"Your board has {quoted(shown)} in place of {quoted(name)}."
    message = mismatch.message
    printed = trace.attempt.output[message.start : message.end].strip() if message else ""
    printed = quoted(printed.split("\n")[0] if message and message.kind is e.BoardShown else printed)
    if isinstance(group.lasting, Miscount):
        deed = "read the answer and then one more" if group.lasting.reads else "went on without reading an answer"
        return f"{when(mismatch, trace)}: Your program printed {printed} It {deed}."
    return f"Your program printed {printed}"


def _situation(event: e.Event) -> tuple[object, ...]:
    """The kind of an event, finely enough to tell which rules it needs."""
    detail: object = None
    if isinstance(event, e.RentDue):
        detail = min(event.level, 2), event.level == 0 and event.whole_set
    elif isinstance(event, e.BoardShown):
        detail = any(event.state.level)
    elif isinstance(event, e.Winners):
        detail = any(worth.upgrades for worth in event.worths)
    return type(event), detail


def _deeds(events: Iterable[e.Event]) -> set[object]:
    """The kinds of change to what players have. Scenarios make these to set the stage, whatever their topic."""
    kinds = (e.Bought, e.AuctionWon, e.Upgraded, e.Sold, e.PaidRent, e.WentBankrupt, e.PaidBank, e.SentToJail)
    return {type(event) for event in events if isinstance(event, kinds)}


def _deeds_on_the_board(before: State, after: State) -> set[object]:
    """Those that a step's outcome speaks of. A program can build a house in a way that the engine can't follow."""
    changes = list(zip(before.owner, after.owner, before.level, after.level, strict=True))
    gainers = {player for player, cash in enumerate(after.cash) if cash > before.cash[player]}
    signs = {
        e.Bought: any(old == NOBODY and new == before.current for old, new, _, _ in changes),
        e.AuctionWon: any(old == NOBODY and new not in (NOBODY, before.current) for old, new, _, _ in changes),
        e.Upgraded: any(high > low for _, _, low, high in changes),
        e.Sold: any(old == new and low < high for old, new, high, low in changes),
        e.PaidRent: bool(gainers - {before.current}),
    }
    return {kind for kind, is_seen in signs.items() if is_seen}


def _is_reached(trace: Trace) -> bool:
    """Whether the program made the scenario's moves, set its stage, and met each situation of its topic.

    The stage matters as "nothing to sell" is no test of a program in which nobody owns anything.
    """
    case, last = trace.attempt.case, trace.steps[-1]
    right = [event for event, _ in case.played.happenings]
    own = [site.value for step in trace.steps for site in step.confirmed_sites if site.event]
    wanted = {_situation(event) for event in right if e.topic_of(event) == case.scenario.topic}
    has_moved = last.is_over or last.start.responder.taken >= trace.attempt.plan.script.written
    done = _deeds(own)
    for step in trace.steps:
        if step.mismatches and step.start.state and step.end and step.end.state:
            done |= _deeds_on_the_board(step.start.state, step.end.state)
    return has_moved and wanted <= set(map(_situation, own)) and _deeds(right) <= done


def _blocks_later(mismatch: Mismatch, group: _Material, last: Trace) -> tuple[object, ...]:
    """The order in which findings are taken to have kept a game from what it checks. Mere printing keeps nothing."""
    kind = (mismatch.message and mismatch.message.kind) or q.Question
    is_statement = not issubclass(kind, q.Question) and not isinstance(mismatch.event, q.Question)
    is_of_event = all(suspect.instance.site.event for suspect in mismatch.suspects[:1])
    is_printing = mismatch.fact[0] in ("order", "price") or (is_statement and is_of_event)
    return not group.cause, is_printing, mismatch.attempt is last.attempt, mismatch.index


def _observation(
    last: Trace, found: list[tuple[Mismatch, _Material]], diagnosis: Diagnosis, options: Options
) -> Observation:
    case = last.attempt.case
    topic = case.scenario.topic
    found = sorted(found, key=lambda pair: _blocks_later(pair[0], pair[1], last))
    sightings: dict[str, set[str]] = defaultdict(set)
    for mismatch, group in found:
        sightings[group.header.id].add(sighting_of(mismatch, exact=options.exact))
    wording = list(dict.fromkeys(group.header.id for _, group in found if group.header.kind == "wording"))
    found = [pair for pair in found if pair[1].header.kind != "wording"]
    findings = list(dict.fromkeys(group.header.id for _, group in found))
    if options.exact and last.attempt.output != case.expected and not found:
        wording = []  # a wrong byte fails it, and `charge_inexact` looks only at those without a finding
    is_whole_game = options.exact or topic not in e.TOPICS + e.UPDATE2_TOPICS
    seen = passed()
    seen["findings"], seen["charged"] = findings + wording, findings if is_whole_game else []
    seen["sightings"] = {id: sorted(own) for id, own in sightings.items()}
    seen["reached"] = not found or _is_reached(last)
    seen["followed"] = (
        last.steps[-1].is_over or last.attempt.result.ending == "exited" or bool(last.steps[-1].next_word)
    )
    if found:
        stop = next((pair for pair in found if pair[1].header.kind != "rule"), found[0])
        mismatch, group = next((pair for pair in found if pair[1].header.topic == topic), stop)
        trace = diagnosis.trace(mismatch.attempt)
        seen["status"] = _STATUS.get(trace.attempt.result.ending, "crashed") if mismatch.fact == END else "failed"
        seen["about"], seen["note"] = group.header.id, visible(_describe(mismatch, group, trace))
        seen["steps"] = excerpts.steps_for(mismatch, trace, options.dialect, 1)
        seen["stderr"], seen["command"] = stderr_of(trace.attempt), command_for(case)
    return seen


def _simplest_first(trace: Trace) -> tuple[int, int]:
    id = trace.attempt.case.scenario.id
    return [*LADDER, id].index(id), len(trace.attempt.plan.words)


def all_lost(header: FindingHeader, traces: Sequence[Trace], options: Options) -> Evidence:
    """For a program that does not play the games that it is given."""
    observations = {}
    example = None
    for trace in sorted(traces, key=_simplest_first):
        attempt = trace.attempt
        seen = observations[attempt.case.scenario.id] = passed()
        seen.update({"status": "failed", "findings": [header.id], "charged": [header.id], "reached": False})
        if trace.mismatches:
            seen["steps"] = excerpts.steps_for(trace.mismatches[0], trace, options.dialect, 1)
            seen["stderr"], seen["command"] = stderr_of(attempt), command_for(attempt.case)
            if example is None and not attempt.case.scenario.hidden:
                example = example_of(attempt, [], seen["steps"])
    times = sum(not trace.attempt.case.scenario.hidden for trace in traces)
    return Evidence(
        observations=observations, findings=[make_finding(header, [header.advice], example, times)], extra={}
    )
