"""The landings assignment, as the grader sees it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from hoarding.errors import InputError, suggest
from hoarding.grader.assignment import Check, Options, Scheme
from hoarding.grader.evidence import Evidence
from hoarding.grader.landings.checks import CHECKS, SCHEME
from hoarding.grader.landings.examination import examine
from hoarding.grader.program import Program


class Landings:
    """Of the options only `only` matters: there is no transcript to have a dialect, or to match byte for byte."""

    name = "landings"
    title = "Monopoly landing counts"
    executable: str | None = None
    scheme: Scheme = SCHEME

    def __init__(self, options: Options) -> None:
        self.options = Options(only=options.only)
        names = [check.topic for check in CHECKS] + [check.id for check in CHECKS]
        for name in options.only:
            if name not in names:
                raise InputError(f"The landings suite has no topic or check {name!r}.", remedy=suggest(name, names))
        self.checks: Sequence[Check] = [
            check for check in CHECKS if not options.only or {check.id, check.topic} & set(options.only)
        ]

    @property
    def fingerprint(self) -> str:
        return sha256(" ".join(check.id for check in self.checks).encode()).hexdigest()

    def definition(self) -> dict[str, Any]:
        return {"assignment": self.name, "only": [check.id for check in self.checks]}

    def examine(self, program: Program) -> Evidence:
        evidence = examine(program)
        seen = {check.id: evidence["observations"][check.id] for check in self.checks}
        shown = {id for observation in seen.values() for id in observation["findings"]}
        findings = [finding for finding in evidence["findings"] if finding["id"] in shown]
        return Evidence(observations=seen, findings=findings, extra=evidence["extra"])


def load(name: str, options: Options) -> Landings:
    return Landings(options)


def restore(definition: dict[str, Any]) -> Landings:
    return Landings(Options(only=tuple(definition["only"])))
