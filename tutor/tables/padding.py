"""The cells of an xlsx that show a number with zeros before it, as 7 is shown as `0007`. Calamine reads no formats."""

import re
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

_PADDED = re.compile(r"(0{2,30})(?:_.|;.*)?")
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_STYLES = "xl/styles.xml"


def padded_cells(archive: ZipFile) -> dict[str, dict[tuple[int, int], int]]:
    """For each sheet, the digits shown at each such row and column, counted from 0."""
    if not (digits := _padded_styles(archive)):
        return {}
    parts = {one.get("Id"): one.get("Target", "") for one in _root(archive, "xl/_rels/workbook.xml.rels")}
    found: dict[str, dict[tuple[int, int], int]] = {}
    for sheet in _root(archive, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        part = parts["".join(value for name, value in sheet.items() if name.endswith("}id"))]
        cells = found[sheet.get("name", "")] = {}
        with archive.open(part[1:] if part.startswith("/") else f"xl/{part}") as content:
            for _, cell in iterparse(content):
                if cell.get("s") in digits and (at := _REFERENCE.fullmatch(cell.get("r", ""))):
                    column = sum((ord(letter) - ord("@")) * 26**place for place, letter in enumerate(at[1][::-1]))
                    cells[int(at[2]) - 1, column - 1] = digits[cell.attrib["s"]]
                cell.clear()
    return found


def _padded_styles(archive: ZipFile) -> dict[str, int]:
    if _STYLES not in archive.namelist():
        return {}
    styles = _root(archive, _STYLES)
    digits = {
        one.get("numFmtId"): len(zeros[1])
        for one in styles.iterfind("{*}numFmts/{*}numFmt")
        if (zeros := _PADDED.fullmatch(one.get("formatCode", "")))
    }
    formats = [style.get("numFmtId") for style in styles.iterfind("{*}cellXfs/{*}xf")]
    return {str(style): digits[number] for style, number in enumerate(formats) if number in digits}


def _root(archive: ZipFile, part: str) -> Element:
    return fromstring(archive.read(part))
