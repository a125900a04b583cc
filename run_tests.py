#!/usr/bin/env python3
"""Run the tests, setting up all that they need first. Arguments go to pytest."""

import os
import shutil
import sys
from pathlib import Path

from scripts.environment import ROOT, hand_over, install_system_packages, prepare
from tutor.system_libraries import SOUND_LIBRARIES, WINDOW_LIBRARIES, missing_packages

# program: its Debian package
PROGRAMS = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "pulseaudio": "pulseaudio",
    "pacat": "pulseaudio-utils",
    "ffmpeg": "ffmpeg",
    "pdftotext": "poppler-utils",
}
# a file under /usr: its Debian package
FILES = {
    "lib*/**/alsa-lib/libasound_module_pcm_pulse.so": "libasound2-plugins",
    "share/fonts/**/NotoSans*CJK*": "fonts-noto-cjk",
}


def install_test_rig():
    """Whether the tests that need a real window and a real microphone can run."""
    packages = missing_packages({**WINDOW_LIBRARIES, **SOUND_LIBRARIES})
    packages += [package for program, package in PROGRAMS.items() if not shutil.which(program)]
    packages += [package for pattern, package in FILES.items() if not any(Path("/usr").glob(pattern))]
    if "pulseaudio" in packages and shutil.which("pipewire-pulse"):
        print("PulseAudio would displace this desktop's PipeWire, so the microphone tests will skip.", file=sys.stderr)
        packages.remove("pulseaudio")
        install_system_packages(packages)
        return False
    return install_system_packages(packages)


if __name__ == "__main__":
    if sys.platform == "linux" and install_test_rig():
        os.environ["TUTOR_REQUIRE_RIG"] = "1"
    os.chdir(ROOT)
    hand_over(prepare("test"), "-m", "pytest", *sys.argv[1:])
