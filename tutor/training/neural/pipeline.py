"""The neural model from start to finish: from Whisper's weights and the HMMs' alignments to a calibrated folder."""

import logging
from collections.abc import Sequence
from copy import deepcopy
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
_EARLY = Stage("early", 550, 1.2e-4, 1e-3, first_seed=10_000)
_MIDDLE = Stage("middle", 1350, 1.05e-4, 9e-4, first_seed=20_000)
_LAST = Stage("last", 750, 5.5e-5, 4.7e-4, first_seed=30_000)
_EARLY_SHARE = 0.3  # of the final weights: the later stages learn the training speakers partly by heart
_SYNTHETIC_WORDS = 7000
_FAITHFUL = 0.03  # the voices garble about one word in six


def train_shipped(material: Material, workspace: Workspace, folder: Path, *, length: float = 1.0) -> None:
    """`length` scales the number of steps and of synthetic words, for a rehearsal or a longer run."""

    def run(stage: Stage, recordings: Sequence[Recording]) -> None:
        batches = Batches(material.trained(recordings), surroundings)
        fit(networks, batches, replace(stage, steps=max(1, round(stage.steps * length))), workspace)

    def realigned(recordings: Sequence[Recording], name: str, least_posterior: float = 0.0) -> list[Recording]:
        if not workspace.path(name).exists():
            log.info("Aligning %d recordings with the network", len(recordings))
            save_alignments(realign(networks, recordings, workspace, least_posterior=least_posterior), workspace, name)
        return load_alignments(recordings, workspace, name)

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
    learners, natives = [r for r in material.recordings if not r.is_native], [r for r in aligned if r.is_native]
    run(_ALIGNING, aligned)
    faithful = realigned(synthetic, "synthetic-kept.json", _FAITHFUL)
    aligned = realigned(learners, "aligning-alignments.json") + natives
    run(_EARLY, aligned + faithful)
    early = deepcopy(networks.state_dict())
    run(_MIDDLE, aligned + faithful)
    run(_LAST, realigned(learners, "middle-alignments.json") + natives + faithful)
    late = networks.state_dict()
    networks.load_state_dict({name: (1 - _EARLY_SHARE) * late[name] + _EARLY_SHARE * early[name] for name in late})
    export(networks, folder)
    # With the first network's cuts: the later ones squeeze more of the unseen speakers' words.
    calibrate(folder, material, aligned, workspace)
