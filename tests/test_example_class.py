"""The edits that derive the example class and the benchmark's faults. Nothing is compiled here."""

from pathlib import Path

import pytest

from examples import make_class
from examples.make_class import Edit, Variant, VariantError, load_variants, main, variant_sources, write_variant

CLASS = load_variants(make_class.CLASS_FILE)
FAULTS = load_variants(Path(__file__).parent.parent / "benchmarks" / "faults.yaml")
CORRECT = Variant("correct", "")
EIGHT_SIDES = Variant("eight-sides", "", (Edit("Game.cpp", "DIE_SIDES = 6", "DIE_SIDES = 8"),))


def test_every_edit_applies_and_changes_the_solution():
    assert [variant.name for variant in CLASS + FAULTS if variant_sources(variant) == variant_sources(CORRECT)] == [
        "correct"
    ]


def test_no_two_variants_share_a_name_or_a_program():
    variants = CLASS + FAULTS
    assert len({variant.name for variant in variants}) == len(variants)
    assert len({tuple(variant_sources(variant).values()) for variant in variants}) == len(variants)


def test_faults_cover_every_topic_and_are_labelled():
    topics = {"setup", "display", "movement", "buying", "rent", "upgrading"}
    topics |= {"selling", "forced-sale", "bankruptcy", "doubles", "auction", "ending"}
    assert {fault.topic for fault in FAULTS} == topics | {"none"}
    for fault in FAULTS:
        assert set(fault.also) <= topics - {fault.topic}
        assert fault.expect in ({"full", "wording"} if fault.topic == "none" else {None})


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (Edit("Game.cpp", "no such text", ""), "bad, edit 1: 'no such text' occurs 0 times in Game.cpp"),
        (Edit("Game.cpp", "DIE_SIDES", ""), "occurs 2 times"),
        (Edit("Dice.cpp", "x", ""), "no file Dice.cpp"),
    ],
)
def test_a_bad_edit_is_reported_and_nothing_is_written(tmp_path, edit, message):
    with pytest.raises(VariantError, match=message):
        write_variant(Variant("bad", "", (edit,)), tmp_path / "bad")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[", "can't read"),
        ("{format: 2, variants: []}", r"at `\$.format`"),
        ("{format: 1, variants: [{name: a, edits: []}]}", "missing required field `about`"),
        ("{format: 1, variants: [{name: a, about: b, edits: [], topics: c}]}", "unknown field `topics`"),
        (
            "{format: 1, variants: [{name: no, about: b, edits: []}]}",
            r"Expected `str`, got `bool` - at `\$.variants\[0\].name`",
        ),
        ("{format: 1, variants: [{name: ../a, about: b, edits: []}]}", "matching regex"),
        ("{format: 1, variants: [&a {name: a, about: b, edits: []}, *a]}", "two variants are named a"),
    ],
)
def test_a_bad_file_is_reported(tmp_path, text, message):
    path = tmp_path / "variants.yaml"
    path.write_text(text)
    with pytest.raises(VariantError, match=message):
        load_variants(path)


def test_rerunning_keeps_other_files(tmp_path):
    assert main([str(tmp_path)]) == 0
    assert {path.name for path in tmp_path.iterdir()} == {variant.name for variant in CLASS}
    notes = tmp_path / "correct" / "notes.txt"
    notes.write_text("mine")
    assert main([str(tmp_path)]) == 0
    assert notes.read_text() == "mine"


def test_its_own_files_are_replaced(tmp_path):
    write_variant(CORRECT, tmp_path)
    write_variant(EIGHT_SIDES, tmp_path)
    assert "DIE_SIDES = 8" in (tmp_path / "Game.cpp").read_text()


@pytest.mark.parametrize("written_before", [False, True])
def test_somebody_elses_work_is_not_overwritten(tmp_path, written_before):
    if written_before:
        write_variant(CORRECT, tmp_path)
    (tmp_path / "Game.cpp").write_text("mine")
    with pytest.raises(VariantError, match="move it away"):
        write_variant(CORRECT, tmp_path)
    assert (tmp_path / "Game.cpp").read_text() == "mine"


def test_members_are_chosen_by_name(tmp_path, capsys):
    assert main([str(tmp_path), "loops"]) == 0
    assert main([str(tmp_path), "correct", "nobody"]) == 1
    assert "no variant is named nobody" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["loops"]
