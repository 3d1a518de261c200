"""The parts of scripts/build-windows and scripts/test-windows. See docs/development/windows.md."""
