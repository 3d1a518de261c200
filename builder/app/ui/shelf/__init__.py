"""A wrapping row of drawn disks or cards."""
