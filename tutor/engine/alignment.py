"""Forced alignment: the likeliest path through a prompt, with optional silence and alternative pronunciations.

Both engines use this one Viterbi search. A *unit* is whatever an acoustic model scores, a phone or a biphone, and owns
one column of the frame scores for each of its states.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tutor.language.phones import Pronunciation
from tutor.units import FloatArray, IntArray

Columns = Sequence[int]
"""The score columns of one unit's states, in order."""

_SKIP = -1  # the column of the state that stands, for one frame, in place of a word left out
_BLOCK = 64  # frames between two looks at which states are still worth keeping
_SMALL_GRAPH = 400  # states; below this, pruning costs more than it saves
_WORDS_AHEAD = 12  # more than anyone says in one block


@dataclass(frozen=True)
class AlignedWord:
    variant: int
    """Which of the word's pronunciations was heard."""
    edges: tuple[int, ...]
    """The first frame of each phone, then the frame after the last."""
    skipped: bool = False

    @property
    def start(self) -> int:
        return self.edges[0]

    @property
    def end(self) -> int:
        return self.edges[-1]


@dataclass(frozen=True)
class Alignment:
    words: tuple[AlignedWord, ...]
    columns: IntArray
    """The score column of each frame."""
    score: float


class Graph:
    """A prompt's states in left-to-right order: a gap, each variant of the first word, a gap, and so on."""

    def __init__(
        self,
        words: Sequence[Sequence[Pronunciation]],
        states_of: Callable[[Pronunciation], Sequence[Columns]],
        silence: int,
        *,
        optional: Collection[int] = (),
        skip_cost: float = 0.0,
    ) -> None:
        """`silence` is the gaps' column. Words whose indices are `optional` may be left out, each at `skip_cost`."""
        self.words, self._silence, self._optional, self._skip_cost = words, silence, optional, skip_cost
        self._places: list[tuple[int, int, int] | None] = []  # word, variant and phone; None between words
        columns: list[int] = []
        sources: list[list[int]] = []

        def add(column: int, previous: list[int], place: tuple[int, int, int] | None = None) -> list[int]:
            state = len(columns)
            columns.append(column)
            sources.append(previous if column == _SKIP else [state, *previous])
            self._places.append(place)
            return [state]

        self._gaps = add(silence, [])
        exits: list[int] = []
        for index, variants in enumerate(words):
            entries, exits = [self._gaps[-1], *exits], []
            for variant, pronunciation in enumerate(variants):
                previous = entries
                for phone, states in enumerate(states_of(pronunciation)):
                    for column in states:
                        previous = add(column, previous, (index, variant, phone))
                exits += previous
            if index in optional:
                exits += add(_SKIP, entries)
            self._gaps += add(silence, exits)
        self._first = [state for state in range(self._gaps[1]) if 0 in sources[state]]
        self._last = [self._gaps[-1], *exits]
        self._columns = np.array(columns)
        ways = max(map(len, sources))
        self._sources = np.array([row + row[:1] * (ways - len(row)) for row in sources]).T.copy()

    def align(self, scores: FloatArray, *, beam: float = np.inf) -> Alignment | None:
        """The best path through log scores shaped (frames, columns); None when the frames are too few.

        In a long prompt, states more than `beam` below the best are dropped, so the work grows only with its length.
        """
        size = len(self._columns)
        endings = np.full(size, -np.inf)
        if self._optional:
            scores = np.column_stack([scores, scores.max(axis=1) - self._skip_cost])
            # A reader who stops early leaves no frames in which to skip the rest, one word at a time.
            costs = [self._skip_cost if index in self._optional else np.inf for index in range(len(self.words))]
            endings[self._gaps] = -np.cumsum([0, *reversed(costs)])[::-1]
        endings[self._last] = 0
        best = np.full(size, -np.inf, np.float32)
        best[self._first] = scores[0, self._columns[self._first]]
        blocks: list[tuple[int, IntArray]] = []
        for start in range(1, len(scores), _BLOCK):
            low, high = self._window(best, beam)
            best[:low] = best[high:] = -np.inf
            sources, window = self._sources[:, low:high].copy(), best[low:high]
            emissions = scores[start : start + _BLOCK][:, self._columns[low:high]]
            arrivals = np.empty((len(emissions), *sources.shape), np.float32)
            for arrival, emission in zip(arrivals, emissions, strict=True):
                best.take(sources, out=arrival, mode="clip")
                np.add(np.maximum.reduce(arrival), emission, out=window)
            blocks.append((low, arrivals.argmax(axis=1).astype(np.uint8)))
        totals = best + endings
        path = [int(totals.argmax())]
        if totals[path[0]] == -np.inf:
            return None
        score = float(totals[path[0]])
        for low, ways in reversed(blocks):
            for way in ways[::-1]:
                path.append(self._sources.item(way.item(path[-1] - low), path[-1]))
        path.reverse()
        columns = self._columns[path]
        return Alignment(self._words_along(path), np.where(columns == _SKIP, self._silence, columns), score)

    def _window(self, best: FloatArray, beam: float) -> tuple[int, int]:
        if len(best) <= _SMALL_GRAPH or beam == np.inf:
            return 0, len(best)
        alive = np.flatnonzero(best >= best.max() - beam)
        furthest = int(np.searchsorted(self._gaps, alive[-1])) + _WORDS_AHEAD
        return int(alive[0]), self._gaps[min(furthest, len(self.words))] + 1

    def _words_along(self, path: list[int]) -> tuple[AlignedWord, ...]:
        found: dict[int, tuple[int, list[int]]] = {}
        frame = 0
        for place, run in groupby(self._places[state] for state in path):
            end = frame + sum(1 for _ in run)
            if place is not None:
                found.setdefault(place[0], (place[1], [frame]))[1].append(end)
            frame = end
        words: list[AlignedWord] = []
        for index, variants in enumerate(self.words):
            if index in found:
                words.append(AlignedWord(found[index][0], tuple(found[index][1])))
            else:
                here = words[-1].end if words else 0
                words.append(AlignedWord(0, (here,) * (len(variants[0]) + 1), skipped=True))
        return tuple(words)
