"""A player's own picture of a disk, card or side of terrain."""

from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from builder.model.base import Frozen

# The key, in a validation context, of a function that makes the data of someone else's picture safe to keep.
PHOTO_CLEANER = "clean_photo"


class Photo(Frozen):
    """A picture, as a JPEG in base64, that is stretched over its frame.

    A `whole` one is all of a disk's or card's face. Otherwise it is the illustration on our design.
    """

    data: Annotated[str, Field(repr=False)]
    whole: bool = False

    @field_validator("data")
    @classmethod
    def _cleaned(cls, data: str, info: ValidationInfo) -> str:
        clean = (info.context or {}).get(PHOTO_CLEANER)
        return str(clean(data)) if clean else data
