"""What an audit of a suite found, at the terminal and as a page. `docs/tools.md` describes both documents."""

from typing import TypedDict

from markupsafe import Markup

from hoarding.reports import labels, plain
from hoarding.reports.document import FindingKind, Step
from hoarding.reports.html import environment
from hoarding.reports.text import visible

FORMAT = 1
PAGE_MARK = '<meta name="hoarding-page" content="audit">'

_MOST_LISTED = 12
_KINDS = (
    ("Mistakes", "caught", "not caught"),
    ("Rule branches", "reached", "never reached"),
    ("Messages", "printed", "never printed"),
)


class Goal(TypedDict):
    """A mistake, a branch or a message, and the scenarios that meet it, best first. With none it is a gap."""

    id: str
    title: str
    scenarios: list[str]


class Listed(TypedDict):
    id: str
    title: str
    answers: int
    idle: bool


class AuditReport(TypedDict):
    """`written` gives, by the id of a mistake that survived, the file of a new scenario that catches it.

    `most_listed` is how many scenarios are listed for a mistake, if not all that catch it.
    """

    format: int
    suite: str
    spaces: str
    most_listed: int | None
    mistakes: list[Goal]
    branches: list[Goal]
    messages: list[Goal]
    scenarios: list[Listed]
    written: dict[str, str]


class ComparedFinding(TypedDict):
    id: str
    kind: FindingKind
    title: str
    detail: str
    scenarios: list[str]
    steps: list[Step]


class Comparison(TypedDict):
    """A program held against the handout."""

    format: int
    suite: str
    program: str
    played: int
    disagreements: list[ComparedFinding]


class _Measure(TypedDict):
    name: str
    met: str
    unmet: str
    goals: list[Goal]
    gaps: list[Goal]


def _measures(report: AuditReport) -> list[_Measure]:
    return [
        _Measure(name=name, met=met, unmet=unmet, goals=goals, gaps=[goal for goal in goals if not goal["scenarios"]])
        for (name, met, unmet), goals in zip(
            _KINDS, (report["mistakes"], report["branches"], report["messages"]), strict=True
        )
    ]


def count_gaps(report: AuditReport) -> int:
    return sum(len(measure["gaps"]) for measure in _measures(report))


def audit_summary(report: AuditReport, *, verbose: bool) -> str:
    lines = [f"{labels.one_line(report['suite'])}: {labels.count(len(report['scenarios']), 'scenario')}", ""]
    for measure in _measures(report):
        goals, gaps = measure["goals"], measure["gaps"]
        lines.append(f"{measure['name']}: {len(goals) - len(gaps)} of {len(goals)} {measure['met']}")
        if verbose and goals is report["mistakes"]:
            lines += [f"  {goal['id']}: {', '.join(goal['scenarios'])}" for goal in goals if goal["scenarios"]]
        lines += _some([f"  {measure['unmet']}: {goal['id']}  {goal['title'].strip()}" for goal in gaps], verbose)
    idle = [scenario["id"] for scenario in report["scenarios"] if scenario["idle"]]
    lines.append(f"Scenarios that add nothing to these: {len(idle)}")
    lines += [f"  {id}" for id in idle] if verbose or len(idle) <= _MOST_LISTED else []
    lines += [f"Wrote {path}, which catches {id}" for id, path in report["written"].items()]
    total = count_gaps(report)
    return visible("\n".join([*lines, "", f"{labels.count(total, 'gap')}." if total else "No gaps."]))


def _some(lines: list[str], verbose: bool) -> list[str]:
    if verbose or len(lines) <= _MOST_LISTED:
        return lines
    return [*lines[:_MOST_LISTED], f"  and {len(lines) - _MOST_LISTED} more: add --verbose, or see the page"]


def comparison_summary(comparison: Comparison) -> str:
    lines = []
    for each in comparison["disagreements"]:
        seen = f"Seen in {labels.count(len(each['scenarios']), 'scenario')}: {', '.join(each['scenarios'][:3])}"
        more = ", ..." * (len(each["scenarios"]) > 3)
        lines += [
            f"{labels.one_line(each['title'])} ({each['id']})",
            *plain.indent([*plain.prose(each["detail"]), seen + more]),
            "",
        ]
    count = len(comparison["disagreements"])
    verdict = f"disagrees with the handout in {labels.count(count, 'way')}" if count else "agrees with the handout"
    return visible(
        "\n".join(
            [*lines, f"Over {labels.count(comparison['played'], 'scenario')}, {comparison['program']} {verdict}."]
        )
    )


def audit_page(report: AuditReport) -> str:
    return _page("audit.html", **report, measures=_measures(report), gaps=count_gaps(report))


def comparison_page(comparison: Comparison) -> str:
    return _page("comparison.html", **comparison)


def _page(template: str, **values: object) -> str:
    return environment().get_template(template).render(values, page_mark=Markup(PAGE_MARK))
