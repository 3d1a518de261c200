"""The user's folder: settings, packs and the error log, and the examples that ship."""
