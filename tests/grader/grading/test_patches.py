import zipfile

import pytest


@pytest.fixture
def policy(tmp_path, suite, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "patches").mkdir()
    (tmp_path / "policy.yaml").write_text(f"suite: {suite}\npatches: patches/\npatch_cost: 5%\n")
    return "--policy", "policy.yaml"


@pytest.fixture
def lay(tmp_path, sources):
    def over(student, kind):
        (tmp_path / "patches" / student).mkdir()
        (tmp_path / "patches" / student / "main.cpp").write_text(f"{sources[kind]}// <b>mended</b>\n")

    return over


def queued(document, id):
    return " ".join(entry["reason"] for entry in document["attention"] if entry["submission"] == id)


def test_a_project_is_opened_mended_saved_and_graded(hoarding, grade, course, policy, results, sources, tmp_path, out):
    grade(course, *policy)
    assert "oops" in queued(results(), "cyd")
    assert "hoarding patch save mending/cyd" in hoarding("patch", "open", course, "CYD", *policy).output
    (tmp_path / "mending/cyd/main.cpp").write_text(sources["right"])
    assert hoarding("check", "mending/cyd", *policy).exit_code == 0
    assert "-int main() { oops }" in hoarding("patch", "save", "mending/cyd").output
    assert "cyd: 0 -> 95. a patch is now applied" in grade(course, *policy).output
    grade(course, *policy, "--student", "ann")
    assert (results()["scores"], queued(results(), "cyd")) == ({"ann": 100, "bob": 25, "cyd": 95}, "")
    assert [(each["kind"], each["points"]) for each in results()["by_id"]["cyd"]["deductions"]] == [("patch", 5)]
    with zipfile.ZipFile(out / "handback.zip") as handback:
        assert "-int main() { oops }" in handback.read("cyd.html").decode()
        assert "Graded with a change by the staff" in handback.read("cyd.html").decode().partition("</header>")[0]
    assert "Source, with the patch" in (out / "students/cyd.html").read_text()
    assert "oops" in (course / "cyd/main.cpp").read_text()


def test_a_patch_never_lowers_a_score(grade, course, policy, results, lay, tmp_path, out):
    lay("ann", "broken")
    lay("bob", "right")
    lay("cyd", "right")
    (tmp_path / "policy.yaml").write_text("patches: patches\npatch_cost: 80\n")
    grade(course, *policy)
    assert results()["scores"] == {"ann": 100, "bob": 25, "cyd": 20}
    assert "100 with it and 25 without" in queued(results(), "bob")
    assert ["mended" in (out / f"students/{id}.html").read_text() for id in ("ann", "bob", "cyd")] == [0, 0, 1]
    assert "<b>mended" not in (out / "students/cyd.html").read_text()


def test_a_new_upload_is_not_patched_even_in_a_new_folder(grade, course, project, policy, results, lay, tmp_path):
    lay("cyd", "right")
    grade(course, *policy)
    project(course / "cyd", "wrong")
    grade(course, *policy, out=tmp_path / "again")
    assert results(tmp_path / "again")["scores"]["cyd"] == 25
    assert "for an earlier upload" in queued(results(tmp_path / "again"), "cyd")


def test_what_is_nobodys_patch_is_queued(grade, course, policy, results, lay, tmp_path):
    lay("zed", "right")
    (tmp_path / "patches/cyd.cpp").write_text("int main() {}\n")
    grade(course, *policy)
    assert "zed/: This patch matches nobody" in queued(results(), None)
    assert "cyd.cpp: This is in the folder of patches, but is none" in queued(results(), None)


def test_bad_input_is_refused_before_any_work(hoarding, grade, course, policy, lay, tmp_path, out):
    def refusal(*args):
        result = hoarding("patch", *args)
        assert result.exit_code == 2
        return result.output

    assert "Did you mean cyd?" in refusal("open", course, "cyb", *policy)
    assert "lies in" in refusal("open", course, "cyd", *policy, "--into", course / "copy")
    assert "there already" in refusal("open", course, "cyd", *policy, "--into", tmp_path)
    assert "did not make this folder" in refusal("save", course / "cyd")
    lay("cyd", "right")
    (tmp_path / "patches/Cyd.patch").write_text("--- /dev/null\n+++ b/a.h\n@@ -0,0 +1 @@\n+x\n")
    assert "both patches for cyd" in grade(course, *policy, status=2).output
    (tmp_path / "policy.yaml").write_text("points: 5\npatches: fixes\n")
    assert "line 2: There is no folder 'fixes'" in grade(course, *policy, status=2).output
    (tmp_path / "policy.yaml").write_text("points: 5\n")
    assert "names no folder for patches" in refusal("open", course, "cyd", *policy)
    assert not out.exists()
