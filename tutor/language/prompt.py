"""From the text that a learner is shown to the words and sounds expected of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.errors import BadPromptError
from tutor.language.dictionary import lookup
from tutor.language.phones import Pronunciation
from tutor.language.variants import accepted_variants


@dataclass(frozen=True)
class PromptWord:
    text: str
    pronunciations: tuple[Pronunciation, ...]
    guessed: bool = False


@dataclass(frozen=True)
class Prompt:
    text: str
    words: tuple[PromptWord, ...]


def read_prompt(
    text: str, phones: str | None = None, *, lexicon: Mapping[str, Sequence[Pronunciation]] | None = None
) -> Prompt:
    written = re.findall(r"\w+(?:'\w+)*", text)
    if not written:
        raise BadPromptError("There is nothing to say: type a word or a sentence.")
    if phones:
        groups = [tuple(group.split()) for group in phones.upper().split("|")]
        if len(groups) != len(written):
            raise BadPromptError(f"The text has {len(written)} words but the phones have {len(groups)}.")
        return Prompt(text, tuple(PromptWord(word, (group,)) for word, group in zip(written, groups, strict=True)))
    words = []
    for word in written:
        if lexicon is None:
            variants = accepted_variants(word, lookup(word), in_sentence=len(written) > 1)
        else:
            variants = tuple(lexicon.get(word.lower(), ()))
        if not variants:
            raise BadPromptError(f"“{word}” is not in the dictionary.")
        words.append(PromptWord(word, variants))
    return Prompt(text, tuple(words))
