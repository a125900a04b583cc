"""The program itself, on a real X screen, worked by real keys and spoken to through a real PortAudio input."""

import contextlib
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig import wait_until
from tests.ui.driving import spoken
from tutor.classroom.store.classfile import open_home_class
from tutor.classroom.teaching.attempts import attempts
from tutor.classroom.teaching.review import today
from tutor.classroom.teaching.roster import pupils

LESSON = ("think", "ship", "light", "vote", "cats", "seven", "stop", "cat", "sheep", "right")
SAID_INSTEAD = {"think": "boat", "light": "sheep", "cat": "stop"}
WATCHED = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and print("NETWORK", event, flush=True))
"""


def internet_sockets(process):
    """Those that a process holds now, whether Python or a native library made them."""
    tables = [Path(f"/proc/{process.pid}/net/{name}") for name in ("tcp", "tcp6", "udp", "udp6")]
    known = {
        f"socket:[{line.split()[9]}]" for table in tables if table.exists() for line in table.read_text().splitlines()
    }
    held = set()
    for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
        with contextlib.suppress(FileNotFoundError):
            held.add(str(descriptor.readlink()))
    return held & known


class Tutor:
    def __init__(self, display, rig, log):
        self.display, self.rig, self.log = display, rig, log
        self.sockets = set()
        with log.open("a") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-c", WATCHED + "from tutor.cli.main import main; main()"],
                env={**display.env, "LANGUAGE": "en", "LC_ALL": "C.UTF-8"},
                stdout=output,
                stderr=subprocess.STDOUT,
            )

    def reaches(self, title):
        self.display.window(title)

    def soon_reaches(self, title):
        with contextlib.suppress(TimeoutError):
            return self.display.window(title, seconds=3)

    def keys(self, *names):
        self.display.xdotool("key", *names)

    def says(self, word):
        self.keys("space")
        self.rig.say(spoken(word))
        self.sockets |= internet_sockets(self.process)

    def is_scored_on(self, room, word):
        before = len(attempts(room))
        self.says(word)
        return wait_until(lambda: attempts(room)[: len(attempts(room)) - before], f"a rank for {word}")[0]

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def launch(display, sound_rig, tmp_path):
    with contextlib.ExitStack() as running:

        def launch():
            tutor = Tutor(display, sound_rig, tmp_path / "output.txt")
            running.callback(tutor.kill)
            return tutor

        yield launch


def test_a_new_learner_does_ten_words_is_killed_and_finds_the_wrong_ones_in_today_all_offline(launch, sound_rig):
    first = launch()
    first.reaches("Pronunciation Tutor")
    first.keys(*"Mia", "Return")
    first.reaches("Can I hear you")
    with sound_rig.heard() as heard:
        first.says("seven")
        wait_until(lambda: heard().samples.any(), "the check's playback")
    first.keys("Return")
    first.reaches("Your first words")
    first.keys("Escape", "ctrl+3")
    first.display.xdotool("type", ", ".join(LESSON))
    first.keys("Tab")
    first.display.xdotool("type", "Ten")
    first.keys("ctrl+Return")
    first.reaches("^Ten")
    with open_home_class() as room:
        for word in LESSON:
            attempt = first.is_scored_on(room, SAID_INSTEAD.get(word, word))
            assert (attempt.entry.text, attempt.rank >= 4) == (word, word not in SAID_INSTEAD)
            first.keys("Return")
        first.reaches("7 of 10 passed")
        first.kill()

        second = launch()
        second.reaches("^Today")
        (mia,) = pupils(room)
        due = today(room, mia.id)
        assert {item.entry.text for item in due if item.reason == "review"} == SAID_INSTEAD.keys()
        # Enter does nothing until the page has been read from the class file.
        wait_until(lambda: second.keys("Return") or second.soon_reaches("^Today's practice"), "Start")
        again = second.is_scored_on(room, due[0].entry.text)
        assert again.entry.text in SAID_INSTEAD and again.rank >= 4

    second.process.send_signal(signal.SIGINT)
    assert second.process.wait(20) == 0
    assert not first.sockets | second.sockets
    assert not re.findall("(?:NETWORK|Traceback|leaked).*", second.log.read_text())


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_watch_for_network_connections_notices_a_socket():
    listen = "import socket; server = socket.create_server(('127.0.0.1', 0)); print('ready', flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", WATCHED + listen], stdin=-1, stdout=-1, text=True) as process:
        assert "NETWORK" in "".join(iter(process.stdout.readline, "ready\n"))
        assert internet_sockets(process)
        process.communicate("\n")
