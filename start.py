#!/usr/bin/env python3
"""Start the tutor, setting it up first if need be. Arguments go to `tutor`: `python3 start.py score a.wav think`."""

import sys

from scripts.environment import hand_over, install_system_packages, prepare
from tutor.system_libraries import SOUND_LIBRARIES, WINDOW_LIBRARIES, missing_packages

WITHOUT_SCREEN_OR_SOUND = {"score", "calibrate", "evaluate", "train", "-h", "--help", "--version"}

if __name__ == "__main__":
    if WITHOUT_SCREEN_OR_SOUND.isdisjoint(sys.argv[1:2]):
        install_system_packages(missing_packages({**WINDOW_LIBRARIES, **SOUND_LIBRARIES}))
    hand_over(prepare(), "-P", "-m", "tutor", *sys.argv[1:])
