"""Sets two projects' matching functions side by side."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from copydetect.utils import get_copied_slices

from hoarding.grader.similarity.fingerprints import RUN, Body, Fingerprints, Hashes
from hoarding.grader.similarity.pairs import covered, is_among, own_runs
from hoarding.reports.copies import Listing, SideBySide

_MOST_FUNCTIONS, _MOST_LINES, _LONGEST_LINE, _LINES_BEFORE = 20, 120, 200, 10


@dataclass(frozen=True)
class Side:
    """A side is one project of a pair. `common` are the fingerprints that are nobody's own."""

    texts: Mapping[str, str]
    prints: Fingerprints
    common: Hashes

    @cached_property
    def runs(self) -> dict[Body, dict[int, list[int]]]:
        """For each function, where each run that is the student's own starts."""
        is_own, hashes = own_runs(self.prints.hashes, self.common), self.prints.hashes.tolist()
        runs: dict[Body, dict[int, list[int]]] = {body: {} for body in self.prints.bodies}
        for body, starts in runs.items():
            for at in (np.flatnonzero(is_own[body.start : body.end]) + body.start).tolist():
                starts.setdefault(hashes[at], []).append(at)
        return runs

    @cached_property
    def _common_tokens(self) -> list[bool]:
        return list(covered(is_among(self.prints.hashes, self.common)).tolist())

    def listing(self, body: Body, shared: set[int]) -> Listing:
        lines, tokens = self.prints.lines.tolist(), range(body.start, body.end)
        starts = np.array([at for run in shared for at in self.runs[body][run]])
        matched = {lines[at] for start, end in get_copied_slices(starts, RUN).T for at in range(start, end)}
        common = {lines[at] for at in tokens} - {lines[at] for at in tokens if not self._common_tokens[at]}
        first = max(body.first_line, min(min(matched) - _LINES_BEFORE, body.last_line - _MOST_LINES + 1))
        text = self.texts[body.file].split("\n")[first - 1 : min(body.last_line, first + _MOST_LINES - 1)]
        return Listing(
            file=body.file,
            function=body.name,
            first_line=first,
            lines=[line.expandtabs(4)[:_LONGEST_LINE] for line in text],
            matched=sorted(matched - common),
            common=sorted(common),
            left_out=body.last_line - body.first_line + 1 - len(text),
        )


def side_by_side(a: Side, b: Side) -> SideBySide:
    """Each function of the first beside its best match in the second, the longest matches first."""
    holders: dict[int, list[Body]] = {}
    for body, runs in b.runs.items():
        for run in runs:
            holders.setdefault(run, []).append(body)
    matches = []
    for body, runs in a.runs.items():
        counts = Counter(other for run in runs for other in holders.get(run, [])[:_MOST_FUNCTIONS])
        if counts:
            other = max(counts, key=lambda other: (counts[other], -abs(len(b.runs[other]) - len(runs))))
            matches.append((runs.keys() & b.runs[other].keys(), body, other))
    matches.sort(key=lambda match: -len(match[0]))
    return SideBySide(
        functions=[[a.listing(left, runs), b.listing(right, runs)] for runs, left, right in matches[:_MOST_FUNCTIONS]],
        left_out=len(matches[_MOST_FUNCTIONS:]),
    )
