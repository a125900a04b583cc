"""What a machine does by itself each time that it opens the class."""

from tutor.classroom.exchange.carrying import settle
from tutor.classroom.exchange.erasure import expire_recordings
from tutor.classroom.store import backups, clock, log
from tutor.classroom.store.classfile import ClassFile


def keep_up(room: ClassFile) -> None:
    """Expire old recordings, finish whatever a crash cut short, and bring the backups up to date."""
    backups.merge_conflicted_copies(room)
    if room.is_teachers:
        log.register_attempts(room, clock.believed_time(room))
        if days := room.settings.keep_days:
            expire_recordings(room, days)
    settle(room)
    backups.keep_backed_up(room)
