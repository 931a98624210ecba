"""Reads a policy file."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from fractions import Fraction
from pathlib import Path

from hoarding.errors import InputError, suggest
from hoarding.grader.departures import Departure
from hoarding.grader.policy.dates import DAY_FIRST, MONTH_FIRST, parse_moment, parse_span, parse_zone
from hoarding.grader.policy.model import OPEN_POINTS, Adjustment, Cost, Extension, Penalty, Policy, SlipDays
from hoarding.grader.source_rules import read_source_rules
from hoarding.reports.blank_marks import BLANK_MARKS
from hoarding.reports.text import visible
from hoarding.scenarios.yamlfile import MAX_BYTES, Node, check_format, parse_yaml
from hoarding.textfile import read_text

FORMAT = 1

SUITES = ("update1", "update2", "landings")
_AMOUNTS = ("wording_cost", "wording_cap", "makefile_cost", "min_rule_cost")
_KEYS = (
    "suite", "dialect", "patches", "patch_cost", "marks",
    "format", "points", *_AMOUNTS, "costs", "unreached", "weights", "waive", "drop", "strict", "time_limit",
    "source_rules", "starter",
    "reference", "accept", "deadline", "timezone", "late_per_day", "late_max",
    "grace", "slip_days", "extensions", "adjustments", "roster", "times", "date_order",
)  # fmt: skip


def load_policy(path: Path, *, for_class: bool = True) -> Policy:
    """The files that only a class needs, such as its roster and patches, are sought only `for_class`."""
    return parse_policy(read_text(path, MAX_BYTES), path, for_class=for_class)


def parse_policy(text: str, path: Path, *, with_files: bool = True, for_class: bool = True) -> Policy:
    """Without its files, a policy has no roster, table of times or reference, and needs nothing from the disk."""
    for_class = for_class and with_files
    document = parse_yaml(text, str(path))
    if isinstance(document.value, dict):
        check_format(document.value, FORMAT)  # first, as a later format may have other keys
    entries = {key: node for key, node in document.mapping(_KEYS).items() if node.value != ""}
    check_format(entries, FORMAT)
    nothing = Node("", str(path), 1)
    waived = frozenset(node.text().strip() for node in entries.get("waive", nothing).items())
    policy = Policy(
        file=str(path),
        text=text,
        points=_points(entries["points"]) if "points" in entries else None,
        amounts={key: _cost(entries[key]) for key in _AMOUNTS if key in entries},
        costs=_costs(entries.get("costs", nothing), waived),
        credits_unreached="unreached" not in entries or _choice(entries["unreached"], ("credit", "zero")) == "credit",
        weights={topic.strip().lower(): node for topic, node in entries.get("weights", nothing).mapping().items()},
        waived=waived,
        dropped=entries.get("drop", nothing).items(),
        strict=frozenset(_choice(node, OPEN_POINTS) for node in entries.get("strict", nothing).items()),
        per_day=_penalty(entries["late_per_day"]) if "late_per_day" in entries else None,
        max_penalty=_penalty(entries["late_max"]) if "late_max" in entries else None,
        slip_days=_slip_days(entries["slip_days"], path, for_class) if "slip_days" in entries else None,
        adjustments=[_adjustment(*entry) for entry in _by_student(entries.get("adjustments", nothing))],
        roster=_beside(path, entries["roster"]) if for_class and "roster" in entries else None,
        times=_beside(path, entries["times"]) if for_class and "times" in entries else None,
        suite=_suite(path, entries["suite"]) if with_files and "suite" in entries else None,
        dialect=_choice(entries["dialect"], ("handout", "course")) if "dialect" in entries else None,
        marks=_mark_sheets(path, entries.get("marks", nothing)) if for_class else (),
        patches=_patches(path, entries["patches"]) if for_class and "patches" in entries else None,
        patch_cost=_cost(entries["patch_cost"]) if "patch_cost" in entries else None,
        date_order=_choice(entries["date_order"], (DAY_FIRST, MONTH_FIRST)) if "date_order" in entries else None,
        time_limit=_time_limit(entries["time_limit"]) if "time_limit" in entries else None,
        reference=_beside(path, entries["reference"], Path.exists) if with_files and "reference" in entries else None,
        accepted=_departures(entries.get("accept", nothing)),
    )
    policy = _with_source(_with_deadline(policy, entries), entries, with_files=with_files)
    extensions = [_extension(*entry, policy) for entry in _by_student(entries.get("extensions", nothing))]
    return replace(policy, extensions=extensions)


@contextmanager
def _reading(node: Node) -> Iterator[str]:
    try:
        yield node.text()
    except ValueError as error:
        raise node.error(str(error)) from None


def _words(node: Node) -> str:
    return " ".join(node.text().lower().split())


def _points(node: Node) -> Fraction:
    amount = node.number(0)
    if not amount:
        raise node.error("The assignment must be worth more than 0 points.", "Write its points, such as 100.")
    return amount


def _cost(node: Node) -> Cost:
    text = node.text().strip()
    if not text.endswith("%"):
        return Cost(node.number(0), False, node)
    amount = Node(text[:-1], node.file, node.line).number(0)
    if amount > 100:
        raise node.error(f"{text!r} is more than all the points.", "Write at most 100%.")
    return Cost(amount, True, node)


def _costs(section: Node, waived: frozenset[str]) -> dict[str, Cost]:
    if section.value and not isinstance(section.value, dict):
        raise section.error("Each cost needs a finding's id and an amount.", "Write it like {rent/adds: 5}.")
    costs = {id.strip(): _cost(node) for id, node in section.mapping().items()}
    for id, cost in costs.items():
        if id in waived:
            raise cost.node.error(f"The finding {id!r} is waived, and has a cost too.", "Keep one of the two.")
    return costs


def _departures(section: Node) -> list[Departure]:
    remedy = "`hoarding package student-policy` writes this key. To forgive a finding by its id, use `waive`."
    if section.value and not isinstance(section.value, dict):
        raise section.error("This is not the outcome of a reference.", remedy)
    departures = []
    for id, node in section.mapping().items():
        entries = node.mapping(("topic", "behaviours", "sightings")) if isinstance(node.value, dict) else {}
        if "topic" not in entries or "behaviours" not in entries:
            raise node.error(f"The departure {id!r} needs its `topic` and `behaviours`.", remedy)
        behaviours = [each.text().strip() for each in entries["behaviours"].items()]
        scenarios = entries["sightings"].mapping() if "sightings" in entries else {}
        sightings = {scenario.strip(): each.text().split() for scenario, each in scenarios.items()}
        departures.append(Departure(id.strip(), _words(entries["topic"]), behaviours, sightings))
    return departures


def _choice(node: Node, choices: tuple[str, ...]) -> str:
    word = re.sub(r"[\s_]+", "-", _words(node))
    if word not in choices:
        raise node.error(f"Unknown value {node.text()!r}.", suggest(word, choices))
    return word


def _beside(policy: Path, node: Node, is_there: Callable[[Path], bool] = Path.is_file) -> Path:
    name = node.text().strip()
    for path in (policy.parent / Path(name).expanduser(), policy.parent / name.replace("\\", "/")):
        if "\0" not in name and is_there(path):
            return path
    raise node.error(f"There is no file {name!r}.", "Give its path from the policy file's own folder.")


def _suite(policy: Path, node: Node) -> str:
    if _words(node) in SUITES:
        return _words(node)
    try:
        return str(_beside(policy, node, Path.exists).absolute())
    except InputError:
        remedy = f"{suggest(_words(node), SUITES)} Or give a path from the policy file's own folder."
        raise node.error(f"There is no suite {node.text().strip()!r}.", remedy) from None


def _patches(policy: Path, node: Node) -> Path:
    try:
        folder = _beside(policy, node, Path.is_dir)
    except InputError:
        remedy = "Make it, or give its path from the policy file's own folder."
        raise node.error(f"There is no folder {node.text().strip()!r}.", remedy) from None
    if policy.resolve().is_relative_to(folder.resolve()):
        raise node.error("Patches need a folder of their own.", "Make one, and write it like `patches: patches/`.")
    return folder


def _mark_sheets(policy: Path, section: Node) -> list[Path]:
    paths: list[Path] = []
    for node in section.items():
        path = _beside(policy, node)
        if path.name == BLANK_MARKS:
            raise node.error(f"`grade` writes {BLANK_MARKS} afresh on each run.", "Copy it under another name.")
        if any(map(path.samefile, paths)):
            raise node.error(f"The sheet {path.name} is named twice, and would count twice.", "Name it once.")
        paths.append(path)
    return paths


def _penalty(node: Node) -> Penalty:
    match = re.fullmatch(r"(\d{1,6}(?:\.\d{1,6})?) *(?:points?|pts?|(%|percent)( of (?:the )?score)?)?", _words(node))
    if not match or (match[2] and Fraction(match[1]) > 100):
        raise node.error(f"{node.text()!r} is not a penalty.", "Write 5 for points, 10%, or 10% of score.")
    return Penalty(Fraction(match[1]), "percent of score" if match[3] else "percent" if match[2] else "points")


def _slip_days(node: Node, policy: Path, with_files: bool) -> SlipDays:
    if days := re.fullmatch(r"(\d{1,3})(?: days?)?", _words(node)):
        return SlipDays(each=int(days[1]))
    if not re.search(r"\.[a-z]{3,4}$", _words(node)):
        remedy = "Write whole days, such as 3, or the path of the last assignment's slip-days.csv."
        raise node.error(f"{node.text()!r} is not a number of slip days.", remedy)
    return SlipDays(sheet=_beside(policy, node) if with_files else None)


def _time_limit(node: Node) -> float:
    match = re.fullmatch(r"(\d{1,6}(?:\.\d{1,6})?) *(?:s|secs?|seconds?)?", _words(node))
    if not match or not 0.1 <= float(match[1]) <= 600:
        raise node.error(f"{node.text()!r} is not a time limit.", "Write the seconds for one run, from 0.1 to 600.")
    return float(match[1])


def _with_deadline(policy: Policy, entries: dict[str, Node]) -> Policy:
    zone = deadline = grace = None
    if "timezone" in entries:
        with _reading(entries["timezone"]) as text:
            zone = parse_zone(text)
    if "deadline" in entries:
        deadline = _deadline(entries["deadline"], zone, policy.date_order)
    if "grace" in entries:
        with _reading(entries["grace"]) as text:
            grace = parse_span(text)
    return replace(policy, zone=zone or (deadline.tzinfo if deadline else None), deadline=deadline, grace=grace)


def _with_source(policy: Policy, entries: dict[str, Node], *, with_files: bool) -> Policy:
    if "source_rules" in entries:
        rules, cost = read_source_rules(entries["source_rules"])
        policy = replace(policy, source_rules=rules, source_cost=_cost(cost))
    nodes = entries["starter"].items() if with_files and "starter" in entries else []
    return replace(policy, starters=lambda: [_beside(Path(policy.file), node, Path.exists) for node in nodes])


def _deadline(node: Node, zone: tzinfo | None, order: str | None) -> datetime:
    with _reading(node) as text:
        moment = parse_moment(text, order, is_deadline=True)
    if moment.tzinfo is None and zone is None:
        raise node.error("This deadline has no time zone.", "Add a line such as `timezone: America/Los_Angeles`.")
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _by_student(section: Node) -> Iterator[tuple[str, Node]]:
    """`student: entry` lines, with or without dashes before them. An entry may be a list of entries."""
    for part in section.value if isinstance(section.value, list) else [section]:
        students = part.mapping()
        if "student" in students:  # - student: NAME, with the entry's own keys beside it
            rest = {key: node for key, node in students.items() if key != "student"}
            students = {students["student"].text(): Node(rest, part.file, part.line)}
        for who, node in students.items():
            yield from ((who.strip(), entry) for entry in (node.value if isinstance(node.value, list) else [node]))


def _extension(who: str, node: Node, policy: Policy) -> Extension:
    if isinstance(node.value, dict):
        entries = node.mapping(("until", "days", "comment"))
        if ("until" in entries) == ("days" in entries):
            raise node.error(f"The extension of {who} needs either `until` or `days`.", "Give one of them.")
        if "days" in entries:
            return Extension(who, timedelta(days=float(min(entries["days"].number(0), Fraction(9999)))), node.line)
        node = entries["until"]
    text = _words(node)
    if text == "excused":
        return Extension(who, None, node.line)
    if re.fullmatch(r"\+?[\d.]{1,5}|\+?[\d.]+ ?(?:[wdhm]|(?:week|day|hour|hr|min)[a-z]*)(?![a-z]).*", text):
        with _reading(node):
            return Extension(who, parse_span(text), node.line)
    return Extension(who, _deadline(node, policy.zone, policy.date_order), node.line)


def _adjustment(who: str, node: Node) -> Adjustment:
    entries = node.mapping(("points", "score", "comment")) if isinstance(node.value, dict) else {}
    comment = " ".join(entries["comment"].text().split()) if "comment" in entries else ""
    if ("points" in entries) == ("score" in entries) or not comment:
        raise node.error(
            f"The adjustment of {who} needs a comment, and either `points` or `score`.",
            "Write it like {points: +2, comment: Found a slip in the handout}.",
        )
    points = entries["score"].number(0) if "score" in entries else entries["points"].number()
    return Adjustment(who, points, "score" in entries, visible(comment), node.line)
