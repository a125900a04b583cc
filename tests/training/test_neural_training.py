"""These need torch, which only those who train install."""

from pathlib import Path

import numpy as np
import pytest

from tutor.audio.decoding import read_clip
from tutor.audio.spectrum import at_standard_level, power_spectrum
from tutor.engine.alignment import align
from tutor.engine.classic.model import ClassicModel
from tutor.engine.models import model_folder, read_description
from tutor.engine.networks import open_network
from tutor.engine.neural.listener import Posteriors, listened, log_mel
from tutor.engine.neural.rater import rater_inputs
from tutor.training.aligned import prepare
from tutor.training.augmenting import Surroundings
from tutor.training.classic.acoustic import align_all
from tutor.training.corpora import SENTENCE_ASPECTS, CorpusWord, Utterance
from tutor.training.neural.aligning import COSTS
from tutor.training.neural.batches import Batches
from tutor.training.neural.examples import TARGETS, examples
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
    from tutor.training.neural.fitting import Part, Stage, fit
    from tutor.training.neural.listener_pipeline import joint_losses
    from tutor.training.neural.networks import Listener, Rater

    def run(name, batch):
        torch.manual_seed(0)
        networks = torch.nn.ModuleList([Listener(), Rater()])
        stage = Stage(name, 3, [Part([*networks.parameters()], 1e-3, 1)])
        fit(
            networks,
            stage,
            lambda seeds: map(batch, seeds),
            lambda one: joint_losses(*networks, one),
            Workspace(tmp_path),
        )
        return networks[1].enter.weight

    def stop_at_the_third(seed):
        if seed == 2:
            raise Stopped
        return batches.batch(seed)

    monkeypatch.setattr("tutor.training.neural.fitting._STEPS_A_CHECKPOINT", 2)
    with pytest.raises(Stopped):
        run("resumed", stop_at_the_third)
    assert torch.equal(run("resumed", batches.batch), run("unbroken", batches.batch))


def test_the_exported_listener_agrees_with_torch_at_another_length(tmp_path):
    from tutor.training.neural.exporting import export_listener
    from tutor.training.neural.networks import Listener

    export_listener(listener := Listener(), tmp_path / "listener.onnx")
    bands = log_mel(power_spectrum(at_standard_level(read_clip(CLIPS / "banana-john.flac").samples)))[None]
    found = open_network(tmp_path / "listener.onnx").run(None, {"log_mel": bands})
    for exported, expected in zip(found, listener(torch.from_numpy(bands)), strict=True):
        assert np.corrcoef(exported.ravel(), expected.detach().numpy().ravel())[0, 1] > 0.99


def test_the_exported_rater_answers_each_prompt_as_the_trained_one_does_in_a_batch(batches, tmp_path):
    from tutor.training.neural.exporting import export_rater
    from tutor.training.neural.networks import Examiner, Panel, Rater

    export_rater(rater := Panel(Rater(), Examiner()), tmp_path / "rater.onnx")
    batch, listener = batches.batch(0), open_network(model_folder("neural") / "listener.onnx")
    heard = [listened(listener, clip) for group in batch.groups for clip in group]
    log_posteriors, frames = map(np.concatenate, zip(*heard, strict=True))
    given = {
        name: torch.from_numpy(part) for name, part in examples(batch, log_posteriors).items() if name not in TARGETS
    }
    exported, answers = open_network(tmp_path / "rater.onnx"), []
    for (logs, own), asked in zip(heard, batch.trials, strict=True):
        posteriors = Posteriors.of(logs, COSTS)
        for words in ([[variant.phones for variant in word] for word in trial.words] for trial in asked):
            inputs = rater_inputs(posteriors, words, align(posteriors.search, words))
            answers.append(exported.run(None, {"frames": own, **inputs}))
    for found, expected in zip(
        zip(*answers, strict=True), rater(torch.from_numpy(frames), *given.values()), strict=True
    ):
        assert np.concatenate(found) == pytest.approx(expected.detach().numpy(), abs=2e-3)
