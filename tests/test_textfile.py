import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoarding.errors import InputError
from hoarding.textfile import decode, decode_output, read_text

MARKED = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
NAMES = [
    "José",
    "Zoë",
    "Müller",
    "François",
    "Søren",
    "Åsa",
    "Ñuñez",
    "O’Neil",
    "Šimon",
    "Weiß",
    "ÉLODIE",
    "Œuf",
    "Þór",
]


@given(st.lists(st.sampled_from(NAMES), min_size=1, max_size=6), st.sampled_from(["", "\n"]))
def test_a_short_list_of_names_is_the_same_from_windows(names, end):
    text = "\n".join(names) + end
    assert {decode(text.encode(encoding)).text for encoding in [*MARKED, "cp1252"]} == {text}


@pytest.mark.parametrize("encoding", [*MARKED, "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("text", ["Name,ID\n李雷,1\nNguyễn Văn An 😀,2\n", "$(CXX) -c $< -o $@ # don’t\n", ""])
def test_any_script_is_read_in_any_unicode_encoding(text, encoding):
    assert decode(text.encode(encoding)).text == text


def test_one_accent_at_the_end_of_a_long_file_counts():
    assert decode(b"x" * 300_000 + b" Jos\xe9\n").text.endswith(" José\n")


@pytest.mark.parametrize("comment", ["李雷写的".encode("gbk"), "テスト".encode("shift_jis"), b"\x81\x8d"])
def test_a_comment_in_a_foreign_encoding_leaves_the_code_whole(comment):
    assert decode(b"// " + comment + b"\r\nint main() {}\r\n").plain.endswith("\nint main() {}\n")


def test_a_byte_order_mark_is_no_part_of_a_file_that_was_saved_again_in_windows_1252():
    text = "format: 1\npoints: 50  # José asked for this\ndrop: [rent]\n"
    assert decode(b"\xef\xbb\xbf" + text.encode("cp1252")).text == text


def test_colours_and_an_end_of_file_mark_do_not_make_text_binary():
    assert decode(b"\x1b[1mAl\x1b[0m\r\r\n\x1a").plain == "\x1b[1mAl\x1b[0m\n"


def test_a_picture_is_refused_with_its_name(tmp_path):
    (tmp_path / "board.csv").write_bytes(b"GIF89a" + bytes(range(256)))
    with pytest.raises(InputError, match=r"board\.csv: .*not plain text"):
        read_text(tmp_path / "board.csv")


def test_a_programs_output_loses_no_byte():
    assert decode_output(b"Zo\xeb \xc3\xa9").encode("utf-8", "surrogateescape") == b"Zo\xeb \xc3\xa9"
