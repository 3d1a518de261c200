import pytest

from builder.app.ui.pictures import render
from builder.art.svg import Picture


def inked_width(size):
    picture = Picture(60, 8)
    picture.text("Empower a target disk", 30, 6, size)
    image = render(picture.svg(), 600, 80, 1).toImage()
    columns = [x for x in range(600) if any(image.pixelColor(x, y).alpha() for y in range(45, 60))]
    return columns[-1] - columns[0]


def test_text_keeps_the_fractions_of_its_size(qapp):
    assert inked_width(3.4) / inked_width(2.6) == pytest.approx(3.4 / 2.6, rel=0.03)
