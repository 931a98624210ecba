"""Gives each deviation of each run to one cause: a catalogued mistake, a topic, a crash or a hang."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hoarding.engine.dialects import COURSE_MISTAKES, Mistake
from hoarding.grader.judge.align import MISNAMED, NO_BOARD, NO_COLUMN, NOT_ON_MENU
from hoarding.grader.judge.blame import settle_topics, suspects
from hoarding.grader.judge.cross_check import Suspected
from hoarding.grader.judge.diagnosis import Diagnosis, deviation_at
from hoarding.grader.judge.runs import Habit
from hoarding.grader.judge.titles import PLACES, subject_of, title_of
from hoarding.grader.judge.trace import Deviation, Trace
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
class Culprit:
    """A cause, before its examples are chosen."""

    id: str
    kind: FindingKind
    topic: str
    title: str
    advice: str = ""
    missing: bool = False
    covers: tuple[str, ...] = ()
    """Whatever else goes wrong in these topics is most likely its doing."""


@dataclass
class Sighting:
    """A culprit at work in one run.

    `is_aside` marks one that the named mistake does not itself explain, and `is_muddled` one in which other mistakes
    or topics have a part.
    """

    culprit: Culprit
    deviation: Deviation
    trace: Trace
    site: CrashSite | None = None
    is_aside: bool = False
    is_muddled: bool = False
    is_named: bool = False


def _flaw(id: str, title: str, advice: str) -> Culprit:
    return Culprit(id, "rule", id.split("/")[0], title, advice, missing=True)


_MENU = "The menu is: 1 to roll, 2 to upgrade, 3 to sell, 4 to leave."
_FLAWS = {
    culprit.id: culprit
    for culprit in (
        _flaw(NO_COLUMN, "The Upgrades column is not implemented", "It stands between Owner and Players."),
        _flaw(NO_BOARD, "The board is never shown in a form that can be read", "Show it before each turn."),
        *(
            _flaw(id, f"{id.split('/')[0].title()} is not implemented: it is not on the menu", _MENU)
            for id in NOT_ON_MENU.values()
        ),
    )
}


def find_sightings(diagnosis: Diagnosis, locate: Locator | None) -> list[Sighting]:
    traces = [diagnosis.trace(attempt) for attempt in diagnosis.attempts if not attempt.is_clean]
    named = [
        s for mistake in diagnosis.theory.mistakes[len(diagnosis.given) :] for s in _of(mistake, diagnosis, traces)
    ]
    known = _FLAWS | {MISNAMED: _misnaming(traces)}
    flaws = [Sighting(known[id], deviation, trace) for trace in traces for id, deviation in trace.flaws.items()]
    flaws += [Sighting(_of_habit(habit), seen, trace) for trace in traces for habit, seen in trace.habits.items()]
    left = [(deviation, trace) for trace in traces for deviation in trace.deviations]
    rules = diagnosis.doubts().suspects() if left else []
    stops = []
    for kind in ("crash", "hang"):
        ended = [(deviation, trace) for deviation, trace in left if deviation.kind == kind]
        settled = settle_topics([suspects(*pair, diagnosis.theory.masks) for pair in ended])
        stops += [(*pair, topic) for pair, topic in zip(ended, settled, strict=True)]
    return [*flaws, *named, *_unexplained(rules, [*flaws, *named]), *_stopped(stops, locate)]


def _of_habit(habit: Habit) -> Culprit:
    topic, occasion = next(found for start, found in _OCCASIONS.items() if habit.occasion.startswith(start))
    occasion += " with one entry" if habit.occasion.endswith("-of-one") else ""
    covers = ("upgrading", "selling", "forced-sale") if habit.occasion in ("list", "list-of-one") else (topic,)
    if habit.reads:
        advice = "Every later answer then goes to the wrong question. Ask only what the game asks."
        return Culprit(
            f"{topic}/extra-question", "rule", topic, f"An extra answer is read after {occasion}", advice, covers=covers
        )
    advice = "Every later answer then goes to the wrong question. Read the answer, even where there is only one."
    return Culprit(
        f"{topic}/answer-not-read", "rule", topic, f"No answer is read for {occasion}", advice, covers=covers
    )


def _misnaming(traces: list[Trace]) -> Culprit:
    """If a name comes out whole anywhere, it was read rightly, and only the board shows it wrongly."""
    if any(
        name in trace.attempt.output
        for trace in traces
        for name, shown in trace.attempt.aliases.items()
        if name not in shown
    ):
        return Culprit(MISNAMED, "rule", "display", "The board shows names wrongly", "Show each name in full.")
    return Culprit(
        MISNAMED, "rule", "setup", "Names are misread", "Keep each name whole. A space's name may hold blanks."
    )


def _of(mistake: Mistake, diagnosis: Diagnosis, traces: list[Trace]) -> Iterator[Sighting]:
    """The places that go wrong without this mistake in the theory, and right with it."""
    advice = mistake.advice
    if mistake in COURSE_MISTAKES:
        advice += f" The course's own program has this mistake too; an instructor can waive it as {mistake.id}."
    culprit = Culprit(mistake.id, "rule", mistake.topic, mistake.title, advice, mistake.missing)
    for trace in traces:
        without = diagnosis.trace(trace.attempt, diagnosis.theory.minus(mistake))
        for deviation in without.deviations:
            other = deviation_at(deviation.index, trace.deviations)
            if deviation.kind == "rule" and (other is None or other.expected != deviation.expected):
                plain = diagnosis.trace(trace.attempt, diagnosis.theory._replace(mistakes=diagnosis.given))
                same = deviation_at(deviation.index, plain.deviations)
                if same and (same.expected, same.symptom) == (deviation.expected, deviation.symptom):
                    yield Sighting(culprit, same, plain, is_named=True)
                else:
                    yield Sighting(culprit, deviation, without, is_muddled=True, is_named=True)
                break


def _unexplained(found: list[Suspected], known: list[Sighting]) -> Iterator[Sighting]:
    # More of the same symptom, or anything in a topic that is missing, is most likely the same cause.
    alike = {(sighting.culprit.topic, sighting.deviation.symptom): sighting.culprit for sighting in known}
    missing = {sighting.culprit.topic: sighting.culprit for sighting in known if sighting.culprit.missing}
    missing |= {topic: sighting.culprit for sighting in known for topic in sighting.culprit.covers}
    rest = []
    for deviation, trace, topics in found:
        if culprit := alike.get((topics[0], deviation.symptom)) or next(filter(None, map(missing.get, topics)), None):
            yield Sighting(culprit, deviation, trace, is_aside=True)
        else:
            rest.append((deviation, trace, topics))
    settled = list(zip(rest, settle_topics([topics for *_, topics in rest]), strict=True))
    for topic in dict.fromkeys(topic for _, topic in settled):
        own = [item for item, its_topic in settled if its_topic == topic]
        subjects = [subject_of(deviation, topic) for deviation, *_ in own]
        # What goes wrong first in a game says more than what follows from it.
        firsts = [subject for subject, (one, trace, _) in zip(subjects, own, strict=True) if one is trace.deviations[0]]
        subject = Counter(firsts or subjects).most_common(1)[0][0]
        culprit = Culprit(f"{topic}/unexplained-{subject}", "rule", topic, title_of(topic, subject))
        for (deviation, trace, topics), its_subject in zip(own, subjects, strict=True):
            yield Sighting(culprit, deviation, trace, is_aside=its_subject != subject, is_muddled=len(topics) > 1)


def _stopped(found: list[tuple[Deviation, Trace, str]], locate: Locator | None) -> list[Sighting]:
    """Crashes at one line of source are one cause, whatever the program was doing. So are hangs in one topic."""
    sites: dict[tuple[str, str, str, bool], CrashSite | None] = {}
    culprits: dict[object, Culprit] = {}
    sightings = []
    basics_first = list(PLACES)
    for deviation, trace, topic in sorted(found, key=lambda item: basics_first.index(item[2])):
        attempt, result = trace.attempt, trace.attempt.result
        where = PLACES[topic]
        if deviation.kind == "hang":
            verb = {"flooded": "prints without end", "out_of_memory": "runs out of memory"}.get(result.ending, "hangs")
            culprit = culprits.setdefault(topic, Culprit(f"hang/{topic}", "hang", topic, f"The program {verb} {where}"))
            sightings.append(Sighting(culprit, deviation, trace))
            continue
        kind = topic, result.signal, deviation.symptom, attempt.case.scenario.hidden
        if kind not in sites:
            sites[kind] = locate(attempt.case.run(attempt.plan)) if locate and len(sites) < _MOST_LOCATED else None
        site = sites[kind]
        culprit = Culprit(f"crash/{topic}", "crash", topic, f"The program crashes {where} ({visible(result.signal)})")
        culprit = culprits.setdefault(culprit.id, culprit)
        if site:
            culprit = culprits.setdefault((site.file, site.line), culprit)
        sightings.append(Sighting(culprit, deviation, trace, site))
    return sightings
