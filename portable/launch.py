"""Where the portable program starts, and each worker that it spawns."""

import ctypes.util
import multiprocessing
import os
import sys
from pathlib import Path

from tutor.cli.main import main


def use_bundled_portaudio():
    """sounddevice asks the system's index of libraries for PortAudio, and that does not list the bundled one."""
    bundled = Path(sys._MEIPASS) / "libportaudio.so.2"
    find_library = ctypes.util.find_library
    ctypes.util.find_library = lambda name: str(bundled) if name == "portaudio" else find_library(name)


if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        use_bundled_portaudio()
    elif sys.platform == "darwin":
        # An app opened from the Finder gets no shell's PATH, and would never find Homebrew's ffmpeg.
        os.environ["PATH"] = f"{os.environ.get('PATH') or os.defpath}:/opt/homebrew/bin:/usr/local/bin"
    main()
