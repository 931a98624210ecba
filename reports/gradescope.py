"""Gradescope's `results.json`. All of it is plain text, and visible: a hidden test would hide the student's total."""

from typing import Any

from hoarding.reports import labels, plain
from hoarding.reports.commands import standalone
from hoarding.reports.document import Results, Submission, TopicResult
from hoarding.reports.privacy import for_student


def results_json(results: Results, submission: Submission) -> dict[str, Any]:
    """After a fault in the grader it has no score and no tests, which Gradescope takes as the autograder's failure."""
    submission = standalone(for_student(submission), results["suite"])
    lines = [plain.score_line(submission), *plain.ledger_lines(submission)]
    lines += plain.prose(labels.credited_unseen(submission))
    lines += [line for note in submission["notes"] for line in plain.prose(note)]
    document: dict[str, Any] = {
        "output": "\n".join(lines),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": {
            "status": submission["status"],
            "grader_version": results["grader_version"],
            "suite": results["suite"]["name"],
            "suite_hash": results["suite"]["hash"],
            "guards": submission["guards"] or results["guards"],
        },
    }
    if submission["status"] == "grader_fault":
        return document
    score = submission["score"]
    return document | {"score": score or 0, "tests": [] if score is None else _tests(submission, score)}


def _tests(submission: Submission, score: float) -> list[dict[str, Any]]:
    status = submission["build"]["status"]
    tests = [_note(labels.BUILDS[status], status != "failed", plain.build_lines(submission))]
    for finding in submission["findings"]:
        tests.append(_note(plain.finding_title(finding), finding["waived"], plain.finding_lines(finding, submission)))
    tests += [_topic(topic, submission) for topic in submission["topics"]]
    rest = round(score - sum(topic["points"] for topic in submission["topics"]), 2)
    if submission["topics"] and abs(rest) > 0.005 * len(submission["topics"]):  # more than the topics' rounding
        note = _note("Other deductions and adjustments", rest > 0, ["The list at the top says where each point went."])
        tests.append(note | {"score": rest, "max_score": 0})
    return tests


def _note(name: str, passed: bool, lines: list[str]) -> dict[str, Any]:
    return {"name": name, "status": "passed" if passed else "failed", "output": "\n".join(lines)}


def _topic(topic: TopicResult, submission: Submission) -> dict[str, Any]:
    lines = [
        labels.one_line(f"{labels.status(scenario)}: {scenario['title'] or scenario['id']}")
        for scenario in submission["scenarios"]
        if scenario["topic"] == topic["topic"]
    ]
    name = labels.one_line(labels.topic_name(topic["topic"]))
    return {"name": name, "score": topic["points"], "max_score": topic["max_points"], "output": "\n".join(lines)}
