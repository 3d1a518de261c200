"""Why a melee in the sandbox came out as it did."""
