"""Works out which finding each scenario's points go to, and what each finding costs."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from hoarding.grader.assignment import Check, Scheme
from hoarding.grader.evidence import Evidence, UnscoredFinding, passed
from hoarding.reports.document import Finding

BUILD_FAILED = "build/failed"
MAKEFILE = "build/makefile"
EXIT_STATUS = "ending/exit-status"

MOST_FOR_ONE_RULE = Fraction(35, 100)
"""The share of all points that one wrong rule can cost, with every scenario that it keeps from being reached."""


def ids_of(finding: UnscoredFinding | Finding) -> list[str]:
    """Narrowest first: its own, each shorter one that ends before a dot, and those that it replaces."""
    parts = finding["id"].split(".")
    return [*(".".join(parts[:count]) for count in range(len(parts), 0, -1)), *finding["replaces"]]


def waivers_of(finding: UnscoredFinding | Finding) -> set[str]:
    """The ids that waive it, or price it."""
    return set(ids_of(finding))


class Charges:
    """The charges are a program's lost points in exact fractions, such as `rent/hotel` lost to `rent/adds`.

    `mistakes` are the findings that scenarios can be lost to, unlike wording. `lost_to` has the findings that take a
    scenario's points, and `excused` those that would, but for the policy. `spoiled` has the scenarios of other topics
    that a finding is charged with as it kept them from being checked. `not_applied` are findings that the policy waives
    or prices in vain, and `raised` those that are brought up to the least cost of a rule.
    """

    def __init__(self, checks: Sequence[Check], scheme: Scheme, evidence: Evidence) -> None:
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
        failing = {id for seen in self.seen.values() for id in seen["charged"]}
        self.mistakes = {
            id: finding
            for id, finding in self.findings.items()
            if (finding["kind"] != "wording" or id in failing) and id != MAKEFILE
        }
        self.worth = _worth_of(checks, scheme)
        self.waived: set[str] = set()
        self.prices: dict[str, Fraction] = {}
        self.not_applied: set[str] = set()
        self.lost_to: dict[str, list[str]] = {}
        self.excused: dict[str, list[str]] = {}
        self.spoiled: dict[str, list[Check]] = defaultdict(list)
        self.raised: set[str] = set()
        self.costs: dict[str, Fraction] = dict.fromkeys(self.findings, Fraction(0))
        self._forgiven = dict(self.costs)

        self._read_the_policy()
        self._charge_own_topics()
        self._charge_strays()
        self._charge_unreached()
        self._share_with_the_uncharged()
        self._charge_fixed_costs()

    def behind(self, check: Check) -> str | None:
        """The finding that kept the program from what a scenario checks. None if it got there."""
        seen = self.seen[check.id]
        if BUILD_FAILED in self.findings:
            return BUILD_FAILED
        if seen["reached"]:
            return None
        blockers = seen["charged"] or [id for id in seen["findings"] if id in self.mistakes]
        # A missing column hides nothing that the game did, so a mistake in play is the likelier blocker.
        blockers = [id for id in blockers if self.mistakes[id]["topic"] != "display"] or blockers
        stops = [id for id in blockers if self.mistakes[id]["kind"] != "rule"]
        return next(iter(stops or blockers), seen.get("behind"))

    def is_credited_unseen(self, check: Check) -> bool:
        """What the policy gives back in a finding's own topic is forgiven, and not taken on trust."""
        is_forgiven = any(self._is_own(id, check) for id in self.excused.get(check.id, ()))
        return self.behind(check) is not None and check.id not in self.lost_to and not is_forgiven

    def _is_own(self, id: str, check: Check) -> bool:
        return self.findings[id]["topic"] == check.topic

    def _read_the_policy(self) -> None:
        for id, finding in self.findings.items():
            is_waived = bool(self.scheme.waived & waivers_of(finding))
            prices = [self.scheme.costs[name] for name in ids_of(finding) if name in self.scheme.costs]
            if (is_waived or prices) and self._stops_everything(id):
                self.not_applied.add(id)
            elif is_waived:
                self.waived.add(id)
            elif prices:
                self.prices[id] = prices[0]

    def _stops_everything(self, id: str) -> bool:
        """Whether no game gets past its setup, so that there is nothing to give points for."""
        is_everywhere = id in self.mistakes and len(self.shown_in[id]) == len(self.checks)
        if not is_everywhere or self.findings[id]["topic"] != "setup":
            return id == BUILD_FAILED
        others = [check for check in self.checks if not self._is_own(id, check)]
        return not any(self.seen[check.id]["reached"] for check in others or self.checks)

    def _is_excused(self, id: str, check: Check) -> bool:
        """A waiver stops at what its finding hid in other topics. A price is for that too, if unseen work earns."""
        if id in self.prices and self.scheme.credits_unreached:
            return True
        return not self._costs_as_usual(id) and (self.seen[check.id]["reached"] or self._is_own(id, check))

    def _costs_as_usual(self, id: str) -> bool:
        return id not in self.waived and id not in self.prices

    def _lose(self, check: Check, ids: list[str]) -> None:
        self.lost_to[check.id] = ids
        for id in ids:
            self.costs[id] += self.worth[check.id] / len(ids)

    def _charge_own_topics(self) -> None:
        for check in self.checks:
            seen = self.seen[check.id]
            of_topic = [id for id in self.mistakes if self._is_own(id, check)]
            missing = [id for id in of_topic if self.mistakes[id]["missing"]]
            own = list(dict.fromkeys([*(id for id in seen["findings"] if id in of_topic), *seen["charged"], *missing]))
            owed = [id for id in own if not self._is_excused(id, check)]
            if BUILD_FAILED in self.findings:
                self._lose(check, [BUILD_FAILED])
            elif owed:
                self._lose(check, [id for id in missing if id in owed][-1:] or owed)
            elif own:
                self.excused[check.id] = own
            for id in own:
                if id not in owed:
                    self._forgiven[id] += self.worth[check.id] / len(own)
                elif not self._costs_as_usual(id) and id in self.lost_to[check.id]:
                    self.spoiled[id].append(check)

    def _charge_strays(self) -> None:
        """A mistake that no scenario of its own topic shows costs one of those that do show it."""
        for id in filter(self._costs_as_usual, self.mistakes):
            if any(id in ids for ids in self.lost_to.values()):
                continue
            own = [check for check in self.checks if self._is_own(id, check)]
            left = [check for check in self.shown_in[id] or own if check.id not in self.lost_to]
            if left:
                self._lose(min(left, key=lambda check: (self.seen[check.id]["reached"], self.worth[check.id])), [id])

    def _charge_unreached(self) -> None:
        """A scenario that another mistake spoiled is credited where the rest of its topic speaks for the program."""
        doubtful = {
            check.topic
            for check in self.checks
            if check.id in self.lost_to or self.prices.keys() & self.excused.get(check.id, ())
        }
        reach: Counter[str] = Counter()
        for check in self.checks:
            reach[check.topic] += 1 if self.seen[check.id]["reached"] else -1
        for check in filter(self.is_credited_unseen, self.checks):
            blocker = self.behind(check)
            is_vouched = check.topic not in doubtful and reach[check.topic] >= 0
            if blocker not in self.mistakes or (
                self.scheme.credits_unreached and (is_vouched or self._has_paid(blocker, check))
            ):
                continue
            self._lose(check, [blocker])
            if not self._is_own(blocker, check):
                self.spoiled[blocker].append(check)

    def _has_paid(self, id: str, check: Check) -> bool:
        """Whether a finding is spared one more scenario. What is waived counts, or a waiver would only move points."""
        seen = self.seen[check.id]
        if id in self.prices or id not in seen["findings"]:
            return True
        cost = self.costs[id] + self._forgiven[id] + self.worth[check.id]
        is_capped = seen["followed"] and self.findings[id]["kind"] == "rule"
        return is_capped and cost > MOST_FOR_ONE_RULE * self.scheme.points

    def _share_with_the_uncharged(self) -> None:
        """A mistake whose scenarios are all lost to others takes its part of one, so that none is free."""
        for id in filter(self._costs_as_usual, self.mistakes):
            lost = [check for check in self.shown_in[id] if check.id in self.lost_to]
            if lost and not self.costs[id]:
                check = max(lost, key=lambda check: self.worth[check.id] / (len(self.lost_to[check.id]) + 1))
                for other in self.lost_to[check.id]:
                    self.costs[other] -= self.worth[check.id] / len(self.lost_to[check.id])
                self._lose(check, [*self.lost_to[check.id], id])

    def _charge_fixed_costs(self) -> None:
        """These come off the score, and off no scenario or topic."""
        scheme, least = self.scheme, self.scheme.cost("min_rule_cost")
        weighted = {check.topic for check in self.checks if self.worth[check.id]}
        ours = {id: finding for id, finding in self.findings.items() if self._costs_as_usual(id)}
        rules = [id for id, finding in ours.items() if finding["kind"] in ("rule", "crash", "hang")]
        short = {id: least - self.costs[id] for id in rules if ours[id]["topic"] in weighted and self.costs[id] < least}
        self._add(self.prices)
        self._add(short)
        self.raised = {id for id, lack in short.items() if self.costs[id] > least - lack}
        if MAKEFILE in ours:
            self._add({MAKEFILE: scheme.cost("makefile_cost")})
        wording = [id for id, finding in ours.items() if finding["kind"] == "wording" and id not in self.mistakes]
        self._add({id: min(scheme.cost("wording_cost"), scheme.cost("wording_cap") / len(wording)) for id in wording})

    def _add(self, costs: Mapping[str, Fraction]) -> None:
        """In full, or in proportion where less than that is left of the score."""
        left, total = self.scheme.points - sum(self.costs.values()), sum(costs.values())
        for id, cost in costs.items():
            self.costs[id] += cost if total <= left else cost * left / total


def _worth_of(checks: Sequence[Check], scheme: Scheme) -> dict[str, Fraction]:
    counts = Counter(check.topic for check in checks)
    total = sum(scheme.weights.get(topic, Fraction(0)) for topic in counts)
    shares = {
        topic: scheme.points * (scheme.weights.get(topic, 0) / total / count if total else Fraction(1, len(checks)))
        for topic, count in counts.items()
    }
    return {check.id: shares[check.topic] for check in checks}
