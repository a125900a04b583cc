from contextlib import ExitStack

import pytest

from tests.classroom import school
from tests.engine.calibration import synthetic
from tutor.classroom.teaching import roster, standards


@pytest.fixture(autouse=True)
def _made_up_model(monkeypatch):
    monkeypatch.setitem(standards.shipped_calibrations(), "test", synthetic.stock())


@pytest.fixture
def opened():
    """Closes each class file passed through it when the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def room(tmp_path, opened):
    """The teacher's copy, in a folder of its own."""
    return opened(school.new_class(tmp_path / "teacher" / "5b.tutorclass"))


@pytest.fixture
def ana(room):
    return roster.pupils(room)[0].id


@pytest.fixture
def ben(room):
    return roster.pupils(room)[1].id


@pytest.fixture
def new_pc(room, tmp_path, opened):
    """Makes a pupil's copy of the class as it is now."""
    return lambda name="pc": opened(school.pupils_copy(room, tmp_path / f"{name}.tutorclass"))
