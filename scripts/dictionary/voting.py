"""Which American entries to believe. CMUdict and misaki's two lists each have slips, and seldom the same one."""

import re
from collections.abc import Iterator, Sequence

from likeness import Likeness, likeness, rules

from tutor.language.phones import Pronunciation, is_vowel, rewritten, stress_of

# Sounds that Americans often leave out inside a word: the t of "county", "mostly" and "exactly".
_ELIDED = rules((r"(?<=\d N )T (?=[AEIOU].0)", ""), (r"(?<=[^012R] )[TD] (?=[^AEIOURWY]\w* [^ ])", ""))
_FLAPPED = rules((r"(\d |\d R )T (?=[A-Z]{2}0 |IY2 $)", r"\1D "))
_WEAKENED = rules((r"IH0 (?=(JH|Z|D|T|S|S T) $)", "AH0 "))
_SPELT_OUT_END = re.compile(r"AA[02]")


def careful(entries: Sequence[Pronunciation]) -> tuple[Pronunciation, ...]:
    """CMUdict's entries less those that only running speech allows: one weak syllable, a lost t or d, a flap."""
    flapped = [said for entry in entries if (said := rewritten(entry, _FLAPPED)) != entry]
    some_stressed = not all(map(_is_weak, entries))
    kept = (
        entry
        for entry in entries
        if not (some_stressed and _is_weak(entry))
        and not ((*entry, "T") in entries or (*entry, "D") in entries or entry in flapped)
    )
    # The first is the one shown and spoken, so it must not be merely a later one with a weaker last vowel.
    weakened = [said for entry in entries if (said := rewritten(entry, _WEAKENED)) != entry]
    return tuple(sorted(kept, key=weakened.__contains__))


def vote(
    cmudict: Sequence[Pronunciation],
    american: Sequence[Pronunciation],
    british: Sequence[Pronunciation],
    *,
    keep_all: bool,
    either_stress: bool,
) -> tuple[Pronunciation, ...]:
    """The entries that stand, the best attested first.

    One of CMUdict's falls when misaki's lists agree with each other and not with it. Where no two agree, all stand.
    With `either_stress`, the main and the second stress may change places.
    """
    entries = [each for entry in cmudict for each in _with_one_main_stress(entry)]
    agreed = [entry for entry in american if likeness(entry, british, across=True)]
    backed = [entry for entry in entries if likeness(entry, american) or likeness(entry, british, across=True)]
    if either_stress:
        stressed_alike = [_both_stressed(entry) for entry in american]
        backed += [entry for entry in entries if likeness(_both_stressed(entry), stressed_alike)]
    elided = [rewritten(entry, _ELIDED) for entry in backed]
    unopposed = keep_all or not (agreed or backed)
    kept = [entry for entry in entries if entry in backed or entry in elided or (unopposed and entry in cmudict)]
    if any(entry[-1] == "AH0" for entry in (*american, *british)):
        kept = [entry for entry in kept if not _SPELT_OUT_END.match(entry[-1])]  # Uganda

    def support(entry: Pronunciation) -> tuple[int, bool]:
        at_home, abroad = likeness(entry, american), likeness(entry, british, across=True)
        if unopposed:
            return entry in kept, True
        if not any(likeness(each, british, across=True) is Likeness.SAME for each in american):
            return bool(at_home or abroad) + (entry in kept), bool(at_home)
        return at_home + abroad, True

    return tuple(sorted((*kept, *american), key=support, reverse=True))


def _both_stressed(entry: Pronunciation) -> Pronunciation:
    return tuple(phone.replace("2", "1") for phone in entry)


def _is_weak(entry: Pronunciation) -> bool:
    return [stress_of(phone) for phone in entry if is_vowel(phone)] == [0]


def _with_one_main_stress(entry: Pronunciation) -> Iterator[Pronunciation]:
    """CMUdict gives some words two, which are tried in turn."""
    for place in (at for at, phone in enumerate(entry) if stress_of(phone) == 1):
        yield tuple(phone if at == place else phone.replace("1", "2") for at, phone in enumerate(entry))
