"""The regular endings -s, -ed and -ing, in letters and in sounds."""

from collections.abc import Iterator

from tutor.language.phones import Pronunciation

_SIBILANTS = ("S", "Z", "SH", "ZH", "CH", "JH")
_VOICELESS = ("P", "T", "K", "F", "TH", "S", "SH", "CH")
# The written ending, what the stem had in its place, and which ending it is.
_SPELLINGS = (
    *(("'s", "", "s"), ("s'", "", "s"), ("s", "", "s"), ("es", "", "s"), ("ies", "y", "s")),
    *(("ed", "e", "ed"), ("ed", "", "ed"), ("ing", "e", "ing"), ("ing", "", "ing")),
)


def possible_stems(word: str) -> Iterator[tuple[str, str]]:
    """Each stem and ending that a lower-case word could consist of, starting with the word itself and no ending."""
    yield word, ""
    for written, replaced, ending in _SPELLINGS:
        if word.endswith(written) and len(word) >= len(written) + 2:
            yield word.removesuffix(written) + replaced, ending


def with_ending(stem: Pronunciation, ending: str) -> Pronunciation:
    last = stem[-1]
    if ending == "s":
        return (*stem, "IH0", "Z") if last in _SIBILANTS else (*stem, "S" if last in _VOICELESS else "Z")
    if ending == "ed":
        return (*stem, "IH0", "D") if last in ("T", "D") else (*stem, "T" if last in _VOICELESS else "D")
    return (*stem, "IH0", "NG") if ending == "ing" else stem
