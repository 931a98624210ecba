"""Repairs for what builds on a student's machine but not here. They are free, and touch only the working copy."""

import posixpath
import re
from dataclasses import replace

from hoarding.grader.build import habits
from hoarding.grader.build.builder import COMPILER_NAME
from hoarding.grader.build.draft import Draft
from hoarding.grader.build.messages import error_lines
from hoarding.grader.build.project import INCLUDE, Files, is_makefile, texts_of
from hoarding.grader.build.typography import plain_code
from hoarding.grader.sources import SOURCE_SUFFIXES, is_code

# The headers that libc++'s <iostream>, <string>, <vector> and the like bring along, and the names that call for each.
_BROUGHT_ALONG = {
    "algorithm": "sort stable_sort find find_if find_if_not count count_if max_element min_element minmax_element "
    "reverse remove remove_if transform for_each any_of all_of none_of unique shuffle random_shuffle rotate replace "
    "replace_if copy_if fill binary_search lower_bound upper_bound max min clamp is_sorted partition generate "
    "copy copy_n fill_n equal equal_range mismatch search adjacent_find find_first_of find_end minmax iter_swap merge "
    "nth_element partial_sort stable_partition next_permutation remove_copy remove_copy_if reverse_copy includes "
    "set_difference set_intersection set_union make_heap push_heap pop_heap",
    "array": "array",
    "bitset": "bitset",
    "cassert": "assert",
    "cctype": "isdigit isalpha isalnum isblank isprint isxdigit isspace ispunct isupper islower toupper tolower",
    "cerrno": "errno ERANGE",
    "chrono": "chrono",
    "climits": "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN CHAR_BIT CHAR_MAX SHRT_MAX",
    "cmath": "pow sqrt floor ceil round lround trunc fabs abs log log2 log10 exp exp2 fmod fmax fmin modf isnan "
    "isinf llround nearbyint rint remainder powf floorf ceilf roundf INFINITY NAN",
    "cstddef": "size_t ptrdiff_t NULL",
    "cstdint": "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t SIZE_MAX INT32_MAX UINT32_MAX",
    "cstdio": "printf fprintf sprintf snprintf scanf sscanf getchar puts FILE EOF",
    "cstdlib": "rand srand exit abort atoi atol atof strtol strtod malloc free abs EXIT_FAILURE EXIT_SUCCESS",
    "cstring": "strlen strcmp strncmp strcpy strncpy strcat strtok strchr strstr memset memcpy",
    "ctime": "time clock time_t",
    "functional": "function bind ref cref reference_wrapper greater",
    "iterator": "back_inserter istream_iterator ostream_iterator",
    "limits": "numeric_limits",
    "locale": "locale",
    "memory": "unique_ptr shared_ptr weak_ptr make_unique make_shared enable_shared_from_this",
    "numeric": "accumulate iota",
    "optional": "optional nullopt",
    "sstream": "stringstream istringstream ostringstream",
    "stdexcept": "runtime_error logic_error invalid_argument out_of_range",
    "string": "string to_string stoi getline",
    "tuple": "tuple tie make_tuple",
    "typeinfo": "typeid",
    "unordered_map": "unordered_map",
    "utility": "pair make_pair move swap exchange",
    "vector": "vector",
}
_OTHER_HEADERS = "iostream fstream iomanip map set list deque queue stack random unordered_set istream ostream"
_STANDARD_HEADERS = {
    *_BROUGHT_ALONG,
    *_OTHER_HEADERS.split(" "),
    *(f"{name}.h" for name in ("math", "stdio", "stdlib", "string", "time", "ctype", "limits", "assert")),
}
_UNDECLARED = re.compile(
    r"not declared|not a member|does not name a|not been declared|incomplete type|no matching function"
    r"|is not a template|must '#include|before '\w+'|is ambiguous"
)
_COMPILER_BY_PATH = re.compile(rf"(?<![\w./)}}-])/[\w./@+-]*/({COMPILER_NAME}|cc)(?![\w./+-])")


def prepare(files: Files) -> Draft:
    """Evens out how files were saved, and sends a compiler that is called by its path through the shim."""
    makefiles = {name: _COMPILER_BY_PATH.sub(r"\1", text) for name, text in texts_of(files, is_makefile).items()}
    # The compiler takes neither UTF-16, which is full of NULs, nor DOS's end-of-file mark. The rest keep their bytes.
    sources = texts_of(files, lambda name: is_code(name) and (b"\0" in files[name] or files[name].endswith(b"\x1a")))
    return Draft({**files, **{name: text.encode() for name, text in (makefiles | sources).items()}})


def repair(draft: Draft, log: str) -> Draft | None:
    """A draft that may get past the errors in the log, if there is one."""
    # The errors that such characters cause would mislead the other repairs.
    if (mended := _undo_typography(draft, log)) != draft:
        return mended
    if "No such file or directory" in log or "No rule to make target" in log:
        mended = _match_case_in_makefiles(_forward_includes(draft))
    for mend in (
        habits.stand_in_for_headers,
        habits.stand_in_for_functions,
        habits.wrap_void_main,
        _add_standard_headers,
        _allow_common_variables,
    ):
        mended = mend(mended, log)
    return None if mended == draft else mended


def _undo_typography(draft: Draft, log: str) -> Draft:
    """Once it has spoiled one file, all are mended."""
    changes = draft.rewritten(lambda text: text if text.isascii() else plain_code(text)) if "error" in log else {}
    if not any(f"{posixpath.basename(name)}:" in log for name in changes):
        return draft
    note = (
        "Characters from a mail or a word processor, such as non-breaking spaces and curly quotes, were replaced "
        f"with plain ones in {', '.join(changes)}."
    )
    return draft.changed(changes, note)


def _allow_common_variables(draft: Draft, log: str) -> Draft:
    is_c = any(name.endswith(".c") for name in draft.files)
    if not is_c or "-fcommon" in draft.options or not re.search(r"multiple definition of `(?!main')", log):
        return draft
    note = "Several C files define the same variable, which GCC allowed before version 10, so -fcommon was used."
    return replace(draft.changed({}, note), options=(*draft.options, "-fcommon"))


def _forward_includes(draft: Draft) -> Draft:
    """For each #include that differs from its file only in case or slashes, adds a header that forwards to it."""
    added, notes = {}, {}
    for name, text in texts_of(draft.files, is_code).items():
        for wanted in INCLUDE.findall(text):
            alias, target = _find_intended(draft.files, posixpath.dirname(name), wanted)
            if alias and alias not in draft.files and not alias.startswith(("../", "/")):
                added[alias] = f"#include {target}\n".encode("utf-8", "surrogateescape")
                notes[wanted] = f"{name} includes {wanted}, which is spelled {target} here. Linux tells the two apart."
    return draft.changed(added, *notes.values())


def _find_intended(files: Files, folder: str, wanted: str) -> tuple[str, str]:
    """Where the forwarding header goes, and what it includes. Both are empty where none is called for."""
    plain = wanted.replace("\\", "/").lower()
    beside = posixpath.normpath(posixpath.join(folder.lower(), plain))
    if any(f"/{name}".endswith(f"/{wanted}") for name in files):
        return "", ""
    for name in files:
        if name.lower() == beside:
            alias = posixpath.normpath(posixpath.join(folder, wanted))
            return alias, f'"{posixpath.relpath(name, posixpath.dirname(alias) or ".")}"'
    alias = posixpath.normpath(f".forwarded/{wanted}")  # on the include path
    for name in files:
        if f"/{name.lower()}".endswith(f"/{plain}"):
            return alias, f'"{posixpath.relpath(name, posixpath.dirname(alias) or ".")}"'
    return (alias, f"<{plain}>") if plain != wanted and plain in _STANDARD_HEADERS else ("", "")


def _match_case_in_makefiles(draft: Draft) -> Draft:
    names = [name for name in draft.files if is_code(name)]
    objects = [f"{posixpath.splitext(name)[0]}.o" for name in names if name.endswith(SOURCE_SUFFIXES)]
    real = {name.lower(): name for name in reversed([*names, *objects])}
    wrong = {}

    def correct(word: re.Match[str]) -> str:
        right = real.get(word[0].lower(), word[0])
        if right != word[0]:
            wrong[word[0]] = f"The makefile names {word[0]}, which is spelled {right}. Linux tells the two apart."
        return right

    files = {
        name: re.sub(r"[\w./+-]+", correct, text).encode() for name, text in texts_of(draft.files, is_makefile).items()
    }
    return draft.changed(files, *wrong.values())


def _add_standard_headers(draft: Draft, log: str) -> Draft:
    errors = [line.partition("error: ")[2] for line in error_lines(log) if _UNDECLARED.search(line)]
    quoted = " ".join(part for error in errors for part in re.findall(r"'([^'(]*)", error))
    # A member that a student's own class lacks, such as Board::find, is no standard name.
    names = set(re.findall(r"\w+", re.sub(r"\b(?!std::)\w+::\w+", "", quoted)))
    needed = [header for header, known in _BROUGHT_ALONG.items() if names.intersection(known.split())]
    new = [header for header in needed if header not in draft.headers]
    if not new or any(name.endswith(".c") for name in draft.files):
        return draft
    listing = ", ".join(f"<{header}>" for header in new)
    note = f"Added {listing}, which the code uses but does not include. On a Mac, other headers bring it along."
    return draft.changed({}, note).including(*new)
