"""Picture codes: every pupil in a class has one, and it alone unseals their work on a pupil's machine."""

import os
import secrets
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

import msgspec

from tutor.classroom import keys
from tutor.classroom.errors import ClassError
from tutor.classroom.events import Kind, Nameplate
from tutor.classroom.records import Pupil
from tutor.classroom.store import ledger, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import guessing, numbers, roster

_MOST_THREADS = 4


def picture_code(room: ClassFile, pupil: Pupil) -> tuple[str, ...]:
    """For the teacher."""
    return keys.picture_code(room.key, pupil.id, pupil.code_number)


def not_handed_out(room: ClassFile) -> list[Pupil]:
    """The pupils whose present code this machine has neither printed nor shown."""
    return [one for one in roster.pupils(room) if room.note(f"code given {one.id}") != one.code_number]


def note_handed_out(room: ClassFile, pupils: Iterable[Pupil]) -> None:
    with room.writing():
        for pupil in pupils:
            room.set_note(f"code given {pupil.id}", pupil.code_number)


def replace_code(room: ClassFile, pupil_id: str) -> Pupil:
    """The new code opens all the pupil's work, and the old one nothing that is sealed from now on."""
    with room.writing():
        number = roster.pupil(room, pupil_id).code_number + 1
        log.write(room, log.Change(Kind.PUPIL, pupil_id, {"code_number": number}, pupil_id))
        ledger.mark_untidy(room, [pupil_id])
        return roster.pupil(room, pupil_id)


def sign_in(room: ClassFile, pupil_id: str, pictures: Sequence[str]) -> bool:
    """Whether they are the pupil's. Raises ClassError while it pauses after several wrong guesses."""
    pupil, secret, ring = roster.pupil(room, pupil_id), f"code {pupil_id}", None
    if guessing.must_wait(room, secret):
        raise ClassError(
            "Too many wrong tries. Wait {seconds} seconds, or ask your teacher.", seconds=guessing.PAUSE_SECONDS
        )
    if room.is_teachers:
        right = secrets.compare_digest(" ".join(pictures).encode(), " ".join(picture_code(room, pupil)).encode())
    elif lock := _nameplate(room, pupil_id).lock:
        right = (ring := keys.unlock(lock, pictures)) is not None
    else:
        raise ClassError(
            "There are no picture codes yet. Your teacher must update the tutor and share the class again."
        )
    guessing.note_guess(room, secret, right=right)
    if ring is not None:
        room.use_keyring(ring)
    return right


def sign_out(room: ClassFile) -> None:
    room.use_keyring(None)


def renew_nameplates(room: ClassFile) -> None:
    """Before the class is shared. Making a lock takes as long as a guess, so it is done only now, and once."""
    key = room.key

    def renewed(pupil: Pupil, plate: Nameplate) -> Nameplate:
        lock = plate.lock if plate.code_number == pupil.code_number else None
        ring, code = keys.keyring(key, pupil.id, pupil.code_number), keys.picture_code(key, pupil.id, pupil.code_number)
        shown = pupil.number if pupil.label == f"{pupil.name} (#{pupil.number})" else ""
        return Nameplate(pupil.name, pupil.namesake, shown, pupil.code_number, lock or keys.lock(ring, code))

    with room.reading():
        pupils = roster.pupils(room)
        before = [_nameplate(room, pupil.id) for pupil in pupils]
    with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as threads:
        after = list(threads.map(renewed, pupils, before))
    changes = [
        log.Change(Kind.NAMEPLATE, pupil.id, msgspec.structs.asdict(new), pupil.id)
        for pupil, old, new in zip(pupils, before, after, strict=True)
        if new != old
    ]
    if changes:
        log.write(room, *changes)
    numbers.renew_number_shapes(room)


def _nameplate(room: ClassFile, pupil_id: str) -> Nameplate:
    return msgspec.convert(room.thing(Kind.NAMEPLATE, pupil_id), Nameplate)
