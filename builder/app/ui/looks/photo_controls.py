"""The row of a form that gives an entry a picture."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QImage

from builder.app.ui.dialogs import CANCEL, ask, choose_file, disposing, tell
from builder.app.ui.forms.form import Form, get
from builder.app.ui.looks.photo_drops import PhotoDropTarget
from builder.english.lengths import Unit
from builder.formats.errors import Unreadable
from builder.model.components import PicturedEntry, TerrainCard


class PhotoControls:
    """The buttons for the picture of a form's entry, and the dialogs behind them.

    Pillow and the dialogs are imported when they are first needed, to keep the workshop quick to open.
    """

    def __init__(self, form: Form[Any], unit: Unit) -> None:
        self._form, self._unit = form, unit
        PhotoDropTarget(form, lambda file, _: self.take(file))

    def add_row(self, side: int = 0) -> None:
        """`side` is for terrain, which has a picture on each."""
        form, path = self._form, self._path(side)
        is_terrain = isinstance(form.value, TerrainCard)
        what = f"picture of the {('front', 'back')[side]}" if is_terrain else "picture"
        hint = f"Choose a {what}, or drop one here"
        buttons = [form.quiet_button("Choose…", partial(self._choose, side), "picture", hint)]
        if is_terrain and not side:
            hint = "Take the piece's shape, size and picture from a photo of it"
            buttons.append(form.quiet_button("Trace a photo…", partial(self._choose, 0, True), "wand", hint))
        if get(form.value, path):
            crop = partial(self._crop_again, side)
            buttons.append(form.quiet_button("Crop…", crop, "settings", f"Crop the {what} closer"))
            buttons.append(form.clear_button(f"Remove the {what}", path, None))
        form.add_row("Picture", *buttons, None)

    def take(self, file: Path) -> None:
        """Takes a picture that was dropped on the entry."""
        entry = self._form.value
        if isinstance(entry, PicturedEntry):
            self._open(file, 0)
        elif isinstance(entry, TerrainCard):
            answers = [*("The front", "The back")[: len(entry.sides)], "Trace its outline"]
            sides = " Its back is ".join(f"{side.name or 'unnamed'}." for side in entry.sides)
            detail = (
                f"The piece's front is {sides} Tracing takes a new shape and size from the front's photo."
            )
            answer = ask(self._form, "What is this picture for?", detail, *answers, CANCEL, glyph="picture")
            if answer != CANCEL:
                self._open(file, int(answer == "The back"), tracing=answer == answers[-1])
        else:
            tell(self._form, "A race has no picture of its own.", "Drop it on one of the race's disks.")

    def _path(self, side: int) -> tuple[str | int, ...]:
        return ("sides", side, "photo") if isinstance(self._form.value, TerrainCard) else ("photo",)

    def _choose(self, side: int, tracing: bool = False) -> None:
        from builder.formats.photos import PHOTO_SUFFIXES

        if file := choose_file(self._form, "Choose a picture", "Pictures", PHOTO_SUFFIXES):
            self._open(file, side, tracing)

    def _open(self, file: Path, side: int, tracing: bool = False) -> None:
        from builder.app.ui.looks.images import read_image

        try:
            image = read_image(file)
        except Unreadable as error:
            tell(self._form, f"{file.name} cannot be used as a picture.", str(error))
            return
        if tracing:
            self._trace(image)
        else:
            self._crop(image, side)

    def _crop_again(self, side: int) -> None:
        from builder.app.ui.looks.images import photo_image

        self._crop(photo_image(get(self._form.value, self._path(side))), side)

    def _crop(self, image: QImage, side: int) -> None:
        from builder.app.ui.looks.crop_dialog import CropDialog

        form = self._form
        with disposing(CropDialog(form, image, form.value, side, form.catalogue)) as dialog:
            if dialog.exec():
                form.set(self._path(side), dialog.photo())

    def _trace(self, image: QImage) -> None:
        from builder.app.ui.looks.trace_dialog import TraceDialog

        form = self._form
        with disposing(TraceDialog(form, image, self._unit)) as dialog:
            if dialog.exec():
                outline, photo = dialog.traced()
                front, *back = form.value.sides
                form.set((), form.value.but(outline=outline, sides=(front.but(photo=photo), *back)))
