"""Every experiment that a set of rated takes allows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tutor.engine.calibration.takes import is_sentence, ranker_features
from tutor.engine.evidence import PAPER_FEATURES, Evidence
from tutor.engine.features import LOG_POSTERIOR
from tutor.errors import TutorError
from tutor.training.evaluation import chen_jang, franco_neumeyer, transfer
from tutor.training.evaluation.results import Section
from tutor.training.evaluation.samples import Sample, Take

FEWEST_TAKES = 20


@dataclass(frozen=True)
class Scored:
    """What one model, or a list's ready-made columns, made of the takes."""

    name: str
    takes: Sequence[Take]
    natives: Sequence[Evidence] = ()


@dataclass(frozen=True)
class Study:
    name: str
    seed: int
    notes: Sequence[str]
    takes: Sequence[Take]
    """The unscored ones too."""
    samples: Sequence[Sample]
    sections: Sequence[tuple[Sample, Section]]


def run_study(scored: Scored, *, other: Scored | None = None, seed: int = 0, notes: Sequence[str] = ()) -> Study:
    """Chen & Jang on the words and Franco & Neumeyer on the sentences; with only one kind, both on that.

    `other` is a second model's view of the same takes, to extrapolate to and from.
    """
    usable = [take for take in scored.takes if not take.fault]
    notes = [*notes, _census(scored.takes)]
    samples = []
    for kind in ("words", "sentences"):
        takes = [take for take in usable if take.sentence == (kind == "sentences")]
        if len(takes) >= FEWEST_TAKES and len({take.rank for take in takes}) > 1:
            samples.append(Sample.of(takes, seed=seed))
            notes += _caveats(samples[-1])
        elif takes:
            notes.append(f"The {len(takes)} {kind} are left out: they are too few, or all of one rank.")
    if not samples:
        raise TutorError(
            f"Evaluating needs at least {FEWEST_TAKES} scored words or sentences, not all of one rank. "
            + _census(scored.takes)
        )

    words, sentences, first = samples[0], samples[-1], usable[0]
    features = [*(PAPER_FEATURES if first.evidence else ()), *first.ready_made]
    score = next(iter(first.ready_made), LOG_POSTERIOR)
    sections = [
        (words, chen_jang.run(words, features, seed=seed)),
        (sentences, franco_neumeyer.run(sentences, score, list(dict.fromkeys([score, *features])), seed=seed)),
    ]
    if journeys := _journeys(scored, other, sentences):
        sections.append((sentences, transfer.run(journeys, seed=seed)))
    else:
        notes.append(
            f"Extrapolation was not tried. It needs {sentences.kind} by native speakers (--natives), and a second "
            "engine or an `age` column."
        )
    return Study(scored.name, seed, notes, scored.takes, samples, sections)


def _census(takes: Sequence[Take]) -> str:
    faults = Counter(take.fault for take in takes if take.fault)
    reasons = f" ({', '.join(f'{count:,} {fault}' for fault, count in faults.most_common())})" if faults else ""
    return f"{len(takes):,} rated takes. Left out as unscored: {faults.total():,}{reasons}."


def _caveats(sample: Sample) -> list[str]:
    speakers = len(set(sample.speakers) - {""})
    notes = [f"{len(sample.ranks):,} {sample.kind} by {speakers} named speakers."]
    if speakers < 5:
        notes[0] += " That is too few for speaker-wise folds, so a voice can be on both sides and the figures flatter."
    return notes + [f"{name} falls as ranks rise, so it is negated." for name in sample.reversed_scores]


def _journeys(scored: Scored, other: Scored | None, sample: Sample) -> list[tuple[transfer.Side, transfer.Side]]:
    def native_median(natives: Sequence[Evidence]) -> float | None:
        alike = [take for take in natives if is_sentence(take) == (sample.kind == "sentences")]
        return float(np.median([ranker_features(take)[LOG_POSTERIOR] for take in alike])) if alike else None

    median, journeys = native_median(scored.natives), []
    if median is None or LOG_POSTERIOR not in sample.columns:
        return []
    if other and (other_median := native_median(other.natives)) is not None:
        theirs = {(take.name, take.text): take.scores[LOG_POSTERIOR] for take in other.takes if not take.fault}
        scores = np.array([theirs.get((take.name, take.text), np.nan) for take in sample.takes])
        shared = np.isfinite(scores)
        own = transfer.Side.of(scored.name, sample, LOG_POSTERIOR, median, shared)
        foreign = replace(own, name=other.name, scores=scores[shared], native_median=other_median)
        journeys += [(foreign, own), (own, foreign)]
    if any(take.age is not None for take in sample.takes):
        journeys.append(transfer.by_age(sample, LOG_POSTERIOR, median))
    return journeys
