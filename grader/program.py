"""What an assignment sees of a submission: a program that it can run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from hoarding.textfile import decode_output

Ending = Literal["exited", "crashed", "timed_out", "flooded", "out_of_memory"]


class GraderFault(Exception):
    """Something went wrong in the grader or its sandbox. It never counts as a pass or as a zero."""


class MachineFault(GraderFault):
    """The machine spoiled a build or a run, such as by killing it twice. The message says how, and what to do."""


@dataclass(frozen=True)
class Run:
    """A run is one start of a program, such as with `rules.txt board.csv random.txt`, in a folder with only `files`."""

    args: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    stdin: bytes = b""
    max_output: int = 256 * 1024
    env: Mapping[str, str] = field(default_factory=dict)
    preload: str | None = None
    """C source of a library to preload, for an assignment that controls a program's dice."""


@dataclass(frozen=True)
class RunResult:
    stdout: bytes
    ending: Ending = "exited"
    exit_code: int = 0
    signal: str = ""
    """For a crash, its name: `SIGSEGV`."""
    stderr: bytes = b""
    stderr_cut: int = 0
    """How many bytes of standard error were dropped."""
    limit: str = ""
    """The limit that stopped it, in words: `1 s of CPU time`."""

    @property
    def text(self) -> str:
        return decode_output(self.stdout)


@dataclass(frozen=True)
class CrashSite:
    """Where a rebuild with AddressSanitizer puts a crash, in the student's own code."""

    file: str
    line: int
    function: str
    cause: str
    source: str


class Frame(NamedTuple):
    """A frame is a line of the student's own code, with the function that it is in."""

    file: str
    line: int
    function: str


@dataclass(frozen=True)
class TracedRun:
    """A run to make again with tracing. It gave `output`, in which each of the `marks` is the offset where a move ends.

    Tracing stops at the last mark, unless the run `ends_badly` and is to be followed into its crash or its hang.
    """

    run: Run
    output: bytes
    marks: Sequence[int]
    ends_badly: bool = False


@dataclass(frozen=True)
class Coverage:
    """The lines that each move ran, as far as the game went as before.

    `stack` is where it then crashed or span, innermost first, and `cause` is what AddressSanitizer made of a crash.
    """

    moves: Sequence[frozenset[Frame]]
    stack: Sequence[Frame] = ()
    cause: str = ""


class Program(Protocol):
    """A program is anything that can be run, such as a built `hoarding.out` or the engine with a mistake."""

    def run(self, runs: Sequence[Run]) -> list[RunResult]:
        """The results, in order. They depend on neither the number of jobs nor the machine's load."""

    def locate_crash(self, run: Run) -> CrashSite | None:
        """None where there are no sources, or the crash does not come again."""

    def trace(self, runs: Sequence[TracedRun], *, sanitize: bool) -> list[Coverage]:
        """It takes one more build. The list is empty where there are no sources, or that build fails."""

    def sources(self) -> Mapping[str, str]:
        """The text of each C or C++ source and header, by its path in the project. Empty for a bare executable."""
