import pytest

from hoarding.grader.landings.functions import Review, review

ROLL = "int RollDice(int p) { return p; }\n"
TURN = "void Turn(int p, int c[], int j[]) { while (RollDice(p)) {} }\n"
MAIN = "int main() { for (;;) { Turn(0, c, j); } }\n"


@pytest.mark.parametrize(
    "sources",
    [
        [ROLL + TURN + MAIN],
        [MAIN, TURN, ROLL],
        [ROLL + TURN + "struct G { void operator()() { Turn(0, c, j); } }; int main() { G{}(); }"],
        [ROLL + TURN + "struct G { G() { Turn(0, c, j); } } game; int main() { game.print(); }"],
        [ROLL + TURN + MAIN.replace("main", "_tmain")],
        ["RollDice(p) int p; { return p; } void Turn(p, c, j) int p; int c[40], *j; { RollDice(p); }" + MAIN],
        [(ROLL + TURN + MAIN).replace("\n", "\r\n")],
        [ROLL + "void Turn(int p, array<int, 40> &c, map<int, pair<int, int>> &j)\n{ RollDice(p); }" + MAIN],
        [ROLL + "void Game::Turn(int p, V &c, V &j) const noexcept { this->RollDice(p); }" + MAIN],
        [ROLL + TURN + "struct G { G() : a{1}, b(2) { Turn(0, c, j); } }; int main() { G g; }"],
        [ROLL + "int main() { auto Turn = [&](int p, V &c, V &j) { RollDice(p); }; Turn(0, c, j); }"],
        ["auto RollDice(int p) -> bool { return p; }" + TURN + MAIN],
        [ROLL + "void go() { RollDice(1); } void Turn(int p, V c, V j) { go(); }" + MAIN],
        [ROLL + TURN + "#define PLAY(p) \\\n Turn(p, c, j)\nint main() { PLAY(0); }"],
        ['char q = \'"\'; int n = 1\'000; auto s = "/*"; auto r = R"x(")x";' + ROLL + TURN + MAIN],
        ["#if 0\n#ifdef X\n#endif\n#else\n" + ROLL + "#endif\n" + TURN + MAIN],
        [ROLL + TURN + "int main() {\n#ifdef A\nif (a) {\n#else\nif (b) {\n#endif\nTurn(0, c, j); } }"],
        [ROLL + TURN + "int main() {\n#ifdef A\n#else\n#if B\nTurn(0, c, j);\n#else\nf();\n#endif\n#endif\n}"],
        [ROLL + TURN + "struct G { ~G() { Turn(0, c, j); } }; int main() { G g; }"],
        [ROLL + TURN + "struct G { operator int() { Turn(0, c, j); } }; int main() { return G(); }"],
        ["#define EVER for (;;)\n" + ROLL + "void Turn(int p, V c, V j) { EVER { if (!RollDice(p)) break; } }" + MAIN],
        [ROLL + TURN + "#define FOR(i) for (int i = 0; i < 4; i++)\nmain() { FOR(p) Turn(p, c, j); }"],
        ["RollDice(p) int p; { return p; } Turn(p, c, j) int *c, *j; { int new, delete; new = RollDice(p); }" + MAIN],
    ],
)
def test_the_functions_are_found_however_they_are_written(sources):
    assert review(sources) == Review("", "", [])


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (ROLL + f"/* {TURN} */ int main() {{ RollDice(0); }}", "There is no function Turn"),
        (ROLL + f"#if 0\n{TURN}#endif\nint main() {{ RollDice(0); }}", "There is no function Turn"),
        (ROLL + "void Turn(int, int, int); int main() { RollDice(0); }", "There is no function Turn"),
        (ROLL + "void Turn(int p, array<int, 4> c) { RollDice(p); }" + MAIN, "Turn does not have three parameters"),
        (ROLL + TURN + 'int main() { puts("Turn(1, 2, 3)"); // Turn(0, c, j);\n }', "Turn is never used"),
        (ROLL + TURN + "void dead() { Turn(0, c, j); } int main() { void Turn(int, V, V); }", "Turn is never used"),
        ("void RollDice(int p) { return; }" + TURN + MAIN, "RollDice does not return a value"),
        ("void RollDice(p) int p; { return; }" + TURN + MAIN, "RollDice does not return a value"),
        ("int RollDice(int p) { p++; }" + TURN + MAIN, "RollDice does not return a value"),
        (ROLL + "void Turn(int p, V c, V j) { /* RollDice(p); */ }" + MAIN, "Turn does not call RollDice"),
        ("// " + ROLL + TURN + MAIN, "There is no function RollDice"),
    ],
)
def test_one_mistake_in_the_functions_is_one_problem(source, problem):
    found = review([source])
    assert found.turn + found.roll_dice == problem


def test_another_case_is_only_a_spelling():
    source = (ROLL + TURN + MAIN).replace("RollDice", "roll_dice")
    assert review([source]) == Review("", "", [("roll_dice", "RollDice")])
