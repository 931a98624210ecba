"""Judges a class in processes, as judging is Python work that threads would do on one core.

A process holds only the assignment. Each run that it wants is made by the caller, so one sandbox bounds them all.
"""

import gc
import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue
from typing import Any, cast

from hoarding.grader.assignment import Assignment
from hoarding.grader.evidence import Evidence
from hoarding.grader.grading.assignments import restore_assignment
from hoarding.grader.program import GraderFault, Program

_DONE, _FAILED = "done", "failed"
_FEW_CHECKS = 30
"""So few are judged sooner than a process starts."""
_FULL_COLLECTIONS_APART = 20
"""What outlives one program is mostly the suite's games, which take a quarter of a second to look through."""


class Judges:
    """The judges of one class, such as three processes for `update1`. One is started whenever all others are busy."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._idle: SimpleQueue[Connection] = SimpleQueue()

    def examine(self, program: Program) -> Evidence:
        """As the assignment's own. It may be called from several threads at once."""
        if len(self._assignment.checks) <= _FEW_CHECKS:
            return self._assignment.examine(program)
        try:
            judge = self._idle.get_nowait()
        except Empty:
            judge = self._start()
        try:
            evidence = _serve(judge, program)
        except BaseException:
            judge.close()  # which ends its process
            raise
        self._idle.put(judge)
        return evidence

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            context.Process(target=_judge, args=(theirs, self._assignment.definition()), daemon=True).start()
        return ours


def _serve(judge: Connection, program: Program) -> Evidence:
    answer = None
    while True:
        try:
            judge.send(answer)
            request, args, keywords = judge.recv()
        except (EOFError, ConnectionError):
            raise GraderFault("The process that judged this submission was ended from outside.") from None
        if request == _DONE:
            return cast(Evidence, args)
        if request == _FAILED:
            raise GraderFault(args)
        answer = getattr(program, request)(*args, **keywords)


class _RemoteProgram:
    """Stands in for the caller's program in a judge's process."""

    def __init__(self, caller: Connection) -> None:
        self._caller = caller

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return partial(self._call, method)

    def _call(self, method: str, *args: Any, **keywords: Any) -> Any:
        self._caller.send((method, args, keywords))
        return self._caller.recv()


def _judge(caller: Connection, definition: dict[str, Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the caller's to handle
    gc.disable()  # all that is made for one program stays until its end, so looking at it sooner is wasted
    assignment = restore_assignment(definition)
    with suppress(EOFError, ConnectionError):
        for judged in count(1):
            caller.recv()
            try:
                caller.send((_DONE, assignment.examine(cast(Program, _RemoteProgram(caller))), {}))
            except Exception as error:
                caller.send((_FAILED, f"{type(error).__name__}: {error}", {}))
            gc.collect(0 if judged % _FULL_COLLECTIONS_APART else 2)
