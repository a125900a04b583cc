"""Sets a checkout up to run: the system's libraries, a Python that suits, and the packages in `.venv`.

It runs on any Python from 3.8 with the standard library alone, and needs no network once all is in place.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 13)


def install_system_packages(packages: list[str]) -> bool:
    """Whether they are now in place. Only apt is driven; elsewhere the user is told what is missing."""
    if not packages:
        return True
    names = " ".join(packages)
    become_root = [] if os.geteuid() == 0 else ["sudo"]
    if all(map(shutil.which, ["apt-get", *become_root])):
        _tell(f"Installing system packages: {names}")
        apt = [*become_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        _run([*apt, "update"])
        if _run([*apt, "install", "--yes", "--no-remove", "--no-install-recommends", *packages]):
            return True
    _tell(f"Ask whoever looks after this computer to install these (Debian's names for them): {names}")
    return False


def prepare(*extras: str) -> Path:
    """The Python of an environment that has this checkout and its `extras` installed."""
    python = _program(ENVIRONMENT, "python")
    stamp = ENVIRONMENT / "installed.txt"
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    installed = stamp.read_text().split() if stamp.is_file() and python.is_file() else []
    if installed[:1] == [state] and set(extras) <= set(installed):
        return python
    if not (python.is_file() and _run([python, "-m", "pip", "--version"], quiet=True)):
        _create_environment()
    _tell("Installing the tutor's Python packages. This needs the network, once, and takes a few minutes.")
    wanted = sorted({*extras, *installed[1:]})
    _pip(python, "--editable", f".[{','.join(wanted)}]" if wanted else ".")
    stamp.write_text(" ".join([state, *wanted]))
    _tell("Installed.")
    return python


def hand_over(python: Path, *arguments: str) -> None:
    """Become `python` with these arguments."""
    if sys.platform == "win32":  # where exec would return to the prompt at once
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([str(python), *arguments]))
    os.execv(python, [str(python), *arguments])


def _create_environment() -> None:
    if not find_spec("ensurepip") and not install_system_packages(["python{}.{}-venv".format(*sys.version_info)]):
        sys.exit(1)
    if OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        _make_venv(ENVIRONMENT)
        return
    suitable = ">={}.{},<{}.{}".format(*OLDEST_PYTHON, NEWEST_PYTHON[0], NEWEST_PYTHON[1] + 1)
    _tell(f"The tutor needs Python {suitable}. Finding one, or fetching a private copy, with uv.")
    with tempfile.TemporaryDirectory() as folder:
        helper = Path(folder)
        _make_venv(helper)
        _pip(_program(helper, "python"), "uv")
        made = _run([_program(helper, "uv"), "venv", "--quiet", "--clear", "--python", suitable, ENVIRONMENT])
    if not (made and _run([_program(ENVIRONMENT, "python"), "-m", "ensurepip"], quiet=True)):
        sys.exit("Install Python {}.{} from python.org, and run this again with it.".format(*NEWEST_PYTHON))


def _make_venv(folder: Path) -> None:
    venv.create(folder, clear=True, with_pip=True, symlinks=sys.platform != "win32")


def _pip(python: Path, *arguments: str) -> None:
    if not _run([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]):
        sys.exit("The packages could not be installed. Check the network and the messages above, then run this again.")


def _program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if sys.platform == "win32" else environment / "bin" / name


def _run(command: list[str | Path], *, quiet: bool = False) -> bool:
    """Its output goes to stderr, since the tutor's own stdout may be piped to a program."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call(list(map(str, command)), cwd=ROOT, stdout=output, stderr=output) == 0


def _tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
