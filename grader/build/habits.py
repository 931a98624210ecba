"""Stands in for what Visual Studio and Turbo C offer. The console's colours, cursor and pauses do nothing here."""

import posixpath
import re

from hoarding.grader.build.draft import Draft
from hoarding.grader.build.messages import error_lines
from hoarding.grader.build.project import INCLUDE, texts_of
from hoarding.grader.sources import is_code, sub_in_code, without_comments

_C = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
_TCHAR = "#define _tmain main\n#define _T(text) text\n#define _tprintf printf\ntypedef char TCHAR, _TCHAR;\n"
_PRECOMPILED = f"{_C}{_TCHAR}#ifdef __cplusplus\n#include <iostream>\n#endif\n"
_WINDOWS = """\
typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef short SHORT;
typedef int BOOL;
typedef struct { short X, Y; } COORD;
#define TRUE 1
#define FALSE 0
enum { STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, CP_UTF8 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
"""
_HEADERS = {
    **dict.fromkeys(("stdafx.h", "pch.h"), _PRECOMPILED),
    **dict.fromkeys(("targetver.h", "sdkddkver.h"), ""),
    **dict.fromkeys(("conio.h", "dos.h", "process.h", "io.h", "alloc.h", "mem.h"), _C),
    **{
        f"{name}.h": f"{_C}#include <iostream>\n#include <{name}>\nusing namespace std;\n"
        for name in ("iostream", "iomanip", "fstream")
    },
    "tchar.h": _TCHAR,
    "windows.h": _C + _WINDOWS,
}
_IDLE = (
    "clrscr clreol gotoxy textcolor textbackground delay Sleep SetConsoleTextAttribute SetConsoleCursorPosition "
    "SetConsoleTitle SetConsoleTitleA SetConsoleOutputCP SetConsoleCP"
)
_KEY = "() ({ int key_ = getchar(); key_ == '\\n' || key_ == EOF ? '\\r' : key_; })"
# What follows each name in its #define. A macro that drops its arguments needs none of their colours' names.
_MACROS = {
    **dict.fromkeys(_IDLE.split(), "(...) ((void)0)"),
    **dict.fromkeys(("getch", "_getch", "getche", "_getche"), _KEY),
    **dict.fromkeys(("kbhit", "_kbhit"), "() 1"),
    **dict.fromkeys(("printf_s", "cprintf", "_cprintf"), " printf"),
    **dict.fromkeys(("GetTickCount", "GetTickCount64"), "() ((unsigned long)time(0) * 1000)"),
    "GetStdHandle": "(which) ((void *)0)",
    "randomize": "() srand(time(0))",
    "random": "(bound) (rand() % (bound))",
    "scanf_s": " scanf",
    "fprintf_s": " fprintf",
    "fopen_s": "(file, name, mode) !(*(file) = fopen(name, mode))",
    "__int64": " long long",
}
_FORCED = "console-habits"
_COMPLAINT = re.compile(
    r"'(\w+)' (?:was not declared|does not name a type)"
    r"|(?:undefined reference to `|unknown type name '|too many arguments to function '(?:long int )?)(\w+)"
)
_PAUSE = re.compile(r"(?:(?<=[;{}])|(?<=\(void\)))(\s*)_?getche?\s*\(\s*\)(?=\s*;)")
_VOID_MAIN = re.compile(r"\bvoid(\s+)(?:_t)?main\b")
# As the C library does, this passes the arguments whether or not they are taken.
_CALL_VOID_MAIN = """
int main(int count, char **words) {
    void (*volatile start)(int, char **) = (void (*)(int, char **))void_main;
    start(count, words);
    return 0;
}
"""


def stand_in_for_headers(draft: Draft, log: str) -> Draft:
    """Once one is missed, all are supplied: the compiler stops at the first."""
    if not any(name.lower() in _HEADERS for name in re.findall(r"([\w.]+)(?:: No such file|' file not found)", log)):
        return draft
    present = {posixpath.basename(name).lower() for name in draft.files}
    wanted = {name for text in texts_of(draft.files, is_code).values() for name in INCLUDE.findall(text)}
    missing = sorted(name for name in wanted if name.lower() in _HEADERS.keys() - present)
    if not missing:
        return draft
    stand_ins = {f".forwarded/{name}": f"#pragma once\n{_HEADERS[name.lower()]}".encode() for name in missing}
    return draft.changed(stand_ins, f"Added a stand-in for {', '.join(missing)}, of Visual Studio or Turbo C.")


def stand_in_for_functions(draft: Draft, log: str) -> Draft:
    """Only for those that the compiler misses, and that the project does not declare anywhere itself."""
    missed = {first or second for first, second in _COMPLAINT.findall(log)} & _MACROS.keys()
    if not missed:
        return draft
    code = ";".join(map(without_comments, texts_of(draft.files, is_code).values()))
    names = sorted(name for name in missed if not _declares(code, name))
    if not names:
        return draft
    header = f"{_FORCED}-{len(draft.headers)}.h"
    macros = _C + "".join(f"#define {name}{_MACROS[name]}\n" for name in names)
    note = f"Added a stand-in for {', '.join(names)}, of Visual Studio or Turbo C."
    # A key that nobody looks at is a pause, and must not use up one of the game's answers.
    if any("getch" in name for name in names):
        draft = draft.changed(draft.rewritten(lambda text: sub_in_code(_PAUSE, "{}(void)0", text)))
    return draft.changed({f".forwarded/{header}": macros.encode()}, note).including(header)


def _declares(code: str, name: str) -> bool:
    return bool(re.search(rf"\b(?!return\b|else\b|do\b)\w+\s+(?:\w+::)?{name}\s*\(|define\s+{name}\b", code))


def wrap_void_main(draft: Draft, log: str) -> Draft:
    """Changing its type would not do: it may hold a bare `return`."""
    if not any("main' must return" in line for line in error_lines(log)):
        return draft

    def wrapped(text: str) -> str:
        renamed = sub_in_code(_VOID_MAIN, "void{}void_main", text)
        return text if renamed == text else renamed + _CALL_VOID_MAIN

    note = "main returns void, which standard C++ does not allow, so it was called from an int main."
    return draft.changed(changes, note) if (changes := draft.rewritten(wrapped)) else draft
