"""The working copy of a project, which repairs change."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from hoarding.grader.build.project import Files
from hoarding.grader.sources import is_code
from hoarding.textfile import decode


@dataclass(frozen=True)
class Draft:
    """A draft is the working copy of a project, with the repairs so far, such as a forced `<algorithm>`."""

    files: Files
    headers: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    repairs: tuple[str, ...] = ()

    @property
    def flags(self) -> list[str]:
        return [*self.options, *(word for header in self.headers for word in ("-include", header))]

    def changed(self, files: Files, *notes: str) -> "Draft":
        return replace(self, files={**self.files, **files}, repairs=(*self.repairs, *notes))

    def including(self, *headers: str) -> "Draft":
        return replace(self, headers=(*self.headers, *headers))

    def rewritten(self, rewrite: Callable[[str], str]) -> dict[str, bytes]:
        """The code files that this changes, each in its own encoding, so that its literals keep their bytes."""
        changes = {}
        for name, data in self.files.items():
            if is_code(name) and (decoded := decode(data)) and (text := rewrite(decoded.plain)) != decoded.plain:
                changes[name] = text.encode(decoded.encoding, "replace")
        return changes
