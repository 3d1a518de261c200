"""Designing scenarios: edits, checks, measuring and generated layouts, with no Qt."""
