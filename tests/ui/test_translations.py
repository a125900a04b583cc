import ast
import re
from string import Formatter
from xml.etree import ElementTree

import pytest

from scripts import translate
from tutor.audio.decoding import read_clip
from tutor.engine.calibration import Calibration
from tutor.engine.models import load_model
from tutor.errors import TutorError
from tutor.tables import read_table
from tutor.ui.explanations import explain
from tutor.ui.translation import tr, use_language

_SHOWS_TEXT = {"Label", "ElidedLabel", "Button", "Tile", "setText", "setAccessibleName", "addAction", "notify"}


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", translate.TRANSLATED)
def test_no_string_is_left_untranslated_and_the_compiled_file_is_current(qapp, language):
    given = {}
    for catalogue, strings in reversed(translate.CATALOGUES.items()):
        messages = ElementTree.parse(translate.FOLDER / f"{catalogue}_{language}.ts").iter("message")
        finished = {one.findtext("source"): one.findtext("translation") for one in messages if not one[1].get("type")}
        assert {text for text in finished if finished[text]} ^ strings() == set(), "run scripts/translate.py"
        given |= finished
    assert [source for source, text in given.items() if blanks(source) != blanks(text)] == []
    use_language(language)
    compiled = {source: tr(source) for source in given}
    use_language("en")
    assert compiled == given


def test_an_error_is_translated_whole_and_keeps_the_users_own_text(qapp, tmp_path):
    (tmp_path / "{x}.wav").touch()
    with pytest.raises(TutorError, match="is empty") as caught:
        read_clip(tmp_path / "{x}.wav")
    use_language("es")
    message = explain(caught.value)
    use_language("en")
    assert message == '"{x}.wav" está vacío.'


@pytest.mark.parametrize("read", [read_table, Calibration.load, load_model])
def test_errors_about_tables_calibrations_and_models_are_translated(qapp, tmp_path, read):
    with pytest.raises(TutorError) as caught:
        read(tmp_path / "absent")
    use_language("ja")
    message = explain(caught.value)
    use_language("en")
    assert "absent" in message and "ません" in message and str(caught.value) not in message


def test_no_error_that_reaches_the_window_is_filled_in_before_it_can_be_translated():
    assert [ast.unparse(node) for node in translate.error_templates() if isinstance(node, ast.JoinedStr)] == []


def test_no_words_reach_a_widget_without_passing_through_tr():
    bare = [
        f"{path.name}:{node.lineno}"
        for path in translate.UI.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", None)) in _SHOWS_TEXT
        and node.args
        and isinstance(node.args[0], ast.Constant)
        and re.search("[a-z]{2}", str(node.args[0].value))
    ]
    assert bare == []
