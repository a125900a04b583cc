import pytest

from tutor.language.display import Accent, model_pronunciation, respell, show_word
from tutor.language.lessons import built_in_prompts
from tutor.language.prompt import read_prompt


def shown(text, accent=Accent.AMERICAN):
    (word,) = read_prompt(text).words
    return show_word(respell(word.text, accent), model_pronunciation(word, accent), accent)


@pytest.mark.parametrize(
    ("word", "american", "british"),
    [
        ("water", "ˈwɔtɚ", "ˈwɔːtə"),
        ("hot", "hɑt", "hɒt"),
        ("dog", "dɔɡ", "dɒɡ"),
        ("story", "ˈstɔri", "ˈstɔːri"),
        ("sorry", "ˈsɑri", "ˈsɒri"),
        ("watch", "wɑtʃ", "wɒtʃ"),
        ("hair", "hɛr", "heə"),
        ("banana", "bəˈnænə", "bəˈnɑːnə"),
        ("tomato", "təˈmeɪtoʊ", "təˈmɑːtəʊ"),
        ("around", "əˈraʊnd", "əˈraʊnd"),
        ("invent", "ɪnˈvɛnt", "ɪnˈvent"),
        ("new", "nu", "njuː"),
        ("record (noun)", "ˈrɛkɚd", "ˈrekɔːd"),
        ("record (verb)", "rɪˈkɔrd", "rɪˈkɔːd"),
    ],
)
def test_ipa_in_both_accents(word, american, british):
    assert (shown(word).ipa, shown(word, Accent.BRITISH).ipa) == (american, british)


@pytest.mark.parametrize(
    "letters", ["th i n k", "n igh t", "b o x x", "o o n", "w al k ed", "n a ti o n", "C a f é", "kn ee"]
)
def test_each_sound_is_found_in_the_letters(letters):
    text = {"b o x x": "box", "o o n": "one"}.get(letters, letters.replace(" ", ""))
    assert [text[phone.letters.start : phone.letters.stop] for phone in shown(text).phones] == letters.split()


@pytest.mark.parametrize("parts", ["HAP py", "ba NAN a", "TEA cher", "com PU ter", "TAX i", "LIT tle", "THINK"])
def test_syllables_show_the_stress(parts):
    word = shown(parts.replace(" ", "").lower())
    written = [(word.text[part.letters.start : part.letters.stop], part.stress == 1) for part in word.syllables]
    assert written == [(part.lower(), part.isupper()) for part in parts.split()]


def test_syllables_cover_every_letter_and_phone_once():
    words = [text for text in built_in_prompts() if " " not in text][::7]
    words += ["7:30", "BBC", "well-known", "sh", "/θ/"]
    for word in (shown(text, accent) for text in words for accent in Accent):
        assert [at for part in word.syllables for at in part.letters] == list(range(len(word.text)))
        assert [at for part in word.syllables for at in part.phones] == list(range(len(word.phones)))
        assert all(phone.letters for phone in word.phones)


def test_spelling_follows_the_accent_both_ways():
    american = "My Favorite colors are centered on GRAY, I realized."
    british = "My Favourite colours are centred on GREY, I realised."
    assert respell(american, Accent.BRITISH) == british
    assert respell(british, Accent.AMERICAN) == american
