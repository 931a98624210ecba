import gzip
import json

from hoarding.engine.formats.board import parse_board, write_board
from hoarding.engine.formats.rules import parse_rules, write_rules


def recorded(shared):
    with gzip.open(shared / "recordings" / "course-program.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


def test_the_course_dialect_prints_every_recorded_game_byte_for_byte(shared, hoarding, tmp_path):
    games = recorded(shared)
    different = []
    for game in games:
        for name in ("rules", "board", "dice"):
            (tmp_path / name).write_bytes(game[name].encode())
        files = [tmp_path / name for name in ("rules", "board", "dice")]
        result = hoarding("play", *files, "--dialect", "course", input=game["input"])
        if (result.exit_code, result.stdout_bytes) != (0, game["output"].encode()):
            different.append(game["name"])
    assert (len(games), different) == (402, [])


def test_files_are_written_as_the_course_program_was_given_them(shared):
    for game in recorded(shared):
        if game["name"].startswith("update"):
            assert write_rules(parse_rules(game["rules"])) == game["rules"]
            assert write_board(parse_board(game["board"])).rstrip() == game["board"].rstrip()
