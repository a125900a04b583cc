"""One class in one SQLite file: opening it, and reading and writing it from any thread or process."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

import msgspec

from tutor.classroom.errors import ClassFileError, DamagedClassFileError, NotTeacherError
from tutor.classroom.events import CLASS, Fields, Kind, new_id
from tutor.classroom.records import Settings
from tutor.classroom.store import schema
from tutor.files import replacing
from tutor.locations import data_folder

CLASS_SUFFIX = ".tutorclass"
_PATIENCE_SECONDS = 60.0
_PAGE_BYTES = 16_384
"""A backup or an erasure rewrites every page. These are much quicker than SQLite's 4 kB, for a tenth more room."""


class ClassFile:
    """Each thread gets its own connection, and a reader never waits for a writer."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._connections: dict[int, sqlite3.Connection] = {}
        self._in_use: dict[int, threading.RLock] = {}

    @classmethod
    def open(cls, path: str | Path, *, journal: bool = True) -> Self:
        """Without `journal`, as for a backup, the class stays in one file even while it is open."""
        room = cls(Path(path))
        if not room.path.is_file():
            raise ClassFileError("There is no class file at {path}.", path=path)
        try:
            if room.value("PRAGMA application_id") != schema.APPLICATION_ID:
                raise _faults(room.path.name)[sqlite3.SQLITE_NOTADB]
            if room.value("PRAGMA user_version") > schema.FORMAT:
                raise ClassFileError(
                    "{name} was made by a newer version of the tutor. Please update.", name=room.path.name
                )
            if journal and room.value("PRAGMA journal_mode") != "wal":
                room.value("PRAGMA journal_mode = WAL")
            room.note("class")
        except ClassFileError:
            room.close()
            raise
        return room

    @classmethod
    def create(cls, path: str | Path, name: str, *, home: bool = False, key: bytes | None = None) -> Self:
        """A new class, whose teacher's copy this is."""
        from tutor.classroom import keys
        from tutor.classroom.store import log

        key = key or keys.new_key()
        with cls.building(Path(path), keys.class_id(key)) as room:
            room.set_note("key", key)
            log.write(room, log.Change(Kind.SETTINGS, CLASS, {"name": name, "home": home, "created": time.time()}))
        return cls.open(path)

    @classmethod
    @contextmanager
    def building(cls, path: Path, class_id: str) -> Iterator[Self]:
        """An empty class file to fill, which appears at `path` only if all goes well."""
        with replacing(path) as partial, closing(cls(partial)) as room:
            path.parent.mkdir(parents=True, exist_ok=True)
            partial.touch()
            with room._connected() as connection:
                connection.executescript(f"PRAGMA page_size = {_PAGE_BYTES}; BEGIN; {schema.SCHEMA} COMMIT;")
            with room.writing():
                room.set_note("class", class_id)
                room.set_note("device", new_id())
            yield room
            if path.exists():
                raise ClassFileError("{path} already exists. Choose another name.", path=path)
            for leftover in companions(path):  # of a deleted class, whose journal would be played into this one
                leftover.unlink(missing_ok=True)

    @staticmethod
    def is_at(path: Path) -> bool:
        try:
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)) as file:
                return bool(file.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID)
        except sqlite3.Error:
            return False

    def close(self) -> None:
        """Waits for each thread's query or transaction to end. Any later query opens the file again."""
        for thread in list(self._connections):
            with self._in_use[thread]:
                if connection := self._connections.pop(thread, None):
                    connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def id(self) -> str:
        """The teacher's public key."""
        return str(self.note("class"))

    @property
    def is_teachers(self) -> bool:
        return self.note("key") is not None

    def require_teacher(self) -> None:
        if not self.is_teachers:
            raise NotTeacherError

    @property
    def settings(self) -> Settings:
        return msgspec.convert(self.thing(Kind.SETTINGS, CLASS), Settings)

    @property
    def revision(self) -> int:
        """Grows whenever any thread or process stores something."""
        return int(self.note("revision") or 0)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._connected() as connection:
            return connection.execute(query, values).fetchall()

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]

    def value(self, query: str, *values: object) -> Any:
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self.writing():
            self._connection().executemany(statement, rows)

    def note(self, name: str) -> Any:
        """Something that only this machine knows, or None."""
        return self.value("SELECT value FROM notes WHERE name = ?", name)

    def set_note(self, name: str, value: str | bytes | float | None) -> None:
        if value is None:
            self.rows("DELETE FROM notes WHERE name = ?", name)
        else:
            self.rows("REPLACE INTO notes VALUES (?, ?)", name, value)

    def thing(self, kind: Kind, subject: str, pupil: str = "") -> Fields:
        """The present fields of one subject; none if there is no such thing."""
        found = self.value(
            "SELECT fields FROM things WHERE kind = ? AND pupil = ? AND subject = ?", kind, pupil, subject
        )
        return msgspec.json.decode(found, type=Fields) if found else {}

    def things(self, kind: Kind, pupil: str = "") -> dict[str, Fields]:
        """By subject, oldest first."""
        query = "SELECT subject, fields FROM things WHERE kind = ? AND pupil = ? ORDER BY born, subject"
        return {subject: msgspec.json.decode(fields) for subject, fields in self.rows(query, kind, pupil)}

    def attachment(self, event: str, name: str) -> bytes | None:
        data: bytes | None = self.value("SELECT data FROM attachments WHERE event = ? AND name = ?", event, name)
        return data

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Every query inside sees the class as it was at the first."""
        with self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and on the disk when the outermost block ends."""
        with self._transaction("BEGIN IMMEDIATE") as outermost:
            before = self._connection().total_changes
            yield
            if outermost and self._connection().total_changes > before:
                self.set_note("revision", self.revision + 1)

    def check(self) -> None:
        """Read the whole file, and raise DamagedClassFileError if any of it is unsound."""
        if self.value("PRAGMA quick_check(1)") != "ok":
            raise _faults(self.path.name)[sqlite3.SQLITE_CORRUPT]

    def copy_to(self, path: Path) -> None:
        """A new file, with nothing in it of rows that were deleted or have moved."""
        self.rows("VACUUM INTO ?", str(path))

    def scrub(self, *, rebuild: bool) -> bool:
        """Empty the journal, where deleted rows linger; False if another program is reading it.

        Deleted rows are overwritten anyway. `rebuild` also removes the fragments that rows leave when they move.
        """
        if rebuild:
            self.rows("VACUUM")
        return not self.value("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[bool]:
        with self._connected() as connection:
            if connection.in_transaction:
                yield False
                return
            connection.execute(begin)
            with connection:
                yield True

    def _connection(self) -> sqlite3.Connection:
        thread = threading.get_ident()
        if thread not in self._connections:
            if self.path.drive.startswith("\\\\"):
                raise ClassFileError(
                    "{path} is on a network share. Keep the class file on this computer.", path=self.path
                )
            connection = self._connections[thread] = sqlite3.connect(
                f"{self.path.as_uri()}?mode=rw",
                uri=True,
                timeout=_PATIENCE_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
            for setting in (
                "synchronous = FULL",
                "fullfsync = ON",
                "secure_delete = ON",
                "wal_autocheckpoint = 200",
                "journal_size_limit = 4000000",
            ):
                connection.execute(f"PRAGMA {setting}")
        return self._connections[thread]

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        """This thread's connection, safe from `close`, with SQLite's errors put in the user's words."""
        try:
            with self._in_use.setdefault(threading.get_ident(), threading.RLock()):
                yield self._connection()
        except sqlite3.Error as error:
            if fault := _faults(self.path.name).get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise fault from error
            raise


def _faults(name: str) -> dict[int, ClassFileError]:
    """By SQLite's primary result code."""
    return {
        sqlite3.SQLITE_FULL: ClassFileError(
            "{name} cannot grow, because the disk is full. Free some space and try again.", name=name
        ),
        sqlite3.SQLITE_READONLY: ClassFileError(
            "{name} is read-only. Copy it to a folder that you can write to.", name=name
        ),
        sqlite3.SQLITE_CANTOPEN: ClassFileError(
            "{name} cannot be opened. Keep it on this computer, in a folder that you can write to.", name=name
        ),
        sqlite3.SQLITE_BUSY: ClassFileError(
            "{name} is busy in another copy of the tutor. Try again in a moment.", name=name
        ),
        sqlite3.SQLITE_IOERR: ClassFileError(
            "{name} cannot be read or written. The disk may be full, faulty or unplugged.", name=name
        ),
        sqlite3.SQLITE_CORRUPT: DamagedClassFileError("{name} is damaged. Restore it from a backup.", name=name),
        sqlite3.SQLITE_NOTADB: DamagedClassFileError(
            "{name} is not a class file, or is damaged. If it was one, restore it from a backup.", name=name
        ),
    }


def json_text(value: object) -> str:
    """As a column keeps it, and as `json_each` takes a list of any length."""
    return msgspec.json.encode(value).decode()


def companions(class_path: Path) -> list[Path]:
    """The files that SQLite keeps beside a class while it is open, and after a crash."""
    return [Path(f"{class_path}{ending}") for ending in ("-wal", "-shm")]


def open_home_class(folder: Path | None = None) -> ClassFile:
    """The class that a learner at home has without knowing it, made on first use."""
    path = (folder or data_folder()) / f"home{CLASS_SUFFIX}"
    return ClassFile.open(path) if path.exists() else ClassFile.create(path, "", home=True)
