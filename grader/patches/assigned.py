"""Says whose each patch is."""

from collections import defaultdict
from collections.abc import Callable, Collection
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.patches.patch import Patch, patches_in
from hoarding.reports.document import Notice
from hoarding.reports.text import visible


def assign_patches(
    folder: Path | None, named: Callable[[str], list[str]], uploads: Collection[str]
) -> tuple[dict[str, Patch], list[Notice]]:
    """By the upload's id. `named` gives the ids that fit a name."""
    paths, others = patches_in(folder) if folder else ([], [])
    texts = {
        path.name: "This is in the folder of patches, but is none. Name it ID.patch, or put it in ID/."
        for path in others
    }
    patches = defaultdict(list)
    for patch in map(Patch, paths):
        ids = named(patch.who)
        if len(ids) != 1:
            problem = f"fits {' and '.join(ids)}" if ids else "matches nobody"
            texts[patch.name] = f"This patch {problem}, so it was not applied. Name it after the id in the results."
        elif ids[0] not in uploads:
            texts[ids[0]] = f"The patch {patch.name} was not applied, as nothing was handed in. Remove it."
        else:
            patches[ids[0]].append(patch)
    for id, (first, *rest) in patches.items():
        if rest:
            problem = f"{first.name} and {rest[0].name} are both patches for {id}."
            raise InputError(problem, file=folder, remedy="Keep one of them.")
    notices = [Notice(subject=visible(subject), text=visible(text)) for subject, text in texts.items()]
    return {id: found[0] for id, found in patches.items()}, notices
