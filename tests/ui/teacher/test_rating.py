from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.classroom.school import judged, say
from tests.engine.calibration import synthetic
from tests.miscues import STRAY, read_as
from tests.ui.scripted import read_aloud
from tests.ui.teacher.teaching import cells
from tutor.audio.decoding import encode_opus
from tutor.classroom.records import Rating
from tutor.classroom.teaching import attempts, ratings, standards
from tutor.engine.assessment import FindingKind
from tutor.tables import read_table, write_table


@pytest.fixture
def takes(room, pupils):
    return [say(room, pupil, "think", quality=quality) for pupil, quality in zip(pupils, (3, -1, -3), strict=True)]


def test_a_digit_rates_and_plays_the_next_and_a_key_goes_back(at, room, pupils, takes):
    attempts.dispute(room, pupils[1].id, takes[1])
    teacher = at("overview")
    teacher.press("Pupils ask you to listen: 1")
    panel = teacher.screen.queue.panel
    assert panel.take.attempt.id == takes[1] and len(teacher.played) == 1
    teacher.keys("2")
    assert attempts.attempt(room, takes[1]).rank == 2 and len(teacher.played) == 2
    assert panel.take.attempt.id != takes[1] and "You gave 2" in teacher.shown
    teacher.keys("Backspace", "4")
    assert attempts.attempt(room, takes[1]).rank == 4
    teacher.keys("Space")
    assert teacher.played[-1] is teacher.played[-2]
    teacher.keys("5", "Right")
    assert "nothing more to rate" in teacher.shown and ratings.raters(room) == {"Teacher": 2}
    teacher.keys("1")
    assert [one.teacher_rank for one in attempts.attempts(room)].count(1) == 0


def test_the_name_and_the_tutors_verdicts_are_hidden_until_rated(at, room, pupils):
    say(room, pupils[0], "think", "TH", "S")
    teacher = at("rate")
    waveform = teacher.screen.queue.panel.waveform
    assert "Ana" not in teacher.shown and "gave" not in teacher.shown
    assert "needs work" not in waveform.accessibleDescription() and not any(span.verdict for span in waveform.spans)
    teacher.keys("4", "Left")
    assert "Ana" in teacher.shown and "The tutor gave 3" in teacher.shown
    assert "needs work" in waveform.accessibleDescription()


def test_a_second_key_before_the_next_take_has_come_rates_nothing(at, room, takes):
    teacher = at("rate")
    panel = teacher.screen.queue.panel
    panel.give(5)
    panel.give(1)
    teacher.settle()
    assert [one.teacher_rank for one in attempts.attempts(room) if one.teacher_rank] == [5]


def test_a_rating_carries_a_comment_and_a_marked_sound_to_the_pupil(at, room, pupils):
    say(room, pupils[0])
    teacher = at("rate")
    teacher.keys("C")
    teacher.type("Try 2 more times")
    teacher.keys("Return")
    teacher.choose(teacher.screen.queue.panel.marked, "ŋ")
    teacher.keys("3")
    [seen] = attempts.feedback(room, pupils[0].id)
    assert (seen.rank, seen.comment, seen.marked_phone) == (3, "Try 2 more times", (0, 2))


def test_a_comment_is_kept_when_the_page_is_left_unrated(at, room, pupils):
    take = say(room, pupils[0])
    teacher = at("rate")
    teacher.keys("C")
    teacher.type("Slower")
    teacher.keys("Ctrl+1")
    assert ratings.ratings_of(room, take) == {"Teacher": Rating(None, "Slower")}


def test_two_takes_are_compared_and_the_answer_can_be_changed(at, room, takes):
    teacher = at("rate")
    teacher.screen.modes.setCurrentIndex(1)
    teacher.settle()
    first, second = (take.attempt.id for take in teacher.screen.pairs.takes)
    assert not {"Ana", "Ben", "Chen"} & set(teacher.shown.split())
    teacher.keys("2")
    assert [(one.better, one.worse) for one in ratings.comparisons(room)] == [(second, first)]
    teacher.keys("Backspace", "1")
    assert [(one.better, one.worse) for one in ratings.comparisons(room)] == [(first, second)]
    assert ratings.all_ratings(room) == {}


def test_a_second_rater_rates_blind_and_the_agreement_is_shown(at, room, takes):
    for take, rank in zip(takes, (5, 3, 1), strict=True):
        ratings.rate(room, take, rank, comment="Mine")
    teacher = at("rate")
    teacher.choose(teacher.screen.raters, "Another rater")
    teacher.type("Colleague")
    teacher.keys("Return")
    panel = teacher.screen.queue.panel
    assert panel.comment.text() == "" and not any(button.isChecked() for button in panel.ranks.values())
    for _ in takes:
        teacher.keys(str(panel.take.attempt.teacher_rank))
    teacher.press("Match my ratings")
    assert cells(teacher.screen.agreement) == [["Colleague · Teacher", "3", "100%", "1.00", "1.00"]]


def rate_many(room, pupils, count, teacher):
    for number, take in enumerate(synthetic.rated_takes(count, seed=5, teacher=teacher)):
        ratings.rate(room, say(room, pupils[number % 3], assessment=judged(take.evidence)), take.rank)


def machine_ranks(room):
    return [one.machine_rank for one in attempts.attempts(room)]


def test_matching_applies_only_when_accepted_and_can_be_undone(at, room, pupils):
    rate_many(room, pupils, 50, lambda rank: max(1, rank - 1))
    teacher, before = at("standard"), machine_ranks(room)
    teacher.press("Match my ratings")
    assert {"Before", "After", "Same stars as you"} <= set(teacher.shown.splitlines())
    teacher.press("Cancel")
    assert machine_ranks(room) == before
    teacher.press("Match my ratings")
    teacher.press("Use my standard")
    assert sum(machine_ranks(room)) < sum(before) and "Matched to your ratings" in teacher.shown
    teacher.press("Undo")
    assert machine_ranks(room) == before and "Undo" not in teacher.shown.splitlines()


@pytest.mark.parametrize(
    ("count", "rank_of", "reason"),
    [(5, lambda rank: rank, "too few"), (20, lambda _: 4, "are the same"), (30, lambda rank: 6 - rank, "contradict")],
)
def test_ratings_that_teach_nothing_get_a_reason_and_no_offer(at, room, pupils, count, rank_of, reason):
    rate_many(room, pupils, count, rank_of)
    teacher = at("standard")
    teacher.press("Match my ratings")
    assert reason in teacher.shown and "Use my standard" not in teacher.shown


def test_strictness_marks_earlier_practice_again(at, room, pupils):
    for tenths in range(-15, 15, 2):
        say(room, pupils[0], quality=tenths / 10)
    teacher, before = at("standard"), machine_ranks(room)
    teacher.choose(teacher.screen.strictness, "Much stricter")
    assert room.settings.strictness == 1 and sum(machine_ranks(room)) < sum(before)


def test_ratings_go_out_and_come_back_as_a_table(at, room, takes, pick, tmp_path):
    ratings.rate(room, takes[0], 4)
    teacher, path = at("standard"), pick(tmp_path / "ratings.csv")
    teacher.pick_from_menu("Table of ratings", "Export (CSV)")
    [record] = read_table(path).records("attempt", "rank")
    for rank, news in (("9", "line 2"), ("2", "New or changed ratings: 1")):
        write_table(path, [["attempt", "rank"], [record.values["attempt"], rank]])
        teacher.pick_from_menu("Table of ratings", "Import")
        assert news in teacher.banner
    assert attempts.attempt(room, takes[0]).rank == 2


def test_after_an_update_the_overview_asks_for_the_ratings_to_be_matched_again(at, room):
    standards.accept_calibration(room, replace(synthetic.stock(), model="old"))
    teacher = at("overview")
    assert "has been updated" in teacher.shown
    teacher.press("My standard", teacher.screen)
    teacher.press("Match my ratings")
    teacher.press("Close")
    teacher.keys("Ctrl+1")
    assert "has been updated" not in teacher.shown


def test_findings_are_hidden_until_rated_and_then_marked_and_heard(at, room, pupils, monkeypatch):
    marked = "< She has a -red ball"
    take = read_as(marked)
    say(room, pupils[0], take.text, assessment=take, audio=encode_opus(read_aloud(marked)))
    teacher = at("rate")
    panel = teacher.screen.queue.panel
    assert panel.take.speech == (0, pytest.approx(take.words[-1].end + 0.25))
    assert not panel.text.marks and not any(span.sign or span.remark for span in panel.waveform.spans)
    teacher.keys("3", "Left")
    signs = [FindingKind.REPEATED, FindingKind.OMITTED]
    assert [span.sign for span in panel.waveform.spans if span.sign] == signs == [m.sign for m in panel.text.marks]
    parts = []
    monkeypatch.setattr(teacher.session.player, "play", lambda _, between: parts.append(between))
    QTest.mouseClick(panel.text, Qt.MouseButton.LeftButton, pos=next(panel.text.signs())[1].toPoint())
    assert parts == [pytest.approx((0.2, 0.2 + STRAY), abs=0.05)]
