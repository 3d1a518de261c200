"""Matching the app to an owner's box: the steps of the guided pass, their answers, and the shared file."""
