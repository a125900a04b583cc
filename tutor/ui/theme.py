"""The colours and type of the window, light and dark.

A widget picks its look by a `kind` property that `theme.qss` styles; one that paints itself asks `colours()` each time.
"""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from string import Template
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from tutor.classroom.mastery import WEAK_BELOW
from tutor.engine.assessment import PASS_RANK, Verdict
from tutor.locations import shipped
from tutor.ui.translation import current_language

TEXT_FAMILY = "Nunito"
IPA_FAMILY = "Charis SIL"
_HAN_FAMILIES = {
    "zh_CN": ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"),
    "ja": ("Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP"),
}
_VERY_WEAK = 0.5


@dataclass(frozen=True)
class Colours:
    """Each `_soft` colour is a background on which its namesake is readable as text."""

    window: str
    card: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    accent_soft: str
    on_accent: str
    good: str
    good_soft: str
    close: str
    close_soft: str
    wrong: str
    wrong_soft: str
    star: str

    def of_verdict(self, verdict: Verdict | None) -> tuple[str, str]:
        """The strong and the soft colour of a verdict; None is a sound that was not judged."""
        return {
            None: (self.accent, self.accent_soft),
            Verdict.GOOD: (self.good, self.good_soft),
            Verdict.CLOSE: (self.close, self.close_soft),
        }.get(verdict, (self.wrong, self.wrong_soft))

    def of_rank(self, rank: int) -> tuple[str, str]:
        return self.of_verdict(verdict_of_rank(rank))


def verdict_of_rank(rank: int) -> Verdict:
    """The verdict whose colour and mark stand for a whole word."""
    if rank >= PASS_RANK:
        return Verdict.GOOD
    return Verdict.CLOSE if rank == PASS_RANK - 1 else Verdict.WRONG


def verdict_of_level(level: float) -> Verdict:
    """The same for the mastery of a sound."""
    return Verdict.WRONG if level < _VERY_WEAK else Verdict.CLOSE if level < WEAK_BELOW else Verdict.GOOD


LIGHT = Colours(
    window="#f4f3fb",
    card="#ffffff",
    line="#dedcee",
    text="#232142",
    muted="#646282",
    disabled="#a3a1bb",
    accent="#5546e0",
    accent_hover="#4436c4",
    accent_soft="#e9e7fd",
    on_accent="#ffffff",
    good="#0e7546",
    good_soft="#dcf5e7",
    close="#925700",
    close_soft="#fff0cf",
    wrong="#c0253f",
    wrong_soft="#ffe5e8",
    star="#ffb21e",
)
DARK = Colours(
    window="#151528",
    card="#21213b",
    line="#39395b",
    text="#efeefb",
    muted="#a8a7c6",
    disabled="#6a698d",
    accent="#a59dff",
    accent_hover="#bcb6ff",
    accent_soft="#302d5c",
    on_accent="#17143a",
    good="#5fdc9f",
    good_soft="#193f36",
    close="#ffc861",
    close_soft="#463821",
    wrong="#ff8d9c",
    wrong_soft="#4c253a",
    star="#ffc13d",
)
_IS_DARK = "tutor_dark"


def colours() -> Colours:
    """The colours now in use."""
    return DARK if _application().property(_IS_DARK) else LIGHT


def apply_theme(name: str) -> None:
    """Restyle every window: "light", "dark", or "system" to follow the desktop."""
    application = _application()
    dark = name == "dark" or (name == "system" and application.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    if application.property(_IS_DARK) is None:
        application.setStyle("Fusion")
    if application.property(_IS_DARK) is dark and application.font().families() == text_font(15).families():
        return
    application.setFont(text_font(15))
    application.setProperty(_IS_DARK, dark)
    application.setPalette(_palette(colours()))
    sheet = Template(Path(__file__).with_name("theme.qss").read_text(encoding="utf-8"))
    controls = shipped("resources", "icons", "controls").as_posix()
    application.setStyleSheet(sheet.substitute(asdict(colours()), controls=controls, ipa_family=IPA_FAMILY))


def set_kind(widget: QWidget, kind: str) -> None:
    """Give a widget another of the looks in `theme.qss`."""
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def text_font(pixels: int, *, bold: bool = False) -> QFont:
    font = _font([TEXT_FAMILY, IPA_FAMILY, *_han_families(current_language())], pixels)
    # Medium finds the shipped semi-bold, and leaves Chinese and Japanese at their regular weight.
    font.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.Medium)
    return font


def ipa_font(pixels: int) -> QFont:
    font = _font([IPA_FAMILY], pixels)
    font.setWeight(QFont.Weight.Normal)
    return font


def _font(families: list[str], pixels: int) -> QFont:
    _load_fonts()
    font = QFont(families)
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@cache
def _han_families(language: str) -> list[str]:
    """Chinese and Japanese draw the same characters differently, and Qt would follow the desktop's language."""
    return [family for family in _HAN_FAMILIES.get(language, ()) if QFontDatabase.hasFamily(family)]


@cache
def _load_fonts() -> None:
    for path in sorted(shipped("resources", "fonts").glob("[!.]*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


def _palette(theme: Colours) -> QPalette:
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    role = QPalette.ColorRole
    for colour, roles in {
        theme.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.card: (role.Base, role.ToolTipBase),
        theme.window: (role.AlternateBase,),
        theme.muted: (role.PlaceholderText,),
        theme.accent: (role.Highlight, role.Link),
        theme.on_accent: (role.HighlightedText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def _application() -> QApplication:
    return cast(QApplication, QApplication.instance())
