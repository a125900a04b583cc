"""What rosters and word lists share: headings, numbering, and the rows that are neither names nor words."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from math import isclose
from statistics import fmean

from tutor.errors import BadPromptError
from tutor.tables import Row
from tutor.tables.table import heading_key
from tutor.tables.totals import are_figures, is_total

TITLE = "a title"
HEADER = "the header"
NOTE = "a note or a total"
PAGE = "a page's number or heading"
OTHER_SHEET = "another sheet"
BY_HAND = "by your choice"
NO_NAME = "no name"
LONG_NAME = "too long for a name"
NO_ENGLISH = "no English"
LONG_TEXT = "too long to say"
NOTES_SHEET = re.compile(
    r"read ?me|(?:teacher'?s? )?notes?|instructions|info|about|notas|instrucciones|说明|備考", re.I
)
"""The name of a sheet that holds no list."""
_NUMBERING = re.compile(r"(?:\(?\d{1,4}(?:[.)](?!\d)|[、．）])|[-*–—](?=\s)|[•·●▪□☐✓△▲★☆①-⑳])\s*")
_BARE_NUMBER = re.compile(r"(\d{1,4})\s+(?=\D)")
_FOOTER = re.compile(r"Total\b[^\t.?!]*\d|(?i:page\W*\d|(?:printed|exported|generated)\b.*\d)|[^:]{1,30}: ?__")
_ALSO_NAMES: dict[str, Callable[[list[float]], float]] = {"Max": max, "Min": min, "Suma": sum, "Media": fmean}


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: str | BadPromptError
    """One of this module's, or why the text cannot be said."""

    @classmethod
    def of(cls, row: Row, reason: str | BadPromptError) -> "Skipped":
        return cls(row.line, " ".join(filter(None, row.cells)), reason)


def roles_by_heading(headings: Mapping[str, str]) -> dict[str, str]:
    """From each role's headings, separated by commas."""
    return {heading_key(heading): role for role, listed in headings.items() for heading in listed.split(",")}


def column_roles(row: Row, roles: Mapping[str, str]) -> dict[str, list[int]]:
    """The columns of each role, were this row the header. `Name (English)` and `姓名 Name` count as `Name`."""
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells):
        keys = [heading_key(re.sub(dropped, "", cell)) for dropped in ("$", r"\([^()]*\)", "[ -~]")]
        if role := next((roles[key] for key in keys if key in roles), None):
            found.setdefault(role, []).append(column)
    return found


def without_numbering(text: str) -> str:
    found = _NUMBERING.match(text)
    return text[found.end() :] if found and found.end() < len(text) else text


def without_counting(rows: Sequence[Row]) -> list[Row]:
    """`1 apple`, `2 pear`: a number with no dot after it is numbering only where most rows count up."""
    found = [_BARE_NUMBER.match(row.cells[0]) for row in rows]
    steps = sum(int(after[1]) == int(before[1]) + 1 for before, after in pairwise(filter(None, found)))
    if not steps or 2 * (steps + 1) <= len(rows):
        return list(rows)
    return [
        row._replace(cells=(row.cells[0][number.end() :], *row.cells[1:])) if number else row
        for row, number in zip(rows, found, strict=True)
    ]


def block_width(header: Row, columns: Sequence[int]) -> int | None:
    """How far apart one heading stands twice, as in a long list that is set side by side to fit a page."""
    again = [column for column in columns[1:] if header.cells[column] == header.cells[columns[0]]]
    return again[0] - columns[0] if again else None


def stacked(rows: Sequence[Row], width: int) -> list[Row]:
    """Blocks of `width` columns that stood side by side, one below the other."""
    starts = range(0, max((len(row.cells) for row in rows), default=0), width)
    return [
        row._replace(cells=cells, merged=frozenset(column - at for column in row.merged))
        for at in starts
        for row in rows
        if any(cells := row.cells[at : at + width])
    ]


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def usual_width(rows: Sequence[Row]) -> int:
    """The commonest number of filled cells; of two as common, the greater."""
    widths = Counter(len(filled(row)) for row in rows)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def stands_apart(rows: Sequence[Row], index: int) -> bool:
    """A blank line follows this row, in a list that is not double-spaced."""
    lines = [row.line for row in rows[index : index + 3]]
    return len(lines) == 3 and lines[1] - lines[0] > 1 and lines[2] - lines[1] == 1


def is_footer(row: Row, rows: Sequence[Row]) -> bool:
    """A total, a page's foot, a blank to fill in, or the bare figures that end `rows`."""
    if row is rows[-1] and len(rows) > 2 and are_figures(row.cells):
        return not any(are_figures(other.cells) for other in rows[:-1])
    text = "\t".join(filled(row))
    if _FOOTER.match(text):
        return True
    if not _is_summary(row):
        return False
    return filled(row)[0] not in _ALSO_NAMES or _sums_up(row, rows)


def _is_summary(row: Row) -> bool:
    return any(map(str.isdigit, "".join(row.cells))) and is_total(row.cells)


def _sums_up(row: Row, rows: Sequence[Row]) -> bool:
    """`Max` is a pupil, unless it is one of several summaries at the end and does hold the highest of the marks."""
    closing = list(takewhile(_is_summary, reversed(rows)))
    if len(closing) < 2 or row not in closing:
        return False
    summed, above = _ALSO_NAMES[filled(row)[0]], rows[: -len(closing)]
    return all(
        (marks := [mark for other in above for mark in _numbers(other.cell(column))])
        and isclose(summed(marks), figure, abs_tol=0.05)
        for column, cell in enumerate(row.cells)
        for figure in _numbers(cell)
    )


def _numbers(cell: str) -> list[float]:
    return [float(found.replace(",", ".")) for found in re.findall(r"\d+(?:[.,]\d+)?", cell)[:1]]
