from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.calibration.synthetic import FEATURES, rated_takes, said, stock, word
from tutor.engine.calibration import CalibrationError
from tutor.engine.calibration.agreement import Agreement
from tutor.engine.calibration.boosting import fit_boosted_ranker
from tutor.engine.calibration.extrapolation import extrapolate
from tutor.engine.calibration.fitting import RatedTake, fit_calibration
from tutor.engine.calibration.judging import judge
from tutor.engine.calibration.pairs import ordered_pairs, share_in_order, speaker_folds


def agreement(calibration, takes):
    ranks = [judge(take.evidence, calibration, "").rank for take in takes]
    return Agreement.of(np.array(ranks), np.array([take.rank for take in takes]))


def fitted(takes, **options):
    options = {"features": FEATURES, "thresholds": stock().thresholds} | options
    return fit_calibration(takes + rated_takes(60, sentence=True), **options)


def test_the_ranker_trusts_the_least_noisy_feature_and_beats_it_alone():
    takes, unseen = rated_takes(600), rated_takes(1000, seed=5)
    weights = {entry.name: entry.weight for entry in fitted(takes).words.ranker.inputs}
    assert weights["logPosterior"] > 5 * abs(weights["durDis"])
    assert agreement(fitted(takes), unseen).error < agreement(fitted(takes, features=["logPosterior"]), unseen).error


def test_equal_priors_trade_the_plain_error_for_the_balanced_one():
    takes = rated_takes(600, teacher=lambda rank: min(5, rank + 1))
    plain, equal = (agreement(fitted(takes, features=["likeDis"], balance=b), takes) for b in (0, 1))
    assert plain.error < equal.error
    assert equal.balanced_error < plain.balanced_error


def test_resampling_the_speakers_steadies_the_boundaries():
    def spread(resamples):
        fits = (fitted(rated_takes(120, seed=seed), features=["likeDis"], resamples=resamples) for seed in range(8))
        return np.std([fit.words.boundaries for fit in fits], axis=0).mean()

    assert spread(30) < spread(0)


def test_boundaries_are_fitted_on_the_held_rank():
    # The cap already ranks the slips rightly, so they must not drag the boundary above the clean words.
    slips = [RatedTake(said(word(1.0, wrong=0.99)), 3)] * 30
    takes = slips + [RatedTake(said(word(1.0)), 5)] * 5 + [RatedTake(said(word(-2.0)), 1)] * 5
    assert agreement(fitted(takes), takes).error == 0


def test_fitting_refuses_what_it_cannot_learn_from():
    with pytest.raises(CalibrationError, match="words of different ranks"):
        fitted(rated_takes(30, teacher=lambda rank: 4))
    with pytest.raises(CalibrationError, match="pitch"):
        fitted(rated_takes(30), features=["pitch"])
    with pytest.raises(CalibrationError, match="from 1 to 5"):
        RatedTake(said(word()), 6)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 5), max_size=15))
def test_ordered_pairs_are_all_the_pairs_of_unequal_rank(ranks):
    expected = [[i, j] for i, high in enumerate(ranks) for j, low in enumerate(ranks) if high > low]
    assert sorted(ordered_pairs(np.array(ranks, dtype=int)).tolist()) == expected
    assert all(pair in expected for pair in ordered_pairs(np.array(ranks, dtype=int), most=3).tolist())


def test_folds_never_split_a_speaker_unless_speakers_are_too_few():
    speakers = [f"s{index % 7}" for index in range(70)]
    folds = speaker_folds(speakers, 5, seed=3)
    assert len(set(zip(speakers, folds, strict=True))) == 7
    assert set(folds) == set(speaker_folds([""] * 10, 5)) == set(range(5))


def test_boosting_learns_an_order_that_no_line_can():
    matrix = np.random.default_rng(0).normal(size=(400, 2))
    ranks = 5 - np.digitize(abs(matrix[:, 0]), (0.3, 0.6, 1, 1.5))
    ranker = fit_boosted_ranker(matrix[:300], ordered_pairs(ranks[:300]))
    assert share_in_order(ranker.scores(matrix[300:]), ordered_pairs(ranks[300:])) > 0.95


def on_another_model(evidence):
    one = evidence.words[0]
    return said(replace(one, features={"logPosterior": 7 * one.features["logPosterior"] - 40}), model="other")


def test_a_mapping_is_carried_to_another_model_without_ratings():
    source = fitted(rated_takes(600), features=["logPosterior"])
    takes = rated_takes(600, seed=4)
    moved = [replace(take, evidence=on_another_model(take.evidence)) for take in takes]
    natives, learners = [take.evidence for take in moved if take.rank == 5], [take.evidence for take in moved[:80]]
    calibration = extrapolate(source, natives, learners)
    assert calibration.model == "other"
    assert agreement(calibration, moved).error < agreement(source, takes).error + 0.05
    with pytest.raises(CalibrationError, match="swapped"):
        extrapolate(source, learners, natives)
    with pytest.raises(CalibrationError, match="at least 5"):
        extrapolate(source, natives[:4], learners)


def test_extrapolating_within_a_model_keeps_its_rankers_and_the_scale_not_recorded():
    natives, learners = [said(word(2.0))] * 5, [said(word(1.0))] * 5
    calibration = extrapolate(stock(), natives, learners, rankers=stock())
    assert (calibration.words.ranker, calibration.sentences) == (stock().words.ranker, stock().sentences)
    assert calibration.words.boundaries[-1] > stock().words.boundaries[-1]
