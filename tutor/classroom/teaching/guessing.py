"""Slowing down guesses at the PIN or a picture code. The count is in the class file, so a restart does not clear it."""

import time

from tutor.classroom.store.classfile import ClassFile

PAUSE_SECONDS = 30
_FREE_GUESSES = 5


def must_wait(room: ClassFile, secret: str) -> bool:
    wrong = room.note(f"wrong {secret}s") or 0
    return wrong >= _FREE_GUESSES and abs(time.time() - room.note(f"last wrong {secret}")) < PAUSE_SECONDS


def note_guess(room: ClassFile, secret: str, *, right: bool) -> None:
    with room.writing():
        room.set_note(f"wrong {secret}s", None if right else (room.note(f"wrong {secret}s") or 0) + 1)
        room.set_note(f"last wrong {secret}", None if right else time.time())
