"""The computer's microphones and speakers, known by name: their numbers change whenever one is plugged in."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from threading import Thread
from typing import Any, Literal, TypeAlias

from tutor.errors import TutorError
from tutor.units import FloatArray, Hertz, Seconds

Direction: TypeAlias = Literal["input", "output"]

_COMMON_RATES = (48_000, 44_100, 16_000)
_LONGEST_CLOSE: Seconds = 1.0
# Enough buffer for a callback that waits on the interpreter's lock while the window paints.
_LATENCY: Seconds = 0.08
# ALSA lists its converters and channel maps beside the real devices.
_ALSA_PLUGINS = ("lavrate", "samplerate", "speex", "upmix", "vdownmix", "dmix", "dsnoop", "surround", "a52", "front")

_log = logging.getLogger(__name__)
# Held until closed: PortAudio would go on calling into a stream that Python had freed.
_open_streams: set["Stream"] = set()


class SoundError(TutorError):
    """A microphone or speaker cannot be used."""


class NoPortAudioError(SoundError):
    install_command = "sudo apt install libportaudio2"

    def __init__(self) -> None:
        super().__init__(
            "The sound library PortAudio is missing. Install it with “{command}”, then start the tutor again.",
            command=self.install_command,
        )


class NoMicrophoneError(SoundError):
    def __init__(self) -> None:
        super().__init__("No microphone was found. Plug one in, then try again.")


class MicrophoneBusyError(SoundError):
    def __init__(self, name: str) -> None:
        super().__init__(
            "The microphone “{name}” would not start. Close other programs that use it, "
            "allow it in the computer's privacy settings, or choose another.",
            name=name,
        )


class MicrophoneLostError(SoundError):
    def __init__(self) -> None:
        super().__init__("The microphone stopped. Plug it back in, or choose another.")


class NoSpeakerError(SoundError):
    def __init__(self) -> None:
        super().__init__("Sound cannot be played. Plug in headphones or speakers.")


@dataclass(frozen=True)
class Device:
    name: str
    index: int
    direction: Direction
    rate: Hertz
    channels: int


class Stream:
    """A PortAudio stream of float32 (frames, channels) in a format that its device accepts.

    `exchange` runs on PortAudio's thread with each block, to read or to fill, and returns False after the last.
    """

    def __init__(self, device: Device, exchange: Callable[[FloatArray], bool]) -> None:
        backend = portaudio()

        def callback(block: FloatArray, *_: object) -> None:
            if not exchange(block):
                raise backend.CallbackStop

        kind = backend.InputStream if device.direction == "input" else backend.OutputStream
        # Two channels where there are two: a microphone may be wired to either.
        formats = [
            {"samplerate": rate, "channels": channels}
            for rate in dict.fromkeys((device.rate, *_COMMON_RATES))
            for channels in dict.fromkeys((min(2, device.channels), 1, device.channels))
        ]
        for audio_format in formats:
            try:
                self._stream = kind(device=device.index, latency=_LATENCY, callback=callback, **audio_format)
                break
            except backend.PortAudioError as error:
                _log.info("%s refused %s: %s", device.name, audio_format, error)
        else:
            raise _refusal(device)
        self._device = device
        self.rate: Hertz = round(self._stream.samplerate)
        self.latency: Seconds = self._stream.latency
        _open_streams.add(self)

    def start(self) -> None:
        try:
            self._stream.start()
        except portaudio().PortAudioError as error:
            self.close()
            raise _refusal(self._device) from error

    @property
    def active(self) -> bool:
        """False once the last block has played, the device has gone, or the stream was closed."""
        try:
            return self in _open_streams and bool(self._stream.active)
        except portaudio().PortAudioError:
            return False

    def close(self) -> None:
        """PortAudio waits for ever on a device that died at the wrong moment. Such a stream is left behind."""
        if self in _open_streams:
            _open_streams.remove(self)
            closing = Thread(target=self._stream.close, name="closing-stream", daemon=True)
            closing.start()
            closing.join(_LONGEST_CLOSE)


def portaudio() -> Any:
    """The sounddevice module. Importing it scans the devices, which is slow on some computers."""
    try:
        import sounddevice
    except OSError as error:
        raise NoPortAudioError from error
    except Exception as error:  # its PortAudioError, which a failed import leaves no name for
        raise SoundError("The computer's sound system would not start: {reason}", reason=error) from error
    return sounddevice


def list_devices(direction: Direction) -> list[Device]:
    """The system's default first. Windows lists each device once per sound API; only the default API's are given."""
    backend = portaudio()
    default = backend.default.device[direction]
    described = list(backend.query_devices())
    api = described[default]["hostapi"] if default >= 0 else None
    found = [
        Device(entry["name"], index, direction, round(entry["default_samplerate"]), channels)
        for index, entry in enumerate(described)
        if (channels := entry[f"max_{direction}_channels"]) > 0
        and api in (None, entry["hostapi"])
        and (index == default or not entry["name"].startswith(_ALSA_PLUGINS))
    ]
    return sorted(found, key=lambda device: device.index != default)


def input_names() -> list[str]:
    return list(dict.fromkeys(device.name for device in list_devices("input")))


def output_names() -> list[str]:
    return list(dict.fromkeys(device.name for device in list_devices("output")))


def find_device(direction: Direction, name: str | None) -> Device:
    """The device of that name, or the default when it is gone."""
    found = list_devices(direction)
    if not found:
        raise NoMicrophoneError if direction == "input" else NoSpeakerError
    return next((device for device in found if device.name == name), found[0])


def rescan() -> None:
    """Notice devices plugged in or pulled out. PortAudio does so only on a restart, which ends every open stream."""
    backend = portaudio()
    for stream in list(_open_streams):
        stream.close()
    try:
        backend._terminate()
    except backend.PortAudioError as error:
        _log.info("PortAudio was not running: %s", error)
    try:
        backend._initialize()
    except backend.PortAudioError as error:
        raise SoundError("The computer's sound system would not start: {reason}", reason=error) from error


def _refusal(device: Device) -> SoundError:
    return MicrophoneBusyError(device.name) if device.direction == "input" else NoSpeakerError()
