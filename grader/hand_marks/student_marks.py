"""Adds one submission's marks by hand to its result."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from hoarding.grader.charges import waivers_of
from hoarding.grader.deductions import deduct, exact
from hoarding.grader.hand_marks.sheets import Mark
from hoarding.reports import labels
from hoarding.reports.document import NOT_HANDED_IN, Build, Deduction, Submission

PART_REASON = re.compile(r"(?P<name>.*?): (?P<mark>not marked yet|\S+ of \d+(?:\.\d+)?)")
"""The start of the reason that `_add_part` gives a part's deduction."""


class StudentMarks:
    """A student's marks come in two goes, as lateness is charged on the parts and not on a bonus or a penalty.

    Each go changes the result in place, and gives what the instructor should hear of it.
    """

    def __init__(self, marks: Sequence[Mark], parts: Mapping[str, Fraction]) -> None:
        self.waived = frozenset(id for mark in marks for id in mark.waived)
        self._marks = marks
        self._parts = parts
        self._others = [mark for mark in marks if mark.points and mark.item not in parts]
        self._scores = [mark for mark in marks if mark.score]
        if len(self._scores) > 1:
            first, second = self._scores[:2]
            raise second.error(f"{second.who} has a Score in {first.place} too.", "Keep one of the two.")
        self._earned = {name: self._sum(name) for name in parts}

    @property
    def contents(self) -> list[str]:
        """What the rows say, whatever their order and places."""
        return sorted(repr((mark.item, mark.points, mark.score, mark.waived, mark.comment)) for mark in self._marks)

    def _sum(self, part: str) -> Fraction | None:
        marks = [mark for mark in self._marks if mark.points and mark.item == part]
        total = sum((mark.points.out_of(self._parts[part]) for mark in marks if mark.points), Fraction(0))
        if total < 0:
            problem = f"The marks of {marks[0].who} for {part!r} add up to {float(total):g}."
            raise marks[-1].error(problem, "A part starts from 0, so write the points that were earned.")
        return total if marks else None

    def before_lateness(self, record: Submission) -> list[str]:
        """The score of the program, and the parts."""
        doubts = [*self._give_a_score(record), *self._note_waivers(record)]
        if record["score"] is not None:
            doubts += self._replace_score(record)
            doubts += [doubt for name in self._parts for doubt in self._add_part(record, name)]
        record["max_score"] = float(exact(record["max_score"]) + sum(self._parts.values()))
        for mark in self._marks:
            if mark.comment and not self._is_in_ledger(mark, record):
                record["notes"] = [*record["notes"], _reason(mark.item or "From the staff", mark)]
        return doubts + self._counted_twice(record)

    def after_lateness(self, record: Submission) -> list[str]:
        for mark in self._others if record["score"] is not None else ():
            if mark.points:
                change = mark.points.out_of(exact(record["max_score"]))
                deduct(record, "adjustment", _reason(mark.item, mark) or "Marked by hand", -change)
        items = dict.fromkeys(mark.item for mark in self._others if mark.item)
        is_over = (record["score"] or 0) > record["max_score"]
        return [
            f"The score is over the maximum, and {item} has no Out of. If it is no bonus, give it one."
            for item in items
            if is_over
        ]

    def _is_in_ledger(self, mark: Mark, record: Submission) -> bool:
        return record["score"] is not None and bool(mark.points or mark.score)

    def _give_a_score(self, record: Submission) -> Iterator[str]:
        """Only a mark that is meant as a score gives one. A penalty, or a part's 0, would be a zero by accident."""
        numbers = [mark for mark in self._marks if mark.points or mark.score]
        if record["score"] is not None or not numbers:
            return
        if record["status"] == "grader_fault":
            yield f"The mark in {numbers[0].place} waits for the grader's score. Grade again."
            return
        gains = [mark for mark in self._others if mark.points and mark.points.number > 0]
        if not (self._scores or gains):
            yield f"There is no score to add the mark in {numbers[0].place} to. Give them a Score, which may be 0."
            return
        if not self._scores:
            yield (
                f"There is no program to grade, so the Points in {gains[0].place} were added to 0. If they stand for "
                "the program, move them under Score, or they will be added to the score of a later upload."
            )
        reason = labels.STATUSES[record["status"]]
        record["extra"] = record["extra"] | {NOT_HANDED_IN: True} if record["status"] == "missing" else record["extra"]
        record["status"], record["score"] = "graded", record["max_score"]
        record["build"] = Build(status="by_hand", notes=[f"{reason}, so nothing was built."], errors="", log="")
        deduct(record, "no_program", reason, exact(record["max_score"]))

    def _note_waivers(self, record: Submission) -> Iterator[str]:
        for mark in self._marks:
            for id in mark.waived:
                found = [finding for finding in record["findings"] if id in waivers_of(finding)]
                if not found:
                    yield f"The waiver in {mark.place} did nothing: there is no finding {id!r}. Check its id."
                elif not any(finding["waived"] for finding in found):
                    yield f"The waiver in {mark.place} did nothing, as no scenario could be checked. Give a Score."
                for finding in (finding for finding in found if finding["waived"]):
                    deduct(record, "adjustment", f"Waived for you: {finding['title']}", Fraction(0))

    def _replace_score(self, record: Submission) -> Iterator[str]:
        for mark in self._scores:
            if mark.score:
                earned, most = exact(record["score"]), exact(record["max_score"])
                given = mark.score.out_of(most)
                deduct(record, "adjustment", _reason("Scored by hand", mark), earned - given)
                if not earned <= given <= most:
                    yield (
                        f"The Score in {mark.place} gives {float(given):g} of {float(most):g}, and the program earns "
                        f"{float(earned):g}. Check that it is still meant."
                    )

    def _add_part(self, record: Submission, name: str) -> Iterator[str]:
        earned, most = self._earned[name], self._parts[name]
        comments = [mark.comment for mark in self._marks if mark.item == name and mark.points and mark.comment]
        if earned is None:
            reason = f"{name}: not marked yet"
            yield f"{name} is not marked yet, and counts as 0 of {float(most):g}. Give it Points in a sheet of marks."
        else:
            reason = f"{name}: {float(earned):g} of {float(most):g}" + (f". {'; '.join(comments)}" if comments else "")
            if earned > most:
                yield f"The marks for {name} add up to {float(earned):g} of {float(most):g}. Check for a second row."
        lost = float(most - (earned or 0))
        part = Deduction(kind="part", finding=None, reason=reason, points=lost, basis="")
        record["deductions"] = [*record["deductions"], part]
        record["score"] = float(exact(record["score"]) + (earned or 0))

    def _counted_twice(self, record: Submission) -> list[str]:
        """A marker who goes down the roster gives a team's mark once for each member."""
        firsts: dict[str, Mark] = {}
        for mark in self._marks if len(record["students"]) > 1 else ():
            if mark.points and (first := firsts.setdefault(mark.item, mark)).who != mark.who:
                return [f"The marks in {first.place} and {mark.place} are for one team, and add up. Check both."]
        return []


def _reason(label: str, mark: Mark) -> str:
    return ": ".join(filter(None, (label, mark.comment)))
