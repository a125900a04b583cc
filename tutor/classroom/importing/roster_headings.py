"""The headings of a class list, in the languages and wordings that schools' systems export."""

import re

from tutor.classroom.importing import layout
from tutor.classroom.importing.columns import Roles
from tutor.tables import Row

NAME_ROLES = {"name", "first", "last"}
_HEADINGS = {
    "name": "name, names, full name, pupil, pupils, student, students, learner, child, 姓名, 名字, 学生, "
    "學生, 氏名, 名前, 生徒名, 児童名, 이름, 성명, nombre, nombres, nombre completo, nombre y apellidos, "
    "apellidos y nombre, alumno, alumna, alumnos, alumno/a, estudiante, nome, nome completo, aluno, élève, enfant, "
    "nom et prénom, nom complet, schüler, naam, фио, ученик, "
    "الاسم, họ và tên, họ tên, ad soyad, adı soyadı, imię i nazwisko, nama",
    "first": "first name, first names, first, given name, given names, forename, forenames, 名, prénom, prénoms, "
    "vorname, voornaam, förnamn, primeiro nome, nome próprio, имя, ім'я, imię, jméno, adı, όνομα, tên, الاسم الأول",
    "middle": "middle name, middle",
    "last": "last name, last, surname, family name, 姓, 姓氏, 苗字, 성, apellido, apellidos, primer apellido, "
    "segundo apellido, apellido paterno, apellido materno, sobrenome, apelido, cognome, nom, nom de famille, "
    "nachname, familienname, achternaam, efternamn, фамилия, прізвище, nazwisko, příjmení, soyadı, επώνυμο, họ, "
    "họ đệm, اسم العائلة",
    "language": "first language, language, l1, mother tongue, native language, home language, 母语, 母語, idioma, "
    "lengua materna, langue maternelle",
    "number": "id, id number, student number, student no, pupil number, pupil no, school number, school no, "
    "school id, roll no, roll number, admission number, admission no, 学号, 學號, 学籍番号, 학번, matrícula",
    "class": "class, class name, form, homeroom, section, reg, reg group, tutor group, 班级, 班級, 班, クラス, 組, 반, "
    "clase, classe, klasse, klasa, turma, класс, sınıf, lớp",
}
_OWNERS = (
    "{0}, legal {0}, student {0}, student's {0}, pupil {0}, pupil's {0}, learner {0}, child {0}, child's {0}, "
    "{0} of student, {0} of pupil, {0} of child, {0} of the child, {0} del alumno, {0} del estudiante, {0} del niño, "
    "{0} do aluno, {0} de l'élève, {0} de l'enfant, {0} des Kindes, {0} ученика, {0} ребёнка, {0} ребенка, 学生{0}, "
    "學生{0}, 孩子{0}, 儿童{0}, 幼儿{0}, 生徒{0}, 児童{0}, 학생 {0}"
)
_ROLES = layout.roles_by_heading(
    {role: ",".join(map(_OWNERS.format, listed.split(","))) for role, listed in _HEADINGS.items()}
) | layout.roles_by_heading(_HEADINGS)
_ADULT = re.compile(
    r"parent|guardian|father|mother(?! ?tongue)|carer|contact|teacher|padre|madre|家[长長]|保護者", re.I
)
_CHILD = re.compile(r"child|niño|enfant|kindes|реб[её]нка|孩子|儿童|幼儿|児童", re.I)
_FAMILY_FIRST = re.compile("[姓苗성]|^họ", re.I)


def heading_roles(row: Row) -> Roles:
    """Were this row the header. Beside `Child's name`, a plain `Name` is the parent's."""
    found = layout.column_roles(
        row._replace(cells=tuple("" if _ADULT.search(one) else one for one in row.cells)), _ROLES
    )
    childs = {role: [at for at in found.get(role, ()) if _CHILD.search(row.cells[at])] for role in NAME_ROLES}
    if childs["name"] or (childs["first"] and childs["last"]):
        found = {role: columns for role, columns in (found | childs).items() if columns}
    return found


def puts_family_first(heading: str) -> bool:
    """Whether the heading of the family names is in a language that says them first."""
    return bool(_FAMILY_FIRST.search(heading))
