"""Speech from phones, by a Piper voice run directly on onnxruntime."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tutor.audio.clip import Clip
from tutor.errors import TutorError
from tutor.language.phones import PHONES, Phone, Pronunciation, bare, is_vowel, stress_of, to_ipa
from tutor.units import FloatArray

# A voice knows only the symbols of the espeak accent that transcribed its training text. A key is a phone, with its
# stress digit or what follows it (a consonant, "vowel" or the word's "end") where that changes the symbol.
_ESPEAK_AMERICAN = {"AA": "ɑː", "AO": "ɔː", "ER": "ɜː", "ER0": "ɚ", "IY": "iː", "IY0": "i", "UW": "uː", "R": "ɹ"}
_ESPEAK_BRITISH = {
    **_ESPEAK_AMERICAN,
    **{"AE": "a", "OW": "əʊ", "AA": "ɒ", "AA end": "ɑː", "ER0": "ə"},
    **{"AA R": "ɑː", "EH R": "eə", "IH R": "iə", "UH R": "ʊə", "ER vowel": "ɜːɹ", "ER0 vowel": "əɹ"},
}
# An American transcribed as British learned to say an r in ɑː, ɔː and a last ə, which mostly stood for "ar", "or"
# and "er". Such a voice can be trusted to leave it out only with ɒ and ɐ, so it merges "cot" and "caught".
_AMERICAN_ON_ESPEAK_BRITISH = {
    **_ESPEAK_BRITISH,
    **{"AA end": "ɒ", "AO": "ɒ", "AO R": "ɔː", "AO L": "ɔː", "ER0": "ɜː", "AH0 end": "ɐ"},
}
_STRESS_MARKS = {1: "ˈ", 2: "ˌ"}

# The voices learned from sentences and garble a word that stands alone, so it is set between pauses in a sentence
# whose other symbols are given no time.
_BEFORE_WORD = "hiː sˈɛd ɪt, "
_AFTER_WORD = " and ðˈɛn hiː lˈɛft."
_PEAK = 0.7
# In frames of 12 ms. The decoder needs some 25 MB for each second that it makes at once.
_PIECE = 32
_CONTEXT = 14


class VoiceError(TutorError):
    """A Piper voice cannot be found, read or made to say something."""


def settings_path(onnx_path: Path) -> Path:
    return onnx_path.with_name(f"{onnx_path.name}.json")


class Voice:
    """The Piper voice in `onnx_path`, whose settings lie beside it."""

    def __init__(self, onnx_path: Path | str) -> None:
        path = Path(onnx_path)
        for file in (path, settings_path(path)):
            if not file.is_file():
                raise VoiceError("The voice needs {name} in {folder}.", name=file.name, folder=path.parent)
        try:
            settings = json.loads(settings_path(path).read_text(encoding="utf-8"))
            accent: str = settings["espeak"]["voice"]
            self._ids: Mapping[str, list[int]] = settings["phoneme_id_map"]
            self._rate: int = settings["audio"]["sample_rate"]
            self.british: bool = settings.get("language", {}).get("code") == "en_GB"
            self._speaker = {"sid": np.array([0])} if settings.get("num_speakers", 1) > 1 else {}
        except (ValueError, KeyError, TypeError) as error:
            name = settings_path(path).name
            raise VoiceError("{name} does not hold a Piper voice's settings.", name=name) from error
        if not accent.startswith("en"):
            raise VoiceError("{name} is not an English voice.", name=path.name)
        if accent == "en-us":
            self._symbols = _ESPEAK_AMERICAN
        else:
            self._symbols = _ESPEAK_BRITISH if self.british else _AMERICAN_ON_ESPEAK_BRITISH
        self.name = path.stem
        self._session = _open_session(path)

    def say(
        self,
        words: Sequence[Pronunciation],
        *,
        length_scale: float = 1.2,
        noise_scale: float = 0.0,
        noise_width: float = 0.0,
        ending: str | None = None,
    ) -> Clip:
        """Say exactly these phones, at the voice's own rate; an empty word is a comma's pause.

        `length_scale` above 1 is slower. With no noise the result is the same every time. `ending` is the closing
        punctuation: by default a full stop, but a comma for one word, whose last sound a falling voice can swallow.
        """
        if not any(words):
            raise VoiceError("There is nothing for the voice to say.")
        spoken = " ".join(self._transcribe(word) or "," for word in words).replace(" ,", ",")
        before = after = ""
        if len(words) == 1:
            before, ending = _BEFORE_WORD, ending or ","
            after = _AFTER_WORD if ending == "," else ""
        spoken += ending or "."
        text = before + spoken + after
        ids = [number for symbol in f"^{text}" for number in (*self._ids[symbol], *self._ids["_"])] + self._ids["$"]
        audible = np.zeros(len(ids), np.float32)
        audible[max(0, 2 * len(before) - 2) : 2 * len(before + spoken) + 4] = 1  # with the pause on each side
        idle = np.zeros((1, self._session.get_inputs()[-1].shape[1], 1), np.float32)
        _, latent = self._run(ids, audible, (noise_scale, length_scale, noise_width), idle)
        samples = np.concatenate([self._decode(latent, start) for start in range(0, latent.shape[2], _PIECE)])
        return Clip(samples * np.float32(_PEAK / max(np.abs(samples).max(), 1e-4)), self._rate)

    def _decode(self, latent: FloatArray, start: int) -> FloatArray:
        lead = min(start, _CONTEXT)
        piece = latent[:, :, start - lead : start + _PIECE + _CONTEXT]
        samples, _ = self._run(self._ids["$"], np.zeros(1, np.float32), (0, 1, 0), piece)
        return samples.reshape(piece.shape[2], -1)[lead : lead + _PIECE].ravel()

    def _run(
        self, ids: Sequence[int], audible: FloatArray, scales: Sequence[float], latent: FloatArray
    ) -> list[FloatArray]:
        """The samples of `latent`, and the latent frames of `ids`: the network's halves run side by side."""
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
            "audible": audible,
            "latent": latent,
        }
        return list(self._session.run(None, inputs | self._speaker))

    def _transcribe(self, word: Pronunciation) -> str:
        following = ["vowel" if is_vowel(phone) else phone for phone in word[1:]]
        following.append("" if word[1:] == ("AH0",) else "end")  # "the" and "to" run on into the next word
        return "".join(map(self._symbol, word, following))

    def _symbol(self, phone: Phone, following: str) -> str:
        if bare(phone) not in PHONES:
            raise VoiceError("The voice cannot say “{phone}”, which is not an ARPAbet phone.", phone=phone)
        keys = (f"{phone} {following}", f"{bare(phone)} {following}", phone, bare(phone))
        symbol = next((self._symbols[key] for key in keys if key in self._symbols), to_ipa(phone))
        return _STRESS_MARKS.get(stress_of(phone) or 0, "") + symbol


def _open_session(path: Path) -> Any:
    from tutor.engine.voice_network import open_network

    try:
        return open_network(path)
    except OSError as error:
        raise VoiceError("Could not read {path}: {reason}.", path=path, reason=error.strerror) from error
    except Exception as error:  # protobuf's and onnxruntime's errors share no narrower base
        raise VoiceError("{name} is not a Piper voice, or was not copied whole.", name=path.name) from error
