"""Working out which army the statements of a list mean, and what must be asked."""
