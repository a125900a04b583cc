from itertools import islice

import pytest

from tutor.language.dictionary import all_entries, lookup, lookup_homograph
from tutor.language.phones import CONSONANTS, PHONES, VOWELS, to_ipa
from tutor.language.prompt import read_prompt
from tutor.locations import shipped


def test_search_agrees_with_reading_the_whole_file():
    entries = list(all_entries())
    for word, pronunciations in [*islice(entries, 0, None, 97), entries[-1]]:
        assert lookup(word.upper()) == pronunciations


@pytest.mark.parametrize("word", ["", "\t", "\n", "think\tTH", "thin k", "zzzzzz", "!", "café", "thinkk"])
def test_an_unknown_word_has_no_entries(word):
    assert lookup(word) == ()


@pytest.mark.parametrize("table", ["american.tsv", "british.tsv", "homographs.tsv"])
def test_a_table_is_in_the_order_that_the_search_needs(table):
    words = [line.partition(b"\t")[0] for line in shipped("resources", "dictionary", table).read_bytes().splitlines()]
    assert words == sorted(set(words))


@pytest.mark.parametrize("table", ["american.tsv", "british.tsv", "weak-forms.tsv"])
def test_a_table_holds_only_arpabet_with_a_stress_on_every_vowel(table):
    rows = [line.split("\t") for line in shipped("resources", "dictionary", table).read_text().splitlines()]
    assert all(len(row) > 1 and all(row) for row in rows)
    phones = {phone for _, *entries in rows for entry in entries for phone in entry.split()}
    assert phones <= {*CONSONANTS, *(vowel + stress for vowel in VOWELS for stress in "012")}


def test_a_homographs_senses_share_out_its_entries():
    for line in shipped("resources", "dictionary", "homographs.tsv").read_text().splitlines():
        word = line.partition("\t")[0]
        senses = lookup_homograph(word).senses
        assert len(senses) > 1 and all(sense.american and sense.british for sense in senses), word
        assert tuple(entry for sense in senses for entry in sense.american) == lookup(word)


@pytest.mark.parametrize(
    ("word", "right", "wrong"),
    [
        ("privatize", "P R AY1 V AH0 T AY2 Z", "P R IH1 V AH0 T AY2 Z"),
        ("privatized", "P R AY1 V AH0 T AY2 Z D", "P R IH1 V AH0 T AY2 Z D"),
        ("Ghana", "G AA1 N AH0", "G AE1 N AH0"),
        ("superfluous", "S UW0 P ER1 F L UW0 AH0 S", "S UW1 P ER0 F L W AH2 S"),
        ("vegan", "V IY1 G AH0 N", "V EH1 G AH0 N"),
        ("target", "T AA1 R G AH0 T", "T ER1 G AH0 T"),
        ("mowing", "M OW1 IH0 NG", "M AW1 IH0 NG"),
        ("tern", "T ER1 N", "T ER1 N Z"),
        ("tales", "T EY1 L Z", "T EY1 L IY2 Z"),
        ("reed", "R IY1 D", "R EY1 D"),
    ],
)
def test_a_sources_slip_neither_teaches_nor_passes(word, right, wrong):
    variants = read_prompt(word).words[0].pronunciations
    assert variants[0] == tuple(right.split())
    assert tuple(wrong.split()) not in variants


def test_every_phone_has_its_own_symbol_and_others_are_kept():
    assert len({to_ipa(phone) for phone in PHONES} - set(PHONES)) == 39
    assert [to_ipa(phone) for phone in ("AH0", "AH1", "TH", "ʁ", "a1")] == ["ə", "ʌ", "θ", "ʁ", "a1"]
