"""Render the tests' speech with the Piper voices: `python tests/clips/make.py` (needs huggingface-hub)."""

from pathlib import Path

import numpy as np
import soundfile

from tutor.audio.clip import SPEECH_RATE
from tutor.training.model_recordings import piper_voice

FOLDER = Path(__file__).parent
VOICES = ("john", "ljspeech")
PROMPTS = {
    "think": "TH IH1 NG K",
    "sink": "S IH1 NG K",
    "ship": "SH IH1 P",
    "sheep": "SH IY1 P",
    "light": "L AY1 T",
    "right": "R AY1 T",
    "vote": "V OW1 T",
    "boat": "B OW1 T",
    "cat": "K AE1 T",
    "cats": "K AE1 T S",
    "seven": "S EH1 V AH0 N",
    "stop": "S T AA1 P",
    "banana": "B AH0 N AE1 N AH0",
    "she-has-a-red-ball": "SH IY0 | HH AE0 Z | AH0 | R EH1 D | B AO1 L",
    "we-like-to-play-in-the-garden": "W IY0 | L AY1 K | T AH0 | P L EY1 | IH0 N | DH AH0 | G AA1 R D AH0 N",
}
# Where a voice's default take is unclear.
SETTINGS = {
    ("sheep", "john"): {"ending": "."},
    ("right", "john"): {"length_scale": 1.0},
    ("banana", "john"): {"ending": "."},
    ("ship", "ljspeech"): {"ending": ".", "length_scale": 1.0},
    ("sheep", "ljspeech"): {"length_scale": 1.0},
    ("light", "ljspeech"): {"length_scale": 1.0},
    ("banana", "ljspeech"): {"length_scale": 1.0},
}


if __name__ == "__main__":
    for name in VOICES:
        voice = piper_voice(name)
        for prompt, phones in PROMPTS.items():
            words = [tuple(word.split()) for word in phones.split("|")]
            clip = voice.say(words, **SETTINGS.get((prompt, name), {})).resampled(SPEECH_RATE)
            soundfile.write(FOLDER / f"{prompt}-{name}.flac", np.pad(clip.samples, SPEECH_RATE // 5), SPEECH_RATE)
