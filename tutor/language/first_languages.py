"""The first languages that a learner can name, with the English sounds that their speakers tend to find hard."""

from dataclasses import dataclass

from tutor.language.phones import Phone


@dataclass(frozen=True)
class FirstLanguage:
    code: str
    name: str
    own_name: str
    hard_sounds: tuple[Phone, ...]


FIRST_LANGUAGES = tuple(
    FirstLanguage(code, name, own_name, tuple(sounds.split()))
    for code, name, own_name, sounds in (
        ("ar", "Arabic", "العربية", "P V EH IH NG CH"),
        ("zh", "Chinese", "中文", "TH DH V IH L AE"),
        ("fr", "French", "Français", "TH DH HH IH R UH"),
        ("de", "German", "Deutsch", "TH DH W AE Z JH"),
        ("hi", "Hindi", "हिन्दी", "V W TH DH ZH EH"),
        ("id", "Indonesian", "Bahasa Indonesia", "TH V Z SH AE IH"),
        ("it", "Italian", "Italiano", "TH DH HH IH AE AH"),
        ("ja", "Japanese", "日本語", "R L TH V ER AE"),
        ("ko", "Korean", "한국어", "F V Z R TH IH"),
        ("pl", "Polish", "Polski", "TH DH IY AE ER NG"),
        ("pt", "Portuguese", "Português", "TH DH IH AE L HH"),
        ("ru", "Russian", "Русский", "TH DH W AE IH NG"),
        ("es", "Spanish", "Español", "IH V Z SH JH AH"),
        ("th", "Thai", "ไทย", "TH V Z R L SH"),
        ("tr", "Turkish", "Türkçe", "TH DH W AE NG ER"),
        ("uk", "Ukrainian", "Українська", "TH DH W AE IY NG"),
        ("vi", "Vietnamese", "Tiếng Việt", "TH DH S SH JH L"),
    )
)
_OTHER_NAMES = {"mandarin": "zh", "cantonese": "zh", "汉语": "zh", "普通话": "zh", "简体中文": "zh", "castellano": "es"}


def find_first_language(code_or_name: str) -> FirstLanguage | None:
    """By a code such as "zh" or "zh_CN", or by a name as a roster might give it."""
    key = code_or_name.strip().casefold().replace("-", "_").partition("_")[0]
    key = _OTHER_NAMES.get(key, key)
    matching = (one for one in FIRST_LANGUAGES if key in (one.code, one.name.casefold(), one.own_name.casefold()))
    return next(matching, None)
