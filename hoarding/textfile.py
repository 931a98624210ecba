"""The one place where bytes become text: files as people save them, and what programs print."""

import os
import re
from typing import NamedTuple

from hoarding.errors import InputError

MAX_BYTES = 8 * 1024 * 1024

_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
)
# A terminal's colours and DOS's end-of-file mark occur in text, but chardet counts control characters as binary.
_CONTROLS_AS_SPACES = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


class Decoded(NamedTuple):
    """A file's text as it was saved, with its own line ends, and Python's name for its encoding."""

    text: str
    encoding: str

    @property
    def plain(self) -> str:
        """The text with LF line ends, and without the byte order marks of files that were joined."""
        return re.sub(r"\r\r?\n|\r", "\n", self.text.replace("\ufeff", ""))


def decode(data: bytes, declared: str | None = None) -> Decoded | None:
    """Text that a person saved: in the `declared` encoding, or in UTF-8, -16, -32 or Windows-1252. None for no text."""
    import chardet

    sample, length = data.translate(_CONTROLS_AS_SPACES), len(data) + 1
    encoding = (
        declared
        or chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=length, compat_names=False)["encoding"]
    )
    if not encoding:
        return None
    # An editor that saves in Windows-1252 keeps UTF-8's byte order mark, as these three letters.
    return Decoded(data.decode(encoding, "replace").removeprefix("ï»¿").rstrip("\x1a"), encoding)


def encode_output(text: str) -> bytes:
    """The bytes that `decode_output` made this text from."""
    return text.encode("utf-8", "surrogateescape")


def decode_output(data: bytes) -> str:
    """What a program printed. It is UTF-8, and any other byte is kept, for a report to spell out."""
    return data.decode("utf-8", "surrogateescape")


def decode_input(data: bytes, file: object) -> Decoded:
    """As `decode`, for what a user gave us as text."""
    if data.startswith(_DOCUMENTS) or not (decoded := decode(data)):
        problem = "This is a spreadsheet, document or archive, not plain text."
        raise InputError(problem, file=file, remedy="Save it as CSV or as plain text.")
    return decoded


def read_bytes(path: str | os.PathLike[str], limit: int = MAX_BYTES, remedy: str = "") -> bytes:
    """A user's file, or an error that says why it can't be had. `remedy` is for one that is too large."""
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = None if size > limit else file.read((size or limit) + 1)
    except OSError as error:
        raise InputError(f"Can't read this file: {error.strerror}.", file=path, remedy="Check the path.") from None
    if data is None or len(data) > limit:
        most = f"{limit >> 20:,} MB" if limit > MAX_BYTES else f"{limit >> 10:,} kB"
        problem = f"The file is over the limit of {most}."
        raise InputError(problem, file=path, remedy=remedy or "Check that it is the right file.")
    return data


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    """A user's text file, with LF line ends."""
    return decode_input(read_bytes(path, limit), path).plain


def without_fence(text: str) -> str:
    """The text without the code fence that a copy from a web page or a chat brings along. Lines keep their numbers."""
    opening = re.match(r"\s*(```[\w-]*)[ \t]*\n", text)
    if not opening:
        return text
    return text[: opening.start(1)] + text[opening.end(1) :].rstrip().removesuffix("```")
