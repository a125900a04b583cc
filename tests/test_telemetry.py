"""onnxruntime's Windows wheel reports each session unless it is told not to, whatever the environment says."""

import subprocess
import sys

import pytest

WATCH = """
import numpy, onnxruntime, tutor
from tutor.audio.clip import Clip

told, session = [], onnxruntime.InferenceSession.__init__
onnxruntime.disable_telemetry_events = lambda: told.append(True)

def watched(*arguments, **options):
    print("quiet" if told else "reported")
    session(*arguments, **options)

onnxruntime.InferenceSession.__init__ = watched
clip = Clip(numpy.sin(numpy.arange(8000, dtype="float32") / 9), 16_000)
"""


@pytest.mark.parametrize(
    "use", ["tutor.Scorer().score(clip, 'think')", "from tutor.audio.pitch import track_pitch; track_pitch(clip)"]
)
def test_telemetry_is_off_before_the_first_session(use):
    done = subprocess.run([sys.executable, "-c", WATCH + use], capture_output=True, text=True, check=True)
    assert set(done.stdout.split()) == {"quiet"}
