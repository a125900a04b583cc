import numpy as np
import pytest

from tests.audio.sounds import RATE, chatter, clip, hiss, silence, vowel
from tutor.audio.endpointing import Endpointer


def stop_time(sound, *, start=1.0, sentence=False, endpointer=None, rate=RATE):
    """When a take begun at `start` ends by itself; None if it never does."""
    endpointer, samples, block = endpointer or Endpointer(rate), sound.resampled(rate).samples, rate // 50
    endpointer.hear(samples[: round(start * rate)])
    endpointer.start_take()
    for at in range(round(start * rate), len(samples), block):
        endpointer.hear(samples[at : at + block])
        if (speech := endpointer.speech()) and speech.is_over(sentence=sentence):
            endpointer.end_take()
            return (at + block) / rate
    return None


@pytest.mark.parametrize("rate", [8_000, 16_000, 44_100])
@pytest.mark.parametrize("gain", [1, 0.02])
def test_a_word_ends_soon_after_its_last_sound_at_any_gain_and_rate(rate, gain):
    assert 2.3 < stop_time(clip(silence(1.5), gain * vowel(0.4), silence(2)), rate=rate) < 2.45


def test_a_closure_and_a_long_faint_fricative_belong_to_the_word():
    word = clip(silence(1.5), vowel(0.2), silence(0.2), hiss(0.5), silence(2))
    assert 2.7 < stop_time(word) < 2.95


def test_a_chattering_room_does_not_hold_the_take_open():
    word = clip(silence(3), vowel(0.4), silence(3))
    assert 3.7 < stop_time(clip(word.samples + chatter(6.4, 0.03)), start=2) < 3.95


@pytest.mark.parametrize("noise", [np.ones(40), hiss(0.4, 0.1), vowel(0.03)], ids=["click", "breath", "knock"])
def test_a_noise_before_the_word_does_not_end_the_take(noise):
    sound = clip(silence(1.1), noise, silence(1), vowel(0.4), silence(1))
    assert sound.duration - 0.7 < stop_time(sound) < sound.duration - 0.4


@pytest.mark.parametrize("room", [silence(4), hiss(4, 0.05), vowel(4, pitch=100)], ids=["silence", "fan", "hum"])
def test_a_steady_room_is_no_voice(room):
    assert stop_time(clip(room)) is None


def test_the_model_voice_just_before_the_take_is_not_taken_for_the_room():
    sound = clip(silence(1), vowel(0.8), silence(0.7), vowel(0.2), vowel(0.5, 0.04), silence(1))
    assert 3.55 < stop_time(sound, start=2) < 3.75


def test_a_neighbour_does_not_end_the_take_of_a_learner_heard_before():
    endpointer = Endpointer(RATE)
    stop_time(clip(silence(1.5), vowel(0.4), silence(1)), endpointer=endpointer)
    sound = clip(silence(1.2), vowel(0.4, 0.035), silence(1.2), vowel(0.4), silence(1))
    assert 3.6 < stop_time(sound, endpointer=endpointer) < 3.75


def test_a_neighbour_who_was_already_talking_does_not_end_the_first_take():
    sound = clip(silence(0.6), vowel(0.8, 0.02), silence(1.2), vowel(0.4), silence(1))
    assert 3.4 < stop_time(sound) < 3.55


def test_a_sentence_may_pause_where_a_word_may_not():
    sound = clip(silence(1.5), vowel(0.5), silence(1), vowel(0.5), silence(2))
    assert stop_time(sound) < 2.6
    assert 4.5 < stop_time(sound, sentence=True) < 5.2
