"""Whether this machine's clock can be believed. It dates arrivals and so decides when recordings are deleted."""

import time

from tutor.classroom.store.database import Database

DAY = 86_400
_LONGEST_BREAK = 3 * 365 * DAY
_PROBATION = 7 * DAY


def believed_time(room: Database) -> float | None:
    """Now, or None while the clock is behind the class's last use or years ahead of it.

    A clock that keeps to such a time for a week is believed after all. Nothing is then known of how long anything has
    been here, nor when a clock that went back catches up again, so every recording's age starts anew.
    """
    with room.writing():
        now, latest = time.time(), last_believed(room)
        if latest - DAY <= now <= latest + _LONGEST_BREAK:
            anew = now >= (room.note("clock went back from") or float("inf"))
        else:
            if not 0 <= now - (since := room.note("clock doubted since") or float("inf")) <= _LONGEST_BREAK:
                room.set_note("clock doubted since", since := now)
            if now - since < _PROBATION:
                return None
            anew = True
        if anew:
            room.rows("UPDATE attempts SET arrived = ? WHERE arrived IS NOT NULL", now)
            room.set_note("clock went back from", latest - DAY if now < latest - DAY else None)
        room.set_note("clock doubted since", None)
        if anew or now > latest + DAY / 24:  # not at every call, or each would be a change to the class
            room.set_note("clock", now)
        return now


def last_believed(room: Database) -> float:
    return float(room.note("clock") or room.settings.created or time.time())
