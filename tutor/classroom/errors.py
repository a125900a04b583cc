"""What can go wrong with a class. Each message is fit to show as it is."""

from tutor.errors import TutorError


class ClassError(TutorError):
    """An action on a class cannot be done as asked."""


class ClassFileError(ClassError):
    """The class file cannot be opened, read or written."""


class DamagedClassFileError(ClassFileError):
    """It should be restored from a backup."""


class NotTeacherError(ClassError):
    def __init__(self) -> None:
        super().__init__("This is a pupil's copy of the class. Only the teacher's computer can do that.")


class BundleError(ClassError):
    """A bundle was refused, and nothing was taken from it."""


class OtherClassError(BundleError):
    def __init__(self, name: str, its_class: str) -> None:
        super().__init__("{name} is from another class: “{its_class}”.", name=name, its_class=its_class)


class DamagedBundleError(BundleError):
    """The bundle is not as it was written, or has not all arrived yet."""
