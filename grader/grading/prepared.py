"""A suite's runs and expected output, kept in the cache between checks.

Importing the engine and playing the suite on it take as long as running a program on every game, which would put
`check` past twice the time of a bare shell loop. A program that prints just what is expected needs neither.
"""

import json
import os
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from hoarding import scenarios
from hoarding.grader.assignment import Assignment, Check, Options, Scheme
from hoarding.grader.cache import Cache
from hoarding.grader.evidence import Evidence
from hoarding.grader.grading.assignments import LANDINGS, load_assignment, restore_assignment
from hoarding.grader.installation import code_stamp
from hoarding.grader.program import Program, Run
from hoarding.grader.serialize import deserialize, serialize
from hoarding.grader.store import key_of
from hoarding.scenarios.inputs import noting_inputs, stamp_of

if TYPE_CHECKING:
    from hoarding.grader.judge.assignment import Hoarding


_BUILT_IN = os.path.dirname(scenarios.__file__) + os.sep


@dataclass(frozen=True)
class Prepared:
    """A prepared suite is one such as `update1` with its games already played.

    `expected` is a hash of what a correct program prints in all of `runs`. `defined` is the suite's definition in
    JSON, which is read much sooner than its files.
    """

    name: str
    title: str
    executable: str
    checks: list[Check]
    scheme: Scheme
    fingerprint: str
    options: Options
    runs: list[Run]
    expected: str
    defined: str

    def examine(self, program: Program) -> Evidence:
        results = program.run(self.runs)
        ended_well = all(result.ending == "exited" and not result.exit_code for result in results)
        if ended_well and key_of(*(result.stdout for result in results)) == self.expected:
            return Evidence(observations={}, findings=[], extra={})
        return self._whole.judge(results, program)

    def definition(self) -> dict[str, Any]:
        return cast(dict[str, Any], json.loads(self.defined))

    @cached_property
    def _whole(self) -> "Hoarding":
        return cast("Hoarding", restore_assignment(self.definition()))


def load_prepared(suite: str, options: Options) -> Assignment:
    """As `load_assignment`, but quicker to start for a suite that was loaded before, and has not changed."""
    if suite == LANDINGS:
        return load_assignment(suite, options)
    suites, key = (
        Cache("suites"),
        key_of(
            suite,
            os.getcwd() if os.path.lexists(suite) else "",
            options.dialect,
            options.exact,
            options.only,
            sorted(options.strict),
            options.locate,
        ),
    )
    saved = suites.read_json(key, code_stamp())
    if saved and all(stamp_of(path) == stamp for path, stamp in saved["inputs"].items()):
        return deserialize(saved["suite"], Prepared)
    with noting_inputs() as inputs:
        whole = cast("Hoarding", load_assignment(suite, options))
    prepared = Prepared(
        name=whole.name,
        defined=json.dumps(whole.definition()),
        title=whole.title,
        executable=whole.executable,
        checks=whole.checks,
        scheme=whole.scheme,
        fingerprint=whole.fingerprint,
        options=options,
        runs=whole.first_runs(),
        expected=key_of(*(case.expected.encode() for case in whole.cases)),
    )
    inputs = {path: stamp for path, stamp in inputs.items() if not path.startswith(_BUILT_IN)}  # code_stamp has those
    suites.write_json(key, {"inputs": inputs, "suite": serialize(prepared)}, code_stamp())
    return whole
