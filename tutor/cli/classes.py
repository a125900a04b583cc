"""`tutor class`: everything that a teacher does to a class file, without the window."""

import datetime
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from tutor.classroom import importing
from tutor.classroom.errors import BundleError, ClassError
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.erasure import erase_pupil, expire_recordings
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.exchange.upkeep import keep_up
from tutor.classroom.importing.layout import HEADER
from tutor.classroom.importing.rosters import ROSTER_ROLES
from tutor.classroom.importing.word_lists import WORD_ROLES
from tutor.classroom.records import text_key
from tutor.classroom.reports.gradebook import export_gradebook, gradebook, report_json
from tutor.classroom.store import backups
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import assignments, codes, rating_tables, scoring
from tutor.classroom.teaching.lessons import lessons
from tutor.classroom.teaching.restoring import restore
from tutor.classroom.teaching.roster import find_pupil, pupils
from tutor.cli import class_lists
from tutor.cli.options import EXISTING_FILE, NEW_FILE, jobs_option, progress, scorer_options
from tutor.engine.batch import ScorerChoice
from tutor.engine.lists import read_list
from tutor.tables import Cell, read_table, write_csv

class_argument = click.argument("class_path", metavar="CLASS", type=click.Path(dir_okay=False, path_type=Path))
preview_option = click.option("--preview", is_flag=True, help="Show what was understood, and change nothing.")
encoding_option = click.option("--encoding", metavar="NAME", help="Of a text file, if letters come out wrong: cp1250.")


@click.group("class")
def command() -> None:
    """Keep a class: roster, lessons, bundles and reports. CLASS is the class file, such as 5b.tutorclass."""


@command.command("roster")
@class_argument
@click.argument("file", type=EXISTING_FILE, required=False)
@preview_option
@encoding_option
@class_lists.column_option(ROSTER_ROLES)
@click.option("--family-first/--given-first", default=None, help="The order of a name that has two columns.")
@click.option("--class", "classes", multiple=True, metavar="NAME", help="Of a list of several. Repeat for each.")
@click.option("--all-classes", is_flag=True, help="Put all of the list's classes into this one.")
@click.option("--same", multiple=True, metavar="NUMBER", help="The row with this school number is a known pupil.")
@click.option("--new", multiple=True, metavar="NUMBER", help="The row with this school number is a newcomer.")
def roster_command(
    class_path: Path,
    file: Path | None,
    preview: bool,
    encoding: str | None,
    columns: dict[int, str],
    family_first: bool | None,
    classes: Sequence[str],
    all_classes: bool,
    same: Sequence[str],
    new: Sequence[str],
) -> None:
    """Add the pupils in FILE, creating CLASS if need be, and print the roster."""
    if file:
        answers = dict.fromkeys(same, True) | dict.fromkeys(new, False)
        choices = importing.RosterChoices(columns, family_first, () if all_classes else classes or None, answers)
        found = class_lists.read_roster(class_path, class_lists.read(file, encoding), choices, preview=preview)
        _tell_skipped(found.skipped)
        if preview:
            _print_rows((row.name, row.first_language, row.number) for row in found.pupils)
            return
        if not class_path.exists():
            ClassFile.create(class_path, class_path.stem).close()
    with _opened(class_path, changing=bool(file)) as room:
        if file:
            _tell(f"Added {_count(len(importing.add_roster(room, found)), 'pupil')}.")
        _print_rows((pupil.label, pupil.first_language, pupil.number) for pupil in pupils(room))


@command.command("codes")
@class_argument
@click.option("--new", "names", multiple=True, metavar="NAME", help="Replace this pupil's code. Repeat for each.")
@click.option("--out", type=NEW_FILE, help="Write cards to cut out, as .pdf.")
def codes_command(class_path: Path, names: Sequence[str], out: Path | None) -> None:
    """Print the pupils' picture codes; with --new, only those that were replaced."""
    if out and out.suffix.lower() != ".pdf":
        raise click.UsageError("End the name after --out with .pdf.")
    with _opened(class_path, changing=bool(names)) as room:
        room.require_teacher()
        named = dict.fromkeys(find_pupil(pupils(room), name).id for name in names)
        chosen = [codes.replace_code(room, pupil) for pupil in named] or pupils(room)
        if out is None:
            _print_rows((pupil.label, " ".join(codes.picture_code(room, pupil))) for pupil in chosen)
            codes.note_handed_out(room, chosen)
        else:
            from tutor.ui.teacher.pdf import write_picture_codes

            write_picture_codes(room, out, [pupil.id for pupil in chosen])


@command.command("lesson")
@class_argument
@click.argument("file", type=EXISTING_FILE)
@click.option("--title", help="For words under no unit heading. [default: the list's title, or the file's name]")
@preview_option
@encoding_option
@class_lists.column_option(WORD_ROLES)
def lesson_command(
    class_path: Path, file: Path, title: str | None, preview: bool, encoding: str | None, columns: dict[int, str]
) -> None:
    """Add the word list in FILE, a lesson for each unit, and print its prompts."""
    found = class_lists.read_words(class_lists.read(file, encoding), title, columns)
    if not preview:
        with _opened(class_path) as room:
            added = importing.add_lessons(room, found)
        for what, listed in (("Added", added.new), ("Updated", added.updated), ("Already in the class", added.known)):
            if listed:
                _tell(f"{what}: {', '.join(f'“{one.title}”' for one in listed)}.")
    _tell_skipped(found.skipped)
    for lesson in found.lessons:
        _tell(f"{lesson.title}: {_count(len(lesson.entries), 'prompt')}")
        _print_rows((entry.text, entry.meaning) for entry in lesson.entries)
        if lesson.guessed:
            _tell(f"Not in the dictionary, so the pronunciation is a guess: {', '.join(sorted(lesson.guessed))}")


@command.command("assign")
@class_argument
@click.argument("title")
@click.option("--pupil", "names", multiple=True, metavar="NAME", help="Repeat for each. [default: the whole class]")
@click.option("--due", type=click.DateTime(["%Y-%m-%d"]))
@click.option("--pass-rank", type=click.IntRange(1, 5), default=4, show_default=True)
@click.option("--tries", type=click.IntRange(1, 100), help="Make it a test, with this many tries at each word.")
@click.option("--shuffled", is_flag=True, help="Give each pupil the words in another order.")
def assign_command(
    class_path: Path,
    title: str,
    names: Sequence[str],
    due: datetime.datetime | None,
    pass_rank: int,
    tries: int | None,
    shuffled: bool,
) -> None:
    """Set the lesson called TITLE; of several so called, the newest."""
    with _opened(class_path) as room:
        by_title = {text_key(lesson.title): lesson for lesson in lessons(room)}
        if not (lesson := by_title.get(text_key(title))):
            titles = ", ".join(f"“{one.title}”" for one in by_title.values()) or "none"
            raise ClassError(f"There is no lesson called “{title}”. The class has: {titles}.")
        chosen = [find_pupil(pupils(room), name).id for name in names] or None
        assignments.assign(room, lesson.id, chosen, due.date() if due else None, pass_rank, tries, shuffled)
        _tell(f"Set “{lesson.title}” for {_count(len(chosen), 'pupil') if chosen else 'the whole class'}.")


@command.command("publish")
@class_argument
@click.argument("bundle", type=NEW_FILE)
def publish_command(class_path: Path, bundle: Path) -> None:
    """Write the teacher's bundle, for the pupils' computers."""
    with _opened(class_path) as room:
        carrying.publish(room, bundle)
    _tell(f"Wrote {bundle}.")


@command.command("record")
@class_argument
@click.argument("listing", metavar="LIST", type=EXISTING_FILE)
@scorer_options
@jobs_option
def record_command(class_path: Path, listing: Path, choice: ScorerChoice, jobs: int | None) -> None:
    """Score and keep recordings made elsewhere. LIST has the columns audio, text and pupil."""
    if choice.calibration:
        raise click.UsageError("A class is judged by its own calibration, so --calibration does not apply.")
    rows, failed, repeats = read_list(listing, required=("pupil",)), False, 0
    with _opened(class_path) as room:
        recorded = progress(scoring.record_list(room, rows, choice, jobs), len(rows))
        for index, (row, result, repeat) in enumerate(recorded):
            line: list[Cell] = [row.pupil, row.audio, row.text, result.status.value, result.rank, result.message]
            header = [] if index else [["pupil", "audio", "text", "status", "rank", "message"]]
            write_csv(sys.stdout, [*header, line], separator="\t")
            failed |= result.status.is_error
            repeats += repeat
    if repeats:
        _tell(f"{_count(repeats, 'recording')} had been kept before, and did not count again.")
    sys.exit(int(failed))


@command.command("export")
@class_argument
@click.argument("bundle", type=NEW_FILE)
def export_command(class_path: Path, bundle: Path) -> None:
    """Write a bundle of the work done on this machine, for the teacher."""
    with _opened(class_path, changing=False) as room:
        _tell(f"Wrote {_count(carrying.export_work(room, bundle), 'attempt')} to {bundle}.")


@command.command("collect")
@class_argument
@click.argument("bundles", metavar="BUNDLE...", nargs=-1, required=True, type=click.Path(path_type=Path))
def collect_command(class_path: Path, bundles: Sequence[Path]) -> None:
    """Merge bundles. A teacher's bundle creates CLASS where there is none. A refused one does not stop the others."""
    waiting, refused = list(bundles), {}
    for bundle in bundles:
        if not class_path.exists():
            try:
                join_class(bundle, class_path).close()
                waiting.remove(bundle)
                click.echo(f"{bundle}: created {class_path}")
            except BundleError as error:
                refused[bundle] = error
    if class_path.exists():
        refused.clear()
        with _opened(class_path) as room:
            for bundle in waiting:
                try:
                    new = carrying.collect(room, bundle).attempts
                    click.echo(f"{bundle}: {_count(new, 'new attempt') if room.is_teachers else 'merged'}")
                except BundleError as error:
                    refused[bundle] = error
    for reason in refused.values():
        _tell(f"Refused: {reason}")
    sys.exit(int(bool(refused)))


@command.command("sync")
@class_argument
@click.argument("place", metavar="[FOLDER]", required=False, type=click.Path(file_okay=False, path_type=Path))
def sync_command(class_path: Path, place: Path | None) -> None:
    """Exchange with the class folder, which FOLDER sets. It creates CLASS on a new or wiped computer."""
    if place and not class_path.exists():
        join_class(place, class_path).close()
    with _opened(class_path, changing=False) as room:
        if place:
            places.use_folder(room, place)
        synced, where = folder.sync(room), places.class_folder(room)
        if not synced.present:
            raise ClassError(f"The class folder {where} is not there." if where else "Name a FOLDER the first time.")
        click.echo(f"{where}: received {_count(synced.received, 'attempt')}, sent {synced.sent}")
        keep_up(room)
    for problem in synced.problems:
        _tell(str(problem))
    sys.exit(int(bool(synced.problems)))


@command.command("report")
@class_argument
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@click.option("--out", type=NEW_FILE, help="The gradebook as .xlsx or .csv, or a page a pupil as .pdf.")
def report_command(class_path: Path, as_json: bool, out: Path | None) -> None:
    """Print how each pupil is doing."""
    if as_json and out:
        raise click.UsageError("Give --json or --out, not both.")
    if out and out.suffix.lower() not in (".xlsx", ".csv", ".tsv", ".pdf"):
        raise click.UsageError("End the name after --out with .xlsx, .csv, .tsv or .pdf.")
    with _opened(class_path, changing=False) as room:
        room.require_teacher()
        if as_json:
            click.echo(json.dumps(report_json(room)))
        elif out is None:
            write_csv(sys.stdout, gradebook(room), separator="\t")
        elif out.suffix.lower() == ".pdf":
            from tutor.ui.teacher.pdf import write_reports

            write_reports(room, out)
        else:
            export_gradebook(room, out)


@command.command("ratings")
@class_argument
@click.argument("file", type=EXISTING_FILE, required=False)
@click.option("--out", type=NEW_FILE, help="Write the class's ratings as .xlsx or .csv.")
@click.option("--recordings", is_flag=True, help="With their recordings, as a list that `tutor calibrate` takes.")
def ratings_command(class_path: Path, file: Path | None, out: Path | None, recordings: bool) -> None:
    """Import the ratings in FILE, or export them with --out."""
    if not (file or out):
        raise click.UsageError("Give a FILE to import, or --out to export.")
    with _opened(class_path, changing=bool(file)) as room:
        if file:
            _tell(f"Imported {_count(rating_tables.import_ratings(room, read_table(file)), 'new rating')}.")
        if out:
            _tell(f"Wrote {_count(rating_tables.export_ratings(room, out, with_recordings=recordings), 'rating')}.")


@command.command("rescore")
@class_argument
def rescore_command(class_path: Path) -> None:
    """Score again the practice that another model scored."""
    with _opened(class_path) as room:
        room.require_teacher()
        scorer = ScorerChoice().load()
        old = scoring.outdated_attempts(room, scorer.model_name)
        done = sum(scoring.rescore(room, scorer, attempt) for attempt in progress(old, len(old)))
        _tell(f"Scored {_count(done, 'attempt')} again; {len(old) - done} kept their marks.")


@command.command("erase")
@class_argument
@click.argument("name")
@click.confirmation_option(prompt="Erase this pupil and all their recordings? It cannot be undone.")
def erase_command(class_path: Path, name: str) -> None:
    """Erase a pupil from the class file, its backups and the class folder, and name the other copies."""
    with _opened(class_path) as room:
        pupil = find_pupil(pupils(room), name)
        click.echo("\n".join([f"Erased {pupil.label}.", *erase_pupil(room, pupil.id).describe()]))


@command.command("expire")
@class_argument
@click.argument("days", type=click.IntRange(min=0))
@click.confirmation_option(prompt="Delete these recordings? Their scores stay.")
def expire_command(class_path: Path, days: int) -> None:
    """Delete the recordings that have been here for DAYS days or more."""
    with _opened(class_path) as room:
        _tell(f"Deleted {_count(expire_recordings(room, days), 'recording')}.")


@command.command("restore")
@class_argument
@click.argument("backup", type=EXISTING_FILE, required=False)
def restore_command(class_path: Path, backup: Path | None) -> None:
    """Go back to BACKUP, by default the newest in CLASS.backups."""
    restored = restore(class_path, backup)
    _tell("\n".join([f"Restored {class_path} from {restored.backup}.", *restored.describe()]))


@contextmanager
def _opened(class_path: Path, *, changing: bool = True) -> Iterator[ClassFile]:
    """After a change, the class is backed up and its folder brought up to date, as the window would."""
    with ClassFile.open(class_path) as room:
        backups.merge_conflicted_copies(room)
        yield room
        if changing:
            keep_up(room)
            for problem in folder.sync(room).problems:
                _tell(str(problem))
            backups.keep_backed_up(room)


def _tell(message: str) -> None:
    click.echo(message, err=True)


def _tell_skipped(skipped: Iterable[importing.Skipped]) -> None:
    for row in skipped:
        if row.reason != HEADER:
            _tell(f"Skipped line {row.line}, “{row.text[:80]}”: {row.reason}")


def _print_rows(rows: Iterable[Sequence[str]]) -> None:
    for row in rows:
        click.echo("\t".join(row).rstrip("\t"))


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
