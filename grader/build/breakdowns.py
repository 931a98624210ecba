"""Tells a build that the machine spoiled from one that failed by its own errors."""

import os
import re
from collections.abc import Mapping

from hoarding.grader.sandbox.interference import signal_name, tighter_than
from hoarding.grader.sandbox.runner import JobResult, Limits
from hoarding.reports.text import visible

_SENT = "Killed|Terminated|Interrupt|Hangup|Quit|User defined signal .|CPU time limit exceeded"
_STEP = r"^(?:make\S*: .{0,300}\] )?"
# The start of what a tool says of itself. Lines that may quote a source give a place in it, or are indented.
_TOOL = r"^(?!\s|[^:\n]*:\d+:|.*(?:undefined reference|multiple definition|[iI]n function)).{0,300}?"
_BROKE = re.compile(
    rf"{_STEP}(?:{_SENT}|Error (?:129|130|131|137|143))(?: \(.*)?$|^[^\s:][^:\n]*(?::\d+)*: internal compiler error|"
    f"{_TOOL}(?:signal terminated program|terminated with signal|memory exhausted|out of memory allocating"
    "|Cannot allocate memory|failed to map segment|Resource temporarily unavailable|Cannot fork|Too many open files)",
    re.M,
)
_TOO_LARGE = re.compile(f"{_TOOL}(?:File size limit exceeded|File too large)", re.M)
_CRASHED = re.compile(f"{_STEP}(?:Segmentation fault|Aborted|Bus error|Illegal instruction)", re.M)
_EXPLAINED = re.compile(r"[eE]rror|Stop\.")
_SHELL_SIGNALS = 128  # a shell's exit status is this more than the signal that ended its command


def find_breakdown(job_result: JobResult, log: str, events: Mapping[str, str], limits: Limits) -> str:
    """The sign of it in a build that did not end well, if there is one. A limit that we state is no breakdown."""
    number = job_result.fatal_signal
    if job_result.stop:
        return f"it was held up by {signal_name(number)}" if number else ""
    if too_large := _TOO_LARGE.search(log):
        return _line_of(too_large) if "-f" in tighter_than(limits) else ""
    if broke := _BROKE.search(log):
        return _line_of(broke)
    if "broke" in events:
        return visible(f"the compiler ended abnormally: {events['broke'][:100]}")
    number = number or os.WEXITSTATUS(job_result.status) - _SHELL_SIGNALS
    return f"it was ended by {signal_name(number)}" if number > 0 else ""


def is_doubtful(log: str) -> bool:
    """Whether a failed build gives no reason, or had a step crash. If that comes again, it is the makefile's doing."""
    return not _EXPLAINED.search(log) or bool(_CRASHED.search(log))


def _line_of(match: re.Match[str]) -> str:
    return visible(match.string[match.start() : match.start() + 300].partition("\n")[0])
