import json
import os
import subprocess
import sys
import zipfile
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
