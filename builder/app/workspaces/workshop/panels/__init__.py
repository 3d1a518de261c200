"""The workshop's pages and panels. Each shows the model, and none knows the workspace."""
