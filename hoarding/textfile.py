"""Text as people save it: any usual encoding, any line ends."""

import codecs
import os
import re

from hoarding.errors import InputError

MAX_BYTES = 8 * 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def detect_encoding(data: bytes) -> str:
    """The encoding by its byte order mark or its NULs; else UTF-8 if that fits; else Windows' own."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    if head[1::2].count(0) > len(head) // 4:
        return "utf-16-le"
    if head[0::2].count(0) > len(head) // 4:
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode_text(data: bytes) -> str:
    """The text, with LF line ends and no byte order mark or DOS end-of-file mark."""
    text = data.decode(detect_encoding(data), errors="replace")
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def without_fence(text: str) -> str:
    """The text without the code fence that a copy from a web page or a chat brings along. Lines keep their numbers."""
    opening = re.match(r"\s*(```[\w-]*)[ \t]*\n", text)
    if not opening:
        return text
    return text[: opening.start(1)] + text[opening.end(1) :].rstrip().removesuffix("```")


def read_bytes(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> bytes:
    """A user's file, or an error that says why it can't be had."""
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Can't read this file: {error.strerror}.", file=path, remedy="Check the path.") from None
    if len(data) > limit:
        raise InputError(
            f"The file is over the limit of {limit // 1024:,} kB.", file=path, remedy="Check that it is the right file."
        )
    return data


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    """A user's text file, decoded."""
    data = read_bytes(path, limit)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        raise InputError(
            "This is a spreadsheet, document or archive, not plain text.",
            file=path,
            remedy="Save it as CSV or as plain text.",
        )
    return decode_text(data)
