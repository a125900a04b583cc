"""One class in one SQLite file: creating it, opening it, and signing in to a pupil's copy."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

from tutor.classroom import keys
from tutor.classroom.errors import ClassFileError
from tutor.classroom.events import CLASS, Kind, new_id
from tutor.classroom.keys import Keyring
from tutor.classroom.store import log, migrations, schema
from tutor.classroom.store.database import Database, connect, fault
from tutor.files import delete, replacing
from tutor.locations import data_folder, private_folder

CLASS_SUFFIX = ".tutorclass"


class ClassFile(Database):
    """The teacher's copy reads as the whole class. A pupil's reads as what is public, and the signed-in pupil's own."""

    @classmethod
    def open(cls, path: str | Path) -> Self:
        """One of an earlier version is upgraded."""
        if not Path(path).is_file():
            raise ClassFileError("There is no class file at {path}.", path=path)
        with Database(Path(path)) as file:
            if file.value("PRAGMA application_id") != schema.APPLICATION_ID:
                raise fault(sqlite3.SQLITE_NOTADB, file.path.name)
            if (version := file.value("PRAGMA user_version")) > schema.FORMAT:
                raise ClassFileError(
                    "{name} was made by a newer version of the tutor. Please update.", name=file.path.name
                )
            if version < schema.FORMAT:
                migrations.upgrade(file)
        room = cls(Path(path))
        room.glance("class")
        return room

    @classmethod
    def create(cls, path: str | Path, name: str, *, home: bool = False, key: bytes | None = None) -> Self:
        """A new class, whose teacher's copy this is."""
        key = key or keys.new_key()
        with building(Path(path), keys.class_id(key)) as room:
            room.set_note("key", key)
            log.write(room, log.Change(Kind.SETTINGS, CLASS, {"name": name, "home": home, "created": time.time()}))
        return cls.open(path)

    def use_keyring(self, ring: Keyring | None) -> None:
        """Sign a pupil in, or with None out. What they can read is unsealed into memory, and never onto the disk."""
        with self._turn:
            if ring != self.keyring:
                self.keyring = ring
                self.close()
            if ring is not None:
                self.note("class")

    def _catch_up(self) -> None:
        log.show_pupil(self)


@contextmanager
def building(path: Path, class_id: str) -> Iterator[Database]:
    """An empty class file to fill, which appears at `path` only if all goes well."""
    with replacing(path) as partial, Database(partial) as room:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.touch()
        with room.writing():
            room.rows(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            room.rows(f"PRAGMA user_version = {schema.FORMAT}")
            room.create_tables(*schema.TABLES)
            room.set_note("class", class_id)
            room.set_note("device", new_id())
        yield room
        if path.exists():
            raise ClassFileError("{path} already exists. Choose another name.", path=path)
        for leftover in companions(path):  # of a deleted class, whose journal would be played into this one
            delete(leftover)


def is_class_file(path: Path) -> bool:
    return _peek(path, "PRAGMA application_id") == schema.APPLICATION_ID


def is_copy_of(room: Database, path: Path) -> bool:
    """Whether that is another file of the same class and side. It is only looked at, not upgraded."""
    same_class = _peek(path, "SELECT value FROM notes WHERE name = 'class'") == room.id
    return path.resolve() != room.path and same_class and _key_in(path) == room.glance("key")


def kept_class(name: str) -> Path:
    """Among the user's data. A teacher's file on this computer hides the pupil's copy in a portable folder."""
    own = private_folder() / name
    return own if own != data_folder() / name and _key_in(own) else data_folder() / name


def companions(class_path: Path) -> list[Path]:
    """The files that SQLite keeps beside a class during a transaction, and after a crash."""
    return [Path(f"{class_path}{ending}") for ending in ("-journal", "-wal", "-shm")]


def open_home_class(folder: Path | None = None) -> ClassFile:
    """The class that a learner at home has without knowing it, made on first use."""
    path = (folder or data_folder()) / f"home{CLASS_SUFFIX}"
    return ClassFile.open(path) if path.exists() else ClassFile.create(path, "", home=True)


def _key_in(path: Path) -> object:
    return _peek(path, "SELECT value FROM notes WHERE name = 'key'")


def _peek(path: Path, query: str) -> object:
    try:
        with closing(connect(path.resolve(), "mode=ro&immutable=1")) as file:
            return (file.execute(query).fetchone() or [None])[0]
    except sqlite3.Error:
        return None
