"""Franco & Neumeyer's experiments: mappings fitted on one half of the speakers and measured on the other, swapped."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from statistics import fmean

import numpy as np

from tutor.engine.calibration.agreement import correlation
from tutor.engine.calibration.mappings import METHODS, PRIORS, Method, fit_mapping
from tutor.engine.calibration.segmentation import prior_weights
from tutor.training.evaluation import plots
from tutor.training.evaluation.raters import add_rater_agreement
from tutor.training.evaluation.results import Finding, Plot, Section, Table, shown
from tutor.training.evaluation.samples import Sample
from tutor.units import FloatArray, IntArray

_PUBLISHED: tuple[Method, Method] = ("mmse-scalar", "bayes-scalar")


@dataclass(frozen=True)
class Errors:
    """Means over the parts of a sample. Equal priors are imposed by weights, where the paper resamples."""

    correlation: float | None
    classification: float
    """Per cent."""
    square: float
    absolute: float

    @classmethod
    def of(cls, given: FloatArray | IntArray, truth: IntArray, parts: IntArray, priors: str) -> "Errors":
        correlations, errors = [], []
        for part in np.unique(parts):
            own, wanted = given[parts == part], truth[parts == part]
            weights, gaps = prior_weights(wanted, PRIORS[priors]), np.abs(own - wanted)
            correlations.append(correlation(own, wanted, weights))
            errors.append(np.average([100 * (gaps > 0), gaps**2, gaps], axis=1, weights=weights))
        exists = any(value is not None for value in correlations)
        return cls(fmean(value or 0 for value in correlations) if exists else None, *np.mean(errors, axis=0).tolist())


def run(sample: Sample, score: str, vector: Sequence[str], *, seed: int) -> Section:
    """`score` is the one score to map, and `vector` the scores to map together."""
    section = Section(
        "Franco & Neumeyer: estimation, classification and priors",
        f"{len(sample.ranks):,} {sample.kind} in two halves. A mapping is fitted on each half and measured on the "
        f"other, and the two results are averaged. The score is {score}.",
    )
    add_rater_agreement(section, "Consistency between human raters", sample, "0.91 against 0.68")
    single = sample.columns[score]
    inputs = {score: single} | ({"all scores": sample.matrix(vector)} if len(vector) > 1 else {})
    mapped = {
        (method, name, priors): _swapped(sample, method, scores, priors, seed)
        for name, scores in inputs.items()
        for method in METHODS
        for priors in PRIORS
    }
    section.predictions = {
        f"{method}, {name}, {priors} priors": ranks for (method, name, priors), ranks in mapped.items()
    }

    def errors(method: Method, trained: str, measured: str, name: str = score) -> Errors:
        return Errors.of(mapped[method, name, trained], sample.ranks, sample.halves, measured)

    unmapped = {priors: Errors.of(single, sample.ranks, sample.halves, priors).correlation for priors in PRIORS}
    table_1 = [
        (
            measured,
            trained,
            unmapped[measured],
            *(errors(method, trained, measured).correlation for method in _PUBLISHED),
        )
        for measured in PRIORS
        for trained in PRIORS
    ]
    estimation, bayes = (errors(method, "equal", "equal") for method in _PUBLISHED)
    table_2 = [
        ("Classification error, %", estimation.classification, bayes.classification),
        ("Mean square error", estimation.square, bayes.square),
        ("Mean absolute error", estimation.absolute, bayes.absolute),
    ]
    every_mapping = [
        (
            method,
            name,
            *(cell for p in PRIORS for cell in attrgetter("correlation", "absolute")(errors(method, p, p, name))),
        )
        for name in inputs
        for method in METHODS
    ]
    mappings = ("Estimation mapping", "Bayes mapping")
    section.parts += [
        Plot("Figure 1: histogram of human grades", "", plots.rank_histogram(sample.ranks)),
        _figure_2(sample, score),
        Table(
            "Table 1: human-machine correlations",
            "By distribution estimation with scalar quantisation.",
            ("Evaluated with priors", "Trained with priors", "Not mapped", *mappings),
            table_1,
        ),
        Table("Table 2: error measures", "Trained and evaluated with equal priors.", ("Measure", *mappings), table_2),
        Table(
            "Every mapping",
            f"Trained and evaluated with the same priors. “All scores” are {', '.join(vector)}.",
            (
                "Mapping",
                "Input",
                *(f"{measure}, {priors} priors" for priors in PRIORS for measure in ("Correlation", "Error")),
            ),
            every_mapping,
        ),
    ]

    def claim(text: str, theirs: str, higher: float | None, lower: float | None, digits: int = 2) -> Finding:
        ours = f"{shown(higher, digits)} against {shown(lower, digits)}"
        return Finding(text, theirs, ours, (higher or 0) > (lower or 0))

    def under(method: Method, trained: str) -> float | None:
        return errors(method, trained, "database").correlation

    spreads = [float(mapped[method, score, "equal"].std()) for method in _PUBLISHED]
    implementations = [errors(m, "equal", "equal").correlation or 0 for m in METHODS if "-" in m]
    section.findings += [
        claim(
            "Training with equal priors raises the correlation (estimation)",
            "0.56 against 0.44",
            under("mmse-scalar", "equal"),
            under("mmse-scalar", "database"),
        ),
        claim(
            "Training with equal priors raises the correlation (Bayes)",
            "0.55 against 0.45",
            under("bayes-scalar", "equal"),
            under("bayes-scalar", "database"),
        ),
        claim(
            "The unmapped score correlates a little better than the mapped",
            "0.59 against 0.56",
            unmapped["database"],
            under("mmse-scalar", "equal"),
        ),
        claim(
            "Evaluating with equal priors raises the correlation",
            "0.68 against 0.59",
            unmapped["equal"],
            unmapped["database"],
        ),
        claim(
            "Estimation misclassifies more than Bayes (%)",
            "65.5 against 62.3",
            estimation.classification,
            bayes.classification,
            1,
        ),
        claim("Bayes has the higher mean square error", "1.19 against 1.12", bayes.square, estimation.square),
        Finding(
            "Their mean absolute errors are alike (within 0.05)",
            "0.80 and 0.79",
            f"{estimation.absolute:.2f} and {bayes.absolute:.2f}",
            abs(estimation.absolute - bayes.absolute) <= 0.05,
        ),
        claim("Bayes spreads the grades wider than estimation (deviation)", "in a plot", spreads[1], spreads[0]),
        Finding(
            "Networks, trees and distributions give like correlations (within 0.05)",
            "stated",
            f"{min(implementations):.2f} to {max(implementations):.2f}",
            max(implementations) - min(implementations) <= 0.05,
        ),
    ]
    return section


def _swapped(sample: Sample, method: Method, scores: FloatArray, priors: str, seed: int) -> IntArray:
    ranks = np.zeros_like(sample.ranks)
    for half in (sample.halves == 0, sample.halves == 1):
        mapping = fit_mapping(method, scores[~half], sample.ranks[~half], balance=PRIORS[priors], seed=seed)
        ranks[half] = mapping.ranks(scores[half])
    return ranks


def _figure_2(sample: Sample, score: str) -> Plot:
    scores = sample.columns[score]
    low, high = np.quantile(scores, [0.002, 1])
    grid = np.linspace(low, high if high > low else low + 1, 400)
    curves = [
        fit_mapping(method, scores, sample.ranks, balance=PRIORS["equal"]).estimates(grid) for method in _PUBLISHED
    ]
    svg = plots.distributions_and_mappings(score, scores, sample.ranks, grid, *curves)
    return Plot("Figure 2: distributions and mappings", "Fitted on all the takes, with equal priors.", svg)
