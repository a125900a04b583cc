"""Words said alone by Piper voices: the corpora have few of learners' slips, and from one first language."""

import json
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import numpy as np

from tutor.audio.clip import SPEECH_RATE
from tutor.engine.voice import Voice
from tutor.language.dictionary import all_entries
from tutor.language.phones import Pronunciation, bare, is_vowel, stress_of
from tutor.training.aligned import Recording, Word
from tutor.training.corpora import CorpusWord, Utterance
from tutor.training.material import Material
from tutor.training.model_recordings import VOICES, piper_voice
from tutor.training.neural.falsifying import falsify
from tutor.training.workspace import Workspace

log = logging.getLogger(__name__)

SPEAKER = "synthetic"
FILLER = "um"
_FILLERS = (("AH1", "M"), ("AH1", "M"), ("ER1", "M"), ("AA1", "M"), ("EH1", "M"))
_WORDS = 3000
_INDEX = "synthetic.json"


def synthetic_words(material: Material, workspace: Workspace, length: float) -> list[Recording]:
    """The shipped model's, or that multiple of them."""
    vocabulary = {word.source.text.lower() for recording in material.recordings for word in recording.words}
    return synthesise(vocabulary, map(piper_voice, VOICES), round(_WORDS * length), workspace)


def synthesise(vocabulary: Iterable[str], voices: Iterable[Voice], count: int, workspace: Workspace) -> list[Recording]:
    """Words, made-up words, and words mispronounced on purpose.

    Each is labelled with what was really said. The text of a mispronounced one is the phones that were meant.
    """
    if not workspace.path(_INDEX).exists():
        random, said = Random(0), []
        opened = [*voices]
        american, british = ([v for v in opened if v.british == accent] for accent in (False, True))
        for number, (text, phones) in zip(range(count), _words(set(vocabulary), random), strict=False):
            # A British voice would leave out an r that the label has.
            rhotic = any(bare(phone) in ("R", "ER") for phone in phones[1:])
            voice = random.choice(british if british and not rhotic and random.random() < 0.2 else american)
            clip = voice.say(
                [phones],
                length_scale=random.uniform(1.5, 2.2) if text == FILLER else random.uniform(0.95, 1.6),
                noise_scale=random.uniform(0.2, 0.6),
                noise_width=random.uniform(0.0, 0.6),
            )
            workspace.keep_samples(f"{SPEAKER}-{number}", np.pad(clip.resampled(SPEECH_RATE).samples, 1600))
            said.append((text, phones))
            if number % 500 == 0:
                log.info("Synthetic word %d of %d", number, count)
        with workspace.writing(_INDEX) as file:
            file.write(json.dumps(said).encode())
    recordings = []
    for number, (text, listed) in enumerate(json.loads(workspace.path(_INDEX).read_bytes())):
        name, word = f"{SPEAKER}-{number}", CorpusWord(text, tuple(listed))
        recordings.append(Recording(Utterance(name, SPEAKER, Path(), (word,)), name, (Word(word, (word.phones,)),)))
    return recordings


def meant(word: CorpusWord) -> Pronunciation | None:
    """What a synthetic word that was mispronounced on purpose should have been."""
    return tuple(word.text.split()) if " " in word.text and word.text.isupper() else None


def _words(vocabulary: set[str], random: Random) -> Iterator[tuple[str, Pronunciation]]:
    entries = [(word, each[0]) for word, each in all_entries() if word.isalpha() and 2 <= len(each[0]) <= 11]
    short = [entry for entry in entries if len(_vowels(entry[1])) == 1 and len(entry[1]) <= 4]
    common = [entry for entry in entries if entry[0] in vocabulary]
    while True:
        text, phones = random.choice(short if random.random() < 0.42 else common)
        chance = random.random()
        if chance < 0.01:
            yield FILLER, random.choice(_FILLERS)
        elif chance < 0.09 and (padded := _with_added_vowel(phones, random)):
            yield " ".join(phones), padded
        elif chance < 0.3 and len(_vowels(phones)) > 1:
            yield "", _with_moved_stress(phones, random)
        elif chance > 0.85 and (changed := falsify(phones, random, swap_only=True)):
            yield "", changed.phones
        else:
            yield text, phones


def _vowels(phones: Pronunciation) -> list[int]:
    return [index for index, phone in enumerate(phones) if is_vowel(phone)]


def _with_added_vowel(phones: Pronunciation, random: Random) -> Pronunciation | None:
    """As in *eschool* and *sutoraiku*: before a cluster, inside one, or after the last consonant."""
    consonant = [not is_vowel(phone) for phone in phones]
    places = [i for i in range(1, len(phones)) if consonant[i - 1] and consonant[i]]
    places += [0] * (places[:1] == [1]) + [len(phones)] * consonant[-1]
    if not places:
        return None
    place = random.choice(places)
    vowel = random.choice(("EH0", "IH0", "AH0") if place == 0 else ("AH0", "AH0", "UH0", "UW0", "OW0", "IY0", "IH0"))
    return (*phones[:place], vowel, *phones[place:])


def _with_moved_stress(phones: Pronunciation, random: Random) -> Pronunciation:
    vowels = _vowels(phones)
    stressed = random.choice([index for index in vowels if stress_of(phones[index]) != 1] or vowels)
    return tuple(bare(p) + ("1" if i == stressed else "0") if i in vowels else p for i, p in enumerate(phones))
