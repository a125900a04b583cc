"""misaki's two gold word lists, read from its wheel and written in the 39 ARPAbet phones.

Its silver lists are eSpeak's guesses, and are left out.
"""

import json
import re
import zipfile
from pathlib import Path
from typing import TypeAlias

from tutor.language.phones import Pronunciation, is_vowel, rewritten

Tagged: TypeAlias = dict[str, Pronunciation]
"""A word's readings by misaki's tag: DEFAULT, which is first, or a part of speech."""

_PHONES = {
    **{"A": "EY", "I": "AY", "W": "AW", "Y": "OY", "O": "OW", "Q": "OW", "a": "AE", "æ": "AE", "ɑ": "AA", "ɒ": "AO"},
    **{"ɔ": "AO", "ɛ": "EH", "ɜ": "ER", "ɜɹ": "ER", "ɜːɹ": "ER", "i": "IY", "ɪ": "IH", "ᵻ": "IH", "u": "UW"},
    **{"ʊ": "UH", "ʌ": "AH", "ə": "AH", "ᵊ": "AH", "əɹ": "ER", "ᵊɹ": "ER", "ɹ": "R", "j": "Y", "ɡ": "G", "h": "HH"},
    **{"ŋ": "NG", "ɾ": "T", "ʔ": "T", "ʃ": "SH", "ʒ": "ZH", "ʧ": "CH", "ʤ": "JH", "θ": "TH", "ð": "DH"},
    **{letter: letter.upper() for letter in "bdfklmnpstvwz"},
}
_SYMBOL = re.compile("([ˈˌ]?)(" + "|".join(sorted(_PHONES, key=len, reverse=True)) + ")")
_AS_CMUDICT_WRITES = (
    (re.compile(r"\b(Y|CH|JH|SH|ZH) AH0 W (?=[AEIOU])"), r"\1 UW0 "),  # actual
    (re.compile(r"(?<=[LRN] )AH0 W (?=(AH|ER|IH)0)"), "UW0 "),  # influence
    (re.compile(r"\bUH0 (?=[AEIOU])"), "UW0 "),
    (re.compile(r"\b(Y|CH|JH) UH0 (?!R )"), r"\1 AH0 "),  # regular
    (re.compile(r"\bCH UH0 R "), "CH ER0 "),  # century
    (re.compile(r"\bIH0 (?=[AEIOU]|$)"), "IY0 "),  # area
    # The lists' own slips
    (re.compile(r"\b(SH|ZH|CH|JH) Y (?=U|AH0|ER0)"), r"\1 "),  # issue
    (re.compile(r"(?<=[^012LR] )(?=[NL] ([^AEIOUYW]|$))"), "AH0 "),  # congestion
    (re.compile(r"\bOY1 NG $"), "AO1 IH0 NG "),  # drawing
    (re.compile(r"\b(OW|AW)(\d) W (?=[AEIOU].0)"), r"\1\2 "),  # owing
    (re.compile(r"\b(AY|EY|IY|OY)(\d) Y (?=[AEIOU])"), r"\1\2 "),  # Hawaii
    (re.compile(r"\b(B|N) Z (?=[TPK] [AEIOUR])"), r"\1 S "),  # obstacle
)
# Where a sound is optional the British list has the fuller form, which is the rarer.
_USUAL_BRITISH = (
    (re.compile(r"(1 .*)(?:EH|AO)[02] R (?=IY0 $)"), r"\1ER0 "),  # secretary
    (re.compile(r"(^S|\bL) Y (?=UW1|UW2 .*1)"), r"\1 "),  # suit, pollution
)


def read_gold(wheel: Path, *, british: bool) -> dict[str, Tagged]:
    """By the word in lower case, which wins over the name. Phrases, initials and parts of words are left out."""
    with zipfile.ZipFile(wheel) as archive:
        listed = json.loads(archive.read(f"misaki/data/{'gb' if british else 'us'}_gold.json"))
    words: dict[str, Tagged] = {}
    for word in sorted(listed, key=str.swapcase):
        if not re.fullmatch(r"[A-Za-z][a-z]+(?:['-][a-z]+)*", word):
            continue
        readings = listed[word] if isinstance(listed[word], dict) else {"DEFAULT": listed[word]}
        tagged = {tag: _arpabet(said, british=british) for tag, said in readings.items() if said and tag != "None"}
        words.setdefault(word.lower(), {"DEFAULT": tagged["DEFAULT"]} | tagged)
    return words


def usual_british(listed: Pronunciation, american: Pronunciation) -> tuple[Pronunciation, Pronunciation]:
    """The usual form of a British entry, and the entry itself."""
    usual = rewritten(listed, _USUAL_BRITISH)
    if listed[-1] == "JH" and american[-1] == "ZH":  # massage
        usual = (*usual[:-1], "ZH")
    return usual, listed


def _arpabet(said: str, *, british: bool) -> Pronunciation:
    said = said.replace("ʔn", "tᵊn").replace("əː", "ɜː")
    if british:
        said = re.sub("ɛː(?!ɹ)", "ɛə", re.sub("([ˈˌ][ɪʊ]|ʊ)əɹ", r"\1ɹ", said))
    phones = []
    for mark, symbol in _SYMBOL.findall(said):
        # AH0 and ER0 are the weak vowel, so the full ones need some stress.
        stress = {"ˈ": "1", "ˌ": "2"}.get(mark, "2" if symbol in ("ʌ", "ɜ") else "0")
        phones.append(_PHONES[symbol] + stress * is_vowel(_PHONES[symbol]))
    vowels = [at for at, phone in enumerate(phones) if is_vowel(phone)]
    primaries = [at for at in vowels if phones[at].endswith("1")]
    for at in primaries[:-1]:
        phones[at] = phones[at].replace("1", "2")
    if vowels and not primaries:  # small words are listed as they are in a sentence
        at = next((at for at in vowels if phones[at].endswith("2")), vowels[0])
        phones[at] = phones[at][:-1] + "1"
    return rewritten(tuple(phones), _AS_CMUDICT_WRITES)
