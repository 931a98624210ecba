import json

import pytest

from hoarding.errors import InputError
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.judge.playback import play_back
from hoarding.grader.judge.runs import Miscount
from hoarding.grader.judge.saved_game import Focus, SavedGame, read_game
from hoarding.grader.judge.simulated import SimulatedProgram


def findings_of(program, *only):
    return load_assignment("update1", Options(only=only)).examine(program)["findings"]


def game_of(finding):
    return read_game(finding["example"]["files"]["game.json"], "game.json", "handout")


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("mistakes", "topic"),
    [
        (["rent/adds"], "rent/three-houses"),
        (["doubles/not-implemented", "rent/adds"], "doubles"),
        (["auction/not-implemented", "upgrading/hotel-listed-at-house-cost"], "auction,upgrading"),
    ],
)
def test_each_example_plays_again_with_its_own_files_until_it_is_mended(student, mistakes, topic):
    def reword(text):
        return text.replace("The winners", "DEBUG leaving the loop\nThe winners")

    program = student(*mistakes, rewrite=reword)
    findings = findings_of(program, topic)
    assert {finding["kind"] for finding in findings} == {"rule", "wording"}
    for finding in findings:
        example, game = finding["example"], game_of(finding)
        playback = play_back(game, program, Options())
        assert Focus.of(playback.steps[-1]) == Focus.of(example["steps"][-1])
        for name, content in {**playback.run.files, "input.txt": playback.run.stdin}.items():
            assert content.decode() == example["files"][name]
        assert play_back(game, student(), Options()).difference == ""


class Twice(SimulatedProgram):
    """It reads one more answer after each `y`."""

    def _play(self, run):
        words = iter(run.stdin.split())
        kept = [word for word in words if word != b"y" or next(words, None) or True]
        return super()._play(type(run)(run.args, run.files, b"\n".join(kept), run.max_output))


@pytest.mark.slow
def test_input_that_was_fitted_to_a_mistake_is_used_only_while_the_mistake_is_there(student):
    (finding,) = findings_of(Twice(), "buying", "rent")
    game, files = game_of(finding), finding["example"]["files"]
    assert [type(one) for one in game.plan.miscounts] == [Miscount]
    assert "An extra answer is read" in play_back(game, Twice(), Options()).difference
    mended = play_back(game, student(), Options())
    assert (mended.difference, mended.run.stdin.decode()) == ("", files["by-the-rules/input.txt"])
    assert student().run([mended.run])[0].text == files["by-the-rules/expected.txt"]


def test_a_right_game_is_shown_whole_with_its_answers_in_place(student):
    (case,) = load_assignment("update1", Options(only=("buying/accepted",))).cases
    playback = play_back(SavedGame(case, case.plan), student(), Options())
    assert "".join(text for step in playback.steps for _, text in step["actual"]) == case.played.session()


@pytest.mark.parametrize("change", [{"format": 2}, {"script": [[], [[1, 0, [], 0, [["None", "", 0]]]], 0, []]}])
def test_a_damaged_game_is_an_error(student, change):
    (finding,) = findings_of(student("rent/adds"), "rent/three-houses")
    with pytest.raises(InputError, match="Download it again"):
        read_game(json.dumps(json.loads(finding["example"]["files"]["game.json"]) | change), "game.zip", "handout")
