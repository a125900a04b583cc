import json
import zlib
from itertools import islice

import pytest

from tutor.language.dictionary import all_entries
from tutor.language.spelling import SpellingModel, shipped_model
from tutor.locations import shipped


def test_the_shipped_model_guesses_words_that_it_never_saw():
    held_out = [entry for entry in all_entries() if entry[0].isalpha() and zlib.crc32(entry[0].encode()) % 40 == 0][::8]
    guesses = [shipped_model().guess(word)[0][0] for word, _ in held_out]
    exact = sum(guess in entries for guess, (_, entries) in zip(guesses, held_out, strict=True)) / len(held_out)
    claimed = json.loads(shipped("models", "spelling", "figures.json").read_text())["exact"]
    assert claimed >= 0.68
    assert exact == pytest.approx(claimed, abs=0.06)
    assert all("".join(guess).count("1") == 1 for guess in guesses)


def test_training_writes_a_model_that_has_learned(tmp_path):
    pytest.importorskip("torch")
    from tutor.training.spelling import train_spelling

    figures = train_spelling(tmp_path, entries=dict(islice(all_entries(), 0, None, 40)), epochs=3, report=len)
    assert figures["exact_without_stress"] > 0.15
    assert SpellingModel.load(tmp_path / "spelling.npz").guess("blip")[0][0][:2] == ("B", "L")
