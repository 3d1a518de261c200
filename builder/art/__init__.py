"""Disk faces, cards, tokens and terrain as SVG, drawn once for both screen and paper."""
