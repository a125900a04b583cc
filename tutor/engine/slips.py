"""Choosing the one thing in a judged word that advice should be about."""

from dataclasses import replace

from tutor.engine.assessment import PASS_RANK, TOP_RANK, Verdict, WordAssessment
from tutor.language.advice import Slip, SlipKind
from tutor.language.phones import Phone, bare, is_vowel

__all__ = ["Slip", "SlipKind", "is_another_word", "main_slip", "phone_slip"]

_KINDS = {Verdict.WRONG: SlipKind.WRONG, Verdict.MISSING: SlipKind.MISSING, Verdict.CLOSE: SlipKind.CLOSE}


def is_another_word(blamed: int, phones: int) -> bool:
    """With that many of its phones blamed, none of them says anything about the learner's sounds."""
    return blamed > max(2, phones // 2)


def main_slip(word: WordAssessment) -> Slip | None:
    """The gravest: the whole word, then a wrong or missing sound, an added one, and a sound only close.

    Vowels, and an r after them, change with the stress. So where nothing else is wrong, the stress comes first.
    """
    whole = Slip(SlipKind.OTHER_WORD, word.text, tuple(phone.phone for phone in word.phones))
    worst_first = sorted(range(len(word.phones)), key=lambda index: word.phones[index].score)
    blamed = [index for index in worst_first if word.phones[index].verdict in (Verdict.WRONG, Verdict.MISSING)]
    if word.omitted:
        return replace(whole, kind=SlipKind.SKIPPED)
    only_stress = all(_follows_stress(word.phones[index].phone) for index in blamed)
    if word.stress_ok is False and only_stress and all(extra.phone == "R" for extra in word.extra_sounds):
        return replace(whole, kind=SlipKind.STRESS)
    if word.replaced or is_another_word(len(blamed), len(word.phones)):
        return replace(whole, heard_word=word.heard_word)
    if blamed:
        return phone_slip(word, blamed[0])
    if word.extra_sounds:
        extra = max(word.extra_sounds, key=lambda sound: sound.probability)
        return replace(whole, kind=SlipKind.EXTRA, index=extra.before, heard=extra.phone)
    if word.heard_word:
        return replace(whole, heard_word=word.heard_word)
    if word.rank == TOP_RANK:
        return None
    close = (phone_slip(word, index) for index in worst_first)
    return next(filter(None, close), None if word.rank >= PASS_RANK else replace(whole, kind=SlipKind.UNCLEAR))


def _follows_stress(phone: Phone) -> bool:
    return is_vowel(phone) or phone == "R"


def phone_slip(word: WordAssessment, index: int) -> Slip | None:
    """What went wrong with one phone; None when it was good."""
    judged = word.phones[index]
    if judged.verdict is Verdict.GOOD:
        return None
    heard = judged.heard if judged.heard and bare(judged.heard) != bare(judged.phone) else None
    return Slip(_KINDS[judged.verdict], word.text, tuple(phone.phone for phone in word.phones), index, heard)
