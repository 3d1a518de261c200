import sys

import pypdfium2
import pytest
from PySide6.QtWidgets import QLineEdit, QRadioButton

from builder.app.shell.print_preview.page_ranges import parse_page_ranges
from builder.app.shell.print_preview.pages import choose_printer, print_pages
from builder.library.examples import example_files
from builder.printing.pdf import to_pdf
from tests.app.driving import click, dialogs, menu, press, type_text, wait_for


@pytest.mark.parametrize(
    ("text", "pages"),
    [
        ("", [1, 2, 3, 4]),
        ("1,3", [1, 3]),
        (" 4 ; 1 ", [1, 4]),
        ("1 3 – 4,", [1, 3, 4]),
        ("3-", [3, 4]),
        ("-2, 2", [1, 2]),
        ("3-2", [2, 3]),
    ],
)
def test_a_list_of_pages_is_read(text, pages):
    assert [page + 1 for page in parse_page_ranges(text, 4)] == pages


@pytest.mark.parametrize("text", ["0", "5", "2-9", "odd", "-", "1-2-3", "1.3", "9" * 5000])
def test_a_wrong_list_is_refused_with_a_reason(text):
    with pytest.raises(ValueError, match=r"no page|such as"):
        parse_page_ranges(text, 4)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have a print dialog of their own")
def test_the_print_dialogs_list_prints_those_pages(window, tmp_path):
    shades = (0, 80, 160, 240)
    boxes = (f'<div style="height: 20cm; background: rgb({n},{n},{n})"></div>' for n in shades)
    pdf, path = pypdfium2.PdfDocument(to_pdf("".join(boxes))), tmp_path / "printed.pdf"

    def list_pages(dialog):
        listed = dialog.findChild(QRadioButton, "pagesRadioButton")
        dialog.findChild(QLineEdit, "filename").setText(str(path))
        listed.setChecked(True)
        dialog.findChild(QLineEdit, "pagesLineEdit").setText("1,3")
        dialog.accept()

    with dialogs(list_pages):
        printer = choose_printer(window, pdf, "My roster")
    assert printer.docName() == "My roster"
    assert print_pages(pdf, printer)
    pictures = [page.render(scale=0.2).to_pil() for page in pypdfium2.PdfDocument(path.read_bytes())]
    assert [picture.getpixel((50, 50))[0] for picture in pictures] == pytest.approx([0, 160], abs=4)


def test_the_preview_saves_the_chosen_pages(window, tmp_path):
    def texts(data):
        return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(data)]

    def save_some(preview):
        wait_for(preview.save_pdf.isEnabled)
        whole = texts(preview.pdf)
        preview.page_ranges.setFocus()
        type_text("1,30")
        assert "no page 30" in preview.status.text() and not preview.print_button.isEnabled()
        press("Backspace")
        with dialogs(path := tmp_path / "some.pdf"):
            click(preview.save_pdf)
        assert texts(path.read_bytes()) == [whole[0], whole[2]]
        preview.reject()

    window.open_paths(example_files("army")[:1])
    with dialogs(save_some):
        menu(window, "File", "Print and play")
