"""The listener turns a spectrum into frame posteriors and embeddings; the rater judges aligned phones."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from tutor.engine.neural.inputs import BANDS, CLASSES, DESCRIPTION_WIDTH, RHYTHM_WIDTH
from tutor.training.corpora import SENTENCE_ASPECTS

LAYERS = 4
_WIDTH = 512
_HEADS = 8
_POSITIONS = 1500
_EMBEDDING = 128
_HIDDEN = 192
_DROPOUT = 0.2
_FRAME_DROPOUT = 0.05


class _Layer(nn.Module):
    """One of Whisper's encoder layers."""

    def __init__(self) -> None:
        super().__init__()
        self.attention_norm, self.feed_norm = nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)
        self.project, self.merge = nn.Linear(_WIDTH, 3 * _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.widen, self.narrow = nn.Linear(_WIDTH, 4 * _WIDTH), nn.Linear(4 * _WIDTH, _WIDTH)

    def forward(self, frames: Tensor, shapes: list[tuple[int, int]] | None) -> Tensor:
        projected = self.project(self.attention_norm(frames))
        if shapes is None:
            attended = _attend(projected, 1)
        else:
            parts = projected.split([clips * length for clips, length in shapes])
            attended = torch.cat([_attend(part, clips) for part, (clips, _) in zip(parts, shapes, strict=True)])
        frames = self._added(frames, self.merge(attended))
        return self._added(frames, self.narrow(functional.gelu(self.widen(self.feed_norm(frames)))))

    def _added(self, frames: Tensor, change: Tensor) -> Tensor:
        """In training a few frames miss each change: dropout that costs a CPU almost nothing."""
        if self.training:
            change = change * functional.dropout(change.new_ones(len(change), 1), _FRAME_DROPOUT)
        return frames + change


def _attend(projected: Tensor, clips: int) -> Tensor:
    size = _WIDTH // _HEADS
    query, key, value = projected.reshape(clips, -1, 3, _HEADS, size).permute(2, 0, 3, 1, 4).unbind()
    weights = torch.softmax((query * size**-0.5) @ key.transpose(2, 3), dim=-1)
    return (weights @ value).transpose(1, 2).reshape(-1, _WIDTH)


def _with_neighbours(frames: Tensor, stride: int = 1) -> Tensor:
    """Each frame beside the one before and after. A linear layer on this is a convolution that quantises well."""
    padded = functional.pad(frames, (0, 0, 1, 1))
    return torch.cat([padded[..., :-2:stride, :], padded[..., 1:-1:stride, :], padded[..., 2::stride, :]], dim=-1)


class Listener(nn.Module):
    """The first layers of whisper-base's encoder (Radford et al. 2022), on the clip's true length."""

    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(3 * BANDS, _WIDTH), nn.Linear(3 * _WIDTH, _WIDTH)
        self.positions = nn.Buffer(torch.zeros(_POSITIONS, _WIDTH))
        self.layers = nn.ModuleList(_Layer() for _ in range(LAYERS))
        self.mixes = nn.Parameter(torch.linspace(-1, 1, LAYERS).repeat(2, 1))
        self.frame_norm, self.embedding_norm = nn.BatchNorm1d(_WIDTH), nn.BatchNorm1d(_WIDTH)
        self.frame_units = nn.Linear(_WIDTH, 256)
        self.frame_context = nn.ModuleList(nn.Linear(3 * 256, 256) for _ in range(2))
        self.frame_classes = nn.Linear(256, CLASSES)
        self.embed = nn.Linear(_WIDTH, _EMBEDDING)

    def pretrained_parameters(self) -> list[nn.Parameter]:
        return [parameter for part in (self.first, self.second, self.layers) for parameter in part.parameters()]

    def start_from_whisper(self, weights: Path) -> None:
        whisper = {name.removeprefix("model.encoder."): value for name, value in load_file(weights).items()}
        state = {"positions": whisper["embed_positions.weight"]}
        for ours, theirs in (("first", "conv1"), ("second", "conv2")):
            state[f"{ours}.weight"] = whisper[f"{theirs}.weight"].transpose(1, 2).flatten(1)
            state[f"{ours}.bias"] = whisper[f"{theirs}.bias"]
        names = {
            "attention_norm": ["self_attn_layer_norm"],
            "project": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
            "merge": ["self_attn.out_proj"],
            "feed_norm": ["final_layer_norm"],
            "widen": ["fc1"],
            "narrow": ["fc2"],
        }
        for layer in range(LAYERS):
            whisper[f"layers.{layer}.self_attn.k_proj.bias"] = torch.zeros(_WIDTH)  # Whisper's keys have none
            for ours, parts in names.items():
                for kind in ("weight", "bias"):
                    pieces = [whisper[f"layers.{layer}.{part}.{kind}"] for part in parts]
                    state[f"layers.{layer}.{ours}.{kind}"] = torch.cat(pieces)
        self.load_state_dict(self.state_dict() | state)

    def forward(self, *groups: Tensor) -> tuple[Tensor, Tensor]:
        """Log posteriors and embeddings of all frames, end to end.

        Each group is shaped (clips, frames, `BANDS`). Its clips have one length, so that nothing needs a mask.
        """
        started = [self._start(group) for group in groups]
        shapes = [(group.shape[0], group.shape[1]) for group in started] if self.training else None
        frames = torch.cat([group.reshape(-1, _WIDTH) for group in started])
        outputs = []
        for layer in self.layers:
            frames = layer(frames, shapes)
            outputs.append(functional.layer_norm(frames, (_WIDTH,)))
        for_frames, for_embedding = (_mixed(outputs, weights) for weights in self.mixes.softmax(dim=1))
        units = functional.gelu(self.frame_units(self.frame_norm(for_frames)))
        for context in self.frame_context:
            units = units + functional.gelu(context(_with_neighbours(units)))
        embedding = functional.gelu(self.embed(self.embedding_norm(for_embedding)))
        return self.frame_classes(units).float().log_softmax(dim=1), embedding.float()

    def _start(self, log_mel: Tensor) -> Tensor:
        frames = functional.gelu(self.first(_with_neighbours(log_mel)))
        frames = functional.gelu(self.second(_with_neighbours(frames, stride=2)))
        return frames + self.positions[: frames.shape[1]]


def _mixed(outputs: list[Tensor], weights: Tensor) -> Tensor:
    total = outputs[0] * weights[0]
    for index in range(1, len(outputs)):
        total = torch.addcmul(total, outputs[index], weights[index])
    return total


class Ratings(NamedTuple):
    """Ratings run from 0 to 1; everything else is a logit."""

    phones: Tensor
    """Columns: the rating, something else was said, a sound was added before, one after, it has the word's stress."""
    heard: Tensor
    """For each phone, what was said in its place; the silence class stands for nothing."""
    words: Tensor
    """Columns: the rating, something else was said."""
    utterances: Tensor
    """Columns: `SENTENCE_ASPECTS`."""


def _perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Dropout(_DROPOUT), nn.Linear(hidden, outputs))


def _span_means(rows: Tensor, spans: Tensor) -> Tensor:
    """The mean of the rows in each (start, end)."""
    totals = functional.pad(rows.float().cumsum(dim=0), (0, 0, 1, 0))
    starts, ends = spans[..., 0], spans[..., 1]
    return (functional.embedding(ends, totals) - functional.embedding(starts, totals)) / (ends - starts).unsqueeze(-1)


def _rating(logit: Tensor) -> Tensor:
    # Stretched, so that a perfect rating does not need an infinite logit.
    return 1.04 * torch.sigmoid(logit.float() + 2) - 0.02


class Rater(nn.Module):
    """Phones of any number of utterances lie end to end; `rater_inputs` says what each argument holds."""

    def __init__(self) -> None:
        super().__init__()
        self.prompted, self.expected = nn.Embedding(CLASSES, 48), nn.Embedding(CLASSES, _EMBEDDING)
        self.embedding_dropout = nn.Dropout(_DROPOUT)
        self.enter = nn.Linear(4 * _EMBEDDING + 48 + DESCRIPTION_WIDTH, _HIDDEN)
        self.norms = nn.ModuleList(nn.LayerNorm(_HIDDEN) for _ in range(4))
        self.alone = _perceptron(_HIDDEN, 2 * _HIDDEN, _HIDDEN)
        self.in_context = nn.ModuleList(_perceptron(5 * _HIDDEN, 256, _HIDDEN) for _ in range(2))
        self.phone_head = _perceptron(_HIDDEN, 128, 5)
        self.heard_head = _perceptron(_HIDDEN + 3 * CLASSES, 128, CLASSES)
        self.word_head = _perceptron(3 * _HIDDEN, 128, 2)
        self.utterance_head = _perceptron(_HIDDEN + _EMBEDDING + RHYTHM_WIDTH + 1, 128, len(SENTENCE_ASPECTS))

    def forward(
        self,
        embedding: Tensor,
        description: Tensor,
        rhythm: Tensor,
        phone_classes: Tensor,
        phone_frames: Tensor,
        phone_words: Tensor,
        phone_utterances: Tensor,
        word_phones: Tensor,
        utterance_phones: Tensor,
    ) -> Ratings:
        word_spans = torch.stack([word_phones[:, 0], word_phones[:, -1] + 1], dim=1)
        sounds = self.embedding_dropout(_span_means(embedding, phone_frames))
        matched = sounds[:, 1] * self.expected(phone_classes)
        states = self.enter(torch.cat([sounds.flatten(1), matched, self.prompted(phone_classes), description], dim=1))
        states = states.float() + self.alone(self.norms[0](states.float()))
        joined = (phone_utterances[1:] == phone_utterances[:-1]).unsqueeze(1).float()
        for norm, block in zip(self.norms[1:], self.in_context, strict=False):
            own = norm(states)
            before = functional.pad(own[:-1] * joined, (0, 0, 1, 0))
            after = functional.pad(own[1:] * joined, (0, 0, 0, 1))
            word = functional.embedding(phone_words, _span_means(own, word_spans))
            utterance = functional.embedding(phone_utterances, _span_means(own, utterance_phones))
            states = states + block(torch.cat([own, before, after, word, utterance], dim=1))
        states = self.norms[-1](states)

        phones = self.phone_head(states).float()
        phones = torch.cat([_rating(phones[:, :1]), phones[:, 1:] - 3], dim=1)
        heard = self.heard_head(torch.cat([states, description[:, : 3 * CLASSES]], dim=1)).float()
        heard = heard + 2 * description[:, CLASSES : 2 * CLASSES]
        whole = _span_means(states, utterance_phones)
        around = functional.embedding(phone_utterances[word_phones[:, 0]], whole)
        peaks = functional.embedding(word_phones, states).amax(dim=1)
        words = self.word_head(torch.cat([_span_means(states, word_spans), peaks, around], dim=1)).float()
        words = torch.cat([_rating(words[:, :1]), words[:, 1:] - 2], dim=1)
        accuracy = functional.embedding(phone_words, words[:, :1].detach())
        pooled = _span_means(torch.cat([sounds[:, 1], 4 * accuracy - 3], dim=1), utterance_phones)
        utterances = _rating(self.utterance_head(torch.cat([whole, pooled, rhythm], dim=1)) - 1)
        return Ratings(phones, heard, words, utterances)


class Networks(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.listener, self.rater = Listener(), Rater()
