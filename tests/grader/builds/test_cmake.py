"""CMake projects without a makefile."""

import pytest

from hoarding.grader.build import build_project
from hoarding.grader.build.direct import selections
from hoarding.grader.intake import single
from hoarding.grader.program import Run

HEAD = "cmake_minimum_required(VERSION 9.9)\nproject(game VERSION 40.1)\n"
GAME = "add_executable(game main.cpp Board.cpp Board.h)\n"
STRAYS = {"OldBoard.cpp": "broken", "scratch.cpp": "int main() {}"}
MAIN = '#include <cstdio>\nint size();\nint main() { std::printf("%d", size()); }\n'


def cmake(text, **files):
    return {"Makefile": None, "CMakeLists.txt": HEAD + text} | STRAYS | files


def board(head, value):
    return {"Board.cpp": f"{head}\nint size() {{ return {value}; }}\n"}


BUILT = {
    "leaves out a broken source": cmake(GAME),
    "include folder": cmake("include_directories(include)\n" + GAME)
    | {"include/game/version.h": "#define N 40", "draft/game/version.h": "#define N 1"}
    | board('#include "game/version.h"', "N"),
    "a scratch file called main.cpp": cmake("add_executable(game play.cpp Board.cpp)")
    | {"play.cpp": MAIN, "main.cpp": "int main() {}"},
    "configured header": cmake("configure_file(v.h.in gen/v.h)\ninclude_directories(${CMAKE_BINARY_DIR}/gen)\n" + GAME)
    | {"v.h.in": "#define N @game_VERSION_MAJOR@\n#cmakedefine UNIX\n#cmakedefine WIN32"}
    | board("#include <v.h>\n#if !defined UNIX || defined WIN32\n#error\n#endif", "N"),
    "definitions and a standard": cmake(GAME + "set(CMAKE_CXX_STANDARD 20)\nadd_definitions(-DN=40 -Wall)")
    | board("static_assert(__cplusplus > 201703);", "N"),
    "C beside C++": cmake("add_executable(game main.cpp Board.cpp n.c)")
    | {"n.c": "int n(void) { int class = 40; return class; }"}
    | board('extern "C" int n();', "n()"),
    "a makefile that CMake wrote": cmake(GAME, Makefile="# CMAKE generated file: DO NOT EDIT!\nall:\n\t/opt/cmake\n"),
    "a broken makefile": cmake(GAME, Makefile="broken"),
}


def output(built):
    assert built.program, built.report
    return built.program.run([Run()])[0].stdout


@pytest.mark.slow_after_first
@pytest.mark.parametrize("case", BUILT)
def test_a_cmake_project_is_built_from_its_list_at_the_makefiles_cost(build, case):
    built = build(BUILT[case])
    assert (output(built), built.makefile_fault) == (b"40", True)
    assert "the sources that CMakeLists.txt lists were compiled" in built.report["notes"][0]


@pytest.mark.parametrize("text", ["add_executable(game main.cpp)", "add_executable(game main.cpp"])
def test_a_list_that_is_out_of_date_or_broken_gives_way_to_all_the_sources(build, text):
    built = build({"Makefile": None, "CMakeLists.txt": text})
    assert output(built) == b"40"
    assert built.report["notes"] == ["There is no makefile, so the sources were compiled directly."]


def test_a_listed_program_with_an_error_is_not_replaced_by_a_scratch_file(build):
    files = cmake("add_executable(game play.cpp Board.cpp)") | {"play.cpp": "int main() { oops; }"}
    report = build(files | {"OldBoard.cpp": None}).report
    assert (report["status"], report["errors"][:10]) == ("failed", "play.cpp:1")


WANTED = ["main.cpp", "src/Board.cpp"]
LISTS = [
    "set(S main.cpp # src/Old.cpp\n Gone.cpp)\nlist(APPEND S SRC/board.cpp)\nADD_EXECUTABLE(${PROJECT_NAME} ${S})",
    'set(S "main.cpp;src/Board.cpp")\nadd_executable(game "${S}")\n#[[ add_executable(hoarding scratch.cpp) ]]',
    "file(GLOB S CONFIGURE_DEPENDS m*.cpp ${CMAKE_SOURCE_DIR}/src/B*.cpp)\nadd_executable(game ${S})",
    'file(GLOB_RECURSE S *.cpp)\nlist(FILTER S EXCLUDE REGEX ".*Old\\\\.cpp$|/tests/")\nadd_executable(game ${S})',
    "aux_source_directory(src S)\nlist(REMOVE_ITEM S src/Old.cpp)\nadd_executable(game main.cpp ${S})",
    "add_subdirectory(src)\nadd_executable(game main.cpp)\ntarget_link_libraries(game PRIVATE game::core pthread)",
    "add_subdirectory(src)\nadd_executable(game main.cpp $<TARGET_OBJECTS:core>)",
    "add_subdirectory(src)\nadd_executable(game main.cpp ${FROM_BELOW})",
    "add_executable(game main.cpp)\nif(WIN32)\ntarget_sources(game PRIVATE src/Old.cpp)\n"
    "elseif(EXISTS ${CMAKE_SOURCE_DIR}/src)\ntarget_sources(game PRIVATE src/Board.cpp)\nendif()",
    'option(OLD "The old board" OFF)\nif(NOT OLD)\nset(B Board)\nendif()\nadd_executable(game main.cpp src/${B}.cpp)',
    "foreach(n main src/Board)\nlist(APPEND S ${n}.cpp)\nendforeach()\nadd_executable(game ${S})",
    "include(FetchContent)\nFetchContent_MakeAvailable(googletest)\nadd_executable(try scratch.cpp)\n"
    "add_executable(check tests/a.cpp src/Board.cpp src/Old.cpp)\nadd_executable(game main.cpp src/Board.cpp)",
    "add_executable(game\u00a0“main.cpp” src/Board.cpp)\r\n",
]


def listed(text):
    files = dict.fromkeys(["main.cpp", "scratch.cpp", "tests/a.cpp"], "int main() {}") | {
        "CMakeLists.txt": HEAD + text,
        "src/CMakeLists.txt": "add_library(core STATIC Board.cpp)\nadd_library(game::core ALIAS core)\n"
        "set(FROM_BELOW ${CMAKE_CURRENT_SOURCE_DIR}/Board.cpp PARENT_SCOPE)",
        "src/Board.cpp": "int size();",
        "src/Old.cpp": "broken",
    }
    chosen = selections({name: content.encode() for name, content in files.items()}, "hoarding.out")
    return next((selection for selection in chosen if selection.is_listed), None)


@pytest.mark.parametrize("text", LISTS)
def test_the_usual_ways_to_list_sources_are_read(text):
    assert listed(text).sources == WANTED


@pytest.mark.parametrize("text", ["add_subdirectory(.)\n", "set(A x)\n" + "set(A ${A}${A})\n" * 60])
def test_a_list_without_end_is_given_up(text):
    assert listed(text + GAME) is None


def test_a_list_reaches_nothing_outside_the_project():
    outside = (
        "include_directories(/etc .. $<BUILD_INTERFACE:${CMAKE_SOURCE_DIR}/src>)\n"
        "configure_file(main.cpp ../a.h)\nconfigure_file(main.cpp main.cpp/a.h)\n"
    )
    selection = listed(outside + GAME)
    assert (selection.folders, selection.configured) == (["src"], {})


def test_the_root_of_an_upload_is_the_folder_of_its_list(sandbox, tmp_path):
    files = {
        "CMakeLists.txt": "add_subdirectory(code)",
        "code/CMakeLists.txt": "add_executable(game main.cpp ../lib/Board.cpp)",
        "code/main.cpp": MAIN,
        "lib/Board.cpp": "int size() { return 40; }",
        "scratch/main.cpp": "int main() {}" + " " * 999,
        "build/Makefile": "# CMAKE generated file: DO NOT EDIT!\n",
    }
    for name, text in files.items():
        (tmp_path / "upload/My Game" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "upload/My Game" / name).write_text(text)
    unpacked = single(tmp_path / "upload").unpack(tmp_path / "unpacked")
    assert (unpacked.root.name, unpacked.notes) == ("My Game", [])
    with build_project(unpacked.root, "hoarding.out", sandbox, cache_key=None) as built:
        assert output(built) == b"40"
