"""Gives each deviation of each run to one cause: a catalogued mistake, a topic, a crash or a hang."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from engine.dialects import COURSE_MISTAKES, Mistake
from grader.hoarding.blame import settle_topics, suspects
from grader.hoarding.diagnosis import Diagnosis, deviation_at
from grader.hoarding.following import NO_BOARD, NO_COLUMN, NOT_ON_MENU
from grader.hoarding.trace import Deviation, Trace
from grader.program import CrashSite, Run
from reports.document import FindingKind
from reports.text import visible

Locator = Callable[[Run], CrashSite | None]
_MOST_LOCATED = 12

_SUBJECTS = {
    "setup": ("The game is not set up as the rules say", "while setting up"),
    "display": ("The board or the menu is not shown as it should be", "while showing the board"),
    "movement": ("Rolling, moving or the salary goes wrong", "in a roll"),
    "buying": ("Buying a property goes wrong", "when a property is for sale"),
    "rent": ("Rent goes wrong", "when rent is due"),
    "upgrading": ("Upgrading goes wrong", "when upgrading"),
    "selling": ("Selling an upgrade goes wrong", "when selling an upgrade"),
    "forced-sale": ("A forced sale goes wrong", "in a forced sale"),
    "bankruptcy": ("Going bankrupt or leaving the game goes wrong", "when a player goes out"),
    "doubles": ("Rolling again on doubles goes wrong", "on doubles"),
    "auction": ("An auction goes wrong", "in an auction"),
    "ending": ("The end of the game goes wrong", "at the end of the game"),
    "pay": ("A Pay space goes wrong", "on a Pay space"),
    "free-parking": ("Free Parking goes wrong", "on Free Parking"),
    "jail": ("Jail goes wrong", "in jail"),
}


@dataclass(frozen=True)
class Culprit:
    """A cause, before its examples are chosen. `site` may be shown only with the game that it came from."""

    id: str
    kind: FindingKind
    topic: str
    title: str
    advice: str = ""
    missing: bool = False


@dataclass
class Sighting:
    """A culprit at work in one run. `is_aside` marks one that the named mistake does not itself explain."""

    culprit: Culprit
    deviation: Deviation
    trace: Trace
    site: CrashSite | None = None
    is_aside: bool = False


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
    flaws = [Sighting(_FLAWS[id], deviation, trace) for trace in traces for id, deviation in trace.flaws.items()]
    left = [(deviation, trace) for trace in traces for deviation in trace.deviations]
    topics = [suspects(deviation, trace, diagnosis.theory.masks) for deviation, trace in left]
    rules = [(*pair, found) for pair, found in zip(left, topics, strict=True) if pair[0].kind == "rule"]
    stops = [(*pair, found[0]) for pair, found in zip(left, topics, strict=True) if pair[0].kind != "rule"]
    return [*flaws, *named, *_unexplained(rules, [*flaws, *named]), *_stopped(stops, locate)]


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
                yield Sighting(culprit, deviation, without)
                break


def _unexplained(found: list[tuple[Deviation, Trace, tuple[str, ...]]], known: list[Sighting]) -> Iterator[Sighting]:
    # More of the same symptom, or anything in a topic that is missing, is most likely the same cause.
    alike = {(sighting.culprit.topic, sighting.deviation.symptom): sighting.culprit for sighting in known}
    missing = {sighting.culprit.topic: sighting.culprit for sighting in known if sighting.culprit.missing}
    for (deviation, trace, _), topic in zip(found, settle_topics([topics for *_, topics in found]), strict=True):
        if culprit := missing.get(topic) or alike.get((topic, deviation.symptom)):
            yield Sighting(culprit, deviation, trace, is_aside=True)
        else:
            yield Sighting(Culprit(f"{topic}/unexplained", "rule", topic, _SUBJECTS[topic][0]), deviation, trace)


def _stopped(found: list[tuple[Deviation, Trace, str]], locate: Locator | None) -> list[Sighting]:
    """Crashes at one line of source are one cause, whatever the program was doing. So are hangs in one topic."""
    sites: dict[tuple[str, str, str, bool], CrashSite | None] = {}
    culprits: dict[object, Culprit] = {}
    sightings = []
    basics_first = list(_SUBJECTS)
    for deviation, trace, topic in sorted(found, key=lambda item: basics_first.index(item[2])):
        attempt, result = trace.attempt, trace.attempt.result
        where = _SUBJECTS[topic][1]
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
            culprit = culprits.setdefault((site.file, site.line), replace(culprit))
        sightings.append(Sighting(culprit, deviation, trace, site))
    return sightings
