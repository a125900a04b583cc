"""A finding as a label, as a sentence and as a sign."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tutor.engine.assessment import Finding, FindingKind, Verdict
from tutor.ui.theme import Colours
from tutor.ui.translation import tr
from tutor.ui.widgets.verdicts import on_disc, paint_mark

_ERRORS = {FindingKind.OMITTED: Verdict.MISSING, FindingKind.REPLACED: Verdict.WRONG}


def verdict_of_finding(kind: FindingKind) -> Verdict | None:
    """None for speech beside the prompt's words, which is shown and never blamed."""
    return _ERRORS.get(kind)


def stray_name(kind: FindingKind) -> str:
    """A label for speech beside the prompt's words."""
    return {
        FindingKind.INSERTED: tr("extra"),
        FindingKind.REPEATED: tr("repeat"),
        FindingKind.SELF_CORRECTED: tr("first try"),
    }[kind]


def finding_sentence(finding: Finding, words: Sequence[str]) -> str:
    if finding.word is None:
        return tr("Something extra came at the end. That's fine.")
    return {
        FindingKind.OMITTED: tr("“{word}” was left out."),
        FindingKind.REPLACED: tr("“{word}” sounded like another word."),
        FindingKind.INSERTED: tr("Something extra came before “{word}”. That's fine."),
        FindingKind.REPEATED: tr("“{word}” was said again. That's fine."),
        FindingKind.SELF_CORRECTED: tr("“{word}” got a second try, and that one counts."),
    }[finding.kind].format(word=words[finding.word])


def paint_sign(
    painter: QPainter, centre: QPointF, radius: float, kind: FindingKind, verdict: Verdict | None, theme: Colours
) -> None:
    """A disc with a dash (omitted), ≠ (replaced), dots (inserted), a loop (repeated) or an arrow back (corrected).

    An insertion with a verdict is a sound added to a word. That is blamed, and has a plus.
    """
    if kind is FindingKind.OMITTED:
        paint_mark(painter, centre, radius, Verdict.MISSING, theme)
        return
    with on_disc(painter, centre, radius, theme.of_verdict(verdict)[0], theme.card, stroke=2.1):
        match kind:
            case FindingKind.REPLACED:
                painter.drawLines([QLineF(-5, -2.3, 5, -2.3), QLineF(-5, 2.3, 5, 2.3), QLineF(2.5, -5.5, -2.5, 5.5)])
            case FindingKind.INSERTED if verdict is None:
                for x in (-4.8, 0, 4.8):
                    painter.drawEllipse(QPointF(x, 0), 0.6, 0.6)
            case FindingKind.INSERTED:
                painter.drawLines([QLineF(-5, 0, 5, 0), QLineF(0, -5, 0, 5)])
            case FindingKind.REPEATED:
                painter.drawArc(QRectF(-5, -5, 10, 10), 35 * 16, 290 * 16)
                painter.drawPolyline([QPointF(5, -5.6), QPointF(5, -1.8), QPointF(1.2, -1.8)])
            case FindingKind.SELF_CORRECTED:
                turn = QPainterPath(QPointF(-5, -2))
                turn.lineTo(1, -2)
                turn.cubicTo(6.5, -2, 6.5, 5, 0, 5)
                painter.drawPath(turn)
                painter.drawPolyline([QPointF(-2, -5.2), QPointF(-5.2, -2), QPointF(-2, 1.2)])
