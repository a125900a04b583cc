"""Readers for speech corpora in their official layouts, with audio of any extension."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

import numpy as np

from tutor.audio.decoding import AUDIO_SUFFIXES
from tutor.engine.lists import read_list
from tutor.errors import TutorError
from tutor.language.phones import Pronunciation
from tutor.language.prompt import between_spaces

PANEL_RANK_EDGES = (4.0, 6.0, 8.0, 9.5)
SENTENCE_RANK_EDGES = (4.0, 5.5, 7.0, 8.5)  # the rubric calls a total of 7 good, so that passes
SENTENCE_ASPECTS = ("total", "fluency", "prosodic", "accuracy")


@dataclass(frozen=True)
class CorpusWord:
    text: str
    phones: Pronunciation = ()
    """The corpus's own, where it has them."""
    ratings: tuple[float, ...] = ()
    """Each expert's, 0 to 10; none for native speech."""
    phone_ratings: tuple[float, ...] = ()
    """The experts' mean for each phone, 0 to 2."""

    @property
    def rating(self) -> float:
        """The experts' mean; native speech counts as perfect."""
        return fmean(self.ratings) if self.ratings else 10.0


@dataclass(frozen=True)
class Utterance:
    id: str
    speaker: str
    audio: Path
    words: tuple[CorpusWord, ...]
    age: int | None = None
    ratings: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """Each expert's rating, 0 to 10, for each of `SENTENCE_ASPECTS`; none for native speech."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def phones(self) -> str:
        """The corpus's own phones, as a list's `phones` column has them."""
        return " | ".join(" ".join(word.phones) for word in self.words)

    def rating(self, aspect: str) -> float:
        return fmean(self.ratings[aspect]) if self.ratings else 10.0


def panel_rank(rating: float) -> int:
    """The rank, 1 to 5, of the experts' mean rating of a word."""
    return 1 + int(np.digitize(rating, PANEL_RANK_EDGES))


def sentence_rank(rating: float) -> int:
    """The rank, 1 to 5, of the experts' mean rating of a sentence."""
    return 1 + int(np.digitize(rating, SENTENCE_RANK_EDGES))


def audio_files(folder: Path) -> list[Path]:
    """Without hidden files, such as the companions that macOS leaves on a stick."""
    return sorted(path for path in folder.rglob("[!.]*") if path.suffix.lower() in AUDIO_SUFFIXES)


def read_speechocean(root: Path, part: str = "train") -> list[Utterance]:
    """One part, `train` or `test`, of speechocean762 (Zhang et al. 2021)."""
    if not (root / part / "utt2spk").is_file():
        raise TutorError(f"{root} is not speechocean762: it has no {part}/utt2spk.")
    speakers, ages = (dict(_lines(root / part / name)) for name in ("utt2spk", "spk2age"))
    scores, details = (
        json.loads((root / "resource" / name).read_bytes()) for name in ("scores.json", "scores-detail.json")
    )
    audio = {path.stem: path for path in audio_files(root / "WAVE")}
    if missing := sorted(speakers.keys() - audio.keys()):
        raise TutorError(f"{root / 'WAVE'} has no recording of {missing[0]}.")
    utterances = []
    for name, speaker in sorted(speakers.items()):
        words = tuple(
            CorpusWord(word["text"], _phones(word["phones"]), tuple(detail["accuracy"]), tuple(word["phones-accuracy"]))
            for word, detail in zip(scores[name]["words"], details[name]["words"], strict=True)
        )
        ratings = {aspect: tuple(details[name][aspect]) for aspect in SENTENCE_ASPECTS}
        utterances.append(Utterance(name, speaker, audio[name], words, int(ages[speaker]), ratings))
    return utterances


def _phones(listed: str | Sequence[str]) -> Pronunciation:
    # The corpus's releases give a word's phones either as a list or as one string.
    return tuple(listed.split() if isinstance(listed, str) else listed)


def read_librispeech(root: Path) -> list[Utterance]:
    """Every transcribed recording below a folder of LibriSpeech (Panayotov et al. 2015)."""
    audio = {path.stem: path for path in audio_files(root)}
    utterances = []
    for transcript in sorted(root.rglob("[!.]*.trans.txt")):
        for name, text in _lines(transcript):
            if name in audio:
                utterances.append(Utterance(name, name.split("-")[0], audio[name], _words(text)))
    if not utterances:
        raise TutorError(f"{root} is not LibriSpeech: it has no recordings with a .trans.txt beside them.")
    return utterances


def read_words_alone(folder: Path) -> dict[str, list[Utterance]]:
    """By accent, the words that an `index.csv` lists with `audio`, `text`, `speaker`, `accent` and perhaps `note`.

    The note, a part of speech, goes into the text as in a prompt. Without the folder there are none.
    """
    accents: dict[str, list[Utterance]] = {}
    if not folder.is_dir():
        return accents
    with (folder / "index.csv").open(encoding="utf-8-sig", newline="") as index:
        rows = csv.DictReader(index)
        if lacking := {"audio", "text", "speaker", "accent"} - set(rows.fieldnames or ()):
            raise TutorError(f"{folder / 'index.csv'} has no column {min(lacking)}.")
        for row in rows:
            word = CorpusWord(f"{row['text']} ({row['note']})" if row.get("note") else row["text"])
            utterance = Utterance(row["audio"], row["speaker"], folder / row["audio"], (word,))
            accents.setdefault(row["accent"], []).append(utterance)
    return accents


def read_listed(path: Path) -> list[Utterance]:
    """A list of native speech, with the columns `audio`, `text` and perhaps `speaker`."""
    rows = read_list(path)
    if faulty := next((row for row in rows if row.fault), None):
        raise TutorError(f"{path.name}: {faulty.fault}")
    return [Utterance(row.audio, row.speaker, row.path, _words(row.text)) for row in rows]


def _lines(path: Path) -> list[tuple[str, str]]:
    """Kaldi's and LibriSpeech's tables: a name on each line, and then what is said of it."""
    try:
        lines = [line.split() for line in path.read_text("utf-8-sig").splitlines()]
    except UnicodeDecodeError as error:
        raise TutorError(f"{path} is not UTF-8 text.") from error
    return [(name, " ".join(rest)) for name, *rest in filter(None, lines)]


def _words(text: str) -> tuple[CorpusWord, ...]:
    return tuple(map(CorpusWord, between_spaces(text)))


def held_out_speakers(utterances: Iterable[Utterance], one_in: int) -> frozenset[str]:
    """Speakers to keep from the acoustic model, for fitting what lies on top of it; evenly spread over the ages."""
    by_age = sorted({(utterance.age or 0, utterance.speaker) for utterance in utterances})
    return frozenset(speaker for _, speaker in by_age[one_in // 2 :: one_in])
