from hoarding.scenarios.suite import load_suite

GAME = "board: harbour\nmoves:\n  - roll to Quay, buy\nexpect:\n  cash: {Al: 1420}\n"


def test_with_no_path_every_built_in_scenario_is_replayed_once(hoarding):
    result = hoarding("replay")
    assert (result.exit_code, result.output) == (0, f"{len(load_suite('update2').paths)} passed, 0 failed\n")


def test_a_built_in_id_serves_as_a_path(hoarding):
    assert hoarding("replay", "rent/hotel", "jail/salary").output == "2 passed, 0 failed\n"


def test_a_new_scenario_passes_once_its_transcript_is_written(hoarding, tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    results = [hoarding("replay", tmp_path, *flags) for flags in ([], ["--update"], [])]
    assert [(result.exit_code, result.output.splitlines()[-1]) for result in results] == [
        (1, "0 passed, 1 failed"),
        (0, "1 updated, 0 failed"),
        (0, "1 passed, 0 failed"),
    ]


def test_one_bad_file_does_not_stop_the_others(hoarding, tmp_path):
    (tmp_path / "a.yaml").write_text(GAME.replace("buy", '"\\e[2Jbuy"').replace("roll to Quay, ", ""))
    (tmp_path / "b.yaml").write_text(GAME.replace("1420", "1"))
    (tmp_path / "c.yaml").write_text(GAME)
    result = hoarding("replay", tmp_path, "--update")
    assert result.exit_code == 2 and "a.yaml, line 3: Unknown move" in result.stderr and "\x1b" not in result.stderr
    assert "FAILED b\n" in result.stdout and result.stdout.endswith("1 updated, 1 failed, 1 with errors\n")


def test_updating_a_suite_leaves_the_built_in_one_that_it_extends_alone(hoarding, tmp_path):
    (tmp_path / "suite.yaml").write_text("extends: update1")
    (tmp_path / "game.yaml").write_text(GAME)
    assert hoarding("replay", tmp_path, "--update").output == "1 updated, 0 failed\n"


def test_finding_no_scenarios_is_bad_input(hoarding, tmp_path):
    result = hoarding("replay", tmp_path)
    assert result.exit_code == 2 and "no scenarios" in result.stderr
