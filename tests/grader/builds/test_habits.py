"""The habits of other compilers, and what a word processor does to code."""

import pytest

from hoarding.grader.build.typography import plain_code
from hoarding.grader.program import Run

ALONE = dict.fromkeys(["main.cpp", "Board.cpp", "Board.h", "Makefile"])
PRINT = 'int main() { printf("40"); }\n'
STDIO = "#include <stdio.h>\n"
REPAIRED = {
    "stdafx.h": {"a.cpp": '#include "stdafx.h"\nint _tmain(int, _TCHAR *argv[]) { printf_s("40"); return 0; }'},
    "pch.h": {"a.cpp": '#include "pch.h"\n' + PRINT, "Makefile": "a:\n\tg++ -Wall -Werror a.cpp -o a"},
    "SDKDDKVer.h, tchar.h": {
        "a.cpp": '#include "StdAfx.h"\n' + PRINT,
        "stdafx.h": '#include "targetver.h"\n#include <stdio.h>\n#include <tchar.h>',
        "targetver.h": "#include <SDKDDKVer.h>",
    },
    "_getch": {
        "a.cpp": "#include <conio.h>\nint main() { _getch(); /* wait */\n_getch(); putchar(_getch()); putchar(48); }"
    },
    "Windows.h": {
        "a.cpp": "#include <Windows.h>\n#include <conio.h>\nint delay = 40;\n"
        "void gotoxy(short x) { COORD c = {x, x}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c); }\n"
        'int main() { gotoxy(1); Sleep(9000); printf("%d", delay); }'
    },
    "clrscr, getch": {"a.c": '#include <conio.h>\nmain() { clrscr(); printf("40"); getch(); return 0; }'},
    "random, randomize": {
        "A.CPP": "#include <iostream.h>\n#include <conio.h>\n"
        "void main() { randomize(); textcolor(RED); cout << 40 + 0 * random(6); }"
    },
    "main returns void": {
        "a.cpp": STDIO + '// void main\nvoid main(int n, const char *v[]) { printf("%d", 39 + n); if (*v) return; }'
    },
    "in a.cpp, b.h": {
        "a.cpp": "#include “b.h”\nint\u00a0main() { printf(“%d”, N); }",
        "b.h": STDIO + "int N = 41 – 1;",
    },
    "non-breaking": {
        "a.c": (STDIO + 'int main() {\n\xa0 return !printf("%d", (int)sizeof "é" * 20); }').encode("cp1252")
    },
    "word processor": {"a.cpp": (STDIO + "\u200b" + PRINT).encode("utf-16")},
    "-fcommon": {
        "a.c": STDIO + 'int n; void set(void); int main() { set(); printf("%d", n); }',
        "b.c": "int n; void set(void) { n = 40; }",
        "Makefile": "a: a.o b.o\n\tgcc a.o b.o -o a",
    },
}


@pytest.mark.slow_after_first
@pytest.mark.parametrize("note", REPAIRED)
def test_a_habit_is_repaired_with_a_note_and_for_free(build, note):
    files = REPAIRED[note]
    built = build(ALONE | files, executable="a" if "Makefile" in files else None)
    assert (built.report["status"], built.makefile_fault) == ("repaired", False), built.report
    assert note in " ".join(built.report["notes"])
    [result] = built.program.run([Run(stdin=b"4xy")])
    assert (result.stdout, result.ending, result.exit_code) == (b"40", "exited", 0)


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"a.cpp": "int main() { randomize(); }\nvoid randomize() {}"}, "'randomize' was not declared"),
        ({"a.c": "int n = 1; int main() {}", "b.c": "int n = 2;"}, "multiple definition of `n'"),
        ({"a.cpp": "int main() {\n\u00a0oops; }"}, "'oops' was not declared"),
    ],
)
def test_a_real_error_stays_one(build, files, error):
    assert error in build(ALONE | files, executable=None).report["errors"]


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("\u00a0\u2003int\u200b a\u00ad；", "  int a;"),
        ("f(“Al’s\u00a0turn – go”, “ “, „x“);", 'f("Al’s\u00a0turn – go", " ", "x");'),
        ('f(“a", 1);\nf("b”);', 'f("a", 1);\nf("b");'),
        ("f(“say \\“hi\\” // now”);", 'f("say \\"hi\\" // now");'),
        ("f(‘y’, ‘\\n’, ‘ ‘, ‘\"’, '\\’');", "f('y', '\\n', ' ', '\"', '\\’');"),
        ("a = b – 1; c = –1; i–; for (;; –i) n— > a — b;", "a = b - 1; c = -1; i--; for (;; --i) n-- > a - b;"),
    ],
)
def test_typography_is_undone_in_code(written, plain):
    assert plain_code(written) == plain


def test_literals_comments_and_names_keep_their_characters():
    code = 'int café = 1\'000; f("“a”\u00a0–", R"x(\n“\u00a0")x", \'"\'); // “b”\n/* ‘c’\u00a0*/'
    assert plain_code(code) == code
