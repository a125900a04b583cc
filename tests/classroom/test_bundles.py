import hashlib
import json
import random
import re
import zipfile
import zlib

import msgspec
import pytest

from tests.classroom.school import TEACHERS_KEYS, attempt_ids, carry, new_class, say, signed_in
from tutor.classroom import keys
from tutor.classroom.errors import BundleError, ClassError, NotTeacherError
from tutor.classroom.events import HIGHEST_COUNTER
from tutor.classroom.exchange import bundles, carrying
from tutor.classroom.exchange.opening import join_class, open_class
from tutor.classroom.parcels import Parcel, seal_recording, unpacker_for_teacher
from tutor.classroom.records import Entry
from tutor.classroom.reports import summaries
from tutor.classroom.store import log
from tutor.classroom.teaching import attempts, lessons, ratings, review, roster
from tutor.classroom.teaching.moving import move_attempt


@pytest.fixture
def work(room, ana, new_pc, tmp_path):
    """A pupil's bundle with an attempt, a dispute, a list and preferences in it."""
    pc = new_pc()
    attempts.dispute(pc, ana, say(pc, ana, "think", "TH", "S"))
    lessons.save_word_list(pc, ana, "Mine", [Entry("cat")])
    lessons.correct_pronunciation(pc, ana, "cat", "K AE1 T")
    roster.set_preferences(pc, ana, first_language="es")
    carrying.export_work(pc, tmp_path / "work.tutorbundle")
    return tmp_path / "work.tutorbundle"


def altered(path, change, *, relist=True):
    """A copy in which `change(members, manifest, events)` has edited what it likes, sealed again as anyone can."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members.pop("manifest.json"))
    key, events = TEACHERS_KEYS[manifest["class_id"]], []
    for name in [name for name in members if name.startswith("parcels/")]:
        for contents in map(unpacker_for_teacher(key), msgspec.msgpack.decode(members.pop(name), type=list[Parcel])):
            events += msgspec.json.decode(msgspec.json.encode(contents.events))
            for event, attachments in contents.attachments.items():
                members |= {f"attachments/{event}.{name}": data for name, data in attachments.items()}
    change(members, manifest, events)
    attached = {}
    for name in [name for name in members if re.fullmatch(r"attachments/\w{16}\.evidence", name)]:
        attached[name[12:28]] = {"evidence": members.pop(name)}
    recordings = {
        name[12:28]: seal_recording(keys.teachers_address(manifest["class_id"]), name[12:28], members.pop(name))
        for name in list(members)
        if name.endswith(".opus") and name[12:28] in attached
    }
    box = zlib.compress(msgspec.json.encode({"events": events, "attachments": attached}))
    box = keys.seal(keys.teachers_address(manifest["class_id"]), box, "parcel")
    members["parcels/0.msgpack"] = msgspec.msgpack.encode([Parcel("0" * 16, None, (), box, recordings)])
    if relist:
        manifest["sha256"] = {n: hashlib.sha256(data).hexdigest() for n, data in members.items() if n != "signature"}
    with zipfile.ZipFile(copy := path.with_name("altered.tutorbundle"), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {**members, "manifest.json": json.dumps(manifest)}.items():
            archive.writestr(name, data)
    return copy


def assert_refused(room, path, cause):
    before = log.read_events(room)
    with pytest.raises(BundleError, match=cause):
        carrying.collect(room, path)
    assert log.read_events(room) == before


def test_collecting_twice_adds_nothing(room, ana, work):
    assert [carrying.collect(room, work).attempts for _ in range(2)] == [1, 0]
    (take,) = attempts.attempts(room, ana)
    assert take.disputed and attempts.recording(room, take.id)


def test_the_teachers_bundle_has_progress_but_no_pupils_voice(room, ana, work, new_pc):
    carrying.collect(room, work)
    other = signed_in(new_pc("other"), ana)
    (take,) = attempts.attempts(other, ana)
    assert (take.rank, take.has_recording, attempts.assessment_of(other, take.id)) == (3, False, None)
    carrying.collect(other, work)
    assert attempts.assessment_of(other, take.id).rank == 3 and attempts.own_recording(other, ana, take.id) is None


def test_work_is_not_handed_in_until_exported_or_confirmed(room, ana, new_pc, tmp_path):
    pc = new_pc()
    say(pc, ana)
    assert carrying.not_handed_in(pc) == 1
    carrying.export_work(pc, tmp_path / "lost on the bus")
    say(pc, ana)
    assert carrying.not_handed_in(pc) == 1
    assert carry(pc, room).attempts == 2 and carrying.not_handed_in(pc) == 0


def test_a_bundle_of_another_class_is_refused(work, tmp_path, opened):
    assert_refused(opened(new_class(tmp_path / "other.tutorclass")), work, "from another class: “5B”")


def test_a_bundle_of_a_newer_version_is_refused(room, work):
    assert_refused(room, altered(work, lambda _, manifest, __: manifest.update(format=3, sender=0)), "newer version")


@pytest.mark.parametrize("name", ["../escape", "/etc/escape", "attachments/../../x.opus", "C:\\escape"])
def test_a_path_that_escapes_is_refused(room, work, name):
    assert_refused(room, altered(work, lambda members, *_: members.update({name: b"x"})), "does not belong")


def test_an_oversized_bundle_is_refused(room, work, monkeypatch):
    swollen = altered(work, lambda members, *_: members.update({f"attachments/{'0' * 16}.opus": bytes(10**7)}))
    assert_refused(room, swollen, "too large")
    monkeypatch.setattr(bundles, "LARGEST_BUNDLE", 1000)
    assert_refused(room, work, "too large")


def test_a_changed_or_missing_file_is_noticed(room, work):
    assert_refused(room, altered(work, lambda *parts: parts[2].pop(), relist=False), "a file in it was changed")
    assert_refused(
        room, altered(work, lambda members, *_: members.pop("events.jsonl"), relist=False), "not those that it lists"
    )
    assert_refused(room, work.with_name("absent"), "Could not read")


@pytest.mark.parametrize("kind", ["lesson", "rating", "calibration", "revision", "pupil", "erasure", "settings"])
def test_a_pupils_bundle_cannot_change_what_is_the_teachers(room, work, kind):
    forged = altered(work, lambda *parts: parts[2][-1].update(kind=kind, fields={}))
    assert_refused(room, forged, f"only the teacher may: {kind}")


def test_a_parcel_that_cannot_be_opened_or_swells_is_refused(room, tmp_path, monkeypatch):
    def bundle(box):
        bundles.write_bundle(tmp_path / "odd", room.id, "5B", [Parcel("0" * 16, None, (), box)])
        return tmp_path / "odd"

    def sealed(data):
        return keys.seal(keys.teachers_address(room.id), data, "parcel")

    monkeypatch.setattr("tutor.classroom.parcels.LARGEST_CONTENTS", 10**5)
    assert_refused(room, bundle(b"short"), "cannot be opened")
    assert_refused(room, bundle(sealed(b"not packed")), "cannot be unpacked")
    assert_refused(room, bundle(sealed(zlib.compress(bytes(10**6)))), "too large")


def test_only_the_teacher_can_sign(room, work, new_pc, tmp_path):
    assert_refused(room, altered(work, lambda _, manifest, __: manifest.update(sender="teacher")), "not signed")
    pc = new_pc("second")
    with pytest.raises(NotTeacherError):
        carrying.publish(pc, tmp_path / "forged")
    bundles.write_bundle(tmp_path / "forged", room.id, "5B", [], key=keys.new_key())
    assert_refused(pc, tmp_path / "forged", "not signed")
    carrying.publish(room, tmp_path / "real")
    assert_refused(pc, altered(tmp_path / "real", lambda *parts: parts[2].pop()), "not signed")


def test_a_pupils_bundle_cannot_rewrite_an_attempt_nor_outbid_the_teacher(room, ana, work):
    def improve(members, manifest, events):
        events[0]["fields"]["marks"]["rank"] = 5
        events[0]["counter"] = HIGHEST_COUNTER
        members[f"attachments/{events[0]['id']}.opus"] = b"another voice"

    carrying.collect(room, work)
    carrying.collect(room, altered(work, improve))
    (take,) = attempts.attempts(room)
    assert take.rank == 3 and attempts.recording(room, take.id)
    assert [roster.edit_pupil(room, ana, name=name).name for name in "ABCDEF"] == list("ABCDEF")
    assert say(room, ana) in attempt_ids(room)


def test_only_the_teachers_bundle_starts_a_class(room, work, tmp_path):
    with pytest.raises(BundleError, match="open the teacher's bundle"):
        join_class(work, tmp_path / "new.tutorclass")
    assert not (tmp_path / "new.tutorclass").exists()
    for name in ("Dee", "Eli"):
        roster.add_pupil(room, name)
        carrying.publish(room, tmp_path / "renamed.zip")
        with open_class(tmp_path / "renamed.zip") as pc:
            assert roster.pupils(pc) == roster.pupils(room) and not pc.is_teachers


def test_a_bundle_is_never_written_over_a_class(room, new_pc):
    pc = new_pc()
    with pytest.raises(ClassError, match="is a class file"):
        carrying.export_work(pc, room.path)


def test_fuzzed_bytes_are_refused_or_harmless(room, work):
    rng, whole, expected = random.Random(1), work.read_bytes(), bundles.read_bundle(work, room.id, room.key)
    refused = 0
    for _ in range(600):
        data, at = bytearray(whole), rng.randrange(len(whole))
        data[at : at + rng.choice([1, 1, 4, 200, len(whole)])] = rng.randbytes(rng.choice([0, 1, 1, 4]))
        work.write_bytes(data)
        try:
            assert bundles.read_bundle(work, room.id, room.key) == expected
        except BundleError:
            refused += 1
    assert refused > 400


def test_fuzzed_events_are_refused_or_leave_every_screen_working(room, ana, work):
    odd = [None, True, -1, 6, 1e300, 2**70, "", " ", ":", "0" * 16, "x" * 9000, "\0", [], [[]], {}, {"a": 1}, ana]
    rng = random.Random(2)

    def spoil(members, manifest, events):
        events[:] = [event := rng.choice([*events, events[0], events[0]])]
        old, event["id"] = event["id"], f"{rng.getrandbits(64):016x}"
        if event["kind"] == "attempt":
            event["subject"] = event["id"]
            for name in ("opus", "evidence"):
                data = bytearray(members.pop(f"attachments/{old}.{name}"))
                if rng.random() < 0.3:
                    data[rng.randrange(150)] = rng.randrange(256)
                members[f"attachments/{event['id']}.{name}"] = bytes(data)
        holder, key = event, rng.choice([*event, *["fields"] * 20])
        while holder[key] and isinstance(holder[key], dict | list) and rng.random() < 0.9:
            holder = holder[key]
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if rng.random() < 0.8:
            holder[key] = rng.choice(odd)

    accepted = 0
    for _ in range(400):
        try:
            carrying.collect(room, altered(work, spoil))
        except BundleError:
            continue
        accepted += 1
    assert 20 < accepted < 380
    roster.change_settings(room, strictness=0.5)
    assert review.today(room, ana) and summaries.pupil_report(room, ana) and summaries.word_map(room).columns
    assert ratings.rating_queue(room) and ratings.pair_queue(room) and lessons.word_lists(room, ana)
    assert sum(bool(attempts.assessment_of(room, take)) for take in attempt_ids(room)) > 10


def test_an_attempt_with_a_classmates_id_cannot_be_used_to_erase_him(room, ana, ben, work):
    def disguise(members, manifest, events):
        for name in ("opus", "evidence"):
            members[f"attachments/{ben}.{name}"] = members.pop(f"attachments/{events[0]['id']}.{name}")
        events[0].update(id=ben, subject=ben)

    carrying.collect(room, altered(work, disguise))
    with pytest.raises(ClassError, match="tampered"):
        move_attempt(room, ben, ben)
    assert roster.pupil(room, ben).name == "Ben"
