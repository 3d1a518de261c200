"""Changes to a scenario's field, seats and own disks. Each gives a new scenario."""
