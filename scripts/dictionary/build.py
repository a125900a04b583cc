"""Build the tables in resources/dictionary from CMUdict, misaki's word lists and the corrections beside this file.

pip download --no-deps --ignore-requires-python misaki==0.9.4
python scripts/dictionary/build.py misaki-0.9.4-py3-none-any.whl
"""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import click
from stems import Forms
from tables import Tables

from tutor.language.dictionary import Homograph
from tutor.locations import shipped

# The corrections and verdicts answer this release's entries.
WHEEL_SHA256 = "90e2eeb169786c014c429e5058d2ea6bcd02d651f2a24450ba6c9ffc0f8da15a"


def written(forms: Forms) -> list[str]:
    return [" ".join(phones) for phones in forms]


def homograph_fields(homograph: Homograph) -> list[str]:
    senses = (
        "/".join((" ".join(sorted(roles)), ",".join(written(american)), ",".join(written(british))))
        for roles, american, british in homograph.senses
    )
    return [homograph.split, *senses]


def write_table(path: Path, rows: Mapping[str, Iterable[str]]) -> None:
    path.write_bytes("".join("\t".join((word, *rows[word])) + "\n" for word in sorted(rows)).encode("ascii"))
    click.echo(f"{path.name}: {len(rows):,} words")


@click.command(help=__doc__)
@click.argument("wheel", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=shipped("resources", "dictionary"))
def command(wheel: Path, out: Path) -> None:
    if hashlib.sha256(wheel.read_bytes()).hexdigest() != WHEEL_SHA256:
        raise click.ClickException(f"{wheel} is not the wheel of misaki 0.9.4.")
    words = Tables(wheel).words.items()
    out.mkdir(parents=True, exist_ok=True)
    write_table(out / "american.tsv", {word: written(each.american) for word, each in words})
    write_table(out / "british.tsv", {word: written(each.british) for word, each in words if each.british})
    write_table(
        out / "homographs.tsv", {word: homograph_fields(each.homograph) for word, each in words if each.homograph}
    )


if __name__ == "__main__":
    command()
