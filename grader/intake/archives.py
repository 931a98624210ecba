"""Lists zip, tar and 7z archives, without trusting anything that they say of themselves."""

import bz2
import copy
import gzip
import io
import lzma
import stat
import struct
import tarfile
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from hoarding.grader.intake import seven_zip
from hoarding.grader.intake.limits import MB, Refused, damaged, locked, too_large, too_many, unusual
from hoarding.grader.intake.names import quoted, stem
from hoarding.grader.intake.tree import CHUNK, Barred, File, Node, folder_of

_DAMAGE = (
    zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error,
    EOFError, OSError, ValueError, IndexError, OverflowError, RuntimeError,
)  # fmt: skip
_COMPRESSIONS: dict[bytes, Callable[[Path], Any]] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_UNREADABLE = {b"Rar!": "RAR", b"\x28\xb5\x2f\xfd": "Zstandard"}
_BYTES_PER_ENTRY = 250  # generous, for a zip's table of contents
_UTF8_FLAG, _ENCRYPTED_FLAG, _UNICODE_PATH = 0x800, 0x1, 0x7075


def is_zip(path: Path) -> bool:
    with open(path, "rb") as file:
        head = file.read(262)
    other = head.startswith((*_COMPRESSIONS, *_UNREADABLE, seven_zip.MAGIC)) or head[257:] == b"ustar"
    return head.startswith(b"PK") or (not other and zipfile.is_zipfile(path))


def entries(path: Path, name: str, max_entries: int, max_bytes: int) -> Iterator[tuple[str, Node]]:
    """An archive's entries. Its content decides the format. Except in a zip, read each file before the next entry."""
    with _reading(name):
        if is_zip(path):
            yield from _Zip(path, name, max_entries).entries()
        else:
            yield from _tar_entries(path, name, max_entries, max_bytes)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except NotImplementedError:
        raise unusual(name) from None
    except _DAMAGE:
        raise damaged(name) from None


def _link(name: str) -> Barred:
    return Barred(f"{quoted(name)} is a link or special file in an archive, and was left out.", fatal=False)


class _Metered(io.RawIOBase):
    """Stops the libraries from reading a table of contents or a header of any size into memory."""

    def __init__(self, file: Any, max_read: int, refusal: Refused) -> None:
        self._file, self._max_read, self._refusal = file, max_read, refusal

    def read(self, size: int = -1) -> bytes:
        if size > self._max_read:
            raise self._refusal
        data: bytes = self._file.read(size if size >= 0 else self._max_read)
        return data

    def seek(self, offset: int, whence: int = 0) -> int:
        return int(self._file.seek(offset, whence))

    def tell(self) -> int:
        return int(self._file.tell())

    def seekable(self) -> bool:
        return True

    def close(self) -> None:
        self._file.close()
        super().close()


class _Zip:
    """Opened once and shared by threads: opening it for each student would take quadratic time."""

    def __init__(self, path: Path, name: str, max_entries: int) -> None:
        file: Any = _Metered(io.FileIO(path), max_entries * _BYTES_PER_ENTRY, too_many(max_entries))
        self._zip = zipfile.ZipFile(file)
        self._name = name
        self._lock = threading.Lock()
        if len(self._zip.infolist()) > max_entries:
            raise too_many(max_entries)

    def entries(self) -> Iterator[tuple[str, Node]]:
        for info in self._zip.infolist():
            name = _zip_name(info)
            if stat.S_IFMT(info.external_attr >> 16) in (stat.S_IFLNK, stat.S_IFCHR, stat.S_IFBLK, stat.S_IFSOCK):
                yield name, _link(name)
            elif name.endswith(("/", "\\")):
                yield name, folder_of({})
            elif info.flag_bits & _ENCRYPTED_FLAG:
                yield name, Barred(locked(self._name).reason)
            else:
                yield name, File(info.file_size, partial(self._chunks, info))

    def _chunks(self, info: zipfile.ZipInfo) -> Iterator[bytes]:
        # zipfile expands bzip2 and LZMA without a bound: the first is expanded here, the second in small steps.
        is_bzip2 = info.compress_type == zipfile.ZIP_BZIP2
        step = 4096 if info.compress_type == zipfile.ZIP_LZMA else CHUNK
        with _reading(self._name):
            with self._lock:
                member = self._zip.open(_as_stored(info) if is_bzip2 else info)
            try:
                yield from iter(partial((bz2.open(member) if is_bzip2 else member).read, step), b"")  # noqa: SIM115
            finally:
                with self._lock:
                    member.close()


def _as_stored(info: zipfile.ZipInfo) -> zipfile.ZipInfo:
    raw = copy.copy(info)
    raw.compress_type, raw.file_size = zipfile.ZIP_STORED, info.compress_size
    del raw.CRC  # that of the expanded bytes; bzip2 checks its own
    return raw


def _zip_name(info: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8 without saying so, or put the true name in an extra field."""
    if info.flag_bits & _UTF8_FLAG or (info.filename.isascii() and "?" not in info.filename):
        return info.filename
    extra = info.extra
    with suppress(UnicodeError):
        while len(extra) >= 4:
            kind, size = struct.unpack("<HH", extra[:4])
            if kind == _UNICODE_PATH and size > 5:
                return extra[9 : 4 + size].decode().partition("\0")[0]
            extra = extra[4 + size :]
        return info.filename.encode("cp437").decode()
    return info.filename


def _tar_entries(path: Path, name: str, max_entries: int, max_bytes: int) -> Iterator[tuple[str, Node]]:
    with open(path, "rb") as file:
        head = file.read(8)
    for magic, kind in _UNREADABLE.items():
        if head.startswith(magic):
            raise Refused(f"{quoted(name)} is a {kind} archive, which can't be read. Hand in a zip or a tar.")
    if head.startswith(seven_zip.MAGIC):
        converted = seven_zip.TarStream(path, name, max_entries, max_bytes)
        with converted, tarfile.open(fileobj=converted, mode="r|") as tar:
            yield from (_tar_entry(tar, member, name) for member in tar)
        return
    opener = next((opener for magic, opener in _COMPRESSIONS.items() if head.startswith(magic)), None)
    with _Metered((opener or io.FileIO)(path), MB, Refused(f"{quoted(name)} has an oversized header.")) as stream:
        if opener and stream.read(262)[257:] != b"ustar" and "." in stem(name):  # one packed file: main.cpp.gz
            stream.seek(0)
            yield stem(name), File(0, partial(_stream_chunks, stream, name))
            return
        stream.seek(0)
        with tarfile.open(fileobj=stream, mode="r:") as tar:
            for count, member in enumerate(tar, 1):
                if count > max_entries:
                    raise too_many(max_entries)
                if member.offset_data + member.size > max_bytes:  # passing over a file costs as much as reading it
                    raise too_large(max_bytes)
                yield _tar_entry(tar, member, name)


def _tar_entry(tar: tarfile.TarFile, member: tarfile.TarInfo, name: str) -> tuple[str, Node]:
    if member.isreg():
        return member.name, File(member.size, partial(_stream_chunks, tar.extractfile(member), name))
    return member.name, folder_of({}) if member.isdir() else _link(member.name)


def _stream_chunks(stream: Any, name: str) -> Iterator[bytes]:
    with _reading(name):
        yield from iter(partial(stream.read, CHUNK), b"")
