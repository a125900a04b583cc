import gc

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.classroom import school
from tests.ui import driving
from tests.ui.scripted import ListeningSpeaker, ScriptedScorer
from tutor.classroom.store.classfile import open_home_class
from tutor.classroom.teaching.roster import add_pupil, set_preferences
from tutor.ui.session import Session
from tutor.ui.settings import remember
from tutor.ui.translation import use_language
from tutor.ui.window import Window


@pytest.fixture
def open_window(qtbot):
    """Opens the window at 1024x600 on a class, or on the home class. The window closes the class."""
    opened = []
    remember("language", "en")
    # As in the application: garbage that holds Qt objects must not be collected on a worker's thread.
    gc.disable()

    def open_window(room=None):
        window = Window(Session(room or open_home_class()))
        opened.append(window)
        window.resize(1024, 600)
        window.show()
        window.activateWindow()
        window.session.start()
        driving.settle(window.session)
        return window

    yield open_window
    for window in opened:
        window.close_anyway()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    use_language("en")
    gc.collect(0)
    gc.enable()


@pytest.fixture
def signed_in(open_window):
    """Opens the window for a learner who is past their first minute."""

    def signed_in(room=None, pupil=None, **preferences):
        room = room or open_home_class()
        pupil = pupil or add_pupil(room, "Mia")
        window = open_window(room)
        school.signed_in(room, pupil)
        set_preferences(room, pupil.id, welcomed=True, **{"model_first": False, **preferences})
        window.sign_in(pupil)
        driving.settle(window.session)
        return window

    return signed_in


@pytest.fixture
def scorer(monkeypatch):
    scorer = ScriptedScorer()
    monkeypatch.setattr(Session, "_scorer", scorer)
    return scorer


@pytest.fixture
def played(monkeypatch):
    """The clips that reach the speaker."""
    speaker = ListeningSpeaker()
    monkeypatch.setattr("tutor.ui.session.Speaker", lambda name: speaker)
    return speaker.played


@pytest.fixture
def learner(signed_in, scorer, played):
    """The window of a learner at home, with a scripted scorer."""
    return signed_in()
