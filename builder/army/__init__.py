"""The rules of army building, and help with it."""
