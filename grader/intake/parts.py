"""Puts together a project that was handed in as several archives, or as an archive and loose files."""

import filecmp
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from hoarding.grader.intake.names import is_archive, is_makefile, quoted
from hoarding.grader.intake.roots import files_in, head, rank_of_program
from hoarding.grader.sources import CMAKE_LIST, is_build_input, is_code


@dataclass(frozen=True)
class _Part:
    """`files` are by their path from `root`, which is the path that they have in the project."""

    title: str
    root: Path
    files: dict[Path, Path]


def join_parts(folder: Path, opened: Mapping[Path, str]) -> list[str]:
    """`opened` has the folders in `folder` that were archives, with the archives' names. Gives notes.

    A part moves in with the program only if it has something that the program lacks, so a whole project stays as it is.
    """
    everything = [path for path in files_in(folder) if not is_archive(path.name)]
    loose = [path for path in everything if not any(map(path.is_relative_to, opened))]
    if len(opened) + bool(loose) < 2:
        return []
    recipes = _text(path for path in everything if _is_recipe(path))
    includes = _text(path for path in everything if is_code(path.name))
    parts = [_part(quoted(name), _unwrapped(top, recipes, includes), everything) for top, name in opened.items()]
    parts.append(_part("the loose files", folder, loose))
    ranks = [rank_of_program(part.files.values(), folder) for part in parts]
    if ranks.count(max(ranks)) != 1:
        return []
    project, notes = parts.pop(ranks.index(max(ranks))), []
    while part := next((part for part in parts if _completes(part, project)), None):
        parts.remove(part)
        if clash := _clash(part, project):
            notes.append(f"Both {project.title} and {part.title} hold {quoted(clash)}, so they were not put together.")
        else:
            _move_in(part, project)
            notes.append(f"The project is in parts: {project.title} and {part.title} were put together.")
    return notes


def _part(title: str, root: Path, files: Iterable[Path]) -> _Part:
    return _Part(title, root, {path.relative_to(root): path for path in files if path.is_relative_to(root)})


def _is_recipe(path: Path) -> bool:
    return is_makefile(path.name) or path.name.lower() == CMAKE_LIST


def _text(paths: Iterable[Path]) -> str:
    return "\n".join(head(path).decode(errors="replace") for path in paths).lower()


def _unwrapped(top: Path, recipes: str, includes: str) -> Path:
    """Passes the folders that only wrap an archive's files. One that the project's paths name is no wrapper."""
    while len(inside := list(top.iterdir())) == 1 and inside[0].is_dir():
        name = re.escape(inside[0].name.lower())
        in_recipe = re.search(rf"(?:-i|\./|[=(])\s*{name}(?![\w.-])|(?<![\w-]){name}/", recipes)
        if (in_recipe or re.search(rf'["</]{name}/', includes)) and not any(map(_is_recipe, inside[0].iterdir())):
            break
        top = inside[0]
    return top


def _completes(part: _Part, project: _Part) -> bool:
    """Whether it has the only makefile, or a file that the project lacks and names: `Board.h` names `Board.cpp` too."""
    if any(map(_is_recipe, part.files)) and not any(map(_is_recipe, project.files)):
        return True
    text = _text(path for path in project.files.values() if is_build_input(path.name))
    named = set(re.findall(r"(?<![\w-])([\w-]+)\.(?:o|h\w*|c\w*|tpp|inl|mk)\b", text))
    present = {path.name for path in project.files}
    return any(
        is_build_input(path.name) and path.name not in present and path.stem.lower() in named for path in part.files
    )


def _clash(part: _Part, project: _Part) -> str | None:
    """A file of code of which each has a version of its own."""
    shared = (name for name in part.files if name in project.files and is_build_input(name.name))
    differing = (name for name in shared if not filecmp.cmp(part.files[name], project.files[name], shallow=False))
    return next((name.as_posix() for name in differing), None)


def _move_in(part: _Part, project: _Part) -> None:
    for name, path in part.files.items():
        target = project.root / name
        if name in project.files and is_build_input(name.name):
            path.unlink()
        elif not target.exists() and not any(above.is_file() for above in target.parents):
            target.parent.mkdir(parents=True, exist_ok=True)
            project.files[name] = path.rename(target)
