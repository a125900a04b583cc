import numpy as np
import pytest

from tutor.engine.calibration.agreement import Agreement, Rating, consensus, rater_agreement


def test_the_papers_example_correlates_perfectly_and_ranks_terribly():
    assert Agreement.of(np.array([1, 2, 1]), np.array([4, 5, 4])) == Agreement(
        3, pytest.approx(1), 0, 0, 3, pytest.approx(3)
    )


def test_calling_everything_5_does_not_fool_the_balanced_error():
    agreement = Agreement.of(np.full(10, 5), np.array([5] * 9 + [1]))
    assert (agreement.correlation, agreement.error, agreement.balanced_error) == (None, 0.4, pytest.approx(2))


def test_raters_can_differ_by_word_and_agree_by_speaker():
    ana, ben, speakers = [1, 2, 3, 4, 4, 5], [2, 1, 4, 3, 5, 4], "aabbcc"
    ratings = [Rating(0, "Ana", 5, "a"), Rating("rated once", "Cy", 1, "a")]
    for rater, ranks in (("Ana", ana), ("Ben", ben)):
        ratings += [Rating(take, rater, rank, speakers[take]) for take, rank in enumerate(ranks)]
    agreement = rater_agreement(ratings)
    (pair,) = agreement.pairs
    assert (pair.first, pair.second, pair.by_word.error, pair.by_speaker) == ("Ana", "Ben", 1, pytest.approx(1))
    assert pair.by_word.correlation == pytest.approx(np.corrcoef(ana, ben)[0, 1])
    assert agreement.with_panel[0].by_word.correlation == pytest.approx(np.corrcoef(ana, np.add(ana, ben))[0, 1])


def test_a_split_vote_goes_to_the_learner():
    assert [consensus(ranks) for ranks in ([3, 4], [4, 5], [2, 2, 3])] == [4, 5, 2]
