"""Reading pictures, and keeping them as small JPEGs without metadata. Pillow does the decoding."""

import binascii
import io
import math
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from builder.formats.errors import Unreadable
from builder.formats.limits import MEGABYTE
from builder.formats.reading import read_bytes

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".gif", ".tif", ".tiff")
MOST_FILE_BYTES = 40 * MEGABYTE
MOST_PIXELS = 64_000_000
MOST_SIDE = 20_000
# Of all the pictures in one document that have to be converted. Each counts as at least `KEPT_SIDE` square.
MOST_PIXELS_IN_DOCUMENT = 128_000_000
# The longest side while a picture is being cropped or traced, and once it is kept.
WORKING_SIDE = 2400
KEPT_SIDE = 800
# With these, a pack that pictures everything in the three boxes is within the limit for a file.
KEPT_BYTES = 64_000
KEPT_DISK_BYTES = 36_000

_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, OverflowError)
_TOO_MANY_PIXELS = (
    f"It is too large: the limit is {MOST_PIXELS // 1_000_000} megapixels, and {MOST_SIDE:,} pixels a side."
)
# A JFIF header that says nothing: no resolution, and no thumbnail.
_BARE_START = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
# Quantisation tables, a baseline frame and Huffman tables; then the scan, and the end.
_PIXEL_SEGMENTS = (b"\xff\xdb", b"\xff\xc0", b"\xff\xc4")
_SCAN, _END = b"\xff\xda", b"\xff\xd9"


def read_photo(path: Path) -> Image.Image:
    """Upright, in RGB, and at most `WORKING_SIDE` pixels a side. Raises `Unreadable`."""
    with _opened(read_bytes(path, MOST_FILE_BYTES)) as image:
        return _upright_pixels(image, WORKING_SIDE)


def encode_photo(image: Image.Image, most_bytes: int = KEPT_BYTES) -> str:
    """The data of a `Photo`: the pixels alone, at the best quality that fits."""
    pixels = Image.frombytes("RGB", image.size, image.convert("RGB").tobytes())
    pixels.thumbnail((KEPT_SIDE, KEPT_SIDE))
    while True:
        for quality in (85, 72, 60):
            pixels.save(saved := io.BytesIO(), "JPEG", quality=quality, optimize=True)
            if saved.tell() <= most_bytes:
                return b64encode(saved.getvalue()).decode()
        pixels.thumbnail((max(pixels.size) * 0.8,) * 2)


def decode_photo(data: str) -> Image.Image:
    """The pixels of a `Photo`."""
    with _opened(b64decode(data)) as image:
        return _upright_pixels(image, KEPT_SIDE)


class PhotoCleaner:
    """Checks the pictures of one document as it is read, and converts any that is not as we keep them."""

    def __init__(self) -> None:
        self._pixels_left = MOST_PIXELS_IN_DOCUMENT

    def clean(self, data: str) -> str:
        """Raises `ValueError`, so that validation says which picture it is."""
        try:
            return self._kept_form(b64decode(data, validate=True))
        except binascii.Error:
            raise ValueError("it is not a picture in base64") from None
        except Unreadable as error:
            reason = str(error).removesuffix(".")
            raise ValueError(reason[0].lower() + reason[1:]) from None

    def _kept_form(self, raw: bytes) -> str:
        with _opened(raw) as image:
            is_small = len(raw) <= KEPT_BYTES and max(image.size) <= KEPT_SIDE
            if is_small and image.mode == "RGB" and _holds_only_pixels(raw):
                # Decoding at an eighth of the size finds damage as well, and is quick.
                image.draft("L", (1, 1))
                image.load()
                return b64encode(raw).decode()
            self._pixels_left -= max(math.prod(image.size), KEPT_SIDE**2)
            if self._pixels_left < 0:
                most = MOST_PIXELS_IN_DOCUMENT // 1_000_000
                raise Unreadable(f"The file's pictures are too large: the limit is {most} megapixels in all.")
            return encode_photo(_upright_pixels(image, KEPT_SIDE))


@contextmanager
def _opened(raw: bytes) -> Iterator[Image.Image]:
    """The picture with its size checked and nothing decoded yet. Damage found later is `Unreadable` too."""
    try:
        # Pillow warns of damaged metadata, which is dropped, and of sizes that are refused here.
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(raw), formats=_FORMATS) as image:
            if math.prod(image.size) > MOST_PIXELS or max(image.size) > MOST_SIDE:
                raise Unreadable(_TOO_MANY_PIXELS)
            yield image
    except Image.DecompressionBombError:
        raise Unreadable(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise Unreadable(
            "It is not a JPEG, PNG, WebP, BMP, GIF or TIFF picture. Save a phone's HEIC photo as JPEG first."
        ) from None
    except _DAMAGE as error:
        raise Unreadable("It is a damaged picture, or one that is cut short.") from error


def _upright_pixels(image: Image.Image, longest: int) -> Image.Image:
    """In RGB, with white behind whatever is transparent."""
    shrink = min(1, longest / max(image.size))
    image.draft(None, (math.ceil(image.width * shrink), math.ceil(image.height * shrink)))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((longest, longest))
    pixels = Image.new("RGB", image.size, "white")
    pixels.paste(image, mask=image if mode == "RGBA" else None)
    return pixels


def _holds_only_pixels(raw: bytes) -> bool:
    """Whether it is a JPEG with no segment that could hold metadata, even after its pixels.

    Such a one is kept as it is, since encoding it again at each reading would wear it away.
    """
    at = len(_BARE_START)
    while raw.startswith(_PIXEL_SEGMENTS, at):
        at += 2 + int.from_bytes(raw[at + 2 : at + 4])
    # Within a scan, each byte of 255 is followed by a zero. Any other would start a segment.
    scan = raw[at + len(_SCAN) : -len(_END)]
    is_one_scan = raw.startswith(_SCAN, at) and scan.count(b"\xff") == scan.count(b"\xff\x00")
    return raw.startswith(_BARE_START) and is_one_scan and raw.endswith(_END)
