"""The engine's log of a game: each use of a rule and each event, with the state in which it came about."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from inspect import signature
from itertools import takewhile
from types import CodeType
from typing import Any

from hoarding.engine import events as e
from hoarding.engine.dialects import Mistake
from hoarding.engine.dice import OutOfDice
from hoarding.engine.questions import AskBid
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State

BOARD = e.BoardShown.__name__
_RULES = [name for name in vars(Rulebook) if not name.startswith("_")]
_FILES = frozenset(("read_rules", "read_board"))


@dataclass(slots=True, eq=False)
class Site:
    """A site is one place in a game where a program can go wrong, such as the second use of `can_bid` in a move.

    `name` is a rule's or an event's, and `nth` counts the earlier sites of that name in the step. `value` is what the
    rule gives, or the event. `state` is from before the rule was used, and `after` from after one that changes it.
    """

    name: str
    args: tuple[Any, ...]
    value: Any
    state: State
    book: Rulebook
    previous: Site | None = field(repr=False)
    step: int
    nth: int
    after: State | None = None
    answer: Any = None
    is_edited: bool = False
    is_omitted: bool = False
    history: Any = field(default=None, repr=False)
    features: Any = field(default=None, repr=False)
    """The modules of these names keep here what they have worked out."""

    @property
    def event(self) -> e.Event | None:
        return self.value if isinstance(self.value, e.Event) else None

    @property
    def operands(self) -> dict[str, Any]:
        """The rule's arguments, or the event's fields, by name."""
        if event := self.event:
            return {name: getattr(event, name) for name in getattr(event, "__match_args__", ())}
        return dict(zip(_parameters(self.name), self.args, strict=True))

    @property
    def is_raise(self) -> bool:
        """Whether it is a request for a bid that got at least the least allowed."""
        return isinstance(self.value, AskBid) and (self.answer or 0) >= self.value.minimum

    @property
    def is_shown_board(self) -> bool:
        """Whether it is a board that the program printed, and that so vouches for the state."""
        return self.name == BOARD and bool(self.answer)

    def backwards(self) -> Iterator[Site]:
        """This site and all before it in its game, latest first."""
        site: Site | None = self
        while site:
            yield site
            site = site.previous

    def in_its_step(self) -> Iterator[Site]:
        """This site and those before it in its step, latest first."""
        return takewhile(lambda site: site.step == self.step, self.backwards())

    def since_last_board(self) -> list[Site]:
        """The sites before this one that no board has vouched for yet, latest first."""
        sites = []
        for site in self.previous.backwards() if self.previous else ():
            if site.is_shown_board:
                break
            sites.append(site)
        return sites


class LoggingRulebook:
    """A logging rulebook stands in for a rulebook in a game, and hands each use of a rule to `decide`."""

    def __init__(self, book: Rulebook, decide: Callable[[str, tuple[Any, ...]], Any]) -> None:
        self.rules, self.board, self.rows = book.rules, book.board, book.rows
        self.decide = decide


def _logged(rule: str) -> Callable[..., Any]:
    return lambda self, *args: self.decide(rule, args)


for _rule in _RULES:  # with `__getattr__`, each use would first be a failed lookup
    setattr(LoggingRulebook, _rule, _logged(_rule))


@cache
def _parameters(rule: str) -> tuple[str, ...]:
    return tuple(signature(getattr(Rulebook, rule)).parameters)[1:]


@cache
def _rules_behind(name: str) -> frozenset[str]:
    """The rule and all that it may call, read from its code so that no second table has to be kept in step."""
    rules, found, waiting = vars(Rulebook), set(), ["rows" if name == BOARD else name]
    while waiting:
        if (rule := waiting.pop()) in rules and rule not in found:
            found.add(rule)
            waiting += _names_in(rules[rule].__code__)
    return frozenset(found)


def _names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


@cache
def sites_changed_by(mistake: Mistake, *, is_misread: bool) -> frozenset[str]:
    """The names of the sites in which the mistake has a part. One that misreads this game's files has in any rule."""
    rules = mistake.overridden
    names = [BOARD, *_RULES]
    return frozenset(name for name in names if rules & _rules_behind(name) or (is_misread and rules & _FILES))


def comes_out_otherwise(site: Site, other: Rulebook) -> bool:
    """Whether another rulebook gives something else at this site, or leaves another state."""
    if site.name == BOARD:
        return other.rows(site.state) != site.book.rows(site.state)
    try:
        return outcome_of(site, other) != (site.value, site.after or site.state)
    except OutOfDice:
        return True


def outcome_of(site: Site, book: Rulebook) -> tuple[Any, State]:
    """What this rulebook gives at the site, and the state that it leaves."""
    state = site.state.copy()
    return getattr(book, site.name)(*[state if isinstance(arg, State) else arg for arg in site.args]), state
