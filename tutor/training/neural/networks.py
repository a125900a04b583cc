"""The listener turns a spectrum into frame posteriors and embeddings; the rater judges aligned phones."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from tutor.engine.neural.listener import BANDS, CLASSES, COARSE_BANDS
from tutor.engine.neural.rater import DESCRIPTION_WIDTH, RHYTHM_WIDTH, OfPhone, OfUtterance, OfWord

LAYERS = 4
_WIDTH = 512
_HEADS = 8
_POSITIONS = 1500
_EMBEDDING = 128
_SOUND_WIDTH = _EMBEDDING + COARSE_BANDS
FRAME_WIDTH = _SOUND_WIDTH + _WIDTH
_EXAMINER_HIDDEN = 96
_DETAIL = 32
_HIDDEN = 192
_DROPOUT = 0.2
_FRAME_DROPOUT = 0.05
_LAYER_SCALE = 0.5  # what reads the last layer has many inputs, and would jump about at the rate that suits the rest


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

    def forward(self, *groups: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Log posteriors, embeddings and the last layer's outputs of all frames, end to end.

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
        return self.frame_classes(units).float().log_softmax(dim=1), embedding.float(), outputs[-1].float()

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
    """The columns are `OfPhone`, the listener's classes, `OfWord` and `OfUtterance`."""

    phones: Tensor
    heard: Tensor
    """For each phone, what was said in its place; the silence class stands for nothing."""
    words: Tensor
    utterances: Tensor
    as_native: Tensor
    """Which phone a row's frames would be from a native speaker. Only training reads it."""


def _perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Dropout(_DROPOUT / 2), nn.Linear(hidden, outputs))


def _span_means(rows: Tensor, spans: Tensor) -> Tensor:
    """The mean of the rows in each (start, end)."""
    totals = functional.pad(rows.float().cumsum(dim=0), (0, 0, 1, 0))
    starts, ends = spans[..., 0], spans[..., 1]
    return (functional.embedding(ends, totals) - functional.embedding(starts, totals)) / (ends - starts).unsqueeze(-1)


def _rating(logit: Tensor) -> Tensor:
    # Stretched, so that a perfect rating does not need an infinite logit.
    return 1.04 * torch.sigmoid(logit.float() + 2) - 0.02


def _outputs(logits: Tensor, ratings: int) -> Tensor:
    """The first columns are ratings. The rest are the odds of things that are rare."""
    return torch.cat([_rating(logits[:, :ratings]), logits[:, ratings:].float() - 2], dim=1)


def _dropped(rows: Tensor, training: bool) -> Tensor:
    """Dropout with one mask for all rows costs a CPU next to nothing."""
    return rows * functional.dropout(rows.new_ones(rows.shape[1:]), _DROPOUT) if training else rows


class Examiner(nn.Module):
    """A second opinion on the experts' ratings of phones and words, for the `Rater` to be averaged with.

    It is small and is told less of the voice, so it cannot learn the training speakers' ratings by heart.
    """

    def __init__(self) -> None:
        super().__init__()
        self.prompted = nn.Embedding(CLASSES, _EXAMINER_HIDDEN)
        nn.init.normal_(self.prompted.weight, std=0.3)
        self.enter = nn.Linear(_EMBEDDING + DESCRIPTION_WIDTH, _EXAMINER_HIDDEN)
        self.norms = nn.ModuleList(nn.LayerNorm(_EXAMINER_HIDDEN) for _ in range(3))
        self.alone = _perceptron(_EXAMINER_HIDDEN, _EXAMINER_HIDDEN, _EXAMINER_HIDDEN)
        self.in_context = _perceptron(3 * _EXAMINER_HIDDEN, _EXAMINER_HIDDEN, _EXAMINER_HIDDEN)
        self.phone_head = nn.Linear(_EXAMINER_HIDDEN, 1)
        self.word_head = _perceptron(3 * _EXAMINER_HIDDEN + 1, 64, 1)

    def forward(
        self,
        frames: Tensor,
        description: Tensor,
        row_classes: Tensor,
        row_frames: Tensor,
        row_groups: Tensor,
        row_utterances: Tensor,
        group_rows: Tensor,
        utterance_rows: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """One column each, for the rows and for the groups."""
        group_spans = _spans_of(group_rows)
        sound = _span_means(frames[:, :_EMBEDDING], row_frames[:, 1:3]).mean(dim=1)
        told = torch.cat([functional.dropout(sound, 2 * _DROPOUT, self.training), description], dim=1)
        states = self.enter(told).float() + self.prompted(row_classes)
        own = self.norms[1](states := states + self.alone(self.norms[0](states)))
        word = functional.embedding(row_groups, _span_means(own, group_spans))
        utterance = functional.embedding(row_utterances, _span_means(own, utterance_rows))
        states = self.norms[2](states + self.in_context(torch.cat([own, word, utterance], dim=1)))
        words = self.word_head(_of_words(states, row_utterances, group_rows, utterance_rows))
        return _rating(self.phone_head(states)), _rating(words)


def _spans_of(group_rows: Tensor) -> Tensor:
    return torch.stack([group_rows[:, 0], group_rows[:, -1] + 1], dim=1)


def _of_words(states: Tensor, row_utterances: Tensor, group_rows: Tensor, utterance_rows: Tensor) -> Tensor:
    """For each group: its rows' mean and peak, its utterance's mean, and its size."""
    spans, whole = _spans_of(group_rows), _span_means(states, utterance_rows)
    around = functional.embedding(row_utterances[group_rows[:, 0]], whole)
    peaks = functional.embedding(group_rows, states).max(dim=1).values
    return torch.cat([_span_means(states, spans), peaks, around, (spans[:, 1:] - spans[:, :1]).float().log()], dim=1)


class Rater(nn.Module):
    """The rows of any number of utterances lie end to end; `rater_inputs` says what each argument holds."""

    def __init__(self) -> None:
        super().__init__()
        self.prompted, self.expected = nn.Embedding(CLASSES, _HIDDEN), nn.Embedding(CLASSES, _EMBEDDING)
        nn.init.normal_(self.prompted.weight, std=0.3)
        self.enter_sounds = nn.Linear(4 * (_SOUND_WIDTH + _DETAIL) + _EMBEDDING, _HIDDEN)
        self.detail = nn.Linear(_WIDTH, _DETAIL)
        self.native_ear = nn.Linear(2 * _WIDTH, CLASSES)
        self.enter = nn.Linear(DESCRIPTION_WIDTH + CLASSES + 3, _HIDDEN)
        self.norms = nn.ModuleList(nn.LayerNorm(_HIDDEN) for _ in range(4))
        self.alone = _perceptron(_HIDDEN, 2 * _HIDDEN, _HIDDEN)
        self.in_context = nn.ModuleList(_perceptron(5 * _HIDDEN, _HIDDEN, _HIDDEN) for _ in range(2))
        self.phone_head = _perceptron(_HIDDEN, 128, len(OfPhone))
        self.heard_head = _perceptron(_HIDDEN + 3 * CLASSES, 96, CLASSES)
        self.word_head = _perceptron(3 * _HIDDEN + 1, 128, len(OfWord))
        self.utterance_head = _perceptron(_HIDDEN + _SOUND_WIDTH + RHYTHM_WIDTH + 1, 128, len(OfUtterance))

    def forward(
        self,
        frames: Tensor,
        description: Tensor,
        rhythm: Tensor,
        row_classes: Tensor,
        row_frames: Tensor,
        row_groups: Tensor,
        row_utterances: Tensor,
        group_rows: Tensor,
        utterance_rows: Tensor,
    ) -> Ratings:
        group_spans = _spans_of(group_rows)
        sounds = _dropped(_span_means(frames[:, :_SOUND_WIDTH], row_frames), self.training)
        layer = _dropped(_span_means(frames[:, _SOUND_WIDTH:], row_frames), self.training)
        halves, details = layer[:, 1:3], self.detail(layer).flatten(1) * _LAYER_SCALE
        as_native = (self.native_ear(halves.flatten(1)).float() * _LAYER_SCALE).log_softmax(dim=1)
        shares = as_native.detach().clamp(min=-12) / 4
        prompted = shares.gather(1, row_classes.unsqueeze(1))
        told = [description, shares + 2, 2 * prompted, 2 * (4 * prompted).exp(), shares.max(dim=1, keepdim=True).values]
        sound = (sounds[:, 1] + sounds[:, 2]) / 2
        matched = sound[:, :_EMBEDDING] * self.expected(row_classes)
        states = self.enter_sounds(torch.cat([sounds.flatten(1), details, matched], dim=1)) + self.enter(
            torch.cat(told, dim=1)
        )
        states = states.float() + self.prompted(row_classes)
        states = states + self.alone(self.norms[0](states))
        joined = (row_utterances[1:] == row_utterances[:-1]).unsqueeze(1).float()
        for norm, block in zip(self.norms[1:], self.in_context, strict=False):
            own = norm(states)
            before = functional.pad(own[:-1] * joined, (0, 0, 1, 0))
            after = functional.pad(own[1:] * joined, (0, 0, 0, 1))
            word = functional.embedding(row_groups, _span_means(own, group_spans))
            utterance = functional.embedding(row_utterances, _span_means(own, utterance_rows))
            states = states + block(torch.cat([own, before, after, word, utterance], dim=1))
        states = self.norms[-1](states)

        phones = _outputs(self.phone_head(states), 1)
        heard = self.heard_head(torch.cat([states, description[:, : 3 * CLASSES]], dim=1)).float()
        heard = heard + description[:, CLASSES : 2 * CLASSES] + 2 * shares
        whole = _span_means(states, utterance_rows)
        words = _outputs(self.word_head(_of_words(states, row_utterances, group_rows, utterance_rows)), 1)
        accuracy = functional.embedding(row_groups, words[:, :1].detach())
        pooled = _span_means(torch.cat([sound, 4 * accuracy - 3], dim=1), utterance_rows)
        utterances = _outputs(self.utterance_head(torch.cat([whole, pooled, rhythm], dim=1)) - 1, OfUtterance.SPEECH)
        return Ratings(phones, heard, words, utterances, as_native)


class Panel(nn.Module):
    """What ships as the rater: its own answers, with each rating averaged with the examiner's."""

    def __init__(self, rater: Rater, examiner: Examiner) -> None:
        super().__init__()
        self.rater, self.examiner = rater, examiner

    def forward(self, frames: Tensor, description: Tensor, rhythm: Tensor, *rows: Tensor) -> Ratings:
        rated: Ratings = self.rater(frames, description, rhythm, *rows)
        phones, words = (
            torch.cat([(own[:, :1] + other) / 2, own[:, 1:]], dim=1)
            for own, other in zip((rated.phones, rated.words), self.examiner(frames, description, *rows), strict=True)
        )
        return rated._replace(phones=phones, words=words)
