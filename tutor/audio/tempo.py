"""Slower speech at the same pitch."""

import numpy as np

from tutor.audio.clip import Clip
from tutor.units import Seconds

_HALF_WINDOW: Seconds = 0.015
_SEARCH: Seconds = 0.007  # each way, so that the lowest voice's period fits


def slowed(clip: Clip, speed: float = 0.65) -> Clip:
    """Waveform-similarity overlap-add (Verhelst & Roelands, 1993). A moment at `t` comes at `t / speed`."""
    hop, search = round(_HALF_WINDOW * clip.rate), round(_SEARCH * clip.rate)
    length = round(len(clip.samples) / speed)
    source = np.pad(clip.samples, (hop + search, 6 * hop + 2 * search))
    window = np.hanning(2 * hop + 1)[:-1]
    result = np.zeros(length + 3 * hop, dtype=np.float32)
    taken = search
    for position in range(0, length + hop, hop):
        if position:
            natural = source[taken + hop : taken + 3 * hop]
            earliest = round(position * speed)
            candidates = source[earliest : earliest + 2 * (search + hop)]
            taken = earliest + int(np.correlate(candidates, natural).argmax())
        result[position : position + 2 * hop] += window * source[taken : taken + 2 * hop]
    return Clip(result[hop : hop + length], clip.rate)
