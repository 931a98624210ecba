"""Tells a feature that was never written from one that is written and never runs. Their output is the same.

Only the words of a finding depend on this, so a project and its executable get the same ids and the same score.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from hoarding.engine.events import topic_of
from hoarding.engine.wording import accepted_templates, messages_of
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.headers import FindingHeader
from hoarding.grader.sources import COMMENT_OR_LITERAL, without_comments

_WORD = re.compile(r"\w+")
_ESCAPE = re.compile(r"\\[nrt]")
_OPERAND = re.compile(r"\{\w+\}")


def file_with_feature(cause: Cause, sources: Mapping[str, str]) -> str | None:
    """The source that has the first message of a missing feature, which the program never printed."""
    omitted = (site.event for one in cause.explains for site in one.site.in_its_step() if site.is_omitted)
    lacked = (*omitted, *(one.event for one in cause.explains))
    events = (event for event in lacked if event and topic_of(event) == cause.topic)
    templates = {text for event in events for key in messages_of(event)[:1] for text in accepted_templates(key)}
    for name, source in sources.items() if templates else ():
        code = without_comments(source, keep_strings=True)
        said = _words(" ".join(found[0] for found in COMMENT_OR_LITERAL.finditer(code) if found[0][0] == '"'))
        if any(_words(_OPERAND.sub(" ", text)) in said for text in templates):
            return name
    return None


def as_dead_code(header: FindingHeader, file: str) -> FindingHeader:
    title = header.title.replace("is not implemented", "does not work at all")
    title = title.replace("are not implemented", "do not work at all")
    hint = f"{file} has this feature's message, but no game got there. Look at the test or the call that leads to it."
    return replace(header, title=title, advice=f"{header.advice}\n\n{hint}")


def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(_ESCAPE.sub(' ', text.lower())))} "
