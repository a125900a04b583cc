"""What every test runs in: no screen, no sound devices and none of the user's files, unless it asks for the rig."""

import multiprocessing
import os
import sys
import tempfile
import threading
from pathlib import Path

import pytest

from tests.rig import Display, SoundRig, lacking
from tutor.audio import devices

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(scope="session", autouse=True)
def _unplugged_headset():
    # Not under pytest's own folder, whose name can pass the length that a socket's path may have.
    with tempfile.TemporaryDirectory(prefix="tutor-") as folder:
        rig = SoundRig(folder)
        rig.adopt()
        yield rig


@pytest.fixture(autouse=sys.platform != "linux")
def _no_sound_devices(monkeypatch):
    """The rig hides the computer's own only from ALSA."""
    monkeypatch.setattr(devices, "list_devices", lambda direction, real=devices.list_devices: real(direction)[:0])


@pytest.fixture(autouse=True)
def _private_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TUTOR_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(autouse=True)
def _quick_picture_codes(monkeypatch):
    """At full strength each costs a quarter of a second, to lock and to unlock."""
    monkeypatch.setattr("tutor.classroom.keys.STRETCH", 16)


@pytest.fixture(autouse=True)
def _nothing_left_running():
    threads, processes = set(threading.enumerate()), set(multiprocessing.active_children())
    yield
    streams = list(devices._open_streams)
    for stream in streams:
        stream.close()
    # Python makes a dummy for each thread of Qt's or PortAudio's that runs its code, and never drops it.
    started = [t for t in set(threading.enumerate()) - threads if not isinstance(t, threading._DummyThread)]
    started += set(multiprocessing.active_children()) - processes
    for worker in started:
        worker.join(5)
    assert not streams, "a sound stream was left open"
    assert not [worker for worker in started if worker.is_alive()], "a thread or process was left running"
    if widgets := sys.modules.get("PySide6.QtWidgets"):
        shown = [widget for widget in widgets.QApplication.topLevelWidgets() if widget.isVisible()]
        for widget in shown:
            widget.hide()
        assert not shown, "a window was left open"


def _require(programs):
    if missing := lacking(*programs):
        # The test command installs these, so where it has run their absence is a fault.
        (pytest.fail if os.environ.get("TUTOR_REQUIRE_RIG") else pytest.skip)(f"needs {missing}")


@pytest.fixture
def sound_rig(_unplugged_headset):
    """A plugged-in headset. After `plug_in` the app must `rescan`, as it would for a real one."""
    _require(SoundRig.PROGRAMS)
    _unplugged_headset.plug_in()
    devices.rescan()
    yield _unplugged_headset
    _unplugged_headset.unplug()
    devices.rescan()


@pytest.fixture
def display():
    _require(Display.PROGRAMS)
    screen = Display()
    yield screen
    screen.close()


@pytest.fixture(scope="session")
def corpora():
    """The folder of speech corpora beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the corpora in ../shared/data")
    return folder
