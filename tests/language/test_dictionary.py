from itertools import islice

import pytest

from tutor.language.dictionary import all_entries, lookup, supplement
from tutor.language.notation import from_arpabet
from tutor.language.phones import PHONES, to_ipa


def test_search_agrees_with_reading_the_whole_file():
    entries = list(all_entries())
    words = [word for word, _ in entries]
    assert words == sorted(set(words))
    for word, pronunciations in [*islice(entries, 0, None, 97), entries[-1]]:
        assert lookup(word.upper()) == pronunciations


@pytest.mark.parametrize("word", ["", "\t", "\n", "think\tTH", "thin k", "zzzzzz", "!", "café", "thinkk"])
def test_an_unknown_word_has_no_entries(word):
    assert lookup(word) == ()


@pytest.mark.parametrize("table", ["weak-forms.tsv"])
def test_the_tutors_own_tables_hold_only_arpabet(table):
    for word, entries in supplement(table).items():
        assert entries, word
        assert all(from_arpabet(" ".join(entry)) == entry for entry in entries)


def test_every_phone_has_its_own_symbol_and_others_are_kept():
    assert len({to_ipa(phone) for phone in PHONES} - set(PHONES)) == 39
    assert [to_ipa(phone) for phone in ("AH0", "AH1", "TH", "ʁ", "a1")] == ["ə", "ʌ", "θ", "ʁ", "a1"]
