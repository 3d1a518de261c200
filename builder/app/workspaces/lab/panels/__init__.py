"""The lab's form and results. Each shows the model, and none knows the workspace."""
