"""Pronunciations as people type them: in ARPAbet, in IPA, or as words that sound the same."""

import re

from tutor.errors import BadPromptError
from tutor.language.phones import PHONES, VOWELS, Phone, Pronunciation, is_vowel, to_ipa
from tutor.language.tokens import split_tokens, tidy
from tutor.language.words import pronounce

_ARPABET = frozenset((*PHONES, *(f"{vowel}{digit}" for vowel in VOWELS for digit in "012")))
_FROM_IPA: dict[str, Phone] = {
    **{to_ipa(phone): phone for phone in PHONES},
    **{"g": "G", "ɹ": "R", "ɾ": "T", "ɫ": "L", "ʧ": "CH", "ʤ": "JH", "y": "Y", "e": "EH"},
    **{"a": "AE", "ɒ": "AO", "o": "OW", "əʊ": "OW", "ɐ": "AH", "ɜ": "ER", "ɜr": "ER"},
    **{"ai": "AY", "au": "AW", "ei": "EY", "ou": "OW", "ɔi": "OY", "ᵻ": "IH", "ə": "AH", "ɚ": "ER"},
}
_IPA_SYMBOL = re.compile("ər(?![aeiouæɑɒɔəɛɜɪʊʌ])|" + "|".join(sorted(_FROM_IPA, key=len, reverse=True)) + "|.")
_STRESS_DIGITS = {"ˈ": "1", "'": "1", "ˌ": "2"}


def from_arpabet(typed: str) -> Pronunciation:
    """One word's phones, separated by spaces, in any letter case."""
    for phone in typed.split():
        if phone.upper() not in _ARPABET:
            raise BadPromptError(
                "“{phone}” is not an ARPAbet phone. Phones look like this: TH IH1 NG K.", phone=phone[:20]
            )
    return tuple(typed.upper().split())


def from_ipa(typed: str) -> Pronunciation:
    """One word's phones, American or British. Without a stress mark, a word of several vowels has no stress fixed."""
    phones: list[Phone] = []
    stress = "0"
    for symbol in _IPA_SYMBOL.findall(re.sub(r"[\s/\[\]().ː:·‿\u0361-]", "", typed.lower())):
        if symbol in _STRESS_DIGITS:
            stress = _STRESS_DIGITS[symbol]
        elif (phone := "ER" if symbol == "ər" else _FROM_IPA.get(symbol)) is None:
            raise BadPromptError("“{symbol}” is not the IPA symbol of an English sound.", symbol=symbol)
        elif is_vowel(phone):
            phones.append(phone + stress)
            stress = "0"
        else:
            phones.append(phone)
    if not phones:
        raise BadPromptError("There are no sounds between the slashes.")
    if sum(map(is_vowel, phones)) == 1 and not re.search("[əɚ]", typed):
        return tuple(phone.replace("0", "1") for phone in phones)
    return tuple(phones)


def parse_pronunciation(typed: str) -> str:
    """One word's correction as the `phones` of a prompt: from "SH AH0 V AO1 N", "/ʃəˈvɔn/" or "shuh VAWN".

    In the last kind the part in capitals is stressed; if no part stands out, no stress is fixed.
    """
    parts = re.split(r"[\s-]+", typed.strip())
    if _ARPABET.issuperset(typed.upper().split()) and len(parts) > 1:
        return " ".join(from_arpabet(typed))
    if re.search(r"[/\[æðŋθ\u0250-\u02ff]", typed):
        return " ".join(from_ipa(typed))
    if re.search(r"\d", typed):
        return " ".join(from_arpabet(typed))
    words = [token.text for token in split_tokens(tidy(" ".join(parts)))]
    if not words:
        raise BadPromptError("Type the word as it sounds, such as “shuh VAWN”, or in IPA between slashes.")
    phones: list[Phone] = []
    for word in words:
        stressed = len(words) == 1 or (word.isupper() and not typed.isupper())
        said = pronounce(word.lower(), in_sentence=False, all_capitals=False).pronunciations[0]
        if word.lower().endswith("uh"):  # as respellings write it, whatever the dictionary makes of "shuh"
            said = (*said[:-1], "AH1")
        phones += said if stressed else [re.sub("[12]", "0", phone) for phone in said]
    return " ".join(phones)
