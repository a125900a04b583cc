"""These need torch, which only those who train install."""

from pathlib import Path

import numpy as np
import pytest

from tutor.audio.spectrum import at_standard_level, power_spectrum
from tutor.engine.classic.model import ClassicModel
from tutor.engine.models import model_folder, read_description
from tutor.engine.neural.inputs import log_mel
from tutor.training.aligned import prepare
from tutor.training.augmenting import Surroundings
from tutor.training.classic.acoustic import align_all
from tutor.training.corpora import SENTENCE_ASPECTS, CorpusWord, Utterance
from tutor.training.neural.batches import Batches
from tutor.training.workspace import Workspace

torch = pytest.importorskip("torch")
CLIPS = Path(__file__).parents[1] / "clips"


class Stopped(Exception):
    pass


@pytest.fixture
def batches(tmp_path, monkeypatch):
    for name, count in (("_LEARNER_WORDS", 3), ("_NATIVE_WORDS", 3), ("_LEARNER_SENTENCES", 2)):
        monkeypatch.setattr(f"tutor.training.neural.batches.{name}", count)
    workspace, words = Workspace(tmp_path), tuple(map(CorpusWord, ["she", "has", "a", "red", "ball"]))
    utterances = [
        Utterance(voice, voice, CLIPS / f"she-has-a-red-ball-{voice}.flac", words, ratings=ratings)
        for voice, ratings in (("john", {}), ("ljspeech", dict.fromkeys(SENTENCE_ASPECTS, (8.0,))))
    ]
    hmms = ClassicModel.load(model_folder("classic"), read_description(model_folder("classic"))).hmms
    recordings = list(align_all(hmms, prepare(utterances, workspace), workspace))
    return Batches(recordings, Surroundings((), (), [recordings[0].samples], workspace))


def test_a_stopped_run_resumes_to_the_same_weights(batches, tmp_path, monkeypatch):
    from tutor.training.neural.fitting import Stage, fit
    from tutor.training.neural.networks import Networks

    def run(name):
        torch.manual_seed(0)
        networks = Networks()
        fit(networks, batches, Stage(name, 3, 1e-4, 1e-3, first_seed=0), Workspace(tmp_path))
        return networks.rater.enter.weight

    def stop_at_the_third(seed, batch=batches.batch):
        if seed == 2:
            raise Stopped
        return batch(seed)

    monkeypatch.setattr("tutor.training.neural.fitting._STEPS_A_CHECKPOINT", 2)
    unbroken = run("unbroken")
    with monkeypatch.context() as patch, pytest.raises(Stopped):
        patch.setattr(batches, "batch", stop_at_the_third)
        run("resumed")
    assert torch.equal(run("resumed"), unbroken)


def test_the_exported_listener_agrees_with_torch_at_another_length(tmp_path):
    import onnxruntime

    from tutor.audio.decoding import read_clip
    from tutor.training.neural.exporting import export
    from tutor.training.neural.networks import Networks

    networks = Networks()
    export(networks, tmp_path)
    bands = log_mel(power_spectrum(at_standard_level(read_clip(CLIPS / "banana-john.flac").samples)))[None]
    found = onnxruntime.InferenceSession(tmp_path / "listener.onnx").run(None, {"log_mel": bands})
    for exported, expected in zip(found, networks.listener(torch.from_numpy(bands)), strict=True):
        assert np.corrcoef(exported.ravel(), expected.detach().numpy().ravel())[0, 1] > 0.99
