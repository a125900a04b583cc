"""Ratings as a table: for the records, for a second rater, or for `tutor calibrate`."""

from pathlib import Path

from tutor.classroom.records import TEACHER, Rating, name_key
from tutor.classroom.store import attempt_rows, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.store.ledger import remember_copy
from tutor.classroom.teaching.attempts import attempts_by_id
from tutor.classroom.teaching.ratings import all_ratings, raters, rating_change
from tutor.classroom.teaching.roster import pupils
from tutor.files import replacing
from tutor.tables import Cell, Record, Table, TableError, write_table

_PREFIX = "take-"
"""Without it, a spreadsheet would round an id that looks like a number."""
_COLUMNS = ("attempt", "speaker", "text", "phones", "rater", "rank", "machine rank", "comment", "audio")


def export_ratings(room: ClassFile, path: str | Path, *, with_recordings: bool = False) -> int:
    """Returns how many rows. With the recordings, in a folder beside it, it is a list that `tutor calibrate` takes."""
    room.require_teacher()
    path = Path(path)
    names, ratings = {pupil.id: pupil.label for pupil in pupils(room)}, all_ratings(room)
    folder, rated = path.with_name(f"{path.stem} recordings"), attempts_by_id(room, list(ratings))
    rows: list[list[Cell]] = []
    for take in rated:
        audio = f"{folder.name}/{take.id}.opus" if with_recordings and take.has_recording else None
        rows += [
            [
                *(_PREFIX + take.id, names.get(take.pupil), take.entry.text, take.entry.phones),
                *(rater, rating.rank, take.machine_rank, rating.comment, audio),
            ]
            for rater, rating in ratings[take.id].items()
            if rating.rank or rating.comment
        ]
    write_table(path, [_COLUMNS, *rows])
    remember_copy(room, {take.pupil for take in rated}, "file", str(path.resolve()))
    for take in rated if with_recordings else ():
        if data := attempt_rows.recording(room, take.id):
            with replacing(folder / f"{take.id}.opus") as partial:
                folder.mkdir(exist_ok=True)
                partial.write_bytes(data)
            remember_copy(room, [take.pupil], "file", str(folder.resolve()))
    return len(rows)


def import_ratings(room: ClassFile, table: Table) -> int:
    """Take the columns `attempt`, `rank`, and optionally `rater` and `comment`: every row, or with a TableError none.

    Returns how many ratings were new or changed. A row with neither rank nor comment is one not yet rated.
    """
    records = table.records("attempt", "rank", optional=("rater", "comment"))
    with room.writing():
        ids = [record.values["attempt"].lower().removeprefix(_PREFIX) for record in records]
        takes, known = {take.id: take for take in attempts_by_id(room, ids)}, all_ratings(room)
        spelled = {name_key(name): name for name in raters(room)}
        given: dict[tuple[str, str], Rating] = {}
        for take, record in zip(ids, records, strict=True):
            rank, comment, name = record.values["rank"], record.values["comment"], record.values["rater"] or TEACHER
            name = spelled.setdefault(name_key(name), name)
            if not (rank or comment):
                continue
            _check(record, take in takes, table.name)
            before = known.get(take, {}).get(name, Rating())
            given[take, name] = Rating(_rank(rank) or before.rank, comment or before.comment, before.phone)
        changed = {key: rating for key, rating in given.items() if rating != known.get(key[0], {}).get(key[1])}
        log.write(room, *(rating_change(takes[take], name, rating) for (take, name), rating in changed.items()))
    return len(changed)


def _rank(cell: str) -> int | None:
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return None
    return int(number) if number in range(1, 6) else None


def _check(record: Record, known: bool, name: str) -> None:
    where = {"name": name, "line": record.line}
    if not known:
        raise TableError(
            "{name}, line {line}: there is no attempt “{attempt}” in this class. No rating was imported.",
            attempt=record.values["attempt"],
            **where,
        )
    if (rank := record.values["rank"]) and not _rank(rank):
        raise TableError(
            "{name}, line {line}: a rank is a whole number from 1 to 5, not “{rank}”. No rating was imported.",
            rank=rank,
            **where,
        )
    if record.fault:
        raise TableError("{name}: {fault} No rating was imported.", name=name, fault=record.fault)
