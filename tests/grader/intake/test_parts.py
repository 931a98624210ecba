"""A project that Canvas renamed, or that came in parts, is the project that the student wrote."""

import pytest

from hoarding.grader.intake import Refused

MAIN = '#include "Deck.h"\nint main() {}\n'
PROJECT = {"Makefile": "game: *.cpp\n\tg++ *.cpp\n", "main.cpp": MAIN, "Deck.h": "// h", "Deck.cpp": "// cpp"}
UUID = "0a1b2c3d-0000-4000-8000-012345678901"


def only(*names, under=""):
    return {under + name: PROJECT[name] for name in names}


@pytest.fixture
def canvas(kit):
    def upload(files):
        """A dictionary among the files is a zip."""
        packed = {name: kit.zip(each) if isinstance(each, dict) else each for name, each in files.items()}
        return kit.collect({f"holtrua_73_{800 + n}_{name}": packed[name] for n, name in enumerate(packed)}).uploads[0]

    return upload


@pytest.mark.parametrize("suffix", ["-1-1", "-2-1-3", f"-1-{UUID}", f"-{UUID}-1"])
def test_stacked_suffixes_come_off(kit, canvas, suffix):
    files = {name.replace(".", f"{suffix}.") if "." in name else name + suffix: PROJECT[name] for name in PROJECT}
    assert kit.read(canvas(files)) == PROJECT


@pytest.mark.parametrize(
    ("recipe", "named", "text"),
    [
        ("Makefile", "Makefile-1-1", "game: step-1.o step-2.o"),
        ("CMakeLists.txt", "CMakeLists-1-1.txt", "add_executable(game step-1.cpp step-2.cpp)"),
    ],
)
def test_suffixes_come_off_only_as_far_as_the_students_own_name(kit, canvas, recipe, named, text):
    files = {named: text, "step-1-1.cpp": f'"level-1.txt" {kit.MAIN}', "step-2-1-1.cpp": "", "level-1-2.txt": ""}
    assert set(kit.read(canvas(files))) == {recipe, "step-1.cpp", "step-2.cpp", "level-1.txt"}


@pytest.mark.parametrize("name", ["game-1-1.tar.gz", "game.tar-1-1.gz"])
def test_an_archive_with_stacked_suffixes_replaces_the_first(kit, canvas, name):
    assert kit.read(canvas({"game.tar.gz": kit.tar(kit.project()), name: kit.tar(PROJECT)})) == PROJECT


SOURCE, REST = ("main.cpp", "Deck.cpp"), ("Makefile", "Deck.h")


@pytest.mark.parametrize(
    "files",
    [
        {"half-1.zip": only(*SOURCE), "half-2.zip": only(*REST)},
        {"half-1.zip": only(*REST), "half-2.zip": only(*SOURCE)},
        {"code.zip": only(*SOURCE), "other.zip": only(*REST)},
        {"half-1.zip": only(*SOURCE, under="game/"), "half-2.zip": only(*REST, under="game/")},
        {"half-1.zip": only(*SOURCE, under="half-1/"), "half-2.zip": only(*REST, under="half-2/")},
        {"half-1.zip": only("main.cpp", "Makefile", "Deck.h"), "half-2.zip": only("Deck.cpp", "Deck.h")},
        {"p-1.zip": only("Deck.cpp"), "p-2.zip": only("main.cpp"), "p-3.zip": only(*REST)},
        {"half-1.zip": only(*SOURCE), "half-2.zip": only("Deck.h"), **only("Makefile")},
        {"game.zip": only(*SOURCE, "Makefile", under="game/"), **only("Deck.h")},
        {"rest.zip": only(*REST, "Deck.cpp"), **only("main.cpp")},
        {"all.zip": only(*PROJECT), "notes.zip": {"notes.txt": ""}},
    ],
)
def test_the_parts_of_one_attempt_are_one_project(kit, canvas, files):
    assert kit.read(canvas(files)) == PROJECT


def test_parts_are_put_together_from_any_download(kit):
    parts = {"a.zip": kit.zip(only(*SOURCE)), "b.zip": kit.zip(only(*REST))}
    for target in (kit.folder(parts), kit.file("both.zip", kit.zip(parts))):
        assert kit.read(target) == PROJECT
        assert kit.unpack(target).notes == ["The project is in parts: 'a.zip' and 'b.zip' were put together."]


def test_a_folder_that_the_makefile_names_is_kept(kit, canvas):
    first, second = only(*SOURCE, under="src/"), only("Deck.h", under="include/")
    third = {"Makefile": "game:\n\tg++ -Iinclude src/*.cpp\n", "tests/main.cpp": kit.MAIN}
    assert kit.read(canvas({"p-1.zip": third, "p-2.zip": second, "p-3.zip": first})) == first | second | third


@pytest.mark.parametrize(
    "other", [{"DeckTest.cpp": '#include "Deck.h"'}, {"Deck.cpp": "// older"}, {"Makefile": "x:", "Scratch.cpp": ""}]
)
def test_nothing_is_added_to_a_whole_project(kit, canvas, other):
    assert kit.read(canvas({"game.zip": PROJECT, "more.zip": other})) == PROJECT


def test_parts_that_disagree_stay_apart_with_a_note(kit, canvas):
    upload = canvas({"a.zip": only(*SOURCE, "Makefile"), "b.zip": {"Deck.h": "", "Deck.cpp": "// other"}})
    assert kit.read(upload) == only(*SOURCE, "Makefile")
    assert "Both 'a.zip' and 'b.zip' hold 'Deck.cpp'" in kit.unpack(upload).notes[0]


def test_of_two_programs_under_one_name_nothing_of_the_earlier_is_left(kit, canvas):
    later = only("main.cpp", "Deck.h")
    upload = canvas({"game.zip": PROJECT, "game-1.zip": later})
    assert kit.read(upload) == later
    assert kit.unpack(upload).notes == ["'game.zip' was uploaded again, and the later copy was graded."]


def test_a_damaged_archive_refuses_only_where_it_is_the_later(kit, canvas):
    assert kit.read(canvas({"game.zip": "junk", "game-1.zip": PROJECT})) == PROJECT
    with pytest.raises(Refused, match="damaged"):
        kit.unpack(canvas({"game.zip": PROJECT, "game-1.zip": "junk"}))


def test_of_two_archives_that_were_unpacked_by_hand_the_later_counts(kit):
    files = kit.project("holtrua_73_800_game-2.zip/", kit.MAIN * 99) | only(
        *PROJECT, under="holtrua_73_801_game-1.zip/"
    )
    assert kit.read(kit.collect(files).uploads[0]) == PROJECT
