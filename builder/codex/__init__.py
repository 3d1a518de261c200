"""The reference to every disk, card, terrain side and keyword: its rows and columns, and filtering them."""
