"""The documents: packs, armies, scenarios and battles, as frozen values."""
