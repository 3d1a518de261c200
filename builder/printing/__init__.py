"""Printed sheets, as HTML and PDF."""
