"""`tutor score`: one recording, or a list of them."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from tutor.audio.decoding import read_clip
from tutor.cli.options import (
    EXISTING_FILE,
    NEW_FILE,
    as_wrong_call,
    check_outputs,
    jobs_option,
    progress,
    scorer_options,
)
from tutor.cli.printing import SUMMARY_COLUMNS, Summary, json_line, phone_table, summary
from tutor.engine.assessment import Assessment, Status
from tutor.engine.batch import ScorerChoice, map_rows, score_row
from tutor.engine.lists import ListRow, read_list, split_rivals
from tutor.engine.textgrid import to_textgrid
from tutor.errors import TooLongError, UnreadableAudioError
from tutor.files import replacing
from tutor.tables import write_csv, write_table

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer

Line = TypeVar("Line")

_WIDEST_TEXT = 40


@click.command("score")
@click.argument("audio", required=False)
@click.argument("text", required=False)
@click.option("--phones", help='The one pronunciation to judge, in ARPAbet, with "|" between words.')
@click.option("--contrast", multiple=True, metavar="WORDS", help="Rival words to tell TEXT from.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a recording.")
@click.option("--plot", type=NEW_FILE, help="Draw the waveform and its phones: .png, .jpg, .svg or .pdf.")
@click.option("--textgrid", type=NEW_FILE, help="Write a TextGrid for Praat.")
@click.option("--batch", type=EXISTING_FILE, metavar="LIST", help="A table with the columns audio and text.")
@click.option("--out", type=NEW_FILE, help="Write the batch's table to a .csv, .tsv or .xlsx file.")
@jobs_option
@scorer_options
def command(
    audio: str | None,
    text: str | None,
    phones: str | None,
    contrast: tuple[str, ...],
    as_json: bool,
    plot: Path | None,
    textgrid: Path | None,
    batch: Path | None,
    out: Path | None,
    jobs: int | None,
    choice: ScorerChoice,
) -> None:
    """Rank AUDIO, a recording of TEXT, from 1 to 5, and judge each phone.

    \b
      tutor score think.wav think
      tutor score take.m4a ship --contrast sheep --plot ship.png
      tutor score --batch list.csv --json

    The exit status is 0 when every recording was judged or needs another take, 1 when any was an error, and 2 for a
    wrong call.
    """
    check_outputs([plot, textgrid, out], inputs=[batch, Path(audio) if audio else None])
    with as_wrong_call():
        if batch:
            if audio is not None or phones or contrast or plot or textgrid:
                raise click.UsageError("AUDIO, TEXT, --phones, --contrast, --plot and --textgrid are not for --batch.")
            if out and as_json:
                raise click.UsageError("--out writes a table. For JSON, send the output to a file with >.")
            failed = _score_list(read_list(batch), choice, jobs, as_json, out)
        else:
            if audio is None or text is None:
                raise click.UsageError("Give a recording and its text, or --batch LIST.")
            if out:
                raise click.UsageError("--out is for --batch.")
            rivals = split_rivals(",".join(contrast), text)
            failed = _score_one(choice.load(), audio, text, phones, rivals, as_json, plot, textgrid)
    if failed:
        sys.exit(1)


def _score_one(
    scorer: "Scorer",
    audio: str,
    text: str,
    phones: str | None,
    rivals: Sequence[str],
    as_json: bool,
    plot: Path | None,
    textgrid: Path | None,
) -> bool:
    try:
        clip = read_clip(audio)
    except (UnreadableAudioError, TooLongError) as error:
        assessment = Assessment(
            text, Status.TOO_LONG if isinstance(error, TooLongError) else Status.UNREADABLE, str(error)
        )
    else:
        assessment = scorer.score(clip, text, phones=phones, contrast=rivals)
    if as_json:
        click.echo(json_line(audio, assessment))
    elif assessment.status is Status.SCORED:
        click.echo("\n".join(phone_table(assessment)))
    elif assessment.status.is_error:
        click.echo(f"Error: {assessment.message}", err=True)
    else:
        click.echo(f"No rank ({assessment.status}): {assessment.message}")

    if assessment.status is not Status.SCORED:
        for path in filter(None, (plot, textgrid)):
            click.echo(f"{path} was not written, as nothing was scored.", err=True)
        return assessment.status.is_error
    if textgrid:
        with replacing(textgrid) as partial:
            partial.write_text(to_textgrid(assessment, clip.duration), encoding="utf-8")
    if plot:
        from tutor.ui.plot import save_plot

        save_plot(clip, assessment, plot)
    return False


def _score_list(
    rows: Sequence[ListRow], choice: ScorerChoice, jobs: int | None, as_json: bool, out: Path | None
) -> bool:
    statuses: Counter[Status] = Counter()

    def lines(work: Callable[["Scorer", ListRow], tuple[Status, Line]]) -> Iterator[Line]:
        for status, line in progress(map_rows(work, rows, choice, jobs), len(rows)):
            statuses[status] += 1
            yield line

    if as_json:
        for line in lines(_json_result):
            print(line, flush=True)
    elif out:
        write_table(out, chain([SUMMARY_COLUMNS], lines(_summary_result)))
    elif sys.stdout.isatty():
        audio_width = max(5, *(len(row.audio) for row in rows))
        text_width = min(_WIDEST_TEXT, max(4, *(len(row.text) for row in rows)))
        layout = f"{{:{audio_width}}}  {{:{text_width}}}  {{:10}}  {{:>4}}  {{:>5}}  {{}}"
        for cells in chain([SUMMARY_COLUMNS], lines(_summary_result)):
            line = layout.format(*("" if cell is None else cell for cell in cells)).rstrip()
            print("".join(filter(str.isprintable, line)))  # a list's text must not drive the terminal
    else:
        write_csv(sys.stdout, chain([SUMMARY_COLUMNS], lines(_summary_result)), separator="\t")
    if unscored := [f"{count:,} {status}" for status, count in statuses.most_common() if status is not Status.SCORED]:
        click.echo(f"Without a rank: {', '.join(unscored)}", err=True)
    return any(status.is_error for status in statuses)


# These two run in the workers, so that only a line of text comes back to be printed.
def _json_result(scorer: "Scorer", row: ListRow) -> tuple[Status, str]:
    assessment = score_row(scorer, row)
    return assessment.status, json_line(row.audio, assessment)


def _summary_result(scorer: "Scorer", row: ListRow) -> tuple[Status, Summary]:
    assessment = score_row(scorer, row)
    return assessment.status, summary(row.audio, assessment)
