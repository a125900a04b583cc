"""The bundle file: a zip of events and their attachments, listed with their digests in a manifest.

A bundle is untrusted. It is checked in full before any of it is used, and nothing in it is ever unpacked to a path.
"""

import hashlib
import platform
import re
import struct
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tutor.classroom.errors import BundleError, DamagedBundleError, OtherClassError
from tutor.classroom.events import LARGEST_ATTACHMENT, PUPILS_KINDS, Attachments, Event, check_event
from tutor.classroom.records import LONGEST_NAME, Name
from tutor.files import replacing

BUNDLE_SUFFIX = ".tutorbundle"
FORMAT = 1
LARGEST_BUNDLE = 500_000_000
"""Bytes, packed or unpacked."""
MOST_EVENTS = 1_000_000

_MANIFEST, _SIGNATURE, _EVENTS = "manifest.json", "signature", "events.jsonl"
_LARGEST = {_MANIFEST: 50_000_000, _SIGNATURE: 64, _EVENTS: 250_000_000}
_ATTACHMENT = re.compile(r"attachments/([0-9a-f]{16})\.([a-z]{1,16})")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, ValueError, OverflowError)


class _Version(Struct):
    format: int


class Manifest(Struct, frozen=True):
    format: int
    class_id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    class_name: Name
    sender: Literal["teacher", "pupils"]
    machine: Name
    sha256: dict[str, str]


@dataclass(frozen=True)
class Bundle:
    manifest: Manifest
    events: Sequence[Event]
    attachments: Mapping[str, Attachments]
    """By event."""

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
    events: Sequence[Event],
    attachments_of: Callable[[Event], Attachments],
    *,
    key: bytes | None = None,
) -> None:
    """With the teacher's `key` it is the teacher's bundle. All of the file or none."""
    digests = {}
    with replacing(path) as partial, zipfile.ZipFile(partial, "w", compresslevel=3) as archive:

        def add(name: str, data: bytes, method: int = zipfile.ZIP_STORED) -> None:
            digests[name] = hashlib.sha256(data).hexdigest()
            # A fixed date, since a zip cannot hold one from a clock that was reset to 1970.
            archive.writestr(zipfile.ZipInfo(name), data, method, 3)

        add(_EVENTS, msgspec.json.Encoder().encode_lines(events), zipfile.ZIP_DEFLATED)
        for event in events:
            for name, data in attachments_of(event).items():
                add(f"attachments/{event.id}.{name}", data)
        machine = platform.node()[:LONGEST_NAME]
        manifest = msgspec.json.encode(
            Manifest(FORMAT, class_id, class_name, "teacher" if key else "pupils", machine, digests)
        )
        add(_MANIFEST, manifest, zipfile.ZIP_DEFLATED)
        if key:
            from tutor.classroom import keys

            add(_SIGNATURE, keys.sign(key, manifest))
        _check_size(archive, path.name)
        if len(events) > MOST_EVENTS:
            raise OversizedError(path.name)


def read_bundle(path: Path, class_id: str | None = None) -> Bundle:
    """Raises BundleError, also where it is not of the class with this id."""
    try:
        if path.stat().st_size > LARGEST_BUNDLE * 1.1:
            raise OversizedError(path.name)
        with path.open("rb") as file:
            try:
                with zipfile.ZipFile(file) as archive:
                    return _read(archive, path.name, class_id)
            except (*_ZIP_FAULTS, KeyError, OSError) as error:
                detail = f" ({error})" if type(error) in (ValueError, msgspec.ValidationError) else ""
                raise DamagedBundleError(
                    "{name} is damaged or is not a bundle{detail}. Ask for it again.", name=path.name, detail=detail
                ) from error
    except OSError as error:
        raise BundleError("Could not read {path}: {reason}.", path=path, reason=error.strerror) from error


def _read(archive: zipfile.ZipFile, name: str, class_id: str | None) -> Bundle:
    def member(inner: str) -> bytes:
        info = archive.getinfo(inner)
        if info.file_size > _LARGEST.get(inner, LARGEST_ATTACHMENT):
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
        if inner not in _LARGEST and not _ATTACHMENT.fullmatch(inner):
            raise BundleError(
                "{name} holds a path that does not belong in a bundle: {path}.", name=name, path=repr(inner[:80])
            )
    _check_size(archive, name)
    if sorted(inner for inner in names if inner not in (_MANIFEST, _SIGNATURE)) != sorted(manifest.sha256):
        raise ValueError("its files are not those that it lists")
    if manifest.sender == "teacher":
        from tutor.classroom import keys

        if _SIGNATURE not in names or not keys.is_signed(manifest.class_id, signed, member(_SIGNATURE)):
            raise BundleError(
                "{name} was not signed by the teacher of this class, or was changed afterwards.", name=name
            )

    contents = {inner: member(inner) for inner in manifest.sha256}
    if any(hashlib.sha256(data).hexdigest() != manifest.sha256[inner] for inner, data in contents.items()):
        raise ValueError("a file in it was changed")
    lines = contents.pop(_EVENTS)
    if lines.count(b"\n") > MOST_EVENTS:
        raise OversizedError(name)
    events: list[Event] = msgspec.json.Decoder(Event).decode_lines(lines)
    if manifest.sender == "pupils" and (forbidden := {event.kind for event in events} - PUPILS_KINDS):
        raise BundleError(
            "{name} is a pupil's bundle, but would change what only the teacher may: {kind}.",
            name=name,
            kind=min(forbidden),
        )
    attachments: dict[str, Attachments] = defaultdict(dict)
    for inner, data in contents.items():
        if not (found := _ATTACHMENT.fullmatch(inner)):
            raise ValueError("its files are not those that it lists")
        attachments[found[1]][found[2]] = data
    for event in events:
        check_event(event, attachments.get(event.id, {}))
    return Bundle(manifest, events, dict(attachments))


def _check_size(archive: zipfile.ZipFile, name: str) -> None:
    members = archive.infolist()
    if sum(info.file_size for info in members) > LARGEST_BUNDLE or any(
        info.file_size > _LARGEST.get(info.filename, LARGEST_ATTACHMENT) for info in members
    ):
        raise OversizedError(name)
