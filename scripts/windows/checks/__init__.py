"""What scripts/test-windows runs, inside the private Debian and on a virtual screen."""
