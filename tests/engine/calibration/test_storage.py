"""What users keep, calibrations and packed attempts, must open in every later version."""

import json
from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import speech
from tests.engine.calibration.synthetic import phone, rated_takes, said, stock, word
from tutor import Scorer
from tutor.engine.calibration import Calibration, CalibrationError
from tutor.engine.calibration.judging import judge
from tutor.engine.calibration.packing import pack, packed_tables, unpack
from tutor.engine.evidence import ExtraSound, StraySpeech
from tutor.engine.models import ENGINES

FIXTURES = Path(__file__).with_name("fixtures")
EVENTFUL = word(
    phones=(phone(wrong=0.9, heard="S"), phone("ɐ", absent=True)),
    text="café",
    extra_sounds=(ExtraSound(None, 2, 0.5, 0.61, 0.3),),
    wrong_stress_probability=0.2,
    rivals={"sink": 0.25},
)
MISREAD = replace(
    said(word(other_probability=0.9, phones=(phone(foreign_probability=0.4),)), word(skipped=True, minor=True)),
    strays=(StraySpeech(1, 0.5, 0.9, 0.8, reread=True),),
)


def test_a_calibration_of_format_1_still_gives_its_ranks():
    calibration = Calibration.load(FIXTURES / "calibration-1.json")
    qualities = (-3, -1.5, -0.7, 0, 2)
    assert [judge(said(word(quality)), calibration, "").rank for quality in qualities] == [1, 2, 3, 4, 5]
    sentences = [replace(said(word(), word(), quality=quality), highest_rank=5) for quality in qualities]
    assert [judge(sentence, calibration, "").rank for sentence in sentences] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("line", (FIXTURES / "attempts-1.jsonl").read_text().splitlines(), ids=lambda line: line[:50])
def test_attempts_of_the_first_release_keep_their_marks_under_its_calibrations(line):
    stored = json.loads(line)
    calibration, packed = (
        Calibration.load(FIXTURES / f"calibration-1-{stored['engine']}.json"),
        b64decode(stored["packed"]),
    )
    for evidence in (unpack(packed), unpack(pack(unpack(packed)))):
        result = judge(evidence, calibration, stored["text"])
        assert (result.rank, [word.rank for word in result.words]) == (stored["rank"], stored["words"])
        assert " ".join(phone.verdict for word in result.words for phone in word.phones) == stored["verdicts"]
    assert packed_tables([packed])[0][1].ranks(calibration).tolist() == [stored["rank"]]


@pytest.mark.parametrize("engine", ENGINES)
def test_a_calibration_of_the_first_release_serves_the_model_that_ships_now(engine):
    scorer = Scorer(engine, calibration=FIXTURES / f"calibration-1-{engine}.json")
    assert scorer.calibration.words == Calibration.load(FIXTURES / f"calibration-1-{engine}.json").words
    assert [scorer.score(speech.said("seven"), text).passed for text in ("seven", "umbrella")] == [True, False]


def test_an_attempt_of_format_2_still_opens():
    assert unpack((FIXTURES / "attempt-2.bin").read_bytes()) == MISREAD


def test_an_attempt_of_format_1_still_opens():
    packed = (FIXTURES / "attempt-1.bin").read_bytes()
    assert unpack(packed) == said(EVENTFUL)
    assert packed_tables([packed])[0][1].limit("slip").tolist() == [0.9]


def test_a_calibration_survives_saving(tmp_path):
    stock().save(tmp_path / "saved.json")
    assert Calibration.load(tmp_path / "saved.json") == stock()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda document: document.update(format=2), "newer version"),
        (lambda document: document.pop("words"), "has no 'words'"),
        (lambda document: document["words"].update(boundaries=[3, 2, 1, 0]), "rising order"),
        (lambda document: document["words"].update(boundaries=[0, 1, 2, float("nan")]), "not finite"),
        (lambda document: document["words"]["ranker"]["inputs"][0].update(spread=0), "spread"),
        (lambda document: document["words"]["population"].update(quantiles=[]), "incomplete"),
        (lambda document: document["words"]["population"].update(shares=[0, 0, -1, 0, 0]), "shares"),
        (lambda document: document["thresholds"].update(wrong=7), "probability"),
        (lambda document: document["thresholds"].update(held=4), "not 2 or 3"),
    ],
)
def test_a_damaged_calibration_is_refused_by_name(tmp_path, damage, message):
    document = stock().to_json()
    damage(document)
    (tmp_path / "mine.json").write_text(json.dumps(document))
    with pytest.raises(CalibrationError, match=f"mine.json.*{message}"):
        Calibration.load(tmp_path / "mine.json")


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.data(), st.sampled_from([None, True, "", "7", -1, 0, 10**400, 1e308, [], [[]], [1, 2], {}, {"a": 1}]))
def test_a_calibration_with_any_value_replaced_ranks_or_is_refused(data, value):
    place = document = json.loads((FIXTURES / "calibration-1.json").read_bytes())
    while True:
        key = data.draw(st.sampled_from(list(place if isinstance(place, dict) else range(len(place)))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 4))):
            break
        place = place[key]
    place[key] = value
    with suppress(CalibrationError):
        assert 1 <= judge(said(word()), Calibration.from_json(document), "", strictness=0.5).rank <= 5


@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff\xfe\xfd", b"audio,text", b"null"])
def test_another_kind_of_file_is_no_calibration(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(CalibrationError, match="not a calibration"):
        Calibration.load(tmp_path / "file")


@pytest.mark.parametrize("evidence", [said(EVENTFUL), MISREAD, said(EVENTFUL, word(skipped=True), word(guessed=True))])
def test_evidence_survives_packing(evidence):
    assert unpack(pack(evidence)) == evidence


def test_a_packed_word_is_small():
    assert len(pack(rated_takes(1)[0].evidence)) < 700


def test_stored_attempts_rank_in_columns_as_live_ones_do():
    takes = [take.evidence for take in rated_takes(200, seed=2) + rated_takes(40, sentence=True)]
    takes += [
        said(one) for one in (EVENTFUL, word(skipped=True), word(rivals={"a": 0.9}), replace(EVENTFUL, guessed=True))
    ]
    takes += [MISREAD, said(word(other_probability=0.9), *[word(-4, other_probability=0.0)] * 30)]
    tables = packed_tables([pack(take) for take in takes])
    assert sorted(index for indices, _ in tables for index in indices) == list(range(len(takes)))
    for indices, table in tables:
        assert table.ranks(stock()).tolist() == [judge(takes[index], stock(), "").rank for index in indices]


@pytest.mark.parametrize("length", [0, 2, 20, 100, -5])
def test_a_truncated_attempt_is_refused(length):
    with pytest.raises(CalibrationError, match="damaged"):
        unpack(pack(said(EVENTFUL))[:length])


def test_a_newer_attempt_is_refused():
    with pytest.raises(CalibrationError, match="newer version"):
        unpack(b"\x03" + pack(said(EVENTFUL))[1:])
