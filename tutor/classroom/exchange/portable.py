"""Taking the teacher's class file, which is not sealed, out of a portable folder that pupils use too."""

import shutil

from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.bundles import BUNDLE_SUFFIX, read_bundle
from tutor.classroom.store import backups, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.store.purging import finish_deleting
from tutor.classroom.teaching.codes import renew_nameplates
from tutor.classroom.teaching.pin import take_over
from tutor.files import delete, replacing
from tutor.locations import data_folder, private_folder


def may_be_in_pupils_reach(room: ClassFile) -> bool:
    """Whether it is a teacher's file in the portable folder, and they have not said that the folder is theirs alone."""
    portable = data_folder() != private_folder() and room.path.is_relative_to(data_folder())
    return portable and room.is_teachers and not room.settings.home and not room.glance("portable folder is private")


def keep_in_portable_folder(room: ClassFile) -> None:
    room.set_note("portable folder is private", True)


def move_to_this_computer(room: ClassFile) -> ClassFile:
    """Returns the teacher's copy in its new place, with its backups. `room` becomes a pupil's copy where it lies.

    The two exchange through the class folder, which is made in the portable folder if the class has none.
    """
    path, place = private_folder() / room.path.relative_to(data_folder()), places.class_folder(room)
    twins = backups.copies_beside(room)
    for source, target in [
        *((file, path.with_name(file.name)) for file in twins),
        *((one.path, backups.backup_folder(path) / one.path.name) for one in backups.own_backups(room)),
    ]:
        with replacing(target) as partial:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, partial)
    if not path.exists():
        with replacing(path) as partial:
            path.parent.mkdir(parents=True, exist_ok=True)
            room.copy_to(partial)
    moved, bundle = ClassFile.open(path), path.with_suffix(BUNDLE_SUFFIX)
    take_over(moved, room.key)  # this computer may have had a pupil's copy, with work of its own
    moved.set_note("pin", room.note("pin"))
    renew_nameplates(moved)
    if place is None or place.is_dir():
        places.use_folder(moved, place or data_folder())
    with room.writing():  # other PCs may have the file open, and what they wrote meanwhile must go along
        backups.take_in(moved, room)
        carrying.write_teachers_bundle(moved, bundle)
        log.become_pupils(room)
        carrying.merge_bundles(room, [read_bundle(bundle)])
        if place is None:
            places.use_folder(room, data_folder())
    for file in (bundle, *twins):
        delete(file)
    finish_deleting(room)
    backups.back_up(moved)
    folder.sync(moved)
    return moved
