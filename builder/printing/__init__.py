"""Sheets for the table, as HTML from jinja2 and as PDF from WeasyPrint."""
