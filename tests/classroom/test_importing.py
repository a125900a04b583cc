import random
from contextlib import suppress

import pytest

from tutor.classroom.importing import add_lessons, add_roster, preview_lessons, preview_roster
from tutor.classroom.records import Entry
from tutor.classroom.teaching import assignments, lessons, roster
from tutor.language.dictionary import all_entries
from tutor.language.prompt import read_prompt
from tutor.tables import TableError, parse_table, read_table, write_workbook

NAMES = ["Ana Lee", "José García", "Ben O'Day"]


def names(text):
    return [row.name for row in preview_roster(None, parse_table(text)).pupils]


def prompts(text):
    return [(entry.text, entry.meaning) for one in preview_lessons(parse_table(text)).lessons for entry in one.entries]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Lee\nJosé García\nBen O'Day",
        "Ana Lee, José García, Ben O'Day",
        "1. Ana Lee\n2. José  García\n\n3) Ben O'Day",
        "Class 5B\nAna Lee\nJosé García\nBen O'Day\nTotal: 3",
        "Students\nName\nAna Lee\nJosé García\nBen O'Day",
        "Spring term\n\nNo.;Surname;First name;Sex\n1;Lee;Ana;F\n;;\n2;García;José;M\n3;O'Day;Ben;M\nTotal;3",
        "Apellidos,Nombre\nLee,Ana\nGarcía,José\nO'Day,Ben",
        "Name,Surname\nAna,Lee\nJosé,García\nBen,O'Day",
        "Name,First name,Last name\nLee A,Ana,Lee\nGarcía J,José,García\nO'Day B,Ben,O'Day",
        "Ana\tLee\nJosé\tGarcía\nBen\tO'Day",
        "5B register\n1,Ana,Lee,F,2015-03-01\n2,José,García,M,2015-04-01\n3,Ben,O'Day,M,2014-12-11",
        "Ana Lee,ana@example.org,Red house\nJosé García,jose@example.org,Blue house\nBen O'Day,,Red house",
        "序号,姓名 Name,班级\n1,Ana Lee,5B\n2,José García,5B\n3,Ben O'Day,5B",
        "01 Ana Lee\n02 José García\n03 Ben O'Day",
        "Girls\nAna Lee\n\nGroup B\nJosé García\nBen O'Day\nAverage\nTeacher's signature: ____",
        "Ana Lee <ana@example.org>; José García <jose@example.org>; Ben O'Day <ben@example.org>",
        "Legal Surname,Legal Forename,Reg\nLee,Ana,5B\nGarcía,José,5B\nO'Day,Ben,5B",
        "No.,Name,Sex,No.,Name,Sex\n1,Ana Lee,F,3,Ben O'Day,M\n2,José García,M",
        "Ana Lee,May Lee\nJosé García,Eva Ruiz\nBen O'Day,Tom O'Day",
    ],
)
def test_rosters_as_teachers_have_them(text):
    assert names(text) == NAMES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("五年级二班名单\n姓,名\n王,芳\n欧阳,明", ["王芳", "欧阳明"]),
        ("Name\nLee, Ana\nGarcía, José", ["Lee, Ana", "García, José"]),
        ("محمد علي\nИван Петров\n김민수\n=1+1\n<b>", ["محمد علي", "Иван Петров", "김민수", "=1+1", "<b>"]),
        ("=1+1\n<b>\nAna", ["=1+1", "<b>", "Ana"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("p01\np02\np03", ["p01", "p02", "p03"]),
        ("Ana", ["Ana"]),
        ("李\u3000娜\n王小芳\n山田\u3000太郎", ["李娜", "王小芳", "山田 太郎"]),
        ("García López, José\nGarcía López, Ana", ["García López José", "García López Ana"]),
        ("García\tLópez\tJosé\nPérez\tRuiz\tAna", ["García López José", "Pérez Ruiz Ana"]),
        ("五年级 二班 名单\n张伟、李娜\n王芳 刘洋 陈静", ["张伟", "李娜", "王芳", "刘洋", "陈静"]),
        ("张伟\t王芳\t陈静\n李娜\t刘洋\t杨帆", ["张伟", "李娜", "王芳", "刘洋", "陈静", "杨帆"]),
        ("山田\t太郎\tやまだ\n佐藤\t花子\tさとう", ["山田太郎", "佐藤花子"]),
        ("Ana,Lee\nMadonna\nBen,Day", ["Ana Lee", "Madonna", "Ben Day"]),
        ("Ana,Lee\nBen,Lee\nCai,Lee\nDee,Lee", ["Ana Lee", "Ben Lee", "Cai Lee", "Dee Lee"]),
    ],
)
def test_names_in_any_script_and_shape(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "foot",
    [
        "3",
        ",3,75",
        "Total,3",
        ",Average mark,75.0",
        ",Promedio,75",
        "3 pupils",
        "Boys: 2  Girls: 1",
        "共3人",
        "Name: ____",
    ],
)
def test_totals_are_neither_pupils_nor_words(foot):
    assert names(f"No,Name,Mark\n1,Ana Lee,80\n2,José García,70\n3,Ben O'Day,75\n{foot}") == NAMES
    assert prompts(f"No,Word,Meaning\n1,cat,猫\n2,dog,狗\n{foot}") == [("cat", "猫"), ("dog", "狗")]


def test_names_and_words_that_could_head_a_total_are_kept():
    assert names("Name,Mark\nMean Dara,80\nSuma,70\nMax,75") == ["Mean Dara", "Suma", "Max"]
    assert [text for text, _ in prompts("mean\t12\ntotal\t13\ncat\t13")] == ["mean", "total", "cat"]


@pytest.mark.parametrize(
    ("foot", "pupils"),
    [
        ("Max,80\nMin,65", []),
        ("Average,72.5\nMin,65\nMax,80", []),
        ("Suma,145\nMedia,72.5", []),
        ("Max,80", ["Max"]),
        ("Max,75\nMin,90", ["Max", "Min"]),
        ("Max,75\nAverage,73.3", ["Max"]),
    ],
)
def test_max_and_min_are_pupils_unless_they_sum_up_the_marks(foot, pupils):
    assert names(f"Name,Mark\nAna,80\nBen,65\n{foot}") == ["Ana", "Ben", *pupils]


def test_languages_are_found_with_or_without_a_header():
    for text in ("Pupil,Mother tongue\nAna,Spanish\nFang,中文", "Ana,Spanish\nFang,Chinese"):
        rows = preview_roster(None, parse_table(text)).pupils
        assert [(row.name, row.first_language) for row in rows] == [("Ana", "es"), ("Fang", "zh")]


def test_two_pupils_of_one_name_stay_two_and_importing_again_adds_nobody(room):
    table = parse_table("Class 5B\nName\nAna\nLi Wei\nLi Wei")
    preview = preview_roster(room, table)
    assert [row.known for row in preview.pupils] == [True, False, False]
    assert [(row.line, row.reason) for row in preview.skipped] == [(1, "a title"), (2, "the header")]
    assert [pupil.label for pupil in add_roster(room, preview)] == ["Li Wei (1)", "Li Wei (2)"]
    assert add_roster(room, preview) == add_roster(room, preview_roster(room, table)) == []


def test_school_numbers_tell_a_new_namesake_from_a_known_one(room):
    add_roster(room, preview_roster(room, parse_table("name,student id\nLi Wei,17")))
    (added,) = add_roster(room, preview_roster(room, parse_table("name,student id\nLi Wei,30\nLi Wei,17")))
    assert added.label == "Li Wei (#30)"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("colour (n.) 颜色", [("colour", "(n.) 颜色")]),
        ("12. colour /ˈkʌlə(r)/ n. 颜色", [("colour", "n. 颜色")]),
        ("apple [ˈæpl] 苹果", [("apple", "苹果")]),
        ("apple（苹果）", [("apple", "(苹果)")]),
        ("苹果 apple", [("apple", "苹果")]),
        ("苹果apple，梨pear", [("apple", "苹果"), ("pear", "梨")]),
        ("1. 苹果 apple 2. 冰淇淋 ice cream", [("apple", "苹果"), ("ice cream", "冰淇淋")]),
        ("书 book /bʊk/ n.", [("book", "书 n.")]),
        ("猪 n. pig", [("pig", "猪 n.")]),
        ("T恤 T-shirt", [("T-shirt", "T恤")]),
        ("4月 April", [("April", "4月")]),
        ("马（horse）", [("horse", "马")]),
        ("apple /ˈæpᵊl/ 苹果", [("apple", "苹果")]),
        ("run (n., v.) 跑", [("run", "(n., v.) 跑")]),
        ("go – went – gone", [("go", ""), ("went", ""), ("gone", "")]),
        ("go, went, gone", [("go", ""), ("went", ""), ("gone", "")]),
        ("child - children 孩子", [("child", "孩子"), ("children", "孩子")]),
        ("learnt/learned", [("learnt", ""), ("learned", "")]),
        ("look after sb.", [("look after somebody", "")]),
        ("give sb sth 给", [("give somebody something", "给")]),
        ("(be) good at …", [("good at", "(be)")]),
        ("apple - manzana", [("apple", "manzana")]),
        ("big = not small", [("big", "not small")]),
        ("• well-known", [("well-known", "")]),
        ("Hello, how are you? 你好吗？", [("Hello, how are you?", "你好吗？")]),
        ("It costs 1,000 dollars.", [("It costs 1,000 dollars.", "")]),
        ("I like it – a lot.", [("I like it – a lot.", "")]),
        ("It is 7:30.", [("It is 7:30.", "")]),
        ("go-went-gone", [("go", ""), ("went", ""), ("gone", "")]),
        ("step-by-step", [("step-by-step", "")]),
        ("△T-shirt T恤", [("T-shirt", "T恤")]),
        ("apple яблоко", [("apple", "яблоко")]),
        ("April 4月", [("April", "4月")]),
        ("CD CD机", [("CD", "CD机")]),
        ("apple 苹果 ice cream n. 冰淇淋，pear梨", [("apple", "苹果"), ("ice cream", "n. 冰淇淋"), ("pear", "梨")]),
        ("help 帮助 sb 做", [("help", "帮助 sb 做")]),
        ("book/bʊk/n.书", [("book", "n.书")]),
        ("big adj 大", [("big", "adj 大")]),
        ("apple=manzana", [("apple", "manzana")]),
        ("apple ...... 12", [("apple", "")]),
        ("Apple - A round fruit.", [("Apple", "A round fruit.")]),
        ("Tom: Come here.", [("Tom: Come here.", "")]),
        ("3 apples", [("3 apples", "")]),
        ("Lesson one is easy.", [("Lesson one is easy.", "")]),
    ],
)
def test_textbook_entries_alone_and_among_others(line, expected):
    assert prompts(line) == expected
    plain = [(word, "") for word in ("cat", "dog", "fish", "bird")]
    assert prompts(f"cat\ndog\n{line}\nfish\nbird") == [*plain[:2], *expected, *plain[2:]]


@pytest.mark.parametrize(
    "text",
    [
        "bread,pan\nice cream,helado\napple,manzana",
        "bread - pan\nice cream - helado\napple - manzana",
        "Food words\n\nNo.;English;Spanish\n1;bread;pan\n2;ice cream;helado\n3;apple;manzana\nTotal;3",
        "pan\tbread\nhelado\tice cream\nmanzana\tapple",
        "Unit 1,bread,pan\nUnit 1,ice cream,helado\nUnit 1,apple,manzana",
        "Word,IPA,Part of speech,Meaning\nbread,/bred/,n.,pan\nice cream,,n.,helado\napple,/æpl/,n.,manzana",
        "1\tbread\t/bred/\tpan\n2\tice cream\t\thelado\n3\tapple\t/ˈæpl/\tmanzana",
        "pan bread\nhelado ice cream\nmanzana apple",
        "Español Inglés\npan bread\nhelado ice cream\nmanzana apple",
        "pan - bread\nhelado - ice cream\nmanzana - apple",
        "pan = bread\nhelado = ice cream\nmanzana = apple",
        "pan (bread)\nhelado (ice cream)\nmanzana (apple)",
        "bread/pan\nice cream/helado\napple/manzana",
        "bread pan\nice cream helado\napple manzana",
        "Vocabulary\nbread /bred/ pan\nice cream   helado\napple  manzana",
        "1 bread - pan\n2 ice cream - helado\n3 apple - manzana",
        "1. bread - pan  2. ice cream - helado  3. apple - manzana",
        "English,Spanish,English,Spanish\nbread,pan,apple,manzana\nice cream,helado",
    ],
)
def test_meanings_are_shown_and_never_scored(text):
    assert prompts(text) == [("bread", "pan"), ("ice cream", "helado"), ("apple", "manzana")]


@pytest.mark.parametrize(
    "pairs",
    [
        "house=casa|living room=sala de estar|get up=levantarse|bird=pájaro|potato=patata, papa",
        "dog=der Hund|bus stop=die Haltestelle|to run=laufen",
        "water=l'eau|bread=le pain|rabbit=lapin|horse=cheval",
        "book=书|class=班级|T-shirt=T恤",
        "sea=θάλασσα|dog=σκύλος",
        "Good morning!=¡Buenos días!|How are you?=¿Cómo estás?",
    ],
)
def test_only_a_space_parts_a_word_from_its_translation(pairs):
    expected = [tuple(pair.split("=")) for pair in pairs.split("|")]
    assert prompts("\n".join(f"{english} {translation}" for english, translation in expected)) == expected
    assert prompts("\n".join(f"{translation} {english}" for english, translation in expected)) == expected


def test_rare_words_stay_the_english_beside_their_definitions():
    assert prompts("zorblat = a small animal\nblorf = to eat fast") == [
        ("zorblat", "a small animal"),
        ("blorf", "to eat fast"),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["ice cream", "bus stop", "get up", "play Zorblat"],
        ["Harry Zorblat", "Miss Blorf", "King Snarg"],
        ["feed a zorblat", "ride the blorf", "wash my snarg"],
        ["Hello. I am Zorblat.", "Look! It is a blorf."],
    ],
)
def test_phrases_with_unknown_words_stay_whole(lines):
    assert prompts("\n".join(lines)) == [(line, "") for line in lines]


@pytest.mark.parametrize(
    "words", [["letter", "word", "text"], ["New York", "English", "China"], ["total", "sum", "unit"]]
)
def test_a_word_that_could_be_a_heading_is_kept(words):
    assert [text for text, _ in prompts("\n".join(words))] == words


@pytest.mark.parametrize(
    "text",
    [
        "Year 5 vocabulary\nUnit 1\ncat\ndog\ncat\n\nUnit 2:\nZorblat",
        "unit,word\n1,cat\n,dog\n2,Zorblat",
        "Word,Meaning\nUnit 1\ncat\ndog\nUnit 2\nZorblat",
        "Word,Meaning,Word,Meaning\nUnit 1\ncat,,dog\nUnit 2\nZorblat",
    ],
)
def test_each_unit_is_a_lesson_and_guesses_are_flagged(text):
    found = preview_lessons(parse_table(text)).lessons
    assert [(one.title, [entry.text for entry in one.entries], one.guessed) for one in found] == [
        ("Unit 1", ["cat", "dog"], set()),
        ("Unit 2", ["Zorblat"], {"Zorblat"}),
    ]


def test_each_sheet_is_a_lesson_with_its_phones_and_rivals(tmp_path):
    sheets = {"Pairs": [("word", "contrast", "phones"), ("ship", "sheep", "SH IH1 P")], "Pets": [("cat",), ("猫",)]}
    write_workbook(tmp_path / "words.xlsx", {"Read me": [("Made for year five",)], **sheets})
    preview = preview_lessons(read_table(tmp_path / "words.xlsx"))
    assert [(one.title, one.entries) for one in preview.lessons] == [
        ("Pairs", [Entry("ship", "", "SH IH1 P", ("sheep",))]),
        ("Pets", [Entry("cat")]),
    ]
    assert [one.reason for one in preview.skipped] == ["another sheet", "the header", "no English"]


def test_importing_a_list_again_keeps_the_teachers_corrections(room):
    preview = preview_lessons(parse_table("read"), "Verbs")
    (added,) = add_lessons(room, preview).new
    corrected = lessons.save_lesson(room, "Verbs", [Entry("read", phones="R EH1 D")], added.id)
    assert add_lessons(room, preview).known == lessons.lessons(room) == [corrected]


def test_headings_and_word_classes_are_not_said():
    assert prompts("Infinitive,Past simple,Past participle\ngo,went,gone") == prompts("go\nwent\ngone")
    assert prompts("apple\tnoun\nrun\tverb") == [("apple", "noun"), ("run", "verb")]
    found = preview_lessons(parse_table("Pets\ncat\ndog\n\nColours\nred")).lessons
    assert [(one.title, len(one.entries)) for one in found] == [("Pets", 2), ("Colours", 1)]


def test_pairs_of_columns_side_by_side_are_one_list():
    assert prompts("cat\t猫\tpig\t猪\ndog\t狗") == [("cat", "猫"), ("dog", "狗"), ("pig", "猪")]
    assert prompts("cat\t猫\tIt is a cat.\t是猫。") == [("cat", "猫 It is a cat. 是猫。")]


def test_a_word_class_chooses_the_stress():
    (found,) = preview_lessons(parse_table("record (n.) 记录\nrecord v. 录制\nrecord n. 记录 v. 录制")).lessons
    noun, verb, either = (set(read_prompt(one.text, one.phones).words[0].pronunciations) for one in found.entries)
    assert ("R", "EH1", "K", "AO0", "D") in noun and ("R", "IH0", "K", "AO1", "D") in verb
    assert not noun & verb and noun | verb == either


def import_words(room, text):
    return add_lessons(room, preview_lessons(parse_table(text)))


def test_a_list_imported_again_adds_only_its_news_to_an_edited_lesson(room):
    (added,) = import_words(room, "Unit 1\ncat\ndog\nfish\nread").new
    edited = [Entry("read", phones="~R EH1 D"), Entry("cat", "pet"), Entry("dog")]
    lessons.save_lesson(room, "Week 1", edited, added.id)
    assert import_words(room, "Unit 1\ncat\ndog\nfish\nread").known
    assert import_words(room, "Unit 1\ncat\ndog 狗\nfish\nread\nbird").updated
    (lesson,) = lessons.lessons(room)
    assert (lesson.title, lesson.entries) == ("Week 1", (*edited[:2], Entry("dog", "狗"), Entry("bird")))


def test_a_test_keeps_its_words_and_another_books_unit_is_told_apart(room):
    (tested,) = import_words(room, "Unit 1\ncat\ndog").new
    assignments.assign(room, tested.id, tries=1)
    for text in ("Unit 1\ncat\ndog\nfish", "Unit 1\nred\nblue", "Unit 1\ncat\ndog") * 2:
        import_words(room, text)
    found = [(one.title, len(one.entries)) for one in lessons.lessons(room)]
    assert found == [("Unit 1", 3), ("Unit 1 (2)", 2)] and assignments.assigned_lessons(room)[0][1] == tested


def test_a_pupil_who_is_renamed_or_listed_another_way_is_not_added_again(room):
    def added(text):
        return add_roster(room, preview_roster(room, parse_table(text)))

    wei, *_ = added("name;id\nLi Wei;007\nJose Garcia;8\n张伟;9")
    roster.edit_pupil(room, wei.id, name="Tom")
    assert added("name;id\nWei, Li;7\nJosé García;8\n张\u3000伟;9") == []
    assert [one.name for one in added("name;id\nEva Ruiz;8")] == ["Eva Ruiz"]


def test_a_pupil_is_found_however_the_name_is_spaced(room):
    added = roster.add_pupil(room, "山田 太郎")
    assert roster.find_pupil(roster.pupils(room), "山田太郎") == added


def test_a_class_of_300_and_a_list_of_5000_words(room):
    add_roster(room, preview_roster(room, parse_table("\n".join(f"Pupil {number}" for number in range(300)))))
    words = [word for word, _ in all_entries() if word.isalpha() and len(word) > 6][::10][:5000]
    (lesson,) = add_lessons(room, preview_lessons(parse_table("\n".join(words)))).new
    assert len(roster.pupils(room)) == 303 and [entry.text for entry in lesson.entries] == words


def test_lists_past_the_limits_are_refused():
    with pytest.raises(TableError, match="at most 2,000"):
        names("Ana\n" * 2001)
    with pytest.raises(TableError, match="at most 10,000"):
        prompts("cat\n" * 20_001)


def test_fuzzed_lists_are_imported_or_refused(room):
    pieces = [
        *("cat", "Ana", "Name", "word", "meaning", "phones", "unit", "surname", "Unit 1", "Total", "n.", "sb.", "王"),
        *("K AE1 T", "1", "2024", "é", "=", "#", "…", " – ", "x " * 150, *" \t,;|\"'()[]/.:?", *"\n" * 8),
    ]
    rng, imported = random.Random(0), 0
    for _ in range(300):
        table = parse_table("".join(rng.choices(pieces, k=rng.randrange(1, 30))))
        with suppress(TableError):
            assert all(row.name for row in preview_roster(None, table).pupils)
        with suppress(TableError):
            add_lessons(room, preview_lessons(table))
            imported += 1
    assert imported > 100
