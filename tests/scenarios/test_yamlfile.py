from fractions import Fraction

import pytest

from hoarding.errors import InputError
from hoarding.scenarios.yamlfile import MAX_BYTES, check_format, load_yaml, parse_yaml


def value(text):
    return parse_yaml(f"key: {text}", "f.yaml").mapping()["key"]


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(entry) for key, entry in node.value.items()}
    return [plain(item) for item in node.value] if isinstance(node.value, list) else node.value


@pytest.mark.parametrize("text", ["No", "on", "null", "~", "010", "1:30", "1e3", "2026-01-02", "0x10"])
def test_a_scalar_stays_the_text_that_was_typed(text):
    assert value(text).text() == text


def test_the_reader_chooses_the_type():
    assert (value("010").whole(), value("2.5").number(), value("No").flag()) == (10, Fraction(5, 2), False)


def test_a_tag_builds_no_object():
    assert plain(value("!!python/object/apply:os.getcwd []")) == []


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("1:30", lambda node: node.whole()),
        ("-1", lambda node: node.whole(0)),
        ("2,5", lambda node: node.number()),
        ("-0.5", lambda node: node.number(0)),
        ("maybe", lambda node: node.flag()),
        ("[a]", lambda node: node.text()),
        ("{a: b}", lambda node: node.items()),
        ("a", lambda node: node.mapping(["b"])),
    ],
)
def test_a_value_of_the_wrong_type_is_refused_with_its_place(text, read):
    with pytest.raises(InputError, match=r"^f\.yaml, line 1: .+\. [A-Z]"):
        read(value(text))


@pytest.mark.parametrize(
    "text",
    [
        "a:\n\t- b c\n\t- d",
        "a:\xa0\n\xa0\xa0-\xa0b\xa0c\n\xa0\xa0- d",
        "```yaml\na: [b c, d]\n```\n",
        "---\na: [b c, d]\n...\n---\n",
        "<<: {a: [b c, d]}",
        "<<: {a: x}\na: [b c, d]",
    ],
)
def test_what_editors_and_web_pages_do_to_a_file_changes_nothing(text):
    assert plain(parse_yaml(text, "f.yaml")) == {"a": ["b c", "d"]}


def test_a_file_saved_as_utf16_is_read(tmp_path):
    (tmp_path / "f.yaml").write_bytes("a: Zoë\r\nb: &x [1]\r\nc: *x".encode("utf-16"))
    assert plain(load_yaml(tmp_path / "f.yaml")) == {"a": "Zoë", "b": ["1"], "c": ["1"]}


def test_keys_match_in_any_case_and_with_dashes():
    assert list(parse_yaml("Turn-Limit: 1", "f").mapping(["turn_limit"])) == ["turn_limit"]


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a: 1\nb: 2\na: 3", "line 3: The key 'a' is already given on line 1"),
        ("a: 1\nA: 2", "line 2: The key 'a' is given twice"),
        ("a: 1\nbb: 2", "line 2: Unknown key 'bb'. Did you mean b?"),
        ("a: 1\nb: c: d", "line 2: This is not valid YAML"),
        ("```\na: 1\nb: c: d\n```", "line 3: This is not valid YAML"),
        ("a:\n\t- b\n  - c", "Line 2 is indented with a tab"),
        ("a: é\nb: \x07", "line 2: The file holds a control character"),
        ("a: 1\n---\nb: 2", "line 3: A second YAML document"),
        ("a: *b", "line 1: The alias .b has no anchor"),
        ("a: &b [*b]", "line 1: The alias .b has no anchor"),
        ("[" * 41 + "]" * 41, "limit of 40 levels"),
        (ALIASES, "line 6: With its aliases expanded"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_its_line(text, said):
    with pytest.raises(InputError, match=said):
        parse_yaml(text, "f.yaml").mapping(["a", "b"])


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    (tmp_path / "f.yaml").write_text("#" * (MAX_BYTES + 1))
    with pytest.raises(InputError, match="limit of 1,024 kB"):
        load_yaml(tmp_path / "f.yaml")


def test_a_later_format_is_refused():
    check_format(parse_yaml("format: 1", "f").mapping(), 1)
    with pytest.raises(InputError, match="format 2; this release reads up to 1"):
        check_format(parse_yaml("format: 2", "f").mapping(), 1)
