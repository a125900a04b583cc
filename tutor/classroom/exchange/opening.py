"""Opening whatever a user points at: a class file, the teacher's bundle, or the class folder."""

import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tutor.classroom import keys
from tutor.classroom.errors import BundleError, ClassError, ClassFileError, DamagedClassFileError, OtherClassError
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.bundles import BUNDLE_SUFFIX, Bundle, read_bundle
from tutor.classroom.store.backups import backups, set_aside
from tutor.classroom.store.classfile import CLASS_SUFFIX, ClassFile, is_class_file, kept_class
from tutor.classroom.teaching.restoring import restore
from tutor.locations import data_folder, private_folder

_CLASSES = "classes"


@dataclass(frozen=True)
class KnownClass:
    path: Path
    name: str | None
    """None for one that cannot be opened. It may have backups."""
    is_teachers: bool


def create_class(name: str) -> ClassFile:
    """Among the user's data, where its own bundle or folder leads back to it."""
    if not name.strip():
        raise ClassError("Give the class a name.")
    key = keys.new_key()
    return ClassFile.create(_own_copy(keys.class_id(key)), " ".join(name.split()), key=key)


def known_classes() -> list[KnownClass]:
    """Those kept among the user's data, by name, with any of which only backups are left."""
    there = [file for root in {data_folder(), private_folder()} for file in (root / _CLASSES).glob("*")]
    backed_up = {place.with_suffix("") for place in there if place.name.endswith(f"{CLASS_SUFFIX}.backups")}
    found = []
    for path in sorted({*(file for file in there if file.suffix == CLASS_SUFFIX), *filter(backups, backed_up)}):
        try:
            with ClassFile.open(path) as room:
                found.append(KnownClass(path, room.settings.name, room.is_teachers))
        except ClassFileError:
            found.append(KnownClass(path, None, path in backed_up))
    return sorted(found, key=lambda known: (known.name is None, (known.name or "").casefold()))


def open_class(path: str | Path) -> ClassFile:
    """A class file is opened where it is. A bundle or a folder is merged into this machine's own copy of its class."""
    path = Path(path)
    if path.is_dir() or path.suffix == BUNDLE_SUFFIX or (not is_class_file(path) and zipfile.is_zipfile(path)):
        return join_class(path)
    return ClassFile.open(path)


def join_class(source: str | Path, class_path: str | Path | None = None) -> ClassFile:
    """Set up a new or wiped PC from the class folder or the teacher's bundle; a copy that exists is brought up to date.

    Without `class_path`, the copy is kept among the user's data.
    """
    source = Path(source).resolve()
    place = next((above for above in source.parents[:2] if places.CLASS_FOLDER.search(above.name)), None)
    if place is None and source.is_dir():
        place = _class_folder_in(source)
    bundle = _smallest_bundle(place) if place else read_bundle(source)
    path = Path(class_path or _own_copy(bundle.manifest.class_id))
    if class_path is None:
        _mend(path)
    existed = path.exists()
    room = ClassFile.open(path) if existed else carrying.create_from(bundle, path)
    try:
        if room.id != bundle.manifest.class_id:
            raise OtherClassError(source.name, bundle.manifest.class_name)
        if place:
            places.use_folder(room, place)
            folder.sync(room)
        elif existed:
            carrying.collect(room, source)
    except BaseException:
        room.close()
        raise
    return room


def _own_copy(class_id: str) -> Path:
    return kept_class(f"{_CLASSES}/{class_id[:16]}{CLASS_SUFFIX}")


def _mend(own_copy: Path) -> None:
    """The user never sees this file, so a damaged or lost one is restored, or else makes way for a new one."""
    with suppress(DamagedClassFileError):
        if own_copy.exists():
            ClassFile.open(own_copy).close()
            return
    if backups(own_copy):
        restore(own_copy)
    else:
        set_aside(own_copy)


def _class_folder_in(parent: Path) -> Path:
    if places.CLASS_FOLDER.search(parent.name):
        return parent
    longest_first = sorted(parent.glob(f"*{places.FOLDER_PREFIX}*/"), key=lambda place: -len(place.name))
    found = sorted({name[0]: one for one in longest_first if (name := places.CLASS_FOLDER.search(one.name))}.values())
    if not found:
        raise ClassError(
            "There is no class folder in {path}. Its name starts with “{prefix}”.",
            path=parent,
            prefix=places.FOLDER_PREFIX,
        )
    if len(found) > 1:
        named = ", ".join(f"{place.name} (“{_smallest_bundle(place).manifest.class_name}”)" for place in found)
        raise ClassError(
            "{path} holds several classes. Choose one of these folders: {named}.", path=parent, named=named
        )
    return found[0]


def _smallest_bundle(place: Path) -> Bundle:
    """Any of the teacher's says which class it is."""
    fault = BundleError("The teacher's computer has not yet written to {path}.", path=place)
    files = [place / name for name in places.listing(place, places.TEACHER) if places.is_named_as_bundle(name)]
    for file in sorted(files, key=lambda file: file.stat().st_size):
        try:
            return folder.read_or_flag(file)
        except BundleError as error:
            fault = error
    raise fault
