"""What holds for both engines."""

import json
import shutil

import numpy as np
import pytest
import soundfile
import soxr

from tests.engine.speech import RATE, VOICES, hiss, in_turn, said, scorer, trimmed, under
from tutor import Scorer
from tutor.engine.evidence import PAPER_FEATURES
from tutor.engine.models import ENGINES, model_folder
from tutor.errors import TutorError

SECONDS = np.arange(2 * RATE) / RATE
NOT_SPEECH = {
    "silence": np.zeros(2 * RATE),
    "offset": np.full(2 * RATE, 0.2),
    "hum": 0.2 * np.sign(np.sin(2 * np.pi * 60 * SECONDS)),
    "tone": 0.3 * np.sin(2 * np.pi * 220 * SECONDS),
    "beep": 0.3 * np.sin(2 * np.pi * 500 * SECONDS) * (abs(SECONDS - 1) < 0.2) + hiss(2),
    "noise": hiss(2, 0.1),
    "burst": hiss(2, 0.2) * (abs(SECONDS - 1) < 0.15) + hiss(2, seed=1),
    "knocks": hiss(2, 0.3) * np.exp(-60 * (SECONDS % 0.5)) + hiss(2, seed=1),
    "a few samples": hiss(0.002, 0.1),
}


@pytest.fixture(params=ENGINES)
def score(request):
    return scorer(request.param).score


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("word", ["seven", "cat", "ship", "stop", "light"])
def test_a_right_word_passes_and_outscores_another_word(score, word, voice):
    right, wrong = score(said(word, voice), word), score(said(word, voice), "umbrella")
    assert right.passed
    assert not wrong.passed
    assert wrong.score < right.score


def test_phones_lie_in_order_where_the_word_is_and_carry_the_five_features(score):
    word = trimmed(said("seven", "sarah"))
    (result,) = score(np.concatenate([hiss(1.5), word, hiss(1)]), "seven").words
    assert [phone.phone for phone in result.phones] == ["S", "EH1", "V", "AH0", "N"]
    assert result.start == pytest.approx(1.5, abs=0.1)
    assert result.end == pytest.approx(1.5 + len(word) / RATE, abs=0.15)
    assert [phone.start for phone in result.phones[1:]] == [phone.end for phone in result.phones[:-1]]
    assert all(tuple(phone.features) == PAPER_FEATURES for phone in result.phones)


def test_given_phones_are_the_ones_judged_and_returned(score):
    result = score(said("think"), "word", phones="TH IH NG K")
    assert [phone.phone for phone in result.words[0].phones] == ["TH", "IH", "NG", "K"]
    assert result.passed


@pytest.mark.parametrize("sound", NOT_SPEECH)
def test_what_is_not_speech_gets_no_rank(score, sound):
    result = score(NOT_SPEECH[sound], "you")
    assert (result.status, result.rank, result.score, result.words) == ("no_speech", None, None, ())
    assert result.message


def test_heavy_clipping_asks_for_another_take_and_a_little_does_not(score):
    word = said("seven") / np.abs(said("seven")).max()
    assert score(np.clip(30 * word, -1, 1), "seven").status == "distorted"
    assert score(0.3 * np.clip(30 * word, -1, 1), "seven").status == "distorted"
    assert score(np.clip(1.5 * word, -1, 1), "seven").passed


def test_level_rate_channels_and_sample_type_change_no_rank(score, tmp_path):
    word = in_turn(said("stop"))
    stereo = np.repeat(soxr.resample(word, RATE, 44100)[:, None], 2, axis=1)
    soundfile.write(tmp_path / "stereo.flac", stereo, 44100)
    takes = [word / 30, word + 0.1, (word * 32767).astype(np.int16), tmp_path / "stereo.flac"]
    results = [score(take, "stop") for take in takes] + [score(take, "stop", rate=44100) for take in (stereo, stereo.T)]
    plain = score(word, "stop")
    assert [result.rank for result in results] == [plain.rank] * 6
    assert [result.score for result in results] == pytest.approx([plain.score] * 6, abs=2)


def test_a_recording_gives_the_same_result_whatever_was_scored_before(score):
    first = score(said("think"), "think")
    score(said("we-like-to-play-in-the-garden"), "We like to play in the garden")
    assert score(said("think"), "think") == first
    json.dumps(first.to_json(), allow_nan=False)


def test_a_quieter_voice_beside_the_learners_is_not_judged(score):
    learner = said("boat")
    neighbour = under(said("seven", "sarah"), learner, 15)
    assert score(in_turn(learner, neighbour), "seven").rank <= 3
    assert score(in_turn(neighbour, learner, neighbour), "boat").passed


def test_a_sentence_has_its_own_rank_with_fluency_and_prosody(score):
    result = score(said("we-like-to-play-in-the-garden"), "We like to play in the garden.")
    assert [word.text for word in result.words] == ["We", "like", "to", "play", "in", "the", "garden"]
    assert result.passed
    assert min(result.fluency, result.prosody) > 70
    assert score(said("cat"), "cat").fluency is None


def test_a_minute_of_speech_is_aligned_from_end_to_end(score):
    once = in_turn(said("we-like-to-play-in-the-garden"), said("she-has-a-red-ball"))
    times = min(16, 60 * RATE // len(once))
    result = score(np.tile(once, times), "We like to play in the garden. She has a red ball. " * times)
    starts = [word.start for word in result.words[::12]]
    assert np.diff(starts) == pytest.approx(len(once) / RATE, abs=0.1)
    assert np.mean([word.rank >= 4 for word in result.words]) > 0.8


@pytest.mark.parametrize(
    ("audio", "text", "status"),
    [
        (np.zeros(301 * RATE), "cat", "too_long"),
        (np.zeros(0), "cat", "unreadable"),
        (np.zeros((4, 4, 4)), "cat", "unreadable"),
        ("missing.wav", "cat", "unreadable"),
        (np.zeros(RATE), " ?! ", "bad_prompt"),
    ],
)
def test_a_bad_call_is_a_status_with_a_message(audio, text, status):
    result = scorer().score(audio, text)
    assert (result.status, result.rank) == (status, None)
    assert result.message


def test_a_damaged_model_or_anothers_calibration_is_refused_by_name(tmp_path):
    with pytest.raises(TutorError, match="is not a model"):
        Scorer(model=tmp_path)
    shutil.copy(model_folder("neural") / "model.json", tmp_path)
    with pytest.raises(TutorError, match="incomplete or damaged"):
        Scorer(model=tmp_path)
    with pytest.raises(TutorError, match="neural-"):
        Scorer("classic", calibration=model_folder("neural") / "calibration.json")


@pytest.mark.parametrize(("engine", "megabytes"), [("classic", 10), ("neural", 25)])
def test_the_shipped_models_are_small(engine, megabytes):
    assert sum(path.stat().st_size for path in model_folder(engine).iterdir()) <= megabytes * 1e6
