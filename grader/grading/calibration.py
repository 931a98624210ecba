"""Works out from the instructor's solution what is accepted from students, and which scenarios don't count."""

from dataclasses import replace
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.assignment import Check
from hoarding.grader.departures import Departure, ends_well
from hoarding.grader.evidence import UnscoredFinding, passed
from hoarding.grader.grading.examiner import Outcome
from hoarding.grader.grading.rubric import Calibration, Rubric
from hoarding.grader.grading.submission import ExaminedProgram
from hoarding.grader.program import GraderFault
from hoarding.grader.scoring import BUILD_FAILED, MAKEFILE
from hoarding.reports.document import Reference, ReferenceFinding, Treatment

_CHECK_IT = "Check that this is your solution to this suite; `hoarding check` on it shows its mistakes."
_OR_DROP = _CHECK_IT + " If you did not ask for this, put `drop: [{}]` in the policy."
_MOST_REASONS = 3


def calibrate(rubric: Rubric, path: Path, examined: ExaminedProgram) -> Calibration:
    """`rubric` has the whole suite, and `examined` is what came of the reference at `path` under it."""
    survey = _Survey(rubric, examined.outcome)
    survey.refuse_unfit(path)
    set_aside = [check.id for check in survey.set_aside]
    reference = Reference(
        name=examined.name,
        hash=examined.hash,
        score=rubric.graded(examined.name, "", [], examined.outcome)["score"] or 0,
        max_score=float(rubric.scheme.points),
        findings=[survey.listed(finding) for finding in survey.findings],
        set_aside=set_aside,
    )
    departures = [survey.departure(finding) for finding in survey.findings if _treatment(finding) == "accepted"]
    calibration = Calibration(departures, set_aside, reference)
    _verify(rubric.calibrated(calibration), examined.outcome)
    return calibration


def _treatment(finding: UnscoredFinding) -> Treatment:
    """A makefile is no part of what a program does, so students still owe one."""
    if finding["id"] == MAKEFILE:
        return "not_accepted"
    return "accepted" if finding.get("behaviours") and not finding["missing"] else "set_aside"


class _Survey:
    """How the reference did in the scenarios that the policy leaves."""

    def __init__(self, rubric: Rubric, outcome: Outcome) -> None:
        evidence, scheme = outcome["evidence"], rubric.scheme
        self._outcome = outcome
        self._checks = [check for check in rubric.assignment.checks if check.id not in scheme.dropped]
        self._seen = {check.id: evidence["observations"].get(check.id, passed()) for check in self._checks}
        topics = list(dict.fromkeys(check.topic for check in self._checks))
        self._topics = [topic for topic in topics if scheme.weights.get(topic)] or topics
        self.findings = [each for each in evidence["findings"] if each["kind"] == "build" or self._showing(each)]
        self._undescribed = {finding["id"] for finding in self.findings if _treatment(finding) == "set_aside"}
        self.set_aside = [check for check in self._checks if not self._is_sound(check)]

    def _showing(self, finding: UnscoredFinding) -> list[Check]:
        return [check for check in self._checks if finding["id"] in self._seen[check.id]["findings"]]

    def _is_sound(self, check: Check) -> bool:
        seen = self._seen[check.id]
        return ends_well(seen) and seen["reached"] and self._undescribed.isdisjoint(seen["findings"])

    def refuse_unfit(self, path: Path) -> None:
        def error(problem: str, remedy: str, reasons: list[str]) -> InputError:
            return InputError(problem, file=path, remedy="\n  ".join([remedy, *reasons[:_MOST_REASONS]]))

        if BUILD_FAILED in self._undescribed:
            build = self._outcome["build"]
            raise error("The reference does not build.", _CHECK_IT, build["errors"].splitlines() or build["notes"])
        if not any(seen["reached"] for seen in self._seen.values()):
            raise error("The reference plays no scenario to its point.", _CHECK_IT, self._reasons(self._checks))
        if missing := [each for each in self.findings if each["missing"] and each["topic"] in self._topics]:
            remedy = _OR_DROP.format(", ".join(dict.fromkeys(each["topic"] for each in missing)))
            raise error("The reference lacks a feature.", remedy, _titles(missing))
        for topic in self._topics:
            own = [check for check in self._checks if check.topic == topic]
            if all(check in self.set_aside for check in own):
                problem = f"The reference would set the whole topic {topic!r} aside."
                raise error(problem, _OR_DROP.format(topic), self._reasons(own))

    def _reasons(self, checks: list[Check]) -> list[str]:
        """The findings that these scenarios show. Those that can't be accepted come first, and then the commonest."""
        counts = {each["id"]: sum(check in checks for check in self._showing(each)) for each in self.findings}
        shown = [finding for finding in self.findings if counts[finding["id"]]]
        shown.sort(key=lambda finding: (finding["id"] not in self._undescribed, -counts[finding["id"]]))
        return _titles(shown)

    def listed(self, finding: UnscoredFinding) -> ReferenceFinding:
        return ReferenceFinding(
            id=finding["id"],
            title=finding["title"],
            detail=finding["detail"],
            treatment=_treatment(finding),
            scenarios=[check.id for check in self._showing(finding)],
        )

    def departure(self, finding: UnscoredFinding) -> Departure:
        id = finding["id"]
        sightings = {check.id: self._seen[check.id].get("sightings", {}).get(id) for check in self._showing(finding)}
        kept = {scenario: found for scenario, found in sightings.items() if found}
        return Departure(id, finding["topic"], finding["behaviours"], kept)


def _titles(findings: list[UnscoredFinding]) -> list[str]:
    return [f"{finding['title']} ({finding['id']})" for finding in findings]


def _verify(rubric: Rubric, outcome: Outcome) -> None:
    """No class is graded by a standard that the reference itself falls short of."""
    unpriced = replace(rubric, scheme=replace(rubric.scheme, waived=frozenset({MAKEFILE}), costs={}))
    if lost := unpriced.graded("reference", "", [], outcome)["deductions"]:
        raise GraderFault(f"The reference still loses points to {lost[0]['finding']} once it is calibrated on.")
