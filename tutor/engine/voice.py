"""Speech from phones, by a Piper voice run directly on onnxruntime."""

import json
import shutil
import tempfile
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
_PIECE = 64
_CONTEXT = 14


class VoiceError(TutorError):
    """A Piper voice cannot be found, read or made to say something."""


def settings_path(onnx_path: Path) -> Path:
    return onnx_path.with_name(f"{onnx_path.name}.json")


def decoder_path(onnx_path: Path) -> Path:
    return onnx_path.with_name(f"{onnx_path.name}.decoder")


def copy_voice(source: Path, target: Path) -> None:
    """The copy is split, its encoder in `target` and its decoder beside it. Splitting takes some 300 MB."""
    from tutor.engine.voice_network import split_network

    _require_files(source)
    try:
        shutil.copyfile(settings_path(source), settings_path(target))
        if decoder_path(source).is_file():
            shutil.copyfile(source, target)
            shutil.copyfile(decoder_path(source), decoder_path(target))
        else:
            split_network(source, target, decoder_path(target))
    except OSError:
        raise
    except Exception as error:  # protobuf's and onnx's errors share no narrower base
        raise _not_a_voice(source) from error


class Voice:
    """The Piper voice in `onnx_path`, whose settings lie beside it: as published, or as `copy_voice` left it."""

    def __init__(self, onnx_path: Path | str) -> None:
        path = Path(onnx_path)
        _require_files(path)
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
        self._encoder, self._decoder = _open_halves(path)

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
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([noise_scale, length_scale, noise_width], np.float32),
            "audible": audible,
        }
        (latent,) = self._encoder.run(None, inputs | self._speaker)
        samples = np.concatenate([self._decode(latent, start) for start in range(0, latent.shape[2], _PIECE)])
        return Clip(samples * np.float32(_PEAK / max(np.abs(samples).max(), 1e-4)), self._rate)

    def _decode(self, latent: FloatArray, start: int) -> FloatArray:
        lead = min(start, _CONTEXT)
        piece = latent[:, :, start - lead : start + _PIECE + _CONTEXT]
        samples: FloatArray = self._decoder.run(None, {"latent": piece} | self._speaker)[0]
        return samples.reshape(piece.shape[2], -1)[lead : lead + _PIECE].ravel()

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


def _require_files(path: Path) -> None:
    for file in (path, settings_path(path)):
        try:
            file.open("rb").close()
        except FileNotFoundError as error:
            raise VoiceError("The voice needs {name} in {folder}.", name=file.name, folder=path.parent) from error
        except OSError as error:
            raise VoiceError("Could not read {path}: {reason}.", path=file, reason=error.strerror) from error


def _open_halves(path: Path) -> list[Any]:
    import onnxruntime

    from tutor.engine.networks import open_network

    if not decoder_path(path).is_file():
        with tempfile.TemporaryDirectory() as folder:
            copy_voice(path, copy := Path(folder, path.name))
            return _open_halves(copy)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # Or one long sentence's memory would be held for good.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    # Optimising costs time and memory, and the voice speaks no faster for it.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    try:
        halves = (path, decoder_path(path))
        return [open_network(half, options) for half in halves]
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise _not_a_voice(path) from error


def _not_a_voice(path: Path) -> VoiceError:
    return VoiceError("{name} is not a Piper voice, or was not copied whole.", name=path.name)
