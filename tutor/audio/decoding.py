"""Audio files to clips, and clips to the compact bytes that attempts and model recordings are kept as."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from tutor.audio.clip import LONGEST_RECORDING, SPEECH_RATE, Clip
from tutor.audio.mixing import mix_blocks
from tutor.errors import TooLongError, UnreadableAudioError
from tutor.units import FloatArray, Hertz, Seconds

AUDIO_SUFFIXES = (
    *(".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".aif", ".aiff", ".caf"),
    *(".m4a", ".mp4", ".aac", ".webm", ".3gp", ".amr", ".wma"),
)
"""For file dialogs. A file is read by its content, whatever its name."""

_UNRECOGNISED_FORMAT = 1  # libsndfile's SF_ERR_UNRECOGNISED_FORMAT
_UNKNOWN_FRAMES = 1 << 62
_MP3_TAIL_BYTES = 1_500  # a frame and a tag
_BLOCK_FRAMES = 1 << 16
_LOWEST_RATE: Hertz = 4_000
_HIGHEST_RATE: Hertz = 768_000
# libsndfile reads what is left of a cut file without complaint, and tells of the loss only in its log.
_SHORT_CHUNK = re.compile(r"^ *(?:data|SSND|Data Size) *: (\d+) \(should be (\d+)\)", re.MULTILINE)
_CUT_OGG_PAGE = re.compile(r"Junk after the last page|ended unexpectedly")
_HEADER_BYTES = 8_192
_UNWRITTEN_LENGTH = re.compile(rb"RIFF.{4}WAVE(?:(?!data).)*data\0{4}", re.DOTALL)
_CHUNK_AFTER_SAMPLES = re.compile(rb"LIST|id3 |ID3 |JUNK|cue |iXML")
_STREAMED_CHUNK_BYTES = 0x7F00_0000  # a recorder that cannot seek back leaves a size of about 2 or 4 GB


def read_clip(path: str | Path, *, longest: Seconds | None = LONGEST_RECORDING) -> Clip:
    """Read a recording as mono at its own rate. `longest=None` lifts the limit on its length."""
    path = Path(path)
    name = f'"{path.name}"'
    try:
        if path.is_dir():
            raise UnreadableAudioError("{name} is a folder, not a recording.", name=name)
        with path.open("rb") as file:
            if not file.peek(1):
                raise UnreadableAudioError("{name} is empty.", name=name)
            clip = _decode(file if file.seekable() else io.BytesIO(file.read()), name, longest)
    except FileNotFoundError:
        raise UnreadableAudioError('There is no file "{path}".', path=path) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UnreadableAudioError("{name} cannot be opened: {reason}.", name=name, reason=reason) from error
    if clip is None:
        from tutor.audio.ffmpeg import convert_to_wav

        return decode_clip(convert_to_wav(path, longest=longest), name=name, longest=longest)
    return clip


def decode_clip(data: bytes, *, name: str = "The recording", longest: Seconds | None = LONGEST_RECORDING) -> Clip:
    """Read the bytes of a WAV, FLAC, MP3 or Ogg file, such as those of `encode_opus`."""
    clip = _decode(io.BytesIO(data), name, longest)
    if clip is None:
        raise UnreadableAudioError("{name} is not audio.", name=name)
    return clip


def encode_opus(clip: Clip, *, kilobits: float = 24.0) -> bytes:
    """An Ogg Opus file at 16 kHz, about `kilobits` a second. Times in it are the clip's."""
    samples = np.clip(clip.resampled(SPEECH_RATE).samples, -1.0, 1.0)
    level = 1 - (kilobits - 6) / 250  # libsndfile spreads 256 to 6 kbit/s over the levels 0 to 1
    file = io.BytesIO()
    soundfile.write(file, samples, SPEECH_RATE, format="OGG", subtype="OPUS", compression_level=level)
    return file.getvalue()


def _decode(file: BinaryIO, name: str, longest: Seconds | None) -> Clip | None:
    """None for a file that libsndfile cannot read but ffmpeg may."""
    damaged = UnreadableAudioError("{name} is damaged or was not copied in full.", name=name)
    try:
        with _ForwardReader(_PlainFile(_with_length(file))) as sound:
            if _header_promises_more(sound.extra_info) or sound.samplerate > _HIGHEST_RATE:
                raise damaged
            rate = sound.samplerate
            if rate < _LOWEST_RATE:
                raise UnreadableAudioError(
                    "{name} has {rate} samples a second, too few to hold speech.", name=name, rate=rate
                )
            samples = mix_blocks(_read_blocks(sound, name, longest))
            if sound.format == "MP3" and not _has_length_frame(file):
                # libsndfile guesses the length from the first frame's bit rate, and stops there.
                if len(samples) == sound.frames and len(file.read()) > _MP3_TAIL_BYTES:
                    return None
            elif len(samples) + rate // 10 < sound.frames < _UNKNOWN_FRAMES:
                raise damaged
    except soundfile.LibsndfileError as error:
        if error.code == _UNRECOGNISED_FORMAT:
            return None
        raise damaged from error
    if not len(samples):
        raise UnreadableAudioError("{name} holds no sound.", name=name)
    peak = Clip(samples, rate).peak
    # Some programs write floats on the scale of 16-bit integers. Lossy codecs overshoot 1 a little, which is left.
    return Clip(samples / peak if peak > 2 else samples, rate)


def _read_blocks(sound: soundfile.SoundFile, name: str, longest: Seconds | None) -> Iterator[FloatArray]:
    """Read by blocks, so that neither a false header nor an hour of sound costs more than `longest` does."""
    count = 0
    while len(block := sound.read(_BLOCK_FRAMES, dtype="float32", always_2d=True)):
        count += len(block)
        if longest is not None and count > longest * sound.samplerate:
            raise TooLongError(
                "{name} is longer than {minutes:.2g} minutes, the most that the tutor takes.",
                name=name,
                minutes=longest / 60,
            )
        yield block


def _with_length(file: BinaryIO) -> BinaryIO:
    """A recorder that is cut off leaves 0 as the size of a WAV's samples, which then run to the end of the file."""
    head = file.read(_HEADER_BYTES)
    file.seek(0)
    found = _UNWRITTEN_LENGTH.match(head)
    if not found or _CHUNK_AFTER_SAMPLES.match(head, found.end()):
        return file
    whole = bytearray(file.read())
    whole[4:8] = whole[found.end() - 4 : found.end()] = b"\xff" * 4
    return io.BytesIO(whole)


def _header_promises_more(log: str) -> bool:
    sizes = [(int(promised), int(found)) for promised, found in _SHORT_CHUNK.findall(log)]
    return any(found + 64 < promised < _STREAMED_CHUNK_BYTES for promised, found in sizes) or bool(
        _CUT_OGG_PAGE.search(log)
    )


def _has_length_frame(mp3: BinaryIO) -> bool:
    position = mp3.tell()
    mp3.seek(0)
    head = mp3.read(1 << 20)
    mp3.seek(position)
    return re.search(rb"\0(Xing|Info)\0", head) is not None


class _ForwardReader(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile otherwise seeks after each block, which garbles an MP3 and fails in a FLAC of unknown length."""
        return False


class _PlainFile:
    """A file as C expects one: a false offset in a header moves nothing. Its name, even "a.raw", says nothing."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.read = file.read
        self.tell = file.tell

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> None:
        with suppress(OSError, ValueError, OverflowError):
            self._file.seek(offset, whence)
