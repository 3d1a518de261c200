"""The lab's charts, for screen and paper."""
