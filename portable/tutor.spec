"""PyInstaller's recipe for the portable folder. `build_portable.py` runs it."""

import os
import shutil
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from portable import licences
from tutor.cli.main import COMMANDS
from tutor.engine.added_voice import added_voice_path, download_voice
from tutor.engine.models import ENGINES

NAME = "Pronunciation Tutor"
FOLDER = Path(DISTPATH) / "pronunciation-tutor"
ICON = str(ROOT / "resources" / "icons" / "tutor.png")
# Linux libraries that a desktop may lack. The rest must be the system's own: ALSA, for one, finds its plugins by
# paths that are compiled in.
CARRIED_LIBRARIES = [
    *("libportaudio*", "libjack*", "libdb-*", "libxkbcommon*"),
    *(f"libxcb-{name}.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util", "xkb")),
    *("libbz2*", "libcrypto*", "libexpat*", "libffi*", "liblzma*", "libmpdec*", "libsqlite3*", "libssl*"),
]
# Qt's plugins that the window never loads. The virtual keyboard is GPL.
UNUSED = ("virtualkeyboard", "libqgtk3", "qpdf", "egldeviceintegrations", "libqvnc", "libqeglfs", "EglFS")

os.environ["TUTOR_DATA"] = str(Path(workpath) / "data")  # the default voice, and never the builder's own
voice = added_voice_path() or download_voice()

analysis = Analysis(
    [str(ROOT / "portable" / "launch.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "resources"), "tutor/resources"),
        # By name, since training keeps its decoded corpora beside the model that it writes.
        *((str(ROOT / "models" / name), f"tutor/models/{name}") for name in (*ENGINES, "speech-detector", "spelling")),
        (str(voice.parent), "tutor/resources/piper"),
        *collect_data_files("tutor"),
        *collect_data_files("swift_f0"),
        *copy_metadata("pronunciation-tutor"),
        *copy_metadata("swift-f0"),
    ],
    hiddenimports=[module for module, _ in COMMANDS.values()],
    hooksconfig={"matplotlib": {"backends": "SVG"}},
    excludes=[
        *("torch", "transformers", "huggingface_hub", "safetensors", "sympy"),  # for training the network
        *("readline", "tkinter", "pytest", "hypothesis", "mypy", "rich", "pygments", "setuptools"),
    ],
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(CARRIED_LIBRARIES)


def kept(entries):
    # A stick's file system has no links, and on Linux the wheels' libraries find each other without them.
    return [
        (name, source, kind)
        for name, source, kind in entries
        if not any(part.lower() in name.lower() for part in UNUSED) and (kind, sys.platform) != ("SYMLINK", "linux")
    ]


archive = PYZ(analysis.pure)
binaries, datas = kept(analysis.binaries), kept(analysis.datas)


def program(name, *, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("tutor", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program(NAME, console=False))
collected = COLLECT(*programs, binaries, datas, name=FOLDER.name, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        collected,
        name=f"{NAME}.app",
        icon=ICON,
        bundle_identifier="pronunciation-tutor",
        version=metadata.version("pronunciation-tutor"),
        # Without this line macOS never asks for the microphone, and ends the program when it listens.
        info_plist={"NSMicrophoneUsageDescription": "The tutor listens to you say each word."},
    )
    shutil.rmtree(FOLDER)
    FOLDER.mkdir()
    shutil.move(Path(DISTPATH) / f"{NAME}.app", FOLDER)

shutil.copy(ROOT / "portable" / "README.txt", FOLDER)
shutil.copytree(ROOT / "resources" / "licences", FOLDER / "licences")
shutil.copytree(ROOT / "portable" / "qt-licence", FOLDER / "licences" / "Qt")  # PySide6's wheels carry no text
licences.gather(
    FOLDER / "licences",
    modules=[name for name, _, _ in analysis.pure],
    libraries=[source for _, source, _ in binaries],
)
