"""The panels round the battle's field."""
