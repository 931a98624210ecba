import json

import pytest

from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import find_scenario

ID = "rent/three-houses"
PLAYED = resolve(find_scenario(ID))
COMMAND = "./hoarding.out rules.txt board.csv random.txt"
SAVED = {
    "redirected": lambda output, session: output.encode(),
    "typed": lambda output, session: session.encode(),
    "bash": lambda output, session: (
        f"me@lab:~/hw$ make\ng++ *.cpp\nme@lab:~/hw$ {COMMAND}\n{session}me@lab:~/hw$ ".encode()
    ),
    "zsh": lambda output, session: (
        f"Last login: Monday\nme@Air hw % {COMMAND} < input.txt\n{output}me@Air hw % ls\nx".encode()
    ),
    "plain prompt": lambda output, session: f"$ ./game a b c\n{session}$ \n".encode(),
    "PowerShell": lambda output, session: output.replace("\n", "\r\n").encode("utf-16"),
    "PowerShell window": lambda output, session: f"PS C:\\hw> .\\hoarding.exe a b c\n{session}PS C:\\hw>".encode(
        "utf-8-sig"
    ),
    "spaced dollars": lambda output, session: output.replace(": $", ": $ ").encode(),
    "fenced": lambda output, session: f"```\n{session}```\n".encode(),
}


@pytest.fixture
def diff(hoarding, tmp_path):
    def diff(data, *flags):
        (tmp_path / "out.txt").write_bytes(data)
        return hoarding("diff", ID, tmp_path / "out.txt", *flags)

    return diff


@pytest.mark.parametrize("form", SAVED)
def test_every_form_of_a_transcript_gets_the_same_verdict(diff, form):
    texts = PLAYED.output(), PLAYED.session()
    assert diff(SAVED[form](*texts)).exit_code == 0
    wrong = [text.replace("Al $200", "Al $150").replace("1410", "1360").replace("1300", "1350") for text in texts]
    result = diff(SAVED[form](*wrong), "--json", "-")
    assert result.exit_code == 1
    assert [finding["id"] for finding in json.loads(result.stdout)["submissions"][0]["findings"]] == ["rent/adds"]


def test_the_shells_word_of_a_crash_is_a_crash(diff):
    result = diff((PLAYED.session().split("Bea paid")[0] + "Segmentation fault (core dumped)\n$ ").encode())
    assert (result.exit_code, "SIGSEGV" in result.output) == (1, True)


def test_a_transcript_of_other_answers_is_an_error_not_a_verdict(diff):
    result = diff(PLAYED.session().replace("for no: y", "for no: n", 1).encode())
    assert result.exit_code == 2
    assert "Answer 5 is 'n', where the scenario has 'y'" in result.stderr


def test_exact_minds_spacing(diff):
    assert diff(PLAYED.output().encode(), "--exact").exit_code == 0
    assert diff(PLAYED.output().replace(" | ", "|").encode(), "--exact").exit_code == 1


def test_an_empty_or_endless_transcript_falls_short(diff, hoarding):
    assert hoarding("diff", ID, "-", input="").exit_code == 1
    assert "without end" in diff(PLAYED.output()[:900].encode() + b"\n" * 200_000).output


def test_names_and_quotes_that_powershell_saved_byte_by_byte_are_right(hoarding, tmp_path):
    (tmp_path / "game.yaml").write_text("board: harbour\nplayers: [Zoë, 李雷]\nmoves: [upgrade]", encoding="utf-8")
    printed = resolve(find_scenario(tmp_path / "game.yaml")).output().replace("don't", "don’t")
    (tmp_path / "out.txt").write_bytes(printed.encode().decode("cp437").encode("utf-16"))
    assert hoarding("diff", tmp_path / "game.yaml", tmp_path / "out.txt").exit_code == 0


WRONG = PLAYED.session().replace("Al $200", "Al $150").replace("1410", "1360").replace("1300", "1350")


def judged(diff, text):
    result = diff(text.encode(), "--json", "-")
    assert result.exit_code == 1, result.output
    (record,) = json.loads(result.stdout)["submissions"]
    return [finding["id"] for finding in record["findings"]], record["score"], " ".join(result.stderr.split())


@pytest.mark.slow_after_first
@pytest.mark.parametrize("text", [PLAYED.session(), PLAYED.output()], ids=["typed", "redirected"])
def test_a_paste_that_is_cut_anywhere_blames_nobody_and_earns_nothing(diff, text):
    for end in range(150, text.index("The winners"), 211):
        findings, score, said = judged(diff, text[:end])
        assert (findings, score) == ([], 0), text[:end][-200:]
        assert "stops before the game does" in said
        assert "nothing is wrong in it" in said


@pytest.mark.slow_after_first
@pytest.mark.parametrize("length", [900, 100_000])
def test_a_paste_that_starts_anywhere_blames_nobody(diff, length):
    text = PLAYED.session()
    for start in range(200, len(text) - 900, 487):
        findings, _, said = judged(diff, text[start : start + length])
        assert (findings, "starts within the game" in said) == ([], True), text[start : start + length]


def test_a_mistake_in_a_part_is_found(diff):
    place = WRONG.index("Bea paid Al $150")
    start, end = WRONG.rindex("Bea please", 0, place), WRONG.index("Al please", place)
    assert judged(diff, WRONG[:end])[0] == judged(diff, WRONG[start:end])[0] == ["rent/adds"]
    assert "$150" in judged(diff, WRONG[start : WRONG.index("\n", place) + 1])[2]


def test_a_shells_prompt_shows_that_the_program_itself_stopped(diff):
    findings, _, said = judged(diff, PLAYED.session().split("Bea paid")[0] + "me@lab:~/hw$ ")
    assert (len(findings), "Only this part" in said) == (1, False)


def test_the_transcript_of_another_scenario_names_that_one(diff):
    other = resolve(find_scenario("auction/declined"))
    result = diff(other.session().encode())
    assert (result.exit_code, "hoarding diff auction/declined " in result.stderr) == (2, True)
    unknown = other.output()
    for name in other.scenario.players:
        unknown = unknown.replace(name, f"{name}2")
    result = diff(unknown.encode())
    assert (result.exit_code, "has the players Al, Bea" in result.stderr) == (2, True)


def test_the_line_that_export_prints_passes_a_program_with_other_spacing(hoarding, tmp_path):
    line = hoarding("scenario", "export", ID, "--out", tmp_path).stdout.splitlines()[-1]
    printed = (tmp_path / "expected.txt").read_text().replace(" | ", "|")
    assert hoarding(*line.partition("| hoarding ")[2].split(), input=printed).exit_code == 0
