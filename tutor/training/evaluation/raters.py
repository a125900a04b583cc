"""How far the human raters agree, which both papers report before anything else."""

from collections.abc import Iterable
from statistics import fmean

from tutor.engine.calibration.agreement import RaterPair, rater_agreement
from tutor.training.evaluation.results import Finding, Section, Table, shown
from tutor.training.evaluation.samples import Sample, ratings_of


def add_rater_agreement(section: Section, title: str, sample: Sample, published: str) -> None:
    agreement, unit = rater_agreement(ratings_of(sample.takes)), sample.kind.removesuffix("s")
    if not agreement.pairs:
        section.parts.append(Table(title, "No take has more than one named rater.", (), ()))
        return
    by_take = _mean(pair.by_word.correlation for pair in agreement.pairs)
    by_speaker = _mean(pair.by_speaker for pair in agreement.pairs)

    def name(pair: RaterPair) -> str:
        return f"{pair.first} – {pair.second or 'ground truth'}"

    rows = [
        (name(p), p.by_word.count, p.by_word.correlation, p.by_speaker) for p in agreement.with_panel + agreement.pairs
    ]
    note = "Correlations. The ground truth here is the mean of all the raters' ranks, the rater's own included."
    header = ("Raters", "Takes", f"By {unit}", "By speaker")
    section.parts.append(
        Table(title, note, header, [("inter-rater, mean of all pairs", "", by_take, by_speaker), *rows])
    )
    if by_take is not None and by_speaker is not None:
        claim = f"Raters agree more on speakers than on {sample.kind} (correlation)"
        ours = f"{shown(by_speaker, 2)} against {shown(by_take, 2)}"
        section.findings.append(Finding(claim, published, ours, by_speaker > by_take))


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
