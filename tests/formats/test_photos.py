import json
import random
import struct
import zlib
from base64 import b64decode, b64encode

import pytest
from PIL import Image

from builder.formats import photos
from builder.formats.errors import Unreadable
from builder.formats.json.documents import from_json, to_json
from builder.formats.photos import encode_photo, read_photo
from builder.model.pack import Pack
from builder.printing.pdf import to_pdf
from tests.photographs import UPRIGHT, from_a_phone, photo, pixels_of, quartered, quarters, saved


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "picture").write_bytes(data)
        return read_photo(tmp_path / "picture")

    return read


@pytest.fixture
def arriving(catalogue):
    """Reads a pack whose disks have these pictures."""

    def arriving(*pictures):
        pack = json.loads(to_json(Pack(id="p", name="P", disks=[catalogue.disks["teclis"]])))
        texts = [each if isinstance(each, str) else b64encode(each).decode() for each in pictures]
        pack["disks"] = [pack["disks"][0] | {"photo": {"data": text}} for text in texts]
        return from_json(json.dumps(pack))

    return arriving


def claiming(width, height):
    """A small PNG whose header gives that size."""
    png = saved(quartered(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF"])
def test_each_format_is_read_by_its_content(read, kind):
    assert quarters(read(saved(quartered(), kind))) == UPRIGHT


def test_other_kinds_of_pixel_come_out_as_they_look(read):
    assert quarters(read(saved(quartered().convert("CMYK")))) == UPRIGHT
    assert read(saved(Image.new("RGBA", (9, 9)), "PNG")).getpixel((4, 4)) == (255, 255, 255)
    assert read(saved(Image.new("I;16", (9, 9), 0x8000), "PNG")).getpixel((4, 4)) == (128, 128, 128)


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata(read):
    image = read(from_a_phone())
    assert (image.size, quarters(image)) == ((120, 80), UPRIGHT)
    assert b"Secret" in from_a_phone() and b"Secret" not in b64decode(encode_photo(image))


def test_even_noise_is_kept_within_the_limits():
    noise = Image.frombytes("RGB", (900, 900), random.Random(1).randbytes(900 * 900 * 3))
    assert len(b64decode(encode_photo(noise))) <= photos.KEPT_BYTES


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "not a JPEG"),
        (b"<svg/>", "not a JPEG"),
        (saved(quartered(), "PPM"), "not a JPEG"),
        (saved(quartered(400, 400))[:900], "cut short"),
        (saved(quartered(), "PNG")[:80], "cut short"),
        (claiming(9000, 9000), "64 megapixels"),
        (claiming(90_000, 90_000), "64 megapixels"),
        (claiming(30_000, 2), "20,000 pixels a side"),
    ],
    ids=range(8),
)
def test_a_bad_picture_is_refused_alone_or_in_a_pack(read, arriving, data, why):
    with pytest.raises(Unreadable, match=why):
        read(data)
    with pytest.raises(Unreadable, match=rf"disks\[0\].photo.*{why}"):
        arriving(data)


def test_printing_does_not_let_a_damaged_picture_in(read):
    to_pdf("")
    with pytest.raises(Unreadable, match="cut short"):
        read(from_a_phone()[:-200])


def test_a_picture_in_a_pack_is_never_an_address(arriving):
    with pytest.raises(Unreadable, match="not a picture in base64"):
        arriving('x" href="picture.png')


def test_a_picture_in_a_pack_is_cleaned_once_and_then_left_alone(arriving):
    bare = b64decode(photo().data)
    comment = b"\xff\xfe\x00\x08Secret"
    hiding = [bare + b"Secret", bare[:-2] + comment + bare[-2:], bare[:20] + comment + bare[20:]]
    pack = arriving(from_a_phone(), saved(quartered(1600, 900), "PNG"), *hiding)
    for disk in pack.disks:
        assert b"Secret" not in b64decode(disk.photo.data)
        image = pixels_of(disk.photo)
        assert (image.format, quarters(image)) == ("JPEG", UPRIGHT) and image.width <= photos.KEPT_SIDE
    assert from_json(to_json(pack)) == pack


def test_the_pictures_to_convert_in_one_file_have_a_limit(arriving, monkeypatch):
    monkeypatch.setattr(photos, "MOST_PIXELS_IN_DOCUMENT", 2_000_000)
    assert len(arriving(*[photo().data] * 9).disks) == 9
    with pytest.raises(Unreadable, match="2 megapixels in all"):
        arriving(*[from_a_phone()] * 4)
