"""What the search for a better list may recruit from."""

from typing import NamedTuple

from builder.army.collection import boxes_in_words, topped_up
from builder.army.house_designs import is_house_design
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection


class RecruitingLimits(NamedTuple):
    """The player's `collection`, or else one of each box, and whatever the list already holds.

    `any_boxes` lifts that limit. `house_designs` lets in the cards that this program invented.
    """

    collection: Collection | None = None
    any_boxes: bool = False
    house_designs: bool = False

    def stock_for(self, army: Army, catalogue: Catalogue) -> Collection | None:
        """Everything that a version of this army may hold, or None if there is no limit."""
        if self.any_boxes:
            return None
        if self.collection is not None:
            return topped_up(army, catalogue, self.collection)
        stock = Collection.one_of_each_box()
        # With no collection to say which house designs are printed, any of them can be.
        for card in filter(is_house_design, catalogue.deployment_cards.values()):
            stock = stock.with_singles(card, 1)
        return topped_up(army, catalogue, stock)

    def in_words(self, catalogue: Catalogue) -> str:
        if self.any_boxes:
            source = "any number of boxes"
        elif self.collection is None:
            source = "one of each box, and what the list already holds"
        else:
            boxes = boxes_in_words(self.collection.boxes, catalogue)
            source = f"your collection ({boxes}), and what the list already holds"
        house = "House designs may be added." if self.house_designs else "No house design is added."
        return f"Proposals draw on {source}. {house}"
