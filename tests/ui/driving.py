"""Working the window as a user would, for the tests, the benchmark and the screenshots."""

import time
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from tutor.audio.decoding import read_clip
from tutor.classroom.records import Entry
from tutor.ui.practice.plans import plan_entries

CLIPS = Path(__file__).resolve().parents[1] / "clips"


def spoken(name, voice="john"):
    return read_clip(CLIPS / f"{name}-{voice}.flac")


def until(condition, seconds=30):
    """Run the window until the condition holds, and return its value."""
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if result := condition():
            return result
        assert time.monotonic() < deadline, "the window never got there"
        time.sleep(0.003)


def settle(session):
    """Until nothing is left to do in the background, nor any layout to make."""
    for _ in range(3):
        until(lambda: session.idle)


def buttons(widget):
    return [button for button in widget.findChildren(QAbstractButton) if button.isVisible()]


def press(widget, name):
    """Click the one visible button whose accessible name, or else text, is or begins with `name`."""
    named = [(button.accessibleName() or button.text(), button) for button in buttons(widget)]
    found = [button for its, button in named if its == name] or [
        button for its, button in named if its.startswith(name)
    ]
    assert len(found) == 1, f"{name!r} among {[its for its, _ in named]}"
    assert found[0].isEnabled(), f"{name!r} is disabled"
    window = widget.window()
    QTest.mouseClick(found[0], Qt.MouseButton.LeftButton)
    settle((window.parentWidget() or window).window().session)


def shown(widget):
    """All the text in sight."""
    labels = [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]
    return "\n".join([*labels, *(button.text().strip() for button in buttons(widget))])


def screen_of(window):
    """The sitting in front of a learner's pages, or else the page."""
    area = window.current
    return area.stage.current or area.pages[area.page]


def practise(window, *prompts):
    window.current.practise(plan_entries("Words", (Entry(one) if isinstance(one, str) else one for one in prompts)))
    settle(window.session)
    return screen_of(window)


def say(window, clip):
    """As if the microphone had just finished a take."""
    window.session.recorder.taken.emit(clip)
    settle(window.session)


def type_key(window, key):
    QTest.keyClick(window.focusWidget(), key)
    settle(window.session)
