import errno
import gzip
import os
import stat
import struct
import tarfile
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hoarding.errors import InputError
from hoarding.grader.intake import Refused, limits, single


def refusal(kit, name, data):
    with pytest.raises(Refused) as caught:
        kit.unpack(kit.file(name, data))
    return caught.value.reason


def test_every_packaging_gives_the_same_files_and_hash(kit):
    mac = kit.project("My Game/") | {"__MACOSX/My Game/._main.cpp": "x", "My Game/.DS_Store": "x"}
    targets = [
        kit.folder(kit.project() | {".git/config": "x", "cmake-build-debug/Makefile": "x", "env/pyvenv.cfg": ""}),
        kit.file("a.zip", kit.zip(mac)),
        kit.file("a.ZIP", kit.zip(kit.project("game\\"), zipfile.ZIP_BZIP2)),
        kit.file("a.zip", kit.zip(kit.project(), zipfile.ZIP_LZMA)),
        kit.file("no ending", kit.zip(kit.project())),
        kit.file("really a tar.zip", kit.tar(mac)),
        kit.file("a.tar", kit.tar(kit.project("./"), "w")),
        kit.file("a.tar.bz2", kit.tar(mac, "w:bz2")),
        kit.file("a.tar.xz", kit.tar({"x/in.zip": kit.zip(mac)}, "w:xz")),
        kit.folder({"Makefile": kit.project()["Makefile"], "src.zip": kit.zip({"main.cpp": kit.MAIN})}),
    ]
    assert [kit.read(target) for target in targets] == [kit.project()] * len(targets)
    assert len({kit.unpack(target).hash for target in targets}) == 1


def test_the_hash_changes_with_a_byte_or_a_name(kit):
    variants = [{"a.cpp": "x"}, {"a.cpp": "y"}, {"b.cpp": "x"}, {"a.cpp": "x", "obj/.DS_Store": ""}]
    assert len({kit.unpack(kit.folder(files)).hash for files in variants}) == 4


def test_a_lone_source_file_is_a_project(kit):
    assert kit.read(kit.file("p4.c", kit.MAIN)) == {"p4.c": kit.MAIN}
    assert kit.read(kit.file("p4.c.gz", gzip.compress(kit.MAIN.encode()))) == {"p4.c": kit.MAIN}


def test_a_target_that_is_not_there_is_bad_input(kit):
    with pytest.raises(InputError, match="No such file"):
        single(kit.fresh())


@pytest.mark.parametrize(
    ("names", "root"),
    [
        ("g/Makefile g/src/main.cpp g/tests/Makefile g/tests/main.cpp", "g"),
        ("g/src/main.cpp g/include/a.h notes.txt", "g"),
        ("g/src/main.cpp g/include/a.h g/test/main.cpp", "g"),
        ("g/build/Makefile g/src/main.cpp", "g"),
        ("a/old/Makefile a/old/main.cpp a/new/main.cpp", "a/new"),
        ("hw/Makefile hw/main.cpp hw-Copy/Makefile hw-Copy/main.cpp", "hw"),
        ("Makefile g/Makefile g/main.cpp", "g"),
        ("g/Makefile g/a.cpp", "g"),
        ("g/Makefile notes.txt", "g"),
    ],
)
def test_the_root_is_found(kit, names, root):
    top = kit.fresh()
    files = {name: kit.MAIN if name.endswith("main.cpp") else "#" for name in names.split()}
    assert single(kit.folder(files)).unpack(top).root == top / root


def test_a_project_that_includes_from_above_keeps_what_it_needs(kit):
    files = kit.project("src/", '#include "../lib/a.h"\n' + kit.MAIN) | {"lib/a.h": ""}
    assert kit.read(kit.folder(files)) == files


def test_a_choice_between_projects_is_noted(kit):
    (note,) = kit.unpack(kit.folder(kit.project("game/") | kit.project("backup/"))).notes
    assert "'game' was graded, not 'backup'" in note


def test_an_archive_beside_a_project_does_not_take_its_place(kit):
    old = kit.zip(kit.project(text="int main() { return 1; }"))
    project = kit.unpack(kit.folder(kit.project() | {"hw.zip": old}))
    assert (project.root / "main.cpp").read_text() == kit.MAIN
    assert "was not opened" in project.notes[0]
    assert "left packed" in kit.unpack(kit.folder({"main.cpp": kit.MAIN, "x.zip": "junk"})).notes[0]


def test_scripts_can_run_however_they_came(kit):
    root = kit.unpack(kit.file("a.zip", kit.zip(kit.project() | {"build.sh": "#!/bin/sh\n"}))).root
    assert [os.access(root / name, os.X_OK) for name in ("build.sh", "main.cpp")] == [True, False]


def test_names_in_a_zip_are_read_in_their_own_encoding(kit):
    unflagged = kit.zip({"XXX.cpp": kit.MAIN}).replace(b"XXX", "李".encode())
    info = zipfile.ZipInfo("?.cpp")
    info.extra = struct.pack("<HHHHBI", 1234, 0, 0x7075, 12, 1, zlib.crc32(b"?.cpp")) + "李.cpp".encode()
    for data in (unflagged, kit.zip({info: kit.MAIN})):
        assert list(kit.read(kit.file("a.zip", data))) == ["李.cpp"]
    assert list(kit.read(kit.file("a.zip", kit.zip({"XXX.c": ""}).replace(b"XXX", b"a\x82b")))) == ["aéb.c"]


@pytest.mark.parametrize("name", ["../out.txt", "a/../../out.txt", "..\\out.txt", "C:\\out.txt", "{home}/out.txt"])
def test_an_archive_that_escapes_its_folder_is_refused(kit, name):
    files = kit.project() | {name.format(home=kit.home): "x"}
    assert "escapes" in refusal(kit, "a.zip", kit.zip(files))
    assert "escapes" in refusal(kit, "a.tgz", kit.tar(files))
    assert not list(kit.home.rglob("out.txt"))


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.FIFOTYPE])
def test_a_link_in_a_tar_is_left_out_with_a_note(kit, kind):
    link = tarfile.TarInfo(".#main.cpp")
    link.type, link.linkname = kind, "ann@laptop.1234"
    alone = single(kit.file("a.tgz", kit.tar(kit.project() | {link: ""})))
    link.name = "ann/.#main.cpp"
    in_class = kit.collect(kit.file("all.tgz", kit.tar(kit.project("ann/") | kit.project("bo/") | {link: ""})))
    for upload in (alone, in_class.uploads[0]):
        assert kit.read(upload) == kit.project()
        [note] = kit.unpack(upload).notes
        assert ".#main.cpp' is a link" in note


def zip_link(name):
    link = zipfile.ZipInfo(name)
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return link


def test_nothing_is_written_through_a_link_in_a_zip(kit):
    files = {zip_link("ann/sub"): str(kit.home), "ann/sub/a.h": "x"} | kit.project("ann/")
    for upload in (kit.file("a.zip", kit.zip(files)), kit.collect(files | kit.project("bo/")).uploads[0]):
        assert kit.read(upload) == kit.project() | {"sub/a.h": "x"}
    assert not (kit.home / "a.h").exists()


def test_a_submission_that_is_only_a_link_is_refused_and_gets_no_zero(kit):
    ann = kit.collect({zip_link("ann.zip"): "/home/ann/game.zip"} | kit.project("bo/") | kit.project("cy/")).uploads[0]
    with pytest.raises(Refused, match="is a link"):
        kit.unpack(ann)


def test_links_in_a_folder_reach_no_further_than_the_submission(kit):
    top = kit.folder(kit.project("all/ann/") | kit.project("all/bo/", kit.MAIN + "// secret"))
    ann = top / "all/ann"
    for name, target in {"a.h": "main.cpp", "b.h": "../bo/main.cpp", "c": "../bo", "d": ".", "e": "gone"}.items():
        (ann / name).symlink_to(target)
    os.mkfifo(ann / "pipe")
    for upload in (single(ann), kit.collect(top / "all").uploads[0], kit.collect(top).uploads[0]):
        assert kit.read(upload) == kit.project() | {"a.h": kit.MAIN}
        assert len(kit.unpack(upload).notes) == 5


def test_size_is_limited_also_across_archives_and_in_folders(kit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", limits.MB)
    big, half = {"big": bytes(limits.MB + 1)}, kit.zip({"half": bytes(limits.MB // 2 + 1)})
    for data in (kit.zip(big), kit.tar(big), gzip.compress(big["big"]), kit.zip({"a.zip": half, "b.zip": half})):
        assert "size limit of 1 MB" in refusal(kit, "a.txt.gz", data)
    with pytest.raises(Refused, match="size limit"):
        kit.unpack(kit.folder(big))


def test_a_zip_that_understates_its_size_gains_nothing(kit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", limits.MB)
    size = 2 * limits.MB
    for method, reason in ((zipfile.ZIP_DEFLATED, "damaged"), (zipfile.ZIP_BZIP2, "size limit")):
        data = kit.zip({"big": bytes(size)}, method).replace(struct.pack("<I", size), struct.pack("<I", 9))
        assert reason in refusal(kit, "a.zip", data)


def test_too_many_files_are_refused_before_any_is_written(kit):
    data = kit.zip({f"f{number}": "" for number in range(limits.MAX_FILES + 1)})
    assert "5,000 files" in refusal(kit, "a.zip", data)
    assert not list(kit.home.rglob("f1"))


def test_clutter_has_a_limit_too(kit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 10)
    for count, pack in ((11, kit.zip), (200, kit.zip), (11, kit.tar)):
        assert "10 files" in refusal(kit, "a.zip", pack({f".git/{number}": "" for number in range(count)}))


def test_nesting_is_limited(kit):
    data = kit.zip(kit.project())
    for _ in range(limits.MAX_NESTING - 1):
        data = kit.zip({"in.zip": data})
    assert kit.read(kit.file("a.zip", data)) == kit.project()
    assert "nesting limit" in refusal(kit, "a.zip", kit.zip({"in.zip": data}))
    assert "nesting limit" in refusal(kit, "a.zip", kit.zip({"d/" * 40 + "a.c": ""}))
    with pytest.raises(Refused, match="nesting limit"):
        kit.unpack(kit.folder({"d/" * 40 + "a.c": ""}))


def test_what_cannot_be_opened_says_why(kit):
    whole = kit.zip(kit.project())
    locked, odd = bytearray(whole), bytearray(whole)
    locked[whole.index(b"PK\x01\x02") + 8] |= 1
    odd[whole.index(b"PK\x01\x02") + 10] = 9
    cases = {
        whole[:60]: "damaged",
        b"": "damaged",
        bytes(locked): "password",
        bytes(odd): "unusual compression",
        b"Rar!\x1a\x07": "RAR",
        kit.zip({"x" * 300: ""}): "too long",
        kit.zip({"a": "", "a/b": ""}): "used twice",
        kit.tar({"x" * 2 * limits.MB: ""}): "oversized header",
    }
    for data, reason in cases.items():
        assert reason in refusal(kit, "a.zip", data)


def test_a_full_disk_is_not_the_students_fault(kit, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    target = kit.file("a.zip", kit.zip(kit.project()))
    monkeypatch.setattr("hoarding.grader.intake.unpacking.open", full, raising=False)
    with pytest.raises(OSError, match="No space"):
        kit.unpack(target)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.sampled_from(["zip", "tar"]), st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), max_size=4))
def test_a_damaged_archive_is_unpacked_or_refused(kit, kind, changes):
    data = bytearray(kit.zip(kit.project()) if kind == "zip" else kit.tar(kit.project(), "w"))
    for place, byte in changes:
        data[place % len(data)] = byte
    try:
        assert kit.unpack(kit.file("a.zip", bytes(data))).root.is_dir()
    except Refused as refused:
        assert refused.reason.isprintable()


def test_threads_share_one_download(kit):
    texts = {f"s{number:02}": f"{kit.MAIN}// {number}" * 3000 for number in range(30)}
    intake = kit.collect({f"{name}/main.cpp": text for name, text in texts.items()})
    with ThreadPoolExecutor(8) as pool:
        assert [files["main.cpp"] for files in pool.map(kit.read, intake.uploads)] == list(texts.values())
