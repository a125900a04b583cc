import ast
import json
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
OFFLINE_TUTOR = """
import os, sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and os._exit(9))
import tutor.cli.main
assert tutor.__file__.startswith(os.environ["PYTHONPATH"])
tutor.cli.main.main()
"""


def test_the_wheel_alone_scores_a_word_without_a_network(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    assert sorted(path.suffix or path.name for path in (tmp_path / "site").iterdir()) == [".dist-info", "tutor"]
    command = [sys.executable, "-c", OFFLINE_TUTOR, "score", ROOT / "tests/clips/think-john.flac", "think", "--json"]
    output = subprocess.check_output(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path / "site")})
    assert json.loads(output)["rank"] >= 4


def test_the_declared_dependencies_are_those_that_the_source_imports():
    def plain(name):
        return re.match(r"[\w-]+", name)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = set(map(plain, project["dependencies"]))
    for_training = set(map(plain, project["optional-dependencies"]["train"]))
    modules = set()
    for path in (ROOT / "tutor").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                found = {name.partition(".")[0] for name in names}
                modules |= {name for name in found if "training" not in path.parts or plain(name) not in for_training}
    modules -= {"tutor", "shiboken6", *sys.stdlib_module_names}  # shiboken6 is a part of PySide6
    owners = packages_distributions()
    suppliers = {module: declared & set(map(plain, owners.get(module, ()))) for module in modules}
    assert [module for module, names in suppliers.items() if not names] == []
    assert declared - set().union(*suppliers.values()) == set()
