import pytest
from PySide6.QtWidgets import QLineEdit

from builder.printing import pdf
from tests.app.driving import (
    choose,
    click,
    dialogs,
    menu,
    pdf_text,
    press,
    saving_pdf,
    type_text,
    wait_for,
    words,
)


@pytest.mark.parametrize("style", ["plain text", "Markdown", "BBCode"])
def test_a_copied_list_pastes_back_the_same(window, army, style):
    press("Ctrl+R")
    menu(window, "Army", "Share or copy", f"Copy as {style}")
    with dialogs("Open the list"):
        press("Ctrl+Shift+V")
    assert window.current is not army and window.current.modified
    assert window.current.document == army.document


def test_saving_an_opened_list_never_writes_over_it(window, tmp_path):
    typed = tmp_path / "list.txt"
    typed.write_text("Teclis\nHigh Mage", encoding="utf-16")
    window.open_paths([typed])
    with dialogs(tmp_path / "kept.army.json"):
        press("Ctrl+Shift+S")
    assert typed.read_text(encoding="utf-16") == "Teclis\nHigh Mage"
    with dialogs(tmp_path / "out.md"):
        press("Ctrl+E")
    assert "High Mage" in (tmp_path / "out.md").read_text(encoding="utf-8")


def test_print_and_play(window, army, tmp_path):
    army.edit("hero", army.document.but(regiments=[{"hero": "teclis"}]))
    with dialogs(saving_pdf(tmp_path / "cut.pdf")):
        menu(window, "File", "Print and play")
    assert "teclis" in pdf_text(tmp_path / "cut.pdf").casefold()


def test_the_preview_prints_the_pages_of_the_chosen_options(army, tmp_path):
    import pypdfium2

    from builder.app.shell.print_preview.pages import prepare_printer, print_pages

    def look(preview):
        choose(preview.controls["paper"], "Letter")
        choose(preview.controls["layout"], "Compact, low ink")
        wait_for(preview.print_button.isEnabled)
        printer = prepare_printer(preview.pages.pdf)
        printer.setOutputFileName(str(tmp_path / "printed.pdf"))
        assert print_pages(preview.pages.pdf, printer)
        preview.reject()

    with dialogs(look):
        press("Ctrl+P")
    printed = pypdfium2.PdfDocument((tmp_path / "printed.pdf").read_bytes())
    assert [page.get_size() for page in printed] == [(612, 792)]


def test_without_pango_there_is_advice_and_html(army, tmp_path, monkeypatch):
    def unavailable(html):
        raise pdf.PdfUnavailable("Install Pango.")

    opened = []
    monkeypatch.setattr(pdf, "to_pdf", unavailable)
    monkeypatch.setattr("builder.app.shell.print_preview.dialog.QDesktopServices.openUrl", opened.append)

    def look(preview):
        wait_for(preview.save_html.isEnabled)
        assert "Install Pango." in words(preview) and not preview.save_pdf.isEnabled()
        with dialogs(tmp_path / "roster"):
            click(preview.save_html)
        preview.reject()

    with dialogs(look):
        press("Ctrl+P")
    assert "<html" in (tmp_path / "roster.html").read_text(encoding="utf-8")
    assert [url.fileName() for url in opened] == ["roster.html"]


def test_the_preview_takes_a_name_and_another_army_and_saves_on_enter(window, army, tmp_path):
    army.model.add(army.catalogue.disks["teclis"])
    press("Ctrl+N")
    orcs = window.current
    orcs.model.add(orcs.catalogue.disks["grimgor-ironhide"])
    path = tmp_path / "sheets.pdf"

    def save(dialog):
        assert dialog.selectedFiles()[0].endswith("Ironhide’s army and Teclis’s army, tournament sheet.pdf")
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def fill_in(preview):
        choose(preview.controls["layout"], "Tournament sheet")
        choose(preview.controls["paper"], "Letter")
        press("Tab")
        type_text("Sam Okafor")
        with dialogs(save):
            press("Tab", "Space", "Return")
            wait_for(path.exists)
        assert preview.open_saved.isVisible()
        press("Esc")

    with dialogs(fill_in):
        press("Ctrl+P")
    assert pdf_text(path).count("Sam Okafor") == 1 and "Teclis’s army" in pdf_text(path)
    assert orcs.document.player == "Sam Okafor" and window.session.settings.paper == "letter"
