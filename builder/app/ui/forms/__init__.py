"""Forms over documents and abilities, which the workshop and the designer share."""
