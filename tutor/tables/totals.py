"""The rows in which people add up, count or average the others."""

import re
from collections.abc import Sequence

_NUMBER = r"(?:[-+]?\d[\d.,]*(?: ?%|\s?/\s?\d+)?|#DIV/0!|#N/A)"
_COUNTED = (
    r"(?:pupils|students|children|boys|girls|words|rows|ranks?|ratings?|scores?|marks?|alumn[oa]s|palabras"
    r"|[人名个单词分数值点])"
)
_NAME = (
    r"(?:(?:grand|sub|class|overall)[ -]?)?"
    r"(?:totals?|sum|count|number(?= of)|n(?= ?=)|average|avg|mean|median|st(?:d|andard)?\.? ?dev\w*"
    r"|min(?:imum)?|max(?:imum)?|highest|lowest|promedio|media|suma|moyenne|summe|gesamt|durchschnitt"
    r"|итого|всего|среднее|[合总總小共][计計]|[总總]?人[数數]|[总總共]|平均|합계|평균)"
    rf"(?: (?:number )?(?:of|de))?(?: ?{_COUNTED})*"
)
_FIGURE = re.compile(_NUMBER)
_TOTAL = re.compile(
    rf"(?:(?:{_NAME}(?:\W*{_NUMBER}(?: ?{_COUNTED})*)?|{_NUMBER} ?{_COUNTED}|{_COUNTED}\W+{_NUMBER})\W*){{1,4}}", re.I
)
_LONGEST = 60


def are_figures(cells: Sequence[str]) -> bool:
    return all(_FIGURE.fullmatch(cell) for cell in cells if cell)


def is_total(cells: Sequence[str]) -> bool:
    """`Average`, `Total: 25` or `25 pupils`, with nothing but figures and more such labels after it."""
    first, *rest = filter(None, cells)
    return _is_label(first) and all(_FIGURE.fullmatch(cell) or _is_label(cell) for cell in rest)


def _is_label(cell: str) -> bool:
    return len(cell) <= _LONGEST and bool(_TOTAL.fullmatch(cell))
