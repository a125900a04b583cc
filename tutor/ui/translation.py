"""The window's own language. `scripts/translate.py` gathers every literal passed to `tr` or `translatable`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tutor.locations import shipped
from tutor.ui.settings import remembered

CONTEXT = "tutor"
LANGUAGES = {"en": "English", "zh_CN": "简体中文", "es": "Español", "ja": "日本語"}


def tr(source: str, /, **values: object) -> str:
    """The text in the window's language, with each `{name}` filled from `values`."""
    text = QCoreApplication.translate(CONTEXT, source)
    return text.format(**values) if values else text


def translatable(source: str) -> str:
    """Mark text that is defined now and passed to `tr` when it is shown."""
    return source


def nearest_language(locale: str) -> str | None:
    """The one of `LANGUAGES` for a name such as "es_MX" or "zh"."""
    return next((code for code in LANGUAGES if code.partition("_")[0] == locale.partition("_")[0]), None)


def current_language() -> str:
    return nearest_language(QLocale().name()) or "en"


def use_language(code: str | None = None) -> None:
    """Translate the widgets made from now on, Qt's own dialogs included; by default into this computer's language."""
    code = code or remembered("language") or nearest_language(QLocale.system().name()) or "en"
    application = QCoreApplication.instance()
    assert application is not None
    for installed in application.findChildren(QTranslator):
        application.removeTranslator(installed)
        installed.setParent(None)
    QLocale.setDefault(QLocale(code))
    for name, folder in (
        (f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        (code, str(shipped("resources", "translations"))),
    ):
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)
