"""The product's colours, as `#rrggbb`."""

from colorsys import hls_to_rgb, rgb_to_hls

from builder.model.vocabulary.terms import Strategy

INK = "#231c16"
WHITE = "#ffffff"
PARCHMENT = "#f7efdc"
GOLD = "#e9c25a"
SILVER = "#d9dde2"
BLOOD = "#b3262e"
GREY = "#6f6a63"
FELT = "#47693f"

STRATEGY_COLOURS: dict[Strategy, str] = {
    "steady": "#2563a0",
    "devious": "#2f7a45",
    "bold": "#b5302a",
    "slow": "#675d70",
}
DEPLOYMENT_COLOUR = "#8a5a22"
STAT_COLOURS = {"movement": "#2f7a45", "attack": "#b5302a", "counter": "#a8620c", "toughness": "#2563a0"}
# Told apart by lightness as well as hue, for colour-blind players.
SEAT_COLOURS = ("#2f7fe0", "#e8562a", "#f2d13d", "#9b59c8")


def seat_colour(seat: int) -> str:
    """A neutral disk, whose seat is negative, is silver."""
    return SEAT_COLOURS[seat] if seat >= 0 else SILVER


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a `share` (0 to 1) of `other` stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(colour: str, share: float) -> str:
    return mix(colour, "#0c0806", share)


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def muted_tint(colour: str, lightness: float) -> str:
    """The same hue, a little less vivid, at a lightness from 0 for black to 1 for white."""
    hue, _, saturation = rgb_to_hls(*(channel / 255 for channel in _channels(colour)))
    channels = hls_to_rgb(hue, lightness, 0.78 * saturation)
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def readable_on(colour: str) -> str:
    """White or ink, whichever stands out on `colour`."""
    red, green, blue = _channels(colour)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 145 else WHITE
