import numpy as np
import pytest
from scipy import stats

from tutor.audio.spectrum import FREQUENCIES, at_standard_level, mel_filters, power_spectrum
from tutor.engine.classic.hmms import HmmSet, Mixtures, biphones, expand
from tutor.engine.classic.mfcc import cepstra, with_derivatives
from tutor.engine.features import PhoneMeasures, UnitStatistics, paper_features
from tutor.training.statistics import fit_statistics


def measures(units, frames, ratios, likelihoods=None):
    zeros = np.zeros(len(units))
    return PhoneMeasures(
        np.array(units), np.array(frames), np.array(likelihoods or zeros), zeros - 2, np.array(ratios), zeros
    )


def test_the_five_scores_follow_the_papers_formulas():
    statistics = UnitStatistics(*np.array([[0.1, -0.2], [0.5, 0.3], [-50, -60], [4, 5], [0.2, 0.1], [2, 3]]))
    found = paper_features(measures([0, 1], [15, 5], [0.0, 0.3], [-46.0, -70.0]), statistics)
    # Two phones in 20 frames: the rate of speech makes the durations 1.5 and 0.5.
    assert found[:, 0] == pytest.approx(stats.lognorm.logpdf([1.5, 0.5], [0.5, 0.3], scale=np.exp([0.1, -0.2])))
    assert found[:, 1].tolist() == [-46, -70]
    assert found[:, 2].tolist() == [-2, -2]
    assert found[:, 3] == pytest.approx(stats.norm.cdf([1, -2]))
    assert found[:, 4] == pytest.approx([100, 100 / 28])


def test_each_units_bell_is_tuned_to_where_its_ratings_fall():
    ratios = np.linspace(0, 1, 200)
    rated = [(measures([unit] * 200, [5] * 200, ratios), 2.0 * (ratios < edge)) for unit, edge in enumerate((0.1, 0.6))]
    tuned = fit_statistics([rated[0][0]], rated, phone_of_unit=np.array([0, 1, 1]))
    assert tuned.bell_width.tolist() == [0.1, 0.6, 0.6]


def test_a_frame_has_39_features_and_a_tone_lies_in_its_band():
    power = power_spectrum(at_standard_level(np.sin(2 * np.pi * 1000 * np.arange(8000) / 16000)))
    assert FREQUENCIES[power[25].argmax()] == 1000
    assert (power[25] @ mel_filters(80)).argmax() == 26  # mel 15 of 45.2
    features = with_derivatives(cepstra(power), np.zeros(13))
    assert features.shape == (50, 39)
    assert features[25, 13:] == pytest.approx(0, abs=1e-3)


def test_mixtures_give_the_density_of_diagonal_gaussians():
    random = np.random.default_rng(0)
    weights, means, variances = np.array([[0.3, 0.7]]), random.normal(size=(1, 2, 3)), random.uniform(0.5, 2, (1, 2, 3))
    frames = random.normal(size=(4, 3)).astype(np.float32)
    densities = [weights[0, k] * stats.multivariate_normal(means[0, k], variances[0, k]).pdf(frames) for k in (0, 1)]
    found = Mixtures(weights, means, variances).log_likelihood(expand(frames))
    assert found[:, 0] == pytest.approx(np.log(sum(densities)), abs=1e-4)


def test_a_biphone_competes_with_those_of_its_right_context_and_a_rare_one_backs_off():
    units = ("AA", "B", "D", "K", "B+AA", "D+AA", "AA+B", "AA+#")
    hmms = HmmSet(units, None, None, None, None)
    assert biphones(("B", "AA1")) == ["B+AA", "AA+#"]
    assert [units[unit] for unit in hmms.competitors("B+AA")] == ["B+AA", "D+AA"]
    assert [units[unit] for unit in hmms.competitors("K+AA")] == ["K", "AA", "B", "D"]
