"""Train the letter-to-sound model on the dictionary, and measure it on words that it has not seen."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
import torch

from tutor.language.dictionary import all_entries
from tutor.language.letters import align_letters
from tutor.language.phones import Pronunciation, bare
from tutor.language.spelling import COUNTS, WIDTH, Examples, SpellingModel, as_keys, as_rows, mirrored
from tutor.units import FloatArray

Entries: TypeAlias = Mapping[str, Sequence[Pronunciation]]

_HELD_OUT_ONE_IN = 40
_BATCH = 512


def train_spelling(
    folder: Path, *, entries: Entries | None = None, epochs: int = 4, report: Callable[[str], None] = print
) -> dict[str, float]:
    """Write `spelling.npz` and its held-out `figures.json` into `folder`, from `entries` or else the dictionary."""
    words = {word: known for word, known in (entries or dict(all_entries())).items() if re.fullmatch("[a-z']+", word)}
    held_out = {word: words.pop(word) for word in list(words) if zlib.crc32(word.encode()) % _HELD_OUT_ONE_IN == 0}
    examples = _label_examples(words)
    folder.mkdir(parents=True, exist_ok=True)
    SpellingModel(examples, _fit_network(examples, epochs, report)).save(folder / "spelling.npz")
    figures = {
        "training_words": len(examples.letters),
        **_measure(SpellingModel.load(folder / "spelling.npz"), held_out),
    }
    (folder / "figures.json").write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
    report(f"Letter-to-sound: {figures['exact']:.1%} of {len(held_out)} held-out words exact, with stress")
    return figures


def _letter_labels(word: str, pronunciation: Pronunciation) -> list[str]:
    """Each grapheme's phones go to its first letter, and an unwritten sound joins the sounds before it."""
    phones: list[list[str]] = [[] for _ in word]
    place = 0
    for chunk in align_letters(word, pronunciation):
        if chunk.letters and chunk.phones:
            place = chunk.letters.start
        phones[place] += [pronunciation[index] for index in chunk.phones]
    return [" ".join(group) for group in phones]


def _label_examples(words: Entries) -> Examples:
    """Words that need a rare label, mostly abbreviations and foreign names, are left out."""
    labelled = {word: _letter_labels(word, words[word][0]) for word in sorted(words)}
    frequencies = Counter(label for labels in labelled.values() for label in labels)
    label_phones = ["", *(label for label, _ in frequencies.most_common(150))]
    numbers = {label: number for number, label in enumerate(label_phones)}
    labelled = {word: labels for word, labels in labelled.items() if all(label in numbers for label in labels)}
    letters = as_rows(list(labelled))
    rows = np.zeros((len(labelled), WIDTH), np.uint8)
    rows[letters > 0] = [numbers[label] for labels in labelled.values() for label in labels]
    return Examples(letters, rows, np.argsort(as_keys(mirrored(letters))).astype(np.int32), label_phones)


class _Network(torch.nn.Module):
    def __init__(self, letters: int, labels: int, counts: int, label_kinds: int) -> None:
        super().__init__()
        self.letter = torch.nn.Embedding(128, 14)
        self.label = torch.nn.Embedding(label_kinds, 20)
        self.count = torch.nn.Embedding(COUNTS, 3)
        self.first = torch.nn.Linear(14 * letters + 20 * labels + 3 * counts, 512)
        self.second = torch.nn.Linear(512, 320)
        self.last = torch.nn.Linear(320, label_kinds)

    def forward(self, letters: torch.Tensor, labels: torch.Tensor, counts: torch.Tensor) -> torch.Tensor:
        embedded = [self.letter(letters.long()), self.label(labels.long()), self.count(counts.long())]
        hidden = self.first(torch.hstack([part.flatten(1) for part in embedded])).relu()
        scores: torch.Tensor = self.last(self.second(hidden).relu())
        return scores


def _fit_network(examples: Examples, epochs: int, report: Callable[[str], None]) -> dict[str, FloatArray]:
    count = len(examples.letters)
    # A word's neighbours leave out the word itself, as they will for a new one.
    places = (np.arange(count), np.argsort(examples.by_ending))
    hints = examples.hints(examples.letters, *(np.add.outer(place, [-1, 1]) % count for place in places))
    word, place = np.nonzero(examples.letters)
    inputs = [torch.from_numpy(part) for part in examples.inputs(examples.letters, examples.labels, hints, word, place)]
    targets = torch.from_numpy(examples.labels[word, place]).long()

    torch.manual_seed(0)
    letters, labels, counts = (part.shape[1] for part in inputs)
    network = _Network(letters, labels, counts, len(examples.label_phones))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=epochs * -(-len(targets) // _BATCH), pct_start=0.1, anneal_strategy="linear"
    )
    for epoch in range(epochs):
        losses = []
        for batch in torch.randperm(len(targets)).split(_BATCH):
            loss = torch.nn.functional.cross_entropy(network(*(part[batch] for part in inputs)), targets[batch])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        report(f"Letter-to-sound: epoch {epoch + 1} of {epochs}, loss {np.mean(losses):.3f}")
    return {name: values.numpy() for name, values in network.state_dict().items()}


def _measure(model: SpellingModel, held_out: Entries) -> dict[str, float]:
    """A first guess is right when it equals any of the word's entries."""
    exact = without_stress = 0
    for word, entries in held_out.items():
        guess = model.guess(word)[0][0]
        exact += guess in entries
        without_stress += any(list(map(bare, guess)) == list(map(bare, entry)) for entry in entries)
    return {
        "held_out_words": len(held_out),
        "exact": round(exact / len(held_out), 4),
        "exact_without_stress": round(without_stress / len(held_out), 4),
    }
