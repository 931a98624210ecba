import subprocess
from dataclasses import replace

import pytest

from hoarding.errors import InputError
from hoarding.grader.source_rules import FORBIDDABLE, SourceRules, read_source_rules
from hoarding.grader.source_rules.review import given_in, review_source
from hoarding.scenarios.yamlfile import parse_yaml

FORBID = SourceRules(forbid=FORBIDDABLE, type_checks=0)
LIBRARY = "".join(
    f"#include <{name}>\n" for name in ("array", "cstring", "fstream", "iostream", "memory", "typeinfo", "vector")
)
MAIN = "int main() {}\n"

INNOCENT = [
    "// new int; delete p; using namespace std;\n/* int g; int a[3]; */",
    'const std::string s = "new int[3]; delete p;", r = R"x(\nusing namespace std;\n#if 0\n)x";',
    "// a comment that goes on \\\nint g = *new int;",
    "struct A { A(const A&) = delete; void* operator new(size_t) = delete; void operator delete(void*) = delete; };",
    "int renew(int newRent, int deleted) { return newRent + deleted; }",
    "using std::cout; using namespace std::literals; namespace stdx {} using namespace stdx;",
    "const int A = 1; constexpr int B = 2; static const std::string C; int const D = 4; enum E { F };",
    "typedef const int Fixed; Fixed G = 1; using Name = const std::string; Name H;\n#define K const int\nK L = 1;",
    "struct A { static int n; static std::vector<int> v; int m = 0; }; int A::n = 0; std::vector<int> A::v;",
    "namespace N { struct A { static int n; }; int A::n; } template <class T> struct B { static T n; };"
    "template <class T> T B<T>::n = 0;",
    "int f(); std::vector<int> g(int, std::string); int* h(int); struct S; class T {}; typedef int U; using V = T;",
    "struct Board {}; Board make(Board); int f() { static int calls; int local = 0; return calls + local; }",
    "auto twice = [](int n) { return 2 * n; }; std::ostream& out = std::cout; extern char** environ;",
    "void f(std::vector<std::string> v, int i) { std::string s(v[0]); std::string t(v[i]); s[0] = t[1]; }",
    "int f(int a, std::vector<int> b) { int c(a * b[0]); if (a & b[1]) c++; return c; }",
    "struct A { int operator[](int) { return 0; } std::array<int, 3> a; }; [[nodiscard]] auto f() -> int;",
    "void f(std::pair<int, int> p) { auto [a, b] = p; auto& [c, d] = p; }",
    "void run(int argc, char* argv[]) { std::ifstream in(argv[1]); const char* name = argv[2]; in.open(name); }",
    'void run(char** argv) { if (!strcmp(argv[1], "-h")) {} } void load(char* argv) { std::ifstream in(argv); }',
    'struct E : std::exception { const char* what() const noexcept override { return "e"; } };',
    'void f() { try { throw "e"; } catch (const char* message) { std::cout << message; } }',
    "void read(char* answer) { std::cin >> *answer; } void g() { char c; char* p = &c; read(p); }",
    "struct A { virtual ~A(); }; void f(A& a) { std::cout << typeid(a).name() << static_cast<int>(1.5); }",
    "#if 0\nint g;\n#endif\n#ifdef DEBUG\nint calls; using namespace std;\n#endif",
    "#define DECLARE(n) int n()\nDECLARE(f);\n#define LOOP(i) for (int i : {1, 2})\nvoid g() { LOOP(i) { int a; } }",
    "#define BEGIN {\n#define END }\nvoid f() BEGIN int local; END",
    "#define OPEN(name) void name() {\nOPEN(f) int local = 1; int other; }",
    "void f(int a) {\n#ifdef A\nif (a) {\n#else\nif (!a) {\n#endif\n} int local; }",
]

GUILTY = [
    ("void f() { std::unique_ptr<int> p(new int); }", ["new"]),
    ("void f(int* p) { delete[] p; }", ["delete"]),
    ("void f() { using namespace ::std; }", ["using-namespace-std"]),
    ("int g;", ["globals"]),
    ("namespace { static std::vector<int> g{1}; }", ["globals"]),
    ("namespace N { extern int g; } int N::g = 1;", ["globals"]),
    ("int f(), (*g)();", ["globals"]),
    ("const int N = 3; std::vector<int> g(N);", ["globals"]),
    ("std::vector<const int*> g;", ["globals"]),
    ("struct { int a; } g;", ["globals"]),
    ("int g[3];", ["globals", "arrays"]),
    ("struct A { std::string names[4]; };", ["arrays"]),
    ("void f(int counts[]) {}", ["arrays"]),
    ("void f() { char marks[3] = {}; marks[0] = 'x'; }", ["arrays"]),
    ("int* f() { return new int[3]; }", ["new", "arrays"]),
    ('void f() { char name[] = "Go"; }', ["c-strings"]),
    ("void f() { char line[80]; std::cin.getline(line, 80); }", ["c-strings"]),
    ('const char* NAME = "Go";', ["c-strings"]),
    ("void say(const char* text) { std::cout << text; }", ["c-strings"]),
    ("int f(std::string s) { return std::strlen(s.c_str()); }", ["c-strings"]),
    ("struct A { virtual ~A(); }; struct B : A {}; bool f(A* a) { return dynamic_cast<B*>(a); }", ["type-checks"]),
    ("struct A { virtual ~A(); }; bool f(A& a) { return typeid(a) == typeid(A); }", ["type-checks"]),
    ("#ifndef A_H\n#define A_H\n#if 0\n#else\n#if 1\nint g;\n#endif\n#endif\n#endif", ["globals"]),
]


def findings(rules, files):
    project = {name: text if isinstance(text, bytes) else text.encode() for name, text in files.items()}
    return {each["id"].removeprefix("source/"): each for each in review_source(project, "hoarding.out", rules)}


def places(finding):
    return [(place["file"], place["line"]) for place in finding["locations"]]


@pytest.mark.parametrize("code", INNOCENT)
def test_what_only_looks_forbidden_is_not_held_against_anyone(code):
    assert findings(FORBID, {"main.cpp": f"{LIBRARY}{code}\nint main(int argc, char* argv[]) {{}}\n"}) == {}


@pytest.mark.parametrize(("code", "rules"), GUILTY)
def test_each_forbidden_thing_breaks_its_own_rule(code, rules):
    assert list(findings(FORBID, {"main.cpp": f"{LIBRARY}{code}\n{MAIN}"})) == rules


@pytest.mark.slow
def test_all_of_those_are_real_programs(tmp_path):
    (tmp_path / "library.h").write_text(LIBRARY)
    compiler = ["g++", "-std=c++17", "-w"]
    subprocess.run([*compiler, "library.h"], cwd=tmp_path, check=True)
    for number, code in enumerate([*INNOCENT, *(code for code, _ in GUILTY)]):
        (tmp_path / f"{number}.cpp").write_text(f'#include "library.h"\n{code}\n')
    command = [*compiler, "-fsyntax-only", *tmp_path.glob("*.cpp")]
    assert subprocess.run(command, capture_output=True, text=True).stderr == ""


@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16"), ("\r", "cp1252")])
def test_a_broken_rule_is_one_finding_with_every_file_and_line(line_end, encoding):
    files = {
        "main.cpp": '#include "Board.h"\n/* Zoë\n */\n#define A \\\n 1\nint main() {\n  Board().at(new int);\n}\n',
        "Board.h": "struct Board { void at(int*); };\n",
        "Board.cpp": '#include "Board.h"\nvoid Board::at(int*) {\n\tint* a = new int;\n}\n',
    }
    saved = {name: text.replace("\n", line_end).encode(encoding) for name, text in files.items()}
    [finding] = findings(FORBID, saved).values()
    assert finding["locations"] == [
        {"file": "Board.cpp", "line": 3, "function": "Board::at"},
        {"file": "main.cpp", "line": 7, "function": "main"},
    ]
    assert "    Board.cpp:3: int* a = new int;\n" in finding["detail"]


BOARD = '#include "Board.h"\nint Board::size() { return 1; }\n'
PROJECT = {
    "main.cpp": '#include "Board.h"\n#ifdef TEST\n#include "checks.h"\n#endif\nint main() { return Board().size(); }',
    "Board.h": "struct Board { int size(); };\n",
    "Board.cpp": BOARD,
}
BAD = "using namespace std;\n"


@pytest.mark.parametrize(
    "others",
    [
        {"unused.h": BAD},
        {"checks.h": BAD},
        {"scratch.cpp": BAD + MAIN},
        {"notes.cpp": BAD + "void idea() {}"},
        {"Old.cpp": BAD + BOARD},
        {"old/Board.cpp": BAD + BOARD, "old/Board.h": BAD},
        {"Board (1).cpp": BAD + BOARD},
        {"cmake-build-debug/CMakeFiles/CompilerIdCXX/CMakeCXXCompilerId.cpp": BAD + "int size() {}" + MAIN},
        {"Board.cpp": BAD + BOARD, "Board2.cpp": BOARD, "Makefile": "all: main.o Board2.o # not Board.o\n"},
        {"Board.cpp": BAD + BOARD, "B.cpp": BOARD, "CMakeLists.txt": "add_executable(game main.cpp B.cpp)"},
        {"Board.cpp": '#include "json.hpp"\n' + BOARD, "json.hpp": BAD + "// a library\n" * 30_000},
    ],
    ids=lambda others: list(others)[-1][:30],
)
def test_code_that_is_no_part_of_the_program_breaks_no_rule(others):
    assert findings(FORBID, PROJECT | others) == {}


def test_all_that_the_program_needs_is_read_wherever_it_lies():
    files = {
        "src/main.cpp": '#include "game\\board.H"\nint main() { return Board().size(); }',
        "include/game/Board.h": BAD + "struct Board { int size(); }; int helper(); extern int count;",
        "src/parts.cpp": BAD + "int Board::size() { return helper(); }",
        "src/util/more.cc": BAD + "int helper() { return count; }",
        "src/data.cpp": BAD + "int count = 1;",
    }
    found = findings(FORBID, files)["using-namespace-std"]
    assert {file for file, _ in places(found)} == files.keys() - {"src/main.cpp"}


def test_a_misread_passage_hides_itself_and_no_more():
    files = {"a.h": "#define BEGIN {\n#define END }\n#define LOOP(i) for (int i : {1})"}
    unclear = '#include "a.h"\n' + MAIN + "void f() BEGIN int a; int b; int c; END"
    assert findings(FORBID, files | {"main.cpp": unclear}) == {}
    clear = '#include "a.h"\nint main() { LOOP(i) f(i); }\nvoid g() {}\nint global;'
    assert places(findings(FORBID, files | {"main.cpp": clear})["globals"]) == [("main.cpp", 4)]


def test_code_that_nests_without_end_is_read_as_far_as_people_nest():
    code = "int main() {\n" + "{ new int;\n" * 5000 + "}" * 5001
    assert 100 < findings(FORBID, {"main.cpp": code})["new"]["occurrences"] < 500


def test_c_may_use_the_words_of_cpp_as_names():
    code = "void delete(int n) {}\nint main() { int new = 1; new = new + 1; delete(new); }"
    assert findings(FORBID, {"main.c": code}) == {}


def test_what_the_starter_code_does_is_not_the_students_doing():
    starter = {"Dice.cpp": b"int seed;\nint* roll() { return new int(seed); }"}
    rules = replace(FORBID, given=given_in(starter, FORBID))
    moved = "int   seed;\nint* roll() {\n  return new int( seed );\n}\n"
    assert findings(rules, {"main.cpp": moved + MAIN}) == {}
    assert places(findings(rules, {"main.cpp": moved + "int mine;\n" + MAIN})["globals"]) == [("main.cpp", 5)]


def test_type_checks_are_counted_up_to_the_limit():
    code = "void f() { typeid(a) == typeid(B);\nstd::dynamic_pointer_cast<B>(p);\ndynamic_cast<B&>(a); }" + MAIN
    assert findings(SourceRules(type_checks=3), {"main.cpp": code}) == {}
    found = findings(SourceRules(type_checks=2), {"main.cpp": code})["type-checks"]
    assert found["detail"].startswith("It has 3, and the most allowed is 2.")


REQUIRE = SourceRules(classes=("Gamestate", "Board"), namespace="Monopoly", pure_virtual=True)
GAME, SPACE = "class GameState {};", "struct Space { virtual void land() const = 0; };"


@pytest.mark.parametrize(
    ("header", "broken"),
    [
        (f"namespace monopoly {{ {GAME} struct Board {{}}; }} {SPACE}", []),
        (f"namespace Monopoly::In {{ {GAME} }} namespace Monopoly {{ class Board; }} class Monopoly::Board {{}};"
         "struct S { virtual ~S() = 0; };", []),
        (f"namespace Monopoly {{ {GAME} template <class T> class Grid {{}}; using Board = Grid<int>; {SPACE} }}", []),
        (f"#define OPEN namespace Monopoly {{\nOPEN {GAME} class API Board {{}}; {SPACE} }}", []),
        (f"namespace Monopoly {{ {GAME} class Board; /* class Board {{}}; */ {SPACE} }}", ["classes"]),
        (f"namespace Monopoly {{ {GAME} {SPACE} }}\nclass Board {{}};", ["namespace"]),
        (f"namespace Other {{ {GAME} class Board {{}}; {SPACE} }}", ["namespace"]),
        (f"namespace Monopoly {{ {GAME} class Board {{ virtual void f(int n = 0); int n = 0; void (*g)() = 0; }}; }}",
         ["pure-virtual"]),
    ],
)  # fmt: skip
def test_what_is_required_may_be_written_in_any_way_but_must_be_there(header, broken):
    unused = f"namespace Monopoly {{ class Board {{}}; {SPACE} }}"
    assert list(findings(REQUIRE, {"main.cpp": '#include "a.h"\n' + MAIN, "a.h": header, "b.h": unused})) == broken


def test_without_required_classes_the_namespace_is_for_those_in_headers():
    files = {
        "main.cpp": '#include "a.h"\nstruct Helper {};\n' + MAIN,
        "a.h": "namespace Monopoly { class A {}; }\nclass B { class C {}; };\ntemplate <> struct std::hash<B> {};",
    }
    assert places(findings(SourceRules(namespace="Monopoly"), files)["namespace"]) == [("a.h", 2)]


def test_rules_are_read_as_people_type_them():
    text = "Forbid: [C strings, using namespace std, NEW]\nclasses: Board\npure-virtual: yes\ntype checks: 0"
    assert read_source_rules(parse_yaml(text, "policy.yaml"))[0] == SourceRules(
        ("Board",), "", ("new", "using-namespace-std", "c-strings"), pure_virtual=True, type_checks=0
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("forbid: [global]", "Did you mean globals"),
        ("classes: Board, Player", "not the name of a class"),
        ("classes: [Monopoly::Board]", "Give its namespace as"),
        ("namespace: my game", "not the name of a namespace"),
        ("type_checks: few", "not a whole number"),
        ("cost: 2", "states no rule"),
    ],
)
def test_a_bad_rule_is_refused_with_its_remedy(text, message):
    with pytest.raises(InputError, match=message):
        read_source_rules(parse_yaml(text, "policy.yaml"))
