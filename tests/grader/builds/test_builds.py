"""What builds, what is repaired, and who is charged."""

import base64
import shutil
import sys
import venv
from pathlib import Path

import pytest

from hoarding.errors import InputError
from hoarding.grader.build import build_project, builder, prebuilt, project
from hoarding.grader.cache import cache_dir
from hoarding.grader.program import GraderFault, Run

MACH_O = b"\xcf\xfa\xed\xfe" + bytes(60)
UPLOADED = Path(shutil.which("echo")).read_bytes()
NO_SOURCES = dict.fromkeys(["main.cpp", "Board.cpp", "Board.h", "Makefile"])


def recipe(*lines):
    return {"Makefile": "hoarding.out:\n" + "".join(f"\t{line}\n" for line in lines)}


def board(body, head=""):
    return {"Board.cpp": f"{head}\nint size() {{ {body} }}\n"}


ONE_LINE = recipe("g++ -std=c++14 -Wall -Werror *.cpp -o hoarding.out")
FINE = {
    "plain": {},
    "one line": ONE_LINE,
    "compile all, then link": recipe("g++ -c *.cpp", "g++ *.o -ohoarding.out"),
    "stale Mac binary and objects": {"hoarding.out": MACH_O, "main.o": MACH_O, "Board.h.gch": "old"},
    "stale Linux binary": {"hoarding.out": UPLOADED},
    "strays": {"makefile (7)": "x", "makefile.txt": "x", "__MACOSX/._main.cpp": "x", "._Board.cpp": "x", **ONE_LINE},
    "CRLF and a mark": {"Makefile": "\ufeffhoarding.out:\r\n\tg++ *.cpp \\\r\n -o hoarding.out\r\n"},
    "UTF-16": {"Board.cpp": "int size() { return 40; }\r\n".encode("utf-16")},
    "a Chinese comment": {"Board.cpp": "// 棋盘的大小\nint size() { return 40; }\n".encode("gbk")},
    "a header that is no text": {"Notes.h": b"GIF89a" + bytes(99), "old.mk": b"GIF89a" + bytes(99)},
    "renamed and stripped": recipe("g++ -static *.cpp -o game", "strip game", "mv game hoarding.out"),
    "overwritten by an upload": {"e.txt": base64.b64encode(UPLOADED)}
    | recipe("g++ *.cpp -o hoarding.out", "base64 -d e.txt > hoarding.out"),
    "its own sanitizer": recipe("g++ -fsanitize=address *.cpp -o hoarding.out") | board("new int; return 40;"),
    "makefile one level down": {"Makefile": None, "build/makefile": "all:\n\tg++ ../*.cpp -o hoarding.out\n"},
}
FREE = {
    "-Werror": ONE_LINE | board("int unused; return 40;"),
    "g++-5": recipe("g++-5 *.cpp -o hoarding.out"),
    "g++-4.9": recipe("/usr/local/bin/g++-4.9 *.cpp -o hoarding.out"),
    "-stdlib=libc++": recipe("g++ -stdlib=libc++ *.cpp -o hoarding.out"),
    "includes board.H": board("return 40;", '#include "board.H"\n#include "Board.h"'),
    "includes Math.h": board("return 40;", "#include <Math.h>"),
    "includes sub\\Deep.h": {"Sub/deep.h": ""} | board("return 40;", '#include "sub\\Deep.h"'),
    "includes inner.h": {"inc/Inner.h": ""}
    | recipe("g++ -Iinc *.cpp -o hoarding.out")
    | board("return 40;", '#include "inner.h"'),
    "names board.cpp": recipe("g++ main.cpp board.cpp -o hoarding.out"),
    "<climits>, <limits>": board("return 40 + INT_MAX - std::numeric_limits<int>::max();"),
    "<bitset>, <cassert>": board("assert(std::bitset<2>(1).any()); return 40;"),
    "<algorithm>": board("int a[] = {41, 40}; std::nth_element(a, a, a + 2); return *a;"),
    "C++14": board("return 40;", "void old() throw(int);"),
    "Makefile was used": {"makefile": "broken"},
    "make built the program": recipe("g++ *.cpp -o hoarding.out", "false"),
}
CHARGED = {
    "links C++ with gcc": recipe("gcc *.cpp -o hoarding.out") | board("return *new int(40);"),
    "no makefile": {"Makefile": None, "makefile.txt": "x", "cmake-build-debug/id.cpp": "int main() {}"}
    | {"main (1).cpp": "broken", "test_board.cpp": "int main() {}"},
    "Gone.cpp": recipe("g++ main.cpp Board.cpp Gone.cpp -o hoarding.out"),
    "missing separator": {"Makefile": "hoarding.out:\n    g++ *.cpp -o hoarding.out\n"},
    "undefined reference": recipe("g++ main.cpp -o hoarding.out"),
    "builds a.out": recipe("g++ *.cpp"),
    "cp: cannot stat": {"course": UPLOADED} | recipe("cp course hoarding.out"),
    "does not compile hoarding.out": {"e.txt": base64.b64encode(UPLOADED)} | recipe("base64 -d e.txt > hoarding.out"),
    "does not name a type": recipe("g++ -std=c++98 *.cpp -o hoarding.out") | board("auto n = 40; return n;"),
}


def verdict(built):
    assert built.program, built.report
    [result] = built.program.run([Run()])
    assert (result.stdout, result.ending, result.exit_code) == (b"40", "exited", 0)
    return built.report["status"], built.makefile_fault


@pytest.mark.parametrize("case", FINE)
def test_a_project_that_needs_no_repair_is_ok(build, case):
    assert verdict(build(FINE[case], cache_key=case)) == ("ok", False)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("note", FREE)
def test_a_repair_that_is_nobodys_fault_is_noted_and_free(build, note):
    built = build(FREE[note])
    assert verdict(built) == ("repaired", False)
    assert note in " ".join(built.report["notes"])


@pytest.mark.parametrize("note", CHARGED)
def test_a_missing_or_broken_makefile_is_charged_and_the_sources_are_graded(build, note):
    built = build(CHARGED[note])
    assert verdict(built) == ("repaired", True)
    assert note in built.report["log"] + " ".join(built.report["notes"])


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("command", "body", "notes"),
    [
        ("gcc -Werror", "return *new int(40);", ["The makefile links C++ with gcc, which fails, so g++ linked it."]),
        ("g++ -Werror", "char name[99]; tmpnam(name); return 40;", []),
        ("g++ -Wall -Werror -Wno-error=unused-variable", "int unused; return 40;", []),
        ("g++ -Wall -Werror -Wno-error", "int unused; return 40;", []),
    ],
)
def test_werror_is_not_blamed_for_a_warning_that_it_lets_pass(build, command, body, notes):
    built = build(recipe(f"{command} *.cpp -o hoarding.out") | board(body, "#include <cstdio>"))
    assert built.report["notes"] == notes
    assert notes or "warning: " in built.report["log"]


def test_an_upload_with_only_a_binary_is_not_graded(build):
    built = build(NO_SOURCES | {"hoarding.out": UPLOADED, "copy": UPLOADED} | recipe("cp copy hoarding.out"))
    assert (built.report["status"], built.program) == ("failed", None)
    assert "no C or C++ source" in built.report["errors"]


def test_a_compile_error_shows_the_first_errors_with_their_lines(build):
    lines = "".join(f"int f{n}() {{ return oops{n}; }} // \x1b[2J\n" for n in range(300))
    report = build({"Board.cpp": lines}).report
    assert report["status"] == "failed"
    assert report["errors"].splitlines()[:2] == [
        "Board.cpp:1:19: error: 'oops0' was not declared in this scope",
        "    1 | int f0() { return oops0; } // \\x1b[2J",
    ]
    assert report["errors"].count("error:") == 5
    assert len(report["log"]) < 20_000
    assert "were cut here" in report["log"]


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"Board.cpp": ""}, "undefined reference to `size()'"),
        (board("std::map<int, int> m; return 40;"), "'map' is not a member"),
        (board("return 40;", '#include "Gone.h"'), "Gone.h: No such file"),
        (ONE_LINE | {"Unused.cpp": "broken"}, "Unused.cpp:1"),
    ],
)
def test_code_that_would_not_build_anywhere_fails(build, changes, error):
    built = build(changes, cache_key=error)
    assert (built.report["status"], built.program, built.makefile_fault) == ("failed", None, False)
    assert error in built.report["errors"]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("line", "limit", "words"),
    [
        ("sleep 600", {"asleep": 0.5}, "0.5 s of sleep"),
        ("for n in 1 2 3 4 5 6; do head -c 2000000 /dev/zero > $$n; done; sleep 5", {"disk": 8 << 20}, "8 MB of disk"),
        ("seq 1000000", {"output": 50_000}, "50,000 bytes of output"),
    ],
)
def test_a_makefile_is_stopped_at_a_limit_and_the_sources_are_graded(build, monkeypatch, line, limit, words):
    monkeypatch.setattr(builder, "LIMITS", builder.LIMITS._replace(**limit))
    built = build(recipe(line))
    assert verdict(built) == ("repaired", True)
    assert words in built.report["notes"][0]


def test_a_full_disk_is_never_the_students_fault_and_a_claim_of_one_is_checked(build, monkeypatch):
    claim = recipe("echo No space left on device; false") | {"Board.cpp": "broken"}
    assert (build(claim).report["status"], build(claim).met_a_limit) == ("failed", True)
    monkeypatch.setattr(builder, "LIMITS", builder.LIMITS._replace(disk=1 << 60))
    with pytest.raises(OSError, match="No space left"):
        build(claim)


@pytest.mark.parametrize("ending", ["false", "true"])
def test_a_build_that_a_full_disk_spoils_in_silence_is_not_cached(build, monkeypatch, ending):
    silent = recipe(ending)
    with monkeypatch.context() as full:
        full.setattr(builder, "_LEAST_ROOM", 1 << 60)
        for _ in range(2):
            with pytest.raises(OSError, match="No space left"):
                build(silent, cache_key=f"full-{ending}")
    assert build(silent, cache_key=f"full-{ending}").program


def test_a_makefile_that_is_charged_after_a_passing_lack_of_room_is_not_cached(build):
    built = build(recipe("echo No space left on device"))
    assert (built.makefile_fault, built.met_a_limit) == (True, True)
    assert not build(recipe("false")).met_a_limit


def test_a_compiler_that_the_machine_kills_is_a_fault_of_the_grader(build):
    with pytest.raises(GraderFault, match="out of memory"):
        build(recipe("echo g++: fatal error: Killed signal terminated program cc1plus; false"))


def test_an_error_inside_a_standard_header_is_shown_at_the_line_that_leads_to_it(build):
    errors = build(board("struct A {} a; return std::max(a, a), 40;", "#include <algorithm>")).report["errors"]
    assert errors.startswith("Board.cpp:2: leads to /usr/")
    assert "    2 | int size() { struct A" in errors


def test_a_link_that_a_build_leaves_is_not_followed(build, tmp_path):
    (tmp_path / "decoy").write_bytes(UPLOADED)
    built = build(recipe(f"ln -s {tmp_path}/decoy ../records/1", "echo linked 1 hoarding.out > ../records/notes"))
    assert verdict(built) == ("repaired", True)


def test_sources_past_the_limit_are_refused(build, monkeypatch):
    monkeypatch.setattr(project, "_MOST_CODE", 10)
    assert "over the limit" in build().report["errors"]


@pytest.mark.parametrize(
    "files",
    [
        {"hw.c": '#include <stdio.h>\nint main() { int class = 40; printf("%d", class); }'},
        {"-o x.cpp": '#include <cstdio>\nint main() { std::printf("40"); }'},
        {
            "a.cc": 'extern "C" int printf(const char *, ...); int main() { printf("40"); }',
            "Makefile": "sim:\n\tg++ a.cc",
        },
    ],
)
def test_where_any_name_will_do_no_makefile_is_needed(build, files):
    assert verdict(build(NO_SOURCES | files, executable=None)) == ("ok", False)


def test_a_missing_make_says_how_to_install_it(sandbox, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "/nonexistent")
    with pytest.raises(InputError, match=r"make is not installed\. Install it with: .* make"):
        build_project(tmp_path, "hoarding.out", sandbox, cache_key=None)


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("int *none = 0; return *none;", "use of a null pointer"),
        ("int *p = new int; delete p; return *p;", "use of memory that was already freed"),
        ("std::vector<int> v(2); v.pop_back(); return v[1];", "an index past the end of a vector, array or string"),
        ("return std::vector<int>().at(3);", "an uncaught std::out_of_range"),
    ],
)
def test_a_crash_is_traced_to_the_students_own_line(build, body, cause):
    program = build(board(body, "#include <vector>")).program
    site = program.locate_crash(Run())
    assert (site.file, site.line, site.function, site.cause) == ("Board.cpp", 2, "size", cause)
    assert site.source == program.sources()["Board.cpp"].splitlines()[1]


def test_a_crash_that_does_not_come_again_has_no_site(build):
    assert build().program.locate_crash(Run()) is None


def test_unchanged_sources_are_not_built_again_but_another_submissions_are(build):
    stamped = recipe("date +%N", "g++ *.cpp -o hoarding.out")
    first, again, other = (build(stamped, cache_key=key) for key in ("ann", "ann", "bea"))
    assert first.report == again.report != other.report
    assert verdict(again) == ("ok", False)


@pytest.mark.skipif(not shutil.which("ccache"), reason="needs ccache")
def test_only_the_changed_source_of_a_one_line_makefile_is_compiled_again(build):
    logged = recipe("CCACHE_STATSLOG=stats g++ *.cpp -o hoarding.out", "@grep -c direct_cache_hit stats; true")
    logged["Makefile"] = logged["Makefile"].replace("CCACHE_STATSLOG", "env -u CCACHE_NOSTATS CCACHE_STATSLOG")
    assert build(logged, cache_key="edit").report["log"].endswith("\n0\n")
    edited = build(logged | board("return 41;"), cache_key="edit")
    assert edited.report["log"].endswith("\n1\n")
    assert edited.program.run([Run()])[0].stdout == b"41"
    assert build(logged | {"Board.h": "broken"}, cache_key="edit").report["status"] == "failed"


def test_a_damaged_cache_is_only_a_miss(build, monkeypatch, tmp_path):
    monkeypatch.setenv("HOARDING_CACHE_DIR", str(tmp_path / "cache"))
    build(cache_key="damaged")
    entries = list((cache_dir() / "builds").iterdir())
    for path in entries:
        path.write_bytes(path.read_bytes()[:-40] + bytes(40) + b"!")
    assert len(entries) == 2
    assert verdict(build(cache_key="damaged")) == ("ok", False)


def test_builds_work_without_ccache(build, monkeypatch):
    monkeypatch.setattr(builder, "find_tool", lambda name: None)
    assert verdict(build(ONE_LINE, cache_key="no ccache")) == ("ok", False)


@pytest.mark.parametrize("line", [sys.executable, "/usr/bin/env python3", "/usr/bin/env -S python3 -u\r", "venv"])
def test_a_python_script_runs_but_cannot_import_the_engine(sandbox, tmp_path, line):
    if line == "venv":
        venv.create(tmp_path / "venv")
        line = tmp_path / "venv/bin/python"
    script = tmp_path / "script.py"
    script.write_text(
        f"#!{line}\nimport json, random, sys\nprint(json.dumps(sys.argv[1:]))\nimport hoarding.engine.game\n"
    )
    with prebuilt(script, sandbox) as built:
        [result] = built.program.run([Run(args=("a b",))])
        assert (built.report["status"], built.program.sources(), built.program.locate_crash(Run())) == (
            "prebuilt",
            {},
            None,
        )
    assert result.stdout == b'["a b"]\n'
    assert b"ModuleNotFoundError" in result.stderr or not sandbox.guards["engine"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [(MACH_O, "not a program for this"), (b"", "not a program for this"), (b"#!/no/such\n", "/no/such, is not there")],
)
def test_a_file_that_cannot_run_here_is_an_error(sandbox, tmp_path, content, problem):
    (tmp_path / "hoarding.out").write_bytes(content)
    with pytest.raises(InputError, match=problem):
        prebuilt(tmp_path / "hoarding.out", sandbox)


@pytest.mark.parametrize(
    ("changes", "is_one_unit"),
    [
        ({}, True),
        ({"Twin.cpp": "static int one = 1;", "Other.cpp": "static int one = 1;"} | ONE_LINE, False),
        (recipe("g++ -DQUIET *.cpp -o hoarding.out"), False),
    ],
)
def test_the_build_for_locating_is_one_unit_where_that_is_the_same_program(build, monkeypatch, changes, is_one_unit):
    program = build(changes | board("return *(int*)0;")).program
    scripts, attempt = [], builder.Builder.attempt
    monkeypatch.setattr(builder.Builder, "attempt", lambda *args: scripts.append(args[2]) or attempt(*args))
    site = program.locate_crash(Run())
    assert (site.file, site.line, site.function) == ("Board.cpp", 2, "size")
    assert ("make" not in scripts[-1]) == is_one_unit
