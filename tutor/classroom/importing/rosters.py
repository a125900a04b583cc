"""A class list: the preview of its pupils, and adding them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tutor.classroom.importing import layout
from tutor.classroom.importing.columns import ListColumn, Picked, check_picked
from tutor.classroom.importing.known_pupils import has_new_number, mark_known
from tutor.classroom.importing.layout import Skipped
from tutor.classroom.importing.roster_sheets import RosterRow, RosterSheet, read_sheet
from tutor.classroom.records import MOST_PUPILS, Pupil, name_key
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.roster import add_pupils, edit_pupil
from tutor.tables import Table, TableError

ROSTER_ROLES = ("name", "first", "middle", "last", "number", "language", "class")


@dataclass(frozen=True)
class RosterChoices:
    """What the teacher has settled. The rest is read from the list."""

    columns: Picked = field(default_factory=dict)
    family_first: bool | None = None
    classes: Collection[str] | None = None
    """Those to take from a list of several. None takes the one that has the class's own name; empty takes all."""
    same: Mapping[str, bool] = field(default_factory=dict)
    """By the school number of a row in doubt: whether it is the pupil whom the class has."""
    left_out: Collection[tuple[int, str]] = ()
    """The lines and names of rows that are no pupils."""


@dataclass(frozen=True)
class RosterPreview:
    pupils: list[RosterRow]
    """Empty while a class, or the column of the names, is still to be chosen."""
    skipped: list[Skipped]
    columns: list[ListColumn]
    family_first: bool
    classes: list[str]
    """Those that the list holds, if it holds several."""
    chosen: list[str]


def preview_roster(
    room: ClassFile | None, table: Table, choices: RosterChoices | None = None, *, class_name: str = ""
) -> RosterPreview:
    """`class_name` stands in for the name of a `room` that is yet to be made."""
    choices = choices or RosterChoices()
    sheets = [read_sheet(rows, table.separator, choices.columns, choices.family_first) for rows in table.sheets()]
    read = _class_sheets(sheets)
    # Where there is a column to pick, a list in which no name was found can still be put right.
    if not read or not (read[0].pupils or choices.columns or len(read[0].columns) > 1):
        raise TableError("{name} has no names in it. Put one pupil on each row.", name=table.name)
    check_picked(choices.columns, read[0].columns, table.name)
    listed = [replace(row, group=_group(row, sheet, read)) for sheet in read for row in sheet.pupils]
    classes = list(dict.fromkeys(row.group for row in listed if row.group))
    chosen = _chosen(classes, choices.classes, room.settings.name if room else class_name, table.name)
    named = [row for row in listed if row.group in chosen or len(chosen) == len(classes)]
    if len(named) > MOST_PUPILS:
        raise TableError(
            "{name} has {count} names, and a class holds at most {most}.",
            name=table.name,
            count=f"{len(named):,}",
            most=f"{MOST_PUPILS:,}",
        )
    skipped = [one for sheet in read for one in sheet.skipped]
    skipped += [Skipped(sheet.line, sheet.name, layout.OTHER_SHEET) for sheet in sheets if sheet not in read]
    skipped += [
        Skipped(row.line, row.name, layout.BY_HAND) for row in named if (row.line, row.name) in choices.left_out
    ]
    named = [
        replace(row, answer=choices.same.get(row.number))
        for row in named
        if (row.line, row.name) not in choices.left_out
    ]
    return RosterPreview(
        mark_known(named, room) if room else named,
        skipped,
        read[0].columns,
        read[0].family_first,
        classes if len(classes) > 1 else [],
        chosen,
    )


def add_roster(room: ClassFile, preview: RosterPreview) -> list[Pupil]:
    """Returns those added. Importing the same list again adds nobody, and known pupils take the list's numbers."""
    with room.writing():
        rows = mark_known(preview.pupils, room)
        for row in rows:
            if row.match and has_new_number(row):
                edit_pupil(room, row.match.id, number=row.number)
        new = [row for row in rows if not row.known]
        return add_pupils(
            room, [{"name": row.name, "first_language": row.first_language, "number": row.number} for row in new]
        )


def _class_sheets(sheets: Sequence[RosterSheet]) -> list[RosterSheet]:
    """Those with a header, if any has one. A sheet of marks repeats the names of another, and is no further class."""
    filled = [sheet for sheet in sheets if sheet.pupils and not layout.NOTES_SHEET.fullmatch(sheet.name)]
    found, met = [], set[str]()
    for sheet in [sheet for sheet in filled if sheet.has_header] or filled or sheets[:1]:
        names = {name_key(row.name) for row in sheet.pupils}
        if 2 * len(names & met) <= len(names):
            found.append(sheet)
            met |= names
    return found


def _group(row: RosterRow, sheet: RosterSheet, sheets: Sequence[RosterSheet]) -> str:
    """Class 1 of one year's sheet is not class 1 of the next."""
    if len(sheets) == 1:
        return row.group
    return f"{sheet.name} {row.group}".strip() if sheet.has_several_classes else sheet.name


def _chosen(classes: list[str], wanted: Collection[str] | None, own_name: str, list_name: str) -> list[str]:
    if wanted is None and len(classes) > 1:
        return [one for one in classes if name_key(one) == name_key(own_name)]
    if not wanted:
        return classes
    for name in wanted:
        if name_key(name) not in map(name_key, classes):
            raise TableError("{name} has no class called “{wanted}”.", name=list_name, wanted=name)
    return [one for one in classes if name_key(one) in map(name_key, wanted)]
