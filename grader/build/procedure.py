"""The order in which ways to build are tried, and who is to blame when the first does not work."""

import posixpath
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field

from hoarding.grader.build import direct
from hoarding.grader.build.builder import BuildAttempt, Builder
from hoarding.grader.build.draft import Draft
from hoarding.grader.build.messages import error_lines, first_errors, shorten
from hoarding.grader.build.project import MAKEFILES, Files, Project
from hoarding.grader.build.repairs import prepare, repair
from hoarding.reports.document import Build, BuildStatus
from hoarding.reports.text import visible

_MOST_ROUNDS = 12
_FREE_EVENTS = {
    "werror": "-Werror was left out, as it would have stopped the build at a warning of this compiler.",
    "compiler": "The makefile calls {}, which is not installed here, so this machine's compiler was used.",
    "flag": "The makefile's {} was left out: it is a flag of Apple's compiler.",
}


@dataclass
class BuildResult:
    report: Build
    makefile_fault: bool = False
    binary: bytes | None = None
    met_a_limit: bool = False


def failure(reason: str) -> BuildResult:
    return BuildResult(Build(status="failed", notes=[reason], errors=reason, log=""))


@dataclass
class Procedure:
    """A procedure is one whole build of a project: its makefile, the repairs, and then the sources directly.

    `flags`, such as `-fsanitize=address`, are added to every call of the compiler.
    """

    builder: Builder
    project: Project
    executable: str | None
    flags: Sequence[str] = ()
    _logs: list[str] = field(default_factory=list)

    def build(self) -> BuildResult:
        draft = prepare(self.project.files)
        makefiles = _find_makefiles(draft.files)
        first: BuildAttempt | None = None
        for makefile in makefiles:
            draft, attempt = self._make(draft, makefile)
            notes = [f"{makefiles[0]} does not work, so {makefile} was used."] if first else []
            if result := self._accept(draft, attempt, notes):
                return result
            first = first or attempt
        return self._build_directly(draft, first)

    def build_for_locating(self) -> BuildResult:
        """As one unit where that compiles, which takes a fraction of the time. No grade rests on this program."""
        draft = prepare(self.project.files)
        if unit := direct.as_one_unit(draft.files, self.executable):
            script = direct.script(draft.files, unit, direct.STANDARDS[0], "")
            _, attempt = self._persist(draft.changed(unit.configured), script)
            if attempt.is_whole:
                return self._success(attempt.linked["program"], [], [])
        return self.build()

    def _make(self, draft: Draft, makefile: str) -> tuple[Draft, BuildAttempt]:
        folder, name = posixpath.split(makefile)
        script = f"exec make -k -f {shlex.quote(name)}"
        draft, attempt = self._persist(draft, script, folder)
        if not attempt.linked and b"-std=" not in draft.files[makefile] and _hints_at("gnu++14", attempt.log):
            older = self._attempt(draft, script, folder, "-std=gnu++14")
            if older.linked:
                note = "The makefile names no standard, and the code needs one before C++17, so C++14 was used."
                return draft.changed({}, note), older
        return draft, attempt

    def _attempt(self, draft: Draft, script: str, folder: str, *flags: str) -> BuildAttempt:
        attempt = self.builder.attempt(draft.files, script, [*draft.flags, *flags, *self.flags], folder)
        self._logs.append(attempt.log + (f"\n[Stopped at the limit of {attempt.limit}]\n" if attempt.limit else ""))
        return attempt

    def _persist(self, draft: Draft, script: str, folder: str = "") -> tuple[Draft, BuildAttempt]:
        """Repairs and tries again, for as long as that helps."""
        attempt = self._attempt(draft, script, folder)
        for _ in range(_MOST_ROUNDS):
            if attempt.succeeded or attempt.limit or not (mended := repair(draft, attempt.log)):
                break
            draft, attempt = mended, self._attempt(mended, script, folder)
        return draft, attempt

    def _accept(self, draft: Draft, attempt: BuildAttempt, free: list[str]) -> BuildResult | None:
        """The result, if make linked the program."""
        name = attempt.delivered or (self.executable if self.executable in attempt.linked else None)
        charged = []
        if name is None:
            if not attempt.succeeded or len(attempt.linked) != 1:
                return None
            [name] = attempt.linked
            charged.append(f"The makefile builds {name}, not {self.executable}." if self.executable else "")
        if linker := attempt.events.get("linked-as-c"):
            charged.append(f"The makefile links C++ with {linker}, which fails, so g++ linked it.")
        free = [*free, *draft.repairs]
        free += [text.format(attempt.events[event]) for event, text in _FREE_EVENTS.items() if event in attempt.events]
        if not attempt.succeeded:
            free.append(f"make built the program, and then {_how_it_failed(attempt)}.")
        return self._success(attempt.linked[name], free, [note for note in charged if note])

    def _build_directly(self, draft: Draft, made: BuildAttempt | None) -> BuildResult:
        selections = direct.selections(draft.files, self.executable)
        if not selections:
            return failure("There is no C or C++ source file to build.")
        suspects = "\n".join(error_lines(made.log)) if made else ""
        attempts: list[BuildAttempt] = []
        for selection in selections:
            start = len(attempts)
            sources = "the sources that CMakeLists.txt lists" if selection.is_listed else "the sources"
            for standard in direct.STANDARDS:
                if attempts[start:] and standard != selection.standard and not _hints_at(standard, attempts[start].log):
                    continue
                self._logs.append(f"[Compiling {sources} directly, with -std={standard}]")
                script = direct.script(draft.files, selection, standard, suspects)
                mended, attempt = self._persist(draft.changed(selection.configured), script)
                if attempt.is_whole:
                    return self._success(attempt.linked["program"], list(mended.repairs), self._blame(made, sources))
                attempts.append(attempt)
        # Where both fail in the same file, make's log has the other files' errors too.
        last = attempts[0]
        same_errors = made and not last.limit and set(error_lines(last.log)) & set(error_lines(made.log))
        return self._failure(made if made and same_errors else last)

    def _blame(self, made: BuildAttempt | None, sources: str) -> list[str]:
        if made is None:
            return [f"There is no makefile, so {sources} were compiled directly."] if self.executable else []
        if made.succeeded:
            why = f"The makefile does not compile {self.executable or 'one program'} from the sources"
        else:
            why = f"make {_how_it_failed(made)}"
        return [f"{why}, so {sources} were compiled directly."]

    def _success(self, binary: bytes, free: list[str], charged: list[str]) -> BuildResult:
        report = self._report("repaired" if free or charged else "ok", [*charged, *free], "")
        at_fault = bool(charged and self.executable)
        return BuildResult(report, at_fault, binary, met_a_limit=at_fault and self.builder.met_a_limit)

    def _failure(self, attempt: BuildAttempt) -> BuildResult:
        stopped = f"The build was stopped at the limit of {attempt.limit}." if attempt.limit else ""
        errors = stopped or first_errors(attempt.log, self.project.texts()) or "The build failed; see its log."
        self._logs = [attempt.log, *(log for log in self._logs[:1] if log != attempt.log)][::-1]
        return BuildResult(
            self._report("failed", [stopped or "The sources do not build."], errors),
            met_a_limit=self.builder.met_a_limit,
        )

    def _report(self, status: BuildStatus, notes: list[str], errors: str) -> Build:
        shown = [visible(note[:400]) for note in notes[:20]]
        return Build(status=status, notes=shown, errors=errors, log=shorten("\n".join(filter(None, self._logs))))


def _find_makefiles(files: Files) -> list[str]:
    """Those at the top, in make's own order; or else one level down, for a project that reaches above its makefile."""
    found = [name for name in files if re.fullmatch(r"([^/]+/)?(gnu)?makefile", name, re.I)]
    top = [name for name in found if "/" not in name]
    chosen = top or [name for name in found if not direct.STRAY.search(name)]
    return sorted(chosen, key=lambda name: [*MAKEFILES, name].index(name))[:3]


def _how_it_failed(attempt: BuildAttempt) -> str:
    if attempt.limit:
        return f"was stopped at the limit of {attempt.limit}"
    reason = first_errors(attempt.log, {}).partition("\n")[0]
    return f"failed ({reason})" if reason else "failed"


def _hints_at(standard: str, log: str) -> bool:
    """Whether the errors are of a sort that this standard might not have."""
    if standard == "gnu++14":
        return bool(re.search(r"C\+\+17 does not allow|is ambiguous|forbidden in C\+\+17", log))
    return bool(
        re.search(r"[cC]\+\+2[0a]|'(contains|starts_with|ends_with|erase_if|ranges|ssize|numbers)'|ranges'", log)
    )
