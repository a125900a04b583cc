"""A pupil with the folder, every bundle, a class PC and their own code learns nothing of a classmate but the name."""

import hashlib
import random
import shutil
import time

import pytest

from tests.classroom.curious import all_that_can_be_read
from tests.classroom.school import attempt_ids, card, carry, opus, say, scored, signed_in
from tests.classroom.term import SHORT_FIRST_HALF, unpack_first_half
from tutor.classroom import keys
from tutor.classroom.errors import ClassError, NotTeacherError
from tutor.classroom.events import UNNAMED, Event, Kind, Listed
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.bundles import write_bundle
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.parcels import Contents, Parcel, pack
from tutor.classroom.records import CODE_LENGTH, PICTURES, Entry
from tutor.classroom.reports import gradebook
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import assignments, attempts, codes, lessons, pin, ratings, review, roster

BENS = {
    "recording": random.Random(1).randbytes(1_500),
    "recording made without his code": random.Random(2).randbytes(1_500),
    "mark": b"TH:wrong:F",
    "word said": b"thistle",
    "comment": b"Ben mumbles",
    "list": b"Ben's hard words",
    "correction": b"siobhan",
    "skipped word": b"squirrel",
    "setting": b"purple-theme",
    "school number": b"N-4471",
    "first language": b"Klingon",
    "computer": b"BENS-PC",
}
ANAS = {"mark": b"V:wrong:B", "comment": b"Ana sings", "list": b"Ana's pets"}
ANAS_VOICE = random.Random(3).randbytes(1_500)


def learnt(readable, secrets):
    return {name for name, secret in secrets.items() if secret in readable}


@pytest.fixture
def school(room, ana, ben, tmp_path, opened, monkeypatch):
    """A folder of all that pupils can reach, after a week of the class folder, bundles and one shared PC."""
    reach = tmp_path / "reach"
    (reach / "stick").mkdir(parents=True)
    pin.set_pin(room, "2468")
    roster.edit_pupil(room, ben, number="N-4471", first_language="Klingon", excused=["R"])
    places.use_folder(room, reach / "stick")
    folder.sync(room)
    pc = opened(join_class(reach / "stick", reach / "pc" / "5b.tutorclass"))
    with monkeypatch.context() as patched:
        patched.setattr("platform.node", lambda: "BENS-PC")
        log.write(
            pc, attempts.attempt_change(ben, Entry("cat"), scored("cat"), BENS["recording made without his code"])
        )
        his = say(pc, ben, "thistle", "TH", "F", audio=BENS["recording"])
        attempts.dispute(pc, ben, his)
        lessons.save_word_list(pc, ben, "Ben's hard words", [Entry("cat")])
        lessons.correct_pronunciation(pc, ben, "Siobhan", "SH IH0 V AO1 N")
        review.skip_word(pc, ben, "squirrel")
        roster.set_preferences(pc, ben, theme="purple-theme")
    hers = say(pc, ana, "vote", "V", "B", audio=ANAS_VOICE)
    lessons.save_word_list(pc, ana, "Ana's pets", [Entry("cat")])
    carrying.export_work(pc, reach / "work.tutorbundle")
    for copy in (pc, room):
        folder.sync(copy)
    ratings.rate(room, his, 2, comment="Ben mumbles")
    ratings.rate(room, hers, 4, comment="Ana sings")
    carrying.export_work(room, reach / "teachers work.tutorbundle")
    carrying.publish(room, reach / "class.tutorbundle")
    shutil.copytree(reach / "stick", reach / "stick of last week")
    for copy in (room, signed_in(pc, ben), signed_in(pc, ana)):
        folder.sync(copy)
    return reach, pc


def test_a_curious_pupil_finds_nothing_of_a_classmates_in_any_byte(room, ana, ben, school):
    reach, pc = school
    signed_in(pc, ben)  # even while he is signed in, the disk holds nothing unsealed
    readable = all_that_can_be_read([reach], code=card(room, ana))
    assert learnt(readable, BENS) == set()
    assert b"Ben" in readable and learnt(readable, ANAS) == set(ANAS) and ANAS_VOICE in readable
    ring = keys.keyring(room.key, ben, 0)
    his_code = [separator.join(card(room, ben)).encode() for separator in (" ", '","', "\0")]
    assert not any(secret in readable for secret in (*his_code, *ring.secrets.values(), room.key))


def test_the_same_search_finds_all_of_it_with_his_code_or_the_teachers_key(room, ben, school):
    reach, _ = school
    with_his_code = all_that_can_be_read([reach], code=card(room, ben))
    assert learnt(with_his_code, BENS) == set(BENS) - {"recording made without his code"}
    with_the_key = all_that_can_be_read([reach], secrets=[keys.teachers_secret(room.key)])
    assert {"recording", "recording made without his code"} <= learnt(with_the_key, BENS)


def test_a_recording_that_has_left_its_pc_is_not_opened_even_by_its_pupils_code(room, ben, school):
    reach, _ = school
    travelling = [place for place in reach.iterdir() if place.name != "pc"]
    assert learnt(all_that_can_be_read(travelling, code=card(room, ben)), BENS) == set(BENS) - {
        "recording",
        "recording made without his code",
    }


def test_nothing_tells_whose_a_file_of_work_is(room, ben, school):
    reach, _ = school
    work = [reach / "work.tutorbundle", *reach.glob("stick/*/pupils")]
    assert ben.encode() not in all_that_can_be_read(work)
    assert keys.pigeonhole(room.key, ben) not in str(log.read_events(school[1]))


def test_a_pupils_pc_shows_only_whoever_is_signed_in(room, ana, ben, school):
    _, pc = school
    assert {one.pupil for one in attempts.attempts(pc)} == {ana}
    assert roster.pupil(pc, ben).number == roster.pupil(pc, ben).first_language == ""
    with pytest.raises(NotTeacherError):
        gradebook.report_json(pc)
    codes.sign_out(pc)
    assert attempts.attempts(pc) == lessons.word_lists(pc, ana) == []
    assert not codes.sign_in(pc, ben, card(room, ana)) and attempts.attempts(pc) == []
    assert len(attempts.attempts(signed_in(pc, ben))) == 2 and roster.pupil(pc, ben).excused == ("R",)


def test_a_replaced_code_loses_nothing_and_the_old_one_opens_nothing_new(room, ben, school):
    reach, pc = school
    old, uncollected = card(room, ben), say(pc, ben)
    codes.replace_code(room, ben)
    ratings.rate(room, attempts.attempts(room, ben)[0].id, 5, comment="Much clearer now")
    codes.sign_out(pc)
    for copy in (room, pc):
        folder.sync(copy)
    assert not codes.sign_in(pc, ben, old) and codes.sign_in(pc, ben, card(room, ben))
    assert len(attempt_ids(pc)) == 3 and attempts.own_recording(pc, ben, uncollected)
    assert lessons.word_lists(pc, ben) and "Much clearer now" in {one.comment for one in attempts.feedback(pc, ben)}
    say(pc, ben, "thunder")
    folder.sync(pc)
    readable = all_that_can_be_read([reach], code=old)
    assert b"Ben mumbles" in readable and b"Much clearer now" not in readable and b"thunder" not in readable
    assert folder.sync(room).received == 2 and len(attempts.attempts(room, ben)) == 4


def test_version_1_is_sealed_by_the_upgrade(tmp_path):
    made = unpack_first_half(SHORT_FIRST_HALF, tmp_path)
    reach, secrets = (
        [tmp_path / "share", *tmp_path.glob("pc*")],
        {"voice": b"OggS", "mark": b":wrong", "code": b"picture_code"},
    )
    assert learnt(all_that_can_be_read(reach), secrets) == set(secrets)
    for path in tmp_path.glob("pc*/c"):  # before the teacher has upgraded
        with ClassFile.open(path) as pc:
            assert len(roster.pupils(pc)) == 10
            with pytest.raises(ClassError, match="must update the tutor"):
                codes.sign_in(pc, roster.pupils(pc)[0].id, PICTURES[:CODE_LENGTH])
            folder.sync(pc)
            carrying.export_work(pc, path.with_name("work.tutorbundle"))
    with ClassFile.open(tmp_path / "teacher" / "class.tutorclass") as teacher:
        assert folder.sync(teacher).problems == []
        for bundle in tmp_path.glob("pc*/work.tutorbundle"):
            carrying.collect(teacher, bundle)
        assert dict(teacher.rows("SELECT id, pupil FROM attempts WHERE has_recording")) == made
        with ClassFile.open(tmp_path / "pc1" / "c") as pc:
            carry(teacher, pc)
            pupil = roster.pupils(teacher)[0]
            assert codes.sign_in(pc, pupil.id, codes.picture_code(teacher, pupil))
            assert attempt_ids(pc) == sorted(take for take, by in made.items() if by == pupil.id)
    assert learnt(all_that_can_be_read(reach), secrets) == set()
    assert not set(made.values()) & {place.name for place in tmp_path.glob("share/*/pupils/*")}


@pytest.mark.parametrize("where", ["teacher's", "pupil's"])
def test_wrong_guesses_bring_a_pause_that_a_restart_does_not_end(room, ana, ben, new_pc, where, monkeypatch):
    copy, wrong = room if where == "teacher's" else new_pc(), card(room, ben)
    assert not any(codes.sign_in(copy, ana, wrong) for _ in range(5))
    with ClassFile.open(copy.path) as again, pytest.raises(ClassError, match="Wait 30 seconds"):
        codes.sign_in(again, ana, card(room, ana))
    assert codes.sign_in(copy, ben, wrong)
    later = time.time() + 31
    monkeypatch.setattr(time, "time", lambda: later)
    assert codes.sign_in(copy, ana, card(room, ana))


def test_a_lock_has_a_salt_of_its_own_and_its_full_cost(room, monkeypatch):
    monkeypatch.undo()
    costs, scrypt = [], hashlib.scrypt
    monkeypatch.setattr(hashlib, "scrypt", lambda *given, **cost: costs.append(cost) or scrypt(*given, **cost))
    codes.renew_nameplates(room)
    codes.renew_nameplates(room)
    assert len({cost["salt"] for cost in costs}) == len(costs) == 3
    assert all(cost["n"] * cost["r"] * cost["p"] >= 2**20 for cost in costs) and len(PICTURES) ** CODE_LENGTH >= 2**20


def test_the_classs_id_is_the_address_of_the_teachers_key():
    for seed in range(20):
        key = random.Random(seed).randbytes(32)
        assert keys.teachers_address(keys.class_id(key)) == keys.address(keys.teachers_secret(key))


def test_a_parcel_put_in_a_pigeonhole_cannot_speak_for_the_teacher_or_stop_a_sign_in(room, ana, new_pc, tmp_path):
    pc = new_pc()
    take, ring = say(pc, ana, "think", "TH"), pc.keyring
    rating = Event("1" * 16, 99, "2" * 16, Kind.RATING, take, ana, {"Teacher": {"rank": 5}})
    junk = Parcel(ring.pigeonhole, ring.newest, ("3" * 16,), b"junk")
    write_bundle(tmp_path / "forged", room.id, "5B", [pack(Contents([rating]), room.id, ring), junk])
    carrying.collect(pc, tmp_path / "forged")
    assert [one.rank for one in attempts.attempts(pc)] == [3]


def test_namesakes_have_the_same_labels_on_every_pc_and_nobody_elses_number_shows(room, new_pc):
    roster.add_pupils(
        room, [{"name": name, "number": number} for name, number in (("Li", "7"), ("Li", "8"), ("Bo", "9"))]
    )
    shown = roster.pupils(new_pc())
    assert [one.label for one in shown] == [one.label for one in roster.pupils(room)]
    assert [one.number for one in shown[3:]] == ["7", "8", ""]


def test_work_recorded_without_a_code_is_judged_and_assigned_as_if_with_it(room, ana, new_pc):
    roster.edit_pupil(room, ana, excused=["TH"])
    lesson = lessons.save_lesson(room, "Unit 1", [Entry("think")])
    practice, test = assignments.assign(room, lesson.id), assignments.assign(room, lesson.id, tries=1)
    say(room, ana, assignment=practice)
    pc = new_pc()
    change = attempts.attempt_change(ana, Entry("think"), scored("think", "TH"), opus(), practice.id)
    change.fields["also_for"] = [test.id]
    log.write(pc, change)
    carry(pc, room)
    assert [(one.assignment, one.rank) for one in attempts.attempts(room)] == [(test.id, 5), (practice.id, 5)]


def test_the_recovery_code_unseals_a_pupils_pc_with_the_work_that_only_it_has(room, ana, ben, new_pc):
    code, rated = pin.set_pin(room, "2468"), say(room, ben)
    ratings.rate(room, rated, 2, comment="Again")
    pc = new_pc()
    only_here = say(pc, ana)
    pin.recover(pc, code, "1357")
    assert attempts.recording(pc, only_here) and attempts.attempt(pc, rated).comment == "Again"
    assert [codes.picture_code(pc, one) for one in roster.pupils(pc)] == [
        card(room, one) for one in roster.pupils(room)
    ]


def test_work_under_a_number_cannot_have_the_teacher_erase_something_else(room, ben, tmp_path):
    his, change = say(room, ben), attempts.attempt_change(UNNAMED, Entry("cat"), scored("cat"), opus())
    forged = Event(his, 1, his, Kind.ATTEMPT, his, UNNAMED, change.fields | {"listed": Listed("7", "", 1)})
    write_bundle(bundle := tmp_path / "work.tutorbundle", room.id, "5B", [pack(Contents([forged]), room.id, None)])
    with pytest.raises(ClassError, match="names no pupil"):
        carrying.collect(room, bundle)
    assert attempt_ids(room) == [his]
