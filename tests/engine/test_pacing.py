import pytest

from tests.miscues import read_as
from tutor.engine.pacing import Pause, rehearsal


def test_pace_and_words_correct_agree_with_the_reading():
    take = read_as("< She has -a *red ball")
    summary = rehearsal([take, read_as("Yes")])
    assert (summary.correct, summary.words) == (take.reading.correct + 1, 6)
    assert summary.words_per_minute == pytest.approx(60 * 5 / (take.reading.seconds + 0.3))
    assert summary.words_to_drill == ("red",)


def test_only_silence_is_a_pause():
    assert rehearsal([read_as("She < has a + _ red ball")]).pauses == (Pause("a", pytest.approx(1.0)),)
