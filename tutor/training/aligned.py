"""Utterances as training uses them: decoded, with their pronunciations, and with where each phone lies."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import lru_cache

from tutor.engine.alignment import Alignment
from tutor.errors import BadPromptError, TutorError
from tutor.language.dictionary import lookup
from tutor.language.phones import Pronunciation, without_stress
from tutor.language.prompt import read_prompt, split_note
from tutor.language.words import pronounce
from tutor.training.corpora import CorpusWord, Utterance
from tutor.training.workspace import Workspace

Lexicon = Mapping[str, Sequence[Pronunciation]]
_WELL_RATED = 9.0


@dataclass(frozen=True)
class Word:
    source: CorpusWord
    pronunciations: tuple[Pronunciation, ...]
    phones: Pronunciation = ()
    """The pronunciation heard, once aligned."""
    edges: tuple[int, ...] = ()
    """In 10 ms frames: the first of each phone, then the one after the last."""
    guessed: bool = False
    """Its phones are good enough to align the words around it, but not to learn from."""

    @property
    def is_exemplary(self) -> bool:
        return self.source.rating >= _WELL_RATED and not self.guessed


@dataclass(frozen=True)
class Recording:
    utterance: Utterance
    samples: str
    """Its name in the workspace."""
    words: tuple[Word, ...]

    @property
    def is_native(self) -> bool:
        return not self.utterance.ratings

    @property
    def pronunciations(self) -> list[tuple[Pronunciation, ...]]:
        return [word.pronunciations for word in self.words]

    def aligned(self, alignment: Alignment, *, frames_each: int = 1, first: int = 0) -> "Recording":
        """With these times. In 10 ms frames, the alignment begins at `first` and each of its own is `frames_each`."""
        words = tuple(
            replace(
                word,
                phones=word.pronunciations[found.variant],
                edges=tuple(first + frames_each * e for e in found.edges),
            )
            for word, found in zip(self.words, alignment.words, strict=True)
        )
        return replace(self, words=words)


def prepare(utterances: Iterable[Utterance], workspace: Workspace, lexicon: Lexicon | None = None) -> list[Recording]:
    """Decode the utterances whose words all have a pronunciation: the corpus's own, the lexicon's, or else English."""
    recordings = []
    for utterance in utterances:
        words = tuple(_pronounced(word, lexicon) for word in utterance.words)
        if words and all(word.pronunciations for word in words):
            recordings.append(Recording(utterance, workspace.decode(utterance.audio), words))
    return recordings


def prepare_alone(utterances: Iterable[Utterance], workspace: Workspace) -> list[Recording]:
    """Decode the single words that the dictionary has. Each may have been said in any way that passes."""
    recordings = []
    for utterance in utterances:
        if variants := accepted(utterance.text, in_sentence=False):
            recordings.append(
                Recording(utterance, workspace.decode(utterance.audio), (Word(utterance.words[0], variants),))
            )
    return recordings


@lru_cache(maxsize=50_000)
def accepted(text: str, *, in_sentence: bool) -> tuple[Pronunciation, ...]:
    """What passes for a word in a prompt; nothing if the dictionary lacks it."""
    if not lookup(split_note(text)[0]):
        return ()
    words = pronounce(text.lower(), True, False) if in_sentence else read_prompt(text.lower()).words[0]
    return words.pronunciations


def is_alike(first: Pronunciation, second: Pronunciation) -> bool:
    """With over half of their sounds in common, one is a slip from the other rather than another word."""
    return SequenceMatcher(None, without_stress(first), without_stress(second)).ratio() > 0.5


def _pronounced(word: CorpusWord, lexicon: Lexicon | None) -> Word:
    if word.phones:
        return Word(word, (word.phones,))
    if lexicon is not None:
        return Word(word, tuple(lexicon.get(word.text.lower(), ())))
    if entries := lookup(word.text):
        return Word(word, entries)
    try:
        return Word(word, read_prompt(word.text.lower()).words[0].pronunciations[:2], guessed=True)
    except BadPromptError:
        return Word(word, ())


def save_alignments(recordings: Iterable[Recording], workspace: Workspace, name: str) -> None:
    times = {recording.samples: [(word.phones, word.edges) for word in recording.words] for recording in recordings}
    with workspace.writing(name) as file:
        file.write(json.dumps(times).encode())


def load_alignments(recordings: Sequence[Recording], workspace: Workspace, name: str) -> list[Recording]:
    """Those of the recordings that could be aligned, with their times."""
    times = json.loads(workspace.path(name).read_bytes())
    if times.keys() - {recording.samples for recording in recordings}:
        raise TutorError(
            f"Recordings have moved or changed since the run in {workspace.folder}. Give a new folder with --work."
        )
    return [
        replace(
            recording,
            words=tuple(
                replace(word, phones=tuple(phones), edges=tuple(edges))
                for word, (phones, edges) in zip(recording.words, times[recording.samples], strict=True)
            ),
        )
        for recording in recordings
        if recording.samples in times
    ]
