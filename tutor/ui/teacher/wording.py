"""Figures, ranks and settings in the words that every teacher's screen uses."""

from datetime import date

from tutor.classroom.records import TEACHER, Assignment
from tutor.language.phones import Phone, to_ipa
from tutor.ui.translation import tr
from tutor.ui.widgets.dates import short_date

NOTHING = "–"


def rank_names() -> dict[int, str]:
    return {
        1: tr("Not recognisable"),
        2: tr("Several wrong"),
        3: tr("One sound wrong"),
        4: tr("Right, with accent"),
        5: tr("Like a native"),
    }


def percent(share: float | None) -> str:
    return NOTHING if share is None else f"{share:.0%}"


def decimal(value: float | None, places: int = 1) -> str:
    return NOTHING if value is None else f"{value:.{places}f}"


def day(when: date | None) -> str:
    return NOTHING if when is None else short_date(when)


def out_of(count: int, total: int) -> str:
    return tr("{count} of {total}", count=count, total=total)


def shorten(text: str, most: int = 48) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def slashed(phone: Phone) -> str:
    return f"/{to_ipa(phone)}/"


def kind_of(work: Assignment) -> str:
    if work.removed:
        return tr("Test, withdrawn")
    return tr("Test, tries: {count}", count=work.tries) if work.is_test else tr("Practice")


def rater_name(rater: str) -> str:
    return tr("Teacher") if rater == TEACHER else rater
