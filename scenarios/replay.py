"""Checks a scenario against the engine: its stated facts, and the transcript stored beside it."""

import re
from itertools import zip_longest
from pathlib import Path

from hoarding.scenarios.facts import observe_facts
from hoarding.scenarios.model import Fact, Scenario
from hoarding.scenarios.playing import Played
from hoarding.textfile import read_text

_STEP_END = re.compile(r"(?m)(?<=^Your move:)")


def transcript_path(path: Path) -> Path:
    return path.with_suffix(".transcript")


def stored_form(played: Played) -> str:
    """The game as at a terminal. Editors strip spaces from line ends, so none are stored."""
    return _trimmed(played.session())


def store_transcript(path: Path, played: Played) -> bool:
    """Writes the transcript for the scenario at `path`, and says whether that changed anything."""
    target, text = transcript_path(path), stored_form(played)
    if target.is_file() and _trimmed(read_text(target)) == text:
        return False
    target.write_bytes(text.encode())
    return True


def replay(scenario: Scenario, *, update: bool = False) -> list[str]:
    """What differs. With `update` the transcript is rewritten, unless a fact fails: facts are the author's word."""
    assert scenario.path is not None
    played, pairs = observe_facts(scenario)
    differences = [_fact_difference(scenario, fact, found) for fact, found in pairs if fact.value != found]
    target = transcript_path(scenario.path)
    if update:
        if not differences:
            store_transcript(scenario.path, played)
    elif not target.is_file():
        differences.append(f"{target}: No transcript is stored. Write it with `hoarding replay --update`.")
    else:
        differences += _transcript_differences(target, _trimmed(read_text(target)), stored_form(played))
    return differences


def _trimmed(text: str) -> str:
    return "".join(f"{line.rstrip()}\n" for line in text.strip().split("\n"))


def _changes(stated: object, found: object) -> list[tuple[object, object, object]]:
    """Where two values differ: the index or key, and the value on each side."""
    from deepdiff import DeepDiff

    tree = DeepDiff(stated, found, view="tree", zip_ordered_iterables=True)
    return [
        ((level.path(output_format="list") or [None])[-1], level.t1, level.t2) for kind in tree for level in tree[kind]
    ]


def _spelt(value: object) -> str:
    return f"[{', '.join(value)}]" if isinstance(value, list) else str(value)


def _fact_difference(scenario: Scenario, fact: Fact, found: object) -> str:
    place = f"{scenario.path}, line {fact.line}"
    if isinstance(found, bool):
        return f"{place}: The engine {'prints' if found else 'never prints'} {fact.subject!r}."
    changes = _changes([_spelt(fact.value)], [_spelt(found)])
    _, stated, actual = changes[0] if changes else (None, fact.value, found)  # ["a, b"] is spelt as ["a", "b"] is
    subject = f" of {fact.subject}" if fact.subject else ""
    return f"{place}: {fact.kind}{subject}: stated {stated or 'none'}, but the engine has {actual or 'none'}."


def _transcript_differences(path: Path, stored: str, fresh: str) -> list[str]:
    """The lines that differ in the first step that does. deepdiff is far too slow for whole transcripts."""
    line = 1
    for old, new in zip_longest(_STEP_END.split(stored), _STEP_END.split(fresh), fillvalue=""):
        if old != new:
            pairs = list(zip_longest(old.split("\n"), new.split("\n"), fillvalue="(nothing)"))
            changes = _changes([pair[0] for pair in pairs], [pair[1] for pair in pairs])
            return [
                f"{path}, line {line + int(str(index))}:\n    stored: {was}\n    engine: {now}"
                for index, was, now in changes[:3]
            ]
        line += old.count("\n")
    return []
