import zipfile
from pathlib import Path

import pytest

from tutor import Scorer
from tutor.audio.decoding import encode_opus, read_clip
from tutor.engine.model_speech import RECORDINGS, ModelSpeech, recording_name
from tutor.language.lessons import built_in_prompts
from tutor.language.prompt import read_prompt
from tutor.training.model_recordings import MOST_BYTES, SETTINGS, choose_takes, write_recordings

CLIPS = Path(__file__).parent.parent / "clips"


@pytest.fixture(scope="module")
def scorer():
    return Scorer()


def test_a_wrong_take_is_passed_over_and_the_right_one_can_be_played(scorer, tmp_path):
    wrong, right = (encode_opus(read_clip(CLIPS / f"{word}-john.flac")) for word in ("vote", "seven"))
    prompts = {"seven": ("eleven",), "7": (), "banana": ()}
    takes, missing = choose_takes(prompts, scorer, lambda text, setting: wrong if setting == SETTINGS[0] else right)
    assert (list(takes.values()), missing) == ([(SETTINGS[1], right)], ["banana"])

    write_recordings(tmp_path / "takes.zip", {name: encoded for name, (_, encoded) in takes.items()})
    speech = ModelSpeech(tmp_path / "takes.zip")
    assert scorer.score(speech.recording("Seven!"), "seven").rank == 5
    assert speech.recording("banana") is None


def test_every_built_in_prompt_has_a_recording():
    with zipfile.ZipFile(RECORDINGS) as archive:
        names = set(archive.namelist())
    assert not [text for text in built_in_prompts() if recording_name(read_prompt(text)) not in names]
    assert RECORDINGS.stat().st_size <= MOST_BYTES


def test_the_shipped_recordings_pass_the_shipped_engine(scorer):
    speech = ModelSpeech()
    sample = list(built_in_prompts().items())[::40]
    assert not [
        text for text, rivals in sample if not scorer.score(speech.recording(text), text, contrast=rivals).passed
    ]
