"""Sounds that stand out as a word would, but are not the learner's."""

import numpy as np
import pytest
from scipy import signal

from tests.engine.speech import RATE, VOICES, chatter, hiss, in_turn, said, scorer, under
from tutor.engine.models import ENGINES
from tutor.engine.speech_detector import speech_log_odds

SENTENCES = ("she has a red ball", "we like to play in the garden")
PROMPTS = ("seven", "table", "window", "we like to play in the garden")


def echoing(sound, seed):
    room = hiss(0.5, 0.04, seed) * np.exp(-14 * np.arange(RATE // 2) / RATE)
    room[0] = 1
    return signal.fftconvolve(sound, room)


def chime(seed):
    """A few struck notes, as a phone or a desktop plays them."""
    random, seconds = np.random.default_rng(seed), np.arange(RATE) / RATE
    notes = np.zeros(2 * RATE)
    for _ in range(random.integers(1, 5)):
        pitch, start = 2 ** random.uniform(8, 10), random.integers(RATE // 2)
        partials = sum(np.sin(2 * np.pi * pitch * ratio * seconds) / ratio for ratio in (1, 2, 2.76, 4, 5.4))
        notes[start : start + RATE] += partials * np.exp(-random.uniform(4, 12) * seconds)
    return under(echoing(notes, seed), said("seven"), 0).astype(np.float32)


CHIMES = [chime(seed) for seed in range(40)]


@pytest.mark.parametrize("prompt", PROMPTS)
def test_a_chime_never_passes_and_seldom_gets_a_rank(prompt):
    results = [scorer().score(in_turn(sound), prompt) for sound in CHIMES]
    assert not any(result.passed for result in results)
    assert sum(result.rank is not None for result in results) <= len(CHIMES) / 10


@pytest.mark.parametrize("voice", VOICES)
def test_a_chime_after_a_word_neither_saves_it_nor_spoils_it(voice):
    takes = [in_turn(said("cat", voice), under(sound, said("cat", voice), 3)) for sound in CHIMES]
    assert all(scorer().score(take, "cat").passed for take in takes)
    assert not any(scorer().score(take, other).passed for take in takes for other in PROMPTS)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("seed", range(6))
def test_a_cafe_gets_no_rank_from_either_engine(engine, seed):
    talk = echoing(chatter(4 * RATE, 8, seed), seed)[RATE : 4 * RATE]
    cafe = talk + under(np.resize(CHIMES[seed], len(talk)), talk, 10) + under(hiss(3, seed=seed), talk, 20)
    assert [scorer(engine).score(cafe / 20, prompt).rank for prompt in PROMPTS] == [None] * len(PROMPTS)


@pytest.mark.parametrize("prompt", PROMPTS)
def test_no_word_is_picked_out_of_a_rooms_chatter(prompt):
    rooms = [echoing(chatter(3 * RATE, 2 + seed % 4, seed), seed)[: 3 * RATE] / 10 for seed in range(20)]
    assert not any(scorer().score(room, prompt).passed for room in rooms)


def test_the_detector_tells_a_word_from_a_chime_and_takes_a_sound_of_any_length():
    assert speech_log_odds(in_turn(said("cat"))) > 2
    assert speech_log_odds(in_turn(CHIMES[0])) < 0
    assert speech_log_odds(hiss(0.001)) < 0


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(("text", "word"), [(text, word) for text in SENTENCES for word in text.split()])
def test_a_cough_in_place_of_a_word_does_not_pass_for_it(text, word, voice):
    take, place = said(text.replace(" ", "-"), voice), text.split().index(word)
    found = scorer().score(take, text).words[place]
    start, end = round(found.start * RATE), round(found.end * RATE)
    for seed in range(5):
        cough = hiss(1, seed=seed)[: end - start] * np.exp(-np.linspace(0, 5, end - start))
        coughed = np.concatenate([take[:start], under(cough, take, 3), take[end:]])
        assert scorer().score(coughed, text).words[place].rank <= 3
