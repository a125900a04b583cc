"""Franco & Neumeyer's extrapolation, tried between two engines and from adults to children."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.engine.calibration.extrapolation import carried
from tutor.engine.calibration.mappings import PRIORS, fit_mapping
from tutor.engine.calibration.record import CalibrationError
from tutor.training.evaluation.franco_neumeyer import Errors
from tutor.training.evaluation.results import Finding, Section, Table
from tutor.training.evaluation.samples import Sample
from tutor.units import BoolArray, FloatArray, IntArray

OLDEST_CHILD = 12
YOUNGEST_ADULT = 18
_FEW_LEARNERS = 30
_DRAWS = 20
_FEWEST_IN_A_HALF = 10
_TOLERATED_CHANGE = 0.05


@dataclass(frozen=True, eq=False)
class Side:
    """The takes that one model scored, or that one population said."""

    name: str
    scores: FloatArray
    ranks: IntArray
    halves: IntArray
    native_median: float

    @classmethod
    def of(cls, name: str, sample: Sample, score: str, native_median: float, rows: BoolArray | None = None) -> "Side":
        kept = slice(None) if rows is None else rows
        return cls(name, sample.columns[score][kept], sample.ranks[kept], sample.halves[kept], native_median)

    @property
    def is_large_enough(self) -> bool:
        return bool(np.bincount(self.halves, minlength=2).min() >= _FEWEST_IN_A_HALF)


def by_age(sample: Sample, score: str, native_median: float) -> tuple[Side, Side]:
    ages = np.array([take.age for take in sample.takes], dtype=float)
    adults, children = ages >= YOUNGEST_ADULT, ages <= OLDEST_CHILD
    return Side.of("adults", sample, score, native_median, adults), Side.of(
        "children", sample, score, native_median, children
    )


def run(journeys: Sequence[tuple[Side, Side]], *, seed: int) -> Section:
    section = Section(
        "Franco & Neumeyer: extrapolation",
        "A Bayes mapping with equal priors is fitted on one half of the source, and moved linearly so that it keeps "
        "its place between the native median and the learners'. The target's learner median comes from "
        f"{_FEW_LEARNERS} unrated takes of that half, drawn {_DRAWS} times. It is measured on the target's other half "
        "with equal priors, and the halves are swapped. The paper goes from French to Spanish; this is one language.",
    )
    rows = []
    for source, target in journeys:
        journey = f"{source.name} to {target.name}"
        if not (source.is_large_enough and target.is_large_enough):
            section.note += f" There are too few takes to go from {journey}."
            continue
        try:
            trained, extrapolated, unmoved = _try(source, target, np.random.default_rng(seed))
        except CalibrationError:
            section.note += f" From {journey} it cannot be done: the natives do not score above the learners."
            continue
        for label, errors in (
            ("fitted to the target's ratings", trained),
            ("extrapolated", extrapolated),
            ("not moved", unmoved),
        ):
            rows.append((journey, label, errors.correlation, errors.classification, errors.absolute))
        error_change = extrapolated.classification / (trained.classification or 1) - 1
        correlation_change = ((extrapolated.correlation or 0) - (trained.correlation or 0)) / abs(
            trained.correlation or 1
        )
        section.findings.append(
            Finding(
                f"Extrapolating from {journey} costs under 5% (classification error, correlation)",
                "+1.2%, -0.3%, French to Spanish",
                f"{error_change:+.1%}, {correlation_change:+.1%}",
                error_change < _TOLERATED_CHANGE and correlation_change > -_TOLERATED_CHANGE,
            )
        )
    header = ("From and to", "Mapping", "Correlation", "Classification error, %", "Mean absolute error")
    section.parts.append(Table("Extrapolated against fitted mappings", "", header, rows))
    return section


def _try(source: Side, target: Side, rng: np.random.Generator) -> tuple[Errors, Errors, Errors]:
    trained, unmoved = np.zeros_like(target.ranks), np.zeros_like(target.ranks)
    extrapolated = np.zeros((_DRAWS, len(target.ranks)), dtype=int)
    for half in (0, 1):
        known, seen, asked = source.halves == half, target.halves == half, target.halves != half
        own = fit_mapping("bayes-scalar", target.scores[seen], target.ranks[seen], balance=PRIORS["equal"])
        foreign = fit_mapping("bayes-scalar", source.scores[known], source.ranks[known], balance=PRIORS["equal"])
        trained[asked], unmoved[asked] = own.ranks(target.scores[asked]), foreign.ranks(target.scores[asked])
        anchors = float(np.median(source.scores[known])), source.native_median
        for draw in extrapolated:
            few = rng.permutation(target.scores[seen])[:_FEW_LEARNERS]
            # Moving the scores onto the source's axis is the same as moving the boundaries onto the target's.
            draw[asked] = foreign.ranks(
                carried(target.scores[asked], (float(np.median(few)), target.native_median), anchors)
            )
    parts = (2 * np.arange(_DRAWS)[:, None] + target.halves).ravel()
    return (
        Errors.of(trained, target.ranks, target.halves, "equal"),
        Errors.of(extrapolated.ravel(), np.tile(target.ranks, _DRAWS), parts, "equal"),
        Errors.of(unmoved, target.ranks, target.halves, "equal"),
    )
