"""What rosters and word lists share: headings, numbering, and the rows that are neither names nor words."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.tables import Row
from tutor.tables.table import heading_key

TITLE = "a title"
HEADER = "the header"
NOTE = "a note or a total"
OTHER_SHEET = "another sheet"
NO_NAME = "no name"
LONG_NAME = "too long for a name"
NO_ENGLISH = "no English"
LONG_TEXT = "too long to say"
_NUMBERING = re.compile(r"(?:\(?\d{1,4}(?:[.)](?!\d)|[、．）])|[-*–—](?=\s)|[•·●▪□☐✓①-⑳])\s*")
_TOTAL = re.compile(
    r"(?:grand )?(?:total|count|sum|合计|总计|合計|共)\W*(?:\d|$)|(?:page|printed|exported|generated)\b.*\d", re.I
)


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: str
    """One of this module's, or why the text cannot be said."""

    @classmethod
    def of(cls, row: Row, reason: str) -> "Skipped":
        return cls(row.line, " ".join(filter(None, row.cells)), reason)


def roles_by_heading(headings: Mapping[str, str]) -> dict[str, str]:
    """From each role's headings, separated by commas."""
    return {heading_key(heading): role for role, listed in headings.items() for heading in listed.split(",")}


def column_roles(row: Row, roles: Mapping[str, str]) -> dict[str, list[int]]:
    """The columns of each role, were this row the header. `Name (English)` and `姓名 Name` count as `Name`."""
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells):
        keys = [heading_key(re.sub(dropped, "", cell)) for dropped in ("$", r"\(.*\)", "[ -~]")]
        if role := next((roles[key] for key in keys if key in roles), None):
            found.setdefault(role, []).append(column)
    return found


def without_numbering(text: str) -> str:
    found = _NUMBERING.match(text)
    return text[found.end() :] if found and found.end() < len(text) else text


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


def is_footer(row: Row) -> bool:
    text = " ".join(filled(row))
    return bool(_TOTAL.match(text)) and any(map(str.isdigit, text))
