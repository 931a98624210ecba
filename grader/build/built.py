"""A built submission: its report, and its program."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.build import crash, tracing
from hoarding.grader.build.cache import build_with_cache
from hoarding.grader.build.procedure import Procedure, failure
from hoarding.grader.build.project import TooLarge, read_project
from hoarding.grader.build.script import find_interpreter
from hoarding.grader.program import Coverage, CrashSite, MachineFault, Program, Run, RunResult, TracedRun
from hoarding.grader.sandbox.executable import Executable, Interpreter
from hoarding.grader.sandbox.pool import Box, Sandbox
from hoarding.grader.sandbox.tools import find_tool, on_macos, require_tool
from hoarding.reports.document import Build
from hoarding.reports.text import visible
from hoarding.textfile import decode_output, read_bytes

_LARGEST_EXECUTABLE = 256 * 1024 * 1024
_SANITIZED_SECONDS = 15


class BuiltProgram:
    """A built program is a `Program` that runs in the sandbox, such as a student's `hoarding.out`.

    `rebuild` builds it again with more flags, which is put off until something is to be located.
    """

    def __init__(
        self,
        executable: Executable,
        sources: Callable[[], Mapping[str, str]] = dict,
        rebuild: Callable[[Sequence[str]], bytes | None] = lambda flags: None,
    ) -> None:
        self._executable = executable
        self._sources = sources
        self._rebuild = cache(rebuild)

    def run(self, runs: Sequence[Run]) -> list[RunResult]:
        return self._executable.run(runs)

    def locate_crash(self, run: Run) -> CrashSite | None:
        if not (binary := self._rebuild(crash.FLAGS)):
            return None
        # The report goes to standard output, as a talkative program's standard error is cut before it.
        run = replace(run, env={**run.env, "ASAN_OPTIONS": crash.OPTIONS}, max_output=run.max_output + 1024 * 1024)
        with closing(self._executable.twin(binary)) as sanitized:
            result = sanitized.run_with_timeout(run, _SANITIZED_SECONDS)
        _, found, report = result.text.rpartition("==ERROR: ")
        errors = decode_output(result.stderr)
        return crash.find_site(errors, report, dict(self.sources())) if found else None

    def trace(self, runs: Sequence[TracedRun], *, sanitize: bool) -> list[Coverage]:
        tool = None if on_macos() else find_tool("addr2line")
        if not tool or not (binary := self._rebuild(tracing.SANITIZED_FLAGS if sanitize else tracing.FLAGS)):
            return []
        # A student's binary is input to addr2line, so that runs in the sandbox too.
        symbolizer = Interpreter((os.path.realpath(tool), *tracing.SYMBOLIZER))
        with (
            closing(self._executable.twin(binary)) as traced,
            closing(self._executable.twin(binary, symbolizer)) as reader,
        ):
            if not reader.can_read(Path(tool)):
                return []
            return tracing.trace(
                runs, traced, lambda run: reader.run_with_timeout(run, _SANITIZED_SECONDS), self.sources()
            )

    def sources(self) -> Mapping[str, str]:
        return self._sources()

    def close(self) -> None:
        self._executable.close()


@dataclass
class Built:
    """`Built` is what became of a submission's build: a report such as `repaired`, and the program if there is one.

    `makefile_fault` says that the makefile is missing or broken by the student's own doing.

    `met_a_limit` marks a failure, a fault of the makefile, or a missing build for locating, that a limit had a part in.
    It is not to be cached.
    """

    report: Build
    makefile_fault: bool = False
    _program: BuiltProgram | None = None
    met_a_limit: bool = False

    @property
    def program(self) -> Program | None:
        return self._program

    def close(self) -> None:
        if self._program:
            self._program.close()

    def __enter__(self) -> "Built":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def build_project(root: Path, executable: str | None, sandbox: Sandbox, *, cache_key: str | None) -> Built:
    """Builds a copy of the folder or lone source file `root`. Where `executable` is None, any name will do."""
    require_tool("make")
    try:
        project = read_project(root, executable)
    except TooLarge as error:
        return Built(failure(str(error)).report)
    result = build_with_cache(project, executable, sandbox, cache_key)
    if project.stale:
        more = f" and {len(project.stale) - 5} more" if len(project.stale) > 5 else ""
        result.report["notes"].append(visible(f"Left out, as built elsewhere: {', '.join(project.stale[:5])}{more}."))
    if result.binary is None:
        return Built(result.report, met_a_limit=result.met_a_limit)
    name = executable or "a.out"

    def rebuild(flags: Sequence[str]) -> bytes | None:
        try:
            return build_with_cache(project, executable, sandbox, cache_key, flags, Procedure.build_for_locating).binary
        except MachineFault:  # this build only locates, so the grade stands without it
            built.met_a_limit = True
            return None

    program = BuiltProgram(Executable(Box(sandbox), name, result.binary), project.texts, rebuild)
    built = Built(result.report, result.makefile_fault, program, result.met_a_limit)
    return built


def prebuilt(path: Path, sandbox: Sandbox) -> Built:
    """An executable or script that the user named. Only the file itself goes into the sandbox."""
    content = read_bytes(path, _LARGEST_EXECUTABLE)
    box, interpreter = Box(sandbox), None
    if content.startswith(b"#!"):
        interpreter = find_interpreter(path, content.partition(b"\n")[0], box)
    elif not _is_native(content):
        raise InputError(
            "This is not a program for this kind of machine, nor a script with a #! line.",
            file=path,
            remedy="Build it here, or give the folder that has its sources.",
        )
    executable = Executable(box, path.name, content, interpreter)
    return Built(Build(status="prebuilt", notes=[], errors="", log=""), False, BuiltProgram(executable))


def _is_native(content: bytes) -> bool:
    if on_macos():
        return content.startswith((b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"))
    with open(os.path.realpath("/bin/sh"), "rb") as shell:
        ours = shell.read(20)
    is_program = content[16:18] in (b"\x02\x00", b"\x03\x00")
    return content[:6] == ours[:6] and content[18:20] == ours[18:20] and is_program
