"""What a file's name says about it."""

import re
import unicodedata

from hoarding.grader.sources import is_source
from hoarding.reports.text import visible

_ARCHIVE = re.compile(r"(\.tar(-\d+)*)?\.(gz|bz2|xz|zst)$|\.(zip|tar|tgz|tbz2?|txz|7z|rar)$", re.IGNORECASE)
_CLUTTER = frozenset(
    {"__macosx", ".ds_store", "thumbs.db", "desktop.ini", "__pycache__", "cmakefiles"}
    | {".git", ".svn", ".hg", ".idea", ".vs", ".vscode", ".venv", ".cache", ".pytest_cache"}
)
_MAX_LABEL_BYTES = 120


def is_archive(name: str) -> bool:
    return bool(_ARCHIVE.search(name))


def is_makefile(name: str) -> bool:
    return name.lower() in ("makefile", "gnumakefile")


def is_clutter(name: str) -> bool:
    """Whether an operating system, editor or tool left this behind: it is no part of anyone's work."""
    name = name.lower()
    return name in _CLUTTER or name.startswith(("._", "cmake-build-")) or name.endswith(".dsym")


def stem(name: str) -> str:
    """The name without the ending of an archive or source file."""
    return (name.rpartition(".")[0] if is_source(name) else _ARCHIVE.sub("", name)) or name


def composed(name: str) -> str:
    """The name as it is typed. A Mac stores accents apart from their letters."""
    return unicodedata.normalize("NFC", name)


def label(name: str) -> str:
    """The name as one short line of visible text, which can't be taken for a path."""
    text = re.sub(r"[\t\n/]", " ", visible(composed(name))).strip()
    text = text.encode()[:_MAX_LABEL_BYTES].decode(errors="ignore")
    return text if text.strip(".") else "unnamed"


def quoted(name: str) -> str:
    """A student's file name, for a message."""
    return "'" + visible(name if len(name) <= 150 else name[:150] + "…").replace("\n", " ") + "'"


def id_key(id: str) -> str:
    """Equal for two ids that some disk would take for one."""
    return unicodedata.normalize("NFKD", id).casefold().rstrip(". ")
