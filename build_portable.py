#!/usr/bin/env python3
"""Build `dist/pronunciation-tutor`, a folder that runs on this kind of system without Python, rights or network."""

import argparse
import shutil
import subprocess
import sys

from scripts.environment import ROOT, install_system_packages, prepare
from tutor.system_libraries import SOUND_LIBRARIES, WINDOW_LIBRARIES, missing_packages

FOLDER = ROOT / "dist" / "pronunciation-tutor"


def missing_tools():
    """What PyInstaller needs on Linux: objdump, and Python as a library, which Debian packs apart."""
    if sys.platform != "linux":
        return []
    library = "libpython{}.{}".format(*sys.version_info)
    packages = missing_packages({f"{library}.so.1.0": library}) if sys.base_prefix == "/usr" else []
    return packages if shutil.which("objdump") else [*packages, "binutils"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--with-data", action="store_true", help="keep classes and settings in the folder itself")
    options = parser.parse_args()
    if (FOLDER / "data").is_dir() and any((FOLDER / "data").iterdir()):
        sys.exit(f"{FOLDER / 'data'} holds classes or settings that a new build would erase. Move it first.")
    if not install_system_packages(missing_packages({**WINDOW_LIBRARIES, **SOUND_LIBRARIES}) + missing_tools()):
        sys.exit(1)
    command = [str(prepare("portable")), "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "portable/tutor.spec"]
    if subprocess.call(command, cwd=ROOT):
        sys.exit("The build failed.")
    if options.with_data:
        (FOLDER / "data").mkdir()
    print(f"Built {FOLDER}")
