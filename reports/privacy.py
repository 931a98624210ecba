"""What a student may see: that hidden scenarios exist and how they went, and nothing else about them."""

from hoarding.reports.document import Deduction, Finding, ScenarioResult, Submission

_PUBLIC_EXTRAS = ("landings",)


def for_student(submission: Submission) -> Submission:
    """A copy with nothing of any hidden scenario. Hidden ones are built anew, so a later field can't slip through."""
    hidden = [scenario["id"] for scenario in submission["scenarios"] if scenario["hidden"]]
    numbers = {id: number for number, id in enumerate(hidden, 1)}
    secret = [finding for finding in submission["findings"] if _is_secret(finding, numbers)]
    # A finding's id may be made from the scenario that showed it.
    aliases = {finding["id"]: f"hidden-finding-{number}" for number, finding in enumerate(secret, 1)}
    titles = {finding["id"]: finding["title"] for finding in secret}
    return {
        **submission,
        "scenarios": [_scenario(scenario, numbers, aliases) for scenario in submission["scenarios"]],
        "findings": [_finding(finding, numbers, aliases) for finding in submission["findings"]],
        "deductions": [_deduction(deduction, aliases, titles) for deduction in submission["deductions"]],
        "extra": {key: value for key, value in submission["extra"].items() if key in _PUBLIC_EXTRAS},
    }


def _is_secret(finding: Finding, numbers: dict[str, int]) -> bool:
    return finding["hidden"] or (bool(finding["scenarios"]) and all(id in numbers for id in finding["scenarios"]))


def _scenario_id(id: str, numbers: dict[str, int]) -> str:
    return f"hidden-{numbers[id]}" if id in numbers else id


def _scenario(scenario: ScenarioResult, numbers: dict[str, int], aliases: dict[str, str]) -> ScenarioResult:
    findings = [aliases.get(id, id) for id in scenario["findings"]]
    behind = scenario["behind"] and aliases.get(scenario["behind"], scenario["behind"])
    if not scenario["hidden"]:
        return {**scenario, "findings": findings, "behind": behind}
    return {
        "id": _scenario_id(scenario["id"], numbers),
        "topic": scenario["topic"],
        "title": f"Hidden scenario {numbers[scenario['id']]}",
        "hidden": True,
        "status": scenario["status"],
        "behind": behind,
        "points": scenario["points"],
        "max_points": scenario["max_points"],
        "findings": [],
        "note": "",
        "steps": [],
        "stderr": "",
        "command": "",
    }


def _finding(finding: Finding, numbers: dict[str, int], aliases: dict[str, str]) -> Finding:
    scenarios = [_scenario_id(id, numbers) for id in finding["scenarios"]]
    if finding["id"] not in aliases:
        example = finding["example"]
        public = example if example and example["scenario"] not in numbers else None
        return {**finding, "scenarios": scenarios, "example": public}
    return {
        "id": aliases[finding["id"]],
        "kind": finding["kind"],
        "topic": finding["topic"],
        "title": finding["title"],
        "detail": "",
        "cost": finding["cost"],
        "waived": finding["waived"],
        "policy_not_applied": finding["policy_not_applied"],
        "hidden": True,
        "scenarios": [],
        "example": None,
        "condition": None,
        "occurrences": 0,
        "locations": [],
        "replaces": [],
    }


def _deduction(deduction: Deduction, aliases: dict[str, str], titles: dict[str, str]) -> Deduction:
    id = deduction["finding"]
    if id is None or id not in aliases:
        return deduction
    return Deduction(
        kind=deduction["kind"], finding=aliases[id], reason=titles[id], points=deduction["points"], basis=""
    )
