"""Update the catalogues in resources/translations from the source, and compile them.

    python scripts/translate.py [learner] [teacher] [language] [errors]

Fill in what is new with `pyside6-linguist`, then run this again.
"""

import ast
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tutor.locations import shipped
from tutor.ui.translation import CONTEXT, LANGUAGES

PACKAGE = Path(__file__).resolve().parent.parent / "tutor"
UI = PACKAGE / "ui"
ERRORS_SHOWN = (
    *("audio/decoding.py", "audio/devices.py", "audio/ffmpeg.py", "classroom/**/*.py", "files.py", "tables/*.py"),
    *("engine/*voice.py", "engine/models.py"),
    *("engine/calibration/packing.py", "engine/calibration/record.py", "engine/calibration/takes.py"),
    *("language/notation.py", "language/prompt.py", "language/words.py"),
)
"""Where the errors that reach the window are raised."""
FOLDER = shipped("resources", "translations")
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def marked_in(paths: Iterable[Path]) -> set[str]:
    """The literals passed to `tr` and `translatable`, which lupdate would file under the class around each."""
    return _literals(first_arguments(paths, "tr|translatable"))


def error_templates() -> list[ast.expr]:
    paths = (path for pattern in ERRORS_SHOWN for path in PACKAGE.glob(pattern))
    return first_arguments(paths, r"(?!Value|Type|Key)\w+Error|super\(\)\.__init__")


def first_arguments(paths: Iterable[Path], called: str) -> list[ast.expr]:
    """Of every call to a name that matches the pattern `called`."""
    return [
        node.args[0]
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and node.args and re.fullmatch(called, ast.unparse(node.func))
    ]


def error_strings() -> set[str]:
    return _literals(error_templates())


def language_strings() -> set[str]:
    from tutor.language.texts import translatable_texts

    return set(translatable_texts())


def learner_strings() -> set[str]:
    return marked_in(path for path in UI.rglob("*.py") if UI / "teacher" not in path.parents)


def teacher_strings() -> set[str]:
    return marked_in((UI / "teacher").rglob("*.py"))


CATALOGUES: dict[str, Callable[[], set[str]]] = {
    "learner": learner_strings,
    "teacher": teacher_strings,
    "language": language_strings,
    "errors": error_strings,
}


def update(catalogue: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "strings.cpp")
        lines = (f'QT_TRANSLATE_NOOP("{CONTEXT}", R"text({text})text");\n' for text in sorted(CATALOGUES[catalogue]()))
        source.write_text("".join(lines), encoding="utf-8")
        files = [FOLDER / f"{catalogue}_{code}.ts" for code in TRANSLATED]
        options = ["-locations", "none", "-no-obsolete", "-source-language", "en", "-silent"]
        _qt_tool("lupdate", source, *options, "-ts", *files)


def compile_all(folder: Path) -> None:
    """Where catalogues share a string, the first in `CATALOGUES` gives its translation."""
    for code in TRANSLATED:
        files = [path for catalogue in CATALOGUES if (path := FOLDER / f"{catalogue}_{code}.ts").exists()]
        _qt_tool("lrelease", "-silent", *files, "-qm", folder / f"{code}.qm")


def _literals(nodes: Iterable[ast.expr]) -> set[str]:
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def _qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    done = subprocess.run([tool, *arguments], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)


if __name__ == "__main__":
    for chosen in sys.argv[1:] or CATALOGUES:
        update(chosen)
    compile_all(FOLDER)
