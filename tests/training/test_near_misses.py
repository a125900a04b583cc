from random import Random

import numpy as np
import pytest

from tutor.engine.neural.listener import SILENCE, class_of
from tutor.engine.neural.rater import OfPhone, OfWord
from tutor.language.dictionary import lookup
from tutor.language.phones import bare
from tutor.language.prompt import read_prompt
from tutor.training.aligned import Word
from tutor.training.corpora import CorpusWord
from tutor.training.neural import trials


def word(text, **ratings):
    return Word(CorpusWord(text, **ratings), lookup(text), lookup(text)[0])


@pytest.mark.parametrize("text", ["caught", "water", "car", "think", "strikes", "banana", "either"])
def test_a_near_miss_is_never_an_accepted_variant_and_its_targets_mark_just_the_change(text):
    said, random = word(text), Random(0)
    accepted = {tuple(map(bare, variant)) for variant in read_prompt(text).words[0].pronunciations}
    for (miss,) in filter(None, (trials.near_miss(said, random) for _ in range(300))):
        assert tuple(map(bare, miss.phones)) not in accepted
        targets = miss.phone_targets
        added = np.nansum(targets[:, [OfPhone.ADDED_BEFORE, OfPhone.ADDED_AFTER]])
        assert added == (len(miss.phones) < len(said.phones))
        assert (targets[:, OfPhone.RATING] == 1 - targets[:, OfPhone.WRONG]).all()
        assert miss.word_targets[OfWord.OTHER] != 1
        if not added:
            classes = np.where(targets[:, OfPhone.WRONG] == 1, targets[:, trials.HEARD], [*map(class_of, miss.phones)])
            assert [found for found in classes if found != SILENCE] == [*map(class_of, said.phones)]


def test_a_poorly_said_word_is_not_falsified_and_its_bad_phone_is_a_wrong_one():
    said = word("think", ratings=(3, 4, 5), phone_ratings=(0.2, 1.0, 2.0, 2.0))
    assert trials.near_miss(said, Random(0)) is None
    (variant,) = trials.as_said(said)
    assert variant.phone_targets[:, OfPhone.WRONG] == pytest.approx([1, np.nan, 0, 0], nan_ok=True)
    assert variant.word_targets[[OfWord.RATING, OfWord.WRONG]].tolist() == [0.4, 1.0]
