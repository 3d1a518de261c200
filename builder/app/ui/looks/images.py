"""Between Pillow's pictures, which are read and saved, and Qt's, which are shown."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage

from builder.formats.photos import KEPT_BYTES, decode_photo, encode_photo, read_photo
from builder.model.photo import Photo


def _to_qt(image: Image.Image) -> QImage:
    pixels = image.tobytes()
    borrowed = QImage(pixels, image.width, image.height, 3 * image.width, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)


def read_image(path: Path) -> QImage:
    """Raises `Unreadable`."""
    return _to_qt(read_photo(path))


def photo_image(photo: Photo) -> QImage:
    return _to_qt(decode_photo(photo.data))


def as_photo(image: QImage, *, whole: bool = False, most_bytes: int = KEPT_BYTES) -> Photo:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    size, stride = (rgb.width(), rgb.height()), rgb.bytesPerLine()
    pixels = Image.frombytes("RGB", size, bytes(rgb.constBits()), "raw", "RGB", stride)
    return Photo(data=encode_photo(pixels, most_bytes), whole=whole)
