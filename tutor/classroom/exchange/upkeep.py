"""What the teacher's machine does by itself each time that it opens the class."""

from tutor.classroom.exchange.carrying import settle
from tutor.classroom.exchange.erasure import expire_recordings
from tutor.classroom.store.backups import back_up_if_due
from tutor.classroom.store.classfile import ClassFile


def keep_up(room: ClassFile) -> None:
    """Expire old recordings, finish whatever a crash cut short, and make the day's backup."""
    if room.is_teachers and (days := room.settings.keep_days):
        expire_recordings(room, days)
    settle(room)
    if room.is_teachers:
        back_up_if_due(room)
