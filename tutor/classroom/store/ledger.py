"""What this machine knows of the others: what it has yet to send, which files it has read, and where copies lie."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Literal

from tutor.classroom.store.database import Database, json_text

BY_HAND = ""
"""In place of a file of the class folder, for work that was saved as a file to hand in."""


def add_to_outbox(room: Database, events: Iterable[str]) -> None:
    room.run_each("INSERT OR IGNORE INTO outbox VALUES (?, NULL)", [(event,) for event in events])


def remove_from_outbox(room: Database, events: Iterable[str]) -> None:
    room.run_each("DELETE FROM outbox WHERE event = ?", [(event,) for event in events])


def outbox(room: Database) -> dict[str, str | None]:
    """By event, the file that it last went out in, if any."""
    return dict(room.rows("SELECT event, sent FROM outbox"))


def mark_sent(room: Database, events: Iterable[str], file: str | None) -> None:
    room.run_each("UPDATE outbox SET sent = ? WHERE event = ?", [(file, event) for event in events])


def count_attempts(room: Database, events: Collection[str]) -> int:
    """How many of these events, made here, are attempts."""
    table, condition = ("attempts", "1") if room.is_teachers else ("parcels", "is_attempt")
    query = f"SELECT count(*) FROM {table} WHERE id IN (SELECT value FROM json_each(?)) AND {condition}"
    return int(room.value(query, json_text(list(events))))


def not_handed_in(room: Database) -> int:
    """How many attempts exist only on this pupil's machine."""
    return int(
        room.value("SELECT count(*) FROM outbox CROSS JOIN parcels ON id = event WHERE sent IS NULL AND is_attempt")
    )


def seen(room: Database) -> dict[str, set[str]]:
    """By file, whose events it holds."""
    found = defaultdict(set)
    for file, holder in room.rows("SELECT file, holder FROM seen"):
        found[file].add(holder)
    return dict(found)


def mark_seen(room: Database, file: str, holders: Iterable[str]) -> None:
    room.run_each("INSERT OR IGNORE INTO seen VALUES (?, ?)", [(file, holder) for holder in holders])


def forget(room: Database, files: Iterable[str]) -> None:
    room.run_each("DELETE FROM seen WHERE file = ?", [(file,) for file in files])


def forget_folder(room: Database) -> None:
    """So that all of it is read again, and the teacher's part written anew."""
    with room.writing():
        room.rows("DELETE FROM seen")
        room.set_note("published", None)


def unread_since(room: Database, files: Collection[str], now: float) -> dict[str, float]:
    """Note that these files, and no others, cannot be read. Returns when each was first found so."""
    before = dict(room.rows("SELECT file, since FROM unread"))
    with room.writing():
        room.run_each("DELETE FROM unread WHERE file = ?", [(file,) for file in before.keys() - set(files)])
        room.run_each("INSERT INTO unread VALUES (?, ?)", [(file, now) for file in set(files) - before.keys()])
    return {file: before.get(file, now) for file in files}


def untidy(room: Database) -> set[str]:
    return set(room.column("SELECT pupil FROM untidy"))


def mark_untidy(room: Database, holders: Iterable[str]) -> None:
    room.run_each("INSERT OR IGNORE INTO untidy VALUES (?)", [(holder,) for holder in holders if holder])


def mark_tidy(room: Database, holders: Iterable[str]) -> None:
    room.run_each("DELETE FROM untidy WHERE pupil = ?", [(holder,) for holder in holders])


def remember_copy(room: Database, pupils: Iterable[str], kind: Literal["file", "computer"], place: str) -> None:
    """So that an erasure can name it. An empty pupil stands for them all."""
    if room.is_teachers:
        room.run_each("INSERT OR IGNORE INTO copies VALUES (?, ?, ?)", [(pupil, kind, place) for pupil in pupils])


def copies(room: Database, pupil: str) -> list[tuple[Literal["file", "computer"], str]]:
    return room.rows("SELECT DISTINCT kind, place FROM copies WHERE pupil IN (?, '') ORDER BY place", pupil)
