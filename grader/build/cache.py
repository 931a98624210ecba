"""Reuses a submission's last build, or else its compiled objects. Builds never see the cache itself, only a copy."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from hoarding.grader import __version__
from hoarding.grader.build.builder import Workshop
from hoarding.grader.build.procedure import Procedure, Result
from hoarding.grader.build.project import Project, is_code
from hoarding.grader.sandbox import Sandbox, store
from hoarding.grader.sandbox.tools import compiler_stamp


def build_with_cache(
    project: Project, executable: str | None, sandbox: Sandbox, key: str | None, flags: Sequence[str] = ()
) -> Result:
    if key is None:
        return Procedure(Workshop(sandbox, project, executable, None), project, executable, flags).build()
    entry = f"builds/{store.digest(key, *flags)}"
    tools = store.digest(compiler_stamp(), _own_version(), sandbox.kind, executable or "")
    contents = (part for file in project.files.items() for part in file)
    tag = store.digest(tools, *project.folders, "", *sorted(project.runnable), "", *contents)
    if saved := store.load(entry, tag):
        return Result(json.loads(saved["report"]), bool(saved["makefile_fault"]), saved["binary"] or None)
    # ccache would miss that a new header hides an old one of the same name.
    objects_tag = store.digest(tools, *(name for name in project.files if is_code(name)))
    workshop = Workshop(sandbox, project, executable, store.load(f"{entry}-objects", objects_tag) or {})
    result = Procedure(workshop, project, executable, flags).build()
    store.save(f"{entry}-objects", objects_tag, workshop.ccache)
    if not result.met_a_limit:
        report, fault = json.dumps(result.report).encode(), b"yes" if result.makefile_fault else b""
        store.save(entry, tag, {"report": report, "makefile_fault": fault, "binary": result.binary or b""})
    return result


@cache
def _own_version() -> str:
    """Follows the code itself, so that an install from git needs no new version number."""
    folder = Path(__file__).parent
    return store.digest(
        __version__, *(path.read_bytes() for path in sorted([*folder.glob("*.py"), *folder.glob("*/*.c")]))
    )
