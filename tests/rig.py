"""A real microphone, speaker and screen for tests and benchmarks: a private PulseAudio and a private Xvfb."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from tutor.audio.clip import Clip
from tutor.audio.decoding import read_clip

RATE = 48_000
_RAW = ("--raw", "--format=float32le", f"--rate={RATE}", "--channels=1")


def wait_until(condition, what, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.02)
    return result


def lacking(*programs):
    """What this computer lacks of `programs`, in words; empty when it has them all."""
    if sys.platform != "linux":
        return "Linux"
    return ", ".join(program for program in programs if not shutil.which(program))


class SoundRig:
    """A headset that exists only for processes with `env`, and only between `plug_in` and `unplug`."""

    PROGRAMS = ("pulseaudio", "pactl", "pacat")

    def __init__(self, folder):
        self._folder = Path(folder)
        self._socket = self._folder / "pulse"
        self._server = None
        self._players = []
        self._variables = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_RUNTIME_PATH": str(self._folder / "runtime"),
            "PULSE_STATE_PATH": str(self._folder / "state"),
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),
        }
        (self._folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")

    @property
    def env(self):
        return {**os.environ, **self._variables}

    def adopt(self):
        """Hide the computer's own sound devices from this process, and offer it this headset."""
        os.environ.update(self._variables)

    def plug_in(self):
        if self._server:
            return
        modules = [f"module-null-sink sink_name={sink} rate={RATE} norewinds=1" for sink in ("mic", "speaker")]
        modules.append(f"module-native-protocol-unix socket={self._socket} auth-anonymous=1")
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command.append("--disable-shm")  # libpulse can deadlock on shared memory that a killed server was writing
        self._server = subprocess.Popen(
            [*command, *(f"--load={module}" for module in modules)], env=self.env, stderr=subprocess.DEVNULL
        )
        wait_until(lambda: self._control("set-default-source", "mic.monitor"), "PulseAudio")
        self._control("set-default-sink", "speaker")

    def unplug(self):
        """Pull the headset out, under any open stream."""
        for process in filter(None, [*self._players, self._server]):
            process.kill()
            process.wait()
        self._server, self._players = None, []
        self._socket.unlink(missing_ok=True)

    def mute(self, muted=True):
        assert self._control("set-source-mute", "mic.monitor", str(int(muted)))

    def say(self, sound, *, wait=True):
        """Speak a clip or a file into the microphone. Returns the player's process."""
        clip = sound if isinstance(sound, Clip) else read_clip(sound)
        path = self._folder / f"said-{len(self._players)}.raw"
        clip.resampled(RATE).samples.astype("<f4").tofile(path)
        player = subprocess.Popen(["pacat", "-p", "-d", "mic", "--latency-msec=100", *_RAW, path], env=self.env)
        self._players.append(player)
        if wait:
            player.wait(clip.duration + 20)
        return player

    @contextlib.contextmanager
    def heard(self):
        """Yields a function that gives, as a clip, what has come out of the speaker so far."""
        path = self._folder / "heard.raw"
        with path.open("wb") as file:
            command = ["pacat", "-r", "-d", "speaker.monitor", "--latency-msec=20", *_RAW]
            recorder = subprocess.Popen(command, env=self.env, stdout=file)
        try:
            wait_until(lambda: path.stat().st_size, "the speaker's recorder")
            yield lambda: Clip(np.fromfile(path, dtype="<f4"), RATE)
        finally:
            recorder.terminate()
            recorder.wait()

    def _control(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True).returncode == 0


class Display:
    """An X screen for windows in other processes, which are started with `env`."""

    PROGRAMS = ("Xvfb", "xdotool")

    def __init__(self, size="1280x800"):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self._server.stdout.readline().strip()
        if not number:
            raise RuntimeError("Xvfb would not start")
        self.name = f":{number}"

    @property
    def env(self):
        return {**os.environ, "DISPLAY": self.name, "QT_QPA_PLATFORM": "xcb"}

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=30).stdout.strip()

    def window(self, title=".", seconds=30):
        """Wait for a window whose title matches, give it the keyboard, and return its id."""
        found = wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name", title), "a window", seconds)
        window = found.split()[-1]
        self.xdotool("windowfocus", "--sync", window)
        return window

    def close(self):
        self._server.terminate()
        self._server.communicate()
