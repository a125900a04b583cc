"""Lists of recordings: the tables that `score --batch`, `calibrate`, `evaluate` and `class record` take."""

import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.tables import Record, TableError, read_table

COLUMNS = ("audio", "text", "phones", "contrast", "speaker", "rater", "rank", "pupil")


@dataclass(frozen=True, slots=True)
class ListRow:
    """A row's cells as written; empty where the list has no such column."""

    line: int
    folder: Path
    audio: str
    text: str
    phones: str | None = None
    contrast: tuple[str, ...] = ()
    speaker: str = ""
    rater: str = ""
    rank: str = ""
    pupil: str = ""
    fault: str | None = None
    """Why the row cannot be trusted. Scoring gives it an error of its own."""

    @property
    def path(self) -> Path:
        name = self.audio.replace("\\", "/")  # as in a list made on Windows
        # A table's accents are composed when it is read, but a file copied from a Mac has them apart.
        apart = unicodedata.normalize("NFD", name)
        if apart != name and os.access(self.folder / apart, os.F_OK):
            name = apart
        return self.folder / name


def read_list(path: str | Path, *, required: Sequence[str] = ()) -> list[ListRow]:
    """Read a table with the columns `audio`, `text` and those `required`. Raises TableError."""
    path = Path(path)
    records = read_table(path).records("audio", "text", *required, optional=COLUMNS)
    if not records:
        raise TableError(f"{path.name} has a header but no rows.")
    folder = path.absolute().parent
    return [list_row(record, folder) for record in records]


def split_rivals(cell: str, text: str = "") -> tuple[str, ...]:
    """The rivals in a `contrast` cell. Spaces part them too, unless the prompt's `text` has several words."""
    separators = r"[,;|/\n]" if len(text.split()) > 1 else r"[,;|/\s]"
    return tuple(filter(None, map(str.strip, re.split(separators, cell))))


def list_row(record: Record, folder: Path) -> ListRow:
    """From a record that has all the `COLUMNS`."""
    cells = record.values
    return ListRow(
        record.line,
        folder,
        cells["audio"],
        cells["text"],
        cells["phones"] or None,
        split_rivals(cells["contrast"], cells["text"]),
        cells["speaker"],
        cells["rater"],
        cells["rank"],
        cells["pupil"],
        record.fault,
    )
