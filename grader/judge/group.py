"""Gives each mismatch of each run to one finding: a catalogued mistake, a topic, a crash or a hang."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hoarding.engine.dialects import COURSE_MISTAKES, Mistake
from hoarding.grader.judge.align import MISNAMED, NO_BOARD, NO_COLUMN, NOT_ON_MENU
from hoarding.grader.judge.blame import settle_topics, suspects
from hoarding.grader.judge.cross_check import BlamedMismatch
from hoarding.grader.judge.diagnosis import Diagnosis, mismatch_at
from hoarding.grader.judge.runs import Miscount
from hoarding.grader.judge.titles import PLACES, subject_of, title_of
from hoarding.grader.judge.trace import Mismatch, Trace
from hoarding.grader.program import CrashSite, Run
from hoarding.reports.document import FindingKind
from hoarding.reports.text import visible

Locator = Callable[[Run], CrashSite | None]
_MOST_LOCATED = 12
_OCCASIONS = {
    "buy": ("buying", "the offer of a property"),
    "bail": ("jail", "the offer to leave jail"),
    "bid": ("auction", "a request for a bid"),
    "list-1": ("forced-sale", "a forced sale's list"),
    "list-3": ("selling", "a list for selling"),
    "list": ("upgrading", "a list of properties"),
    "move-1": ("movement", "move 1"),
    "move-2": ("upgrading", "move 2"),
    "move-3": ("selling", "move 3"),
    "move-4": ("bankruptcy", "move 4"),
}


@dataclass(frozen=True)
class FindingHeader:
    """A header is what a finding says for every student, such as the id `rent/adds` and its title, with no example."""

    id: str
    kind: FindingKind
    topic: str
    title: str
    advice: str = ""
    missing: bool = False
    covers: tuple[str, ...] = ()
    """Whatever else goes wrong in these topics is most likely its doing."""


@dataclass
class Occurrence:
    """An occurrence is a mismatch that is put down to a finding, such as one wrong rent to `rent/adds`.

    `is_unexplained` marks one that the named mistake does not itself explain, and `is_mixed` one in which other
    mistakes or topics have a part.
    """

    header: FindingHeader
    mismatch: Mismatch
    trace: Trace
    site: CrashSite | None = None
    is_unexplained: bool = False
    is_mixed: bool = False
    is_named: bool = False


def _missing_feature(id: str, title: str, advice: str) -> FindingHeader:
    return FindingHeader(id, "rule", id.split("/")[0], title, advice, missing=True)


_MENU = "The menu is: 1 to roll, 2 to upgrade, 3 to sell, 4 to leave."
_MISSING_FEATURES = {
    header.id: header
    for header in (
        _missing_feature(NO_COLUMN, "The Upgrades column is not implemented", "It stands between Owner and Players."),
        _missing_feature(NO_BOARD, "The board is never shown in a form that can be read", "Show it before each turn."),
        *(
            _missing_feature(id, f"{id.split('/')[0].title()} is not implemented: it is not on the menu", _MENU)
            for id in NOT_ON_MENU.values()
        ),
    )
}


def find_occurrences(diagnosis: Diagnosis, locate: Locator | None) -> list[Occurrence]:
    traces = [diagnosis.trace(attempt) for attempt in diagnosis.attempts if not attempt.is_clean]
    named = [
        s for mistake in diagnosis.hypothesis.mistakes[len(diagnosis.given) :] for s in _of(mistake, diagnosis, traces)
    ]
    known = _MISSING_FEATURES | {MISNAMED: _misnaming(traces)}
    lasting = [
        Occurrence(known[id], mismatch, trace) for trace in traces for id, mismatch in trace.lasting_mismatches.items()
    ]
    lasting += [
        Occurrence(_of_miscount(miscount), seen, trace)
        for trace in traces
        for miscount, seen in trace.miscounts.items()
    ]
    left = [(mismatch, trace) for trace in traces for mismatch in trace.mismatches]
    rules = diagnosis.cross_check().suspects() if left else []
    stops = []
    for kind in ("crash", "hang"):
        ended = [(mismatch, trace) for mismatch, trace in left if mismatch.kind == kind]
        settled = settle_topics([suspects(*pair, diagnosis.hypothesis.masks) for pair in ended])
        stops += [(*pair, topic) for pair, topic in zip(ended, settled, strict=True)]
    return [*lasting, *named, *_unexplained(rules, [*lasting, *named]), *_stopped(stops, locate)]


def _of_miscount(miscount: Miscount) -> FindingHeader:
    topic, occasion = next(found for start, found in _OCCASIONS.items() if miscount.occasion.startswith(start))
    occasion += " with one entry" if miscount.occasion.endswith("-of-one") else ""
    covers = ("upgrading", "selling", "forced-sale") if miscount.occasion in ("list", "list-of-one") else (topic,)
    if miscount.reads:
        advice = "Every later answer then goes to the wrong question. Ask only what the game asks."
        return FindingHeader(
            f"{topic}/extra-question", "rule", topic, f"An extra answer is read after {occasion}", advice, covers=covers
        )
    advice = "Every later answer then goes to the wrong question. Read the answer, even where there is only one."
    return FindingHeader(
        f"{topic}/answer-not-read", "rule", topic, f"No answer is read for {occasion}", advice, covers=covers
    )


def _misnaming(traces: list[Trace]) -> FindingHeader:
    """If a name comes out whole anywhere, it was read rightly, and only the board shows it wrongly."""
    if any(
        name in trace.attempt.output
        for trace in traces
        for name, shown in trace.attempt.aliases.items()
        if name not in shown
    ):
        return FindingHeader(MISNAMED, "rule", "display", "The board shows names wrongly", "Show each name in full.")
    return FindingHeader(
        MISNAMED, "rule", "setup", "Names are misread", "Keep each name whole. A space's name may hold blanks."
    )


def _of(mistake: Mistake, diagnosis: Diagnosis, traces: list[Trace]) -> Iterator[Occurrence]:
    """The places that go wrong without this mistake in the hypothesis, and right with it."""
    advice = mistake.advice
    if mistake in COURSE_MISTAKES:
        advice += f" The course's own program has this mistake too; an instructor can waive it as {mistake.id}."
    header = FindingHeader(mistake.id, "rule", mistake.topic, mistake.title, advice, mistake.missing)
    for trace in traces:
        without = diagnosis.trace(trace.attempt, diagnosis.hypothesis.minus(mistake))
        for mismatch in without.mismatches:
            other = mismatch_at(mismatch.index, trace.mismatches)
            if mismatch.kind == "rule" and (other is None or other.expected != mismatch.expected):
                plain = diagnosis.trace(trace.attempt, diagnosis.hypothesis._replace(mistakes=diagnosis.given))
                same = mismatch_at(mismatch.index, plain.mismatches)
                if same and (same.expected, same.symptom) == (mismatch.expected, mismatch.symptom):
                    yield Occurrence(header, same, plain, is_named=True)
                else:
                    yield Occurrence(header, mismatch, without, is_mixed=True, is_named=True)
                break


def _unexplained(found: list[BlamedMismatch], known: list[Occurrence]) -> Iterator[Occurrence]:
    # More of the same symptom, or anything in a topic that is missing, is most likely the same cause.
    alike = {(occurrence.header.topic, occurrence.mismatch.symptom): occurrence.header for occurrence in known}
    missing = {occurrence.header.topic: occurrence.header for occurrence in known if occurrence.header.missing}
    missing |= {topic: occurrence.header for occurrence in known for topic in occurrence.header.covers}
    rest = []
    for mismatch, trace, topics in found:
        if header := alike.get((topics[0], mismatch.symptom)) or next(filter(None, map(missing.get, topics)), None):
            yield Occurrence(header, mismatch, trace, is_unexplained=True)
        else:
            rest.append((mismatch, trace, topics))
    settled = list(zip(rest, settle_topics([topics for *_, topics in rest]), strict=True))
    for topic in dict.fromkeys(topic for _, topic in settled):
        own = [item for item, its_topic in settled if its_topic == topic]
        subjects = [subject_of(mismatch, topic) for mismatch, *_ in own]
        # What goes wrong first in a game says more than what follows from it.
        firsts = [subject for subject, (one, trace, _) in zip(subjects, own, strict=True) if one is trace.mismatches[0]]
        subject = Counter(firsts or subjects).most_common(1)[0][0]
        header = FindingHeader(f"{topic}/unexplained-{subject}", "rule", topic, title_of(topic, subject))
        for (mismatch, trace, topics), its_subject in zip(own, subjects, strict=True):
            yield Occurrence(header, mismatch, trace, is_unexplained=its_subject != subject, is_mixed=len(topics) > 1)


def _stopped(found: list[tuple[Mismatch, Trace, str]], locate: Locator | None) -> list[Occurrence]:
    """Crashes at one line of source are one cause, whatever the program was doing. So are hangs in one topic."""
    sites: dict[tuple[str, str, str, bool], CrashSite | None] = {}
    headers: dict[object, FindingHeader] = {}
    occurrences = []
    basics_first = list(PLACES)
    for mismatch, trace, topic in sorted(found, key=lambda item: basics_first.index(item[2])):
        attempt, result = trace.attempt, trace.attempt.result
        where = PLACES[topic]
        if mismatch.kind == "hang":
            verb = {"flooded": "prints without end", "out_of_memory": "runs out of memory"}.get(result.ending, "hangs")
            header = headers.setdefault(
                topic, FindingHeader(f"hang/{topic}", "hang", topic, f"The program {verb} {where}")
            )
            occurrences.append(Occurrence(header, mismatch, trace))
            continue
        kind = topic, result.signal, mismatch.symptom, attempt.case.scenario.hidden
        if kind not in sites:
            sites[kind] = locate(attempt.case.run(attempt.plan)) if locate and len(sites) < _MOST_LOCATED else None
        site = sites[kind]
        header = FindingHeader(
            f"crash/{topic}", "crash", topic, f"The program crashes {where} ({visible(result.signal)})"
        )
        header = headers.setdefault(header.id, header)
        if site:
            header = headers.setdefault((site.file, site.line), header)
        occurrences.append(Occurrence(header, mismatch, trace, site))
    return occurrences
