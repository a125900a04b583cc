import datetime
import time

import pytest

from tests.classroom.school import TONE, carry, judged, say, signed_in
from tests.engine.calibration import synthetic
from tutor.classroom.records import Entry
from tutor.classroom.teaching import attempts, lessons, progress, ratings, review, roster
from tutor.errors import BadPromptError


def reviews(room, pupil, days_on=0):
    day = datetime.date.today() + datetime.timedelta(days_on)
    return [item.entry.text for item in review.today(room, pupil, day=day) if item.reason == "review"]


def test_a_failed_word_is_in_today_until_it_is_passed(room, ana):
    say(room, ana, "think", "TH")
    say(room, ana, "ship")
    say(room, ana, "vote", "V")
    assert reviews(room, ana) == ["vote", "think"]
    say(room, ana, "think")
    assert reviews(room, ana) == ["vote"]
    assert reviews(room, ana, 1) == ["vote", "think"]
    assert "ship" in reviews(room, ana, 30)


def test_a_word_passed_on_several_days_waits_longer(room, ana, monkeypatch):
    now = time.time()
    for days in (0, 10, 40):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86_400)
        say(room, ana, "ship")
    say(room, ana, "cat")
    assert reviews(room, ana, 60) == ["cat"]


@pytest.mark.parametrize("made_at", [0, 4e9, -1e11])
def test_a_wrong_clock_neither_hides_a_word_nor_stretches_the_trend(room, ana, made_at):
    say(room, ana, "think", "TH", made_at=made_at)
    say(room, ana, "ship", made_at=made_at)
    assert reviews(room, ana, 30) == ["think", "ship"]
    assert [(day.date, day.attempts, day.mean_rank, day.pass_rate) for day in progress.trend(room, ana)] == [
        (datetime.date.today(), 2, 4.0, 0.5)
    ]


def test_today_mixes_reviews_with_drills_on_the_weak_sound(room, ana):
    for word in ("think", "three", "bath"):
        say(room, ana, word, "TH", "S")
    items = review.today(room, ana)
    drills = [item for item in items if item.reason == "drill"]
    assert len({item.entry.key for item in items}) == len(items) == 15
    assert [item.reason for item in items[:3]] == ["review", "review", "drill"]
    assert len(drills) == 5 and all(item.sound == "TH" and item.entry.contrast for item in drills)


def test_a_new_learner_starts_on_the_sounds_that_their_language_makes_hard(room, ana, ben):
    roster.set_preferences(room, ana, first_language="ja")
    assert {item.reason for item in review.today(room, ana)} == {"drill", "new"}
    assert {item.reason for item in review.today(room, ben)} == {"new"}


def test_a_skipped_word_stays_out_of_today(room, ana):
    say(room, ana, "think", "TH")
    review.skip_word(room, ana, "Think")
    assert reviews(room, ana) == []


def test_mastery_falls_with_slips_and_recovers_with_practice(room, ana):
    for _ in range(3):
        say(room, ana, "think", "TH", "S")
    assert progress.weak_sounds(room, ana) == ["TH"]
    assert (progress.mastery(room, ana)["TH"].takes, progress.mastery(room, ana)["TH"].heard) == (3, "S")
    for _ in range(8):
        say(room, ana, "think")
    assert progress.weak_sounds(room, ana) == []


def test_a_guessed_pronunciation_never_lowers_mastery_nor_comes_back(room, ana):
    say(room, ana, "three")
    before = progress.mastery(room, ana)
    take = say(room, ana, "think", "TH", guessed=True, quality=-1.5)
    assert attempts.attempt(room, take).rank < 4
    assert progress.mastery(room, ana) == before and reviews(room, ana) == []


def test_saying_another_word_makes_no_sound_weak(room, ana):
    phones = [synthetic.phone(name, score=10.0, wrong=0.99, heard="M") for name in ("K", "AE1", "T")]
    result = judged(synthetic.said(synthetic.word(3.0, text="cat", phones=phones)), "cat")
    say(room, ana, "cat", assessment=result)
    assert result.rank > 1 and progress.mastery(room, ana) == {}


@pytest.mark.parametrize(("wrong", "weak"), [(2, ["T"]), (3, [])])
def test_reading_another_sentence_makes_no_sound_weak(room, ana, wrong, weak):
    slip = synthetic.word(3.0, text="it", phones=[synthetic.phone("IH1"), synthetic.phone("T", wrong=0.99, heard="M")])
    right = synthetic.word(3.0, text="a", phones=[synthetic.phone("AH0")])
    result = judged(synthetic.said(*[slip] * wrong, *[right] * (4 - wrong)), "it it it a")
    say(room, ana, "it it it a", assessment=result)
    assert progress.weak_sounds(room, ana) == weak


def test_the_teachers_word_decides_mastery(room, ana):
    ratings.rate(room, say(room, ana, "think", "TH"), 5)
    ratings.rate(room, say(room, ana, "vote"), 3, phone=(0, 0))
    assert progress.weak_sounds(room, ana) == ["V"]


def test_first_against_latest_leads_with_the_most_improved(room, ana):
    first = say(room, ana, "think", "TH")
    for word in ("think", "cat", "ship", "ship"):
        say(room, ana, word)
    latest = say(room, ana, "think")
    pairs = progress.first_and_latest(room, ana)
    assert [pair[0].entry.text for pair in pairs] == ["think", "ship"]
    assert (pairs[0][0].id, pairs[0][1].id) == (first, latest)
    assert progress.best_ranks(room, ana) == {"think": 5, "cat": 5, "ship": 5}


def test_own_lists_corrections_and_preferences_follow_the_pupil(room, ana, ben, new_pc):
    first, second = new_pc("first"), new_pc("second")
    kept = lessons.save_word_list(first, ana, "Mine", [Entry("Siobhan")])
    lessons.remove_word_list(first, ana, lessons.save_word_list(first, ana, "Old", [Entry("cat")]).id)
    lessons.correct_pronunciation(first, ana, "Siobhan", "SH IH0 V AO1 N")
    roster.set_preferences(first, ana, theme="dark")
    carry(first, room)
    carry(room, signed_in(second, ana))
    assert (lessons.word_lists(second, ana), lessons.word_lists(second, ben)) == ([kept], [])
    assert lessons.corrected(second, ana, Entry("siobhan")).phones == "SH IH0 V AO1 N"
    assert lessons.corrected(second, ana, Entry("siobhan", phones="S AY1")).phones == "S AY1"
    assert roster.preferences(second, ana) == {"theme": "dark"}


def test_a_correction_that_cannot_be_said_is_refused(room, ana):
    with pytest.raises(BadPromptError):
        lessons.correct_pronunciation(room, ana, "cat", "K QQ T")


def test_model_recordings_reach_the_pupils_and_only_the_latest_is_kept(room, new_pc):
    verb = Entry("record", phones="R IH0 K AO1 R D")
    lessons.save_model_recording(room, verb, TONE)
    pc = new_pc()
    lessons.save_model_recording(room, verb, TONE.between(0, 0.1))
    carry(room, pc)
    assert lessons.model_recording(pc, verb).duration == pytest.approx(0.1, abs=0.01)
    assert lessons.model_recording(pc, Entry("record")) is None
    assert pc.value("SELECT count(*) FROM main.attachments") == 1
    lessons.save_model_recording(room, verb, None)
    assert not lessons.has_model_recording(room, verb)
