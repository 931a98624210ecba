"""JUnit XML that GitLab and Jenkins both read: a suite for each submission, a case for each finding and scenario."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from hoarding.reports import labels, plain
from hoarding.reports.commands import standalone
from hoarding.reports.document import Finding, Results, ScenarioResult, Submission
from hoarding.reports.privacy import for_student


class _TestCase(NamedTuple):
    group: str
    name: str
    outcome: str = ""
    message: str = ""
    text: str = ""


def junit_xml(results: Results) -> bytes:
    """It ends up in a student's CI, so it holds nothing of a hidden scenario."""
    suites = (_suite(standalone(for_student(one), results["suite"])) for one in results["submissions"])
    return b'<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n' + b"".join(suites) + b"</testsuites>\n"


def _suite(submission: Submission) -> bytes:
    cases = list(_cases(submission))
    outcomes = Counter(case.outcome for case in cases)
    id = labels.one_line(submission["id"])
    totals = {
        "tests": len(cases),
        "failures": outcomes["failure"],
        "errors": outcomes["error"],
        "skipped": outcomes["skipped"],
    }
    suite = ElementTree.Element("testsuite", {"name": id} | {key: str(value) for key, value in totals.items()})
    if submission["score"] is not None:
        properties = ElementTree.SubElement(suite, "properties")
        for name, value in (("score", submission["score"]), ("max_score", submission["max_score"])):
            ElementTree.SubElement(properties, "property", name=name, value=labels.points(value))
    seen: Counter[str] = Counter()
    for case in cases:
        name = labels.one_line(case.name)
        seen[name] += 1  # GitLab keeps only the first of several cases with one name.
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        element = ElementTree.SubElement(suite, "testcase", classname=f"{id}.{labels.one_line(case.group)}", name=name)
        if case.outcome:
            ElementTree.SubElement(element, case.outcome, message=labels.one_line(case.message)).text = case.text
    ElementTree.indent(suite)
    return ElementTree.tostring(suite, encoding="unicode").encode() + b"\n"


def _cases(submission: Submission) -> Iterator[_TestCase]:
    if submission["score"] is None:
        outcome = "skipped" if submission["status"] == "missing" else "error"
        notes = "\n".join(plain.prose("\n\n".join(submission["notes"])))
        yield _TestCase("submission", "graded", outcome, plain.score_line(submission), notes)
        return
    if submission["build"]["status"] == "failed":
        yield _TestCase("build", "build", "failure", labels.BUILDS["failed"], "\n".join(plain.build_lines(submission)))
    for finding in submission["findings"]:
        if finding["cost"] or not finding["waived"]:
            yield _finding(finding, submission)
    titles = {finding["id"]: finding["title"] for finding in submission["findings"]}
    waived = {finding["id"] for finding in submission["findings"] if finding["waived"]}
    for scenario in submission["scenarios"]:
        yield _scenario(scenario, titles, waived)


def _finding(finding: Finding, submission: Submission) -> _TestCase:
    text = "\n".join(plain.finding_lines(finding, submission))
    return _TestCase("findings", finding["title"], "failure", plain.finding_title(finding), text)


def _scenario(scenario: ScenarioResult, titles: dict[str, str], waived: set[str]) -> _TestCase:
    is_forgiven = bool(scenario["findings"]) and waived.issuperset(scenario["findings"])
    is_whole = scenario["status"] != "not_run" and scenario["points"] >= scenario["max_points"]
    if scenario["status"] == "passed" or (is_forgiven and is_whole):
        return _TestCase(scenario["topic"], scenario["id"])
    outcome = "skipped" if scenario["status"] == "not_run" else "failure"
    ids = [scenario["behind"]] if scenario["behind"] else scenario["findings"]
    causes = "; ".join(titles[id] for id in ids if id in titles)
    message = labels.status(scenario) + (f": {causes}" if causes else "")
    return _TestCase(scenario["topic"], scenario["id"], outcome, message, "\n".join(plain.scenario_lines(scenario)))
