"""The table's tools: one for each kind of decision. `toolbox` says which is used when."""
