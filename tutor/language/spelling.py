"""The letter-to-sound model, which guesses the phones and stress of a word that the dictionary lacks.

Each letter gets a label: the phones that it begins to spell, or none. A small network chooses the labels from the last
letter to the first, since endings decide stress. It sees the letters around, the labels already chosen, and the labels
of the known words that share the longest beginning and the longest ending with this one.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from tutor.language.phones import Pronunciation
from tutor.locations import shipped
from tutor.units import FloatArray, IntArray

WIDTH = 48
"""Words are rows of this many character codes or labels, padded with zeros."""
REACH = 6
"""Letters seen on each side."""
HISTORY = 6
"""Labels seen, of the letters that follow."""
COUNTS = 8
"""Small counts are capped below this."""
_BEAM = 6


def as_rows(words: list[str]) -> IntArray:
    return np.array(words, f"S{WIDTH}").view(np.uint8).reshape(-1, WIDTH)


def mirrored(rows: IntArray) -> IntArray:
    """Each row reversed, with its padding still at the end."""
    index = np.count_nonzero(rows, axis=1)[:, None].astype(np.int8) - 1 - np.arange(WIDTH, dtype=np.int8)
    return np.take_along_axis(rows, np.where(index < 0, WIDTH - 1, index), axis=1)


def as_keys(rows: IntArray) -> np.ndarray:
    return np.ascontiguousarray(rows).view(f"S{WIDTH}").ravel()


class Examples:
    """Known words in alphabetical order, and their labels. Label 0 is padding."""

    def __init__(self, letters: IntArray, labels: IntArray, by_ending: IntArray, label_phones: list[str]) -> None:
        self.letters, self.labels, self.by_ending = letters, labels, by_ending
        self.label_phones = label_phones
        self.primaries = np.array([phones.count("1") for phones in label_phones])
        self.vowels = np.array([sum(map(str.isdigit, phones)) for phones in label_phones])

    def places_of(self, word: str) -> tuple[int, int]:
        """Where a new word would go in each of the two orders."""
        keys = as_keys(self.letters)
        by_ending = bisect_left(self.by_ending, word[::-1].encode(), key=lambda row: keys[row][::-1])
        return int(keys.searchsorted(word.encode())), by_ending

    def hints(self, rows: IntArray, beginning_alike: IntArray, ending_alike: IntArray) -> tuple[IntArray, IntArray]:
        """What four neighbours of each word say about each of its letters; both are (words, WIDTH, features).

        First, a neighbour's label for a letter in the part that they share. Second, how far inside that part the
        letter lies, how long the part is, and how much of the neighbour is left over.
        """
        labels, counts = [], []
        for neighbours, flip in ((beginning_alike, np.asarray), (self.by_ending[ending_alike], mirrored)):
            for neighbour in neighbours.T:
                theirs = flip(self.letters[neighbour])
                shared = np.argmin((flip(rows) == theirs) & (theirs > 0), axis=1).astype(np.int8)[:, None]
                place = np.arange(WIDTH, dtype=np.int8)[None]
                if flip is mirrored:
                    place = np.count_nonzero(rows, axis=1).astype(np.int8)[:, None] - 1 - place
                inside = (place >= 0) & (place < shared)
                labels.append(np.take_along_axis(flip(self.labels[neighbour]), place * inside, axis=1) * inside)
                left_over = np.count_nonzero(theirs, axis=1).astype(np.int8)[:, None] - shared
                counts += [count * inside for count in (shared - place, shared - 1, left_over + 1)]
        return np.stack(labels, axis=-1), np.clip(np.stack(counts, axis=-1), 0, COUNTS - 1)

    def inputs(
        self, rows: IntArray, labels: IntArray, hints: tuple[IntArray, IntArray], word: IntArray, place: IntArray
    ) -> tuple[IntArray, IntArray, IntArray]:
        """The letters, labels and counts that the network sees at each (`word`, `place`).

        Only labels after the place are read.
        """
        row, place = word[:, None], place[:, None]
        letters = np.pad(rows, ((0, 0), (REACH, REACH)))[row, place + np.arange(2 * REACH + 1)]
        history = np.pad(labels, ((0, 0), (0, HISTORY)))[row, place + 1 + np.arange(HISTORY)]
        vowel_letters = np.isin(rows, list(b"aeiouy"))
        syllable_starts = vowel_letters & ~np.roll(vowel_letters, 1, axis=1)
        counts = [np.cumsum(syllable_starts, axis=1, dtype=np.int8)[row, place]]
        for per_label in (self.primaries, self.vowels):
            running = np.cumsum(per_label.astype(np.int8)[labels], axis=1, dtype=np.int8)
            counts.append(running[row, -1] - running[row, place])
        hinted_labels, hinted_counts = (hint[word, place[:, 0]] for hint in hints)
        return letters, np.hstack([history, hinted_labels]), np.hstack([*counts, hinted_counts]).clip(0, COUNTS - 1)


class SpellingModel:
    def __init__(self, examples: Examples, weights: Mapping[str, FloatArray]) -> None:
        self._examples = examples
        self._weights = {name: values.astype(np.float32) for name, values in weights.items()}

    @classmethod
    def load(cls, path: Path) -> "SpellingModel":
        with np.load(path) as stored:
            arrays = dict(stored)
        letters, labels, by_ending, phones = (arrays.pop(name) for name in ("letters", "labels", "by_ending", "phones"))
        return cls(Examples(letters, labels, by_ending, phones.tolist()), arrays)

    def save(self, path: Path) -> None:
        known = self._examples
        arrays: dict[str, Any] = {name: values.astype(np.float16) for name, values in self._weights.items()}
        arrays |= {"letters": known.letters, "labels": known.labels, "by_ending": known.by_ending}
        np.savez_compressed(path, phones=np.array(known.label_phones), **arrays)

    def guess(self, word: str) -> list[tuple[Pronunciation, float]]:
        """Pronunciations of a lower-case ASCII word shorter than `WIDTH`, likeliest first, with their probabilities.

        Each has exactly one primary stress, unless the model finds no such reading.
        """
        known, rows = self._examples, as_rows([word])
        places = (np.array([[place - 1, place]]) % len(known.letters) for place in known.places_of(word))
        hints = known.hints(rows, *places)
        labels, log_probability = np.zeros((1, WIDTH), np.uint8), np.zeros(1)
        for place in reversed(range(len(word))):
            beam = np.arange(len(labels))
            beam_hints = (hints[0][0 * beam], hints[1][0 * beam])
            inputs = known.inputs(rows[0 * beam], labels, beam_hints, beam, np.full_like(beam, place))
            scores = log_probability[:, None] + self._log_probabilities(*inputs)
            primaries = known.primaries[labels].sum(axis=1)[:, None] + known.primaries
            scores[primaries > 1 if place else primaries != 1] -= 20
            parent, label = np.unravel_index(np.argsort(-scores, axis=None)[:_BEAM], scores.shape)
            labels, log_probability = labels[parent], scores[parent, label]
            labels[:, place] = label
        found: Counter[Pronunciation] = Counter()
        for row, probability in zip(labels, np.exp(_log_softmax(log_probability)), strict=True):
            found[tuple(" ".join(known.label_phones[label] for label in row).split())] += probability
        return [(phones, float(probability)) for phones, probability in found.most_common() if phones]

    def _log_probabilities(self, letters: IntArray, labels: IntArray, counts: IntArray) -> FloatArray:
        weights = self._weights
        embedded = (weights["letter.weight"][letters], weights["label.weight"][labels], weights["count.weight"][counts])
        hidden = np.hstack([part.reshape(len(part), -1) for part in embedded])
        for layer in ("first", "second"):
            hidden = np.maximum(hidden @ weights[f"{layer}.weight"].T + weights[f"{layer}.bias"], 0)
        return _log_softmax(hidden @ weights["last.weight"].T + weights["last.bias"])


def _log_softmax(scores: FloatArray) -> FloatArray:
    total: FloatArray = np.logaddexp.reduce(scores, axis=-1, keepdims=True)
    return scores - total


@cache
def shipped_model() -> SpellingModel:
    return SpellingModel.load(shipped("models", "spelling", "spelling.npz"))
