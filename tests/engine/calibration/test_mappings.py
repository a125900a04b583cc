import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.calibration import CalibrationError
from tutor.engine.calibration.mappings import METHODS, fit_mapping
from tutor.engine.calibration.segmentation import ranks_of

SUPERVISED = [method for method in METHODS if method != "kmeans"]


def graded(count, *, noise, columns=1, shares=None, seed=0):
    rng = np.random.default_rng(seed)
    ranks = rng.choice([1, 2, 3, 4, 5], count, p=shares)
    return (10 * ranks[:, None] + rng.normal(0, 10 * noise, (count, columns)) - 300).squeeze(), ranks


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("method", METHODS)
def test_every_mapping_learns_well_separated_grades(method, columns):
    mapping = fit_mapping(method, *graded(1200, noise=0.1, columns=columns))
    scores, ranks = graded(300, noise=0.1, columns=columns, seed=1)
    assert np.mean(mapping.ranks(scores) == ranks) > 0.9


@pytest.mark.parametrize("method", SUPERVISED)
def test_equal_priors_bring_out_the_rare_grades(method):
    scores, ranks = graded(800, noise=1.2, shares=[0.04, 0.08, 0.76, 0.08, 0.04])
    database, equal = (fit_mapping(method, scores, ranks, balance=b).ranks(scores) for b in (0, 1))
    assert np.mean(equal == 3) < np.mean(database == 3) - 0.15


@pytest.mark.parametrize("estimator", ["tree", "scalar", "vector"])
def test_estimation_gives_the_mean_grade_and_bayes_the_likeliest(estimator):
    scores, ranks = np.repeat([0.0, 1.0], 50), np.array([1] * 30 + [5] * 20 + [5] * 50)
    asked = np.array([0.0, 1.0])
    assert fit_mapping(f"mmse-{estimator}", scores, ranks).estimates(asked) == pytest.approx([2.6, 5])
    assert fit_mapping(f"bayes-{estimator}", scores, ranks).ranks(asked).tolist() == [1, 5]
    # Under equal priors P(1 | 0) = 1 / (1 + 20 / 70), by equation 8.
    assert fit_mapping(f"mmse-{estimator}", scores, ranks, balance=1).estimates(asked)[0] == pytest.approx(17 / 9)


def test_kmeans_cuts_midway_between_the_outermost_points():
    scores = np.array([0, 1, 2, 10, 20, 30, 40.0])
    assert fit_mapping("kmeans", scores, np.full(7, 3)).ranks(np.array([5.9, 6.1])).tolist() == [1, 2]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("method", METHODS)
@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.lists(st.tuples(st.integers(-3, 3), st.integers(1, 5)), min_size=1, max_size=30), st.sampled_from([0, 1]))
def test_whatever_the_ratings_the_saved_mapping_never_ranks_a_better_score_lower(method, takes, balance):
    scores, ranks = np.array([score for score, _ in takes], dtype=float), np.array([rank for _, rank in takes])
    mapping = fit_mapping(method, scores, ranks, balance=balance)
    boundaries, own = mapping.boundaries(scores), mapping.ranks(np.sort(scores))
    assert list(boundaries) == sorted(boundaries)
    assert set(mapping.ranks(np.array([-1e6, 0.5, 1e6]))) <= {1, 2, 3, 4, 5}
    if (np.diff(own) >= 0).all():
        assert ranks_of(np.sort(scores), boundaries).tolist() == own.tolist()


def test_an_unknown_method_and_a_score_that_is_no_number_are_refused():
    with pytest.raises(CalibrationError, match="Choose from dp"):
        fit_mapping("best", *graded(10, noise=1))
    with pytest.raises(CalibrationError, match="finite"):
        fit_mapping("dp", np.array([1, np.nan]), np.array([1, 2]))
