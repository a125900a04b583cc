"""The Linux libraries that the wheels of Qt and sounddevice leave to the system.

The start script imports this before anything is installed, so it needs only Python 3.8's standard library.
"""

from __future__ import annotations

import ctypes
import sys

# library: the Debian and Ubuntu package that has it
WINDOW_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
SOUND_LIBRARIES = {"libportaudio.so.2": "libportaudio2"}


def missing_packages(libraries: dict[str, str]) -> list[str]:
    """The packages of those `libraries` that will not load; none on Windows and macOS, whose wheels are complete."""
    return [package for library, package in libraries.items() if sys.platform == "linux" and not _loads(library)]


def window_library_advice() -> str | None:
    """What to install, if Qt lacks anything."""
    names = " ".join(missing_packages(WINDOW_LIBRARIES))
    return (
        f"The window and plots need system libraries. Install them with `sudo apt install {names}`." if names else None
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
