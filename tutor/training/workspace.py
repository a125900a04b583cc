"""The folder in which training keeps what is slow to make, so that a stopped run goes on where it was."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutor.audio.clip import SPEECH_RATE
from tutor.audio.decoding import read_clip
from tutor.errors import TutorError, UnreadableAudioError
from tutor.units import FloatArray

_FULL_SCALE = 32767


@dataclass(frozen=True)
class Workspace:
    folder: Path

    def path(self, *parts: str) -> Path:
        path = self.folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def write(self, name: str, writer: Callable[[Path], object]) -> None:
        """Write a file whole or not at all."""
        path = self.path(name)
        partial = path.with_name(f"partial-{path.name}")
        writer(partial)
        partial.replace(path)

    def claim(self, name: str, settings: str) -> None:
        """Refuse to go on from work that was done with other data or options."""
        path, digest = self.path(f"{name}.claim"), hashlib.sha1(settings.encode()).hexdigest()
        if path.exists() and path.read_text("ascii") != digest:
            raise TutorError(f"{self.folder} holds a run with another {name}. Give a new folder with --work.")
        path.write_text(digest, "ascii")

    def keep_samples(self, name: str, samples: FloatArray) -> None:
        whole = np.round(samples / max(1.0, np.abs(samples).max()) * _FULL_SCALE).astype(np.int16)
        self.write(f"audio/{name}.npy", lambda path: np.save(path, whole))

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
            self.keep_samples(name, read_clip(audio, longest=None).resampled(SPEECH_RATE).samples)
        return name
