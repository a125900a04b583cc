"""The neural model from start to finish: from a listener and the corpora to a calibrated folder."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

import numpy as np
import onnxruntime
import torch
from torch import Tensor, nn

from tutor.engine.networks import open_network
from tutor.engine.neural.listener import listened
from tutor.engine.neural.model import LISTENER, RATER
from tutor.engine.neural.rater import Arrays
from tutor.training.material import Material
from tutor.training.neural.aligning import aligned_by, on_every_core
from tutor.training.neural.batches import Batches
from tutor.training.neural.calibrating import calibrate
from tutor.training.neural.examples import examples
from tutor.training.neural.exporting import export_rater
from tutor.training.neural.fitting import DEVICE, Part, Stage, fit
from tutor.training.neural.losses import examiner_losses, rater_losses
from tutor.training.neural.networks import Examiner, Panel, Rater
from tutor.training.neural.synthetic import synthetic_words
from tutor.training.workspace import Workspace

log = logging.getLogger(__name__)

_BATCHES = 800
_PASSES = {"rater": 3, "examiner": 2}
_RATE, _WARM_UP = 1.5e-3, 60
_NATIVE_SENTENCES_ONE_IN = 3


def train_shipped(
    material: Material, workspace: Workspace, folder: Path, listener_file: Path, *, length: float = 1.0
) -> None:
    """`length` scales the number of batches and of synthetic words, for a rehearsal or a longer run."""
    workspace.claim("length", str(length))
    workspace.claim("listener", hashlib.sha1(listener_file.read_bytes()).hexdigest())
    listener = open_network(listener_file)
    parts = {
        "learners": [r for r in material.recordings if not r.is_native],
        "natives": [r for r in material.recordings if r.is_native][::_NATIVE_SENTENCES_ONE_IN],
        "synthetic": synthetic_words(material, workspace, length),
        "alone": material.alone,
    }
    aligned = {
        name: aligned_by(lambda bands: listened(listener, bands)[0], part, workspace, f"{name}-aligned.json")
        for name, part in parts.items()
    }
    batches = Batches(material.trained(r for part in aligned.values() for r in part), material.surroundings(workspace))
    count = max(1, round(_BATCHES * length))
    for done, _ in enumerate(on_every_core(lambda seed: _hear(listener, batches, seed, workspace), range(count))):
        if done % 50 == 0:
            log.info("Hearing batch %d of %d", done + 1, count)

    torch.manual_seed(0)
    rater = Rater()
    _fit("rater", rater, rater_losses, count, workspace)
    torch.manual_seed(0)
    examiner = Examiner()
    _fit("examiner", examiner, examiner_losses, count, workspace)
    folder.mkdir(parents=True, exist_ok=True)
    export_rater(Panel(rater, examiner), folder / RATER)
    with suppress(shutil.SameFileError):
        shutil.copyfile(listener_file, folder / LISTENER)
    calibrate(folder, material, [*aligned["learners"], *aligned["natives"], *aligned["alone"]], workspace)


def _hear(listener: onnxruntime.InferenceSession, batches: Batches, seed: int, workspace: Workspace) -> None:
    """The listener does not learn here, so each batch is heard once and kept for every pass."""
    if workspace.path(name := f"heard/{seed}.npz").exists():
        return
    batch = batches.batch(seed)
    heard = (listened(listener, clip) for group in batch.groups for clip in group)
    log_posteriors, frames = map(np.concatenate, zip(*heard, strict=True))
    arrays = {"frames": frames, **examples(batch, log_posteriors)}
    halved = {name: part.astype(np.float16 if part.dtype.kind == "f" else np.int32) for name, part in arrays.items()}
    with workspace.writing(name) as file:
        np.savez(file, allow_pickle=False, **halved)


def _fit(
    name: str, network: nn.Module, losses_of: Callable[..., dict[str, Tensor]], count: int, workspace: Workspace
) -> None:
    order = [seed for turn in range(_PASSES[name]) for seed in Random(turn).sample(range(count), count)]

    def batches(steps: range) -> Iterator[Arrays]:
        for step in steps:
            with np.load(workspace.path(f"heard/{order[step]}.npz")) as arrays:
                yield dict(arrays)

    def losses(arrays: Arrays) -> dict[str, Tensor]:
        return losses_of(network, torch.from_numpy(arrays.pop("frames")).to(DEVICE).float(), arrays)

    fit(network, Stage(name, len(order), [Part([*network.parameters()], _RATE, _WARM_UP)]), batches, losses, workspace)
