"""Anyone's rated list, and lists of comparisons, as takes."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tutor.engine.assessment import Assessment
from tutor.engine.batch import ScorerChoice, score_rows
from tutor.engine.calibration.agreement import consensus
from tutor.engine.calibration.segmentation import RANKS
from tutor.engine.calibration.takes import is_sentence
from tutor.engine.evidence import Evidence
from tutor.engine.lists import ListRow, read_list
from tutor.tables import Record, TableError, read_table
from tutor.training.evaluation.samples import Progress, Take, unreported

_DECIMAL_COMMA = re.compile(r"[^.,]*,\d+(e.*)?", re.IGNORECASE)
_MAYBE_THOUSANDS = re.compile(r"\D?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class RatedList:
    """A take for each recording and text, however many rows rate it."""

    takes: list[Take]
    rows: list[ListRow]
    """The first row of each take; none if the list is read for its ready-made scores alone."""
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
    columns = ("audio", "text", "speaker", "rater", "age")
    required = (*columns[: 2 if audio else 0], "rank", *scores)
    records = read_table(path).records(*required, optional=[name for name in columns if name not in required])
    for name in scores:
        _check_numbers(path, records, name)
    rows = read_list(path, required=required[2:]) if audio else []
    grouped: dict[object, list[int]] = {}
    unrated = 0
    for index, record in enumerate(records):
        cells = record.values
        if record.fault:
            raise TableError(f"{path.name}: {record.fault}")
        if not cells["rank"]:
            unrated += 1
        elif rater is None or cells["rater"].casefold() == rater.casefold():
            key = (cells["audio"], cells["text"].casefold(), rows[index].phones if audio else None)
            grouped.setdefault(key if cells["audio"] else index, []).append(index)
    if not grouped:
        raise TableError(f"{path.name} has no ratings" + (f" by “{rater}”." if rater else "."))
    takes = [_take(path, [records[index] for index in group], scores) for group in grouped.values()]
    return RatedList(takes, [rows[group[0]] for group in grouped.values() if audio], unrated)


def read_pairs(path: Path) -> list[tuple[ListRow, ListRow]]:
    """A table with the columns `better` and `worse`, two recordings of `text`."""
    folder, pairs = path.absolute().parent, []
    for line, cells, fault in read_table(path).records("better", "worse", "text", optional=["phones"]):
        better = ListRow(line, folder, cells["better"], cells["text"], cells["phones"] or None, fault=fault)
        pairs.append((better, replace(better, audio=cells["worse"])))
    return pairs


def _take(path: Path, records: Sequence[Record], scores: Sequence[str]) -> Take:
    ranks = []
    for record in records:
        rank = _number(record.values["rank"])
        if rank is None or rank not in RANKS:
            raise TableError(
                f"{path.name}, line {record.line}: a rank is a whole number from 1 (worst) to 5 (best), "
                f"not “{record.values['rank']}”."
            )
        ranks.append(int(rank))
    ratings = {record.values["rater"]: rank for record, rank in zip(records, ranks, strict=True)}
    cells = records[0].values
    ready_made = {name: value for name in scores if (value := _number(cells[name])) is not None}
    lacking = " or ".join(name for name in scores if name not in ready_made)
    return Take(
        cells["audio"] or f"line {records[0].line}",
        cells["text"],
        cells["speaker"],
        # A named rater's later rating replaces their earlier one; unnamed rows may each be someone else's.
        consensus(ranks if "" in ratings else ratings.values()),
        ratings,
        sentence=len(cells["text"].split()) > 1,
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
