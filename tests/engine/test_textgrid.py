import re
from itertools import pairwise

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
    *tiers, notes = re.split(r"item \[\d\]", to_textgrid(Assessment("thin", Status.SCORED, words=(word,)), 1.0))[1:]
    found = [re.findall(r'xmin = (\S+) \nxmax = (\S+) \ntext = "(.*)"', tier) for tier in tiers]
    for intervals in found:
        assert float(intervals[0][0]) == 0 and float(intervals[-1][1]) == 1
        assert all(before[1] == after[0] for before, after in pairwise(intervals))
    texts = [[text for _, _, text in intervals] for intervals in found]
    assert texts == [["", '""thin""'], ["", "2"], ["", "TH", "N"], ["", "wrong, heard S", "good"]]
    assert re.findall(r'number = (\S+) \nmark = "(.*)"', notes) == [("0.1", "EH added"), ("0.3", "IH1 missing")]
