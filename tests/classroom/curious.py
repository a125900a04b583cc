"""A curious pupil with a programmer's tools: takes every file apart, and tries every key on every piece."""

import base64
import io
import json
import re
import sqlite3
import zipfile
import zlib
from contextlib import closing, suppress

import msgspec

from tutor.classroom import keys


def pieces(data):
    """What lies directly inside these bytes, in any of the ways that the tutor packs things."""
    if data.startswith(b"PK"):
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield from map(archive.read, archive.namelist())
    elif data.startswith(b"SQLite"):
        with closing(sqlite3.connect(":memory:")) as file:
            file.deserialize(data[:18] + b"\1\1" + data[20:])  # which reads a file of version 1 without its log
            for (table,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                yield from _leaves(file.execute(f"SELECT * FROM {table}").fetchall())
    else:
        for decode in (zlib.decompress, msgspec.msgpack.decode, _json_lines, _base64):
            with suppress(ValueError, zlib.error):
                yield from _leaves(decode(data))


def all_that_can_be_read(places, *, code=(), secrets=()):
    """Every byte of every file, their names, and whatever the picture code and other secrets unseal, as one string."""
    files = [file for place in places for file in ([place] if place.is_file() else place.rglob("*")) if file.is_file()]
    waiting = [*(file.read_bytes() for file in files), *(str(file).encode() for file in files)]
    found, secrets, tried = set(), set(secrets), set()
    while waiting:
        while waiting:
            if (data := waiting.pop()) not in found:
                found.add(data)
                waiting += pieces(data)
        salts = [one for one in found if len(one) == 16 and not one.isalnum()] if code else []
        secrets |= {keys._stretched(code, salt, keys.STRETCH) for salt in salts}
        secrets |= {one for one in found if len(one) == 32}
        ids = {one.decode() for one in found if re.fullmatch(rb"[0-9a-f]{16}", one)}
        boxes = [one for one in found if len(one) > 48 and not one.isascii() and len(one) < 100_000]
        for secret, box in ((secret, box) for secret in secrets for box in boxes if (secret, box) not in tried):
            tried.add((secret, box))
            for purpose in ("lock", "parcel", *(f"recording {one}" for one in ids if len(box) > 1_000)):
                with suppress(ValueError):
                    waiting.append(keys.unseal(secret, box, purpose))
    return b"\0".join(found)


def _leaves(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        for one in value:
            yield from _leaves(one)
    elif isinstance(value, bytes | str):
        yield value.encode() if isinstance(value, str) else value


def _json_lines(data):
    return [json.loads(line) for line in data.splitlines()]


def _base64(data):
    return base64.b64decode(data, validate=True)
