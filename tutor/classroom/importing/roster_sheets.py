"""Finding the names in one sheet of a class list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.classroom.importing import layout
from tutor.classroom.importing.columns import ListColumn, Picked, Roles, list_columns, with_picked
from tutor.classroom.importing.layout import Skipped, filled
from tutor.classroom.importing.roster_headings import NAME_ROLES, heading_roles, puts_family_first
from tutor.classroom.records import LONGEST_NAME, Pupil, name_key, text_key
from tutor.language.first_languages import find_first_language
from tutor.tables import Row
from tutor.tables.table import HEADER_DEPTH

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
_ABOUT_MARKS = re.compile(
    r"(?:due )?date|(?:max(?:imum)?\.? |total |possible )?(?:points|marks|score)(?: possible| available)?|out of"
    r"|max(?:imum)?\.? (?:mark|grade)|weight(?:ing)?|category"
    r"|student, test|test student|fecha|puntos(?: posibles)?|datum|punkte|barème|pontos|дата"
    r"|баллы|日期|日付|[满滿]分|分[数值數]|配点|点数|満点|날짜|점수",
    re.IGNORECASE,
)
"""The rows that a gradebook's export puts among the pupils."""
_KANA = re.compile("[\u3040-\u30ff\\s]+")
_ADDRESS = re.compile(r"<\S+@\S+>")
_MOST_NAME_COLUMNS = 3


@dataclass(frozen=True)
class RosterRow:
    line: int
    name: str
    first_language: str = ""
    number: str = ""
    group: str = ""
    """Their class, in a list of several."""
    turned_name: str = ""
    """With the family name at the other end, where it has a column of its own."""
    known: bool = False
    """Already in the class, so not added again."""
    match: Pupil | None = None
    """The pupil who has this name or this number."""
    in_doubt: bool = False
    """Only one of the two agrees with `match`, so the teacher is asked."""
    answer: bool | None = None
    """Whether they are one pupil, once the teacher has said."""


@dataclass(frozen=True, eq=False)
class RosterSheet:
    name: str
    line: int
    pupils: list[RosterRow]
    skipped: list[Skipped]
    columns: list[ListColumn]
    has_header: bool
    has_several_classes: bool
    family_first: bool


def read_sheet(rows: Sequence[Row], separator: str | None, picked: Picked, family_first: bool | None) -> RosterSheet:
    rows = layout.without_counting([one for row in rows for one in _one_name_each(row)])
    header = _header(rows)
    if header is None and len(rows) == 1 and (len(names := filled(rows[0])) > 2 or all(" " in name for name in names)):
        rows = layout.stacked(rows, 1)
    start = _titles(rows) if header is None else header + 1
    skipped = [Skipped.of(row, layout.HEADER if at == header else layout.TITLE) for at, row in enumerate(rows[:start])]
    body, headings = rows[start:], tuple[str, ...]()
    if header is None:
        body = layout.stacked(body, 1) if _is_seating_plan(body) else body
        roles = _guess_columns(body)
    else:
        roles = heading_roles(rows[header])
        if width := layout.block_width(rows[header], next(roles[role] for role in roles if role in NAME_ROLES)):
            body, roles = layout.stacked(body, width), {role: at[:1] for role, at in roles.items()}
        headings = rows[header].cells[:width]
    roles = with_picked(roles, picked)
    if family_first is None:
        family_first = any(puts_family_first(Row(0, headings).cell(at)) for at in roles.get("last", ()))
    if separator and len(headings) == 1:
        body = [Row(row.line, (f"{separator} ".join(row.cells),)) for row in body]
    found = list(_read_body(body, headings, roles, family_first))
    pupils = _with_classes_filled([one for one in found if isinstance(one, RosterRow)])
    skipped += [one for one in found if isinstance(one, Skipped)]
    lines = {one.line for one in pupils}
    columns = list_columns(roles, headings, sorted(body, key=lambda row: row.line not in lines))
    several = len({one.group for one in pupils}) > 1
    return RosterSheet(rows[0].sheet, rows[0].line, pupils, skipped, columns, header is not None, several, family_first)


def _read_body(
    body: Sequence[Row], headings: tuple[str, ...], roles: Roles, family_first: bool
) -> Iterator[RosterRow | Skipped]:
    name_columns = [at for role in NAME_ROLES for at in roles.get(role, ())]
    for row in body:
        if row.cells == headings:
            yield Skipped.of(row, layout.HEADER)
        elif layout.is_footer(row, body) or row.cells[0].startswith("# "):
            yield Skipped.of(row, layout.NOTE)
        elif row.merged.issuperset(at for at in name_columns if row.cell(at)):
            yield Skipped.of(row, layout.NO_NAME)
        else:
            yield _pupil(row, roles, family_first)


def _with_classes_filled(pupils: Sequence[RosterRow]) -> list[RosterRow]:
    """A class may be written only beside its first pupil, and `5b` is `5B`."""
    spellings: dict[str, str] = {}
    found, group = [], next((row.group for row in pupils if row.group), "")
    for row in pupils:
        group = spellings.setdefault(name_key(row.group or group), row.group or group)
        found.append(replace(row, group=group))
    return found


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
    found = [(heading_roles(row), index) for index, row in enumerate(rows[:HEADER_DEPTH])]
    candidates = [(len(roles), index) for roles, index in found if roles.keys() & NAME_ROLES]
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


def _guess_columns(rows: Sequence[Row]) -> Roles:
    columns: Roles = {"name": []}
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


def _pupil(row: Row, columns: Roles, family_first: bool) -> RosterRow | Skipped:
    def cells(*roles: str) -> list[str]:
        return [cell for role in roles for column in columns.get(role, ()) if (cell := row.cell(column))]

    # Beside a surname, `Nombre` is the first name; beside a first name, `Name` is the surname.
    given, family = cells("first", "middle") or cells("name"), cells("last")
    if "first" in columns and "last" not in columns and (name := cells("name")) and given != name:
        given, family = ([], name[:1]) if given[0] in name[0] else (given, name[:1])
    name_text, turned = _joined(given + family), _joined(family + given)
    if family_first or all(_UNSPACED.fullmatch(part) for part in given + family):
        name_text, turned = turned, name_text
    if _AMONG_NAMES.fullmatch(name_text) or _ABOUT_MARKS.fullmatch(name_text):
        return Skipped.of(row, layout.NOTE)
    if not any(map(str.isalnum, name_text)):
        return Skipped.of(row, layout.NO_NAME)
    if len(name_text) > LONGEST_NAME:
        return Skipped.of(row, layout.LONG_NAME)
    language = " ".join(cells("language")[:1])[:LONGEST_NAME]
    known = find_first_language(text_key(language))
    number = " ".join(cells("number")).removesuffix(".0")[:LONGEST_NAME]
    group = " ".join(cells("class"))[:LONGEST_NAME]
    return RosterRow(row.line, name_text, known.code if known else language, number, group, turned if family else "")


def _joined(parts: Sequence[str]) -> str:
    name = ("" if all(map(_UNSPACED.fullmatch, parts)) else " ").join(parts)
    name = " ".join(layout.without_numbering(_ADDRESS.sub("", name)).split())
    if len(name) == 3 and _UNSPACED.fullmatch(closed_up := name.replace(" ", "")):
        return closed_up  # padded to line up with names of three characters
    return name
