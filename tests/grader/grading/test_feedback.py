"""`feedback.zip` is read here as Canvas and Moodle read it."""

import zipfile

import pytest


def pages(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def as_canvas_reads(name):
    """The first two numbers between underscores are the user and one of their attachments."""
    assert "/" not in name and not name.startswith("._") and not name.split("_")[-1].startswith("link")
    return tuple(part for part in name.split("_") if part.isdigit())[:2]


def as_moodle_reads(name):
    """The participant or group, and the plugin."""
    return tuple(name.split("/")[0].split("_", 4)[1:4])


@pytest.fixture
def download(project, tmp_path):
    def write(*prefixes, name="submissions.zip"):
        folder = project(tmp_path / "project")
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            for prefix in prefixes:
                archive.write(folder / "main.cpp", f"{prefix}main.cpp")
        return tmp_path / name

    return write


def test_canvas_can_place_each_page(grade, download, out, results):
    grade(download("lindnoa_LATE_71_900_", "team_7_7200_99001_", "42_73_902_"), "--show-hidden")
    handback = pages(out / "handback.zip")
    assert {as_canvas_reads(name): page for name, page in pages(out / "feedback.zip").items()} == {
        ("71", "900"): handback["lindnoa.html"],
        ("7200", "99001"): handback["team_7.html"],
        ("73", "902"): handback["42.html"],
    }


def test_moodle_gets_each_page_in_the_downloads_own_layout(grade, download, out):
    prefixes = ["Noa Lind_61_assignsubmission_file/", "Eli Roth_62_assignsubmission_file_/"]
    prefixes += ["Otters_12_assignsubmission_file_"]
    grade(download(*prefixes))
    feedback = pages(out / "feedback.zip")
    assert feedback.keys() == {f"{prefix}feedback.html" for prefix in prefixes}
    by_number = {as_moodle_reads(name): page for name, page in feedback.items()}
    assert by_number["61", "assignsubmission", "file"] == pages(out / "handback.zip")["Noa_Lind.html"]


def test_a_regrade_of_one_student_keeps_the_others_pages(grade, download, out):
    grade(download("lindnoa_71_900_", "rotheli_72_901_"))
    grade(download("rotheli_72_950_", name="again.zip"), "--student", "rotheli")
    assert set(map(as_canvas_reads, pages(out / "feedback.zip"))) == {("71", "900"), ("72", "950")}


def test_a_teammate_gets_the_score_and_those_whose_page_cannot_be_placed_are_listed(
    grade, download, out, results, tmp_path
):
    source = download("lindnoa_71_900_")
    with zipfile.ZipFile(source, "a") as archive:
        archive.writestr("abelkim_73_link.html", "<a>")
    (tmp_path / "teams.csv").write_text("Name,Group\nNoa Lind,p1\nEli Roth,p1\nKim Abel,p2")
    book = (
        'Student,ID,Section,G (5)\nPoints Possible,,,100\n"Lind, Noa",71,A,{0}\n"Roth, Eli",72,A,{0}\nKim Abel,73,A,\n'
    )
    (tmp_path / "book.csv").write_text(book.format(""))
    grade(source, "--roster", tmp_path / "teams.csv", "--gradebook", tmp_path / "book.csv")
    assert (out / "canvas.csv").read_text() == book.format(f"{results()['scores']['lindnoa']:.2f}")
    assert len(pages(out / "feedback.zip")) == 1
    assert any(each["subject"] == "abelkim" and "by hand" in each["text"] for each in results()["notices"])


def test_those_with_a_score_but_no_upload_of_their_own_are_listed(grade, download, results, tmp_path):
    (tmp_path / "teams.csv").write_text("Name,Group\nNoa Lind,p1\nEli Roth,p1\nAl,Owls\nBo,Owls\nKim Abel,\nSol Marr,")
    (tmp_path / "marks.csv").write_text("Student,Score\nKim Abel,50")
    (tmp_path / "policy.yaml").write_text("roster: teams.csv\nmarks: marks.csv")
    grade(download("lindnoa_71_900_", "owls_75_901_"), "--policy", tmp_path / "policy.yaml")
    [text] = [each["text"] for each in results()["notices"] if each["subject"] == "feedback.zip"]
    assert text.endswith("handback.zip: Kim Abel; Eli Roth (with lindnoa).")
