"""Workbooks, delimited text and plain lists, each read into a `Table` of strings."""

import codecs
import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from tutor.tables.table import Row, Table, TableError

LARGEST_FILE = 32_000_000
LARGEST_UNPACKED = 10 * LARGEST_FILE
MOST_ROWS = 200_000
SEPARATORS = "\t;,|"
"""In order of preference where two split a file equally well."""
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "gb18030", "big5", "cp932", "cp949"),
)
"""What Excel and Notepad write. A few names cannot tell cp1252 from other Latin pages, which must be named."""
OTHER_ALPHABETS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp874")
"""Considered only where a word has no ASCII in it, since a few accents are easily taken for Cyrillic."""

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[^\S\n]*(?=\n)', re.IGNORECASE)
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_WORD_WITHOUT_ASCII = re.compile(rb"[\xa1-\xff]{4}")
_ESCAPED_FORMULA = re.compile(r"'(?=[=+\-@])")


def read_table(path: str | Path, *, encoding: str | None = None) -> Table:
    """Read xlsx, xls, ods, CSV or plain text, told apart by content. Raises TableError."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise TableError("Could not read {path}: {reason}.", path=path, reason=error.strerror) from error
    _check_size(len(content), path.name)
    if content.startswith(_WORKBOOK_SIGNATURES):
        from tutor.tables.workbooks import workbook_rows

        rows = workbook_rows(content, path.name, largest_unpacked=LARGEST_UNPACKED)
        plain = (row._replace(cells=tuple(cell and _plain(cell) for cell in row.cells)) for row in rows)
        return Table(path.name, _filled(plain, path.name))
    named = encoding or _likeliest_encoding(content)
    table = parse_table(_decode(content, path.name, named), name=path.name)
    return table if encoding or named.startswith(("ascii", "utf")) else replace(table, guessed_encoding=named)


def parse_table(text: str, *, name: str = "The pasted text", separators: str = SEPARATORS) -> Table:
    """Split text at whichever of `separators` most of its lines have; with none, each line is one cell."""
    _check_size(len(text), name)
    if "\0" in text:
        raise TableError(
            "{name} has bytes in it that are not text. Save it as xlsx, ods, CSV or plain text.", name=name
        )
    text = _plain(text)
    separator: str | None
    if declared := _DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _likeliest_separator(text, separators)
    try:
        return Table(name, _filled(_split(text, separator), name), separator, text)
    except csv.Error as error:
        raise TableError("{name} is not a table: {reason}.", name=name, reason=error) from error


def _check_size(size: int, name: str) -> None:
    if size > LARGEST_FILE:
        raise TableError("{name} is larger than {most} MB. Split it.", name=name, most=LARGEST_FILE // 10**6)


def _likeliest_encoding(content: bytes) -> str:
    import chardet

    candidates = ENCODINGS + OTHER_ALPHABETS if _WORD_WITHOUT_ASCII.search(content) else ENCODINGS
    found = chardet.detect(content, include_encodings=candidates, max_bytes=LARGEST_FILE)["encoding"]
    name = codecs.lookup(found or "utf-8").name
    # What Windows saves as Big5 is cp950, which differs in signs such as the dot in 尤命‧蘇樣.
    return "cp950" if name == "big5" else name


def _decode(content: bytes, name: str, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except LookupError as error:
        raise TableError("There is no encoding called '{encoding}'.", encoding=encoding) from error
    except UnicodeError as error:
        raise TableError(
            "{name} is not text in {encoding}. Save it as xlsx or as CSV UTF-8.", name=name, encoding=encoding
        ) from error


def _plain(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    text = _LIGATURE.sub(lambda joined: unicodedata.normalize("NFKC", joined[0]), text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def _likeliest_separator(text: str, separators: str) -> str | None:
    lines = list(islice((line[:2000] for line in io.StringIO(text) if line.strip()), 200))

    def fit(separator: str) -> tuple[int, int]:
        widths = Counter(len(next(csv.reader([line], delimiter=separator, skipinitialspace=True))) for line in lines)
        del widths[1]
        return widths.total(), max(widths.values(), default=0)

    best = max(separators, key=fit, default=None)
    if not (best and fit(best)[0]):
        return None
    # The odd comma in a list of sentences parts no columns. A tab does, and so does a header such as `name,language`.
    sure = best == "\t" or re.search(rf"{re.escape(best)}[^\W\d]", lines[0])
    return best if sure or 4 * fit(best)[0] >= len(lines) else None


def _split(text: str, separator: str | None) -> Iterable[Row]:
    delimiter = separator or "\0"
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [Row(reader.line_num, tuple(cells)) for cells in reader]
    except csv.Error:
        # Quotes typed by hand need not pair up, and one left open must not swallow the lines after it.
        return (
            Row(number, tuple(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))))
            for number, line in enumerate(text.split("\n"), 1)
        )


def _filled(lines: Iterable[Row], name: str) -> tuple[Row, ...]:
    rows = []
    for line, raw, sheet, merged in lines:
        cells = [cell[1:] if _ESCAPED_FORMULA.match(cell) else cell for cell in map(str.strip, raw)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, tuple(cells), sheet, merged))
            if len(rows) > MOST_ROWS:
                raise TableError("{name} has more than {most} rows. Split it.", name=name, most=f"{MOST_ROWS:,}")
    return tuple(rows)
