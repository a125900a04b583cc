"""Render every built-in prompt with the Piper voices, keeping only takes that the engine finds faultless.

python -m tutor.training.model_recordings --help
"""

import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import click
import numpy as np
import platformdirs

from tutor.audio.clip import Clip
from tutor.audio.decoding import decode_clip, encode_opus
from tutor.engine.assessment import TOP_RANK
from tutor.engine.model_speech import RECORDINGS, recording_name, speak
from tutor.engine.scorer import Scorer
from tutor.engine.voice import Voice
from tutor.files import replacing
from tutor.language.lessons import built_in_prompts
from tutor.language.prompt import read_prompt
from tutor.training.workspace import Workspace
from tutor.units import Seconds

Prompts: TypeAlias = Mapping[str, Sequence[str]]
"""Each text with its rivals."""

VOICES = {
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
MOST_BYTES = 10_000_000
_MARGIN: Seconds = 0.12
_QUIET = 0.01
"""Of the peak: weaker than the weakest th."""


class Setting(NamedTuple):
    voice: str
    length_scale: float
    falling: bool = False
    noise: float = 0.0


# In order of preference: American before British, and the random takes that noise gives last.
SETTINGS = (
    *(
        Setting(voice, length_scale, falling)
        for voices in (("john", "ljspeech"), ("cori",))
        for length_scale in (1.2, 1.0, 1.4)
        for falling in (False, True)
        for voice in voices
    ),
    *(Setting(voice, 0.9 + step / 20, step % 2 == 1, 0.5) for step in range(12) for voice in VOICES),
)


@cache
def piper_voice(name: str) -> Voice:
    from huggingface_hub import hf_hub_download

    hf_hub_download("rhasspy/piper-voices", f"{VOICES[name]}.json")
    return Voice(hf_hub_download("rhasspy/piper-voices", VOICES[name]))


def is_faultless(scorer: Scorer, clip: Clip, prompts: Prompts) -> bool:
    """Rank 5 in every word, alone and against the rivals, while no rival would pass with this take."""
    for text, rivals in prompts.items():
        for contrast in dict.fromkeys([(), tuple(rivals)]):
            result = scorer.score(clip, text, contrast=contrast)
            if result.rank != TOP_RANK or any(word.rank != TOP_RANK for word in result.words):
                return False
        if any(scorer.score(clip, rival, contrast=[text]).passed for rival in rivals):
            return False
    return True


def choose_takes(
    prompts: Prompts, scorer: Scorer, render: Callable[[str, Setting], bytes]
) -> tuple[dict[str, tuple[Setting, bytes]], list[str]]:
    """The first faultless take under each recording's name, judged as it will be heard, and the texts with none."""
    homophones: dict[str, dict[str, Sequence[str]]] = defaultdict(dict)
    for text, rivals in prompts.items():
        homophones[recording_name(read_prompt(text))][text] = rivals
    takes = {}
    missing: list[str] = []
    for name, alike in homophones.items():
        for setting in SETTINGS:
            encoded = render(next(iter(alike)), setting)
            if is_faultless(scorer, decode_clip(encoded), alike):
                takes[name] = setting, encoded
                break
        else:
            missing += alike
    return takes, missing


def write_recordings(path: Path, takes: Mapping[str, bytes]) -> None:
    with replacing(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        for name in sorted(takes):
            archive.writestr(zipfile.ZipInfo(name), takes[name])


def _render(workspace: Workspace, text: str, setting: Setting) -> bytes:
    prompt = read_prompt(text)
    name = f"{'-'.join(map(str, setting))}/{recording_name(prompt)}"
    if not workspace.path(name).exists():
        voice = piper_voice(setting.voice)
        clip = speak(voice, prompt, length_scale=setting.length_scale, falling=setting.falling, noise=setting.noise)
        with workspace.writing(name) as file:
            file.write(encode_opus(_trimmed(clip)))
    return workspace.path(name).read_bytes()


def _trimmed(clip: Clip) -> Clip:
    """With the same short margin at each end, so that it sounds as soon as it is played."""
    margin = round(_MARGIN * clip.rate)
    loud = np.flatnonzero(np.abs(clip.samples) > _QUIET * np.abs(clip.samples).max())
    return Clip(np.pad(clip.samples, margin)[loud[0] : loud[-1] + 2 * margin], clip.rate)


@click.command()
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=RECORDINGS)
@click.option(
    "--cache",
    "cache_folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_cache_path("pronunciation-tutor") / "takes",
    show_default=True,
    help="Keeps every rendered take for the next run. Empty it after changing how the voices speak.",
)
def command(out: Path, cache_folder: Path) -> None:
    """Render the model recordings. Exits with 1 if a prompt is left without one."""
    prompts, scorer, workspace = built_in_prompts(), Scorer(), Workspace(cache_folder)
    takes, missing = choose_takes(prompts, scorer, lambda text, setting: _render(workspace, text, setting))
    out.parent.mkdir(parents=True, exist_ok=True)
    write_recordings(out, {name: encoded for name, (_, encoded) in takes.items()})
    voices = Counter(setting.voice for setting, _ in takes.values())
    click.echo(f"{len(prompts) - len(missing)} of {len(prompts)} prompts have a take that {scorer.model_name} ranks 5")
    click.echo(
        f"{out.stat().st_size / 1e6:.1f} MB; " + ", ".join(f"{count} by {name}" for name, count in voices.items())
    )
    if out.stat().st_size > MOST_BYTES:
        raise click.ClickException(f"The recordings are over {MOST_BYTES / 1e6:.0f} MB.")
    if missing:
        raise click.ClickException(f"No faultless take of: {' | '.join(missing)}")


if __name__ == "__main__":
    command()
