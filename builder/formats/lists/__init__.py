"""Army lists as people type and paste them."""
