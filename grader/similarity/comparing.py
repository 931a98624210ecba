"""Compares a class. Its libraries are slow to import, so this is loaded only when there is something new to compare."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from hoarding.grader.installation import code_stamp
from hoarding.grader.similarity.class_code import ClassCode, LikelyCopies, Texts
from hoarding.grader.similarity.fingerprints import Fingerprints, fingerprints_of
from hoarding.grader.similarity.pairs import common_to, similar_pairs
from hoarding.grader.similarity.passages import Side, side_by_side
from hoarding.grader.store import key_of
from hoarding.reports.copies import FOLDER
from hoarding.reports.document import SimilarPair
from hoarding.reports.io import page_names

_MOST_PAGES = 100


def compare(code: ClassCode, projects: Mapping[str, str], given: Sequence[Texts]) -> LikelyCopies:
    """`projects` has the hash of each id's project."""
    digests, prints = {}, {}
    for project in set(projects.values()):
        texts = code.texts(project)
        digests[project], prints[project] = key_of(sorted(texts.values())), _fingerprints(code, project, texts)

    @lru_cache(maxsize=8)
    def side(project: str) -> Side:
        return Side(code.texts(project), prints[project], common)

    hashes = {id: prints[project].hashes for id, project in projects.items()}
    with_code = [each for each in hashes.values() if len(each)]
    if len(with_code) < 2:
        return LikelyCopies(similar=[], pages={})
    common = common_to(with_code, [fingerprints_of(texts).hashes for texts in given])
    similar = similar_pairs(hashes, common, {id: digests[project] for id, project in projects.items()})
    shown, pages = sorted(_worth_a_page(similar), key=lambda pair: (pair["a"], pair["b"])), {}
    names = page_names(map(_page_id, shown))
    for pair in shown:
        page = pair["page"] = f"{FOLDER}/{names[_page_id(pair)]}"
        pages[page] = side_by_side(side(projects[pair["a"]]), side(projects[pair["b"]]))
    return LikelyCopies(similar=similar, pages=pages)


def _fingerprints(code: ClassCode, project: str, texts: Texts) -> Fingerprints:
    if code.reuses and (stored := code.fingerprints.read(project, code_stamp())):
        return Fingerprints.unpacked(stored)
    prints = fingerprints_of(texts)
    code.fingerprints.write(project, prints.packed(), code_stamp())
    return prints


def _page_id(pair: SimilarPair) -> str:
    """No id has a slash in it, so no two pairs have the same."""
    return f"{pair['a']}/{pair['b']}"


def _worth_a_page(similar: Sequence[SimilarPair]) -> list[SimilarPair]:
    """Fifteen students with one source make 105 pairs. So each student's best match comes before the rest."""
    seen: set[str] = set()
    best, rest = list[SimilarPair](), list[SimilarPair]()
    for pair in similar:
        (rest if {pair["a"], pair["b"]} <= seen else best).append(pair)
        seen.update((pair["a"], pair["b"]))
    return (best + rest)[:_MOST_PAGES]
