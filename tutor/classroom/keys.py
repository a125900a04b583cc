"""The keys of a class. All follow from the teacher's Ed25519 key, whose public half is the class's id.

The id alone checks the teacher's signature, and seals something for the teacher. Sealing is HPKE (RFC 9180) with X25519
and AES-256-GCM. `cryptography` is imported on use, since a learner at home seldom needs it and it is slow to load.
"""

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Annotated

import msgspec
from msgspec import Meta, Struct

from tutor.classroom.records import CODE_LENGTH, PICTURES

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
    from cryptography.hazmat.primitives.hpke import Suite

STRETCH = 2**16
"""scrypt's N: 64 MB and a quarter of a second for one guess at a picture code, so three days for all of them."""
_PRIME = 2**255 - 19


class Keyring(Struct, frozen=True):
    """What a pupil's picture code unlocks."""

    pupil: str
    pigeonhole: str
    """Stands for the pupil on their parcels and in the class folder, where a classmate cannot tell whose it is."""
    secrets: dict[str, bytes]
    """By name, one for each code that the pupil has had. The last seals, so an old code opens nothing new."""

    @property
    def newest(self) -> str:
        return next(reversed(self.secrets))


class Lock(Struct, frozen=True):
    """A keyring, sealed with a picture code."""

    salt: bytes
    stretch: Annotated[int, Meta(ge=2, le=2**19)]
    box: bytes


def new_key() -> bytes:
    return secrets.token_bytes(32)


def class_id(key: bytes) -> str:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    return Ed25519PrivateKey.from_private_bytes(key).public_key().public_bytes_raw().hex()


def sign(key: bytes, message: bytes) -> bytes:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    return Ed25519PrivateKey.from_private_bytes(key).sign(message)


def is_signed(class_id: str, message: bytes, signature: bytes) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(class_id)).verify(signature, message)
    except InvalidSignature:
        return False
    return True


@cache
def teachers_address(class_id: str) -> bytes:
    """The class's id as an X25519 key, by the map of RFC 7748, section 4.1, as age and libsodium use it."""
    y = int.from_bytes(bytes.fromhex(class_id), "little") % 2**255
    return ((1 + y) * pow(1 - y, _PRIME - 2, _PRIME) % _PRIME).to_bytes(32, "little")


def teachers_secret(key: bytes) -> bytes:
    """The scalar of the Ed25519 key (RFC 8032, section 5.1.5), which opens what is sealed to `teachers_address`."""
    return hashlib.sha512(key).digest()[:32]


def address(secret: bytes) -> bytes:
    return _private(secret).public_key().public_bytes_raw()


def seal(address: bytes, data: bytes, purpose: str) -> bytes:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

    return _suite().encrypt(data, X25519PublicKey.from_public_bytes(address), info=purpose.encode())


def unseal(secret: bytes, box: bytes, purpose: str) -> bytes:
    """Raises ValueError for a box that was changed, or sealed for another key or purpose."""
    from cryptography.exceptions import InvalidTag

    try:
        return _suite().decrypt(box, _private(secret), info=purpose.encode())
    except InvalidTag as error:
        raise ValueError("a sealed part of it cannot be opened") from error


def private_id(key: bytes, *parts: object) -> str:
    """The id that any teacher's machine gives to the same thing, and that nobody else can work out."""
    return _derived(key, *parts)[:8].hex()


def pigeonhole(key: bytes, pupil: str) -> str:
    return private_id(key, "pigeonhole", pupil)


def pupils_secret(key: bytes, name: str) -> bytes:
    return _derived(key, "secret", name)


def keyring(key: bytes, pupil: str, code_number: int) -> Keyring:
    names = [private_id(key, "secret's name", pupil, number) for number in range(code_number + 1)]
    return Keyring(pupil, pigeonhole(key, pupil), {name: pupils_secret(key, name) for name in names})


def picture_code(key: bytes, pupil: str, code_number: int) -> tuple[str, ...]:
    """Worked out and never stored, so no restore and no second teacher's machine can lose it."""
    return tuple(PICTURES[byte % len(PICTURES)] for byte in _derived(key, "code", pupil, code_number)[:CODE_LENGTH])


def lock(ring: Keyring, pictures: Sequence[str]) -> Lock:
    salt = secrets.token_bytes(16)
    return Lock(salt, STRETCH, seal(address(_stretched(pictures, salt, STRETCH)), msgspec.json.encode(ring), "lock"))


def unlock(lock: Lock, pictures: Sequence[str]) -> Keyring | None:
    """None for the wrong pictures."""
    try:
        return msgspec.json.decode(
            unseal(_stretched(pictures, lock.salt, lock.stretch), lock.box, "lock"), type=Keyring
        )
    except ValueError:
        return None


def _stretched(pictures: Sequence[str], salt: bytes, stretch: int) -> bytes:
    return hashlib.scrypt(" ".join(pictures).encode(), salt=salt, n=stretch, r=8, p=2, maxmem=2**30, dklen=32)


def _derived(key: bytes, *parts: object) -> bytes:
    return hmac.digest(key, "\n".join(map(str, parts)).encode(), "sha256")


@lru_cache(maxsize=4)
def _private(secret: bytes) -> "X25519PrivateKey":
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

    return X25519PrivateKey.from_private_bytes(secret)


@cache
def _suite() -> "Suite":
    from cryptography.hazmat.primitives import hpke

    return hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_256_GCM)
