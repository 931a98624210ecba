"""Subtracts what everyone may have, and finds the pairs that share much of what is left."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from hoarding.grader.similarity.fingerprints import NO_RUN, RUN, Hashes
from hoarding.reports.document import SimilarPair

LEAST_SHARE = 0.4
LEAST_SHARED = 100
"""In fingerprints: about fifteen lines. Less is a small task with one natural answer."""
FEWEST_FOR_COMMON = 5


def common_to(everyone: Sequence[Hashes], given: Sequence[Hashes]) -> Hashes:
    """The fingerprints that are nobody's own: those given out, and those of over half the class and at least five."""
    hashes, holders = np.unique(np.concatenate([_distinct(each) for each in everyone]), return_counts=True)
    widespread = hashes[(holders * 2 > len(everyone)) & (holders >= FEWEST_FOR_COMMON)]
    return np.setdiff1d(np.concatenate([widespread, *given]), [NO_RUN])


def _distinct(hashes: Hashes) -> Hashes:
    """Asked for counts, numpy sorts, which is many times faster here than its hash table."""
    return np.unique(hashes, return_counts=True)[0]


def covered(starts: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The tokens in the runs that start at these."""
    return np.convolve(starts, np.ones(RUN, dtype=int))[: len(starts)] > 0 if len(starts) else starts


def own_runs(hashes: Hashes, common: Hashes) -> NDArray[np.bool_]:
    """Where the runs start that are mostly the student's own. One changed word in given code makes none."""
    if not len(hashes):
        return np.zeros(0, dtype=bool)
    common_tokens = np.convolve(covered(is_among(hashes, common)), np.ones(RUN, dtype=int))[RUN - 1 :]
    return np.asarray((hashes != NO_RUN) & (common_tokens * 2 < RUN))


def is_among(hashes: Hashes, ordered: Hashes) -> NDArray[np.bool_]:
    """As `np.isin`, which would sort the second again for every student."""
    return np.asarray(np.append(ordered, NO_RUN - 1)[np.searchsorted(ordered, hashes)] == hashes)


def similar_pairs(hashes: Mapping[str, Hashes], common: Hashes, digests: Mapping[str, str]) -> list[SimilarPair]:
    """Likeliest first. Those with equal `digests` have the very same code, so any of it that is their own will do."""
    ids = sorted(hashes)
    own = [_distinct(hashes[id][own_runs(hashes[id], common)]) for id in ids]
    shared, sizes = _shared(own), np.array([len(each) for each in own])
    shares = shared / np.maximum(np.minimum.outer(sizes, sizes), 1)
    shares[shared < LEAST_SHARED] = 0
    twins = defaultdict(list)
    for number, id in enumerate(ids):
        twins[digests[id]].append(number)
    for numbers in twins.values():
        code = hashes[ids[numbers[0]]]
        if len(numbers) > 1 and not is_among(code[code != NO_RUN], common).all():
            shares[np.ix_(numbers, numbers)] = 1
    first, second = np.nonzero(np.triu(shares, 1) >= LEAST_SHARE)
    amounts, rounded = shared[first, second], shares[first, second].round(2)
    # Many may hand in the given code with one small change. They must not bury two who share much.
    order = np.lexsort((-amounts, -rounded, amounts < LEAST_SHARED))
    return [SimilarPair(a=ids[first[at]], b=ids[second[at]], share=float(rounded[at]), page=None) for at in order]


def _shared(own: Sequence[Hashes]) -> NDArray[np.int64]:
    """How many fingerprints each two have in common. Those that the same students hold are counted in one step."""
    hashes = np.concatenate(own)
    order = np.argsort(hashes, kind="stable")
    owners = np.repeat(np.arange(len(own)), [len(each) for each in own])[order]
    _, starts, counts = np.unique(hashes[order], return_index=True, return_counts=True)
    spans = zip(starts[counts > 1].tolist(), counts[counts > 1].tolist(), strict=True)
    shared = np.zeros((len(own), len(own)), dtype=np.int64)
    for holders, count in Counter(owners[start : start + count].tobytes() for start, count in spans).items():
        numbers = np.frombuffer(holders, dtype=owners.dtype)
        shared[numbers[:, None], numbers] += count
    return shared
