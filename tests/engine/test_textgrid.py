import re
from itertools import pairwise

from tests.miscues import read_as
from tutor.engine.assessment import Assessment, PhoneAssessment, Status, Verdict, WordAssessment
from tutor.engine.evidence import ExtraSound
from tutor.engine.textgrid import to_textgrid


def test_tiers_cover_the_recording_and_what_takes_no_time_is_a_note():
    phones = (
        PhoneAssessment("TH", 0.2, 0.3, 10, Verdict.WRONG, "S", {}),
        PhoneAssessment("IH1", 0.3, 0.3, 0, Verdict.MISSING, None, {}),
        PhoneAssessment("N", 0.3, 1.01, 90, Verdict.GOOD, None, {}),
    )
    word = WordAssessment('"thin"', 2, 30, phones, extra_sounds=(ExtraSound("EH", 0, 0.0, 0.2, 0.9),))
    *tiers, notes = re.split(r"item \[\d\]", to_textgrid(Assessment("thin", Status.SCORED, words=(word,)), 1.0))[1:6]
    found = [re.findall(r'xmin = (\S+) \nxmax = (\S+) \ntext = "(.*)"', tier) for tier in tiers]
    for intervals in found:
        assert float(intervals[0][0]) == 0 and float(intervals[-1][1]) == 1
        assert all(before[1] == after[0] for before, after in pairwise(intervals))
    texts = [[text for _, _, text in intervals] for intervals in found]
    assert texts == [["", '""thin""'], ["", "2"], ["", "TH", "N"], ["", "wrong, heard S", "good"]]
    assert re.findall(r'number = (\S+) \nmark = "(.*)"', notes) == [("0.1", "EH added"), ("0.3", "IH1 missing")]


def test_findings_and_the_reading_have_tiers_after_the_others():
    tiers = re.split(r"item \[\d\]", to_textgrid(read_as("< She -has -a *red ball +"), 3.0))[1:]
    names = [re.search(r'name = "(.*)"', tier)[1] for tier in tiers]
    assert names == ["words", "ranks", "phones", "verdicts", "notes", "findings", "omitted", "reading"]
    findings, reading = (re.findall(r'xmin = (\S+) \nxmax = (\S+) \ntext = "(.+)"', tiers[at]) for at in (5, 7))
    assert findings == [("0.2", "0.7", "repeated"), ("0.9", "1.2", "replaced"), ("1.5", "2.0", "inserted")]
    assert re.findall(r'number = (\S+) \nmark = "(.*)"', tiers[6]) == [("0.9", "has, a")]
    assert reading == [("0.2", "2.0", "2 of 5 words correct in 1.8 s, 67 correct a minute")]
