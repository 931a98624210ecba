"""Patches and mending folders, with no build."""

import random
import shutil
import subprocess

import pytest

from hoarding.errors import InputError
from hoarding.grader.patches.mending import open_for_mending, save_patch
from hoarding.grader.patches.patch import Patch, PatchSkipped

MAIN = "#include <cstdio>\n\nint main() {\n  // café\n  oops\n}\n"
MENDED = MAIN.replace("oops", "return 0;")
DIFF = (
    "--- a/src/main.cpp\n+++ b/src/main.cpp\n@@ -2,5 +2,5 @@\n \n int main() {\n   // café\n-  oops\n+  return 0;\n }\n"
)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def upload(tmp_path):
    """A fresh copy, as each run unpacks one."""

    def unpack(files=None):
        shutil.rmtree(tmp_path / "upload", ignore_errors=True)
        return write(tmp_path / "upload", {"src/main.cpp": MAIN, "Makefile": "all:\n"} | (files or {}))

    return unpack


@pytest.fixture
def patches(tmp_path):
    (tmp_path / "patches").mkdir()
    return tmp_path / "patches"


@pytest.fixture(params=["ann.patch", "ann"])
def path(request, patches):
    write(patches, {"ann.patch": DIFF} if "." in request.param else {"ann/src/main.cpp": MENDED, "ann/a.o": b"\x7fELF"})
    return patches / request.param


def test_both_forms_mend_the_project_and_show_one_diff(path, upload):
    root = upload()
    assert Patch(path).apply(root) + "\n" == DIFF
    assert read(root) == {"src/main.cpp": MENDED, "Makefile": "all:\n"}


def test_a_patch_is_skipped_once_a_file_under_it_has_changed(path, upload):
    Patch(path).apply(upload())
    assert Patch(path).apply(upload({"Makefile": "other:\n"}))
    for newer in (f"{MAIN}// more\n", "int main() {}\n"):
        root = upload({"src/main.cpp": newer})
        with pytest.raises(PatchSkipped, match=r"earlier upload: 'src/main\.cpp' changed since.*remove ann\.base"):
            Patch(path).apply(root)
        assert read(root)["src/main.cpp"] == newer
    path.with_name("ann.base").unlink()
    assert Patch(path).apply(upload({"src/main.cpp": f"{MAIN}// more\n"}))


def test_a_file_that_the_student_has_added_since_is_not_overwritten(patches, upload):
    path = write(patches / "ann", {"Board.h": "// ours\n"})
    Patch(path).apply(upload())
    with pytest.raises(PatchSkipped, match="earlier upload"):
        Patch(path).apply(upload({"Board.h": "// theirs\n"}))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_line_ends_and_encodings_do_not_keep_a_diff_from_fitting(patches, upload, encoding):
    root = upload({"src/main.cpp": MAIN.replace("\n", " \r\n").encode(encoding)})
    write(patches, {"ann.patch": DIFF.replace("\n \n", "\n\n").replace("\n", "\r\n").rstrip().encode("utf-16")})
    Patch(patches / "ann.patch").apply(root)
    assert read(root)["src/main.cpp"].replace(" \n", "\n") == MENDED


@pytest.mark.parametrize("command", ["diff -ruN upload mended", "git diff --no-index -M upload mended"])
def test_diffs_of_other_tools_add_remove_and_rename(command, patches, upload, tmp_path):
    root = upload({"old main.cpp": "int main() {}", "board.h": "struct Board;\n"})
    files = {"src/main.cpp": MENDED, "Makefile": "all:\n", "src/new.h": "int x;\n", "Board.h": "struct Board;\n"}
    write(tmp_path / "mended", files)
    made = subprocess.run(command.split(), cwd=tmp_path, capture_output=True).stdout
    Patch(write(patches, {"ann.patch": made}) / "ann.patch").apply(root)
    assert read(root) == files


@pytest.mark.parametrize(
    ("diff", "problem"),
    [
        (DIFF.replace("-  oops", "-  other"), "does not have the lines that it expects at line 2"),
        (DIFF.replace("main.cpp", "game.cpp"), "has no file 'src/game.cpp'"),
        (DIFF + "--- /dev/null\n+++ b/Makefile\n@@ -0,0 +1 @@\n+x\n", "already has 'Makefile'"),
        (DIFF + "--- /dev/null\n+++ b/Makefile/x.h\n@@ -0,0 +1 @@\n+x\n", "a file and a folder"),
    ],
)
def test_a_diff_that_does_not_fit_changes_and_records_nothing(diff, problem, patches, upload):
    root = upload()
    with pytest.raises(PatchSkipped, match=problem):
        Patch(write(patches, {"ann.patch": diff}) / "ann.patch").apply(root)
    assert read(root)["src/main.cpp"] == MAIN
    assert list(read(patches)) == ["ann.patch"]


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"ann.patch": MENDED}, "not a unified diff"),
        ({"ann.patch": DIFF.replace("+2,5", "+2,50")}, "damaged"),
        ({"ann.patch": DIFF.replace("b/src", "b/../..")}, "line 2: .* is not a file of a project"),
        ({"ann.patch": DIFF + "Only in mended: new.h\n"}, "line 10: .*diff -ruN"),
        ({"ann.patch": "Binary files a/x.o and b/x.o differ\n"}, "only text"),
        ({"ann.patch": DIFF + "x" * (1 << 20)}, "over the limit"),
        ({"ann.patch": DIFF, "ann.base": "[]"}, r"ann\.base: .*damaged"),
    ],
)
def test_a_bad_patch_is_an_error(files, problem, patches):
    with pytest.raises(InputError, match=problem):
        Patch(write(patches, files) / "ann.patch")


def test_whatever_is_saved_gives_the_mended_project_back(patches, upload, tmp_path):
    chance = random.Random(13)
    lines = ["", " ", "}", "}", "int x;", "-- y", "++ z", "@@ -1 +1 @@", "\\ é", "\tall:", "Only in a: b", "```"]

    def files():
        names = chance.sample(["a.cpp", "b/a.cpp", "my file.h", "src/deep/c.h"], chance.randint(1, 3))
        return {name: "\n".join(chance.choices(lines, k=chance.randint(1, 12))) + "\n" for name in names}

    for number in range(40):
        before, after, folder = files(), files(), tmp_path / f"mend-{number}"
        open_for_mending(upload(before), folder, patches / f"{number}.patch", None)
        for name in before:
            (folder / name).unlink()
        saved = save_patch(write(folder, after), replace=False)
        root = upload(before)
        Patch(saved.path).apply(root)
        assert read(root) == {"src/main.cpp": MAIN, "Makefile": "all:\n"} | after


def test_saving_leaves_out_what_a_build_or_an_editor_did(patches, upload, tmp_path):
    folder = tmp_path / "mend"
    open_for_mending(upload(), folder, patches / "ann.patch", None)
    write(folder, {"Makefile": "all:\r\n", "hoarding.out": b"\x7fELF", "trial.txt": "1\n", ".vscode/a.h": "x"})
    with pytest.raises(InputError, match="No source differs"):
        save_patch(folder, replace=False)
    saved = save_patch(write(folder, {"src/main.cpp": MENDED}), replace=False)
    assert (saved.path.read_text(), saved.left_out) == (DIFF, ["trial.txt"])


def test_a_saved_patch_is_for_the_upload_that_was_opened(patches, upload, tmp_path):
    open_for_mending(upload(), tmp_path / "mend", patches / "ann.patch", None)
    saved = save_patch(write(tmp_path / "mend", {"src/main.cpp": MENDED}), replace=False)
    with pytest.raises(PatchSkipped, match="earlier upload"):
        Patch(saved.path).apply(upload({"src/main.cpp": f"{MAIN}// more\n"}))


def test_mending_goes_on_from_the_last_patch_and_spares_another_persons(patches, upload, tmp_path):
    path = write(patches, {"ann.patch": DIFF}) / "ann.patch"
    for name in ("mine", "theirs"):
        assert open_for_mending(upload(), tmp_path / name, path, Patch(path)) is None
        write(tmp_path / name, {f"{name}.h": "int x;\n"})
    assert DIFF in save_patch(tmp_path / "theirs", replace=False).diff
    with pytest.raises(InputError, match="--replace"):
        save_patch(tmp_path / "mine", replace=False)
    assert "theirs.h" in path.read_text()
    assert "theirs.h" not in save_patch(tmp_path / "mine", replace=True).path.read_text()
