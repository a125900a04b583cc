from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.calibration.segmentation import fit_boundaries, prior_weights, rank_of, ranks_of

takes = st.lists(
    st.tuples(st.integers(-4, 4), st.integers(1, 5), st.floats(0.1, 5), st.sampled_from([1, 3, 5, 5])),
    min_size=1,
    max_size=14,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(takes)
def test_boundaries_match_exhaustive_search(takes):
    scores, ranks, weights, ceilings = map(np.array, zip(*takes, strict=True))
    bounds = np.maximum(1, ceilings - 2), ceilings

    def cost(boundaries):
        return weights @ abs(ranks_of(scores, boundaries).clip(*bounds) - ranks)

    boundaries = fit_boundaries(scores.astype(float), ranks, weights=weights, bounds=bounds)
    every_choice = combinations_with_replacement([-5, *np.unique(scores)], 4)
    assert cost(boundaries) == pytest.approx(min(map(cost, every_choice)))
    assert list(boundaries) == sorted(boundaries)
    assert np.isfinite(boundaries).all()


def test_boundaries_lie_midway_between_ranks_that_do_not_overlap():
    assert fit_boundaries(np.arange(5.0), np.arange(1, 6)) == (0.5, 1.5, 2.5, 3.5)


def test_a_score_on_a_boundary_has_the_lower_rank():
    assert rank_of(2.0, (1, 2, 3, 4)) == ranks_of(np.array([2.0]), (1, 2, 3, 4))[0] == 2


def test_a_rank_that_nobody_gave_gets_an_empty_band():
    boundaries = fit_boundaries(np.array([0.0, 1, 2, 3]), np.array([1, 1, 5, 5]))
    assert boundaries == (1.5, 1.5, 1.5, 1.5)


def test_neighbouring_floats_can_be_parted():
    low = np.nextafter(1.0, 2)
    scores = np.array([low, np.nextafter(low, 2)])
    assert ranks_of(scores, fit_boundaries(scores, np.array([1, 5]))).tolist() == [1, 5]


def test_equal_priors_give_every_rank_the_same_weight():
    ranks = np.array([5] * 8 + [3, 1, 1])
    assert np.bincount(ranks, prior_weights(ranks, 1))[[1, 3, 5]] == pytest.approx([11 / 3] * 3)
    assert prior_weights(ranks, 0) == pytest.approx(1)
