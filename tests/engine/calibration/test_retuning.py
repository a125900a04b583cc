from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from tests.engine.calibration.synthetic import phone, rated_takes, said, stock, word
from tutor.engine.calibration import Calibration, CalibrationError
from tutor.engine.calibration.judging import judge
from tutor.engine.calibration.mappings import METHODS
from tutor.engine.calibration.retuning import Outcome, retune
from tutor.engine.calibration.strictness import with_strictness
from tutor.engine.calibration.takes import Comparison, RatedTake, TakeTable


def harsher(rank):
    return max(1, rank - 1)


def kinder(rank):
    return min(5, rank + 1)


def error(calibration, takes):
    ranks = TakeTable.of([take.evidence for take in takes]).ranks(calibration)
    return np.mean(abs(ranks - [take.rank for take in takes]))


@pytest.mark.parametrize("sentence", [False, True])
@pytest.mark.parametrize("teacher", [harsher, kinder])
def test_thirty_ratings_teach_a_teachers_standard(teacher, sentence):
    # A sentence follows its words, so their standard comes first.
    start = retune(stock(), rated_takes(30, seed=1, teacher=teacher)).calibration if sentence else stock()
    result = retune(start, rated_takes(30, seed=1, teacher=teacher, sentence=sentence))
    unseen = rated_takes(500, seed=2, teacher=teacher, sentence=sentence)
    assert result.recommended
    assert error(result.calibration, unseen) < 0.6 * error(stock(), unseen)
    assert result.after.error < result.before.error
    assert result.calibration.scale(sentence=not sentence) == start.scale(sentence=not sentence)
    plotted = result.sentences if sentence else result.words
    assert (len(plotted.scores), plotted.boundaries_after) == (
        30,
        result.calibration.scale(sentence=sentence).boundaries,
    )
    assert Calibration.from_json(result.calibration.to_json()) == result.calibration


def test_a_class_whose_scores_are_all_far_lower_is_still_learned_from():
    def in_a_bad_room(take):
        one = take.evidence.words[0]
        features = {name: value / 2 - 2.5 for name, value in one.features.items()}
        return replace(take, evidence=said(replace(one, features=features)))

    result = retune(stock(), [in_a_bad_room(take) for take in rated_takes(150, seed=1)])
    assert result.recommended
    assert result.after.error < 0.5 * result.before.error


def test_few_ratings_by_a_teacher_like_the_panel_do_little_harm():
    unseen = rated_takes(1000, seed=99)
    errors = [error(retune(stock(), rated_takes(12, seed=seed)).calibration, unseen) for seed in range(20)]
    assert np.mean(errors) < error(stock(), unseen) + 0.03


@pytest.mark.parametrize(
    ("ratings", "outcome"),
    [
        ([], Outcome.TOO_FEW),
        (rated_takes(5, teacher=harsher), Outcome.TOO_FEW),
        (rated_takes(40, teacher=lambda rank: 5), Outcome.ALL_ALIKE),
        (rated_takes(40, teacher=lambda rank: 6 - rank), Outcome.UNRELATED),
        ([replace(take, rank=rank) for take in rated_takes(20) for rank in (1, 5)], Outcome.UNRELATED),
        ([RatedTake(said(word()), rank) for rank in (1, 2, 3, 4, 5) * 4], Outcome.UNRELATED),
    ],
)
def test_ratings_that_teach_nothing_change_nothing(ratings, outcome):
    current = with_strictness(stock(), 0.5)
    result = retune(stock(), ratings, current=current)
    assert (result.outcome, result.calibration, result.recommended) == (outcome, current, False)


@pytest.mark.parametrize("count", [10, 20, 50, 300])
def test_random_ratings_are_hardly_ever_believed(count):
    takes, rng = rated_takes(count), np.random.default_rng(0)
    draws = [[replace(take, rank=int(rng.integers(1, 6))) for take in takes] for _ in range(60)]
    assert sum(retune(stock(), ratings).recommended for ratings in draws) <= (3 if count < 50 else 0)


def test_another_models_takes_are_counted_and_left_out():
    foreign = [RatedTake(said(word(), model="other"), 1)] * 12
    ratings = rated_takes(30, teacher=harsher)
    result = retune(stock(), ratings + foreign, [Comparison(said(word()), said(word(), word()))])
    assert (result.ignored, result.calibration) == (13, retune(stock(), ratings).calibration)
    with pytest.raises(CalibrationError, match="made for the model “other”"):
        retune(stock(), ratings, current=replace(stock(), model="other"))


def test_the_figure_after_is_measured_on_ratings_that_were_not_fitted():
    ratings = rated_takes(25, seed=3)
    result = retune(stock(), ratings, method="dp")
    assert result.after.error > error(result.calibration, ratings)
    assert result.before.error == pytest.approx(error(stock(), ratings))


def test_a_teacher_who_lets_doubtful_slips_pass_raises_the_cap():
    doubtful = [RatedTake(said(word(2.0, wrong=0.85)), 5, f"speaker {index}") for index in range(10)]
    calibration = retune(stock(), rated_takes(40) + doubtful).calibration
    assert 0.85 < calibration.thresholds.wrong < 0.99


def test_a_teacher_who_gives_one_wrong_sound_two_stars_is_matched_without_marking_right_words_down():
    slipped = said(word(2.0, phones=(phone("TH", wrong=0.99), phone("IH1"))))
    rated = rated_takes(40) + [RatedTake(slipped, 2, f"speaker {index}") for index in range(15)]
    calibration = Calibration.from_json(retune(stock(), rated).calibration.to_json())
    result = judge(slipped, calibration, "")
    assert (result.rank, [sound.verdict for sound in result.words[0].phones]) == (2, ["wrong", "good"])
    assert judge(said(word(2.0)), calibration, "").rank == 5
    assert judge(slipped, stock(), "").rank == 3


def weight(calibration, name):
    return next(entry.weight for entry in calibration.words.ranker.inputs if entry.name == name)


def rhythm(take):
    return take.evidence.words[0].features["durDis"]


def test_the_ranker_follows_many_ratings_further_than_few():
    def minding_rhythm(count):
        takes = rated_takes(count, seed=6)
        return [replace(take, rank=int(np.clip(take.rank + round(rhythm(take) / 2), 1, 5))) for take in takes]

    few, many = (weight(retune(stock(), minding_rhythm(count)).calibration, "durDis") for count in (30, 1000))
    assert weight(stock(), "durDis") <= few < many - 0.2


def test_comparisons_alone_teach_the_ranker_and_keep_the_boundaries():
    pairs = [sorted(pair, key=lambda take: -take.rank - rhythm(take) / 2) for pair in pairwise(rated_takes(400))]
    result = retune(stock(), [], [Comparison(better.evidence, worse.evidence) for better, worse in pairs])
    assert result.comparisons_after > result.comparisons_before + 0.03
    assert weight(result.calibration, "durDis") > weight(stock(), "durDis") + 0.2
    assert (result.calibration.words.boundaries, result.before) == (stock().words.boundaries, None)
    backwards = [Comparison(worse.evidence, better.evidence) for better, worse in pairs]
    assert retune(stock(), [], backwards).outcome is Outcome.UNRELATED


@pytest.mark.parametrize("method", METHODS)
def test_every_published_mapping_makes_a_calibration(method):
    ratings = rated_takes(150, teacher=harsher)
    calibration = retune(stock(), ratings, method=method, balance=1).calibration
    assert calibration.words.boundaries != stock().words.boundaries
    assert error(Calibration.from_json(calibration.to_json()), ratings) < error(stock(), ratings)


def test_agreeing_with_the_tutor_on_fluent_wrong_words_is_neither_contradictory_nor_harsh():
    slipped = [RatedTake(said(word(2.0, wrong=0.99)), 3, f"speaker {index}") for index in range(30)]
    result, unseen = retune(stock(), rated_takes(40) + slipped), rated_takes(500, seed=2)
    assert result.outcome in (Outcome.IMPROVED, Outcome.NO_GAIN)
    assert error(result.calibration, unseen) < error(stock(), unseen) + 0.03
