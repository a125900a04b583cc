import datetime

import pytest

from tests.classroom.school import TONE, WORDS, carry, judged, say, scored, signed_in
from tests.engine.calibration import synthetic
from tutor.classroom.errors import ClassError
from tutor.classroom.records import Entry, Rating
from tutor.classroom.reports import gradebook, summaries
from tutor.classroom.teaching import assignments, attempts, lessons, progress, ratings, roster, standards
from tutor.classroom.teaching.matching import match_ratings
from tutor.classroom.teaching.moving import move_attempt
from tutor.classroom.teaching.rating_tables import export_ratings, import_ratings
from tutor.classroom.teaching.scoring import outdated_attempts, rescore
from tutor.engine.calibration.retuning import Outcome
from tutor.engine.lists import read_list
from tutor.tables import TableError, parse_table, read_table


@pytest.fixture
def lesson(room):
    return lessons.save_lesson(room, "Unit 1", map(Entry, WORDS[:3]))


@pytest.fixture
def harshly_rated(room):
    """40 takes by a teacher who is one rank harsher than the tutor."""
    everyone, takes = roster.pupils(room), []
    for index, take in enumerate(synthetic.rated_takes(40, seed=3, teacher=lambda rank: max(1, rank - 1))):
        takes.append(say(room, everyone[index % 3], assessment=judged(take.evidence)))
        ratings.rate(room, takes[-1], take.rank)
    return takes


def machine_ranks(room):
    return {one.id: one.machine_rank for one in attempts.attempts(room)}


def test_work_is_done_when_each_word_is_passed_or_tried_three_times(room, ana, ben, lesson):
    yesterday = datetime.date.today() - datetime.timedelta(1)
    work = assignments.assign(room, lesson.id, [ana], due=yesterday)
    for take in [("think", "TH")] * 3 + [("ship",), ("light", "L")]:
        say(room, ana, *take, assignment=work)
    say(room, ana, "light")
    (mine,) = assignments.work_of(room, ana)
    assert [(item.done, item.passed) for item in mine.items] == [(True, False), (True, True), (False, False)]
    assert mine.overdue and assignments.work_of(room, ben) == []
    (behind,) = summaries.work_reports(room)[0].unfinished
    assert (behind.pupil.id, behind.done, behind.passed, behind.total) == (ana, 2, 1, 3)


def test_neighbours_get_different_orders_and_a_pupil_the_same_on_every_pc(room, ana, ben, new_pc):
    assignments.assign(room, lessons.save_lesson(room, "All", map(Entry, WORDS)).id, shuffled=True)

    def order(copy, pupil):
        return [item.entry.text for item in assignments.work_of(copy, pupil)[0].items]

    assert order(room, ana) == order(new_pc(), ana) != order(room, ben)
    assert sorted(order(room, ana)) == sorted(WORDS)


def test_extra_tries_on_another_pc_are_flagged_and_do_not_count(room, ana, lesson, new_pc):
    test = assignments.assign(room, lesson.id, tries=1)
    first, second = new_pc("first"), new_pc("second")
    say(first, ana, "think", "TH", assignment=test)
    assert assignments.work_of(first, ana)[0].items[0].tries_left == 0
    say(second, ana, "cat")
    say(second, ana, "think", assignment=test)
    carry(first, room)
    carry(second, room)
    assert summaries.word_map(room, assignment_id=test.id).cell(0, 0) == (3, 2, 1)
    assert gradebook.report_json(room)["assignments"][0]["extra_tries"] == ["Ana"]


def test_two_readings_of_one_spelling_are_two_words(room, ana):
    noun, verb = Entry("record", phones="R EH1 K ER0 D"), Entry("record", phones="R IH0 K AO1 R D")
    work = assignments.assign(room, lessons.save_lesson(room, "Stress", [noun, verb]).id)
    attempts.save_attempt(room, ana, verb, scored("record"), TONE, work.id)
    assert [item.done for item in assignments.work_of(room, ana)[0].items] == [False, True]


def test_removing_a_lesson_withdraws_its_work_but_keeps_the_attempts(room, ana, lesson):
    say(room, ana, assignment=assignments.assign(room, lesson.id))
    lessons.remove_lesson(room, lesson.id)
    assert lessons.lessons(room) == assignments.work_of(room, ana) == []
    assert len(attempts.attempts(room, ana)) == 1


def test_the_teachers_rating_overrides_the_machine_and_the_pupil_sees_it(room, ana, new_pc):
    pc = new_pc()
    take = say(pc, ana, "think", "TH")
    carry(pc, room)
    ratings.rate(room, take, 2, rater="Sam")
    ratings.rate(room, take, 5, comment="<b>Good</b>", phone=(0, 1))
    carry(room, pc)
    (seen,) = attempts.feedback(pc, ana)
    assert (seen.rank, seen.machine_rank, seen.comment, seen.marked_phone) == (5, 3, "<b>Good</b>", (0, 1))
    assert attempts.assessment_of(pc, take).words[0].rank == 5
    assert ratings.rate(room, take, None).rank == 2


def test_the_queue_leads_with_disputes_and_leaves_out_what_is_rated(room, ana, ben, harshly_rated):
    unrated = [say(room, ana, quality=quality) for quality in (-2.0, -1.0, 0.0, 3.0)]
    attempts.dispute(room, ana, unrated[3])
    with pytest.raises(ClassError, match="your own"):
        attempts.dispute(room, ben, unrated[0])
    assert ratings.open_disputes(room) == 1
    queue = [one.id for one in ratings.rating_queue(room)]
    assert queue[0] == unrated[3] and sorted(queue) == sorted(unrated)
    assert {one.id for one in ratings.rating_queue(room, rater="Sam", limit=41)} == {unrated[3], *harshly_rated}


def test_pairs_are_of_one_word_and_are_not_asked_twice(room, ana, ben):
    good, bad, other = say(room, ana), say(room, ben, quality=-1.0), say(room, ben, "ship")
    assert [{one.id for one in pair} for pair in ratings.pair_queue(room)] == [{good, bad}]
    ratings.compare(room, bad, good)
    ratings.compare(room, good, bad)
    assert [one.better for one in ratings.comparisons(room)] == [good] and ratings.pair_queue(room) == []
    with pytest.raises(ClassError, match="same word"):
        ratings.compare(room, good, other)


def test_raters_agreement(room, harshly_rated):
    for take in harshly_rated[:20]:
        ratings.rate(room, take, attempts.attempt(room, take).rank, rater="Sam")
    (pair,) = ratings.rater_agreement(room).pairs
    assert (pair.by_word.count, pair.by_word.exact) == (20, 1.0)
    assert ratings.raters(room) == {"Teacher": 40, "Sam": 20}


def test_matching_reranks_practice_everywhere_but_not_tests_and_can_be_undone(room, ana, lesson, harshly_rated, new_pc):
    roster.change_settings(room, strictness=-0.2)
    in_test = say(room, ana, quality=0.0, assignment=assignments.assign(room, lesson.id, tries=1))
    practice = say(room, ana, quality=0.0)
    pc, before = new_pc(), machine_ranks(room)
    late = say(pc, ana, quality=0.0)

    proposal = match_ratings(room)
    assert proposal.recommended and machine_ranks(room) == before
    changed = standards.accept_calibration(room, proposal.calibration)
    after = machine_ranks(room)
    assert changed == sum(after[take] != before[take] for take in before) > 10
    assert after[practice] < before[practice] == after[in_test]

    carry(pc, room)
    carry(room, pc)
    assert machine_ranks(pc) == {one.id: after.get(one.id, after[practice]) for one in attempts.attempts(room, ana)}
    assert late in machine_ranks(pc)
    assert attempts.judge_for(pc, ana, scored(quality=0.0)).rank == after[practice]

    standards.undo_calibration(room, "test")
    assert machine_ranks(room) == before | {late: before[practice]} and room.settings.strictness == -0.2
    with pytest.raises(ClassError, match="nothing to undo"):
        standards.undo_calibration(room, "test")


def test_matching_without_takes_or_with_few_ratings_says_why(room, ana):
    assert match_ratings(room).outcome is Outcome.TOO_FEW
    ratings.rate(room, say(room, ana), 4)
    assert match_ratings(room).outcome is Outcome.TOO_FEW


def test_an_excused_sound_and_strictness_apply_to_one_pupil(room, ana, ben):
    hers, his = say(room, ana, "think", "TH"), say(room, ben, "think", "TH")
    roster.edit_pupil(room, ana, excused=["TH"])
    assert machine_ranks(room) == {hers: 5, his: 3} and "TH" not in progress.mastery(room, ana)
    roster.edit_pupil(room, ben, strictness=1.0)
    takes = [scored(quality=quality / 4) for quality in range(-8, 4)]
    ranks = {pupil: sum(attempts.judge_for(room, pupil, take).rank for take in takes) for pupil in (ana, ben)}
    assert ranks[ben] < ranks[ana]


def test_attempts_of_an_old_model_keep_their_ranks_until_rescored(room, ana, lesson, new_pc):
    class NewScorer:
        def score(self, clip, text, **_):
            return scored(text)

    old = say(room, ana, "think", "TH", model="old")
    say(room, ana, model="old", assignment=assignments.assign(room, lesson.id, tries=1))
    roster.change_settings(room, strictness=1.0)
    assert attempts.assessment_of(room, old) == scored("think", "TH", model="old")
    assert outdated_attempts(room, "test") == [old] and rescore(room, NewScorer(), old)
    assert attempts.assessment_of(signed_in(new_pc(), ana), old) == scored("think")
    assert outdated_attempts(room, "test") == []


def test_a_moved_attempt_keeps_its_recording_and_rating_and_never_goes_back(room, ana, ben, new_pc):
    pc = new_pc()
    take = say(pc, ana, "think", "TH")
    carry(pc, room)
    ratings.rate(room, take, 2, comment="Ben, is that you?")
    moved = move_attempt(room, take, ben)
    carry(pc, room)
    carry(room, pc)
    assert attempts.attempts(pc) == []
    for copy in (room, signed_in(pc, ben)):
        assert [(one.pupil, one.rank, one.comment) for one in attempts.attempts(copy)] == [(ben, 2, moved.comment)]
        assert progress.mastery(copy, ana) == {}
    assert attempts.own_recording(room, ben, moved.id) and attempts.own_recording(signed_in(pc, ana), ana, take) is None


@pytest.mark.parametrize("name", ["ratings.csv", "ratings.xlsx"])
def test_ratings_go_out_and_come_back_as_a_table(room, ana, tmp_path, name):
    take = say(room, ana)
    ratings.rate(room, take, 2, comment="=1+1", phone=(0, 0))
    assert export_ratings(room, tmp_path / name, with_recordings=True) == 1
    assert import_ratings(room, read_table(tmp_path / name)) == 0
    (row,) = read_list(tmp_path / name, required=["rank"])
    assert (row.speaker, row.rank, row.path.read_bytes()[:4]) == ("Ana", "2", b"OggS")
    ratings.rate(room, take, None)
    assert import_ratings(room, read_table(tmp_path / name)) == 1
    assert ratings.ratings_of(room, take)["Teacher"] == Rating(2, "=1+1")


def test_a_rater_is_known_however_the_name_is_typed(room, ana):
    take = say(room, ana)
    ratings.rate(room, take, 5, rater="Sam")
    import_ratings(room, parse_table(f"attempt,rater,rank\n{take},TEACHER,2\n{take},sam.,4\nAverage,,3"))
    assert ratings.ratings_of(room, take) == {"Teacher": Rating(2), "Sam": Rating(4)}


@pytest.mark.parametrize(("row", "cause"), [("{take},7", "line 3: a rank is"), ("take-0,4", "line 3: there is no")])
def test_one_bad_rating_imports_none(room, ana, row, cause):
    take = say(room, ana)
    with pytest.raises(TableError, match=cause):
        import_ratings(room, parse_table(f"attempt,rank\n{take},２.0\n{row.format(take=take)}"))
    assert ratings.all_ratings(room) == {}


def test_heat_maps_weakest_sounds_and_the_drill(room, ana, ben, lesson):
    for take in [(ana, "think", "TH", "S"), (ben, "think", "TH", "S"), (ben, "vote", "V"), (ana, "ship")]:
        say(room, *take)
    words, sounds = summaries.word_map(room, lesson_id=lesson.id), summaries.sound_map(room)
    assert [words.cell(0, column) for column in range(3)] == [(3, 1, 0), (5, 1, 0), None]
    assert summaries.word_map(room).columns[0] == Entry("think")
    assert sounds.columns[:2] == ["TH", "V"] and sounds.cell(0, 0).value < 0.5 and sounds.cell(2, 0) is None
    weakest = summaries.weakest_sounds(room)
    assert [(sound.phone, sound.heard, len(sound.pupils)) for sound in weakest] == [("TH", "S", 2), ("V", None, 1)]
    assert all(entry.contrast for entry in summaries.drill_lesson(room, weakest[0]).entries)
    assert summaries.drill_lesson(room, weakest[0]) == lessons.lessons(room)[1]
    assert summaries.pupil_report(room, ben).hard_words == [Entry("think"), Entry("vote")]


def test_the_gradebooks_sounds_are_out_of_100_as_in_the_window(room, ana, tmp_path):
    say(room, ana, "think", "TH")
    gradebook.export_gradebook(room, tmp_path / "marks.xlsx")
    header, *rows = (row.cells for row in read_table(tmp_path / "marks.xlsx").rows if row.sheet == "Sounds")
    levels = dict(zip(header, next(row for row in rows if row[0] == "Ana"), strict=True))
    assert (levels["/θ/"], levels["/k/"]) == ("40", "93")


@pytest.mark.parametrize("title", ["Unit 3: animals on the farm 🐄 and at home", "🐄" * 40, "a" + "🐄" * 40])
def test_a_title_with_an_emoji_names_its_sheet(room, ana, tmp_path, title):
    assignments.assign(room, lessons.save_lesson(room, title, [Entry("cow")]).id)
    gradebook.export_gradebook(room, tmp_path / "marks.xlsx")
    rows = read_table(tmp_path / "marks.xlsx").rows
    assert f"{title}: done %" in rows[0].cells and rows[-1].sheet.startswith(f"1 {title[:6]}")


@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
def test_the_gradebook_keeps_names_as_text(room, tmp_path, name):
    odd = roster.add_pupil(room, "=1+1")
    work = assignments.assign(room, lessons.save_lesson(room, "'A/B: <b>'" * 9, map(Entry, WORDS[:2])).id, [odd.id])
    say(room, odd, "think", assignment=work)
    gradebook.export_gradebook(room, tmp_path / name)
    row = read_table(tmp_path / name).records("Pupil", "Attempts")[3].values
    assert [row["Pupil"], row["Attempts"], *list(row.values())[-3:]] == ["=1+1", "1", "50", "50", row["Mean rank"]]
