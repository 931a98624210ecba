"""Runs a program that was built again with tracing, and reads which lines of the student's each move ran."""

import re
from array import array
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from hoarding.grader.build import crash
from hoarding.grader.build.messages import own_file
from hoarding.grader.program import Coverage, Frame, Run, RunResult, TracedRun
from hoarding.grader.sandbox.executable import Executable

# The tracer is preloaded, so its one function is left for the loader to find.
FLAGS = (
    "-fsanitize-coverage=trace-pc",
    "-gdwarf-4",  # with version 5, addr2line 2.40 takes the first header that has code for the source itself
    "-g1",
    "-O0",
    "-w",
    "-Wl,--ignore-unresolved-symbol=__sanitizer_cov_trace_pc",
    "-rdynamic",
)
SANITIZED_FLAGS = (*FLAGS, *crash.FLAGS, "-fsanitize-recover=address")
SYMBOLIZER = ("--functions", "--demangle", "--exe")

_TRACER = Path(__file__).parent / "native" / "tracer.c"
_SECONDS, _MOST_OUTPUT = 5, 16 * 1024 * 1024
# Fresh memory is 0, as it mostly is without the sanitizer, so that the program plays the same game.
_OPTIONS = f"{crash.OPTIONS}:log_path=stderr:malloc_fill_byte=0:max_malloc_fill_size=1048576"
# A template's name comes after its return type.
_NOT_THE_STUDENTS = re.compile(r"([^(<]* )?(_GLOBAL_|__|std::)")
_BLOCKS = re.compile(r"^@(move|spin)((?: [0-9a-f]{1,8})*)$", re.M)


def trace(
    runs: Sequence[TracedRun], traced: Executable, symbolize: Callable[[Run], RunResult], texts: Mapping[str, str]
) -> list[Coverage]:
    tracer = _TRACER.read_text(encoding="utf-8")
    reports = [traced.run_with_timeout(_with_tracer(run, tracer), _SECONDS).text for run in runs]
    found = [[(kind, blocks.split()) for kind, blocks in _BLOCKS.findall(report)] for report in reports]
    frames = _frames(sorted({block for lines in found for _, blocks in lines for block in blocks}), symbolize, texts)
    coverages = []
    for report, lines in zip(reports, found, strict=True):
        own = [(kind, frozenset(frames[block] for block in blocks if block in frames)) for kind, blocks in lines]
        errors, has_crashed, sanitized = report.rpartition("==ERROR: ")
        stack = (
            crash.own_frames(sanitized, texts)
            if has_crashed
            else [*(one for kind, spin in own if kind == "spin" for one in spin)]
        )
        cause = crash.cause_of(f"{errors[-4000:]}\n{sanitized}") if has_crashed else ""
        coverages.append(Coverage([ran for kind, ran in own if kind == "move"], stack, cause))
    return coverages


def _with_tracer(traced: TracedRun, tracer: str) -> Run:
    env = {"ASAN_OPTIONS": f"{_OPTIONS}:halt_on_error={int(traced.ends_badly)}:symbolize={int(traced.ends_badly)}"}
    env |= {"TRACER_ENDS_BADLY": "1"} if traced.ends_badly else {}
    files = {**traced.run.files, "expected.txt": traced.output, "marks.bin": array("i", traced.marks).tobytes()}
    return replace(traced.run, files=files, env=env, preload=tracer, max_output=_MOST_OUTPUT)


def _frames(blocks: Sequence[str], symbolize: Callable[[Run], RunResult], texts: Mapping[str, str]) -> dict[str, Frame]:
    """Those of the blocks that are in the student's own files. addr2line gives two lines for each."""
    lines = symbolize(Run(stdin="\n".join(blocks).encode(), max_output=_MOST_OUTPUT)).text.splitlines()
    files: dict[str, str] = {}
    frames = {}
    for block, function, place in zip(blocks, lines[::2], lines[1::2], strict=False):
        if found := re.match(r"(.*):(\d+)", place):
            file = files.get(found[1]) or files.setdefault(found[1], own_file(found[1], texts))
            if file in texts and not found[1].startswith("/usr/") and not _NOT_THE_STUDENTS.match(function):
                frames[block] = crash.frame_of(file, found[2], function)
    return frames
