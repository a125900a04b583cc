"""Gathers the licence text of everything that went into the portable folder."""

import re
import shutil
import subprocess
import sysconfig
from importlib import metadata
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def gather(folder: Path, *, modules: list[str], libraries: list[str]) -> None:
    owners = metadata.packages_distributions()
    for name in {owner for module in modules for owner in owners.get(module.partition(".")[0], ())}:
        for file in metadata.files(name) or ():
            if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc", ".pyi"):
                _copy(Path(file.locate()), folder / name / "-".join(file.parts[-2:]))
    for python_licence in (Path(sysconfig.get_path(key)) / "LICENSE.txt" for key in ("stdlib", "data")):
        _copy(python_licence, folder / "Python" / "LICENSE.txt")
    for library in libraries:
        if library.startswith(("/usr/lib", "/lib")) and shutil.which("dpkg"):
            found = subprocess.run(["dpkg", "--search", f"*/{Path(library).name}"], capture_output=True, text=True)
            if package := found.stdout.partition(":")[0]:
                _copy(Path("/usr/share/doc", package, "copyright"), folder / package / "copyright")


def _copy(source: Path, target: Path) -> None:
    if source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
