"""The workshop: packs and house rules."""
