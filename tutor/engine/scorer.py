"""The one way in to the engine, for the window, the command line and users' programs."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.audio.arrays import clip_from_array
from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.audio.decoding import read_clip
from tutor.engine.assessment import Assessment, Status
from tutor.engine.calibration import Calibration
from tutor.engine.calibration.judging import judge
from tutor.engine.listening import listen
from tutor.engine.models import CALIBRATION, ModelError, carried_over, load_model, model_folder
from tutor.errors import BadPromptError, TooLongError, UnreadableAudioError
from tutor.language.prompt import Prompt, read_prompt
from tutor.units import Hertz

RETRY_MESSAGES = {
    Status.NO_SPEECH: "No clear speech was heard. Come closer to the microphone and try again.",
    Status.TOO_NOISY: "There is too much noise. Come closer to the microphone, or find a quieter place.",
    Status.DISTORTED: "The recording is distorted. Move back from the microphone, or turn it down.",
    Status.CUT_OFF: "Part of the speech was cut off. Start recording before you speak, and stop after you finish.",
}
_ERRORS = {UnreadableAudioError: Status.UNREADABLE, TooLongError: Status.TOO_LONG, BadPromptError: Status.BAD_PROMPT}


class Scorer:
    """A model and a calibration, loaded once and used for any number of recordings."""

    def __init__(
        self,
        engine: str | None = None,
        *,
        model: str | os.PathLike[str] | None = None,
        calibration: Calibration | str | os.PathLike[str] | None = None,
    ) -> None:
        """`engine` picks a shipped model, "neural" (the default) or "classic"; `model` is the folder of another."""
        if engine is not None and model is not None:
            raise ModelError("Choose an engine or a model's folder, not both.")
        folder = model_folder(engine) if model is None else Path(model)
        self._model = load_model(folder)
        if not isinstance(calibration, Calibration):
            calibration = Calibration.load(folder / CALIBRATION if calibration is None else Path(calibration))
        self.calibration = carried_over(calibration, self._model.name)
        self.calibration.check_model(self._model.name)

    @property
    def model_name(self) -> str:
        return self._model.name

    def score(
        self,
        audio: str | os.PathLike[str] | Clip | NDArray[Any],
        text: str,
        *,
        phones: str | None = None,
        contrast: Sequence[str] = (),
        rate: Hertz = SPEECH_RATE,
    ) -> Assessment:
        """Judge a recording of `text`. A bad recording or prompt raises nothing: the status says what is amiss.

        `rate` is that of an array of samples. `phones` fixes the pronunciation, in ARPAbet with `|` between words.
        `contrast` names rival words that the recording is told apart from.
        """
        try:
            prompt = read_prompt(text, phones, lexicon=self._model.lexicon)
            rivals = [self._rival(rival, prompt) for rival in ([contrast] if isinstance(contrast, str) else contrast)]
            if isinstance(audio, Clip):
                rate, audio = audio.rate, audio.samples
            clip = clip_from_array(audio, rate) if isinstance(audio, np.ndarray) else read_clip(Path(audio))
        except (UnreadableAudioError, TooLongError, BadPromptError) as error:
            return Assessment(text, next(s for kind, s in _ERRORS.items() if isinstance(error, kind)), str(error))
        found = listen(self._model, clip, prompt, rivals)
        if isinstance(found, Status):
            return Assessment(text, found, RETRY_MESSAGES[found])
        return judge(found, self.calibration, text)

    def _rival(self, text: str, prompt: Prompt) -> Prompt:
        rival = read_prompt(text, lexicon=self._model.lexicon)
        if len(rival.words) != len(prompt.words):
            raise BadPromptError(f"The contrast “{text}” does not have as many words as the prompt.")
        return rival
