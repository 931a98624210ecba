"""Reads AddressSanitizer's report."""

import re
from collections.abc import Mapping

from hoarding.grader.build.messages import own_file, source_line
from hoarding.grader.program import CrashSite, Frame
from hoarding.reports.text import visible

FLAGS = ("-fsanitize=address", "-g1", "-O0", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS", "-w")
OPTIONS = (
    "detect_leaks=0:handle_abort=1:handle_sigill=1:verify_asan_link_order=0:print_legend=0:quarantine_size_mb=32"
    ":malloc_context_size=2:log_path=stdout"
)

_FRAME = re.compile(r"^ *#\d+ 0x[0-9a-f]+ in (.*?) (/.*?|\S+):(\d+)(?::\d+)?$", re.M)
_CAUSES = {
    r"Assertion '.*(size\(\)|_Nm).*' failed": "an index past the end of a vector, array or string",
    r"Assertion '!.*empty\(\)' failed": "taking an element from an empty container",
    r"Assertion '.*(nullptr|pointer\(\)).*' failed|address points to the zero page": "use of a null pointer",
    r"AddressSanitizer: heap-use-after-free": "use of memory that was already freed",
    r"AddressSanitizer: \w+-buffer-(over|under)flow": "reading or writing outside an array",
    r"AddressSanitizer: stack-use-after": "use of a local variable that no longer exists",
    r"AddressSanitizer: stack-overflow": "recursion that is too deep, or never ends",
    r"AddressSanitizer: attempting double-free": "freeing the same memory twice",
    r"AddressSanitizer: attempting free": "freeing memory that was not allocated",
    r"AddressSanitizer: FPE": "division by zero",
    r"AddressSanitizer: (SEGV|BUS)": "use of an invalid pointer",
    r"Assertion .* failed": "a failed assertion",
    r"AddressSanitizer: ABRT": "a call of abort()",
}


def find_site(errors: str, report: str, texts: Mapping[str, str]) -> CrashSite | None:
    """The innermost frame in the student's own files. `errors` is what the program put on standard error."""
    for file, line, function in own_frames(report, texts):
        source = visible(source_line(texts, file, line).strip())
        return CrashSite(visible(file), line, function, cause_of(f"{errors}\n{report}"), source)
    return None


def own_frames(report: str, texts: Mapping[str, str]) -> list[Frame]:
    """The call stack within the student's own files, innermost first."""
    stack = re.search(r"(?:^ *#\d+ .*\n)+", report, re.M)
    frames = _FRAME.findall(stack[0] if stack else "")
    return [
        frame_of(file, line, function) for function, path, line in frames if (file := own_file(path, texts)) in texts
    ]


def frame_of(file: str, line: str, function: str) -> Frame:
    name = re.sub(r"\(anonymous namespace\)::|\[abi:cxx11]", "", function).partition("(")[0]
    return Frame(file, int(line), visible(name[:200]))


def cause_of(report: str) -> str:
    if thrown := re.search(r"terminate called after throwing an instance of '(.{1,100})'", report):
        return visible(f"an uncaught {thrown[1]}")
    return next((words for sign, words in _CAUSES.items() if re.search(sign, report)), "a memory error")
