"""Turns a 7z archive into a tar stream, in a process of its own.

py7zr expands a table of contents of any size into memory, and only a process can be given a limit for that.
"""

import io
import os
import signal
import subprocess
import sys
import tarfile
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from hoarding.grader.intake import limits
from hoarding.grader.intake.limits import MB, Refused
from hoarding.grader.intake.names import is_clutter, quoted
from hoarding.grader.intake.tree import split_path
from hoarding.grader.program import GraderFault

MAGIC = b"7z\xbc\xaf"
_REFUSED = 4
_LEAST_SECONDS, _BYTES_PER_SECOND = 20, 5 * MB


class TarStream(io.RawIOBase):
    """A tar stream is the output of this module as a program. Reading it raises `Refused` where the 7z is at fault."""

    def __init__(self, path: Path, name: str, max_entries: int, max_bytes: int) -> None:
        self._name = name
        figures = map(str, (max_entries, max_bytes, limits.MAX_7Z_MEMORY))
        with open(path, "rb") as archive:
            # Python imports from its working folder, which must not be a student's.
            self._child: Any = subprocess.Popen(
                [sys.executable, "-m", __name__, name, *figures],
                stdin=archive,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=os.sep,
            )

    def read(self, size: int = -1) -> bytes:
        data: bytes = self._child.stdout.read1(size)
        if data:
            return data
        reason = os.fsdecode(self._child.stderr.read()).strip().rpartition("\n")[2]
        status = self._child.wait()
        if status == _REFUSED:
            raise Refused(reason)
        if status == -signal.SIGXCPU:
            raise Refused(f"{quoted(self._name)} takes too long to open. Make an ordinary zip.")
        if status:
            raise GraderFault(f"The process that opens {quoted(self._name)} ended with status {status}. {reason}")
        return b""

    def close(self) -> None:
        with self._child:
            self._child.kill()
        super().close()


class _TarWriter:
    """Serves py7zr as its factory of files, and as each file in turn."""

    def __init__(self) -> None:
        self.sizes: dict[str, int] = {}
        self._padding = 0

    def start(self, name: str, kind: bytes, size: int = 0) -> None:
        member = tarfile.TarInfo(name)
        member.type, member.size = kind, size
        self.write(bytes(self._padding) + member.tobuf())
        self._padding = -size % tarfile.BLOCKSIZE

    def create(self, filename: str) -> "_TarWriter":
        self.start(filename, tarfile.REGTYPE, self.sizes[filename])
        return self

    def write(self, data: bytes) -> int:
        return sys.stdout.buffer.write(data)

    def finish(self) -> None:
        self.write(bytes(self._padding + 2 * tarfile.BLOCKSIZE))

    def seekable(self) -> bool:
        return False

    def close(self) -> None:
        """The next header brings the padding."""


def _convert(archive: Any, max_entries: int, max_bytes: int) -> None:
    members, writer, wanted = archive.list(), _TarWriter(), []
    if len(members) > max_entries:
        raise limits.too_many(max_entries)
    if sum(member.uncompressed for member in members) > max_bytes:  # passing over a file costs as much as reading it
        raise limits.too_large(max_bytes)
    for member in members:
        steps, problem = split_path(member.filename)
        if member.is_directory or problem or any(map(is_clutter, steps)):
            # The name is enough for the tar's reader, which refuses it or leaves it out.
            writer.start(member.filename, tarfile.DIRTYPE)
        elif member.is_file:
            wanted.append(member.filename)
            writer.sizes[PurePosixPath(member.filename).as_posix()] = member.uncompressed
        else:
            writer.start(member.filename, tarfile.SYMTYPE)
    archive.extract(targets=wanted, factory=writer)
    writer.finish()


def _refusal(name: str, max_entries: int, max_bytes: int, max_memory: int) -> Refused | None:
    import resource  # noqa: PLC0415 (Windows has none)

    import py7zr

    with suppress(ValueError):  # a lower limit is in force
        resource.setrlimit(resource.RLIMIT_DATA, (max_memory, max_memory))
    with suppress(ValueError):
        seconds = _LEAST_SECONDS + max_bytes // _BYTES_PER_SECOND
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
    try:
        with py7zr.SevenZipFile(sys.stdin.buffer) as archive:
            _convert(archive, max_entries, max_bytes)
    except Refused as refusal:
        return refusal
    except py7zr.PasswordRequired:
        return limits.locked(name)
    except py7zr.UnsupportedCompressionMethodError:
        return limits.unusual(name)
    except MemoryError:
        if any(0 <= resource.getrlimit(kind)[0] < max_memory for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)):
            raise  # the limit that it met is the machine's, not ours
        return Refused(f"Opening {quoted(name)} passes the memory limit of {max_memory // MB:,} MB. Make a zip.")
    except Exception:  # each of the decompressors has errors of its own
        return limits.damaged(name)
    return None


if __name__ == "__main__" and (refusal := _refusal(sys.argv[1], *map(int, sys.argv[2:]))):
    print(refusal, file=sys.stderr)
    sys.exit(_REFUSED)
