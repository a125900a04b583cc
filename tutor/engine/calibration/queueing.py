"""Which takes to put before a teacher first."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from tutor.engine.assessment import LOWEST_RANK
from tutor.engine.calibration.packing import packed_tables
from tutor.engine.calibration.record import Calibration
from tutor.engine.calibration.standards import plausible_standards

_STRETCHES = 10
_SHORTLIST = 30


def rating_order(
    candidates: Sequence[bytes],
    calibration: Calibration,
    *,
    rated: Sequence[bytes] = (),
    speakers: Sequence[str] = (),
    disputed: Collection[int] = (),
    limit: int = 200,
) -> list[int]:
    """Indices of the packed `candidates`: all the disputed ones, then up to `limit` in all by what they would teach.

    The score axis is cut into stretches, and takes with a doubtful sound are set apart in each. A group's next take
    is worth what a rating there tells about a teacher's standard, divided among the ratings that the group has had.
    Within a group, the speaker heard least goes first. Takes that another model scored teach nothing and come last.
    """
    groups, worth = _groups(candidates, calibration)
    had = Counter({group: len(members) for group, members in _groups(rated, calibration)[0].items()})
    order = sorted(set(disputed))
    taken, heard = set(order), Counter[str]()
    waiting = {group: [index for index in members if index not in taken] for group, members in groups.items()}
    heap = [(-worth[group] / (1 + had[group]), group) for group, members in waiting.items() if members]
    heapq.heapify(heap)
    while heap and len(order) < limit:
        _, group = heapq.heappop(heap)
        members = waiting[group]
        chosen = min(members[:_SHORTLIST], key=lambda index: heard[speakers[index]]) if speakers else members[0]
        members.remove(chosen)
        order.append(chosen)
        had[group] += 1
        heard[speakers[chosen] if speakers else ""] += 1
        if members:
            heapq.heappush(heap, (-worth[group] / (1 + had[group]), group))
    if len(order) < limit:
        taken = set(order)
        order += [index for index in range(len(candidates)) if index not in taken][: limit - len(order)]
    return order


_Group = tuple[bool, int, bool]


def _groups(takes: Sequence[bytes], calibration: Calibration) -> tuple[dict[_Group, list[int]], dict[_Group, float]]:
    groups: dict[_Group, list[int]] = defaultdict(list)
    worth: dict[_Group, float] = defaultdict(float)
    kindest, strictest = calibration.thresholds.shifted(2.0).wrong, calibration.thresholds.doubtful
    for indices, table in packed_tables(takes):
        if table.model != calibration.model:
            continue
        standards = plausible_standards(calibration.scale(sentence=table.sentence).population)
        levels = standards.levels(table.scores(calibration))
        # The levels are spaced evenly within each human rank, so the stretches are narrowest where ranks part.
        stretches = levels * _STRETCHES // len(standards.scores)
        doubtful = (table.limit("slip") >= strictest) & (table.limit("slip") < kindest)
        information, rows = standards.information()[levels], np.array(indices)
        for stretch in np.unique(stretches).tolist():
            for doubt in (False, True):
                inside = (stretches == stretch) & (doubtful == doubt) & (table.limit("highest") > LOWEST_RANK)
                if inside.any():
                    group = (table.sentence, stretch, doubt)
                    groups[group] += np.random.default_rng(0).permutation(rows[inside]).tolist()
                    # Words or sentences, whichever the class says more of, are asked for more.
                    worth[group] += float(information[inside].mean() * np.sqrt(len(table)))
    return groups, worth


def pairs_to_compare(
    candidates: Sequence[bytes], texts: Sequence[str], calibration: Calibration, limit: int = 50
) -> list[tuple[int, int]]:
    """Pairs of takes of one text, no take twice, led by those whose order the ranker is least sure of.

    That is where the scores are close though the features differ. A pair's order says nothing of its scores.
    """
    found: list[tuple[float, int, int]] = []
    for indices, table in packed_tables(candidates):
        if table.model != calibration.model:
            continue
        scores = table.scores(calibration)
        matrix = calibration.scale(sentence=table.sentence).ranker.matrix(table.columns)
        _, text = np.unique([texts[index].casefold() for index in indices], return_inverse=True)
        order = np.lexsort((scores, text))
        low, high = order[:-1], order[1:]
        doubt = np.linalg.norm(matrix[high] - matrix[low], axis=1) / (1 + abs(scores[high] - scores[low]))
        alike, rows = text[low] == text[high], np.array(indices)
        found += zip((-doubt[alike]).tolist(), rows[low[alike]].tolist(), rows[high[alike]].tolist(), strict=True)
    pairs: list[tuple[int, int]] = []
    used: set[int] = set()
    for _, first, second in sorted(found):
        if len(pairs) == limit:
            break
        if used.isdisjoint((first, second)):
            used |= {first, second}
            pairs.append((min(first, second), max(first, second)))
    return pairs
