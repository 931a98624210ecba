"""The class page and a student's page: self-contained HTML that is readable without scripts."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from markupsafe import Markup, escape

from hoarding.reports import attention, excerpt, labels, overview
from hoarding.reports.commands import run_flags, standalone
from hoarding.reports.document import Results, ScenarioResult, Submission
from hoarding.reports.download import download_of
from hoarding.reports.next_step import next_step
from hoarding.reports.privacy import for_student
from hoarding.reports.text import visible

if TYPE_CHECKING:
    from jinja2 import Environment

GENERATOR = '<meta name="generator" content="hoarding-grader">'

_TEMPLATES = Path(__file__).with_name("templates")
_TAGS = {"typed": "<kbd>{}</kbd>", "wrong": "<mark>{}</mark>", "cut": '<i class="cut">{}</i>'}


@cache
def environment() -> "Environment":
    """Escapes every value, and spells out its control characters."""
    import jinja2

    class KeysFirst(jinja2.Environment):
        def getattr(self, obj: Any, attribute: str) -> Any:
            """Jinja would raise and catch an error for every field of the document."""
            return obj[attribute] if type(obj) is dict and attribute in obj else super().getattr(obj, attribute)

    env = KeysFirst(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
    env.filters.update(
        points=labels.points,
        change=lambda lost: labels.change(lost).replace("-", "−"),
        counted=labels.count,
        topic=labels.topic_name,
        moment=labels.moment,
        output=_output,
        with_code=_with_code,
    )
    env.globals.update(download_of=download_of, next_step=next_step, run_flags=run_flags)
    env.globals.update(labels=labels, excerpt=excerpt, asset=_asset, percent=_percent, generator=Markup(GENERATOR))
    return env


def student_page(results: Results, submission: Submission, *, instructor: bool = False) -> str:
    """Only the instructor's copy shows hidden scenarios. Neither copy reads the other submissions in `results`."""
    if not instructor:
        submission = for_student(submission)
    submission = standalone(submission, results["suite"])
    by_topic: dict[str, list[ScenarioResult]] = {topic["topic"]: [] for topic in submission["topics"]}
    for scenario in submission["scenarios"]:
        by_topic.setdefault(scenario["topic"], []).append(scenario)
    return (
        environment()
        .get_template("patched.html" if submission["patch"] else "student.html")
        .render(
            suite=results["suite"],
            grader_version=results["grader_version"],
            compiler=results["compiler"],
            guards=submission["guards"] or results["guards"],
            submission=submission,
            instructor=instructor,
            by_topic=by_topic,
            findings={item["id"]: (number, item) for number, item in enumerate(submission["findings"], 1)},
            scenarios={item["id"]: (number, item) for number, item in enumerate(submission["scenarios"], 1)},
        )
    )


def class_page(results: Results, links: Mapping[str, str]) -> str:
    """`links` gives the path of each id's page, relative to this one and not yet quoted as a URL."""
    submissions, queue = results["submissions"], attention.queue(results)
    queued = attention.queued(queue)
    statuses = {item["id"]: overview.statuses(item, is_queued=item["id"] in queued) for item in submissions}
    return (
        environment()
        .get_template("class.html")
        .render(
            results,
            people={item["id"]: _person(item, links.get(item["id"])) for item in submissions},
            tags={item["id"]: _tags(item, statuses[item["id"]]) for item in submissions},
            person_at=lambda item, finding: _person(item, links.get(item["id"]), finding),
            headings=attention.headings(queue),
            queued=queued,
            statuses=statuses,
            status_names=[name for name in overview.STATUSES if any(name in each for each in statuses.values())],
            sections={item["id"]: overview.sections(item) for item in submissions},
            scores=overview.scores(submissions),
            topics=overview.topics(submissions),
            groups=overview.groups(submissions),
            suspects=overview.suspects(submissions),
            credited_unseen=overview.credited_unseen(submissions),
            remarks=_remarks,
            topic_cells=_topic_cells,
        )
    )


def _person(submission: Submission, link: str | None, finding: str | None = None) -> Markup:
    """With a `finding`, the link leads to it."""
    name = visible(labels.names(submission))
    if not link:
        return escape(name)
    place = f"#finding-{[each['id'] for each in submission['findings']].index(finding) + 1}" if finding else ""
    return Markup('<a href="{}{}">{}</a>').format(quote(link, errors="surrogateescape"), place, name)


def _tags(submission: Submission, statuses: list[str]) -> Markup:
    """What was done to a score, which goes with the student's name."""
    texts = [status for status in statuses if status in ("Patched", "Adjusted")]
    texts += [f"{labels.count(submission['days_late'], 'day')} late"] if submission["days_late"] else []
    return Markup("").join(Markup(' <span class="tag quiet">{}</span>').format(text) for text in texts)


def _with_code(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(visible(text)))))


def _remarks(submission: Submission) -> str:
    if submission["score"] is None:
        return labels.STATUSES[submission["status"]]
    build, findings = submission["build"]["status"], len(submission["findings"])
    parts = (
        build in ("failed", "repaired", "by_hand") and labels.BUILDS[build],
        build != "failed" and findings and labels.count(findings, "finding"),
        submission["credited_unseen"] and f"{labels.points(submission['credited_unseen'])} credited unseen",
    )
    return " · ".join(part for part in parts if part)


def _topic_cells(submission: Submission, topics: Iterable[str]) -> Markup:
    """A row of the map. It holds only numbers, and is made here because a large class has so many."""
    cells = {}
    for topic in submission["topics"] if submission["score"] is not None else ():
        earned, maximum = topic["points"], topic["max_points"]
        heat = 0 if earned >= maximum else 1 + (earned < 0.75 * maximum) + (earned < 0.5 * maximum) + (earned <= 0)
        cells[topic["topic"]] = f'<td class="h{heat}">{labels.points(earned)}</td>'
    return Markup("".join(cells.get(topic, "<td></td>") for topic in topics))


@cache
def _asset(name: str) -> Markup:
    """A style sheet or script of ours, read as it is: compiling it as a template would only cost time."""
    return Markup((_TEMPLATES / name).read_text(encoding="utf-8"))


def _percent(part: float, whole: float) -> float:
    return round(max(0.0, min(100.0, 100 * part / whole)), 1) if whole > 0 else 100.0


def _output(lines: list[excerpt.Line]) -> Markup:
    """The inside of a `pre`. A marked line is a block of its own that wraps, so its mark can't scroll out of sight."""
    rows = []
    for line in lines:
        row = "".join(_TAGS.get(kind, "{}").format(escape(text)) for kind, text in line) + "\n"
        rows.append(f'<span class="marked">{row}</span>' if excerpt.is_marked(line) else row)
    return Markup("".join(rows))
