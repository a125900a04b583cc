"""Anyone's rated list, and lists of comparisons, as takes."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tutor.engine.assessment import Assessment
from tutor.engine.batch import ScorerChoice, score_rows
from tutor.engine.calibration.agreement import consensus
from tutor.engine.calibration.segmentation import RANKS
from tutor.engine.calibration.takes import is_sentence
from tutor.engine.evidence import Evidence
from tutor.engine.lists import COLUMNS, ListRow, list_row
from tutor.tables import Record, TableError, read_table
from tutor.tables.table import heading_key
from tutor.training.evaluation.samples import Progress, Take, unreported

_DECIMAL_COMMA = re.compile(r"[^.,]*,\d+(e.*)?", re.IGNORECASE)
_MAYBE_THOUSANDS = re.compile(r"\D?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class RatedList:
    """A take for each recording and text, however many rows rate it."""

    takes: list[Take]
    rows: list[ListRow]
    """The first row of each take."""
    unrated: int
    """Rows whose rank is blank."""


@dataclass
class Scoring:
    """Scores rows, and keeps a line about each that could not be scored."""

    choice: ScorerChoice
    jobs: int | None = None
    progress: Progress = unreported
    complaints: list[str] = field(default_factory=list)
    any_error: bool = False

    def results(self, rows: Sequence[ListRow]) -> list[Assessment]:
        results = list(self.progress(score_rows(rows, self.choice, self.jobs), len(rows))) if rows else []
        for row, result in zip(rows, results, strict=True):
            if result.evidence is None:
                self.complaints.append(f"Line {row.line}, {row.audio}: {result.status}. {result.message}")
                self.any_error |= result.status.is_error
        return results

    def evidence(self, rows: Sequence[ListRow]) -> list[Evidence]:
        return [result.evidence for result in self.results(rows) if result.evidence]

    def takes(self, listed: RatedList) -> list[Take]:
        return [
            replace(take, evidence=result.evidence, sentence=is_sentence(result.evidence))
            if result.evidence
            else replace(take, fault=result.status.value)
            for take, result in zip(listed.takes, self.results(listed.rows), strict=True)
        ]


def read_rated(path: Path, *, scores: Sequence[str] = (), audio: bool = True, rater: str | None = None) -> RatedList:
    """`scores` name ready-made columns; without `audio` no recordings are needed; `rater` keeps one person's rows.

    A rank that is not 1 to 5 refuses the whole list, since its other ranks may be on another scale too.
    """
    columns = (*COLUMNS, "age")
    spelt = {heading_key(name): name for name in (*scores, *columns)}
    scores = list(dict.fromkeys(spelt[heading_key(name)] for name in scores))
    records = read_table(path).records(*(("audio", "text") if audio else ()), "rank", *scores, optional=columns)
    for name in scores:
        _check_numbers(path, records, name)
    folder, unrated = path.absolute().parent, 0
    grouped: dict[object, list[tuple[ListRow, Record]]] = {}
    for row, record in zip(_with_names_alike(list_row(record, folder) for record in records), records, strict=True):
        if row.fault:
            raise TableError(f"{path.name}: {row.fault}")
        if not row.rank:
            unrated += 1
        elif rater is None or row.rater.casefold() == rater.casefold():
            key = (row.audio, row.text.casefold(), row.phones) if row.audio else object()
            grouped.setdefault(key, []).append((row, record))
    if not grouped:
        raise TableError(f"{path.name} has no ratings" + (f" by “{rater}”." if rater else "."))
    takes = [_take(path, [row for row, _ in group], group[0][1].values, scores) for group in grouped.values()]
    return RatedList(takes, [group[0][0] for group in grouped.values()], unrated)


def read_pairs(path: Path) -> list[tuple[ListRow, ListRow]]:
    """A table with the columns `better` and `worse`, two recordings of `text`."""
    folder, pairs = path.absolute().parent, []
    for line, cells, fault in read_table(path).records("better", "worse", "text", optional=["phones"]):
        better = ListRow(line, folder, cells["better"], cells["text"], cells["phones"] or None, fault=fault)
        pairs.append((better, replace(better, audio=cells["worse"])))
    return pairs


def _with_names_alike(rows: Iterable[ListRow]) -> Iterator[ListRow]:
    """`ana` is the `Ana` of an earlier row, and not a second rater or speaker."""
    first: dict[str, str] = {}
    for row in rows:
        speaker, rater = (first.setdefault(name.casefold(), name) for name in (row.speaker, row.rater))
        yield replace(row, speaker=speaker, rater=rater)


def _take(path: Path, rows: Sequence[ListRow], cells: Mapping[str, str], scores: Sequence[str]) -> Take:
    """`cells` are those of the first of its rows."""
    ranks = []
    for row in rows:
        rank = _number(row.rank)
        if rank is None or rank not in RANKS:
            raise TableError(
                f"{path.name}, line {row.line}: a rank is a whole number from 1 (worst) to 5 (best), not “{row.rank}”."
            )
        ranks.append(int(rank))
    ratings = {row.rater: rank for row, rank in zip(rows, ranks, strict=True)}
    ready_made = {name: value for name in scores if (value := _number(cells[name])) is not None}
    lacking = " or ".join(name for name in scores if name not in ready_made)
    first = rows[0]
    return Take(
        first.audio or f"line {first.line}",
        first.text,
        first.speaker,
        # A named rater's later rating replaces their earlier one; unnamed rows may each be someone else's.
        consensus(ranks if "" in ratings else ratings.values()),
        ratings,
        sentence=len(first.text.split()) > 1,
        age=_number(cells["age"]),
        ready_made=ready_made,
        fault=f"without a number for {lacking}" if lacking else None,
    )


def _check_numbers(path: Path, records: Sequence[Record], column: str) -> None:
    """A score may be lacking, as NA or #DIV/0! is. Digits that cannot be read for certain refuse the list."""
    cells = [(record.line, record.values[column]) for record in records]
    decimal_comma = any(_DECIMAL_COMMA.fullmatch(cell) and not _MAYBE_THOUSANDS.fullmatch(cell) for _, cell in cells)
    for line, cell in cells:
        if re.match(r"[^#]*\d", cell) and (_number(cell) is None or ("." if decimal_comma else ",") in cell):
            raise TableError(
                f"{path.name}, line {line}: “{cell}” in {column} is not a plain number. "
                "Write the column with one kind of decimal mark and no thousands separator, such as -1234.5."
            )


def _number(cell: str) -> float | None:
    try:
        number = float(unicodedata.normalize("NFKC", cell).replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
