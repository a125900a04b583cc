"""A parcel: some of a pupil's events, sealed for them and the teacher, with recordings for the teacher alone."""

import platform
import zlib
from collections.abc import Callable

import msgspec
from msgspec import Struct, field

from tutor.classroom import keys
from tutor.classroom.events import RECORDING, Attachments, Event
from tutor.classroom.keys import Keyring
from tutor.classroom.records import LONGEST_NAME, Id, Name

TEACHERS_PIGEONHOLE = "0" * 16
"""For what only the teacher can open."""
LARGEST_CONTENTS = 500_000_000
"""Bytes."""


class Parcel(Struct, frozen=True, omit_defaults=True):
    """Its outside says nothing of whose it is."""

    pigeonhole: Id
    secret: Id | None
    """The name of the pupil's secret that opens it; None for the teacher's own."""
    events: tuple[Id, ...]
    """So that a machine which cannot open it can still tell what the teacher has, and what it holds twice."""
    box: bytes
    recordings: dict[Id, bytes] = field(default_factory=dict)
    """By attempt. A picture code can be guessed in the end, so it never guards a voice that travels."""
    expired: tuple[Id, ...] = ()
    """From the teacher: the attempts whose recordings every machine is to delete."""


class Contents(Struct, frozen=True, omit_defaults=True):
    events: list[Event]
    attachments: dict[Id, Attachments] = field(default_factory=dict)
    """By event."""
    name: Name = ""
    """The pupil's, for a teacher's machine that has lost it."""
    machine: Name = ""


def machine_name() -> str:
    return platform.node()[:LONGEST_NAME]


def pack(contents: Contents, class_id: str, ring: Keyring | None) -> Parcel:
    """Without the pupil's keyring only the teacher can open it."""
    teacher, recordings, rest = keys.teachers_address(class_id), {}, {}
    for event, attachments in contents.attachments.items():
        if RECORDING in attachments:
            recordings[event] = seal_recording(teacher, event, attachments[RECORDING])
        if others := {name: data for name, data in attachments.items() if name != RECORDING}:
            rest[event] = others
    packed = zlib.compress(msgspec.json.encode(msgspec.structs.replace(contents, attachments=rest)), 3)
    ids = tuple(event.id for event in contents.events)
    if ring is None:
        return Parcel(TEACHERS_PIGEONHOLE, None, ids, keys.seal(teacher, packed, "parcel"), recordings)
    box = keys.seal(keys.address(ring.secrets[ring.newest]), packed, "parcel")
    return Parcel(ring.pigeonhole, ring.newest, ids, box, recordings)


def unpack_for_pupil(parcel: Parcel, ring: Keyring) -> Contents:
    """Without the recordings. Raises ValueError."""
    if parcel.secret not in ring.secrets:
        raise ValueError("it is sealed for someone else")
    return _contents(_opened(parcel, ring.secrets[parcel.secret], LARGEST_CONTENTS))


def unpacker_for_teacher(key: bytes) -> Callable[[Parcel], Contents]:
    """It raises ValueError, also once all that it has unpacked is more than a bundle may hold."""
    own, room_left = keys.teachers_secret(key), LARGEST_CONTENTS

    def unpack(parcel: Parcel) -> Contents:
        nonlocal room_left
        data = _opened(parcel, keys.pupils_secret(key, parcel.secret) if parcel.secret else own, room_left)
        room_left -= len(data)
        contents = _contents(data)
        for event, box in parcel.recordings.items():
            contents.attachments.setdefault(event, {})[RECORDING] = unseal_recording(own, event, box)
        return contents

    return unpack


def seal_recording(address: bytes, attempt: str, opus: bytes) -> bytes:
    return keys.seal(address, opus, f"recording {attempt}")


def unseal_recording(secret: bytes, attempt: str, box: bytes) -> bytes:
    return keys.unseal(secret, box, f"recording {attempt}")


def _opened(parcel: Parcel, secret: bytes, most: int) -> bytes:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(keys.unseal(secret, parcel.box, "parcel"), max(1, most))
    except zlib.error as error:
        raise ValueError("a sealed part of it cannot be unpacked") from error
    if not stream.eof:
        raise ValueError("a sealed part of it is cut short or too large")
    return data


def _contents(data: bytes) -> Contents:
    try:
        return msgspec.json.decode(data, type=Contents)
    except RecursionError as error:
        raise ValueError("a sealed part of it is nested too deeply") from error
