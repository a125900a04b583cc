import pytest
from PySide6.QtGui import QColor, QImage

from tests.miscues import read_as
from tests.ui.scripted import ScriptedScorer, read_aloud, said
from tutor.errors import TutorError
from tutor.ui.plot import save_plot
from tutor.ui.theme import LIGHT

pytestmark = pytest.mark.usefixtures("qapp")


def plot(path, text="think"):
    take = said("TH", "S")
    save_plot(take, ScriptedScorer().score(take, text), path)
    return path


def test_each_phone_is_drawn_in_its_verdicts_colour(tmp_path):
    image = QImage(plot(tmp_path / "think.png"))
    across = [image.pixelColor(round(image.width() * share), 170) for share in (0.15, 0.4, 0.6, 0.85)]
    assert across == [QColor(LIGHT.wrong_soft), *[QColor(LIGHT.good_soft)] * 3]


def test_a_long_sentence_wraps(tmp_path):
    word, sentence = QImage(plot(tmp_path / "a.png")), QImage(plot(tmp_path / "b.png", "think about it " * 6))
    assert sentence.width() == word.width() and sentence.height() > 2 * word.height()


@pytest.mark.parametrize(("name", "start"), [("a.JPG", b"\xff\xd8"), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")])
def test_the_name_chooses_the_format(tmp_path, name, start):
    assert plot(tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize("name", ["a.docx", "gone/a.png", "gone/a.pdf", "gone/a.svg"])
def test_a_file_that_cannot_be_drawn_is_named_and_nothing_is_left(tmp_path, name):
    with pytest.raises(TutorError, match=r"a\."):
        plot(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_findings_and_the_reading_are_written_on_the_picture(tmp_path):
    marked = "< She -has + a *red <! ball"
    save_plot(read_aloud(marked), read_as(marked), tmp_path / "a.svg")
    drawing = (tmp_path / "a.svg").read_text("utf-8")
    captions = ("3 of 5 words correct", "repeated", "has · 1/5 · omitted", "inserted", "replaced", "self-corrected")
    assert [caption for caption in captions if caption not in drawing] == []
