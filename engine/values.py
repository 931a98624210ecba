"""Numbers and yes-or-no as people and spreadsheets write them."""

import re
import unicodedata

LARGEST = 2**31 - 1
"""Student programs keep numbers in an `int`."""

_WHOLE = re.compile(r"([-+]?)[$€£]?\s*([-+]?)(\d{1,3}(?:[, '’_]\d{3})+|\d{1,18})(?:[.,]00?)?\s*[$€£]?")
_FLAGS = dict.fromkeys(("yes", "y", "true", "on", "1"), True) | dict.fromkeys(("no", "n", "false", "off", "0"), False)


def parse_whole(text: str) -> int | None:
    """The value of `1500`, `$1,500` or `1500.00`. None for anything else, `1.500` included: that is ambiguous."""
    if text.isascii() and text.isdigit() and len(text) < 19:
        return int(text)
    match = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip().lstrip("'"))
    if not match or len(text) > 40:
        return None
    value = int(re.sub(r"\D", "", match[3]))
    return -value if "-" in (match[1], match[2]) else value


def parse_flag(text: str) -> bool | None:
    return _FLAGS.get(text.strip().lower())
