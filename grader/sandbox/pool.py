"""The sandbox: one pool of slots, and a box for each program or build."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hoarding.errors import InputError, suggest
from hoarding.grader.program import GraderFault
from hoarding.grader.sandbox import kinds
from hoarding.grader.sandbox.runner import MB, Job, Limits, Runner, RunnerLost, Stop
from hoarding.grader.sandbox.staging import Staging, new_folder, write_program
from hoarding.grader.sandbox.tools import find_tool, is_root, native_program
from hoarding.grader.sandbox.view import View, make_view, open_to_all, private_paths
from hoarding.grader.temporary import require_room

_RUNNER = Path(__file__).parent / "native" / "runner.c"
_TRIAL = Job("/bin/sh", ["sh", "-c", ":"], {}, Limits(20, 20, 20, 60, True, 256 * MB, MB, 100, 64, 1000, 1000))
_DEVICES = ("/proc", "/dev/zero", "/dev/random", "/dev/urandom")


def open_sandbox(jobs: int, time_limit: float | None = None) -> "Sandbox":
    """The best sandbox that works here, or the kind that HOARDING_SANDBOX names. Use it in a `with`.

    `time_limit` is the policy's: the seconds of CPU time for each run.
    """
    forced = os.environ.get("HOARDING_SANDBOX", "").strip().lower()
    if forced and forced not in kinds.KINDS:
        raise InputError(f"HOARDING_SANDBOX is {forced!r}, which is no sandbox.", remedy=suggest(forced, kinds.KINDS))
    return Sandbox(max(1, jobs), forced, time_limit)


class Slots:
    """At most so many jobs at once."""

    def __init__(self, count: int) -> None:
        self._count = self._free = count
        self._wanting_all = 0
        self._changed = threading.Condition()

    @contextmanager
    def hold(self, *, alone: bool = False) -> Iterator[None]:
        wanted = self._count if alone else 1
        with self._changed:
            self._wanting_all += alone
            try:
                self._changed.wait_for(lambda: self._free >= wanted and (alone or not self._wanting_all))
            finally:
                self._wanting_all -= alone
            self._free -= wanted
        try:
            yield
        finally:
            with self._changed:
                self._free += wanted
                self._changed.notify_all()

    @property
    def free(self) -> int:
        return self._free


class Sandbox:
    """A sandbox contains all the builds and runs of one command, such as with bubblewrap and two jobs at once.

    It is thread-safe. Closing it, from any thread, ends every build and run at once.
    """

    def __init__(self, jobs: int, forced: str, time_limit: float | None) -> None:
        self.jobs = jobs
        self.time_limit = time_limit
        self.slots = Slots(jobs)
        self.kind = "none"
        self.staging = Staging(native_program(_RUNNER))
        self._private = [*private_paths(), self.staging.path]
        self._views: dict[tuple[Path, ...], View] = {}
        self._runners: set[Runner] = set()
        self._closed = False
        self._lock = threading.Lock()
        try:
            self.abilities = kinds.find_abilities(self.staging.runner)
            obstacles = self._choose_kind(forced)
        except BaseException:
            self.close()
            raise
        self.guards = kinds.guards_of(self.kind, self.abilities)
        self.advice = kinds.advice_for(self.kind, self.guards, obstacles)

    @property
    def contained(self) -> bool:
        return self.kind != "none"

    @property
    def changes_user(self) -> bool:
        return self.contained and is_root()

    def hide(self, *paths: Path) -> None:
        """Keeps these from later builds and runs even if they lie in a system folder: submissions, suites, results."""
        with self._lock:
            self._private += paths
            self._views.clear()

    def close(self) -> None:
        with self._lock:
            was_closed, self._closed = self._closed, True
            runners = list(self._runners)
        for runner in runners:
            runner.interrupt()
        if not was_closed:
            self.staging.close()

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def start_runner(self, box: "Box", scratch: Path, user: int | None, *, building: bool) -> Runner:
        namespaces = self.kind == "bubblewrap"
        landlock = self.abilities.landlock if self.kind == "landlock" else 0
        view = self.view(box.readable)
        readable, listable = view.pieces() if landlock else ([], [])
        command = [str(self.staging.runner)]
        if namespaces:
            bwrap = find_tool("bwrap") or "bwrap"
            shared = scratch if building else None
            command = kinds.bubblewrap_command(bwrap, view, self.staging.runner, box.programs, shared)
        setup = (
            *(namespaces, landlock, self.abilities.seccomp * (2 if self.contained else 1), building),
            *(0 if namespaces else user or 0, str(box.inside(scratch))),
            *([*map(str, readable), str(box.programs), *_DEVICES], [*map(str, listable)]),
        )
        counts_tasks = user is not None or (namespaces and kinds.namespaces_count_tasks())
        with self._lock:
            if self._closed:
                raise GraderFault("The sandbox is closed.")
            runner = Runner(command, user if namespaces else None, setup, counts_tasks)
            self._runners.add(runner)
        return runner

    def stop_runner(self, runner: Runner) -> None:
        runner.close()
        with self._lock:
            self._runners.discard(runner)

    def view(self, extra: tuple[Path, ...]) -> View:
        with self._lock:
            if extra not in self._views:
                self._views[extra] = make_view(extra, self._private)
            return self._views[extra]

    def _choose_kind(self, forced: str) -> dict[str, str]:
        present = {"bubblewrap": find_tool("bwrap"), "landlock": self.abilities.landlock, "user": is_root()}
        obstacles = {}
        for self.kind in [forced] if forced else kinds.KINDS:
            if self.kind == "none":
                break
            complaint = self._try() if present[self.kind] else None
            if complaint == "":
                break
            obstacles[self.kind] = kinds.explain_obstacle(self.kind, complaint)
            if forced:
                raise InputError(f"HOARDING_SANDBOX asks for {forced}. {obstacles[forced]}", remedy="Or unset it.")
        return obstacles

    def _try(self) -> str:
        """What went wrong in a real run of this kind, if anything."""
        try:
            with Box(self) as box, box.runner() as runner:
                job_result = runner.execute(_TRIAL)
        except GraderFault as fault:
            return str(fault).partition(": ")[2]
        return "" if job_result.stop == Stop.NONE and not job_result.status else "a trial run failed"


class Box:
    """A box is what one program or build sees: `programs` such as `hoarding.out`, read-only, and a scratch folder."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.readable: tuple[Path, ...] = ()
        self.path = new_folder(sandbox.staging.path)
        self.programs = self.path / "bin"
        self.programs.mkdir()
        self.programs.chmod(0o755)
        self._idle: list[Runner] = []
        self._lock = threading.Lock()

    def add_program(self, name: str, content: bytes) -> None:
        with self._lock:
            if not (self.programs / name).exists():
                write_program(self.programs / name, content)

    def can_read(self, path: Path) -> bool:
        if not self.sandbox.contained:
            return True
        real = path.resolve()
        return self.sandbox.view(self.readable).shows(real) and (not self.sandbox.changes_user or open_to_all(real))

    def inside(self, folder: Path) -> Path:
        """What a job calls `programs`, or its scratch folder."""
        if self.sandbox.kind != "bubblewrap":
            return folder
        return kinds.INSIDE / ("bin" if folder == self.programs else "work")

    def new_scratch(self) -> Path:
        scratch = new_folder(self.path)
        scratch.chmod(0o700)
        return scratch

    def start(self, scratch: Path, *, building: bool) -> Runner:
        """Hands `scratch` over, with all in it. A run finds it empty each time; a build's stays."""
        user = kinds.spare_user() if self.sandbox.changes_user else None
        if user is not None:
            try:
                for path in (scratch, *scratch.rglob("*")):
                    os.chown(path, user, user, follow_symlinks=False)
            except OSError as error:
                raise GraderFault(
                    f"The sandbox did not start: giving a folder to another user: {error.strerror}"
                ) from error
        return self.sandbox.start_runner(self, scratch, user, building=building)

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        """Lends a runner for runs, and keeps it for the next time."""
        with self._lock:
            runner = self._idle.pop() if self._idle else None
        runner = runner or self.start(self.new_scratch(), building=False)
        try:
            yield runner
        except RunnerLost:
            self.sandbox.stop_runner(runner)
            self._stop_idle()  # whatever killed this one may have killed them too
            require_room(self.sandbox.staging.path.parent)
            raise
        except BaseException:
            self.sandbox.stop_runner(runner)
            raise
        with self._lock:
            self._idle.append(runner)

    def _stop_idle(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for runner in idle:
            self.sandbox.stop_runner(runner)

    def close(self) -> None:
        self._stop_idle()
        self.sandbox.staging.remove(self.path)

    def __enter__(self) -> "Box":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
