"""HTML and CSS for print."""
