"""Tries catalogued mistakes on the games: which mismatches each one explains, and where the program does otherwise."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from hoarding.engine.dialects import Mistake
from hoarding.engine.mistakes import CATALOGUE
from hoarding.engine.rulebook import Rulebook
from hoarding.grader.judge.align import book_for
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.features import objections_to
from hoarding.grader.judge.replay import Replay
from hoarding.grader.judge.sites import Site, comes_out_otherwise, sites_changed_by
from hoarding.grader.judge.trace import END, MESSAGE, Mismatch, Position, Trace, TracedStep

_LEAD = 2
"""A mistake is given up once the games against it outnumber those for it by more than this."""
MOST_EXCUSED = 8
"""A second bug may account for this many of the games against a mistake."""


class Support(NamedTuple):
    """With the mistake, `explained` are no mismatches, and `missed` still are though it has a part in them.

    `exceptions` are where the program follows the rules, and the mistake would not. At the `overlaid` ones, the program
    has neither the message of the rules nor the other one of the mistake.
    """

    explained: list[Mismatch]
    missed: list[Mismatch]
    exceptions: list[Mismatch]
    overlaid: list[Mismatch]


class Namer:
    """A namer plays games again with mistakes such as `rent/adds`, but only the steps that they change."""

    def __init__(self) -> None:
        self._supports: dict[tuple[Trace, tuple[Mistake, ...]], Support] = {}
        self._explains: dict[tuple[Mismatch, Mistake], bool] = {}

    def candidates(self, mismatch: Mismatch, trace: Trace, known: Container[Mistake]) -> Iterator[Mistake]:
        """The mistakes that explain this one mismatch, but for those that are known."""
        sites, steps = _leading_to(mismatch, trace)
        names = frozenset(site.name for site in sites)
        for mistake in CATALOGUE.values():
            if mistake not in known and mistake not in trace.hypothesis.mistakes and _has_part_in(mistake, names):
                if (mismatch, mistake) not in self._explains:
                    book = book_for(trace.attempt, (*trace.hypothesis.mistakes, mistake))
                    self._explains[mismatch, mistake] = (
                        _changes(sites, _changed_by([mistake], book, trace.book), book)
                        and mismatch in _support(trace, (mistake,), steps, is_brief=True).explained
                    )
                if self._explains[mismatch, mistake]:
                    yield mistake

    def support(self, mistake: Mistake, traces: Sequence[Trace]) -> Support | None:
        """None where the program does otherwise in most games. The likeliest to bear it out should come first."""
        total, lead, borne_out, belied = Support([], [], [], []), 0, 0, 0
        for trace in traces:
            found = self.support_in(trace, (mistake,))
            for everything, more in zip(total, found, strict=True):
                everything += more
            lead += bool(found.explained) or -bool(found.missed or found.exceptions)
            borne_out, belied = borne_out + bool(found.explained), belied + bool(found.exceptions)
            if lead < -_LEAD or belied > max(MOST_EXCUSED, borne_out - _LEAD):
                return None
        return total

    def support_in(self, trace: Trace, mistakes: tuple[Mistake, ...]) -> Support:
        if (trace, mistakes) not in self._supports:
            self._supports[trace, mistakes] = _support(trace, mistakes, trace.steps)
        return self._supports[trace, mistakes]

    def fit_together(self, trace: Trace, mistake: Mistake, other: Mistake) -> bool:
        """Whether the two explain all in this game that the first does or has a part in, and are never belied."""
        alone, both = (self.support_in(trace, tried) for tried in ((mistake,), (*in_order({mistake, other}),)))
        return bool(both.explained) and not both.exceptions and {*alone.explained, *alone.missed} <= {*both.explained}


def in_order(mistakes: Container[Mistake]) -> list[Mistake]:
    """Of two that explain as much, the earlier in the catalogue is named."""
    return [mistake for mistake in CATALOGUE.values() if mistake in mistakes]


def _leading_to(mismatch: Mismatch, trace: Trace) -> tuple[list[Site], Sequence[TracedStep]]:
    """Its suspects' sites and those that no board has confirmed, or all if it depends on unseen state."""
    if mismatch.fact == END:
        return [], []
    steps = trace.steps[: mismatch.step + 1]
    if any(suspect.decision.unseen for suspect in mismatch.suspects):
        return [*mismatch.site.backwards()], steps
    sites = [mismatch.site, *(suspect.instance.site for suspect in mismatch.suspects)]
    sites += [site for site in mismatch.site.since_last_board() if not site.event]
    return sites, steps[min(site.step for site in sites) :]


def _has_part_in(mistake: Mistake, names: frozenset[str]) -> bool:
    return not names.isdisjoint(sites_changed_by(mistake, is_misread=True))


def _changed_by(mistakes: Iterable[Mistake], book: Rulebook, usual: Rulebook) -> frozenset[str]:
    """The names of the sites that may come out otherwise in this game."""
    is_misread = book.rules != usual.rules or (book.board is not usual.board and book.board != usual.board)
    return frozenset[str]().union(*(sites_changed_by(mistake, is_misread=is_misread) for mistake in mistakes))


def _changes(sites: Sequence[Site], names: Container[str], book: Rulebook) -> bool:
    return any(comes_out_otherwise(site, book) for site in sites if site.name in names)


def _support(
    trace: Trace, mistakes: tuple[Mistake, ...], steps: Sequence[TracedStep], is_brief: bool = False
) -> Support:
    """Each step starts where it did, but in the state that the mistakes left. A brief try ends at its first failure."""
    hypothesis = trace.hypothesis._replace(mistakes=(*trace.hypothesis.mistakes, *mistakes))
    support, start = Support([], [], [], []), steps[0].start
    if not any(_has_part_in(mistake, trace.site_names) for mistake in mistakes):
        return support
    trial = Trace(trace.attempt, hypothesis, book_for(trace.attempt, hypothesis.mistakes), is_trial=True)
    # A mistake of several rules says in its title what each gives, so it may leave none of them wrong.
    claimed = {rule for mistake in mistakes if len(mistake.overrides) > 1 for rule in mistake.overridden}
    is_unwritten = all(mistake.missing for mistake in mistakes)
    names = _changed_by(mistakes, trial.book, trace.book)
    for step in steps:
        tried = step
        is_astray = start is not step.start and start.state != step.start.state
        if is_astray or (not names.isdisjoint(step.site_names) and _changes(step.all_sites, names, trial.book)):
            tried = _past_other_bugs(trial, start, step)
            explained, exceptions = len(support.explained), len(support.exceptions)
            _compare(step, tried, support, claimed)
            if is_unwritten and (is_astray or len(support.explained) > explained):
                del support.exceptions[exceptions:]  # past a feature that is not there, other bugs get new chances
            if is_brief and support.exceptions:
                break
        if step.end is None:
            break
        is_in_step = tried.end is not None and tried.end.message == step.end.message
        start = tried.end if tried.end and is_in_step else step.end
    return support


def _past_other_bugs(trial: Trace, start: Position, step: TracedStep) -> TracedStep:
    """The step under the trial's mistakes, with the edits for each mismatch that these leave standing."""
    tried, standing = Replay(trial, start, {}).step, []
    for mismatch in step.mismatches:
        if mismatch.edits and (same := [one for one in tried.mismatches if one.key == mismatch.key]):
            standing += same
            tried = Replay(trial, start, tried.edits | mismatch.edits).step
    tried.mismatches += standing
    return tried


def _compare(step: TracedStep, tried: TracedStep, support: Support, claimed: Container[str]) -> None:
    before, after = ({one.key: one for one in each.mismatches} for each in (step, tried))
    gone = [one for key, one in before.items() if key not in after and one.index < tried.reach]
    gone = [one for one in gone if not one.is_cut_short_in(tried)]
    news = [one for key, one in after.items() if key not in before and one.index < step.reach]
    if _extra_boards(tried) > _extra_boards(step):
        support.missed.extend(gone or step.mismatches)
        return
    # A wrong fact that only moves, as to another player's cash, is not explained.
    columns = {(one.index, one.fact[0]) for one in news}
    moved = [one for one in gone if (one.index, one.fact[0]) in columns]
    support.explained.extend(one for one in gone if one not in moved)
    standing = [one for key, one in before.items() if key in after]
    support.missed.extend(moved)
    support.missed.extend(
        one
        for one in standing
        if after[one.key].expected != one.expected or one.suspects[0].instance.site.name in claimed
    )
    support.overlaid.extend(one for one in standing if one.fact == MESSAGE and after[one.key].event != one.event)
    unjudged = {one.index for one in step.mismatches if one.fact[0] in ("message", "player", "end")}
    old_columns = {(one.index, one.fact[0]) for one in step.mismatches if one not in standing}
    # A program that stops in a move which has gone wrong does not show that it follows the rules.
    news = [one for one in news if one.fact != END or not step.mismatches]
    # Nor does a second bug in an entry that the rules don't list at all. But a wrong price may be why it is listed.
    extra = (one for one in gone if one.fact[0] == "extra")
    listed = {one.index for one in extra if "too-dear" not in objections_to(one.suspects[0].instance)}
    news = [one for one in news if one.index not in listed or one.fact[0] not in ("price", "order")]
    support.exceptions.extend(
        one for one in news if one.index not in unjudged and (one.index, one.fact[0]) not in old_columns
    )


def _extra_boards(step: TracedStep) -> int:
    return sum(wording.key == EXTRA_BOARD for wording in step.wording)
