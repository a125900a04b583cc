import pytest

from tests.ui import driving
from tests.ui.teacher.teaching import cells
from tutor.audio.clip import Clip
from tutor.classroom.records import Entry
from tutor.classroom.teaching import lessons, roster
from tutor.language.prompt import read_prompt
from tutor.tables import write_table
from tutor.ui.teacher.readings import read_entry


def test_a_roster_is_previewed_and_adds_only_newcomers(at, pick, tmp_path):
    write_table(pick(tmp_path / "5b.xlsx"), [["Class 5B"], ["Name"], ["Ana"], ["李伟"], ["李伟"]])
    teacher = at("pupils")
    teacher.press("Add pupils")
    teacher.press("Open a file")
    assert [(name, note) for name, _, note in cells(teacher.dialog.table)] == [
        *(("Ana", "Already in the class"), ("李伟", ""), ("李伟", "")),
        *(("Class 5B", "Left out: a title"), ("Name", "Left out: the header")),
    ]
    assert len(roster.pupils(teacher.room)) == 3
    teacher.press("Add")
    assert [line[0] for line in cells(teacher.screen.table)] == ["Ana", "Ben", "Chen", "李伟 (1)", "李伟 (2)"]


def test_the_preview_names_languages_and_says_why_a_word_is_left_out(at):
    teacher = at("pupils")
    teacher.press("Add pupils")
    teacher.paste("Name,Language\nDev,es")
    assert cells(teacher.dialog.table)[0] == ["Dev", "Spanish", ""]
    teacher.press("Cancel")
    teacher = at("lessons")
    teacher.press("Add a word list")
    teacher.paste("cat\nμήλο")
    assert "English letters" in cells(teacher.dialog.table)[-1][2]


def test_wrong_letters_are_put_right_by_naming_the_language(at, pick, tmp_path):
    pick(tmp_path / "5b.csv").write_bytes("Łukasz Żak\nMałgorzata Bąk\n".encode("cp1250"))
    teacher = at("pupils")
    teacher.press("Add pupils")
    teacher.press("Open a file")
    teacher.choose(teacher.dialog.encoding, "Polski")
    teacher.press("Add")
    assert roster.pupils(teacher.room)[-1].name == "Małgorzata Bąk"


def test_the_teacher_picks_the_class_the_columns_and_the_order_of_names(at):
    teacher = at("pupils")
    teacher.press("Add pupils")
    teacher.paste("Class,Sukunimi,First name\n7A,Wang,Lei\n7B,Li,Wei\n7B,Spare,Desk")
    dialog = teacher.dialog
    assert "several classes" in teacher.shown and not dialog.go_on.isEnabled()
    teacher.choose(dialog.classes, "7B")
    teacher.choose(dialog.columns.choices[1], "Family name")
    dialog.family_first.click()
    teacher.settle()
    dialog.table.go_to(1)
    teacher.press("Leave out")
    assert cells(dialog.table)[-1] == ["Spare Desk", "Line 4", "Left out: by your choice"]
    teacher.press("Add")
    assert [pupil.name for pupil in roster.pupils(teacher.room)[3:]] == ["Li Wei"]


def test_the_teacher_is_asked_where_a_name_and_a_number_disagree(at, room):
    roster.add_pupils(room, [{"name": "Li Wei", "number": "2"}])
    teacher = at("pupils")
    teacher.press("Add pupils")
    teacher.paste("id,name\n1,Eva Ruiz\n2,Li Wen")
    assert "The list has Li Wen, number 2. The class has Li Wei, number 2." in teacher.shown
    teacher.press("Another pupil")
    teacher.press("Add")
    assert [pupil.name for pupil in roster.pupils(teacher.room)[3:]] == ["Li Wei", "Eva Ruiz", "Li Wen"]


def test_an_unreadable_list_says_why_and_cannot_be_added(at, pick, tmp_path):
    pick(tmp_path / "5b.xlsx").write_bytes(b"PK\x03\x04 cut short")
    teacher = at("pupils")
    teacher.press("Add pupils")
    teacher.press("Open a file")
    assert "5b.xlsx" in teacher.dialog.problem.text() and not teacher.dialog.go_on.isEnabled()


def test_a_list_cannot_be_added_until_its_preview_has_caught_up(at):
    teacher = at("pupils")
    teacher.press("Add pupils")
    teacher.paste("Dev")
    assert teacher.dialog.go_on.isEnabled()
    teacher.dialog.pasted.insertPlainText("on")
    assert not teacher.dialog.go_on.isEnabled()


def test_a_textbook_list_becomes_lessons(at):
    teacher = at("lessons")
    teacher.press("Add a word list")
    teacher.paste("Unit 1\ncolour (n.) 颜色\nZorblat\nUnit 2\ngo – went – gone")
    assert ["Zorblat", "", "Pronunciation guessed"] in cells(teacher.dialog.table)
    teacher.press("Add")
    assert cells(teacher.screen.table) == [["Unit 1", "2", "colour, Zorblat"], ["Unit 2", "3", "go, went, gone"]]


def test_a_built_in_lesson_is_added_and_removed(at, answer):
    teacher = at("lessons")
    teacher.press("Built-in lessons")
    title = teacher.dialog.table.current.title
    teacher.keys("Return")
    teacher.press("Built-in lessons")
    teacher.keys("Return")
    assert [lesson.title for lesson in lessons.lessons(teacher.room)] == [title]
    answer(True)
    teacher.press("Remove")
    assert lessons.lessons(teacher.room) == []


@pytest.fixture
def editing(at, room):
    def editing(*texts):
        lessons.save_lesson(room, "Unit 1", map(Entry, texts))
        teacher = at("lessons")
        teacher.keys("Return")
        return teacher

    return editing


def saved(teacher):
    return lessons.lessons(teacher.room)[0].entries


def test_the_editor_flags_guesses_and_heteronyms_until_they_are_settled(editing):
    teacher = editing("think", "read", "Zorblat")
    editor = teacher.screen
    assert [line[3] for line in cells(editor.table)] == ["", "Several readings", "Guessed"]
    teacher.press("Next to check: 2")
    teacher.choose(editor.card.reading, "rɛd")
    teacher.press("Next to check: 1")
    editor.card.correction.setFocus()
    teacher.type("Z AO1 R B L AH0 T")
    teacher.keys("Return")
    assert "Next to check" not in teacher.shown
    assert [line[3] for line in cells(editor.table)] == ["", "Fixed reading", "No model voice"]
    teacher.keys("Esc")
    assert [entry.phones for entry in saved(teacher)] == [None, "~R EH1 D", "~Z AO1 R B L AH0 T"]


def test_a_correction_that_is_not_a_pronunciation_is_refused(editing):
    teacher = editing("think")
    teacher.screen.card.correction.setFocus()
    teacher.type("/q!/")
    teacher.keys("Return")
    assert "not the IPA symbol" in teacher.shown
    teacher.press("Done")
    assert saved(teacher) == (Entry("think"),)


def test_a_correction_keeps_the_model_recording_and_needs_no_enter(editing, room):
    lessons.save_model_recording(room, Entry("Zorblat"), driving.spoken("cat"))
    teacher = editing("Zorblat")
    teacher.screen.card.correction.setFocus()
    teacher.type("Z UW1")
    teacher.press("Done")
    assert saved(teacher)[0].phones == "~Z UW1" and lessons.has_model_recording(room, saved(teacher)[0])


def test_one_word_of_a_sentence_is_given_its_reading_and_the_recording_stays(editing, room):
    lessons.save_model_recording(room, Entry("I read it"), driving.spoken("cat"))
    teacher = editing("I read it")
    assert teacher.screen.card.word.currentText() == "read"
    teacher.choose(teacher.screen.card.reading, "rɛd")
    teacher.press("Done")
    assert saved(teacher)[0].phones == "~|R EH1 D|" and lessons.has_model_recording(room, saved(teacher)[0])


def test_words_are_added_moved_removed_and_retyped(editing):
    teacher = editing("read", "ship")
    editor = teacher.screen
    teacher.choose(editor.card.reading, "rɛd")
    editor.card.text.setText("think")
    editor.new.setFocus()
    teacher.type("cat")
    teacher.keys("Return")
    teacher.press("Move up")
    editor.table.setFocus()
    teacher.keys("Delete")
    teacher.press("Undo")
    teacher.keys("Delete")
    teacher.press("Done")
    assert saved(teacher) == (Entry("think"), Entry("cat"))


def test_closing_the_window_keeps_what_was_being_typed(editing, room):
    teacher = editing("think")
    teacher.screen.card.meaning.setFocus()
    teacher.type("pensar")
    teacher.window.close()
    assert lessons.lessons(room)[0].entries == (Entry("think", "pensar"),)


def test_the_model_is_recorded_but_silence_is_not(editing):
    teacher = editing("cat", "seven")
    teacher.press("Record the model")
    spoken = driving.spoken("seven")
    driving.say(teacher.window, Clip(0 * spoken.samples, spoken.rate))
    assert "no sound" in teacher.shown
    teacher.keys("Right")
    driving.say(teacher.window, spoken)
    teacher.press("Done")
    assert [line[3] for line in cells(teacher.screen.table)] == ["", "Your voice"]
    assert lessons.model_recording(teacher.room, Entry("seven")).duration == pytest.approx(spoken.duration, abs=0.05)
    assert not teacher.session.recorder.working


def test_the_model_is_recorded_through_a_microphone(sound_rig, editing):
    teacher = editing("seven")
    teacher.press("Record the model")
    teacher.keys("Space")
    sound_rig.say(driving.spoken("seven"), wait=False)
    driving.until(lambda: lessons.has_model_recording(teacher.room, Entry("seven")))


@pytest.mark.parametrize("word", ["read", "live", "record", "use", "close", "tear", "wind", "present"])
def test_a_heteronym_is_flagged(word):
    assert read_entry(Entry(word)).heteronym


@pytest.mark.parametrize("text", ["family", "the", "dog", "caught", "record (noun)", "a cat is on the mat"])
def test_a_mere_variant_is_not(text):
    assert not read_entry(Entry(text)).to_check


def test_fixing_one_guess_in_a_sentence_leaves_the_other_flagged():
    entry = Entry("Zorblat met Quizzlor")
    fixed = read_entry(entry).with_word(entry, 0, "Z UW1")
    assert [word.guessed for word in read_entry(fixed).words] == [False, False, True]


def passing(entry):
    return [set(map(" ".join, word.pronunciations)) for word in read_prompt(entry.text, entry.phones).words]


@pytest.mark.parametrize(
    ("word", "chosen", "british", "other"),
    [
        ("record", "R IH0 K AO1 R D", "R IH0 K AO1 D", "R EH1 K AO0 D"),
        ("progress", "P R AA1 G R EH2 S", "P R OW1 G R EH0 S", "P R AH0 G R EH1 S"),
        ("progress", "P R AH0 G R EH1 S", "P R OW0 G R EH1 S", "P R OW1 G R EH0 S"),
        ("tear", "T EH1 R", "T EH1 AH0", "T IH1 AH0"),
        ("Zorblat", "Z AO0 R B L AE1 T", "Z AO0 B L AE1 T", "Z AO1 R B L AE2 T"),
    ],
)
def test_a_chosen_reading_passes_in_any_accent(word, chosen, british, other):
    (passes,) = passing(read_entry(Entry(word)).with_word(Entry(word), 0, chosen))
    assert {chosen, british} <= passes and other not in passes


def test_choosing_one_word_of_a_sentence_leaves_the_others_as_they_were():
    entry = Entry("We read to her and close the door")
    chosen = read_entry(entry).with_word(entry, 1, "R EH1 D")
    assert passing(chosen)[2:] == passing(entry)[2:] and read_entry(chosen).words[5].heteronym
    assert read_entry(chosen).with_word(chosen, 1, "") == entry


def test_phones_from_a_list_are_corrected_however_they_are_grouped():
    entry = Entry("ice cream", phones="AY1 S K R IY1 M")
    assert passing(read_entry(entry).with_word(entry, 0, "AY1 S K R IY2 M")) == [{"AY1 S K R IY2 M"}]
