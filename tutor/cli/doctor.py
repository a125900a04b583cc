"""`tutor doctor`: tries each thing that the tutor needs, and says what to do about any that fails."""

import contextlib
import importlib.metadata
import math
import platform
import shutil
import sys
import tempfile
import time
from collections.abc import Callable

import click

from tutor.audio import devices
from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.audio.ffmpeg import install_command
from tutor.audio.microphone import Microphone
from tutor.audio.speaker import Speaker
from tutor.audio.spectrum import level
from tutor.cli.log import log_path
from tutor.engine.added_voice import added_voice_path
from tutor.engine.assessment import Status
from tutor.engine.model_speech import ModelSpeech
from tutor.engine.scorer import Scorer
from tutor.engine.voice import Voice
from tutor.errors import TutorError
from tutor.language.prompt import read_prompt
from tutor.locations import data_folder
from tutor.system_libraries import window_library_advice
from tutor.units import Seconds

_WORD = "think"
_POLL: Seconds = 0.02
_FAINT_DECIBELS = -50
_PERMISSION = {
    "win32": "In Settings > Privacy & security > Microphone, let desktop apps use it.",
    "darwin": "In System Settings > Privacy & Security > Microphone, allow the tutor or its terminal.",
}


@click.command("doctor")
@click.option("--microphone", metavar="NAME", help="The one to try. [default: the window's]")
@click.option("--listen/--no-listen", default=True, help="Record a word and play it back. Nothing is kept.")
def command(microphone: str | None, listen: bool) -> None:
    """Find out why the tutor cannot hear, speak or start. The exit status is 1 if there is a problem."""
    version = importlib.metadata.version("pronunciation-tutor")
    click.echo(f"Pronunciation Tutor {version}, Python {platform.python_version()}, {platform.platform()}")
    click.echo(f"Log: {log_path()}\n")
    checks: dict[str, Callable[[], str]] = {
        "Data folder": _check_data_folder,
        "Window": _check_window,
        "Scoring": _check_scoring,
        "Voice": _check_voice,
        "Phone recordings": _check_ffmpeg,
        "Speakers": lambda: _check_devices("output", None),
        "Microphones": lambda: _check_devices("input", microphone),
    }
    passed = {name: _report(name, check) for name, check in checks.items()}
    if listen and passed["Microphones"] and passed["Scoring"]:
        passed["Listening"] = _report("Listening", lambda: _check_listening(microphone or _chosen("input")))
    if not all(passed.values()):
        sys.exit(1)


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        passed, finding = True, check()
    except TutorError as error:
        passed, finding = False, str(error)
    mark = click.style("ok     ", fg="green") if passed else click.style("PROBLEM", fg="red", bold=True)
    click.echo(f"{mark} {name}: {finding}")
    return passed


def _check_data_folder() -> str:
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise TutorError(f"{folder} cannot be written ({error.strerror}). Set TUTOR_DATA to another.") from error
    return f"{folder}, {shutil.disk_usage(folder).free / 1e9:.1f} GB free"


def _check_window() -> str:
    if advice := window_library_advice():
        raise TutorError(advice)
    return "its libraries are in place"


def _check_scoring() -> str:
    scorer, clip = Scorer(), ModelSpeech().recording(_WORD)
    if clip is None or not scorer.score(clip, _WORD).passed:
        raise TutorError("The tutor's own recording did not pass. Its files are damaged: install it again.")
    return f"the model {scorer.model_name} passes its own recording"


def _check_voice() -> str:
    path = added_voice_path()
    if path is None:
        return "none added, so only the built-in lessons have a model to copy"
    voice = Voice(path)
    voice.say([read_prompt(_WORD).words[0].pronunciations[0]])
    return f"{voice.name} speaks"


def _check_ffmpeg() -> str:
    return shutil.which("ffmpeg") or f"to open m4a and webm, should you need them, run `{install_command()}`"


def _check_devices(direction: devices.Direction, asked_for: str | None) -> str:
    used = devices.find_device(direction, asked_for or _chosen(direction)).name
    names = dict.fromkeys(device.name for device in devices.list_devices(direction))
    listed = ", ".join(f'"{name}"' + (" (in use)" if name == used else "") for name in names)
    if asked_for not in (None, used):
        raise TutorError(f'There is no "{asked_for}" among {listed}.')
    return listed


def _chosen(direction: devices.Direction) -> str | None:
    """The device chosen in the window."""
    if window_library_advice():
        return None
    from tutor.ui.settings import remembered

    return remembered("microphone" if direction == "input" else "speaker")


def _check_listening(name: str | None) -> str:
    clip = _record(name)
    loudness = level(clip.resampled(SPEECH_RATE).samples)
    if not loudness:
        permission = _PERMISSION.get(sys.platform, "Check its input volume in the sound settings.")
        raise TutorError(f"The microphone is muted: it sent only silence. Look for a switch on its cable. {permission}")
    _play(clip)
    decibels = 20 * math.log10(loudness)
    assessment = Scorer().score(clip, _WORD)
    if assessment.status is not Status.SCORED:
        advice = " Turn the microphone up, or try another with --microphone." if decibels < _FAINT_DECIBELS else ""
        raise TutorError(f"{assessment.message} The loudest sound was at {decibels:.0f} dB.{advice}")
    return f'heard "{_WORD}" at {decibels:.0f} dB and {clip.rate} Hz, and gave it rank {assessment.rank}'


def _record(name: str | None) -> Clip:
    with contextlib.closing(Microphone(name)) as microphone:
        microphone.start_take()
        click.echo(f'\nSay "{_WORD}" now.')
        while (clip := microphone.poll().take) is None:
            time.sleep(_POLL)
        return clip


def _play(clip: Clip) -> None:
    # A missing speaker has been reported already, and must not hide what the microphone heard.
    with contextlib.suppress(devices.NoSpeakerError), contextlib.closing(Speaker(_chosen("output"))) as speaker:
        speaker.play(clip)
        click.echo("Playing back what the tutor heard.")
        while speaker.position is not None:
            time.sleep(_POLL)
