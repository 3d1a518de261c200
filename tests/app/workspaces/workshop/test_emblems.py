from PySide6.QtCore import Qt

from builder.app.ui.pictures import Pictures, render
from builder.art.disk import disk_svg, disk_token_svg
from builder.model.emblem import Emblem
from tests.app.driving import click, click_button, dialogs
from tests.app.workspaces.workshop.crafting import control, find


def take(dialog, kind, name):
    page, bar = dialog.pages[kind], dialog.tabs.tabBar()
    click(bar, bar.tabRect(dialog.tabs.indexOf(page)).center())
    (item,) = page.findItems(name, Qt.MatchFlag.MatchExactly)
    page.scrollToItem(item)
    click(page.viewport(), page.visualItemRect(item).center())


def test_an_emblem_is_composed_and_put_back(workshop):
    def compose(dialog):
        take(dialog, "mount", "Griffon")
        take(dialog, "banner", "None")
        click_button(dialog, "Use it")

    def put_back(dialog):
        click_button(dialog, "The usual one")
        click_button(dialog, "Use it")

    find(workshop, "Karl Franz")
    with dialogs(compose):
        click(control(workshop, "Compose…"))
    (kept,) = workshop.model.library.packs["my-corrections"].disks
    assert kept.emblem == Emblem(head="crown", weapon="hammer", mount="griffon")
    with dialogs(put_back):
        click(control(workshop, "Compose…"))
    assert not workshop.model.library.packs["my-corrections"].disks


def test_a_small_disk_has_the_simple_face(qapp, catalogue):
    disk, pictures = catalogue.disks["teclis"], Pictures(catalogue)
    for size, draw in ((35, disk_token_svg), (60, disk_svg)):
        expected = render(draw(disk, catalogue), size, size, 1)
        assert pictures.face(disk, size, size, 1).toImage() == expected.toImage()
