"""Changing how an entry looks: its picture and its emblem."""
