import os
import pty
import re
import select
import subprocess
import sys

import pytest

from hoarding.scenarios.playing import ARGUMENTS
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import find_scenario


@pytest.fixture
def export(tmp_path):
    def export(id):
        game = resolve(find_scenario(id))
        for name, text in game.files().items():
            (tmp_path / name).write_bytes(text.encode())
        return game, [tmp_path / name for name in ARGUMENTS]

    return export


@pytest.mark.parametrize("dialect", ["handout", "course"])
def test_play_is_a_drop_in_program(hoarding, export, dialect):
    game, files = export("ending/whole-game-with-every-rule")
    result = hoarding("play", *files, "--dialect", dialect, input=" ".join(game.words))
    assert (result.exit_code, result.stdout, result.stderr) == (0, game.output(dialect), "")


@pytest.mark.parametrize(
    ("id", "before", "word", "hint"),
    [
        ("buying/accepted", 0, "two", "Enter a number of players"),
        ("buying/accepted", 3, "5", "Enter 1 to roll"),
        ("buying/accepted", 4, "1", "Enter y or n"),
        ("selling/one-house", 7, "1", "Enter a number from the list, 0 to 0"),
        ("auction/declined", 5, "1501", "Enter a bid from 1 to 1500"),
    ],
)
def test_an_illegal_answer_is_explained_and_asked_again(hoarding, export, id, before, word, hint):
    game, files = export(id)
    result = hoarding("play", *files, input="\n".join([*game.words[:before], word, *game.words[before:]]))
    assert result.exit_code == 0 and f"{word!r} is not an answer here. {hint}" in result.stderr
    assert re.sub(r"(Enter how.*?: |Your \w+: |Enter y.*?: )\1", r"\1", result.stdout) == game.output() != result.stdout


def test_at_the_end_of_input_it_stops_with_a_message(hoarding, export):
    result = hoarding("play", *export("buying/accepted")[1], input="2 Al Bea")
    assert (
        result.exit_code == 2 and "The input ended before the game did. It was waiting at 'Your move:'" in result.stderr
    )


def test_running_out_of_dice_names_the_file(hoarding, export):
    files = export("buying/accepted")[1]
    files[2].write_text("1\n2\n3\n")
    result = hoarding("play", *files, input="2 Al Bea 1 1")
    assert result.exit_code == 2 and f"{files[2]}: The random numbers ran out in turn 2" in result.stderr


def test_a_bad_file_is_refused_before_the_game_starts(hoarding, export):
    rules, board, random = export("buying/accepted")[1]
    result = hoarding("play", board, rules, random)
    assert (result.exit_code, result.stdout) == (2, "") and f"{board}, line " in result.stderr


def test_a_seed_gives_the_same_rolls_on_every_machine(hoarding, export):
    result = hoarding("play", *export("buying/accepted")[1][:2], "--seed", 1234567, input="2 Al Bea 1 y 1 4")
    assert re.findall(r"\w+, you rolled a \d+", result.stdout) == ["Al, you rolled a 6", "Bea, you rolled a 6"]


def test_without_dice_it_says_which_seed_repeats_the_game(hoarding, export):
    files, typed = export("buying/accepted")[1][:2], "2 Al Bea 1 n 1 n 1 n 4"
    first = hoarding("play", *files, input=typed)
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert hoarding("play", *files, "--seed", seed, input=typed).stdout == first.stdout


def test_a_random_file_and_a_seed_exclude_each_other(hoarding, export):
    result = hoarding("play", *export("buying/accepted")[1], "--seed", 1)
    assert result.exit_code == 2 and "not both" in result.stderr


def test_a_name_is_printed_as_the_bytes_that_were_typed(hoarding, export):
    result = hoarding("play", *export("buying/accepted")[1], input=b"\xef\xbb\xbf2\r\nAl\r\nZo\xeb\r\n4\r\n")
    assert result.stdout_bytes.endswith(b"The winners are\nZo\xeb\n")


def read_until(terminal, ending):
    text = b""
    while not text.endswith(ending):
        assert select.select([terminal], [], [], 60)[0], f"still waiting for {ending!r} after {text!r}"
        text += os.read(terminal, 4096)
    return text.decode()


def test_at_a_terminal_each_prompt_shows_before_its_answer_is_read(export):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "hoarding", "play", *export("buying/accepted")[1]]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        try:
            for prompt, answer in [(b"playing: ", b"2\n"), (b"1: ", b"Al\n"), (b"2: ", b"Bea\n"), (b"move: ", b"9\n")]:
                read_until(ours, prompt)
                os.write(ours, answer)
            assert "'9' is not an answer here" in read_until(ours, b"Your move: ")
            os.write(ours, b"\x04")
            assert "The input ended" in read_until(ours, b"'Your move:'.\r\n")
            assert game.wait(60) == 2
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)
