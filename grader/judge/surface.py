"""The suspects of a mismatch as it looks on the surface: a message is missing or out of place, or the output ends."""

from dataclasses import replace

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.grader.judge.compare import Key
from hoarding.grader.judge.instances import suspect
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.sites import Site
from hoarding.grader.judge.trace import MESSAGE, Instance, Suspect
from hoarding.grader.program import RunResult

_BETWEEN_MOVES = (e.BoardShown, q.AskMove, e.Winners)
_FIRST_OF_A_MOVE = (e.BoardShown, e.Rolled, q.AskUpgrade, q.AskSale, q.Choice, *e.NOTHING_TO_LIST)


def message_suspects(
    site: Site, message: ParsedMessage, fact: Key, omitted: Site | None, menu: Site | None
) -> list[Suspect]:
    """`omitted` is an event before this one that got no message, and `menu` is given if nothing was said since it."""
    event, kind = site.value, message.kind or type(site.value)
    suspects = []
    is_other_move = kind in (*_FIRST_OF_A_MOVE, q.AskMove) and isinstance(event, _FIRST_OF_A_MOVE)
    is_only_silent = isinstance(event, e.NOTHING_TO_LIST) and kind in _BETWEEN_MOVES  # the move had nothing to do
    if menu and fact == MESSAGE and is_other_move and not is_only_silent:
        suspects += suspect("ignored", Instance(menu))
    if omitted:
        suspects += suspect("missing", Instance(omitted))
    if fact != MESSAGE:
        suspects += suspect(fact[0], Instance(site), message.facts.get(fact[0]))
    is_between = isinstance(event, _BETWEEN_MOVES)
    if is_between or kind not in _BETWEEN_MOVES:
        name = (q.AskSale if kind is q.Choice else kind).__name__
        suspects += suspect(
            "unexpected", Instance(replace(site, name=name, history=None, features=None), message.facts.get("player"))
        )
    if not is_between or kind in _BETWEEN_MOVES:
        suspects += suspect("missing", Instance(site))
    return suspects


def stop_suspects(result: RunResult, under_way: list[Site]) -> list[Suspect]:
    aspect = {"exited": "exit", "crashed": "crash"}.get(result.ending, "hang")
    return [found for site in under_way for found in suspect(aspect, Instance(site))]
