"""The table's tools: one for each kind of decision."""
