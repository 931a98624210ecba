"""Runs one build command in the sandbox, on a fresh copy of the files, and brings back what it linked."""

import os
import posixpath
import re
import signal
import stat
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hoarding.grader.build.breakdowns import find_breakdown, is_doubtful
from hoarding.grader.build.project import Files, Project, is_makefile, texts_of
from hoarding.grader.program import GraderFault, MachineFault
from hoarding.grader.sandbox.interference import KILLERS, blame_ulimits, tighter_than
from hoarding.grader.sandbox.pool import Box, Sandbox
from hoarding.grader.sandbox.runner import MB, Job, JobResult, Limits, RunnerLost, Stop
from hoarding.grader.sandbox.tools import find_tool, native_program, require_tool
from hoarding.grader.temporary import naming_when_full, require_room
from hoarding.textfile import decode_output

LIMITS = Limits(
    busy=120,
    quiet=120,
    asleep=10,
    wall=900,
    errors_are_progress=True,
    memory=2048 * MB,
    disk=256 * MB,
    entries=20_000,
    tasks=256,
    output=8 * MB,
    errors=4096,
)
COMPILER_NAME = r"(?:g\+\+|gcc|clang\+\+|clang|c\+\+)(?:-?(?:mp-)?\d+(?:\.\d+)*)?(?:\.exe)?"

_SHIM = Path(__file__).parent / "native" / "shim.c"
_USUAL_NAMES = ("g++", "gcc", "c++", "cc", "clang++", "clang", "strip")
_NO_ROOM = re.compile("No space left on device|Disk quota exceeded")
_LARGEST_PROGRAM, _LARGEST_CCACHE = 64 * MB, 32 * MB
_LEAST_ROOM, _LEAST_ENTRIES = 32 * MB, 100
# One date for every file, so that make never trusts something generated that came in the upload over its source.
_FILE_DATE = 1_600_000_000


@dataclass(frozen=True)
class BuildAttempt:
    """A build attempt is one run of one command, such as `make` before any repair.

    `linked` holds each program that the compiler linked, by file name. `delivered` names the one that ended up as the
    wanted executable. `events` are the shim's notes, and `limit` the one that stopped the build.
    `breakdown` is a sign that the machine spoiled it.
    """

    succeeded: bool
    log: str
    limit: str
    linked: dict[str, bytes]
    delivered: str | None
    events: dict[str, str]
    breakdown: str = ""

    @property
    def is_whole(self) -> bool:
        return self.succeeded and bool(self.linked)

    @property
    def lacked_room(self) -> bool:
        return not self.is_whole and bool(_NO_ROOM.search(self.log))

    @property
    def may_be_spoiled(self) -> bool:
        return (
            self.lacked_room
            or bool(self.breakdown)
            or (not self.succeeded and not self.limit and is_doubtful(self.log))
        )


class Builder:
    """A builder makes the attempts of one project, such as `make` and then `g++` on each source.

    `ccache` holds the files of the submission's own compiler cache, and is None where there is to be none.
    """

    def __init__(self, sandbox: Sandbox, project: Project, executable: str | None, ccache: Files | None) -> None:
        self._sandbox = sandbox
        self._project = project
        self._executable = executable
        self._ccache_path = find_tool("ccache") if ccache is not None else None
        self.ccache: Files = ccache or {}
        self.met_a_limit = False
        # Where sleep can't be told from work, as on macOS, all time counts as both.
        self._limits = LIMITS if sandbox.abilities.measures else LIMITS._replace(busy=600, quiet=600, asleep=600)

    def attempt(self, files: Files, script: str, flags: Sequence[str], folder: str = "") -> BuildAttempt:
        """Runs a shell script of ours in a folder of the project. Every compiler call gets `flags` too.

        An attempt that the machine may have spoiled is made again alone.
        """
        with suppress(RunnerLost):
            attempt = self._try(files, script, flags, folder, alone=False)
            if not attempt.may_be_spoiled:
                return attempt
        attempt = self._try(files, script, flags, folder, alone=True)
        if attempt.lacked_room:
            self._check_claim_of_full_disk(attempt.log)
        elif attempt.breakdown and not attempt.delivered:
            tighter = tighter_than(self._limits)
            cause = blame_ulimits(tighter) if tighter else KILLERS
            raise MachineFault(
                f"The build broke down, and again when it was tried alone ({attempt.breakdown}). {cause}"
            )
        return attempt

    def _check_claim_of_full_disk(self, log: str) -> None:
        """The log's word is not enough, as a makefile can print anything."""
        self.met_a_limit = True
        folder = self._sandbox.staging.path
        require_room(folder.parent, LIMITS.disk, LIMITS.entries)
        if "Disk quota exceeded" in log and hasattr(os, "posix_fallocate"):
            with naming_when_full(folder.parent), tempfile.TemporaryFile(dir=folder) as probe:
                os.posix_fallocate(probe.fileno(), 0, LIMITS.disk)

    def _try(self, files: Files, script: str, flags: Sequence[str], folder: str, *, alone: bool) -> BuildAttempt:
        shim = native_program(_SHIM)
        with self._sandbox.slots.hold(alone=alone), Box(self._sandbox) as box:
            box.add_program("shim", shim)
            for name in _compiler_names(files):
                (box.programs / name).symlink_to("shim")
            scratch = box.new_scratch()
            with naming_when_full(self._sandbox.staging.path.parent):
                self._lay_out(scratch, files, script)
            runner = box.start(scratch, building=True)
            try:
                argv = ["sh", "-c", 'exec 2>&1; top=$PWD; cd "project/$0" && . "$top/build.sh"', folder]
                env = self._environment(box, scratch, flags)
                # Only SIGKILL can be traced to a makefile so: make and g++ send themselves the others that they get.
                trapped = signal.SIGKILL if alone else 0
                job_result = runner.execute(Job("/bin/sh", argv, env, self._limits, trapped_signal=trapped))
            finally:
                self._sandbox.stop_runner(runner)
            if job_result.stop == Stop.UNRUNNABLE:
                raise GraderFault(f"/bin/sh could not be started: {os.strerror(job_result.status)}.")
            log = decode_output(job_result.stdout)
            for path, words in ((f"{box.inside(scratch)}/project/", ""), (str(box.inside(scratch)), "..")):
                log = log.replace(path, words)
            attempt = self._collect(scratch, folder, job_result, log)
            if not attempt.is_whole and job_result.stop == Stop.NONE:
                # A full disk can spoil a build without a word in its log. Look before its files make room again.
                require_room(self._sandbox.staging.path.parent, _LEAST_ROOM, _LEAST_ENTRIES)
            return attempt

    def _lay_out(self, scratch: Path, files: Files, script: str) -> None:
        project = scratch / "project"
        for name in ("project", "tmp", "records", *(f"project/{folder}" for folder in self._project.folders)):
            (scratch / name).mkdir(parents=True, exist_ok=True)
        (scratch / "build.sh").write_bytes(os.fsencode(script))
        _write(project, files)
        _write(scratch / "ccache", self.ccache)
        for name in files:
            os.utime(project / name, (_FILE_DATE, _FILE_DATE))
        for name in self._project.runnable & files.keys():
            (project / name).chmod(0o755)

    def _environment(self, box: Box, scratch: Path, flags: Sequence[str]) -> dict[str, str]:
        work = box.inside(scratch)
        tools = [os.path.dirname(require_tool(name)) for name in ("g++", "make")]
        path = ":".join(dict.fromkeys([*tools, "/usr/local/bin", "/usr/bin", "/bin"]))
        env = {
            "PATH": f"{box.inside(box.programs)}:{path}",
            "HOME": f"{work}/tmp",
            "TMPDIR": f"{work}/tmp",
            "LC_ALL": "C",
            "TERM": "dumb",
            "SOURCE_DATE_EPOCH": str(_FILE_DATE),  # for __DATE__ and __TIME__
            "CPATH": f"{work}/project/.forwarded",
            "SHIM_PATH": path,
            "SHIM_RECORDS": f"{work}/records",
            "SHIM_FLAGS": " ".join(flags),
        }
        if self._ccache_path and box.can_read(Path(self._ccache_path)):
            env |= {
                "SHIM_CCACHE": os.path.realpath(self._ccache_path),
                "CCACHE_DIR": f"{work}/ccache",
                "CCACHE_TEMPDIR": f"{work}/tmp",
                "CCACHE_BASEDIR": str(work),
                **dict.fromkeys(("CCACHE_DEPEND", "CCACHE_NOHASHDIR", "CCACHE_NOSTATS", "CCACHE_NOINODECACHE"), "1"),
                "CCACHE_SLOPPINESS": "include_file_ctime,include_file_mtime",
            }
        return env

    def _collect(self, scratch: Path, folder: str, job_result: JobResult, log: str) -> BuildAttempt:
        events, linked = {}, {}
        for line in os.fsdecode(_read(scratch, "records/notes", MB) or b"").split("\n"):
            kind, _, detail = line.partition(" ")
            number, _, output = detail.partition(" ")
            if kind != "linked":
                events[kind] = detail
            elif number.isdigit() and not re.search(r"cmTC_|CMakeFiles", output):
                linked[posixpath.basename(output)] = number
        # The copies, not what the makefile left under that name: it may have put an uploaded binary there.
        copies = ((name, _read(scratch, f"records/{linked[name]}", _LARGEST_PROGRAM)) for name in [*linked][-4:])
        programs = {name: content for name, content in copies if content}
        left = self._executable and _read(scratch, f"project/{folder}/{self._executable}", _LARGEST_PROGRAM)
        delivered = next((name for name, content in programs.items() if content == left), None)
        self.met_a_limit |= job_result.stop != Stop.NONE
        if self._ccache_path and not job_result.stop:
            self.ccache = _read_ccache(scratch)
        succeeded = not job_result.stop and not job_result.status
        breakdown = "" if succeeded and programs else find_breakdown(job_result, log, events, self._limits)
        limit = self._limits.words(job_result.stop)
        return BuildAttempt(succeeded, log, limit, programs, delivered, events, breakdown)


def _compiler_names(files: Files) -> set[str]:
    text = "\n".join(texts_of(files, is_makefile).values())
    return {*_USUAL_NAMES, *(name for name in re.findall(COMPILER_NAME, text)[:100] if len(name) < 30)}


def _write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _read(scratch: Path, name: str, limit: int) -> bytes | None:
    """A plain file of the build's. Its processes are gone, but it may have left links to what it could not read."""
    path = Path(os.path.realpath(scratch / name))
    try:
        status = path.lstat()
        if path.is_relative_to(scratch) and stat.S_ISREG(status.st_mode) and status.st_size <= limit:
            return path.read_bytes()
    except OSError:
        pass
    return None


def _read_ccache(scratch: Path) -> Files:
    """Empty if it has grown too large: the next build starts it afresh."""
    files, room = {}, _LARGEST_CCACHE
    if not (scratch / "ccache").is_symlink():
        for path in (scratch / "ccache").glob("[0-9a-f]/[0-9a-f]/*"):
            if path.name.isascii() and (content := _read(scratch, str(path), _LARGEST_CCACHE)):
                files[path.relative_to(scratch / "ccache").as_posix()] = content
                room -= len(content)
            if room < 0:
                return {}
    return files
