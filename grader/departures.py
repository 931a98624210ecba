"""Takes out of a program's evidence whatever the instructor's solution does too. `docs/reference.md` has the rules."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from hoarding.grader.evidence import OR, Evidence, Observation, UnscoredFinding, passed


@dataclass(frozen=True)
class Departure:
    """A departure is something that the reference does otherwise than the engine, such as `rent/adds`.

    `behaviours` are its finding's. `sightings` are by scenario, for each one that shows it.
    """

    id: str
    topic: str
    behaviours: Sequence[str]
    sightings: Mapping[str, Sequence[str]]


def accept(
    departures: Sequence[Departure], evidence: Evidence, *, exact: bool
) -> tuple[Evidence, dict[str, list[UnscoredFinding]]]:
    """The evidence that is left, and the findings that were accepted in each scenario."""
    if not departures:
        return evidence, {}
    likeness = _Likeness(departures, evidence, exact)
    accepted = {scenario: likeness.accepted_in(scenario, seen) for scenario, seen in evidence["observations"].items()}
    observations = {
        scenario: _without(accepted[scenario], seen, likeness.findings)
        for scenario, seen in evidence["observations"].items()
    }
    gone = {id for ids in accepted.values() for id in ids}
    left = {id for seen in observations.values() for id in seen["findings"]}
    findings = [
        _partly_accepted(finding) if id in gone or id in likeness.described else finding
        for id, finding in likeness.findings.items()
        if id in left or id not in gone
    ]
    wholly = {scenario: [likeness.findings[id] for id in ids if id not in left] for scenario, ids in accepted.items()}
    return {**evidence, "observations": observations, "findings": findings}, wholly


class _Likeness:
    """Where one program's findings are the reference's departures. `described` are those with its behaviours."""

    def __init__(self, departures: Sequence[Departure], evidence: Evidence, exact: bool) -> None:
        self._departures, self._exact = departures, exact
        self.findings = {finding["id"]: finding for finding in evidence["findings"]}
        # What accounts for the reference's behaviour too may do more than it does, and is not allowed.
        allowed = [behaviour.split(OR)[0] for departure in departures for behaviour in departure.behaviours]
        self.described = {
            id
            for id, finding in self.findings.items()
            if (own := finding.get("behaviours")) and all(_is_allowed(one, allowed) for one in own)
        }

    def accepted_in(self, scenario: str, seen: Observation) -> list[str]:
        known = {one for departure in self._departures for one in departure.sightings.get(scenario, ())}
        sightings = seen.get("sightings", {})
        ids = [id for id in seen["findings"] if not self.findings[id]["missing"]]
        same = [id for id in ids if sightings.get(id) and known.issuperset(sightings[id])]
        if self._exact:
            return same
        alike = [id for id in ids if id in self.described and id not in same]
        has_own_mistake = any(self.findings[id]["kind"] != "wording" for id in {*seen["findings"]} - {*same, *alike})
        return same + [id for id in alike if has_own_mistake or not self._goes_further(id, scenario, seen)]

    def _goes_further(self, id: str, scenario: str, seen: Observation) -> bool:
        """Whether the judge has put a second bug down to this finding, in a game that shows no other.

        A program with the reference's departures plays as that does. With only some of them it may play otherwise.
        """
        finding = self.findings[id]
        if finding["kind"] == "wording":
            return False
        if not ends_well(seen):
            return True
        in_play = [
            departure
            for departure in self._departures
            if departure.sightings and (scenario in departure.sightings or departure.topic == finding["topic"])
        ]
        return bool(seen.get("sightings")) and all(departure.id in self.findings for departure in in_play)


def ends_well(seen: Observation) -> bool:
    """Whether the game went without a crash or a hang."""
    return seen["status"] in ("passed", "failed", "not_run") and seen["followed"]


def _is_allowed(behaviour: str, allowed: Sequence[str]) -> bool:
    return any(_is_within(name, each) for name in behaviour.split(OR) for each in allowed)


def _is_within(behaviour: str, allowed: str) -> bool:
    """As `rent/adds.hotel` is within `rent/adds`: it does the same, under more conditions."""
    (stem, *parts), (allowed_stem, *allowed_parts) = behaviour.split("."), allowed.split(".")
    return stem == allowed_stem and {*allowed_parts} <= {*parts}


def _without(accepted: Collection[str], seen: Observation, findings: Mapping[str, UnscoredFinding]) -> Observation:
    if not accepted:
        return seen
    left = seen.copy()
    left["findings"] = [id for id in seen["findings"] if id not in accepted]
    left["charged"] = [id for id in seen["charged"] if id not in accepted]
    if seen.get("about") in accepted:
        left["note"], left["steps"] = "", []
    if left["charged"] or any(findings[id]["kind"] != "wording" for id in left["findings"]):
        return left
    if seen["reached"]:
        return {**passed(), "findings": left["findings"]}
    if seen.get("behind") and seen["behind"] not in accepted:
        return left
    note = "What the instructor's solution does too kept the program from what this checks, so it costs nothing."
    return {**passed(), "findings": left["findings"], "status": "not_run", "note": note}


def _partly_accepted(finding: UnscoredFinding) -> UnscoredFinding:
    text = (
        "The instructor's solution does something like this, and that is accepted. "
        "Only the scenarios in which your program does otherwise than both it and the rules are charged."
    )
    return {**finding, "detail": "\n\n".join(filter(None, (finding["detail"], text)))}
