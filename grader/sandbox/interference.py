"""What the machine can do to a job that is not the job's fault: signal it, or hold it to less than our own limits."""

import signal
from collections.abc import Sequence

from hoarding.grader.program import MachineFault
from hoarding.grader.sandbox.runner import MB, Limits

KILLERS = "This machine may be out of memory, or something on it ends processes. Mend that, and try again."

# What a program brings on itself with no one sending it: by a fault, abort(), a closed pipe, a timer or a limit.
_OWN_SIGNALS = (
    "SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL", "SIGTRAP", "SIGSYS", "SIGABRT",
    "SIGPIPE", "SIGALRM", "SIGVTALRM", "SIGPROF", "SIGXCPU", "SIGXFSZ",
)  # fmt: skip
_RESOURCES = {"-v": "RLIMIT_AS", "-d": "RLIMIT_DATA", "-f": "RLIMIT_FSIZE", "-s": "RLIMIT_STACK", "-t": "RLIMIT_CPU"}
_SIGNAL_AT = {"-f": "SIGXFSZ", "-s": "SIGSEGV", "-t": "SIGXCPU"}
_STACK = 8 * MB


def signal_name(number: int) -> str:
    try:
        return signal.Signals(number).name
    except ValueError:
        return f"signal {number}"


def is_from_outside(number: int) -> bool:
    """Whether somebody must have sent this signal, unless the job sent it to itself."""
    return bool(number) and signal_name(number) not in _OWN_SIGNALS


def killed_twice(job: str, number: int) -> MachineFault:
    return MachineFault(
        f"{job} was tried again alone, and was stopped from outside by {signal_name(number)}. {KILLERS}"
    )


def inherited_limits() -> dict[str, int]:
    """The hard limits that the grader was started under, and can't lift, by their flag in `ulimit`."""
    import resource  # noqa: PLC0415 - Windows has none

    limits = {flag: resource.getrlimit(getattr(resource, name))[1] for flag, name in _RESOURCES.items()}
    return {flag: limit for flag, limit in limits.items() if limit != resource.RLIM_INFINITY}


def tighter_than(limits: Limits) -> list[str]:
    """The flags of the inherited limits that allow a job less than we state."""
    stated = {"-v": limits.memory, "-d": limits.memory, "-f": limits.disk, "-s": _STACK, "-t": limits.busy}
    return [flag for flag, limit in inherited_limits().items() if limit < stated[flag]]


def may_have_ended(flags: Sequence[str], number: int) -> list[str]:
    """Those of the limits that could make a run fail with this signal, or with none. Want of memory can do anything."""
    return [flag for flag in flags if flag not in _SIGNAL_AT or _SIGNAL_AT[flag] == signal_name(number)]


def blame_ulimits(flags: Sequence[str]) -> str:
    names = " and ".join(f"`ulimit {flag}`" for flag in flags)
    return f"The grader was started under {names}, which allows less than its own limits. Try again without that."
