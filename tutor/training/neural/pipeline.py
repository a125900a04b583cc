"""The neural model from start to finish: from Whisper's weights and the HMMs' alignments to a calibrated folder."""

import logging
from collections.abc import Sequence
from dataclasses import replace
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
from tutor.training.neural.fitting import Stage, fit, realign
from tutor.training.neural.networks import Networks
from tutor.training.neural.synthetic import synthesise
from tutor.training.workspace import Workspace

log = logging.getLogger(__name__)

_ALIGNING = Stage("aligning", 500, 1.5e-4, 1.2e-3, first_seed=0)
_MAIN = Stage("main", 3200, 1.1e-4, 9e-4, first_seed=20_000)
_SYNTHETIC_WORDS = 7000
_FAITHFUL = 0.03  # the voices garble about one word in six
_LEARNERS, _SYNTHETIC = "neural-alignments.json", "synthetic-kept.json"


def train_shipped(material: Material, workspace: Workspace, folder: Path, *, length: float = 1.0) -> None:
    """`length` scales the number of steps and of synthetic words, for a rehearsal or a longer run."""

    def run(stage: Stage, recordings: Sequence[Recording]) -> None:
        batches = Batches(material.trained(recordings), surroundings)
        fit(networks, batches, replace(stage, steps=max(1, round(stage.steps * length))), workspace)

    workspace.claim("length", str(length))
    _, aligned = classic_alignments(material, workspace)
    surroundings = Surroundings(
        material.noises, material.rooms, [r.samples for r in material.trained(aligned)], workspace
    )
    vocabulary = {word.source.text.lower() for recording in material.recordings for word in recording.words}
    synthetic = synthesise(vocabulary, map(piper_voice, VOICES), round(_SYNTHETIC_WORDS * length), workspace)

    torch.manual_seed(0)
    networks = Networks()
    networks.listener.start_from_whisper(Path(hf_hub_download("openai/whisper-base", "model.safetensors")))
    run(_ALIGNING, aligned)
    learners = [recording for recording in material.recordings if not recording.is_native]
    if not workspace.path(_SYNTHETIC).exists():
        log.info("Aligning the learners and the synthetic words with the network")
        save_alignments(realign(networks, learners, workspace), workspace, _LEARNERS)
        save_alignments(realign(networks, synthetic, workspace, least_posterior=_FAITHFUL), workspace, _SYNTHETIC)
    aligned = load_alignments(learners, workspace, _LEARNERS) + [r for r in aligned if r.is_native]
    run(_MAIN, aligned + load_alignments(synthetic, workspace, _SYNTHETIC))
    export(networks, folder)
    calibrate(folder, material, aligned, workspace)
