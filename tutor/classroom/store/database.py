"""The one connection to a class file, which threads take turns at, and its transactions."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import msgspec

from tutor.classroom.errors import ClassFileError, DamagedClassFileError, NotTeacherError
from tutor.classroom.events import CLASS, Fields, Kind
from tutor.classroom.keys import Keyring
from tutor.classroom.records import Settings
from tutor.classroom.store import schema
from tutor.files import delete

_PATIENCE_SECONDS = 60.0
_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",  # or sorts and a pupil's unsealed marks would spill into the host's temp folder
    "page_size = 16384",  # a backup or an erasure rewrites every page, and these are much quicker than 4 kB ones
)


class Database:
    """It has SQLite's rollback journal, so between transactions a class is one whole file, on any disk.

    A write-ahead log would not do: its shared memory kills the process when a stick is pulled out, and works on no
    share, and a sync tool would copy the file without it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.keyring: Keyring | None = None
        """Of whoever is signed in on a pupil's copy."""
        self._turn = threading.RLock()
        self._depth = 0
        self._connection: sqlite3.Connection | None = None
        self._identity = (0, 0)
        self._version: int | None = None
        self._committed: tuple[dict[str, Any], Settings] | None = None

    def close(self) -> None:
        """Waits for any other thread's transaction to end. A later query opens the file again."""
        with self._turn:
            if self._connection is not None:
                self._connection.close()
            self._connection = self._version = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def id(self) -> str:
        """The teacher's public key."""
        return str(self.glance("class"))

    @property
    def is_teachers(self) -> bool:
        return self.glance("key") is not None

    @property
    def key(self) -> bytes:
        """The teacher's, or on a pupil's copy a NotTeacherError."""
        self.require_teacher()
        return bytes(self.glance("key"))

    def require_teacher(self) -> None:
        if not self.is_teachers:
            raise NotTeacherError

    @property
    def settings(self) -> Settings:
        """Like `glance`, it never waits."""
        return self._glance()[1]

    @property
    def revision(self) -> int:
        """Grows whenever any thread or process stores something."""
        return int(self.note("revision") or 0)

    def glance(self, name: str) -> Any:
        """A note without waiting, for the window: as it last was, if the file is in use or out of reach."""
        return self._glance()[0].get(name)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._connected() as connection:
            return connection.execute(query, values).fetchall()

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]

    def value(self, query: str, *values: object) -> Any:
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        if listed := list(rows):
            with self.writing(), self._connected() as connection:
                connection.executemany(statement, listed)

    def create_tables(self, *tables: str, in_memory: bool = False) -> None:
        for statement in schema.creating(*tables, schema="temp" if in_memory else "main"):
            self.rows(statement)

    def note(self, name: str) -> Any:
        """Something that only this machine knows, or None."""
        return self.value("SELECT value FROM notes WHERE name = ?", name)

    def set_note(self, name: str, value: str | bytes | float | None) -> None:
        with self.writing():
            if value is None:
                self.rows("DELETE FROM notes WHERE name = ?", name)
            elif value != self.note(name):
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
        """One that lies on the disk unsealed."""
        data: bytes | None = self.value("SELECT data FROM main.attachments WHERE event = ? AND name = ?", event, name)
        return data

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Every query inside sees the class as it was at the first. Other threads wait, so do no other work in it."""
        with self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and on the disk when the outermost block ends."""
        with self._connected() as connection:
            with self._transaction("BEGIN IMMEDIATE") as outermost:
                before = connection.total_changes
                yield
                if changed := outermost and connection.total_changes > before:
                    self.set_note("revision", self.revision + 1)
            if changed:
                self._committed = self._notes_and_settings()

    def hide_pupil(self) -> None:
        """Take away the tables in memory, until the outermost transaction ends and they are made anew."""
        with self._connected() as connection:
            for table in schema.LOG:
                connection.execute(f"DROP TABLE IF EXISTS temp.{table}")
            self._version = None

    @property
    def is_showing_pupil(self) -> bool:
        return bool(self.value("SELECT 1 FROM temp.sqlite_master WHERE name = 'events'"))

    def check(self) -> None:
        """Read the whole file, and raise DamagedClassFileError if any of it is unsound."""
        if self.value("PRAGMA main.quick_check(1)") != "ok":
            raise fault(sqlite3.SQLITE_CORRUPT, self.path.name)

    def copy_to(self, path: Path) -> None:
        """A new file, with nothing in it of rows that were deleted or have moved."""
        with self._connected():
            self.hide_pupil()
            self.rows("VACUUM INTO ?", str(path))

    def rebuild(self) -> None:
        """Deleted rows are overwritten anyway; this removes the fragments that rows leave when they move.

        By way of a copy beside the file, where a plain VACUUM would put one in the host's temp folder or in memory.
        """
        clean = self.path.with_name(f".{self.path.name}.rebuilt.part")
        with self._connected() as connection:
            connection.execute("PRAGMA main.locking_mode = EXCLUSIVE")  # or another program could write in between
            try:
                connection.executescript("BEGIN EXCLUSIVE; COMMIT")
                delete(clean)
                self.copy_to(clean)
                with closing(connect(clean)) as source:
                    source.backup(connection)
            finally:
                with suppress(OSError):
                    delete(clean)
                self.close()

    def _catch_up(self) -> None:
        """Called before a query when the file is newly open, or another program has changed it."""

    def _glance(self) -> tuple[dict[str, Any], Settings]:
        if not self._turn.acquire(blocking=self._committed is None):
            assert self._committed is not None
            return self._committed
        try:
            if self._connection is not None and self._connection.in_transaction:
                return self._notes_and_settings()
            self._committed = self._committed or self._notes_and_settings()
            return self._committed
        finally:
            self._turn.release()

    def _notes_and_settings(self) -> tuple[dict[str, Any], Settings]:
        return dict(self.rows("SELECT * FROM notes")), msgspec.convert(self.thing(Kind.SETTINGS, CLASS), Settings)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[bool]:
        with self._connected() as connection:
            if connection.in_transaction:
                yield False
                return
            connection.execute(begin)
            with connection:
                yield True

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        """With SQLite's errors put in the user's words."""
        with self._turn:
            self._depth += 1
            try:
                if self._depth == 1:
                    self._connect()
                assert self._connection is not None
                yield self._connection
            except sqlite3.Error as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if self._depth > 1 or code not in _FAULTS:
                    raise
                self.close()  # a stick that comes back is a new disk to the system
                raise fault(code, self.path.name) from error
            finally:
                self._depth -= 1

    def _connect(self) -> None:
        try:
            found = self.path.stat()
        except OSError as error:
            self.close()
            raise fault(sqlite3.SQLITE_IOERR, self.path.name) from error
        if (found.st_dev, found.st_ino) != self._identity:  # a sync tool or a restore has put another in its place
            self.close()
        if self._connection is None:
            self._connection, self._identity = connect(self.path), (found.st_dev, found.st_ino)
            for setting in _SETTINGS:
                self._connection.execute(f"PRAGMA {setting}")
        if (version := self.value("PRAGMA main.data_version")) != self._version:
            self._catch_up()
            if self._committed is not None:
                self._committed = self._notes_and_settings()
            self._version = version


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Never creates the file. SQLite takes a Windows share's name as part of the path, and refuses it as a host."""
    place = path.as_posix()
    return sqlite3.connect(
        f"file://{'' if place.startswith('/') else '/'}{quote(place, safe='/:', errors='surrogateescape')}?{options}",
        uri=True,
        timeout=_PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


def fault(code: int, name: str) -> ClassFileError:
    """By SQLite's primary result code."""
    return _FAULTS[code](name)


_FAULTS: dict[int, Callable[[str], ClassFileError]] = {
    sqlite3.SQLITE_FULL: lambda name: ClassFileError(
        "{name} cannot grow, because the disk is full. Free some space and try again.", name=name
    ),
    sqlite3.SQLITE_READONLY: lambda name: ClassFileError(
        "{name} is read-only. Copy it to a folder that you can write to.", name=name
    ),
    sqlite3.SQLITE_CANTOPEN: lambda name: ClassFileError(
        "{name} cannot be opened. Keep it on this computer, in a folder that you can write to.", name=name
    ),
    sqlite3.SQLITE_BUSY: lambda name: ClassFileError(
        "{name} is busy in another copy of the tutor. Try again in a moment.", name=name
    ),
    sqlite3.SQLITE_IOERR: lambda name: ClassFileError(
        "{name} cannot be read or written. The disk may be full, faulty or unplugged.", name=name
    ),
    sqlite3.SQLITE_CORRUPT: lambda name: DamagedClassFileError(
        "{name} is damaged. Restore it from a backup.", name=name
    ),
    sqlite3.SQLITE_NOTADB: lambda name: DamagedClassFileError(
        "{name} is not a class file, or is damaged. If it was one, restore it from a backup.", name=name
    ),
}


def json_text(value: object) -> str:
    """As a column keeps it, and as `json_each` takes a list of any length."""
    return msgspec.json.encode(value).decode()
