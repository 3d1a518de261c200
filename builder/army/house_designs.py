"""House designs: cards that this program invented, as stand-ins for published ones that it does not know."""

from builder.model.catalogue import shipped_catalogue
from builder.model.components import Entry


def is_house_design(entry: Entry) -> bool:
    """Whether it is one of our inventions, and so in nobody's box.

    A player's own designs are not ours, and nor is a stand-in that its owner has corrected to the real card.
    """
    if entry.origin != "house":
        return False
    shipped = shipped_catalogue().version_of(entry)
    return shipped is not None and shipped.origin == "house"
