"""CSV and xlsx in which text stays text: a spreadsheet never runs a pupil called `=1+1`."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TextIO, TypeAlias

from tutor.files import replacing
from tutor.tables.table import TableError

Cell: TypeAlias = str | int | float | None
Rows: TypeAlias = Iterable[Sequence[Cell]]
_LONGEST_SHEET_NAME = 31
"""In UTF-16 units, of which an emoji takes two."""


def write_table(path: str | Path, rows: Rows) -> None:
    """Write rows, the header first, as the name's suffix says: .xlsx, .csv or .tsv. All of the file or none."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        write_workbook(path, {"Sheet1": rows})
    elif suffix in (".csv", ".tsv"):
        # Excel takes a CSV for UTF-8 only when it starts with the byte-order mark.
        with replacing(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
            write_csv(file, rows, separator="," if suffix == ".csv" else "\t")
    else:
        raise TableError("Cannot write a table as {name}. End the name with .xlsx, .csv or .tsv.", name=path.name)


def write_csv(stream: TextIO, rows: Rows, *, separator: str = ",") -> None:
    """Text that a spreadsheet would take for a formula gets a leading apostrophe, which `read_table` takes off."""
    csv.writer(stream, delimiter=separator, lineterminator="\n").writerows(map(_inert, row) for row in rows)


def write_workbook(path: Path, sheets: Mapping[str, Rows]) -> None:
    """One sheet a table, its first row bold and frozen. Names are cut to what Excel allows, so must differ early."""
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "nan_inf_to_errors": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(_sheet_name(name))
            for line, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if cell is not None:
                        write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                        if write(line, column, cell, None if line else bold):
                            raise TableError("Row {row} does not fit in a spreadsheet. Save it as CSV.", row=line + 1)
            sheet.freeze_panes(1, 1)
            sheet.autofit()
    with replacing(path) as partial:
        partial.write_bytes(content.getvalue())


def _sheet_name(name: str) -> str:
    allowed = re.sub(r"[\[\]:*?/\\'\x00-\x1f\ufffe\uffff]", " ", name).encode("utf-16-le", "replace")
    return allowed[: 2 * _LONGEST_SHEET_NAME].decode("utf-16-le", "ignore").strip()


def _inert(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = cell.replace("\r", "\n")
    return f"'{text.lstrip()}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
