"""A word as a learner sees it: its spelling, IPA, letters and syllables, in their choice of accent."""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from tutor.language.british import non_rhotic
from tutor.language.dictionary import lookup_homograph, supplement
from tutor.language.endings import possible_stems
from tutor.language.letters import letters_of_phones, plain_letters
from tutor.language.phones import Phone, Pronunciation, bare, is_vowel, stress_of, to_ipa
from tutor.language.prompt import PromptWord
from tutor.language.syllables import split_syllables
from tutor.language.variants import british_forms, is_among


class Accent(StrEnum):
    AMERICAN = "american"
    BRITISH = "british"


@dataclass(frozen=True)
class ShownPhone:
    phone: Phone
    ipa: str
    letters: range
    """Indices into the word's text. Two phones may share letters, as both of x's do."""


@dataclass(frozen=True)
class Syllable:
    phones: range
    letters: range
    """A word's syllables cover its text exactly once; some of a number's have no letters."""
    stress: int
    """1 primary, 2 secondary, 0 none."""


@dataclass(frozen=True)
class ShownWord:
    text: str
    ipa: str
    phones: tuple[ShownPhone, ...]
    syllables: tuple[Syllable, ...]


_BRITISH_IPA = {
    **{"AA": "ɑː", "AO": "ɔː", "EH": "e", "ER": "ɜː", "ER0": "ə", "IY": "iː", "IY0": "i"},
    **{"OW": "əʊ", "UW": "uː", "UW0": "u"},
}
_STRESS_MARKS = ("", "ˈ", "ˌ")
# The spellings of /ɒ/, matched at the vowel's first letter. The same phones are otherwise /ɑː/ and /ɔː/.
_SHORT_O = re.compile(
    r"o(?![aoruwi])|orr|or(?=ange|e[his]|i[cdgtz]|ac|ato)|(?<=[cm])oral$|(?<=[ct])ough$|(?<=[ct]r)ough|(?<=kn)owl"
    r"|(?<=bec)au|au(?=sag|str)|(?<=taur)ant|(?<=y)acht|(?<=wr)ath|e[nm]"
    r"|(?:(?<=w)|(?<=wh)|(?<=qu))a(?!r[^r]|r$|ter|l[^lie]|ll(?!et|ow)|y)"
)


def symbol(phone: Phone, accent: Accent) -> str:
    """The IPA of a phone on its own."""
    if accent is Accent.BRITISH:
        return _BRITISH_IPA.get(phone) or _BRITISH_IPA.get(bare(phone)) or to_ipa(phone)
    return to_ipa(phone)


def respell(text: str, accent: Accent) -> str:
    """With the common words whose spelling differs put into the accent's own, keeping their capitals."""
    spellings = {american: entries[0][0] for american, entries in supplement("spellings.tsv").items()}
    if accent is Accent.AMERICAN:
        spellings = {british: american for american, british in spellings.items()}

    def changed(match: re.Match[str]) -> str:
        word = match[0]
        for stem, ending in possible_stems(word.lower()):
            if stem in spellings:
                spelled = (spellings[stem].removesuffix("e") if ending in ("ed", "ing") else spellings[stem]) + ending
                return spelled.upper() if word.isupper() else spelled.capitalize() if word.istitle() else spelled
        return word

    return re.sub(r"[^\W\d_]+", changed, text)


def model_pronunciation(word: PromptWord, accent: Accent) -> Pronunciation:
    """The accepted variant to show to a learner who aims at this accent."""
    main = word.pronunciations[0]
    if accent is Accent.AMERICAN:
        return main
    text = word.text.lower()
    homograph = lookup_homograph(text)
    senses = (sense for sense in (homograph.senses if homograph else ()) if is_among(main, sense.american))
    british = (*next((sense.british for sense in senses), british_forms(text, [main])), non_rhotic(main))
    return next((variant for form in british for variant in word.pronunciations if is_among(form, [variant])), main)


def show_word(text: str, phones: Pronunciation, accent: Accent) -> ShownWord:
    spans = letters_of_phones(text, phones)
    shown = tuple(
        ShownPhone(phone, _symbol_in_word(text, phones, index, spans[index], accent), spans[index])
        for index, phone in enumerate(phones)
    )
    syllables = _syllables(text, phones, spans, accent)
    ipa = "".join(
        _STRESS_MARKS[syllable.stress if len(syllables) > 1 else 0] + "".join(shown[at].ipa for at in syllable.phones)
        for syllable in syllables
    )
    ipa = re.sub("(?:ɚ|ər)([ˈˌ])(?=[aeiouæɑɒɔɛɪʊʌ])", r"ə\1r", ipa)  # the r of "around" opens the stressed syllable
    return ShownWord(text, ipa, shown, syllables)


def _symbol_in_word(text: str, phones: Pronunciation, index: int, letters: range, accent: Accent) -> str:
    phone = phones[index]
    if _is_really_weak(phones, index):
        phone = f"{bare(phone)}0"
    if accent is Accent.BRITISH:
        if bare(phone) in ("AA", "AO") and _SHORT_O.match(plain_letters(text), letters.start):
            return "ɒ"
        if bare(phone) == "ER" and any(map(is_vowel, phones[index + 1 : index + 2])):
            return symbol(phone, accent) + "r"
    return symbol(phone, accent)


def _is_really_weak(phones: Pronunciation, index: int) -> bool:
    """CMUdict gives a second stress that others do not to the end of "photo" and the start of "invent"."""
    later = [stress_of(phone) for phone in phones[index + 1 :] if is_vowel(phone)]
    if phones[index] == "IH2":
        return later[:1] == [1]
    return index == len(phones) - 1 and phones[index] in ("IY2", "OW2")


def _syllables(text: str, phones: Pronunciation, spans: list[range], accent: Accent) -> tuple[Syllable, ...]:
    groups: list[range] = []
    for group in split_syllables(phones):
        first = group.start
        glides = first and phones[first] == "AH0" and bare(phones[first - 1]) in ("IH", "EH", "UH")
        if accent is Accent.BRITISH and glides:  # /ɪə/, /eə/ and /ʊə/ are one syllable
            first = groups.pop().start
        groups.append(range(first, group.stop))
    cuts = [0]
    for group in groups[1:]:
        cuts.append(max(cuts[-1], _cut_between(text, spans[group.start - 1], spans[group.start])))
    syllables = []
    for group, (start, stop) in zip(groups, pairwise([*cuts, len(text)]), strict=True):
        stresses = (stress_of(phones[index]) for index in group if not _is_really_weak(phones, index))
        syllables.append(Syllable(group, range(start, stop), next(filter(None, stresses), 0)))
    return tuple(syllables)


def _cut_between(text: str, before: range, after: range) -> int:
    """Where the letters divide: inside a doubled consonant, as in hap-py, or else where the later sound starts."""
    for span in (before, after):
        if before.stop == after.start and re.fullmatch(r"([^aeiou])\1", text[span.start : span.stop].lower()):
            return span.start + 1
    return max(before.stop, after.start)
