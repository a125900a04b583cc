"""Finding the names in a class list."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from tutor.classroom.events import Kind
from tutor.classroom.importing import layout
from tutor.classroom.importing.layout import Skipped, filled
from tutor.classroom.records import LONGEST_NAME, MOST_PUPILS, Pupil, name_key, text_key
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.roster import add_pupils, pupils
from tutor.language.first_languages import find_first_language
from tutor.tables import Row, Table, TableError
from tutor.tables.table import HEADER_DEPTH

_ROLES = layout.roles_by_heading(
    {
        "name": "name, names, full name, pupil, pupils, student, students, learner, child, pupil name, student name, "
        "student's name, pupil's name, name of student, 姓名, 名字, 学生, 学生姓名, 學生姓名, 氏名, 名前, 生徒名, "
        "이름, 성명, nombre, nombres, nombre completo, nombre y apellidos, apellidos y nombre, alumno, alumna, "
        "alumnos, alumno/a, estudiante, nombre del alumno, nome, nome completo, aluno, élève, nom et prénom, schüler, "
        "фио, ученик, الاسم, họ và tên, họ tên, ad soyad, adı soyadı, imię i nazwisko, nama, child's name, legal name",
        "first": "first name, first names, first, given name, given names, forename, firstname, 名, prénom, vorname, "
        "имя, legal forename, legal first name, student first name, pupil first name, imię, adı",
        "middle": "middle name, middle",
        "last": "last name, last, surname, family name, 姓, 苗字, 성, apellido, apellidos, primer apellido, "
        "segundo apellido, apellido paterno, apellido materno, sobrenome, nom, nachname, фамилия, legal surname, "
        "legal last name, student last name, pupil last name, student surname, pupil surname, nazwisko, soyadı",
        "language": "first language, language, l1, mother tongue, native language, home language, 母语, 母語, "
        "idioma, lengua materna",
        "number": "id, student id, pupil id, student number, student no, roll no, roll number, admission number, "
        "学号, 學號, 学籍番号, 학번, matrícula",
    }
)
_NAME_ROLES = {"name", "first", "last"}
_TITLE = re.compile(
    r"\d|:|\b(?:class|roster|register|list|year|grade|group|school|clase|lista|grupo)\b|班|名单|名簿|学校", re.I
)
_NOT_A_NAME = re.compile(r"[\W\d_]*|\S+@\S+\.\w+|\w{0,3}[-/]?\d{3,}\w?|\d\w{1,2}|m|f|male|female|boy|girl|男|女", re.I)
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_AMONG_NAMES = re.compile(
    r"boys|girls|total|(?:class )?average|男生|女生|平均分?|(?:group|class|table|team|year|grupo) \w{1,2}"
    r"|第.{1,2}[组組]|(?:(?:class |form )?teacher|date|signature|班主任)\S*(?: \w+)?[:：].*|.*[:：][ _]*",
    re.IGNORECASE,
)
_KANA = re.compile("[\u3040-\u30ff\\s]+")
_ADDRESS = re.compile(r"<\S+@\S+>")
_MOST_NAME_COLUMNS = 3
_RESPELLED = 0.75
"""How alike two names under one school number must be, since another class's list may use the same numbers."""

Columns = dict[str, list[int]]


@dataclass(frozen=True)
class RosterRow:
    line: int
    name: str
    first_language: str = ""
    number: str = ""
    known: bool = False
    """Already in the class, so not added again."""


@dataclass(frozen=True)
class RosterPreview:
    pupils: list[RosterRow]
    skipped: list[Skipped]


def preview_roster(room: ClassFile | None, table: Table) -> RosterPreview:
    """Of a workbook's sheets, the first that has a header is read, or else the first."""
    sheets = list(table.sheets())
    rows = next((sheet for sheet in sheets if _header(sheet) is not None), sheets[0] if sheets else [])
    found = [
        *_read_sheet(rows, table.separator),
        *(Skipped(sheet[0].line, sheet[0].sheet, layout.OTHER_SHEET) for sheet in sheets if sheet is not rows),
    ]
    named = [one for one in found if isinstance(one, RosterRow)]
    if not named:
        raise TableError("{name} has no names in it. Put one pupil on each row.", name=table.name)
    if len(named) > MOST_PUPILS:
        raise TableError(
            "{name} has {count} names, and a class holds at most {most}.",
            name=table.name,
            count=f"{len(named):,}",
            most=f"{MOST_PUPILS:,}",
        )
    skipped = [one for one in found if isinstance(one, Skipped)]
    return RosterPreview(_mark_known(named, room) if room else named, skipped)


def add_roster(room: ClassFile, preview: RosterPreview) -> list[Pupil]:
    """Returns those added. Importing the same list again adds nobody."""
    with room.writing():
        new = [row for row in _mark_known(preview.pupils, room) if not row.known]
        return add_pupils(
            room, [{"name": row.name, "first_language": row.first_language, "number": row.number} for row in new]
        )


def _read_sheet(rows: Sequence[Row], separator: str | None) -> Iterator[RosterRow | Skipped]:
    rows = layout.without_counting([one for row in rows for one in _one_name_each(row)])
    header = _header(rows)
    if header is None and len(rows) == 1 and (len(names := filled(rows[0])) > 2 or all(" " in name for name in names)):
        rows = layout.stacked(rows, 1)
    start = _titles(rows) if header is None else header + 1
    yield from (Skipped.of(row, layout.HEADER if at == header else layout.TITLE) for at, row in enumerate(rows[:start]))
    body, headings = rows[start:], tuple[str, ...]()
    if header is None:
        body = layout.stacked(body, 1) if _is_seating_plan(body) else body
        columns = _guess_columns(body)
    else:
        columns = layout.column_roles(rows[header], _ROLES)
        if width := layout.block_width(rows[header], next(columns[role] for role in columns if role in _NAME_ROLES)):
            body, columns = layout.stacked(body, width), {role: at[:1] for role, at in columns.items()}
        headings = rows[header].cells[:width]
    for row in body:
        if row.cells == headings:
            yield Skipped.of(row, layout.HEADER)
        elif layout.is_footer(row, body) or row.cells[0].startswith("# "):
            yield Skipped.of(row, layout.NOTE)
        elif separator and len(row.cells) > len(headings) == 1:
            yield _pupil(Row(row.line, (f"{separator} ".join(row.cells),)), columns)
        else:
            yield _pupil(row, columns)


def _one_name_each(row: Row) -> list[Row]:
    """Chinese and Japanese names are often run along a line, with their own commas or only spaces between them."""
    names = [name for name in re.split(r"[、，；\s]+", row.cells[0]) if name]
    parted = (len(names) > 2 or "、" in row.cells[0]) and not _TITLE.search(row.cells[0])
    if len(row.cells) == 1 and parted and all(len(name) > 1 and _UNSPACED.fullmatch(name) for name in names):
        return [row._replace(cells=(name,)) for name in names]
    return [row]


def _is_seating_plan(rows: Sequence[Row]) -> bool:
    """Three or more columns in which every cell is someone's whole name, and none is the reading of one."""
    cells = [cell for row in rows for cell in filled(row)]
    whole = all((" " in cell or _UNSPACED.fullmatch(cell)) and len(cell) > 1 for cell in cells)
    other = any(_TITLE.search(cell) or _KANA.fullmatch(cell) for cell in cells)
    return whole and not other and layout.usual_width(rows) > 2 and _are_varied(cells, 0.9)


def _are_varied(cells: Sequence[str], share: float) -> bool:
    return len(set(cells)) > share * len(cells)


def _header(rows: Sequence[Row]) -> int | None:
    """The row with the most headings; of two, the later, since `Students` may be a title above `Name`."""
    found = [(layout.column_roles(row, _ROLES), index) for index, row in enumerate(rows[:HEADER_DEPTH])]
    candidates = [(len(roles), index) for roles, index in found if roles.keys() & _NAME_ROLES]
    most = max((count for count, _ in candidates), default=0)
    first = next((index for count, index in candidates if count == most), None)
    return first + 1 if first is not None and (most, first + 1) in candidates else first


def _titles(rows: Sequence[Row]) -> int:
    """How many rows stand above the names of a list that has no header."""
    width, count = layout.usual_width(rows), 0
    while count < min(len(rows) - 1, HEADER_DEPTH):
        cells = filled(rows[count])
        text = layout.without_numbering(" ".join(cells))
        like_a_title = _TITLE.search(text) if any(map(str.isalpha, text)) else None
        digits_are_usual = like_a_title and like_a_title[0].isdigit() and re.search(r"\d", filled(rows[-1])[-1])
        if len(cells) >= max(width, 2) or not (
            (like_a_title and not (digits_are_usual and width == 1)) or (width > 1 and layout.stands_apart(rows, count))
        ):
            break
        count += 1
    return count


def _guess_columns(rows: Sequence[Row]) -> Columns:
    columns: Columns = {"name": []}
    for column in range(min(50, max((len(row.cells) for row in rows), default=0))):
        cells = [cell for row in rows if (cell := row.cell(column))]
        if 2 * sum(bool(_NOT_A_NAME.fullmatch(cell)) for cell in cells) >= len(cells):
            continue
        if columns["name"] and 2 * sum(find_first_language(cell) is not None for cell in cells) > len(cells):
            columns.setdefault("language", [column])
        elif not (len(set(cells)) == 1 < len(cells) and _TITLE.search(cells[0])) and _adds_to_name(
            [row for row in rows if row.cell(column)], columns["name"], column
        ):
            columns["name"].append(column)
    return columns


def _adds_to_name(rows: Sequence[Row], taken: Sequence[int], column: int) -> bool:
    """After `García López` may come a first name, but not a parent's whole name or a house that many share."""

    def mostly_whole(at: int) -> bool:
        return 2 * sum(_is_full_name(row.cell(at)) for row in rows) > len(rows)

    if not taken or (len(taken) == 1 and not mostly_whole(taken[0])):
        return True
    next_to_it = len(taken) < _MOST_NAME_COLUMNS and column == taken[-1] + 1
    return next_to_it and not mostly_whole(column) and _are_varied([row.cell(column) for row in rows], 0.5)


def _is_full_name(cell: str) -> bool:
    return " " in layout.without_numbering(cell) or (len(cell) > 2 and bool(_UNSPACED.fullmatch(cell)))


def _pupil(row: Row, columns: Columns) -> RosterRow | Skipped:
    def cells(*roles: str) -> list[str]:
        return [cell for role in roles for column in columns.get(role, ()) if (cell := row.cell(column))]

    # Beside a surname, `Nombre` is the first name; beside a first name, `Name` is the surname.
    given, family = cells("first", "middle") or cells("name"), cells("last")
    if "first" in columns and "last" not in columns and (name := cells("name")) and given != name:
        given, family = ([], name[:1]) if given[0] in name[0] else (given, name[:1])
    unspaced = all(_UNSPACED.fullmatch(part) for part in given + family)
    name_text = "".join(family + given) if unspaced else " ".join(given + family)
    name_text = " ".join(layout.without_numbering(_ADDRESS.sub("", name_text)).split())
    if len(name_text) == 3 and _UNSPACED.fullmatch(closed_up := name_text.replace(" ", "")):
        name_text = closed_up  # padded to line up with names of three characters
    if _AMONG_NAMES.fullmatch(name_text):
        return Skipped.of(row, layout.NOTE)
    if not any(map(str.isalnum, name_text)):
        return Skipped.of(row, layout.NO_NAME)
    if len(name_text) > LONGEST_NAME:
        return Skipped.of(row, layout.LONG_NAME)
    language = " ".join(cells("language")[:1])[:LONGEST_NAME]
    known = find_first_language(text_key(language))
    number = " ".join(cells("number")).removesuffix(".0")[:LONGEST_NAME]
    return RosterRow(row.line, name_text, known.code if known else language, number)


def _mark_known(rows: Sequence[RosterRow], room: ClassFile) -> list[RosterRow]:
    """Each pupil accounts for one row: by any name that they have had, unless the school's numbers differ."""
    unmatched = {pupil.id: pupil for pupil in pupils(room)}
    by_name, by_number = defaultdict(list), defaultdict(list)
    for event in log.read_events(room, kind=Kind.PUPIL):
        for key in _name_keys(event.fields.get("name", "")):
            by_name[key].append(unmatched[event.subject])
    for pupil in unmatched.values():
        by_number[pupil.number].append(pupil)

    def namesakes(row: RosterRow) -> Iterator[Pupil]:
        return (pupil for key in _name_keys(row.name) for pupil in by_name[key])

    def same_number(row: RosterRow) -> Iterator[Pupil]:
        return (pupil for pupil in namesakes(row) if pupil.number.lstrip("0") == row.number.lstrip("0"))

    def respelled(row: RosterRow) -> Iterator[Pupil]:
        numbered = by_number[row.number] if row.number else ()
        return (pupil for pupil in numbered if SequenceMatcher(None, pupil.name, row.name).ratio() >= _RESPELLED)

    def unnumbered(row: RosterRow) -> Iterator[Pupil]:
        return (pupil for pupil in namesakes(row) if not (pupil.number and row.number))

    known = set()
    for candidates in (same_number, respelled, unnumbered):
        for index, row in enumerate(rows):
            if index not in known and (found := next((one for one in candidates(row) if one.id in unmatched), None)):
                del unmatched[found.id]
                known.add(index)
    return [replace(row, known=index in known) for index, row in enumerate(rows)]


def _name_keys(name: str) -> list[str]:
    """`García, José` is `José García` too."""
    family, _, given = name.partition(",")
    return [name_key(family + given), name_key(given + family)]
