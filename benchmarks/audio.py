"""Opening, keeping, slowing and drawing a recording at 48 kHz: a word, and the longest that the tutor takes."""

import functools
import tempfile
from pathlib import Path

from benchmarks import speech
from benchmarks.harness import median_seconds, print_table
from tutor.audio.decoding import decode_clip, encode_opus, read_clip
from tutor.audio.endpointing import Endpointer
from tutor.audio.pitch import track_pitch
from tutor.audio.spectrogram import spectrogram
from tutor.audio.tempo import slowed

RATE = 48_000


def listening(clip):
    """One poll at the end of a take."""
    endpointer = Endpointer(RATE)
    endpointer.start_take()
    endpointer.hear(clip.samples)
    return lambda: (endpointer.hear(clip.samples[: RATE // 50]), endpointer.speech())


def timings(clip, folder):
    actions = {
        **{f"Open {kind.upper()}": (read_clip, speech.save(clip, folder / f"a.{kind}")) for kind in ("wav", "mp3")},
        "Keep as Opus": (encode_opus, clip),
        "Open Opus": (decode_clip, encode_opus(clip)),
        "Slow down": (slowed, clip),
        "Pitch": (track_pitch, clip),
        "Spectrogram": (spectrogram, clip),
        "Listen to 20 ms more": (listening(clip),),
    }
    return {name: f"{1000 * median_seconds(functools.partial(*call)):.1f} ms" for name, call in actions.items()}


if __name__ == "__main__":
    clips = [clip.resampled(RATE) for _, clip in (speech.words(1)[0], speech.longest_passage())]
    with tempfile.TemporaryDirectory() as temporary:
        word, passage = (timings(clip, Path(temporary)) for clip in clips)
    print_table(
        ("", *(f"{clip.duration:.1f} s" for clip in clips)), [(name, word[name], passage[name]) for name in word]
    )
