"""Battles as people meet them: set up, recorded, taken back, watched and told in words."""
