import pytest

from tutor.engine.assessment import Assessment, PhoneAssessment, Status, Verdict, WordAssessment
from tutor.engine.evidence import ExtraSound
from tutor.engine.pacing import Pause, rehearsal
from tutor.engine.slips import SlipKind, main_slip, phone_slip

VERDICTS = {"g": (Verdict.GOOD, 95), "c": (Verdict.CLOSE, 60), "w": (Verdict.WRONG, 20), "m": (Verdict.MISSING, 5)}
EXTRA = (ExtraSound("AH", 4, 0.4, 0.5, 0.9),)


def word(verdicts, rank=3, text="think", start=0.0, **more):
    phones = tuple(
        PhoneAssessment(phone, start + at / 10, start + (at + 1) / 10, score, verdict, "S" if score == 20 else None, {})
        for at, (phone, (verdict, score)) in enumerate(
            zip(("TH", "IH1", "NG", "K"), map(VERDICTS.get, verdicts), strict=True)
        )
    )
    return WordAssessment(text, rank, 20.0 * rank, phones, **more)


@pytest.mark.parametrize(
    ("judged", "kind", "index"),
    [
        (word("mmmm"), SlipKind.SKIPPED, None),
        (word("wwgw"), SlipKind.OTHER_WORD, None),
        (word("wcgm", extra_sounds=EXTRA), SlipKind.MISSING, 3),
        (word("wcgg", heard_word="sink"), SlipKind.WRONG, 0),
        (word("gcgg", extra_sounds=EXTRA, stress_ok=False), SlipKind.EXTRA, 4),
        (word("gggg", heard_word="sink"), SlipKind.OTHER_WORD, None),
        (word("gcgg", stress_ok=False), SlipKind.STRESS, None),
        (word("gcgg", rank=4), SlipKind.CLOSE, 1),
        (word("gggg"), SlipKind.UNCLEAR, None),
    ],
)
def test_the_gravest_slip_is_chosen(judged, kind, index):
    assert (main_slip(judged).kind, main_slip(judged).index) == (kind, index)


def test_a_good_word_or_phone_gets_no_advice():
    assert main_slip(word("gcgg", rank=5)) is main_slip(word("gggg", rank=4)) is phone_slip(word("wggg"), 1) is None


def test_a_slip_repeats_across_words():
    assert main_slip(word("wggg")).key == main_slip(word("cggg", text="thing")).key != main_slip(word("gwgg")).key


def test_a_rehearsal_sums_up_pace_pauses_and_weak_words():
    words = (
        word("gggg", 5, "One"),
        word("wggg", 3, "two", start=1.0),
        word("mmmm", 1, "three", start=1.4),
        word("wwww", 1, "Zork", start=2.0, guessed=True),
    )
    takes = [Assessment("One, two three Zork.", Status.SCORED, words=words), Assessment("More.", Status.NO_SPEECH)]
    summary = rehearsal(takes)
    assert summary.words_per_minute == pytest.approx(75)
    assert summary.pauses == (Pause("two", pytest.approx(0.6)),)
    assert summary.words_to_drill == ("three", "two")
    assert rehearsal([]).words_per_minute == 0
