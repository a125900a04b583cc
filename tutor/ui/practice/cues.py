"""A prompt and a take with all that is needed to show and play them, made off the window's thread."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.audio.clip import Clip
from tutor.audio.decoding import read_clip
from tutor.classroom.records import Entry
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import judge_for
from tutor.classroom.teaching.lessons import corrected, model_recording
from tutor.engine.assessment import PASS_RANK, Assessment
from tutor.engine.model_speech import ModelSpeech
from tutor.language.display import Accent, ShownWord, model_pronunciation, respell, show_word
from tutor.language.prompt import Prompt, read_prompt

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer


@dataclass(frozen=True)
class Take:
    clip: Clip
    assessment: Assessment
    words: tuple[ShownWord, ...]
    """Letters and syllables for the variant that was judged, which need not be the one that the cue showed."""

    @property
    def is_complete(self) -> bool:
        """The learner has no cause to go on.

        No word was left out or replaced, the last had at most one wrong sound, and no new reading began after it.
        """
        words = self.assessment.words
        lost = any(word.omitted or word.replaced for word in words)
        went_on = any(finding.word is None for finding in self.assessment.findings)
        return bool(words) and not lost and not went_on and words[-1].rank >= PASS_RANK - 1


@dataclass(frozen=True)
class Cue:
    entry: Entry
    """With the learner's own correction, if they made one."""
    text: str
    """In the learner's spelling."""
    words: tuple[ShownWord, ...]
    prompt: Prompt
    model: Take | None
    rivals: Mapping[str, Clip]
    """The model's recording of each contrast word that has one."""

    @property
    def is_sentence(self) -> bool:
        return len(self.words) > 1

    @property
    def guessed(self) -> bool:
        return any(word.guessed for word in self.prompt.words)


def prepare_cue(
    room: ClassFile, pupil: str, entry: Entry, accent: Accent, speech: ModelSpeech, scorer: "Scorer"
) -> Cue:
    def recording(of: Entry) -> Clip | None:
        return model_recording(room, of) or speech.recording(of.text, of.phones)

    entry = corrected(room, pupil, entry)
    prompt = read_prompt(entry.text, entry.phones)
    clip = recording(entry)
    rivals = {respell(rival, accent): recording(Entry(rival)) for rival in entry.contrast}
    if clip:
        speech.make_room_for(clip)
    return Cue(
        entry,
        respell(entry.text, accent),
        tuple(show_word(respell(one.text, accent), model_pronunciation(one, accent), accent) for one in prompt.words),
        prompt,
        _take(clip, scorer.score(clip, entry.text, phones=entry.phones), accent) if clip else None,
        {rival: heard for rival, heard in rivals.items() if heard},
    )


class Judge:
    """Judges one learner's takes of one prompt. A clip that was judged in a pause is not judged again as the take."""

    def __init__(self, room: ClassFile, pupil: str, entry: Entry, accent: Accent, speech: ModelSpeech) -> None:
        self._room, self._pupil, self._entry, self._accent, self._speech = room, pupil, entry, accent, speech
        self._latest: Take | None = None

    def __call__(self, audio: Clip | Path, scorer: "Scorer") -> Take:
        if self._latest is None or self._latest.clip is not audio:
            clip, entry = audio if isinstance(audio, Clip) else read_clip(audio), self._entry
            self._speech.make_room_for(clip)
            scored = scorer.score(clip, entry.text, phones=entry.phones, contrast=entry.contrast)
            self._latest = _take(clip, judge_for(self._room, self._pupil, scored), self._accent)
        return self._latest


def _take(clip: Clip, assessment: Assessment, accent: Accent) -> Take:
    words = tuple(
        show_word(respell(word.text, accent), tuple(phone.phone for phone in word.phones), accent)
        for word in assessment.words
    )
    return Take(clip, assessment, words)
