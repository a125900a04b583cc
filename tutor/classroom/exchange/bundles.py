"""The bundle file: a zip of public events, their attachments and sealed parcels, with their digests in a manifest.

A bundle is untrusted. It is checked in full before any of it is used, and nothing in it is ever unpacked to a path.
"""

import errno
import hashlib
import re
import struct
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tutor.classroom import keys
from tutor.classroom.errors import BundleError, DamagedBundleError, OtherClassError
from tutor.classroom.events import (
    HIGHEST_COUNTER,
    LARGEST_ATTACHMENT,
    Attachments,
    Event,
    TeachersOnlyError,
    check_events,
)
from tutor.classroom.parcels import Contents, Parcel, unpacker_for_teacher
from tutor.classroom.records import Name
from tutor.files import replacing

BUNDLE_SUFFIX = ".tutorbundle"
FORMAT = 2
LARGEST_BUNDLE = 500_000_000
"""Bytes, packed or unpacked."""
MOST_EVENTS = 1_000_000

_MANIFEST, _SIGNATURE, _EVENTS = "manifest.json", "signature", "events.jsonl"
_LARGEST = {_MANIFEST: 50_000_000, _SIGNATURE: 64, _EVENTS: 250_000_000}
_ATTACHMENT = re.compile(r"attachments/([0-9a-f]{16})\.([a-z]{1,16})")
_PARCELS = re.compile(r"parcels/\d{1,7}\.msgpack")
_PARCELS_IN_A_MEMBER = 200
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, ValueError, OverflowError)


class _Version(Struct):
    format: int


class Manifest(Struct, frozen=True):
    format: int
    class_id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    class_name: Name
    sender: Literal["teacher", "pupils"]
    sha256: dict[str, str]
    counter: Annotated[int, Meta(ge=0, le=HIGHEST_COUNTER)] = 0
    """The highest of the pupils' events, so that a machine which cannot read them still puts new work after them."""
    machine: Name = ""
    """Version 1 names the sender's computer here, and later ones inside each parcel."""


@dataclass(frozen=True)
class Bundle:
    manifest: Manifest
    contents: Sequence[Contents]
    """What was not sealed, then what the teacher's key opened."""
    parcels: Sequence[Parcel]
    """Those that stay sealed, for want of that key."""

    @property
    def events(self) -> list[Event]:
        return [event for contents in self.contents for event in contents.events]

    @property
    def is_teachers(self) -> bool:
        return self.manifest.sender == "teacher"


class OversizedError(BundleError):
    def __init__(self, name: str) -> None:
        super().__init__(
            "{name} is too large: a bundle holds at most {megabytes} MB and {events} events.",
            name=name,
            megabytes=LARGEST_BUNDLE // 10**6,
            events=f"{MOST_EVENTS:,}",
        )


def write_bundle(
    path: Path,
    class_id: str,
    class_name: str,
    parcels: Iterable[Parcel],
    public: Contents | None = None,
    *,
    key: bytes | None = None,
    counter: int = 0,
) -> None:
    """With the teacher's `key` it is the teacher's bundle. All of the file or none."""
    public, digests, waiting = public or Contents([]), {}, iter(parcels)
    events = len(public.events)
    with replacing(path) as partial, zipfile.ZipFile(partial, "w", compresslevel=3) as archive:

        def add(name: str, data: bytes, method: int = zipfile.ZIP_STORED) -> None:
            digests[name] = hashlib.sha256(data).hexdigest()
            # A fixed date, since a zip cannot hold one from a clock that was reset to 1970.
            archive.writestr(zipfile.ZipInfo(name), data, method, 3)

        add(_EVENTS, msgspec.json.Encoder().encode_lines(public.events), zipfile.ZIP_DEFLATED)
        for event, attachments in public.attachments.items():
            for name, data in attachments.items():
                add(f"attachments/{event}.{name}", data)
        for number in count():
            if not (some := list(islice(waiting, _PARCELS_IN_A_MEMBER))):
                break
            add(f"parcels/{number}.msgpack", msgspec.msgpack.encode(some))
            events += sum(len(parcel.events) for parcel in some)
            _check_size(archive, path.name, events)
        sender: Literal["teacher", "pupils"] = "teacher" if key else "pupils"
        manifest = msgspec.json.encode(Manifest(FORMAT, class_id, class_name, sender, digests, counter))
        add(_MANIFEST, manifest, zipfile.ZIP_DEFLATED)
        if key:
            add(_SIGNATURE, keys.sign(key, manifest))
        _check_size(archive, path.name, events)


def read_bundle(path: Path, class_id: str | None = None, key: bytes | None = None) -> Bundle:
    """With the teacher's `key` its parcels are opened. Raises BundleError, also where it is of another class."""
    try:
        if path.stat().st_size > LARGEST_BUNDLE * 1.1:
            raise OversizedError(path.name)
        with path.open("rb") as file, zipfile.ZipFile(file) as archive:
            return _read(archive, path.name, class_id, key)
    except TeachersOnlyError as error:
        raise BundleError(
            "{name} is a pupil's bundle, but would change what only the teacher may: {kind}.",
            name=path.name,
            kind=error.args[0],
        ) from error
    except (*_ZIP_FAULTS, KeyError, OSError) as error:
        if isinstance(error, OSError) and error.errno != errno.EINVAL:  # as a seek to a damaged offset gives
            raise BundleError("Could not read {path}: {reason}.", path=path, reason=error.strerror) from error
        detail = f" ({error})" if type(error) in (ValueError, msgspec.ValidationError) else ""
        raise DamagedBundleError(
            "{name} is damaged or is not a bundle{detail}. Ask for it again.", name=path.name, detail=detail
        ) from error


def _read(archive: zipfile.ZipFile, name: str, class_id: str | None, key: bytes | None) -> Bundle:
    manifest, members = _verified(archive, name, class_id)
    lines = members.pop(_EVENTS)
    _check_size(archive, name, lines.count(b"\n"))
    attachments: dict[str, Attachments] = defaultdict(dict)
    parcels: list[Parcel] = []
    for inner in list(members):
        if found := _ATTACHMENT.fullmatch(inner):
            attachments[found[1]][found[2]] = members.pop(inner)
        else:
            parcels += msgspec.msgpack.decode(members.pop(inner), type=list[Parcel])
    contents = [Contents(msgspec.json.Decoder(Event).decode_lines(lines), dict(attachments), machine=manifest.machine)]
    if key is not None:
        unpack = unpacker_for_teacher(key)
        contents += [unpack(parcels.pop()) for _ in range(len(parcels))][::-1]  # so that both are never held whole
    _check_size(archive, name, sum(len(one.events) for one in contents) + sum(len(one.events) for one in parcels))
    for one in contents:
        check_events(one.events, one.attachments, signed=manifest.sender == "teacher")
    return Bundle(manifest, contents, parcels)


def _verified(archive: zipfile.ZipFile, name: str, class_id: str | None) -> tuple[Manifest, dict[str, bytes]]:
    """The manifest, and the members that it lists."""

    def member(inner: str) -> bytes:
        info = archive.getinfo(inner)
        if info.file_size > _largest(inner):
            raise OversizedError(name)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("it is packed in an unknown way")
        with archive.open(info) as file:
            return file.read(info.file_size + 1)

    signed = member(_MANIFEST)
    if msgspec.json.decode(signed, type=_Version).format > FORMAT:
        raise BundleError("{name} was made by a newer version of the tutor. Please update.", name=name)
    manifest = msgspec.json.decode(signed, type=Manifest)
    if class_id not in (None, manifest.class_id):
        raise OtherClassError(name, manifest.class_name)
    names = archive.namelist()
    for inner in names:
        if not (inner in _LARGEST or _ATTACHMENT.fullmatch(inner) or _PARCELS.fullmatch(inner)):
            raise BundleError(
                "{name} holds a path that does not belong in a bundle: {path}.", name=name, path=repr(inner[:80])
            )
    _check_size(archive, name, 0)
    if sorted(inner for inner in names if inner not in (_MANIFEST, _SIGNATURE)) != sorted(manifest.sha256):
        raise ValueError("its files are not those that it lists")
    if manifest.sender == "teacher" and not (
        _SIGNATURE in names and keys.is_signed(manifest.class_id, signed, member(_SIGNATURE))
    ):
        raise BundleError("{name} was not signed by the teacher of this class, or was changed afterwards.", name=name)
    members = {inner: member(inner) for inner in manifest.sha256}
    if any(hashlib.sha256(data).hexdigest() != manifest.sha256[inner] for inner, data in members.items()):
        raise ValueError("a file in it was changed")
    return manifest, members


def _largest(member: str) -> int:
    return LARGEST_BUNDLE if _PARCELS.fullmatch(member) else _LARGEST.get(member, LARGEST_ATTACHMENT)


def _check_size(archive: zipfile.ZipFile, name: str, events: int) -> None:
    members = archive.infolist()
    if (
        events > MOST_EVENTS
        or sum(info.file_size for info in members) > LARGEST_BUNDLE
        or any(info.file_size > _largest(info.filename) for info in members)
    ):
        raise OversizedError(name)
