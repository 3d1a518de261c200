import re
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

import builder.app
from builder.app.ui.number_fields import DecimalBox, IntegerBox
from builder.app.ui.pending_input import commit_pending_input


@pytest.fixture(params=["en_GB", "de_DE", "fr_FR", "de_CH", "ar_EG"])
def any_locale(request, qapp):
    before = QLocale()
    QLocale.setDefault(QLocale(request.param))
    yield
    QLocale.setDefault(before)


def entered(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)
    return box.value()


def test_a_fraction_is_read_with_either_separator(any_locale):
    box = DecimalBox()
    box.setRange(-10, 3000)
    box.setDecimals(1)
    box.setSuffix(" cm")
    typed = {
        "7,5": 7.5,
        "8.5": 8.5,
        ",5": 0.5,
        "-2,3": -2.3,
        "7,58": 7.6,
        "12,": 12,
        "9999": 3000,
        "1200": 1200,
    }
    assert {text: entered(box, text) for text in typed} == typed
    assert entered(box, "-") == 1200 and box.text() == "1200.0 cm"
    box.setMinimum(1)
    assert entered(box, "0,5") == 1


def test_a_fraction_in_a_whole_number_is_rounded_and_never_run_together(any_locale):
    box = IntegerBox()
    box.setRange(-99, 99)
    typed = {"2,0": 2, "7.5": 8, "3,2": 3, "-1.0": -1, "250": 99, "1,000": 1}
    assert {text: entered(box, text) for text in typed} == typed
    box.setRange(0, 9_999_999)
    box.setPrefix("Seed ")
    typed = {"1,000": 1000, "12.500": 12500, "1,234,567": 1234567, "4,5": 5}
    assert {text: entered(box, text) for text in typed} == typed


def test_no_other_kind_of_number_field_is_made():
    plain = re.compile(r"\bQ(Double)?SpinBox\(|class \w+\(Q(Double)?SpinBox\)")
    files = Path(builder.app.__file__).parent.rglob("*.py")
    assert [file.name for file in files if plain.search(file.read_text("utf-8"))] == ["number_fields.py"]


@pytest.mark.parametrize(
    ("kind", "text", "said"),
    [
        (IntegerBox, "250", "250 is too much, so this is now 99."),
        (IntegerBox, "7,5", "7.5 is not a whole number, so this is now 8."),
        (DecimalBox, "0,5", "0.5 is too little, so this is now 1."),
        (DecimalBox, "7,5", ""),
        (IntegerBox, "12,0", ""),
    ],
)
@pytest.mark.parametrize("by_command", [False, True])
def test_a_number_that_is_changed_is_spoken_of(qtbot, kind, text, said, by_command):
    page, box = QWidget(), kind()
    qtbot.addWidget(page)
    box.setParent(page)
    box.setRange(1, 99)
    with qtbot.waitActive(page):
        page.show()
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, text)
    if by_command:
        commit_pending_input()
    else:
        QTest.keyClick(box, Qt.Key.Key_Return)
    assert "".join(note.text() for note in page.findChildren(QLabel) if note.isVisible()) == said
