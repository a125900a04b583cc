import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import BadPromptError
from tutor.language import numbers
from tutor.language.notation import from_arpabet, parse_pronunciation
from tutor.language.phones import PHONES, bare
from tutor.language.prompt import MOST_WORDS, choosing, chosen_readings, has_guess, read_prompt
from tutor.language.tokens import split_tokens, tidy
from tutor.language.variants import MOST_VARIANTS

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
WORDS = st.lists(st.sampled_from(["the", "cat", "isn't", "café", "well-known", "7:30", "$5", "21st"]), min_size=1)


def sounds(text):
    return [word.pronunciations for word in read_prompt(text).words]


def main_phones(text):
    return " ".join(bare(phone) for variants in sounds(text) for phone in variants[0])


@pytest.mark.parametrize(
    ("written", "first", "also"),
    [
        ("21", "twenty one", None),
        ("105", "one hundred five", "a hundred and five"),
        ("1,000,000", "one million", "a million"),
        ("1905", "nineteen oh five", None),
        ("1900", "nineteen hundred", None),
        ("2005", "two thousand five", "two thousand and five"),
        ("2024", "twenty twenty four", "two thousand twenty four"),
        ("007", "zero zero seven", "oh oh seven"),
        ("3.14", "three point one four", None),
        ("0.5", "zero point five", "point five"),
        ("22nd", "twenty second", None),
        ("40th", "fortieth", None),
        ("7:30", "seven thirty", "half past seven"),
        ("7:05", "seven oh five", None),
        ("12:45", "twelve forty five", "quarter to one"),
        ("9:00", "nine o'clock", "nine"),
        ("7 p.m.", "seven p. m.", None),
        ("$1", "one dollar", "a dollar"),
        ("$1999", "one thousand nine hundred ninety nine dollars", None),
        ("$5.50", "five dollars and fifty cents", "five fifty"),
        ("£0.01", "one penny", None),
        ("€2 million", "two million euros", None),
        ("£5m", "five million pounds", None),
        ("$1.5bn", "one point five billion dollars", None),
        ("7.30", "seven point three zero", "half past seven"),
        ("II", "two", "i. i."),
        ("VIII", "eight", "the eighth"),
        ("XIV", "fourteen", None),
        ("50%", "fifty percent", None),
        ("3/4", "three quarters", "three fourths"),
        ("-4°C", "minus four degrees celsius", None),
        ("5 km", "five kilometers", None),
        ("1 ft", "one foot", None),
        ("6 ft", "six feet", "six foot"),
        ("1 mph", "one mile per hour", None),
        ("2 L", "two liters", "two l."),
        ("60 km/h", "sixty kilometers per hour", "sixty kilometers an hour"),
        ("£5/kg", "five pounds per kilogram", "five pounds a kilogram"),
        ("10 m²", "ten square meters", "ten meters squared"),
        ("Mon.-Sat.", "Monday to Saturday", None),
        ("10-12", "ten to twelve", None),
        ("5-year-old", "five year old", None),
        ("R&D", "R and D", None),
        ("U.K.", "u. k.", None),
        ("２１", "twenty one", None),
    ],
)
def test_numbers_and_signs_are_one_word_with_their_usual_readings(written, first, also):
    (token,) = split_tokens(tidy(written))
    assert token.readings[0] == first
    assert also is None or also in token.readings
    assert not read_prompt(written).words[0].guessed


@pytest.mark.parametrize(
    ("written", "first", "also"),
    [
        ("May 5, 1999", "fifth", "the fifth"),
        ("on 21st June", "twenty first of", "the twenty first of"),
        ("on 3 March.", "third of", "three"),
        ("May 1999", "nineteen ninety nine", None),
        ("June 5:30", "five thirty", None),
        ("all 5 may go", "five", None),
        ("2½ hours", "and a half", "and one half"),
        ("2 3/4", "and three fourths", "and three quarters"),
    ],
)
def test_a_number_is_read_as_its_neighbours_ask(written, first, also):
    readings = split_tokens(tidy(written))[1].readings
    assert readings[0] == first
    assert also is None or also in readings


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Sat., Jan. 5", "Saturday January fifth"),
        ("3rd Sept 2020", "third of September twenty twenty"),
        ("Sat. and Sun.", "Saturday and Sunday"),
        ("Feb", "February"),
        ("St. Paul's on Oxford Rd", "saint Paul's on Oxford road"),
        ("pp. 3-5", "pages three to five"),
        ("2 x 3", "two times three"),
        ("Jan and Jun like the Sun. We met Jan.", "Jan and Jun like the Sun We met Jan"),
        ("5 mice and 3 Marks", "five mice and three Marks"),
    ],
)
def test_short_forms_are_said_in_full_but_names_and_words_are_not(written, said):
    assert " ".join(token.readings[0] for token in split_tokens(tidy(written))) == said


@pytest.mark.parametrize(
    ("text", "phones"),
    [
        ("I", "AY"),
        ("sh", "SH"),
        ("/θ/", "TH"),
        ("do sth", "D UW S AH M TH IH NG"),
        ("BBC", "B IY B IY S IY"),
        ("PDFs", "P IY D IY EH F S"),
        ("1980s", "N AY N T IY N EY T IY Z"),
        ("naïve", "N AY IY V"),
        ("giraffe's", "JH ER AE F S"),
        ("apologised", "AH P AA L AH JH AY Z D"),
        ("“Stop!”", "S T AA P"),
        ("doin'", "D UW IH N"),
        ("doin", "D UW IH N"),
        ("hopin' 'n' prayin'", "HH OW P IH N AE N D P R EY IH N"),
        ("'a robin'", "AH R AA B AH N"),
        ("'cats'", "K AE T S"),
        ("yes—no", "Y EH S N OW"),
        ("\ufeffthi\u00adnk\u200b", "TH IH NG K"),
    ],
)
def test_prompts_as_people_write_them(text, phones):
    assert main_phones(text) == phones
    assert not any(word.guessed for word in read_prompt(text).words)


def test_a_passage_of_five_minutes_is_read():
    assert len(read_prompt("The children walked slowly home. " * (MOST_WORDS // 5)).words) == MOST_WORDS == 800


def test_capitals_may_be_letters_only_where_they_stand_out():
    assert len(sounds("THE LED IS ON")[1]) < len(sounds("The LED is on")[1])
    assert len(sounds("us")[0]) < len(sounds("US")[0])


def test_an_unknown_word_is_guessed_and_marked():
    known, unknown = read_prompt("a blorptastic").words
    assert (known.guessed, unknown.guessed) == (False, True)
    assert " ".join(unknown.pronunciations[0]).endswith("T AE1 S T IH0 K")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "empty"),
        ("?! 😀", "no words"),
        ("hello 你好", "“你好” is not written in English letters"),
        ("xqzrtpk", "no vowel"),
        ("ab" * 30, "too long to be a word"),
        ("/ʁ/", "not the IPA symbol"),
        ("go " * (MOST_WORDS + 1), "five minutes"),
        ("university " * 400, "five minutes"),
        ("7" * 3000, "five minutes"),
        ("a" * 10**6, "five minutes"),
    ],
    ids=lambda value: value[:12],
)
def test_an_unsayable_prompt_says_why(text, reason):
    with pytest.raises(BadPromptError, match=reason):
        read_prompt(text)


@pytest.mark.parametrize(
    ("text", "phones", "names"),
    [
        ("xqzrtpk, 你好!", "k ae1 t | D AO G", ["xqzrtpk", "你好"]),
        ("ice cream", "AY1 S K R IY2 M", ["ice cream"]),
        ("21", "T W EH N T IY | W AH N |", ["twenty", "one"]),
        ("one two three", "G OW | N OW", ["/ɡoʊ/", "/noʊ/"]),
        ("", "TH", ["/θ/"]),
    ],
)
def test_given_phones_are_named_by_the_text_where_it_fits(text, phones, names):
    assert [word.text for word in read_prompt(text, phones).words] == names


@pytest.mark.parametrize("phones", ["TH IX NG K", "T1", "AA3", "K AE T | | S", "|"])
def test_bad_phones_are_refused(phones):
    with pytest.raises(BadPromptError, match="phone"):
        read_prompt("think", phones)


def test_a_lexicon_is_all_that_is_consulted():
    lexicon = {"très": [("t", "ʁ", "ɛ")], "7": [("s", "ɛ", "t")]}
    assert [word.pronunciations for word in read_prompt("Très, 7!", lexicon=lexicon).words] == [
        (("t", "ʁ", "ɛ"),),
        (("s", "ɛ", "t"),),
    ]
    assert read_prompt("x", "t ʁ", lexicon=lexicon).words[0].pronunciations == (("t", "ʁ"),)
    with pytest.raises(BadPromptError, match="“cat” is not in"):
        read_prompt("cat", lexicon=lexicon)


@pytest.mark.parametrize("typed", ["sh ah0 v ao1 n", "/ʃəˈvɔːn/", "ʃəˈvɒn", "shuh VAUGHN"])
def test_a_correction_can_be_typed_in_any_notation(typed):
    assert parse_pronunciation(typed) == "SH AH0 V AO1 N"


@seeded
@given(st.text(max_size=30) | st.text("0123456789 .,:/-$£%°'#&apmstdhAZé²½", max_size=16))
def test_any_text_is_read_into_arpabet_or_refused(text):
    try:
        prompt = read_prompt(text)
    except BadPromptError:
        return
    for word in prompt.words:
        assert 0 < len(word.pronunciations) <= MOST_VARIANTS
        assert all(variant and from_arpabet(" ".join(variant)) == variant for variant in word.pronunciations)


@seeded
@given(WORDS, st.sampled_from([" ", ", ", "\u00a0", "\r\n", " — ", "! ", '" "']))
def test_typography_changes_no_sound(words, gap):
    fancy = gap.join(words).replace("'", "’").replace("-", "‑").replace("é", "e\u0301")
    assert sounds(f"“{fancy}”…") == sounds(" ".join(words))


@seeded
@given(
    st.lists(st.lists(st.sampled_from(PHONES), min_size=1, max_size=6), min_size=1, max_size=5), st.text(max_size=20)
)
def test_given_phones_come_back_exactly_whatever_the_text(groups, text):
    prompt = read_prompt(text, " | ".join(map(" ".join, groups)))
    assert [word.pronunciations for word in prompt.words] == [(tuple(group),) for group in groups]


@seeded
@given(st.integers(0, 10**15 - 1))
def test_a_number_in_words_adds_up_to_itself(number):
    values = {numbers.cardinal(value)[0]: value for value in (*range(20), *range(20, 100, 10))}
    scales = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
    total = group = 0
    for word in numbers.cardinal(number)[0].split():
        if word in scales:
            total, group = total + group * scales[word], 0
        else:
            group = group * 100 if word == "hundred" else group + values[word]
    assert total + group == number


def test_chosen_readings_come_back_as_they_were_written():
    phones = choosing(["", "R EH1 D", ""])
    assert chosen_readings(phones) == ["", "R EH1 D", ""]
    assert read_prompt("I read it", phones).words[1].pronunciations == (("R", "EH1", "D"),)
    assert choosing(["", ""]) is None
    assert chosen_readings("R EH1 D") == []


@pytest.mark.parametrize(("text", "guess"), [("apple", False), ("blorft", True), ("a blorft", True), ("5 km", False)])
def test_has_guess_agrees_with_the_whole_reading(text, guess):
    assert has_guess(text) == any(word.guessed for word in read_prompt(text).words) == guess
