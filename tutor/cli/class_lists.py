"""Reading a roster or a word list for `tutor class`, and telling of each guess with the option that overrules it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from tutor.classroom import importing
from tutor.classroom.importing.columns import LETTERS, UNUSED, Picked
from tutor.classroom.importing.known_pupils import has_new_number
from tutor.classroom.store.classfile import ClassFile
from tutor.tables import Table, read_table


def column_option(roles: Sequence[str]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    listed = ", ".join([*roles, UNUSED])

    def parse(_context: click.Context, _option: click.Parameter, given: Sequence[str]) -> dict[int, str]:
        picked = {}
        for one in given:
            letter, _, role = one.partition("=")
            if letter.upper() not in LETTERS or role not in (*roles, UNUSED):
                raise click.BadParameter(f"“{one}” is not a column's letter, = and one of {listed}.")
            picked[LETTERS.index(letter.upper())] = role
        return picked

    explained = f"What a column holds, as in B={roles[0]}: {listed}. Repeat for each."
    return click.option("--column", "columns", multiple=True, metavar="LETTER=ROLE", callback=parse, help=explained)


def read(file: Path, encoding: str | None) -> Table:
    table = read_table(file, encoding=encoding)
    if table.guessed_encoding:
        _tell(f"Read {table.name} as {table.guessed_encoding}. If letters are wrong, name another with --encoding.")
    return table


def read_roster(
    class_path: Path, table: Table, choices: importing.RosterChoices, *, preview: bool
) -> importing.RosterPreview:
    if class_path.exists():
        with ClassFile.open(class_path) as room:
            room.require_teacher()
            found = importing.preview_roster(room, table, choices)
    else:
        found = importing.preview_roster(None, table, choices, class_name=class_path.stem)
    _tell_columns(found.columns)
    if found.classes and not found.chosen:
        raise click.ClickException(
            f"{table.name} holds several classes: {', '.join(found.classes)}. Choose with --class, or --all-classes."
        )
    if not found.pupils:
        raise click.ClickException(f"{table.name} has no names in those columns. Choose with --column.")
    if found.classes:
        _tell(f"Took {', '.join(found.chosen)} of the classes {', '.join(found.classes)}.")
    in_doubt = {row.number for row in found.pupils if row.in_doubt}
    for number in sorted(choices.same.keys() - in_doubt):
        _tell(f"No row with the number {number} is in doubt.")
    for row in found.pupils:
        if row.match and row.in_doubt and row.answer is None:
            taken, option = ("the same pupil as", "--new") if row.known else ("another pupil than", "--same")
            # Once a row has been added or renumbered it is in doubt no more, and the option would come too late.
            unchanged = preview or (row.known and not has_new_number(row))
            _tell(
                f"Line {row.line}: “{row.name}”, number {row.number}, is taken for {taken} “{row.match.name}”, "
                f"number {row.match.number}." + (f" If not, use {option} {row.number}." if unchanged else "")
            )
    return found


def read_words(table: Table, title: str | None, picked: Picked) -> importing.WordListPreview:
    found = importing.preview_lessons(table, title, picked)
    _tell_columns(found.columns)
    if not found.lessons:
        raise click.ClickException(f"{table.name} has no English words in those columns. Choose with --column.")
    return found


def _tell_columns(columns: Sequence[importing.ListColumn]) -> None:
    if len(columns) > 1:
        _tell(
            "Columns: " + ", ".join(f"{one.letter}={one.role} ({(one.heading or one.example)[:20]})" for one in columns)
        )


def _tell(message: str) -> None:
    click.echo(message, err=True)
