"""The emblem of a disk, composed from parts."""
