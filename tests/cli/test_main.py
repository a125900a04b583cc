import errno
import os
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from tutor.cli import main
from tutor.cli.log import log_path
from tutor.errors import TutorError


def run(*arguments):
    return CliRunner().invoke(main.tutor, arguments)


def python(script, **variables):
    return subprocess.run([sys.executable, "-c", script], env={**os.environ, **variables}, capture_output=True)


@pytest.fixture
def stand_in(monkeypatch):
    """Puts a function in the place of every command."""

    def install(function):
        command = click.command()(click.argument("path", required=False)(function))
        monkeypatch.setattr(main.tutor, "get_command", lambda _, name: command if name in main.COMMANDS else None)

    return install


@pytest.mark.parametrize("name", main.COMMANDS)
def test_every_command_loads_and_has_help(name):
    assert f"Usage: tutor {name}" in run(name, "-h").output


@pytest.mark.parametrize("arguments", [(), ("7b.tutorclass",), ("classes/7b",)])
def test_no_command_opens_the_window(stand_in, arguments):
    stand_in(lambda path: print(click.get_current_context().info_name, path))
    assert run(*arguments).output.split() == ["window", *(arguments or ["None"])]


@pytest.mark.parametrize("arguments", [("scroe",), ("think.wav", "think")])
def test_a_mistyped_command_is_a_wrong_call_and_not_a_new_class(arguments):
    result = run(*arguments)
    assert result.exit_code == 2 and "No such command" in result.stderr


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (TutorError("The disk is locked."), "The disk is locked."),
        (PermissionError(13, "The disk is locked", "a"), '"a": The disk is locked.'),
        (OSError(errno.ENOSPC, "No space left on device"), "The disk is full."),
        (ImportError("libEGL.so.1: cannot open shared object file", path="PySide6/QtGui.so"), "apt install libegl1"),
    ],
)
def test_a_users_error_is_a_plain_message(stand_in, monkeypatch, error, message):
    def fail(path):
        raise error

    monkeypatch.setattr("tutor.system_libraries.missing_packages", lambda _: ["libegl1"])
    stand_in(fail)
    result = run("score")
    assert result.exit_code == 1 and result.stderr.startswith("Error: ") and message in result.stderr


def test_help_loads_no_heavy_library():
    script = "import sys; from tutor.cli.main import tutor; tutor(['--help'], standalone_mode=False);"
    assert python(script + "sys.exit('numpy' in sys.modules)").returncode == 0


def test_a_console_in_a_legacy_code_page_gets_utf_8_and_a_crash_is_logged():
    script = "from tutor.cli import main; main.tutor.main = lambda **_: print('θ') or 1 / 0; main.main()"
    done = python(script, PYTHONIOENCODING="cp437")
    assert done.stdout.strip() == "θ".encode()
    assert b"ZeroDivisionError" in done.stderr and "ZeroDivisionError" in log_path().read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="a Linux desktop's menu")
def test_the_shortcut_quotes_the_programs_path_and_can_be_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/My 100% $tick/python")
    entry = tmp_path / "applications" / "pronunciation-tutor.desktop"
    run("shortcut")
    assert r'Exec="/My 100%% \\$tick/python" "-P" "-m" "tutor" %f' in entry.read_text("utf-8")
    run("shortcut", "--remove")
    assert not entry.exists()
