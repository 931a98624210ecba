"""Derives a class of submissions from the example solution, one folder a submission.

    python examples/make_class.py OUT_DIR [NAME...]

A variant is a list of exact find-and-replace edits, so no second copy of the source is kept.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec

HERE = Path(__file__).resolve().parent
SOLUTION = HERE / "solution"
CLASS_FILE = HERE / "class.yaml"

# Kept in each submission's folder: the digest of every file written there, to tell them from anybody else's.
RECORD = ".make_class.json"


class VariantError(Exception):
    """A variant can't be read, applied or written."""


class Edit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    file: str
    find: str
    replace: str


class Variant(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(pattern=r"\A\w[\w-]*\Z")]  # it becomes a folder
    about: str
    edits: tuple[Edit, ...] = ()
    topic: str | None = None
    also: tuple[str, ...] = ()
    expect: str | None = None


class _VariantsFile(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal[1]
    variants: list[Variant]


def load_variants(path: Path | str) -> list[Variant]:
    """Reads a file of variants, in the file's order."""
    try:
        variants = msgspec.yaml.decode(Path(path).read_bytes(), type=_VariantsFile).variants
    except (OSError, msgspec.MsgspecError) as error:
        raise VariantError(f"can't read {path}: {error}") from error
    for name, count in Counter(variant.name for variant in variants).items():
        if count > 1:
            raise VariantError(f"{path}: two variants are named {name}")
    return variants


def variant_sources(variant: Variant) -> dict[str, str]:
    """The text of each of the variant's files, by name. Edits apply in order."""
    sources = {
        path.name: path.read_text(encoding="utf-8")
        for path in sorted(SOLUTION.iterdir())
        if path.suffix in {".cpp", ".h"} or path.name == "Makefile"
    }
    for number, edit in enumerate(variant.edits, 1):
        where = f"{variant.name}, edit {number}"
        if edit.file not in sources:
            raise VariantError(f"{where}: the solution has no file {edit.file}")
        count = sources[edit.file].count(edit.find)
        if count != 1:
            raise VariantError(f"{where}: {edit.find!r} occurs {count} times in {edit.file}, not exactly once")
        sources[edit.file] = sources[edit.file].replace(edit.find, edit.replace)
    return sources


def write_variant(variant: Variant, destination: Path | str) -> None:
    """Makes `destination` the variant's own folder, with its sources and makefile.

    Only a file that an earlier call wrote, and that is unchanged since, is ever replaced or removed. If any other
    file is in the way, nothing is written. A file that is already right keeps its time, so `make` skips it.
    """
    folder = Path(destination)
    wanted = {name: text.encode() for name, text in variant_sources(variant).items()}
    folder.mkdir(parents=True, exist_ok=True)
    ours = _files_we_wrote(folder)

    changed = [name for name, data in wanted.items() if _contents(folder / name) != data]
    for name in changed:
        path = folder / name
        if name not in ours and (path.exists() or path.is_symlink()):
            raise VariantError(f"{path} was not written by this script, or has been edited; move it away first")

    for name in ours - wanted.keys():
        (folder / name).unlink()
    for name in changed:
        (folder / name).write_bytes(wanted[name])
    record = {name: _digest(data) for name, data in wanted.items()}
    (folder / RECORD).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def _files_we_wrote(folder: Path) -> set[str]:
    try:
        record = dict(json.loads(_contents(folder / RECORD) or b"{}"))
    except (TypeError, ValueError) as error:
        raise VariantError(f"{folder / RECORD} is damaged; move it away first") from error
    return {
        path.name
        for path in folder.iterdir()
        if path.name in record and (data := _contents(path)) is not None and _digest(data) == record[path.name]
    }


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() and not path.is_symlink() else None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Derive a class of submissions from the example solution.")
    parser.add_argument("out_dir", metavar="OUT_DIR", type=Path, help="where the submissions' folders go")
    parser.add_argument("names", metavar="NAME", nargs="*", default=[], help="the members to write (default: all)")
    parser.add_argument("--variants", metavar="FILE", type=Path, default=CLASS_FILE, help="in place of class.yaml")
    args = parser.parse_args(argv)
    try:
        variants = {variant.name: variant for variant in load_variants(args.variants)}
        names = list(dict.fromkeys(args.names or variants))
        for name in names:
            if name not in variants:
                raise VariantError(f"no variant is named {name}; choose from {', '.join(variants)}")
        for name in names:
            write_variant(variants[name], args.out_dir / name)
    except (VariantError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {len(names)} submission{'' if len(names) == 1 else 's'} to {args.out_dir}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
