"""Diskwars Builder, an unofficial companion for Warhammer: Diskwars."""
