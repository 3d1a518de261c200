"""What helps a person to read the table: threats, doomed disks, the ruler, and which of them are shown."""
