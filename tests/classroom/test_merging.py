import random

import pytest

from tests.classroom.school import TONE, WORDS, attempt_ids, pupils_copy, say, signed_in
from tutor.classroom.errors import ClassError
from tutor.classroom.events import new_id
from tutor.classroom.exchange import carrying
from tutor.classroom.exchange.erasure import erase_pupil, expire_recordings
from tutor.classroom.parcels import Contents
from tutor.classroom.records import Entry
from tutor.classroom.store import log
from tutor.classroom.store.classfile import building
from tutor.classroom.teaching import attempts, lessons, pin, ratings, roster
from tutor.classroom.teaching.moving import move_attempt


def state(room):
    """All that is derived from the log, but for when each machine first saw an attempt."""
    columns = "id, pupil, counter, rank, machine_rank, teacher_rank, disputed, sounds, entry, marks, rating"
    tables = ("* FROM things", f"{columns} FROM attempts", "* FROM mastery", "id FROM events")
    return [sorted(room.rows(f"SELECT {table}")) for table in tables]


def act(rng, machine):
    pupil, word = rng.choice(roster.pupils(machine)).id, rng.choice(WORDS)
    signed_in(machine, pupil)
    take = rng.choice(attempts.attempts(machine) or [None])
    lesson = rng.choice(lessons.lessons(machine) or [None])
    actions = [
        *[lambda: say(machine, pupil, word, rng.choice(["TH", None]), made_at=rng.uniform(0, 4e9))] * 6,
        lambda: roster.set_preferences(machine, pupil, theme=word),
        lambda: take and attempts.dispute(machine, take.pupil, take.id),
    ]
    if machine.is_teachers:
        actions += [
            lambda: roster.edit_pupil(machine, pupil, name=word),
            lambda: roster.edit_pupil(machine, pupil, excused=rng.choice([[], ["TH"]])),
            lambda: roster.add_pupil(machine, word),
            lambda: len(roster.pupils(machine)) > 3 and erase_pupil(machine, pupil),
            lambda: lessons.save_lesson(machine, word, [Entry(word)], lesson and lesson.id),
            lambda: lesson and lessons.remove_lesson(machine, lesson.id),
            lambda: lessons.save_model_recording(machine, Entry("cat"), TONE.between(0, rng.uniform(0.02, 0.1))),
            lambda: take and ratings.rate(machine, take.id, rng.randint(1, 5), rater=rng.choice(["Teacher", "Sam"])),
            lambda: take and take.has_recording and move_attempt(machine, take.id, pupil),
            lambda: expire_recordings(machine, 0),
        ]
    rng.choice(actions)()


@pytest.mark.parametrize("seed", range(6))
def test_any_order_and_any_repeats_give_the_same_class(room, tmp_path, opened, seed):
    rng, code = random.Random(seed), pin.set_pin(room, "2468")
    machines = [room, *(opened(pupils_copy(room, tmp_path / f"{number}.tutorclass")) for number in range(3))]
    pin.recover(machines[1], code, "2468")
    sent = []

    def send(machine):
        sent.append(tmp_path / new_id())
        (carrying.publish if machine.is_teachers else carrying.export_work)(machine, sent[-1])

    for _ in range(80):
        machine, chance = rng.choice(machines), rng.random()
        if chance < 0.65:
            act(rng, machine)
        elif chance < 0.8 or not sent:
            send(machine)
        else:
            carrying.collect(machine, rng.choice(sent))
    for _ in range(3):  # a teacher's machine answers what it collects, by ranking it again
        for machine in machines:
            send(machine)
        for machine in machines:
            for bundle in rng.sample(sent[-4:] + sent[::5], len(sent[::5]) + 4):
                carrying.collect(machine, bundle)
    for machine in machines[2:]:  # which unseals all that it holds
        pin.recover(machine, code, "2468")
    assert attempt_ids(room) and all(state(machine) == state(room) for machine in machines)

    events = log.read_events(room)
    with building(tmp_path / "replayed.tutorclass", room.id) as replayed, replayed.writing():
        for event in rng.sample(events, len(events)):
            log._add(replayed, [Contents([event])], None)
        assert state(replayed) == state(room)


def test_a_deletion_wins_over_a_later_edit(room, ana, new_pc, tmp_path):
    code, lesson = pin.set_pin(room, "2468"), lessons.save_lesson(room, "Unit 1", [Entry("cat")])
    laptop = new_pc()
    pin.recover(laptop, code, "2468")
    lessons.remove_lesson(room, lesson.id)
    erase_pupil(room, ana)
    for name in "ABC":
        lessons.save_lesson(laptop, name, [Entry("dog")], lesson.id)
        roster.edit_pupil(laptop, ana, name=name)
    carrying.publish(laptop, tmp_path / "edits")
    carrying.collect(room, tmp_path / "edits")
    assert lessons.lessons(room) == []
    with pytest.raises(ClassError, match="no longer in the class"):
        roster.pupil(room, ana)
