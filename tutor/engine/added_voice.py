"""The Piper voice that a user adds once, so that any prompt has a model to copy."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from tutor.engine.voice import Voice, VoiceError, copy_voice
from tutor.locations import data_folder, shipped

_ADDRESS = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/john/medium"
_SHA256 = {
    "en_US-john-medium.onnx.json": "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    "en_US-john-medium.onnx": "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
}
_DOWNLOAD_BYTES = 63_540_000
_TIMEOUT_SECONDS = 30
_VOICE_FILES = "[!.]*.onnx"  # macOS leaves a hidden ._ file beside each file on a stick


def added_voice_path() -> Path | None:
    """The user's voice, or else the one that a portable build carries."""
    folders = (_folder(), shipped("resources", "piper"))
    return next((path for folder in folders for path in sorted(folder.glob(_VOICE_FILES))), None)


def add_voice(source: Path) -> Path:
    """Copy in a voice, given its folder or either of its files. One that cannot speak leaves the old one in place."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    if source.is_dir():
        found = sorted(source.glob(_VOICE_FILES))
        if not found:
            raise VoiceError(
                "There is no Piper voice in {folder}. A voice is an .onnx file and its .onnx.json file.", folder=source
            )
        source = found[0]
    elif source.name.endswith(".onnx.json"):
        source = source.with_suffix("")
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=data_folder()) as scratch:
            staged = Path(scratch, "voice")
            staged.mkdir()
            copy = staged / f"{source.stem}.onnx"
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:  # whose memory is all given back
                apart.submit(_copy_and_try, source, copy).result()
            remove_voice()
            staged.rename(_folder())
    except OSError as error:
        raise VoiceError(
            "The voice could not be saved in {folder}: {reason}.", folder=data_folder(), reason=error.strerror
        ) from error
    return _folder() / copy.name


def download_voice(progress: Callable[[float], object] = lambda fraction: None) -> Path:
    """Fetch and add the default voice, 64 MB. An exception that `progress` raises cancels the download."""
    import ssl
    from http.client import HTTPException
    from urllib.request import urlopen

    import truststore

    # The system's certificates: Python for macOS comes with none.
    trusted, received = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT), 0
    with tempfile.TemporaryDirectory() as scratch:
        for name, expected in _SHA256.items():
            digest = hashlib.sha256()
            try:
                with (
                    urlopen(f"{_ADDRESS}/{name}", timeout=_TIMEOUT_SECONDS, context=trusted) as reply,
                    Path(scratch, name).open("wb") as file,
                ):
                    while block := reply.read(1 << 18):
                        file.write(block)
                        digest.update(block)
                        received += len(block)
                        progress(min(1.0, received / _DOWNLOAD_BYTES))
            except (OSError, HTTPException) as error:
                cause = getattr(error, "reason", error)  # urllib wraps the system's error
                raise VoiceError(
                    "The voice could not be downloaded ({reason}). Check the connection, or add a voice from a folder.",
                    reason=getattr(cause, "strerror", None) or cause,
                ) from error
            if digest.hexdigest() != expected:
                raise VoiceError("The downloaded voice is not the expected file. Try again, or add one from a folder.")
        return add_voice(Path(scratch))


def remove_voice() -> None:
    if _folder().exists():
        shutil.rmtree(_folder())


def _copy_and_try(source: Path, copy: Path) -> None:
    copy_voice(source, copy)
    Voice(copy).say([("HH", "AH0", "L", "OW1")])


def _folder() -> Path:
    return data_folder() / "voice"
