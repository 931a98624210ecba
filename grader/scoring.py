"""Turns evidence into marks, in exact arithmetic. `docs/marking.md` gives the rules and their reasons."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from hoarding.grader.assignment import Check, Scheme
from hoarding.grader.evidence import Evidence, UnscoredFinding, passed
from hoarding.reports.document import Deduction, Finding, ScenarioResult, TopicResult

BUILD_FAILED = "build/failed"
MAKEFILE = "build/makefile"

MOST_FOR_ONE_RULE = Fraction(35, 100)
"""The share of all points that one wrong rule can cost, with every scenario that it keeps from being reached."""


class Marks(TypedDict):
    """Marks are evidence with its points, such as a score of 91.5 and the findings that cost the rest."""

    score: float
    max_score: float
    topics: list[TopicResult]
    deductions: list[Deduction]
    scenarios: list[ScenarioResult]
    findings: list[Finding]


def mark(checks: Sequence[Check], scheme: Scheme, evidence: Evidence) -> Marks:
    return _Marker([check for check in checks if check.id not in scheme.dropped], scheme, evidence).marks()


def waivers_of(finding: UnscoredFinding | Finding) -> set[str]:
    """The ids that waive it: its own, each shorter one that ends before a dot, and those that it replaces."""
    parts = finding["id"].split(".")
    return {".".join(parts[:count]) for count in range(1, len(parts) + 1)}.union(finding["replaces"])


def _apportion(amounts: dict[str, Fraction], total: int) -> dict[str, int]:
    """The amounts in hundredths, each within one of its exact value, and adding up to `total`."""
    rounded = {key: int(amount * 100) for key, amount in amounts.items()}
    by_remainder = sorted(amounts, key=lambda key: rounded[key] - amounts[key] * 100)
    for key in by_remainder[: total - sum(rounded.values())]:
        rounded[key] += 1
    return rounded


def _hundredths(amount: Fraction) -> int:
    return int(amount * 100 + Fraction(1, 2))


class _Marker:
    def __init__(self, checks: list[Check], scheme: Scheme, evidence: Evidence) -> None:
        self.checks, self.scheme = checks, scheme
        clean = passed()
        self.seen = {check.id: evidence["observations"].get(check.id, clean) for check in checks}
        self.shown_in: dict[str, list[Check]] = defaultdict(list)
        for check in checks:
            for id in self.seen[check.id]["findings"]:
                self.shown_in[id].append(check)
        everywhere = {id for seen in evidence["observations"].values() for id in seen["findings"]}
        # A finding that only dropped scenarios show is dropped with them.
        self.findings = {
            c["id"]: c for c in evidence["findings"] if c["id"] in self.shown_in or c["id"] not in everywhere
        }
        self.waived = {id for id, finding in self.findings.items() if scheme.waived & waivers_of(finding)}
        failing = {id for seen in self.seen.values() for id in seen["charged"]}
        self.charged = {
            id: finding
            for id, finding in self.findings.items()
            if id not in self.waived and (finding["kind"] != "wording" or id in failing) and id != MAKEFILE
        }
        counts = Counter(check.topic for check in checks)
        total = sum(scheme.weights.get(topic, Fraction(0)) for topic in counts)
        shares = {
            topic: scheme.points * (scheme.weights.get(topic, 0) / total / count if total else Fraction(1, len(checks)))
            for topic, count in counts.items()
        }
        self.worth = {check.id: shares[check.topic] for check in checks}
        self.spoiled: dict[str, list[Check]] = defaultdict(list)
        self.lost_to: dict[str, list[str]] = {}
        self.costs: dict[str, Fraction] = dict.fromkeys(self.findings, Fraction(0))

    def marks(self) -> Marks:
        self._charge_own_topics()
        self._charge_strays()
        self._charge_unreached()
        self._share_with_the_uncharged()
        self._charge_fixed_costs()
        most = _hundredths(self.scheme.points)
        costs = _apportion(self.costs, min(most, _hundredths(sum(self.costs.values(), Fraction(0)))))
        findings = [self._scored(finding, costs[id] / 100) for id, finding in self.findings.items()]
        findings.sort(key=lambda finding: (-finding["cost"], finding["kind"] == "wording"))
        return Marks(
            score=(most - sum(costs.values())) / 100,
            max_score=most / 100,
            topics=self._topics(),
            deductions=[
                Deduction(kind="finding", finding=finding["id"], reason=finding["title"], points=finding["cost"])
                for finding in findings
                if finding["cost"]
            ],
            scenarios=[self._scenario(check) for check in self.checks],
            findings=findings,
        )

    def _lose(self, check: Check, ids: list[str]) -> None:
        self.lost_to[check.id] = ids
        for id in ids:
            self.costs[id] += self.worth[check.id] / len(ids)

    def _charge_own_topics(self) -> None:
        missing = {finding["topic"]: id for id, finding in self.charged.items() if finding["missing"]}
        for check in self.checks:
            seen = self.seen[check.id]
            own = [id for id in seen["findings"] if id in self.charged and self.charged[id]["topic"] == check.topic]
            own += [id for id in seen["charged"] if id in self.charged and id not in own]
            if BUILD_FAILED in self.findings:
                own = [BUILD_FAILED]
            elif check.topic in missing:
                own = [missing[check.topic]]
            if own:
                self._lose(check, own)

    def _charge_strays(self) -> None:
        """A mistake that no scenario of its own topic shows costs one of those that do show it."""
        for id, finding in self.charged.items():
            if any(id in ids for ids in self.lost_to.values()):
                continue
            own = [check for check in self.checks if check.topic == finding["topic"]]
            left = [check for check in self.shown_in[id] or own if check.id not in self.lost_to]
            if left:
                self._lose(min(left, key=lambda check: (self.seen[check.id]["reached"], self.worth[check.id])), [id])

    def _charge_unreached(self) -> None:
        """A scenario that another mistake spoiled is credited where the rest of its topic speaks for the program."""
        doubtful = {check.topic for check in self.checks if check.id in self.lost_to}
        reach: Counter[str] = Counter()
        for check in self.checks:
            reach[check.topic] += 1 if self.seen[check.id]["reached"] else -1
        for check in self.checks:
            seen = self.seen[check.id]
            blockers = [id for id in seen["findings"] if id in self.charged]
            if seen["reached"] or check.id in self.lost_to or not blockers:
                continue
            # A missing column hides nothing that the game did, so a mistake in play is the likelier blocker.
            blockers = [id for id in blockers if self.charged[id]["topic"] != "display"] or blockers
            stops = [id for id in blockers if self.charged[id]["kind"] != "rule"]
            blocker = self.charged[(stops or blockers)[0]]
            vouched = check.topic not in doubtful and reach[check.topic] >= 0
            spent = self.costs[blocker["id"]] + self.worth[check.id] > MOST_FOR_ONE_RULE * self.scheme.points
            if not vouched and not (spent and seen["followed"] and blocker["kind"] == "rule"):
                self._lose(check, [blocker["id"]])
                if blocker["topic"] != check.topic:
                    self.spoiled[blocker["id"]].append(check)

    def _share_with_the_uncharged(self) -> None:
        """A mistake whose scenarios are all lost to others takes its part of one, so that none is free."""
        for id in self.charged:
            lost = [check for check in self.shown_in[id] if check.id in self.lost_to]
            if lost and not self.costs[id]:
                check = max(lost, key=lambda check: self.worth[check.id] / (len(self.lost_to[check.id]) + 1))
                for other in self.lost_to[check.id]:
                    self.costs[other] -= self.worth[check.id] / len(self.lost_to[check.id])
                self._lose(check, [*self.lost_to[check.id], id])

    def _charge_fixed_costs(self) -> None:
        left = self.scheme.points - sum(self.costs.values())
        if MAKEFILE in self.findings and MAKEFILE not in self.waived:
            self.costs[MAKEFILE] = min(left, self.scheme.makefile_cost)
            left -= self.costs[MAKEFILE]
        fixed = self.findings.keys() - self.charged.keys() - self.waived
        wording = [id for id in fixed if self.findings[id]["kind"] == "wording"]
        for id in wording:
            self.costs[id] = min(self.scheme.wording_cost, min(left, self.scheme.wording_cap) / len(wording))

    def _scored(self, finding: UnscoredFinding, cost: float) -> Finding:
        shown_in, detail = self.shown_in[finding["id"]], finding["detail"]
        if spoiled := self.spoiled[finding["id"]]:
            points = _hundredths(sum(self.worth[check.id] for check in spoiled)) / 100  # type: ignore[arg-type]
            topics = ", ".join(dict.fromkeys(check.topic for check in spoiled))
            detail += f"\n\nOf its cost, {points:g} is for scenarios that it kept from being checked, in: {topics}."
        return Finding(
            id=finding["id"],
            kind=finding["kind"],
            topic=finding["topic"],
            title=finding["title"],
            detail=detail,
            cost=cost,
            waived=finding["id"] in self.waived,
            hidden=finding["hidden"],
            scenarios=[check.id for check in shown_in],
            example=finding["example"],
            condition=finding["condition"],
            occurrences=finding["occurrences"],
            locations=finding["locations"],
            replaces=finding["replaces"],
        )

    def _points(self, check: Check) -> Fraction:
        return Fraction(0) if check.id in self.lost_to else self.worth[check.id]

    def _topics(self) -> list[TopicResult]:
        topics: dict[str, list[Check]] = defaultdict(list)
        for check in self.checks:
            topics[check.topic].append(check)
        return [
            TopicResult(
                topic=topic,
                points=_hundredths(sum(map(self._points, checks), Fraction(0))) / 100,
                max_points=_hundredths(self.worth[checks[0].id] * len(checks)) / 100,
            )
            for topic, checks in topics.items()
        ]

    def _scenario(self, check: Check) -> ScenarioResult:
        seen, lost_to = self.seen[check.id], self.lost_to.get(check.id, [])
        status, note = seen["status"], seen["note"]
        mistakes = [id for id in seen["findings"] if id in self.findings and self.findings[id]["kind"] != "wording"]
        if BUILD_FAILED in lost_to:
            status = "not_run"
        elif lost_to:
            status = "failed" if status == "passed" else status
            if not seen["reached"] and self.findings[lost_to[0]]["topic"] != check.topic:
                note = f"An earlier mistake kept the game from what this scenario checks. {note}"
            elif lost_to[0] not in mistakes:
                note = f"Its points go to a mistake in this topic that other scenarios show. {note}"
        elif mistakes:
            status = "passed" if status == "failed" else status
            note = f"Full credit: what went wrong here is charged elsewhere, or is waived. {note}"
        return ScenarioResult(
            id=check.id,
            topic=check.topic,
            title=check.title,
            hidden=check.hidden,
            status=status,
            points=_hundredths(self._points(check)) / 100,
            max_points=_hundredths(self.worth[check.id]) / 100,
            findings=list(dict.fromkeys(lost_to + seen["findings"])),
            note=note.strip(),
            steps=[] if status == "passed" else seen["steps"],
            stderr="" if status == "passed" else seen["stderr"],
            command="" if status == "passed" else seen["command"],
        )
