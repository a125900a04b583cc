"""Word lists that a flashcard program exported: Anki's header lines, and the HTML in a card's fields."""

import html
import re
from dataclasses import replace
from itertools import takewhile

from tutor.tables import Row, Table, parse_table

_DIRECTIVE = re.compile(r"#(separator|html|tags|columns|notetype|deck|(?:tags|guid|notetype|deck) column):(.*)")
"""https://docs.ankiweb.net/importing/text-files.html#file-headers"""
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BREAK = re.compile(r"</?(?:br|div|p|li|hr)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(
    r"<rt>[^<>]*</rt>|</?(?:a|b|i|u|em|strong|span|font|img|ul|ol|su[bp]|ruby|rb)\b[^<>]*>|\[sound:[^\[\]]*\]",
    re.IGNORECASE,
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_ENTITY = re.compile(r"&#?\w+;")


def without_markup(table: Table) -> Table:
    table = _without_directives(table)
    rows = (row._replace(cells=tuple(map(_plain, row.cells))) for row in table.rows)
    return replace(table, rows=tuple(row for row in rows if any(row.cells)))


def _without_directives(table: Table) -> Table:
    """The columns that they name hold Anki's own data, and are blanked so that the others keep their letters."""
    lines = (table.text or "").split("\n")
    found = [one for one in takewhile(bool, map(_DIRECTIVE.fullmatch, lines)) if one]
    if not found:
        return table
    settings = {one[1]: one[2] for one in found}
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.strip().lower(), named[:1])
    body = "\n" * len(found) + "\n".join(lines[len(found) :])
    cards = parse_table(f"sep={separator}{body}" if separator else body, name=table.name)
    own = {value.strip() for name, value in settings.items() if name.endswith(" column")}

    def fields(row: Row) -> Row:
        return row._replace(cells=tuple("" if str(at) in own else cell for at, cell in enumerate(row.cells, 1)))

    return replace(table, rows=tuple(map(fields, cards.rows)), separator=cards.separator, text=None)


def _plain(cell: str) -> str:
    if not any(sign in cell for sign in "<[{&"):
        return cell
    lines = _BREAK.split(_MARKUP.sub("", _CLOZE.sub(r"\1", cell)))
    unescaped = (_ENTITY.sub(lambda entity: html.unescape(entity[0]), line) for line in lines)
    return "; ".join(filter(None, (" ".join(line.split()) for line in unescaped)))
