"""A study as one HTML page that needs nothing beside it, and as tables for further analysis."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from tutor.files import replacing
from tutor.tables import write_table
from tutor.tables.writing import Cell
from tutor.training.evaluation.results import Plot, Section, Table, shown
from tutor.training.evaluation.study import Study

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2433; background: white; max-width: 58rem; margin: 2rem auto;
  padding: 0 1rem }
h2 { margin-top: 3rem; border-bottom: 2px solid #d5dae3 }
h3 { margin: 2rem 0 0.2rem }
p { margin: 0.3rem 0 0.8rem; color: #4a5366 }
table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums }
th, td { padding: 0.2rem 0.7rem; border-bottom: 1px solid #e3e7ee; text-align: left }
th { background: #f1f4f8; vertical-align: bottom }
.number { text-align: right }
svg { max-width: 100%; height: auto }
"""


def write_report(study: Study, folder: Path) -> Path:
    """report.html, features.csv, folds.csv and predictions.csv. Returns the first."""
    write_table(folder / "features.csv", _features(study))
    write_table(folder / "folds.csv", _folds(study))
    write_table(folder / "predictions.csv", _predictions(study))
    with replacing(folder / "report.html") as partial:
        partial.write_text("\n".join(_page(study)), encoding="utf-8")
    return folder / "report.html"


def _page(study: Study) -> Iterator[str]:
    title = escape(f"Evaluation of {study.name}")
    yield f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
    yield f'<meta name="viewport" content="width=device-width"><style>{_STYLE}</style><h1>{title}</h1>'
    notes = (*study.notes, f"Seed {study.seed}. The methods are as published: no rank is held down for a wrong sound.")
    yield "<ul>" + "".join(f"<li>{escape(note)}</li>" for note in notes) + "</ul>"
    for _, section in study.sections:
        yield f"<h2>{escape(section.title)}</h2><p>{escape(section.note)}</p>"
        for part in (*section.parts, *_findings(section)):
            yield f"<h3>{escape(part.title)}</h3><p>{escape(part.note)}</p>"
            yield part.svg if isinstance(part, Plot) else _table(part)
    yield "</html>"


def _findings(section: Section) -> list[Table]:
    rows = [
        (found.claim, found.theirs, found.ours, "held" if found.held else "did not hold") for found in section.findings
    ]
    note = "“Held” compares the figures as they are; it is no test of significance."
    return [Table("The paper's findings", note, ("Finding", "In the paper", "Here", ""), rows)] if rows else []


def _table(table: Table) -> str:
    numeric = [any(not isinstance(cell, str) for cell in column) for column in zip(*table.rows, strict=True)]

    def row(tag: str, cells: Sequence[Cell]) -> str:
        opening = [f'<{tag} class="number">' if number else f"<{tag}>" for number in numeric]
        return (
            "<tr>"
            + "".join(f"{start}{escape(shown(cell))}</{tag}>" for start, cell in zip(opening, cells, strict=True))
            + "</tr>"
        )

    if not table.rows:
        return ""
    return "\n".join(["<table>", row("th", table.header), *(row("td", cells) for cells in table.rows), "</table>"])


def _features(study: Study) -> Iterator[Sequence[Cell]]:
    """Itself a rated list, whose scores can be evaluated again as ready-made columns."""
    scores = [take.scores for take in study.takes]
    names = list(dict.fromkeys(name for row in scores for name in row))
    raters = sorted({rater for take in study.takes for rater in take.ratings} - {""})
    yield ("audio", "text", "speaker", "age", "rank", "unscored", *names, *(f"rank by {rater}" for rater in raters))
    for take, row in zip(study.takes, scores, strict=True):
        yield (
            take.name,
            take.text,
            take.speaker,
            take.age,
            take.rank,
            take.fault,
            *map(row.get, names),
            *map(take.ratings.get, raters),
        )


def _folds(study: Study) -> Iterator[Sequence[Cell]]:
    yield "audio", "text", "speaker", "kind", "fold", "half"
    for sample in study.samples:
        for take, fold, half in zip(sample.takes, sample.folds.tolist(), sample.halves.tolist(), strict=True):
            yield take.name, take.text, take.speaker, sample.kind, fold + 1, half + 1


def _predictions(study: Study) -> Iterator[Sequence[Cell]]:
    methods = [method for _, section in study.sections for method in section.predictions]
    yield "audio", "text", "rank", *methods
    for sample in study.samples:
        own = {
            m: r.tolist() for used, section in study.sections if used is sample for m, r in section.predictions.items()
        }
        for index, take in enumerate(sample.takes):
            yield (
                take.name,
                take.text,
                take.rank,
                *(own[method][index] if method in own else None for method in methods),
            )
