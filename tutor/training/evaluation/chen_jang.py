"""Chen & Jang's experiments: each score alone, then a RankSVM over them, by speaker-wise 5-fold cross-validation."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from tutor.engine.calibration.agreement import Agreement, correlation
from tutor.engine.calibration.boosting import fit_boosted_ranker
from tutor.engine.calibration.mappings import Method, fit_mapping
from tutor.engine.calibration.pairs import MOST_PAIRS, ordered_pairs
from tutor.engine.calibration.ranksvm import choose_tolerance, fit_weights
from tutor.engine.calibration.segmentation import RANKS
from tutor.tables.writing import Cell
from tutor.training.evaluation import plots
from tutor.training.evaluation.raters import add_rater_agreement
from tutor.training.evaluation.results import Finding, Plot, Section, Table, shown
from tutor.training.evaluation.samples import Sample
from tutor.units import BoolArray, FloatArray, IntArray

_SEGMENTATIONS: Mapping[str, Method] = {"DP": "dp", "k-means": "kmeans"}
_MEASURES = {"corr": "correlation", "rRate": "exact", "rRateT1": "within_one", "AADiff": "error"}
_SIDES = ("inside", "outside")
_TOLERANCES = (0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0)
_SYSTEM = "RankSVM, best forms"


@dataclass(frozen=True, eq=False)
class _Trial:
    """One way of scoring, segmented one way."""

    inside: Agreement
    outside: Agreement
    predictions: IntArray
    unsegmented: float | None
    """The correlation of the scores themselves, outside."""

    def measure(self, name: str, side: str = "outside") -> float | None:
        value: float | None = getattr(getattr(self, side), _MEASURES[name])
        return value


@dataclass(frozen=True, eq=False)
class _Experiment:
    sample: Sample
    seed: int

    @property
    def insides(self) -> list[BoolArray]:
        return [self.sample.folds != fold for fold in np.unique(self.sample.folds)]

    def segmented(self, method: Method, scores: FloatArray, inside: BoolArray) -> IntArray:
        return fit_mapping(method, scores[inside], self.sample.ranks[inside], seed=self.seed).ranks(scores)

    def trials(self, scores_by_fold: Sequence[FloatArray]) -> dict[str, _Trial]:
        """Each fold's scores of every take, segmented on the takes inside it. The folds' results are pooled."""
        truth, trials, held_out = self.sample.ranks, {}, np.zeros(len(self.sample.ranks))
        for scores, inside in zip(scores_by_fold, self.insides, strict=True):
            # Each fold's ranker has a scale of its own.
            held_out[~inside] = _standardised(scores, inside)[~inside]
        for label, method in _SEGMENTATIONS.items():
            outside, given, wanted = np.zeros_like(truth), [], []
            for scores, inside in zip(scores_by_fold, self.insides, strict=True):
                ranks = self.segmented(method, scores, inside)
                outside[~inside] = ranks[~inside]
                given.append(ranks[inside])
                wanted.append(truth[inside])
            pooled = Agreement.of(np.concatenate(given), np.concatenate(wanted))
            trials[label] = _Trial(pooled, Agreement.of(outside, truth), outside, correlation(held_out, truth))
        return trials

    def best_forms(self, names: Sequence[str], inside: BoolArray) -> tuple[FloatArray, list[str]]:
        """Each score raw or segmented, whichever correlates best inside the fold; standardised."""
        columns, chosen = [], []
        for name in names:
            raw = self.sample.columns[name]
            forms = {"raw": raw, **{label: self.segmented(m, raw, inside) * 1.0 for label, m in _SEGMENTATIONS.items()}}
            fits = {label: correlation(form[inside], self.sample.ranks[inside]) or -1 for label, form in forms.items()}
            chosen.append(max(fits, key=fits.__getitem__))
            columns.append(_standardised(forms[chosen[-1]], inside))
        return np.column_stack(columns), chosen

    def svm_scores(
        self, matrix: FloatArray, inside: BoolArray, tolerance: float | None = None, pairs: IntArray | None = None
    ) -> FloatArray:
        taught, ranks = matrix[inside], self.sample.ranks[inside]
        pairs = ordered_pairs(ranks) if pairs is None else pairs
        if not len(pairs):
            return np.zeros(len(matrix))
        tolerance = tolerance or choose_tolerance(taught, ranks, np.array(self.sample.speakers)[inside].tolist())
        return matrix @ fit_weights(taught[pairs[:, 0]] - taught[pairs[:, 1]], tolerance)

    def boosted_scores(self, matrix: FloatArray, inside: BoolArray) -> FloatArray:
        return fit_boosted_ranker(matrix[inside], ordered_pairs(self.sample.ranks[inside])).scores(matrix)

    def same_text_pairs(self, inside: BoolArray) -> IntArray:
        """The comparisons that a rater could have made: two takes of one text, with different ranks."""
        groups, ranks = defaultdict(list), self.sample.ranks[inside]
        for place, index in enumerate(np.flatnonzero(inside).tolist()):
            groups[self.sample.takes[index].text.casefold()].append(place)
        pairs = np.vstack([np.array(group)[ordered_pairs(ranks[group])] for group in groups.values()])
        return np.random.default_rng(self.seed).permutation(pairs)[:MOST_PAIRS]

    def by_fold(
        self, scores: Callable[[FloatArray, BoolArray], FloatArray], matrices: Sequence[FloatArray]
    ) -> dict[str, _Trial]:
        return self.trials([scores(*both) for both in zip(matrices, self.insides, strict=True)])


def _standardised(values: FloatArray, inside: BoolArray) -> FloatArray:
    return (values - float(values[inside].mean())) / (float(values[inside].std()) or 1.0)


def run(sample: Sample, features: Sequence[str], *, seed: int) -> Section:
    """`features` are what the system combines. The sample's other scores are tried alone, and in one more system."""
    section = Section(
        "Chen & Jang: learning to rank, and segmentation",
        f"{len(sample.ranks):,} {sample.kind} in five folds. “Inside” is measured on the takes that were fitted and "
        "“outside” on the held-out fold, each pooled over the folds. corr is the correlation with the human rank, "
        "rRate the share of equal ranks, rRateT1 the share within one, and AADiff the mean absolute difference.",
    )
    add_rater_agreement(section, "Table 1: consistency between human raters", sample, "0.78 against 0.58")
    counts = [int(np.sum(sample.ranks == rank)) for rank in RANKS]
    shares = [f"{count / len(sample.ranks):.0%}" for count in counts]
    header = ("Score", *map(str, RANKS))
    section.parts.append(
        Table("Table 2: ground truth scores", "", header, [("Frequency", *counts), ("Percentage", *shares)])
    )

    experiment = _Experiment(sample, seed)
    names = [*features, *(name for name in sample.columns if name not in features)]
    alone = {name: experiment.trials([sample.columns[name]] * len(experiment.insides)) for name in names}
    raw = {name: correlation(sample.columns[name], sample.ranks) for name in names}
    section.parts.append(_table_3(alone, raw))
    baseline = max(features, key=lambda name: alone[name]["DP"].outside.correlation or -1)

    matrices, forms = zip(*(experiment.best_forms(features, inside) for inside in experiment.insides), strict=True)
    section.parts.append(_figure_2(experiment, matrices, baseline, alone[baseline]["DP"]))
    systems = {f"baseline: {baseline}": alone[baseline], **_systems(experiment, features, matrices)}
    usual = ", ".join(
        f"{name} {max(sorted(set(used)), key=used.count)}" for name, *used in zip(features, *forms, strict=True)
    )
    section.parts.append(_comparison(sample, systems, usual))

    section.findings += _findings({name: alone[name] for name in features}, raw, systems, baseline)
    section.predictions = {
        f"{name}, {label}": trial.predictions
        for name, both in (alone | systems).items()
        for label, trial in both.items()
    }
    return section


def _systems(
    experiment: _Experiment, features: Sequence[str], matrices: Sequence[FloatArray]
) -> dict[str, dict[str, _Trial]]:
    def raw(names: Sequence[str]) -> list[FloatArray]:
        columns = [experiment.sample.columns[name] for name in names]
        return [np.column_stack([_standardised(each, inside) for each in columns]) for inside in experiment.insides]

    def from_comparisons(matrix: FloatArray, inside: BoolArray) -> FloatArray:
        return experiment.svm_scores(matrix, inside, pairs=experiment.same_text_pairs(inside))

    systems = {
        _SYSTEM: experiment.by_fold(experiment.svm_scores, matrices),
        "RankSVM, raw scores": experiment.by_fold(experiment.svm_scores, raw(features)),
        "RankBoost": experiment.by_fold(experiment.boosted_scores, raw(features)),
    }
    if all(len(experiment.same_text_pairs(inside)) for inside in experiment.insides):
        systems["RankSVM, from comparisons of one text"] = experiment.by_fold(from_comparisons, matrices)
    if len(everything := list(experiment.sample.columns)) > len(features):
        systems["RankSVM, every score"] = experiment.by_fold(experiment.svm_scores, raw(everything))
        systems["RankBoost, every score"] = experiment.by_fold(experiment.boosted_scores, raw(everything))
    return systems


def _table_3(alone: Mapping[str, Mapping[str, _Trial]], raw: Mapping[str, float | None]) -> Table:
    rows = [
        (
            name if measure == "corr" else "",
            measure,
            raw[name] if measure == "corr" else "",
            *(trial.measure(measure, side) for trial in trials.values() for side in _SIDES),
        )
        for name, trials in alone.items()
        for measure in _MEASURES
    ]
    header = ("Score", "Measure", "Raw", *(f"{label} {side}" for label in _SEGMENTATIONS for side in _SIDES))
    return Table("Table 3: each score alone", "A dash means that every take got the same rank.", header, rows)


def _figure_2(experiment: _Experiment, matrices: Sequence[FloatArray], name: str, baseline: _Trial) -> Plot:
    swept = [experiment.by_fold(partial(experiment.svm_scores, tolerance=c), matrices) for c in _TOLERANCES]
    curves = {
        measure: {
            (label, side): [trials[label].measure(measure, side) for trials in swept]
            for label in _SEGMENTATIONS
            for side in _SIDES
        }
        for measure in _MEASURES
    }
    svg = plots.system_curves(_TOLERANCES, curves, {measure: baseline.measure(measure) for measure in _MEASURES})
    note = f"A linear RankSVM over the best forms. The baseline is the best single score, {name}, by DP outside."
    return Plot("Figure 2: overall performance", note, svg)


def _comparison(sample: Sample, systems: Mapping[str, Mapping[str, _Trial]], forms: str) -> Table:
    def row(name: str, label: str, agreement: Agreement, raw: float | None = None) -> tuple[Cell, ...]:
        return (
            name,
            label,
            raw,
            *(getattr(agreement, field) for field in _MEASURES.values()),
            agreement.balanced_error,
        )

    usual = int(np.median(sample.ranks))
    rows = [row(f"always {usual}", "", Agreement.of(np.full_like(sample.ranks, usual), sample.ranks))]
    rows += [
        row(name, label, trial.outside, trial.unsegmented)
        for name, both in systems.items()
        for label, trial in both.items()
    ]
    note = (
        f"Outside tests. C and the best forms are chosen inside each fold; the forms were mostly: {forms}. "
        "Comparisons are derived from the ranks, which the segmentation still needs."
    )
    return Table(
        "Rankers compared",
        note,
        ("Ranker", "Segmentation", "corr, unsegmented", *_MEASURES, "AADiff, equal priors"),
        rows,
    )


def _findings(
    alone: Mapping[str, Mapping[str, _Trial]],
    raw: Mapping[str, float | None],
    systems: Mapping[str, Mapping[str, _Trial]],
    baseline: str,
) -> list[Finding]:
    def versus(claim: str, theirs: str, measure: str, first: _Trial, second: _Trial) -> Finding:
        values = first.measure(measure), second.measure(measure)
        lead = (values[0] or 0) - (values[1] or 0)
        held = lead < 0 if measure == "AADiff" else lead > 0
        return Finding(f"{claim} ({measure})", theirs, " against ".join(map(shown, values)), held)

    def against_the_system(claim: str, trial: _Trial) -> Finding:
        values = trial.unsegmented, system["DP"].unsegmented
        held = (values[0] or 0) >= (values[1] or 0) - 0.02
        return Finding(
            f"{claim} (corr unsegmented, within 0.02)", "future work", " against ".join(map(shown, values)), held
        )

    system, single = systems[_SYSTEM], alone[baseline]["DP"]
    gained = [name for name in alone if (alone[name]["DP"].inside.correlation or -1) > (raw[name] or -1)]
    wins = sum(both["DP"].outside.error < both["k-means"].outside.error for both in alone.values())
    findings = [
        Finding("DP beats k-means on single scores (AADiff)", "5 of 5", f"{wins} of {len(alone)}", wins == len(alone)),
        Finding(
            "DP segmentation raises most scores' correlation (inside)",
            "4 of 5, hmmPost from 0.084 to 0.297",
            f"{len(gained)} of {len(alone)}" + (f": {', '.join(gained)}" if gained else ""),
            len(gained) > len(alone) / 2,
        ),
        versus("DP beats k-means after the RankSVM", "in a plot", "AADiff", system["DP"], system["k-means"]),
        versus("The RankSVM beats the best single score", "over 0.265", "corr", system["DP"], single),
        versus("The RankSVM beats the best single score", "over 0.330", "rRate", system["DP"], single),
        against_the_system("RankBoost orders takes as well as the RankSVM", systems["RankBoost"]["DP"]),
    ]
    if "hmmPost" in alone:
        ours = f"{baseline}, {shown(single.outside.correlation)}"
        findings.insert(
            0, Finding("hmmPost is the best single score (corr, DP outside)", "0.265", ours, baseline == "hmmPost")
        )
    if compared := systems.get("RankSVM, from comparisons of one text"):
        findings.append(against_the_system("Comparisons teach the ranker as well as ranks do", compared["DP"]))
    return findings
