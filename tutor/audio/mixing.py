"""Several channels to one."""

from collections.abc import Iterable
from itertools import chain

import numpy as np

from tutor.units import FloatArray

_DECIDING_FRAMES = 3_000_000  # a minute at 48 kHz
_BLOCK_FRAMES = 1 << 16


def mix_down(frames: FloatArray) -> FloatArray:
    """Mono float32 from (frames, channels), as `mix_blocks` makes it."""
    return mix_blocks(frames[start : start + _BLOCK_FRAMES] for start in range(0, len(frames), _BLOCK_FRAMES))


def mix_blocks(blocks: Iterable[FloatArray]) -> FloatArray:
    """Mono float32 from blocks of (frames, channels), with samples that are not numbers silenced.

    The channels' mean, unless that loses half of the loudest channel's power, as it does when one is dead or out of
    phase: then the loudest alone. The opening decides, so that a long recording is never held in all its channels.
    """
    clean, opening, length = map(_finite, blocks), [], 0
    for block in clean:
        opening.append(block)
        if (length := length + len(block)) >= _DECIDING_FRAMES or block.shape[1] == 1:
            break
    channel = _lone_channel(opening, length) if length else 0
    mono = bytearray()  # grows where it lies, while joining a list would hold the sound twice
    for block in chain(opening, clean):
        mono += (_mean(block) if channel is None else block[:, channel]).astype(np.float32, copy=False).tobytes()
    return np.frombuffer(mono, np.float32)


def _finite(block: FloatArray) -> FloatArray:
    return block if np.isfinite(block).all() else np.nan_to_num(block, nan=0.0, posinf=0.0, neginf=0.0)


def _mean(block: FloatArray) -> FloatArray:
    mean: FloatArray = block @ np.full(block.shape[1], 1 / block.shape[1])
    return mean


def _lone_channel(blocks: list[FloatArray], length: int) -> int | None:
    """None where the mean is better."""
    channels = blocks[0].shape[1]
    if channels == 1:
        return 0
    sums, squares = np.zeros(channels + 1), np.zeros(channels + 1)
    for block in blocks:
        rows = np.vstack([block.T, _mean(block)])
        sums += rows.sum(axis=1)
        squares += np.einsum("ij,ij->i", rows, rows)
    powers = squares / length - (sums / length) ** 2
    return None if powers[-1] > powers[:-1].max() / 2 else int(powers[:-1].argmax())
