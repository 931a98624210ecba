import json

import pytest
import yaml
from jsonschema import Draft7Validator

from hoarding.engine.model import Rules
from hoarding.scenarios import board_loading, facts, loading, suite


@pytest.fixture(scope="module")
def schemas(hoarding):
    return {kind: json.loads(hoarding("scenario", "schema", kind).output) for kind in ("scenario", "suite")}


def test_the_schemas_have_the_keys_that_the_loaders_take(schemas):
    scenario = schemas["scenario"]
    assert set(schemas["suite"]["properties"]) == set(suite.KEYS)
    assert set(scenario["properties"]) == set(loading.KEYS)
    assert set(scenario["properties"]["rules"]["anyOf"][0]["properties"]) == {"file", *Rules._fields}
    assert set(scenario["definitions"]["facts"]["properties"]) == set(facts.KINDS)
    assert [space["required"][0] for space in scenario["definitions"]["space"]["anyOf"]] == list(board_loading.KINDS)


def test_built_in_new_and_generated_files_are_valid(schemas, hoarding, tmp_path):
    hoarding("scenario", "new", tmp_path / "new.yaml")
    hoarding("scenario", "generate", "--games", 6, "--spaces", "update2", "--out", tmp_path)
    files = {"scenario": [*suite.load_suite("update2").paths.values(), *tmp_path.glob("*.yaml")]}
    files["suite"] = [suite.BUILT_IN / name / suite.SUITE_FILE for name in suite.BUILT_IN_NAMES]
    for kind, paths in files.items():
        Draft7Validator.check_schema(schemas[kind])
        validator = Draft7Validator(schemas[kind])
        assert [path for path in paths if not validator.is_valid(yaml.safe_load(path.read_bytes()))] == []


@pytest.mark.parametrize(
    "text",
    [
        "title: No board",
        "{board: harbour, hiden: true}",
        "{board: harbour, rules: {auction: true}}",
        "{board: harbour, rules: {starting_cash: lots}}",
        "{board: harbour, moves: [{Al: jump}]}",
        "{board: harbour, seed: 1, dice: [1]}",
        "{board: [{go: Start, rent: 2}]}",
        "{board: harbour, expect: {money: {Al: 1}}}",
    ],
)
def test_a_faulty_scenario_is_invalid(schemas, text):
    assert not Draft7Validator(schemas["scenario"]).is_valid(yaml.safe_load(text))
