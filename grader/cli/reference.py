"""Calibrates a command's rubric on the reference."""

from collections.abc import Sequence
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.grading.calibration import calibrate
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.grading.submission import examine_target
from hoarding.grader.sandbox import Sandbox


def reference_of(rubric: Rubric, given: Path | None) -> Path | None:
    """`--reference` goes before the policy's."""
    policy = rubric.policy
    reference = given or (policy.reference if policy else None)
    if reference and policy and policy.accepted:
        raise InputError(
            "This policy has `accept`, which is the outcome of a reference, and a reference is given too.",
            file=policy.file,
            remedy="Use your own policy with the reference, and leave this one to students.",
        )
    return reference


def calibrated(
    rubric: Rubric,
    reference: Path,
    sandbox: Sandbox,
    *,
    use_cache: bool,
    exclude: Sequence[Path] = (),
    whole: Rubric | None = None,
) -> Rubric:
    """With `--only`, `whole` has all the scenarios: a few games are too little to describe a departure by."""
    whole = whole or rubric
    examined = examine_target(reference, whole.assignment, sandbox, use_cache=use_cache, exclude=exclude)
    rubric = rubric.calibrated(calibrate(whole, reference, examined))
    if all(check.id in rubric.scheme.dropped for check in rubric.assignment.checks):
        raise InputError("This sets aside every scenario that was chosen.", file=reference, remedy="Change --only.")
    return rubric
