import re
from xml.etree import ElementTree

import pytest

from tutor.language.advice import Slip, SlipKind, advise
from tutor.language.first_languages import find_first_language
from tutor.language.phones import PHONES, bare
from tutor.language.prompt import read_prompt
from tutor.language.sounds import all_sounds, sound
from tutor.language.texts import translatable_texts
from tutor.locations import shipped

THINK = ("TH", "IH1", "NG", "K")
TEXTS = translatable_texts()


def test_advice_names_the_letters_and_what_was_heard():
    advice = advise(Slip(SlipKind.WRONG, "Think", THINK, 0, "S"))
    assert str(advice.what) == "Your “th” sounded like the “s” in “sun”."
    assert "between your teeth" in str(advice.how)
    assert (advice.phone, advice.heard) == ("TH", "S")


@pytest.mark.parametrize("phone", PHONES)
def test_every_confusion_has_advice_that_changes_as_it_repeats(phone):
    example = read_prompt(sound(phone).example).words[0]
    phones = example.pronunciations[0]
    index = list(map(bare, phones)).index(phone)
    assert sound(phone).letters in example.text
    for heard in (None, *PHONES):
        slip = Slip(SlipKind.WRONG, example.text, phones, index, heard)
        advice = [advise(slip, repeats) for repeats in range(3)]
        assert len({str(one.how) for one in advice}) == 3
        assert {text.template for one in advice for text in (one.what, one.how)} <= TEXTS


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (Slip(SlipKind.MISSING, "think", THINK, 3), "“k” at the end"),
        (Slip(SlipKind.MISSING, "think", THINK, 2), "not hear the “n”."),
        (Slip(SlipKind.EXTRA, "think", THINK, 0, "EH"), "vowel before"),
        (Slip(SlipKind.EXTRA, "think", THINK, 3, "UW"), "vowel inside"),
        (Slip(SlipKind.EXTRA, "think", THINK, 4, "AH0"), "vowel after"),
        (Slip(SlipKind.EXTRA, "think", THINK, 4, "S"), "sound after"),
        (Slip(SlipKind.EXTRA, "think", THINK, 1), "sound in"),
        (Slip(SlipKind.CLOSE, "think", THINK, 1, "IY"), "a little like the “ee”"),
        (Slip(SlipKind.STRESS, "banana", ("B", "AH0", "N", "AE1", "N", "AH0")), "ba-NAN-a"),
        (Slip(SlipKind.SKIPPED, "think", THINK), "not hear “think”"),
        (Slip(SlipKind.OTHER_WORD, "think", THINK, heard_word="sink"), "more like “sink”"),
        (Slip(SlipKind.OTHER_WORD, "{0}", THINK), "like “{0}”"),
        (Slip(SlipKind.UNCLEAR, "think", THINK), "clearer"),
        (Slip(SlipKind.WRONG, "3", ("TH", "R", "IY1"), 0), "“/θ/”"),
        (Slip(SlipKind.WRONG, "rue", ("ʁ", "y"), 0, "l"), "did not sound right"),
    ],
)
def test_each_kind_of_slip_is_explained(slip, words):
    first, second = advise(slip), advise(slip, 1)
    assert words in f"{first.what} {first.how}"
    assert str(first.how) != str(second.how)


def test_the_first_language_gives_the_first_tip():
    slip = Slip(SlipKind.WRONG, "van", ("V", "AE1", "N"), 0, "B")
    assert "Spanish" in str(advise(slip, 0, "Español").how)
    assert advise(slip, 1, "es").how == advise(slip, 0, "Klingon").how
    assert find_first_language(" Mandarin ") == find_first_language("zh-CN") != find_first_language("")


def test_no_two_sounds_are_drawn_alike():
    assert len({(one.mouth, one.glide) for one in all_sounds().values()}) == len(PHONES) + 1


@pytest.mark.parametrize("code", ["zh_CN", "es", "ja"])
def test_every_text_is_translated_with_its_blanks(code):
    catalogue = ElementTree.parse(shipped("resources", "translations", f"language_{code}.ts"))
    translations = {
        message.findtext("source"): message.findtext("translation") for message in catalogue.iter("message")
    }
    assert set(translations) == TEXTS
    for english, translated in translations.items():
        assert translated, english
        assert set(re.findall(r"{\w*}", translated)) == set(re.findall(r"{\w*}", english))
