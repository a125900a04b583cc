"""A table as read, and its rows under their column names."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile, filterfalse, groupby
from typing import NamedTuple

from tutor.errors import TutorError
from tutor.tables.totals import are_figures, is_total

HEADER_DEPTH = 30
"""How many filled rows of a sheet are searched for the header."""


class TableError(TutorError):
    """The table cannot be read, or lacks what is needed."""


class Row(NamedTuple):
    line: int
    """As an editor or a spreadsheet numbers it."""
    cells: tuple[str, ...]
    """Trimmed, and without empty cells at the end."""
    sheet: str = ""
    merged: frozenset[int] = frozenset()
    """The columns whose cell is merged with the one above, and repeats it."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def continues(self, header: "Row") -> bool:
        """Whether it is the lower row of a header that has cells merged over two."""
        return any(self.cell(column) == header.cell(column) for column in self.merged)


class Record(NamedTuple):
    line: int
    values: Mapping[str, str]
    """Every column asked for, empty where the table has none; then the others, under their own headings."""
    fault: str | None = None
    """Why the values cannot be trusted, fit to show."""


@dataclass(frozen=True)
class Table:
    name: str
    rows: tuple[Row, ...]
    """Every row that is not blank, of every visible sheet: titles and header too."""
    separator: str | None = None
    text: str | None = None
    """What the rows were split from; None for a workbook."""
    guessed_encoding: str | None = None
    """What a file that is not Unicode was taken to be in, when nobody said."""

    def sheets(self) -> Iterator[list[Row]]:
        return (list(rows) for _, rows in groupby(self.rows, key=lambda row: row.sheet))

    def records(self, *required: str, optional: Sequence[str] = ()) -> list[Record]:
        """The rows below the header that names the `required` columns, in any case and order.

        Every sheet that has such a header is read, without its totals. Raises TableError when none has.
        """
        names = {heading_key(name): name for name in (*required, *optional)}
        needed = {heading_key(name) for name in required}
        found: list[Record] | None = None
        for rows in self.sheets():
            for index, row in enumerate(rows[:HEADER_DEPTH]):
                if needed <= set(map(heading_key, row.cells)):
                    found = (found or []) + self._below(row, rows[index + 1 :], names, required[0])
                    break
        if found is None:
            raise self._missing(required)
        return found

    def _below(self, header: Row, rows: Sequence[Row], names: Mapping[str, str], key: str) -> list[Record]:
        headings = [names.get(heading_key(cell), cell) for cell in header.cells]
        for name in names.values():
            if headings.count(name) > 1:
                raise TableError(
                    "{name}, line {line}: two columns are called '{column}'. Rename one.",
                    name=self.name,
                    line=header.line,
                    column=name,
                )
        blank = dict.fromkeys([*names.values(), *filter(None, headings)], "")
        records = []
        for row in _without_totals(rows, headings.index(key)):
            if row.cells == header.cells or row.continues(header):
                continue
            values = {**blank, **dict(zip(headings, row.cells, strict=False))}
            values.pop("", None)
            fault = None
            if self.separator and len(row.cells) > len(headings):
                fault = (
                    f"Line {row.line} has more cells than the header. "
                    f"Put quotes around text that contains {self.separator!r}."
                )
            records.append(Record(row.line, values, fault))
        return records

    def _missing(self, required: Sequence[str]) -> TableError:
        if not self.rows:
            return TableError("{name} is empty.", name=self.name)

        def lacking(row: Row) -> list[str]:
            keys = set(map(heading_key, row.cells))
            return [name for name in required if heading_key(name) not in keys]

        nearest = min(self.rows[:HEADER_DEPTH], key=lambda row: (len(lacking(row)), -len(row.cells)))
        return TableError(
            "{name} has no column called {column}. It needs a header row with {required}; line {line} has {found}.",
            name=self.name,
            column=repr(lacking(nearest)[0]),
            required=", ".join(required),
            line=nearest.line,
            found=", ".join(nearest.cells[:8])[:120],
        )


def _without_totals(rows: Sequence[Row], key: int) -> list[Row]:
    """Where the `key` column holds a figure, as a rank is, `mean` may be a word that was rated."""

    def is_surely_total(row: Row) -> bool:
        return is_total(row.cells) and not row.cell(key)[:1].isdigit()

    def closes(row: Row) -> bool:
        labelled = is_total(row.cells) and not "".join(row.cells).islower()
        return labelled or (not row.cell(key) and are_figures(row.cells))

    return list(dropwhile(closes, filterfalse(is_surely_total, reversed(rows))))[::-1]


def heading_key(heading: str) -> str:
    """A heading without its case, spacing and punctuation: `First name:` and `first_name` are one."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", heading).casefold()))
