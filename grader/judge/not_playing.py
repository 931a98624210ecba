"""No marks for nothing: spots a program that does not play the games that it is given."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from hoarding.engine import events as e
from hoarding.grader.judge.headers import FIXED, FindingHeader
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import END, Trace
from hoarding.grader.sources import without_comments
from hoarding.textfile import decode_output

_ENOUGH_GAMES = 5
_FEW_NUMBERS = 20  # more than in an error message, fewer than in any game
_FIXED_PATH = re.compile(r'"([^"\n]{1,200}\.(?:csv|txt))"')


def find_not_playing(
    attempts: Sequence[Attempt], traces: Sequence[Trace], sources: Mapping[str, str]
) -> FindingHeader | None:
    """`attempts` are the first runs of all games, and `traces` are of those that were not clean."""
    moving = [
        attempt
        for attempt in attempts
        if any(isinstance(event, e.Moved) and event.space.number for event, _ in attempt.case.played.happenings)
    ]
    is_canned = len(moving) >= _ENOUGH_GAMES and _is_canned(moving)
    if not is_canned and (not moving or any(a.is_clean for a in moving) or any(map(_shows_play, traces))):
        return None
    if paths := _fixed_paths(attempts, sources):
        header = FIXED["setup/ignores-arguments"]
        return replace(header, advice=f"It seems to open {', '.join(paths[:3])} by name. {header.advice}")
    stopped = [trace for trace in traces if trace.attempt.result.ending != "exited"]
    if any(mismatch.fact == END for trace in stopped for mismatch in trace.mismatches) or len(moving) < _ENOUGH_GAMES:
        return None  # the crash, the hang or the one wrong step says more
    if not any(attempt.output.strip() for attempt in attempts):
        return FIXED["setup/prints-nothing"]
    return FIXED["setup/same-game" if is_canned else "setup/no-game"]


def _is_canned(attempts: Sequence[Attempt]) -> bool:
    """Whether nearly all games print the same numbers, whatever their names."""
    if sum(attempt.is_clean for attempt in attempts) * 2 > len(attempts):
        return False
    games = Counter(tuple(re.findall(r"[0-9]+", attempt.output[:20_000])) for attempt in attempts)
    numbers, times = games.most_common(1)[0]
    different = len({attempt.plan for attempt in attempts})
    return times >= 0.9 * len(attempts) and different >= _ENOUGH_GAMES and len(numbers) > _FEW_NUMBERS


def _shows_play(trace: Trace) -> bool:
    """Whether a player is ever seen off Go, or lands where the rules say."""
    steps = [step for step in trace.steps if not (step.edits or step.is_lost)]
    if any(site.event and site.event.topic in ("buying", "rent") for step in steps for site in step.sites):
        return True
    boards = [message.facts["rows"] for message in trace.attempt.messages if message.kind is e.BoardShown]
    places = {tuple(bool(row.players) for row in rows) for rows in boards if any(row.players for row in rows)}
    return len({len(place) for place in places}) < len(places)


def _fixed_paths(attempts: Sequence[Attempt], sources: Mapping[str, str]) -> list[str]:
    """The data files that its sources name, or with no sources, that it complains about."""
    code = "\n".join(without_comments(text, keep_strings=True) for text in sources.values())
    if sources:
        return [] if re.search(r"argv\s*\[\s*[1-3]", code) else list(dict.fromkeys(_FIXED_PATH.findall(code)))
    public = [attempt for attempt in attempts if not attempt.case.scenario.hidden][:1]
    said = "".join(attempt.output[:2000] + decode_output(attempt.result.stderr[:2000]) for attempt in public)
    names = re.findall(r"[\w./-]{1,200}\.(?:csv|txt)", said)
    return [name for name in dict.fromkeys(names) if name not in ("rules.txt", "board.csv", "random.txt")]
