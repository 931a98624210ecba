"""7z archives, within the limits of the others."""

import io
import lzma
import resource
import subprocess
from functools import partial

import py7zr
import pytest

from hoarding.grader.intake import limits, single
from hoarding.grader.intake.limits import Refused
from hoarding.grader.program import GraderFault


def packed(files, **options):
    data = io.BytesIO()
    with py7zr.SevenZipFile(data, "w", **options) as archive:
        for name, content in files.items():
            archive.writestr(content, "x")
            archive.header.files_info.files[-1]["filename"] = name  # py7zr would refuse to write a bad one
    return data.getvalue()


def test_a_7z_gives_its_files_and_a_note_for_a_link(kit, monkeypatch):
    files = kit.project() | {"src/李.h": "x" * 700, "empty.h": "", "py7zr.py": "raise SystemExit(9)"}
    top = kit.folder(files | {".vs/index": "x"})
    (top / "link.h").symlink_to("main.cpp")
    with py7zr.SevenZipFile(kit.home / "game.7z", "w") as archive:
        archive.writeall(top, "My Game")
    monkeypatch.chdir(top)
    unpacked = kit.unpack(single(kit.home / "game.7z"))
    assert unpacked.hash == kit.unpack(kit.folder(files)).hash
    assert unpacked.notes == ["'My Game/link.h' is a link or special file in an archive, and was left out."]


@pytest.mark.slow
def test_a_class_may_come_in_a_7z(kit):
    intake = kit.collect(kit.file("all.7z", packed(kit.project("ann/") | {"bo.7z": packed(kit.project())})))
    assert kit.ids(intake) == ["ann", "bo"]
    assert [kit.read(upload) for upload in intake.uploads] == [kit.project()] * 2


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: packed({"big": bytes(limits.MB + 1)}), "size limit of 1 MB"),
        (lambda: packed({f"f{number}": "" for number in range(11)}), "limit of 10 files"),
        (lambda: packed({"../out.txt": "x"}), "escapes"),
        (lambda: packed({"a.c": "x"}, password="secret"), "needs a password"),
        (lambda: packed({"a.c": "x"})[:-9], "damaged"),
        (lambda: packed({"a.c": "right"}, filters=[{"id": py7zr.FILTER_COPY}]).replace(b"right", b"wrong"), "damaged"),
    ],
)
def test_a_7z_is_refused_for_what_a_zip_is(kit, monkeypatch, make, reason):
    archive = kit.file("a.7z", make())
    monkeypatch.setattr(limits, "MAX_BYTES", limits.MB)
    monkeypatch.setattr(limits, "MAX_ENTRIES", 10)
    with pytest.raises(Refused, match=reason):
        kit.unpack(archive)


def test_opening_a_7z_has_a_limit_of_memory(kit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_7Z_MEMORY", limits.MB)
    with pytest.raises(Refused, match="memory limit of 1 MB"):
        kit.unpack(kit.file("a.7z", packed(kit.project())))


@pytest.mark.slow
def test_a_lower_ulimit_of_memory_is_not_the_archives_fault(kit, monkeypatch):
    roomy = {"id": py7zr.FILTER_LZMA2, "dict_size": 256 * limits.MB, "mf": lzma.MF_HC3}
    archive = kit.file("a.7z", packed(kit.project(), filters=[roomy]))
    lower = partial(resource.setrlimit, resource.RLIMIT_DATA, (200 * limits.MB, 200 * limits.MB))
    monkeypatch.setattr(subprocess, "Popen", partial(subprocess.Popen, preexec_fn=lower))
    with pytest.raises(GraderFault, match="MemoryError"):
        kit.unpack(archive)
