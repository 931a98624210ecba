"""Adds what the source rules find to an outcome. They are no part of a cached one, so changing them builds nothing."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from hoarding.grader.build.project import Files, read_project
from hoarding.grader.cache import Cache
from hoarding.grader.evidence import UnscoredFinding
from hoarding.grader.grading.examiner import Outcome
from hoarding.grader.grading.instructors_code import read_starter
from hoarding.grader.installation import code_stamp
from hoarding.grader.intake import Unpacked
from hoarding.grader.serialize import serialize
from hoarding.grader.source_rules import SourceRules
from hoarding.grader.store import key_of

_REVIEW = "hoarding.grader.source_rules.review"  # it loads the parser, which most policies don't need


def excusing(rules: SourceRules, starters: Sequence[Path]) -> SourceRules:
    """The rules, which then pass over what the starter code does."""
    given = {digest for path in starters for digest in import_module(_REVIEW).given_in(read_starter(path), rules)}
    return replace(rules, given=tuple(sorted(given.union(rules.given))))


def broken_by(files: Files, executable: str | None, rules: SourceRules) -> list[UnscoredFinding]:
    findings: list[UnscoredFinding] = import_module(_REVIEW).review_source(files, executable, rules)
    return findings


def with_source_findings(
    outcome: Outcome, project: Unpacked, executable: str | None, rules: SourceRules | None, *, use_cache: bool
) -> Outcome:
    """Code that does not build has no sure meaning, and no points to lose."""
    if rules is None or outcome["build"]["status"] == "failed":
        return outcome
    cache, key = Cache("source-findings"), key_of(code_stamp(), project.hash, executable, serialize(rules))
    findings = cache.read_json(key) if use_cache else None
    if findings is None:
        findings = broken_by(read_project(project.root, executable).files, executable, rules)
        if use_cache:
            cache.write_json(key, findings)
    evidence = outcome["evidence"]
    return {**outcome, "evidence": {**evidence, "findings": [*evidence["findings"], *findings]}}
