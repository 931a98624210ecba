import pytest

TEAMS = "Name,Group\nNoa Lind,p1\nEli Roth,p1\nKim Abel,p2\nRua Holt,\nSol Marr,"


def missing(graded):
    return [absent.id for absent in graded.missing]


@pytest.mark.parametrize("name", ["lindnoa_71_900_a.cpp", "Noa Lind_61_assignsubmission_file/a.cpp", "Noa Lind.cpp"])
def test_one_members_upload_counts_for_the_group(term, name):
    graded = term(name, roster=TEAMS)
    assert list(graded.members.values()) == [["Noa Lind", "Eli Roth"]]
    assert missing(graded) == ["Kim Abel", "Rua Holt", "Sol Marr"]


@pytest.mark.parametrize("group", ["", "-", "none", "N/A", "Default group"])
def test_those_without_a_group_are_no_team(term, group):
    assert missing(term("Rua Holt.cpp", roster=f"Name,Group\nRua Holt,{group}\nSol Marr,{group}")) == ["Sol Marr"]


def test_of_several_uploads_in_a_group_none_is_given_to_another(term):
    graded = term("Noa Lind.cpp", "Eli Roth.cpp", roster=TEAMS.replace("p2", "p1"))
    assert graded.members == {"Eli Roth": ["Eli Roth"], "Noa Lind": ["Noa Lind"]}
    assert "p1: This group has 2 uploads" in graded.told and "None counts for Kim Abel." in graded.told


def test_a_teammates_extension_counts(term):
    times = "Name,Time\nNoa Lind,2027-02-06 10:00"
    graded = term("Noa Lind.cpp", roster=TEAMS, times=times, rules="extensions: {Eli Roth: 1 day}")
    assert graded.scores == {"Noa Lind": 45}


HEADERS = [
    "Identifier,Full name,Status,Group,Grade,Maximum Grade,Open,Last modified (submission),Last modified (grade)",
    "Tunniste,Koko nimi,Tila,Ryhmä,Arviointi,Maksimi,Muutettavissa,Muokattu (palautus),Muokattu (arvosana)",
]
WORKSHEET = """
Participant 12,Kim Abel,new,Voles,,50.00,Yes,-,-
Participant 13,Noa Lind,ok - until: 2027-02-05 23:59,{0},,50.00,Yes,2027-02-06 10:00,-
Participant 14,Eli Roth,ok,{0},,50.00,Yes,2027-02-06 10:00,-
"""


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize("team", ["Otters", "Team 12"])
def test_a_moodle_team_is_found_by_its_name_and_has_its_longest_extension(term, header, team):
    graded = term(f"{team}_12_assignsubmission_file/a.cpp", roster=header + WORKSHEET.format(team))
    assert (graded.members, graded.scores) == ({team: ["Noa Lind", "Eli Roth"]}, {team: 45})
    assert (missing(graded), graded.told) == (["Kim Abel"], "")


def test_a_moodle_team_may_be_named_after_a_member(term):
    graded = term("Noa Lind_12_assignsubmission_file/a.cpp", roster=HEADERS[0] + WORKSHEET.format("Noa Lind"))
    assert graded.members == {"Noa Lind": ["Noa Lind", "Eli Roth"]}


def test_a_moodle_team_that_the_worksheet_lacks_is_not_the_participant_with_its_number(term):
    graded = term("Sea Otters_12_assignsubmission_file/a.cpp", roster=HEADERS[0] + WORKSHEET.format("Stoats"))
    assert "Kim Abel" in missing(graded)
    assert "Sea Otters is not on the roster" in graded.told


@pytest.mark.parametrize("name", ["Noa Lind", "Lind Noa nlind", "Lab 2-Noa Lind", "Noah Lind", "Participant"])
def test_a_moodle_students_own_upload_is_not_shared_with_their_lab(term, name):
    graded = term(f"{name}_13_assignsubmission_file/a.cpp", roster=HEADERS[0] + WORKSHEET.format("Lab 2"))
    assert list(graded.members.values()) == [["Noa Lind"]]


def test_blind_marking_in_another_language_goes_by_the_numbers(term):
    names = [f"Osallistuja_{number}_assignsubmission_file/a.cpp" for number in (12, 13, 14)]
    graded = term(*names, roster=HEADERS[1] + WORKSHEET.format("Lab 2"))
    assert list(graded.members.values()) == [["Kim Abel"], ["Noa Lind"], ["Eli Roth"]]


def test_a_worksheet_gives_the_times_beside_a_roster_of_teams(term):
    book = HEADERS[0] + WORKSHEET.format("Lab 2")
    graded = term("Noa Lind_13_assignsubmission_file/a.cpp", roster=TEAMS, gradebook=book)
    assert (graded.members, graded.scores) == ({"Noa Lind": ["Noa Lind", "Eli Roth"]}, {"Noa Lind": 45})


def test_a_gradebook_adds_its_sections_and_logins_to_a_roster_of_teams(term):
    book = 'Student,ID,SIS Login ID,Section\n"Lind, Noa",71,nl,A\n"Roth, Eli",72,er,B\n"Abel, Kim",73,ka,B\n'
    rules = "adjustments: {er: {points: 2, comment: Lab}}"
    graded = term("lindnoa_71_900_a.cpp", roster=TEAMS, gradebook=book, rules=rules)
    assert graded.scores == {"lindnoa": 52}
    students = [*graded.records["lindnoa"]["students"], *graded.missing[0].students]
    assert [(each["name"], each["keys"]["group"], each["sections"]) for each in students] == [
        ("Noa Lind", "p1", ["A"]),
        ("Eli Roth", "p1", ["B"]),
        ("Kim Abel", "p2", ["B"]),
    ]


def test_a_moodle_lab_is_a_section_and_no_team(term):
    graded = term("Noa Lind_13_assignsubmission_file/a.cpp", gradebook=HEADERS[0] + WORKSHEET.format("Lab 2"))
    [student] = graded.records["Noa Lind"]["students"]
    assert (student["keys"], student["sections"]) == ({"moodle_id": "13"}, ["Lab 2"])


def test_an_upload_under_another_name_reaches_the_roster_by_its_id_in_the_gradebook(term):
    book = 'Student,ID,SIS Login ID,Section\n"Lind, Noa",71,nl,A\n"Roth, Eli",72,er,B\n"Abel, Kim",73,ka,B\n'
    graded = term("lindnono_71_900_a.cpp", roster=TEAMS, gradebook=book)
    assert graded.members == {"lindnono": ["Noa Lind", "Eli Roth"]}
    assert [absent.id for absent in graded.missing] == ["Kim Abel", "Rua Holt", "Sol Marr"]
