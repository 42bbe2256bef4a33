"""What goes into the bundle."""

from importlib.metadata import distribution

from scripts.frozen.notices import notices


def test_the_notices_hold_each_packed_librarys_own_and_the_texts_that_wheels_lack():
    text = notices(["pyarrow.csv", "PySide6", "qtawesome", "json"])
    arrow = next(file for file in distribution("pyarrow").files if file.name == "NOTICE.txt")
    assert arrow.read_text("utf-8") in text
    for words in (
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "GNU GENERAL PUBLIC LICENSE",
        "SIL OPEN FONT LICENSE Version 1.1",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "The Qt Company",
        "The Spyder development team",
    ):
        assert words in text
    assert "\npytest " not in text
