"""Pictures to test with."""

import io
from base64 import b64decode

from PIL import Image

from builder.formats.photos import encode_photo
from builder.model.photo import Photo

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)


def quartered(width=120, height=80):
    """Red and green, over blue and yellow."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize((width, height), Image.Resampling.NEAREST)


def saved(image, kind="JPEG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def from_a_phone():
    """`quartered`, stored on its side with a note to turn it, and with its owner's name."""
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Secret Owner"
    return saved(quartered().transpose(Image.Transpose.ROTATE_90), exif=exif, comment="Secret place")


def photo(*, whole=False):
    return Photo(data=encode_photo(quartered()), whole=whole)


def pixels_of(kept):
    return Image.open(io.BytesIO(b64decode(kept.data)))


def colour_at(image, x, y):
    """The nearest pure colour, at shares of the width and height."""
    pixel = image.convert("RGB").getpixel((int(x * image.width), int(y * image.height)))
    return tuple(255 if level > 127 else 0 for level in pixel)


def quarters(image, inset=0.3):
    return [colour_at(image, x, y) for y in (inset, 1 - inset) for x in (inset, 1 - inset)]


UPRIGHT = [RED, GREEN, BLUE, YELLOW]
