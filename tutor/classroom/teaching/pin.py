"""The PIN before the teacher's side, and the recovery code that replaces a forgotten PIN or a lost computer."""

import hashlib
import secrets
import time
import unicodedata

from tutor.classroom.errors import ClassError
from tutor.classroom.events import CLASS, Kind
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile

SHORTEST_PIN = 4
_FREE_GUESSES = 5
_PAUSE_SECONDS = 30
_SALT_BYTES = 16
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_NONCE = bytes(12)  # every code seals one key, once


def has_pin(room: ClassFile) -> bool:
    return room.note("pin") is not None


def set_pin(room: ClassFile, pin: str) -> str:
    """Returns a new recovery code for the teacher to write down: it is kept nowhere."""
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    room.require_teacher()
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))
    sealed = AESGCM(_sealing_key(code)).encrypt(_NONCE, room.note("key"), None)
    with room.writing():
        _store(room, pin)
        log.write(room, log.Change(Kind.SETTINGS, CLASS, {"sealed_key": sealed.hex()}))
    return code


def check_pin(room: ClassFile, pin: str) -> bool:
    """Raises ClassError while it pauses after several wrong guesses."""
    room.require_teacher()
    stored, wrong = room.note("pin"), room.note("wrong pins") or 0
    if stored is None:
        return True
    if wrong >= _FREE_GUESSES and abs(time.time() - room.note("last wrong pin")) < _PAUSE_SECONDS:
        raise ClassError("Too many wrong PINs. Wait {seconds} seconds and try again.", seconds=_PAUSE_SECONDS)
    right = secrets.compare_digest(stored, _hashed(pin, stored[:_SALT_BYTES]))
    if wrong or not right:
        with room.writing():
            room.set_note("wrong pins", 0 if right else wrong + 1)
            room.set_note("last wrong pin", time.time())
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
        room.set_note("key", key)


def _store(room: ClassFile, pin: str) -> None:
    if len(pin.strip()) < SHORTEST_PIN:
        raise ClassError("A PIN needs at least {count} digits or letters.", count=SHORTEST_PIN)
    room.set_note("pin", _hashed(pin, secrets.token_bytes(_SALT_BYTES)))
    room.set_note("wrong pins", None)


def _hashed(pin: str, salt: bytes) -> bytes:
    """With its salt in front. Full-width digits, as an input method types them, are the same PIN."""
    return salt + hashlib.scrypt(unicodedata.normalize("NFKC", pin).strip().encode(), salt=salt, n=2**14, r=8, p=1)


def _sealing_key(code: str) -> bytes:
    """The code has 100 random bits, so it needs no stretching."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).upper())).translate(_LOOKALIKES)
    return hashlib.sha256(letters.encode()).digest()
