"""The JSON Schema of each document."""
