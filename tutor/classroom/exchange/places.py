"""Where the class folder is, and which files are in it or in the copies that a sync tool has made of it."""

import glob
import os
import re
import string
from pathlib import Path, PurePosixPath

from tutor.classroom.errors import ClassError
from tutor.classroom.events import new_id
from tutor.classroom.exchange.bundles import BUNDLE_SUFFIX
from tutor.classroom.store import ledger
from tutor.classroom.store.classfile import ClassFile

FOLDER_PREFIX = "tutor-class-"
CLASS_FOLDER = re.compile(f"{FOLDER_PREFIX}[0-9a-f]{{8}}")
TEACHER, PUPILS = "teacher", "pupils"
FLAG = ".unread"
"""Added to a file's name, for an empty file which tells its writer that another machine could not read it."""


def class_folder(room: ClassFile) -> Path | None:
    """Where it is now, or else where it was set. A stick gets another drive letter or mount point from day to day."""
    if not (stored := room.note("folder")):
        return None
    place = Path(stored)
    candidates = [place, Path(os.path.normpath(room.path.parent / (room.note("folder, relative") or place)))]
    if place.drive.endswith(":"):
        candidates += [Path(f"{letter}:/", *place.parts[1:]) for letter in string.ascii_uppercase[2:]]
    return next(filter(os.path.isdir, candidates), None) or next(iter(_copies(place)), place)


def use_folder(room: ClassFile, path: str | Path | None) -> None:
    """Exchange through this class's folder under `path`, which the teacher's machine makes there; None stops it."""
    place = None
    if path is not None:
        place, name = Path(path).resolve(), FOLDER_PREFIX + room.id[:8]
        place = place.with_name(name) if name in place.name else place / name
        if not place.parent.is_dir():
            raise ClassError("There is no folder {path}.", path=path)
        if room.is_teachers:
            try:
                (place / TEACHER).mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise ClassError(
                    "Could not make the class folder in {path}: {reason}.", path=path, reason=error.strerror
                ) from error
        elif not (place.is_dir() or _copies(place)):
            raise ClassError("The teacher has not put the folder of this class in {path}.", path=path)
    former = class_folder(room)
    with room.writing():
        if place != former:
            if former:
                ledger.remember_copy(room, [""], "file", str(former))
            room.set_note("published", None)
        room.set_note("folder", str(place) if place else None)
        on_one_disk = place is not None and place.drive == room.path.drive
        room.set_note("folder, relative", os.path.relpath(str(place), room.path.parent) if on_one_disk else None)


def listing(place: Path, within: str | None = None) -> list[str]:
    """Every file of the folder and its copies, relative to `place`, or those in subfolders named like `within`."""

    def unless_gone(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            raise error

    found = []
    for root in (place, *_copies(place)):
        for folder, subfolders, files in os.walk(root, onerror=unless_gone):
            inside, prefix = (
                os.path.relpath(folder, root),
                PurePosixPath(Path(os.path.relpath(folder, place)).as_posix()),
            )
            if within is None or within in inside:
                found += [str(prefix / file) for file in files if not file.startswith("._")]  # macOS's companions
            else:
                subfolders[:] = [one for one in subfolders if within in one or (PUPILS in one and within != TEACHER)]
    return sorted(found)


def is_named_as_bundle(name: str) -> bool:
    """Version 1 renamed the files that it could not read to `.damaged`."""
    return not is_being_written(name) and not name.endswith(FLAG) and (BUNDLE_SUFFIX in name or ".damaged" in name)


def is_being_written(name: str) -> bool:
    """By this program or by a sync tool."""
    return PurePosixPath(name).name.startswith(".")


def new_file(place: Path, pigeonhole: str | None) -> str:
    """A name in that pigeonhole, or among the teacher's files, with its subfolder made.

    Never the class folder itself: where a stick was just pulled, that would put the work on the wrong disk.
    """
    name = f"{f'{PUPILS}/{pigeonhole}' if pigeonhole else TEACHER}/{new_id()}{BUNDLE_SUFFIX}"
    for subfolder in reversed(Path(name).parents[:-1]):
        (place / subfolder).mkdir(exist_ok=True)
    return name


def _copies(place: Path) -> list[Path]:
    """Such as `tutor-class-1a2b3c4d (1)` beside it, or the same in `Shared (1)` where it is in `Shared`."""
    name = found[0] if (found := CLASS_FOLDER.search(place.name)) else glob.escape(place.name)
    # By `glob`, which unlike `Path.glob` finds nothing on a share that is down, and raises no error.
    parents = [glob.escape(str(place.parent)), *([f"{glob.escape(str(place.parent))} *"] if place.parent.name else [])]
    copies = (Path(copy) for parent in parents for copy in glob.glob(f"{Path(parent, f'*{name}*')}/"))  # noqa: PTH207
    return sorted(copy for copy in copies if copy != place)
