"""Every way of saying a word that counts as right."""

from collections.abc import Sequence

from tutor.language.phones import Pronunciation


def accepted_variants(word: str, entries: Sequence[Pronunciation], *, in_sentence: bool) -> tuple[Pronunciation, ...]:
    """The pronunciations that pass for `word`, given its dictionary `entries`; the main American one is first."""
    return tuple(dict.fromkeys(entries))
