"""The cells of an xlsx, xls or ods workbook, as their owner sees them."""

import datetime
import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, MergedCellsNotSupported, SheetVisibleEnum

from tutor.tables.padding import padded_cells
from tutor.tables.table import Row, TableError

MOST_CELLS = 10_000_000
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    KeyError,
    NotImplementedError,
    ValueError,
    OSError,
)


def workbook_rows(content: bytes, name: str, *, largest_unpacked: int) -> Iterator[Row]:
    """Of the visible sheets, untrimmed."""
    sprawling = TableError(
        "{name} spans more than {most} cells. Split it, or delete cells far from the rest.",
        name=name,
        most=f"{MOST_CELLS:,}",
    )
    try:
        padded = {}
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(member.file_size for member in archive.infolist()) > largest_unpacked:
                    raise TableError(
                        "{name} unpacks to more than {most} MB. Split it.", name=name, most=largest_unpacked // 10**6
                    )
                padded = padded_cells(archive)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                cells = _load(workbook, sheet.name)
                if (cells.total_height + 1) * (cells.total_width + 1) > MOST_CELLS:
                    raise sprawling
                yield from _sheet_rows(cells, padded.get(sheet.name, {}), name)
    except _DAMAGE as error:
        if "Cell limit exceeded" in str(error):
            raise sprawling from error
        raise TableError(
            "{name} is damaged, has a password, or is not a spreadsheet. Save it again as xlsx, ods or CSV.", name=name
        ) from error


def _load(workbook: CalamineWorkbook, sheet: str) -> CalamineSheet:
    try:
        return workbook.get_sheet_by_name(sheet, load_merged_cells=True)
    except MergedCellsNotSupported:  # ods
        return workbook.get_sheet_by_name(sheet, load_merged_cells=False)


def _sheet_rows(sheet: CalamineSheet, digits: Mapping[tuple[int, int], int], name: str) -> Iterator[Row]:
    """A cell that is merged down over several rows belongs to each. One merged across is a title, and stays one."""
    try:
        values = sheet.to_python(skip_empty_area=False)
    except (OverflowError, ValueError) as error:
        raise TableError(
            "{name}, sheet “{sheet}”, row {row}: a number is too large for the date or time that it is formatted as. "
            "Format it as a number, or save the sheet as CSV.",
            name=name,
            sheet=sheet.name,
            row=_first_unreadable_row(sheet),
        ) from error
    merged = _merged_down(sheet, len(values))
    above: list[str] = []
    for at, row in enumerate(values):
        cells = [_shown(value, digits.get((at, column), 0)) for column, value in enumerate(row)]
        repeated = frozenset(column for column in merged.get(at, ()) if column < len(above) and above[column])
        has_its_own = any(cell for column, cell in enumerate(cells) if column not in repeated)
        for column in repeated:
            cells[column] = above[column]
        if has_its_own:
            yield Row(at + 1, tuple(cells), sheet.name, repeated)
        above = cells


def _merged_down(sheet: CalamineSheet, height: int) -> dict[int, list[int]]:
    """For each row, the columns in which it shares a cell with the row above."""
    found, left = defaultdict(list), MOST_CELLS
    with suppress(MergedCellsNotSupported):
        for (top, column), (bottom, _) in sheet.merged_cell_ranges:
            # Only the overlapping ranges of a damaged file can add up to more cells than a sheet has.
            rows = range(top + 1, min(bottom + 1, height))[:left]
            left -= len(rows)
            for row in rows:
                found[row].append(column)
    return found


def _first_unreadable_row(sheet: CalamineSheet) -> int:
    number = 1
    with suppress(OverflowError, ValueError):
        for _ in sheet.iter_rows():
            number += 1
    return number


def _shown(value: object, digits: int) -> str:
    """A typed cell as its owner typed it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:0{digits}.0f}" if abs(value) < 1e20 and value == int(value) else f"{value:.15g}"
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02}"
    return str(value)
