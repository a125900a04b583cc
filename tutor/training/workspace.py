"""The folder in which training keeps what is slow to make, so that a stopped run goes on where it was."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np

from tutor.audio.clip import SPEECH_RATE
from tutor.audio.decoding import read_clip
from tutor.errors import TutorError, UnreadableAudioError
from tutor.files import replacing
from tutor.units import FloatArray, Seconds

_FULL_SCALE = 32767
_SHORTEST_RECORDING: Seconds = 0.05


@dataclass(frozen=True)
class Workspace:
    folder: Path

    def path(self, *parts: str) -> Path:
        path = self.folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    @contextmanager
    def writing(self, name: str) -> Iterator[BinaryIO]:
        with replacing(self.path(name)) as partial, partial.open("wb") as file:
            yield file

    def claim(self, name: str, settings: str) -> None:
        """Refuse to go on from work that was done with other data or options."""
        path, digest = self.path(f"{name}.claim"), hashlib.sha1(settings.encode()).hexdigest()
        if path.exists() and path.read_text("ascii") != digest:
            raise TutorError(f"{self.folder} holds a run with another {name}. Give a new folder with --work.")
        path.write_text(digest, "ascii")

    def keep_samples(self, name: str, samples: FloatArray) -> None:
        whole = np.round(samples / max(1.0, np.abs(samples).max()) * _FULL_SCALE).astype(np.int16)
        with self.writing(f"audio/{name}.npy") as file:
            np.save(file, whole)

    def samples(self, name: str) -> FloatArray:
        kept: FloatArray = np.load(self.folder / "audio" / f"{name}.npy").astype(np.float32)
        return kept / _FULL_SCALE

    def decode(self, audio: Path) -> str:
        """The name under which `samples` has this recording, at 16 kHz."""
        if not audio.is_file():
            raise UnreadableAudioError(f'There is no file "{audio}".')
        status = audio.stat()
        name = hashlib.sha1(f"{audio.resolve()} {status.st_size} {status.st_mtime_ns}".encode()).hexdigest()[:16]
        if not self.path("audio", f"{name}.npy").exists():
            clip = read_clip(audio, longest=None)
            if clip.duration < _SHORTEST_RECORDING:
                raise UnreadableAudioError(f'"{audio}" is too short to hold a word.')
            self.keep_samples(name, clip.resampled(SPEECH_RATE).samples)
        return name
