"""Which of a traced program's blocks count as the student's own."""

from hoarding.grader.build.tracing import _frames
from hoarding.grader.program import RunResult

# addr2line can put a library's template in the file that instantiates it.
SYMBOLS = {
    "1": "Board::ownedBy(int)",
    "2": "Tile** std::__copy_move_backward<true>::__copy_move_b<Tile*>(Tile**, Tile**)",
    "3": "std::vector<int>::size() const",
    "4": "int largest<std::string>(std::string const&)",
}


def test_a_library_template_is_no_location_whatever_it_returns():
    output = "".join(f"{function}\nhouses.cpp:1\n" for function in SYMBOLS.values())
    frames = _frames(list(SYMBOLS), lambda run: RunResult(output.encode()), {"houses.cpp": "int main() {}"})
    assert list(frames) == ["1", "4"]
