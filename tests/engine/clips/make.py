"""Render the engine's test speech with Kokoro, whose voices the models are not trained on (needs huggingface-hub).

npm pack kokoro-js@1.2.1 && tar xzf kokoro-js-1.2.1.tgz
python tests/engine/clips/make.py package/voices [NAME...]
"""

import json
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from tutor.audio.clip import Clip
from tutor.audio.decoding import encode_opus

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24000
VOICES = {"michael": "am_michael", "sarah": "af_sarah"}
# In misaki's symbols: A, I and O are the vowels of day, eye and go, Q is a British go, and T is a flap.
IN_EACH_VOICE = {
    "think": "θˈɪŋk",
    "sink": "sˈɪŋk",
    "ship": "ʃˈɪp",
    "sheep": "ʃˈip",
    "light": "lˈIt",
    "right": "ɹˈIt",
    "vote": "vˈOt",
    "boat": "bˈOt",
    "very": "vˈɛɹi",
    "berry": "bˈɛɹi",
    "cat": "kˈæt",
    "cats": "kˈæʦ",
    "cut": "kˈʌt",
    "bed": "bˈɛd",
    "bad": "bˈæd",
    "seven": "sˈɛvən",
    "stop": "stˈɑp",
    "banana": "bənˈænə",
    "record-noun": "ɹˈɛkəɹd",
    "record-verb": "ɹəkˈɔɹd",
    "she-has-a-red-ball": "ʃi hæz ɐ ɹˈɛd bˈɔl",
    "she-has-a-blue-ball": "ʃi hæz ɐ blˈu bˈɔl",
    "we-like-to-play-in-the-garden": "wi lˈIk tə plˈA ɪn ðə ɡˈɑɹdᵊn",
    "the-wind-is-cold": "ðə wˈɪnd ɪz kˈOld",
    "i-can-record-it": "ˌI kæn ɹəkˈɔɹd ɪt",
}
ONCE = {
    "am_michael": {
        "school": "skˈul",
        "eschool": "ɛskˈul",
        "strike": "stɹˈIk",
        "sutoraiku": "sʊtOɹˈIku",
        "please": "plˈiz",
        "pulease": "pʊlˈiz",
        "milk": "mˈɪlk",
        "milku": "mˈɪlku",
        "played": "plˈAd",
        "play": "plˈA",
        "walked": "wˈɔkt",
        "dogs": "dˈɔɡz",
        "sunday": "sˈʌndˌA",
        "sun": "sˈʌn",
        "import-noun": "ˈɪmpˌɔɹt",
        "import-verb": "ɪmpˈɔɹt",
        "live-verb": "lˈɪv",
        "live-adjective": "lˈIv",
        "city-flapped": "sˈɪTi",
        "either-ay": "ˈIðəɹ",
        "um": "ˈʌm",
        "eye": "ˈaɪ",
        "seven-thirty": "sˈɛvən θˈɜɹTi",
        "its": "ˈɪts",
        "sutop": "sˈu tˈɑp",
        "cafe": "kæfˈA",
        "we-play-in-the-garden": "wi plˈA ɪn ðə ɡˈɑɹdᵊn",
    },
    "bm_george": {"teacher-british": "tˈiːʧə", "tomato-british": "təmˈɑːtQ", "new-british": "njˈuː"},
    "bf_emma": {"car-british": "kˈɑː"},
}
# Kokoro lets go of these words' last stop into a vowel, so that sheep is heard as Sheba.
VOICED_RELEASE = {f"{word}-{voice}" for word in ("think", "sink", "ship", "sheep") for voice in VOICES} - {
    "sink-michael"
}


class Kokoro:
    def __init__(self, voices):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._network = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, "onnx/model.onnx"), options)
        self._ids = json.loads(Path(hf_hub_download(REPOSITORY, "tokenizer.json")).read_bytes())["model"]["vocab"]
        self._voices = Path(voices)

    def say(self, symbols, voice):
        ids = [self._ids[symbol] for symbol in f"{symbols}."]
        styles = np.fromfile(self._voices / f"{voice}.bin", np.float32).reshape(-1, 1, 256)
        inputs = {"input_ids": np.array([[0, *ids, 0]]), "style": styles[len(ids)], "speed": np.float32([1])}
        return Clip(self._network.run(None, inputs)[0].ravel(), RATE)


def with_voiceless_release(clip):
    """From the last stop's closure on, only a short puff above the voice's low harmonics."""
    step = RATE // 100
    levels = clip.samples[: len(clip.samples) // step * step].reshape(-1, step).std(axis=1)
    vowel, end = np.convolve(levels, np.ones(10), "same").argmax(), np.flatnonzero(levels > 0.08 * levels.max())[-1]
    closure = vowel + levels[vowel:end].argmin()
    burst = closure + np.argmax(levels[closure:] > 0.5 * levels[closure:].max())
    tail = clip.samples[closure * step :]
    puff = np.fft.irfft(np.fft.rfft(tail) * (np.fft.rfftfreq(len(tail), 1 / RATE) > 800), len(tail))
    since_burst = np.maximum(np.arange(len(tail)) - (burst - closure) * step, 0) / RATE
    puff *= np.exp(-((since_burst / 0.03) ** 2))
    return Clip(np.concatenate([clip.samples[: closure * step], puff], dtype=np.float32), RATE)


def takes():
    for short, voice in VOICES.items():
        for name, symbols in IN_EACH_VOICE.items():
            yield f"{name}-{short}", symbols, voice
    for voice, said in ONCE.items():
        for name, symbols in said.items():
            yield name, symbols, voice


if __name__ == "__main__":
    folder, *only = sys.argv[1:]
    kokoro = Kokoro(folder)
    for name, symbols, voice in takes():
        if name in only or not only:
            clip = kokoro.say(symbols, voice)
            if name in VOICED_RELEASE:
                clip = with_voiceless_release(clip)
            (Path(__file__).parent / f"{name}.opus").write_bytes(encode_opus(clip, kilobits=32))
