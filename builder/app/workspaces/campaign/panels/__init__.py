"""The map, and the pages beside it. Each takes the model, and follows its signals."""
