"""The neural model from start to finish: from Whisper's weights and the HMMs' alignments to a calibrated folder."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download

from tutor.training.aligned import Recording, load_alignments, save_alignments
from tutor.training.augmenting import Surroundings
from tutor.training.classic.pipeline import classic_alignments
from tutor.training.material import Material
from tutor.training.model_recordings import VOICES, piper_voice
from tutor.training.neural.batches import Batches
from tutor.training.neural.calibrating import calibrate
from tutor.training.neural.exporting import export
from tutor.training.neural.fitting import Stage, average, fit, realign
from tutor.training.neural.networks import Networks
from tutor.training.neural.synthetic import flite_words, piper_words
from tutor.training.workspace import Workspace

log = logging.getLogger(__name__)

_ALIGNING = Stage("aligning", 450, 1.3e-4, 1.2e-3, first_seed=0)
_MAIN = Stage("main", 3000, 9.5e-5, 9e-4, first_seed=10_000)
_RECUT = 0.6  # of the way through the main stage
_AVERAGED = 9  # snapshots of twelve: the last weights alone know the training speakers partly by heart
_PIPER_WORDS, _FLITE_WORDS = 7000, 3600
_FAITHFUL = 0.03  # the Piper voices garble about one word in six


def train_shipped(material: Material, workspace: Workspace, folder: Path, *, length: float = 1.0) -> None:
    """`length` scales the number of steps and of synthetic words, for a rehearsal or a longer run."""

    def run(stage: Stage, recordings: Sequence[Recording], share: float = 1.0) -> None:
        fit(networks, Batches(material.trained(recordings), surroundings), stage, workspace, share=share)

    def realigned(recordings: Sequence[Recording], name: str, least_posterior: float = 0.0) -> list[Recording]:
        if not workspace.path(name).exists():
            log.info("Aligning %d recordings with the network", len(recordings))
            save_alignments(realign(networks, recordings, workspace, least_posterior=least_posterior), workspace, name)
        return load_alignments(recordings, workspace, name)

    workspace.claim("length", str(length))
    aligning, main = (replace(stage, steps=ceil(stage.steps * length)) for stage in (_ALIGNING, _MAIN))
    vocabulary = {word.source.text.lower() for recording in material.recordings for word in recording.words}
    synthetic = flite_words(vocabulary, round(_FLITE_WORDS * length), workspace)
    synthetic += piper_words(vocabulary, map(piper_voice, VOICES), round(_PIPER_WORDS * length), workspace)
    _, aligned = classic_alignments(material, workspace)
    surroundings = Surroundings(
        material.noises, material.rooms, [r.samples for r in material.trained(aligned)], workspace
    )

    torch.manual_seed(0)
    networks = Networks()
    networks.listener.start_from_whisper(Path(hf_hub_download("openai/whisper-base", "model.safetensors")))
    run(aligning, aligned)
    learners = [r for r in material.recordings if not r.is_native]
    aligned = realigned(learners, "learner-alignments.json") + [r for r in aligned if r.is_native]
    faithful = realigned(synthetic, "synthetic-alignments.json", _FAITHFUL)
    run(main, aligned + faithful, _RECUT)
    # Both sets of cuts, so that the ratings do not lean on one aligner's habits.
    run(main, aligned + faithful + realigned(learners, "later-alignments.json"))
    average(networks, main, workspace, last=_AVERAGED)
    export(networks, folder)
    calibrate(folder, material, aligned, workspace)
