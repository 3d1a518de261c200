"""A player's picture as part of a drawing."""

from zlib import crc32

from builder.art.svg import Area, element, path
from builder.model.photo import Photo

JPEG_ADDRESS = "data:image/jpeg;base64,"


def photo_shapes(photo: Photo, area: Area, edge: str, turn: int = 0) -> str:
    """The picture stretched over `area`, and cut to the path `edge`.

    `turn` is 0, or 90 or -90 to lay it on its side, clockwise or not.
    """
    left, top, width, height = area
    across, down = (height, width) if turn else (width, height)
    image = element(
        "image",
        x=-across / 2,
        y=-down / 2,
        width=across,
        height=down,
        preserveAspectRatio="none",
        transform=f"translate({left + width / 2:.2f} {top + height / 2:.2f}) rotate({turn})",
        href=JPEG_ADDRESS + photo.data,
    )
    # Drawings share their ids on a page of HTML, so an id stands for its shape.
    name = f"edge-{crc32(edge.encode()):x}"
    clip = element("clipPath", path(edge, "#fff"), id=name)
    return element("g", clip + element("g", image, clip_path=f"url(#{name})"))
