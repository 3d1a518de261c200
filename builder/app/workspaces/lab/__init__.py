"""The lab: win rates, comparisons, odds, better lists and fair scenarios."""
