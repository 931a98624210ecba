from datetime import datetime, timezone

import pytest

from hoarding.errors import InputError
from hoarding.grader.intake import Refused, gradescope, limits


def test_a_folder_holds_folders_archives_and_sources_and_lists_the_rest(kit):
    files = kit.project("李明/") | kit.project("out/") | {"notes.pdf": "", ".DS_Store": "", "cy.c": kit.MAIN}
    top = kit.folder(files | {"Jose\u0301.tar.gz": kit.tar(kit.project()), "bo.rar": "Rar!"})
    intake = kit.collect(top, exclude=[top / "out"])
    assert (intake.kind, kit.ids(intake)) == ("folder", ["José", "bo", "cy", "李明"])
    assert list(kit.told(intake)) == ["notes.pdf"]


def test_ids_differ_even_on_a_disk_that_ignores_case(kit):
    files = kit.project("ann/") | kit.project("Ann/") | {"ann.zip": kit.zip(kit.project()), "a\x1b\n.c": ""}
    assert kit.ids(kit.collect(files)) == ["Ann", "a\\x1b", "ann-2", "ann.zip"]
    assert kit.ids(kit.collect(dict(reversed(files.items())))) == ["Ann", "a\\x1b", "ann-2", "ann.zip"]


def test_a_class_is_found_inside_its_wrapping(kit):
    files = kit.project("hw/ann/") | {"hw/bo.zip": kit.zip(kit.project())}
    for source in (files, kit.file("a.tgz", kit.tar(files)), kit.folder({"all.zip": kit.zip(files)})):
        intake = kit.collect(source)
        assert kit.ids(intake) == ["ann", "bo"]
        assert [kit.read(upload) for upload in intake.uploads] == [kit.project()] * 2


@pytest.mark.parametrize("names", ["My Game/main.cpp", "src/main.cpp|tests/main.cpp", "main.cpp|old.zip"])
def test_a_class_of_one_keeps_its_students_name(kit, names):
    assert kit.ids(kit.collect(kit.folder({f"ann/{name}": kit.MAIN for name in names.split("|")}))) == ["ann"]


def test_one_project_is_not_taken_for_a_class(kit):
    intake = kit.collect(kit.file("ann.zip", kit.zip(kit.project() | {"board.cpp": "", "tests/t.cpp": kit.MAIN})))
    assert kit.ids(intake) == ["ann"]
    assert kit.ids(kit.collect(kit.project() | kit.project("ann/") | kit.project("bo/"))) == ["ann", "bo", "main"]


def test_a_bad_entry_in_a_download_refuses_only_its_student(kit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1000)
    files = kit.project("ann/") | {"bo/../../x": "", "cy/big": "x" * 2000, "di/a": "", "di/a/b": "", "../y": ""}
    for source in (files, kit.file("all.tgz", kit.tar(files))):
        intake = kit.collect(source)
        ann, *others = intake.uploads
        assert kit.read(ann) == kit.project()
        for upload, reason in zip(others, ("escapes", "size limit", "both as a file"), strict=True):
            with pytest.raises(Refused, match=reason):
                kit.unpack(upload)
        assert "escapes" in kit.told(intake)["../y"]


def test_a_download_that_cannot_be_read_is_bad_input(kit):
    for source in (kit.fresh(), kit.file("all.zip", "PK cut short"), kit.file("grades.csv", "a,b")):
        with pytest.raises(InputError, match="Give a folder of submissions"):
            kit.collect(source)


def test_canvas_gives_names_ids_and_late_flags(kit):
    intake = kit.collect(
        {
            "okoromina_4812_990031_hw_1_2_main.cpp": kit.MAIN,
            "díazleo_LATE_4907_990410_game-1.tar.gz": kit.tar(kit.project()),
            "smithjo_11_990001_a.c": "",
            "smithjo_12_990002_a.c": "",
            "team_7_4999_990500_a.c": "",
            "LATE_anon_a8Xk2_990600_a.c": "",
            "anon_b7Qm31_990601_a.c": "",
            "wuli_5000_link.html": "",
            "stray.cpp": "",
            "by-hand.zip": kit.zip(kit.project()),
        }
    )
    assert intake.kind == "canvas"
    assert {each.id: (each.students[0]["keys"].get("canvas_id"), each.late_flag) for each in intake.uploads} == {
        "anon_a8Xk2": (None, True),
        "anon_b7Qm31": (None, False),
        "by-hand": (None, False),
        "díazleo": ("4907", True),
        "okoromina": ("4812", False),
        "smithjo-11": ("11", False),
        "smithjo-12": ("12", False),
        "team_7": ("4999", False),
        "wuli": ("5000", False),
    }
    assert {"stray.cpp", "by-hand.zip"} <= kit.told(intake).keys()
    assert list(kit.read(intake.uploads[4])) == ["hw_1_2_main.cpp"]
    with pytest.raises(Refused, match="link"):
        kit.unpack(intake.uploads[-1])


def canvas_upload(kit, files):
    return kit.collect({f"ann_1_{100 + n}_{name}": text for n, (name, text) in enumerate(files.items())}).uploads[0]


def test_canvas_suffixes_come_off_unless_they_are_meant(kit):
    upload = canvas_upload(
        kit,
        {
            "Makefile-1": "all: part-1.o",
            "main-0a1b2c3d-0000-4000-8000-0123456789ab.cpp": '#include "board.h"\n"level-1.txt"\n' + kit.MAIN,
            "board-1.h": "old",
            "board-2.h": "// board-2.h",
            "level-1.txt": "",
            "part-1.cpp": "",
            "step-1.cpp": "",
            "step-2.cpp": "",
        },
    )
    files = kit.read(upload)
    assert sorted(files) == [
        *("Makefile", "board-1.h", "board.h", "level-1.txt", "main.cpp", "part-1.cpp", "step-1.cpp", "step-2.cpp")
    ]
    assert files["board.h"] == "// board-2.h"
    assert sum("restored" in note for note in kit.unpack(upload).notes) == 3


@pytest.mark.parametrize("first", ["game.zip", "game-1.zip"])
def test_of_an_archive_sent_twice_to_canvas_the_later_counts(kit, first):
    upload = canvas_upload(kit, {first: kit.zip(kit.project(text=kit.MAIN * 2)), "game-2.zip": kit.zip(kit.project())})
    assert kit.read(upload) == kit.project()


def test_dated_names_are_not_taken_for_canvas(kit):
    intake = kit.collect({"ann_2026_12_25.zip": "", "bo_2026_12_24.zip": ""})
    assert (intake.kind, kit.ids(intake)) == ("folder", ["ann_2026_12_25", "bo_2026_12_24"])


def test_moodle_is_read_in_each_layout(kit):
    files = kit.project("Mina Okoro_88213_assignsubmission_file/")
    files |= kit.project("Leo_88214_assignsubmission_file_/g/") | kit.project("李 明_88215_assignsubmission_file_")
    files |= {"Participant_88216_assignsubmission_file/a.zip": kit.zip(kit.project())}
    files |= {"Mina Okoro_88213_assignsubmission_onlinetext/onlinetext.html": "hi"}
    for source in (files, kit.folder(files), kit.folder({"ECS40-9.zip": kit.zip(files), "notes.txt": ""})):
        intake = kit.collect(source)
        assert (intake.kind, kit.ids(intake)) == ("moodle", ["Leo", "Mina Okoro", "Participant 88216", "李 明"])
        assert intake.uploads[1].students == [{"name": "Mina Okoro", "keys": {"moodle_id": "88213"}}]
        assert [kit.read(upload) for upload in intake.uploads] == [kit.project()] * 4


def test_blackboard_takes_the_latest_attempt_with_files_and_the_receipts_names(kit):
    stem = "Game_1_m_okoro_attempt_2027-02-0"
    receipt = (
        "Name: Mina Okoro (m_okoro)\r\nAssignment: Game_1\r\n\r\nFiles:\r\n"
        f"\tOriginal filename: my main.cpp\r\n\tFilename: {stem}4-21-15-07_my20main.cpp\r\n"
    )
    intake = kit.collect(
        {
            f"{stem}3-10-00-00_old.cpp": "",
            f"{stem}4-21-15-07.txt": receipt,
            f"{stem}4-21-15-07_my20main.cpp": kit.MAIN,
            f"{stem}5-08-00-00.txt": "Comments: sorry",
            "Game_1_l_diaz_attempt_2027-02-04-09-00-00_notes.txt": "",
            "Game_1_x_attempt_2027-13-45-09-00-00_notes.txt": "",
        }
    )
    assert (intake.kind, kit.ids(intake)) == ("blackboard", ["Mina Okoro", "l_diaz"])
    mina = intake.uploads[0]
    assert (mina.submitted_at, mina.students[0]["keys"]) == (datetime(2027, 2, 4, 21, 15, 7), {"username": "m_okoro"})
    assert kit.read(mina) == {"my main.cpp": kit.MAIN}
    assert len(intake.notices) == 2


def test_blackboard_usernames_are_found_without_receipts(kit):
    names = [f"My_Game_{user}_attempt_2027-02-04-09-00-00_a.c" for user in ("ann_b", "anton")]
    assert kit.ids(kit.collect(dict.fromkeys(names, ""))) == ["ann_b", "anton"]


METADATA = """\
submission_7001:
  :submitters:
  - :name: Mina Okoro
    :sid: '004512'
    :email: mina@example.edu
  - :name: No
    :sid:
  :created_at: &1 2027-02-03 21:15:07.123456000 -08:00
  :results: {score: 41.5, tests: [{name: x}]}
  :history:
  - :created_at: 2020-01-01 00:00:00.000000000 Z
submission_7002: {":submitters": [], ":created_at": *1}
submission_7003: {":submitters": [{":name": Leo}], ":created_at": "2027-02-04 05:00:00.000000000 Z"}
submission_7004: {":submitters": [{":name": Leo}], ":created_at": "2027-02-01 05:00:00.000000000 Z"}
"""


def test_gradescope_gives_submitters_and_times(kit):
    files = {"e/submission_metadata.yml": METADATA, "__MACOSX/e/._x": ""} | kit.project("e/submission_7001/")
    intake = kit.collect(files | kit.project("e/submission_7003/") | kit.project("e/submission_7004/", "old"))
    assert (intake.kind, kit.ids(intake)) == ("gradescope", ["Leo", "Mina Okoro, No", "submission_7002"])
    leo, team, nobody = intake.uploads
    assert [student["keys"] for student in team.students] == [{"sis_id": "004512", "email": "mina@example.edu"}, {}]
    assert team.submitted_at == nobody.submitted_at == datetime(2027, 2, 4, 5, 15, 7, tzinfo=timezone.utc)
    assert kit.read(leo) == kit.project()
    with pytest.raises(Refused, match="no folder"):
        kit.unpack(nobody)


@pytest.mark.parametrize(
    ("text", "problem"), [("a: [\nb: }", "line 2"), ("[" * 100, "nesting limit"), ("#" * 2000, "size limit")]
)
def test_bad_gradescope_metadata_is_bad_input(kit, monkeypatch, text, problem):
    monkeypatch.setattr(gradescope, "MAX_METADATA_BYTES", 1000)
    with pytest.raises(InputError, match=problem):
        kit.collect({"submission_metadata.yml": text})
