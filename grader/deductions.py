"""Changes a score after its program has been marked."""

from fractions import Fraction

from hoarding.reports.document import Deduction, DeductionKind, Submission


def exact(points: float | None) -> Fraction:
    return Fraction(str(points))


def to_hundredths(points: Fraction) -> Fraction:
    """Half goes away from zero, as in a spreadsheet."""
    return Fraction(int(abs(points) * 100 + Fraction(1, 2)), 100 if points >= 0 else -100)


def deduct(submission: Submission, kind: DeductionKind, reason: str, points: Fraction) -> None:
    """No more than there is, so that the deductions still add up."""
    score = exact(submission["score"])
    points = min(points, score)
    deduction = Deduction(kind=kind, finding=None, reason=reason, points=float(points), basis="")
    submission["deductions"] = [*submission["deductions"], deduction]
    submission["score"] = float(score - points)
