"""Phone and browser recordings (m4a, webm and their kin), decoded by an `ffmpeg` on PATH."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tutor.errors import UnreadableAudioError
from tutor.units import Seconds

# ffmpeg's demuxer for each container's first bytes. Naming it keeps ffmpeg from following a playlist to other files.
_DEMUXERS = {
    "mov": rb"....ftyp",
    "matroska": rb"\x1a\x45\xdf\xa3",
    "aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "mp3": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "amr": rb"#!AMR",
    "asf": rb"\x30\x26\xb2\x75",
}
_INSTALL = {"win32": "winget install Gyan.FFmpeg", "darwin": "brew install ffmpeg"}
_PATIENCE: Seconds = 60.0


def convert_to_wav(path: Path, *, longest: Seconds | None) -> bytes:
    """The file's first sound track as a float WAV, cut a second after `longest`."""
    name = f'"{path.name}"'
    with path.open("rb") as file:
        head = file.read(12)
    demuxer = next((demuxer for demuxer, magic in _DEMUXERS.items() if re.match(magic, head, re.DOTALL)), None)
    if demuxer is None:
        raise UnreadableAudioError("{name} is not a recording. Use a WAV, FLAC, MP3, Ogg, m4a or webm file.", name=name)
    program = shutil.which("ffmpeg")
    if program is None:
        raise UnreadableAudioError(
            "{name} needs the free program ffmpeg. Install it with `{command}`, or save the recording as WAV.",
            name=name,
            command=install_command(),
        )
    command = [program, "-nostdin", "-v", "error", "-xerror", "-f", demuxer, "-i", f"file:{path.resolve()}"]
    command += ["-map", "0:a:0", *([] if longest is None else ["-t", str(longest + 1)])]
    command += ["-c:a", "pcm_f32le", "-f", "wav", "-"]
    try:
        done = subprocess.run(
            command,
            capture_output=True,
            timeout=_PATIENCE,
            env=_system_environment(),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UnreadableAudioError("ffmpeg could not be run on {name}: {reason}", name=name, reason=error) from error
    if b"matches no streams" in done.stderr:
        raise UnreadableAudioError("{name} holds no sound.", name=name)
    if done.returncode or b"ended prematurely" in done.stderr or b"partial file" in done.stderr:
        raise UnreadableAudioError("{name} is damaged or was not copied in full.", name=name)
    return done.stdout


def install_command() -> str:
    return _INSTALL.get(sys.platform, "sudo apt install ffmpeg")


def _system_environment() -> dict[str, str]:
    """The portable build puts its own libraries first, and the system's ffmpeg must not load those."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
