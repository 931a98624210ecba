"""Turns evidence into marks: rounds its charges and writes them up. `docs/marking.md` gives the rules and reasons."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypedDict

from hoarding.grader.assignment import Check, Scheme
from hoarding.grader.charges import BUILD_FAILED, EXIT_STATUS, MAKEFILE, Charges, waivers_of
from hoarding.grader.evidence import Evidence
from hoarding.reports.document import Deduction, Finding, ScenarioResult, ScenarioStatus, TopicResult

__all__ = ["BUILD_FAILED", "EXIT_STATUS", "MAKEFILE", "Marks", "mark", "waivers_of"]


class Marks(TypedDict):
    """Marks are evidence with its points, such as a score of 91.5 and the findings that cost the rest."""

    score: float
    max_score: float
    credited_unseen: float
    topics: list[TopicResult]
    deductions: list[Deduction]
    scenarios: list[ScenarioResult]
    findings: list[Finding]


def mark(checks: Sequence[Check], scheme: Scheme, evidence: Evidence) -> Marks:
    charges = Charges([check for check in checks if check.id not in scheme.dropped], scheme, evidence)
    most = _hundredths(scheme.points)
    costs = _apportion(charges.costs, min(most, _hundredths(sum(charges.costs.values(), Fraction(0)))))
    findings = [_finding(id, costs[id] / 100, charges) for id in charges.findings]
    findings.sort(key=lambda finding: (-finding["cost"], finding["kind"] == "wording"))
    score = (most - sum(costs.values())) / 100
    return Marks(
        score=score,
        max_score=most / 100,
        credited_unseen=min(score, _worth(filter(charges.is_credited_unseen, charges.checks), charges)),
        topics=_topics(charges),
        deductions=[_deduction(finding, charges) for finding in findings if finding["cost"]],
        scenarios=[_scenario(check, charges) for check in charges.checks],
        findings=findings,
    )


def _apportion(amounts: dict[str, Fraction], total: int) -> dict[str, int]:
    """The amounts in hundredths, each within one of its exact value, and adding up to `total`."""
    rounded = {key: int(amount * 100) for key, amount in amounts.items()}
    by_remainder = sorted(amounts, key=lambda key: rounded[key] - amounts[key] * 100)
    for key in by_remainder[: total - sum(rounded.values())]:
        rounded[key] += 1
    return rounded


def _hundredths(amount: Fraction) -> int:
    return int(amount * 100 + Fraction(1, 2))


def _worth(checks: Iterable[Check], charges: Charges) -> float:
    return _hundredths(sum((charges.worth[check.id] for check in checks), Fraction(0))) / 100


def _grounds(id: str, charges: Charges) -> list[str]:
    """Clauses that say why a finding costs other than the scenarios of its topic that it fails."""
    scheme, grounds = charges.scheme, []
    if id in charges.not_applied:
        grounds.append("the policy's waiver or cost for it is not applied, as no scenario could be checked")
    if id in charges.prices:
        grounds.append(f"the policy sets its cost at {float(charges.prices[id]):g}")
    if id in charges.raised:
        least = float(scheme.cost("min_rule_cost"))
        grounds.append(f"a wrong rule costs at least {least:g} point{'s' * (least != 1)}")
    if spoiled := charges.spoiled[id]:
        topics = ", ".join(dict.fromkeys(check.topic for check in spoiled))
        part = f"its cost includes {_worth(spoiled, charges):g} for"
        start = "the waiver does not cover the" if id in charges.waived else part
        grounds.append(f"{start} scenarios that it kept from being checked ({topics})")
        if not scheme.credits_unreached:
            grounds.append("the policy gives no points for a scenario that was not reached")
    if id.startswith(EXIT_STATUS) and id not in charges.prices and id not in charges.waived:
        grounds.append("it costs what one reworded message does")
    return grounds


def _default_cost(id: str, charges: Charges) -> list[str]:
    """The clause for a cost that nobody has stated, and that so goes with the points."""
    scheme = charges.scheme

    def share(name: str) -> str:
        return f"{float(100 * scheme.cost(name) / scheme.points):g}% of the points"

    if id in charges.prices or id in charges.mistakes:
        return []
    if id == MAKEFILE:
        return [f"by default it costs {share('makefile_cost')}"] if scheme.makefile_cost is None else []
    if charges.costs[id] < scheme.cost("wording_cost"):
        return [f"by default all wording costs at most {share('wording_cap')}"] if scheme.wording_cap is None else []
    return [f"by default a reworded message costs {share('wording_cost')}"] if scheme.wording_cost is None else []


def _deduction(finding: Finding, charges: Charges) -> Deduction:
    id = finding["id"]
    basis = ", and ".join(_grounds(id, charges) or _default_cost(id, charges))
    return Deduction(kind="finding", finding=id, reason=finding["title"], points=finding["cost"], basis=basis)


def _finding(id: str, cost: float, charges: Charges) -> Finding:
    finding = charges.findings[id]
    grounds = " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in _grounds(id, charges))
    return Finding(
        id=id,
        kind=finding["kind"],
        topic=finding["topic"],
        title=finding["title"],
        detail="\n\n".join(filter(None, (finding["detail"], grounds))),
        cost=cost,
        waived=id in charges.waived,
        policy_not_applied=id in charges.not_applied,
        hidden=finding["hidden"],
        scenarios=[check.id for check in charges.shown_in[id]],
        example=finding["example"],
        condition=finding["condition"],
        occurrences=finding["occurrences"],
        locations=finding["locations"],
        replaces=finding["replaces"],
    )


def _topics(charges: Charges) -> list[TopicResult]:
    topics: dict[str, list[Check]] = defaultdict(list)
    for check in charges.checks:
        topics[check.topic].append(check)
    return [
        TopicResult(
            topic=topic,
            points=_worth((check for check in checks if check.id not in charges.lost_to), charges),
            max_points=_worth(checks, charges),
            credited_unseen=_worth(filter(charges.is_credited_unseen, checks), charges),
        )
        for topic, checks in topics.items()
    ]


def _verdict(check: Check, charges: Charges) -> tuple[ScenarioStatus, str]:
    """A scenario's status, and what its note says of its points."""
    seen, lost_to = charges.seen[check.id], charges.lost_to.get(check.id, [])
    status = seen["status"]
    shown = [id for id in seen["findings"] if id in charges.mistakes]
    # Those of the mistakes that it shows which are what it checks, and so fail it however far the game got.
    faults = [
        id
        for id in shown
        if (charges.findings[id]["topic"] == check.topic or (id in seen["charged"] and status != "not_run"))
        and (id in lost_to or id not in charges.waived)
    ]
    if BUILD_FAILED in lost_to:
        return "not_run", ""
    if charges.behind(check) and not faults:
        if charges.is_credited_unseen(check):
            fate = "so its points are credited unseen"
        else:
            fate = "so it earns nothing" if lost_to else "and the policy gives its points back"
        return "not_run", f"A mistake kept the program from what this scenario checks, {fate}."
    if lost_to:
        note = "" if lost_to[0] in shown else "Its points go to a mistake in this topic that other scenarios show."
        return "failed" if status == "passed" else status, note
    if faults:
        return status, "It keeps its points, as the policy sets what this mistake costs."
    if shown:
        note = "Full credit: what went wrong here is charged elsewhere, or is waived."
        return "passed" if status == "failed" else status, note
    return status, ""


def _scenario(check: Check, charges: Charges) -> ScenarioResult:
    seen, lost_to = charges.seen[check.id], charges.lost_to.get(check.id, [])
    status, note = _verdict(check, charges)
    behind = charges.behind(check) if status == "not_run" else None
    return ScenarioResult(
        id=check.id,
        topic=check.topic,
        title=check.title,
        hidden=check.hidden,
        status=status,
        behind=behind,
        points=_worth([] if lost_to else [check], charges),
        max_points=_worth([check], charges),
        findings=list(dict.fromkeys(lost_to + seen["findings"])),
        note=f"{note} {seen['note']}".strip(),
        steps=[] if status == "passed" else seen["steps"],
        stderr="" if status == "passed" else seen["stderr"],
        command="" if status == "passed" else seen["command"],
    )
