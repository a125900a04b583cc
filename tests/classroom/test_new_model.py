"""A class that an older model scored, and that was matched to its teacher, goes on under the model that ships now."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.classroom.school import carry, say
from tests.engine.calibration import synthetic
from tutor import Scorer
from tutor.audio.decoding import encode_opus, read_clip
from tutor.classroom.exchange.upkeep import keep_up
from tutor.classroom.records import Entry
from tutor.classroom.teaching import assignments, attempts, lessons, ratings, standards
from tutor.classroom.teaching.matching import match_ratings
from tutor.classroom.teaching.scoring import outdated_attempts, rescore
from tutor.engine.calibration import Calibration

CLIPS = Path(__file__).parents[1] / "clips"
RIVALS = {"think": "sink", "ship": "sheep", "right": "light", "vote": "boat", "seven": "stop", "cat": "banana"}


def clip(word):
    return read_clip(CLIPS / f"{word}-john.flac")


def ranks(room):
    return {one.id: (one.rank, one.machine_rank) for one in attempts.attempts(room)}


@pytest.fixture(scope="module")
def scorer():
    return Scorer()


@pytest.fixture
def rated(room, ana, ben):
    """Twelve takes of the old model, Ben's in a test, with ratings and the teacher's calibration."""
    lesson = lessons.save_lesson(room, "Unit 1", map(Entry, RIVALS))
    test, takes = assignments.assign(room, lesson.id, tries=1), []
    for word, rival in RIVALS.items():
        for pupil, said, rank, work in ((ana, word, 4, None), (ben, rival, 1, test)):
            takes.append(say(room, pupil, word, model="old", audio=encode_opus(clip(said)), assignment=work))
            ratings.rate(room, takes[-1], rank)
    standards.accept_calibration(room, replace(synthetic.stock(), model="old"))
    return takes


def test_pupils_go_on_practising_and_the_teacher_rates_old_and_new_takes(room, ana, rated, new_pc, scorer):
    pc, unrated, before = new_pc(), say(room, ana, model="old"), ranks(room)
    result = attempts.judge_for(pc, ana, scorer.score(clip("think"), "think"))
    new = attempts.save_attempt(pc, ana, Entry("think"), result, clip("think"))
    carry(pc, room)
    keep_up(room)
    assert ranks(room) == before | {new.id: (result.rank, result.rank)}
    assert [one.id for one in ratings.rating_queue(room)] == [new.id, unrated]


def test_old_ratings_are_matched_again_without_changing_any_mark(room, rated, scorer):
    before = ranks(room)
    assert standards.needs_matching_again(room)
    proposal = match_ratings(room)
    assert proposal.recommended and (proposal.ignored, proposal.after.count) == (0, len(rated))
    standards.accept_calibration(room, proposal.calibration)
    assert standards.class_calibration(room, scorer.model_name) == proposal.calibration
    assert ranks(room) == before and not standards.needs_matching_again(room)


def test_the_reminder_ends_when_matching_finds_nothing_better(room):
    standards.accept_calibration(room, replace(synthetic.stock(), model="old"))
    assert standards.needs_matching_again(room)
    assert not match_ratings(room).recommended and not standards.needs_matching_again(room)


def test_rescoring_keeps_the_ratings_and_leaves_tests_alone(room, ana, rated, scorer):
    assert all(rescore(room, scorer, take) for take in outdated_attempts(room, scorer.model_name))
    found = {(one.pupil == ana, one.model, one.rank) for one in attempts.attempts(room)}
    assert found == {(True, scorer.model_name, 4), (False, "old", 1)}


def test_old_takes_that_are_rated_do_not_hide_the_new_model(room, ana, rated, monkeypatch):
    monkeypatch.setattr(standards, "_BATCH", 2)
    say(room, ana)
    for take in rated:
        ratings.rate(room, take, 3)
    assert standards.current_model(room) == "test"


def test_a_standard_matched_under_the_first_release_stays_in_force_and_can_be_undone(room, scorer):
    released = Calibration.load(Path(synthetic.__file__).with_name("fixtures") / "calibration-1-neural.json")
    standards.accept_calibration(room, released)
    assert standards.current_calibration(room) == replace(released, model=scorer.model_name)
    assert not standards.needs_matching_again(room)
    standards.undo_calibration(room, scorer.model_name)
    assert standards.current_calibration(room) == scorer.calibration
