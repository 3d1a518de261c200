"""Lists as a picture for a chat, and as a page for a phone."""
