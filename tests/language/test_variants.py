from itertools import islice

import pytest

from tutor.language.dictionary import all_entries, lookup_british
from tutor.language.phones import bare, is_vowel
from tutor.language.prompt import read_prompt
from tutor.language.variants import MOST_VARIANTS, accepted_variants, in_accent, outline

PAIRS = """
ship/sheep bat/bad cut/cot cart/cut bird/bud written/ridden beard/bid hair/head mass/moss cat/cart last/lass
next/necks get/git kept/capped won/wan when/win fried/freed nice/niece color/collar walk/work can/kin will/wool
hurricane/hurricanes hungary/hungry granted/granite devise/device wiry/weary faux/fox our/or tune/june two/chew
cat/cut bed/bad walk/walked play/plays want/wanted barred/buried
"""


def accepted(text, index=0):
    return {" ".join(map(bare, variant)) for variant in read_prompt(text).words[index].pronunciations}


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("read", "R IY D"),
        ("read", "R EH D"),
        ("water", "W AA D ER"),
        ("party", "P AA R D IY"),
        ("raw", "R AA"),
        ("jaw", "JH AA"),
        ("car", "K AA"),
        ("teacher", "T IY CH AH"),
        ("hair", "HH EH AH"),
        ("stop", "S T AO P"),
        ("after", "AA F T AH"),
        ("dancing", "D AA N S IH NG"),
        ("tune", "T Y UW N"),
        ("hurry", "HH AH R IY"),
        ("secretary", "S EH K R IH T R IY"),
        ("tomatoes", "T AH M AA T OW Z"),
        ("schedule", "SH EH D Y UW L"),
        ("Z", "Z EH D"),
        ("roses", "R OW Z AH Z"),
        ("painted", "P EY N T AH D"),
        ("factory", "F AE K T R IY"),
        ("dictionary", "D IH K SH AH N R IY"),
        ("personal", "P ER S N AH L"),
        ("basically", "B EY S IH K L IY"),
        ("Tuesday", "CH UW Z D EY"),
        ("during", "JH UH R IH NG"),
        ("tourist", "T AO R IH S T"),
        ("insurance", "IH N SH ER AH N S"),
        ("globalisation", "G L OW B AH L AY Z EY SH AH N"),
        ("parasite", "P AE R AH S AY T"),
        ("ninety", "N AY N D IY"),
        ("houses", "HH AW Z IH Z"),
        ("row", "R AW"),
        ("again", "AH G EY N"),
        ("often", "AO F T AH N"),
        ("route", "R AW T"),
        ("lieutenant", "L EH F T EH N AH N T"),
        ("Berkshire", "B AA K SH AH"),
        ("homework", "HH OW M W ER K"),
        ("caring", "K EH R IH NG"),
        ("fastest", "F AA S T IH S T"),
        ("Robson", "R AO B S AH N"),
        ("refuse (noun)", "R EH F Y UW S"),
    ],
)
def test_a_standard_pronunciation_is_accepted(word, said):
    assert said in accepted(word)


@pytest.mark.parametrize("word", ["sixteenth", "magazine", "adult", "garage", "employee", "offside", "controversy"])
def test_a_word_with_two_standard_stresses_passes_with_either(word):
    assert len({outline(variant)[0] for variant in read_prompt(word).words[0].pronunciations}) > 1


@pytest.mark.parametrize("word", ["baseball", "circulation", "hotel", "engineer", "concert", "infrastructure"])
def test_any_other_has_one(word):
    assert len({outline(variant)[0] for variant in read_prompt(word).words[0].pronunciations}) == 1


def test_each_accent_has_its_own_forms():
    assert in_accent("Bath", british=False) == (("B", "AE1", "TH"),)
    assert in_accent("Bath", british=True) == (("B", "AA1", "TH"),)
    assert in_accent("blorft", british=True) == in_accent("blorft", british=False) == ()


@pytest.mark.parametrize("word", ["koala", "avocado", "soprano", "sabotage", "aunt"])
def test_only_the_vowel_of_lot_is_rounded(word):
    assert not any("AO" in variant for variant in accepted(word))


@pytest.mark.parametrize("pair", PAIRS.split())
def test_a_word_said_alone_never_passes_for_another(pair):
    first, second = pair.split("/")
    assert not accepted(first) & accepted(second)


@pytest.mark.parametrize(("word", "weak"), [("can", "K AH N"), ("and", "AH N"), ("for", "F ER"), ("next", "N EH K S")])
def test_weak_forms_pass_only_in_a_sentence(word, weak):
    assert weak in accepted(f"{word} me")
    assert weak not in accepted(word)


def test_variants_are_few_and_change_no_last_consonant_but_r():
    for word, entries in islice(all_entries(), 0, None, 23):
        variants = accepted_variants(word, entries, in_sentence=False)
        assert 0 < len(variants) == len(set(variants)) <= MOST_VARIANTS
        if len(entries) == 1 and variants[0] == entries[0] and not is_vowel(last := entries[0][-1]) and last != "R":
            assert {variant[-1] for variant in variants} <= {last, *(form[-1] for form in lookup_british(word))}, word


@pytest.mark.parametrize(("word", "main"), [("thirty", "TH ER1 T IY2"), ("village", "V IH1 L IH0 JH")])
def test_the_careful_form_comes_first(word, main):
    assert read_prompt(word).words[0].pronunciations[0] == tuple(main.split())


def test_a_note_fixes_the_stress_but_not_the_accent():
    assert accepted("record (noun)") >= {"R EH K ER D", "R EH K AO D"}
    assert accepted("record (v.)") == {"R IH K AO R D", "R IH K AO D"}
    assert accepted("record") == accepted("record (noun)") | accepted("record (verb)")
    assert read_prompt("book (noun)").words == read_prompt("book").words
