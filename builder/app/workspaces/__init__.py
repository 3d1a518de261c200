"""The kinds of tab, one package each."""
