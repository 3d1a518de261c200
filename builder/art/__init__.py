"""Disks, cards, terrain and maps as SVG, for both screen and paper."""
