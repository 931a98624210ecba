"""Reuses a submission's last build, or else its compiled objects. Builds never see the cache itself, only a copy."""

from collections.abc import Callable, Sequence

from msgspec import msgpack

from hoarding.grader.build.builder import Builder
from hoarding.grader.build.procedure import BuildResult, Procedure
from hoarding.grader.build.project import Project
from hoarding.grader.cache import Cache
from hoarding.grader.installation import code_stamp
from hoarding.grader.sandbox import Sandbox
from hoarding.grader.sandbox.interference import inherited_limits
from hoarding.grader.sandbox.tools import compiler_stamp
from hoarding.grader.sources import is_code
from hoarding.grader.store import key_of


def build_with_cache(
    project: Project,
    executable: str | None,
    sandbox: Sandbox,
    key: str | None,
    flags: Sequence[str] = (),
    build: Callable[[Procedure], BuildResult] = Procedure.build,
) -> BuildResult:
    if key is None:
        return build(Procedure(Builder(sandbox, project, executable, None), project, executable, flags))
    builds = Cache("builds")
    tools = compiler_stamp(), code_stamp(), sandbox.kind, inherited_limits(), executable
    result_key, result_tag = key_of(key, flags), key_of(tools, project.folders, sorted(project.runnable), project.files)
    if saved := builds.read(result_key, result_tag):
        return msgpack.decode(saved, type=BuildResult)
    # ccache would miss that a new header hides an old one of the same name.
    objects_key, objects_tag = f"{result_key}-objects", key_of(tools, list(filter(is_code, project.files)))
    objects = builds.read(objects_key, objects_tag)
    builder = Builder(sandbox, project, executable, msgpack.decode(objects) if objects else {})
    result = build(Procedure(builder, project, executable, flags))
    builds.write(objects_key, msgpack.encode(builder.ccache), objects_tag)
    if not result.met_a_limit:
        builds.write(result_key, msgpack.encode(result), result_tag)
    return result
