"""The training loop, resumable at any checkpoint, on a GPU where there is one."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

import numpy as np
import torch
from torch.utils.data import DataLoader

from tutor.audio.spectrum import at_standard_level, power_spectrum
from tutor.engine.neural.inputs import FRAMES_EACH, LOG_FLOOR, graph_of, log_mel
from tutor.training.aligned import Recording
from tutor.training.neural.batches import Batches
from tutor.training.neural.losses import WEIGHTS, step_losses
from tutor.training.neural.networks import Networks
from tutor.training.workspace import Workspace

log = logging.getLogger(__name__)

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_STEPS_A_CHECKPOINT = 50


@dataclass(frozen=True)
class Stage:
    name: str
    steps: int
    encoder_rate: float
    head_rate: float
    first_seed: int


def _mixed_precision() -> torch.autocast:
    # Without the instructions for it, bfloat16 is slower than float32.
    native = torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=native)


def fit(networks: Networks, batches: Batches, stage: Stage, workspace: Workspace) -> None:
    """Train in place, going on from the stage's checkpoint if the workspace has one."""
    networks.to(DEVICE).train()
    pretrained = networks.listener.pretrained_parameters()
    own = [parameter for parameter in networks.parameters() if all(parameter is not other for other in pretrained)]
    optimiser = torch.optim.AdamW(
        [{"params": pretrained}, {"params": own}], betas=(0.9, 0.98), weight_decay=0.05, fused=True
    )
    checkpoint, done = f"{stage.name}.pt", 0
    if workspace.path(checkpoint).exists():
        saved = torch.load(workspace.path(checkpoint), DEVICE)
        networks.load_state_dict(saved["networks"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    seeds = range(stage.first_seed + done, stage.first_seed + stage.steps)
    loader = DataLoader(seeds, batch_size=None, collate_fn=batches.batch, num_workers=_workers())
    history = defaultdict(list)
    for step, batch in enumerate(loader, done + 1):
        torch.manual_seed(stage.first_seed + step)
        for group, rate, warm_up in zip(
            optimiser.param_groups, (stage.encoder_rate, stage.head_rate), (80, 20), strict=True
        ):
            group["lr"] = rate * min(1, step / warm_up) * (1 - (step - 1) / stage.steps)
        with _mixed_precision():
            losses = step_losses(networks, batch, DEVICE)
        optimiser.zero_grad()
        torch.stack([WEIGHTS[name] * loss for name, loss in losses.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(networks.parameters(), 3.0, error_if_nonfinite=True, foreach=True)
        optimiser.step()
        for name, loss in losses.items():
            history[name].append(loss.item())
        if step % _STEPS_A_CHECKPOINT == 0 or step == stage.steps:
            means = ", ".join(f"{name} {fmean(values):.4f}" for name, values in history.items())
            log.info("%s, step %d of %d: %s", stage.name, step, stage.steps, means)
            history.clear()
            state = {"networks": networks.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
            with workspace.writing(checkpoint) as file:
                torch.save(state, file)


def _workers() -> int:
    """A GPU waits for batches unless several processes make them; a CPU has no core to spare."""
    return min(8, torch.get_num_threads()) if DEVICE.type == "cuda" else 0


def realign(
    networks: Networks, recordings: Iterable[Recording], workspace: Workspace, *, least_posterior: float = 0.0
) -> Iterator[Recording]:
    """With the listener's times, which are closer than the HMMs' for learners' speech.

    A recording is left out if one of its phones never reaches `least_posterior`.
    """
    networks.to(DEVICE).eval()
    for recording in recordings:
        bands = log_mel(power_spectrum(at_standard_level(workspace.samples(recording.samples))))
        with torch.no_grad(), _mixed_precision():
            listened, _ = networks.listener(torch.from_numpy(bands[None]).to(DEVICE))
        log_posteriors = listened.clamp(min=LOG_FLOOR).cpu().numpy()
        if alignment := graph_of(recording.pronunciations).align(log_posteriors):
            on_path = np.exp(log_posteriors[np.arange(len(log_posteriors)), alignment.columns])
            spans = (span for word in alignment.words for span in pairwise(word.edges))
            if all(on_path[start:end].max() >= least_posterior for start, end in spans):
                yield recording.aligned(alignment, frames_each=FRAMES_EACH)
