from collections import Counter

from tests.engine.calibration.synthetic import rated_takes, said, stock, word
from tutor.engine.calibration.judging import judge
from tutor.engine.calibration.packing import pack, unpack
from tutor.engine.calibration.queueing import pairs_to_compare, rating_order

VARIED = [pack(take.evidence) for take in rated_takes(100)]
PERFECT = [pack(said(word(4.0)))] * 900


def test_the_queue_spans_the_ranks_though_nearly_every_take_is_perfect():
    candidates = PERFECT + VARIED
    ranks = Counter(judge(unpack(candidates[i]), stock(), "").rank for i in rating_order(candidates, stock(), limit=30))
    assert set(ranks) == {1, 2, 3, 4, 5}
    assert ranks[5] < 15


def test_disputed_takes_lead_another_models_come_last_and_none_is_lost():
    candidates = [pack(said(word(), model="other")), *VARIED]
    order = rating_order(candidates, stock(), disputed={40, 7})
    assert (order[:2], order[-1], sorted(order)) == ([7, 40], 0, list(range(101)))
    assert rating_order([], stock()) == []


def test_the_queue_moves_on_from_scores_already_rated():
    first = rating_order(VARIED, stock())[0]
    assert first not in rating_order(VARIED, stock(), rated=[VARIED[first]] * 50, limit=20)


def test_the_queue_goes_round_the_speakers():
    speakers = ["chatty"] * 24 + ["shy", "quiet"]
    assert len({speakers[index] for index in rating_order(PERFECT[:26], stock(), speakers=speakers, limit=3)}) == 3


def test_pairs_share_a_text_and_no_take_comes_twice():
    texts = [("ship", "Ship", "sheep", f"lone {index}")[index % 4] for index in range(100)]
    pairs = pairs_to_compare(VARIED, texts, stock(), limit=20)
    assert len({index for pair in pairs for index in pair}) == 40
    assert all(texts[first].lower() == texts[second].lower() for first, second in pairs)
