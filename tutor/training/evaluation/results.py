"""What an experiment hands to the report."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tutor.tables.writing import Cell
from tutor.units import IntArray


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Plot:
    title: str
    note: str
    svg: str


@dataclass(frozen=True)
class Finding:
    """One of a paper's claims, put to the test."""

    claim: str
    theirs: str
    ours: str
    held: bool


@dataclass
class Section:
    title: str
    note: str
    parts: list[Table | Plot] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    predictions: dict[str, IntArray] = field(default_factory=dict)
    """For each method, the rank that it gave each take from outside its fold."""


def shown(value: Cell, digits: int = 3) -> str:
    """A dash stands for a correlation that does not exist, because one side never varies."""
    return "–" if value is None else f"{value:.{digits}f}" if isinstance(value, float) else str(value)
