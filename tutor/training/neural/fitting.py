"""The training loop, resumable at any checkpoint, on a GPU where there is one."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, TypeVar

import torch
from torch import Tensor, nn

from tutor.training.neural.losses import WEIGHTS
from tutor.training.workspace import Workspace

log = logging.getLogger(__name__)

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_STEPS_A_CHECKPOINT = 50


_Batch = TypeVar("_Batch")


class Part(NamedTuple):
    """Parameters that learn at one rate."""

    parameters: Sequence[nn.Parameter]
    rate: float
    warm_up: int
    """Steps."""


@dataclass(frozen=True)
class Stage:
    name: str
    steps: int
    parts: Sequence[Part]
    first_seed: int = 0


def mixed_precision() -> torch.autocast:
    # Without the instructions for it, bfloat16 is slower than float32.
    native = torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=native)


def fit(
    networks: nn.Module,
    stage: Stage,
    batches: Callable[[range], Iterable[_Batch]],
    losses_of: Callable[[_Batch], dict[str, Tensor]],
    workspace: Workspace,
) -> None:
    """Train in place on a batch for each seed, going on from the stage's checkpoint if the workspace has one."""
    networks.to(DEVICE).train()
    groups = [{"params": part.parameters} for part in stage.parts]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    checkpoint, done = f"{stage.name}.pt", 0
    if workspace.path(checkpoint).exists():
        saved = torch.load(workspace.path(checkpoint), DEVICE)
        networks.load_state_dict(saved["networks"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    seeds = range(stage.first_seed + done, stage.first_seed + stage.steps)
    history = defaultdict(list)
    for step, batch in enumerate(batches(seeds), done + 1):
        torch.manual_seed(stage.first_seed + step)
        for group, part in zip(optimiser.param_groups, stage.parts, strict=True):
            group["lr"] = part.rate * min(1, step / part.warm_up) * (1 - (step - 1) / stage.steps)
        with mixed_precision():
            losses = losses_of(batch)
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
