"""The public corpora as both engines train on them, with some speakers kept back to fit and check what lies on top."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutor.audio.clip import SPEECH_RATE
from tutor.audio.decoding import read_clip
from tutor.audio.spectrum import at_standard_level, power_spectrum
from tutor.training.aligned import Recording, Word, prepare, prepare_alone
from tutor.training.augmenting import Surroundings
from tutor.training.corpora import audio_files, held_out_speakers, read_librispeech, read_speechocean, read_words_alone
from tutor.training.cutting import cut_aligned
from tutor.training.workspace import Workspace
from tutor.units import FloatArray

_SOUNDS_A_RUN = 6


@dataclass(frozen=True)
class Material:
    recordings: Sequence[Recording]
    """Sentences, by learners and by natives."""
    alone: Sequence[Recording]
    """Natives' words, said alone."""
    held_out: frozenset[str]
    """Speakers that no acoustic model trains on."""
    noises: Sequence[FloatArray]
    sounds: Sequence[FloatArray]
    """Barks, coughs and the like, to train on."""
    kept_sounds: Sequence[FloatArray]
    rooms: Sequence[FloatArray]
    """Impulse responses that begin at the direct sound."""

    def trained(self, recordings: Iterable[Recording]) -> list[Recording]:
        return [recording for recording in recordings if recording.utterance.speaker not in self.held_out]

    def kept_back(self, recordings: Iterable[Recording]) -> list[Recording]:
        return [recording for recording in recordings if recording.utterance.speaker in self.held_out]

    def surroundings(self, workspace: Workspace, *, kept_back: bool = False) -> Surroundings:
        talk = (self.kept_back if kept_back else self.trained)(self.recordings)
        sounds = self.kept_sounds if kept_back else self.sounds
        return Surroundings(self.noises, self.rooms, [recording.samples for recording in talk], workspace, sounds)

    @property
    def trained_speakers(self) -> list[str]:
        """The learners among them: evaluation leaves these out."""
        return sorted({r.utterance.speaker for r in self.trained(self.recordings) if not r.is_native})


def read_material(data: Path, workspace: Workspace) -> Material:
    """`data` holds speechocean762 and LibriSpeech, and perhaps the `train` of words-alone, sounds, noise and rooms."""

    def sounds(kind: str) -> list[FloatArray]:
        return [
            read_clip(path, longest=None).resampled(SPEECH_RATE).samples for path in audio_files(data / kind / "train")
        ]

    learners, natives = read_speechocean(data / "speechocean762"), read_librispeech(data / "LibriSpeech")
    rooms = [response[max(0, int(np.abs(response).argmax()) - 8) :] for response in sounds("rooms")]
    held_out = held_out_speakers(learners, 5) | held_out_speakers(natives, 10)
    accents = read_words_alone(data / "words-alone" / "train").values()
    held_out = held_out.union(*(held_out_speakers(words, 4) for words in accents))
    alone = [utterance for words in accents for utterance in words]
    workspace.claim("corpus", " ".join(utterance.id for utterance in learners + natives + alone))
    # In runs, since files with neighbouring names are often cut from one recording.
    others = [(number // _SOUNDS_A_RUN % 4 == 0, sound) for number, sound in enumerate(sounds("sounds"))]
    return Material(
        prepare(learners + natives, workspace),
        prepare_alone(alone, workspace),
        held_out,
        sounds("noise"),
        [sound for kept, sound in others if not kept],
        [sound for kept, sound in others if kept],
        rooms,
    )


def words_alone(
    recordings: Iterable[Recording], workspace: Workspace, *, shortest: int = 3, quiet: float = 0.2
) -> Iterator[tuple[Recording, Word, FloatArray]]:
    """Each word of at least that many phones, cut out."""
    for recording in recordings:
        samples = workspace.samples(recording.samples)
        for word in recording.words:
            if len(word.phones) >= shortest and not word.guessed:
                yield recording, word, cut_aligned(samples, word, quiet=quiet)


def word_spectra(recordings: Iterable[Recording], workspace: Workspace) -> Iterator[tuple[Word, FloatArray]]:
    """The same words as a model hears them: trimmed, and at the standard level."""
    for _, word, samples in words_alone(recordings, workspace, quiet=0.07):
        yield word, power_spectrum(at_standard_level(samples))
