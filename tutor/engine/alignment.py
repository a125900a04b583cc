"""Forced alignment: the likeliest path of frames through a prompt, with optional silence and alternative pronunciations.

Both engines use this one Viterbi search. A *unit* is whatever an acoustic model scores, a phone or a biphone, and owns
one column of the frame scores for each of its states.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tutor.language.phones import Pronunciation
from tutor.units import FloatArray, IntArray

Columns = Sequence[int]
"""The score columns of one unit's states, in order."""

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
        skip_cost: float | None = None,
    ) -> None:
        """`silence` is the gaps' column. With `skip_cost`, any word may be left out for that much of the score."""
        self.words = words
        self._skip_cost = skip_cost
        self._places: list[tuple[int, int, int] | None] = [None]  # word, variant and phone; None in a gap
        self._gaps = [0]
        columns, sources = [silence], [[0]]
        exits: list[int] = []
        self._first: list[int] = [0]
        for index, variants in enumerate(words):
            entries, exits = [self._gaps[-1], *exits], []
            for variant, pronunciation in enumerate(variants):
                previous = entries
                if index == 0:
                    self._first.append(len(columns))
                for phone, states in enumerate(states_of(pronunciation)):
                    for column in states:
                        sources.append([len(columns), *previous])
                        previous = [len(columns)]
                        columns.append(column)
                        self._places.append((index, variant, phone))
                exits += previous
            self._gaps.append(len(columns))
            sources.append([len(columns), *exits])
            columns.append(silence)
            self._places.append(None)
        self._last = [self._gaps[-1], *exits]
        self.columns: IntArray = np.array(columns)
        # One row for each way into a state, padded with the state's own loop; the last row is for skipping a word.
        ways = max(map(len, sources)) + (skip_cost is not None)
        self._sources = np.array([row + row[:1] * (ways - len(row)) for row in sources]).T.copy()
        self._costs: FloatArray | None = None
        if skip_cost is not None:
            self._sources[-1, self._gaps[1:]] = self._gaps[:-1]
            self._costs = np.zeros(self._sources.shape, np.float32)
            self._costs[-1, self._gaps[1:]] = -skip_cost

    def align(self, scores: FloatArray, *, beam: float = np.inf) -> Alignment | None:
        """The best path through log scores shaped (frames, columns), or None when the frames are too few for the prompt.

        In a long prompt, states more than `beam` below the best are dropped, so that the work grows only with its length.
        """
        size = len(self.columns)
        best = np.full(size, -np.inf, np.float32)
        best[self._first] = scores[0, self.columns[self._first]]
        blocks: list[tuple[int, IntArray]] = []
        for start in range(1, len(scores), _BLOCK):
            low, high = self._window(best, beam)
            best[:low] = best[high:] = -np.inf
            sources, window = self._sources[:, low:high].copy(), best[low:high]
            emissions = scores[start : start + _BLOCK][:, self.columns[low:high]]
            arrivals = np.empty((len(emissions), *sources.shape), np.float32)
            for arrival, emission in zip(arrivals, emissions, strict=True):
                best.take(sources, out=arrival, mode="clip")
                if self._costs is not None:
                    arrival += self._costs[:, low:high]
                np.add(np.maximum.reduce(arrival), emission, out=window)
            blocks.append((low, arrivals.argmax(axis=1).astype(np.uint8)))
        endings = np.full(size, -np.inf)
        if self._skip_cost is not None:
            endings[self._gaps] = -self._skip_cost * np.arange(len(self.words), -1, -1)
        endings[self._last] = 0
        totals = best + endings
        path = [int(totals.argmax())]
        if totals[path[0]] == -np.inf:
            return None
        for low, ways in reversed(blocks):
            for way in ways[::-1]:
                path.append(self._sources.item(way.item(path[-1] - low), path[-1]))
        path.reverse()
        return Alignment(self._words_along(path), self.columns[path], float(totals[path[-1]]))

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
