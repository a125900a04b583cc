"""The model that a learner copies: a built-in recording, or failing that the added voice."""

import hashlib
import logging
import re
import zipfile
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.audio.decoding import decode_clip
from tutor.engine.added_voice import added_voice_path
from tutor.engine.voice import Voice, VoiceError
from tutor.language.dictionary import supplement
from tutor.language.display import Accent, model_pronunciation
from tutor.language.phones import Pronunciation, is_vowel, without_stress
from tutor.language.prompt import Prompt, read_prompt
from tutor.language.tokens import tidy
from tutor.locations import shipped
from tutor.units import Seconds

RECORDINGS = shipped("resources", "voice", "recordings.zip")
# A careful speaker reduces these inside a sentence, and only takes the stress off other function words.
_REDUCED = ("an", "and", "at", "can", "for", "from", "of", "than", "the", "to", "was")
_WORDS_IN_A_BREATH = 14
_LONGEST_BESIDE_VOICE: Seconds = 12.0
_PAUSE = re.compile(r"""["'”]?(?:[,;:!?]|(?<!Mr)(?<!Mrs)(?<!Ms)(?<!Dr)\.| ?[—–])""")


class ModelSpeech:
    def __init__(self, recordings: Path = RECORDINGS) -> None:
        self._recordings = recordings
        self._voice: tuple[Path, Voice] | None = None

    def recording(self, text: str, phones: str | None = None) -> Clip | None:
        """None when there is neither a built-in take nor a voice that works. Raises BadPromptError."""
        prompt = read_prompt(text, phones)
        if self.is_built_in(prompt):
            with zipfile.ZipFile(self._recordings) as archive:
                return decode_clip(archive.read(recording_name(prompt)))
        if (path := added_voice_path()) is None:
            return None
        try:
            if self._voice is None or self._voice[0] != path:
                self._voice = None  # there is not memory for two
                self._voice = path, Voice(path)
            return speak(self._voice[1], prompt)
        except VoiceError:
            logging.getLogger(__name__).exception("The added voice did not speak")
            return None

    def is_built_in(self, prompt: Prompt) -> bool:
        return recording_name(prompt) in self._names

    def make_room_for(self, clip: Clip) -> None:
        """Call before scoring: a long clip needs the memory that the voice holds, and the voice soon opens again."""
        if clip.duration > _LONGEST_BESIDE_VOICE:
            self._voice = None

    @cached_property
    def _names(self) -> frozenset[str]:
        if not self._recordings.exists():
            return frozenset()
        with zipfile.ZipFile(self._recordings) as archive:
            return frozenset(archive.namelist())


def recording_name(prompt: Prompt) -> str:
    """Named by its sounds, so that other spellings and homophones find a take, and a changed reading does not."""
    sounds = "_".join("-".join(word.pronunciations[0]) for word in prompt.words)
    return f"{sounds if len(prompt.words) == 1 else hashlib.sha256(sounds.encode()).hexdigest()[:16]}.opus"


def speak(
    voice: Voice, prompt: Prompt, *, length_scale: float = 1.2, noise: float = 0.0, falling: bool = False
) -> Clip:
    """The prompt in the voice's own accent. A word alone is said level unless `falling`."""
    accent = Accent.BRITISH if voice.british else Accent.AMERICAN
    text, place = tidy(prompt.text), 0
    words: list[Pronunciation] = []
    for word, following in zip(prompt.words, (*prompt.words[1:], None), strict=True):
        place = max(place, text.find(word.text, place) + len(word.text))
        said = model_pronunciation(word, accent)
        if following is None:
            words.append(said)
        elif _PAUSE.match(text, place):
            words += [said, ()]
        elif len(word.pronunciations) > 1:
            words.append(_in_passing(word.text.lower(), said, is_vowel(following.pronunciations[0][0])))
        else:
            words.append(said)
    ending = "?" if text.endswith("?") else "." if falling else None
    say = partial(voice.say, length_scale=length_scale, noise_scale=noise, noise_width=noise)
    *earlier, last = _breaths(words)
    clips = [*(say(breath, ending=",") for breath in earlier), say(last, ending=ending)]
    return Clip(np.concatenate([clip.samples for clip in clips]), clips[0].rate).resampled(SPEECH_RATE)


def _breaths(words: list[Pronunciation]) -> list[list[Pronunciation]]:
    """Cut at the pause nearest the middle, or else at the middle, since a voice's memory grows with its text."""
    if len(words) <= _WORDS_IN_A_BREATH:
        return [words]
    cut = min(range(2, len(words) - 2), key=lambda at: (bool(words[at]), abs(2 * at - len(words))))
    return _breaths(words[:cut]) + _breaths(words[cut + (not words[cut]) :])


def _in_passing(word: str, said: Pronunciation, before_vowel: bool) -> Pronunciation:
    weak_forms = supplement("weak-forms.tsv").get(word)
    if word in ("the", "to") and before_vowel:
        return (said[0], "IY0" if word == "the" else "UW0")
    if weak_forms and word in _REDUCED:
        return weak_forms[0]
    return without_stress(said) if weak_forms and sum(map(is_vowel, said)) == 1 else said
