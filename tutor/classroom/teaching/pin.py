"""The PIN before the teacher's side, and the recovery code that replaces a forgotten PIN or a lost computer."""

import hashlib
import secrets
import unicodedata

from tutor.classroom.errors import ClassError
from tutor.classroom.events import CLASS, Kind
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import guessing, numbers

SHORTEST_PIN = 4
_SALT_BYTES = 16
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_NONCE = bytes(12)  # every code seals one key, once


def has_pin(room: ClassFile) -> bool:
    return room.glance("pin") is not None


def set_pin(room: ClassFile, pin: str) -> str:
    """Returns a new recovery code for the teacher to write down: it is kept nowhere."""
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    room.require_teacher()
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))
    sealed = AESGCM(_sealing_key(code)).encrypt(_NONCE, room.key, None)
    with room.writing():
        _store(room, pin)
        log.write(room, log.Change(Kind.SETTINGS, CLASS, {"sealed_key": sealed.hex()}))
    return code


def check_pin(room: ClassFile, pin: str) -> bool:
    """Raises ClassError while it pauses after several wrong guesses."""
    room.require_teacher()
    if (stored := room.note("pin")) is None:
        return True
    if guessing.must_wait(room, "pin"):
        raise ClassError("Too many wrong PINs. Wait {seconds} seconds and try again.", seconds=guessing.PAUSE_SECONDS)
    right = secrets.compare_digest(stored, _hashed(pin, stored[:_SALT_BYTES]))
    guessing.note_guess(room, "pin", right=right)
    return right


def recover(room: ClassFile, code: str, new_pin: str) -> None:
    """Set a new PIN. On a pupil's copy of the class, this makes it the teacher's too."""
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    try:
        key = AESGCM(_sealing_key(code)).decrypt(_NONCE, bytes.fromhex(room.settings.sealed_key), None)
    except (InvalidTag, ValueError) as error:
        raise ClassError("That is not the recovery code of this class.") from error
    with room.writing():
        _store(room, new_pin)
        take_over(room, key)


def take_over(room: ClassFile, key: bytes) -> None:
    """Make this the teacher's copy, unless it is."""
    with room.writing():
        if not room.is_teachers:
            log.become_teachers(room, key)
            numbers.find_owners(room)


def _store(room: ClassFile, pin: str) -> None:
    if len(pin.strip()) < SHORTEST_PIN:
        raise ClassError("A PIN needs at least {count} digits or letters.", count=SHORTEST_PIN)
    room.set_note("pin", _hashed(pin, secrets.token_bytes(_SALT_BYTES)))
    guessing.note_guess(room, "pin", right=True)


def _hashed(pin: str, salt: bytes) -> bytes:
    """With its salt in front. Full-width digits, as an input method types them, are the same PIN."""
    return salt + hashlib.scrypt(unicodedata.normalize("NFKC", pin).strip().encode(), salt=salt, n=2**14, r=8, p=1)


def _sealing_key(code: str) -> bytes:
    """The code has 100 random bits, so it needs no stretching."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).upper())).translate(_LOOKALIKES)
    return hashlib.sha256(letters.encode()).digest()
