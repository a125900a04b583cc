"""The class's marks as a table or as JSON."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tutor.classroom.reports.summaries import HeatMap, class_summary, sound_map, weakest_sounds, word_map, work_reports
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.store.ledger import remember_copy
from tutor.language.phones import to_ipa
from tutor.tables import Cell, write_table, write_workbook


def export_gradebook(room: ClassFile, path: str | Path) -> None:
    """A row a pupil. A workbook also has a sheet of sounds, out of 100, and one of words for each assignment."""
    path = Path(path)
    if path.suffix.lower() == ".xlsx":
        write_workbook(path, _sheets(room))
    else:
        with room.reading():
            rows = gradebook(room)
        write_table(path, rows)
    remember_copy(room, [""], "file", str(path.resolve()))


def gradebook(room: ClassFile) -> list[list[Cell]]:
    """The header first."""
    header: list[Cell] = ["Pupil", "Number", "Attempts", "Mean rank", "Passed %", "Last practised", "Weak sounds"]
    rows: dict[str, list[Cell]] = {
        one.pupil.id: [
            *(one.pupil.label, one.pupil.number or None, one.attempts, _rounded(one.mean_rank)),
            None if one.pass_rate is None else round(100 * one.pass_rate),
            str(one.trend[-1].date) if one.trend else None,
            " ".join(map(to_ipa, one.weak_sounds)),
        ]
        for one in class_summary(room)
    }
    for report in work_reports(room):
        is_test, standings = report.assignment.is_test, {one.pupil.id: one for one in report.standings}
        title = report.lesson.title + (" (test)" if is_test else "")
        measures = ("done %", "passed %", "mean rank", "extra tries")[: 4 if is_test else 3]
        header += [f"{title}: {measure}" for measure in measures]
        for pupil, row in rows.items():
            values: list[Cell] = [None] * 4
            if one := standings.get(pupil):
                shares = [round(100 * count / max(1, one.total)) for count in (one.done, one.passed)]
                values = [*shares, _rounded(one.mean_rank), one.extra_tries]
            row += values[: len(measures)]
    return [header, *rows.values()]


def report_json(room: ClassFile) -> dict[str, Any]:
    with room.reading():
        return {
            "name": room.settings.name,
            "pupils": [
                {
                    "id": one.pupil.id,
                    "name": one.pupil.name,
                    "label": one.pupil.label,
                    "attempts": one.attempts,
                    "mean_rank": _rounded(one.mean_rank),
                    "pass_rate": _rounded(one.pass_rate),
                    "weak_sounds": one.weak_sounds,
                    "trend": [
                        {"date": str(day.date), "attempts": day.attempts, "mean_rank": _rounded(day.mean_rank)}
                        for day in one.trend
                    ],
                }
                for one in class_summary(room)
            ],
            "weakest_sounds": [
                {"phone": one.phone, "heard": one.heard, "level": _rounded(one.level), "pupils": len(one.pupils)}
                for one in weakest_sounds(room)
            ],
            "assignments": [
                {
                    "lesson": report.lesson.title,
                    "due": report.assignment.due and str(report.assignment.due),
                    "test": report.assignment.is_test,
                    "withdrawn": report.assignment.removed,
                    "unfinished": [one.pupil.label for one in report.unfinished],
                    "extra_tries": [one.pupil.label for one in report.standings if one.extra_tries],
                }
                for report in work_reports(room)
            ],
        }


def _sheets(room: ClassFile) -> dict[str, list[list[Cell]]]:
    with room.reading():
        sounds = sound_map(room)
        sheets = {
            "Gradebook": gradebook(room),
            "Sounds": _grid(sounds, [f"/{to_ipa(p)}/" for p in sounds.columns], 100),
        }
        for number, report in enumerate(work_reports(room), 1):
            words = word_map(room, assignment_id=report.assignment.id)
            sheets[f"{number} {report.lesson.title}"] = _grid(words, [entry.text for entry in words.columns])
    return sheets


def _grid(heat_map: HeatMap[Any], headings: Sequence[str], scale: int = 1) -> list[list[Cell]]:
    rows: list[list[Cell]] = [["Pupil", *headings]]
    for pupil in heat_map.pupils:
        values: list[Cell] = [None] * len(headings)
        for column, cell in heat_map.cells.get(pupil.id, {}).items():
            values[column] = round(scale * cell.value)
        rows.append([pupil.label, *values])
    return rows


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)
