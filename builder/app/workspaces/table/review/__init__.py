"""The review's widgets: its panel, and the graph over the timeline."""
