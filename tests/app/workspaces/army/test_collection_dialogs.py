"""My collection, and armies that share a box."""

from PySide6.QtGui import QGuiApplication

from builder.app.ui.session import AppSession
from builder.app.workspaces.army.dialogs.collection import CollectionDialog
from builder.library.user_library import Library
from builder.model.collection import Collection
from builder.model.pack import Pack
from tests.app.driving import click, click_button, click_on, dialogs, menu, pdf_text, press, saving_pdf

TRADED_CARD = "Army: Traded card\nLuthor Huss\nHuntsmen\nCards: Grim Resolve, Rally"


def test_single_cards_printed_house_designs_and_terrain_are_saved(qtbot, catalogue):
    library = Library()
    library.store(Pack(id="mine", name="Mine", disks=(catalogue.disks["orc-boyz"].but(id="lads"),)))
    library.store(Pack(id="fixes", name="Fixes", disks=(catalogue.disks["teclis"].but(toughness=9),)))
    qtbot.addWidget(dialog := CollectionDialog(AppSession(library)))
    dialog.show()
    assert dialog.boxes["mine"].value() == 1 and "fixes" not in dialog.boxes
    terrain = list(catalogue.terrain)[-1]
    for page, key in zip(dialog.pages[1:], ("grim-resolve", "earthworks", terrain), strict=True):
        dialog.tabs.setCurrentWidget(page)
        assert page.shelf.item_for(key).count == 0
        click_on(page.shelf, key)
    assert dialog.pages[2].shelf.item_for("earthworks").detail == "House design: 1 printed"
    click(dialog.save_button)
    assert Library().settings.collection == Collection(
        command_cards={"grim-resolve": 1}, deployment_cards={"earthworks": 1}, terrain={terrain: 1}
    )


def test_the_combined_printout_names_what_is_short_between_the_armies(window, tmp_path):
    def check_and_print(dialog):
        for text in (TRADED_CARD, "Army: Boyz\nGrimgor Ironhide\nCards: Attack, Push"):
            QGuiApplication.clipboard().setText(f"{text}\nDeployment: Scout")
            click_button(dialog, "Paste a list")
        assert dialog.verdict.text() == "2 pieces short"
        with dialogs(saving_pdf(tmp_path / "both.pdf")):
            click(dialog.print_button)
        press("Escape")

    with dialogs(check_and_print):
        menu(window, "Tools", "Check and print")
    text = pdf_text(tmp_path / "both.pdf")
    assert text.count("Scout: 2 needed, 1 owned (1 in Traded card and 1 in Boyz)") == 2
    assert text.count("Grim Resolve: 1 needed, none owned") == 1
    assert "not legal" not in text.casefold()
