"""A new listener, from Whisper's weights and the HMMs' alignments. A rater learns beside it, to shape its embedding."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from torch import Tensor, nn
from torch.utils.data import DataLoader

from tutor.engine.neural.listener import coarse
from tutor.training.aligned import Recording
from tutor.training.classic.pipeline import classic_alignments
from tutor.training.material import Material
from tutor.training.neural.aligning import aligned_by
from tutor.training.neural.batches import Batch, Batches
from tutor.training.neural.examples import examples
from tutor.training.neural.exporting import export_listener
from tutor.training.neural.fitting import DEVICE, Part, Stage, fit, mixed_precision
from tutor.training.neural.losses import frame_loss, rater_losses
from tutor.training.neural.networks import Listener, Rater
from tutor.training.neural.synthetic import synthetic_words
from tutor.training.workspace import Workspace
from tutor.units import FloatArray

# Each stage's steps, and the learning rates of Whisper's weights and of the rest.
_STAGES = {
    "aligning": (500, 1.5e-4, 1.2e-3),
    "early": (550, 1.2e-4, 1e-3),
    "middle": (1350, 1.05e-4, 9e-4),
    "last": (750, 5.5e-5, 4.7e-4),
}
_SEEDS_A_STAGE = 100_000
_EARLY_SHARE = 0.3  # of the final weights: the later stages learn the training speakers partly by heart


def train_listener(material: Material, workspace: Workspace, path: Path, *, length: float = 1.0) -> None:
    """`length` scales the number of steps and of synthetic words, for a rehearsal or a longer run."""

    def run(name: str, recordings: Sequence[Recording]) -> None:
        batches = Batches(material.trained(recordings), material.surroundings(workspace))

        def loaded(seeds: range) -> Iterable[Batch]:
            # A GPU waits for batches unless several processes make them; a CPU has no core to spare.
            workers = min(8, torch.get_num_threads()) if DEVICE.type == "cuda" else 0
            loader: Iterable[Batch] = DataLoader(seeds, None, collate_fn=batches.batch, num_workers=workers)
            return loader

        steps, encoder_rate, head_rate = _STAGES[name]
        pretrained = listener.pretrained_parameters()
        own = [parameter for parameter in networks.parameters() if all(parameter is not other for other in pretrained)]
        parts = [Part(pretrained, encoder_rate, 80), Part(own, head_rate, 20)]
        stage = Stage(name, max(1, round(steps * length)), parts, _SEEDS_A_STAGE * list(_STAGES).index(name))
        fit(networks, stage, loaded, lambda batch: joint_losses(listener, rater, batch), workspace)

    def listen(bands: FloatArray) -> FloatArray:
        with torch.no_grad(), mixed_precision():
            log_posteriors: FloatArray = listener.eval()(torch.from_numpy(bands[None]).to(DEVICE))[0].cpu().numpy()
        return log_posteriors

    workspace.claim("length", str(length))
    _, aligned = classic_alignments(material, workspace)
    learners, natives = [r for r in material.recordings if not r.is_native], [r for r in aligned if r.is_native]
    single = [*synthetic_words(material, workspace, length), *material.alone]
    torch.manual_seed(0)
    networks = nn.ModuleList([listener := Listener(), rater := Rater()])
    listener.start_from_whisper(Path(hf_hub_download("openai/whisper-base", "model.safetensors")))
    run("aligning", aligned)
    natives += aligned_by(listen, single, workspace, "aligning-words.json")
    aligned = aligned_by(listen, learners, workspace, "aligning-learners.json") + natives
    run("early", aligned)
    early = deepcopy(listener.state_dict())
    run("middle", aligned)
    run("last", aligned_by(listen, learners, workspace, "middle-learners.json") + natives)
    late = listener.state_dict()
    listener.load_state_dict({name: (1 - _EARLY_SHARE) * late[name] + _EARLY_SHARE * early[name] for name in late})
    path.parent.mkdir(parents=True, exist_ok=True)
    export_listener(listener, path)


def joint_losses(listener: Listener, rater: Rater, batch: Batch) -> dict[str, Tensor]:
    log_posteriors, embedding, last_layer = listener(*(torch.from_numpy(group).to(DEVICE) for group in batch.groups))
    spectra = np.concatenate([coarse(clip) for group in batch.groups for clip in group])
    frames = torch.cat([embedding, torch.from_numpy(spectra).to(DEVICE), last_layer], dim=1)
    losses = rater_losses(rater, frames, examples(batch, log_posteriors.detach().cpu().numpy()))
    return losses | {"frames": frame_loss(log_posteriors, torch.from_numpy(batch.labels[:, 0]).to(DEVICE))}
