"""What each column of a list is taken for, which the teacher may overrule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import TypeAlias

from tutor.tables import Row, TableError

Roles: TypeAlias = dict[str, list[int]]
"""The columns that have each role, counted from 0."""
Picked: TypeAlias = Mapping[int, str]
"""The role that the teacher gave to a column."""
UNUSED = "unused"
LETTERS = [first + second for first in ("", "A") for second in ascii_uppercase]
"""Of the columns that can be picked, as a spreadsheet names them."""


@dataclass(frozen=True)
class ListColumn:
    index: int
    heading: str
    example: str
    role: str

    @property
    def letter(self) -> str:
        return LETTERS[self.index]


def with_picked(roles: Roles, picked: Picked) -> Roles:
    each = {column: role for role, columns in roles.items() for column in columns} | dict(picked)
    found: Roles = {}
    for column, role in sorted(each.items()):
        if role != UNUSED:
            found.setdefault(role, []).append(column)
    return found


def list_columns(roles: Roles, headings: Sequence[str], rows: Sequence[Row]) -> list[ListColumn]:
    """Those that have something in them."""
    each, header = {column: role for role, columns in roles.items() for column in columns}, Row(0, tuple(headings))
    width = min(len(LETTERS), max((len(row.cells) for row in rows), default=0))
    examples = (next((cell for row in rows if (cell := row.cell(column))), "") for column in range(width))
    return [
        ListColumn(column, header.cell(column), example, each.get(column, UNUSED))
        for column, example in enumerate(examples)
        if example
    ]


def check_picked(picked: Picked, columns: Sequence[ListColumn], name: str) -> None:
    for column in sorted(picked.keys() - {one.index for one in columns}):
        if picked[column] != UNUSED:
            raise TableError("{name} has nothing in column {letter}.", name=name, letter=LETTERS[column])
