"""Questions to the user, and choosing files."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QMessageBox, QWidget

from builder.app.ui.icons import icon
from builder.formats.documents import READABLE_SUFFIXES
from builder.formats.errors import cause_of
from builder.formats.file_names import safe_stem

D = TypeVar("D", bound=QDialog)
CANCEL = "Cancel"
APP_NAME = "Diskwars Builder"
APP_ID = "diskwars-builder"
# Qt wraps at spaces, slashes and hyphens, and cuts off a longer run than fits. A break after _ or \ is best.
_LINE_OF_LONG_WORD = re.compile(r"(?=[^\s/-]{45})(?:[^\s/-]{20,43}[_\\]|[^\s/-]{44})")
_last_folder: Path | None = None


@contextmanager
def disposing(dialog: D) -> Iterator[D]:
    """A dialog with a parent would otherwise live as long as the parent does."""
    try:
        yield dialog
    finally:
        dialog.deleteLater()


def _with_long_words_broken(text: str) -> str:
    return _LINE_OF_LONG_WORD.sub("\\g<0>\n", text)


def ask(
    parent: QWidget | None,
    headline: str,
    detail: str,
    *answers: str,
    glyph: str = "warning",
    default: int = 0,
) -> str:
    """The answer that was clicked. Enter gives the one at `default`, and Esc the last."""
    with disposing(QMessageBox(parent)) as box:
        box.setWindowTitle(APP_NAME)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(_with_long_words_broken(headline))
        box.setInformativeText(_with_long_words_broken(detail))
        # Some versions of Qt would read the detail as markup, whatever the box is told.
        labels: list[QLabel] = list(box.findChildren(QLabel))
        for each in labels:
            each.setTextFormat(Qt.TextFormat.PlainText)
        box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        box.setIconPixmap(icon(glyph).pixmap(40))
        # The main answer goes on the right, as in every other dialog.
        buttons = [box.addButton(answer, QMessageBox.ButtonRole.ActionRole) for answer in answers[::-1]][::-1]
        box.setDefaultButton(buttons[default])
        box.setEscapeButton(buttons[-1])
        box.exec()
        clicked = box.clickedButton()
        return next((a for a, each in zip(answers, buttons, strict=True) if each is clicked), answers[-1])


def confirm_loss(parent: QWidget, headline: str, detail: str, answer: str, glyph: str = "warning") -> bool:
    """Whether the user chose an answer that cannot be undone. Enter cancels, as Esc does."""
    return ask(parent, headline, detail, answer, CANCEL, glyph=glyph, default=-1) == answer


def tell(parent: QWidget | None, headline: str, detail: str = "") -> None:
    ask(parent, headline, detail, "OK")


def try_to_write(parent: QWidget, path: Path, write: Callable[[], object]) -> bool:
    """Runs `write`, and tells the user if the file could not be written."""
    try:
        write()
    except OSError as error:
        tell(parent, f"{path.name} could not be saved.", f"{cause_of(error)} Your work is still open here.")
        return False
    return True


def _folder() -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return _last_folder or (documents if documents.is_dir() else Path.home())


def _run(dialog: QFileDialog) -> list[Path]:
    global _last_folder
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    if paths:
        _last_folder = paths[0].parent
    return paths


def choose_files(
    parent: QWidget, title: str, endings: tuple[str, ...] = READABLE_SUFFIXES, folder: Path | None = None
) -> list[Path]:
    """It starts in `folder` until the player has used another."""
    mode = QFileDialog.FileMode.ExistingFiles
    return _choose_existing(parent, title, "Diskwars files", endings, mode, _last_folder or folder)


def choose_file(parent: QWidget, title: str, kind: str, endings: tuple[str, ...]) -> Path | None:
    return next(iter(_choose_existing(parent, title, kind, endings, QFileDialog.FileMode.ExistingFile)), None)


def choose_folder(parent: QWidget, title: str) -> Path | None:
    with disposing(QFileDialog(parent, title, str(_folder()))) as dialog:
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        return next(iter(_run(dialog)), None)


def show_folder(folder: Path) -> None:
    """In the system's file manager."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


def _choose_existing(
    parent: QWidget,
    title: str,
    kind: str,
    endings: tuple[str, ...],
    mode: QFileDialog.FileMode,
    folder: Path | None = None,
) -> list[Path]:
    patterns = " ".join(f"*{ending}" for ending in endings)
    with disposing(
        QFileDialog(parent, title, str(folder or _folder()), f"{kind} ({patterns});;All files (*)")
    ) as dialog:
        dialog.setFileMode(mode)
        return _run(dialog)


def choose_save_path(
    parent: QWidget, title: str, stem: str, kinds: Mapping[str, str], folder: Path | None = None
) -> Path | None:
    """`kinds` maps each ending, such as ".army.json", to its name. The path always has one of them."""
    filters = {f"{name} (*{ending})": ending for ending, name in kinds.items()}
    with disposing(QFileDialog(parent, title, str(folder or _folder()), ";;".join(filters))) as dialog:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(safe_stem(stem) + next(iter(kinds)))
        paths = _run(dialog)
        ending = filters.get(dialog.selectedNameFilter(), next(iter(kinds)))
    if not paths:
        return None
    if paths[0].name.lower().endswith(tuple(kinds)):
        return paths[0]
    # The dialog confirmed the name as typed, and this is another.
    path = paths[0].with_name(paths[0].name.removesuffix(".json") + ending)
    if path.exists() and not confirm_loss(parent, f"{path.name} already exists.", "", "Replace"):
        return None
    return path
